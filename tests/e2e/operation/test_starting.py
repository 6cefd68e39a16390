"""What Gardener refuses only for a while: a new cluster, a moving one, and a starting garden."""

import pytest

from support import eventually, pool, unique
from support.grants import APPROVER, Grants
from support.progress import described, reach
from support.shoots import workers

NOT_NOW = [("POST", "not yet ready to handle request"),
           ("POST", "status unknown for quota: gardener, resources: count/shoots"),
           ("PUT", "shoot spec cannot be changed because shoot has been rescheduled to a new seed"),
           ("PUT", "cannot change shoot spec during Migrate operation that is in state Processing"),
           ("DELETE", "cannot mark shoot for deletion during Restore operation that is in state "
                      "Processing")]


def test_an_order_waits_for_a_seed_then_a_server_then_its_rights(broker, garden):
    name = unique()
    for stage in ("schedule", "unreachable", "forbidden"):
        garden.hold(name, "create", at=stage)
    order = broker.osb.provision([pool()], name=name)

    waiting = described(broker, order, "none of the 2 seeds is valid for scheduling")
    assert (waiting["cause"], waiting["whoActs"]) == ("NoSeed", "operator")
    assert "observedGeneration" not in garden.shoot(name)["status"]
    garden.release(name, at="schedule")
    assert not described(broker, order, "creating the cluster (20%)").get("cause")
    garden.release(name, at="unreachable")
    assert not described(broker, order, "creating the cluster (30%)").get("cause")
    garden.release(name)

    assert "Pool gpu offers" in order.wait().poll()["description"]
    assert garden.shoot(name)["metadata"]["generation"] == 2


def test_an_order_that_found_no_seed_can_be_deleted(broker, garden):
    name = unique()
    garden.hold(name, "create", at="schedule")
    order = broker.osb.provision([pool()], name=name)
    described(broker, order, "seed")

    broker.osb.deprovision(order).wait()

    assert garden.shoot(name) is None and broker.api.quota()["reserved"] == 0


def test_a_403_from_a_finished_cluster_fails_with_its_cause(broker, garden):
    runtime = broker.osb.provision().wait()
    garden.cluster_faults(runtime.name, admins_unbound=True)

    update = broker.osb.update(runtime, [pool()])

    def cause():
        return broker.api.read(f"/api/v1/operations/{update.operation}").get("cause")

    eventually(lambda: cause() == "ClusterRefused", "the refusal")
    garden.cluster_faults(runtime.name, admins_unbound=False)
    last = update.wait("failed").poll()
    assert "is forbidden: User" in last["description"] and last["instance_usable"] is True


@pytest.mark.parametrize("phase, stage, kind, state", [
    ("migrate", "start", "Create", "Succeeded"), ("migrate", "work", "Migrate", "Processing"),
    ("restore", "start", "Migrate", "Succeeded"), ("restore", "end", "Restore", "Processing")])
def test_updates_and_deletions_wait_for_a_move(broker, garden, phase, stage, kind, state):
    growing, leaving = [order.wait() for order in [broker.osb.provision() for _ in range(2)]]
    for runtime in (growing, leaving):
        garden.hold(runtime.name, phase, at=stage)
        garden.move(runtime.name)
        reach(garden, runtime.name, kind, state)

    orders = [broker.osb.update(growing, [pool()]), broker.osb.deprovision(leaving)]
    for order in orders:
        assert not described(broker, order, "moving the cluster's control plane").get("cause")
    for runtime in (growing, leaving):
        garden.release(runtime.name)

    for order in orders:
        order.wait()
    assert "gpu" in workers(garden.shoot(growing.name)) and not garden.shoot(leaving.name)


def test_an_update_that_a_move_overtakes_is_done_only_after_the_restore(broker, garden):
    runtime = broker.osb.provision([pool(max=2)]).wait()
    garden.hold(runtime.name, "reconcile", at="start")
    garden.fail(runtime.name, "restore", description="etcd is not ready", times=None)
    garden.hold(runtime.name, "restore", at="start")
    update = broker.osb.update(runtime, [pool(min=3, max=3)])
    eventually(lambda: workers(garden.shoot(runtime.name))["gpu"]["maximum"] == 3, "the write")
    garden.move(runtime.name)
    reach(garden, runtime.name, "Migrate", "Succeeded")
    described(broker, update, "moving the cluster's control plane")

    garden.release(runtime.name, "restore")
    stuck = described(broker, update, "etcd is not ready")
    assert (stuck["cause"], stuck["whoActs"]) == ("ControlPlaneMove", "operator")
    garden.clear(runtime.name)

    update.wait()
    assert len(garden.nodes(runtime.name, "gpu")) == 3


def test_a_starting_garden_and_a_move_that_began_just_now_fail_nothing(broker, garden):
    name = unique()
    faults = [garden.fault_requests(name=name, method=method, status=403,
                                    message=f'shoots.core.gardener.cloud "x" is forbidden: {why}')
              for method, why in NOT_NOW]

    runtime = broker.osb.provision(name=name).wait()
    broker.osb.update(runtime, [pool()]).wait()
    broker.osb.deprovision(runtime).wait()

    assert [garden.clear_request_fault(fault) for fault in faults] == [1] * len(NOT_NOW)


def test_tidying_outlasts_a_move(broker, garden):
    runtime = broker.osb.provision([pool()]).wait()
    garden.set_cluster_reachable(runtime.name, False)
    update = broker.osb.update(runtime, [])
    described(broker, update, "Removing the GPU stack")
    garden.hold(runtime.name, "migrate")
    garden.move(runtime.name)
    reach(garden, runtime.name, "Migrate", "Processing")

    def waits_past_its_patience():
        broker.sql("UPDATE operations SET step_since = now() - interval '10 minutes'")
        return "moving the cluster's control plane" in update.poll()["description"]

    eventually(waits_past_its_patience)
    broker.sql("UPDATE operations SET step_since = now()")
    garden.set_cluster_reachable(runtime.name, True)
    garden.release(runtime.name)

    assert update.wait().poll()["description"].startswith("The runtime is updated.")


def test_a_grant_on_a_starting_cluster_waits_without_an_error(broker, garden):
    name = unique()
    garden.hold(name, "create", at="forbidden")
    order = broker.osb.provision([pool()], name=name, gpu={"approvers": [APPROVER]})
    described(broker, order, "creating the cluster (30%)")
    Grants(broker, order).put("team")
    eventually(lambda: broker.sql("SELECT 1 FROM upkeep WHERE failures > 0"), "a visit")
    garden.release(name)

    order.wait()
    assert broker.sql("SELECT message FROM events WHERE level = 'error'") == []
