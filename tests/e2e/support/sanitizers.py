"""Makes a sanitizer's report fail the test that caused it."""

import re
from pathlib import Path

EXIT_STATUS = 86
# Six frames say who allocated; with fewer than two, no leak is reported. Freed memory stays
# poisoned for 32 MB of later frees, which is many requests.
_THRIFT = "malloc_context_size=6:quarantine_size_mb=32"
_REPORT = re.compile(r"^.*(Sanitizer|runtime error:)", re.MULTILINE)


def options(report_folder: Path | None = None) -> dict[str, str]:
    """Variables that end a process at its first report. ASan's reports go to the folder."""
    log_path = f":log_path='{report_folder}/report'" if report_folder else ""
    return {"ASAN_OPTIONS": f"detect_leaks=1:{_THRIFT}:exitcode={EXIT_STATUS}{log_path}",
            "UBSAN_OPTIONS": f"halt_on_error=1:print_stacktrace=1:exitcode={EXIT_STATUS}"}


def report_in(output: str) -> str | None:
    found = _REPORT.search(output)
    return output[found.start():][:8000] if found else None


def built_in(binary: Path) -> bool:
    return b"__asan_init" in binary.read_bytes()
