"""Requests per second, beside what ulfius or PostgreSQL manage alone."""

from collections.abc import Iterator

from support import pool
from support.brokers import Broker
from support.osb import Osb
from support.previews import PREVIEWS

from .bench import BOUNDLESS, Bench, encode, order_path
from .figures import Figure
from .load import Rate, bare_ulfius, pgbench, wrk
from .timing import in_turns

ROUNDS = 5
POLLED_OPERATIONS = 1000
BUCKETS = 16
QUOTE = encode({"plan": "aws", "hours": 720, "parameters": {"additionalWorkerNodePools": [pool()]}})


def _compare(name: str, rate: Rate, baseline: str, baseline_rate: Rate, least: float) -> Figure:
    value, baseline_value = in_turns(rate, baseline_rate, rounds=ROUNDS)
    return Figure(name, value, "/s", baseline, baseline_value, least=least)


def catalog(bench: Bench) -> Iterator[Figure]:
    client = bench.client(bench.start())
    answer = client.send("GET", "/v2/catalog")
    yield _compare(f"Catalog, {len(answer) // 1000} kB",
                   wrk(bench, client.url, client.headers, "GET", [("/v2/catalog", b"")]),
                   "bare ulfius, the same bytes", bare_ulfius(bench, answer), 0.8)


def last_operation(bench: Bench) -> Iterator[Figure]:
    broker = bench.start_roomy(workers=0)
    client = bench.client(broker)
    polls = [(client.order(), b"") for _ in range(POLLED_OPERATIONS)]
    broker.sql("ANALYZE")
    yield _compare("last_operation", wrk(bench, client.url, client.headers, "GET", polls),
                   "`pgbench -S -M prepared`", pgbench(bench, "-S"), 0.45)


def quote(bench: Bench) -> Iterator[Figure]:
    client = bench.client(bench.start(public_prices=False))
    rate = wrk(bench, client.url, client.headers, "POST", [("/api/v1/quotes", QUOTE)])
    yield _compare("Quote", rate, "bare ulfius, 200 bytes", bare_ulfius(bench, b"x" * 200), 0.3)


def order_per_bucket(broker: Broker) -> list[tuple[str, bytes]]:
    """Each from a global account of its own."""
    bodies: dict[tuple[str, str], bytes] = {}
    for machine in broker.api.items("/api/v1/machines", gpu="true"):
        if machine["provider"] != "aws":
            continue
        region, bucket = key = machine["region"], machine["quotaBucket"]
        body = Osb.provision_body([pool(machine=machine["machineType"])], region=region,
                                  context={"globalaccount_id": f"account-{len(bodies)}"})
        if key not in bodies and broker.api.post(PREVIEWS, body).json()["ok"]:
            broker.api.set_quota(BOUNDLESS, bucket, region=region)
            bodies[key] = encode(body)
        if len(bodies) == BUCKETS:
            return [(order_path("{new}"), body) for body in bodies.values()]
    raise AssertionError(f"the catalog has only {len(bodies)} buckets")


def orders(bench: Bench) -> Iterator[Figure]:
    broker = bench.start_roomy(workers=0)
    client = bench.client(broker)
    yield _compare(f"Accepted GPU orders, {BUCKETS} buckets",
                   wrk(bench, client.url, client.headers, "PUT", order_per_bucket(broker)),
                   "`pgbench -N -M prepared`", pgbench(bench, "-N"), 0.15)
    used = broker.sql("SELECT count(*) FROM ledger WHERE kind = 'quota' AND reserved > 0")
    assert used[0][0] >= BUCKETS, used
