"""Shoots that someone else changes or deletes."""

import time

import pytest

from support import eventually, pool
from support.previews import preview_update
from support.shoots import GPU_TAINT, workers

pytestmark = pytest.mark.brisk


def drift_of(broker, runtime):
    return broker.api.instance(runtime.id)["drift"]


def events_of(broker, runtime):
    return [message for message, in broker.sql(
        "SELECT message FROM events JOIN instances USING (runtime_id) WHERE instance_id = %s",
        [runtime.id])]


@pytest.mark.parametrize("taints", [[], [GPU_TAINT | {"value": "other"}]])
def test_the_gpu_taint_is_put_back(broker, garden, taints):
    runtime = broker.osb.provision([pool()]).wait()
    theirs = {"key": "theirs", "effect": "NoExecute"}

    garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["gpu"].update(
        taints=[theirs, *taints]))

    eventually(lambda: any("put back" in message for message in events_of(broker, runtime)))
    assert workers(garden.shoot(runtime.id))["gpu"]["taints"] == [theirs, GPU_TAINT]
    assert drift_of(broker, runtime) is None


def test_the_label_that_keeps_tolerant_pods_off_gpu_nodes_is_put_back(broker, garden):
    runtime = broker.osb.provision([pool()]).wait()
    labels = workers(garden.shoot(runtime.id))["gpu"]["labels"]

    garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["gpu"]["labels"].pop(
        "gpu-broker.io/gpu-model"))

    eventually(lambda: any("put back" in message for message in events_of(broker, runtime)))
    assert workers(garden.shoot(runtime.id))["gpu"]["labels"] == labels
    assert drift_of(broker, runtime) is None


@pytest.mark.parametrize("words, edit", {
    "machine type": lambda worker: worker["machine"].update(type="g4dn.2xlarge"),
    "volume size": lambda worker: worker["volume"].update(size="144Gi"),
    "OS version": lambda worker: worker["machine"]["image"].update(version="1877.22.0"),
    "providerConfig": lambda worker: worker.pop("providerConfig")}.items())
def test_an_update_leaves_and_still_holds_what_only_new_nodes_could_undo(
        broker, garden, words, edit):
    runtime = broker.osb.provision([pool(min=0)]).wait()
    garden.edit_shoot(runtime.id, lambda shoot: edit(workers(shoot)["gpu"]))
    edited = workers(garden.shoot(runtime.id))["gpu"]
    drift = eventually(lambda: drift_of(broker, runtime))
    assert f"the {words} of pool gpu" in drift
    held = broker.api.quota()["reserved"]

    assert "replace" not in {each["action"] for each in preview_update(
        broker.api, runtime, autoScalerMax=9)["changes"]}
    broker.osb.update(runtime, autoScalerMax=9).wait()
    assert workers(garden.shoot(runtime.id))["gpu"] == edited
    assert (drift_of(broker, runtime), broker.api.quota()["reserved"]) == (drift, held)


def test_ordering_the_type_that_someone_set_ends_the_drift(broker, garden):
    runtime = broker.osb.provision([pool(min=0)]).wait()
    garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["gpu"]["machine"].update(
        type="g4dn.2xlarge"))
    eventually(lambda: drift_of(broker, runtime))

    refused = broker.osb.update(runtime, [pool(min=0, max=3)], expect=400)
    assert "Set machineType to g4dn.2xlarge" in refused.description
    broker.osb.update(runtime, [pool("gpu", "g4dn.2xlarge", min=0, max=3)]).wait()
    assert (drift_of(broker, runtime), broker.api.quota()["reserved"]) == (None, 4 * 8)


def test_a_raised_maximum_is_reported_and_held_until_an_update_undoes_it(broker, garden):
    runtime = broker.osb.provision([pool(max=2)]).wait()

    garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["gpu"].update(maximum=9))

    assert "the maximum of pool gpu is 9, not 2" in eventually(lambda: drift_of(broker, runtime))
    assert workers(garden.shoot(runtime.id))["gpu"]["maximum"] == 9
    assert broker.api.quota()["reserved"] == 40

    broker.osb.update(runtime, [pool(max=3)]).wait()
    assert drift_of(broker, runtime) is None
    assert broker.api.quota()["reserved"] == 16


def test_a_change_that_is_undone_is_no_longer_reported(broker, garden):
    runtime = broker.osb.provision([pool(min=0)]).wait()

    def set_type(machine_type):
        garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["gpu"]["machine"].update(
            type=machine_type))

    set_type("g4dn.2xlarge")
    eventually(lambda: broker.api.quota()["reserved"] == 12 + 24, "both types to be held")
    set_type("g4dn.xlarge")
    eventually(lambda: drift_of(broker, runtime) is None)
    assert broker.api.quota()["reserved"] == 12


@pytest.mark.parametrize("watched", [True, False])
def test_a_deleted_shoot_is_reported(broker, garden, watched):
    runtime = broker.osb.provision([pool()]).wait()
    if not watched:
        broker.stop()
    garden.delete_shoot(runtime.id)
    eventually(lambda: garden.shoot(runtime.name) is None)
    if not watched:
        broker.start()

    assert "deleted in Gardener" in eventually(lambda: drift_of(broker, runtime))
    assert broker.api.instance(runtime.id)["state"] == "error"
    eventually(lambda: broker.api.quota()["running"] == 0, "metering to end")
    last = broker.osb.update(runtime, [pool(max=3)]).wait("failed").poll()
    assert last["instance_usable"] is False and "deleted in Gardener" in last["description"]

    broker.osb.deprovision(runtime).wait()
    assert broker.api.quota()["reserved"] == 0


def test_hibernation_ends_metering_and_waking_starts_it_again(broker, garden):
    runtime = broker.osb.provision([pool()]).wait()

    for enabled, running in ((True, 0), (False, 4)):
        garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"].update(
            hibernation={"enabled": enabled}))
        eventually(lambda: broker.api.instance(runtime.id)["hibernated"] == enabled)
        eventually(lambda: broker.api.quota()["running"] == running)
        # Nodes tell their age in whole seconds, and no real cluster wakes within one.
        second = int(time.time())
        eventually(lambda: int(time.time()) > second)

    assert not any(record["estimated"] for record in broker.api.items("/api/v1/usage"))
    assert drift_of(broker, runtime) is None


def test_the_labels_follow_a_move_to_another_account_without_an_operation(brokers, garden):
    broker = brokers.start(poll_seconds=1)
    runtime = broker.osb.provision().wait()
    generation = garden.shoot(runtime.id)["metadata"]["generation"]

    def accounts():
        labels = garden.shoot(runtime.id)["metadata"]["labels"]
        return labels["account"], labels.get("subaccount")

    for subaccount, label in ("lab", "lab"), ("no label value", None):
        broker.osb.update(runtime, expect=200,
                          context={"globalaccount_id": "other", "subaccount_id": subaccount})
        eventually(lambda: accounts() == ("other", label), "the labels")

    assert garden.shoot(runtime.id)["metadata"]["generation"] == generation
    assert len(broker.api.items("/api/v1/operations")) == 1
    assert drift_of(broker, runtime) is None
