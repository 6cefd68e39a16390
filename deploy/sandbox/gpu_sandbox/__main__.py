"""The commands of ./dev and gpu-broker-sandbox that work on the sandbox."""

import argparse
import fcntl
import os
import shlex
import shutil
import sys
from pathlib import Path

import requests
import yaml

from .broker import COMMAND, BrokerProcess, broker_binary, environment
from .demo import Demo
from .garden.control import ControlError
from .login import CLIENT_ID
from .processes import StartError
from .sandbox import Sandbox, kubernetes_path
from .seed import seed
from .web import BrokerError

_DATABASE = "broker"


def _say(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)


class Commands:
    def __init__(self, state: Path) -> None:
        self._sandbox = Sandbox(state, detached=True)
        self._broker = BrokerProcess(self._sandbox.state, detached=True)
        self._seeded = self._sandbox.state / "seeded"

    def _running(self) -> Sandbox:
        if not self._sandbox.running:
            raise StartError(f"the sandbox is not running; start it with {COMMAND} up")
        return self._sandbox

    def _stop(self) -> None:
        self._broker.daemon.stop()
        self._sandbox.stop()
        self._seeded.unlink(missing_ok=True)

    def _start(self) -> None:
        sandbox = self._sandbox
        if not sandbox.running:
            _say("Starting PostgreSQL, a token issuer and the Gardener stand-in")
            self._stop()
            sandbox.start()
        if not sandbox.postgres.has_database(_DATABASE):
            sandbox.postgres.create_database(_DATABASE)
        if not self._broker.runs_current_binary():
            _say("Starting the broker")
            self._broker.daemon.stop()
            self._broker.start(sandbox.broker_settings(_DATABASE)
                               | {"poll_seconds": 2, "retry_seconds": 2,
                                  "console_client_id": CLIENT_ID})
        if not self._seeded.exists():
            seed(sandbox.operator(self._broker.url))
            self._seeded.touch()

    def up(self) -> None:
        broker_binary()
        self._sandbox.state.mkdir(parents=True, exist_ok=True)
        with (self._sandbox.state / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            self._start()
        print(f"The broker is at {self._broker.url}; its log is {self._broker.daemon.log}")

    def demo(self) -> None:
        self.up()
        Demo(self._sandbox, self._broker.url).run()

    def down(self) -> None:
        self._stop()
        print("The broker and the sandbox are stopped, and their data is discarded.")

    def env(self) -> None:
        sandbox = self._running()
        settings = sandbox.broker_settings(_DATABASE)
        variables = {"GPU_BROKER_URL": self._broker.url,
                     "GPU_BROKER_TOKEN": sandbox.issuer.token("broker:admin"),
                     "OSB_USERNAME": settings["basic_username"],
                     "OSB_PASSWORD": settings["basic_password"],
                     "DATABASE_URL": settings["database_url"],
                     "GARDEN_KUBECONFIG": settings["garden_kubeconfig"],
                     "GARDEN_NAMESPACE": settings["garden_namespace"]}
        for name, value in variables.items():
            print(f"export {name}={shlex.quote(value)}")
        programs = (broker_binary(), shutil.which("kubectl", path=kubernetes_path()))
        folders = os.pathsep.join(os.path.dirname(program) for program in programs if program)
        print(f'export PATH={shlex.quote(folders)}:"$PATH"')

    def doctor(self) -> None:
        settings = self._running().broker_settings(_DATABASE)
        os.execve(broker_binary(), ["gpu-broker", "doctor"], environment(settings))

    def token(self, scope: list[str] | None, email: str | None, group: list[str] | None) -> None:
        if not (scope or email or group):
            scope = ["broker:admin"]
        issuer = self._running().issuer
        print(issuer.token(" ".join(scope or []) or None, groups=group, email=email))

    def kubeconfig(self, instance: str) -> None:
        print(yaml.safe_dump(self._running().garden.cluster_kubeconfig(instance)), end="")

    def scale(self, instance: str, pool: str, nodes: int) -> None:
        self._running().garden.scale(instance, pool, nodes)
        print(f"Pool {pool} of {instance} is scaled to {nodes}.")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog=COMMAND)
    parser.add_argument("--dir", type=Path, required=True, help=argparse.SUPPRESS)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("demo", help="start everything and walk through the main job")
    commands.add_parser("up", help="start the sandbox and a broker")
    commands.add_parser("down", help="stop them and discard their data")
    commands.add_parser("env", help="print export lines, for eval")
    commands.add_parser("doctor", help="run gpu-broker doctor with the broker's settings")
    token = commands.add_parser("token", help="print a token",
                                description="With no option, an operator's token.")
    token.add_argument("--scope", action="append", help="such as broker:read; may be repeated")
    token.add_argument("--email", help="makes it a person's token, whose scopes confer no role")
    token.add_argument("--group", action="append", help="may be repeated")
    commands.add_parser("kubeconfig", help="print a cluster's kubeconfig").add_argument("instance")
    scale = commands.add_parser("scale", help="play the autoscaler")
    scale.add_argument("instance")
    scale.add_argument("pool")
    scale.add_argument("nodes", type=int)
    return parser


def main() -> None:
    arguments = vars(_parser().parse_args())
    command = getattr(Commands(arguments.pop("dir")), arguments.pop("command"))
    try:
        command(**arguments)
    except (StartError, BrokerError, ControlError, TimeoutError,
            requests.RequestException) as error:
        sys.exit(f"{COMMAND}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
