"""POST /api/v1/quotes."""

import json

import pytest

from gpu_sandbox.plans import PLANS
from support import pool

MAIN = {"machineType": "m6i.large", "autoScalerMin": 3, "autoScalerMax": 3}


def quote(broker, *pools, expect=200, **fields):
    body = {"plan": "aws", "parameters": MAIN | {"additionalWorkerNodePools": list(pools)}} | fields
    return broker.anonymous.post("/api/v1/quotes", body, expect=expect).json()


def test_a_gpu_pool_is_quoted_from_its_minimum_to_its_maximum(shared_broker):
    answer = quote(shared_broker, pool("gpu", "g6.xlarge", min=0, max=4), hours=720)

    assert answer["min"] == {"cu": "777.60", "amount": "777.60"}
    assert answer["max"] == {"cu": "6652.80", "amount": "6652.80"}
    assert (answer["priceList"], answer["currency"]) == ("default", "EUR")
    gpu = answer["lines"][1]
    assert (gpu["pool"], gpu["gpu"], gpu["metered"]) == ("gpu", {"model": "L4", "count": 1}, True)
    assert (gpu["max"]["gpuHours"], gpu["max"]["cu"]) == ("2880.00", "5875.20")
    assert gpu["surge"] == {"nodes": 1, "cuPerHour": "2.04"}


def test_a_pool_without_surge_has_none_quoted(shared_broker):
    answer = quote(shared_broker, pool(surge=False))
    assert answer["lines"][1]["surge"] == {"nodes": 0, "cuPerHour": "0.00"}


@pytest.mark.parametrize("plan", ["aws", "azure", "gcp", PLANS["aws"]])
def test_a_plan_alone_is_quoted_with_its_defaults(shared_broker, plan):
    answer = shared_broker.anonymous.post("/api/v1/quotes", {"plan": plan}, expect=200).json()
    assert (answer["hours"], answer["min"]["cu"]) == (720, "777.60")


def test_storage_and_redis_are_priced_and_say_whether_they_are_metered(shared_broker):
    answer = quote(shared_broker, storageGiB=64, nfsGiB=100, snapshotGiB=320,
                   redisTier="Standard1", currencyPerCu=1.06)

    assert {line["meter"]: (line["max"]["cu"], line["metered"]) for line in answer["lines"]} == {
        "node": ("777.60", True), "storage": ("14.40", True), "nfs": ("135.00", False),
        "snapshots": ("144.00", False), "redis": ("81.90", False)}
    assert answer["max"] == {"cu": "1152.90", "amount": "1222.07"}


@pytest.mark.parametrize("fields, path, words", [
    ({"hour": 1}, "hour", "hours"),
    ({"hours": 0}, "hours", "1"),
    ({"hours": "720"}, "hours", "hours"),
    ({"storageGiB": -1}, "storageGiB", "0"),
    ({"redisTier": "Gold"}, "redisTier", "Standard1"),
    ({"currencyPerCu": "1,06"}, "currencyPerCu", "decimal"),
    ({"currencyPerCu": 0}, "currencyPerCu", "above 0"),
    ({"at": "soon"}, "at", "RFC 3339"),
    ({"plan": "ibm"}, "plan", "aws, azure, gcp or"),
    ({"plan": None}, "plan", "plan"),
    ({"parameters": []}, "parameters", "object"),
    ({"parameters": {"machinetype": "m6i.large"}}, "parameters.machinetype", "machineType"),
])
def test_bad_input_is_named(shared_broker, fields, path, words):
    refusal = quote(shared_broker, expect=400, **fields)
    assert [problem["path"] for problem in refusal["problems"]] == [path]
    assert words in refusal["description"]


def test_what_cannot_be_ordered_is_not_quoted_and_every_problem_is_listed(shared_broker):
    parameters = {"region": "eu-central-1",
                  "additionalWorkerNodePools": [pool("gpu", "g6.xlarge", min=3, max=3, ha=True)]}
    refusal = quote(shared_broker, parameters=parameters, hours=0, expect=400)
    assert "haZones" in refusal["description"] and "hours" in refusal["description"]


def test_the_date_and_the_region_choose_the_rate(broker):
    (text,) = broker.sql("SELECT document FROM catalog_revisions ORDER BY revision")[-1]
    document = json.loads(text)
    document["priceLists"].append(document["priceLists"][0] | {
        "id": "2100", "validFrom": "2100-01-01T00:00:00Z", "currencyPerCu": "2",
        "regions": {"eu-central-1": {"m6i.large": "1"}}})
    broker.sql("UPDATE catalog_revisions SET document = %s", [json.dumps(document)])
    broker.restart()
    frankfurt = MAIN | {"region": "eu-central-1"}

    today = quote(broker, parameters=frankfurt, hours=1)
    assert (today["max"]["cu"], today["validUntil"]) == ("1.08", "2100-01-01T00:00:00Z")
    assert quote(broker, hours=1, at="2100-01-01")["max"] == {"cu": "1.08", "amount": "2.16"}
    later = quote(broker, parameters=frankfurt, hours=1, at="2100-06-01T00:00:00Z")
    assert (later["priceList"], later["max"]["cu"]) == ("2100", "3.00")
