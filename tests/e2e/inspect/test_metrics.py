"""/metrics, and the alert rules and the dashboard that read it."""

import json
import re

import pytest
import yaml

from gpu_sandbox.broker import ROOT
from support import eventually, pool
from support.prometheus import Samples, promtool
from support.api import ACCOUNT, G_FAMILY_BUCKET, REGION
from support.osb import CONTEXT, unique
from support.outages import database_away

pytestmark = pytest.mark.brisk

MONITORING = ROOT / "deploy/monitoring"
RULES = yaml.safe_load((MONITORING / "alerts.yaml").read_text())["groups"][0]["rules"]
PANELS = json.loads((MONITORING / "dashboard.json").read_text())["panels"]
QUERIES = [target["expr"] for panel in PANELS for target in panel.get("targets", [])]
BUCKET = {"account": ACCOUNT, "region": REGION, "bucket": G_FAMILY_BUCKET}


class Scrape(Samples):
    def __init__(self, broker):
        super().__init__(broker.api.get("/metrics", expect=200).text)

    def __call__(self, name, **wanted):
        return self.sum(f"gpu_broker_{name}", **wanted)

    def labels_of(self, name):
        return {label for found, labels, _ in self.samples if found == name for label in labels}


def test_the_rules_are_sound_and_each_is_tested():
    promtool("check", "rules", "--lint-fatal", MONITORING / "alerts.yaml")
    promtool("test", "rules", MONITORING / "alerts_test.yaml")
    tests = yaml.safe_load((MONITORING / "alerts_test.yaml").read_text())["tests"]
    assert {rule["alert"] for rule in RULES} == {
        case["alertname"] for test in tests for case in test["alert_rule_test"]
        if case["exp_alerts"]}


def test_the_dashboards_queries_parse(tmp_path):
    rules = [{"record": f"panel:{number}", "expr": query.replace("$__rate_interval", "5m")}
             for number, query in enumerate(QUERIES)]
    (tmp_path / "rules.yaml").write_text(yaml.dump({"groups": [{"name": "all", "rules": rules}]}))
    promtool("check", "rules", tmp_path / "rules.yaml")


def test_a_runtimes_life_shows_without_naming_it(broker):
    broker.api.set_quota(20)
    runtime = broker.osb.provision([pool(min=1, max=3, surge=False)]).wait()
    broker.osb.provision([pool(max=4, surge=False)], expect=400)
    broker.api.request("PURGE", f"/{runtime.id}", expect=404)
    eventually(lambda: Scrape(broker)("quota_running", **BUCKET) == 4, "the node")
    scrape = Scrape(broker)

    expected = {"limit": 20, "external": 0, "reserved": 12, "free": 8, "excess": 0, "idle": 8,
                "refused": 16, "refused_orders": 1, "increase": 8, "overcommit_ratio": 1}
    assert {name: scrape(f"quota_{name}", **BUCKET) for name in expected} == expected
    assert scrape("instances") == scrape("instances", plan="aws", state="succeeded") == 1
    assert scrape("operations_ended_total", plan="aws", kind="provision", state="succeeded") == 1
    assert scrape("operations_ended_total", state="failed") == scrape("operations") == 0
    assert scrape("operation_duration_seconds_bucket", kind="provision", le="7200") == 1
    assert scrape("operation_duration_seconds_sum") > 0
    put = {"method": "PUT", "route": "/v2/service_instances/{instance_id}"}
    assert scrape("http_requests_total", status="202", **put) == 1
    assert scrape("http_request_duration_seconds_count", **put) == 2
    assert scrape("http_requests_total", route="unmatched", status="404") == 1
    assert scrape("kube_requests_total", server="gardener", method="POST", status="201") >= 1
    assert scrape("kube_requests_total", server="cluster") > 0
    assert scrape("catalog_revision") == broker.sql(
        "SELECT max(revision) FROM catalog_revisions")[0][0]
    for private in (runtime.id, runtime.name, "PURGE", *CONTEXT.values()):
        assert private not in scrape.text

    broker.api.set_quota(0)  # a full bucket has a forecast without any history
    scrape = Scrape(broker)
    promtool("check", "metrics", text=scrape.text)
    names = {name for name, _, _ in scrape.samples}
    for query in QUERIES + [rule["expr"] for rule in RULES]:
        used = re.findall(r"\b((?:gpu_broker|process)_\w+)(\{[^}]*\})?", query)
        assert used, query
        for name, selector in used:
            assert name in names
            assert set(re.findall(r"(\w+)[=!]", selector)) <= scrape.labels_of(name) | {"job"}

    broker.osb.deprovision(runtime).wait()
    scrape = Scrape(broker.restart())
    assert (scrape("instances"), scrape("operations_ended_total")) == (0, 2)


def test_the_queue_shows_what_waits_for_a_worker(brokers, garden):
    broker = brokers.start(workers=0)
    name = unique()
    broker.osb.provision(name=name)
    broker.sql("UPDATE operations SET due_at = now() - interval '1 hour'")
    scrape = Scrape(broker)
    assert scrape("queue_depth") == scrape("operations", kind="provision", state="queued") == 1
    assert scrape("queue_oldest_age_seconds") >= 3600
    assert scrape("workers") == scrape("workers_busy") == 0

    garden.fault_requests(name=name, method="POST", delay=3, status=503, times=None)
    working = broker.replica(workers=1)
    eventually(lambda: Scrape(working)("workers_busy") == 1, "a busy worker")
    assert Scrape(broker)("workers_busy") == 0
    eventually(lambda: Scrape(working)("kube_requests_total", status="503"), "the failed call")
    eventually(lambda: Scrape(broker)("operations_blocked") == 1, "the diagnosis")
    assert Scrape(broker)("operation_oldest_age_seconds") > 0


def test_a_watch_on_gardener_goes_down_and_comes_back(brokers, broker, garden):
    def watches(state):
        return Scrape(broker)("kube_watches", server="gardener", state=state)

    eventually(lambda: watches("down") == 0 and watches("up"), "the watch")
    garden.set_reachable(brokers.garden_user, False)
    eventually(lambda: watches("down"), "the watch to fail")
    assert Scrape(broker)("kube_watch_errors_total", server="gardener") >= 1
    garden.set_reachable(brokers.garden_user, True)
    eventually(lambda: watches("down") == 0, "the watch to recover")


def test_metering_lags_while_a_cluster_is_out_of_reach(broker, garden):
    runtime = broker.osb.provision().wait()
    garden.set_cluster_reachable(runtime.name, False)
    broker.sql("UPDATE instances SET cluster_ready_at = now() - interval '1 hour'")

    def lags():
        broker.sql("UPDATE metered_runtimes SET observed_at = now() - interval '1 hour'")
        return Scrape(broker)("metering_lag_seconds") >= 3600

    eventually(lags, "the lag")
    garden.set_cluster_reachable(runtime.name, True)
    eventually(lambda: Scrape(broker)("metering_lag_seconds") < 3600, "the meter to catch up")


def test_the_process_is_still_described_without_the_database(broker, sandbox):
    with database_away(sandbox, broker.database):
        scrape = Scrape(broker)
    assert (scrape("database_up"), scrape("build_info"), scrape("quota_limit")) == (0, 1, None)
    assert scrape("http_requests_total") and "\nprocess_resident_memory_bytes " in scrape.text
    promtool("check", "metrics", text=scrape.text)
    eventually(lambda: Scrape(broker)("database_up") == 1, "the database")
