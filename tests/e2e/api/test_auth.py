"""Who gets in, and as what."""

import hashlib
import hmac
import json
import time

import pytest
from cryptography.hazmat.primitives import serialization
from jwt.utils import base64url_encode

from gpu_sandbox.processes import StartError
from support import eventually

QUOTAS = "/api/v1/quotas"
ADMIN = "broker:admin"


def encoded(value):
    return base64url_encode(json.dumps(value).encode()).decode()


def forged(issuer, algorithm, sign):
    """An operator's claims under the id of the real RSA key."""
    header = {"alg": algorithm, "typ": "JWT", "kid": issuer.signing_key()[0]}
    signed = f"{encoded(header)}.{issuer.token(ADMIN).split('.')[1]}"
    return f"{signed}.{base64url_encode(sign(signed.encode())).decode()}"


def keyed_with_the_public_key(issuer):
    pem = issuer.signing_key()[1].public_key().public_bytes(
        serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    return forged(issuer, "HS256", lambda text: hmac.digest(pem, text, hashlib.sha256))


def promoted(issuer, **options):
    """A viewer's signature on an operator's claims."""
    header, _, signature = issuer.token("broker:read", **options).split(".")
    return f"{header}.{issuer.token(ADMIN).split('.')[1]}.{signature}"


ACCESS_TOKEN = {"typ": "at+jwt"}
REFUSED = {
    "expired": (lambda i: i.token(ADMIN, exp=int(time.time()) - 1), "expired"),
    "no expiry": (lambda i: i.token(ADMIN, exp=None), "(exp)"),
    "expiry as text": (lambda i: i.token(ADMIN, exp="9999999999"), "(exp)"),
    "not yet valid": (lambda i: i.token(ADMIN, nbf=int(time.time()) + 3600), "(nbf)"),
    "wrong audience": (lambda i: i.token(ADMIN, aud="gpu-broker-2"), "(aud)"),
    "wrong audiences": (lambda i: i.token(ADMIN, aud=["a", "b"]), "(aud)"),
    "no audience": (lambda i: i.token(ADMIN, aud=None), "(aud)"),
    "wrong issuer": (lambda i: i.token(ADMIN, iss=i.url + "/other"), "(iss)"),
    "unsigned": (lambda i: forged(i, "none", lambda text: b""), "(alg)"),
    "signature removed": (lambda i: forged(i, "RS256", lambda text: b""), "signature"),
    "HS256 with the public key": (keyed_with_the_public_key, "(alg)"),
    "PS256": (lambda i: forged(i, "PS256", lambda text: bytes(256)), "(alg)"),
    "another key's algorithm": (
        lambda i: i.token(ADMIN, algorithm="ES256", headers={"kid": i.signing_key()[0]}),
        "not an RS256 signature"),
    "ES256 of zeros": (
        lambda i: i.token(ADMIN, algorithm="ES256").rpartition(".")[0] + "." + "A" * 86,
        "signature"),
    "unknown key": (lambda i: i.token(ADMIN, headers={"kid": "unknown"}), "(kid)"),
    "changed RS256": (promoted, "signature"),
    "changed ES256": (lambda i: promoted(i, algorithm="ES256"), "signature"),
    "changed RS256 at+jwt": (lambda i: promoted(i, headers=ACCESS_TOKEN), "signature"),
    "changed ES256 at+jwt": (
        lambda i: promoted(i, algorithm="ES256", headers=ACCESS_TOKEN), "signature"),
    "another type": (lambda i: i.token(ADMIN, headers={"typ": "logout+jwt"}), "(typ)"),
    "critical extension": (lambda i: i.token(ADMIN, headers={"crit": ["x"]}), "(crit)"),
    "no JWT": (lambda i: "one.two.three", "well-formed"),
}


@pytest.mark.parametrize("make, cause", REFUSED.values(), ids=REFUSED)
def test_a_bad_token_gets_401_and_its_cause(shared_broker, sandbox, make, cause):
    token = make(sandbox.issuer)
    answer = shared_broker.bearer(token).get(QUOTAS, expect=401)
    assert cause in answer.json()["description"]
    assert "Bearer" in answer.headers["WWW-Authenticate"]
    assert token not in answer.text + shared_broker.log_text()


@pytest.mark.parametrize("options", [
    {"algorithm": "RS256"},
    {"algorithm": "ES256"},
    {"algorithm": "RS256", "headers": ACCESS_TOKEN},
    {"algorithm": "ES256", "headers": ACCESS_TOKEN},
    {"headers": {"typ": None}},
    {"aud": ["other", "gpu-broker"]},
    {"exp": 4102444800.5},
    {"exp": 1e300},
    {"nbf": 1},
], ids=str)
def test_a_good_token_is_accepted(shared_broker, options):
    shared_broker.client(ADMIN, **options).get(QUOTAS, expect=200)


def abilities(api):
    answers = {
        "order": api.get("/v2/catalog", headers={"X-Broker-API-Version": "2.17"}),
        "read": api.get(QUOTAS),
        "bill": api.get("/api/v1/usage"),
        "limit": api.put("/api/v1/allowances/someone", {"gpus": 1}),
    }
    assert {answer.status_code for answer in answers.values()} <= {200, 403}
    return {name for name, answer in answers.items() if answer.ok}


@pytest.mark.parametrize("claims, expected", [
    ({"scope": "broker:write"}, {"order"}),
    ({"scope": "openid broker:admin"}, {"order", "read", "bill", "limit"}),
    ({"scp": ["broker:read"]}, {"read", "bill"}),
    ({"scp": "broker:finance"}, {"bill"}),
    ({"scope": ["broker:write", "broker:finance"]}, {"order", "bill"}),
    ({"groups": ["runtimeAdmin"]}, {"order", "read", "bill", "limit"}),
    ({"groups": ["runtimeOperator"]}, {"read", "bill"}),
    ({"groups": ["runtimeViewer"]}, {"read", "bill"}),
    ({"groups": ["runtimeFinance"]}, {"bill"}),
    ({"groups": ["runtimePlatform"]}, {"order"}),
    ({"scope": "broker:admin", "email": "a@example.com"}, set()),
    ({"scope": "broker:admin", "sub": "a-person", "client_id": "console"}, set()),
    ({"scope": "runtimeAdmin", "groups": ["broker:admin"]}, set()),
], ids=lambda value: str(sorted(value) if isinstance(value, set) else value))
def test_scopes_and_groups_confer_roles(shared_broker, claims, expected):
    assert abilities(shared_broker.client(**claims)) == expected


def test_basic_confers_the_platform_role_alone(shared_broker, sandbox):
    assert abilities(shared_broker.basic) == {"order"}
    user = shared_broker.settings["basic_username"]
    shared_broker.anonymous.get(QUOTAS, auth=(user, sandbox.osb_password + "x"), expect=401)
    shared_broker.anonymous.get(QUOTAS, expect=401)


@pytest.mark.parametrize("verified, name", [
    (True, "a@example.com"), (False, "subject"), (None, "subject")])
def test_an_unverified_email_is_ignored(shared_broker, verified, name):
    client = shared_broker.client(groups=["runtimeAdmin"], sub="subject", email="a@example.com",
                                  email_verified=verified)
    request_id = client.get(QUOTAS, expect=200).headers["X-Request-Id"]
    assert [line["principal"] for line in shared_broker.logs()
            if line.get("requestId") == request_id and "status" in line] == [name]


def test_a_remembered_token_still_expires(shared_broker):
    def accepted_client():
        client = shared_broker.client(ADMIN, exp=time.time() + 2)
        return client.get(QUOTAS).ok and client

    client = eventually(accepted_client, "a short-lived token to be accepted")
    eventually(lambda: client.get(QUOTAS).status_code == 401, "the token to expire")


def test_an_issuer_confers_only_its_own_roles(brokers, sandbox, own_issuer):
    broker = brokers.start(issuers=[sandbox.issuer.setting(),
                                    own_issuer.setting(roles=["platform"])])
    assert abilities(broker.bearer(own_issuer.token("broker:write broker:admin"))) == {"order"}
    assert abilities(broker.bearer(own_issuer.token(groups=["runtimeAdmin"]))) == set()
    refused = broker.bearer(own_issuer.token(ADMIN)).get(QUOTAS, expect=403)
    assert "the issuer's roles do not include that role" in refused.json()["description"]
    broker.bearer(own_issuer.token(ADMIN, iss=sandbox.issuer.url)).get(QUOTAS, expect=401)
    broker.api.get(QUOTAS, expect=200)


def test_rotation_is_picked_up_and_withdraws_remembered_tokens(brokers, own_issuer):
    broker = brokers.start(issuers=[own_issuer.setting()])
    old = broker.bearer(own_issuer.token(ADMIN))
    old.get(QUOTAS, expect=200)

    own_issuer.rotate(keep_old=True)
    broker.bearer(own_issuer.token(ADMIN)).get(QUOTAS, expect=200)
    old.get(QUOTAS, expect=200)

    own_issuer.rotate()
    broker.bearer(own_issuer.token(ADMIN)).get(QUOTAS, expect=200)
    old.get(QUOTAS, expect=401)


def test_the_broker_outlasts_an_issuer_that_is_down(brokers, own_issuer):
    setting, token = own_issuer.setting(), own_issuer.token(ADMIN)
    unknown_key = own_issuer.token(ADMIN, headers={"kid": "unknown"})
    broker = brokers.start(issuers=[setting])
    broker.bearer(own_issuer.token(ADMIN, sub="first")).get(QUOTAS, expect=200)

    own_issuer.daemon.stop()
    broker.bearer(unknown_key).get(QUOTAS, expect=401)
    broker.bearer(token).get(QUOTAS, expect=200)

    broker.restart()
    assert broker.bearer(token).get(QUOTAS, expect=503).headers["Retry-After"]
    assert abilities(broker.basic) == {"order"}


def test_there_is_no_start_without_authentication(brokers):
    broker = brokers.prepare(issuers=None, basic_username=None, basic_password=None)
    with pytest.raises(StartError, match="No authentication is configured"):
        broker.start()
