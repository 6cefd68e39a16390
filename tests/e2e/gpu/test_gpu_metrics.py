"""A cluster's DCGM exporters as hw.* metrics, and the flag on idle GPUs."""

import pytest

from support import eventually, pool
from support.prometheus import Samples, promtool
from support.tenants import pod

pytestmark = pytest.mark.brisk

APPROVER = "lead@example.com"
PODS = "/api/v1/namespaces/default/pods"


@pytest.fixture(scope="module")
def broker(module_brokers):
    return module_brokers.start(upkeep_seconds=1)


def path_of(runtime):
    return f"/api/v1/instances/{runtime.id}/gpu-metrics"


def scrape(broker, runtime):
    return Samples(broker.api.get(path_of(runtime), expect=200).text)


def running(broker, garden, nodes):
    runtime = broker.osb.provision([pool(min=nodes, max=3)],
                                   gpu={"access": "open", "approvers": [APPROVER]}).wait()
    eventually(lambda: scrape(broker, runtime).sum("gpu_broker_exporter_up") == nodes, "exporters")
    return runtime, [node["name"] for node in garden.nodes(runtime.name, "gpu")]


def train_on(cluster, node):
    cluster.create(PODS, pod(1, name="train", nodeName=node))


def test_gpus_show_by_pool_namespace_and_pod_to_those_who_may_see_them(broker, garden, cluster_of):
    runtime, (busy, free) = running(broker, garden, 2)
    train_on(cluster_of(runtime), busy)
    holder = {"pool": "gpu", "node": busy, "namespace": "default", "pod": "train"}
    eventually(lambda: scrape(broker, runtime).sum("gpu_broker_gpu_holder", **holder), "the pod")

    seen = scrape(broker, runtime)
    assert seen.sum("hw_gpu_utilization_ratio", hw_gpu_task="general", **holder) == 0.8
    assert seen.sum("hw_gpu_memory_usage_bytes", **holder) == 8 * 2**30
    assert seen.sum("hw_gpu_utilization_ratio", node=free) == 0
    assert seen.sum("hw_gpu_memory_limit_bytes", pool="gpu") == 2 * 16 * 2**30
    promtool("check", "metrics", text=seen.text)

    other = broker.osb.provision([]).wait()
    approver = broker.client(email=APPROVER)
    assert 'pod="train"' in approver.get(path_of(runtime), expect=200).text
    approver.get(path_of(other), expect=404)
    assert scrape(broker, other).samples == []


def test_a_sliced_gpu_names_each_of_its_pods_and_counts_once(broker, garden, cluster_of):
    sliced = pool(sharing={"mode": "time-slicing", "replicas": 4})
    runtime = broker.osb.provision([sliced], gpu={"access": "open"}).wait()
    node, = garden.nodes(runtime.name, "gpu")
    cluster = cluster_of(runtime)
    for name in "ab":
        cluster.create(PODS, pod(1, "nvidia.com/gpu.shared", name, nodeName=node["name"]))
    eventually(lambda: scrape(broker, runtime).text.count('pod="') == 2, "both pods")

    seen = scrape(broker, runtime)
    assert [seen.sum("gpu_broker_gpu_holder", pod=name) for name in "ab"] == [1, 1]
    assert seen.sum("hw_gpu_utilization_ratio", hw_gpu_task="general") == 0.8
    assert seen.sum("hw_gpu_memory_usage_bytes") == 8 * 2**30
    assert seen.sum("hw_gpu_memory_limit_bytes") == 16 * 2**30


def test_a_failing_exporter_hides_no_other_and_a_lost_cluster_is_an_error(broker, garden):
    runtime, (hung, flooding, sound) = running(broker, garden, 3)
    garden.cluster_faults(runtime.name, hung_exporters=[hung], flooding_exporters=[flooding])
    seen = scrape(broker, runtime)
    assert seen.sum("gpu_broker_exporter_up", node=hung, reason="no_answer") == 0
    assert seen.sum("gpu_broker_exporter_up", node=flooding, reason="too_large") == 0
    assert seen.sum("hw_status", hw_state="ok") == seen.sum("hw_status", node=sound) == 1

    garden.cluster_faults(runtime.name, hung_exporters=[], flooding_exporters=[], unreachable=True)
    assert "did not answer" in broker.api.get(path_of(runtime), expect=503).json()["description"]
    garden.set_cluster_reachable(runtime.name, True)


def test_a_gpu_is_flagged_after_half_an_idle_hour_until_it_works(broker, garden, cluster_of):
    runtime, (node,) = running(broker, garden, 1)
    runtime_id = broker.api.read(f"/api/v1/instances/{runtime.id}")["runtimeId"]

    def flagged():
        pools = broker.api.read(f"/api/v1/instances/{runtime.id}")["pools"]
        return [(gpu["node"], gpu["pods"]) for entry in pools for gpu in entry["idleGpus"]]

    def backdate(since, seen=0):
        return broker.sql("UPDATE idle_gpus SET idle_since = idle_since - %s * interval '1 minute',"
                          " seen_at = seen_at - %s * interval '1 minute'"
                          " WHERE runtime_id = %s RETURNING gpu", [since, seen, runtime_id])

    eventually(lambda: backdate(20), "a first sample")
    assert flagged() == []
    backdate(10)
    assert flagged() == [(node, [])]

    garden.cluster_faults(runtime.name, gpu_utilization=2)
    train_on(cluster_of(runtime), node)
    eventually(lambda: flagged() == [(node, ["default/train"])], "the pod that wastes it")
    garden.set_cluster_reachable(runtime.name, False)
    assert flagged()
    eventually(lambda: backdate(11, seen=11) and not flagged(), "an old sample to say nothing")

    garden.cluster_faults(runtime.name, unreachable=False)
    eventually(lambda: backdate(30) and flagged(), "a new idle time")
    garden.cluster_faults(runtime.name, gpu_utilization=60)
    eventually(lambda: not flagged(), "the flag to go")

    garden.cluster_faults(runtime.name, gpu_utilization=2)
    eventually(lambda: backdate(30) and flagged(), "another idle time")
    broker.osb.update(runtime, context={"globalaccount_id": "next"}, expect=200)
    assert flagged() == []  # that was the earlier account's time
    eventually(lambda: backdate(0), "the new account's idle time")
    broker.osb.deprovision(runtime).wait()
    for table in ("idle_gpus", "gpu_samples"):
        eventually(lambda: not broker.sql(f"SELECT 1 FROM {table} WHERE runtime_id = %s",
                                          [runtime_id]), f"its {table} to go")
