"""Updates of a managed Shoot that the broker did not make."""

import contextlib

import pytest

from support import pool
from support.adoptions import GPU, ForeignShoots, adopt, order_of
from support.own_shoots import aws_zone
from support.previews import preview_update
from support.shoots import workers

pytestmark = pytest.mark.brisk

NETWORKS = "spec.provider.infrastructureConfig.networks"
ODD = {"spec.provider.workers.0.volume.size": "144Gi", f"{GPU}.maxSurge": "30%",
       f"{GPU}.zones": ["eu-central-1b", "eu-central-1a"], f"{GPU}.minimum": 2,
       f"{GPU}.providerConfig": {
           "kind": "WorkerConfig", "instanceMetadataOptions": {"httpPutResponseHopLimit": 2},
           "apiVersion": "aws.provider.extensions.gardener.cloud/v1alpha1"}}


@pytest.fixture
def managed(shared_broker, garden):
    with contextlib.closing(ForeignShoots(garden)) as shoots:
        def make(changes):
            name = shoots.make(changes)
            adopt(shared_broker, name, mode="managed")
            return order_of(shared_broker, name)

        yield make


def gpu_pool(machine_type="g6.xlarge", most=4):
    return {"name": "gpu", "machineType": machine_type, "haZones": True, "autoScalerMin": 2,
            "autoScalerMax": most}


def node_names(cluster):
    return {node["metadata"]["name"] for name in ("system", "gpu") for node in cluster.nodes(name)}


def test_an_update_changes_what_it_names_and_keeps_the_nodes(
        shared_broker, garden, cluster_of, managed):
    osb, runtime = shared_broker.osb, managed(ODD)
    cluster = cluster_of(runtime)
    expected, nodes = garden.shoot(runtime.id), node_names(cluster)

    osb.update(runtime, expect=200, **osb.fetch(runtime).json()["parameters"])
    osb.update(runtime, [gpu_pool(most=5)], administrators=["ann@example.com"],
               autoScalerMax=2).wait()

    workers(expected)["system"]["maximum"], workers(expected)["gpu"]["maximum"] = 2, 5
    assert garden.shoot(runtime.id)["spec"] == expected["spec"]
    assert node_names(cluster) == nodes
    assert shared_broker.api.instance(runtime.id)["drift"] is None


@pytest.mark.parametrize("pools, action", [([gpu_pool("g6.2xlarge")], "replace"), ([], "remove")])
def test_the_loss_of_nodes_is_previewed_and_its_failure_restores_the_workers(
        shared_broker, garden, managed, pools, action):
    runtime = managed(ODD)
    before = garden.shoot(runtime.id)["spec"]
    changes = preview_update(shared_broker.api, runtime, pools)["changes"]
    assert {each["pool"]: each["action"] for each in changes} == {"system": "keep", "gpu": action}

    garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"], times=1)
    shared_broker.osb.update(runtime, pools).wait("failed")

    after = garden.shoot(runtime.id)
    assert after["spec"] == before
    assert list(workers(after)["gpu"]["providerConfig"]) == list(ODD[f"{GPU}.providerConfig"])


def test_a_new_zone_gets_subnets_beside_those_that_no_formula_gave(shared_broker, garden, managed):
    zones = [aws_zone(0), aws_zone(2) | {"name": "eu-central-1b"}]
    runtime = managed({f"{NETWORKS}.zones": zones})

    shared_broker.osb.update(
        runtime, [gpu_pool(), pool("more", "m6i.large", zones=["eu-central-1c"])]).wait()

    networks = garden.shoot(runtime.id)["spec"]["provider"]["infrastructureConfig"]["networks"]
    assert networks["zones"] == [*zones, {"name": "eu-central-1c", "workers": "10.250.192.0/22",
                                          "public": "10.250.196.0/22",
                                          "internal": "10.250.200.0/22"}]
