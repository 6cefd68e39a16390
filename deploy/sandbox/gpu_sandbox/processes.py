"""Child processes that log to a file and never outlive their parent."""

import asyncio
import contextlib
import os
import shutil
import socket
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

_START_SECONDS = 240
_PORT_ATTEMPTS = 5
# These are Go programs with small heaps and little to do. By default they spend a fifth of their
# time collecting, and as much again waking threads.
_GO_SETTINGS = {"GOGC": "400", "GOMAXPROCS": "1"}


class StartError(RuntimeError):
    """A program is missing, ended early or never became ready."""


def loopback_socket(port: int = 0) -> socket.socket:
    """A listening socket on 127.0.0.1, by default on a free port."""
    return socket.create_server(("127.0.0.1", port), backlog=1024)


def _reserve_port() -> int:
    """Leaves a port in TIME_WAIT. A server can bind it, but for a minute nobody else is given it,
    so no neighbour answers there while that server starts."""
    with loopback_socket() as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        return listener.getsockname()[1]


def free_ports(count: int) -> list[int]:
    """Distinct ports on which nothing listens."""
    return [_reserve_port() for _ in range(count)]


class Child:
    def __init__(self, process: asyncio.subprocess.Process, log: Path) -> None:
        self._process = process
        self.pid = process.pid
        self.log = log

    @classmethod
    async def start(cls, command: Sequence[str], log: Path) -> "Child":
        """Runs a program from PATH in the log's folder."""
        program = shutil.which(command[0])
        if not program:
            raise StartError(f"{command[0]} is not on PATH")
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("wb") as output:
            process = await asyncio.create_subprocess_exec(
                "setpriv", "--pdeathsig", "KILL", Path(program).absolute(), *command[1:],
                cwd=log.parent, env=_GO_SETTINGS | dict(os.environ),
                start_new_session=True,  # Linux shares out a busy CPU by session
                stdin=asyncio.subprocess.DEVNULL, stdout=output, stderr=output)
        return cls(process, log)

    @property
    def running(self) -> bool:
        return self._process.returncode is None

    def log_tail(self) -> str:
        return self.log.read_text(errors="replace")[-4000:]

    async def stop(self) -> None:
        """Kills at once: no state is worth keeping, and kube-apiserver drains for a minute."""
        with contextlib.suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()


async def start_server(command: Callable[[list[int]], Sequence[str]], log: Path,
                       ready: Callable[[list[int]], Awaitable[bool]],
                       port_count: int = 1) -> tuple[Child, list[int]]:
    """Starts `command(ports)` and waits for `ready(ports)`; picks anew if a port was taken."""
    for _ in range(_PORT_ATTEMPTS):
        ports = free_ports(port_count)
        child = await Child.start(command(ports), log)
        try:
            async with asyncio.timeout(_START_SECONDS):
                while child.running:
                    # In a task of its own: aiohttp times a call out by cancelling its task, which
                    # then counts as cancelled for good, and may swallow a real cancellation.
                    if all(await asyncio.gather(ready(ports))):
                        return child, ports
                    await asyncio.sleep(0.1)
        except TimeoutError:
            await child.stop()
        except BaseException:
            await child.stop()
            raise
        if "address already in use" not in child.log_tail():
            break
    raise StartError(f"{log.stem} did not become ready; {log} ends with:\n{child.log_tail()}")
