"""A pool's zones, from the order to the Shoot."""

import json

import pytest

from support import pool
from support.api import REGION
from support.previews import preview, preview_update
from support.shoots import workers

A, B, C = (REGION + letter for letter in "abc")


def zones(garden, runtime, name="gpu"):
    return workers(garden.shoot(runtime.id))[name]["zones"]


def change(answer, name="gpu"):
    return next(each for each in answer["changes"] if each["pool"] == name)


def import_offerings(broker, *offered):
    export = {"InstanceTypeOfferings": [
        {"InstanceType": "g4dn.xlarge", "LocationType": "availability-zone", "Location": zone}
        for zone in offered]}
    broker.api.post("/api/v1/imports", data=json.dumps(export).encode(),
                    params={"removeZones": "true"}, expect=200)


def test_a_pool_grows_into_a_zone_that_is_new_to_the_runtime(shared_broker, garden):
    first, added = "us-east-1f", "us-east-1d"
    runtime = shared_broker.osb.provision([pool(min=0, zones=[first])], region="us-east-1").wait()
    wider = [pool(min=0, ha=True, zones=[added, first])]
    assert change(preview_update(shared_broker.api, runtime, wider))["action"] == "resize"

    shared_broker.osb.update(runtime, wider).wait()

    worker = workers(garden.shoot(runtime.id))["gpu"]
    assert (worker["zones"], worker["minimum"], worker["maxSurge"]) == ([first, added], 0, 2)
    shared_broker.osb.update(runtime, [pool(min=0, ha=True, zones=[first, added])], expect=200)


def test_pools_of_three_zones_may_be_empty_and_smaller_than_three(shared_broker, garden):
    pools = [pool(min=0, max=1, ha=True), pool("cpu", "m6i.large", min=0, max=1, ha=True)]
    notes = " ".join(preview(shared_broker.api, pools)["notes"])
    assert f"Pool gpu gets no node in zones {B} and {C}" in notes

    runtime = shared_broker.osb.provision(pools).wait()
    assert zones(garden, runtime) == zones(garden, runtime, "cpu") == [A, B, C]


def test_a_failed_update_keeps_the_zone_that_gardener_has_taken(shared_broker, garden):
    runtime = shared_broker.osb.provision([pool(zones=[B])]).wait()
    garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"])

    failed = shared_broker.osb.update(runtime, [pool(max=4, ha=True, zones=[B, C])]).wait("failed")

    assert failed.poll()["instance_usable"] is True
    stored = shared_broker.osb.fetch(runtime).json()["parameters"]["additionalWorkerNodePools"]
    assert stored == [pool(ha=True, zones=[B, C])] and zones(garden, runtime) == [B, C]
    shared_broker.osb.update(runtime, stored, expect=200)


def test_a_zone_is_assumed_until_an_import_confirms_it(broker):
    order = ("preview", "--plan", "aws", "--global-account", "lab", "--region", REGION,
             f"gpu=g4dn.xlarge:0:2@{C},{A}")
    assert f"only assumed that the cloud account has g4dn.xlarge in zones {C} and {A}" \
        in broker.cli(*order).stdout
    answer = json.loads(broker.cli(*order, "-o", "json").stdout)
    assert [(each["zone"], each["assumed"]) for each in change(answer)["zones"]] \
        == [(C, True), (A, True)]

    import_offerings(broker, A, C)

    answer = json.loads(broker.cli(*order, "-o", "json").stdout)
    assert answer["notes"] == [] and not any(each["assumed"] for each in change(answer)["zones"])
    assert broker.cli(*order[:-1], "g4dn.xlarge:0:2@").returncode == 2


@pytest.mark.parametrize("had, gets", [([A], [B]), ([A, B, C], [B, C])])
def test_a_pool_in_a_zone_that_lacks_its_type_is_led_to_a_successor(broker, garden, had, gets):
    ordered = pool(min=0, max=3, ha=len(had) > 1, zones=had)
    runtime = broker.osb.provision([ordered]).wait()
    import_offerings(broker, B, C)
    assert f"not offered in zone {A}" in preview_update(broker.api, runtime)["notes"][0]

    refused = preview_update(broker.api, runtime, [ordered | {"autoScalerMax": 4}])
    [way] = [each for each in refused["alternatives"] if each["kinds"] == ["otherZones"]]
    stranded = f"a volume in zone {A} cannot move to pool gpu-2"
    assert stranded in preview_update(broker.api, runtime, **way["parameters"])["notes"][0]
    update = broker.osb.update(runtime, **way["parameters"]).wait()

    assert stranded in update.poll()["description"]
    assert zones(garden, runtime, "gpu-2") == gets


def test_a_type_in_two_zones_is_offered_in_both(shared_broker):
    refusal = shared_broker.osb.provision([pool(machine="g6.xlarge", ha=True)], expect=400)
    assert f"You can set zones: [{A}, {B}] on pool gpu" in refusal.description
    shared_broker.osb.provision([pool(machine="g6.xlarge", ha=True, zones=[A, B])]).wait()
