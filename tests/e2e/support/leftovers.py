"""What a sandbox may leave in its state folder."""

import base64
import json
import re
from pathlib import Path

import yaml

_HARMLESS = re.compile(r".*\.(log|process|crt)|lock|demo-instance")
# A private key as PEM and as a kubeconfig holds it, and the start of any JWT.
_KEY_OR_TOKEN = ("PRIVATE KEY", base64.b64encode(b"-----BEGIN PRIVATE").decode(), "eyJhbGciOi")


def secrets_of(state: Path) -> list[str]:
    """The passwords and tokens of a sandbox that runs."""
    return [(state / "osb-password").read_text(), (state / "encryption-key").read_text(),
            json.loads((state / "postgres.json").read_text())["password"],
            *(yaml.safe_load((state / name).read_text())["users"][0]["user"]["token"]
              for name in ("garden.kubeconfig", "garden-admin.kubeconfig"))]


def files_with_secrets(state: Path, secrets: list[str]) -> list[Path]:
    """A file of an unknown kind counts too, so that a new secret is not overlooked."""
    return [path for path in state.rglob("*") if path.is_file()
            and (not _HARMLESS.fullmatch(path.name)
                 or any(text.encode() in path.read_bytes() for text in (*secrets, *_KEY_OR_TOKEN)))]
