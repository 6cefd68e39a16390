"""./dev as a newcomer meets it, from a private folder with a long path and spaces in it."""

import json
import os
import re
import shutil
import signal
import subprocess
from pathlib import Path

import jwt
import pytest
import yaml

from gpu_sandbox.broker import ROOT, broker_binary
from gpu_sandbox.kube_client import KubeClient
from support import eventually, sanitizers
from support.api import Api
from support.leftovers import files_with_secrets, secrets_of


class Checkout:
    def __init__(self, folder):
        self.root = folder / "my projects" / ("long " * 30).strip() / "gpu broker"
        self.state = self.root / ".dev"
        for part in ("scripts", "deploy"):
            shutil.copytree(ROOT / part, self.root / part)
        shutil.copy(ROOT / "dev", self.root)
        folder.chmod(0o700)

    def shell(self, script, status=0):
        variables = {"GPU_BROKER_BINARY": str(broker_binary()), "GPU_BROKER_DEV_DIR": ""}
        result = subprocess.run(["bash", "-ec", script], cwd=self.root, env=os.environ | variables,
                                capture_output=True, text=True, timeout=600)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stderr if status else result.stdout

    def variable(self, name):
        return self.shell(f'eval "$(./dev env)"; printenv {name}').strip()

    def operator(self):
        url = self.variable("GPU_BROKER_URL")
        return Api(lambda: url, {"Authorization": f"Bearer {self.variable('GPU_BROKER_TOKEN')}"})

    def daemons(self):
        return {record.stem: json.loads(record.read_text())["pid"]
                for record in self.state.glob("*.process")}


def live_processes():
    """The parent of each process that has not ended."""
    parents = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, parent = path.read_text().rpartition(")")[2].split()[:2]
        except OSError:
            continue
        if state != "Z":
            parents[int(path.parent.name)] = int(parent)
    return parents


def with_descendants(pids):
    parents, found = live_processes(), set(pids)
    while more := {pid for pid, parent in parents.items() if parent in found} - found:
        found |= more
    return found


@pytest.fixture
def checkout(tmp_path):
    made = Checkout(tmp_path)
    yield made
    made.shell("./dev down")
    for log in made.state.glob("broker.log"):
        assert not sanitizers.report_in(log.read_text())


def test_the_demo_runs_twice_and_down_leaves_nothing(checkout):
    checkout.shell("./dev demo")
    story = checkout.shell("./dev demo")

    landmarks = ("g6.xlarge", "6652.80 CU", "haZones: false", "succeeded", "NoSchedule",
                 "nvidia.com/gpu", "Refused: pods", "is active", "and placed on",
                 "L-DB2E81BA", "GPU-HOURS", "g4dn.xlarge is billed", "made-up usage", "Try next")
    assert re.search(".*".join(map(re.escape, landmarks)), story, re.DOTALL), story
    operator = checkout.operator()
    assert operator.quota()["reserved"] == 20

    *suggestions, last = story.partition("Try next:")[2].strip().splitlines()
    checkout.shell("\n".join(suggestions))
    instance = re.search(r"kubeconfig (demo-\w+)", story)[1]
    with KubeClient(yaml.safe_load(checkout.shell(f"./dev kubeconfig {instance}"))) as cluster:
        eventually(lambda: len(cluster.nodes("training")) == 3, "the scaled pool")
    assert "1 to 4" in checkout.shell(f"./dev scale {instance} training 99", status=1)
    assert "nobody" in checkout.shell("./dev kubeconfig nobody", status=1)

    started = with_descendants(checkout.daemons().values())
    data = Path(json.loads((checkout.state / "postgres.json").read_text())["folder"])
    assert len(started) > 8 and data.exists()
    secrets = secrets_of(checkout.state)
    checkout.shell(last)
    assert not started & set(live_processes())
    assert not data.exists()
    assert not files_with_secrets(checkout.state, secrets)


def test_down_discards_the_secrets_of_a_killed_sandbox_but_no_file_of_the_user(checkout):
    own = ["my.kubeconfig", "garden/prod.kubeconfig", "garden/my.key", "clusters/prod/ca.key"]
    left = ["garden.kubeconfig", "garden/c01dbeef.kubeconfig", "garden/etcd-data/member/snap/db",
            "clusters/a-1/tokens.key", "clusters/a-1/kube-scheduler.kubeconfig"]

    def files_after_down(*added):
        for name in added:
            (checkout.state / name).parent.mkdir(parents=True, exist_ok=True)
            (checkout.state / name).touch()
        checkout.shell("./dev down")
        return {str(path.relative_to(checkout.state))
                for path in checkout.state.rglob("*") if path.is_file()}

    assert files_after_down(*own, *left) == {*own, *left}, "no sandbox was started there"
    assert files_after_down("osb-password") == set(own)


def test_up_keeps_what_runs_and_what_the_user_set(checkout):
    checkout.shell("./dev up")
    operator, daemons = checkout.operator(), checkout.daemons()
    operator.set_quota(7)

    checkout.shell("./dev up")
    assert checkout.daemons() == daemons

    os.kill(daemons["broker"], signal.SIGKILL)
    eventually(lambda: daemons["broker"] not in live_processes())
    checkout.shell("./dev up")
    assert checkout.operator().quota()["limit"] == 7

    token = checkout.shell("./dev token --email a@example.com --group runtimeViewer")
    claims = jwt.decode(token.strip(), options={"verify_signature": False})
    assert (claims["email"], claims["groups"]) == ("a@example.com", ["runtimeViewer"])
    viewer = checkout.operator().with_headers({"Authorization": f"Bearer {token.strip()}"})
    viewer.get("/api/v1/instances", expect=200)
    viewer.put("/api/v1/allowances/default", {"gpus": 1}, expect=403)

    checkout.shell("./dev down && ./dev up")
    assert checkout.operator().quota()["limit"] != 7


@pytest.mark.parametrize("command", ["env", "token", "kubeconfig x", "scale x gpu 1"])
def test_without_a_sandbox_a_command_says_how_to_start_one(checkout, command):
    assert "./dev up" in checkout.shell(f"./dev {command}", status=1)


def test_an_unknown_command_shows_the_usage(checkout):
    assert "Usage: ./dev" in checkout.shell("./dev dmeo", status=2)


def test_peers_adds_up_its_suites_and_knows_their_names(checkout, tmp_path):
    shutil.copytree(ROOT / "tests/e2e/support", checkout.root / "tests/e2e/support")
    for suite, results in {"good": [True, True], "mixed": [True, False]}.items():
        folder = checkout.root / "tests/peers" / suite
        folder.mkdir(parents=True)
        (folder / "test_it.py").write_text("".join(
            f"def test_{number}(): assert {result}\n" for number, result in enumerate(results)))
    peers = ("prepare_good() { :; }; prepare_mixed() { :; }; export -f prepare_good prepare_mixed;"
             f"TMPDIR='{tmp_path}' ./dev peers")

    assert checkout.shell(f"{peers} good").endswith("\n2 passed, 0 failed\n")
    assert checkout.shell(f"{peers} >&2", status=1).endswith("\n3 passed, 1 failed\n")
    assert checkout.shell(f"{peers} good god", status=1) == (
        './dev: no suite "god"; there are: good mixed\n')
