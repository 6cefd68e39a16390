"""Passwords, proxies and addresses. Each client has a loopback address of its own."""

import base64
import contextlib
import http.client
import json
import re
import time
from urllib.parse import urlsplit

import pytest

from gpu_sandbox.web import TIMEOUT_SECONDS
from support import eventually
from support.brokers import run_binary
from support.manual import DOCS
from support.nginx import nginx

CATALOG = "/v2/catalog"
MACHINES = "/api/v1/machines?plan=aws"
PLATFORM, STRANGER, OTHER = "127.0.0.2", "127.0.0.3", "127.0.0.4"


def connect(url, source):
    return contextlib.closing(http.client.HTTPConnection(
        urlsplit(url).netloc, timeout=TIMEOUT_SECONDS, source_address=(source, 0)))


def get(url, source, path, headers=None):
    with connect(url, source) as connection:
        connection.request("GET", path, headers={"X-Broker-API-Version": "2.17", **(headers or {})})
        answer = connection.getresponse()
        answer.read()
        return answer.status


def guess(number):
    return {"Authorization": "Basic " + base64.b64encode(b"platform:%d" % number).decode()}


@contextlib.contextmanager
def behind_nginx(brokers, **settings):
    """Set up as the manual says."""
    forwarding, = re.findall(r"proxy_set_header .*;", (DOCS / "install.md").read_text())
    broker = brokers.start(seeded=False, trusted_proxies="127.0.0.1", **settings)
    with nginx(broker.url, forwarding) as url:
        yield broker, url


def test_a_short_password_stops_the_start(brokers):
    settings = brokers.prepare(basic_password="é" * 15).settings
    result = run_binary("serve", "--listen", "127.0.0.1:0", **settings)
    assert result.returncode == 2 and "é" not in result.stderr
    assert "GPU_BROKER_BASIC_PASSWORD must be at least 16 characters" in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_password_file_is_read_however_it_was_saved(brokers, tmp_path, encoding):
    (tmp_path / "password").write_text("sixteen-letters!\n", encoding, newline="\r\n")
    broker = brokers.start(seeded=False, basic_password=None,
                           basic_password_file=tmp_path / "password")
    broker.anonymous.get(CATALOG, auth=(broker.settings["basic_username"], "sixteen-letters!"),
                         headers={"X-Broker-API-Version": "2.17"}, expect=200)


def test_the_doctor_finds_plain_http_off_loopback(brokers):
    settings = brokers.prepare().settings
    found = json.loads(run_binary("doctor", "-o", "json", listen="0.0.0.0:8080", **settings).stdout)
    finding, = [item for item in found["items"] if item["check"] == "listen"]
    assert finding["status"] == "error" and "trusted-proxies" in finding["message"]


def test_guesses_are_slowed_and_the_platform_goes_on(brokers):
    with behind_nginx(brokers) as (broker, url):
        right, numbers = broker.basic.headers, iter(range(10**6))

        def refused(source, path=CATALOG):
            return get(url, source, path, guess(next(numbers))) == 429

        def withheld(source, path):
            """A turn that comes back between the two calls is used up by the next round."""
            while not refused(source):
                continue
            return get(url, source, path, right) == 429

        assert [refused(STRANGER) for _ in range(10)] == [False] * 10
        assert any(withheld(f"127.0.1.{n}", CATALOG) for n in range(1, 4))
        assert get(url, PLATFORM, CATALOG, right) == 200
        assert not withheld(PLATFORM, CATALOG)
        assert get(url, STRANGER, "/api/v1/quotas", broker.api.headers) == 200

        def public_routes_count(source):
            for _ in range(12):
                assert get(url, source, MACHINES, guess(next(numbers))) == 200
            return refused(source)
        assert any(public_routes_count(f"127.0.2.{n}") for n in range(1, 4))


def test_guesses_from_this_host_are_slowed_too(brokers):
    broker, numbers = brokers.start(seeded=False), iter(range(10**6))

    def is_late(headers, status):
        started = time.monotonic()
        answered = get(broker.url, "127.0.0.1", CATALOG, headers)
        return answered == status and time.monotonic() - started >= 1

    def both_are_late():
        """A turn that comes back meanwhile is used up by the next round."""
        return is_late(guess(next(numbers)), 429) and is_late(broker.basic.headers, 200)

    eventually(both_are_late, "late answers to a wrong password and to the right one")


def test_limits_and_the_log_see_the_client_behind_a_proxy(brokers):
    with behind_nginx(brokers, anonymous_requests_per_minute=1) as (broker, url):
        assert get(url, STRANGER, MACHINES, {"X-Request-Id": "first"}) == 200
        assert get(url, STRANGER, MACHINES, {"X-Forwarded-For": "192.0.2.1"}) == 429
        assert get(url, OTHER, MACHINES) == 200
    line, = [line for line in broker.logs() if line.get("requestId") == "first"]
    assert line["peer"] == STRANGER and line["proxy"].startswith("127.0.0.1:")


def test_plain_http_past_the_proxy_is_for_probes_alone(brokers):
    broker = brokers.start(seeded=False, trusted_proxies=OTHER)
    assert get(broker.url, STRANGER, CATALOG, broker.basic.headers) == 403
    assert get(broker.url, STRANGER, "/healthz") == 200
    assert get(broker.url, OTHER, CATALOG, broker.basic.headers) == 200


def test_a_proxys_clients_have_their_own_share_of_requests_in_flight(brokers):
    broker = brokers.start(seeded=False, trusted_proxies=OTHER, max_connections_per_address=1)

    def status(client):
        return get(broker.url, OTHER, MACHINES, {"X-Forwarded-For": client})

    with connect(broker.url, OTHER) as unfinished:
        unfinished.request("POST", "/api/v1/quotes", headers={
            "X-Forwarded-For": "2001:db8::1", "Content-Length": "9", "Expect": "100-continue"})
        assert unfinished.sock.recv(12) == b"HTTP/1.1 100"
        assert status("2001:db8::2") == 429
        assert status("2001:db8:0:1::2") == 200
    eventually(lambda: status("2001:db8::2") == 200, "the share to be free")
