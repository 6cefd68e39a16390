"""Moving a runtime to a newer stack, or to another plan."""

import dataclasses

import pytest

from support import SERVICE_ID, eventually, pool
from support.shoots import gpus_of, workers

pytestmark = pytest.mark.brisk

RELEASE = "1.99.0"
REPOSITORY = f"ghcr.io/gardenlinux/gardenlinux-nvidia-installer/{RELEASE}"
OLD_OS, NEW_OS = "1877.23.0", "1877.24.0"  # the default release has no driver for the new one
UPGRADE = {"maintenance_info": {"version": "1.1.0"}}


def publish_stack(broker, garden, os_version=NEW_OS):
    garden.add_driver_release(RELEASE, {OLD_OS: ["580"], NEW_OS: ["580"]})

    def edit(catalog):
        catalog["drivers"][REPOSITORY] = {
            "580": {"architectures": ["Turing"], "osVersions": [OLD_OS, NEW_OS]}}
        catalog["stacks"]["1.1.0"] = catalog["stacks"]["1.0.0"] | {
            "os": {"name": "gardenlinux", "version": os_version},
            "driver": {"repository": REPOSITORY, "branch": "580"}}
        catalog["currentStack"] = "1.1.0"

    broker.api.edit_catalog(edit)


def patch(runtime, fields, expect=202):
    osb = runtime.osb
    return dataclasses.replace(runtime, answer=osb.api.patch(
        osb.path(runtime.id), {"service_id": SERVICE_ID, **fields}, expect=expect,
        params={"accepts_incomplete": "true"}))


def os_versions(shoot):
    return {worker["machine"]["image"]["version"] for worker in workers(shoot).values()}


def driver_repository(cluster):
    [policy] = cluster.items("/apis/nvidia.com/v1/clusterpolicies")
    return policy["spec"]["driver"]["repository"]


def test_the_driver_repository_moves_before_the_os(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool()]).wait()
    cluster = cluster_of(runtime)
    publish_stack(broker, garden)
    broker.osb.update(runtime, [pool(max=3)]).wait()
    assert os_versions(garden.shoot(runtime.id)) == {OLD_OS}
    assert driver_repository(cluster) != REPOSITORY

    fault = garden.fault_requests(name=runtime.name, method="PUT", status=503, times=None)
    upgrade = patch(runtime, UPGRADE)
    eventually(lambda: driver_repository(cluster) == REPOSITORY, "the driver to move")
    assert os_versions(garden.shoot(runtime.id)) == {OLD_OS}
    garden.clear_request_fault(fault)
    upgrade.wait()

    assert os_versions(garden.shoot(runtime.id)) == {NEW_OS}
    assert [gpus_of(node) for node in cluster.nodes("gpu")] == [1]
    patch(runtime, UPGRADE, expect=200)


def test_a_stack_may_move_the_driver_alone(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool()]).wait()
    publish_stack(broker, garden, OLD_OS)
    patch(runtime, UPGRADE).wait()
    assert driver_repository(cluster_of(runtime)) == REPOSITORY


def test_a_failed_upgrade_keeps_the_new_os_and_can_be_sent_again(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool()]).wait()
    publish_stack(broker, garden)
    garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"])
    patch(runtime, UPGRADE).wait("failed")
    assert os_versions(garden.shoot(runtime.id)) == {NEW_OS}
    broker.osb.update(runtime, [pool(), pool("later")]).wait()
    assert driver_repository(cluster_of(runtime)) == REPOSITORY
    patch(runtime, UPGRADE).wait()


def test_an_upgrade_that_gardener_refuses_puts_the_driver_back(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool()]).wait()
    cluster = cluster_of(runtime)
    earlier = driver_repository(cluster)
    publish_stack(broker, garden)
    garden.fault_requests(name=runtime.name, method="PUT", status=403)
    assert patch(runtime, UPGRADE).wait("failed").poll()["instance_usable"] is True
    assert os_versions(garden.shoot(runtime.id)) == {OLD_OS}
    assert driver_repository(cluster) == earlier


def test_a_hibernated_cluster_with_gpus_is_not_upgraded(broker, garden):
    runtime = broker.osb.provision([pool()]).wait()
    publish_stack(broker, garden)
    garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"].update(hibernation={"enabled": True}))
    eventually(lambda: broker.sql("SELECT 1 FROM instances WHERE hibernated"), "hibernation")
    assert "hibernated" in patch(runtime, UPGRADE, expect=422).description


def test_a_plan_changes_only_to_one_that_it_lists(broker):
    def edit(catalog):
        plans = catalog["plans"]
        plans["big"] = plans["aws"] | {"id": "big-id"}
        plans["aws"]["upgradableToPlans"] = ["big"]

    broker.api.edit_catalog(edit)
    runtime = broker.osb.provision([pool()]).wait()
    first = broker.osb.fetch(runtime).json()["plan_id"]
    patch(runtime, {"plan_id": "big-id"}).wait()
    assert broker.osb.fetch(runtime).json()["plan_id"] == "big-id"
    back = patch(runtime, {"plan_id": first}, expect=422)
    assert back.answer.json()["error"] == back.problems[0]["code"] == "PlanChangeNotSupported"
