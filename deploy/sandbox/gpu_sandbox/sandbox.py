"""Everything that a broker needs around it, kept in one state folder."""

import json
import os
import secrets
import shutil
from functools import cached_property
from pathlib import Path
from typing import Any

from .daemon import Daemon, python_module
from .garden.control import GardenControl
from .issuer import Issuer
from .postgres import Postgres
from .web import BrokerClient

OSB_USERNAME = "platform"
# Nobody can sign in there, but a plain order gets its kubeconfig.
DEFAULT_OIDC = {"clientID": "sandbox", "issuerURL": "https://login.sandbox.example"}
# By name, since the state folder may be one in which the user keeps other files.
_SECRET_FILES = ("encryption-key", "issuer-keys.json", "issuer-keys.new", "demo.kubeconfig",
                 "garden.kubeconfig", "garden-admin.kubeconfig", "garden/apiserver.key",
                 "garden/service-account.key", f"garden/{'[0-9a-f]' * 8}.kubeconfig")


def kubernetes_path() -> str:
    """PATH, led by the folder that ./dev installs the Kubernetes programs in if it exists."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    programs = ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl")
    if all(shutil.which(program) for program in programs):
        return os.environ["PATH"]
    return f"{cache}/gpu-broker/kubernetes/bin:{os.environ['PATH']}"


class Sandbox:
    """Any process may open the same folder to use a sandbox that another one started."""

    garden_command = python_module("garden")

    def __init__(self, state: Path, detached: bool = False, durable: bool = False) -> None:
        self.state = state.resolve()
        self.postgres = Postgres(self.state, detached, durable)
        self.issuer = Issuer(self.state, detached)
        self._garden = Daemon(self.state, "garden", detached)
        self._garden_file = self.state / "garden.json"
        self._password_file = self.state / "osb-password"
        self._key_file = self.state / "encryption-key"

    @property
    def running(self) -> bool:
        daemons = (self.postgres.daemon, self.issuer.daemon, self._garden)
        return all(daemon.running for daemon in daemons) and self._garden_file.exists()

    def start(self) -> None:
        self.state.mkdir(parents=True, exist_ok=True)
        self.state.chmod(0o700)
        self._password_file.write_text(secrets.token_urlsafe(24))
        self._key_file.write_text(secrets.token_urlsafe(32))
        try:
            self.postgres.start()
            self.issuer.start()
            self._garden.start([*self.garden_command, "--dir", str(self.state)],
                               self._garden_file.exists, os.environ | {"PATH": kubernetes_path()})
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        """The database goes too: its instances would name Shoots that no longer exist."""
        self._garden.stop()
        self._garden_file.unlink(missing_ok=True)
        self.issuer.daemon.stop()
        self.postgres.destroy()
        if self._password_file.exists():  # the first file of a start, and so the last to go
            self._discard_secrets()
            self._password_file.unlink()

    def _discard_secrets(self) -> None:
        for path in [path for pattern in _SECRET_FILES for path in self.state.glob(pattern)]:
            path.unlink()
        # The garden removes these itself, unless it was killed.
        clusters = [key.parent for key in self.state.glob("clusters/*/tokens.key")]
        for folder in [*clusters, *self.state.glob("garden/etcd-data")]:
            shutil.rmtree(folder)

    @cached_property
    def garden(self) -> GardenControl:
        return GardenControl(self.state)

    @property
    def osb_password(self) -> str:
        return self._password_file.read_text()

    def broker_settings(self, database: str) -> dict[str, Any]:
        garden = json.loads(self._garden_file.read_text())
        return {"database_url": self.postgres.url(database),
                "garden_kubeconfig": garden["kubeconfig"],
                "garden_namespace": garden["namespace"],
                "basic_username": OSB_USERNAME,
                "basic_password": self.osb_password,
                "encryption_keys": self._key_file.read_text(),
                "default_oidc": DEFAULT_OIDC,
                "upkeep_seconds": 3,
                "issuers": [self.issuer.setting()]}

    def operator(self, broker_url: str) -> BrokerClient:
        return BrokerClient(broker_url, self.issuer.token("broker:admin"))
