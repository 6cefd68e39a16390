"""Which rates a new catalog may change, and what goes on while it waits for a month to close."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg2
import pytest

from support import eventually, pool
from support.billing import MARCH, USAGE, interval, report
from support.situations import merged

FUTURE = "2999-01-01T00:00:00Z"


def reprice(**patch):
    return lambda catalog: catalog.update(priceLists=[merged(catalog["priceLists"][0], patch)])


def add_list(valid_from, **patch):
    return lambda catalog: catalog["priceLists"].append(
        merged(catalog["priceLists"][0], {"id": "next", "validFrom": valid_from, **patch}))


def refusals(broker, edit):
    return sorted((problem["code"], problem["path"])
                  for problem in broker.api.edit_catalog(edit, expect=400).json()["problems"])


def test_before_any_usage_all_prices_can_be_replaced(brokers):
    broker = brokers.start(mode="api")
    broker.api.edit_catalog(reprice(id="ours", currency="USD", currencyPerCu="2",
                                    machines={"g6.xlarge": "5"}, storage={"freeGiB": 1}))
    report(broker, interval(broker.osb.provision().id, "01T00:00:00", "01T01:00:00"))
    [record] = broker.api.items(USAGE, **MARCH)
    assert (record["priceList"], record["cu"], record["amount"], record["currency"]) == (
        "ours", "5.00", "10.00", "USD")


@pytest.fixture(scope="module")
def billed(module_brokers):
    """A g6.xlarge ran in Frankfurt in March 2020, and a pool of g5.xlarge is ordered."""
    broker = module_brokers.start(mode="api")
    runtime = broker.osb.provision([pool("other", "g5.xlarge", min=0)])
    report(broker, interval(runtime.id, "01T00:00:00", "02T00:00:00", extraVolumeGiB=10))
    return broker


@pytest.mark.parametrize("edit, fields", [
    (reprice(machines={"g6.xlarge": "9", "g4dn.xlarge": "9"}), ["[0].machines.g6.xlarge"]),
    (reprice(machines={"g6.xlarge": None}), ["[0].machines.g6.xlarge"]),
    (reprice(regions={"eu-central-1": {"g6.xlarge": "9"}}), ["[0].regions.eu-central-1.g6.xlarge"]),
    (reprice(id="x", currency="USD", currencyPerCu="2", extraVolume={"blockGiB": 1}),
     ["[0].currency", "[0].currencyPerCu", "[0].extraVolume", "[0].id"]),
    (add_list("2020-03-01T23:59:59Z"), ["[1].validFrom"])])
def test_what_was_billed_stays(billed, edit, fields):
    assert refusals(billed, edit) == [("PriceInForce", f"priceLists{field}") for field in fields]


@pytest.mark.parametrize("edit", [
    reprice(machines={"g5.xlarge": "9", "g4dn.xlarge": None}, redis={"Premium1": "1"}),
    reprice(regions={"us-east-1": {"g6.xlarge": "9"}}, storage={"freeGiB": 1}),
    reprice(machines={"p5e.48xlarge": "200"}), add_list(FUTURE, machines={"g6.xlarge": "9"}),
    add_list("2020-03-02T00:00:00Z", machines={"g6.xlarge": "9"})])
def test_what_was_never_billed_can_be_replaced(billed, edit):
    assert billed.api.edit_catalog(edit, dryRun="true").json()["changed"]


@pytest.mark.parametrize("edit, index", [
    (add_list(FUTURE, machines={"g5.xlarge": None}), 1),
    (reprice(machines={"g5.xlarge": None}), 0)])
def test_a_list_must_price_the_types_of_live_pools(billed, edit, index):
    assert refusals(billed, edit) == [("InUse", f"priceLists[{index}].machines.g5.xlarge")]


def test_running_nodes_and_volumes_keep_their_rates_though_no_pool_names_them(brokers):
    broker = brokers.start(mode="api")
    broker.osb.provision()
    broker.sql("INSERT INTO metered_runtimes (runtime_id) SELECT runtime_id FROM instances")
    broker.sql("INSERT INTO node_intervals (runtime_id, node_uid, node_name, global_account,"
               " subaccount, region, machine_type, started_at) SELECT runtime_id, 'n', 'n', 'a',"
               " 'a', region, 'g5.xlarge', '2020-03-01Z' FROM instances")
    broker.sql("INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib, started_at,"
               " seen_until) SELECT runtime_id, 'v', 'v', 9, '2020-03-01Z', now() FROM instances")
    assert refusals(broker, add_list(FUTURE, machines={"g5.xlarge": None})) == [
        ("InUse", "priceLists[1].machines.g5.xlarge")]
    assert refusals(broker, reprice(machines={"g5.xlarge": "9"}, storage={"freeGiB": 1})) == [
        ("PriceInForce", "priceLists[0].machines.g5.xlarge"),
        ("PriceInForce", "priceLists[0].storage")]


def test_a_rate_that_is_given_with_its_type_stays_too(brokers):
    def rate(cu):
        return lambda catalog: catalog["providers"]["aws"]["families"]["g6"]["machines"].update(
            {"g6.own": {"vcpu": 4, "memoryGiB": 16, "gpus": 1} | ({"cuPerHour": cu} if cu else {})})

    broker = brokers.start(mode="api")
    broker.api.edit_catalog(rate("1"))
    broker.api.edit_catalog(rate("2"))
    report(broker, interval(broker.osb.provision().id, "01T00:00:00", "01T01:00:00", "g6.own"))
    for edit in (rate("3"), rate(None)):
        assert refusals(broker, edit) == [("PriceInForce", "priceLists[0].machines.g6.own")]
    assert broker.api.read(USAGE)["total"]["cu"] == "2.00"


def test_a_sleeping_volume_keeps_its_rate_until_its_runtime_has_gone(brokers):
    """It is billed for the time since the last list once its cluster wakes."""
    broker = brokers.start(mode="api")
    broker.osb.provision()
    broker.sql("INSERT INTO metered_runtimes (runtime_id) SELECT runtime_id FROM instances")
    broker.sql("INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib, started_at,"
               " seen_until) SELECT runtime_id, 'v', 'v', 99, '2020-03-01Z', '2020-03-02Z'"
               " FROM instances")
    backdated = add_list("2020-04-01T00:00:00Z", storage={"freeGiB": 1})
    assert refusals(broker, backdated) == [("PriceInForce", "priceLists[1].validFrom")]
    broker.sql("UPDATE instances SET shoot_gone_at = '2020-03-03Z'")
    broker.api.edit_catalog(backdated)


def test_a_type_that_a_coming_list_lacks_cannot_be_ordered(brokers):
    broker = brokers.start(mode="api")
    broker.api.edit_catalog(add_list(FUTURE, machines={"g6.xlarge": None}))
    [problem] = broker.osb.provision([pool("gpu", "g6.xlarge")], expect=400).problems
    assert problem["code"] == "NoPrice"
    assert "g6.xlarge" not in {
        machine["machineType"] for machine in broker.api.items("/api/v1/machines", plan="aws")}


def test_orders_and_catalog_changes_pass_a_closing_month(brokers, sandbox):
    def waiting(count):
        eventually(lambda: broker.sql(
            "SELECT count(*) FROM pg_locks JOIN pg_database d ON d.oid = database"
            " WHERE NOT granted AND datname = current_database()") == [(count,)], "a wait")

    broker = brokers.start(mode="api")
    report(broker, interval(broker.osb.provision().id, "01T00:00:00", "01T01:00:00", "x9.huge"))
    with ThreadPoolExecutor() as threads:
        with closing(psycopg2.connect(sandbox.postgres.url(broker.database))) as other:
            other.cursor().execute("LOCK TABLE closed_months IN SHARE MODE")
            close = threads.submit(broker.client("broker:admin").post,
                                   "/api/v1/periods/2020-03/close", {"acknowledgeUnpriced": True})
            waiting(1)
            broker.api.edit_catalog(lambda catalog: catalog["service"].update(description="New"))
            prices = threads.submit(broker.client("broker:admin").edit_catalog,
                                    reprice(machines={"x9.huge": "5"}))
            waiting(2)
            broker.osb.provision([pool()])
            assert not close.done() and not prices.done()
        assert close.result().json()["total"]["cu"] == "0.00" and prices.result().ok
    assert broker.api.read(USAGE)["total"]["cu"] == "5.00"
