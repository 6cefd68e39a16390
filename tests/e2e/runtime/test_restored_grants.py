"""A restored database learns the later decisions about grants from the Shoot."""

import json
import re

import pytest

import test_restores
from support import dumps, eventually, pool
from support.grants import APPROVER, Grants
from support.tenants import GPU, NAMESPACES

pytestmark = pytest.mark.brisk

NOTE = "gpu-broker.io/grants"
backup = test_restores.backup


@pytest.fixture
def grants(broker, cluster_of):
    runtime = broker.osb.provision([pool(min=0)], gpu={"approvers": [APPROVER]}).wait()
    cluster = cluster_of(runtime)
    for name in ("kept", "later", "revoked", "spent"):
        cluster.create(NAMESPACES, {"metadata": {"name": name}})
    return Grants(broker, runtime, cluster)


def decisions(grants):
    fields = ("resources", "users", "gpuHours", "decidedBy", "decidedAt", "limitedAt", "state")
    return {grant["namespace"]: [grant[field] for field in fields]
            for grant in grants.broker.api.items(grants.root)}


def annotations(garden, grants):
    return garden.shoot(grants.runtime.id)["metadata"]["annotations"]


def test_later_decisions_and_a_spent_budget_outlast_a_restore(grants, brokers, backup):
    for name in ("kept", "revoked"):
        grants.give(name, 4)
    grants.give("spent", gpuHours=1)
    database = backup(grants.broker)
    grants.give("kept", 2, users=["a"])
    grants.give("later")
    grants.revoke("revoked")
    grants.wait_until_gone("revoked")
    grants.broker.sql(
        "INSERT INTO pod_intervals SELECT runtime_id, 'uid', namespace, 'job', 2000000,"
        " counted_from - interval '1 hour', counted_from, now() FROM grants"
        " WHERE namespace = 'spent'")
    grants.pass_hours("spent", 1)
    grants.wait("spent", "frozen")
    grants.visit()
    latest = decisions(grants)
    revoked = grants.cluster.get(f"{NAMESPACES}/revoked")
    grants.broker.stop()

    restored = Grants(brokers.start(database), grants.runtime, grants.cluster)
    restored.visit()

    eventually(lambda: decisions(restored) == latest, "the later decisions")
    assert restored.used("spent") == 2
    assert grants.cluster.get(f"{NAMESPACES}/revoked") == revoked, "not even for a moment"
    assert [event["message"].split(": ")[1] for event in restored.broker.api.items("/api/v1/events")
            if "later decisions" in event["message"]] == ["kept, later, revoked, spent."]


def spend(grants, namespace, uid, gpus, since, until):
    grants.broker.sql(
        "INSERT INTO pod_intervals SELECT runtime_id, %s, namespace, 'job', %s,"
        f" {since}, {until}, now() FROM grants WHERE namespace = %s",
        [uid, gpus * 10**6, namespace])


def test_hours_from_before_a_restore_and_after_it_add_up(grants, brokers, backup):
    grants.give("spent", gpuHours=1000)
    grants.pass_hours("spent", 5)
    database = backup(grants.broker)
    spend(grants, "spent", "lost", 3, "counted_from", "counted_from + '1 hour'")
    grants.visit()
    grants.broker.stop()

    restored = Grants(brokers.start(database), grants.runtime)
    restored.visit()
    assert restored.used("spent") == 3
    eventually(lambda: restored.broker.sql(
        "SELECT 1 FROM grants WHERE recalled_until + '1 second' < now()"))
    spend(restored, "spent", "new", 1800, "recalled_until", "recalled_until + '1 second'")
    assert restored.used("spent") == 3.5


def test_a_restored_database_leaves_the_cluster_alone_until_it_has_read_the_note(
        grants, brokers, garden, backup):
    grants.give("revoked")
    database = backup(grants.broker)
    grants.revoke("revoked")
    grants.wait_until_gone("revoked")
    grants.visit()
    grants.broker.stop()
    revoked = grants.cluster.get(f"{NAMESPACES}/revoked")
    shoot = garden.shoot(grants.runtime.id)["metadata"]["name"]

    fault = garden.fault_requests(user=brokers.garden_user, method="GET", status=503, times=None,
                                  path=f"/shoots/{shoot}$")
    restored = Grants(brokers.start(database), grants.runtime)
    restored.visit()
    restored.visit()
    assert garden.clear_request_fault(fault)
    restored.visit()

    restored.wait_until_gone("revoked")
    assert grants.cluster.get(f"{NAMESPACES}/revoked") == revoked


def restore_notices(broker):
    return [event["message"] for event in broker.api.items("/api/v1/events", withoutInstance="true")
            if event["level"] == "error"]


def test_a_restore_is_announced_once_with_the_last_change_that_it_has(broker, brokers, backup):
    broker.api.set_quota(12)
    [(last,)] = broker.sql("SELECT to_char(max(created_at) AT TIME ZONE 'UTC',"
                           " 'YYYY-MM-DD HH24:MI:SS') FROM events")
    restored = brokers.start(backup(broker))
    [notice] = eventually(lambda: restore_notices(restored))
    assert f"since {last} UTC" in notice
    eventually(lambda: notice in restored.log_text())

    restored.restart()
    restored.osb.provision().wait()
    assert (restore_notices(restored), restore_notices(broker)) == ([notice], [])


@pytest.mark.parametrize("change", ["grant", "update"])
def test_a_restore_of_the_server_s_files_is_announced_when_a_shoot_proves_it(
        grants, brokers, backup, change):
    broker = brokers.start(backup(grants.broker), mode="api")
    broker.sql("UPDATE order_key SET home = tableoid")  # as those files would have it
    if change == "grant":
        grants.give("later")
    else:
        grants.broker.osb.update(grants.runtime, autoScalerMax=21).wait()
    grants.broker.stop()

    broker.restart(mode="all")
    Grants(broker, grants.runtime).visit()
    eventually(lambda: restore_notices(broker))


def test_the_last_release_gets_no_cluster_that_this_one_keeps_visiting(grants):
    [claim] = [text for text in json.loads((dumps.FOLDER / "0.2.0.statements.json").read_text())
               if text.startswith("UPDATE upkeep SET lease_owner = $1")]
    claim = re.sub(r"\$\d", lambda at: {"$1": "'old'", "$2": "'1 s'"}.get(at[0], "true"), claim)
    grants.visit()
    grants.broker.stop()
    grants.broker.sql(
        "UPDATE upkeep SET requested = true, due_at = now(), lease_until = NULL")

    assert grants.broker.sql(claim) == []
    grants.broker.sql("UPDATE upkeep SET claimed_at = claimed_at - interval '6 minutes'")
    assert len(grants.broker.sql(claim)) == 1


def test_a_decision_during_hibernation_is_kept_and_one_after_the_restore_wins(
        grants, brokers, garden, backup):
    grants.give("kept")
    database = backup(grants.broker)
    garden.edit_shoot(grants.runtime.id,
                      lambda shoot: shoot["spec"].update(hibernation={"enabled": True}))
    eventually(lambda: grants.broker.api.instance(grants.runtime.id)["hibernated"])
    grants.put("kept", 2)
    grants.put("later", 2)
    grants.visit()
    grants.broker.stop()

    restored = Grants(brokers.start(database, mode="api"), grants.runtime)
    restored.put("kept", 3)
    restored.put("spent", 3)
    restored.broker.restart(mode="all")
    restored.visit()

    assert {name: terms[0][GPU] for name, terms in decisions(restored).items()} == {
        "kept": 3, "later": 2, "spent": 3}
    assert restored.read("spent")["state"] == "pending"


def test_a_move_after_the_restore_takes_no_grant_of_the_former_account(grants, brokers, backup):
    database = backup(grants.broker)
    grants.give("later")
    grants.broker.stop()

    broker = brokers.start(database, mode="api")
    broker.osb.update(grants.runtime, expect=None,
                      context={"globalaccount_id": "buyer", "user_id": "new@example.com"})
    broker.restart(mode="all")
    Grants(broker, grants.runtime).visit()

    assert broker.api.items(grants.root) == []


def test_a_note_that_was_edited_or_put_back_grants_nothing(grants, garden):
    grants.give("revoked")
    earlier = {key: text for key, text in annotations(garden, grants).items() if NOTE in key}
    grants.revoke("revoked")
    grants.wait_until_gone("revoked")
    grants.visit()
    edited = json.dumps(json.loads(earlier[NOTE]) | {"at": "2100-01-01T00:00:00Z"})

    for note in (earlier, earlier | {NOTE: edited}):
        garden.edit_shoot(grants.runtime.id,
                          lambda shoot, note=note: shoot["metadata"]["annotations"].update(note))
        grants.give("kept")
        assert list(decisions(grants)) == ["kept"]
