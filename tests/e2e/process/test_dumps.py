"""The database of every release can be migrated and read by this one."""

import json

import pytest

from support import dumps, eventually
from support.brokers import run_binary

pytestmark = pytest.mark.brisk

VERSION = run_binary("--version").stdout.split()[1]


@pytest.mark.parametrize("release", sorted(
    {VERSION, *(dump.stem for dump in dumps.FOLDER.glob("*[0-9].sql"))}))
def test_a_dump_is_migrated_and_read_back(sandbox, brokers, release):
    database = brokers.database(seeded=False)
    dumps.restore(dumps.FOLDER / f"{release}.sql", sandbox.postgres.url(database))
    assert dumps.empty_tables(sandbox.postgres, database) == []

    result = run_binary("migrate", database_url=sandbox.postgres.url(database))
    assert result.returncode == 0, result.stderr
    if release == VERSION:
        assert dumps.empty_tables(sandbox.postgres, database) == [], "new tables: run ./dev dump"

    broker = brokers.start(database, **dumps.SETTINGS)
    # A pool's state is shown only while the last look at its cluster is recent.
    broker.sql("UPDATE metered_runtimes SET lease_length = '100 years'")
    for path, expected in json.loads((dumps.FOLDER / f"{release}.json").read_text()).items():
        answer = dumps.answer_to(broker.api, path)
        assert answer["status"] == 200, (path, answer)
        assert dumps.narrowed(answer["body"], expected) == expected, path
    assert "gpu_broker_database_up 1" in broker.api.get("/metrics", expect=200).text

    broker.restart(mode="all")
    broker.osb.provision().wait()


@pytest.mark.parametrize("dump", sorted(dumps.FOLDER.glob("*.sql")), ids=lambda dump: dump.stem)
def test_closed_months_keep_their_bytes(sandbox, brokers, dump):
    """0.1.0-varied is 0.1.0's dump after that release closed one more month, which has gaps,
    corrections, volumes, unpriced usage, two clouds, and names that need quoting."""
    database = brokers.database(seeded=False)
    dumps.restore(dump, sandbox.postgres.url(database))
    expected = json.loads(dump.with_suffix(".months.json").read_text())
    broker = brokers.start(database, **dumps.SETTINGS, operator_name="Renamed since")
    assert dumps.checksums(broker.api, expected) == expected

    # Have this release rate all usage again.
    broker.sql("INSERT INTO unbooked_spans SELECT runtime_id, min(started_at), max(ended_at)"
               " FROM usage_records WHERE started_at < '2021-01-01' GROUP BY 1")
    broker.restart(mode="all")
    eventually(lambda: not broker.sql("SELECT 1 FROM unbooked_spans WHERE since < '2021-01-01'"))
    assert dumps.checksums(broker.api, expected) == expected
    assert broker.sql("SELECT id FROM usage_records WHERE started_at < '2021-01-01'"
                      " AND booked_at > '2021-01-01'") == [], "no correction of a closed month"
