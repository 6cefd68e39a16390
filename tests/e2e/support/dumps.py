"""The committed database of each release, and what the API answered from it."""

import base64
import hashlib
import subprocess
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from gpu_sandbox.broker import ROOT
from gpu_sandbox.postgres import PROGRAMS, Postgres

from .api import Api

FOLDER = ROOT / "tests/data/dumps"
# Without background work, reading leaves the instances as they were dumped.
SETTINGS = {"mode": "api", "encryption_keys": base64.b64encode(b"dump" * 8).decode(),
            "public_url": "https://broker.example.com"}
_LONGEST_TEXT = 500
_FORMATS = {"json": "format=json&limit=all"} | {
    name: f"format={name}" for name in ("csv", "xlsx", "focus", "cloudevents")}
_SUMS = ("account", "subaccount", "instance", "pool", "gpuModel", "day", "account,gpuModel,day")


def restore(dump: Path, url: str) -> None:
    subprocess.run([PROGRAMS / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", "--file", dump, url],
                   stdout=subprocess.DEVNULL, check=True)
    # Each sandbox is another garden, which a broker would refuse.
    subprocess.run([PROGRAMS / "psql", "--no-psqlrc", "--command",
                    "DO $$ BEGIN UPDATE projects SET server = NULL;"
                    " EXCEPTION WHEN undefined_table THEN END $$", url],
                   stdout=subprocess.DEVNULL, check=True)


def empty_tables(postgres: Postgres, database: str) -> list[str]:
    tables = postgres.query(database, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    return sorted(table for table, in tables
                  if not postgres.query(database, f'SELECT 1 FROM "{table}" LIMIT 1'))


def _shortened(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _shortened(member) for name, member in value.items()}
    if isinstance(value, list):
        return [_shortened(item) for item in value]
    if isinstance(value, str) and len(value) > _LONGEST_TEXT:
        return f"sha256:{hashlib.sha256(value.encode()).hexdigest()}"
    return value


def answer_to(api: Api, path: str) -> Any:
    """Long texts, such as kubeconfigs, are replaced by their hashes."""
    answer = api.get(path, headers={"X-Broker-API-Version": "2.17"})
    return {"status": answer.status_code, "body": _shortened(answer.json())}


def closed_month_paths(api: Api) -> list[str]:
    """Each closed month's summary, and its exports in every format."""
    paths = []
    for month in api.items("/api/v1/periods"):
        if month["state"] != "closed":
            continue
        usage = f"/api/v1/usage?period={month['period']}"
        paths += [f"/api/v1/periods/{month['period']}", usage,
                  f"/api/v1/usage?from={month['start']}&to={month['end']}&format=csv",
                  f"{usage}&instanceId=live&format=csv"]
        paths += [f"{usage}&{form}" for form in _FORMATS.values()]
        paths += [f"{usage}&groupBy={sums}&{_FORMATS[name]}"
                  for sums in _SUMS for name in ("json", "csv", "xlsx")]
    return paths


def checksums(api: Api, paths: Iterable[str]) -> dict[str, str]:
    return {path: hashlib.sha256(api.get(path, expect=200).content).hexdigest() for path in paths}


def narrowed(actual: Any, expected: Any) -> Any:
    """Without the members that `expected` does not have, since a later release may add some."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {name: narrowed(actual[name], expected[name]) for name in expected if name in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return [narrowed(*pair) for pair in zip(actual, expected)]
    return actual
