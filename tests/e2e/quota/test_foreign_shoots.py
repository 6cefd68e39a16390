"""Shoots that the broker did not make: their list, and the quota that they use."""

import json
import threading
import uuid

import pytest

from support import eventually, pool
from support.adoptions import GPU, adopt, release
from support.api import G_FAMILY_BUCKET, REGION
from support.own_shoots import change, new_shoot

pytestmark = pytest.mark.brisk

TENANT = {"globalAccount": "old-account", "subaccount": "old-lab"}


@pytest.fixture
def broker(brokers, project):
    project.give_role()
    project.add_binding("aws-shared", "aws")
    started = brokers.start(**project.settings, count_other_brokers=None)
    started.api.set_quota(100)
    return started


def add(project, name, changes=None, provider="aws"):
    """Unless changed, up to 4 nodes of 4 vCPUs and one GPU each, which do not surge."""
    usual = {f"{GPU}.maxSurge": 0, f"{GPU}.maxUnavailable": 1}
    project.add_shoot(name, change(new_shoot(provider), usual | (changes or {})))


def shoots(broker, **query):
    return {each["name"]: each for each in broker.api.items("/api/v1/shoots", **query)}


def report(broker, usage):
    table = f"account,region,bucket,limit,usage\naws-shared,{REGION},{G_FAMILY_BUCKET},100,{usage}"
    answer = broker.api.post("/api/v1/imports?asOf=now", data=table.encode(), expect=200).json()
    assert all(each["after"]["external"] == broker.api.quota()["external"]
               for each in answer["quotas"])


def use(broker):
    quota = broker.api.quota()
    return quota["external"], quota["inForeignShoots"], quota["reserved"]


def await_use(broker, *figures):
    eventually(lambda: use(broker) == figures, f"the use to be {figures}")


def test_every_shoot_is_listed_with_its_gpus(broker, project):
    add(project, "plain")
    add(project, "secret", {"spec.credentialsBindingName": None, "spec.hibernation.enabled": True,
                            "spec.secretBindingName": "aws-old"})
    add(project, "odd", {f"{GPU}.machine.type": "z9.huge"})
    add(project, "abroad", {"spec.provider.type": "alicloud"})
    project.add_shoot("bare")
    order = broker.osb.provision()
    instance = broker.api.instance(order.id)
    own = instance["shoot"]
    add(project, own, {"metadata.labels": {"gpu-broker.io/runtime-id": instance["runtimeId"]},
                       f"{GPU}.machine.type": "m6i.large"})
    eventually(lambda: len(shoots(broker, limit=2)) == 6)

    found = shoots(broker)
    assert found["plain"] | {"pools": found["plain"]["pools"][1:]} == {
        "project": project.name, "name": "plain", "mode": "foreign", "instanceId": None,
        "provider": "aws", "region": REGION, "binding": "aws-shared", "account": "aws-shared",
        "gpus": 4, "minGpus": 1, "hasUnknownMachines": False, "hibernated": False,
        "deleting": False, "pools": [{
            "name": "gpu", "machineType": "g6.xlarge", "autoScalerMin": 1, "autoScalerMax": 4,
            "gpusPerNode": 1, "gpuModel": "L4"}]}
    assert [name for name, each in found.items() if each["hasUnknownMachines"]] == [
        name for name in found if name in ("odd", "abroad")]
    assert shoots(broker, mode="managed")[own]["instanceId"] == order.id
    assert shoots(broker, mode="foreign", project=project.name).keys() == found.keys() - {own}
    for query in "mode=ours", "project=moon":
        broker.api.get(f"/api/v1/shoots?{query}", expect=400)
    assert use(broker) == (16, 16, 0)

    eventually(lambda: broker.cli("discover").returncode == 0)
    lines = [" ".join(line.split()) for line in broker.cli("discover").stdout.splitlines()]
    assert f"{project.name} plain aws {REGION} aws-shared 4 L4 foreign - -" in lines
    assert lines[6].endswith('hibernated; no account has the binding "aws-old"'), lines
    assert "0+?" in lines[4] and "unknown type z9.huge" in lines[4]
    assert lines[-1] == "Shoots: 6, of which foreign: 5. GPUs at most: 8."
    assert json.loads(broker.cli("discover", "--mode", "observed", "-o", "json").stdout)[
        "items"] == []
    assert f'gpu_broker_project_shoots{{project="{project.name}",mode="foreign"}} 5' in (
        broker.api.get("/metrics").text)

    broker.api.edit_catalog(
        lambda catalog: catalog["accounts"]["aws-shared"].update(otherBindings=["aws-old"]))
    await_use(broker, 32, 32, 0)
    report(broker, 30)  # of which the hibernated one can have no part
    assert use(broker) == (30 - 16 + 32, 32, 0)


def test_they_use_quota_and_only_a_change_of_spec_is_written(broker, project):
    add(project, "one")
    add(project, "theirs", {"metadata.labels": {"gpu-broker.io/runtime-id": str(uuid.uuid4())}})
    await_use(broker, 32, 32, 0)
    broker.api.set_quota(40)
    assert "32 used outside the broker" in broker.osb.provision(
        [pool(max=2)], expect=400).description
    broker.osb.provision([pool(max=1)])

    # News of the catalog, which may still be coming, has every Shoot read again.
    broker.sql("CREATE TABLE written (name text); CREATE FUNCTION tell() RETURNS trigger"
               " LANGUAGE plpgsql AS 'BEGIN INSERT INTO written VALUES (NEW.name);"
               " RETURN NULL; END'; CREATE TRIGGER tell AFTER UPDATE ON shoots FOR EACH ROW"
               " WHEN (NEW.read_by = OLD.read_by) EXECUTE FUNCTION tell()")
    project.edit_shoot("one", {"status.lastOperation.progress": 50, "metadata.labels.a": "b"})
    project.edit_shoot("theirs", {f"{GPU}.maximum": 5})
    await_use(broker, 36, 36, 8)
    assert ("one",) not in broker.sql("SELECT name FROM written")

    broker.stop()
    project.admin.delete(f"{project.shoots}/one")
    broker.start()
    await_use(broker, 20, 20, 8)
    assert shoots(broker).keys() == {"theirs"}
    broker.restart(count_other_brokers=False)
    await_use(broker, 0, 0, 8)


def test_a_report_of_usage_does_not_count_them_again(broker, project):
    add(project, "early")
    await_use(broker, 16, 16, 0)
    report(broker, 4)
    assert use(broker) == (16, 16, 0)
    report(broker, 40)
    assert use(broker) == (40, 16, 0)

    project.edit_shoot("early", {f"{GPU}.maximum": 6})
    await_use(broker, 48, 24, 0)
    add(project, "late")
    await_use(broker, 64, 40, 0)
    # What it ran of the report is not known, so none of that is freed.
    project.admin.delete(f"{project.shoots}/early")
    await_use(broker, 56, 16, 0)
    report(broker, 20)
    assert use(broker) == (20, 16, 0)

    # A report from before the broker knew of them.
    broker.stop()
    broker.sql("TRUNCATE shoots, shoot_uses; UPDATE ledger SET in_shoots = 0, explained = 0,"
               " external_at = external_at + interval '1 second'")
    broker.start()
    await_use(broker, 20, 16, 0)


@pytest.mark.parametrize("mode", ["observed", "managed"])
def test_adoption_and_release_move_the_use_at_one_moment(broker, project, mode):
    add(project, "old")
    await_use(broker, 16, 16, 0)
    report(broker, 40)
    totals, done = set(), threading.Event()

    def look():
        while not done.is_set():
            totals.add(broker.api.quota()["free"])

    watcher = threading.Thread(target=look)
    watcher.start()
    try:
        for _ in range(2):
            adopt(broker, "old", mode=mode, **TENANT)
            assert use(broker) == (24, 0, 16)
            assert shoots(broker, mode=mode)["old"]["instanceId"] == "old"
            release(broker, "old")
            assert use(broker) == (40, 16, 0)
            assert shoots(broker)["old"]["mode"] == "foreign"
    finally:
        done.set()
        watcher.join()
    assert totals == {60}


def test_a_project_that_leaves_the_settings_stops_counting(brokers, project):
    project.give_role()
    add(project, "one")
    broker = brokers.start(garden_projects=json.dumps([{"namespace": project.namespace}]))
    await_use(broker, 16, 16, 0)
    broker.stop()
    broker.sql("UPDATE projects SET seen_at = now() - interval '1 hour'")
    broker.restart(garden_projects=None)
    await_use(broker, 0, 0, 0)
