"""Past each limit in docs/settings.md comes a refusal, with little memory and time to spare."""

import contextlib
import http.client
import json
import re
import resource
import socket
from pathlib import Path

import pytest

from gpu_sandbox.broker import broker_binary
from gpu_sandbox.web import TIMEOUT_SECONDS
from support import builds, eventually, pool, sanitizers

MIB = 2**20
SPARE_MEMORY = 320 * MIB  # includes 4 MiB of stack for each connection
SPARE_CPU_SECONDS = 60
QUOTES = "/api/v1/quotes"
CATALOG = "/api/v1/catalog"
IMPORTS = "/api/v1/imports?dryRun&asOf=now"
QUOTE = b'{"plan": "aws"}'


def capped(broker):
    """A broker that passes a cap dies, which fails the test. ASan needs unlimited memory."""
    resource.prlimit(broker.pid, resource.RLIMIT_CPU, (SPARE_CPU_SECONDS,) * 2)
    if not sanitizers.built_in(broker_binary()):
        status = Path(f"/proc/{broker.pid}/status").read_text()
        in_use = int(re.findall(r"VmData:\s+(\d+) kB", status)[0]) * 1024
        resource.prlimit(broker.pid, resource.RLIMIT_DATA, (in_use + SPARE_MEMORY,) * 2)
    return broker


@pytest.fixture(scope="module", autouse=True, params=[broker_binary, builds.release_binary])
def build(request):
    """Only the one finds a stray access, and only the other can be short of memory."""
    with builds.running(request.param()):
        yield


@pytest.fixture(scope="module")
def small(module_brokers, build):
    return capped(module_brokers.start())


@pytest.fixture
def connect():
    with contextlib.ExitStack() as sockets:
        yield lambda broker, source="127.0.0.1": sockets.enter_context(
            socket.create_connection(("127.0.0.1", broker.port), TIMEOUT_SECONDS, (source, 0)))


def send_all_but_a_byte(client, line, size, headers=None):
    fields = {"Host": "test", "Content-Length": size, **(headers or {})}
    head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
    client.sendall(f"{line} HTTP/1.1\r\n{head}\r\n".encode() + QUOTE.ljust(size - 1))
    return client


def finish(client):
    with contextlib.suppress(ConnectionError):  # it may have been answered long ago
        client.sendall(b" ")
    with http.client.HTTPResponse(client) as answer:
        answer.begin()
        answer.read()
        return answer.status


def is_closed(client):
    try:
        return client.recv(1, socket.MSG_PEEK) == b""
    except ConnectionError:
        return True


def put_catalog(broker, text, expect):
    headers = {"Content-Type": "application/yaml",
               "If-Match": broker.api.get(CATALOG).headers["ETag"]}
    return broker.api.put(CATALOG + "?dryRun", data=text, headers=headers, expect=expect).json()


def test_a_body_may_fill_its_routes_limit_and_no_more(small):
    small.anonymous.post(QUOTES, data=QUOTE.ljust(MIB), expect=200)
    refusal = small.anonymous.post(QUOTES, data=QUOTE.ljust(MIB + 1), expect=413)
    assert "1048576 bytes" in refusal.json()["description"]
    small.anonymous.post(QUOTES, data=iter([QUOTE.ljust(MIB)] * 20), expect=413)

    catalog = json.dumps(small.api.read(CATALOG))
    put_catalog(small, catalog.ljust(16 * MIB), expect=200)
    put_catalog(small, catalog.ljust(16 * MIB + 1), expect=413)


@pytest.mark.parametrize("line, status", [(f"PUT {CATALOG}", 401), (f"POST {QUOTES}", 413)])
def test_refused_bodies_are_not_kept_and_a_late_reader_gets_its_answer(
        small, connect, line, status):
    clients = [send_all_but_a_byte(connect(small), line, 16 * MIB) for _ in range(24)]
    assert [finish(client) for client in clients] == [status] * 24


def test_large_anonymous_bodies_share_a_room_of_their_own(small, connect):
    large = QUOTE.ljust(MIB)
    clients = [send_all_but_a_byte(connect(small), f"POST {QUOTES}", MIB) for _ in range(12)]
    small.anonymous.post(QUOTES, data=QUOTE, expect=200)
    small.api.post(QUOTES, data=large, expect=200)
    assert {finish(client) for client in clients} == {200, 429}
    eventually(lambda: small.anonymous.post(QUOTES, data=large).ok, "the room to be free")


def test_large_bodies_with_credentials_are_bounded_too(small, connect):
    clients = [send_all_but_a_byte(connect(small), "POST /api/v1/imports?asOf=never", 16 * MIB,
                                   small.api.headers) for _ in range(8)]
    assert {finish(client) for client in clients} == {400, 429}


@pytest.mark.parametrize("body, cause", [
    ('{"a":' * 10000, "depth"),
    (json.dumps({"plan": "aws", "parameters": {
        "additionalWorkerNodePools": [pool(f"p{n}") for n in range(51)]}}), "50"),
], ids=["deep", "pools"])
def test_excessive_json_is_refused(small, body, cause):
    assert cause in small.anonymous.post(QUOTES, data=body, expect=400).json()["description"]


def of_values(count):
    return '{"a": [' + ",".join(["{}"] * (count - 2)) + "]}"


@pytest.mark.parametrize("method, path, most", [
    ("POST", QUOTES, 25000), ("POST", "/api/v1/previews", 100000), ("PUT", CATALOG, 1000000)])
def test_a_body_may_have_its_routes_values_and_no_more(brokers, method, path, most):
    api = capped(brokers.start()).api
    headers = {"Content-Type": "application/json"}
    refusal = api.request(method, path, data=of_values(most + 1), headers=headers, expect=413)
    assert f"{most} values" in refusal.json()["description"]
    assert api.request(method, path, data=of_values(most), headers=headers).status_code != 413


def test_the_fullest_pools_are_quoted(small):
    pairs = {f"example.com/k{n}": "a" for n in range(100)}
    tags = dict(list(pairs.items())[:37])  # all that AWS leaves room for
    taints = [{"key": f"k{n}", "value": "a", "effect": "NoSchedule"} for n in range(50)]
    pools = [pool(f"p{n}", labels=tags, annotations=pairs, taints=taints) for n in range(50)]
    small.anonymous.post(QUOTES, expect=200, json={
        "plan": "aws", "parameters": {"additionalWorkerNodePools": pools}})


def test_an_export_may_fill_the_largest_body(brokers):
    def offering(n):
        return {"InstanceType": "g6.xlarge" if n == 0 else f"x{n % 900}.large",
                "LocationType": "availability-zone", "Location": "eu-central-1a"}

    export = json.dumps({"InstanceTypeOfferings": [offering(n) for n in range(165000)]})
    assert 15 * MIB < len(export) <= 16 * MIB
    capped(brokers.start()).api.post(IMPORTS + "&account=aws-shared", data=export, expect=200)


@pytest.mark.parametrize("start, unit, encoding, status, cause", [
    ("[", "{},", "utf-8", 413, "1000000 values"),
    ('A "warning\n[', '{"\\"":{}},', "utf-16", 413, "1000000 values"),
    ("", "- x\n", "utf-8", 400, "1000000 values"),
    ("bucket;limit\n", "a;1\n", "utf-8", 400, "1000000 values"),
    ("bucket  limit" + "  x" * 1300 + "\n", "a\n", "utf-8", 400, "1000000 values"),
    ("bucket  limit\n", "a  ", "utf-8", 400, "longer than 65536 bytes"),
    ('"', "quoted\n", "utf-8", 400, "not a known export"),
    ("", "a;" * 2000 + "\n", "utf-8", 400, "not a known export"),
], ids=["json", "utf-16", "yaml", "rows", "columns", "line", "open-quote", "titles"])
def test_an_excessive_import_is_refused(brokers, start, unit, encoding, status, cause):
    text = (start + unit * (7 * MIB // len(unit))).encode(encoding)
    refusal = capped(brokers.start()).api.post(IMPORTS, data=text, expect=status)
    assert cause in refusal.json()["description"]


def test_an_answer_lists_only_so_many_problems(small):
    unknown = {f"unknown{n}": 1 for n in range(300)}
    refusal = small.anonymous.post(QUOTES, json={"plan": "aws", "parameters": unknown}, expect=400)
    assert len(refusal.json()["problems"]) == 200


@pytest.mark.parametrize("text, cause", [
    ("a: " + "[" * 100000, "100 levels deep"),
    ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)),
     "expands the document too far"),
    ("".join(f"%TAG !t{n}! x\n" for n in range(300000)) + "---\na: 1", "1000 %TAG directives"),
    ("\n" * (12 * MIB) + "a:\n\tb: 1", "not tabs"),
], ids=["deep", "aliases", "directives", "lines"])
def test_excessive_yaml_is_refused(small, text, cause):
    assert cause in put_catalog(small, text, expect=400)["description"]


def test_a_long_head_is_refused(small, connect):
    padded = send_all_but_a_byte(connect(small), "GET /healthz", 16, {"X-Pad": "x" * 40000})
    assert padded.recv(12) == b"HTTP/1.1 431"
    long_path = send_all_but_a_byte(connect(small), "GET /" + "x" * 40000, 16)
    assert long_path.recv(12) == b"HTTP/1.1 414"


def test_a_slow_client_is_cut_off(brokers, connect):
    broker = capped(brokers.start(request_timeout_seconds=2))
    silent = connect(broker)
    unfinished = send_all_but_a_byte(connect(broker), f"POST {QUOTES}", MIB)
    assert is_closed(silent) and is_closed(unfinished)


def test_a_connection_too_many_is_closed(brokers, connect):
    broker = capped(brokers.start(max_connections=8, request_timeout_seconds=3600))
    clients = [connect(broker, f"127.0.0.{n}") for n in range(2, 11)]
    assert is_closed(clients[-1])
    assert finish(send_all_but_a_byte(clients[0], f"POST {QUOTES}", 16)) == 200


@pytest.mark.parametrize("setting, most", [(None, 12), (2, 2)])
def test_one_address_cannot_take_all_connections(brokers, connect, setting, most):
    broker = capped(brokers.start(max_connections=16, max_connections_per_address=setting,
                                  request_timeout_seconds=3600))
    *admitted, excess = [connect(broker, "127.0.0.2") for _ in range(most + 1)]
    assert is_closed(excess)
    for client in admitted[-1], connect(broker, "127.0.0.3"):
        assert finish(send_all_but_a_byte(client, f"POST {QUOTES}", 16)) == 200


def test_requests_without_valid_credentials_are_counted_per_address(brokers, connect):
    broker = capped(brokers.start(anonymous_requests_per_minute=1))
    broker.api.post(QUOTES, data=QUOTE, expect=200)
    broker.bearer("wrong").get("/api/v1/quotas", expect=401)

    refusal = broker.anonymous.post(QUOTES, data=QUOTE, expect=429)
    assert 1 <= int(refusal.headers["Retry-After"]) <= 60
    assert "Send a token" in refusal.json()["description"]
    broker.bearer("wrong").get("/api/v1/quotas", expect=429)
    broker.bearer("wrong").post(QUOTES, data=QUOTE, expect=429)
    broker.anonymous.get("/nothing", expect=429)
    broker.anonymous.delete(QUOTES, expect=429)

    broker.anonymous.get("/healthz", expect=200)
    broker.anonymous.get("/readyz", expect=200)
    broker.api.post(QUOTES, data=QUOTE, expect=200)
    broker.osb.catalog()
    assert finish(send_all_but_a_byte(connect(broker, "127.0.0.2"), f"POST {QUOTES}", 16)) == 200


def test_an_import_in_utf_16_has_the_same_limit_on_values(small):
    """One byte of the first string is a quotation mark, so the raw bytes look like one string."""
    text = '[["\u2022"]' + ",0" * 1_000_000 + "]"
    refusal = small.api.request("POST", "/api/v1/imports", data=text.encode("utf-16"), expect=413,
                                headers={"Content-Type": "application/json"})
    assert "The file has more than 1000000 values" in refusal.json()["description"]
