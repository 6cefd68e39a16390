"""All pages of a usage list show the moment of the first."""

import pytest

from support.billing import MARCH, USAGE, interval, report, total
from support.grants import APPROVER


@pytest.fixture
def broker(brokers):
    """Nothing makes usage final here, so the nodes of `ran` stay provisional."""
    started = brokers.start(mode="api")
    started.osb.provision(instance_id="lab", gpu={"approvers": [APPROVER]})
    report(started, interval("lab", "01T00:00:00", "01T02:00:00"))
    ran(started, "b", "2020-03-03 00:00Z", "2020-03-03 02:00Z")
    ran(started, "c", "2020-03-05 00:00Z", "2020-03-05 01:00Z")
    return started


def ran(broker, name, start, end):
    broker.sql(
        "INSERT INTO node_intervals (runtime_id, node_uid, node_name, global_account, subaccount,"
        " region, pool, machine_type, gpu_count, started_at, ended_at, reported_by)"
        " SELECT runtime_id, %s, %s, global_account, subaccount, region, %s, 'g6.xlarge', 1, %s,"
        " %s, 'test' FROM instances", [name, name, name, start, end])
    broker.sql(
        "INSERT INTO pod_intervals (runtime_id, pod_uid, namespace, pod, gpu_micros, started_at,"
        " ended_at, seen_at) SELECT runtime_id, %s, %s, 'pod', 1000000, %s, %s, %s FROM instances",
        [name, name, start, end, end])


def follow(api, page, **query):
    pages = [page]
    while pages[-1]["next"]:
        pages.append(api.read(USAGE, cursor=pages[-1]["next"], **query))
    return pages


def test_pages_add_up_to_their_total_whatever_happens_between_them(broker):
    queries = [MARCH | {"groupBy": by} for by in (None, "day", "pool", "namespace")]
    wholes = [broker.api.read(USAGE, limit="all", **query) for query in queries]
    firsts = [broker.api.read(USAGE, limit=1, **query) for query in queries]
    assert [line["provisional"] for line in wholes[0]["items"]] == [False] * 2 + [True] * 3

    ran(broker, "a", "2020-03-02 00:00Z", "2020-03-09 00:00Z")
    report(broker, interval("lab", "01T00:00:00", "01T02:00:00", void=True))
    broker.api.post("/api/v1/periods/2020-03/close", {"acknowledgeGaps": True}, expect=200)

    other = broker.replica()
    for query, whole, first in zip(queries, wholes, firsts):
        pages = follow(other.api, first, limit=1, **query)
        assert [line for page in pages for line in page["items"]] == whole["items"]
        assert [page["total"] for page in pages] == [whole["total"]] * len(whole["items"])
        assert broker.api.read(USAGE, **query)["total"] != whole["total"]


def test_a_long_provisional_list_is_kept_in_parts(broker):
    for name in "de":
        ran(broker, name, "2020-03-01 00:00Z", "2020-04-01 00:00Z")
    lines = broker.api.items(USAGE, limit=700, **MARCH)
    assert len({line["id"] for line in lines}) == total(lines, "nodeHours") == 5 + 2 * 744


def test_a_cursor_serves_no_other_caller_and_says_when_it_has_expired(broker):
    broker.api.read(USAGE, **MARCH)
    assert not broker.sql("SELECT 1 FROM usage_snapshots"), "a single page keeps nothing"
    query = MARCH | {"limit": 1, "cursor": broker.api.read(USAGE, limit=1, **MARCH)["next"]}
    broker.client(email=APPROVER).get(USAGE, params=query, expect=410)
    broker.api.get(USAGE, params=query, expect=200)

    broker.sql("SELECT setval('usage_snapshots_number_seq', 5000)")
    broker.api.read(USAGE, limit=1, **MARCH)
    assert broker.api.get(USAGE, params=query, expect=410).json()["error"] == "CursorExpired"
