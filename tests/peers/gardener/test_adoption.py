"""Shoots that others wrote are observed, managed, updated and released."""

import copy
import secrets

import pytest

from gpu_sandbox.garden.api import dig
from support import eventually
from support.adoptions import (GPU, LABELS, adopt, marks, order_of, real_writes, release,
                               without_marks)
from support.own_shoots import aws_zone, change, new_shoot

MAIN = "spec.provider.workers.0"
NETWORKS = "spec.provider.infrastructureConfig.networks"
PLANS = {"aws": "aws", "azure": "azure", "gcp": "gcp", "openstack": "sap-converged-cloud"}
ZONES = {"aws": ["eu-central-1a", "eu-central-1b", "eu-central-1c"], "azure": ["1", "2", "3"],
         "gcp": ["europe-west3-a", "europe-west3-b", "europe-west3-c"],
         "openstack": ["dc-1a", "dc-1b", "dc-1c"]}
OWN = {
    "aws": {f"{NETWORKS}.zones": [aws_zone(index) for index in range(3)]},
    "azure": {f"{NETWORKS}.zones": [
        {"name": index + 1, "cidr": f"10.250.{32 * index}.0/19", "natGateway": {"enabled": True}}
        for index in range(3)]},
    "gcp": {f"{GPU}.providerConfig": {
        "apiVersion": "gcp.provider.extensions.gardener.cloud/v1alpha1", "kind": "WorkerConfig",
        "gpu": {"acceleratorType": "nvidia-l4", "count": 1}}},
    "openstack": {f"{MAIN}.volume": {"size": "80Gi"}, f"{GPU}.volume": {"size": "200Gi"}},
}


def in_production(provider):
    """Three zones for the system, and a tainted GPU pool that scales from zero without surge."""
    return change(new_shoot(provider), {
        "spec.purpose": "production",
        "spec.maintenance.autoUpdate": {"kubernetesVersion": True, "machineImageVersion": False},
        f"{MAIN}.zones": ZONES[provider], f"{MAIN}.minimum": 3, f"{MAIN}.maximum": 6,
        f"{MAIN}.maxSurge": 3, f"{MAIN}.maxUnavailable": 0,
        f"{GPU}.minimum": 0, f"{GPU}.maxSurge": 0, f"{GPU}.maxUnavailable": 2,
        f"{GPU}.volume.size": "200Gi", f"{GPU}.labels": {"gardener.cloud/accelerator": "nvidia"},
        **OWN[provider]})


def by_hand():
    """As from the dashboard: one zone, small disks, any names, and GPUs without a taint."""
    def worker(name, machine, minimum):
        return {"name": name, "machine": {"type": machine}, "minimum": minimum, "maximum": 2,
                "volume": {"type": "gp3", "size": "50Gi"}, "zones": ["eu-central-1b"]}

    return change(new_shoot(), {
        f"{NETWORKS}.zones": [aws_zone(1)],
        "spec.networking.providerConfig": {"overlay": {"enabled": False}},
        "spec.provider.workers": [worker("worker-x1", "m6i.large", 1),
                                  worker("gpu", "g4dn.xlarge", 0)]})


def as_kyma_writes():
    """Zones in no order, a disk of 144 GiB, and an access list."""
    rule = {"action": "ALLOW", "type": "remote_ip", "cidrs": ["192.0.2.0/24"]}
    return change(in_production("aws"), {
        f"{MAIN}.name": "cpu-worker-0", f"{MAIN}.zones": ZONES["aws"][::-1],
        f"{MAIN}.volume.size": "144Gi", f"{GPU}.taints": [],
        "spec.extensions": [{"type": "acl", "providerConfig": {"rule": rule}}]})


SHOOTS = {provider: in_production(provider) for provider in PLANS} | {
    "by-hand": by_hand(), "kyma": as_kyma_writes()}


@pytest.mark.parametrize("shape", SHOOTS)
def test_only_the_bounds_that_an_update_names_ever_change(broker, brokers, garden, foreign, shape):
    name = foreign.add(change(copy.deepcopy(SHOOTS[shape]), {
        "metadata": {"name": f"lite-{secrets.token_hex(4)}", "labels": LABELS}}))
    before = garden.shoot(name)
    nodes = {node["name"] for node in garden.nodes(name)}

    adopt(broker, name)
    eventually(lambda: sum(pool["nodes"] for pool in broker.api.instance(name)["pools"])
               == len(nodes), "its Nodes to be metered through a viewer's kubeconfig")
    assert real_writes(garden, brokers.garden_user, name) == []
    assert not [request for request in garden.requests(name) if "adminkube" in request.path]

    adopt(broker, name, mode="managed", expect=200)
    marked = garden.shoot(name)
    assert without_marks(marked) == without_marks(before)
    assert marked["metadata"]["generation"] == before["metadata"]["generation"]

    runtime = order_of(broker, name, PLANS[dig(before, "spec.provider.type")])
    broker.osb.update(runtime, administrators=["lead@example.com"]).wait()
    assert garden.shoot(name)["spec"] == before["spec"]
    pools = broker.osb.fetch(runtime).json()["parameters"]["additionalWorkerNodePools"]
    broker.osb.update(runtime, [pools[0] | {"autoScalerMax": 6}], autoScalerMax=9).wait()
    wanted = change(before, {f"{MAIN}.maximum": 9, f"{GPU}.maximum": 6})["spec"]
    assert garden.shoot(name)["spec"] == wanted and broker.api.instance(name)["drift"] is None

    [stays] = release(broker, name)["remains"]
    assert stays.startswith("ClusterRoleBinding")
    assert garden.shoot(name)["spec"] == wanted and not marks(garden.shoot(name))
    assert {node["name"] for node in garden.nodes(name)} == nodes
