"""Shoots that exist are observed, managed and released."""

import json
import time
from datetime import datetime

import pytest

from gpu_sandbox.kube_client import KubeClient
from support import eventually, pool, unique
from support.adoptions import (GPU, LABELS, adopt, marks, order_of, real_writes, release, settled,
                               without_marks)
from support.bindings import ROLE_BINDINGS, Binding
from support.own_shoots import change
from support.shoots import workers

VOLUMES = "/api/v1/persistentvolumes"


@pytest.fixture
def broker(shared_broker):
    return shared_broker


@pytest.fixture
def writes(garden, module_brokers):
    return lambda name: real_writes(garden, module_brokers.garden_user, name)


def held(broker, name):
    """The vCPUs that it holds of the bucket of g6."""
    rows = broker.sql("SELECT amount FROM holds JOIN instances USING (runtime_id)"
                      " WHERE instance_id = %s AND bucket = 'L-DB2E81BA'", [name])
    return sum(amount for amount, in rows)


def gpu_usage(broker, name):
    return [record for record in broker.api.items("/api/v1/usage", instanceId=name)
            if record["pool"] == "gpu"]


def events(broker, name):
    return [event["message"] for event in broker.api.items("/api/v1/events", instanceId=name)]


def codes(answer):
    return [(problem["code"], problem["path"]) for problem in answer["problems"]]


def test_an_observed_shoot_is_listed_and_billed_from_its_adoption(
        broker, garden, foreign, module_brokers):
    name = foreign.make()
    with KubeClient(garden.cluster_kubeconfig(name)) as cluster:
        volume = cluster.create(VOLUMES, {"metadata": {"name": "data"},
                                          "spec": {"capacity": {"storage": "10Gi"}, "csi": {}}})
        cluster.request("PUT", f"{VOLUMES}/data/status",
                        volume | {"status": {"phase": "Bound"}}).raise_for_status()
    made = time.time()
    eventually(lambda: time.time() > made + 1, "the Nodes to be older than the adoption")
    before = garden.shoot(name)

    planned = adopt(broker, name, dry=True, instanceId=None)
    assert planned["instanceId"] == before["metadata"]["uid"] and planned["problems"] == []
    broker.api.get(f"/api/v1/instances/{planned['instanceId']}", expect=404)
    done = adopt(broker, name, createdAt="2020-01-01T00:00:00Z")
    assert done == planned | {"instanceId": name} and done["mode"] == "observed"

    instance = broker.api.instance(name)
    assert (instance["globalAccount"], instance["subaccount"]) == tuple(LABELS.values())
    assert (instance["mode"], instance["state"]) == ("observed", "succeeded")
    assert [entry["name"] for entry in instance["pools"]] == ["system", "gpu"]
    eventually(lambda: any(float(record["cu"]) > 0 for record in gpu_usage(broker, name)), "a bill")
    starts = ("SELECT DISTINCT started_at FROM {} JOIN instances USING (runtime_id)"
              " WHERE instance_id = %s")
    for table in ("node_intervals", "volume_intervals"):
        assert eventually(lambda: broker.sql(starts.format(table), [name]), table) == [
            (datetime.fromisoformat(instance["adoptedAt"]),)]
    assert broker.api.items("/api/v1/periods/2020-02/gaps", instanceId=name) == []

    assert adopt(broker, name, expect=200)["changes"] == []
    assert len(events(broker, name)) == 1
    assert garden.shoot(name) == before
    assert {request.path.split("?")[0].rpartition("/")[2]
            for request in garden.requests(name, module_brokers.garden_user)
            if request.method != "GET"} == {"viewerkubeconfig"}


def test_it_counts_over_the_limits_and_follows_its_owner(broker, garden, foreign, writes):
    name, account = foreign.make(), unique("account")
    broker.api.set_allowance(1, account)
    adopt(broker, name, globalAccount=account)
    assert held(broker, name) == 4 * (4 + 1)
    refused = broker.osb.provision([pool(max=1)], context={"globalaccount_id": account}, expect=400)
    assert "AllowanceExceeded" in [problem["code"] for problem in refused.problems]

    garden.hold(name, "reconcile")
    garden.edit_shoot(name, lambda shoot: change(shoot, {f"{GPU}.maximum": 2}))
    eventually(lambda: broker.api.instance(name)["pools"][1]["autoScalerMax"] == 2, "the change")
    assert held(broker, name) == 4 * (4 + 1)
    garden.release(name)
    eventually(lambda: held(broker, name) == 4 * (2 + 1), "the holds to shrink")
    assert "gpu (1 to 2 of g6.xlarge)" in events(broker, name)[0]

    garden.delete_shoot(name)
    eventually(lambda: broker.api.get(f"/api/v1/instances/{name}").status_code == 404, "its end")
    assert held(broker, name) == 0 and writes(name) == []


def test_every_writer_refuses_an_observed_runtime(broker, foreign, writes):
    name = foreign.make()
    adopt(broker, name)
    runtime = order_of(broker, name)
    instance = f"/api/v1/instances/{name}"
    for answer in (
            broker.osb.update(runtime, autoScalerMax=9, expect=422).answer,
            broker.osb.update(runtime, context={"subaccount_id": "other"}, expect=422).answer,
            broker.osb.deprovision(runtime, expect=422).answer,
            Binding(runtime).put(expect=422),
            broker.api.put(f"{instance}/grants/lab", {"resources": {"nvidia.com/gpu": 1}},
                           expect=422),
            broker.api.get(f"{instance}/gpu-metrics", expect=422)):
        assert "is only observed" in answer.json()["description"]
    assert broker.osb.fetch(runtime).json()["parameters"]["region"] == "eu-central-1"
    assert writes(name) == []


def test_a_type_that_the_catalog_lacks_is_unpriced(broker, garden, foreign):
    profile = unique("aws")
    garden.copy_cloud_profile("aws", profile)
    garden.edit_cloud_profile(profile, lambda copy: copy["spec"]["machineTypes"].append(
        copy["spec"]["machineTypes"][0] | {"name": "g9.xlarge", "gpu": "1"}))
    name = foreign.make({"spec.cloudProfile.name": profile, f"{GPU}.machine.type": "g9.xlarge"})
    assert "Pool gpu is unpriced" in " ".join(adopt(broker, name)["notes"])
    record = eventually(lambda: gpu_usage(broker, name), "usage")[0]
    assert (record["machineType"], record["cu"]) == ("g9.xlarge", None)


def test_observed_becomes_managed_and_only_what_an_update_names_changes(
        broker, garden, foreign, writes):
    name = foreign.make({f"{GPU}.volume.size": "144Gi"})
    before = garden.shoot(name)
    adopt(broker, name, globalAccount="payer")
    planned = adopt(broker, name, dry=True, mode="managed")
    assert writes(name) == []
    assert adopt(broker, name, expect=200, mode="managed") == planned
    assert broker.api.instance(name)["mode"] == "managed"
    assert adopt(broker, name, expect=200)["changes"] == []
    assert codes(adopt(broker, name, expect=422, mode="observed")) == [("AlreadyAdopted", "mode")]
    marked = garden.shoot(name)
    assert without_marks(marked) == without_marks(before) and writes(name) == ["PUT"]
    assert all(mark in planned["changes"][0] for mark in marks(marked))

    broker.osb.update(order_of(broker, name), autoScalerMax=6).wait()
    change(before, {"spec.provider.workers.0.maximum": 6})
    assert without_marks(garden.shoot(name)) == without_marks(before)
    assert broker.api.instance(name)["drift"] is None
    broker.osb.deprovision(order_of(broker, name)).wait()
    assert garden.shoot(name) is None


def test_no_loop_touches_a_managed_shoots_access_list_or_cluster(brokers, garden, foreign):
    broker = brokers.start(egress_cidrs="198.51.100.0/24", upkeep_seconds=1)
    rule = {"action": "ALLOW", "type": "remote_ip", "cidrs": ["192.0.2.0/24"]}
    name = foreign.make({"spec.extensions": [{"type": "acl", "providerConfig": {"rule": rule}}]})
    before = garden.shoot(name)
    with KubeClient(garden.cluster_kubeconfig(name)) as cluster:
        bindings = cluster.items(ROLE_BINDINGS)
        assert "access list" in " ".join(adopt(broker, name, mode="managed")["notes"])
        broker.sql("INSERT INTO upkeep (runtime_id, requested) SELECT runtime_id, true"
                   " FROM instances ON CONFLICT DO NOTHING")
        eventually(lambda: not broker.sql("SELECT FROM upkeep WHERE requested"
                                          " OR lease_owner IS NOT NULL"), "a visit")
        assert cluster.items(ROLE_BINDINGS) == bindings
    assert release(broker, name)["remains"] == []
    assert without_marks(garden.shoot(name)) == without_marks(before)
    assert real_writes(garden, brokers.garden_user, name) == ["PUT", "PUT"]


def test_labels_follow_a_move_if_they_named_the_accounts(broker, garden, foreign):
    name = foreign.make()
    adopt(broker, name, mode="managed")
    broker.osb.update(order_of(broker, name), context={"subaccount_id": "new-lab"}, expect=200)
    eventually(lambda: garden.shoot(name)["metadata"]["labels"]["subaccount"] == "new-lab")


def test_a_release_leaves_the_shoot_closes_the_books_and_allows_another_adoption(
        broker, garden, foreign):
    name, runtime_id = foreign.make(), "0b9f6f0e-6c1d-4a53-9b1e-5f3f1a7c2d44"
    before = garden.shoot(name)
    adopt(broker, name, mode="managed", runtimeId=runtime_id)
    eventually(lambda: gpu_usage(broker, name), "usage")
    assert len(release(broker, name)["changes"]) == 2

    after = garden.shoot(name)
    assert without_marks(after) == without_marks(before) and not marks(after)
    assert after["metadata"]["generation"] == before["metadata"]["generation"]
    broker.api.get(f"/api/v1/instances/{name}", expect=404)
    assert held(broker, name) == 0 and events(broker, name)[0].startswith("Released")
    assert not broker.sql("SELECT FROM node_intervals WHERE runtime_id = %s AND ended_at IS NULL",
                          [runtime_id])
    assert release(broker, name)["changes"] == []
    broker.osb.deprovision(order_of(broker, name), expect=410)

    assert "gets a new one" in adopt(broker, name, runtimeId=runtime_id)["notes"][0]
    assert adopt(broker, name, runtimeId=runtime_id, expect=200)["changes"] == []
    assert [finding for finding in broker.api.items("/api/v1/audit", sharedProject="true")
            if finding["instanceId"] == name] == []


def test_an_ordered_runtime_is_released_when_idle_and_what_stays_is_named(broker, garden):
    runtime = broker.osb.provision(
        [pool()], oidc={"clientID": "lab", "issuerURL": "https://login.lab.example"}).wait()
    name = garden.shoot(runtime.id)["metadata"]["name"]
    assert codes(adopt(broker, name, expect=422)) == [("ShootOwned", "shoot")]
    garden.hold(runtime.name, "reconcile")
    update = broker.osb.update(runtime, [pool(max=3)])
    assert update.operation in release(broker, runtime.id, expect=409)["description"]
    garden.release(runtime.name)
    update.wait()

    before = settled(garden, name)
    with KubeClient(garden.cluster_kubeconfig(name)) as cluster:
        result = broker.cli("release", runtime.id)
        assert "gpu-operator" in [item["metadata"]["name"]
                                  for item in cluster.items("/api/v1/namespaces")]
    for named in ("gpu-workloads", "ClusterPolicy", "ClusterRoleBinding", "ConfigMap"):
        assert named in result.stdout, result
    assert garden.shoot(name)["spec"] == before["spec"] and "gpu" in workers(before)


def test_each_obstacle_is_named_and_stores_nothing(broker, garden, foreign, module_brokers, writes):
    garden.add_credentials_binding("somebody-elses", "aws")
    lost = foreign.make({"metadata.labels": {}, "spec.credentialsBindingName": "somebody-elses"})
    assert codes(adopt(broker, lost, dry=True, plan="none")) == [
        ("MissingField", "globalAccount"), ("MissingField", "subaccount"), ("UnknownPlan", "plan"),
        ("NoAccount", "shoot")]
    assert codes(adopt(broker, "absent", expect=422)) == [("ShootNotFound", "shoot")]

    name, other = foreign.make(), foreign.make()
    adopt(broker, other)
    for fields, problem in [({"instanceId": other}, ("IdTaken", "instanceId")),
                            ({"globalAccount": "default"}, ("InvalidValue", "globalAccount"))]:
        assert codes(adopt(broker, name, expect=422, **fields)) == [problem]
    assert codes(adopt(broker, other, expect=422, subaccount="new")) == [
        ("AlreadyAdopted", "subaccount")]
    for field, value in [("mode", "owned"), ("createdAt", "2999-01-01T00:00:00Z"),
                         ("instanceId", "a\nb"), ("project", "unknown")]:
        assert field in adopt(broker, name, expect=400, **{field: value})["description"]

    garden.fault_requests(name=name, method="PUT", status=403, message="a webhook says no")
    assert "a webhook says no" in adopt(broker, name, expect=422, mode="managed")["description"]
    garden.edit_shoot(name, lambda shoot: shoot["metadata"].setdefault("annotations", {}).update(
        {"gpu-broker.io/pools": "[]"}))
    assert "a broker's annotations" in adopt(broker, name, expect=422)["description"]
    garden.edit_shoot(name, lambda shoot: shoot["metadata"]["labels"].update(
        {"gpu-broker.io/runtime-id": "6f1c1d0e-0000-4000-8000-000000000000"}))
    assert "another installation" in adopt(broker, name, expect=422)["description"]
    garden.hold(lost, "delete")
    garden.delete_shoot(lost)
    assert ("ShootDeleting", "shoot") in codes(adopt(broker, lost, dry=True))
    assert not broker.sql("SELECT FROM instances WHERE shoot_name IN (%s, %s)", [name, lost])
    assert writes(name) == []
    release(broker, "absent", expect=404)


def test_all_takes_what_is_not_managed_and_tells_of_a_list_that_may_lack_some(brokers, project):
    project.give_role()
    project.add_shoot("old")
    broker = brokers.start(mode="api", **project.settings)  # which watches no project

    def report():
        result = broker.cli("adopt", "--all", "--dry-run", "-o", "json")
        assert result.returncode == 1
        return [(item["shoot"], item["problems"][-1]["code"])
                for item in json.loads(result.stdout)["items"]]

    assert report() == [(None, "ProjectNotCurrent")]
    broker.restart(mode=None)
    eventually(lambda: report() == [("old", "UnknownProvider")], "the project's Shoot")


def test_the_command_goes_on_after_a_problem_and_its_status_tells(broker, foreign, tmp_path):
    first, second = foreign.make(), foreign.make({"metadata.labels": {}})
    dry = broker.cli("adopt", second, "absent", first, first, "--dry-run")
    assert dry.returncode == 1 and "4 of 4 Shoots, 3 with problems" in dry.stderr
    assert "1 to adopt, 0 unchanged, 3 with problems" in dry.stdout
    assert "no label account" in dry.stdout and "listed twice" in dry.stdout

    table = tmp_path / "shoots.csv"
    table.write_text(f"shoot,globalAcount\n{first},a\n")
    assert "unknown column globalAcount" in broker.cli("adopt", "--file", str(table)).stderr
    table.write_text(f"shoot,globalAccount,subaccount,mode\n{first},,,\n{second},a,b,managed\n")
    done = broker.cli("adopt", "--file", str(table), "-o", "json")
    assert done.returncode == 0, done
    assert [(item["globalAccount"], item["mode"]) for item in json.loads(done.stdout)["items"]] == [
        (LABELS["account"], "observed"), ("a", "managed")]
    assert "0 adopted, 2 unchanged" in broker.cli("adopt", "--file", str(table)).stdout
    assert broker.cli("adopt", first, "--all").returncode == 2
    refused = broker.cli("adopt", first, second, token="wrong")
    assert (refused.returncode, refused.stdout) == (1, "")
