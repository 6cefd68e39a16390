"""The GPU software that the broker installs in a runtime's cluster."""

import pytest

from support import eventually, pool, unique
from support.shoots import GPU, gpus_of
from support.tenants import Tenant, merge, pod

pytestmark = pytest.mark.brisk

NAMESPACE = "/api/v1/namespaces/gpu-operator"
POLICIES = "/apis/nvidia.com/v1/clusterpolicies"
APPS = "/apis/apps/v1/namespaces/gpu-operator"
FEATURES = "/apis/nfd.k8s-sigs.io/v1alpha1/nodefeatures"
PLACEMENT = "/apis/admissionregistration.k8s.io/v1beta1/mutatingadmissionpolicies/gpu-placement"
MIG = "nvidia.com/mig-1g.5gb"
PER_NODE = ("driver", "device-plugin", "nfd-worker", "gpu-feature-discovery", "dcgm-exporter")


def pool_state(broker, runtime, name):
    pools = broker.api.instance(runtime.id)["pools"]
    return next(entry["state"] for entry in pools if entry["name"] == name)


def is_settled(garden, runtime):
    shoot = garden.shoot(runtime.id)
    return (shoot["status"]["observedGeneration"] == shoot["metadata"]["generation"]
            and shoot["status"]["lastOperation"]["state"] == "Succeeded")


def turn_off_mutation(garden, runtime):
    """As in a Shoot of release 0.1.0."""
    garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"]["kubernetes"]["kubeAPIServer"].update(
        featureGates={}, runtimeConfig={}))
    eventually(lambda: is_settled(garden, runtime), "an API server without mutating policies")


def test_a_pools_own_taint_keeps_no_gpu_software_off_its_nodes(broker, cluster_of):
    taint = {"key": "dedicated", "value": "ml", "effect": "NoExecute"}
    runtime = broker.osb.provision([pool(taints=[taint])], name=unique("real")).wait()
    cluster = cluster_of(runtime)
    node, = cluster.nodes("gpu")
    assert any(taint.items() <= found.items() for found in node["spec"]["taints"])
    assert gpus_of(node) == 1

    def all_run():
        running = [each["metadata"]["name"] for each in cluster.items(f"{NAMESPACE}/pods")
                   if each["spec"].get("nodeName") == node["metadata"]["name"]
                   and each["status"]["phase"] == "Running"]
        return all(any(part in name for name in running) for part in PER_NODE)

    eventually(all_run, f"pods of {PER_NODE} on the GPU node")


def test_after_a_first_pool_only_a_pod_that_asks_for_a_gpu_reaches_it(broker, garden, cluster_of):
    runtime = broker.osb.provision(name=unique("real")).wait()
    turn_off_mutation(garden, runtime)
    broker.osb.update(runtime, [pool()], gpu={"access": "open"}).wait()
    cluster = cluster_of(runtime)
    pods = "/api/v1/namespaces/default/pods"
    eventually(lambda: cluster.get("/api/v1/namespaces/default/serviceaccounts/default"))

    for name, limits in (("train", {GPU: 1}), ("web", {GPU: 0})):
        container = {"name": "main", "image": "example.com/job", "resources": {"limits": limits}}
        cluster.create(pods, {"metadata": {"name": name}, "spec": {"containers": [container]}})

    def node_of(name):
        return eventually(lambda: cluster.get(f"{pods}/{name}")["spec"].get("nodeName"))

    gpu_node = cluster.nodes("gpu")[0]["metadata"]["name"]
    assert node_of("train") == gpu_node
    assert node_of("web") != gpu_node


def test_the_operation_waits_for_the_driver_and_says_so(broker, garden, cluster_of):
    runtime = broker.osb.provision().wait()
    garden.hold_driver(runtime.name)

    update = broker.osb.update(runtime, [pool()])
    node, = eventually(lambda: cluster_of(runtime).nodes("gpu"), "the pool's node")
    eventually(lambda: garden.shoot(runtime.id)["status"]["lastOperation"]["state"] == "Succeeded")
    eventually(lambda: "driver" in update.poll()["description"], "a word on the driver")
    assert update.poll()["state"] == "in progress"
    assert gpus_of(node) == 0

    garden.release_driver(runtime.name)
    update.wait()
    assert gpus_of(cluster_of(runtime).nodes("gpu")[0]) == 1


def test_a_pool_at_zero_nodes_succeeds_and_says_its_driver_is_untested(broker):
    runtime = broker.osb.provision([pool(min=0)]).wait()
    assert "untested" in runtime.poll()["description"]


def test_a_broken_gpu_elsewhere_degrades_its_pool_and_fails_nothing(broker, garden):
    runtime = broker.osb.provision([pool("old")]).wait()
    garden.break_gpus(runtime.name, garden.nodes(runtime.name, "old")[0]["name"])

    broker.osb.update(runtime, [pool("old"), pool("new")]).wait()

    eventually(lambda: pool_state(broker, runtime, "old") == "degraded")
    assert pool_state(broker, runtime, "new") != "degraded"


def test_the_stack_comes_with_the_first_gpu_pool_and_goes_with_the_last(broker, cluster_of):
    runtime = broker.osb.provision().wait()
    cluster = cluster_of(runtime)
    assert cluster.get(NAMESPACE) is None

    broker.osb.update(runtime, [pool("one"), pool("two")]).wait()
    policy, = cluster.items(POLICIES)
    assert policy["spec"]["driver"]["version"] == "580"
    assert policy["spec"]["driver"]["usePrecompiled"] is True

    broker.osb.update(runtime, [pool("two")]).wait()
    assert cluster.items(POLICIES)[0]["metadata"]["uid"] == policy["metadata"]["uid"]

    broker.osb.update(runtime, []).wait()
    assert cluster.items(POLICIES) == []
    eventually(lambda: not cluster.items(f"{APPS}/deployments"), "the operator to go")
    eventually(lambda: cluster.get(NAMESPACE) is None, "the namespace to go")

    broker.osb.update(runtime, [pool("again")]).wait()
    assert gpus_of(cluster.nodes("again")[0]) == 1


@pytest.mark.parametrize("kind", ["lite", "real"])
def test_removing_the_last_pool_deletes_only_what_is_the_brokers(broker, cluster_of, kind):
    runtime = broker.osb.provision([pool()], name=unique(kind)).wait()
    cluster = cluster_of(runtime)
    features = "/apis/nfd.k8s-sigs.io/v1alpha1/namespaces/gpu-operator/nodefeaturegroups"
    mine = {features: {"apiVersion": "nfd.k8s-sigs.io/v1alpha1", "kind": "NodeFeatureGroup"},
            f"{NAMESPACE}/configmaps": {"data": {"dashboard": "{}"}}}
    for path, item in mine.items():
        cluster.create(path, item | {"metadata": {"name": "mine"}})

    broker.osb.update(runtime, []).wait()

    assert all(cluster.get(f"{path}/mine") for path in mine)
    assert "deletionTimestamp" not in cluster.get(NAMESPACE)["metadata"]
    assert cluster.items(f"{APPS}/deployments") == []
    assert cluster.get(f"{NAMESPACE}/configmaps/plugin-config") is None
    broker.osb.update(runtime, [pool()]).wait()


def test_no_first_pool_comes_while_a_member_has_rights_in_the_stacks_namespace(broker, cluster_of):
    runtime = broker.osb.provision().wait()
    cluster, rbac = cluster_of(runtime), "rbac.authorization.k8s.io"
    cluster.create("/api/v1/namespaces", {"metadata": {"name": "gpu-operator"}})
    cluster.create(f"/apis/{rbac}/v1/namespaces/gpu-operator/rolebindings", {
        "metadata": {"name": "mine"}, "roleRef": {"kind": "ClusterRole", "name": "admin"},
        "subjects": [{"kind": "User", "name": "member@example.com"}]})

    failed = broker.osb.update(runtime, [pool(min=0)]).wait("failed")

    assert 'RoleBinding "mine"' in failed.poll()["description"]
    broker.osb.update(runtime, [pool(min=0)], gpu={"systemNamespaces": ["gpu-operator"]}).wait()


def test_the_stack_stays_until_the_last_gpu_node_is_gone(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool()]).wait()
    garden.hold(runtime.name, "reconcile")

    update = broker.osb.update(runtime, [])
    eventually(lambda: garden.shoot(runtime.id)["status"]["lastOperation"]["state"] == "Processing")
    assert len(cluster_of(runtime).items(POLICIES)) == 1

    garden.release(runtime.name)
    update.wait()
    assert cluster_of(runtime).items(POLICIES) == []


def test_a_removed_node_leaves_no_node_feature(broker, cluster_of):
    def features():
        return {item["metadata"]["name"] for item in cluster.items(FEATURES)}

    runtime = broker.osb.provision([pool("one"), pool("two")]).wait()
    cluster = cluster_of(runtime)
    eventually(lambda: len(features()) == 2, "an object for each GPU node")
    broker.osb.update(runtime, [pool("two")]).wait()
    eventually(lambda: features() == {cluster.nodes("two")[0]["metadata"]["name"]}, "one to go")


def test_a_runtime_of_an_earlier_release_catches_up_under_running_work(brokers, garden, cluster_of):
    broker = brokers.start(upkeep_seconds=1)
    mig = pool(machine="p4d.24xlarge", max=1, sharing={"mode": "mig", "profile": "1g.5gb"})
    runtime = broker.osb.provision([mig], name=unique("real"), gpu={"access": "open"}).wait()
    cluster = cluster_of(runtime)
    tenant = Tenant.in_new_namespace(cluster)
    tenant.node_of(tenant.create(pod(1, MIG)))

    def untouchable():
        drivers = cluster.items(f"{NAMESPACE}/pods", labelSelector="app=nvidia-driver-daemonset")
        return ([item["metadata"]["uid"] for item in (*cluster.nodes(), *drivers, *tenant.pods())],
                cluster.get(f"{APPS}/daemonsets/nvidia-driver-daemonset")["spec"])

    before, wanted = untouchable(), cluster.items(POLICIES)[0]["spec"]
    broker.stop()
    cluster.delete(PLACEMENT)
    cluster.delete(f"{APPS}/deployments/nfd-gc")
    merge(cluster, f"{POLICIES}/cluster-policy",
          {"spec": {"migManager": {"env": None}, "dcgmExporter": {"env": None}}})
    turn_off_mutation(garden, runtime)
    assert "tolerated only" in eventually(
        lambda: tenant.submit(pod(0), dryRun="All").json().get("message"), "a refusal")

    broker.start()
    eventually(lambda: garden.shoot(runtime.id)["spec"]["kubernetes"]["kubeAPIServer"].get(
        "featureGates") and is_settled(garden, runtime), "the broker to turn them on")
    eventually(lambda: tenant.submit(pod(0), dryRun="All").ok, "a limit of 0 to be admitted")
    eventually(lambda: cluster.items(POLICIES)[0]["spec"] == wanted, "the new settings")
    assert cluster.get(f"{APPS}/deployments/nfd-gc")
    assert untouchable() == before
