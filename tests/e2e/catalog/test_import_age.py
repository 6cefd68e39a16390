"""The newer fact wins, removals need consent, and what is unknown or old is said."""

import json
import os
import time
from datetime import datetime, timedelta, timezone

import pytest

from support import pool
from support.api import G_FAMILY_BUCKET, REGION
from support.previews import preview
from support.tables import output, rows

A, B = REGION + "a", REGION + "b"


def table(limit, usage=""):
    return (f"account,region,bucket,limit,usage\naws-shared,{REGION},{G_FAMILY_BUCKET},"
            f"{limit},{usage}\n")


def offerings(*zones):
    return json.dumps({"InstanceTypeOfferings": [
        {"InstanceType": "g4dn.xlarge", "LocationType": "availability-zone", "Location": zone}
        for zone in zones]})


def upload(broker, text, expect=200, **query):
    return broker.api.post("/api/v1/imports", data=text.encode(), params=query,
                           expect=expect).json()


def ago(**span):
    return (datetime.now(timezone.utc) - timedelta(**span)).isoformat()


def zones(broker):
    return next(item["zones"] for item in
                broker.api.items("/api/v1/machines", plan="aws", region=REGION)
                if item["machineType"] == "g4dn.xlarge")


@pytest.mark.usefixtures("one_day")
def test_a_file_that_may_be_older_changes_nothing(broker):
    before = broker.api.quota()
    for dated in {}, {"asOf": ago(days=0)[:10]}:
        [problem] = upload(broker, table(8), 400, **dated)["problems"]
        assert (problem["code"], problem["path"]) == ("AgeUnknown", "asOf")
        assert upload(broker, table(before["limit"]), **dated)["taken"] == 1
    assert broker.api.quota() == before

    upload(broker, table(8), asOf="now")
    assert broker.api.quota()["limit"] == 8


def test_the_command_dates_a_file_by_when_it_was_written(broker, tmp_path):
    saved = tmp_path / "limits.csv"
    saved.write_text(table(8))
    os.utime(saved, (time.time() - 86400,) * 2)
    limit = broker.api.quota()["limit"]

    told = output(broker, f"import {saved}")
    assert "Nothing is stored, since the broker has newer data." in told
    assert broker.api.quota()["limit"] == limit

    assert broker.cli("import", "-", input=table(16)).returncode == 0
    assert broker.api.quota()["limit"] == 16


def test_a_limit_and_a_usage_each_have_their_date(broker):
    limit = broker.api.quota()["limit"]
    report = upload(broker, table(8, 4), asOf=ago(days=9))
    assert (report["taken"], report["outdated"]) == (1, 1)
    assert upload(broker, table(8, 2), asOf=ago(days=10))["taken"] == 0

    quota = broker.api.quota()
    assert (quota["limit"], quota["external"], quota["externalAsOf"]) == (limit, 4, report["asOf"])
    assert "The use by others is 9 days old" in preview(broker.api, [pool()])["unchecked"][0]


def test_zones_go_only_with_consent(broker):
    before = zones(broker)
    assert upload(broker, offerings(A), dryRun="true")["removesZones"]
    assert "will need --remove-zones" in \
        broker.cli("import", "--dry-run", "-", input=offerings(A)).stdout
    assert upload(broker, offerings(A), 400)["problems"][0]["code"] == "RemovesZones"
    assert zones(broker) == before

    upload(broker, offerings(A), removeZones="true")
    assert upload(broker, offerings(A, B), 400)["problems"][0]["code"] == "AgeUnknown"
    assert zones(broker) == [A]
    upload(broker, offerings(A, B), asOf="now")
    assert zones(broker) == [A, B]


def test_use_that_nobody_reported_is_unknown_and_not_zero(broker):
    def shown():
        listed = rows(output(broker, f"quota --region {REGION}"))
        return next(row for row in listed if row["BUCKET"] == G_FAMILY_BUCKET)["EXTERNAL"]

    def doubted():
        return G_FAMILY_BUCKET in " ".join(preview(broker.api, [pool()])["unchecked"])

    def measured():
        return "gpu_broker_quota_external_age_seconds{" in broker.api.get("/metrics").text

    upload(broker, table(64), asOf="now")
    assert broker.api.quota()["externalAsOf"] is None
    assert (shown(), doubted(), measured()) == ("unknown", True, False)

    [change] = upload(broker, table(64, 0), asOf="now")["quotas"]
    assert change["before"]["externalAsOf"] is None
    assert (shown(), doubted(), measured()) == ("0", False, True)


def test_previews_and_orders_say_what_is_unknown_and_how_old_a_limit_is(broker):
    broker.sql("UPDATE ledger SET updated_at = now() - interval '1095 days 1 hour', maximum = 4"
               " WHERE bucket = 'NVIDIA_L4_GPUS'")
    place = {"plan": "gcp", "region": "europe-west3"}
    pools = [pool(machine="g2-standard-4", min=0, max=1)]

    old, limits, usage = preview(broker.api, pools, **place)["unchecked"]

    assert "limit is 1095 days old" in old and "NVIDIA_L4_GPUS" in old
    assert "limit is unknown" in limits and "GPUS_ALL_REGIONS" in limits
    assert "use by others is unknown" in usage and "NVIDIA_L4_GPUS" in usage
    told = broker.osb.provision(pools, **place).wait().poll()["description"]
    assert f"{old} {limits} {usage}" in told
    date = broker.api.quota("NVIDIA_L4_GPUS", "gcp-shared", "europe-west3")["updatedAt"][:10]
    refusal = broker.osb.provision([pool(machine="g2-standard-4", max=9)], **place, expect=400)
    assert f"The limit dates from {date}." in refusal.description
