"""Runs benchmarks, and prints a Markdown table as their figures come."""

import argparse
import contextlib
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from gpu_sandbox.sandbox import Sandbox
from support.brokers import Brokers

from . import adoption, latency, memory, placement, replay, throughput, volume
from .bench import Bench
from .figures import HEADING, Figure

USUAL: dict[str, Callable[[Bench], Iterable[Figure]]] = {
    "catalog": throughput.catalog,
    "last-operation": throughput.last_operation,
    "quote": throughput.quote,
    "orders": throughput.orders,
    "placement": placement.measure,
    "instances": volume.instances,
    "export": volume.export,
    "idle": memory.idle,
    "steps": latency.steps,
    "replay": replay.measure,
    "waiting": latency.waiting,
}
LONG = {"adoption": adoption.measure, "clusters": memory.clusters, "soak": memory.soak}
BENCHMARKS = USUAL | LONG


def run_in_one_sandbox(names: list[str], options: argparse.Namespace) -> Iterator[Figure]:
    """Takes names off the list until one leaves Shoots: a new garden is quicker than deleting."""
    with contextlib.ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="bench-")))
        sandbox = Sandbox(root, durable=True)
        stack.callback(sandbox.stop)
        sandbox.start()
        template = Brokers(sandbox, root).seeded_template()
        while names:
            name = names.pop(0)
            with tempfile.TemporaryDirectory(dir=root) as folder:  # access logs grow large
                bench = Bench(sandbox, Brokers(sandbox, Path(folder), template), Path(folder),
                              options.clusters, options.minutes)
                with bench.cleanup:
                    yield from BENCHMARKS[name](bench)
            if sandbox.garden.shoots():
                return


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench")
    parser.add_argument("names", nargs="*", metavar="NAME",
                        help=f"by default {', '.join(USUAL)}; on request {', '.join(LONG)}")
    parser.add_argument("--clusters", type=int, default=1000,
                        help="for waiting, adoption and clusters (default: %(default)s)")
    parser.add_argument("--minutes", type=float, default=20,
                        help="for soak (default: %(default)s)")
    options = parser.parse_intermixed_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark {', '.join(sorted(unknown))}")
    if options.clusters < 1 or options.minutes <= 0:
        parser.error("--clusters and --minutes must be positive")

    names = list(dict.fromkeys(options.names or USUAL))
    passed = True
    print(HEADING)
    while names:
        for figure in run_in_one_sandbox(names, options):
            print(figure.row(), flush=True)
            passed &= figure.passes
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
