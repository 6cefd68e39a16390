"""Every route with every role and with none. The table is written from docs/security.md."""

import re

import pytest

from support.contract import contract

ROLES = {"platform", "basic", "operator", "admin group", "support", "viewer", "viewer group",
         "finance"}
OPERATOR = {"operator", "admin group"}
PLATFORM = OPERATOR | {"platform", "basic"}
SUPPORT = OPERATOR | {"support"}
READERS = SUPPORT | {"viewer", "viewer group"}
ANYONE = ROLES | {"no role", "no token"}

INSTANCE = "/service_instances/{instance_id}"
BINDING = INSTANCE + "/service_bindings/{binding_id}"
OSB = [("GET", "/catalog"), ("PUT", INSTANCE), ("PATCH", INSTANCE), ("DELETE", INSTANCE),
       ("GET", INSTANCE), ("GET", INSTANCE + "/last_operation"), ("PUT", BINDING),
       ("GET", BINDING), ("DELETE", BINDING), ("GET", BINDING + "/last_operation")]

ALLOWED = {
    **{f"{method} {prefix}{path}": PLATFORM
       for prefix in ("/v2", "/oauth/v2", "/oauth/{platformRegion}/v2") for method, path in OSB},
    "GET /oauth/v2/machines_availability": PLATFORM,
    "GET /oauth/{platformRegion}/v2/machines_availability": PLATFORM,
    "GET /": ANYONE,
    "GET /console/{folder}/{file}": ANYONE,
    "GET /api/v1/login": ANYONE,
    "GET /api/v1/me": ANYONE - {"no token"},
    "GET /healthz": ANYONE,
    "GET /readyz": ANYONE,
    "GET /openapi.yaml": ANYONE,
    "GET /kubeconfig/{id}": ANYONE,
    "GET /metrics": READERS,
    "GET /runtimes": READERS,
    "GET /events": READERS,
    "GET /api/v1/machines": ANYONE,
    "POST /api/v1/quotes": ANYONE,
    "GET /api/v1/quotes/options": ANYONE,
    "POST /api/v1/placements": PLATFORM | READERS,
    "POST /api/v1/previews": PLATFORM,
    "POST /api/v1/simulations": READERS,
    "GET /api/v1/audit": OPERATOR,
    "POST /api/v1/recoveries": OPERATOR,
    "POST /api/v1/adoptions": OPERATOR,
    "DELETE /api/v1/adoptions/{instanceId}": OPERATOR,
    "GET /api/v1/projects": READERS,
    "GET /api/v1/shoots": READERS,
    "GET /api/v1/accounts": READERS,
    "DELETE /api/v1/accounts/{account}/claim": OPERATOR,
    "GET /api/v1/catalog": READERS,
    "GET /api/v1/catalog/revisions": READERS,
    "GET /api/v1/catalog/revisions/{revision}": READERS,
    "PUT /api/v1/catalog": OPERATOR,
    "POST /api/v1/imports": OPERATOR,
    "GET /api/v1/quotas": READERS,
    "PUT /api/v1/quotas/{account}/{region}/{bucket}": OPERATOR,
    "GET /api/v1/allowances": READERS,
    "PUT /api/v1/allowances/{globalAccount}": OPERATOR,
    "PATCH /api/v1/allowances/{globalAccount}": OPERATOR,
    "GET /api/v1/instances": READERS,
    "GET /api/v1/instances/{id}": READERS,
    "GET /api/v1/instances/{id}/gpu-metrics": READERS,
    "GET /api/v1/instances/{id}/grants": READERS,
    "GET /api/v1/instances/{id}/grants/{namespace}": READERS,
    "PUT /api/v1/instances/{id}/grants/{namespace}": OPERATOR,
    "DELETE /api/v1/instances/{id}/grants/{namespace}": OPERATOR,
    "GET /api/v1/operations": READERS,
    "GET /api/v1/operations/{id}": READERS,
    "POST /api/v1/operations/{id}/retry": SUPPORT,
    "POST /api/v1/operations/{id}/abort": SUPPORT,
    "GET /api/v1/events": READERS,
    "GET /api/v1/periods": READERS | {"finance"},
    "GET /api/v1/periods/{period}": READERS | {"finance"},
    "GET /api/v1/periods/{period}/gaps": READERS | {"finance"},
    "POST /api/v1/periods/{period}/close": OPERATOR | {"finance"},
    "POST /api/v1/usage/intervals": OPERATOR | {"finance"},
    "GET /api/v1/usage/records/{id}": READERS | {"finance"},
    "GET /api/v1/usage": READERS | {"finance"},
}


@pytest.fixture(scope="module")
def callers(shared_broker):
    client = shared_broker.client
    return {"platform": client("broker:write"), "basic": shared_broker.basic,
            "operator": client("broker:admin"), "admin group": client(groups=["runtimeAdmin"]),
            "support": client(groups=["runtimeOperator"]), "viewer": client("broker:read"),
            "viewer group": client(groups=["runtimeViewer"]), "finance": client("broker:finance"),
            "no role": client(email="someone@example.com"), "no token": shared_broker.anonymous}


def test_the_table_has_exactly_the_described_routes():
    assert set(ALLOWED) == {" ".join(route) for route in contract().routes()}


@pytest.mark.parametrize("route", ALLOWED)
def test_a_route_lets_in_its_roles_and_no_others(callers, route):
    """No request has a body or names anything that exists, so one that gets in changes nothing."""
    method, template = route.split()
    path = re.sub(r"\{.+?\}", "absent", template)

    statuses = {name: caller.request(method, path).status_code for name, caller in callers.items()}

    inside = statuses["operator"]
    assert inside in (200, 400, 404, 412)
    outside = dict.fromkeys(ANYONE, 403) | {"no token": 401}
    assert statuses == outside | dict.fromkeys(ALLOWED[route], inside)
