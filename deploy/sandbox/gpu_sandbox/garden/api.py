"""Names in the garden, and Gardener's way of refusing a request."""

import json
from pathlib import Path
from typing import Any

import yaml

from ..apiserver import ApiError, Json
from ..clusters.status import refusal

GROUP = "core.gardener.cloud"
PROJECT = "sandbox"
NAMESPACE = f"garden-{PROJECT}"
SHOOTS = f"/apis/{GROUP}/v1beta1/namespaces/{NAMESPACE}/shoots"
CLOUD_PROFILES = f"/apis/{GROUP}/v1beta1/cloudprofiles"
BINDINGS = f"/apis/security.gardener.cloud/v1alpha1/namespaces/{NAMESPACE}/credentialsbindings"
CONFIRMATION = "confirmation.gardener.cloud/deletion"
OPERATION = "gardener.cloud/operation"
CREATED_BY = "gardener.cloud/created-by"

# A custom resource counts generations by other rules than a Shoot, so the stored object keeps
# Gardener's count in a field that clients never see.
STORED_GENERATION = "sandboxGeneration"
# It also sorts all keys, where Gardener keeps the bytes of a pool's providerConfig.
STORED_CONFIGS = "sandboxProviderConfigs"


def load_data(name: str) -> Any:
    return yaml.load((Path(__file__).parent / name).read_text(), yaml.CSafeLoader)


def dig(document: Any, path: str, default: Any = None) -> Any:
    """The value at a dotted path."""
    for key in path.split("."):
        if not isinstance(document, dict) or key not in document:
            return default
        document = document[key]
    return document


def annotations(shoot: Json) -> dict[str, str]:
    return dig(shoot, "metadata.annotations") or {}


def runtime_name(shoot: Json) -> str:
    return annotations(shoot).get("gpu-broker.io/name") or str(dig(shoot, "metadata.name"))


def workers(shoot: Json) -> list[Json]:
    return list(dig(shoot, "spec.provider.workers", []))


def pools_by_name(shoot: Json | None) -> dict[str, Json]:
    return {pool["name"]: pool for pool in workers(shoot or {})}


def config_texts(shoot: Json) -> dict[str, str]:
    """Each pool's providerConfig, with its keys in their order."""
    return {pool["name"]: json.dumps(pool["providerConfig"]) for pool in workers(shoot)
            if "providerConfig" in pool}


def is_deleting(shoot: Json) -> bool:
    return "deletionTimestamp" in shoot["metadata"]


def wants_hibernation(shoot: Json) -> bool:
    return bool(dig(shoot, "spec.hibernation.enabled"))


def version_tuple(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".") if part.isdecimal())


def present(stored: Json) -> Json:
    """The object as clients see it."""
    if STORED_GENERATION not in stored:
        return stored
    shoot = dict(stored)
    generation = shoot.pop(STORED_GENERATION) + is_deleting(shoot)
    shoot["metadata"] = shoot["metadata"] | {"generation": generation}
    shoot["metadata"].pop("managedFields", None)  # they would name the stored count
    pools = pools_by_name(shoot)
    for name, text in shoot.pop(STORED_CONFIGS, {}).items():
        pools[name]["providerConfig"] = json.loads(text)
    return shoot


def forbidden(name: str, why: str) -> ApiError:
    return refusal(403, "Forbidden", f'shoots.{GROUP} "{name}" is forbidden: {why}',
                   {"name": name, "group": GROUP, "kind": "shoots"})


def conflict(name: str) -> ApiError:
    return refusal(409, "Conflict", f'Operation cannot be fulfilled on shoots.{GROUP} "{name}": '
                   "the object has been modified; please apply your changes to the latest "
                   "version and try again", {"name": name, "group": GROUP, "kind": "shoots"})


class Causes:
    """Collects field errors in the words of Kubernetes."""

    def __init__(self) -> None:
        self.items: list[dict[str, str]] = []

    def required(self, field: str, why: str) -> None:
        self._add("Required", field, f"Required value: {why}")

    def invalid(self, field: str, value: Any, why: str) -> None:
        self._add("Invalid", field, f"Invalid value: {json.dumps(value)}: {why}")

    def forbidden(self, field: str, why: str) -> None:
        self._add("Forbidden", field, f"Forbidden: {why}")

    def unique(self, field: str, values: list[Any]) -> None:
        """`field` has {} in place of the index."""
        for index, value in enumerate(values):
            if value in values[:index]:
                self._add("Duplicate", field.format(index), f"Duplicate value: {json.dumps(value)}")

    def one_of(self, field: str, value: Any, supported: list[Any]) -> bool:
        if value not in supported:
            self._add("NotSupported", field, f"Unsupported value: {json.dumps(value)}: supported "
                      f"values: {', '.join(json.dumps(item) for item in supported)}")
        return value in supported

    def immutable(self, field: str, new: Any, old: Any) -> None:
        if new != old:
            self.invalid(field, new, "field is immutable")

    def text(self) -> str:
        lines = [f"{cause['field']}: {cause['message']}" for cause in self.items]
        return lines[0] if len(lines) == 1 else f"[{', '.join(lines)}]"

    def raise_invalid(self, name: str, kind: str = "Shoot") -> None:
        if self.items:
            raise refusal(422, "Invalid", f'{kind}.{GROUP} "{name}" is invalid: {self.text()}',
                          {"name": name, "group": GROUP, "kind": kind, "causes": self.items})

    def _add(self, reason: str, field: str, message: str) -> None:
        self.items.append({"reason": f"FieldValue{reason}", "field": field, "message": message})
