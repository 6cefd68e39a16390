"""How the console's files are served, its settings, and the sandbox's issuer."""

import hashlib
from urllib.parse import parse_qsl, urlsplit

import pytest
from jwt.utils import base64url_encode

from gpu_sandbox.broker import ROOT
from gpu_sandbox.login import AUTHORIZE_PATH, CLIENT_ID, TOKEN_PATH
from gpu_sandbox.web import direct_session
from support.brokers import run_binary
from support.browser import LOGIN

VERIFIER = "v" * 43
REQUEST = {
    "client_id": CLIENT_ID, "redirect_uri": "http://127.0.0.1:8080/", "response_type": "code",
    "scope": "openid", "state": "s", "code_challenge_method": "S256",
    "code_challenge": base64url_encode(hashlib.sha256(VERIFIER.encode()).digest()).decode()}


@pytest.fixture(scope="module")
def broker(module_brokers):
    return module_brokers.start(**LOGIN, console_scopes="openid broker:read", public_prices=False,
                                console_token_origin="https://tokens.example.com", workers=0)


def test_every_file_is_served_compressed_tagged_and_under_the_policy(broker, sandbox):
    files = {f"/console/{folder}/{file.name}": file
             for folder in ("lib", "pages", "styles", "images")
             for file in (ROOT / "console" / folder).iterdir()}
    for path, file in (files | {"/": ROOT / "console/index.html"}).items():
        answer = broker.anonymous.get(path, expect=200)
        assert answer.content == file.read_bytes()
        assert answer.headers["Content-Encoding"] == "gzip"
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
        broker.anonymous.get(path, headers={"If-None-Match": answer.headers["ETag"]}, expect=304)

    policy = broker.anonymous.get("/").headers["Content-Security-Policy"].split("; ")
    assert {"default-src 'none'", "script-src 'self'", "style-src 'self'",
            f"connect-src 'self' {sandbox.issuer.url} https://tokens.example.com"} <= set(policy)
    assert b"Chart.js v3" in broker.anonymous.get("/console/chart.js/chart.min.js").content
    broker.anonymous.get("/console/lib/absent.js", expect=404)


def test_the_login_is_public_even_when_prices_are_not(broker, sandbox):
    assert broker.anonymous.read("/api/v1/login") == {
        "issuer": sandbox.issuer.url, "clientId": CLIENT_ID, "scopes": "openid broker:read",
        "discoveryUrl": f"{sandbox.issuer.url}/.well-known/openid-configuration",
        "tokenParameters": {}}


def test_a_caller_learns_their_roles_and_whether_they_approve(broker):
    lead = broker.client(email="lead@example.com", groups=["runtimeOperator"])
    expected = {"name": "lead@example.com", "email": "lead@example.com", "approver": False,
                "groups": ["runtimeOperator"], "roles": ["support", "viewer"], "ignored": None}
    assert lead.read("/api/v1/me") == expected
    broker.osb.provision([], gpu={"approvers": ["lead@example.com"]})
    assert lead.read("/api/v1/me") == expected | {"approver": True}
    assert broker.basic.read("/api/v1/me")["roles"] == ["platform"]


@pytest.mark.parametrize("settings, words", [
    ({"console_scopes": "openid"}, "need console-client-id"),
    (LOGIN | {"console_issuer": "https://other.example.com"}, "console-issuer must name one"),
    (LOGIN | {"issuers": None}, "console-issuer must name one"),
    (LOGIN | {"console_token_origin": "http://example.com"}, "console-token-origin must"),
    (LOGIN | {"console_token_origin": "https://a.example.com; x"}, "console-token-origin must"),
])
def test_a_wrong_login_setting_stops_the_start(sandbox, settings, words):
    result = run_binary("serve", **sandbox.broker_settings("absent") | settings)
    assert result.returncode == 2 and words in result.stdout + result.stderr


def authorize(sandbox, **changes):
    return direct_session().post(sandbox.issuer.url + AUTHORIZE_PATH, {"role": "viewer"},
                                 params=REQUEST | changes, allow_redirects=False)


@pytest.mark.parametrize("change", [
    {"redirect_uri": "https://example.com/"}, {"redirect_uri": "http://127.0.0.1:8080/other"},
    {"client_id": "other"}, {"code_challenge_method": "plain"}, {"code_challenge": None},
    {"state": None}, {"scope": "email"}, {"response_type": "token"}])
def test_the_issuer_refuses_a_faulty_request(sandbox, change):
    answer = authorize(sandbox, **change)
    assert answer.status_code == 400 and next(iter(change)) in answer.json()["error_description"]


@pytest.mark.parametrize("change, status", [
    ({}, 200), ({"code_verifier": "w" * 43}, 400), ({"client_id": "other"}, 400),
    ({"redirect_uri": "http://127.0.0.1:8081/"}, 400)])
def test_a_code_has_one_try_and_needs_its_verifier(sandbox, change, status):
    code = dict(parse_qsl(urlsplit(authorize(sandbox).headers["Location"]).query))["code"]
    form = {"grant_type": "authorization_code", "code": code, "code_verifier": VERIFIER,
            "client_id": CLIENT_ID, "redirect_uri": REQUEST["redirect_uri"]}
    url = sandbox.issuer.url + TOKEN_PATH
    assert direct_session().post(url, form | change).status_code == status
    assert direct_session().post(url, form).json()["error"] == "invalid_grant"
