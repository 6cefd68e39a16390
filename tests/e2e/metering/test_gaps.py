"""What the meter may have missed is listed, and ordinary life blocks no month's close."""

from datetime import datetime, timezone

import pytest

from support import eventually, pool
from support.shoots import workers

pytestmark = pytest.mark.brisk


def month():
    return f"/api/v1/periods/{datetime.now(timezone.utc):%Y-%m}"


def blocking(broker):
    return [(gap["kind"], gap["pool"]) for gap in broker.api.read(month())["gaps"]]


def gpu_pool(broker, runtime):
    [found] = [each for each in broker.api.read(f"/api/v1/instances/{runtime.id}")["pools"]
               if each["name"] == "gpu"]
    return found


def await_state(broker, runtime, state):
    return eventually(lambda: (found := gpu_pool(broker, runtime))["state"] == state and found,
                      f"the pool to be {state}")


def hibernate(garden, runtime, enabled):
    garden.edit_shoot(runtime.name,
                      lambda shoot: shoot["spec"].update(hibernation={"enabled": enabled}))


def test_a_node_that_a_tenant_deletes_leaves_a_gap_and_a_degraded_pool(broker, cluster_of):
    runtime = broker.osb.provision([pool(min=1, max=1)]).wait()
    assert await_state(broker, runtime, "ready")["reason"] is None
    cluster = cluster_of(runtime)
    [node] = cluster.nodes("gpu")

    cluster.request("DELETE", f"/api/v1/nodes/{node['metadata']['name']}").raise_for_status()

    eventually(lambda: ("missing", "gpu") in blocking(broker), "the gap")
    assert await_state(broker, runtime, "degraded")["reason"] == (
        "Nodes are missing: it has 0, and its minimum is 1.")
    assert "Nodes are missing" in broker.cli("instances", runtime.id).stdout


def test_a_gpu_node_with_the_labels_of_a_cheap_one_is_a_gap_until_it_is_voided(broker, cluster_of):
    runtime = broker.osb.provision([pool(min=1, max=2)]).wait()
    cluster = cluster_of(runtime)
    path = "/api/v1/nodes"
    node = cluster.create(path, {"metadata": {
        "name": "disguised", "labels": {"node.kubernetes.io/instance-type": "m6i.large"}}})
    gpus = {"nvidia.com/gpu": "1"}
    node["status"] = {"capacity": gpus, "allocatable": gpus}
    cluster.request("PUT", f"{path}/disguised/status", node).raise_for_status()
    eventually(lambda: broker.sql(
        "UPDATE node_intervals SET started_at = started_at - interval '5 seconds'"
        " WHERE node_name = 'disguised' AND offered_gpus > 0 RETURNING 1"), "its GPU to be seen")
    cluster.delete(f"{path}/disguised")
    eventually(lambda: broker.sql("SELECT 1 FROM node_intervals WHERE ended_at IS NOT NULL"))

    [gap] = broker.api.read(month())["gaps"]
    assert (gap["kind"], gap["node"]) == ("mislabelled", "disguised")
    broker.api.post("/api/v1/usage/intervals", {"items": [{
        "void": True, "pool": "gpu",
        **{key: gap[key] for key in ("instanceId", "node", "machineType", "start", "end")}}]},
        expect=200)
    assert blocking(broker) == []


def test_a_node_that_is_made_again_in_a_cheaper_pool_is_a_gap(broker, cluster_of):
    runtime = broker.osb.provision([pool("dear", "g6.12xlarge", 0, 1), pool(min=0, max=1)]).wait()
    cluster = cluster_of(runtime)

    def make(name, pool_name, machine):
        cluster.create("/api/v1/nodes", {"metadata": {"name": name, "labels": {
            "worker.gardener.cloud/pool": pool_name, "node.kubernetes.io/instance-type": machine}}})

    make("remade", "dear", "g6.12xlarge")
    cluster.delete("/api/v1/nodes/remade")
    make("remade", "gpu", "g4dn.xlarge")
    make("renamed", "invented", "g4dn.xlarge")
    make("honest", "gpu", "g4dn.xlarge")

    eventually(lambda: broker.sql("SELECT 1 FROM node_intervals WHERE node_name = 'honest'"))
    eventually(lambda: sorted(gap["node"] for gap in broker.api.read(month())["gaps"]
                              if gap["kind"] == "mislabelled") == ["remade", "renamed"], "the gaps")


def test_a_node_that_is_seen_before_its_foreign_pool_leaves_no_gap(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=0, max=1)]).wait()
    cluster_of(runtime).create("/api/v1/nodes", {"metadata": {"name": "early", "labels": {
        "worker.gardener.cloud/pool": "theirs",
        "node.kubernetes.io/instance-type": "g4dn.xlarge"}}})
    eventually(lambda: ("mislabelled", "theirs") in blocking(broker), "the gap")

    garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"]["provider"]["workers"].append(
        {**workers(shoot)["gpu"], "name": "theirs"}))

    eventually(lambda: ("mislabelled", "theirs") not in blocking(broker), "the gap to go")


def test_a_start_a_roll_a_hand_over_a_sleep_and_a_deletion_block_nothing(brokers, garden):
    first = brokers.start(lease_seconds=30)
    runtime = first.osb.provision([pool(min=2, max=2, surge=False)]).wait()
    first.osb.update(runtime, [pool(machine="g4dn.2xlarge", min=2, max=2, surge=False)]).wait()
    broker = first.replica()
    first.stop()
    hibernate(garden, runtime, True)
    assert await_state(broker, runtime, "hibernated")["reason"] == "The cluster is hibernated."
    hibernate(garden, runtime, False)
    await_state(broker, runtime, "ready")
    garden.delete_shoot(runtime.name)
    eventually(lambda: gpu_pool(broker, runtime)["reason"] == "The cluster has been deleted.")

    assert blocking(broker) == []
    assert broker.sql("SELECT settled_at = 'infinity' FROM metering_progress") == [(True,)]
    listed = broker.api.items(f"{month()}/gaps", instanceId=runtime.id)
    assert listed and not any(gap["blocking"] for gap in listed)
    assert broker.api.items(f"{month()}/gaps", limit=2) == listed
    assert broker.api.items(f"{month()}/gaps", instanceId="other") == []
    assert listed[0]["kind"] in broker.cli("period", "gaps", month()[-7:]).stdout


def test_a_silent_cluster_proves_nothing_and_its_pools_are_unknown(broker, garden):
    runtime = broker.osb.provision([pool(min=1, max=2)]).wait()
    garden.scale(runtime.name, "gpu", 2)
    eventually(lambda: gpu_pool(broker, runtime)["nodes"] == 2)
    garden.cluster_faults(runtime.name, api_delay=600)  # connections stay open, with no error

    assert "has not been read since" in await_state(broker, runtime, "unknown")["reason"]
    assert ("unobserved", None) in blocking(broker)


def test_a_node_that_came_and_went_while_no_broker_ran_lies_in_a_gap(broker, garden):
    runtime = broker.osb.provision([pool(min=0, max=1)]).wait()
    await_state(broker, runtime, "scaled to zero")
    broker.kill()
    began = datetime.now(timezone.utc)
    garden.scale(runtime.name, "gpu", 1)
    garden.scale(runtime.name, "gpu", 0)
    ended = datetime.now(timezone.utc).replace(microsecond=0)
    broker.sql("UPDATE metered_runtimes SET observed_at = %s - interval '10 minutes'", [began])
    broker.start()

    eventually(lambda: broker.sql("SELECT 1 FROM metered_runtimes WHERE observed_at > %s", [began]))
    [gap] = [gap for gap in broker.api.read(month())["gaps"]
             if datetime.fromisoformat(gap["start"]) < began]
    assert gap["kind"] == "unobserved" and datetime.fromisoformat(gap["end"]) >= ended
