"""Each kind of finding is planted, and work in progress is none."""

import json

import pytest

from support import eventually, pool, unique
from support.billing import interval, report

pytestmark = pytest.mark.brisk

AUDIT = "/api/v1/audit"
QUOTA = "quota/aws-shared/eu-central-1/L-DB2E81BA"
PLANT_NODE = ("INSERT INTO node_intervals (runtime_id, node_uid, node_name, global_account,"
              " subaccount, region, started_at, ended_at) SELECT runtime_id, 'uid', 'planted',"
              " global_account, subaccount, region, now() - %s::interval, now() - %s::interval"
              " FROM instances")


def findings(broker, **query):
    """Other tests' brokers use the same project."""
    return [(item["kind"], item["subject"])
            for item in broker.api.items(AUDIT, sharedProject="true", **query)]


def kinds(broker):
    return [kind for kind, _ in findings(broker)]


def shoot_name(broker):
    return broker.sql("SELECT shoot_name FROM instances")[0][0]


def test_work_in_progress_is_no_finding(broker, garden):
    name = unique()
    garden.hold(name, "create")
    runtime = broker.osb.provision([pool()], name=name)
    assert findings(broker) == []
    garden.release(name)
    runtime.wait()
    report(broker, interval(runtime.id, "01T00:30:00", "20T10:00:00"))

    garden.hold(name, "reconcile")
    broker.osb.update(runtime, [pool(max=4)])
    broker.keb.update(runtime, [pool("other")])
    assert findings(broker) == []

    garden.hold(name, "delete")
    deletion = broker.osb.deprovision(runtime)
    eventually(lambda: "deletionTimestamp" in garden.shoot(name)["metadata"])
    assert findings(broker) == []
    garden.release(name)
    deletion.wait()

    result = broker.cli("audit", "--shared-project")
    assert (result.returncode, result.stdout) == (
        0, "Orders, Shoots, the ledger and usage agree.\n")


def test_operations_that_can_never_end(brokers):
    broker = brokers.start(workers=0)
    first = broker.osb.provision()
    stuck = [("OperationStuck", first.operation)]
    for damage, expected in [
        ("due_at = now() - interval '1 minute'", []),
        ("due_at = now() - interval '1 hour'", stuck),
        ("due_at = now() + interval '1 year'", stuck),
        ("lease_owner = 'gone', lease_until = now() + interval '1 year'", stuck),
        ("state = 'running', deadline = now() - interval '1 hour'", stuck),
        ("state = 'failed'", stuck),
        ("state = 'failed', finished_at = now()", [("OperationMissing", "provisioning")]),
    ]:
        broker.sql("UPDATE operations SET due_at = now(), lease_until = NULL, deadline = NULL,"
                   " state = 'queued'")
        broker.sql(f"UPDATE operations SET {damage}")
        assert findings(broker) == expected, damage


def test_holds_and_the_ledger_are_recounted(brokers):
    broker = brokers.start(workers=0)
    first, second = broker.osb.provision([pool()]), broker.osb.provision([pool()])
    bucket = " WHERE bucket = 'L-DB2E81BA'"

    broker.sql("UPDATE ledger SET reserved = reserved + 2" + bucket + " AND reserved > 0")
    assert findings(broker) == [("LedgerMismatch", QUOTA)]

    broker.sql("UPDATE holds SET amount = amount + 1" + bucket)
    assert findings(broker, limit=1) == [("HoldMismatch", QUOTA)] * 2
    table = broker.cli("audit", "--shared-project")
    assert (table.returncode, table.stderr) == (1, "gpu-broker: The audit has 2 findings.\n")
    assert table.stdout.splitlines()[1].split(None, 3) == [
        "HoldMismatch", first.id, QUOTA, "The runtime holds 13, but its specs need 12."]
    printed = broker.cli("audit", "--shared-project", "-o", "json")
    assert printed.returncode == 1
    assert [item["instanceId"] for item in json.loads(printed.stdout)["items"]] == [
        first.id, second.id]

    broker.sql("UPDATE holds SET bucket = 'other'" + bucket)
    other = QUOTA.replace("L-DB2E81BA", "other")
    assert sorted(findings(broker, limit=1)) == (
        [("HoldMismatch", QUOTA)] * 2 + [("HoldMismatch", other)] * 2
        + [("LedgerMismatch", QUOTA), ("LedgerMismatch", other)])

    broker.sql("UPDATE instances SET spec = '{}'")
    assert kinds(broker).count("SpecUnreadable") == 2


def test_shoots_that_are_doubled_unknown_or_missing(broker, brokers, garden):
    runtime = broker.osb.provision().wait()
    own, shoot = shoot_name(broker), garden.shoot(runtime.id)
    copy = unique("c")[:len(own)]
    garden.create_shoot({
        "apiVersion": shoot["apiVersion"], "kind": "Shoot", "spec": shoot["spec"],
        "metadata": {"name": copy, "labels": shoot["metadata"]["labels"],
                     "annotations": {"gpu-broker.io/name": unique()}}})
    try:
        assert findings(broker, limit=1) == [("ShootDuplicated", copy)]
    finally:
        garden.delete_shoot(copy)

    restored = brokers.start()
    assert ("ShootUnknown", own) in [
        (item["kind"], item["subject"]) for item in restored.api.items(AUDIT)]
    assert findings(restored) == []

    garden.delete_shoot(own)
    eventually(lambda: not garden.shoots(own), "the Shoot to go")
    assert findings(broker) == [("ShootMissing", own)]


def test_what_outlives_a_deleted_instance(broker, garden):
    runtime = broker.osb.provision().wait()
    eventually(lambda: broker.sql("SELECT 1 FROM node_intervals"), "a node")
    garden.fault_requests(name=runtime.name, method="PUT", status=403, times=None)

    broker.sql("UPDATE instances SET deleted_at = now(), state = 'deprovisioned'")

    eventually(lambda: ("ShootOrphaned", shoot_name(broker)) in findings(broker), "the orphan")
    assert set(kinds(broker)) - {"HoldMismatch"} == {"ShootOrphaned", "IntervalOpen"}


def test_intervals_that_overlap(brokers):
    broker = brokers.start(workers=0)
    report(broker, interval(broker.osb.provision().id, "01T00:00:00", "01T01:00:00"))
    broker.sql(PLANT_NODE, ["1 minute", None])
    assert findings(broker) == []

    broker.sql(PLANT_NODE, ["2 minutes", "30 seconds"])
    assert findings(broker) == [("IntervalsOverlap", "planted")]


@pytest.mark.parametrize("damage, hour", [
    ("UPDATE usage_records SET cu = cu + 1 WHERE started_at = '2020-03-09 05:00Z'", "09T05"),
    ("DELETE FROM usage_records WHERE started_at = '2020-03-01 00:00Z'", "01T00"),
    ("UPDATE node_intervals SET ended_at = ended_at + interval '1 second'", "10T00"),
    ("DELETE FROM node_intervals", "01T00"),
])
def test_final_records_are_rated_again(brokers, damage, hour):
    broker = brokers.start(workers=0)
    report(broker, interval(broker.osb.provision().id, "01T00:00:00", "10T00:00:00"))
    assert findings(broker) == []

    broker.sql(f"SET session_replication_role = replica; {damage}")  # without triggers

    assert findings(broker) == [("UsageMismatch", f"2020-03-{hour}:00:00Z")]


def test_an_audit_that_cannot_finish_does_not_pass(broker, brokers, garden):
    for cursor in ("7", "runtimes.x", "ledger.-1", "shoots.x"):
        answer = broker.api.get(AUDIT, params={"cursor": cursor}, expect=400).json()
        assert answer["problems"][0]["path"] == "cursor"

    garden.fault_requests(user=brokers.garden_user, path="/shoots", status=403, times=None)
    result = broker.cli("audit")
    assert (result.returncode, result.stdout) == (1, "")
    assert "cannot answer just now" in result.stderr and "cannot read Shoots" in broker.log_text()
