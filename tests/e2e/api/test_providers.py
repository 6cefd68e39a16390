"""Tokens in the shape that each identity provider publishes, under its preset.

The sandbox's issuer signs them. tests/peers/keycloak has a real provider.
"""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from gpu_sandbox.issuer import ROLES
from gpu_sandbox.login import CLIENT_ID
from support.browser import LOGIN

ALL = ["platform", "operator", "support", "viewer", "finance"]
EMAIL = "lead@example.com"
APP = "gpu-broker!t123"
TENANT = "aaaabbbb-0000-cccc-1111-dddd2222eeee"
API_ID = "00001111-aaaa-2222-bbbb-3333cccc4444"
GROUP_ID = "bbbbbbbb-1111-2222-3333-cccccccccccc"
ENTRA_SCOPES = "openid email offline_access gpu-broker/.default"
ISSUERS = {
    "xsuaa": {"issuer": "https://lab.authentication.example.com/oauth/token",
              "audiences": [APP, f"sb-{APP}"],
              "roleMap": {"GPU Controllers": "finance", "broker.order": "platform"}},
    "ias": {"issuer": "https://lab.accounts.example.com", "audiences": [API_ID],
            "roleMap": {"order-runtimes": "platform"}},
    "entra": {"issuer": f"https://login.microsoftonline.com/{TENANT}/v2.0",
              "audiences": [API_ID, f"api://{API_ID}"],
              "roleMap": {GROUP_ID: ["finance", "viewer"]}},
    "keycloak": {"issuer": "https://login.example.com/realms/lab", "audiences": ["gpu-broker"]},
    "dex": {"issuer": "https://dex.example.com/dex", "audiences": ["console", "scripts"],
            "roleMap": {"lab:controllers": "finance"}},
}
XSUAA = {"aud": ["openid", f"sb-{APP}"], "cid": f"sb-{APP}", "client_id": f"sb-{APP}",
         "azp": f"sb-{APP}", "zid": TENANT, "ext_attr": {"enhancer": "XSUAA", "zdn": "lab"}}
IAS = {"aud": API_ID, "azp": "consumer", "app_tid": TENANT}
ENTRA = {"aud": API_ID, "azp": "consumer", "tid": TENANT, "ver": "2.0", "oid": "object"}
KEYCLOAK = {"aud": ["gpu-broker", "account"], "typ": "Bearer", "azp": "consumer", "sub": "uuid",
            "realm_access": {"roles": ["default-roles-lab", "offline_access"]}}
SHAPES = {
    "xsuaa person": XSUAA | {
        "sub": "uuid", "user_id": "uuid", "user_name": EMAIL, "email": EMAIL, "origin": "sap.ids",
        "grant_type": "authorization_code", "scope": ["openid"], "xs.user.attributes": {}},
    "xsuaa client": XSUAA | {"sub": f"sb-{APP}", "grant_type": "client_credentials"},
    "ias person": IAS | {"sub": "P000001", "sap_id_type": "user", "user_uuid": "uuid",
                         "email": EMAIL, "email_verified": True},
    "ias client": IAS | {"sub": "consumer", "sap_id_type": "app"},
    "entra person": ENTRA | {"sub": "pairwise", "scp": "access_as_user", "email": EMAIL,
                             "preferred_username": EMAIL},
    "entra client": ENTRA | {"sub": "object", "azpacr": "1"},
    "keycloak person": KEYCLOAK | {"sid": "session", "scope": "openid email", "email": EMAIL,
                                   "email_verified": True, "preferred_username": "lead"},
    "keycloak client": KEYCLOAK | {
        "client_id": "consumer", "clientHost": "10.0.0.1", "clientAddress": "10.0.0.1",
        "preferred_username": "service-account-consumer", "email_verified": False},
    "dex person": {"aud": "console", "sub": "CgExEgRsZGFw", "at_hash": "hash", "email": EMAIL,
                   "email_verified": True},
    "dex client": {"aud": "scripts", "sub": "CgdzY3JpcHRz", "at_hash": "hash"},
}


def collections(*names):
    return {"xs.system.attributes": {"xs.rolecollections": names}}


@pytest.fixture(scope="module")
def broker(module_brokers, sandbox):
    issuers = [entry | {"preset": preset, "roles": ROLES, "jwksUrl": sandbox.issuer.jwks_url}
               for preset, entry in ISSUERS.items()]
    running = module_brokers.start(workers=0, issuers=[sandbox.issuer.setting(), *issuers])
    running.osb.provision([], gpu={"approvers": [EMAIL, "group:leads"]})
    return running


def caller(broker, shape, changes):
    return broker.client(**{"iss": ISSUERS[shape.split()[0]]["issuer"], "client_id": None,
                            "email_verified": None} | SHAPES[shape] | changes)


@pytest.mark.parametrize("shape, changes, roles", [
    ("xsuaa person", collections("runtimeAdmin"), ALL),
    ("xsuaa person", collections("Subaccount Viewer", "GPU Controllers"), ["finance"]),
    ("xsuaa person", {"scope": [f"{APP}.broker:admin", "broker:admin"]}, []),
    ("xsuaa person", {"xs.user.attributes": {"xs.rolecollections": ["runtimeAdmin"]}}, []),
    ("xsuaa client", {"scope": ["uaa.resource", f"{APP}.broker:read"], "aud": [APP]}, ["viewer"]),
    ("xsuaa client", {"scope": [f"{APP}.broker.order"], "aud": [f"{APP}.broker"]}, ["platform"]),
    ("xsuaa client", {"scope": ["other!t9.broker:admin", f"{APP}4.broker:admin"]}, []),
    ("ias person", {"groups": ["runtimeFinance"]}, ["finance"]),
    ("ias person", {"groups": "runtimeOperator"}, ["support", "viewer"]),
    ("ias person", {"ias_apis": ["order-runtimes"]}, []),
    ("ias person", {"ias_apis": ["order-runtimes"], "sub": "consumer", "email": None,
                    "user_uuid": None}, []),
    ("ias client", {"ias_apis": ["order-runtimes"]}, ["platform"]),
    ("ias client", {"ias_apis": ["order-runtimes"], "sap_id_type": None}, ["platform"]),
    ("entra person", {"roles": ["runtimeAdmin"]}, ALL),
    ("entra person", {"groups": [GROUP_ID]}, ["viewer", "finance"]),
    ("entra person", {"scp": "broker:admin"}, []),
    ("entra person", {"iss": f"https://sts.windows.net/{TENANT}/", "aud": f"api://{API_ID}",
                      "ver": "1.0", "roles": ["runtimeViewer"]}, ["viewer"]),
    ("entra client", {"roles": ["broker:write"]}, ["platform"]),
    ("keycloak person", {"groups": ["/runtimeAdmin"]}, ALL),
    ("keycloak person", {"groups": ["/students/runtimeAdmin"]}, []),
    ("keycloak person", {"realm_access": {"roles": ["runtimeFinance"]}}, ["finance"]),
    ("keycloak person", {"resource_access": {"gpu-broker": {"roles": ["runtimeViewer"]},
                                             "other": {"roles": ["runtimeAdmin"]}}}, ["viewer"]),
    ("keycloak person", {"scope": "openid broker:admin"}, []),
    ("keycloak person", {"scope": "broker:admin", "email": None, "sub": None,
                         "client_id": "consumer",
                         "preferred_username": "service-account-consumer"}, []),
    ("keycloak client", {"scope": "profile broker:write"}, ["platform"]),
    ("dex person", {"groups": ["lab:controllers"]}, ["finance"]),
    ("dex person", {}, []),
    ("dex client", {"groups": ["runtimePlatform"]}, ["platform"]),
], ids=str)
def test_roles(broker, shape, changes, roles):
    assert caller(broker, shape, changes).read("/api/v1/me")["roles"] == roles


@pytest.mark.parametrize("shape, changes, name, approves", [
    ("xsuaa person", {}, "uuid", False),
    ("xsuaa person", collections("leads"), "uuid", True),
    ("ias person", {}, EMAIL, True),
    ("ias person", {"email_verified": False}, "P000001", False),
    ("entra person", {}, "object", False),
    ("entra person", {"xms_edov": True}, EMAIL, True),
    ("keycloak person", {"email_verified": False}, "uuid", False),
    ("keycloak person", {"email_verified": False, "groups": ["/leads"]}, "uuid", True),
    ("keycloak client", {}, "consumer", False),
    ("dex person", {}, EMAIL, True),
], ids=str)
def test_names_and_approval(broker, shape, changes, name, approves):
    client = caller(broker, shape, changes)
    assert client.read("/api/v1/me")["name"] == name
    client.get("/api/v1/instances", expect=200 if approves else 403)


@pytest.mark.parametrize("shape, changes, cause", [
    ("xsuaa client", {"aud": [f"{APP}4", "other!t9"]}, f'"{APP}" or "sb-{APP}"'),
    ("entra person", {"iss": f"https://sts.windows.net/{GROUP_ID}/"}, "(iss)"),
    ("keycloak person", {"aud": "account"}, "(aud)"),
    ("keycloak person", {"aud": "gpu-broker.other"}, "(aud)"),
    ("dex person", {"aud": "grafana"}, "(aud)"),
], ids=str)
def test_a_token_for_someone_else_is_refused(broker, shape, changes, cause):
    answer = caller(broker, shape, changes).get("/api/v1/me", expect=401)
    assert cause in answer.json()["description"]


@pytest.mark.parametrize("shape, changes, words", [
    ("keycloak person", {"scope": "broker:admin"},
     'claim scope: "broker:admin" (scopes confer roles only on technical clients'),
    ("keycloak person", {}, "no group in the claim groups"),
    ("xsuaa person", collections("GPU Admins"),
     'xs.rolecollections: "GPU Admins" (no role in the issuer\'s roleMap)'),
    ("xsuaa person", {}, "email (email_verified is not true, and the issuer lacks trustEmail)"),
    ("entra person", {"_claim_names": {"groups": "src1"}}, "left the groups out"),
    ("dex person", {"roles": ["runtimeAdmin"]}, 'claim roles: "runtimeAdmin" (neither'),
    ("dex person", {"groups": ["x" + "é" * 60, *"abcdefghijkl"]}, '"i" and 3 more'),
], ids=lambda value: str(value)[:40])
def test_a_refusal_says_what_was_ignored(broker, shape, changes, words):
    client = caller(broker, shape, changes)
    assert words in client.get("/api/v1/quotas", expect=403).json()["description"]
    assert words in client.read("/api/v1/me")["ignored"]


def test_the_refusal_of_an_approver_says_it_too(broker):
    client = caller(broker, "dex person", {"email_verified": False, "groups": ["staff"]})
    description = client.get("/api/v1/instances", expect=403).json()["description"]
    assert "gpu.approvers" in description and "email_verified is not true" in description


@pytest.mark.parametrize("preset, suffix, scopes, query, extra", [
    ("xsuaa", "/oauth/token", "openid", "", {}),
    ("ias", "", "openid email groups", f"?client_id={CLIENT_ID}", {"token_format": "jwt"}),
    ("entra", "/v2.0", ENTRA_SCOPES, "", {"scope": ENTRA_SCOPES}),
    ("dex", "", "openid email groups offline_access", "", {}),
], ids=["xsuaa", "ias", "entra", "dex"])
def test_the_console_asks_each_provider_in_its_own_way(brokers, sandbox, browser, preset, suffix,
                                                       scopes, query, extra):
    issuer = sandbox.issuer.url + suffix
    broker = brokers.start(**LOGIN, workers=0,
                           issuers=[sandbox.issuer.setting(preset=preset, issuer=issuer)])
    found = {"issuer": issuer, "token_endpoint": f"{issuer}/token",
             "authorization_endpoint": f"{broker.url}/"}
    played = browser.driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": """
        const [found, token] = %s, send = fetch;
        window.fetch = async (url, options) => {
            if (!String(url).startsWith(found.issuer)) return send(url, options);
            sessionStorage.asked = `${sessionStorage.asked ?? ''}${url} ${options?.body ?? ''}\\n`;
            return Response.json(options ? { access_token: token, refresh_token: 'r' } : found);
        };""" % json.dumps([found, sandbox.issuer.token(iss=issuer, sub="someone")])})
    try:
        browser.open(broker)
        browser.click("Sign in")
        browser.wait(lambda: "state=" in browser.driver.current_url, "request for a code")
        request = dict(parse_qsl(urlsplit(browser.driver.current_url).query))
        browser.driver.get(f"{broker.url}/?code=c&state={request['state']}")
        browser.see("someone", "#account")
        browser.driver.execute_async_script("""import('/console/lib/session.js')
            .then((session) => session.replaceToken(session.accessToken())).then(arguments[0])""")
        asked = [line.split(" ") for line in
                 browser.script("return sessionStorage.asked").splitlines()]
    finally:
        browser.driver.execute_cdp_cmd("Page.removeScriptToEvaluateOnNewDocument", played)

    assert request["scope"] == scopes
    assert asked[0][0] == f"{issuer}/.well-known/openid-configuration{query}"
    redeemed, renewed = (dict(parse_qsl(body)) for _, body in asked[1:])
    assert redeemed.items() >= (extra | {"code": "c"}).items()
    assert renewed == extra | {"grant_type": "refresh_token", "refresh_token": "r",
                               "client_id": CLIENT_ID}
