"""While PostgreSQL is down, what needs it is refused at once, and the rest works."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg2
import pytest

from gpu_sandbox.seed import seed
from support import eventually, pool, unique
from support.outages import database_frozen, database_stopped

pytestmark = pytest.mark.brisk


def logged_cause(broker, answer):
    request_id = re.search(r"request id ([0-9a-f-]+)", answer.text)[1]
    return str([line for line in broker.logs() if line.get("requestId") == request_id])


@pytest.fixture
def broker(own_database_brokers):
    broker = own_database_brokers.start(seeded=False, database_connections=4)
    seed(own_database_brokers.sandbox.operator(broker.url))
    return broker


@pytest.mark.parametrize("outage", [database_stopped, database_frozen])
def test_an_outage_is_refused_and_then_outlived(broker, own_database_brokers, garden, outage):
    name = unique()
    garden.hold(name, "create")
    runtime = broker.osb.provision([pool()], name=name)
    eventually(lambda: garden.shoot(name), "the Shoot")

    with outage(own_database_brokers.sandbox.postgres), ThreadPoolExecutor(12) as clients:
        garden.release(name)
        for order in clients.map(lambda _: broker.osb.provision(expect=503), range(12)):
            assert order.answer.headers["Retry-After"] == "5"
        eventually(lambda: "the database does not respond" in broker.log_text(), "the prober")

        # These words come from the open circuit alone, which waits for nothing.
        refusal = broker.osb.provision(expect=503).answer
        assert "it does not respond" in logged_cause(broker, refusal)
        broker.anonymous.get("/readyz", expect=503)
        broker.anonymous.get("/healthz", expect=200)
        assert broker.osb.catalog()["services"]
        assert broker.api.read("/api/v1/machines")["items"]
        broker.api.post("/api/v1/quotes", {"plan": "aws"}, expect=200)

    eventually(lambda: broker.anonymous.get("/readyz").ok, "readiness")
    runtime.wait()
    broker.osb.update(runtime, [pool(max=3)]).wait()
    assert broker.sql("SELECT instance_id FROM instances") == [(runtime.id,)]


def test_a_broker_stops_while_its_database_is_frozen(broker, own_database_brokers):
    with database_frozen(own_database_brokers.sandbox.postgres):
        broker.stop()
    assert not broker.running


def test_a_slow_statement_is_no_outage(brokers):
    broker = brokers.start()
    broker.sql("CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS"
               " 'BEGIN PERFORM pg_sleep(2.5); RETURN NULL; END';"
               "CREATE TRIGGER dawdle AFTER INSERT ON instances EXECUTE FUNCTION dawdle()")

    broker.osb.provision(expect=202)


def test_a_full_server_leaves_the_open_connections_in_use(own_database_brokers):
    """A role's limit stands for the server's. It does not bind a superuser."""
    postgres = own_database_brokers.sandbox.postgres
    database, role = own_database_brokers.database(seeded=False), unique().replace("-", "_")
    postgres.query(database, f"CREATE ROLE {role} LOGIN PASSWORD '{role}'")
    postgres.query(database, f"ALTER DATABASE {database} OWNER TO {role}")
    url = f"postgresql://{role}:{role}@{postgres.url(database).split('@')[1]}"
    broker = own_database_brokers.start(database, mode="api", database_url=url)
    postgres.query(database, f"ALTER ROLE {role} CONNECTION LIMIT 1")

    def read(_):
        return broker.api.with_headers({}).get("/api/v1/instances").status_code

    with closing(psycopg2.connect(postgres.url(database))) as blocker, \
            ThreadPoolExecutor(12) as threads:
        blocker.cursor().execute("LOCK TABLE instances")
        answers = threads.map(read, range(48))
        eventually(lambda: "too many connections" in broker.log_text(), "a refusal")
        blocker.rollback()
        assert list(answers) == [200] * 48
    broker.api.get("/readyz", expect=200)
