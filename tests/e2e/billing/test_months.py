"""Billing months: totals, gaps, closing, and what comes after."""

import csv
import hashlib
import io
from datetime import datetime, timedelta, timezone

import pytest

from support import eventually, focus, pool
from support.billing import MARCH, USAGE, interval, report, total

pytestmark = pytest.mark.brisk

PERIODS = "/api/v1/periods"


def close(broker, month="2020-03", expect=200, **body):
    return broker.api.post(f"{PERIODS}/{month}/close", body, expect=expect).json()


def export(broker, **query):
    return broker.api.get(USAGE, params=query, expect=200).content


def test_a_closed_month_stays_the_same_after_late_usage_and_a_price_change(broker):
    runtime = broker.osb.provision().wait()
    first = interval(runtime.id, "31T22:00:00", "31T23:30:00")
    report(broker, first, interval(runtime.id, "01T00:00:00", "01T01:00:00", "x9.huge", "odd"))
    assert close(broker, expect=409, acknowledgeGaps=True)["error"] == "UnpricedNotAcknowledged"
    shown = broker.api.read(f"{PERIODS}/2020-03")
    assert (shown["state"], shown["total"]["cu"], shown["amounts"]) == (
        "open", "3.06", {"EUR": "3.06"})
    assert [(u["machineType"], u["nodeHours"]) for u in shown["unpriced"]] == [("x9.huge", "1.00")]
    closed = close(broker, acknowledgeUnpriced=True)
    before = {form: export(broker, format=form, **MARCH)
              for form in ("json", "csv", "focus", "cloudevents", "xlsx")}
    assert focus.faults(before["focus"].decode()) == []
    assert [(row["SkuPriceId"].rpartition("/")[2], row["ConsumedQuantity"], row["BilledCost"])
            for row in focus.read(before["focus"].decode())] == [
        ("unpriced", "1.00", "0.00"), ("default", "1.00", "2.04"), ("default", "0.50", "1.02")]
    page = export(broker, limit=1, **MARCH)
    sums = export(broker, limit=1, groupBy="day", **MARCH)
    rows = list(csv.DictReader(io.StringIO(before["csv"].decode())))
    lines = "".join("{id},{quantity},{gpuHours},{cu},{amount},{currency}\n".format(**row)
                    for row in rows)
    assert closed["checksum"] == "sha256:" + hashlib.sha256(lines.encode()).hexdigest()

    def reprice(catalog):
        change = datetime.now(timezone.utc).replace(microsecond=0) + timedelta(seconds=8)
        [old] = catalog["priceLists"]
        old["machines"]["x9.huge"] = "5"
        catalog["priceLists"].append(old | {
            "id": "dear", "validFrom": change.isoformat(), "currencyPerCu": "2",
            "machines": old["machines"] | {"g6.xlarge": "9"}})
    broker.api.edit_catalog(reprice)
    eventually(lambda: any(r["priceList"] == "dear" for r in broker.api.items(USAGE)))
    report(broker, first | {"void": True}, interval(runtime.id, "05T00:00:00", "05T01:00:00"))

    assert {form: export(broker, format=form, **MARCH) for form in before} == before
    assert export(broker, limit=1, **MARCH) == page
    assert export(broker, limit=1, groupBy="day", **MARCH) == sums
    assert len(broker.api.items(USAGE, limit=1, groupBy="day", **MARCH)) == 2
    assert [r["id"] for r in broker.api.items(USAGE, limit=1, **MARCH)] == [r["id"] for r in rows]
    assert close(broker) == broker.api.read(f"{PERIODS}/2020-03") == closed
    late = [r for r in broker.api.items(USAGE, **{"from": "2020-04-01"}) if r["corrects"]]
    assert [(r["start"][8:13], r["cu"], r["corrects"], r["priceList"]) for r in late] == [
        ("01T00", None, rows[0]["id"], "default"), ("01T00", "5.00", rows[0]["id"], "default"),
        ("05T00", "2.04", "2020-03", "default"), ("31T22", "-2.04", rows[1]["id"], "default"),
        ("31T23", "-1.02", rows[2]["id"], "default")]
    months = broker.api.items(PERIODS, limit=1)
    assert (months[0]["state"], months[0]["unpriced"], months[-1]) == ("open", [], closed)
    with pytest.raises(Exception, match="closed month"):
        broker.sql("INSERT INTO usage_records OVERRIDING SYSTEM VALUE SELECT (jsonb_populate_record"
                   "(r, '{\"id\": \"new\", \"position\": 0}')).* FROM usage_records r"
                   " ORDER BY position LIMIT 1")


def test_a_two_hour_outage_is_a_gap_and_so_is_the_node_that_vanished(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool("gpu", "g6.xlarge", 1, 2)]).wait()
    garden.scale(runtime.name, "gpu", 2)
    eventually(lambda: len(broker.sql("SELECT 1 FROM node_intervals WHERE pool = 'gpu'")) == 2)
    broker.kill()
    [(hour,)] = broker.sql("SELECT date_trunc('hour', now() - interval '2 hours')")
    start, seen = hour - timedelta(hours=1), hour - timedelta(minutes=30)
    broker.sql("UPDATE node_intervals SET started_at = %s", [start])
    broker.sql("UPDATE metered_runtimes SET observed_at = %s", [seen])
    garden.scale(runtime.name, "gpu", 1)
    eventually(lambda: len(cluster_of(runtime).nodes("gpu")) == 1)
    broker.start()

    def gaps():
        return broker.api.read(f"{PERIODS}/{seen:%Y-%m}")["gaps"]

    def billed():
        span = {"from": start.isoformat(), "to": (hour + timedelta(hours=1)).isoformat()}
        return [record for record in broker.api.items(USAGE, **span) if record["pool"] == "gpu"]
    eventually(lambda: [gap["kind"] for gap in gaps()] == ["vanished", "unobserved"], "the gaps")
    eventually(lambda: not any(record["provisional"] for record in billed()))
    gap, outage = gaps()
    assert datetime.fromisoformat(gap["start"]) == seen
    assert datetime.fromisoformat(gap["end"]) - seen > timedelta(hours=2)
    assert total(billed(), "nodeHours") == 2.5
    assert [record["start"] for record in billed() if record["estimated"]] == [
        billed()[0]["start"]]

    report(broker, {name: gap[name] for name in ("instanceId", "pool", "node", "machineType",
                                                 "start")} | {"end": hour.isoformat()})
    assert gaps() == [outage]
    truth = [record for record in billed() if record["start"] == billed()[0]["start"]][-1]
    assert (truth["nodeHours"], truth["estimated"], truth["corrects"]) == (
        "0.50", False, billed()[0]["id"])


def test_a_volume_leaves_a_gap_only_if_it_went_while_lists_were_missed(brokers):
    broker = brokers.start(upkeep_seconds=1)
    runtime = broker.osb.provision().wait()

    def last_listed(name, ago):
        [(seen,)] = broker.sql(
            "INSERT INTO volume_intervals (runtime_id, volume_uid, volume_name, gib, started_at,"
            " seen_until) SELECT runtime_id, %s, %s, 100, now() - interval '3 hours',"
            " date_trunc('second', now() - %s) FROM instances RETURNING seen_until",
            [name, name, ago])
        return seen

    def gaps(seen):
        return [(gap["kind"], gap["volume"], datetime.fromisoformat(gap["start"]))
                for gap in broker.api.read(f"{PERIODS}/{seen:%Y-%m}")["gaps"] if gap["volume"]]
    broker.stop()
    seen = last_listed("lost", timedelta(hours=2))
    last_listed("deleted", timedelta(0))
    broker.start()
    eventually(lambda: not broker.sql("SELECT 1 FROM volume_intervals WHERE present"))
    assert gaps(seen) == [("vanished", "lost", seen)]

    broker.osb.deprovision(runtime).wait()
    seen = last_listed("with-runtime", timedelta(hours=1))
    assert gaps(seen)[-1] == ("vanished", "with-runtime", seen)


@pytest.mark.parametrize("last_list", ["date_trunc('month', now()) - interval '1 hour'", "NULL"])
def test_volumes_that_are_not_listed_leave_a_gap_that_ends_when_they_are(brokers, last_list):
    broker = brokers.start(upkeep_seconds=600)
    broker.osb.provision().wait()
    eventually(lambda: broker.sql("SELECT count(volumes_listed_at) FROM metered_runtimes")[0][0])
    broker.restart(mode="api")
    broker.sql("DELETE FROM meter_gaps WHERE kind = 'unlisted'")
    broker.sql("UPDATE metered_runtimes SET observed_at = now()")
    [(since,)] = broker.sql("UPDATE instances SET cluster_ready_at = date_trunc('month', now())"
                            " - interval '1 hour' RETURNING cluster_ready_at")
    broker.sql(f"UPDATE metered_runtimes SET volumes_listed_at = {last_list}")
    month = f"{since:%Y-%m}"

    [gap] = broker.api.read(f"{PERIODS}/{month}")["gaps"]
    assert (gap["kind"], datetime.fromisoformat(gap["start"])) == ("unlisted", since)
    assert close(broker, month, expect=409)["error"] == "GapsNotAcknowledged"
    assert broker.api.read(f"{PERIODS}/2020-03")["gaps"] == []

    broker.restart(mode="all")
    eventually(lambda: broker.sql("SELECT 1 FROM meter_gaps WHERE kind = 'unlisted'"), "a list")
    [gap] = broker.api.read(f"{PERIODS}/{month}")["gaps"]
    assert (gap["kind"], datetime.fromisoformat(gap["start"])) == ("unlisted", since)


def test_a_month_closes_over_an_unreachable_cluster_and_the_rest_is_billed_later(broker, garden):
    runtime = broker.osb.provision([pool("gpu", "g6.xlarge", 1, 1)]).wait()
    eventually(lambda: broker.sql("SELECT 1 FROM node_intervals WHERE pool = 'gpu'"), "the node")
    broker.kill()
    garden.set_cluster_reachable(runtime.name, False)
    [(end,)] = broker.sql("SELECT date_trunc('month', now())")
    start, seen = end - timedelta(hours=3), end - timedelta(minutes=90)
    broker.sql("UPDATE instances SET created_at = %s", [start])
    broker.sql("UPDATE node_intervals SET started_at = %s WHERE pool = 'gpu'", [start])
    broker.sql("UPDATE metered_runtimes SET observed_at = %s", [seen])
    broker.start()

    close(broker, f"{start:%Y-%m}", expect=409, acknowledgeUnpriced=True)
    closed = close(broker, f"{start:%Y-%m}", acknowledgeGaps=True)
    assert ([gap["kind"] for gap in closed["gaps"]], closed["total"]["gpuHours"]) == (
        ["unobserved"], "1.50")
    month = {"from": start.isoformat(), "to": end.isoformat()}
    before = export(broker, **month)

    garden.set_cluster_reachable(runtime.name, True)
    eventually(lambda: broker.sql("SELECT sum(gpu_hours) FROM usage_records WHERE started_at < %s",
                                  [end]) == [(3000000,)], "the rest to be booked")
    assert export(broker, **month) == before


def test_only_a_month_that_is_over_can_be_closed(shared_broker):
    assert close(shared_broker, "2999-01", expect=409)["error"] == "PeriodNotOver"
    for month in ("2020-13", "2020-3", "1969-12", "2020-03-01"):
        assert "period" in close(shared_broker, month, expect=400)["description"]
    assert "acknowledge" in close(shared_broker, expect=400, acknowledge=True)["description"]
    empty = shared_broker.api.post(f"{PERIODS}/2019-01/close", expect=200).json()
    assert empty["checksum"] == "sha256:" + hashlib.sha256().hexdigest()


def test_the_period_command_shows_and_closes(shared_broker):
    instance = shared_broker.osb.provision().id
    report(shared_broker, interval(instance, "01T00:00:00", "01T01:00:00"),
           interval(instance, "01T01:00:00", "01T02:00:00", "x9.huge"))

    assert "x9.huge" in shared_broker.cli("period", "show", "2020-03").stdout
    refused = shared_broker.cli("period", "close", "2020-03")
    assert refused.returncode == 1 and "--acknowledge-unpriced" in refused.stderr
    assert "sha256:" in shared_broker.cli(
        "period", "close", "2020-03", "--acknowledge-unpriced").stdout
    assert "2020-03 closed 1.00 2.04 0.00 2.04 EUR 0 1" in " ".join(
        shared_broker.cli("period").stdout.split())
    assert shared_broker.cli("period", "show").returncode == 2
