"""A Gardener project for one test. Nothing builds its Shoots, so its brokers get no workers."""

from typing import Any

import yaml

from gpu_sandbox.garden.access import BROKERS, ROLE_FILE
from gpu_sandbox.kube_client import KubeClient

from .osb import unique
from .own_shoots import change

_SHOOT_COUNT = "count/shoots.core.gardener.cloud"


class Project:
    def __init__(self, admin: KubeClient) -> None:
        self.admin = admin
        self.namespace = unique("garden")
        self.name = self.namespace.removeprefix("garden-")
        self.settings = {"garden_namespace": self.namespace, "workers": 0}
        self.shoots = self._path("/apis/core.gardener.cloud/v1beta1", "shoots")
        self.bindings = self._path("/apis/security.gardener.cloud/v1alpha1", "credentialsbindings")
        self.quotas = self._path("/api/v1", "resourcequotas")
        admin.create("/api/v1/namespaces", {"metadata": {"name": self.namespace}})

    def _path(self, version: str, plural: str) -> str:
        return f"{version}/namespaces/{self.namespace}/{plural}"

    def give_role(self, without: str = "") -> None:
        for item in yaml.safe_load_all(
                ROLE_FILE.read_text().replace("garden-my-project", self.namespace)):
            if item["kind"] == "Role":
                item["rules"] = [rule for rule in item["rules"] if without not in rule["resources"]]
            elif item["kind"] == "RoleBinding":
                item["subjects"] = [{"kind": "Group", "name": BROKERS}]
            else:
                continue
            self.admin.create(
                self._path(f"/apis/{item['apiVersion']}", f"{item['kind'].lower()}s"), item)

    def add_binding(self, name: str, provider: str) -> None:
        self.admin.create(self.bindings, {
            "apiVersion": "security.gardener.cloud/v1alpha1", "kind": "CredentialsBinding",
            "metadata": {"name": name}, "provider": {"type": provider}})

    def add_shoot(self, name: str, like: dict[str, Any] | None = None) -> None:
        shoot = like or {"apiVersion": "core.gardener.cloud/v1beta1", "kind": "Shoot"}
        self.admin.create(self.shoots, shoot | {
            "metadata": shoot.get("metadata", {}) | {"name": name}, "sandboxGeneration": 1})

    def edit_shoot(self, name: str, changes: dict[str, Any]) -> None:
        path = f"{self.shoots}/{name}"
        self.admin.request("PUT", path, change(self.admin.get(path), changes)).raise_for_status()

    def add_limit(self, name: str, shoots: str) -> None:
        self.admin.create(self.quotas, {"metadata": {"name": name},
                                        "spec": {"hard": {_SHOOT_COUNT: shoots}}})
