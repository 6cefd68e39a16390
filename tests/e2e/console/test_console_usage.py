"""The console's Usage page."""

import csv
import io
import json
import zipfile
from datetime import date

import pytest

from gpu_sandbox import example_usage
from support.billing import USAGE, interval, report
from support.browser import HOSTILE, LOGIN, figure

pytestmark = pytest.mark.brisk

MARCH = "/api/v1/periods/2020-03"
PLOTTED = """return Chart.getChart(document.querySelector('canvas')).data.datasets
    .map(({label, data}) => [label, data])"""


@pytest.fixture
def broker(brokers, sandbox):
    started = brokers.start(**LOGIN)
    example_usage.load(sandbox.operator(started.url), date(2020, 4, 1))
    return started


def test_finance_reads_and_downloads_usage(broker, browser):
    def usage(**query):
        return broker.api.read(USAGE, period="2020-03", **query)

    browser.sign_in(broker, "finance", "usage?period=2020-03")
    march = usage(groupBy="gpuModel")
    assert browser.stat("Cost") == f"{figure(march['amounts']['EUR'])} EUR"
    assert browser.stat("GPU-hours") == figure(march["total"]["gpuHours"])
    assert [(row["GPU model"], row["CU"]) for row in browser.rows("Usage")] == [
        (line["gpuModel"], figure(line["cu"])) for line in march["items"]]
    plotted = dict(browser.script(PLOTTED))
    for line in usage(groupBy="gpuModel,day")["items"]:
        assert plotted[line["gpuModel"]][int(line["day"][-2:]) - 1] == float(line["cu"])
    browser.check_page("usage")

    browser.choose("measure", "gpuHours")
    browser.choose("groupBy", "day")
    browser.settle()
    days = usage(groupBy="day")["items"]
    assert browser.script(PLOTTED) == [["All usage", [float(line["gpuHours"]) for line in days]]]

    for label, ending, form in (("CSV", "csv", "csv"), ("FOCUS", "focus.csv", "focus"),
                                ("CloudEvents", "cloudevents.json", "cloudevents")):
        browser.click(f"Every record as {label}")
        assert browser.download(f"usage-2020-03.{ending}") == broker.api.get(
            USAGE, params={"period": "2020-03", "format": form}).content
    browser.click("Every record as JSON")
    assert json.loads(browser.download("usage-2020-03.json")) == usage(limit="all")
    browser.click("These sums as XLSX")
    assert "xl/workbook.xml" in zipfile.ZipFile(
        io.BytesIO(browser.download("usage-2020-03-by-day.xlsx"))).namelist()
    browser.click("These sums as CSV")
    rows = csv.DictReader(io.StringIO(browser.download("usage-2020-03-by-day.csv").decode()))
    assert [row["cu"] for row in rows] == [line["cu"] for line in days]

    browser.open(broker, "usage?period=dates&from=2020-03-02&until=2020-03-03&groupBy=day")
    assert [row["Day"] for row in browser.rows("Usage")] == ["2020-03-02", "2020-03-03"]
    browser.type("account", "nobody\n")
    browser.see("No usage here")
    browser.open(broker, "usage?period=dates&from=2020-03-09&until=2020-03-02")
    browser.see("from", "[role=alert]")
    browser.expect_refusals(400)


def test_a_file_is_what_the_form_says(broker, browser):
    def csv_of(**query):
        return broker.api.get(USAGE, params={"format": "csv", **query}, expect=200).content

    account = broker.api.items(USAGE, period="2020-03", groupBy="account")[0]["globalAccount"]
    browser.sign_in(broker, "finance", "usage?period=2020-04")
    browser.script("""const real = window.fetch;  // from now on, no figures arrive
        window.fetch = (url, options) => (url.includes('format=') ? real(url, options)
            : new Promise(() => {}));""")
    browser.choose("period", "2020-03")
    browser.type("account", account)
    browser.find("[aria-label='Every record as CSV']").click()
    assert browser.download(f"usage-2020-03-account-{account}.csv") == csv_of(
        period="2020-03", globalAccount=account) != csv_of(period="2020-03")

    browser.open(broker, "usage?period=dates&from=2020-03-02&until=2020-03-03")
    browser.click("Every record as CSV")
    assert browser.download("usage-from-2020-03-02-through-2020-03-03.csv") == csv_of(
        **{"from": "2020-03-02", "to": "2020-03-04"})

    browser.script("window.fetch = async () => new Response('id,cu\\r\\n1,2')")
    browser.click("Every record as CSV")
    browser.see("broke off, so nothing was saved", "#toasts")


def test_an_impossible_date_gives_no_figures_and_no_file(broker, browser):
    def is_refused():
        browser.see("Through must be a date that exists", "[role=alert]")
        assert not browser.texts("[data-stat]")
        browser.click("Every record as CSV")
        browser.see("Through must be a date that exists", "#toasts")

    browser.sign_in(broker, "finance", "usage?period=dates&until=2020-02-30")
    is_refused()
    assert all("does not conform" in warning for warning in browser.errors())
    browser.open(broker, "usage?period=dates")
    assert browser.texts("[data-stat]")
    browser.find("[name=until]").send_keys("11312020")
    is_refused()


def test_finance_closes_a_month_with_unpriced_usage(broker, browser):
    report(broker, interval("example-vision", "01T00:00:00", "01T02:00:00", HOSTILE, pool=HOSTILE))
    browser.sign_in(broker, "viewer", "usage?period=2020-03")
    assert "Close month" not in browser.text("#month")

    browser.sign_in(broker, "finance", "usage?period=2020-03&groupBy=pool")
    browser.see("leave out 2.00 node-hours")
    assert [row["Machine type"] for row in browser.rows("Unpriced usage")] == [HOSTILE]
    browser.check_page("usage-unpriced")
    browser.click("Close month")
    browser.click("Close for good")
    assert browser.texts("dialog") and broker.api.read(MARCH)["state"] == "open"

    browser.find("[name=acknowledgeUnpriced]").send_keys(" ")
    browser.click("Close for good")
    browser.click("Copy checksum")
    month = broker.api.read(MARCH)
    assert month["state"] == "closed" and browser.clipboard() == month["checksum"]
    assert month["checksum"] in browser.text("#month")


def test_decimals_add_up_exactly(broker, browser):
    browser.open(broker)
    assert browser.script("""return import('./console/lib/decimal.js').then(({sum}) => [
        sum(['0.1', '0.2']), sum(['9007199254740993.000001', '1']), sum(['-0.5', '0.25']), sum([])])
        """) == ["0.300000", "9007199254740994.000001", "-0.250000", "0.000000"]
