"""Previews, and the alternatives that they and real refusals offer."""

import json
from decimal import Decimal

import pytest

from support import eventually, pool, unique
from support.api import G_FAMILY_BUCKET
from support.osb import Osb
from support.previews import PREVIEWS, preview, preview_update

FOUR_IN_THREE_ZONES = pool(ha=True, min=3, max=4)
G6_IN_THREE_ZONES = pool(machine="g6.xlarge", ha=True, min=3, max=3)


def offers(answer):
    return {"+".join(entry["kinds"]): entry for entry in answer["alternatives"]}


def offered_pool(answer, kinds):
    return offers(answer)[kinds]["parameters"]["additionalWorkerNodePools"][0]


def gpu_quota(answer):
    return next(row for row in answer["quota"] if row.get("bucket") == G_FAMILY_BUCKET)


def changes(answer):
    return {change["pool"]: change for change in answer["changes"]}


def quoted(broker, pools):
    body = {"plan": "aws", "parameters": Osb.provision_body(pools)["parameters"]}
    return broker.api.post("/api/v1/quotes", body, expect=200).json()


def test_a_preview_gives_quota_price_and_zones_and_stores_nothing(broker):
    broker.api.set_quota(28)
    ledger = broker.sql("SELECT * FROM ledger ORDER BY 1, 2, 3, 4")

    answer = preview(broker.basic, [FOUR_IN_THREE_ZONES])
    assert not preview(broker.basic, [pool(max=50)])["ok"]

    assert (answer["ok"], answer["account"], answer["alternatives"]) == (True, "aws-shared", [])
    assert gpu_quota(answer)["limit"] == 28
    assert gpu_quota(answer)["reserved"] == {"before": 0, "after": 28, "settled": 28}
    [allowance] = [row for row in answer["quota"] if row["kind"] == "allowance"]
    assert (allowance["limit"], allowance["reserved"]["after"]) == (64, 4)
    quote = quoted(broker, [FOUR_IN_THREE_ZONES])
    for end in ("min", "max"):
        assert answer["price"][end] == answer["price"]["change"][end] == quote[end]
    zones = changes(answer)["gpu"]["zones"]
    assert [(zone["min"], zone["max"], zone["added"]) for zone in zones] \
        == [(1, 2, 1), (1, 1, 1), (1, 1, 1)]
    assert broker.sql("SELECT * FROM ledger ORDER BY 1, 2, 3, 4") == ledger
    assert broker.sql("SELECT 1 FROM instances") == []
    assert not broker.api.quota()["refused"]["orders"]


def test_an_update_shows_which_nodes_go_and_what_it_saves(broker, garden):
    before = [pool("rolled", min=2, max=2), pool("shrunk", min=3, max=3), pool("gone")]
    after = [pool("rolled", "g4dn.2xlarge", min=1, max=1), pool("shrunk", min=1, max=1),
             pool("new", "m6i.large")]
    runtime = broker.osb.provision(before).wait()
    eventually(lambda: broker.sql("SELECT count(zone) FROM node_intervals") == [(3 + 6,)])

    answer = preview_update(broker.api, runtime, after)

    def nodes(change):
        return tuple(sum(zone[what] for zone in change["zones"])
                     for what in ("added", "removed", "replaced"))

    assert {name: (change["action"], nodes(change)) for name, change in changes(answer).items()} \
        == {"cpu-worker-0": ("keep", (0, 0, 0)), "rolled": ("replace", (0, 1, 1)),
            "shrunk": ("resize", (0, 2, 0)), "new": ("add", (1, 0, 0)),
            "gone": ("remove", (0, 1, 0))}
    rolled = changes(answer)["rolled"]
    assert rolled["reasons"] == ["machineType"]
    assert sorted(rolled["zones"][0]["running"]) == sorted(
        node["name"] for node in garden.nodes(runtime.name, "rolled"))
    old, new = (Decimal(quoted(broker, pools)["max"]["cu"]) for pools in (before, after))
    assert Decimal(answer["price"]["change"]["max"]["cu"]) == new - old < 0
    assert gpu_quota(answer)["reserved"] == {"before": 40, "after": 56, "settled": 24}

    garden.hold(runtime.name, "reconcile")
    update = broker.osb.update(runtime, after)
    assert broker.api.quota()["reserved"] == 56
    assert preview_update(broker.api, runtime)["waitsFor"] == update.operation
    garden.release(runtime.name)
    update.wait()
    assert broker.api.quota()["reserved"] == 24

    garden.hold(runtime.name, "delete")
    broker.osb.deprovision(runtime)
    assert preview_update(broker.api, runtime)["problems"][0]["code"] == "ConcurrencyError"
    garden.release(runtime.name)


@pytest.mark.parametrize("plan", ["azure", "gcp"])
def test_running_nodes_are_found_in_the_zones_of_every_cloud(shared_broker, plan):
    runtime = shared_broker.osb.provision(plan=plan).wait()

    def running():
        [main] = preview_update(shared_broker.api, runtime)["changes"]
        return [len(zone["running"]) for zone in main["zones"]]

    eventually(lambda: running() == [1, 1, 1])


def test_a_full_bucket_is_met_with_every_kind_of_alternative(broker):
    broker.api.set_quota(27)
    answer = preview(broker.api, [FOUR_IN_THREE_ZONES])

    assert list(offers(answer))[:3] == ["noSurge", "smallerMaximum", "zoneLayout"]
    assert offered_pool(answer, "smallerMaximum")["autoScalerMax"] == 3
    assert offers(answer)["nearbyRegion"]["parameters"]["region"] == "eu-west-2"
    assert offers(answer)["smallerMaximum"]["price"]["max"] == \
        quoted(broker, [pool(ha=True, min=3, max=3)])["max"]
    refused = broker.osb.provision([FOUR_IN_THREE_ZONES], expect=400)
    assert refused.problems == answer["problems"]
    assert "You can set surge: false on pool gpu" in refused.description


def test_only_what_passes_the_limits_is_advised(broker):
    answer = preview(broker.api, [G6_IN_THREE_ZONES])
    assert offered_pool(answer, "zoneLayout")["haZones"] is False
    assert offered_pool(answer, "likeMachine")["machineType"] == "g5.xlarge"

    broker.api.set_quota(16)  # enough for one zone's surge, but not for three
    description = broker.osb.provision([G6_IN_THREE_ZONES], expect=400).description
    assert "haZones: false" in description and "g5.xlarge" not in description

    broker.api.set_allowance(0)
    assert preview(broker.api, [G6_IN_THREE_ZONES])["alternatives"] == []
    assert "You can" not in broker.osb.provision([G6_IN_THREE_ZONES], expect=400).description


def test_changes_are_combined_when_one_is_not_enough(broker):
    broker.api.set_allowance(2)
    answer = preview(broker.api, [G6_IN_THREE_ZONES])

    assert offered_pool(answer, "otherZones+smallerMaximum") == \
        pool(machine="g6.xlarge", min=2, max=2, ha=True, zones=["eu-central-1a", "eu-central-1b"])
    broker.osb.provision(**answer["alternatives"][0]["parameters"])


def test_a_pool_that_is_bound_to_its_zones_is_offered_a_successor(shared_broker):
    runtime = shared_broker.osb.provision([FOUR_IN_THREE_ZONES]).wait()
    answer = preview_update(shared_broker.api, runtime, [G6_IN_THREE_ZONES])

    assert "nearbyRegion" not in offers(answer)
    assert offered_pool(answer, "zoneLayout")["name"] == "gpu-2"
    shared_broker.osb.update(runtime, **offers(answer)["zoneLayout"]["parameters"])


def test_every_problem_is_listed(shared_broker):
    answer = preview(shared_broker.api, [G6_IN_THREE_ZONES, pool("big", max=100)], colour="red")

    assert {problem["code"] for problem in answer["problems"]} >= \
        {"UnknownField", "NotEnoughZones", "AllowanceExceeded"}
    assert (answer["ok"], answer["price"], answer["alternatives"]) == (False, None, [])


@pytest.mark.parametrize("body, status, named", [
    ({"plan_id": "aws"}, 400, "globalaccount_id"),
    ({"context": {"globalaccount_id": "lab"}}, 400, "plan_id"),
    ({"instanceID": "x"}, 400, "instanceId"),
    ({"instanceId": "x", "platformRegion": "cf-eu11"}, 400, "platformRegion"),
    ({"instanceId": "absent"}, 404, "absent"),
])
def test_a_request_that_is_no_order_is_refused(shared_broker, body, status, named):
    assert named in shared_broker.api.post(PREVIEWS, body, expect=status).json()["description"]


def test_the_command_shows_a_refusal_and_its_alternative_passes(shared_broker):
    order = ("preview", "--plan", "aws", "--global-account", unique(), "--region", "eu-central-1")

    refused = shared_broker.cli(*order, "gpu=g6.xlarge:3:3:ha")
    assert refused.returncode == 1
    assert "would be refused" in refused.stdout and "You can set haZones: false" in refused.stdout

    parameters = next(line for line in refused.stdout.splitlines() if line.startswith("  {"))
    accepted = shared_broker.cli(*order, "--parameters", parameters)
    assert accepted.returncode == 0 and G_FAMILY_BUCKET in accepted.stdout

    runtime = shared_broker.osb.provision()
    update = shared_broker.cli("preview", "--instance", runtime.id, "--main", "m6i.large:3:4",
                               "-o", "json")
    assert json.loads(update.stdout)["changes"][0]["action"] == "resize"
    assert shared_broker.cli("preview", "--plan", "aws").returncode == 2
