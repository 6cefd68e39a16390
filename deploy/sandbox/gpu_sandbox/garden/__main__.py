"""Runs the garden in the foreground until SIGTERM."""

import asyncio
import contextlib
from pathlib import Path

from aiohttp import web

from ..apiserver import ApiError, ApiServer, Etcd, KubeClient
from ..clusters.manager import ClusterManager
from ..processes import loopback_socket
from . import api
from .access import BROKERS, Access, User, apply_role_file
from .commands import Commands
from .front import Front
from .gardenlet import Gardenlet
from .registry import Registry
from .scripts import Scripts
from .serving import announce, main, serve

_LARGEST_BODY = 3 << 20
# Every kind that is served costs time, even at rest.
_UNUSED_GROUPS = ("autoscaling/v1", "autoscaling/v2", "batch/v1", "certificates.k8s.io/v1",
                  "node.k8s.io/v1", "resource.k8s.io/v1", "storage.k8s.io/v1")
_FLAGS = ("--runtime-config=" + ",".join(f"{group}=false" for group in _UNUSED_GROUPS),
          "--disable-admission-plugins=DefaultStorageClass,RuntimeClass,"
          "PersistentVolumeClaimResize", "--enable-priority-and-fairness=false",
          "--watch-cache=false")


async def _bootstrap(client: KubeClient) -> None:
    for path, objects in api.load_data("bootstrap.yaml").items():
        for item in objects:
            await client.post(path, item)
    await apply_role_file(client)
    async with asyncio.timeout(120):
        for path in (api.SHOOTS, api.CLOUD_PROFILES):
            while not await _is_served(client, path):
                await asyncio.sleep(0.05)


async def _is_served(client: KubeClient, path: str) -> bool:
    with contextlib.suppress(ApiError):
        return bool(await client.get(path))
    return False


async def _start_gardenlet(stack: contextlib.AsyncExitStack,
                           state: Path) -> tuple[ApiServer, Gardenlet]:
    etcd = await Etcd.start(state / "garden")
    stack.push_async_callback(etcd.stop)
    server = await ApiServer.start(state / "garden", etcd, "garden", _FLAGS)
    stack.push_async_callback(server.stop)
    await _bootstrap(server.client)
    registry = Registry(server.client)
    await registry.seed()
    clusters = ClusterManager(state / "clusters", etcd)
    stack.push_async_callback(clusters.close)
    return server, Gardenlet(server.client, registry, clusters, Scripts())


async def _run(state: Path) -> None:
    async with contextlib.AsyncExitStack() as stack:
        server, gardenlet = await _start_gardenlet(stack, state)
        front_socket = loopback_socket()
        access = Access(server, f"https://127.0.0.1:{front_socket.getsockname()[1]}")
        front = Front(access, gardenlet)
        application = web.Application(client_max_size=_LARGEST_BODY)
        application.router.add_route("*", "/{path:.*}", front.handle)
        await serve(stack, application, front_socket, server.authority.server_context())
        kubeconfig, admin = state / "garden.kubeconfig", state / "garden-admin.kubeconfig"
        access.issue(User("gpu-broker", BROKERS), kubeconfig)
        access.issue(User("garden-admin", "system:masters"), admin)
        await announce(stack, state, Commands(state / "garden", access, front, gardenlet),
                       kubeconfig, admin)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(gardenlet.registry.follow_profiles())
            tasks.create_task(gardenlet.run())


if __name__ == "__main__":
    main(_run)
