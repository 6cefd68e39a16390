"""The console's Advisor page."""

import json

from selenium.webdriver import ActionChains

from support.browser import LOGIN, figure
from support.grants import APPROVER
from support.osb import GLOBAL_ACCOUNT

PLOTTED = """return Chart.getChart(document.querySelector('canvas')).data.datasets
    .flatMap(({data}) => data.map(({x, y}) => [x, y]))"""
LAST_POINT = """const chart = Chart.getChart(arguments[0]), last = chart.data.datasets.length - 1;
    const {x, y} = chart.getDatasetMeta(last).data[0];
    return [x - chart.width / 2, y - chart.height / 2, chart.data.datasets[last].data[0].y]"""


def test_a_need_becomes_ranked_options_and_an_order(brokers, browser):
    broker = brokers.start(**LOGIN)

    def advise(**need):
        return broker.api.post("/api/v1/placements", {
            "globalAccount": GLOBAL_ACCOUNT, "gpus": 4, "euOnly": True, "limit": 15,
            "weights": {"cost": 1, "time": 1, "carbon": 1},
            "work": {"gpuHours": 500, "gpuModel": "L4"}, **need}, expect=200).json()

    browser.sign_in(broker, "viewer", "advisor")
    browser.see("State what you need")
    browser.click("Find options")
    browser.see("globalAccount", "[role=alert]")
    browser.expect_refusals(400)

    browser.type("globalAccount", GLOBAL_ACCOUNT)
    browser.type("gpus", 4)
    browser.choose("size", "work")
    browser.choose("goal", "balance")
    browser.find("[name=euOnly]").send_keys(" ")
    browser.click("Find options")
    options = advise()["options"]
    assert [(row["Machine"].split()[0], row["Where"].split()[0], row["Cost"])
            for row in browser.rows("Options")] == [
        (option["machineType"], option["region"],
         f"{figure(option['figures']['cost']['amount'])} EUR") for option in options]
    for axis in ("carbonKg", "hours"):
        browser.choose("axis", axis)
        browser.settle()
        figures = [option["figures"] for option in options if option["figures"][axis] is not None]
        assert figures and sorted(browser.script(PLOTTED)) == sorted(
            [each[axis], float(each["cost"]["amount"])] for each in figures)

    canvas = browser.find("canvas")
    x, y, cost = browser.script(LAST_POINT, canvas)
    ActionChains(browser.driver).move_to_element_with_offset(canvas, x, y).click().perform()
    browser.see(f"{figure(cost)} EUR", "#option")

    browser.click("Show option 2")
    assert browser.texts("#option li") == options[1]["reasons"]
    browser.check_page("advisor")
    browser.click("Copy parameters")
    assert json.loads(browser.clipboard()) == options[1]["parameters"]

    browser.type("minGpuMemoryGiB", "90")
    browser.see("State what you need")
    browser.type("minGpuMemoryGiB", "900\n")
    browser.see("Nothing fits")
    browser.open(broker, browser.driver.current_url.partition("#/")[2])
    assert browser.texts("#relax .notice") == [
        change["message"] for change in advise(minGpuMemoryGiB=900)["relax"]] != []


def test_an_approver_is_advised_on_their_own_runtime(brokers, browser):
    broker = brokers.start(**LOGIN)
    runtime = broker.osb.provision(gpu={"approvers": [APPROVER]}).wait()
    browser.sign_in(broker, "approver", "advisor", APPROVER)
    browser.click("Find options")
    browser.see(f"Update {runtime.id}", "#option")

    browser.click("Usage")
    browser.see("Per day")
    assert not browser.texts("#month")
