"""Three replicas lose nothing under faults. `./dev chaos` runs this for longer."""

import contextlib
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from gpu_sandbox.seed import seed
from support import eventually
from support.chaos.checks import UsageCheck, check_ledger, check_operations, check_shoots
from support.chaos.faults import LEASE_SECONDS, Faults
from support.chaos.traffic import NO_ANSWER, Platform

pytestmark = pytest.mark.brisk

AUDIT = "/api/v1/audit"
ALLOWANCES = {"lab-a": 16, "lab-b": 40, "lab-c": 40}


def audit_meanwhile(broker, stop):
    """Work in progress is no finding. A late Shoot is one while Gardener keeps it from deletion."""
    cursor = None
    while not stop.wait(0.5):
        with contextlib.suppress(*NO_ANSWER):
            answer = broker.api.get(AUDIT, params={"sharedProject": "true", "cursor": cursor})
            if answer.status_code != 503:
                page = answer.json()
                assert [item for item in page["items"] if item["kind"] != "ShootOrphaned"] == []
                cursor = page["next"]


def test_nothing_is_lost_under_faults(own_database_brokers, garden, pytestconfig):
    brokers, dice_seed = own_database_brokers, pytestconfig.getoption("seed")
    first = brokers.start(seeded=False, lease_seconds=LEASE_SECONDS, log_level="info",
                          upkeep_seconds=30)
    seed(brokers.sandbox.operator(first.url))
    for tenant, gpus in ALLOWANCES.items():
        first.api.set_allowance(gpus, tenant)
    replicas = [first, first.replica(), first.replica()]
    platforms = [Platform(tenant, replicas, garden, dice_seed, queues=tenant != "lab-a")
                 for tenant in ALLOWANCES]
    faults, usage = Faults(brokers, replicas, dice_seed), UsageCheck(first, garden)

    stop = threading.Event()
    with ThreadPoolExecutor(len(platforms) + 1) as threads:
        streams = [threads.submit(platform.run, stop) for platform in platforms]
        streams.append(threads.submit(audit_meanwhile, first, stop))
        try:
            eventually(lambda: first.sql("SELECT 1 FROM node_intervals"), "the first node")
            for kinds in faults.rounds(pytestconfig.getoption("faults")):
                faults.inflict(kinds)
                if any(stream.done() for stream in streams):
                    break
        finally:
            stop.set()
    for stream in streams:
        stream.result()
    runtimes = [runtime for platform in platforms for runtime in platform.runtimes]

    def check():
        for replica in replicas:
            eventually(lambda: replica.anonymous.get("/readyz").ok, "every replica")
        operations = check_operations(first, set().union(*(p.accepted for p in platforms)))
        check_shoots(first, brokers, runtimes)
        check_ledger(first, runtimes)
        usage.await_running_nodes(runtimes)
        assert first.api.items(AUDIT, sharedProject="true") == []
        return operations

    check()
    for platform in platforms:
        for runtime in platform.live:
            platform.delete(runtime)
    operations = check()
    figures = usage.settle(runtimes)

    assert figures["node-seconds billed"] > 0
    assert all(faults.requests_hit.values()), faults.requests_hit
    hits = {f"requests hit by: {kind}": count for kind, count in faults.requests_hit.items()}
    print(f"\n{faults.done.total()} faults, seed {dice_seed}, {operations} operations")
    for counts in (faults.done, hits, sum((p.counts for p in platforms), Counter()), figures):
        print("", *(f"{count:>8}  {name}" for name, count in sorted(counts.items())), sep="\n")
