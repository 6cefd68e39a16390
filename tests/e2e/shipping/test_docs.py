"""The manual: its commands run, its links resolve, and its lists are complete."""

import os
import re
import shlex
import subprocess
from datetime import datetime, timezone

import pytest
import yaml

from gpu_sandbox import example_usage
from gpu_sandbox.broker import ROOT, broker_binary, environment
from gpu_sandbox.sandbox import OSB_USERNAME, kubernetes_path
from support import eventually, pool, sanitizers, unique
from support.brokers import run_binary
from support.manual import DOCS, dead_links, links_of, prose_of, shell_blocks

pytestmark = pytest.mark.brisk

README = ROOT / "README.md"
PAGES = [README, *sorted(DOCS.rglob("*.md"))]
# test_dev.py runs the first and the last, and .ci/run the others.
RUN_ELSEWHERE = re.compile(r"^\./dev (demo|test|peers|down)\b.*$", re.MULTILINE)
# What each page's commands must print, in this order.
LANDMARKS = {
    "README.md": ("g6.xlarge", "GPU-HOURS"),
    "platform.md": ("AllowanceExceeded", '"succeeded"', '"succeeded"', "node/", '"operation"'),
    "operator.md": ("demo-", "It would be refused.", "Replaced by g6", "gpu_broker_instances"),
    "research-lead.md": ("training", "pod/align condition met", "tolerations", "genomes", "75"),
    "finance.md": ("example-research", '"reportedBy"', '"added"', "closed", "focus.csv",
                   "invoices.xlsx"),
}


def commands_of(page):
    return RUN_ELSEWHERE.sub("", shell_blocks(page.read_text()))


def leave_what_the_demo_leaves(page, broker, sandbox):
    """Only the part that the page needs, since the whole demo takes long."""
    if page.name == "finance.md":
        example_usage.load(sandbox.operator(broker.url), datetime.now(timezone.utc).date())
    elif page.name != "platform.md":
        name = unique("real") if page.name == "research-lead.md" else unique()
        broker.osb.provision([pool("training", "g6.xlarge", min=1, max=4)], name=name,
                             instance_id=unique("demo"),
                             context={"user_id": "lead@example.com"}).wait()
        eventually(lambda: any(record["pool"] == "training"
                               for record in broker.api.items("/api/v1/usage")), "usage")


def run_in_checkout(script, folder, broker, sandbox):
    """Its ./dev is the real one on the tests' sandbox, but its `env` names the test's broker."""
    variables = {"GPU_BROKER_URL": broker.url,
                 "GPU_BROKER_TOKEN": sandbox.issuer.token("broker:admin"),
                 "OSB_USERNAME": OSB_USERNAME, "OSB_PASSWORD": sandbox.osb_password,
                 "PATH": f"{broker_binary().parent}{os.pathsep}{kubernetes_path()}"}
    exports = shlex.join(["export", *(f"{name}={value}" for name, value in variables.items())])
    dev = folder / "dev"
    dev.write_text(f'#!/bin/sh\n[ "$1" = env ] && exec echo {shlex.quote(exports)}\n'
                   f'exec {shlex.quote(str(ROOT / "dev"))} "$@"\n')
    dev.chmod(0o700)
    own = {"TMPDIR": str(folder), "KUBECACHEDIR": str(folder / "kube")}
    return subprocess.run(["bash", "-euo", "pipefail", "-c", script], cwd=folder, text=True,
                          env=environment({"dev_dir": sandbox.state}) | own, timeout=600,
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT)


@pytest.mark.parametrize("page", [README, *sorted(DOCS.glob("guides/*.md"))],
                         ids=lambda page: page.stem)
def test_the_commands_of_a_page_work(page, broker, sandbox, tmp_path):
    leave_what_the_demo_leaves(page, broker, sandbox)

    result = run_in_checkout(commands_of(page), tmp_path, broker, sandbox)

    assert result.returncode == 0 and not sanitizers.report_in(result.stdout), result.stdout
    landmarks = ".*".join(map(re.escape, LANDMARKS[page.name]))
    assert re.search(landmarks, result.stdout, re.DOTALL), result.stdout


def test_every_link_resolves():
    assert not dead_links([*PAGES, ROOT / "CHANGELOG.md"])


def test_every_page_that_the_source_names_exists():
    named = subprocess.run(["git", "grep", "--untracked", "-IoE", r"(^|[^/])docs/[a-z/-]+\.md"],
                           cwd=ROOT, check=True, capture_output=True, text=True).stdout.splitlines()
    assert not [line for line in named if not (DOCS / line.rpartition("docs/")[2]).exists()]


def test_every_source_path_that_a_page_names_exists():
    folders = "api|broker|cli|cmake|common|console|deploy|pricing|scripts|tests"
    named = [(page.name, path) for page in PAGES
             for path in re.findall(rf"`((?:{folders})/[\w./-]*)`", prose_of(page))
             if "/NAME." not in path]
    assert named
    assert not [(page, path) for page, path in named if not (ROOT / path).exists()]


def test_the_readme_lists_every_page():
    assert set(PAGES) - {target for target, _ in links_of(README)} == {README}


def named_in_first_column(text):
    cells = re.findall(r"^\| ([^|]+) \|", text, re.MULTILINE)
    return set(re.findall(r"`([\w-]+)`", " ".join(cells)))


def test_the_settings_page_has_exactly_the_settings_of_serve():
    flags = re.findall(r"^  --([\w-]+)", run_binary("serve", "--help").stdout, re.MULTILINE)
    table = (DOCS / "settings.md").read_text().partition("\n## ")[0]
    assert named_in_first_column(table) == set(flags)


def test_the_runbook_has_each_alert_under_its_severity():
    groups = yaml.safe_load((ROOT / "deploy/monitoring/alerts.yaml").read_text())["groups"]
    alerts = {(rule["labels"]["severity"], rule["alert"])
              for group in groups for rule in group["rules"] if "alert" in rule}
    chapter = (DOCS / "runbook.md").read_text().partition("\n## Alerts")[2].partition("\n## ")[0]
    sections = [section.split("\n", 1) for section in chapter.split("\n### ")[1:]]
    assert alerts == {(severity.lower(), f"GpuBroker{name}")
                      for severity, text in sections for name in named_in_first_column(text)}
