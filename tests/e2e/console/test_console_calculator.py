"""The console's calculator, on a broker without log-in."""

import io
import json
from decimal import Decimal
from urllib.parse import urlencode

import openpyxl

from support.browser import HOSTILE, figure

REGION = "eu-central-1"
POOL = '[aria-label="Pool 1"]'
ORDER = {"plan": "aws", "hours": 100, "nfsGiB": 50, "parameters": {
    "region": REGION, "additionalWorkerNodePools": [
        {"name": "train", "machineType": "g6.xlarge", "haZones": False, "autoScalerMin": 1,
         "autoScalerMax": 4}]}}


def link(order):
    return "calculator?" + urlencode({"quote": json.dumps(order)})


def assert_priced(browser, broker, order):
    quote = broker.anonymous.post("/api/v1/quotes", order, expect=200).json()
    browser.settle()
    assert browser.stat(f"{quote['currency']} for {order['hours']} hours") == " – ".join(
        figure(quote[bound]["amount"]) for bound in ("min", "max"))
    assert [(row["Min CU"], row["Max CU"]) for row in browser.rows("Breakdown")] == [
        (figure(line["min"]["cu"]), figure(line["max"]["cu"]))
        for line in quote["lines"] if Decimal(line["max"]["cu"])]


def test_building_a_pool_prices_it_and_gives_sheets_a_link_and_parameters(shared_broker, browser):
    browser.open(shared_broker)
    assert "Sign in" not in browser.text("body")
    browser.choose("plan", "aws")
    browser.choose("region", REGION)
    browser.settle()
    browser.click("Add g6.xlarge")
    browser.type("name", "train", POOL)
    browser.type("autoScalerMin", 1, POOL)
    browser.type("autoScalerMax", 4, POOL)
    browser.type("hours", 100)
    browser.click("Storage and services")
    browser.type("nfsGiB", 50)
    assert_priced(browser, shared_broker, ORDER)
    browser.check_page("calculator")

    browser.click("Download CSV")
    assert browser.download(f"quote-aws-{REGION}-100h.csv") == shared_broker.anonymous.post(
        "/api/v1/quotes", ORDER, params={"format": "csv"}).content
    browser.click("Download XLSX")
    sheet = openpyxl.load_workbook(
        io.BytesIO(browser.download(f"quote-aws-{REGION}-100h.xlsx"))).active
    assert any("train" in row for row in sheet.values)
    browser.click("Copy OSB parameters")
    parameters = json.loads(browser.clipboard())
    assert ORDER["parameters"].items() <= parameters.items()
    preview = {"plan_id": "aws", "parameters": parameters, "context": {"globalaccount_id": "a"}}
    assert shared_broker.api.post("/api/v1/previews", preview, expect=200).json()["ok"]

    browser.open(shared_broker, browser.driver.current_url.split("#/")[1])
    assert_priced(browser, shared_broker, ORDER)
    browser.click("Remove")
    assert_priced(browser, shared_broker, ORDER | {"parameters": {"region": REGION}})


def test_a_pool_names_its_zones_until_the_region_changes(shared_broker, browser):
    def copied_pool():
        browser.settle()
        browser.click("Copy OSB parameters")
        return json.loads(browser.clipboard())["additionalWorkerNodePools"][0]

    browser.open(shared_broker, link(ORDER))
    browser.see("These zones are assumed", POOL)
    for zone in "ba":
        browser.find(f"[name=zone-{REGION}{zone}]").click()
    assert browser.find("[name=haZones]").is_selected()
    assert copied_pool().items() >= {"zones": [f"{REGION}b", f"{REGION}a"], "haZones": True}.items()
    browser.check_page("calculator-zones")

    browser.choose("region", "us-east-1")
    assert "zones" not in copied_pool()


def test_machines_and_the_grid_agree_with_the_api(shared_broker, browser):
    machines = shared_broker.anonymous.items("/api/v1/machines", plan="aws", gpu="true")
    here = [machine for machine in machines if machine["region"] == REGION]
    browser.open(shared_broker, link(ORDER))

    def listed():
        return {row["Machine"].split()[0]: row["CU / GPU-hour"]
                for row in browser.rows("GPU machines")}

    assert listed() == {
        machine["machineType"]: figure(Decimal(machine["cuPerHour"]) / machine["gpu"]["count"], 3)
        for machine in here}
    assert list(listed().values()) == sorted(listed().values(), key=Decimal)
    browser.choose("model", "L4")
    assert set(listed()) == {each["machineType"] for each in here if each["gpu"]["model"] == "L4"}

    for row in browser.rows("Availability"):
        region = row.pop("Region")
        for model, cell in row.items():
            zones = [len(machine["zones"]) for machine in machines
                     if (machine["region"], machine["gpu"]["model"]) == (region, model)]
            assert cell.rstrip("*") == str(max(zones, default="–"))
    browser.click("us-east-1", ".availability")
    browser.settle()
    assert browser.find("[name=region]").get_attribute("value") == "us-east-1"


def test_bad_input_and_damaged_links_are_explained_as_text(shared_broker, browser):
    browser.open(shared_broker, link(ORDER))
    browser.type("autoScalerMax", "", POOL)
    browser.see("Max nodes:", "#price")

    hostile = ORDER | {"parameters": {"region": HOSTILE}}
    browser.open(shared_broker, link(hostile))
    refusal = shared_broker.anonymous.post("/api/v1/quotes", hostile, expect=400).json()
    browser.see(refusal["description"], "#price")
    browser.check_page("calculator-refused")
    browser.expect_refusals(400)

    browser.open(shared_broker, "calculator?quote=%7B")
    browser.see("The link is damaged")
    assert browser.rows("Breakdown")


def test_a_price_that_arrives_after_the_next_keystroke_is_not_shown(shared_broker, browser):
    browser.open(shared_broker, link(ORDER))
    browser.script("""
        const price = document.querySelector('#price');
        window.totals = [];
        new MutationObserver(() => totals.push(price.querySelector('[data-stat]').dataset.stat))
            .observe(price, { childList: true, subtree: true });
        const hours = document.querySelector('[name=hours]');
        const enter = (value) => {
            hours.value = value;
            hours.dispatchEvent(new Event('input', { bubbles: true }));
        };
        const plainFetch = fetch;
        window.fetch = async (...call) => {
            window.fetch = plainFetch;
            const answer = await plainFetch(...call);
            const text = await answer.text();
            enter(300);
            return new Response(text, answer);
        };
        enter(200);""")
    assert_priced(browser, shared_broker, ORDER | {"hours": 300})
    assert [total.split(" for ")[1] for total in browser.script("return totals")] == ["300 hours"]


def test_a_sheet_is_what_the_form_says_before_the_price_has_followed(shared_broker, browser):
    browser.open(shared_broker, link(ORDER))
    browser.script("""const hours = document.querySelector('[name=hours]');
        hours.value = 7;
        hours.dispatchEvent(new Event('input', {bubbles: true}));
        document.querySelector('[aria-label="Download CSV"]').click();""")
    assert browser.download(f"quote-aws-{REGION}-7h.csv") == shared_broker.anonymous.post(
        "/api/v1/quotes", ORDER | {"hours": 7}, params={"format": "csv"}).content
