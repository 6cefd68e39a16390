"""./dev peers: runs suites of tests/peers, one after the other, and adds them up."""

import sys
import tempfile
from collections import Counter
from pathlib import Path

from .runner import conclude, run_pytest


def main(suites: list[str]) -> int:
    scratch = Path(tempfile.mkdtemp(prefix="gpu-broker-peers-"))
    counts: Counter[str] = Counter()
    for suite in dict.fromkeys(suites):
        print(f"==> Running the suite {suite}", flush=True)
        (scratch / suite).mkdir()
        # In one process: a suite starts its programs once, and its tests may change their state.
        counts += run_pytest([f"tests/peers/{suite}"], scratch / suite)
    return conclude(counts, scratch)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
