"""An export arrives whole or fails visibly, behind any proxy, and its work ends with its client."""

import os
import socket
import subprocess
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psycopg2
import pytest
import requests

from support import eventually
from support.billing import USAGE, interval, report
from support.brokers import broker_binary, environment
from support.nginx import nginx

FORMATS = ["json", "csv", "xlsx", "focus", "cloudevents"]
WAITERS = "FROM pg_locks JOIN pg_database d ON d.oid = database" \
    " WHERE NOT granted AND datname = current_database()"
# Each is the directives of the proxies, beginning next to the broker.
PROXIES = {"none": [], "stock": [""], "stock-before-1.1": ["proxy_http_version 1.1;", ""]}


@pytest.fixture(scope="module")
def broker(module_brokers):
    """With 2,232 final records in March 2020, which take two reads, and a day to rate again."""
    started = module_brokers.start(mode="api", export_space_mb=8)
    runtime = started.osb.provision()
    report(started, *(interval(runtime.id, "01T00:00:00", "31T23:30:00", node=name, pool=name)
                      for name in "abc"))
    started.sql("INSERT INTO unbooked_spans SELECT runtime_id, '2020-03-01Z', '2020-03-02Z'"
                " FROM instances")
    return started


@pytest.fixture
def headers(sandbox):
    return {"Authorization": f"Bearer {sandbox.issuer.token('broker:read')}"}


@pytest.fixture
def held_up(broker, sandbox):
    """Meanwhile an export waits after its final records. Gives a function that waits for that."""
    @contextmanager
    def hold():
        with closing(psycopg2.connect(sandbox.postgres.url(broker.database))) as other:
            other.cursor().execute("LOCK TABLE volume_intervals")
            yield lambda: eventually(lambda: broker.sql(f"SELECT 1 {WAITERS}"), "a waiting export")
    return hold


@contextmanager
def behind(broker, proxies):
    with ExitStack() as stack:
        url = broker.url
        for directives in PROXIES[proxies]:
            url = stack.enter_context(nginx(url, directives))
        yield url


def save(url, sandbox, format, file):
    return subprocess.Popen(
        [broker_binary(), "usage", "--period", "2020-03", "-o", format, "--file", file], text=True,
        env=environment({"url": url, "token": sandbox.issuer.token("broker:read")}),
        stderr=subprocess.PIPE)


def ask(broker, headers, query, version):
    link = socket.create_connection(("127.0.0.1", broker.port))
    link.sendall(f"GET {USAGE}?period=2020-03&{query} HTTP/{version}\r\nHost: localhost\r\n"
                 f"Authorization: {headers['Authorization']}\r\n\r\n".encode())
    return link


def temporary_files(broker):
    def is_one(file):
        try:
            return os.readlink(file).startswith("/tmp/") and not file.stat().st_nlink
        except FileNotFoundError:
            return False
    return [file for file in Path(f"/proc/{broker.pid}/fd").iterdir() if is_one(file)]


@pytest.mark.parametrize("format", FORMATS)
def test_behind_stock_nginx_an_export_is_the_same_and_states_its_length(broker, headers, format):
    query = {"period": "2020-03", "format": format} | ({"limit": "all"} if format == "json" else {})
    direct = broker.api.get(USAGE, params=query, expect=200).content
    with behind(broker, "stock") as url:
        answer = requests.get(url + USAGE, query, headers=headers)
    assert answer.content == direct and int(answer.headers["Content-Length"]) == len(direct)
    assert format == "xlsx" or direct.endswith(b"\n")


@pytest.mark.parametrize("proxies", PROXIES)
@pytest.mark.parametrize("format", ["csv", "json"])
def test_the_command_saves_no_export_that_the_database_cut(
        broker, sandbox, held_up, tmp_path, format, proxies):
    with behind(broker, proxies) as url, held_up() as waits:
        command = save(url, sandbox, format, tmp_path / "usage")
        waits()
        broker.sql(f"SELECT pg_terminate_backend(pid) {WAITERS}")
        told = command.communicate()[1]
    assert command.returncode == 1 and not list(tmp_path.iterdir())
    assert ("cannot answer just now" if proxies == "stock" else "broke off") in told


@pytest.mark.parametrize("format", FORMATS)
def test_over_http_1_0_a_cut_export_is_an_error(broker, headers, held_up, format):
    query = f"format={format}" + "&limit=all" * (format == "json")
    with held_up() as waits, ask(broker, headers, query, "1.0") as link:
        waits()
        broker.sql(f"SELECT pg_terminate_backend(pid) {WAITERS}")
        assert b" 503 " in link.makefile("rb").readline()


@pytest.mark.parametrize("format", ["csv", "focus"])
def test_a_cut_text_says_so_itself(broker, headers, held_up, format):
    with held_up() as waits, ask(broker, headers, f"format={format}", "1.1") as link:
        answer = link.makefile("rb")
        while answer.readline().strip():
            pass

        def chunk():
            return answer.read(int(answer.readline(), 16) + 2)[:-2]
        text = b""
        while text.count(b"\n") < 2232:
            text += chunk()
        waits()
        assert not text.endswith(b"\n"), "were the broker killed now, that would show too"
        broker.sql(f"SELECT pg_terminate_backend(pid) {WAITERS}")
        assert answer.read().endswith(b'"This export broke off here, and is incomplete.\r\n')


@pytest.mark.parametrize("query, version", [
    ("format=xlsx", "1.1"), ("format=csv", "1.0"), ("format=csv&groupBy=day", "1.1")])
def test_work_ends_when_the_client_has_gone(broker, sandbox, headers, query, version):
    def given_up():
        return sum(line.get("error") == "ClientGone" for line in broker.logs())
    before = given_up()
    with closing(psycopg2.connect(sandbox.postgres.url(broker.database))) as other:
        other.cursor().execute("LOCK TABLE usage_records")
        with ask(broker, headers, query, version):
            eventually(lambda: broker.sql(f"SELECT 1 {WAITERS}"), "a waiting export")
    eventually(lambda: given_up() == before + 1, "the export to be given up")
    eventually(lambda: not temporary_files(broker), "its files to go")


def test_exports_share_a_limit_on_temporary_files(broker, headers, held_up):
    workbook = {"period": "2020-03", "format": "xlsx"}
    with held_up() as waits:
        first = ask(broker, headers, "format=xlsx", "1.1")
        waits()
        assert temporary_files(broker)
        assert "Retry-After" in broker.api.get(USAGE, params=workbook, expect=429).headers
    with first:
        assert b" 200 " in first.makefile("rb").readline()
    eventually(lambda: broker.api.get(USAGE, params=workbook).ok, "the room to be free again")

    small = broker.replica(export_space_mb=1)
    assert small.api.get(USAGE, params=workbook, expect=422).json()["error"] == "ExportTooLarge"
    events = workbook | {"format": "cloudevents"}
    with behind(small, "stock") as url:
        refused = requests.get(url + USAGE, events, headers=headers)
    assert refused.status_code == 422 and "proxy_http_version 1.1" in refused.text
    small.api.get(USAGE, params=events, expect=200)
