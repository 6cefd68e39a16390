"""What an operator sees of cloud quota, and overcommit."""

import pytest

from gpu_sandbox.seed import quota_path
from support import eventually, pool
from support.api import ACCOUNT, G_FAMILY_BUCKET, REGION
from support.osb import GLOBAL_ACCOUNT, unique
from support.tables import output, rows

BUCKET = quota_path(ACCOUNT, REGION, G_FAMILY_BUCKET)


def nodes(most, least=0):
    """One pool, of 4 vCPU a node."""
    return [pool(min=least, max=most, surge=False)]


def figures(broker, *names):
    quota = broker.api.quota()
    return tuple(quota[name] for name in names)


def refused(broker):
    demand = broker.api.quota()["refused"]
    return demand["orders"], demand["amount"]


def test_overcommit_lets_reservations_pass_the_limit_until_it_is_taken_away(broker):
    assert figures(broker, "overcommit") == (None,)
    broker.api.put(BUCKET, {"limit": 1, "overcommit": 1.16}, expect=200)
    broker.api.set_quota(100)
    assert figures(broker, "limit", "overcommit", "free") == (100, "1.16", 116)

    broker.osb.provision(nodes(29))
    description = broker.osb.provision(nodes(1), expect=400).description
    assert "100 (overcommitted 1.16 times, so 116 can be reserved)" in description
    assert "raise the limit to 104" in description
    assert figures(broker, "free", "excess", "increase") == (0, 0, {"by": 4, "to": 104})

    set_at = figures(broker, "updatedAt")
    broker.api.put(BUCKET, {"overcommit": None}, expect=200)
    assert figures(broker, "limit", "overcommit", "excess") == (100, None, 16)
    assert figures(broker, "updatedAt") == set_at


def test_an_import_keeps_the_ratio(broker):
    broker.api.put(BUCKET, {"overcommit": "1.5"}, expect=200)
    table = f"account,region,bucket,limit\n{ACCOUNT},{REGION},{G_FAMILY_BUCKET},40\n"
    broker.api.post("/api/v1/imports", data=table, params={"asOf": "now"}, expect=200)
    assert figures(broker, "limit", "overcommit", "free") == (40, "1.50", 60)


def test_overcommit_does_not_cover_nodes_that_always_run(broker):
    output(broker, f"quota set {ACCOUNT} {REGION} {G_FAMILY_BUCKET} 8 --overcommit 2")
    assert "autoScalerMin" in broker.osb.provision(nodes(4, least=3), expect=400).description
    broker.osb.provision(nodes(4, least=2))


@pytest.mark.parametrize("body", [
    {}, *({"limit": 1, "overcommit": ratio} for ratio in (0, 0.99, 150, "1,5", "1.0000001", True))])
def test_a_bad_ratio_changes_nothing(shared_broker, body):
    before = shared_broker.api.quota()
    assert "overcommit" in shared_broker.api.put(BUCKET, body, expect=400).json()["description"]
    assert shared_broker.api.quota() == before


def test_a_lowered_limit_shows_the_excess_and_the_largest_idle_holders(broker):
    busy = broker.osb.provision(nodes(5, least=4))
    small, largest, large = (broker.osb.provision(nodes(most)) for most in (2, 4, 3))
    eventually(lambda: figures(broker, "running") == (16,), "four nodes")
    broker.api.set_quota(50)

    assert figures(broker, "reserved", "free", "excess", "increase") == (
        56, 0, 6, {"by": 6, "to": 56})
    [holders] = figures(broker, "idleHolders")
    assert [(holder["instanceId"], holder["idle"]) for holder in holders] == [
        (largest.id, 16), (large.id, 12), (small.id, 8)]

    broker.osb.deprovision(largest).wait()
    assert figures(broker, "idleHolders")[0][-1] == {
        "instanceId": busy.id, "globalAccount": GLOBAL_ACCOUNT,
        "reserved": 20, "running": 16, "idle": 4}


def test_a_refused_order_counts_once_until_it_is_met(broker):
    broker.api.set_quota(8)
    name = unique()
    for _ in range(3):
        broker.osb.provision(nodes(3), name=name, expect=400)
    assert refused(broker) == (1, 12)
    assert broker.api.items("/api/v1/instances") == []

    broker.osb.provision(nodes(4), expect=400)
    assert refused(broker) == (2, 28)
    assert figures(broker, "reserved", "increase") == (0, {"by": 20, "to": 28})

    broker.api.set_quota(28)
    broker.osb.provision(nodes(3), name=name)
    assert refused(broker) == (1, 16)
    assert figures(broker, "increase") == (None,)

    broker.sql("UPDATE quota_refusals SET refused_at = now() - interval '7 days 1 minute'")
    assert refused(broker) == (0, 0)
    broker.osb.provision(nodes(9), expect=400)
    assert broker.sql("SELECT count(*) FROM quota_refusals") == [(1,)]


def test_a_refused_update_counts_its_growth(broker):
    broker.api.set_quota(8)
    runtime = broker.osb.provision(nodes(2)).wait()
    for most in (9, 5):
        broker.osb.update(runtime, nodes(most), expect=400)
    assert refused(broker) == (1, 12)
    assert len(broker.api.items("/api/v1/operations")) == 1


def test_an_order_that_more_quota_would_not_help_is_no_demand(broker):
    broker.api.set_quota(0)
    broker.osb.provision(nodes(65), expect=400)  # beyond the allowance
    broker.osb.provision(nodes(1), autoScalerMin=9, autoScalerMax=3, expect=400)
    assert refused(broker) == (0, 0)


def test_a_bucket_without_a_limit_shows_once_it_refuses(brokers):
    broker = brokers.start(seeded=False)
    broker.api.set_allowance(8)
    assert broker.api.put(BUCKET, {"overcommit": 1}, expect=200).json()["limit"] is None
    broker.osb.provision(nodes(2), expect=400)

    assert figures(broker, "limit", "increase") == (None, None)
    assert refused(broker) == (1, 8)
    assert "Its limit is unknown" in output(broker, "quota")


def test_the_table_is_short_and_starts_with_what_is_tight(broker):
    broker.api.set_quota(12)
    holder = broker.osb.provision(nodes(2))
    broker.osb.provision(nodes(3), expect=400)
    broker.sql("UPDATE ledger SET updated_at = now() - interval '3 days 1 hour' WHERE maximum = 12")

    text = output(broker, "quota")
    first = rows(text)[0]
    assert [first[title] for title in ("REGION", "BUCKET", "FREE", "REFUSED", "AGE")] == [
        REGION, G_FAMILY_BUCKET, "4", "12", "3d"]
    assert len(text.splitlines()) < 30 and "--all" in text and holder.id in text
    assert '"Running On-Demand G and VT instances"' in text
    assert "1 order for 12 vCPU refused in the last 7 days" in text
    assert "8 vCPU more, to a limit of 20" in text
    assert len(rows(output(broker, "quota --all"))) == len(broker.api.items("/api/v1/quotas"))
