"""Gardener's errors, timeouts, and taking a failed update back."""

import os
import signal

import pytest

from support import eventually, pool, unique
from support.placements import place
from support.shoots import workers

NO_STOCK_ON_GCP = "code ZONE_RESOURCE_POOL_EXHAUSTED_WITH_DETAILS"


def describing(order, words):
    return eventually(lambda: words in (last := order.poll())["description"] and last, words)


@pytest.mark.parametrize("code, says, state, words", [
    ("INFRA_QUOTA_EXCEEDED", "VcpuLimitExceeded", "failed", "quota is used up"),
    ("INFRA_UNAUTHENTICATED", "AuthFailure", "failed", "did not accept the cloud account's cred"),
    ("INFRA_UNAUTHORIZED", "UnauthorizedOperation", "failed", "lack a permission"),
    ("INFRA_DEPENDENCIES", "OptInRequired", "failed", "missing or in the way"),
    ("CONFIGURATION_PROBLEM", "bad subnet", "failed", "problem in the cluster's configuration"),
    ("PROBLEMATIC_WEBHOOK", "policy.example", "failed", "admission webhook"),
    ("INFRA_RESOURCES_DEPLETED", "InsufficientInstanceCapacity", "in progress", "out of stock"),
    ("INFRA_QUOTA_EXCEEDED", NO_STOCK_ON_GCP, "in progress", "out of stock"),
    ("INFRA_RATE_LIMITS_EXCEEDED", "Throttling", "in progress", "rate limiting"),
    ("RETRYABLE_INFRA_DEPENDENCIES", "in use", "in progress", "Gardener keeps trying"),
    ("RETRYABLE_CONFIGURATION_PROBLEM", "a PDB", "in progress", "Gardener keeps trying"),
    (None, "something odd", "in progress", "Gardener met an error"),
])
def test_each_class_of_error_has_its_treatment(module_brokers, garden, code, says, state, words):
    broker = module_brokers.start(poll_seconds=1)
    name = unique()
    garden.fail(name, "create", [f"ERR_{code}"] if code else [], says, times=None)

    order = broker.osb.provision([pool()], name=name)
    last = describing(order, words)

    assert (last["state"], says in last["description"]) == (state, True)
    assert broker.api.quota()["reserved"] == 12
    if state == "in progress":
        garden.clear(name)
        order.wait()
    broker.stop()


def test_a_failed_update_returns_to_the_last_good_pools_before_it_frees_quota(broker, garden):
    good = [pool("kept", max=2)]
    runtime = broker.osb.provision(good).wait()
    garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["kept"]["machine"]["image"].update(
        version="2150.4.0"))
    eventually(lambda: (shoot := garden.shoot(runtime.id))["status"]["lastOperation"]["state"]
               == "Succeeded" and shoot["status"]["observedGeneration"]
               == shoot["metadata"]["generation"])
    garden.fail(runtime.name, "reconcile", ["ERR_INFRA_QUOTA_EXCEEDED"])
    garden.hold(runtime.name, "reconcile", at="end")

    update = broker.osb.update(runtime, [pool("kept", max=5), pool("added")])
    describing(update, "Returning to the last good pools")
    assert update.poll()["state"] == "in progress"
    assert broker.api.quota()["reserved"] == 24 + 12

    garden.release(runtime.name)
    last = update.wait("failed").poll()
    assert last["instance_usable"] is True and "quota is used up" in last["description"]
    pools = workers(garden.shoot(runtime.id))
    assert "added" not in pools and pools["kept"]["maximum"] == 2
    assert pools["kept"]["machine"]["image"]["version"] == "2150.4.0"
    assert broker.api.quota()["reserved"] == 12
    assert broker.osb.fetch(runtime).json()["parameters"]["additionalWorkerNodePools"] == good


def test_an_update_that_cannot_be_taken_back_keeps_its_quota_until_one_succeeds(broker, garden):
    runtime = broker.osb.provision([pool(max=2)]).wait()
    garden.fail(runtime.name, "reconcile", ["ERR_INFRA_UNAUTHORIZED"], times=None)

    last = broker.osb.update(runtime, [pool(max=5)]).wait("failed").poll()
    assert last["instance_usable"] is False
    assert broker.api.quota()["reserved"] == 24

    garden.clear(runtime.name)
    broker.osb.update(runtime, [pool(max=2)]).wait()
    assert broker.api.quota()["reserved"] == 12


def test_the_update_after_one_that_was_not_taken_back_tidies_the_cluster(broker, garden,
                                                                         cluster_of):
    runtime = broker.osb.provision().wait()
    garden.fail(runtime.name, "reconcile", ["ERR_INFRA_UNAUTHORIZED"], times=None)
    broker.osb.update(runtime, [pool()]).wait("failed")

    def has_stack():
        return "gpu-operator" in [namespace["metadata"]["name"] for namespace in
                                  cluster_of(runtime).items("/api/v1/namespaces")]

    assert has_stack()
    garden.clear(runtime.name)
    broker.osb.update(runtime, []).wait()
    assert not has_stack()


def test_a_failed_update_cancels_those_behind_it(broker, garden):
    runtime = broker.keb.provision().wait()
    garden.hold(runtime.name, "reconcile", at="start")
    garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"])
    first = broker.keb.update(runtime, [pool(max=2)])
    second = broker.keb.update(runtime, [pool(max=6)])

    garden.release(runtime.name)

    assert first.operation in second.wait("failed").poll()["description"]
    assert broker.api.quota()["reserved"] == 0


def test_time_in_the_queue_does_not_count_against_the_deadline(brokers):
    front = brokers.start(workers=0)
    order = front.osb.provision()
    front.sql("UPDATE operations SET created_at = created_at - interval '2 days',"
              " due_at = due_at - interval '2 days', step_since = step_since - interval '2 days'")

    front.replica(workers=1)

    order.wait()
    assert front.sql("SELECT deadline - started_at > interval '59 minutes'"
                     " FROM operations") == [(True,)]


def late_news(broker, order):
    return [event["message"] for event in broker.api.items("/api/v1/events", instanceId=order.id)
            if "came up" in event["message"]]


def test_a_shoot_that_comes_up_after_a_timeout_is_finished_and_metered(brokers, garden):
    broker = brokers.start(create_timeout_seconds=2)
    name = unique()
    garden.hold(name, "create")
    order = broker.osb.provision([pool()], name=name).wait("failed")
    assert "Timed out after 2 seconds" in order.poll()["description"]
    assert broker.api.read(f"/api/v1/instances/{order.id}")["pools"][-1]["state"] == "failed"
    broker.restart(create_timeout_seconds=600)

    garden.release(name)

    eventually(lambda: order.poll()["state"] == "succeeded", "provisioning to go on")
    assert "Pool gpu offers 1" in order.poll()["description"]
    assert [news.endswith("Provisioning goes on.") for news in late_news(broker, order)] == [True]
    eventually(lambda: any(record["pool"] == "gpu" for record in
                           broker.api.items("/api/v1/usage", instanceId=order.id)), "usage")
    assert broker.api.quota()["reserved"] == 12


def test_a_shoot_that_comes_up_after_an_abort_is_reported_as_billed(broker, garden):
    name = unique()
    garden.hold(name, "create")
    order = broker.osb.provision([pool()], name=name)
    eventually(lambda: garden.shoot(name), "the Shoot")
    broker.api.post(f"/api/v1/operations/{order.operation}/abort", {})
    order.wait("failed")

    garden.release(name)

    news = eventually(lambda: late_news(broker, order), "an event")[0]
    assert "billed" in news and "may lack their GPU driver" in news
    assert order.poll()["state"] == "failed"


def test_a_shrink_with_a_growth_behind_it_never_holds_less_than_the_growth(broker, garden):
    runtime = broker.keb.provision([pool(max=10, surge=False)]).wait()
    broker.sql("CREATE TABLE seen (reserved bigint);"
               "CREATE FUNCTION see() RETURNS trigger LANGUAGE plpgsql AS"
               " 'BEGIN INSERT INTO seen VALUES (NEW.reserved); RETURN NEW; END';"
               "CREATE TRIGGER see AFTER UPDATE ON ledger FOR EACH ROW"
               " WHEN (NEW.bucket = 'L-DB2E81BA') EXECUTE FUNCTION see()")
    garden.hold(runtime.name, "reconcile")
    shrink = broker.keb.update(runtime, [pool(max=2, surge=False)])
    growth = broker.keb.update(runtime, [pool(max=8, surge=False)])
    assert broker.api.quota()["reserved"] == 10 * 4

    garden.release(runtime.name)
    shrink.wait()
    growth.wait()

    assert broker.sql("SELECT min(reserved) FROM seen") == [(8 * 4,)]


@pytest.mark.parametrize("stage", ["start", "work", "end"])
def test_a_delete_during_a_create_leaves_no_shoot(broker, garden, stage):
    name = unique()
    garden.hold(name, "create", at=stage)
    order = broker.osb.provision([pool()], name=name)
    eventually(lambda: garden.shoot(name), "the Shoot")

    broker.osb.deprovision(order).wait()

    assert "Halted" in order.wait("failed").poll()["description"]
    assert garden.shoots(name) == []
    assert broker.api.quota()["reserved"] == 0


def test_a_shoot_that_a_frozen_replica_makes_after_the_deletion_is_swept(broker, garden):
    name = unique()
    garden.fault_requests(name=name, method="POST", path=r"/shoots(\?|$)", delay=10)
    order = broker.osb.provision(name=name)
    eventually(lambda: garden.writes(name), "the write to be under way")
    os.kill(broker.pid, signal.SIGSTOP)
    try:
        broker.replica().osb.deprovision(order).wait()
        eventually(lambda: garden.writes(name)[0].status == 201, "the late write")
        eventually(lambda: garden.shoots(name) == [], "the sweep")
    finally:
        os.kill(broker.pid, signal.SIGCONT)


def test_a_deletion_that_ends_after_its_timeout_frees_the_quota(brokers, garden):
    broker = brokers.start(delete_timeout_seconds=2)
    runtime = broker.osb.provision([pool()]).wait()
    garden.fail(runtime.name, "delete", ["ERR_CLEANUP_CLUSTER_RESOURCES"], times=None)
    deletion = broker.osb.deprovision(runtime).wait("failed")
    assert deletion.poll()["instance_usable"] is False
    assert broker.api.quota()["reserved"] == 12

    garden.clear(runtime.name)

    eventually(lambda: broker.api.quota()["reserved"] == 0, "the quota to be freed")


def test_an_expired_watch_and_a_rotated_token_lose_nothing(brokers, garden, tmp_path):
    first = garden.issue_credentials(brokers.garden_user)
    kubeconfig = tmp_path / "garden.yaml"
    kubeconfig.write_text(open(first.kubeconfig).read())
    # With so slow a poll, only the watch can move the operation on.
    broker = brokers.start(garden_kubeconfig=str(kubeconfig), poll_seconds=3600)
    name = unique()
    garden.hold(name, "create", at="end")
    order = broker.osb.provision([pool()], name=name)
    describing(order, "Gardener is creating")

    kubeconfig.write_text(open(garden.issue_credentials(brokers.garden_user).kubeconfig).read())
    garden.revoke(first.token)
    assert garden.expire_watches(brokers.garden_user) == 4  # of Shoots, profiles, bindings, quotas
    garden.release(name)

    order.wait()
    assert len(garden.shoots(name)) == 1


@pytest.mark.parametrize("table", ["instances", "operations"])
@pytest.mark.brisk
def test_a_damaged_spec_fails_its_operation_and_the_instance_can_be_deleted(broker, garden, table):
    runtime = broker.osb.provision([pool()]).wait()
    garden.hold(runtime.name, "reconcile")
    update = broker.osb.update(runtime, [pool(max=4)])
    eventually(lambda: workers(garden.shoot(runtime.name))["gpu"]["maximum"] == 4, "the write")
    held = broker.api.quota()["reserved"]
    broker.sql(f"UPDATE {table} SET spec = '{{}}'")

    assert update.wait("failed").poll()["instance_usable"] is False
    garden.release(runtime.name)
    assert broker.api.read(f"/api/v1/operations/{update.operation}")["cause"] == "SpecUnreadable"
    broker.api.post(f"/api/v1/operations/{update.operation}/retry", expect=422)
    assert broker.api.quota()["reserved"] == held
    [listed] = broker.api.items("/api/v1/instances")
    assert bool(listed["pools"]) == (table == "operations")

    broker.osb.deprovision(runtime).wait()
    assert garden.shoot(runtime.name) is None and broker.api.quota()["reserved"] == 0


def test_a_damaged_update_that_never_began_leaves_the_runtime_as_it_was(broker, garden):
    runtime = broker.keb.provision([pool()]).wait()
    garden.hold(runtime.name, "reconcile")
    broker.keb.update(runtime, [pool(max=3)])
    second = broker.keb.update(runtime, [pool(max=6)])
    broker.sql("UPDATE operations SET spec = '{}' WHERE id = %s", [second.operation])
    garden.release(runtime.name)

    assert "cannot read" in second.wait("failed").poll()["description"]
    assert broker.api.quota()["reserved"] == 16
    broker.keb.update(runtime, [pool(max=4)]).wait()


def test_a_damaged_spec_spoils_no_advice_and_the_loss_of_its_shoot_is_noticed(broker, garden):
    damaged, sound = [broker.osb.provision([pool(min=0)]).wait() for _ in range(2)]
    broker.sql("UPDATE instances SET spec = '{}' WHERE instance_id = %s", [damaged.id])

    hosts = {option["instanceId"] for option in place(broker.api, gpus=1)["options"]}
    assert sound.id in hosts and damaged.id not in hosts
    assert place(broker.api, 422, gpus=1, instanceId=damaged.id)["error"] == "SpecUnreadable"
    loss = broker.api.post("/api/v1/simulations", {"lose": {"account": "aws-shared"}},
                           expect=200).json()["loss"]
    assert [lost["instanceId"] for lost in loss["runtimes"]] == [sound.id]
    assert loss["unreadable"] == [damaged.id]
    assert f"damaged: {damaged.id}" in broker.cli("simulate", "--lose-account", "aws-shared").stdout

    garden.edit_shoot(damaged.id, lambda shoot: workers(shoot)["gpu"].update(maximum=9))
    garden.delete_shoot(damaged.id)
    eventually(lambda: broker.api.instance(damaged.id)["state"] == "error", "the loss to be seen")
    assert "is damaged" not in " ".join(line for line in broker.log_text().splitlines()
                                        if "news of" in line)
