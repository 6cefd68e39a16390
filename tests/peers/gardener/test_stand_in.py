"""The sandbox's front refuses what Gardener refuses, in the same words."""

import copy
from pathlib import Path

import pytest
import yaml

from gpu_sandbox.garden.api import SHOOTS
from gpu_sandbox.kube_client import KubeClient
from gpu_sandbox.sandbox import Sandbox
from support import eventually, pool

pytestmark = pytest.mark.brisk

GPU = "provider.workers.1"
FAULTS = {
    "cloudProfile.name": "missing",
    "credentialsBindingName": "missing",
    "kubernetes.version": "1.34.99",
    "kubernetes.kubeAPIServer.structuredAuthentication": {"configMapName": "missing"},
    "extensions": [{"type": "missing"}],
    "networking.pods": "10.250.0.0/16",
    "networking.services": "10.96.0.0/16",
    "unknown": 1,
    f"{GPU}.name": "cpu-worker-0",
    f"{GPU}.minimum": 99,
    f"{GPU}.zones": ["moon-1a"],
    f"{GPU}.volume.type": "missing",
    f"{GPU}.machine.type": "missing",
    f"{GPU}.machine.image.version": "1.2.3",
}


@pytest.fixture(scope="module")
def stand_in(tmp_path_factory):
    sandbox = Sandbox(tmp_path_factory.mktemp("stand-in"))
    sandbox.start()
    with KubeClient(yaml.safe_load(Path(sandbox.garden.admin_kubeconfig).read_text())) as client:
        yield client
    sandbox.stop()


@pytest.fixture(scope="module")
def shoot(shared_broker, garden):
    """As the broker sends it."""
    order = shared_broker.osb.provision([pool()])
    sent = eventually(lambda: garden.writes(order.name), "the Shoot")[0].body
    return sent | {"metadata": {"name": "tried"}}


def answer(client, shoot):
    reply = client.request("POST", SHOOTS, shoot,
                           params={"dryRun": "All", "fieldValidation": "Strict"})
    words = reply.json().get("message", "").partition("supported values")[0]  # in no fixed order
    return reply.status_code, reply.json().get("reason"), words


@pytest.mark.parametrize("path", FAULTS)
def test_a_fault_gets_the_same_refusal(admin, stand_in, shoot, path):
    faulty = copy.deepcopy(shoot)
    *parents, field = path.split(".")
    holder = faulty["spec"]
    for key in parents:
        holder = holder[int(key) if key.isdecimal() else key]
    holder[field] = FAULTS[path]

    assert answer(admin, shoot) == answer(stand_in, shoot) == (201, None, "")
    real = answer(admin, faulty)
    assert real[0] >= 400 and answer(stand_in, faulty) == real
