"""Shared GPUs, the driver branch, and the scheduling blocks of an instance's pools."""

import pytest
import yaml

from gpu_sandbox.kube_client import KubeClient
from support import eventually, pool, unique
from support.shoots import GPU, workers
from support.tables import output, rows
from support.tenants import Tenant, collection, node_names, pod, workload

pytestmark = pytest.mark.brisk

SLICE, MIG = f"{GPU}.shared", "nvidia.com/mig-1g.10gb"
IN_FOUR = {"mode": "time-slicing", "replicas": 4}
OWN_TAINT = {"key": "dedicated", "value": "ml", "effect": "NoExecute"}
POOLS = [pool("ha", "g4dn.12xlarge", min=3, max=3, ha=True, taints=[OWN_TAINT]),
         pool("sliced", sharing=IN_FOUR),
         pool("mig", "p4d.24xlarge", max=1, sharing={"mode": "mig", "profile": "1g.10gb"})]


def pool_view(runtime, broker, name):
    return next(entry for entry in broker.api.instance(runtime.id)["pools"]
                if entry["name"] == name)


def driver_branch(cluster):
    policy, = cluster.items("/apis/nvidia.com/v1/clusterpolicies")
    return policy["spec"]["driver"]["version"]


@pytest.fixture(scope="module")
def lab(module_brokers):
    return module_brokers.start(upkeep_seconds=2)


@pytest.fixture(scope="module")
def runtime(lab):
    return lab.osb.provision(POOLS, name=unique("real"), gpu={"access": "open"}).wait()


@pytest.fixture(scope="module")
def cluster(runtime, garden):
    with KubeClient(garden.cluster_kubeconfig(runtime.id)) as client:
        yield client


@pytest.mark.parametrize("name, resource, count", [("sliced", SLICE, 4), ("mig", MIG, 32)])
def test_a_shared_pool_offers_its_own_resource(lab, runtime, cluster, name, resource, count):
    node, = cluster.nodes(name)
    assert {key: value for key, value in node["status"]["allocatable"].items()
            if key.startswith("nvidia.com/") and value != "0"} == {resource: str(count)}
    assert [taint["key"] for taint in node["spec"]["taints"]] == [resource]
    assert f"Pool {name} offers {count} " in runtime.poll()["description"]
    eventually(lambda: pool_view(runtime, lab, name)["state"] == "ready")
    view = pool_view(runtime, lab, name)
    assert (view["gpu"]["resource"], view["gpu"]["ready"]) == (resource, count)

    tenant = Tenant.in_new_namespace(cluster)
    placed = tenant.node_of(tenant.create(pod(1, resource, **view["scheduling"])))
    assert placed == node["metadata"]["name"]


def test_an_ha_pools_block_spreads_each_deployment_over_three_zones(lab, runtime, cluster):
    block = yaml.safe_load(output(lab, f"instances {runtime.id} --scheduling ha"))
    assert block == pool_view(runtime, lab, "ha")["scheduling"]
    zones = {node["metadata"]["name"]: node["metadata"]["labels"]["topology.kubernetes.io/zone"]
             for node in cluster.nodes("ha")}
    tenant = Tenant.in_new_namespace(cluster)
    # The scheduler spreads a little by itself. Only a constraint overrules this preference.
    block["affinity"]["nodeAffinity"]["preferredDuringSchedulingIgnoredDuringExecution"] = [{
        "weight": 100, "preference": {"matchExpressions": [{
            "key": "topology.kubernetes.io/zone", "operator": "In",
            "values": [min(zones.values())]}]}}]

    for spec in (block, pool_view(runtime, lab, "ha")["scheduling"]):
        app = tenant.create(workload("Deployment", pod(1, **spec), replicas=3))

        def placed():
            nodes = [found["spec"].get("nodeName") for found in tenant.pods(app)]
            return len(nodes) == 3 and all(nodes) and nodes

        assert len({zones[node] for node in eventually(placed, "three placed pods")}) == 3


def test_a_daemon_set_that_misses_the_gpu_nodes_is_listed_until_it_is_fixed(lab, runtime, cluster):
    def listed():
        return [entry for entry in lab.api.instance(runtime.id)["excludedDaemonSets"]
                if entry["name"] == "agent"]

    agent = workload("DaemonSet", pod(), name="agent")
    path = collection("kube-system", agent)
    cluster.create(path, agent)
    entry, = eventually(listed, "the DaemonSet in the instance")
    assert entry["pools"] == ["ha", "sliced", "mig"]
    shown = output(lab, f"instances {runtime.id}")
    assert f"kube-system/agent does not run on ha,sliced,mig. {entry['fix']}" in shown
    assert f"pool sliced, request {SLICE}" in shown

    agent["spec"]["template"]["spec"]["tolerations"] = entry["tolerations"]
    cluster.request("PUT", f"{path}/agent", agent).raise_for_status()
    eventually(lambda: not listed(), "the DaemonSet to leave the list")
    eventually(lambda: node_names(cluster) == {
        found["spec"].get("nodeName") for found in
        cluster.items("/api/v1/namespaces/kube-system/pods", labelSelector="app=agent")})


def test_the_command_lists_instances_and_refuses_what_it_would_ignore(lab, runtime):
    assert runtime.id in [row["ID"] for row in rows(output(lab, "instances"))]
    assert runtime.id not in output(lab, "instances --subaccount other")
    assert "no pool nope" in lab.cli("instances", runtime.id, "--scheduling", "nope").stderr
    assert lab.cli("instances", "--scheduling", "ha").returncode == 2


def test_a_grant_of_slices_never_buys_whole_gpus(lab, runtime, cluster):
    # The pods of the tests above have no grant, and would fail the update.
    for namespace in cluster.items("/api/v1/namespaces"):
        if namespace["metadata"]["name"].startswith("team"):
            cluster.delete(f"/api/v1/namespaces/{namespace['metadata']['name']}")
    eventually(lambda: not any(found["metadata"]["name"].startswith("team")
                               for found in cluster.items("/api/v1/namespaces")))
    lab.osb.update(runtime, gpu={"access": "granted"}).wait()
    tenant = Tenant.in_new_namespace(cluster)
    grant = f"/api/v1/instances/{runtime.id}/grants/{tenant.namespace}"
    assert lab.api.put(grant, {"resources": {SLICE: 2}}).ok
    eventually(lambda: lab.api.read(grant)["state"] == "active", "an active grant")

    eventually(lambda: tenant.submit(pod(1, SLICE), dryRun="All").ok, "the grant in admission")
    assert tenant.node_of(tenant.create(pod(1, SLICE))) in node_names(cluster, "sliced")
    assert "no grant" in tenant.refusal(pod(1, GPU))
    assert "no grant" in tenant.refusal(pod(1, MIG))
    block = pool_view(runtime, lab, "ha")["scheduling"]
    astray = tenant.path(tenant.create(pod(1, SLICE, **block)))
    [condition] = eventually(lambda: cluster.get(astray)["status"].get("conditions"), "a verdict")
    assert condition["reason"] == "Unschedulable" and SLICE in condition["message"]


@pytest.mark.parametrize("plan, machine", [
    ("aws", "g4dn.xlarge"), ("azure", "Standard_NC4as_T4_v3"), ("gcp", "g2-standard-4")])
def test_a_shared_pool_can_scale_from_zero(lab, garden, plan, machine):
    empty = lab.osb.provision([pool("gpu", machine, min=0, sharing=IN_FOUR)], plan=plan).wait()
    worker = workers(garden.shoot(empty.id))["gpu"]
    template = worker["providerConfig"]["nodeTemplate"]
    assert list(template) == ["capacity"]
    assert (template["capacity"][SLICE], template["capacity"]["gpu"]) == ("4", "0")
    assert "gardener.cloud/accelerator" not in worker["labels"]
    eventually(lambda: pool_view(empty, lab, "gpu")["state"] == "scaled to zero")

    garden.scale(empty.name, "gpu", 1)
    eventually(lambda: pool_view(empty, lab, "gpu")["gpu"]["ready"] == 4)


def test_limits_prices_and_usage_count_physical_gpus(broker):
    def quote(**more):
        parameters = {"additionalWorkerNodePools": [pool(**more)]}
        return broker.api.post("/api/v1/quotes", {"plan": "aws", "parameters": parameters},
                               expect=200).json()["max"]

    assert quote(sharing=IN_FOUR) == quote()
    broker.api.set_allowance(2)
    broker.osb.provision([pool(max=3, sharing=IN_FOUR)], expect=400)
    broker.osb.provision([pool(max=2, sharing=IN_FOUR)]).wait()
    assert broker.api.quota()["reserved"] == (2 + 1) * 4  # with surge, in vCPUs
    eventually(lambda: broker.sql("SELECT gpu_count, offered_gpus FROM node_intervals"
                                  " WHERE pool = 'gpu'") == [(1, 4)])


def test_the_driver_branch_changes_only_while_there_are_no_gpu_nodes(lab, garden, cluster_of):
    empty = lab.osb.provision([pool(min=0)], gpu={"driverBranch": "570"}).wait()
    assert driver_branch(cluster_of(empty)) == "570"
    lab.osb.update(empty, gpu={"driverBranch": "590"}).wait()
    assert driver_branch(cluster_of(empty)) == "590"

    garden.scale(empty.name, "gpu", 1)
    eventually(lambda: pool_view(empty, lab, "gpu")["state"] == "ready")
    refusal = lab.osb.update(empty, gpu={"driverBranch": "580"}, expect=400)
    assert [problem["code"] for problem in refusal.problems] == ["GpuNodesRunning"]


def test_a_node_that_came_after_the_order_keeps_its_driver(lab, garden, cluster_of):
    empty = lab.osb.provision([pool(min=0)]).wait()
    queueing = type(lab.osb)(lab.osb.api, "/oauth/v2")
    garden.hold(empty.name, "reconcile")
    queueing.update(empty, [pool(min=0, max=3)])
    change = queueing.update(empty, gpu={"driverBranch": "590"})
    garden.scale(empty.name, "gpu", 1)
    eventually(lambda: cluster_of(empty).nodes("gpu"))
    garden.release(empty.name)

    assert "has GPU nodes" in change.wait("failed").poll()["description"]
    assert driver_branch(cluster_of(empty)) == "580"
