"""The console's quota page."""

import os
import time

import openpyxl
import pytest

from support import eventually, pool
from support.api import ACCOUNT, G_FAMILY_BUCKET, REGION
from support.browser import HOSTILE, LOGIN

KEY = [ACCOUNT, REGION, G_FAMILY_BUCKET]
BUCKET = f'[data-bucket="{"/".join(KEY)}"]'


@pytest.fixture(scope="module")
def broker(module_brokers):
    running = module_brokers.start(**LOGIN)
    running.api.set_quota(100)
    running.osb.provision([pool(min=2, max=10, surge=False)], instance_id=HOSTILE).wait()
    eventually(lambda: running.api.quota()["running"] == 8, "two nodes")
    return running


def assert_shown(browser, quota):
    browser.settle()
    for name in ("Running", "Reserved", "Free"):
        assert browser.text(f"{BUCKET} [data-figure={name}]") == str(quota[name.lower()])


@pytest.mark.usefixtures("one_day")
def test_bars_and_days_left_agree_with_the_api(broker, browser):
    broker.api.set_quota(100)
    broker.sql("INSERT INTO quota_history (day, owner, scope, bucket, reserved)"
               " SELECT (now() AT TIME ZONE 'UTC')::date - ago, %s, %s, %s, 40 - 4 * ago"
               " FROM generate_series(1, 7) ago", KEY)
    eventually(lambda: broker.api.quota()["forecast"]["daysLeft"] == 15, "a forecast")

    browser.sign_in(broker, "operator", "quota")
    assert_shown(browser, broker.api.quota())
    assert browser.texts(".bucket .badge")[0] == "15 days left"
    assert browser.script(f"return [...document.querySelectorAll('{BUCKET} .bar span')]"
                          ".map((part) => part.style.width)") == ["8%", "32%"]
    assert browser.texts(f"{BUCKET} a") == [HOSTILE]
    browser.click("Show more")
    assert len(browser.texts(".bucket")) == min(50, len(broker.api.items("/api/v1/quotas")))
    browser.choose("region", REGION)
    assert len(browser.texts(".bucket")) == len(broker.api.items("/api/v1/quotas", region=REGION))
    assert browser.text(f"{BUCKET} [data-figure=Others]") == "unknown"
    browser.see("The limit dates from", BUCKET)
    browser.check_page("quota")


def test_an_old_file_is_not_offered_and_removing_zones_has_its_own_button(broker, browser,
                                                                          tmp_path):
    old = tmp_path / "old.csv"
    old.write_text(f"account,region,bucket,limit\n{','.join(KEY)},8\n")
    os.utime(old, (time.time() - 86400,) * 2)
    browser.sign_in(broker, "operator", "quota")
    browser.click("Import an export")
    browser.find("[name=file]").send_keys(str(old))
    browser.click("Dry run")
    browser.see("Nothing is stored. The broker has newer data")
    assert "Import" not in browser.texts("button")

    listing = tmp_path / "zones.txt"
    listing.write_text(f"INSTANCETYPEOFFERINGS\tg5.xlarge\t{REGION}a\tavailability-zone\n")
    browser.find("[name=file]").send_keys(str(listing))
    browser.click("Dry run")
    browser.click("Import and remove zones")
    browser.see("Imported", "body")


def test_an_upload_shows_its_dry_run_and_then_imports_what_was_shown(broker, browser, tmp_path):
    export = tmp_path / "quota.csv"
    export.write_text("no export")
    browser.sign_in(broker, "operator", f"quota?region={REGION}")
    browser.click("Import an export")
    browser.find("[name=file]").send_keys(str(export))
    browser.click("Dry run")
    browser.find("[role=alert]")
    assert "Import" not in browser.texts("button")
    browser.expect_refusals(400)

    export = tmp_path / "better.xlsx"
    book = openpyxl.Workbook()
    book.active.append(["account", "region", "bucket", "limit"])
    book.active.append([*KEY, 64])
    book.save(export)
    browser.find("[name=file]").send_keys(str(export))
    browser.click("Dry run")
    assert [row["Limit"] for row in browser.rows("Quota changes")] == ["100 → 64"]
    assert broker.api.quota()["limit"] == 100
    browser.check_page("quota-import")

    book.active["D2"] = 1
    book.save(export)
    browser.click("Import")
    browser.see("Limit 64", BUCKET)
    assert_shown(browser, broker.api.quota())
