"""A cluster that lives in memory, under a path of the listener that all of them share."""

from aiohttp import web

from ...apiserver import Json
from ..base import Cluster, Shared
from ..faults import Faults
from ..rbac import Action, User, gardeners_access
from ..resources import CLUSTER_ROLES, NAMESPACES, NODES, Resource, key_of
from .registry import Registry
from .server import Server

_SEED: list[tuple[Resource, Json]] = [
    *((NAMESPACES, {"metadata": {"name": name}})
      for name in ("default", "kube-system", "kube-public", "kube-node-lease")),
    (CLUSTER_ROLES, {"metadata": {"name": "cluster-admin"},
                     "rules": [{"apiGroups": ["*"], "resources": ["*"], "verbs": ["*"]}]}),
    *gardeners_access(),
]


class LiteCluster(Cluster):
    lite = True

    def __init__(self, shared: Shared, faults: Faults, base_url: str) -> None:
        self._registry = Registry()
        self._server = Server(self._registry)
        super().__init__(shared, self._registry, faults)
        self.url = f"{base_url}/{self.id}"
        for resource, item in _SEED:
            self._registry.insert(resource, key_of(item), item)
        self._registry.store.listeners.append(lambda _: self.wake())

    async def configure(self, shoot: Json) -> None:
        """There is no admission here, so nothing in the Shoot matters."""

    async def _serve(self, request: web.BaseRequest, path: str,
                     user: User | None) -> web.StreamResponse:
        return await self._server.answer(request, path, self._server.authenticate(request, user))

    async def _authorize(self, request: web.BaseRequest, user: User | None, action: Action) -> None:
        self._server.authorize(self._server.authenticate(request, user), action)

    async def _read_node(self, name: str) -> Json | None:
        return self._registry.of(NODES).get(("", name))

    async def _shut_down(self) -> None:
        """Its objects go with the last reference to it."""
