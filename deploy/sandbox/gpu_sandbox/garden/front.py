"""The garden's address: authenticates, logs, injects faults, and has Shoot writes admitted."""

import asyncio
import json
import re
from collections import deque
from typing import Any

from aiohttp import web

from ..apiserver import ApiError, Json
from ..clusters.front import cut
from ..clusters.status import refusal, unauthorized
from . import api, project_quota
from .access import Access, User
from .gardenlet import Gardenlet
from .kubeconfigs import issue_kubeconfig
from .proxy import Proxy, is_watch
from .registry import Write
from .scripts import RequestFault

_SHOOT_PATH = re.compile(re.escape(api.SHOOTS) + r"(?:/([^/]+)(?:/([^/]+))?)?/?")
_VERBS = {"POST": "create", "PUT": "update", "PATCH": "patch", "DELETE": "delete"}
_REASONS = {401: "Unauthorized", 403: "Forbidden", 404: "NotFound", 500: "InternalError",
            503: "ServiceUnavailable", 504: "Timeout"}
_LOG_LENGTH = 100_000


class Front:
    def __init__(self, access: Access, gardenlet: Gardenlet) -> None:
        self._access = access
        self._gardenlet = gardenlet
        self._log: deque[Json] = deque(maxlen=_LOG_LENGTH)
        self._names: dict[str, str] = {}  # of the runtime, by Shoot name; outlives the Shoot
        self.proxy = Proxy(gardenlet.client)

    def requests(self, name: str | None, user: str | None) -> list[Json]:
        # Names are resolved late: a client may ask for a Shoot before it creates it.
        entries: list[Json] = [entry | {"name": self._runtime_name(entry["shoot"])}
                               for entry in self._log if user in (None, entry["user"])]
        return [entry | {"body": _parse(entry["body"])} for entry in entries
                if name is None or name in (entry["name"], entry["shoot"])]

    async def handle(self, request: web.Request) -> web.StreamResponse:
        body = await request.read()
        user = self._access.authenticate(request.headers.get("Authorization", ""))
        entry: Json = {"user": user and user.name, "method": request.method,
                       "path": request.path_qs, "shoot": self._shoot_name(request, body),
                       "status": None, "body": body, "message": None}
        self._log.append(entry)
        answer = self._answer(request, user, body, entry)
        # A write lands even if its sender has gone meanwhile.
        return await (answer if request.method == "GET" else asyncio.shield(answer))

    async def _answer(self, request: web.Request, user: User | None, body: bytes,
                      entry: Json) -> web.StreamResponse:
        fault = self._gardenlet.scripts.take_request_fault(
            self._runtime_name(entry["shoot"]), entry["user"], request.method,
            request.path_qs) or RequestFault(0)
        response = await self._serve(request, user, body, entry) if fault.applied else None
        await asyncio.sleep(fault.delay)
        if fault.drop:
            cut(request.transport)
            entry["status"] = None
            return web.Response()
        if fault.status:
            response = _scripted_response(fault.status, fault.message, request.method,
                                          entry["shoot"])
        elif response is None:
            response = await self._serve(request, user, body, entry)
        entry["status"] = response.status
        return response

    async def _serve(self, request: web.Request, user: User | None, body: bytes,
                     entry: Json) -> web.StreamResponse:
        target = _SHOOT_PATH.fullmatch(request.path)
        try:
            if not user:
                raise unauthorized()
            if target and request.method in _VERBS and target[2] != "status":
                return await self._write(request, user, body, target[1] or "", target[2] or "")
            if is_watch(request):
                entry["status"] = 200  # shows in the log while it is open
            return await self.proxy.forward(request, user, body)
        except ApiError as error:
            entry["message"] = error.body.get("message")
            return web.json_response(error.body, status=error.status)

    async def _write(self, request: web.Request, user: User, body: bytes, name: str,
                     subresource: str) -> web.Response:
        verb, registry = _VERBS[request.method], self._gardenlet.registry
        await self._access.authorize(user, verb, name, subresource)
        write = Write(user.name, request.query.get("fieldValidation", "Warn"),
                      "dryRun" in request.query)
        if verb in ("create", "update") and request.content_type != "application/json":
            raise refusal(415, "UnsupportedMediaType", "the body must be application/json")
        document = _parse(body)
        match verb, bool(name), subresource:
            case "create", False, "":
                result = await registry.create(document, write)
            case "create", True, "adminkubeconfig" | "viewerkubeconfig":
                shoot, runtime = await registry.get(name), self._gardenlet.runtimes.get(name)
                result = issue_kubeconfig(subresource, shoot, runtime.cluster if runtime else None,
                                          document, write)
            case "update", True, "":
                result = await registry.update(name, document, write)
            case "patch", True, "":
                result = await registry.patch(name, document, request.content_type, write)
            case "delete", True, "":
                result = await registry.delete(name, document, write)
            case _:
                raise refusal(405, "MethodNotAllowed", "the server does not allow this method")
        response = web.json_response(result, status=201 if verb == "create" else 200)
        for warning in write.warnings:
            response.headers.add("Warning", f"299 - {json.dumps(warning)}")
        return response

    def _shoot_name(self, request: web.Request, body: bytes) -> str | None:
        target = _SHOOT_PATH.fullmatch(request.path)
        if not target or target[1] or request.method != "POST":
            return target[1] if target else None
        shoot = _parse(body)
        name = api.dig(shoot, "metadata.name")
        if not isinstance(name, str):
            return None
        if isinstance(api.annotations(shoot), dict):
            self._names[name] = api.runtime_name(shoot)
        return name

    def _runtime_name(self, shoot: str | None) -> str | None:
        if shoot and (runtime := self._gardenlet.runtimes.get(shoot)):
            self._names[shoot] = api.runtime_name(runtime.shoot)
        return self._names.get(shoot or "")


def _parse(body: bytes) -> Any:
    """Text that is not JSON stays text, which decoding then refuses."""
    try:
        return json.loads(body) if body else None
    except ValueError:
        return body.decode(errors="replace")


def _scripted_response(status: int, message: str | None, method: str,
                       shoot: str | None) -> web.Response:
    if status == 429:
        return web.Response(status=429, text="Too many requests, please try again later.\n",
                            headers={"Retry-After": "1"})
    if status == 409:
        error = project_quota.lost_race() if method == "POST" else api.conflict(shoot or "")
    else:
        error = refusal(status, _REASONS.get(status, "Unknown"),
                        message or f"the sandbox was told to answer {status}")
    return web.json_response(error.body, status=status)
