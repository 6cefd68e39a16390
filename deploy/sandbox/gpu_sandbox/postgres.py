"""A private PostgreSQL server."""

import base64
import contextlib
import hashlib
import hmac
import json
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import psycopg2

from .daemon import Daemon
from .processes import StartError, loopback_socket
from .waiting import eventually

PROGRAMS = Path("/usr/lib/postgresql/15/bin")
_ROLE = "broker"
# Without a Unix socket, no path can be too long for one.
_SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "max_connections=400"]
# Nothing outlives the server, so only benchmarks have it wait for the disk.
_NOT_DURABLE = ["fsync=off", "full_page_writes=off", "shared_buffers=64MB", "jit=off",
                "wal_level=minimal", "max_wal_senders=0"]


def _unprivileged(program: str, *arguments: str, variables: Sequence[str] = ()) -> list[str]:
    """PostgreSQL refuses to run as root."""
    command = ["env", *variables, str(PROGRAMS / program), *arguments]
    if os.geteuid() != 0:
        return command
    return ["setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups",
            "--pdeathsig=keep", *command]


def _scram_verifier(password: str) -> str:
    """With one round: a random password needs no more, and a client repeats each when it connects.
    PostgreSQL's own 4,096 would be half of a broker's start under AddressSanitizer."""
    salt = secrets.token_bytes(16)
    salted = hashlib.pbkdf2_hmac("sha256", password.encode(), salt, 1)
    stored_key = hashlib.sha256(hmac.digest(salted, b"Client Key", "sha256")).digest()
    parts = (salt, stored_key, hmac.digest(salted, b"Server Key", "sha256"))
    return "SCRAM-SHA-256$1:{}${}:{}".format(*(base64.b64encode(part).decode() for part in parts))


class Postgres:
    """Its data lies under /tmp, because the postgres user may be unable to enter the checkout."""

    def __init__(self, state: Path, detached: bool = False, durable: bool = False) -> None:
        self._settings = _SETTINGS if durable else _SETTINGS + _NOT_DURABLE
        self.daemon = Daemon(state, "postgres", detached, signal.SIGINT)
        self._record = state / "postgres.json"

    def _read(self, key: str) -> str:
        return json.loads(self._record.read_text())[key]

    @property
    def password(self) -> str:
        return self._read("password")

    def url(self, database: str) -> str:
        return f"postgresql://{_ROLE}:{self.password}@127.0.0.1:{self.daemon.port}/{database}"

    def start(self, variables: Sequence[str] = ()) -> None:
        """Starts the server with these NAME=VALUE; the first start creates its data."""
        if not self._record.exists():
            self._initialise()
        settings = [f"--{setting}" for setting in self._settings]
        data = f"{self._read('folder')}/data"
        self.daemon.serve(lambda port: _unprivileged("postgres", "-D", data, "-p", str(port),
                                                     *settings, variables=variables), self._answers)

    def restart(self) -> None:
        """Starts it again on its port, which an outgoing connection may have borrowed meanwhile."""
        def port_is_free() -> bool:
            with contextlib.suppress(OSError), loopback_socket(self.daemon.port):
                return True
            return False

        eventually(port_is_free, "PostgreSQL's port")
        self.start()

    def _initialise(self) -> None:
        folder = Path(tempfile.mkdtemp(prefix="gpu-broker-postgres-", dir="/tmp"))
        password = secrets.token_hex(16)
        self._record.write_text(json.dumps({"folder": str(folder), "password": password}))
        (folder / "password").write_text(_scram_verifier(password))
        if os.geteuid() == 0:
            for path in (folder, folder / "password"):
                shutil.chown(path, "postgres", "postgres")
        result = subprocess.run(
            _unprivileged("initdb", "--no-sync", "--encoding=UTF8", "--locale=C.UTF-8",
                          "--auth=scram-sha-256", f"--username={_ROLE}",
                          f"--pwfile={folder}/password", f"{folder}/data"),
            cwd="/", capture_output=True, text=True)
        if result.returncode != 0:
            raise StartError(f"initdb failed:\n{result.stderr}")

    def _answers(self) -> bool:
        try:
            return bool(self.query("postgres", "SELECT 1"))
        except psycopg2.OperationalError:
            return False

    def destroy(self) -> None:
        self.daemon.stop()
        if self._record.exists():
            shutil.rmtree(self._read("folder"), ignore_errors=True)
            self._record.unlink()

    def query(self, database: str, statement: str,
              values: Sequence[Any] | Mapping[str, Any] | None = None) -> list[tuple[Any, ...]]:
        """Runs one statement outside a transaction and gives its rows, if any."""
        with contextlib.closing(psycopg2.connect(self.url(database), connect_timeout=30)) as link:
            link.autocommit = True
            cursor = link.cursor()
            cursor.execute(statement, values)
            return [] if cursor.description is None else cursor.fetchall()

    def has_database(self, name: str) -> bool:
        return (name,) in self.query("postgres", "SELECT datname FROM pg_database")

    def create_database(self, name: str, template: str = "template0") -> None:
        self.query("postgres", f'CREATE DATABASE "{name}" TEMPLATE "{template}" STRATEGY FILE_COPY')

    def drop_database(self, name: str) -> None:
        self.query("postgres", f'DROP DATABASE IF EXISTS "{name}" WITH (FORCE)')
