"""A database that is restored from a backup learns from the Shoots what it has missed."""

import json
import subprocess
import uuid

import pytest

from gpu_sandbox.postgres import PROGRAMS
from support import eventually, pool
from support.shoots import workers

pytestmark = pytest.mark.brisk

RECOVERIES = "/api/v1/recoveries"


@pytest.fixture
def backup(sandbox, brokers):
    """Copies a broker's database, and gives the copy's name."""
    def copy(broker):
        name, url = brokers.database(seeded=False), sandbox.postgres.url
        dump = subprocess.check_output([PROGRAMS / "pg_dump", "-Fc", url(broker.database)])
        subprocess.run([PROGRAMS / "pg_restore", "--exit-on-error", "--dbname", url(name)],
                       input=dump, check=True)
        return name
    return copy


def parameters(broker, runtime):
    answer = broker.osb.api.get(broker.osb.path(runtime.id))
    return answer.json().get("parameters", {})


def own_findings(broker):
    return broker.api.items("/api/v1/audit", sharedProject="true")


def test_updates_since_the_backup_are_kept_and_further_ones_work(broker, brokers, garden, backup):
    runtime = broker.osb.provision().wait()
    database = backup(broker)
    broker.osb.update(runtime, autoScalerMax=21).wait()
    last = broker.osb.update(runtime, [pool()], context={"subaccount_id": "moved"}).wait()
    latest = parameters(broker, runtime)
    broker.stop()

    restored = brokers.start(database)
    eventually(lambda: parameters(restored, runtime) == latest, "the later order")
    assert restored.api.quota()["reserved"] == 12
    assert restored.api.read(f"/api/v1/operations/{last.operation}")["state"] == "succeeded"
    instance = restored.api.read(f"/api/v1/instances/{runtime.id}")
    assert (instance["subaccount"], instance["drift"]) == ("moved", None)

    restored.osb.update(runtime, autoScalerMax=30).wait()
    assert "gpu" in workers(garden.shoot(runtime.id))
    assert own_findings(restored) == []


def test_a_move_since_the_backup_keeps_its_time_and_its_rights(broker, brokers, garden, backup):
    runtime = broker.osb.provision().wait()
    database = backup(broker)
    broker.osb.update(runtime, expect=None,
                      context={"globalaccount_id": "buyer", "user_id": "new@example.com"})
    eventually(lambda: garden.shoot(runtime.id)["metadata"]["labels"]["account"] == "buyer")
    facts = ("SELECT i.global_account, i.approvers, spec::jsonb -> 'administrators',"
             " f.global_account, f.approvers, until"
             " FROM instances i JOIN former_accounts f USING (runtime_id)")
    [moved] = broker.sql(facts)
    assert "user@example.com" not in moved[1] + moved[2]
    broker.stop()

    restored = brokers.start(database)
    eventually(lambda: restored.sql(facts) == [moved], "the move")
    assert garden.shoot(runtime.id)["metadata"]["labels"]["account"] == "buyer"


def test_a_move_since_the_backup_does_not_give_old_rights_back(broker, brokers, garden, backup):
    runtime = broker.osb.provision().wait()
    grant = f"/api/v1/instances/{runtime.id}/grants/default"
    broker.api.put(grant, {"resources": {"nvidia.com/gpu": 1}}, expect=200)
    database = backup(broker)
    broker.osb.update(runtime, autoScalerMax=21).wait()
    broker.osb.update(runtime, context={"globalaccount_id": "other"}, expect=200)
    eventually(lambda: garden.shoot(runtime.id)["metadata"]["labels"]["account"] == "other")
    broker.stop()

    restored = brokers.start(database)

    eventually(lambda: restored.api.instance(runtime.id)["globalAccount"] == "other", "the move")
    restored.client(email="user@example.com").get(grant, expect=404)
    assert restored.api.read(grant)["expiresAt"]


def test_an_update_that_builds_on_the_backup_removes_no_later_pool(broker, brokers, garden, backup):
    runtime = broker.osb.provision().wait()
    database = backup(broker)
    broker.osb.update(runtime, [pool()]).wait()
    broker.stop()

    restored = brokers.start(database, mode="api")
    restored.osb.provision()  # so that the stale update's number is above the Shoot's
    stale = restored.osb.update(runtime, autoScalerMax=30)
    restored.restart(mode="all")
    assert "the database was restored" in stale.wait("failed").poll()["description"]
    restored.osb.update(runtime, autoScalerMax=30).wait()
    assert "gpu" in workers(garden.shoot(runtime.id))


def test_a_shoot_without_its_order_can_still_be_updated(broker, brokers, garden, backup):
    """As one that 0.1.0 wrote last."""
    runtime = broker.osb.provision().wait()
    database = backup(broker)
    for nodes in (21, 22):
        broker.osb.update(runtime, autoScalerMax=nodes).wait()
    broker.stop()
    garden.edit_shoot(runtime.id,
                      lambda shoot: shoot["metadata"]["annotations"].pop("gpu-broker.io/order"))

    restored = brokers.start(database)
    eventually(lambda: restored.api.read(f"/api/v1/instances/{runtime.id}")["drift"], "drift")
    restored.osb.update(runtime, autoScalerMax=30).wait()


def test_a_runtime_newer_than_the_backup_is_recovered_and_billed(broker, brokers, garden, backup):
    database = backup(broker)
    runtime = broker.osb.provision().wait()
    broker.osb.update(runtime, [pool()]).wait()
    nodes = "SELECT node_uid, started_at, machine_type FROM node_intervals ORDER BY 1"
    billed, ordered = broker.sql(nodes), parameters(broker, runtime)
    before = garden.shoot(runtime.id)
    shoot = before["metadata"]["name"]
    broker.stop()

    restored = brokers.start(database)
    restored.api.set_quota(0)
    [finding] = [item for item in restored.api.items("/api/v1/audit") if item["subject"] == shoot]
    result = restored.cli(*finding["message"].split("run: gpu-broker ")[1].split())
    assert result.returncode == 0, result.stderr

    eventually(lambda: parameters(restored, runtime) == ordered, "the runtime")
    eventually(lambda: restored.sql(nodes) == billed, "its nodes, from their start")
    assert garden.shoot(runtime.id)["spec"] == before["spec"]
    assert restored.api.quota()["reserved"] == 12
    assert own_findings(restored) == []
    restored.api.post(RECOVERIES, {"shoot": shoot}, expect=409)
    restored.api.post(RECOVERIES, {"shoot": "absent"}, expect=404)
    restored.osb.deprovision(runtime).wait()


def test_a_large_order_is_recovered_and_a_larger_one_refused(broker, brokers, garden, backup):
    database = backup(broker)
    notes = {f"note-{number}": "x" * 16000 for number in range(4)}
    runtime = broker.osb.provision([pool(min=0, annotations=notes)]).wait()
    people = [f"{number:03}{'x' * 230}@example.com" for number in range(200)]
    broker.osb.update(runtime, administrators=people[:100]).wait()
    ordered = parameters(broker, runtime)
    refusal = broker.osb.update(runtime, administrators=people, gpu={"approvers": people[:50]},
                                expect=400)
    assert [(each["code"], each["path"]) for each in refusal.problems] == [
        ("TooLarge", "parameters")]
    broker.stop()

    restored = brokers.start(database)
    restored.api.post(RECOVERIES, {"shoot": garden.shoot(runtime.id)["metadata"]["name"]},
                      expect=202)
    eventually(lambda: parameters(restored, runtime) == ordered, "the runtime")


def test_the_keys_that_a_shoot_records_count_towards_an_orders_size(broker):
    domain = ".".join(["x" * 60] * 4)
    notes = {f"{domain}/{number:060}": "" for number in range(95)}
    runtime = broker.osb.provision([pool(name, min=0, annotations=notes) for name in "ab"]).wait()
    people = [f"{number:03}{'x' * 230}@example.com" for number in range(200)]
    refusal = broker.osb.update(runtime, administrators=people, expect=400)
    assert [each["code"] for each in refusal.problems] == ["TooLarge"]


def edit_order(shoot):
    annotations = shoot["metadata"]["annotations"]
    order = json.loads(annotations["gpu-broker.io/order"])
    order |= {"operationId": str(uuid.uuid4()), "globalAccount": "other",
              "movedAt": "2020-01-01T00:00:00Z"}
    order["spec"]["administrators"] = ["editor@example.com"]
    annotations["gpu-broker.io/order"] = json.dumps(order)


def test_an_order_that_was_edited_or_put_back_changes_nothing(broker, garden):
    runtime = broker.osb.provision().wait()
    earlier = garden.shoot(runtime.id)["metadata"]["annotations"]
    broker.osb.update(runtime, administrators=["new@example.com"]).wait()
    facts = ("SELECT global_account, spec, parameters, (SELECT count(*) FROM operations)"
             " FROM instances")
    before = broker.sql(facts)

    def put_back(shoot):
        shoot["metadata"]["annotations"] |= earlier | {"gpu-broker.io/sequence": "1000"}

    for edit in (edit_order, put_back):
        # The broker mends this label after it has looked at the order.
        garden.edit_shoot(runtime.id, lambda shoot, edit=edit: (
            edit(shoot), shoot["metadata"]["labels"].pop("account")))
        eventually(lambda: "account" in garden.shoot(runtime.id)["metadata"]["labels"], "the label")
        assert broker.sql(facts) == before
    broker.osb.update(runtime, autoScalerMax=30).wait()


def test_an_unsigned_order_is_recovered_only_with_consent(broker, brokers, garden, backup):
    database = backup(broker)
    runtime = broker.osb.provision().wait()
    broker.stop()
    garden.edit_shoot(runtime.id, edit_order)
    shoot = garden.shoot(runtime.id)["metadata"]["name"]

    restored = brokers.start(database)
    assert "--accept-unsigned" in restored.api.post(RECOVERIES, {"shoot": shoot}, expect=422).text
    result = restored.cli("recover", shoot, "--accept-unsigned")
    assert result.returncode == 0, result.stderr
    assert restored.api.instance(runtime.id)["globalAccount"] == "other"


def test_a_lost_update_does_not_undo_a_move_after_the_restore(broker, brokers, backup):
    runtime = broker.osb.provision().wait()
    database = backup(broker)
    broker.osb.update(runtime, autoScalerMax=21).wait()
    broker.stop()

    restored = brokers.start(database, mode="api")
    restored.osb.update(runtime, expect=None,
                        context={"globalaccount_id": "buyer", "user_id": "new@example.com"})
    rights = "SELECT global_account, approvers, spec::jsonb -> 'administrators' FROM instances"
    moved = restored.sql(rights)
    assert "user@example.com" not in str(moved)
    restored.restart(mode="all")
    eventually(lambda: parameters(restored, runtime).get("autoScalerMax") == 21, "the update")
    assert restored.sql(rights) == moved


def test_a_recovered_runtime_holds_the_buckets_of_today_s_catalog(broker, brokers, garden, backup):
    database = backup(broker)
    runtime = broker.osb.provision([pool()]).wait()
    broker.stop()

    def correct_bucket(catalog):
        aws = catalog["providers"]["aws"]
        aws["quotaBuckets"]["L-CORRECT"] = {"unit": "vCPU"}
        aws["families"]["g4dn"]["quotaBucket"] = "L-CORRECT"

    restored = brokers.start(database, poll_seconds=1)
    restored.api.edit_catalog(correct_bucket)
    restored.api.post(RECOVERIES, {"shoot": garden.shoot(runtime.id)["metadata"]["name"]},
                      expect=202)
    eventually(lambda: restored.sql("SELECT reserved FROM ledger WHERE bucket = 'L-CORRECT'")
               == [(12,)], "the holds to move")
