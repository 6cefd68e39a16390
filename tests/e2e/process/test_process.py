"""The broker as a process: its start, its log and its memory."""

from concurrent.futures import ThreadPoolExecutor

from support import builds, eventually, pool
from support.brokers import run_binary

COLUMNS = ("SELECT table_name, column_name, data_type FROM information_schema.columns"
           " WHERE table_schema = 'public' ORDER BY 1, 2")


def test_replicas_that_start_together_migrate_once(brokers, broker):
    database = brokers.database(seeded=False)
    replicas = [brokers.prepare(database) for _ in range(4)]

    # The threads must outlast the replicas: a broker ends with the thread that started it.
    with ThreadPoolExecutor(len(replicas)) as threads:
        list(threads.map(lambda replica: replica.start(), replicas))
        catalogs = [replica.osb.catalog() for replica in replicas]
        for replica in replicas:
            replica.stop()

    assert catalogs == [brokers.start(seeded=False).osb.catalog()] * len(replicas)
    assert replicas[0].sql(COLUMNS) == broker.sql(COLUMNS)
    assert replicas[0].sql("SELECT count(*) FROM catalog_revisions") == [(1,)]


def test_migrate_builds_the_schema_and_can_be_repeated(sandbox, brokers, broker):
    database = brokers.database(seeded=False)

    for _ in range(2):
        result = run_binary("migrate", database_url=sandbox.postgres.url(database))
        assert result.returncode == 0, result.stderr
        assert sandbox.postgres.query(database, COLUMNS) == broker.sql(COLUMNS)


def test_a_restart_keeps_what_the_operator_set(broker):
    broker.api.set_quota(123)
    assert broker.restart().api.quota()["limit"] == 123


def test_the_log_is_json_with_request_ids_and_no_secrets(sandbox, brokers, broker):
    wrong_token = sandbox.issuer.token("broker:admin", aud="someone-else")
    credentials = {"clientid": "id", "clientsecret": "a-client-secret-9f3a"}
    runtime = broker.keb.provision([pool()], context={"sm_operator_credentials": credentials})
    runtime.wait()
    broker.bearer(wrong_token).get("/api/v1/instances", expect=401)
    broker.api.instance(runtime.id)
    broker.osb.deprovision(runtime).wait()
    broker.stop()

    lines = broker.logs()
    assert all({"time", "level", "message"} <= set(line) for line in lines)
    assert len({line["requestId"] for line in lines if "requestId" in line}) >= 4

    sent = [api.headers["Authorization"].split()[1]
            for api in (broker.api, broker.basic, broker.keb.api)]
    log = broker.log_text()
    for secret in (*sent, wrong_token, credentials["clientsecret"], sandbox.osb_password,
                   sandbox.postgres.password, brokers.garden_credentials.token,
                   "PRIVATE KEY", "client-key-data"):
        assert secret not in log


def test_the_idle_broker_stays_under_40_mb(brokers):
    """It loads the catalog again if the garden has changed, and returns that memory soon after."""
    with builds.running(builds.release_binary()):
        broker = brokers.start(database_connections=None)
    eventually(lambda: broker.rss_mb() < 40, "less than 40 MB")

    broker.osb.catalog()
    runtime = broker.osb.provision([pool()]).wait()
    broker.api.instance(runtime.id)
    eventually(lambda: broker.rss_mb() < 40, "less than 40 MB")
