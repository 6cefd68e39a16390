"""The project's own checks can fail."""

import subprocess

import pytest
import requests

from gpu_sandbox.broker import ROOT
from support import sanitizers
from support.contract import Contract, ContractError
from support.runner import print_sanitizer_reports, run_check_program, spread

THING = {"type": "object", "required": ["size"], "properties": {"size": {"type": "integer"}}}
CONTRACT = Contract({
    "paths": {"/things/{id}": {"get": {"responses": {"200": {"content": {
        "application/json": {"schema": {"$ref": "#/components/schemas/Thing"}}}}}}}},
    "components": {"schemas": {"Thing": THING, "Error": {"required": ["error"]}}}})


def answer(path="/things/1", status=200, media_type="application/json", body=b'{"size": 1}'):
    made = requests.Response()
    made.request = requests.Request("GET", f"http://127.0.0.1{path}").prepare()
    made.url, made.status_code, made._content = made.request.url, status, body
    made.headers["Content-Type"] = media_type
    return made


@pytest.mark.parametrize("change, fault", [
    ({"status": 201}, "status"),
    ({"path": "/undescribed"}, "status"),
    ({"path": "/undescribed", "status": 404}, "'error' is a required"),
    ({"media_type": "text/plain"}, "content type"),
    ({"body": b"{"}, "not JSON"),
    ({"body": b'{"size": "1"}'}, "at /size"),
])
def test_an_answer_that_departs_from_the_contract_fails(change, fault):
    CONTRACT.check(answer())
    with pytest.raises(ContractError, match=fault):
        CONTRACT.check(answer(**change))


@pytest.mark.parametrize("cases, status, passed, failed", [
    (r"ok 1\nok 2\n", 0, 2, 0),
    (r"ok 1\nnot ok 2\nnot ok 3\n", 1, 1, 2),
    (r"ok 1\n", 1, 1, 1),
    ("", 0, 0, 1),
])
def test_unit_cases_are_counted(tmp_path, cases, status, passed, failed):
    program = tmp_path / "unit"
    program.write_text(f'#!/bin/sh\nprintf "{cases}" > "$CK_TAP_LOG_FILE_NAME"; exit {status}')
    program.chmod(0o700)
    counts, _ = run_check_program(str(program), tmp_path, {})
    assert (counts["passed"], counts["failed"]) == (passed, failed)


def test_only_the_named_file_of_unit_tests_runs(tmp_path):
    program = tmp_path / "unit"
    program.write_text('#!/bin/sh\n[ "$CK_RUN_CASE" = test_a.c ] || echo "not ok 2" >>'
                       '"$CK_TAP_LOG_FILE_NAME"; echo "ok 1" >>"$CK_TAP_LOG_FILE_NAME"')
    program.chmod(0o700)
    assert run_check_program(f"{program}::test_a.c", tmp_path, {})[0] == {"passed": 1, "failed": 0}


def test_no_worker_starts_without_a_file_to_run():
    assert spread(["test_a.py::test_one", "test_a.py::test_two", "-x"]) == []
    assert spread(["test_a.py", "test_b.py"]) == ["--numprocesses=2", "--dist=loadfile"]


@pytest.mark.parametrize("statement", ["malloc(7);", "int big = 2147483647; big += count;"])
def test_a_leak_or_undefined_behaviour_is_reported(tmp_path, statement):
    source = f"#include <stdlib.h>\nint main(int count, char **words) {{ {statement} return 0; }}"
    subprocess.run(["cc", "-w", "-fno-builtin", "-fsanitize=address,undefined", "-xc", "-", "-o",
                    tmp_path / "faulty"], input=source, text=True, check=True)

    result = subprocess.run(tmp_path / "faulty", env=sanitizers.options(tmp_path),
                            capture_output=True, text=True)

    assert sanitizers.built_in(tmp_path / "faulty")
    assert result.returncode == sanitizers.EXIT_STATUS
    assert sanitizers.report_in(result.stderr) or print_sanitizer_reports(tmp_path)["failed"]


@pytest.mark.parametrize("path, line, allowed", [
    ("common/a.c", "strcpy(to, from);", False),
    ("common/a.c", "arena_sprintf(arena, format);", True),
    ("api/a.c", "#include <libpq-fe.h>", False),
    ("broker/db/a.c", "#include <libpq-fe.h>", True),
    ("api/v1/a.h", '#include "broker/db/db.h"', False),
    ("broker/gpu/a.c", '#include "broker/db/db.h"', True),
    ("api/v1/a.c", '#include "broker/quota/ledger_store.h"', False),
    ("broker/gpu/rules/a.c", "millis now = clock_now();", False),
    ("pricing/a.c", 'log_warn("no price");', False),
    ("broker/gpu/a.c", "millis now = clock_now();", True),
    ("api/v1/a.c", "#include <ulfius.h>", False),
    ("api/http/a.c", "#include <ulfius.h>", True),
    ("broker/kube/a.c", "#include <curl/curl.h>", False),
    ("common/net/a.c", "#include <curl/curl.h>", True),
    ("broker/order/a.c", 'if (text_equal(spec->provider, "azure"))', False),
    ("broker/quota/a.h", "    \"WHERE provider IN ('gcp')\"", False),
    ("pricing/a.c", "    *rate = cut_AWS(position);", False),
    ("pricing/a.c", "int draws; /* as on OpenStack */", True),
    ("broker/clouds/providers/a.c", '.name = "aws",', True),
])
def test_unsafe_functions_and_stray_includes_are_found(tmp_path, path, line, allowed):
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_text(line + "\n")

    result = subprocess.run(["bash", "-c", 'source "$0"; c_files=("$1"); lint_rules',
                             ROOT / "scripts/lint.sh", path], cwd=tmp_path, capture_output=True)

    assert (result.returncode == 0) == allowed
    assert (path.encode() in result.stdout) != allowed


@pytest.mark.parametrize("last, is_circle", [("a", True), ("d", False)])
def test_includes_in_a_circle_are_found(tmp_path, last, is_circle):
    for name, included in {"a.c": "b", "b.c": "c", "b.h": "d", "c.h": last, "c.c": "c"}.items():
        (tmp_path / name).write_text(f'#include "{included}.h"\n')

    result = subprocess.run(["bash", "-c", 'source "$0"; c_files=(*); lint_circles',
                             ROOT / "scripts/lint.sh"], cwd=tmp_path, capture_output=True)

    assert (result.returncode != 0) == is_circle
