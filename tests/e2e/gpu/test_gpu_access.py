"""Who gets a GPU: users with only namespace rights, on one real Kubernetes control plane."""

import pytest

from gpu_sandbox.kube_client import KubeClient
from support import eventually, pool, unique
from support.pod_shapes import (BESIDE_GPUS, BEYOND_THE_GRANT, GPU_TOLERATION, IN_GPU_POOL,
                                WITH_GPUS, WITHOUT_GPUS, devices)
from support.tenants import (BINDINGS, GPU, NAMESPACES, POLICIES, SYSTEM_LABEL, TOLERATE_ALL,
                             Tenant, collection, container, merge, node_names, pod, refusal_of,
                             workload)

pytestmark = pytest.mark.brisk

SYSTEM = ["logging"]
NEVER = "0 0 30 2 *"
ON_GPU_NODES = {"matchExpressions": [{"key": "gpu-broker.io/gpu-model", "operator": "Exists"}]}
PREFERS_GPU_NODES = {"preferredDuringSchedulingIgnoredDuringExecution": [
    {"weight": 100, "preference": ON_GPU_NODES}]}
CONTROLLERS = ["Deployment", "ReplicaSet", "StatefulSet", "ReplicationController", "Job", "CronJob"]


def gpu_pod_with(**fields):
    return pod(containers=[container(1, **fields)])


ASKING = {
    "GPU": pod(1), "MIG": pod(1, "nvidia.com/mig-1g.10gb"), "slice": pod(1, f"{GPU}.shared"),
    "init container": pod(initContainers=[container(1, name="init")]),
    "sidecar": pod(initContainers=[container(1, name="side", restartPolicy="Always")])}
SNEAKING = {
    "nodeName": (pod(nodeName="any"), "nodeName"),
    "nodeName in a Deployment": (workload("Deployment", pod(nodeName="any")), "nodeName"),
    "CDI": (pod() | {"metadata": {"name": "cdi", "annotations": {"cdi.k8s.io/a": f"{GPU}=all"}}},
            "CDI"),
    "runtime class": (workload("Deployment", pod(runtimeClassName="nvidia-legacy")), "legacy")}
OVERREACHING = {
    "variable": (pod(containers=[container(1, env=devices("all"))], runtimeClassName="nvidia"),
                 "NVIDIA_VISIBLE_DEVICES"),
    "privileged": (gpu_pod_with(securityContext={"privileged": True}), "every GPU"),
    "SYS_ADMIN": (gpu_pod_with(securityContext={"capabilities": {"add": ["SYS_ADMIN"]}}),
                  "every GPU"),
    "hostPath": (pod(1, volumes=[{"name": "dev", "hostPath": {"path": "/dev"}}]), "every GPU"),
    **{name: (item, "every GPU") for name, item in BEYOND_THE_GRANT.items()}}


class Lab:
    def __init__(self, broker, runtime, cluster):
        self.broker, self.runtime, self.cluster = broker, runtime, cluster
        self.gpu_nodes = node_names(cluster, "gpu")
        self.cpu_nodes = node_names(cluster) - self.gpu_nodes

    def tenant(self, namespace=None):
        return Tenant.in_new_namespace(self.cluster, namespace)

    def grant_path(self, tenant):
        return f"/api/v1/instances/{self.runtime.id}/grants/{tenant.namespace}"

    def grant(self, tenant, gpus, state="active", **whom):
        path = self.grant_path(tenant)
        assert self.broker.api.put(path, {"resources": {GPU: gpus}, **whom}).ok
        eventually(lambda: self.broker.api.read(path)["state"] == state, f"an {state} grant")

    def nodes_of(self, tenant, item):
        """Runs it until all its pods are placed, and deletes it."""
        made = tenant.create(item)
        nodes = {tenant.node_of(made)}
        if item["kind"] == "DaemonSet":
            def placed():
                wanted = self.cluster.get(tenant.path(made))["status"]["desiredNumberScheduled"]
                found = {each["spec"].get("nodeName") for each in tenant.pods(made)} - {None}
                return len(found) == wanted and found
            nodes = eventually(placed, "a pod on each node that the DaemonSet wants")
        tenant.request("DELETE", tenant.path(made), propagationPolicy="Background")
        return nodes

    def update(self, state="succeeded", **gpu):
        return self.broker.osb.update(self.runtime, gpu=gpu).wait(state).poll()["description"]


@pytest.fixture(scope="module")
def lab(module_brokers, garden):
    broker = module_brokers.start()
    runtime = broker.osb.provision([pool(machine="g6.12xlarge", min=3, max=3)], name=unique("real"),
                                   gpu={"systemNamespaces": SYSTEM}).wait()
    with KubeClient(garden.cluster_kubeconfig(runtime.id)) as cluster:
        # As the real GPU operator does.
        cluster.create("/apis/node.k8s.io/v1/runtimeclasses",
                       {"metadata": {"name": "nvidia"}, "handler": "nvidia"})
        yield Lab(broker, runtime, cluster)


@pytest.fixture(scope="module")
def stranger(lab):
    """In a namespace that was made after the policies, and has no grant."""
    return lab.tenant()


@pytest.fixture
def tenant(lab):
    made = lab.tenant()
    yield made
    lab.cluster.delete(made.home)


@pytest.fixture(scope="module")
def student(lab):
    """Named in a grant, as is the group ml."""
    made = lab.tenant()
    lab.grant(made, 20, users=[made.user], groups=["ml"])
    return made


@pytest.mark.parametrize("case", ASKING)
def test_without_a_grant_no_gpu_is_given(stranger, case):
    assert "no grant" in stranger.refusal(ASKING[case])


@pytest.mark.parametrize("case", SNEAKING)
def test_a_pod_that_asks_for_no_gpu_cannot_force_its_way_onto_a_gpu_node(stranger, case):
    item, reason = SNEAKING[case]
    assert reason in stranger.refusal(item)


@pytest.mark.parametrize("case", WITH_GPUS)
def test_a_popular_gpu_workload_runs_within_a_grant_and_not_without(lab, student, stranger, case):
    assert lab.nodes_of(student, WITH_GPUS[case]) <= lab.gpu_nodes
    assert "no grant" in stranger.refusal(WITH_GPUS[case])


@pytest.mark.parametrize("case", WITHOUT_GPUS)
def test_a_pod_without_gpus_runs_on_a_cpu_node_whatever_it_tolerates(lab, student, stranger, case):
    item = WITHOUT_GPUS[case]
    spec = item["spec"] if item["kind"] == "Pod" else item["spec"]["template"]["spec"]
    drawn_to_gpus = pod(**spec, affinity={"nodeAffinity": PREFERS_GPU_NODES})
    for user in (student, stranger):
        for each in (item, drawn_to_gpus):
            assert lab.nodes_of(user, each) <= lab.cpu_nodes


@pytest.mark.parametrize("case", BESIDE_GPUS)
def test_a_helper_that_picks_the_gpu_nodes_runs_there_under_a_grant(lab, student, case):
    assert lab.nodes_of(student, BESIDE_GPUS[case]) & lab.gpu_nodes


def test_a_helper_stays_off_gpu_nodes_without_a_grant_or_if_it_could_see_a_gpu(student, stranger):
    either = {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {
        "nodeSelectorTerms": [ON_GPU_NODES, {"matchFields": [
            {"key": "metadata.name", "operator": "In", "values": ["none"]}]}]}}}
    privileged = container(securityContext={"privileged": True})
    for user, item in ((stranger, pod(**IN_GPU_POOL)),
                       (stranger, pod(tolerations=TOLERATE_ALL, affinity=either)),
                       (student, pod(0, **IN_GPU_POOL)),
                       (student, pod(runtimeClassName="nvidia", **IN_GPU_POOL)),
                       (student, pod(containers=[privileged], **IN_GPU_POOL))):
        path = user.path(user.create(item))
        conditions = eventually(lambda: user.cluster.get(path)["status"].get("conditions"))
        assert conditions[0].get("reason") == "Unschedulable"


def test_a_tolerant_daemonset_leaves_no_pod_waiting_for_a_gpu_node(lab, stranger):
    agent = workload("DaemonSet", pod(tolerations=TOLERATE_ALL))
    assert lab.nodes_of(stranger, agent) == lab.cpu_nodes


def test_a_pod_with_a_limit_of_0_can_be_edited(stranger):
    path = stranger.path(stranger.create(pod(0)))
    assert stranger.request("PATCH", path, {"spec": {"activeDeadlineSeconds": 600}}).ok


def test_jupyterhubs_init_container_keeps_only_its_capability(student):
    made = student.submit(WITH_GPUS["JupyterHub notebook"] | {"metadata": {"name": "hub"}},
                          dryRun="All").json()
    assert made["spec"]["initContainers"][0]["securityContext"] == {
        "privileged": False, "runAsUser": 0, "capabilities": {"add": ["NET_ADMIN"]}}


def test_affinity_and_the_device_variable_do_not_reach_a_gpu_node(lab, stranger):
    for item in (pod(), pod(affinity={"nodeAffinity": PREFERS_GPU_NODES}),
                 pod(containers=[container(env=devices("all"))])):
        assert stranger.node_of(stranger.create(item)) in lab.cpu_nodes


def test_a_pod_that_insists_on_a_gpu_node_stays_pending_whatever_is_tried(lab, stranger):
    required = {"requiredDuringSchedulingIgnoredDuringExecution": {
        "nodeSelectorTerms": [ON_GPU_NODES]}}
    made = stranger.create(pod(affinity={"nodeAffinity": required}))
    path = stranger.path(made)
    condition, = eventually(lambda: lab.cluster.get(path)["status"].get("conditions"))
    assert condition["reason"] == "Unschedulable"

    for added in (TOLERATE_ALL, GPU_TOLERATION):
        patch = {"spec": {"tolerations": made["spec"]["tolerations"] + added}}
        assert "tolerated only" in refusal_of(stranger.request("PATCH", path, patch))
    binding = {"metadata": {"name": made["metadata"]["name"]},
               "target": {"kind": "Node", "name": min(lab.gpu_nodes)}}
    for target in (f"{path}/binding", f"{stranger.home}/bindings"):
        assert "scheduler" in refusal_of(stranger.request("POST", target, binding))


@pytest.mark.parametrize("namespace", ["kube-system", *SYSTEM])
def test_a_system_daemonset_runs_on_every_node(lab, namespace):
    if namespace in SYSTEM:
        lab.tenant(namespace)
    agent = workload("DaemonSet", pod(tolerations=TOLERATE_ALL))
    lab.cluster.create(collection(namespace, agent), agent)

    pods = Tenant(lab.cluster, namespace).pods
    eventually(lambda: {found["spec"].get("nodeName") for found in pods(agent)}
               == lab.gpu_nodes | lab.cpu_nodes, "a pod on every node")


def test_a_shorter_system_list_names_all_that_the_policy_would_refuse(lab, tenant):
    lab.update(systemNamespaces=[*SYSTEM, tenant.namespace])
    refused = [workload("CronJob", template, schedule=NEVER)
               for template in (pod(nodeName="any"), pod(runtimeClassName="nvidia-legacy"))]
    doomed = [*refused, workload("CronJob", pod(**IN_GPU_POOL), schedule=NEVER)]
    harmless = workload("CronJob", pod(0, tolerations=TOLERATE_ALL), schedule=NEVER)
    for item in (*doomed, harmless):
        tenant.create(item)

    description = lab.update("failed", systemNamespaces=SYSTEM)

    assert "gpu.systemNamespaces" in description and harmless["metadata"]["name"] not in description
    for item in doomed:
        assert f"CronJob {tenant.namespace}/{item['metadata']['name']} " in description
        lab.cluster.delete(tenant.path(item))
    assert SYSTEM_LABEL in lab.cluster.get(tenant.home)["metadata"]["labels"]
    lab.update(systemNamespaces=SYSTEM)
    assert [tenant.submit(item).status_code for item in refused] == [403] * len(refused)


def test_open_access_gives_a_gpu_to_any_pod_that_asks_and_closing_it_needs_grants(lab, tenant):
    lab.update(access="open")
    training = tenant.create(workload("Deployment", pod(1)))
    assert tenant.node_of(training) in lab.gpu_nodes
    assert tenant.submit(OVERREACHING["privileged"][0], dryRun="All").ok
    assert "affinity" in tenant.submit(pod(tolerations=TOLERATE_ALL), dryRun="All").json()["spec"]
    assert lab.nodes_of(tenant, pod(**IN_GPU_POOL)) <= lab.gpu_nodes

    description = lab.update("failed", access="granted")
    assert f"{training['metadata']['name']} requests GPUs without a grant" in description
    assert tenant.submit(pod(1), dryRun="All").ok

    lab.grant(tenant, 1, "unenforced")
    lab.update(access="granted")
    eventually(lambda: "exceeded quota" in tenant.submit(pod(1), dryRun="All").text, "the quota")
    assert "no grant" in Tenant.in_new_namespace(lab.cluster).refusal(pod(1))


def test_a_policy_that_an_administrator_defeats_comes_back_and_nothing_else_is_written(
        lab, stranger):
    merge(lab.cluster, f"{POLICIES}/gpu-workloads", {"spec": {"matchConstraints": {
        "namespaceSelector": {"matchLabels": {"matches": "nothing"}}}}})
    lab.cluster.delete(f"{BINDINGS}/gpu-workloads")

    def repairs():
        events = lab.broker.api.items("/api/v1/events", instanceId=lab.runtime.id)
        return sorted(event["message"] for event in events
                      if event["message"].startswith(("Put back", "Cannot put back")))

    eventually(lambda: len(repairs()) >= 2, "two repairs")
    eventually(lambda: stranger.submit(pod(1), dryRun="All").status_code == 403)
    assert repairs() == [
        "Put back the ValidatingAdmissionPolicy gpu-workloads, which was changed.",
        "Put back the ValidatingAdmissionPolicyBinding gpu-workloads, which was missing."]


def test_a_grant_of_two_gives_two_from_the_moment_that_it_is_active(lab, tenant):
    lab.grant(tenant, 2)
    first, second = tenant.create(pod(1)), tenant.create(pod(1))
    for extra in (pod(1), ASKING["init container"]):
        assert "exceeded quota" in tenant.refusal(extra)
    assert {tenant.node_of(first), tenant.node_of(second)} <= lab.gpu_nodes
    assert "no grant" in tenant.refusal(ASKING["slice"])


@pytest.mark.parametrize("case", OVERREACHING)
def test_a_granted_pod_cannot_reach_beyond_its_gpus(student, case):
    item, reason = OVERREACHING[case]
    assert reason in student.refusal(item)


@pytest.mark.parametrize("item", [pod(1), pod(**IN_GPU_POOL)], ids=["GPU", "helper"])
def test_a_pod_on_a_gpu_node_takes_no_privileged_debug_container(student, item):
    debug = {"name": "debug", "image": "example.com/debug", "securityContext": {"privileged": True}}
    student.node_of(student.create(item))
    path = f"{student.path(item)}/ephemeralcontainers"
    answer = student.request("PATCH", path, {"spec": {"ephemeralContainers": [debug]}})
    assert "every GPU" in refusal_of(answer)


def test_a_variable_hidden_in_a_config_map_is_beyond_the_api_server(student):
    hidden = gpu_pod_with(envFrom=[{"configMapRef": {"name": "devices"}}])
    assert student.submit(hidden, dryRun="All").status_code == 201


def test_a_named_user_or_group_gets_gpus_through_every_controller(lab, student):
    member = student.colleague("member@example.com", ["ml"])
    made = [student.create(workload(kind, pod(1))) for kind in CONTROLLERS]
    # Makes the CronJob's run of the past minute due, rather than waiting for the next.
    merge(lab.cluster, f"{student.path(made[-1])}/status",
          {"status": {"lastScheduleTime": "2020-01-01T00:00:00Z"}})
    made += [student.create(pod(1)), member.create(pod(1))]
    assert {student.node_of(item) for item in made} <= lab.gpu_nodes
    for item in made:
        student.request("DELETE", student.path(item), propagationPolicy="Background")


def test_another_user_gets_no_gpu_but_may_scale_what_a_named_one_made(lab, student):
    other = student.colleague("other@example.com", ["biology"])
    for item in (pod(1), *(workload(kind, pod(1)) for kind in CONTROLLERS)):
        assert "does not name you" in other.refusal(item)
    assert other.node_of(other.create(pod())) in lab.cpu_nodes

    path = student.path(student.create(workload("Deployment", pod(1), replicas=0)))
    edit = {"spec": {"template": {"spec": {"containers": [container(1, command=["mine"])]}}}}
    assert "does not name you" in refusal_of(other.request("PATCH", path, edit))
    assert other.request("PATCH", f"{path}/scale", {"spec": {"replicas": 1}}).ok


def test_a_namespaces_administrator_cannot_edit_its_grant(student):
    quotas, hard = f"{student.home}/resourcequotas", {"hard": {f"requests.{GPU}": "99"}}
    attempts = [("PATCH", f"{quotas}/gpu-grant", {"spec": hard}),
                ("PATCH", f"{quotas}/gpu-grant/status", {"status": hard}),
                ("DELETE", f"{quotas}/gpu-grant", None), ("DELETE", quotas, None)]
    attempts += [("PATCH", student.home + part, {"metadata": marks}) for part in ("", "/status")
                 for marks in ({"labels": {SYSTEM_LABEL: "true"}},
                               {"annotations": {"gpu-broker.io/users": None}})]
    forged = student.cluster.get(student.home)
    forged["metadata"]["annotations"]["gpu-broker.io/groups"] = "system:authenticated"
    for attempt in (*attempts, ("PUT", f"{student.home}/finalize", forged)):
        assert "only gpu-broker" in refusal_of(student.request(*attempt)), attempt

    def defaults(gpus):
        return {"apiVersion": "v1", "kind": "LimitRange", "metadata": {"name": "gpus"},
                "spec": {"limits": [{"type": "Container", "default": {GPU: gpus}}]}}

    assert "LimitRange" in student.refusal(defaults(1))
    assert student.submit(defaults(0), dryRun="All").ok


def test_not_even_a_cluster_administrator_is_exempt(lab):
    forged = {"metadata": {"name": "forged", "annotations": {"gpu-broker.io/resources": GPU}}}
    assert "only gpu-broker" in refusal_of(lab.cluster.request("POST", NAMESPACES, forged))


def test_revoking_evicts_refuses_new_pods_and_lets_workloads_wind_down(lab, tenant):
    lab.grant(tenant, 1)
    training = tenant.create(workload("Deployment", pod(1)))
    helper = tenant.create(pod(**IN_GPU_POOL))
    assert {tenant.node_of(training), tenant.node_of(helper)} <= lab.gpu_nodes
    on_cpu_node = {"kubernetes.io/hostname": min(lab.cpu_nodes)}
    tenant.node_of(tenant.create(pod(name="web", tolerations=GPU_TOLERATION,
                                     nodeSelector=on_cpu_node)))

    assert lab.broker.api.delete(lab.grant_path(tenant)).ok

    eventually(lambda: lab.broker.api.get(lab.grant_path(tenant)).status_code == 404, "its end")
    assert [found["metadata"]["name"] for found in tenant.pods()] == ["web"]
    assert "no grant" in tenant.refusal(pod(1))
    assert tenant.request("PATCH", tenant.path(training), {"spec": {"replicas": 0}}).ok


def test_a_namespace_that_is_made_again_has_no_grant(lab):
    first = lab.tenant()
    lab.grant(first, 1)
    lab.cluster.delete(first.home)
    eventually(lambda: lab.cluster.get(first.home) is None, "the namespace to go")
    assert "no grant" in lab.tenant(first.namespace).refusal(pod(1))


def test_a_cdi_annotation_cannot_be_added_later(student):
    path = student.path(student.create(pod(1)))

    def annotate(key):
        return student.request("PATCH", path, {"metadata": {"annotations": {key: f"{GPU}=all"}}})

    assert "CDI" in refusal_of(annotate("cdi.k8s.io/a"))
    assert annotate("example.com/note").ok
