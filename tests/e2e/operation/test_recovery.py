"""Operations survive crashes, lost answers and outages."""

import pytest

from support import eventually, pool, unique
from support.shoots import gpus_of, workers

pytestmark = pytest.mark.brisk


def created_shoots(garden, name):
    return [call for call in garden.writes(name) if call.method == "POST" and call.status == 201]


@pytest.mark.parametrize("successor", ["restart", "replica"])
def test_a_create_is_finished_after_a_kill_with_one_shoot(broker, garden, cluster_of, successor):
    name = unique()
    garden.hold(name, "create")
    runtime = broker.osb.provision([pool()], name=name)
    eventually(lambda: garden.shoot(name), "the Shoot")

    broker.kill()
    garden.release(name)
    survivor = broker.start() if successor == "restart" else broker.replica()
    runtime.osb = survivor.osb
    runtime.wait()

    assert len(garden.shoots(name)) == len(created_shoots(garden, name)) == 1
    assert gpus_of(cluster_of(runtime).nodes("gpu")[0]) == 1
    assert survivor.api.quota()["reserved"] == 12


def test_a_lost_answer_makes_no_second_shoot(broker, garden):
    name = unique()
    garden.fault_requests(name=name, method="POST", path=r"/shoots(\?|$)", applied=True, drop=True)

    broker.osb.provision([pool()], name=name).wait()

    assert garden.writes(name)[0].status is None
    assert len(garden.shoots(name)) == 1


def test_a_kill_with_a_write_under_way_makes_no_second_shoot(broker, garden):
    name = unique()
    garden.fault_requests(name=name, method="POST", path=r"/shoots(\?|$)", delay=5)
    runtime = broker.osb.provision([pool()], name=name)
    eventually(lambda: garden.writes(name), "the write to reach Gardener")

    broker.kill()
    broker.start()
    runtime.wait()

    assert len({call.shoot for call in garden.writes(name)}) == 1
    assert len(garden.shoots(name)) == 1


def test_an_update_and_a_deletion_are_finished_after_kills(broker, garden):
    runtime = broker.osb.provision().wait()

    garden.hold(runtime.name, "reconcile")
    update = broker.osb.update(runtime, [pool()])
    eventually(lambda: "gpu" in workers(garden.shoot(runtime.id)))
    broker.kill()
    garden.release(runtime.name)
    broker.start()
    update.wait()
    assert broker.api.quota()["reserved"] == 12

    garden.hold(runtime.name, "delete")
    deletion = broker.osb.deprovision(runtime)
    eventually(lambda: "deletionTimestamp" in garden.shoot(runtime.id)["metadata"])
    broker.kill()
    garden.release(runtime.name)
    broker.start()
    deletion.wait()
    assert garden.shoot(runtime.id) is None
    assert broker.api.quota()["reserved"] == 0


@pytest.mark.parametrize("status", [409, 429, 500, 503])
def test_a_passing_refusal_of_a_write_is_retried(broker, garden, status):
    runtime = broker.osb.provision().wait()
    garden.fault_requests(name=runtime.name, method="PUT", status=status)

    broker.osb.update(runtime, [pool()]).wait()

    assert status in [call.status for call in garden.writes(runtime.name)]
    assert "gpu" in workers(garden.shoot(runtime.id))


def test_the_broker_carries_on_when_its_database_connections_are_cut(broker, garden):
    name = unique()
    garden.hold(name, "create")
    runtime = broker.osb.provision([pool()], name=name)
    eventually(lambda: garden.shoot(name), "the Shoot")

    assert broker.sql("SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                      " WHERE datname = current_database() AND pid <> pg_backend_pid()")
    garden.release(name)

    poll = f"{broker.osb.path(runtime.id)}/last_operation"
    eventually(lambda: broker.osb.api.get(poll).json().get("state") == "succeeded")
    assert len(garden.shoots(name)) == 1
