"""Neither a fault half-way, a restored database nor an older replica harms an adopted Shoot."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import psycopg2
import pytest
import test_restores

from gpu_sandbox.kube_client import KubeClient
from support import eventually, pool
from support.adoptions import adopt, marks, order_of, real_writes, release, without_marks
from support.bindings import ROLE_BINDINGS

pytestmark = pytest.mark.brisk

backup = test_restores.backup
REAL_WRITE = {"method": "PUT", "path": r"^(?!.*dryRun)"}


def mode_of(broker, instance_id):
    return broker.api.instance(instance_id)["mode"]


@pytest.mark.parametrize("applied", [False, True])
def test_what_stops_half_way_is_observed_and_the_same_request_finishes_it(
        shared_broker, garden, foreign, applied):
    broker, name = shared_broker, foreign.make()
    before = garden.shoot(name)
    for ask, end in [(lambda **how: adopt(broker, name, mode="managed", **how), "managed"),
                     (lambda **how: release(broker, name, **how), None)]:
        garden.fault_requests(name=name, status=500, applied=applied, **REAL_WRITE)
        ask(expect=503)
        assert mode_of(broker, name) == "observed"
        broker.osb.deprovision(order_of(broker, name), expect=422)
        ask(expect=200)
        assert broker.api.get(f"/api/v1/instances/{name}").json().get("mode") == end
    assert without_marks(garden.shoot(name)) == without_marks(before)
    assert not marks(garden.shoot(name))


def test_a_write_of_the_owner_in_between_costs_only_another_try(shared_broker, garden, foreign):
    name = foreign.make()
    garden.fault_requests(name=name, status=409, times=2, **REAL_WRITE)
    assert len(adopt(shared_broker, name, mode="managed")["changes"]) == 3
    garden.fault_requests(name=name, status=409, times=2, **REAL_WRITE)
    release(shared_broker, name)
    assert not marks(garden.shoot(name))


def test_twins_of_a_request_make_one_runtime(shared_broker, garden, foreign):
    name = foreign.make()

    def ask(_):
        return shared_broker.api.post("/api/v1/adoptions", {"shoot": name, "mode": "managed"})

    with ThreadPoolExecutor() as threads:
        answers = list(threads.map(ask, range(3)))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 201]
    instance = shared_broker.api.instance(answers[0].json()["instanceId"])
    label = garden.shoot(name)["metadata"]["labels"]["gpu-broker.io/runtime-id"]
    assert (instance["mode"], instance["runtimeId"]) == ("managed", label)


def test_a_release_waits_for_a_visit_that_has_begun(shared_broker, foreign):
    name = foreign.make()
    adopt(shared_broker, name, mode="managed")
    [(until,)] = shared_broker.sql(
        "INSERT INTO upkeep (runtime_id, lease_owner, lease_until) SELECT runtime_id, 'other',"
        " now() + interval '1 second' FROM instances WHERE instance_id = %s RETURNING lease_until",
        [name])
    release(shared_broker, name)
    assert shared_broker.sql("SELECT deleted_at + interval '1 ms' >= %s FROM instances"
                             " WHERE instance_id = %s", [until, name]) == [(True,)]


def test_nothing_is_adopted_or_released_beside_a_replica_that_knows_no_modes(
        shared_broker, sandbox, foreign):
    name, other = foreign.make(), foreign.make()
    adopt(shared_broker, name)
    with contextlib.closing(psycopg2.connect(sandbox.postgres.url(shared_broker.database),
                                             application_name="gpu-broker")):
        assert adopt(shared_broker, other, expect=409)["error"] == "OlderReplica"
        assert release(shared_broker, name, expect=409)["error"] == "OlderReplica"
    eventually(lambda: shared_broker.api.delete(f"/api/v1/adoptions/{name}").ok, "the release")


def test_an_ordered_shoot_that_loses_its_marks_is_only_observed(shared_broker, garden):
    runtime = shared_broker.osb.provision().wait()
    name = garden.shoot(runtime.id)["metadata"]["name"]

    def strip(shoot):
        kept = without_marks(shoot)
        shoot["metadata"] |= {"labels": kept["labels"], "annotations": kept["annotations"]}

    garden.edit_shoot(name, strip)
    eventually(lambda: mode_of(shared_broker, runtime.id) == "observed", "the mode")
    shared_broker.osb.deprovision(runtime, expect=422)
    adopt(shared_broker, name, instanceId=None, mode="managed", expect=200)
    shared_broker.osb.deprovision(runtime).wait()
    assert not garden.shoot(name)


def test_a_role_without_viewer_kubeconfigs_is_named(brokers, project):
    project.give_role(without="shoots/viewerkubeconfig")
    project.add_shoot("old")
    refusal = adopt(brokers.start(**project.settings), "old", expect=422)
    assert "RoleLacking" in [problem["code"] for problem in refusal["problems"]]


def test_a_database_from_before_the_release_writes_nothing(
        broker, brokers, garden, foreign, backup):
    """Even if it has a deletion and an update queued, and visits due."""
    ordered = broker.osb.provision([pool()]).wait()
    names = [garden.shoot(ordered.id)["metadata"]["name"], foreign.make(), foreign.make()]
    runtimes = [ordered, *(order_of(broker, name) for name in names[1:])]
    for name in names[1:]:
        adopt(broker, name, mode="managed")
    database = backup(broker)
    for runtime in runtimes:
        release(broker, runtime.id)
    broker.stop()
    released = [garden.shoot(name) for name in names]
    written = [real_writes(garden, brokers.garden_user, name) for name in names]

    restored = brokers.start(database, mode="api")
    restored.osb.update(ordered, administrators=["new@example.com"])
    restored.osb.deprovision(runtimes[1])
    with KubeClient(garden.cluster_kubeconfig(names[0])) as cluster:
        bindings = cluster.items(ROLE_BINDINGS)
        restored.restart(mode=None)
        eventually(lambda: not restored.sql(
            "SELECT FROM instances WHERE mode = 'managed' AND deleted_at IS NULL"
            " UNION ALL SELECT FROM operations WHERE finished_at IS NULL"
            "  OR lease_owner IS NOT NULL"), "every runtime to be left alone")
        assert cluster.items(ROLE_BINDINGS) == bindings
    assert "Release it again" in restored.api.items(
        "/api/v1/events", instanceId=names[2])[0]["message"]
    assert mode_of(restored, names[1]) == "observed"
    release(restored, ordered.id)
    restored.stop()
    assert [garden.shoot(name) for name in names] == released
    assert [real_writes(garden, brokers.garden_user, name) for name in names] == written


def test_a_database_from_before_the_adoption_recovers_it_without_a_write(
        broker, brokers, garden, foreign, backup):
    name, database = foreign.make(), backup(broker)
    adopt(broker, name, mode="managed")
    adopted, shoot = broker.api.instance(name), garden.shoot(name)
    broker.stop()

    restored = brokers.start(database)
    assert "gpu-broker recover" in adopt(restored, name, expect=422)["description"]
    assert restored.api.post("/api/v1/recoveries", {"shoot": name},
                             expect=202).json()["state"] == "succeeded"
    fields = ("runtimeId", "mode", "adoptedAt", "globalAccount")
    assert [restored.api.instance(name)[key] for key in fields] == [adopted[key] for key in fields]
    assert garden.shoot(name) == shoot
    restored.osb.update(order_of(restored, name), autoScalerMax=6).wait()


def test_a_shoot_that_was_made_again_unseen_is_another_one(broker, garden, foreign):
    name = foreign.make()
    adopt(broker, name)
    broker.stop()
    garden.delete_shoot(name)
    eventually(lambda: not garden.shoot(name), "the Shoot to go")
    foreign.make({"metadata.name": name})
    broker.start()
    eventually(lambda: broker.api.get(f"/api/v1/instances/{name}").status_code == 404, "its end")
    adopt(broker, name)
