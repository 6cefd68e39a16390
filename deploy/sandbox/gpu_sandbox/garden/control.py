"""The tests' handle on a running garden.

`name` is the runtime's `name` parameter, so a script can be set before the order and touches no
other test. Methods that need an existing Shoot also take its instance id or its own name.
"""

import http.client
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

Json = dict[str, Any]
Phase = Literal["create", "reconcile", "delete", "migrate", "restore"]
Stage = Literal["schedule", "start", "work", "unreachable", "forbidden", "end"]


class ControlError(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(f"{status}: {message}")
        self.status = status


@dataclass(frozen=True)
class Credentials:
    """A token with the broker's role, and a kubeconfig file that holds it."""

    user: str
    token: str
    kubeconfig: str


@dataclass(frozen=True)
class Request:
    """A request that the front received."""

    user: str | None  # None: the token was not valid
    method: str
    path: str  # with the query
    shoot: str | None
    name: str | None  # the runtime's
    status: int | None  # None: not answered yet, or the connection was cut
    body: Any  # of a write
    message: str | None  # of a refusal


class GardenControl:
    def __init__(self, state_dir: Path | str) -> None:
        state = json.loads((Path(state_dir) / "garden.json").read_text())
        self.namespace: str = state["namespace"]
        self.kubeconfig: str = state["kubeconfig"]
        self.admin_kubeconfig: str = state["adminKubeconfig"]
        self._address: str = urlsplit(state["controlUrl"]).netloc

    # The gardenlet

    def hold(self, name: str, phase: Phase, at: Stage = "work") -> None:
        """Stops that phase until `release`. Deleting the Shoot ends a held create or reconcile.

        start: not picked up, so the old status shows. work: Processing, and nothing is built or
        removed yet. end: the Nodes are as wanted, and it is still Processing.

        Only in a create: schedule: no seed fits, and the status says so. unreachable: the cluster
        has an address and no server yet. forbidden: the server answers administrators with 403.
        """
        self._call("hold", name=name, phase=phase, at=at)

    def release(self, name: str, phase: Phase | None = None, at: Stage | None = None) -> None:
        self._call("release", name=name, phase=phase, at=at)

    def delay(self, name: str, phase: Phase, seconds: float) -> None:
        self._call("delay", name=name, phase=phase, seconds=seconds)

    def fail(self, name: str, phase: Phase, codes: Sequence[str] = (),
             description: str = "The sandbox was told to fail.", times: int | None = 1,
             state: Literal["Error", "Failed", "Aborted"] | None = None) -> None:
        """Ends the next attempts (None: all until `clear`) with these ERR_* codes.

        The state is by default Gardener's for the codes. What Gardener retries by itself is
        retried after a second.
        """
        self._call("fail", name=name, phase=phase, codes=list(codes), description=description,
                   times=times, state=state)

    def clear(self, name: str) -> None:
        """Drops the runtime's holds, delays, failures and request faults."""
        self._call("clear", name=name)

    def scale(self, name: str, pool: str, nodes: int) -> None:
        """Plays the autoscaler; refused outside the pool's bounds."""
        self._call("scale", name=name, pool=pool, nodes=nodes)

    def move(self, name: str) -> None:
        """Binds the Shoot to another seed. The phases migrate and restore follow."""
        self._call("move", name=name)

    # The runtime's cluster

    def cluster_faults(self, name: str, **faults: Any) -> None:
        """Sets fields of clusters.faults.Faults, now or when the cluster comes up."""
        self._call("cluster_faults", name=name, faults=faults)

    def hold_driver(self, name: str) -> None:
        self.cluster_faults(name, hold_driver=True)

    def release_driver(self, name: str) -> None:
        self.cluster_faults(name, hold_driver=False)

    def break_gpus(self, name: str, *nodes: str) -> None:
        """Exactly these Nodes have broken GPUs; with none, all are mended."""
        self.cluster_faults(name, broken_gpus=nodes)

    def set_cluster_reachable(self, name: str, reachable: bool) -> None:
        self.cluster_faults(name, unreachable=not reachable)

    def add_driver_release(self, release: str, branches: dict[str, list[str]]) -> None:
        """Publishes driver images: the branches that exist for each OS version."""
        self._call("add_driver_release", release=release, branches=branches)

    def nodes(self, name: str, pool: str | None = None) -> list[Json]:
        """The machines that run, oldest first, with the fields of clusters.nodes.NodeSpec."""
        return [node for node in self._call("nodes", name=name) if pool in (None, node["pool"])]

    def machine_history(self, name: str) -> dict[str, Json]:
        """Every machine that ever ran, by Node name: `type`, and `start` and `end` in Unix time."""
        return dict(self._call("machine_history", name=name))

    def gpu_problems(self, name: str) -> dict[str, str]:
        """Why each Node that has GPUs offers none."""
        return dict(self._call("gpu_problems", name=name))

    def cluster_kubeconfig(self, name: str) -> Json:
        """An administrator's kubeconfig for the runtime's cluster."""
        return dict(self._call("cluster_kubeconfig", name=name))

    # The front

    def fault_requests(self, *, name: str | None = None, user: str | None = None,
                       method: str | None = None, path: str | None = None,
                       status: int | None = None, delay: float = 0, drop: bool = False,
                       applied: bool = False, times: int | None = 1,
                       message: str | None = None) -> int:
        """Spoils the next matching requests (None: all); gives an id for `clear_request_fault`.

        `path` is a regular expression, searched in path and query. The request waits for `delay`,
        then gets `status`, or has its connection cut (`drop`), or else is served. With `applied`
        it takes effect first, and only its answer is spoiled. A POST's 409 is a lost race on the
        project's ResourceQuota.
        """
        return int(self._call("fault_requests", name=name, user=user, method=method, path=path,
                              status=status, delay=delay, drop=drop, applied=applied, times=times,
                              message=message))

    def clear_request_fault(self, fault: int) -> int:
        """Gives how many requests it has hit."""
        return int(self._call("clear_request_fault", fault=fault))

    def set_reachable(self, user: str, reachable: bool) -> None:
        """Cuts that user's open watches and all new requests, or lets them in again."""
        self._call("set_reachable", user=user, reachable=reachable)

    def limit_project(self, user: str, shoots: int) -> None:
        """Refuses that user's creates beyond so many Shoots, as a ResourceQuota would."""
        self._call("limit_project", user=user, shoots=shoots)

    def expire_watches(self, user: str | None = None) -> int:
        """Ends open watches with a 410 event; gives their number."""
        return int(self._call("expire_watches", user=user))

    def issue_credentials(self, user: str | None = None) -> Credentials:
        """A new token, by default for a new user, so that faults can aim at one broker."""
        return Credentials(**self._call("issue_credentials", user=user))

    def revoke(self, token: str) -> None:
        self._call("revoke", token=token)

    def requests(self, name: str | None = None, user: str | None = None) -> list[Request]:
        """Oldest first. Calls made through this class are not among them."""
        return [Request(**entry) for entry in self._call("requests", name=name, user=user)]

    def writes(self, name: str) -> list[Request]:
        """The requests that tried to create, change or delete the runtime's Shoot."""
        return [request for request in self.requests(name)
                if request.method != "GET" and "kubeconfig" not in request.path]

    # Another administrator of the garden

    def shoots(self, name: str | None = None) -> list[Json]:
        return list(self._call("shoots", name=name))

    def shoot(self, name: str) -> Json | None:
        shoots = self.shoots(name)
        if len(shoots) > 1:
            raise ControlError(409, f"{len(shoots)} Shoots belong to {name}")
        return shoots[0] if shoots else None

    def create_shoot(self, shoot: Json) -> Json:
        return dict(self._call("create_shoot", shoot=shoot))

    def edit_shoot(self, name: str, edit: Callable[[Json], object]) -> Json:
        """`edit` changes the Shoot in place. The result is admitted like anyone's write."""
        return self._edit("shoot", name, edit)

    def delete_shoot(self, name: str) -> None:
        """Confirms and starts the deletion."""
        self._call("delete_shoot", name=name)

    def cloud_profile(self, name: str) -> Json:
        return dict(self._call("get_cloud_profile", name=name))

    def edit_cloud_profile(self, name: str, edit: Callable[[Json], object]) -> Json:
        return self._edit("cloud_profile", name, edit)

    def copy_cloud_profile(self, name: str, copy: str) -> None:
        self._call("copy_cloud_profile", name=name, copy=copy)

    def delete_cloud_profile(self, name: str) -> None:
        self._call("delete_cloud_profile", name=name)

    def add_credentials_binding(self, name: str, provider: str) -> None:
        self._call("add_credentials_binding", name=name, provider=provider)

    def _edit(self, kind: str, name: str, edit: Callable[[Json], object]) -> Json:
        while True:
            document = self._call(f"get_{kind}", name=name)
            version = document["metadata"]["resourceVersion"]
            edit(document)
            document["metadata"]["resourceVersion"] = version
            try:
                return dict(self._call(f"put_{kind}", document=document))
            except ControlError as error:
                if error.status != 409:
                    raise

    def _call(self, command: str, /, **arguments: Any) -> Any:
        connection = http.client.HTTPConnection(self._address, timeout=300)
        try:
            connection.request("POST", f"/{command}", json.dumps(arguments),
                               {"Content-Type": "application/json"})
            response = connection.getresponse()
            text = response.read().decode()
        finally:
            connection.close()
        if response.status != 200:
            raise ControlError(response.status, text)
        return json.loads(text)
