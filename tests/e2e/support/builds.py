"""The build without sanitizers, for what they would falsify: packages and the use of memory."""

import contextlib
import functools
import subprocess
from collections.abc import Iterator
from pathlib import Path

import pytest

from gpu_sandbox.broker import ROOT, broker_binary

from . import sanitizers


@functools.cache
def release_binary() -> Path:
    """The binary under test if it has no sanitizers, else an up-to-date release build."""
    if not sanitizers.built_in(broker_binary()):
        return broker_binary()
    folder = ROOT / "build/release"
    folder.mkdir(parents=True, exist_ok=True)
    subprocess.run(["flock", folder, ROOT / "dev", "build"], check=True)
    return folder / "gpu-broker"


@contextlib.contextmanager
def running(binary: Path) -> Iterator[None]:
    """Brokers and commands that start meanwhile are of this build."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GPU_BROKER_BINARY", str(binary))
        yield
