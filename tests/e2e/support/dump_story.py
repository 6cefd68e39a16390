"""Uses a broker until every table has rows. A new table needs a step here."""

from gpu_sandbox.kube_client import KubeClient
from gpu_sandbox.plans import PLANS, SERVICE_ID
from gpu_sandbox.sandbox import Sandbox
from gpu_sandbox.waiting import eventually

from .adoptions import ForeignShoots
from .bindings import Binding
from .brokers import Broker
from .grants import APPROVER
from .osb import Order, pool, unique
from .own_shoots import new_shoot
from .tenants import GPU

_MONTH = "2020-03"
_TENANT = "dump-account"


def _wait_for_rows(broker: Broker, *tables: str) -> None:
    for table in tables:
        eventually(lambda: broker.sql(f"SELECT 1 FROM {table} LIMIT 1"), f"rows in {table}")


def _use_cluster(broker: Broker, cluster: KubeClient, runtime: Order) -> None:
    spec = {"containers": [{"name": "main", "image": "example.com/job"}]}
    labels = {"app": "agent"}
    cluster.create("/apis/apps/v1/namespaces/kube-system/daemonsets", {
        "metadata": {"name": "agent"},
        "spec": {"selector": {"matchLabels": labels},
                 "template": {"metadata": {"labels": labels}, "spec": spec}}})
    cluster.create("/api/v1/persistentvolumes", {"metadata": {"name": "data"}, "spec": {
        "capacity": {"storage": "64Gi"}, "accessModes": ["ReadWriteOnce"],
        "csi": {"driver": "ebs.csi.aws.com", "volumeHandle": "data"}}})
    cluster.create("/api/v1/namespaces/default/persistentvolumeclaims", {
        "metadata": {"name": "data"},
        "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "64Gi"}}}})

    grant = f"/api/v1/instances/{runtime.id}/grants/default"
    broker.api.put(grant, {"resources": {GPU: 1}, "gpuHours": 100}, expect=200)
    eventually(lambda: broker.api.read(grant)["state"] == "active", "the grant")
    pod = {"metadata": {"name": "train"}, "spec": {"containers": [
        spec["containers"][0] | {"resources": {"limits": {GPU: 1}}}]}}
    eventually(lambda: cluster.request("POST", "/api/v1/namespaces/default/pods", pod).ok, "a pod")
    _wait_for_rows(broker, "pod_intervals", "volume_intervals", "excluded_daemon_sets", "idle_gpus")


def _bill(broker: Broker, runtime: Order) -> None:
    broker.api.post("/api/v1/usage/intervals", {"items": [{
        "instanceId": runtime.id, "pool": "gpu", "node": "old", "machineType": "g6.xlarge",
        "start": f"{_MONTH}-01T00:00:00Z", "end": f"{_MONTH}-01T02:30:00Z"}]}, expect=200)
    broker.api.post(f"/api/v1/periods/{_MONTH}/close", expect=200)
    _wait_for_rows(broker, "usage_refusals")
    broker.sql("UPDATE usage_outbox SET endpoint = 'of a URL that was used before'")
    _wait_for_rows(broker, "former_push_endpoints", "usage_refusals")
    broker.api.read("/api/v1/usage", limit=1)
    _wait_for_rows(broker, "usage_snapshots")


def _lose_sight(sandbox: Sandbox, broker: Broker, runtime: Order) -> None:
    def state() -> str:
        return str(broker.api.read(f"/api/v1/instances/{runtime.id}")["pools"][0]["state"])

    sandbox.garden.set_cluster_reachable(runtime.name, False)
    eventually(lambda: state() == "unknown", "the outage to show")
    sandbox.garden.set_cluster_reachable(runtime.name, True)
    eventually(lambda: state() == "ready", "the cluster to be read again")
    _wait_for_rows(broker, "meter_gaps")


def _run_out_of_stock(sandbox: Sandbox, broker: Broker) -> None:
    name = unique()
    sandbox.garden.fail(name, "create", ["ERR_INFRA_RESOURCES_DEPLETED"],
                        "No capacity in eu-central-1a", times=None)
    broker.osb.provision([pool(min=3, max=3, ha=True)], instance_id="sold-out", name=name)
    _wait_for_rows(broker, "stock_outs")


def _leave_work_undone(broker: Broker, runtime: Order) -> None:
    """Fills the tables that hold rows only until a worker or a reader comes by."""
    broker.restart(mode="api")
    broker.api.put(f"/api/v1/instances/{runtime.id}/grants/default",
                   {"resources": {GPU: 2}, "gpuHours": 200}, expect=200)
    aborted = broker.osb.provision(instance_id="aborted")
    broker.api.post(f"/api/v1/operations/{aborted.operation}/abort", {"reason": "a mistake"})
    broker.osb.provision([pool()], instance_id="queued")


def tell(sandbox: Sandbox, broker: Broker) -> list[str]:
    """The broker's usage endpoint must refuse records. Gives the paths that show the data."""
    broker.api.set_allowance(16, _TENANT)
    runtime = broker.osb.provision([pool(min=2, max=3)], instance_id="live", name=unique("real"),
                                   gpu={"approvers": [APPROVER]}).wait()
    with KubeClient(sandbox.garden.cluster_kubeconfig(runtime.id)) as cluster:
        _use_cluster(broker, cluster, runtime)
    broker.osb.update(runtime, context={"globalaccount_id": _TENANT}, autoScalerMax=9).wait()
    binding = Binding(runtime, "pipeline").made()
    _bill(broker, runtime)
    _lose_sight(sandbox, broker, runtime)
    _run_out_of_stock(sandbox, broker)
    ForeignShoots(sandbox.garden).add(new_shoot("azure"))
    _wait_for_rows(broker, "shoot_uses")

    broker.api.set_quota(64)
    broker.osb.provision([pool(max=16)], expect=400)
    broker.api.edit_catalog(lambda catalog: (
        catalog["accounts"].update({"gcp-own": {
            "provider": "gcp", "credentialsBinding": "gcp-shared", "dedicated": True}}),
        catalog["plans"]["gcp"].update({"account": "gcp-own"})))
    deleted = broker.osb.provision(plan="gcp", instance_id="deleted").wait()
    broker.osb.deprovision(deleted).wait()
    broker.api.get("/metrics", expect=200)
    # Totals are kept once the tally is long. Rows that add nothing save a hundred orders.
    broker.sql("INSERT INTO instance_tally SELECT state, plan_id, region, 0"
               " FROM instances, generate_series(1, 200)")
    broker.api.get("/runtimes", expect=200)
    broker.osb.update(runtime, [pool(min=2, max=4)]).wait()
    _wait_for_rows(broker, "quota_history")
    _leave_work_undone(broker, runtime)
    # No binding lasts over two hours, and later releases must show that they can decrypt it.
    broker.sql("UPDATE bindings SET expires_at = '2100-01-01'")

    ids = f"service_id={SERVICE_ID}&plan_id={PLANS['aws']}"
    return [binding.path, "/v2/service_instances/live", "/runtimes?op_detail=all&actions=true",
            f"/v2/service_instances/queued/last_operation?{ids}",
            *(f"/api/v1/{path}" for path in (
                "accounts", "allowances", "catalog/revisions", "events", "instances",
                "instances/live", "instances/live/grants", "operations",
                "machines?plan=sap-converged-cloud", f"periods/{_MONTH}",
                "quotas?account=aws-shared&region=eu-central-1", f"usage?period={_MONTH}"))]
