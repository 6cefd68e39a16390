"""A replica goes on working when the next release migrates the database under it."""

import json
from contextlib import closing

import pytest

from gpu_sandbox.broker import broker_binary
from support import dumps, pool, statements
from support.brokers import run_binary

pytestmark = pytest.mark.brisk

VERSION = run_binary("--version").stdout.split()[1]
COLUMNS = ("SELECT table_name, column_name, is_nullable = 'NO' AND column_default IS NULL"
           " AND is_identity = 'NO' AND is_generated = 'NEVER' FROM information_schema.columns"
           " WHERE table_schema = 'public'")


def previous_release():
    releases = {dump.stem for dump in dumps.FOLDER.glob("*[0-9].sql")} - {VERSION}
    return max(releases, key=lambda release: [int(part) for part in release.split(".")])


def test_the_previous_release_s_statements_outlive_this_release_s_migrations(sandbox, brokers):
    release, database = previous_release(), brokers.database(seeded=False)
    url = sandbox.postgres.url(database)
    dumps.restore(dumps.FOLDER / f"{release}.sql", url)
    recorded = json.loads((dumps.FOLDER / f"{release}.statements.json").read_text())
    before = sandbox.postgres.query(database, COLUMNS)
    with closing(statements.Session(url, recorded)) as replica:
        assert replica.failures() == {}
        result = run_binary("migrate", database_url=url)
        assert result.returncode == 0, result.stderr
        failures = replica.failures()
        after = sandbox.postgres.query(database, COLUMNS)
        # To show that a bad migration would be noticed.
        sandbox.postgres.query(database, "ALTER TABLE ledger RENAME reserved TO renamed")
        assert any("does not exist" in error for error in replica.failures().values())

    if release == "0.1.0":  # it selects *, which is why the changelog says to stop it first
        failures = {text: error for text, error in failures.items()
                    if error != statements.CHANGED_RESULT}
    assert failures == {}
    tables = {table for table, _, _ in before}
    assert [(table, column) for table, column, required in after
            if required and table in tables and (table, column, True) not in before] == [], (
        "the previous release inserts rows without these, so they need a default")


def test_no_statement_minds_a_new_column(sandbox, brokers):
    """If one does, name the columns that it gives instead of *."""
    database, own = brokers.database(), statements.of_binary(broker_binary())
    assert len(own) > 150
    star = "SELECT * FROM instances -- to show that the check can fail"
    with closing(statements.Session(sandbox.postgres.url(database), [*own, star])) as replica:
        sandbox.postgres.query(database, statements.ADD_COLUMNS)
        assert replica.failures() == {star: statements.CHANGED_RESULT}


def test_a_running_replica_works_on_under_the_next_release_s_migration(brokers):
    broker = brokers.start(database_connections=2)

    def life_cycle():
        runtime = broker.osb.provision([pool()]).wait()
        broker.osb.update(runtime, autoScalerMax=9).wait()
        for path in ("/runtimes?op_detail=all", f"/api/v1/instances/{runtime.id}",
                     "/api/v1/quotas", "/api/v1/usage", "/api/v1/events", "/readyz"):
            broker.api.get(path, expect=200)
        broker.osb.deprovision(runtime).wait()

    life_cycle()
    broker.sql(statements.ADD_COLUMNS)
    broker.sql("INSERT INTO schema_migrations (version, name)"
               " SELECT max(version) + 1, 'next.sql' FROM schema_migrations")
    life_cycle()
    assert "database: " not in broker.log_text()
