"""The main job, told step by step. Everything shown is read from the running system."""

import os
import secrets
import shlex
import textwrap
from collections.abc import Iterable, Sequence
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

import yaml

from . import example_usage
from .broker import COMMAND
from .kube_client import KubeClient
from .plans import PLANS, SERVICE_ID
from .sandbox import Sandbox
from .waiting import eventually
from .web import BrokerClient, BrokerError

_REGION = "eu-central-1"
_IDS = {"service_id": SERVICE_ID, "plan_id": PLANS["aws"]}
_CONTEXT = {"globalaccount_id": "demo-account", "subaccount_id": "demo-lab",
            "user_id": "lead@example.com"}
_POOL = {"name": "training", "machineType": "g6.xlarge", "haZones": False,
         "autoScalerMin": 1, "autoScalerMax": 4}
_LEGACY = Path(__file__).with_name("legacy_shoot.yaml")
_NAMESPACE = "proteins"
_PODS = f"/api/v1/namespaces/{_NAMESPACE}/pods"
_POD = {"metadata": {"name": "folding"}, "spec": {"containers": [
    {"name": "main", "image": "example.com/fold", "resources": {"limits": {"nvidia.com/gpu": 1}}}]}}


def _show(text: str) -> None:
    print(textwrap.indent(text.rstrip(), "   "), flush=True)


def _tell(text: str) -> None:
    _show(textwrap.fill(text, 92, break_on_hyphens=False))


def _table(heads: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    lines = [[str(cell) for cell in row] for row in [heads, *rows]]
    widths = [max(map(len, column)) for column in zip(*lines)]
    for line in lines:
        _show("  ".join(cell.ljust(width) for cell, width in zip(line, widths)))


class Demo:
    def __init__(self, sandbox: Sandbox, broker_url: str) -> None:
        self._sandbox = sandbox
        self._url = broker_url
        self._broker = sandbox.operator(broker_url)
        self._id = f"demo-{secrets.token_hex(2)}"
        self._path = f"/v2/service_instances/{self._id}"
        self._steps = 0

    def run(self) -> None:
        self._remove_last_demo()
        print("\nA lab wants GPUs in Frankfurt. PostgreSQL and the Kubernetes API servers here are"
              "\nreal; Gardener, the machines and NVIDIA's operator are stand-ins.")
        self._list_machines()
        self._quote()
        self._get_refused()
        self._order_runtime()
        self._add_pool()
        self._show_cluster()
        with KubeClient(self._sandbox.garden.cluster_kubeconfig(self._id)) as cluster:
            self._get_pod_refused(cluster)
            self._grant()
            self._place_pod(cluster)
        self._show_quota()
        self._show_usage()
        self._adopt()
        self._load_example()
        self._suggest()

    def _step(self, title: str, request: str = "") -> None:
        self._steps += 1
        print(f"\n{self._steps}. {title}" + (f"  [{request}]" if request else ""), flush=True)

    def _remove_last_demo(self) -> None:
        """Frees its quota and its real cluster, of which the sandbox has only a few."""
        record = self._sandbox.state / "demo-instance"
        last = record.read_text() if record.exists() else None
        if last and self._sandbox.garden.shoots(last):
            print(f"Deleting {last}, the runtime of the last demo.", flush=True)
            path = f"/v2/service_instances/{last}"
            self._broker.call("DELETE", path, query={**_IDS, "accepts_incomplete": "true"})
            eventually(lambda: not self._sandbox.garden.shoots(last), "its Shoot to go")
        record.write_text(self._id)

    def _list_machines(self) -> None:
        self._step(f"Which GPU machines does AWS offer in {_REGION}?", "GET /api/v1/machines")
        machines = self._broker.items("/api/v1/machines", plan="aws", region=_REGION, gpu="true")
        smallest: dict[str, Any] = {}
        for machine in sorted(machines, key=lambda machine: machine["vcpu"]):
            smallest.setdefault(machine["gpu"]["model"], machine)
        _table(("MACHINE", "GPUS", "VCPU", "ZONES", "CU/HOUR"), (
            (machine["machineType"], "{count} x {model}, {memoryGiB} GiB".format(**machine["gpu"]),
             machine["vcpu"], " ".join(machine["zones"]), machine["cuPerHour"])
            for machine in smallest.values()))
        _tell(f"These are the smallest of {len(machines)} types. CU are capacity units.")

    def _quote(self) -> None:
        self._step("What would 1 to 4 g6.xlarge nodes cost?", "POST /api/v1/quotes")
        parameters = {"region": _REGION, "autoScalerMin": 3, "autoScalerMax": 3,
                      "additionalWorkerNodePools": [_POOL]}
        quote = self._broker.call("POST", "/api/v1/quotes",
                                  {"plan": "aws", "parameters": parameters, "hours": 720})
        _tell(f"{quote['min']['cu']} to {quote['max']['cu']} CU for 720 hours, with the three "
              "CPU nodes that every runtime has.")

    def _order(self, pools: list[Any], expect: int) -> Any:
        parameters = {"name": self._id, "region": _REGION, "autoScalerMin": 3, "autoScalerMax": 3,
                      "additionalWorkerNodePools": pools}
        body = {**_IDS, "organization_guid": "demo", "space_guid": "demo", "context": _CONTEXT,
                "parameters": parameters}
        return self._broker.call("PUT", self._path, body, {"accepts_incomplete": "true"}, (expect,))

    def _get_refused(self) -> None:
        self._step("Order them across three zones", f"PUT {self._path}")
        refusal = self._order([_POOL | {"haZones": True, "autoScalerMin": 3}], 400)
        _tell(f"Refused at once: {refusal['description']}")

    def _order_runtime(self) -> None:
        self._step("Order the runtime alone", f"PUT {self._path}")
        self._follow(self._order([], 202))

    def _add_pool(self) -> None:
        self._step("Add the GPU pool, in one zone as advised", f"PATCH {self._path}")
        body = {**_IDS, "context": _CONTEXT, "parameters": {"additionalWorkerNodePools": [_POOL]}}
        self._follow(self._broker.call("PATCH", self._path, body, {"accepts_incomplete": "true"}))

    def _follow(self, accepted: dict[str, Any]) -> None:
        """Prints each new description of the operation until it has succeeded."""
        told = set()

        def succeeded() -> bool:
            last = self._broker.call("GET", f"{self._path}/last_operation",
                                     query={"operation": accepted["operation"]})
            line = f"{last['state']}: {last['description']}"
            if last["state"] == "failed":
                raise BrokerError(f"the operation {line}")
            if line not in told:
                told.add(line)
                _tell(line)
            return last["state"] == "succeeded"

        eventually(succeeded, "the operation to succeed", timeout=300)

    def _show_cluster(self) -> None:
        self._step("The broker added the GPU taint and labels to the Shoot's worker")
        shoot, = self._sandbox.garden.shoots(self._id)
        worker, = (worker for worker in shoot["spec"]["provider"]["workers"]
                   if worker["name"] == _POOL["name"])
        fields = ("name", "machine", "zones", "minimum", "maximum", "maxSurge", "taints", "labels")
        _show(yaml.safe_dump({field: worker[field] for field in fields}, sort_keys=False,
                             default_flow_style=None, width=92))

        self._step("It installed the driver too, so the node offers its GPU")
        with KubeClient(self._sandbox.garden.cluster_kubeconfig(self._id)) as cluster:
            _table(("NODE", "nvidia.com/gpu"), (
                (node["metadata"]["name"], node["status"]["allocatable"].get("nvidia.com/gpu", "-"))
                for node in cluster.nodes()))

    def _get_pod_refused(self, cluster: KubeClient) -> None:
        self._step(f"A pod in the new namespace {_NAMESPACE} asks for that GPU")
        cluster.create("/api/v1/namespaces", {"metadata": {"name": _NAMESPACE}})
        account = f"/api/v1/namespaces/{_NAMESPACE}/serviceaccounts/default"
        eventually(lambda: cluster.request("GET", account).ok, "the namespace's account")
        answer = cluster.request("POST", _PODS, _POD)
        if answer.status_code != 403:
            raise BrokerError(f"a GPU pod without a grant got {answer.status_code}: {answer.text}")
        _tell(f"Refused: {answer.json()['message']}")

    def _grant(self) -> None:
        path = f"/api/v1/instances/{self._id}/grants/{_NAMESPACE}"
        self._step("The lab's lead grants it one", f"PUT {path}")
        lead = BrokerClient(self._url, self._sandbox.issuer.token(email=_CONTEXT["user_id"]))
        lead.call("PUT", path, {"resources": {"nvidia.com/gpu": 1}, "gpuHours": 100})
        eventually(lambda: lead.call("GET", path)["state"] == "active", "the grant to be active")
        _tell("The grant by {decidedBy} is {state}, with a budget of {gpuHours} GPU-hours."
              .format(**lead.call("GET", path)))

    def _place_pod(self, cluster: KubeClient) -> None:
        self._step("The same pod again")
        eventually(lambda: cluster.request("POST", _PODS, _POD).ok, "the pod to be admitted")
        node: str = eventually(lambda: cluster.items(_PODS)[0]["spec"].get("nodeName"), "a node")
        _tell(f"Admitted, and placed on {node}.")

    def _show_quota(self) -> None:
        self._step("Quota is held for all four nodes, and one more to roll them",
                   "GET /api/v1/quotas")
        quotas = self._broker.items("/api/v1/quotas", account="aws-shared", region=_REGION)
        fields = ("bucket", "unit", "limit", "reserved", "running", "free")
        _table([field.upper() for field in fields],
               ([quota[field] for field in fields] for quota in quotas
                if quota["reserved"] and quota.get("limit") is not None))

    def _show_usage(self) -> None:
        self._step("The GPU node is metered by the second, at the quote's rate",
                   "GET /api/v1/usage")
        records = eventually(lambda: [
            record for record in self._broker.items("/api/v1/usage", instanceId=self._id)
            if record["pool"] == _POOL["name"] and float(record["cu"]) > 0], "a usage record")
        _table(("POOL", "MACHINE", "START", "END", "GPU-HOURS", "CU"), (
            [record[field] for field in ("pool", "machineType", "start", "end", "gpuHours", "cu")]
            for record in records))

    def _adopt(self) -> None:
        self._step("Another lab has had a cluster for years. Adopt it, only to observe it",
                   "POST /api/v1/adoptions")
        garden, shoot = self._sandbox.garden, yaml.safe_load(_LEGACY.read_text())
        name = shoot["metadata"]["name"]
        if not garden.shoots(name):
            garden.create_shoot(shoot)
        self._broker.call("DELETE", "/api/v1/adoptions/legacy", expect=(200, 404))  # an earlier one
        adoption = self._broker.call("POST", "/api/v1/adoptions",
                                     {"shoot": name, "instanceId": "legacy"})
        for change in adoption["changes"]:
            _tell(change)
        instance = self._broker.call("GET", "/api/v1/instances/legacy")
        record = eventually(lambda: [
            record for record in self._broker.items("/api/v1/usage", instanceId="legacy")
            if record["pool"] == "gpu" and record["runtimeId"] == instance["runtimeId"]],
            "its usage")[0]
        _tell(f"Its {record['machineType']} is billed from {instance['adoptedAt']}. The broker "
              f"has sent {len(garden.writes(name))} writes to its Shoot.")

    def _load_example(self) -> None:
        self._step("Example usage, for the console's charts", "POST /api/v1/usage/intervals")
        today = datetime.now(timezone.utc).date()
        example_usage.load(self._broker, today)
        _tell(f"The accounts and runtimes named example-... have made-up usage from "
              f"{example_usage.first_day(today)} until today. They hold no quota.")

    def _suggest(self) -> None:
        kubeconfig = shlex.quote(os.path.relpath(self._sandbox.state / "demo.kubeconfig"))
        print(f"\nThe broker is still running, with its console at {self._url}. Try next:\n")
        _show(textwrap.dedent(f"""\
            eval "$({COMMAND} env)"
            gpu-broker machines
            {COMMAND} scale {self._id} {_POOL['name']} 3
            {COMMAND} kubeconfig {self._id} > {kubeconfig}
            kubectl --kubeconfig {kubeconfig} get nodes
            gpu-broker grant list {self._id}
            gpu-broker usage --group-by pool
            curl -s -H "Authorization: Bearer $GPU_BROKER_TOKEN" $GPU_BROKER_URL/api/v1/instances
            {COMMAND} down"""))
