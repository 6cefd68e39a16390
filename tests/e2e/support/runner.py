"""./dev test: runs unit tests beside end-to-end tests, and adds them up."""

import argparse
import contextlib
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

from gpu_sandbox.broker import ROOT
from gpu_sandbox.postgres import Postgres

from . import sanitizers

_WAITING = 3  # workers beyond the cores, since tests spend much of their time waiting
_MOST_WORKERS = 8  # each needs up to 1.5 GB
Outcome = tuple[Counter[str], str]  # and what to print


def tally(passed: int, failed: int, exit_status: int) -> Counter[str]:
    """A program that fails outside its cases, or has none, counts as one failure."""
    return Counter(passed=passed, failed=failed or int(exit_status != 0 or not passed))


def run_check_program(unit: str, scratch: Path, variables: dict[str, str]) -> Outcome:
    """`unit` is a program's path, or PATH::FILE for the cases of one source file."""
    program, _, file = unit.partition("::")
    with tempfile.NamedTemporaryFile("r", dir=scratch, errors="replace") as tap:
        chosen = {"CK_TAP_LOG_FILE_NAME": tap.name} | ({"CK_RUN_CASE": file} if file else {})
        result = subprocess.run([program], cwd=Path(program).parent, text=True, errors="replace",
                                env=os.environ | variables | chosen,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        cases = tap.readlines()
    counts = tally(sum(case.startswith("ok ") for case in cases),
                   sum(case.startswith("not ok ") for case in cases), result.returncode)
    name = file or "/".join(Path(program).parts[-2:])
    line = f"{name:<32}{counts['passed']:>5} ok, {counts['failed']} not ok"
    return counts, result.stdout + line if counts["failed"] else line


def start_unit_tests(stack: contextlib.ExitStack, units: list[str],
                     scratch: Path) -> list[Future[Outcome]]:
    """One after the other, since they share a database."""
    variables = {}
    if any(b"TEST_DATABASE_URL" in Path(unit.partition("::")[0]).read_bytes() for unit in units):
        postgres = Postgres(scratch)
        stack.callback(postgres.destroy)
        postgres.start()
        variables["TEST_DATABASE_URL"] = postgres.url("postgres")
    thread = ThreadPoolExecutor(1)
    stack.callback(thread.shutdown, cancel_futures=True)
    return [thread.submit(run_check_program, unit, scratch, variables) for unit in units]


def spread(arguments: list[str]) -> list[str]:
    """Each worker has a sandbox and takes whole files, so that their fixtures start once."""
    files = {word.partition("::")[0] for word in arguments if re.search(r"\.py(::|$)", word)}
    workers = min(len(os.sched_getaffinity(0)) + _WAITING, len(files) or _MOST_WORKERS,
                  _MOST_WORKERS)
    return [f"--numprocesses={workers}", "--dist=loadfile"] if workers > 1 else []


def run_pytest(arguments: list[str], scratch: Path) -> Counter[str]:
    results = scratch / "e2e.xml"
    with subprocess.Popen([sys.executable, "-s", "-m", "pytest", "-q", f"--junitxml={results}",
                           f"--basetemp={scratch}/e2e", *arguments], cwd=ROOT) as pytest:
        try:
            status = pytest.wait()
        except SystemExit:
            pytest.send_signal(signal.SIGINT)  # on which it removes its sandboxes
            raise
    cases = list(ElementTree.parse(results).iter("testcase")) if results.exists() else []
    outcomes = [{child.tag for child in case} for case in cases]
    failed = sum(bool(tags & {"failure", "error"}) for tags in outcomes)
    passed = sum(not tags & {"failure", "error", "skipped"} for tags in outcomes)
    return tally(passed, failed, status)


def print_sanitizer_reports(folder: Path) -> Counter[str]:
    """Catches also the processes whose exit status no test looked at."""
    reports = [text for path in sorted(folder.glob("report.*"))
               if sanitizers.report_in(text := path.read_text(errors="replace"))]
    print(*reports, sep="\n", end="")
    return Counter(failed=len(reports))


def conclude(counts: Counter[str], scratch: Path) -> int:
    """Prints the last line, and gives the exit status."""
    if counts["failed"]:
        print(f"The logs are in {scratch}")
    else:
        shutil.rmtree(scratch)
    print(f"{counts['passed']} passed, {counts['failed']} failed")
    return int(counts["failed"] > 0)


def main(units: list[str], arguments: list[str]) -> int:
    scratch = Path(tempfile.mkdtemp(prefix="gpu-broker-test-"))
    os.environ.update(sanitizers.options(scratch))
    with contextlib.ExitStack() as stack:
        outcomes = start_unit_tests(stack, units, scratch)
        counts = run_pytest(spread(arguments) + arguments, scratch) if arguments else Counter()
        for outcome in outcomes:
            more, text = outcome.result()
            print(text, flush=True)
            counts += more
    return conclude(counts + print_sanitizer_reports(scratch), scratch)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the database is removed
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--unit", action="append", default=[])
    options, others = parser.parse_known_args()
    sys.exit(main(options.unit, others))
