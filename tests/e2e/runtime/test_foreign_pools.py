"""Pools that someone adds to a Shoot in Gardener."""

import pytest

from support import eventually, pool
from support.osb import GLOBAL_ACCOUNT
from support.previews import preview_update
from support.shoots import workers
from support.tables import output

pytestmark = pytest.mark.brisk

ORDERED = pool(min=0, max=1, surge=False, zones=["eu-central-1a"])  # which offers every type


def add_pool(garden, runtime, **fields):
    garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"]["provider"]["workers"].append(
        {**workers(shoot)["gpu"], "name": "theirs", "minimum": 1, "maximum": 3, **fields}))


def held(broker):
    [allowance] = [item for item in broker.api.items("/api/v1/allowances")
                   if item["globalAccount"] == GLOBAL_ACCOUNT]
    return broker.api.quota()["reserved"], allowance["reserved"]


def findings(broker):
    return [(finding["kind"], finding["subject"])
            for finding in broker.api.items("/api/v1/audit", sharedProject="true")]


def test_it_is_listed_counted_and_reported_until_its_nodes_are_gone(broker, garden):
    runtime = broker.osb.provision([ORDERED]).wait()
    broker.api.set_allowance(3)

    add_pool(garden, runtime)

    eventually(lambda: held(broker) == (16, 4), "the pool to be held, past the allowance")
    shown = broker.api.instance(runtime.id)
    assert [(each["name"], each["foreign"], each["autoScalerMax"])
            for each in shown["pools"][1:]] == [("gpu", False, 1), ("theirs", True, 3)]
    assert "added pool theirs" in shown["drift"]
    assert shown["drift"] in output(broker, f"instances {runtime.id}")
    assert [event["message"] for event in broker.api.items("/api/v1/events")].count(
        shown["drift"]) == 1
    assert findings(broker) == [("PoolNotOrdered", "theirs")]
    assert broker.osb.provision([ORDERED], expect=400).problems[0]["code"] == "AllowanceExceeded"

    [allowance] = [row for row in preview_update(broker.api, runtime, [])["quota"]
                   if row["kind"] == "allowance"]
    assert allowance["reserved"] == {"before": 4, "after": 4, "settled": 3}
    broker.osb.update(runtime, autoScalerMax=9).wait()
    assert held(broker) == (16, 4) and broker.api.instance(runtime.id)["drift"] == shown["drift"]

    garden.hold(runtime.name, "reconcile")
    garden.edit_shoot(runtime.id, lambda shoot: (
        shoot["spec"]["provider"]["workers"].pop(), workers(shoot)["gpu"].update(maximum=2)))
    eventually(lambda: "maximum of pool gpu" in broker.api.instance(runtime.id)["drift"])
    assert held(broker) == (20, 5)
    garden.release(runtime.name)
    eventually(lambda: held(broker) == (8, 2), "the pool's quota to be freed")
    assert findings(broker) == []


def test_a_type_that_the_catalog_lacks_is_held_by_its_size_in_the_cloud_profile(broker, garden):
    runtime = broker.osb.provision([ORDERED]).wait()

    def drop_type(catalog):
        del catalog["providers"]["aws"]["families"]["g4dn"]["machines"]["g4dn.2xlarge"]

    broker.api.edit_catalog(drop_type)
    add_pool(garden, runtime, minimum=0, machine={
        **workers(garden.shoot(runtime.id))["gpu"]["machine"], "type": "g4dn.2xlarge"})

    assert "against quota and" in eventually(lambda: broker.api.instance(runtime.id)["drift"])
    assert held(broker) == (4 + 3 * 8, 1 + 3)
    assert findings(broker) == [("PoolNotOrdered", "theirs")]

    broker.osb.deprovision(runtime).wait()
    assert broker.api.quota()["reserved"] == 0 and findings(broker) == []


def test_a_family_that_the_catalog_lacks_holds_the_allowance(broker, garden):
    runtime = broker.osb.provision([ORDERED]).wait()

    def drop_family(catalog):
        del catalog["providers"]["aws"]["families"]["g6"]

    broker.api.edit_catalog(drop_family)
    add_pool(garden, runtime, minimum=0, machine={
        **workers(garden.shoot(runtime.id))["gpu"]["machine"], "type": "g6.12xlarge"})

    assert "its quota is unknown" in eventually(lambda: broker.api.instance(runtime.id)["drift"])
    assert held(broker) == (4, 1 + 3 * 4)
