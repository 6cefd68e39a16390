"""What Gardener's controllers and its other users do to a runtime's Shoot."""

import json
import os
import subprocess

import pytest

from gpu_sandbox.garden.api import dig
from gpu_sandbox.sandbox import kubernetes_path
from support import eventually, pool
from support.shoots import GPU_TAINT, workers

pytestmark = pytest.mark.brisk

L4 = "g2-standard-4"  # on GCP, where even the order of a providerConfig's keys replaces nodes


@pytest.fixture
def kubectl(garden, tmp_path):
    def run(*arguments, editor=""):
        subprocess.run(["kubectl", "--kubeconfig", garden.admin_kubeconfig, "--cache-dir", tmp_path,
                        "--namespace", garden.namespace, *arguments], check=True,
                       env=os.environ | {"PATH": kubernetes_path(), "KUBE_EDITOR": editor})
    return run


def node_names(garden, runtime):
    return {node["name"] for node in garden.nodes(runtime.name)}


def reconciled(garden, runtime):
    def settled():
        shoot = garden.shoot(runtime.id)
        return (shoot["status"]["observedGeneration"] == shoot["metadata"]["generation"]
                and shoot["status"]["lastOperation"]["state"] == "Succeeded" and shoot)
    return eventually(settled, "the Shoot to be reconciled")


def test_maintenance_raises_kubernetes_and_leaves_the_os_and_the_nodes(broker, garden, kubectl):
    runtime = broker.osb.provision([pool(machine=L4)], plan="gcp").wait()
    before, nodes = garden.shoot(runtime.id), node_names(garden, runtime)
    minor, _, patch = before["spec"]["kubernetes"]["version"].rpartition(".")
    newer = f"{minor}.{int(patch) + 1}"
    garden.edit_cloud_profile("gcp", lambda profile: profile["spec"]["kubernetes"]["versions"]
                              .insert(0, {"version": newer}))

    def maintained():  # asks again, since the controller learns of the version through a cache
        kubectl("annotate", "shoot", before["metadata"]["name"], "--overwrite",
                "gardener.cloud/operation=maintain")
        return garden.shoot(runtime.id)["spec"]["kubernetes"]["version"] == newer

    eventually(maintained, "Gardener's maintenance")
    assert newer in reconciled(garden, runtime)["status"]["lastMaintenance"]["description"]
    broker.osb.update(runtime, [pool(machine=L4, max=3)]).wait()

    after = garden.shoot(runtime.id)
    assert after["spec"]["kubernetes"]["version"] == newer
    assert workers(after)["gpu"]["machine"] == workers(before)["gpu"]["machine"]
    assert node_names(garden, runtime) == nodes
    assert broker.api.instance(runtime.id)["drift"] is None


def test_a_kubectl_edit_replaces_no_node_and_is_reported_or_undone(broker, garden, kubectl):
    runtime = broker.osb.provision([pool(machine=L4, max=7)], plan="gcp").wait()
    sent = next(write.body for write in garden.writes(runtime.name) if write.method == "POST")
    nodes = node_names(garden, runtime)

    kubectl("edit", "shoot", sent["metadata"]["name"], editor="sed -i -e 's/maximum: 7/maximum: 9/'"
            " -e 's/value: present/value: other/' -e 's/purpose: production/purpose: development/'")

    drift = eventually(lambda: broker.api.instance(runtime.id)["drift"], "the drift")
    assert "the maximum of pool gpu is 9, not 7" in drift
    eventually(lambda: workers(garden.shoot(runtime.id))["gpu"]["taints"] == [GPU_TAINT],
               "the taint to be put back")
    broker.osb.update(runtime, [pool(machine=L4, max=3)]).wait()

    shoot = garden.shoot(runtime.id)
    assert (dig(shoot, "spec.purpose"), workers(shoot)["gpu"]["maximum"]) == ("development", 3)
    assert json.dumps(workers(shoot)["gpu"]["providerConfig"]) == json.dumps(
        workers(sent)["gpu"]["providerConfig"])
    assert node_names(garden, runtime) == nodes
    assert broker.api.instance(runtime.id)["drift"] is None
