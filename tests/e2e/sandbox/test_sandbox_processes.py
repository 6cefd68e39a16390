"""The sandbox's processes on a busy machine."""

import asyncio
import os

import aiohttp

from gpu_sandbox.daemon import Daemon, python_module
from gpu_sandbox.processes import free_ports, loopback_socket, start_server

# Never answers, and leaves a mark when the garden has given up on a probe and tries again.
SILENT_ETCD = """#!/usr/bin/python3
import pathlib, socket, sys
url = next(flag for flag in sys.argv if flag.startswith("--listen-client-urls="))
listener = socket.create_server(("127.0.0.1", int(url.rpartition(":")[2])))
connections = [listener.accept(), listener.accept()]
pathlib.Path(sys.argv[0]).with_name("probed-twice").touch()
while True:
    connections.append(listener.accept())
"""


def test_a_port_is_given_out_once_and_a_server_can_bind_it():
    ports = [free_ports(1)[0] for _ in range(500)]  # by chance alone, a dozen would repeat
    assert len(set(ports)) == len(ports)
    loopback_socket(ports[-1]).close()


def test_the_garden_obeys_sigterm_after_a_probe_has_timed_out(tmp_path):
    etcd = tmp_path / "etcd"
    etcd.write_text(SILENT_ETCD)
    etcd.chmod(0o700)
    garden = Daemon(tmp_path, "garden")
    garden.start([*python_module("garden"), "--dir", str(tmp_path)],
                 (tmp_path / "probed-twice").exists,
                 os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert garden.stop() == 0


def test_a_probe_that_timed_out_leaves_its_caller_uncancelled(tmp_path):
    """Else the caller's next asyncio.timeout would end it, and a Shoot would stand still."""
    async def start(url):
        async def ready(_):
            try:
                async with aiohttp.request("GET", url, timeout=aiohttp.ClientTimeout(total=0.05)):
                    return False
            except TimeoutError:
                return True

        child, _ = await start_server(lambda _: ["sleep", "600"], tmp_path / "sleep.log", ready)
        await child.stop()
        return asyncio.current_task().cancelling()

    with loopback_socket() as silent:
        assert asyncio.run(start(f"http://127.0.0.1:{silent.getsockname()[1]}/")) == 0
