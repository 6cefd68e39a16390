"""The demo's made-up usage."""

from datetime import date

from gpu_sandbox import example_usage
from support.billing import USAGE


def test_the_example_grows_by_the_day_and_holds_no_quota(broker, sandbox):
    operator = sandbox.operator(broker.url)
    first = example_usage.load(operator, date(2020, 4, 1))
    march = broker.api.read(USAGE, period="2020-03", groupBy="account,gpuModel")

    later = example_usage.load(operator, date(2020, 4, 3))

    assert later["unchanged"] == first["added"] and later["added"] > 0
    assert broker.api.read(USAGE, period="2020-03", groupBy="account,gpuModel") == march
    assert len(march["items"]) == 4 and march["unpriced"]["nodeHours"] == "0.00"
    assert all(line["globalAccount"].startswith("example-") for line in march["items"])
    assert len(broker.api.items(USAGE, period="2020-03", groupBy="day")) == 31
    assert broker.api.items("/api/v1/instances") == []
    assert not any(quota["reserved"] for quota in broker.api.items("/api/v1/quotas"))
