"""Taking over a project's Shoots with one command, while the broker begins to meter them."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import yaml

from gpu_sandbox.broker import broker_binary, environment
from gpu_sandbox.garden.api import SHOOTS, dig
from gpu_sandbox.kube_client import KubeClient
from support import eventually
from support.adoptions import LABELS
from support.brokers import Broker
from support.own_shoots import change, new_shoot

from .bench import Bench
from .figures import Figure
from .timing import milliseconds

AT_ONCE = 20  # clusters being built; more would only make the sandbox's answers late
SECONDS_FOR_A_THOUSAND = 60


def _await_built(kube: KubeClient, name: str) -> None:
    eventually(lambda: dig(kube.get(f"{SHOOTS}/{name}"), "status.lastOperation.state")
               == "Succeeded", f"the Shoot {name}")


def _build_shoots(bench: Bench, kube: KubeClient) -> list[str]:
    garden, names = bench.sandbox.garden, list[str]()
    for index in range(bench.clusters):
        shoot = change(new_shoot(), {"metadata.labels": LABELS})
        names.append(garden.create_shoot(shoot)["metadata"]["name"])
        if index >= AT_ONCE:
            _await_built(kube, names[index - AT_ONCE])
    for name in names[-AT_ONCE:]:
        _await_built(kube, name)
    return names


def _annotate_each(kube: KubeClient, names: list[str]) -> None:
    for name in names:
        shoot = change(kube.get(f"{SHOOTS}/{name}"), {"metadata.annotations.seen": "true"})
        kube.request("PUT", f"{SHOOTS}/{name}", shoot).raise_for_status()


def _adopt_all(bench: Bench, broker: Broker, mode: str) -> None:
    settings = {"url": broker.url, "token": bench.sandbox.issuer.token("broker:admin")}
    result = subprocess.run([broker_binary(), "adopt", "--all", "--mode", mode, "-o", "json"],
                            env=environment(settings), text=True, capture_output=True)
    assert result.returncode == 0, result.stderr + result.stdout[:2000]
    items = json.loads(result.stdout)["items"]
    assert sum(bool(item["changes"]) for item in items) == bench.clusters


def measure(bench: Bench) -> Iterator[Figure]:
    kubeconfig = yaml.safe_load(Path(bench.brokers.garden_credentials.kubeconfig).read_text())
    with KubeClient(kubeconfig) as kube:
        names = _build_shoots(bench, kube)
        baseline = milliseconds(lambda: _annotate_each(kube, names)) / 1000
    broker = bench.start()
    eventually(lambda: [(project["current"], project["shoots"]["foreign"])
                        for project in broker.api.items("/api/v1/projects")]
               == [(True, len(names))], "the list of Shoots")
    for mode, work in [("observed", f"Adopting {len(names):,} Shoots as observed"),
                       ("managed", "Then as managed")]:
        seconds = milliseconds(lambda: _adopt_all(bench, broker, mode)) / 1000
        yield Figure(work, seconds, "s", most=SECONDS_FOR_A_THOUSAND * len(names) / 1000)
        yield Figure("The same", seconds, "s", "reading and annotating each", baseline, most=4)
