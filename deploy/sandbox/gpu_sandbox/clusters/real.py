"""A cluster with a real control plane, reached through a front of its own."""

import asyncio
import contextlib
import json
import logging
import ssl
from collections.abc import AsyncIterator, Mapping
from datetime import datetime, timezone
from pathlib import Path

import aiohttp
from aiohttp import web
from multidict import CIMultiDict
from yarl import URL

from ..apiserver import ApiError, Etcd, Json, KubeClient
from .base import Cluster, Shared, cancel_all
from .control_plane import FRONT_USER, ControlPlane
from .faults import Faults
from .front import Front
from .mirror import Mirror
from .nodes import new_node
from .rbac import Action, User, forbidden, gardeners_access
from .resources import LEASES, NODES, dig

_LEASE_RENEWAL_SECONDS = 10
_HOP_HEADERS = {"connection", "host", "keep-alive", "transfer-encoding", "content-length", "expect"}
_ACCESS_REVIEWS = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"
log = logging.getLogger(__name__)


class RealCluster(Cluster):
    lite = False

    def __init__(self, shared: Shared, faults: Faults, workdir: Path, etcd: Etcd) -> None:
        self._plane = ControlPlane(workdir, etcd, workdir.name)
        inner = self._plane.authority
        self._client = KubeClient(
            "", inner.client_context(inner.client("sandbox-admin", ["system:masters"])))
        front_identity = self._plane.front_authority.client(FRONT_USER)
        self._as_front = _relay(inner.client_context(front_identity))
        self._as_nobody = _relay(inner.client_context())
        self._mirror = Mirror(self._client, self.wake)
        self._front = Front(shared.credentials, lambda path: (self, path))
        self._flags: list[str] | None = None
        self._restarting = asyncio.Lock()
        self._heartbeats: list[asyncio.Task[None]] = []
        self.url = self._front.url
        super().__init__(shared, self._mirror, faults)

    async def start(self, shoot: Json) -> None:
        await self.configure(shoot)
        for resource, body in gardeners_access():
            await self._mirror.create(resource, body)
        self._mirror.start()
        self._heartbeats.append(asyncio.create_task(self._renew_leases()))
        await self._front.start()

    async def configure(self, shoot: Json) -> None:
        """Other admission plugins or features need a restart, during which connections are cut."""
        flags = _admission_flags(shoot)
        async with self._restarting:
            if flags != self._flags and not self._destroyed:
                self._flags = None
                await self._plane.stop()
                self._client.url = await self._plane.start(flags)
                self._flags = flags

    async def _shut_down(self) -> None:
        await self._front.stop()
        await cancel_all(self._heartbeats)
        await self._mirror.stop()
        for session in (self._client.session, self._as_front, self._as_nobody):
            await session.close()
        async with self._restarting:
            await self._plane.stop()
        await self._plane.erase()

    async def _read_node(self, name: str) -> Json | None:
        try:
            return await self._client.get(NODES.path("", name))
        except ApiError as error:
            if error.status != 404:
                raise
            return None

    async def _renew_leases(self) -> None:
        """Without them the controller manager taints a Node as unreachable within a minute."""
        while True:
            await asyncio.sleep(_LEASE_RENEWAL_SECONDS)
            for (_, name), node in list(self._mirror.of(NODES).items()):
                if name in self.nodes:
                    try:
                        await self._renew_lease(name, node)
                    except (ApiError, aiohttp.ClientError) as error:
                        log.debug("the lease of %s was not renewed: %s", name, error)

    async def _renew_lease(self, name: str, node: Json) -> None:
        owner = {"apiVersion": "v1", "kind": "Node", "name": name, "uid": node["metadata"]["uid"]}
        now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%S.%fZ")
        lease = {"apiVersion": LEASES.api_version, "kind": LEASES.kind,
                 "metadata": {"name": name, "ownerReferences": [owner]},
                 "spec": {"holderIdentity": name, "leaseDurationSeconds": 40, "renewTime": now}}
        await self._client.patch(LEASES.path("kube-node-lease", name) + "?fieldManager=kubelet",
                                 lease, "application/apply-patch+yaml")
        if any(condition["type"] == "Ready" and condition["status"] == "Unknown"
               for condition in dig(node, "status", "conditions") or []):
            status = {"conditions": new_node(self.nodes[name])["status"]["conditions"]}
            await self._mirror.patch(NODES, ("", name), {"status": status}, "status")

    async def _serve(self, request: web.BaseRequest, path: str,
                     user: User | None) -> web.StreamResponse:
        body = await request.content.read()
        async with self._forward(request.method, request.raw_path, _passed_on(request.headers),
                                 body, user) as reply:
            response = web.StreamResponse(status=reply.status, headers=_passed_on(reply.headers))
            await response.prepare(request)
            async for chunk in reply.content.iter_any():
                await response.write(chunk)
            return response

    async def _authorize(self, request: web.BaseRequest, user: User | None, action: Action) -> None:
        resource, _, subresource = action.resource.partition("/")
        review = {"spec": {"resourceAttributes": {
            "verb": action.verb, "group": action.group, "resource": resource,
            "subresource": subresource, "namespace": action.namespace, "name": action.name}}}
        headers = _passed_on(request.headers)
        headers.update({"Content-Type": "application/json", "Accept": "application/json",
                        "Accept-Encoding": "identity"})
        async with self._forward("POST", _ACCESS_REVIEWS, headers, json.dumps(review).encode(),
                                 user) as reply:
            verdict = await reply.json()
        if not reply.ok:
            raise ApiError(reply.status, verdict)
        if not verdict["status"]["allowed"]:
            raise forbidden(user.name if user else "of this token", action)

    @contextlib.asynccontextmanager
    async def _forward(self, method: str, target: str, headers: CIMultiDict[str], body: bytes,
                       user: User | None) -> AsyncIterator[aiohttp.ClientResponse]:
        """A certificate's identity goes on in front-proxy headers; a token goes on as it is."""
        if user:
            headers["X-Remote-User"] = user.name
            headers.extend([("X-Remote-Group", group) for group in user.groups])
        session = self._as_front if user else self._as_nobody
        try:
            async with session.request(method, URL(self._client.url + target, encoded=True),
                                       headers=headers, data=body or None,
                                       allow_redirects=False) as reply:
                yield reply
        except aiohttp.ClientError as error:
            raise ConnectionResetError(str(error)) from error


def _relay(context: ssl.SSLContext) -> aiohttp.ClientSession:
    return aiohttp.ClientSession(
        connector=aiohttp.TCPConnector(ssl=context, limit=0), auto_decompress=False,
        timeout=aiohttp.ClientTimeout(total=None),
        skip_auto_headers=("Accept-Encoding", "Content-Type", "User-Agent"))


def _passed_on(headers: Mapping[str, str]) -> CIMultiDict[str]:
    return CIMultiDict([(name, value) for name, value in headers.items()
                        if name.lower() not in _HOP_HEADERS
                        and not name.lower().startswith("x-remote-")])


def _admission_flags(shoot: Json) -> list[str]:
    server = dig(shoot, "spec", "kubernetes", "kubeAPIServer") or {}
    flags = [f"--{'disable' if plugin.get('disabled') else 'enable'}-admission-plugins="
             f"{plugin['name']}" for plugin in server.get("admissionPlugins") or []]
    for flag, field in (("feature-gates", "featureGates"), ("runtime-config", "runtimeConfig")):
        flags += [f"--{flag}={name}={json.dumps(on)}"
                  for name, on in (server.get(field) or {}).items()]
    return sorted(flags)
