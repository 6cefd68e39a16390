"""GPU orders, from the request to the bill, through Gardener's own API server."""

from decimal import Decimal

import pytest
import requests

from gpu_sandbox.kube_client import KubeClient
from support import eventually, pool, unique
from support.billing import USAGE, wait_until_observed
from support.bindings import Binding
from support.grants import APPROVER, Grants
from support.osb import REGIONS
from support.progress import described
from support.shoots import GPU_TAINT, gpus_of, workers
from support.tenants import Tenant, node_names, pod

pytestmark = pytest.mark.brisk


def start_slowly(broker, garden, cluster_of, pools, name, **options):
    """The broker meets each stage of a new cluster: no connection, then 403, then ready."""
    for stage in ("unreachable", "forbidden"):
        garden.hold(name, "create", at=stage)
    order = broker.osb.provision(pools, name=name, **options)

    described(broker, order, "(20%)")
    with pytest.raises(requests.ConnectionError):
        cluster_of(order).nodes()
    garden.release(name, at="unreachable")
    described(broker, order, "(30%)")
    assert cluster_of(order).request("GET", "/api/v1/nodes").status_code == 403
    garden.release(name)
    return order.wait()


def gpu_usage(broker, runtime):
    return [record for record in broker.api.items(USAGE, instanceId=runtime.id)
            if record["pool"] == "gpu" and record["nodeSeconds"]]


@pytest.mark.parametrize("plan, machine, model", [
    ("aws", "g6.xlarge", "L4"),
    ("azure", "Standard_NC4as_T4_v3", "T4"),
    ("gcp", "g2-standard-4", "L4"),
    ("sap-converged-cloud", "gpu.l4.8x32", "L4"),
])
def test_a_gpu_order_is_built_changed_metered_and_deleted(broker, garden, cluster_of, plan,
                                                          machine, model):
    pools = [pool(machine=machine)]
    quote = broker.api.post("/api/v1/quotes", expect=200, json={"plan": plan, "parameters": {
        "region": REGIONS[plan], "additionalWorkerNodePools": pools}}).json()

    runtime = start_slowly(broker, garden, cluster_of, pools, plan=plan, name=unique())
    shoot, cluster = garden.shoot(runtime.id), cluster_of(runtime)
    assert workers(shoot)["gpu"]["taints"] == [GPU_TAINT]
    assert shoot["spec"]["seedName"] == shoot["spec"]["provider"]["type"]
    assert [gpus_of(node) for node in cluster.nodes("gpu")] == [1]
    first_nodes = node_names(cluster)

    broker.osb.update(runtime, [pool(machine=machine, min=2, max=3)]).wait()
    assert len(cluster.nodes("gpu")) == 2 and first_nodes < node_names(cluster)
    wait_until_observed(broker)
    assert gpu_usage(broker, runtime)
    assert broker.api.instance(runtime.id)["drift"] is None

    broker.osb.deprovision(runtime).wait()
    assert garden.shoot(runtime.id) is None
    assert {quota["reserved"] for quota in broker.api.items("/api/v1/quotas")} == {0}
    records = gpu_usage(broker, runtime)
    assert {(record["gpuModel"], record["cuPerHour"], record["estimated"])
            for record in records} == {(model, quote["lines"][1]["cuPerHour"], False)}
    assert all(Decimal(record["cu"]) > 0 for record in records)


def test_a_real_cluster_runs_a_granted_pod_and_lets_a_binding_in(broker, garden, cluster_of):
    runtime = start_slowly(broker, garden, cluster_of, [pool()], name=unique("real"),
                           gpu={"approvers": [APPROVER]})
    cluster = cluster_of(runtime)
    tenant, grants = Tenant.in_new_namespace(cluster), Grants(broker, runtime, cluster)

    assert "no grant" in tenant.refusal(pod(1))
    grants.give(tenant.namespace)
    job = pod(1)
    eventually(lambda: tenant.submit(job).ok, "the pod to be admitted")
    assert tenant.node_of(job) in node_names(cluster, "gpu")
    eventually(lambda: grants.running_pods(tenant.namespace), "the pod to be metered")

    binding = Binding(runtime).made()
    with KubeClient(binding.kubeconfig) as bound:
        assert bound.get(tenant.path(job))
    binding.delete()
    eventually(lambda: not binding.works(), "the binding's token to be refused")
