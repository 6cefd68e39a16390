"""The console's runtimes page."""

import json
from urllib.parse import quote

import pytest

from support import eventually, pool, unique
from support.adoptions import adopt
from support.browser import HOSTILE, LOGIN, figure
from support.tenants import pod

pytestmark = pytest.mark.brisk

COPIES = """
    INSERT INTO instances (runtime_id, instance_id, shoot_name, plan_id, global_account, subaccount,
        platform_region, provider, region, cloud_account, state, context, parameters, spec)
    SELECT gen_random_uuid(), 'copy-' || n, 'copy-' || n, plan_id, 'account-' || n / 10, subaccount,
        platform_region, provider, region, cloud_account, state, context, parameters, spec
    FROM instances, generate_series(1, 9999) n ORDER BY n"""


@pytest.fixture(scope="module")
def broker(module_brokers):
    return module_brokers.start(**LOGIN)


def test_a_runtime_shows_its_pools_gpus_cost_and_timeline(broker, browser, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=2, max=3)], gpu={"access": "open"},
                                   context={"subaccount_id": HOSTILE}).wait()
    path = f"/api/v1/instances/{runtime.id}"
    node = garden.nodes(runtime.name, "gpu")[0]["name"]
    cluster_of(runtime).create("/api/v1/namespaces/default/pods",
                               pod(1, name="train", nodeName=node))
    eventually(lambda: 'pod="train"' in broker.api.get(f"{path}/gpu-metrics").text, "the pod")
    broker.sql("UPDATE node_intervals SET started_at = started_at - interval '10 minutes'")

    def cost():
        return broker.api.read("/api/v1/usage", instanceId=runtime.id)["amounts"]["EUR"]

    before = cost()
    browser.sign_in(broker, "viewer", "runtimes")
    [row] = [row for row in browser.rows("Runtimes") if runtime.id in row["Runtime"]]
    assert (row["State"], row["GPUs"], row["Nodes"]) == ("succeeded", "2 × T4", "5")
    assert HOSTILE in row["Account"]
    browser.check_page("runtimes")

    browser.click(runtime.name)
    browser.see("Cost so far")
    browser.settle()
    shown = float(browser.stat("Cost so far").removesuffix(" EUR"))
    assert 0 < float(figure(before)) <= shown <= float(figure(cost()))
    pools = broker.api.read(path)["pools"]
    assert browser.texts("[data-pool] .badge") == [each["state"] for each in pools]
    assert {(row["Busy"], row["Held by"], row["Memory"]) for row in browser.rows("GPU use")} == {
        ("80%", "default/train", "8.0 of 16.0 GiB"), ("0%", "–", "0.0 of 16.0 GiB")}
    timeline = broker.api.read(f"/api/v1/operations/{runtime.operation}")["timeline"]
    assert browser.texts("[data-message]") == [event["message"] for event in timeline]
    browser.click("Scheduling block", "[data-pool=gpu]")
    browser.click("Copy", "[data-pool=gpu]")
    assert json.loads(browser.clipboard()) == pools[-1]["scheduling"]
    browser.check_page("runtime")


def test_support_aborts_and_retries_an_operation_and_a_viewer_cannot(broker, browser, garden):
    name = unique()
    garden.hold(name, "create")
    runtime = broker.osb.provision([], name=name, instance_id=HOSTILE)
    eventually(lambda: garden.shoot(name), "the Shoot")
    address = f"runtimes/{quote(HOSTILE, safe='')}"
    browser.sign_in(broker, "viewer", address)
    assert browser.texts(".timeline") and "Abort" not in browser.texts("button")

    browser.sign_in(broker, "support", address)
    browser.click("Abort")
    browser.click("Abort", "dialog")
    runtime.wait("failed")
    browser.settle()
    browser.click("Refresh")
    browser.see("Retry", "button")
    browser.check_page("runtime-failed")

    garden.release(name)
    browser.click("Retry")
    browser.click("Retry", "dialog")
    eventually(lambda: runtime.poll()["state"] == "succeeded", "the retry")


def test_ten_thousand_runtimes_are_paged(brokers, browser):
    broker = brokers.start(**LOGIN, workers=0)
    browser.sign_in(broker, "viewer", "runtimes")
    browser.see("No runtimes yet")
    first = broker.osb.provision([])
    broker.sql(COPIES)

    def ids():
        browser.settle()
        return [row["Runtime"].split()[-1] for row in browser.rows("Runtimes")]

    browser.open(broker, "runtimes")
    assert ids() == [first.id] + [f"copy-{n}" for n in range(1, 25)]
    browser.click("Next")
    assert ids() == [f"copy-{n}" for n in range(25, 50)]
    assert browser.script("return performance.getEntriesByType('resource')"
                          ".filter(({name}) => name.includes('/v1/instances')).length") == 2
    browser.click("Previous")
    assert ids()[0] == first.id

    browser.type("text", "account-999")
    browser.click("Find")
    browser.see("copy-9999")
    assert ids() == [f"copy-{n}" for n in range(9990, 10000)]
    browser.choose("by", "id")
    browser.type("text", "absent")
    browser.click("Find")
    browser.find("[role=alert]")
    browser.expect_refusals(404)


def test_an_observed_runtime_says_so_and_offers_no_grants(broker, browser, foreign):
    name = foreign.make()
    adopt(broker, name)
    browser.sign_in(broker, "viewer", f"runtimes/{name}")
    browser.see("only observed")
    assert "GPU use" not in browser.text()
