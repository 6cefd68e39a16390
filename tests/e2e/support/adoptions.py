"""Shoots that no broker made, and the two calls that take and return them."""

from typing import Any

import requests

from gpu_sandbox.garden.api import dig
from gpu_sandbox.garden.control import GardenControl
from gpu_sandbox.waiting import eventually

from .brokers import Broker
from .osb import Order
from .own_shoots import change, new_shoot

Json = dict[str, Any]
LABELS = {"account": "old-account", "subaccount": "old-lab"}
GPU = "spec.provider.workers.1"


def settled(garden: GardenControl, name: str) -> Json:
    def done() -> Json | None:
        shoot = garden.shoot(name)
        assert shoot
        is_current = dig(shoot, "status.observedGeneration") == shoot["metadata"]["generation"]
        has_ended = dig(shoot, "status.lastOperation.state") == "Succeeded"
        return shoot if is_current and has_ended else None

    return eventually(done, f"the Shoot {name} to settle")


class ForeignShoots:
    """Makes them as another user of the garden, and deletes them with `close`."""

    def __init__(self, garden: GardenControl) -> None:
        self._garden = garden
        self._names: list[str] = []

    def add(self, shoot: Json) -> str:
        self._names.append(self._garden.create_shoot(shoot)["metadata"]["name"])
        settled(self._garden, self._names[-1])
        return self._names[-1]

    def make(self, changes: Json | None = None) -> str:
        """With the labels LABELS, and a GPU pool of 1 to 4 g6.xlarge that has no taint."""
        usual = {"metadata.labels": dict(LABELS), f"{GPU}.taints": []}
        return self.add(change(new_shoot(), usual | (changes or {})))

    def close(self) -> None:
        for name in self._names:
            self._garden.clear(name)
            shoot = self._garden.shoot(name)
            if shoot and "deletionTimestamp" not in shoot["metadata"]:
                self._garden.delete_shoot(name)
        for name in self._names:  # or they would take the next test's quota
            eventually(lambda: not self._garden.shoots(name), f"the Shoot {name} to go")


def adopt(broker: Broker, name: str, expect: int = 201, dry: bool = False, **fields: Any) -> Json:
    """The instance id is the Shoot's name, unless it is given."""
    body = {"shoot": name, "instanceId": name} | fields
    return broker.api.post("/api/v1/adoptions" + "?dryRun" * dry,
                           {key: value for key, value in body.items() if value is not None},
                           expect=200 if dry else expect).json()


def order_of(broker: Broker, instance_id: str, plan: str = "aws") -> Order:
    """What the platform's calls take, for a runtime that it never ordered."""
    return Order(broker.osb, instance_id, instance_id, plan, requests.Response())


def release(broker: Broker, instance_id: str, expect: int = 200) -> Json:
    return broker.api.delete(f"/api/v1/adoptions/{instance_id}", expect=expect).json()


def marks(shoot: Json) -> set[str]:
    keys = shoot["metadata"].get("labels", {}) | shoot["metadata"].get("annotations", {})
    return {key for key in keys if key.startswith("gpu-broker.io/")}


def without_marks(shoot: Json) -> Json:
    """All that its owner has written."""
    return {"spec": shoot["spec"]} | {
        part: {key: value for key, value in shoot["metadata"].get(part, {}).items()
               if key not in marks(shoot)} for part in ("labels", "annotations")}


def real_writes(garden: GardenControl, user: str, name: str) -> list[str]:
    """Of that user to that Shoot."""
    return [request.method for request in garden.requests(name, user)
            if request.method != "GET" and "kubeconfig" not in request.path
            and "dryRun" not in request.path]
