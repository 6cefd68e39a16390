"""What a new revision means for orders: new types, aliases, closures, and orders under way."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg2
import pytest

from support import eventually, pool
from support.api import G_FAMILY_BUCKET, REGION
from support.osb import unique

ZONES = [REGION + letter for letter in "abc"]
REASON = "Flooded until May"


def set_aws(broker, expect=200, **fields):
    return broker.api.edit_catalog(lambda catalog: catalog["providers"]["aws"].update(fields),
                                   expect)


def worker(garden, runtime, name="gpu"):
    return next(worker for worker in garden.shoot(runtime.name)["spec"]["provider"]["workers"]
                if worker["name"] == name)


def offered_zones(broker):
    return {item["machineType"]: item["zones"]
            for item in broker.api.items("/api/v1/machines", plan="aws", region=REGION)}


def billed(broker):
    return eventually(lambda: [record for record in broker.api.items("/api/v1/usage")
                               if record["pool"] == "gpu"], "a usage record")[0]


@pytest.fixture
def new_type(garden):
    machine = {"name": unique("gr6"), "cpu": "16", "gpu": "2", "memory": "128Gi", "usable": True}
    garden.edit_cloud_profile("aws", lambda aws: aws["spec"]["machineTypes"].append(machine))
    yield machine["name"]
    garden.edit_cloud_profile("aws", lambda aws: aws["spec"].update(machineTypes=[
        other for other in aws["spec"]["machineTypes"] if other["name"] != machine["name"]]))


def test_one_entry_is_all_that_a_new_gpu_type_needs(new_type, broker, garden):
    assert new_type not in json.dumps(broker.osb.catalog())

    broker.api.edit_catalog(lambda catalog: catalog["providers"]["aws"]["families"].update(gr6={
        "gpuModel": "L4", "quotaBucket": G_FAMILY_BUCKET, "zones": {REGION: ZONES[1:2]},
        "machines": {new_type: {"vcpu": 16, "memoryGiB": 128, "gpus": 2, "cuPerHour": "3.84"}}}))

    assert eventually(lambda: offered_zones(broker).get(new_type), "the type") == ZONES[1:2]
    assert f"{new_type} (2 x L4 GPU, 16vCPU, 128GB RAM)" in json.dumps(broker.osb.catalog())
    pools = [pool("gpu", new_type, min=1, max=1)]
    quote = broker.api.post("/api/v1/quotes", {"plan": "aws", "parameters": {
        "region": REGION, "additionalWorkerNodePools": pools}}, expect=200)
    assert '"3.84"' in quote.text
    runtime = broker.osb.provision(pools).wait()
    assert worker(garden, runtime)["taints"] == [
        {"key": "nvidia.com/gpu", "value": "present", "effect": "NoSchedule"}]
    record = billed(broker)
    assert (record["machineType"], record["cuPerHour"]) == (new_type, "3.84")


def test_an_alias_is_built_and_billed_as_its_type_and_a_pool_keeps_that(broker, garden):
    set_aws(broker, machineAliases={"g.xlarge": "g6.xlarge", "m5.large": "m6i.xlarge"})
    assert '"g.xlarge"' in json.dumps(broker.osb.catalog())

    pools = [pool("gpu", "g.xlarge", max=2)]
    runtime = broker.osb.provision(pools, machineType="m5.large").wait()

    assert worker(garden, runtime)["machine"]["type"] == "g6.xlarge"
    assert worker(garden, runtime, "cpu-worker-0")["machine"]["type"] == "m6i.xlarge"
    assert broker.api.quota()["reserved"] == 3 * 4
    assert billed(broker)["machineType"] == "g6.xlarge"
    parameters = broker.osb.fetch(runtime).json()["parameters"]
    assert (parameters["machineType"], parameters["additionalWorkerNodePools"]) == (
        "m5.large", pools)

    for aliases, most in ({"g.xlarge": "g4dn.xlarge"}, 3), ({}, 1):
        set_aws(broker, machineAliases=aliases)
        broker.osb.update(runtime, [pool("gpu", "g.xlarge", max=most)]).wait()
        assert worker(garden, runtime)["machine"]["type"] == "g6.xlarge"


@pytest.mark.parametrize("closure", [{"machine": "g4dn"}, {"zone": ZONES[0], "region": REGION}])
def test_what_is_closed_takes_no_order_and_no_growth_but_may_shrink(broker, closure):
    def pools(most):
        return [pool("gpu", "g4dn.xlarge", min=3, max=most, haZones=True)]
    runtime = broker.osb.provision(pools(4)).wait()

    set_aws(broker, closed=[{**closure, "reason": REASON}])

    assert offered_zones(broker).get("g4dn.xlarge") == (ZONES[1:] if "zone" in closure else None)
    for refusal in (broker.osb.provision(pools(3), expect=400),
                    broker.osb.update(runtime, pools(5), expect=400)):
        assert {problem["code"] for problem in refusal.problems} == {"Closed"}
        assert f'"{REASON}"' in refusal.description
    broker.osb.update(runtime, pools(3)).wait()
    broker.osb.deprovision(runtime).wait()


def retry(broker, order, expect):
    return broker.api.post(f"/api/v1/operations/{order.operation}/retry", expect=expect).json()


def test_a_retry_builds_and_grows_nothing_that_has_been_closed_since(broker, garden):
    def failed_update(most):
        runtime = broker.osb.provision([pool(min=0, max=2)]).wait()
        garden.fail(runtime.name, "reconcile", ["ERR_INFRA_QUOTA_EXCEEDED"], "VcpuLimitExceeded")
        return broker.osb.update(runtime, [pool(min=0, max=most)]).wait("failed")
    name = unique()
    garden.fail(name, "create", ["ERR_INFRA_QUOTA_EXCEEDED"], "VcpuLimitExceeded")
    new = broker.osb.provision([pool(min=0)], name=name).wait("failed")
    growth, shrink = failed_update(3), failed_update(1)
    reserved = broker.api.quota()["reserved"]

    set_aws(broker, closed=[{"machine": "g4dn", "reason": REASON}])

    for order in new, growth:
        [problem] = retry(broker, order, 400)["problems"]
        assert problem["code"] == "Closed" and REASON in problem["message"]
        assert order.poll()["state"] == "failed"
    assert broker.api.quota()["reserved"] == reserved
    retry(broker, shrink, 202)
    shrink.wait()

    set_aws(broker, closed=[{"machine": "g4dn", "region": "us-east-1", "reason": REASON}])
    retry(broker, growth, 202)
    growth.wait()


def test_a_new_pool_goes_to_a_zone_that_is_open(broker, garden):
    set_aws(broker, closed=[{"machine": "g4dn.xlarge", "zone": zone, "reason": REASON}
                            for zone in ZONES[:2]]
            + [{"machine": "g4dn", "region": "us-east-1", "reason": REASON}])

    assert worker(garden, broker.osb.provision([pool()]).wait())["zones"] == ZONES[2:]


@pytest.mark.parametrize("fields, path", [
    ({"closed": [{"reason": REASON}]}, "closed[0]"),
    ({"closed": [{"machine": "g6"}]}, "closed[0].reason"),
    ({"closed": [{"machine": "g", "reason": REASON}]}, "closed[0].machine"),
    ({"closed": [{"zone": ZONES[0], "region": "us-east-1", "reason": REASON}]}, "closed[0].zone"),
    ({"machineAliases": {"big": "g9.huge"}}, "machineAliases.big"),
])
def test_a_closure_or_alias_must_name_something(shared_broker, fields, path):
    problems = set_aws(shared_broker, 400, **fields).json()["problems"]

    assert [problem["path"] for problem in problems] == [f"providers.aws.{path}"]


def without_gpus(catalog):
    catalog["plans"]["aws"]["additionalMachines"] = []


def test_a_replica_that_has_not_heard_of_a_revision_still_judges_by_it(brokers):
    broker = brokers.start(poll_seconds=600)
    catalog = broker.api.read("/api/v1/catalog")
    del catalog["exportedFromRevision"]
    without_gpus(catalog)
    broker.sql("INSERT INTO catalog_revisions SELECT max(revision) + 1, %s, 'unannounced'"
               " FROM catalog_revisions", [json.dumps(catalog)])

    assert "g4dn.xlarge" in broker.osb.provision([pool()], expect=400).description


def test_a_revision_waits_for_an_order_under_way_and_sees_it(broker, sandbox):
    def waiting(count):
        """For longer than a shared transaction does, after which the order starts anew."""
        eventually(lambda: broker.sql(
            "SELECT count(*) >= %s FROM pg_stat_activity WHERE datname = current_database()"
            " AND wait_event_type = 'Lock' AND query ~ 'INTO ledger|advisory'"
            " AND query_start < now() - interval '1 second'", [count])[0][0], f"{count} waiting")

    with ThreadPoolExecutor() as threads:
        blocker = psycopg2.connect(sandbox.postgres.url(broker.database))
        try:
            blocker.cursor().execute("LOCK TABLE ledger IN SHARE MODE")
            order = threads.submit(broker.osb.provision, [pool()])
            waiting(1)
            revision = threads.submit(broker.api.edit_catalog, without_gpus, 400)
            waiting(2)
        finally:
            blocker.close()

    assert order.result().status == 202
    assert [problem["code"] for problem in revision.result().json()["problems"]] == ["InUse"]


def correct_bucket(catalog):
    aws = catalog["providers"]["aws"]
    aws["quotaBuckets"]["L-CORRECT"] = {"unit": "vCPU"}
    aws["families"]["g4dn"]["quotaBucket"] = "L-CORRECT"


def held(broker):
    reserved = dict(broker.sql("SELECT bucket, sum(reserved) FROM ledger GROUP BY 1"))
    return reserved.get("L-DB2E81BA", 0), reserved.get("L-CORRECT", 0)


def test_holds_move_with_the_catalog_also_under_an_update(broker, garden):
    runtime = broker.osb.provision([pool(min=0, max=2, surge=False)]).wait()
    garden.hold(runtime.name, "reconcile")
    update = broker.osb.update(runtime, [pool(min=0, max=3, surge=False)])
    broker.api.edit_catalog(correct_bucket, dryRun="true")
    assert held(broker) == (12, 0)

    broker.api.edit_catalog(correct_bucket)

    assert held(broker) == (0, 12)
    broker.api.set_quota(12, bucket="L-CORRECT")
    broker.osb.provision([pool(min=0, max=1, surge=False)], expect=400)
    garden.release(runtime.name)
    update.wait()
    assert held(broker) == (0, 12)
    assert broker.api.items("/api/v1/audit", sharedProject="true") == []


def test_no_hold_is_lost_when_orders_race_with_a_move(broker):
    def order(_):
        runtime = broker.osb.provision([pool(min=0, max=1, surge=False)])
        broker.osb.update(runtime.wait(), [pool(min=0, max=2, surge=False)]).wait()

    first = broker.osb.provision([pool(min=0, max=2, surge=False)])
    broker.api.edit_catalog(lambda catalog: catalog["providers"]["aws"]["quotaBuckets"].update(
        {"L-CORRECT": {"unit": "vCPU"}}))
    broker.api.set_quota(100, bucket="L-CORRECT")
    with ThreadPoolExecutor(4) as threads:
        orders = threads.map(order, range(4))
        broker.api.edit_catalog(correct_bucket)
        list(orders)
    first.wait()

    assert held(broker) == (0, 40)
    assert broker.api.items("/api/v1/audit", sharedProject="true") == []


def test_a_revision_and_the_update_of_a_runtime_ordered_meanwhile_both_pass(brokers, sandbox):
    broker = brokers.start(mode="api")

    def waiting(count):
        eventually(lambda: broker.sql(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            " AND wait_event_type = 'Lock'") == [(count,)], f"{count} waiting")

    def holding(statement):
        connection = psycopg2.connect(sandbox.postgres.url(broker.database))
        connection.cursor().execute(statement)
        return closing(connection)

    broker.api.edit_catalog(lambda catalog: catalog["providers"]["aws"]["quotaBuckets"].update(
        {"L-CORRECT": {"unit": "vCPU"}}))
    broker.api.set_quota(100, bucket="L-CORRECT")
    with ThreadPoolExecutor() as threads:
        with holding("SELECT pg_advisory_xact_lock_shared(hashtext('gpu-broker catalog'))"):
            with holding("LOCK TABLE ledger IN SHARE MODE"):
                order = threads.submit(broker.osb.provision, [pool(min=0, max=1, surge=False)])
                waiting(1)
                revision = threads.submit(broker.api.edit_catalog, correct_bucket)
                waiting(2)
            update = threads.submit(broker.keb.update, order.result(),
                                    [pool(min=0, max=2, surge=False)])
            waiting(2)

    assert (revision.result().status_code, update.result().status) == (200, 202)
    assert held(broker) == (0, 8)


def test_holds_that_an_earlier_release_left_behind_are_moved(broker):
    broker.osb.provision([pool(min=0, max=2, surge=False)]).wait()
    catalog = broker.api.read("/api/v1/catalog")
    del catalog["exportedFromRevision"]
    correct_bucket(catalog)
    broker.stop()
    broker.sql("INSERT INTO catalog_revisions (revision, document, created_by, holds_moved)"
               " SELECT max(revision) + 1, %s, 'earlier', false FROM catalog_revisions",
               [json.dumps(catalog)])

    broker.start()

    eventually(lambda: held(broker) == (0, 8), "the holds to move")


def test_a_pool_grows_in_the_bucket_that_its_type_has_now(broker):
    runtime = broker.osb.provision([pool(min=0, max=3, surge=False)]).wait()
    broker.api.edit_catalog(correct_bucket)
    broker.api.set_quota(0, bucket="L-CORRECT")

    broker.osb.update(runtime, [pool(min=0, max=2, surge=False)]).wait()
    for larger in (pool(min=0, max=3, surge=False), pool(min=0, max=2, surge=True)):
        assert "L-CORRECT" in broker.osb.update(runtime, [larger], expect=400).description

    broker.api.set_quota(12, bucket="L-CORRECT")
    broker.osb.update(runtime, [pool(min=0, max=3, surge=False)]).wait()
    assert broker.api.quota(bucket="L-CORRECT")["reserved"] == 12
    assert broker.api.quota()["reserved"] == 0
