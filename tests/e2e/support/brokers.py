"""Broker processes for one test."""

import base64
import contextlib
import json
import re
import signal
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from gpu_sandbox.broker import BrokerProcess, broker_binary, environment
from gpu_sandbox.garden.control import ControlError
from gpu_sandbox.plans import SERVICE_ID
from gpu_sandbox.sandbox import OSB_USERNAME, Sandbox
from gpu_sandbox.seed import seed
from gpu_sandbox.waiting import PATIENCE_SECONDS, eventually

from . import sanitizers
from .api import Api
from .osb import Osb, unique

_TEST_SETTINGS = {"lease_seconds": 3, "poll_seconds": 1, "retry_seconds": 1,
                  "log_level": "debug", "default_oidc": None,
                  "count_other_brokers": False}  # all tests share one project


def run_binary(*arguments: str, input: str | None = None,
               **settings: Any) -> subprocess.CompletedProcess[str]:
    """Runs `gpu-broker ARGUMENTS` to its end, with keywords as GPU_BROKER_* variables."""
    result = subprocess.run([broker_binary(), *arguments], env=environment(settings), text=True,
                            input=input or "", capture_output=True, timeout=PATIENCE_SECONDS)
    assert result.returncode >= 0 and result.returncode != sanitizers.EXIT_STATUS, result.stderr
    assert not sanitizers.report_in(result.stderr), result.stderr
    return result


class Broker:
    def __init__(self, owner: "Brokers", database: str, settings: dict[str, Any],
                 env: Mapping[str, str] | None) -> None:
        self._owner = owner
        self._sandbox = owner.sandbox
        self._process = BrokerProcess(owner.folder, f"broker-{len(owner.made) + 1}")
        self.database = database
        self.settings = settings
        self.env = dict(env or {})

        basic = base64.b64encode(f"{OSB_USERNAME}:{self._sandbox.osb_password}".encode()).decode()
        self.anonymous = Api(lambda: self.url, {})
        self.basic = self.anonymous.with_headers({"Authorization": f"Basic {basic}"})
        self.api = self.client("broker:admin")
        self.osb = Osb(self.basic)
        self.keb = Osb(self.client("broker:write"), "/oauth/v2")

    def bearer(self, token: str) -> Api:
        return self.anonymous.with_headers({"Authorization": f"Bearer {token}"})

    def client(self, scope: str | list[str] | None = None, **claims: Any) -> Api:
        """A client with a token from the sandbox's issuer."""
        return self.bearer(self._sandbox.issuer.token(scope, **claims))

    def cli(self, *arguments: str, **options: Any) -> subprocess.CompletedProcess[str]:
        """Runs a client command against this broker, as an operator."""
        defaults = {"url": self.url, "token": self._sandbox.issuer.token("broker:admin")}
        return run_binary(*arguments, **(defaults | options))

    def sql(self, statement: str,
            values: Sequence[Any] | Mapping[str, Any] | None = None) -> list[tuple[Any, ...]]:
        return self._sandbox.postgres.query(self.database, statement, values)

    @property
    def url(self) -> str:
        return self._process.url

    @property
    def port(self) -> int:
        return self._process.daemon.port

    @property
    def pid(self) -> int:
        return self._process.daemon.pid

    @property
    def running(self) -> bool:
        return self._process.daemon.running

    def start(self) -> "Broker":
        """Waits until it is ready, or raises StartError with its log."""
        self._process.start(self.settings, self.env)
        return self

    def stop(self) -> None:
        """Sends SIGTERM. Fails if the broker crashed or leaked, now or earlier."""
        status = self._process.daemon.stop()
        report = sanitizers.report_in(self.log_text())
        assert not report, report
        assert status in (0, None), f"the broker ended with {status}:\n{self.log_text()[-3000:]}"

    def kill(self) -> None:
        status = self._process.daemon.stop(signal.SIGKILL)
        assert status == -signal.SIGKILL, f"the broker had already ended with {status}"

    def restart(self, **settings: Any) -> "Broker":
        self.stop()
        self.settings |= settings
        return self.start()

    def replica(self, **settings: Any) -> "Broker":
        """Another process on the same database."""
        return self._owner.start(self.database, env=self.env, **(self.settings | settings))

    @contextlib.contextmanager
    def lent(self) -> Iterator["Broker"]:
        """Afterwards deletes what was ordered meanwhile, which later tests would pay visits for."""
        live = "SELECT instance_id, plan_id FROM instances WHERE deleted_at IS NULL"
        before = set(self.sql(live))
        yield self
        for instance_id, plan_id in set(self.sql(live)) - before:
            self.osb.api.delete(self.osb.path(instance_id), params={
                "accepts_incomplete": "true", "service_id": SERVICE_ID, "plan_id": plan_id})

    def log_text(self) -> str:
        log = self._process.daemon.log
        return log.read_text(errors="replace") if log.exists() else ""

    def logs(self) -> list[dict[str, Any]]:
        """Every complete line so far, across restarts."""
        return [json.loads(line) for line in self.log_text().split("\n")[:-1]]

    def rss_mb(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s+(\d+) kB", status)[0]) * 1024 / 1e6


class Brokers:
    """Makes brokers, and removes them with their databases and Shoots.

    They share a garden user of their own, so `garden_user` selects their requests alone.
    """

    def __init__(self, sandbox: Sandbox, folder: Path, template: str = "template0",
                 **settings: Any) -> None:
        self.sandbox = sandbox
        self.folder = folder
        self.made: list[Broker] = []
        self._template = template
        self._settings = _TEST_SETTINGS | settings
        self._databases: list[str] = []
        self.garden_credentials = sandbox.garden.issue_credentials()
        self.garden_user = self.garden_credentials.user

    def database(self, seeded: bool = True) -> str:
        """A new database's name: migrated and seeded, or else quite empty."""
        name = unique("test").replace("-", "_")
        self.sandbox.postgres.create_database(name, self._template if seeded else "template0")
        self._databases.append(name)
        return name

    def prepare(self, database: str | None = None, *, seeded: bool = True,
                env: Mapping[str, str] | None = None, **settings: Any) -> Broker:
        """A broker that is not started yet. Keywords are settings; None leaves one out."""
        database = database or self.database(seeded)
        defaults = self.sandbox.broker_settings(database) | self._settings
        defaults["garden_kubeconfig"] = self.garden_credentials.kubeconfig
        self.made.append(Broker(self, database, defaults | settings, env))
        return self.made[-1]

    def start(self, database: str | None = None, **options: Any) -> Broker:
        return self.prepare(database, **options).start()

    def seeded_template(self) -> str:
        """A database to copy, which is much quicker than to migrate and seed each one."""
        broker = self.start(seeded=False)
        seed(self.sandbox.operator(broker.url))
        broker.stop()
        return broker.database

    def close(self) -> None:
        with contextlib.ExitStack() as steps:  # runs them all, last first, even if one fails
            steps.callback(self._delete_shoots)
            for name in self._databases:
                steps.callback(self.sandbox.postgres.drop_database, name)
            for broker in self.made:
                steps.callback(broker.stop)

    def _delete_shoots(self) -> None:
        garden = self.sandbox.garden
        created = {(request.name, request.shoot)
                   for request in garden.requests(user=self.garden_user)
                   if request.method == "POST" and request.name and request.shoot}
        for name, shoot in created:
            garden.clear(name)
            with contextlib.suppress(ControlError):  # the test may have deleted it
                garden.delete_shoot(shoot)
            if not name.startswith("lite-"):  # the next test may need its real cluster's place
                eventually(lambda: not garden.shoots(shoot), f"Shoot {shoot} to go")
