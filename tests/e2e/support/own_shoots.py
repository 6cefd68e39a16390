"""Shoots that the sandbox's own tests write, without a broker."""

import secrets
from pathlib import Path
from typing import Any

import requests
import yaml

from gpu_sandbox.garden.api import SHOOTS, dig
from gpu_sandbox.garden.control import GardenControl
from gpu_sandbox.kube_client import KubeClient
from gpu_sandbox.waiting import eventually

Json = dict[str, Any]
_RANGE = "10.250.0.0/16"
_SITES = {
    "aws": ("eu-central-1", ["eu-central-1a", "eu-central-1b"], "m6i.large", "g6.xlarge", "gp3"),
    "azure": ("westeurope", ["1", "2"], "Standard_D2s_v5", "Standard_NC4as_T4_v3", "Premium_LRS"),
    "gcp": ("europe-west3", ["europe-west3-a", "europe-west3-b"], "n2-standard-2",
            "g2-standard-4", "pd-balanced"),
    "openstack": ("dc-1", ["dc-1a", "dc-1b"], "cpu.2x8", "gpu.l4.8x32", "standard"),
}


def aws_zone(index: int) -> Json:
    first = 64 * index
    return {"name": f"eu-central-1{'abc'[index]}", "workers": f"10.250.{first}.0/19",
            "public": f"10.250.{first + 32}.0/20", "internal": f"10.250.{first + 48}.0/20"}


def _provider_configs(provider: str) -> Json:
    infrastructures: dict[str, Json] = {
        "aws": {"networks": {"vpc": {"cidr": _RANGE}, "zones": [aws_zone(0), aws_zone(1)]}},
        "azure": {"zoned": True, "networks": {"vnet": {"cidr": _RANGE}, "zones": [
            {"name": 1, "cidr": "10.250.0.0/19"}, {"name": 2, "cidr": "10.250.32.0/19"}]}},
        "gcp": {"networks": {"workers": _RANGE}},
        "openstack": {"floatingPoolName": "public", "networks": {"workers": _RANGE}},
    }
    version = {"apiVersion": f"{provider}.provider.extensions.gardener.cloud/v1alpha1"}
    own = {"gcp": {"zone": "europe-west3-a"},
           "openstack": {"loadBalancerProvider": "amphora"}}.get(provider, {})
    return {"infrastructureConfig": {"kind": "InfrastructureConfig", **version,
                                     **infrastructures[provider]},
            "controlPlaneConfig": {"kind": "ControlPlaneConfig", **version, **own}}


def new_shoot(provider: str = "aws") -> Json:
    """A system pool and a GPU pool in two zones. Its name is also its runtime's, and is lite."""
    region, zones, cpu_type, gpu_type, volume = _SITES[provider]

    def pool(name: str, machine: str, minimum: int) -> Json:
        return {"name": name, "minimum": minimum, "maximum": 4, "zones": list(zones),
                "machine": {"type": machine,
                            "image": {"name": "gardenlinux", "version": "1877.10.0"}},
                "volume": {"type": volume, "size": "80Gi"}}

    gpu_only = {"systemComponents": {"allow": False}, "labels": {"team": "ml"},
                "taints": [{"key": "nvidia.com/gpu", "value": "present", "effect": "NoSchedule"}]}
    return {"apiVersion": "core.gardener.cloud/v1beta1", "kind": "Shoot",
            "metadata": {"name": f"lite-{secrets.token_hex(4)}"},
            "spec": {"cloudProfile": {"name": provider}, "region": region,
                     "credentialsBindingName": f"{provider}-shared",
                     "kubernetes": {"version": "1.34.3"},
                     "networking": {"type": "calico", "nodes": _RANGE, "pods": "10.96.0.0/13",
                                    "services": "10.104.0.0/13"},
                     "provider": {"type": provider, **_provider_configs(provider), "workers": [
                         pool("system", cpu_type, 2), pool("gpu", gpu_type, 1) | gpu_only]}}}


def change(document: Json, changes: Json) -> Json:
    """Sets values at dotted paths, in which a number is a list index."""
    for path, value in changes.items():
        holder: Any = document
        *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
        for key in parents:
            holder = holder[key] if isinstance(key, int) else holder.setdefault(key, {})
        holder[last] = value
    return document


class OwnShoot:
    """One Shoot, written through the front by a user of its own with the broker's role."""

    def __init__(self, garden: GardenControl) -> None:
        self._garden = garden
        self.credentials = garden.issue_credentials()
        self.client = KubeClient(yaml.safe_load(Path(self.credentials.kubeconfig).read_text()))
        self.name = new_shoot()["metadata"]["name"]
        self.path = f"{SHOOTS}/{self.name}"

    def post(self, changes: Json | None = None, provider: str = "aws",
             query: str = "fieldValidation=Strict") -> requests.Response:
        shoot = change(new_shoot(provider), {"metadata.name": self.name} | (changes or {}))
        return self.client.request("POST", f"{SHOOTS}?{query}", shoot)

    def create(self, changes: Json | None = None, provider: str = "aws") -> Json:
        answer = self.post(changes, provider)
        assert answer.status_code == 201, answer.text
        return self.wait_for("Succeeded")

    def get(self) -> Json:
        return self.client.get(self.path)

    def put(self, changes: Json) -> requests.Response:
        return self.client.request("PUT", f"{self.path}?fieldValidation=Strict",
                                   change(self.get(), changes))

    def update(self, changes: Json) -> Json:
        answer = self.put(changes)
        assert answer.status_code == 200, answer.text
        return self.wait_for("Succeeded")

    def wait_for(self, state: str) -> Json:
        def reached() -> Json | None:
            shoot = self.get()
            current = dig(shoot, "status.observedGeneration") == shoot["metadata"]["generation"]
            return shoot if current and dig(shoot, "status.lastOperation.state") == state else None

        return eventually(reached, f"the Shoot to be {state}")

    def close(self) -> None:
        with self.client:
            self._garden.clear(self.name)
            shoot = self._garden.shoot(self.name)
            if shoot and "deletionTimestamp" not in shoot["metadata"]:
                self._garden.delete_shoot(self.name)
            # Or it would take the next test's quota.
            eventually(lambda: not self._garden.shoots(self.name), "the Shoot to go")
