"""GPU pools that were there before the broker: left alone, then guarded and moved to its stack."""

import pytest

from support import adoptions, eventually, pool
from support.clusters import Client
from support.grants import APPROVER, Grants
from support.osb import GLOBAL_ACCOUNT
from support.own_shoots import new_shoot
from support.previews import preview_update
from support.shoots import GPU, GPU_TAINT, gpus_of, workers
from support.tenants import NAMESPACES, POLICIES, Tenant, collection, pod, workload

pytestmark = pytest.mark.brisk

pytestmark = pytest.mark.long

CLUSTER_POLICY = "/apis/nvidia.com/v1/clusterpolicies/cluster-policy"
GUARD = {"guard": "enforced"}
STACK = {"stack": "broker"}


class Adopted:
    """A managed runtime whose pool `gpu` has one node and no taint."""

    def __init__(self, broker, garden, kind, os_version):
        self.broker, self.garden = broker, garden
        shoot = new_shoot()
        self.name = shoot["metadata"]["name"] = shoot["metadata"]["name"].replace("lite", kind)
        gpu = workers(shoot)["gpu"]
        del gpu["taints"], gpu["systemComponents"]
        gpu["machine"]["image"]["version"] = os_version
        garden.create_shoot(shoot)
        adoptions.settled(garden, self.name)
        self.cluster = Client(garden.cluster_kubeconfig(self.name))
        self.node, = self.nodes()
        self.worker = workers(garden.shoot(self.name))["gpu"]
        adoptions.adopt(broker, self.name, globalAccount=GLOBAL_ACCOUNT, subaccount="lab",
                        mode="managed")
        self.order = adoptions.order_of(broker, self.name)
        self.grants = Grants(broker, self.order, self.cluster)
        self.grants.api = broker.api

    def nodes(self):
        return [node["metadata"]["name"] for node in self.cluster.nodes("gpu")]

    def update(self, pools=None, **parameters):
        return self.broker.osb.update(self.order, pools, **parameters)

    def preview(self, **gpu):
        return preview_update(self.broker.api, self.order, gpu=gpu)

    def view(self):
        return self.broker.api.instance(self.order.id)

    def shoots_pool(self):
        return workers(self.garden.shoot(self.name))["gpu"]

    def policies(self):
        return {item["metadata"]["name"] for item in self.cluster.items(POLICIES)}

    def place(self, namespace, item, **metadata):
        """A light cluster has no controllers, so the test makes the pods too."""
        if not self.cluster.get(f"{NAMESPACES}/{namespace}"):
            self.cluster.create(NAMESPACES, {"metadata": {"name": namespace}})
        item["metadata"] |= metadata
        return self.cluster.create(collection(namespace, item), item)

    def assert_as_adopted(self):
        assert self.shoots_pool() == self.worker
        assert self.nodes() == [self.node]
        assert not self.policies()
        assert self.view()["gpu"] == {"guard": "none", "stack": "own"}


@pytest.fixture
def adopt(shared_broker, garden):
    made = []

    def make(kind="lite", os_version="1877.10.0"):
        made.append(Adopted(shared_broker, garden, kind, os_version))
        return made[-1]

    yield make
    for runtime in made:
        with runtime.cluster:
            garden.clear(runtime.name)
            shared_broker.osb.deprovision(runtime.order).wait()


def owned_by(owner):
    return [{"apiVersion": owner["apiVersion"], "kind": owner["kind"], "controller": True,
             "name": owner["metadata"]["name"], "uid": owner["metadata"]["uid"]}]


def named(takeover):
    return [(each["kind"], each["namespace"], each["name"], each["blocks"])
            for each in takeover["workloads"]]


def test_no_update_grant_or_visit_touches_them_unasked(adopt):
    runtime = adopt()
    runtime.place("lab", pod(1, name="train", nodeName=runtime.node))
    runtime.place("web", pod(1, name="serve", nodeName=runtime.node))

    # Its node has no driver, for which the broker must not wait.
    bigger = pool("gpu", "g6.xlarge", min=2, max=4, ha=True)
    runtime.update([bigger, pool("cpu", "m6i.large")], gpu={"approvers": [APPROVER]}).wait()
    runtime.update([bigger | {"autoScalerMin": 1}]).wait()
    refused = runtime.broker.osb.update(runtime.order, [bigger, pool("new")], expect=400)
    assert [problem["code"] for problem in refused.problems] == ["AdoptedGpuPools"]

    assert "unguarded" in runtime.grants.put("lab")["reason"]
    runtime.grants.wait("lab", "unenforced", "unguarded")
    assert not runtime.cluster.items("/api/v1/resourcequotas")
    runtime.grants.revoke("lab")
    runtime.grants.wait_until_gone("lab")
    runtime.grants.visit()

    assert runtime.shoots_pool() == runtime.worker and not runtime.policies()
    assert runtime.cluster.get(f"{NAMESPACES}/gpu-operator") is None
    assert len(runtime.cluster.items("/api/v1/pods")) == 2
    assert not runtime.broker.api.items(runtime.grants.root)
    assert "unguarded" in runtime.broker.cli("instances", runtime.order.id).stdout


def test_an_image_without_a_driver_of_ours_is_no_alert_but_stops_the_move(adopt, garden):
    runtime = adopt(os_version="1877.24.0")
    runtime.update(autoScalerMax=5).wait()
    assert [each["warnings"] for each in runtime.view()["pools"]] == [[], []]
    assert [problem["code"] for problem in runtime.preview(**STACK)["problems"]] == ["NoDriver"]


def test_the_preview_names_what_the_guard_touches_and_the_update_agrees(adopt):
    runtime = adopt()
    train = runtime.place("lab", workload("Deployment", pod("1"), "train"))
    replicas = runtime.place("lab", workload("ReplicaSet", pod("1")),
                             ownerReferences=owned_by(train))
    runtime.place("lab", pod(1, nodeName=runtime.node), ownerReferences=owned_by(replicas))
    runtime.place("web", pod(name="shop", nodeName=runtime.node))

    takeover = runtime.preview(**GUARD)["takeover"]
    assert takeover["nodes"] == [{"name": runtime.node, "pool": "gpu"}]
    assert named(takeover) == [("Deployment", "lab", "train", True), ("Pod", "web", "shop", False)]
    shown = runtime.broker.cli("preview", "--instance", runtime.order.id, "--parameters",
                               "{gpu: {guard: enforced}}").stdout
    assert runtime.node in shown and "Pod web/shop" in shown and "would fail" in shown
    assert takeover["failure"] in runtime.update(gpu=GUARD).wait("failed").poll()["description"]
    runtime.assert_as_adopted()

    runtime.grants.put("lab")
    runtime.grants.wait("lab", "unenforced")
    assert runtime.preview(**GUARD)["takeover"]["failure"] is None
    runtime.update(gpu=GUARD).wait()
    runtime.grants.wait("lab", "active")
    assert runtime.shoots_pool()["taints"] == [GPU_TAINT]
    assert runtime.shoots_pool()["systemComponents"] == {"allow": False}
    assert runtime.nodes() == [runtime.node]
    assert runtime.view()["gpu"] == {"guard": "enforced", "stack": "own"}
    runtime.grants.visit()
    assert runtime.cluster.get(f"{NAMESPACES}/gpu-operator") is None
    assert runtime.preview(**GUARD)["takeover"] is None


def test_a_cluster_that_cannot_be_read_is_not_called_empty(adopt, garden):
    runtime = adopt()
    garden.set_cluster_reachable(runtime.name, False)
    preview = runtime.preview(**GUARD)
    garden.set_cluster_reachable(runtime.name, True)
    assert preview["takeover"]["nodes"] is preview["takeover"]["workloads"] is None
    assert "cannot be read" in preview["takeover"]["unread"]
    assert preview["takeover"]["unread"] in preview["unchecked"]


def test_a_failed_guard_is_lifted_at_once_and_a_failed_move_leaves_no_stack(adopt, garden):
    runtime = adopt()
    garden.hold(runtime.name, "reconcile")
    update = runtime.update(gpu=GUARD)
    eventually(lambda: runtime.shoots_pool().get("taints") and runtime.policies(), "the guard")
    runtime.broker.api.post(f"/api/v1/operations/{update.operation}/abort").raise_for_status()
    eventually(lambda: not runtime.policies(), "the policies to go before Gardener is done")
    garden.release(runtime.name)
    update.wait("failed")
    runtime.assert_as_adopted()

    garden.hold_driver(runtime.name)
    update = runtime.update(gpu=STACK)
    eventually(lambda: "0 of 1 nodes offer" in update.poll()["description"], "the wait for GPUs")
    runtime.broker.api.post(f"/api/v1/operations/{update.operation}/abort").raise_for_status()
    assert "own driver" in update.wait("failed").poll()["description"]
    runtime.assert_as_adopted()
    assert runtime.cluster.get(CLUSTER_POLICY) is None


def test_the_move_waits_until_the_clusters_own_operator_is_gone(adopt):
    runtime = adopt()
    runtime.cluster.apply_stack()
    eventually(lambda: gpus_of(runtime.cluster.nodes("gpu")[0]), "GPUs from its own driver")
    runtime.place("lab", pod(1, name="train", nodeName=runtime.node))
    own = runtime.cluster.get(CLUSTER_POLICY)["spec"]

    takeover = runtime.preview(**STACK)["takeover"]
    assert ("Deployment", "gpu-operator", "gpu-operator", True) in named(takeover)
    assert named(takeover)[-1] == ("Pod", "lab", "train", False)
    assert "ClusterPolicy" in takeover["failure"]
    runtime.update(gpu=STACK).wait("failed")
    runtime.assert_as_adopted()
    assert runtime.cluster.get(CLUSTER_POLICY)["spec"] == own

    runtime.cluster.delete(CLUSTER_POLICY)
    runtime.cluster.delete(f"{NAMESPACES}/gpu-operator")
    eventually(lambda: not gpus_of(runtime.cluster.nodes("gpu")[0]), "its own driver to go")
    assert "offers 1 L4 GPU" in runtime.update(gpu=STACK).wait().poll()["description"]
    runtime.grants.visit()
    assert runtime.nodes() == [runtime.node]
    assert "taints" not in runtime.shoots_pool() and not runtime.policies()

    both = [pool("gpu", "g6.xlarge", min=1, max=4, ha=True), pool("new")]
    runtime.update(both, gpu=GUARD | {"access": "open"}).wait()
    assert runtime.view()["gpu"] == {"guard": "enforced", "stack": "broker"}


def test_guarding_a_real_cluster_stops_no_pod_and_keeps_its_own_driver(adopt):
    runtime = adopt("real")
    runtime.cluster.apply_stack()
    lab, web = (Tenant.in_new_namespace(runtime.cluster) for _ in range(2))
    running = lab.create(pod(1))
    assert lab.node_of(running) == runtime.node
    runtime.grants.put(lab.namespace, 2)
    runtime.grants.wait(lab.namespace, "unenforced")

    runtime.update(gpu=GUARD).wait()

    assert runtime.cluster.get(lab.path(running))["metadata"]["uid"] == running["metadata"]["uid"]
    assert "no grant" in web.refusal(pod(1))
    runtime.grants.wait(lab.namespace)
    assert GPU in [each["key"] for each in lab.create(pod(1))["spec"]["tolerations"]]
    assert gpus_of(runtime.cluster.nodes("gpu")[0]) == 1
    assert "labels" not in runtime.cluster.get(CLUSTER_POLICY)["metadata"]
