"""Reported intervals, final records and their corrections."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import psycopg2
import pytest

from support import eventually, pool
from support.billing import MARCH, USAGE, interval, report, total
from support.osb import GLOBAL_ACCOUNT

pytestmark = pytest.mark.brisk


@pytest.fixture
def instance(shared_broker):
    return shared_broker.osb.provision().id


def march(broker, instance):
    return broker.api.items(USAGE, instanceId=instance, **MARCH)


def test_a_time_sliced_node_is_billed_for_its_physical_gpus_as_quoted(shared_broker):
    pools = [pool("gpu", "g6.12xlarge", 1, 1,
                  sharing={"mode": "time-slicing", "replicas": 16})]
    runtime = shared_broker.osb.provision(pools)
    report(shared_broker, interval(runtime.id, "01T00:00:00", "01T10:00:00", "g6.12xlarge"))

    page = shared_broker.api.read(USAGE, instanceId=runtime.id, **MARCH)
    assert (page["total"]["gpuHours"], page["total"]["cu"]) == ("40.00", "115.20")
    assert [item["provisional"] for item in page["items"]] == [False] * 10
    quoted = shared_broker.api.post("/api/v1/quotes", {
        "plan": "aws", "hours": 10, "parameters": {"additionalWorkerNodePools": pools}}).json()
    assert (quoted["lines"][1]["min"]["gpuHours"], quoted["lines"][1]["min"]["cu"]) == (
        "40.00", "115.20")


@pytest.mark.parametrize("seed", range(4))
def test_the_bill_of_a_fixed_runtime_equals_the_metered_lines_of_its_quote(shared_broker, seed):
    dice = random.Random(seed)
    hours, pools = dice.randint(1, 23), []
    for number, machine in enumerate(dice.sample(["g6.xlarge", "g4dn.xlarge", "m6i.2xlarge"], 2)):
        nodes = dice.randint(1, 3)
        pools.append(pool(f"p{number}", machine, nodes, nodes,
                          additionalVolumeSizeGi=dice.randint(1, 100)))
    runtime, storage = shared_broker.osb.provision(pools), dice.randint(1, 200)
    quoted = shared_broker.api.post("/api/v1/quotes", {
        "plan": "aws", "hours": hours, "nfsGiB": 50, "storageGiB": storage,
        "parameters": {"additionalWorkerNodePools": pools}}, expect=200).json()["lines"]
    report(shared_broker, *(
        interval(runtime.id, "01T00:00:00", f"01T{hours:02}:00:00", line["machineType"],
                 f"{line['pool']}-{node}", pool=line["pool"])
        for line in quoted if line["meter"] == "node" for node in range(line["min"]["nodes"])))
    shared_broker.sql(
        "INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib, started_at,"
        " seen_until, present) SELECT runtime_id, 'uid', 'data', %s, '2020-03-01Z', %s, false"
        " FROM instances WHERE instance_id = %s", [storage, f"2020-03-01 {hours}:00Z", runtime.id])

    billed = march(shared_broker, runtime.id)
    metered = [line for line in quoted if line["metered"]]
    assert len(metered) == 6 and total(billed) == total([line["min"] for line in metered])
    for line in metered:
        own = [r for r in billed if (r["meter"], r["pool"]) == (line["meter"], line.get("pool"))]
        for field in ("cu", "quantity"):
            assert total(own, field) == Decimal(line["min"][field])


def test_a_change_is_a_signed_difference_that_can_be_traced(shared_broker, instance):
    one = interval(instance, "01T10:00:00", "01T10:30:00")
    assert report(shared_broker, one) == {"added": 1, "voided": 0, "unchanged": 0, "records": 1}
    assert report(shared_broker, one) == {"added": 0, "voided": 0, "unchanged": 1, "records": 0}
    [first] = march(shared_broker, instance)

    report(shared_broker, interval(instance, "01T10:00:00", "01T10:15:00", node="other"))
    replacement = [interval(instance, "01T10:00:00", "01T10:10:00"), one | {"void": True}]
    report(shared_broker, *replacement)
    assert report(shared_broker, *replacement)["unchanged"] == 2

    records = march(shared_broker, instance)
    assert records[0] == first and len({record["id"] for record in records}) == 3
    assert [(r["cu"], r["nodeSeconds"], r["corrects"]) for r in records[1:]] == [
        ("0.51", 900, first["id"]), ("-0.68", -1200, first["id"])]
    trace = shared_broker.api.read(f"{USAGE}/records/{records[1]['id']}")
    assert (trace["record"], trace["history"]) == (records[1], records)
    assert [(node["name"], node["end"]) for node in trace["intervals"]] == [
        ("other", "2020-03-01T10:15:00Z"), ("node", "2020-03-01T10:10:00Z")]
    shared_broker.api.get(f"{USAGE}/records/none", expect=404)


def test_one_bad_item_stores_nothing_and_each_is_named(shared_broker, instance):
    good = interval(instance, "01T10:00:00", "01T11:00:00")
    bad = [({"instanceId": "never"}, ".instanceId"), ({"runtimeId": "other"}, ".runtimeId"),
           ({"start": "soon"}, ".start"), ({"end": "2999-01-01T00:00:00Z"}, ".end"),
           ({"end": good["start"]}, ".end"), ({"end": "2022-01-01T00:00:00Z"}, ".end"),
           ({"node": ""}, ".node"), ({"start": "2020-03-01T10:59:59Z"}, ""),
           ({"machineType": "g6.2xlarge"}, ""), ({"node": "unknown", "void": True}, "")]
    answer = report(shared_broker, good, *(good | fault for fault, _ in bad), expect=400)

    assert {problem["path"] for problem in answer["problems"]} == {
        f"items[{number}]{field}" for number, (_, field) in enumerate(bad, 1)}
    assert "items[0]" in report(shared_broker, good | {"gpus": 1}, expect=400)["description"]
    assert march(shared_broker, instance) == []


def test_reported_usage_goes_to_the_runtime_and_the_account_of_its_time(shared_broker):
    runtime = shared_broker.osb.provision().wait()
    shared_broker.osb.update(runtime, context={"globalaccount_id": "later"}, expect=None)
    eventually(lambda: shared_broker.api.items(USAGE, globalAccount="later"))
    shared_broker.osb.deprovision(runtime).wait()
    item = interval(runtime.id, "01T10:00:00", "01T11:00:00")
    report(shared_broker, item)

    shared_broker.osb.provision(instance_id=runtime.id)
    assert report(shared_broker, item)["unchanged"] == 1
    assert [r["globalAccount"] for r in march(shared_broker, runtime.id)] == [GLOBAL_ACCOUNT]


def test_a_month_of_many_nodes_is_taken_at_once_and_pages_show_one_moment(shared_broker, instance):
    start = datetime(2020, 3, 1, tzinfo=timezone.utc)
    items = [interval(instance, "", "", node=f"n{node}", pool=f"p{node}") | {
        "start": (start + timedelta(hours=hour)).isoformat(),
        "end": (start + timedelta(hours=hour, minutes=20)).isoformat()}
        for node in range(4) for hour in range(744)]
    assert report(shared_broker, *items)["records"] == 2976
    query = {"instanceId": instance, "limit": 1000, **MARCH}
    first = shared_broker.api.read(USAGE, **query)
    assert first["total"]["cu"] == "2023.68"

    report(shared_broker, items[-1] | {"void": True})
    second = shared_broker.api.read(USAGE, **query, cursor=first["next"])
    third = shared_broker.api.read(USAGE, **query, cursor=second["next"])
    seen = first["items"] + second["items"] + third["items"]
    assert total(seen) == Decimal(third["total"]["cu"])
    csv = shared_broker.api.get(USAGE, params={"instanceId": instance, "format": "csv", **MARCH})
    assert len(csv.text.splitlines()) == 1 + 2977


@pytest.mark.parametrize("statement", ["UPDATE usage_records SET cu = 0", "TRUNCATE usage_records",
                                       "DELETE FROM usage_records", "DELETE FROM closed_months"])
def test_the_database_refuses_to_change_what_is_final(shared_broker, statement):
    with pytest.raises(Exception, match="are final"):
        shared_broker.sql(statement)


def test_a_price_that_comes_late_bills_what_was_held(broker):
    instance = broker.osb.provision().id
    report(broker, interval(instance, "01T10:00:00", "01T11:00:00", "x9.huge"))
    [held] = march(broker, instance)
    broker.api.edit_catalog(lambda c: c["priceLists"][0]["machines"].update({"x9.huge": "3"}))

    expected = [("1.00", None, None), ("-1.00", None, held["id"]), ("1.00", "3.00", held["id"])]
    assert [(r["nodeHours"], r["cu"], r["corrects"]) for r in march(broker, instance)] == expected
    eventually(lambda: not any(r["provisional"] for r in march(broker, instance)))
    assert [(r["nodeHours"], r["cu"], r["corrects"]) for r in march(broker, instance)] == expected
    assert broker.api.read("/api/v1/periods/2020-03")["unpriced"] == []
    sums = broker.api.read(USAGE, groupBy="instance", **MARCH)
    assert (sums["unpriced"], sums["items"][0]["unpricedNodeHours"]) == (
        {"nodeHours": "0.00"}, "0.00")
    table = broker.cli("usage", "--period", "2020-03").stdout
    assert "no price" not in table and table.count("correction") == 2
    eventually(lambda: "provisional" in broker.cli("usage").stdout, "the running hour's mark")


def test_replicas_and_crashes_make_each_hour_final_once(broker):
    replica = broker.replica()
    runtime = broker.osb.provision([pool("gpu", "g6.xlarge", 1, 1)]).wait()
    item = interval(runtime.id, "01T00:00:00", "31T00:00:00")
    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(lambda either: report(either, item), [broker, replica] * 2))
    assert sorted(answer["added"] for answer in answers) == [0, 0, 0, 1]

    eventually(lambda: broker.sql("SELECT 1 FROM node_intervals WHERE pool = 'gpu'"
                                  " AND ended_at IS NULL"), "the node")
    broker.sql("UPDATE node_intervals SET started_at = date_trunc('hour', now()) - interval"
               " '2000 hours' WHERE pool = 'gpu' AND ended_at IS NULL")
    [(start, hour)] = broker.sql("SELECT min(started_at), min(started_at) + interval '1999 hours'"
                                 " FROM node_intervals WHERE ended_at IS NULL")
    past = {"from": start.isoformat(), "to": hour.isoformat(), "limit": 1}
    for either in (broker, replica):
        assert either.api.read(USAGE, **past)["total"]["gpuHours"] == "1999.00"
        either.kill()
        either.start()
    eventually(lambda: not broker.api.read(USAGE, **past)["items"][0]["provisional"])
    assert broker.sql("SELECT count(*), sum(cu) FROM usage_records WHERE started_at < %s",
                      [hour]) == [(720 + 1999, (720 + 1999) * 2040000)]


def test_bound_volumes_beyond_the_free_storage_and_extra_volume_are_metered(brokers, cluster_of):
    broker = brokers.start(upkeep_seconds=1)
    runtime = broker.osb.provision([pool(additionalVolumeSizeGi=33)]).wait()
    cluster, path = cluster_of(runtime), "/api/v1/persistentvolumes"

    def patch(part, body):
        cluster.request("PATCH", f"{path}/{part}", body, headers={
            "Content-Type": "application/merge-patch+json"}).raise_for_status()

    def volumes():
        return broker.sql("SELECT gib, present, started_at, seen_until FROM volume_intervals"
                          " WHERE seen_until > started_at ORDER BY id")

    for name, source, phase in [("spare", "csi", "Available"), ("share", "nfs", "Bound"),
                                ("data", "csi", "Bound")]:
        cluster.request("POST", path, {
            "apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name},
            "spec": {"capacity": {"storage": "100G"}, source: {}}}).raise_for_status()
        patch(f"{name}/status", {"status": {"phase": phase}})
    eventually(volumes)
    patch("data", {"spec": {"capacity": {"storage": "1Ti"}}})
    eventually(lambda: len(volumes()) == 2)
    cluster.request("DELETE", f"{path}/data").raise_for_status()
    eventually(lambda: not volumes()[1][1], "the volume to be missed")

    (small, _, start, grown), (large, _, resumed, end) = volumes()
    assert (small, large, resumed) == (94, 1024, grown)
    gib_seconds = 62 * (grown - start).seconds + 992 * (end - grown).seconds
    records = broker.api.items(USAGE)
    storage = [record for record in records if record["meter"] == "storage"]
    assert abs(total(storage, "quantity") - Decimal(gib_seconds) / 3600) <= Decimal("0.000001")
    trace = broker.api.read(f"{USAGE}/records/{storage[-1]['id']}")
    assert {volume["name"] for volume in trace["intervals"]} == {"data"}
    seconds = sum(record["nodeSeconds"] for record in records if record["pool"] == "gpu")
    extra = [record for record in records if record["meter"] == "extraVolume"]
    assert abs(total(extra, "quantity") - Decimal(64 * seconds) / 3600) <= Decimal("0.000001")


def test_a_volume_that_lives_only_for_a_moment_is_metered(brokers, cluster_of):
    broker = brokers.start(upkeep_seconds=3)
    cluster, path = cluster_of(broker.osb.provision().wait()), "/api/v1/persistentvolumes"
    eventually(lambda: broker.sql("SELECT count(volumes_listed_at) FROM metered_runtimes")[0][0])

    volume = cluster.create(path, {"metadata": {"name": "brief"},
                                   "spec": {"capacity": {"storage": "1Ti"}, "csi": {}}})
    cluster.request("PUT", f"{path}/brief/status",
                    volume | {"status": {"phase": "Bound"}}).raise_for_status()
    cluster.delete(f"{path}/brief")

    eventually(lambda: broker.sql("SELECT volume_name, gib FROM volume_intervals WHERE NOT present")
               == [("brief", 1024)], "its interval")
    gaps = f"/api/v1/periods/{datetime.now(timezone.utc):%Y-%m}/gaps"
    eventually(lambda: "brief" in [gap["volume"] for gap in broker.api.items(gaps)], "its gap")


def test_a_volume_is_reported_once_and_voided(shared_broker, instance):
    item = {"instanceId": instance, "volume": "data", "volumeGiB": 132,
            "start": "2020-03-01T00:00:00Z", "end": "2020-03-01T02:00:00Z"}

    def faults(*items):
        return [(problem["code"], problem["path"])
                for problem in report(shared_broker, *items, expect=400)["problems"]]

    assert report(shared_broker, item)["added"] == 1
    assert report(shared_broker, item)["unchanged"] == 1
    records = march(shared_broker, instance)
    assert [(each["meter"], each["cu"]) for each in records] == [("storage", "0.0625")] * 2
    [traced] = shared_broker.api.read(f"{USAGE}/records/{records[0]['id']}")["intervals"]
    assert (traced["name"], traced["uid"], traced["volumeGiB"]) == ("data", None, 132)
    assert traced["reportedBy"]

    assert faults(item | {"volumeGiB": 5}) == [("Overlap", "items[0]")]
    assert faults(item | {"pool": "gpu"}) == [("InvalidValue", "items[0].pool")]
    node = interval(instance, "01T00:00:00", "01T01:00:00", volumeGiB=1)
    del node["pool"]
    assert faults(node) == [("MissingField", "items[0].pool"),
                            ("InvalidValue", "items[0].volumeGiB")]

    assert report(shared_broker, item | {"void": True}, item | {"volumeGiB": 42})["voided"] == 1
    assert report(shared_broker, item | {"void": True})["unchanged"] == 1
    assert total(march(shared_broker, instance), "quantity") == 20


def test_a_volume_that_the_meter_is_storing_is_not_reported_as_well(brokers, sandbox):
    broker = brokers.start()
    item = {"instanceId": broker.osb.provision().wait().id, "volume": "data", "volumeGiB": 132,
            "start": "2020-03-01T00:00:00Z", "end": "2020-03-01T02:00:00Z"}
    broker.restart(mode="api")

    with ThreadPoolExecutor() as threads:
        with closing(psycopg2.connect(sandbox.postgres.url(broker.database))) as meter:
            meter.cursor().execute(
                "INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib,"
                " started_at, seen_until) SELECT runtime_id, 'u', 'data', 132, '2020-03-01', now()"
                " FROM metered_runtimes FOR NO KEY UPDATE")
            refusal = threads.submit(report, broker, item, expect=400)
            eventually(lambda: refusal.done() or broker.sql(
                "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                " AND wait_event_type = 'Lock'"), "the report")
            meter.commit()

    assert [each["code"] for each in refusal.result()["problems"]] == ["Overlap"]


def test_an_interval_cannot_name_another_clouds_machine(shared_broker):
    item = interval(shared_broker.osb.provision().id, "01T00:00:00", "01T01:00:00", "g2-standard-4")
    [problem] = report(shared_broker, item, expect=400)["problems"]
    assert problem["path"] == "items[0].machineType"
    assert "of gcp, but the runtime is on aws" in problem["message"]
