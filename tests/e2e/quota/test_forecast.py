"""The days left until a quota bucket is full."""

import pytest

from support import eventually, pool
from support.api import ACCOUNT, G_FAMILY_BUCKET, REGION
from support.prometheus import promtool
from support.tables import output, rows

pytestmark = pytest.mark.brisk

KEY = [ACCOUNT, REGION, G_FAMILY_BUCKET]
SAMPLES = "SELECT reserved FROM quota_history WHERE (owner, scope, bucket) = (%s, %s, %s)"


def shown(broker):
    """In the table, and in /metrics."""
    labels = f'account="{ACCOUNT}",region="{REGION}",bucket="{G_FAMILY_BUCKET}"'
    [row] = [row for row in rows(output(broker, f"quota --region {REGION}"))
             if row["BUCKET"] == G_FAMILY_BUCKET]
    return row["DAYS LEFT"], [line.split()[-1] for line
                              in broker.api.get("/metrics", expect=200).text.splitlines()
                              if line.startswith("gpu_broker_quota_time_left_seconds{" + labels)]


@pytest.mark.usefixtures("one_day")
def test_reservations_are_sampled_pruned_and_projected(broker):
    broker.api.set_quota(100)
    broker.osb.provision([pool(min=0, max=10, surge=False)])
    eventually(lambda: (40,) in broker.sql(SAMPLES, KEY), "a sample of 40 vCPU")
    assert broker.api.quota()["forecast"]["state"] == "tooLittleHistory"
    assert shown(broker) == ("too little history", [])

    for ago, reserved in [(day, 40 - 4 * day) for day in range(1, 8)] + [(30, 999)]:
        broker.sql("INSERT INTO quota_history (day, owner, scope, bucket, reserved)"
                   " VALUES ((now() AT TIME ZONE 'UTC')::date - %s, %s, %s, %s, %s)",
                   [ago, *KEY, reserved])
    assert broker.api.quota()["forecast"] == {
        "state": "growing", "daysLeft": 15, "growthPerDay": "4.00", "historyDays": 8}
    assert shown(broker) == ("15", [str(15 * 86400)])
    promtool("check", "metrics", text=broker.api.get("/metrics").text)
    eventually(lambda: (999,) not in broker.sql(SAMPLES, KEY), "the old sample to go")

    broker.api.set_quota(40)
    assert shown(broker) == ("full", ["0"])
