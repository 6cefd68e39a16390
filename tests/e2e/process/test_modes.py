"""Replicas that only serve the API or only work, and replicas that come and go."""

import pytest

from gpu_sandbox.seed import SITE_REGION
from support import eventually, pool, unique
from support.brokers import run_binary

pytestmark = pytest.mark.brisk


def test_an_api_replica_takes_orders_and_a_workers_replica_runs_them(brokers, garden):
    api = brokers.start(mode="api")
    order = api.osb.provision([pool()])
    api.restart()
    assert garden.requests(user=brokers.garden_user) == []
    assert api.sql("SELECT state, lease_owner FROM operations") == [("queued", None)]

    workers = api.replica(mode="workers")
    order.wait()

    workers.anonymous.get("/healthz", expect=200)
    workers.anonymous.get("/readyz", expect=200)
    workers.anonymous.get("/metrics", expect=401)
    assert "gpu_broker_database_up 1" in workers.api.get("/metrics", expect=200).text
    for path in "/v2/catalog", "/api/v1/instances", "/runtimes", "/openapi.yaml", "/":
        workers.api.get(path, expect=404)


def test_an_api_replica_follows_the_catalog_without_polling(brokers):
    writer = brokers.start(mode="api", poll_seconds=3600)
    reader = writer.replica()

    def rename(catalog):
        catalog["providers"]["openstack"]["regions"][SITE_REGION]["displayName"] = "The cellar"
    writer.api.edit_catalog(rename)

    eventually(lambda: "The cellar" in str(reader.osb.catalog()), "the new catalog")


def test_sigterm_hands_on_an_operation_whose_lease_would_last_an_hour(brokers, garden):
    first, name = brokers.start(lease_seconds=3600), unique()
    fault = garden.fault_requests(user=brokers.garden_user, method="POST", delay=100, drop=True)
    order = first.osb.provision(name=name)
    eventually(lambda: garden.writes(name), "the write that hangs")
    leased = "SELECT count(*) FROM operations WHERE lease_until > now() + '30 min'"
    assert first.sql(leased) == [(1,)]

    first.stop()

    assert first.sql(leased) == [(0,)]
    garden.clear_request_fault(fault)
    first.start()
    order.wait()


def test_a_wrong_setting_exits_with_2_and_an_absent_database_with_1(sandbox):
    """The systemd unit restarts only after the second."""
    settings = sandbox.broker_settings("absent")
    for wrong, cause, code in [({"issuers": "[{"}, "issuers", 2), ({}, "reach the database", 1)]:
        result = run_binary("serve", **settings | wrong)
        assert (result.returncode, cause in result.stderr) == (code, True), result.stderr


def test_a_newer_database_is_refused_and_left_alone(brokers):
    broker = brokers.prepare(listen="127.0.0.1:0")
    broker.sql("INSERT INTO schema_migrations (version, name)"
               " SELECT max(version) + 1, 'future' FROM schema_migrations")
    before = broker.sql("SELECT * FROM schema_migrations ORDER BY 1")

    for command in "serve", "migrate":
        result = run_binary(command, **broker.settings)
        assert result.returncode == 1
        assert f"schema version {len(before)}, newer than this release" in result.stderr
    assert broker.sql("SELECT * FROM schema_migrations ORDER BY 1") == before
