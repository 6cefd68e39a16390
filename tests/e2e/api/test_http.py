"""The HTTP layer as the whole broker uses it. tests/unit/api/http tries each rule by itself."""

import contextlib
import http.client
import json
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor

import pytest

from gpu_sandbox.broker import broker_binary, environment
from gpu_sandbox.daemon import Daemon
from gpu_sandbox.pki import Authority
from gpu_sandbox.web import TIMEOUT_SECONDS
from support import eventually
from support.brokers import run_binary


def refuses_connections(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_mistakes_in_a_request_are_named(shared_broker):
    api = shared_broker.api
    assert "/openapi.yaml" in api.get("/api/v1/nothing", expect=404).json()["description"]
    assert api.delete("/api/v1/quotes", expect=405).headers["Allow"] == "POST"
    misspelt = api.get("/api/v1/quotas?regoin=eu-central-1", expect=400)
    assert 'Did you mean "region"?' in misspelt.json()["description"]
    api.post("/api/v1/quotes", data='{"plan": "aws"}' + " " * 2**20, expect=413)


def test_the_log_has_a_line_per_request_and_no_secret(shared_broker, sandbox):
    headers = {"X-Request-Id": "trace-7", "X-Broker-API-Version": "2.17"}
    answer = shared_broker.basic.get("/v2/catalog?key=hush", headers=headers, expect=200)
    shared_broker.api.post("/api/v1/quotes", data='{"password": hush}', expect=400)
    shared_broker.api.get("/api/v1/quotas", expect=200)

    assert answer.headers["X-Request-Id"] == "trace-7"
    [line] = [line for line in shared_broker.logs() if line.get("requestId") == "trace-7"]
    assert (line["method"], line["path"], line["status"]) == ("GET", "/v2/catalog", 200)
    credentials = [client.headers["Authorization"].split()[1]
                   for client in (shared_broker.api, shared_broker.basic)]
    for secret in ["hush", sandbox.osb_password, *credentials]:
        assert secret not in shared_broker.log_text()


def test_sigterm_answers_the_request_in_flight(broker):
    body = b'{"plan": "aws"}'
    with socket.create_connection(("127.0.0.1", broker.port), TIMEOUT_SECONDS) as client:
        client.sendall(b"POST /api/v1/quotes HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\n"
                       b"Content-Length: %d\r\n\r\n" % len(body))
        assert b"100 Continue" in client.recv(100)
        with ThreadPoolExecutor() as threads:
            port, stopped = broker.port, threads.submit(broker.stop)
            eventually(lambda: refuses_connections(port), "the listener to close")
            client.sendall(body)
            answer = http.client.HTTPResponse(client)
            answer.begin()
            assert answer.status == 200 and json.load(answer)["lines"]
            stopped.result()


def get_health(port, context):
    with contextlib.closing(http.client.HTTPSConnection(
            "127.0.0.1", port, timeout=TIMEOUT_SECONDS, context=context)) as connection:
        connection.request("GET", "/healthz")
        return connection.getresponse().status


def speaking_only(authority, version):
    context = authority.client_context()
    context.set_ciphers("DEFAULT:@SECLEVEL=0")  # else this client itself would refuse old TLS
    context.minimum_version = context.maximum_version = version
    return context


@pytest.mark.filterwarnings("ignore:ssl.TLSVersion")
def test_tls_is_1_2_or_later(brokers, tmp_path):
    authority = Authority("test")
    certificate, key = authority.server().write(tmp_path, "server")
    broker = brokers.prepare(tls_certificate_file=certificate, tls_key_file=key)
    daemon = Daemon(tmp_path, "tls-broker")
    daemon.serve(lambda port: [str(broker_binary()), "serve", "--listen", f"127.0.0.1:{port}"],
                 lambda: not refuses_connections(daemon.port), environment(broker.settings))
    try:
        for version in ssl.TLSVersion.TLSv1_2, ssl.TLSVersion.TLSv1_3:
            assert get_health(daemon.port, speaking_only(authority, version)) == 200
        for version in ssl.TLSVersion.TLSv1, ssl.TLSVersion.TLSv1_1:
            with pytest.raises(OSError, match="EOF|ALERT|reset"):
                get_health(daemon.port, speaking_only(authority, version))

        with contextlib.closing(http.client.HTTPSConnection(
                "127.0.0.1", daemon.port, timeout=TIMEOUT_SECONDS,
                context=authority.client_context())) as early:
            early.request("PUT", "/api/v1/catalog", headers={"Content-Length": "100"})
            refusal = early.getresponse()
            assert refusal.status == 401 and "Authorization" in json.load(refusal)["description"]

            early.request("GET", "/healthz")  # anew, and kept alive for the upload
            assert early.getresponse().read() and early.sock
            early.request("PUT", "/api/v1/catalog", b" " * 8_000_000)
            assert early.getresponse().status == 401

        url = f"https://127.0.0.1:{daemon.port}"
        assert run_binary("machines", url=url, ca=authority.certificate).returncode == 0
        assert "certificate" in run_binary("machines", url=url).stderr
    finally:
        assert daemon.stop() == 0
