"""The process of a garden: its listeners, the file that says it is ready, and its end."""

import argparse
import asyncio
import contextlib
import gc
import json
import logging
import resource
import signal
import socket
import ssl
import sys
from collections.abc import Callable, Coroutine
from pathlib import Path

from aiohttp import web

from .. import pki
from ..processes import StartError, loopback_socket
from . import api
from .commands import Commands, control_application

Garden = Callable[[Path], Coroutine[None, None, None]]  # runs in a state folder until cancelled
_READY_FILE = "garden.json"


async def serve(stack: contextlib.AsyncExitStack, application: web.Application,
                listener: socket.socket, context: ssl.SSLContext | None = None) -> None:
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    await web.SockSite(runner, listener, ssl_context=context, shutdown_timeout=0.1,
                       backlog=1024).start()


async def announce(stack: contextlib.AsyncExitStack, state: Path, commands: Commands,
                   kubeconfig: Path, admin_kubeconfig: Path) -> None:
    """Opens the control API, and tells GardenControl where it is."""
    listener = loopback_socket()
    await serve(stack, control_application(commands), listener)
    stack.callback((state / _READY_FILE).unlink, missing_ok=True)
    pki.write_private(state / _READY_FILE, json.dumps({
        "namespace": api.NAMESPACE, "kubeconfig": str(kubeconfig),
        "adminKubeconfig": str(admin_kubeconfig),
        "controlUrl": f"http://127.0.0.1:{listener.getsockname()[1]}"}))


async def _run_until_signal(run: Garden, state: Path) -> None:
    garden = asyncio.create_task(run(state))
    signalled = False

    def stop() -> None:
        nonlocal signalled
        if not signalled:  # a second signal must not cut the clean-up short
            garden.cancel()
        signalled = True

    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop)
    with contextlib.suppress(asyncio.CancelledError):
        await garden


def main(run: Garden) -> None:
    parser = argparse.ArgumentParser(prog="gpu_sandbox.garden",
                                     description="Runs the garden until SIGTERM.")
    parser.add_argument("--dir", type=Path, required=True, help="for kubeconfigs, logs and data")
    state = parser.parse_args().dir.absolute()
    (state / _READY_FILE).unlink(missing_ok=True)
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(name)s %(message)s")
    # Each cluster needs a listening socket, and each watch a connection.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.set_threshold(50_000)  # parsed JSON sets off the default all the time, and has no cycles
    try:
        asyncio.run(_run_until_signal(run, state))
    except StartError as error:
        sys.exit(f"garden: {error}")
