"""What an adopted Shoot uses is billed and counted once, and not past its release."""

import time
from datetime import UTC, datetime, timedelta

from gpu_sandbox.kube_client import KubeClient
from support import eventually
from support.adoptions import adopt, release
from support.api import G_FAMILY_BUCKET, REGION

VOLUMES = "/api/v1/persistentvolumes"
MARCH = datetime(2020, 3, 1, tzinfo=UTC)


def gpu_nodes(broker, name, pool):
    return broker.sql("SELECT FROM node_intervals JOIN instances USING (runtime_id)"
                      " WHERE instance_id = %s AND pool = %s AND labelled_type IS NOT NULL",
                      [name, pool])


def test_an_import_leaves_out_a_pool_that_the_owner_has_added(broker, garden, foreign):
    name = foreign.make()
    adopt(broker, name)
    garden.edit_shoot(name, lambda shoot: shoot["spec"]["provider"]["workers"].append(
        shoot["spec"]["provider"]["workers"][1] | {"name": "more"}))
    eventually(lambda: len(broker.api.instance(name)["pools"]) == 3
               and gpu_nodes(broker, name, "gpu") and gpu_nodes(broker, name, "more"), "its node")
    table = f"account,region,bucket,limit,usage\naws-shared,{REGION},{G_FAMILY_BUCKET},9999,5000"
    broker.api.post("/api/v1/imports?asOf=now", data=table.encode(), expect=200)
    assert broker.sql("SELECT external FROM ledger WHERE maximum = 9999") == [(5000 - 2 * 4,)]


def test_a_report_cannot_bill_again_what_an_earlier_adoption_has(broker, foreign):
    name = foreign.make()

    def report(instance_id, first, last, expect):
        start, end = ((MARCH + timedelta(hours=hour)).isoformat() for hour in (first, last))
        return broker.api.post("/api/v1/usage/intervals", {"items": [
            {"instanceId": instance_id, "start": start, "end": end} | subject for subject in (
                {"pool": "gpu", "node": "a", "machineType": "g6.xlarge"},
                {"volume": "data", "volumeGiB": 10})]}, expect=expect).json()

    adopt(broker, name)
    report(name, 0, 2, 200)
    release(broker, name)
    adopt(broker, name, instanceId="again")
    assert [each["code"] for each in report("again", 1, 3, 400)["problems"]] == ["Overlap"] * 2
    report("again", 2, 3, 200)


def test_a_meter_that_has_missed_the_release_bills_no_volume_past_it(brokers, garden, foreign):
    name = foreign.make()
    with KubeClient(garden.cluster_kubeconfig(name)) as cluster:
        volume = cluster.create(VOLUMES, {"metadata": {"name": "data"},
                                          "spec": {"capacity": {"storage": "10Gi"}, "csi": {}}})
        cluster.request("PUT", f"{VOLUMES}/data/status",
                        volume | {"status": {"phase": "Bound"}}).raise_for_status()
    broker = brokers.start(mode="api")
    adopt(broker, name)
    broker.restart(mode=None, lease_seconds=3600, poll_seconds=3600, upkeep_seconds=1)
    eventually(lambda: broker.sql("SELECT FROM volume_intervals"), "the volume")

    [(released,)] = broker.sql("UPDATE instances SET deleted_at = now() + interval '1 second'"
                               " RETURNING deleted_at")
    eventually(lambda: time.time() > released.timestamp() + 1, "a later second")
    stored = broker.sql("SELECT xmin::text FROM metered_runtimes")
    eventually(lambda: broker.sql("SELECT xmin::text FROM metered_runtimes") != stored, "a proof")
    assert broker.sql("SELECT seen_until <= %s FROM volume_intervals", [released]) == [(True,)]
