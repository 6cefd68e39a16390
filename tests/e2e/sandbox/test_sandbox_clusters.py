"""The sandbox's clusters are strict, and the lite API server answers like the real one."""

import contextlib
import itertools
import json
import re
import uuid
from dataclasses import replace

import pytest
import requests

from gpu_sandbox.clusters import ADMIN_GROUP
from gpu_sandbox.waiting import eventually
from support.clusters import CPU_NODE, CRDS, GPU_NODE, GPU_TAINT, Clusters, shoot

POLICY = "clusterpolicies/cluster-policy"
POLICY_PATH = f"/apis/nvidia.com/v1/{POLICY}"
OPERAND_PODS = "/api/v1/namespaces/gpu-operator/pods"
WHO_AM_I = "/apis/authentication.k8s.io/v1/selfsubjectreviews"
CONFIG_MAP = {"apiVersion": "v1", "kind": "ConfigMap"}
ONLY_THE_GPU_TAINT = [{"key": GPU_TAINT["key"], "operator": "Exists"}]


@pytest.fixture(scope="module")
def clusters(tmp_path_factory):
    with contextlib.closing(Clusters(tmp_path_factory.mktemp("clusters"))) as running:
        yield running


@pytest.fixture(scope="module")
def real(clusters):
    return clusters.create(False, CPU_NODE)


@pytest.fixture(params=["lite", "real"])
def cluster(request, clusters):
    if request.param == "real":
        return request.getfixturevalue("real")
    return clusters.create(True, CPU_NODE)


@pytest.fixture
def admin(clusters, cluster):
    return clusters.client(cluster)


@pytest.fixture
def namespace(admin):
    """The path of a new namespace."""
    created = admin.create("/api/v1/namespaces", {"metadata": {"name": uuid.uuid4().hex}})
    return f"/api/v1/namespaces/{created['metadata']['name']}"


def refusal(answer):
    assert (answer.json()["kind"], answer.json()["code"]) == ("Status", answer.status_code)
    return answer.status_code, answer.json()["reason"]


def events(answer, count):
    with answer:
        return [json.loads(line) for line in itertools.islice(answer.iter_lines(None), count)]


def identity(client):
    review = {"apiVersion": "authentication.k8s.io/v1", "kind": "SelfSubjectReview"}
    return client.create(WHO_AM_I, review)["status"]["userInfo"]


def test_writes_are_versioned(admin, namespace):
    maps = f"{namespace}/configmaps"
    first = admin.create(maps, {"metadata": {"name": "a"}, "data": {"x": "1", "y": "1"}})
    assert first["metadata"]["uid"] and first["metadata"]["creationTimestamp"].endswith("Z")
    assert refusal(admin.request("POST", maps, {"metadata": {"name": "a"}})) == (
        409, "AlreadyExists")
    assert refusal(admin.request("POST", maps, {"metadata": {"name": "A_"}})) == (422, "Invalid")
    assert admin.request("PUT", f"{maps}/a", first).json() == first
    assert admin.merge(f"{maps}/a", {"data": {"x": None}}).json()["data"] == {"y": "1"}
    assert refusal(admin.request("PUT", f"{maps}/a", first)) == (409, "Conflict")
    assert refusal(admin.request("DELETE", f"{maps}/a", {"preconditions": {"uid": "other"}})) == (
        409, "Conflict")
    assert admin.request("DELETE", f"{maps}/a").json()["status"] == "Success"
    assert refusal(admin.request("GET", f"{maps}/a")) == (404, "NotFound")


def test_apply_owns_its_fields(admin, namespace):
    path = f"{namespace}/configmaps/a"
    wanted = CONFIG_MAP | {"data": {"kept": "1"}}
    assert refusal(admin.apply(path, wanted, manager="")) == (422, "Invalid")
    assert admin.apply(path, CONFIG_MAP | {"data": {"kept": "1", "gone": "1"}}).status_code == 201
    admin.merge(path, {"data": {"kept": "2", "theirs": "1"}})
    assert refusal(admin.apply(path, wanted)) == (409, "Conflict")
    forced = admin.apply(path, wanted, force=True).json()
    assert forced["data"] == {"kept": "1", "theirs": "1"}
    assert admin.apply(path, wanted).json() == forced


def test_pages_show_one_moment_and_select_by_label(admin, namespace):
    maps = f"{namespace}/configmaps"
    for name, team in zip("abcd", "xyxx"):
        admin.create(maps, {"metadata": {"name": name, "labels": {"team": team}}})
    query = {"labelSelector": "team in (x,z),!absent", "limit": 2}
    first = admin.get(maps, **query)
    admin.delete(f"{maps}/d")
    second = admin.get(maps, **query, **{"continue": first["metadata"]["continue"]})
    assert [item["metadata"]["name"] for item in first["items"] + second["items"]] == list("acd")
    assert "continue" not in second["metadata"] and "kind" not in second["items"][0]


def test_a_watch_resumes_and_follows_its_selector(cluster, admin, namespace):
    maps = f"{namespace}/configmaps"
    version = admin.get(maps)["metadata"]["resourceVersion"]
    admin.create(maps, {"metadata": {"name": "a", "labels": {"team": "x"}}})
    watch = admin.request("GET", maps, stream=True, params={
        "watch": "1", "resourceVersion": version, "labelSelector": "team=x"})
    admin.merge(f"{maps}/a", {"data": {"x": "1"}})
    admin.merge(f"{maps}/a", {"metadata": {"labels": {"team": "y"}}})
    assert [event["type"] for event in events(watch, 3)] == ["ADDED", "MODIFIED", "DELETED"]
    eventually(lambda: not cluster.connections, "the abandoned watch to end")


def test_a_watch_from_too_far_back_ends_with_410(clusters):
    cluster = clusters.create(True)
    for number in range(300):
        clusters.run(cluster.add_node(replace(CPU_NODE, name=f"node-{number}")))
    watch = clusters.client(cluster).request("GET", "/api/v1/nodes?watch=1&resourceVersion=2")
    assert watch.status_code == 200
    assert (watch.json()["type"], watch.json()["object"]["code"]) == ("ERROR", 410)


def test_objects_need_their_namespace(admin, namespace):
    admin.create(f"{namespace}/configmaps", {"metadata": {"name": "a"}})
    admin.delete(namespace)
    eventually(lambda: admin.get(namespace) is None, "the namespace to go")
    assert admin.items(f"{namespace}/configmaps") == []
    assert refusal(admin.apply(f"{namespace}/configmaps/a", CONFIG_MAP)) == (404, "NotFound")


def test_a_finalizer_delays_a_deletion(admin, namespace):
    maps = f"{namespace}/configmaps"
    metadata = {"generateName": "a-", "finalizers": ["example.com/hold"]}
    path = f"{maps}/{admin.create(maps, {'metadata': metadata})['metadata']['name']}"
    admin.delete(maps)
    assert admin.get(path)["metadata"]["deletionTimestamp"]
    admin.merge(path, {"metadata": {"finalizers": None}})
    assert admin.get(path) is None


def test_a_bound_pod_runs_until_it_is_evicted(admin, namespace):
    path = f"{namespace}/pods/a"
    eventually(lambda: admin.get(f"{namespace}/serviceaccounts/default"), "the default account")
    admin.create(f"{namespace}/pods", {"metadata": {"name": "a"}, "spec": {
        "nodeName": "cpu-1", "containers": [{"name": "main", "image": "any"}]}})
    eventually(lambda: admin.get(path)["status"]["phase"] == "Running", "the pod to run")
    admin.create(f"{path}/eviction",
                 {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": "a"}})
    eventually(lambda: admin.get(path) is None, "the pod to go")


def test_a_quota_gets_its_status(admin, namespace):
    quotas, hard = f"{namespace}/resourcequotas", {"requests.nvidia.com/gpu": "2"}
    admin.create(quotas, {"metadata": {"name": "a"}, "spec": {"hard": hard}})
    eventually(lambda: admin.get(f"{quotas}/a").get("status", {}).get("hard") == hard)


def test_discovery_lists_what_is_served(admin):
    assert admin.get("/api")["versions"] == ["v1"]
    assert "apps" in [group["name"] for group in admin.get("/apis")["groups"]]
    served = {item["name"]: item["namespaced"] for item in admin.get("/api/v1")["resources"]}
    assert (served["pods"], served["nodes"]) == (True, False)


def test_custom_resources_need_their_crd(admin):
    path = "/apis/example.com/v1/things/a"
    thing = {"apiVersion": "example.com/v1", "kind": "Thing", "status": {"state": "forged"}}
    assert admin.apply(path, thing).status_code == 404
    admin.define("things.example.com", "Thing", "v1")
    assert "status" not in admin.apply(path, thing).json()
    assert admin.merge(f"{path}/status", {"status": {"x": 1}}).json()["metadata"]["generation"] == 1
    assert admin.merge(path, {"spec": {"x": 1}}).json()["metadata"]["generation"] == 2
    admin.delete(f"{CRDS}/things.example.com")
    eventually(lambda: admin.get(path) is None, "the object to go with its CRD")


def test_a_certificate_names_its_user_in_its_own_cluster_until_it_expires(clusters, cluster, admin):
    assert admin.get("/version")["minor"].isdecimal()
    member = clusters.client(cluster, "member@example.com", ["lab"])
    assert identity(member)["username"] == "member@example.com"
    assert identity(member)["groups"] == ["lab", "system:authenticated"]
    assert refusal(member.request("GET", "/api/v1/nodes")) == (403, "Forbidden")
    foreign = clusters.create(True).kubeconfig("admin", [ADMIN_GROUP], 3600)["users"][0]["user"]
    for options in ({"seconds": -60}, {"credentials": foreign}, {"credentials": {}}):
        client = clusters.client(cluster, **options)
        assert refusal(client.request("GET", "/api/v1/nodes")) == (401, "Unauthorized")


def test_a_token_has_its_accounts_rights_until_that_is_deleted(clusters, cluster, admin, namespace):
    name, account = namespace.rpartition("/")[2], f"{namespace}/serviceaccounts/robot"
    admin.create(f"{namespace}/serviceaccounts", {"metadata": {"name": "robot"}})
    too_short = admin.request("POST", f"{account}/token", {"spec": {"expirationSeconds": 599}})
    assert refusal(too_short) == (422, "Invalid")
    issued = admin.create(f"{account}/token", {"spec": {"expirationSeconds": 600}})
    robot = clusters.client(cluster, credentials={"token": issued["status"]["token"]})
    assert identity(robot)["username"] == f"system:serviceaccount:{name}:robot"
    assert robot.request("GET", f"{namespace}/secrets").status_code == 403
    admin.create(f"/apis/rbac.authorization.k8s.io/v1/namespaces/{name}/rolebindings", {
        "metadata": {"name": "robot"}, "subjects": [{"kind": "ServiceAccount", "name": "robot"}],
        "roleRef": {"kind": "ClusterRole", "name": "cluster-admin"}})
    eventually(lambda: robot.request("GET", f"{namespace}/secrets").ok, "the binding to count")
    assert robot.request("GET", "/api/v1/secrets").status_code == 403
    admin.delete(account)
    eventually(lambda: robot.request("GET", "/api/v1/secrets").status_code == 401, "a 401")


def test_an_unreachable_cluster_cuts_open_and_new_connections(clusters, cluster, admin):
    watch = admin.request("GET", "/api/v1/nodes?watch=1", stream=True)
    clusters.script(cluster, unreachable=True)
    try:
        with pytest.raises(requests.RequestException):
            list(watch.iter_lines())
        with pytest.raises(requests.ConnectionError):
            admin.nodes()
    finally:
        clusters.script(cluster, unreachable=False)
    assert admin.nodes("cpu")


def test_a_node_gets_its_type_late_and_follows_its_pool(clusters, cluster, admin):
    spec, path = replace(GPU_NODE, name="late", labels={"old": "1"}), "/api/v1/nodes/late"
    clusters.script(cluster, label_delay=3600)
    clusters.run(cluster.add_node(spec))
    assert "node.kubernetes.io/instance-type" not in admin.get(path)["metadata"]["labels"]
    clusters.script(cluster, label_delay=0)
    eventually(lambda: "topology.kubernetes.io/zone" in admin.get(path)["metadata"]["labels"])
    clusters.run(cluster.update_node(replace(spec, labels={"new": "1"}, taints=[GPU_TAINT])))
    eventually(lambda: admin.get(path)["spec"]["taints"] == [GPU_TAINT], "only the pool's taint")
    labels = admin.get(path)["metadata"]["labels"]
    assert (labels.get("old"), labels["new"]) == (None, "1")
    assert labels["node.kubernetes.io/instance-type"] == "g6.12xlarge"
    clusters.run(cluster.remove_node("late"))
    assert admin.get(path) is None


def test_a_wrong_fault_is_refused_whole(clusters):
    cluster = clusters.create(True)
    with pytest.raises(ValueError, match="api_delay must be a number"):
        clusters.script(cluster, hold_driver=True, api_delay="1")
    assert not cluster.faults.hold_driver


def test_past_the_limit_a_cluster_is_lite(clusters, real):
    assert (real.lite, clusters.create(False).lite) == (False, True)


def gpu_cluster(clusters, edit=lambda stack: None, **node):
    cluster = clusters.create(True, CPU_NODE, replace(GPU_NODE, **node))
    clusters.script(cluster, driver_delay=0)
    admin = clusters.client(cluster)
    admin.apply_stack(edit)
    return cluster, admin


def wait_for_problem(cluster, words):
    eventually(lambda: words in cluster.gpu_problems.get("gpu-1", ""), f"a problem with {words}")


def policy_part(part, **values):
    return lambda stack: stack[POLICY]["spec"][part].update(values)


def partition_without_reboot(stack):
    stack[POLICY]["spec"]["mig"] = {"strategy": "mixed"}
    stack[POLICY]["spec"]["migManager"]["env"] = []


def scrape(admin):
    [pod] = eventually(lambda: admin.items(OPERAND_PODS, labelSelector="app=nvidia-dcgm-exporter"))
    return admin.request("GET", f"{OPERAND_PODS}/{pod['metadata']['name']}:9400/proxy/metrics")


@pytest.mark.parametrize("problem, edit, node", [
    ("daemonsets do not tolerate dedicated=ml:NoExecute",
     policy_part("daemonsets", tolerations=ONLY_THE_GPU_TAINT), {}),
    ("nfd-worker does not tolerate dedicated=ml:NoExecute",
     lambda stack: stack["daemonsets/nfd-worker"]["spec"]["template"]["spec"].update(
         tolerations=ONLY_THE_GPU_TAINT), {}),
    ("gardenlinux0", lambda stack: stack["configmaps/nfd"]["data"].update(
        {"nfd-worker.conf": "sources: {pci: {deviceLabelFields: [vendor]}}"}), {}),
    ("gpu-operator may not", lambda stack: stack.pop("clusterrolebindings/stack"), {}),
    ("no ServiceAccount stack", lambda stack: stack.pop("serviceaccounts/stack"), {}),
    ("command gpu-operator", lambda stack: stack.pop("deployments/gpu-operator"), {}),
    ("command nfd-master", lambda stack: stack.pop("deployments/nfd-master"), {}),
    ("no ClusterPolicy", lambda stack: stack.pop(POLICY), {}),
    ("no image for driver", policy_part("driver", version=580), {}),
    ("not precompiled", policy_part("driver", usePrecompiled=False), {}),
    ("not built for OS 1877.8.0", policy_part("driver", repository="nvcr.io/nvidia"), {}),
    ("not built for OS 2150.8.0", policy_part("driver", version="570"), {"os_version": "2150.8.0"}),
    ("not built for OS 1877.18.0", policy_part("driver"), {"os_version": "1877.18.0"}),
    ("no entry other", policy_part("driver"),
     {"labels": {"nvidia.com/device-plugin.config": "other"}}),
    ("lacks WITH_REBOOT", partition_without_reboot,
     {"machine_type": "p4d.24xlarge", "labels": {"nvidia.com/mig.config": "all-1g.5gb"}}),
    ("no MIG profile", policy_part("driver"), {"labels": {"nvidia.com/mig.config": "all-1g.5gb"}}),
], ids=lambda value: value if isinstance(value, str) else "")
def test_a_stack_that_does_not_fit_gives_no_gpus(clusters, problem, edit, node):
    cluster, admin = gpu_cluster(clusters, edit, **node)
    wait_for_problem(cluster, problem)
    assert admin.gpus("gpu-1") == {}


def test_a_later_release_serves_a_later_os(clusters):
    repository = "ghcr.io/gardenlinux/gardenlinux-nvidia-installer/9.0.0"
    cluster, admin = gpu_cluster(clusters, policy_part("driver", repository=repository),
                                 os_version="9000.1.0")
    wait_for_problem(cluster, "not built")
    clusters.call(clusters.manager.add_driver_release, "9.0.0", {"9000.1": ["580"]})
    assert eventually(lambda: admin.gpus("gpu-1")) == {"nvidia.com/gpu": "4"}


@pytest.mark.parametrize("labels, offered, series", [
    ({"nvidia.com/device-plugin.config": "sliced"}, {"nvidia.com/gpu.shared": "16"}, 4),
    ({"nvidia.com/device-plugin.config": "mig", "nvidia.com/mig.config": "all-1g.10gb"},
     {"nvidia.com/mig-1g.10gb": "28"}, 28),
])
def test_shared_gpus_have_their_own_names(clusters, labels, offered, series):
    _, admin = gpu_cluster(clusters, machine_type="a2-ultragpu-4g", labels=labels)
    assert eventually(lambda: admin.gpus("gpu-1")) == offered
    text = scrape(admin).text
    assert text.count("DCGM_FI_DEV_FB_USED{") == series
    assert ('GPU_I_PROFILE="1g.10gb"' in text) != ("DCGM_FI_DEV_GPU_UTIL" in text)


SHARERS = {"name": "KUBERNETES_VIRTUAL_GPUS", "value": "true"}
SLICES = {"name": "NVIDIA_RESOURCE_NAMES", "value": "nvidia.com/gpu.shared"}


@pytest.mark.parametrize("env, samples", [
    ([SHARERS], [("", "80")]), ([SLICES], [("b", "80")]),
    ([SHARERS, SLICES], [("", "80"), ("a", "40"), ("b", "40")])])
def test_a_later_exporter_names_the_pods_that_share_a_gpu_if_told_to(clusters, env, samples):
    edit = policy_part("dcgmExporter", version="4.6.0-4.8.3-distroless", env=env)
    _, admin = gpu_cluster(clusters, edit, labels={"nvidia.com/device-plugin.config": "sliced"})
    container = {"name": "main", "resources": {"limits": {"nvidia.com/gpu.shared": "1"}}}
    for name in "ab":
        admin.create("/api/v1/namespaces/default/pods", {
            "metadata": {"name": name}, "spec": {"nodeName": "gpu-1", "containers": [container]}})
    sample = r'GPU_UTIL\{gpu="0",.*,hostname="gpu-1"(?:.*,pod="(.)")?.*\} (\d+)'
    eventually(lambda: re.findall(sample, scrape(admin).text) == samples, "GPU 0's samples")


def test_gpus_come_and_go_with_the_driver_and_the_stack(clusters, cluster, admin):
    def state():
        return admin.get(POLICY_PATH).get("status", {}).get("state")

    admin.apply_stack()
    eventually(lambda: state() == "ready", "ready with no GPU node")
    clusters.script(cluster, hold_driver=True)
    clusters.run(cluster.add_node(GPU_NODE))
    wait_for_problem(cluster, "held")
    eventually(lambda: state() == "notReady")
    assert admin.gpus("gpu-1") == {}

    clusters.script(cluster, hold_driver=False)
    assert eventually(lambda: admin.gpus("gpu-1")) == {"nvidia.com/gpu": "4"}
    eventually(lambda: state() == "ready")
    assert re.search(r'^DCGM_FI_DEV_GPU_UTIL\{gpu="3",UUID="GPU-.*modelName="NVIDIA L4",'
                     r'Hostname="gpu-1",DCGM_FI_DRIVER_VERSION="580.178.04"\} 0$',
                     scrape(admin).text, re.MULTILINE)
    stranger = clusters.client(cluster, "member", [])
    assert stranger.request("GET", f"{OPERAND_PODS}/any/proxy/metrics").status_code == 403

    clusters.script(cluster, broken_gpus=["gpu-1"])
    eventually(lambda: not admin.gpus("gpu-1"), "the GPUs to break")
    clusters.script(cluster, broken_gpus=[])
    eventually(lambda: admin.gpus("gpu-1"), "the GPUs to mend")

    admin.delete(POLICY_PATH)
    eventually(lambda: not admin.gpus("gpu-1"), "the GPUs to go")
    eventually(lambda: not admin.items(OPERAND_PODS, labelSelector="app=nvidia-dcgm-exporter"))
    clusters.run(cluster.remove_node("gpu-1"))


def test_the_real_scheduler_places_a_gpu_pod_once_the_shoot_asks_for_the_plugin(clusters, real):
    admin, pods = clusters.client(real), "/api/v1/namespaces/default/pods"
    pod = {"metadata": {"name": "train"}, "spec": {
        "tolerations": [{"key": "dedicated", "operator": "Exists"}],
        "containers": [{"name": "main", "image": "train",
                        "resources": {"limits": {"nvidia.com/gpu": 1}}}]}}
    admin.apply_stack()
    clusters.run(real.add_node(GPU_NODE))
    eventually(lambda: admin.gpus("gpu-1"), "GPUs")
    running = admin.items(OPERAND_PODS, fieldSelector="spec.nodeName=gpu-1,status.phase=Running")
    assert {item["metadata"]["labels"]["app"] for item in running} == {
        "nfd-worker", "nvidia-driver-daemonset", "nvidia-device-plugin-daemonset",
        "gpu-feature-discovery", "nvidia-dcgm-exporter"}
    tolerations = admin.create(f"{pods}?dryRun=All", pod)["spec"]["tolerations"]
    assert "nvidia.com/gpu" not in [toleration["key"] for toleration in tolerations]

    clusters.run(real.configure(shoot("ExtendedResourceToleration")))
    admin.create(pods, pod)
    eventually(lambda: admin.get(f"{pods}/train")["status"]["phase"] == "Running", "the pod to run")
    assert admin.get(f"{pods}/train")["spec"]["nodeName"] == "gpu-1"
    eventually(lambda: 'namespace="default",pod="train"} 80\n' in scrape(admin).text, "its load")
    eventually(lambda: admin.get("/apis/coordination.k8s.io/v1/namespaces/kube-node-lease"
                                 "/leases/gpu-1"), "the node's lease")
    admin.delete(f"{pods}/train")
    eventually(lambda: admin.get(f"{pods}/train") is None, "the kubelet to finish the deletion")
    clusters.run(real.remove_node("gpu-1"))
