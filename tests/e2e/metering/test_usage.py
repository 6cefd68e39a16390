"""Nodes become intervals, and intervals become usage records."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import psycopg2
import pytest

from support import eventually, pool
from support.billing import MARCH, USAGE, interval, report, wait_until_observed
from support.osb import GLOBAL_ACCOUNT, unique
from support.outages import database_away, frozen

pytestmark = pytest.mark.brisk


def intervals(broker, name="gpu"):
    """(uid, start, end, estimated) of the pool's nodes, oldest first."""
    return broker.sql("SELECT node_uid, started_at, ended_at, missed_at IS NOT NULL"
                      " FROM node_intervals WHERE pool = %s ORDER BY id", [name])


def wait_for_nodes(broker, running, ended=0):
    def counts():
        ends = [end for _, _, end, _ in intervals(broker)]
        return ends.count(None), len(ends) - ends.count(None)
    eventually(lambda: counts() == (running, ended), f"{running} running and {ended} ended nodes")


def scale(garden, cluster, runtime, nodes):
    garden.scale(runtime.name, "gpu", nodes)
    eventually(lambda: len(cluster.nodes("gpu")) == nodes, f"{nodes} Nodes")


def records(broker, name="gpu", **query):
    return [record for record in broker.api.items(USAGE, **query) if record["pool"] == name]


def test_a_node_is_billed_by_the_second_at_the_quoted_rate(broker, garden, cluster_of):
    pools = [pool("gpu", "g6.12xlarge", min=0, max=1)]
    runtime = broker.osb.provision(pools).wait()
    garden.scale(runtime.name, "gpu", 1)
    running = eventually(lambda: records(broker), "a record of the running node")
    assert running[-1]["provisional"]
    [node] = cluster_of(runtime).nodes("gpu")
    wait_until_observed(broker)

    garden.scale(runtime.name, "gpu", 0)
    wait_for_nodes(broker, running=0, ended=1)
    [(uid, start, end, estimated)] = intervals(broker)
    assert (uid, estimated) == (node["metadata"]["uid"], False)
    assert start == datetime.fromisoformat(node["metadata"]["creationTimestamp"])

    billed = records(broker, instanceId=runtime.id)
    assert billed[0]["id"] == running[0]["id"]
    assert sum(record["nodeSeconds"] for record in billed) == (end - start).total_seconds()
    body = {"plan": "aws", "parameters": {"additionalWorkerNodePools": pools}}
    quoted = broker.api.post("/api/v1/quotes", body, expect=200).json()["lines"][1]
    for record in billed:
        assert record["cuPerHour"] == quoted["cuPerHour"] == "11.52"
        assert Decimal(record["cu"]) == Decimal("0.0032") * record["nodeSeconds"]
        assert Decimal(record["gpuHours"]) == round(Decimal(4 * record["nodeSeconds"]) / 3600, 6)
        assert (record["globalAccount"], record["gpuModel"]) == (GLOBAL_ACCOUNT, "L4")


def test_usage_outlives_its_instance_and_a_reused_id_starts_afresh(broker):
    runtime = broker.osb.provision([pool()]).wait()
    wait_until_observed(broker)
    broker.osb.deprovision(runtime).wait()
    assert broker.sql("SELECT 1 FROM node_intervals WHERE ended_at IS NULL") == []
    first_life = records(broker, instanceId=runtime.id)
    assert first_life and not any(record["estimated"] for record in first_life)

    broker.osb.provision([pool()], instance_id=runtime.id).wait()
    eventually(lambda: len({r["runtimeId"] for r in records(broker, instanceId=runtime.id)}) == 2)
    again = [r for r in records(broker, instanceId=runtime.id)
             if r["runtimeId"] == first_life[0]["runtimeId"]]
    assert [(r["id"], r["cu"]) for r in again] == [(r["id"], r["cu"]) for r in first_life]


def billed_nodes(broker):
    return {node["uid"] for record in records(broker)
            for node in broker.api.read(f"{USAGE}/records/{record['id']}")["intervals"]}


def test_pages_run_from_final_records_into_provisional_ones(broker):
    runtime = broker.osb.provision([pool()]).wait()
    report(broker, interval(runtime.id, "01T10:00:00", "01T12:00:00"))
    wait_until_observed(broker)

    paged = [record["id"] for record in broker.api.items(USAGE, limit=1)]
    assert len(set(paged)) == len(paged) >= 4
    assert paged == [record["id"] for record in broker.api.items(USAGE)][:len(paged)]


def test_a_surge_node_and_the_last_moments_of_a_deleted_runtime_are_billed(
        broker, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=1, max=1)]).wait()
    cluster = cluster_of(runtime)
    [node] = cluster.nodes("gpu")
    surge = {"name": "surge", "labels": node["metadata"]["labels"]}
    created = cluster.request("POST", "/api/v1/nodes",
                              {"apiVersion": "v1", "kind": "Node", "metadata": surge}).json()
    wait_until_observed(broker)
    assert billed_nodes(broker) == {node["metadata"]["uid"], created["metadata"]["uid"]}

    garden.hold(runtime.name, "delete")
    deletion = broker.osb.deprovision(runtime)
    asked = datetime.now(timezone.utc)
    wait_until_observed(broker)
    garden.release(runtime.name)
    deletion.wait()
    ran = intervals(broker)
    assert ran[0][2] >= asked
    assert sum(record["nodeSeconds"] for record in records(broker)) == sum(
        (end - start).total_seconds() for _, start, end, _ in ran)


def test_usage_goes_to_the_account_of_its_time(broker):
    runtime = broker.osb.provision([pool()]).wait()
    wait_until_observed(broker)
    moved = broker.osb.update(runtime, context={"globalaccount_id": "other"}, expect=None)
    assert moved.status in (200, 202)

    eventually(lambda: records(broker, globalAccount="other"), "usage of the new account")
    (_, start, change, _), (_, resumed, _, _) = intervals(broker)
    before = records(broker, globalAccount=GLOBAL_ACCOUNT)
    assert sum(record["nodeSeconds"] for record in before) == (change - start).total_seconds()
    assert resumed == change


def test_a_node_that_is_seen_late_goes_to_the_accounts_of_its_time(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=0, max=1)]).wait()
    broker.kill()
    scale(garden, cluster_of(runtime), runtime, 1)
    [node] = cluster_of(runtime).nodes("gpu")
    created = datetime.fromisoformat(node["metadata"]["creationTimestamp"])
    eventually(lambda: broker.sql("SELECT 1 WHERE now() > %s + interval '1 s'", [created]))
    broker.sql("UPDATE instances SET global_account = 'later'")
    [(moved,)] = broker.sql("SELECT until FROM former_accounts")
    broker.start()

    wait_for_nodes(broker, running=1, ended=1)
    earlier = records(broker, globalAccount=GLOBAL_ACCOUNT)
    assert sum(record["nodeSeconds"] for record in earlier) == (moved - created).seconds
    assert eventually(lambda: records(broker, globalAccount="later"))[0]["cuPerHour"] == "1.32"


def test_a_node_that_vanished_unobserved_is_estimated_and_a_survivor_is_not(
        broker, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=1, max=2)]).wait()
    garden.scale(runtime.name, "gpu", 2)
    wait_for_nodes(broker, running=2)
    wait_until_observed(broker)
    broker.kill()
    [(observed,)] = broker.sql("SELECT date_trunc('second', observed_at) FROM metered_runtimes")
    scale(garden, cluster_of(runtime), runtime, 1)

    broker.start()
    wait_for_nodes(broker, running=1, ended=1)
    assert {(end, estimated) for _, _, end, estimated in intervals(broker)} == {
        (None, False), (observed, True)}
    assert any(record["estimated"] for record in records(broker))
    assert not any(record["estimated"] for record in records(broker, "cpu-worker-0"))


def test_a_node_that_went_while_the_broker_was_frozen_is_not_billed_until_the_thaw(broker, garden):
    runtime = broker.osb.provision([pool(min=1, max=2)]).wait()
    garden.scale(runtime.name, "gpu", 2)
    wait_for_nodes(broker, running=2)
    with frozen(broker.pid):
        garden.scale(runtime.name, "gpu", 1)
        gone = datetime.now(timezone.utc)
        eventually(lambda: datetime.now(timezone.utc) - gone > timedelta(seconds=3), "a lease")

    wait_for_nodes(broker, running=1, ended=1)
    [(end, estimated)] = [(end, estimated) for _, _, end, estimated in intervals(broker) if end]
    assert end <= gone and estimated

    garden.scale(runtime.name, "gpu", 2)
    wait_for_nodes(broker, running=2, ended=1)


def test_a_shoot_that_went_while_no_broker_ran_is_not_billed_for_the_downtime(broker, garden):
    runtime = broker.osb.provision([pool()]).wait()
    wait_for_nodes(broker, running=1)
    wait_until_observed(broker)
    broker.kill()
    [(observed,)] = broker.sql("SELECT date_trunc('second', observed_at) FROM metered_runtimes")
    garden.delete_shoot(runtime.name)
    eventually(lambda: garden.shoot(runtime.name) is None, "the Shoot to go")
    eventually(lambda: broker.sql("SELECT 1 FROM metered_runtimes WHERE observed_at + lease_length"
                                  " < date_trunc('second', now())"), "the observation to go stale")

    broker.start()
    broker.osb.deprovision(runtime).wait()

    assert [(end, estimated) for _, _, end, estimated in intervals(broker)] == [(observed, True)]
    assert any(record["estimated"] for record in records(broker))


def test_an_unreachable_cluster_is_billed_only_as_far_as_it_is_proven(broker, garden):
    runtime = broker.osb.provision([pool()]).wait()
    wait_until_observed(broker)
    garden.set_cluster_reachable(runtime.name, False)
    [(proven,)] = eventually(lambda: broker.sql(
        "SELECT date_trunc('second', observed_at) FROM metered_runtimes"
        " WHERE observed_at < now() - interval '4 seconds'"), "the observation to go stale")
    [(_, start, _, _)] = intervals(broker)

    def billed_until():
        return start + timedelta(seconds=sum(record["nodeSeconds"] for record in records(broker)))
    assert billed_until() == proven

    garden.set_cluster_reachable(runtime.name, True)
    eventually(lambda: billed_until() >= proven + timedelta(seconds=4), "the outage to be billed")
    assert not any(record["estimated"] for record in records(broker))


def test_a_node_that_came_and_went_while_the_database_was_away_is_stored(
        broker, sandbox, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=0, max=1)]).wait()
    cluster = cluster_of(runtime)
    wait_until_observed(broker)
    with database_away(sandbox, broker.database):
        scale(garden, cluster, runtime, 1)
        [node] = cluster.nodes("gpu")
        eventually(lambda: "metering keeps" in broker.log_text(), "a write to fail")
        scale(garden, cluster, runtime, 0)
        broker.api.get(USAGE, params={"format": "csv"}, expect=503)
        broker.api.post("/api/v1/quotes", {"plan": "aws"}, expect=200)

    wait_for_nodes(broker, running=0, ended=1)
    [(uid, _, _, estimated)] = intervals(broker)
    assert (uid, estimated) == (node["metadata"]["uid"], False)


def test_a_cluster_whose_writes_fail_holds_up_no_other(broker, garden):
    stuck, other = (broker.osb.provision([pool(name, min=0, max=1)]).wait()
                    for name in ("stuck", "gpu"))
    broker.sql("CREATE FUNCTION jam() RETURNS trigger LANGUAGE plpgsql AS"
               " 'BEGIN RAISE deadlock_detected; END'")
    broker.sql("CREATE TRIGGER jam BEFORE INSERT ON node_intervals FOR EACH ROW"
               " WHEN (NEW.pool = 'stuck') EXECUTE FUNCTION jam()")
    garden.scale(stuck.name, "stuck", 1)
    eventually(lambda: "deadlock_detected" in broker.log_text(), "a write to fail")
    garden.scale(other.name, "gpu", 1)
    wait_for_nodes(broker, running=1)
    wait_until_observed(broker)

    broker.sql("DROP TRIGGER jam ON node_intervals")
    eventually(lambda: intervals(broker, "stuck"), "the write to be repeated")


def test_a_runtime_whose_spec_is_damaged_is_billed_by_its_labels(broker, garden):
    runtime = broker.osb.provision([pool("gpu", "g6.12xlarge", min=0, max=1)]).wait()
    broker.sql("UPDATE instances SET spec = '{}'")

    garden.scale(runtime.name, "gpu", 1)

    billed = eventually(lambda: [r for r in records(broker) if r["machineType"]], "a record")
    assert (billed[0]["cuPerHour"], billed[0]["gpuModel"]) == ("11.52", "L4")
    garden.scale(runtime.name, "gpu", 0)
    wait_for_nodes(broker, running=0, ended=1)

    missed = interval(runtime.id, "01T10:00:00", "01T11:00:00")
    [problem] = report(broker, missed, expect=400)["problems"]
    assert problem["path"] == "items[0].extraVolumeGiB"
    assert report(broker, missed | {"extraVolumeGiB": 0})["added"] == 1
    assert report(broker, missed | {"void": True})["voided"] == 1


def test_a_replica_takes_over_a_lease_that_is_handed_back_and_bills_nothing_twice(brokers, garden):
    first = brokers.start(lease_seconds=600)
    runtime = first.osb.provision([pool(min=1, max=2)]).wait()
    wait_for_nodes(first, running=1)
    second = first.replica()
    first.stop()

    garden.scale(runtime.name, "gpu", 2)
    wait_for_nodes(second, running=2)


def test_a_lease_whose_row_is_locked_for_a_moment_is_handed_back_too(brokers, sandbox):
    broker = brokers.start()
    broker.osb.provision([pool(min=1, max=1)]).wait()
    wait_for_nodes(broker, running=1)
    wait_until_observed(broker)
    waiting = ("SELECT 1 FROM pg_stat_activity"
               " WHERE datname = current_database() AND wait_event_type = 'Lock'")
    with ThreadPoolExecutor() as threads, \
            closing(psycopg2.connect(sandbox.postgres.url(broker.database))) as other:
        other.cursor().execute("SELECT FROM metered_runtimes FOR NO KEY UPDATE")
        stopping = threads.submit(broker.stop)
        eventually(lambda: stopping.done() or broker.sql(waiting), "the hand-back")
        other.rollback()
        stopping.result()
    assert broker.sql("SELECT lease_owner FROM metered_runtimes") == [(None,)]


def test_a_late_or_altered_label_does_not_change_the_bill(broker, garden, cluster_of):
    name = unique()
    garden.cluster_faults(name, label_delay=3600)
    runtime = broker.osb.provision([pool("gpu", "g6.xlarge", min=0, max=1)], name=name)
    eventually(lambda: broker.sql("SELECT 1 FROM metered_runtimes WHERE listed_at IS NOT NULL"))
    garden.scale(name, "gpu", 1)
    assert eventually(lambda: records(broker))[0]["machineType"] == "g6.xlarge"

    cluster = cluster_of(runtime)
    [node] = cluster.nodes("gpu")
    cluster.request("PATCH", f"/api/v1/nodes/{node['metadata']['name']}",
                    {"metadata": {"labels": {"node.kubernetes.io/instance-type": "m6i.large"}}},
                    headers={"Content-Type": "application/merge-patch+json"}).raise_for_status()
    eventually(lambda: broker.sql("SELECT 1 FROM node_intervals WHERE pool = 'gpu'"
                                  " AND labelled_type = 'm6i.large'"), "the label to be seen")
    assert {record["machineType"] for record in records(broker)} == {"g6.xlarge"}


def test_metering_goes_on_when_the_cluster_credentials_cannot_be_had_at_first(broker, garden):
    name = unique()
    garden.fault_requests(name=name, path="adminkubeconfig", status=503, times=4)
    broker.osb.provision([pool()], name=name)
    wait_for_nodes(broker, running=1)


@pytest.fixture(scope="module")
def history(shared_broker):
    """Two runtimes with back-dated nodes, in March 2020."""
    for instance, account in (("one", "=first"), ("two", "second")):
        shared_broker.osb.provision(instance_id=instance,
                                    context={"globalaccount_id": account}).wait()
    report(shared_broker,
           interval("one", "01T10:00:00", "01T10:30:00", "g6.12xlarge"),
           interval("one", "01T10:30:00", "01T11:00:00"),
           interval("two", "01T10:00:07", "21T10:00:08"),
           interval("two", "02T00:00:00", "02T01:30:00", "x9.huge", "other"))
    return shared_broker


@pytest.mark.parametrize("query", [{"instanceId": "one"}, {"globalAccount": "=first"}])
def test_another_tenants_pool_of_the_same_name_adds_nothing(history, query):
    page = history.api.read(USAGE, **MARCH, **query)
    assert [(item["machineType"], item["provisional"]) for item in page["items"]] == [
        ("g6.12xlarge", False), ("g6.xlarge", False)]
    assert page["total"] == {"nodeHours": "1.00", "gpuHours": "2.50", "cu": "6.78"}


def test_the_total_is_the_sum_of_all_pages(history):
    items = history.api.items(USAGE, **MARCH, limit=97)
    first = history.api.read(USAGE, **MARCH, limit=1)

    assert len({item["id"] for item in items}) == len(items) == 2 + 481 + 2
    assert items == history.api.read(USAGE, **MARCH)["items"]
    for field, total in first["total"].items():
        assert Decimal(total) == sum(Decimal(item[field] or 0) for item in items)
    assert history.api.read(USAGE, **MARCH, limit=len(items))["next"] is None


def test_an_unknown_type_is_reported_and_not_billed_as_zero(history):
    page = history.api.read(USAGE, **MARCH)
    unpriced = [item for item in page["items"] if item["unpriced"]]
    assert [(item["machineType"], item["cu"]) for item in unpriced] == [("x9.huge", None)] * 2
    assert page["unpriced"] == {"nodeHours": "1.50"}


def test_a_range_is_whole_hours(history):
    span = {"from": "2020-03-05T15:30:00+05:30", "to": "2020-03-05T12:00:00Z"}
    assert [(item["start"], item["nodeHours"]) for item in history.api.items(USAGE, **span)] == [
        ("2020-03-05T10:00:00Z", "1.00"), ("2020-03-05T11:00:00Z", "1.00")]
    for name in span:
        [problem] = history.api.get(USAGE, params=span | {name: "2020-03-05T10:20:00Z"},
                                    expect=400).json()["problems"]
        assert problem["path"] == name
        assert "2020-03-05T10:00:00Z or 2020-03-05T11:00:00Z" in problem["message"]


def test_csv_has_the_same_records_and_no_formula(history):
    def cell(value):
        if isinstance(value, bool):
            return str(value).lower()
        return {None: "", "=first": "'=first"}.get(value, str(value))

    answer = history.api.get(USAGE, params=MARCH | {"format": "csv"}, expect=200)
    assert list(csv.DictReader(io.StringIO(answer.text))) == [
        {name: cell(value) for name, value in item.items()}
        for item in history.api.items(USAGE, **MARCH)]


def test_no_usage_is_an_empty_answer(history):
    page = history.api.read(USAGE, instanceId="none")
    assert (page["items"], page["total"]["cu"]) == ([], "0.00")
    answer = history.api.get(USAGE, params={"instanceId": "none", "format": "csv"}, expect=200)
    assert len(answer.text.splitlines()) == 1


@pytest.mark.parametrize("query, name", [
    ({"from": "yesterday"}, "from"), ({"from": "2020-03-02", "to": "2020-03-01"}, "to"),
    ({"to": "1970-01-01"}, "to"), ({"to": "2020-11-31"}, "to"), ({"from": "0001-01-01"}, "from"),
    ({"format": "xml"}, "format"), ({"limit": 0}, "limit"), ({"cursor": "abc"}, "cursor"),
    ({"format": "csv", "limit": 5}, "limit"), ({"pool": "gpu"}, "pool")])
def test_a_bad_query_is_named(shared_broker, query, name):
    assert name in shared_broker.api.get(USAGE, params=query, expect=400).json()["description"]


@pytest.mark.parametrize("scope, status", [
    ("broker:read", 200), ("broker:finance", 200), ("broker:write", 403)])
def test_viewers_and_finance_may_read_usage(shared_broker, scope, status):
    shared_broker.client(scope).get(USAGE, expect=status)
    shared_broker.anonymous.get(USAGE, expect=401)
