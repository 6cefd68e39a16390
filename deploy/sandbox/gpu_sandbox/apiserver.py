"""Real etcd and kube-apiserver processes, and a small client for them."""

import asyncio
import json
import logging
import shutil
import ssl
import uuid
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp

from . import pki
from .processes import Child, start_server

Json = dict[str, Any]
MERGE_PATCH = "application/merge-patch+json"
_PROBE_TIMEOUT = aiohttp.ClientTimeout(total=5)
_LARGEST_EVENT = 4 << 20
log = logging.getLogger(__name__)


class ApiError(Exception):
    """An answer of 400 or above; `body` is its Status object."""

    def __init__(self, status: int, body: Json) -> None:
        super().__init__(f"{status}: {body.get('message')}")
        self.status = status
        self.body = body


class KubeClient:
    """JSON over HTTPS. Paths may carry a query. The owner calls `close`."""

    def __init__(self, url: str, context: ssl.SSLContext) -> None:
        self.url = url
        self.session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=context, limit=0),
            timeout=aiohttp.ClientTimeout(total=None), read_bufsize=_LARGEST_EVENT,
            headers={"Accept-Encoding": "identity"}, cookie_jar=aiohttp.DummyCookieJar())

    async def close(self) -> None:
        await self.session.close()

    async def request(self, method: str, path: str, body: Any = None,
                      content_type: str = "application/json") -> Json:
        async with self.session.request(
                method, self.url + path, data=None if body is None else json.dumps(body),
                headers={"Content-Type": content_type}) as response:
            return await _answer(response)

    async def get(self, path: str) -> Json:
        return await self.request("GET", path)

    async def post(self, path: str, body: Json) -> Json:
        return await self.request("POST", path, body)

    async def put(self, path: str, body: Json) -> Json:
        return await self.request("PUT", path, body)

    async def patch(self, path: str, body: Any, content_type: str = MERGE_PATCH) -> Json:
        return await self.request("PATCH", path, body, content_type)

    async def delete(self, path: str, options: Json | None = None) -> Json:
        return await self.request("DELETE", path, options)

    async def follow(self, path: str) -> AsyncIterator[tuple[str, Json]]:
        """Lists, then watches for ever, yielding (ADDED | MODIFIED | DELETED, object).

        After a broken watch it lists again and yields what was missed.
        """
        known: dict[str, Json] = {}
        while True:
            try:
                listing = await self.get(path)
                listed = {item["metadata"]["uid"]: item for item in listing["items"]}
                for uid in known.keys() - listed.keys():
                    yield "DELETED", known.pop(uid)
                for uid, item in listed.items():
                    if known.get(uid, {}).get("metadata") != item["metadata"]:
                        yield "MODIFIED" if uid in known else "ADDED", item
                known = listed
                async for kind, item in self._watch(path, listing["metadata"]["resourceVersion"]):
                    known[item["metadata"]["uid"]] = item
                    if kind == "DELETED":
                        del known[item["metadata"]["uid"]]
                    yield kind, item
            except (aiohttp.ClientError, ApiError) as error:
                log.debug("watch of %s broke: %s", path, error)
                await asyncio.sleep(0.3)

    async def _watch(self, path: str, version: str) -> AsyncIterator[tuple[str, Json]]:
        query = {"watch": "1", "resourceVersion": version}
        async with self.session.get(self.url + path, params=query) as response:
            if not response.ok:
                await _answer(response)
            async for line in response.content:
                event = json.loads(line)
                if event["type"] == "ERROR":
                    raise ApiError(event["object"]["code"], event["object"])
                yield event["type"], event["object"]


async def _answer(response: aiohttp.ClientResponse) -> Json:
    text = await response.text()
    is_json = response.content_type == "application/json"
    body: Json = json.loads(text) if is_json else {"message": text}
    if not response.ok:
        raise ApiError(response.status, body)
    return body


@dataclass
class Etcd:
    url: str
    process: Child
    data: Path

    @classmethod
    async def start(cls, workdir: Path) -> "Etcd":
        """An empty store that does not sync to disk."""
        name = uuid.uuid4().hex
        data = workdir.absolute() / "etcd-data"
        shutil.rmtree(data, ignore_errors=True)

        def command(ports: list[int]) -> list[str]:
            client, peer = (f"http://127.0.0.1:{port}" for port in ports)
            return ["etcd", f"--name={name}", f"--data-dir={data}", "--unsafe-no-fsync",
                    f"--listen-client-urls={client}", f"--advertise-client-urls={client}",
                    f"--listen-peer-urls={peer}", f"--initial-advertise-peer-urls={peer}",
                    f"--initial-cluster={name}={peer}"]

        async def ready(ports: list[int]) -> bool:
            # Asking for the name tells our etcd from another that took the port.
            url = f"http://127.0.0.1:{ports[0]}/v3/cluster/member/list"
            try:
                async with aiohttp.request("POST", url, json={}, timeout=_PROBE_TIMEOUT) as reply:
                    return name in await reply.text()
            except (aiohttp.ClientError, TimeoutError):
                return False

        process, ports = await start_server(command, workdir / "etcd.log", ready, port_count=2)
        return cls(f"http://127.0.0.1:{ports[0]}", process, data)

    async def stop(self) -> None:
        await self.process.stop()
        shutil.rmtree(self.data, ignore_errors=True)


@dataclass
class ApiServer:
    """A kube-apiserver with RBAC. `client` is in system:masters."""

    url: str
    authority: pki.Authority
    process: Child
    client: KubeClient
    service_account_key: Path

    @classmethod
    async def start(cls, workdir: Path, etcd: Etcd, name: str, flags: Sequence[str] = (),
                    authority: pki.Authority | None = None) -> "ApiServer":
        """Keeps its files in `workdir`, and its objects under an etcd prefix of its own."""
        workdir = workdir.absolute()
        workdir.mkdir(parents=True, exist_ok=True)
        authority = authority or pki.Authority(name)
        context = authority.client_context(authority.client("sandbox-admin", ["system:masters"]))
        authority.server("kube-apiserver").write(workdir, "apiserver")
        pki.write_private(workdir / "ca.crt", authority.certificate)
        key = pki.write_private(workdir / "service-account.key", pki.key_pem(pki.new_key()))

        def command(ports: list[int]) -> list[str]:
            # File names are relative because some flags split their value at commas.
            return ["kube-apiserver", "--bind-address=127.0.0.1", f"--secure-port={ports[0]}",
                    "--advertise-address=127.0.0.1", "--endpoint-reconciler-type=none",
                    f"--etcd-servers={etcd.url}", f"--etcd-prefix=/{name}-{uuid.uuid4().hex}",
                    "--authorization-mode=RBAC", "--client-ca-file=ca.crt",
                    "--tls-cert-file=apiserver.crt", "--tls-private-key-file=apiserver.key",
                    f"--service-account-key-file={key.name}",
                    f"--service-account-signing-key-file={key.name}",
                    "--service-account-issuer=https://kubernetes.default.svc",
                    "--service-cluster-ip-range=10.96.0.0/16", "--profiling=false", *flags]

        async def ready(ports: list[int]) -> bool:
            try:
                async with (aiohttp.ClientSession(timeout=_PROBE_TIMEOUT) as session,
                            session.get(f"https://127.0.0.1:{ports[0]}/readyz",
                                        ssl=context) as reply):
                    return reply.ok
            except (aiohttp.ClientError, TimeoutError):
                return False

        process, ports = await start_server(command, workdir / "kube-apiserver.log", ready)
        url = f"https://127.0.0.1:{ports[0]}"
        return cls(url, authority, process, KubeClient(url, context), key)

    async def stop(self) -> None:
        await self.client.close()
        await self.process.stop()
