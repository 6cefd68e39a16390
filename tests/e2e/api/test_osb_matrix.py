"""The status matrix of docs/osb.md: one table, run under /v2 (OSB 2.17) and /oauth (KEB)."""

import base64
import json
from collections import namedtuple

import pytest

from support import PLANS, pool, unique
from support.osb import Osb
from support.situations import ASYNC, IDS, PENDING_CHANGE, POOLS, Situation

VERSION = "X-Broker-API-Version"
IDENTITY = "X-Broker-API-Originating-Identity"
BIGGER = {"autoScalerMax": 7}
UPGRADE_PLAN = "0b6f3c1e-52d4-4a7b-9e80-7c1d2f3a4b5c"
FORM_DEFAULTS = {"machineType": "m6i.large", "autoScalerMin": 3, "autoScalerMax": 20}
POOL_DEFAULTS = {"surge": True, "labels": {}, "taints": []}

# `strict` and `keb` are a status, or a status and checks of the answer. No `keb`: as `strict`.
Case = namedtuple("Case", "name state request strict keb", defaults=[None])


def body(**expected):
    return lambda answer, it: {key: answer.json().get(key) for key in expected} == expected


def says(text):
    return lambda answer, it: text in answer.json()["description"]


def header(name, value):
    return lambda answer, it: answer.headers.get(name) == value


def operation(index):
    return lambda answer, it: answer.json()["operation"] == it.operations[index].operation


def new_operation(answer, it):
    return answer.json()["operation"] not in [order.operation for order in it.operations]


def empty(answer, it):
    return answer.json() == {}


def labelled(answer, it):
    return answer.json()["metadata"]["labels"]["Name"] == it.name


def warns(answer, it):
    return "maintenance_info" in answer.headers["Warning"]


def as_sent(answer, it):
    return answer.json()["parameters"] == it.body["parameters"]


def wrapped(**changes):
    return lambda answer, it: (
        answer.json()["parameters"]["parameters"] == it.body["parameters"] | changes
        and answer.json()["parameters"]["ers_context"] == it.body["context"])


def has_kubeconfig(answer, it):
    return "token" in answer.json()["credentials"]["kubeconfig"]


def reversed_keys(value):
    if isinstance(value, dict):
        return {key: reversed_keys(value[key]) for key in reversed(value)}
    return [reversed_keys(item) for item in value] if isinstance(value, list) else value


def identity(value):
    return {IDENTITY: "cloudfoundry " + base64.b64encode(json.dumps(value).encode()).decode()}


def raw(method, data):
    return lambda it: it.osb.api.request(method, it.path, data=data, params=ASYNC)


ASYNC_REQUIRED = 422, body(
    error="AsyncRequired",
    description="This service plan requires client support for asynchronous service operations.")
BUSY = 422, body(
    error="ConcurrencyError",
    description="The Service Broker does not support concurrent requests that mutate the same "
                "resource.")
REFUSED = 422, body(error="Unprocessable")
WRONG_MAINTENANCE = 422, body(error="MaintenanceInfoConflict")
STARTED = 202, new_operation
NO_CHANGE = 200, empty
RUNNING = 200, body(state="in progress"), header("Retry-After", "5")
SUCCEEDED = 200, body(state="succeeded"), header("Retry-After", None)

HEADERS = [
    Case("no version", "unknown", lambda it: it.catalog({VERSION: None}), 400, 412),
    Case("version 1.0", "unknown", lambda it: it.catalog({VERSION: "1.0"}), (412, says("2.17"))),
    Case("version 3.0", "unknown", lambda it: it.catalog({VERSION: "3.0"}), 412),
    Case("version 2.12", "unknown", lambda it: it.catalog({VERSION: "2.12"}), 200),
    Case("no credentials", "unknown", lambda it: it.catalog({"Authorization": None}), 401),
    Case("request identity", "unknown",
         lambda it: it.catalog({"X-Broker-API-Request-Identity": "e26cea84"}),
         (200, header("X-Broker-API-Request-Identity", "e26cea84"))),
    Case("request identity on a refusal", "unknown",
         lambda it: it.get(headers={"X-Broker-API-Request-Identity": "e26cea85"}),
         (404, header("X-Broker-API-Request-Identity", "e26cea85"))),
    Case("originating identity", "unknown", lambda it: it.catalog(identity({"user_id": "7"})), 200),
    Case("malformed originating identity", "unknown", lambda it: it.catalog(identity([])),
         (400, says(IDENTITY))),
]

CATALOG = [
    Case("plain", "unknown", lambda it: it.catalog({"Accept-Encoding": "identity"}),
         (200, header("Content-Encoding", None))),
    Case("gzip", "unknown", lambda it: it.catalog({"Accept-Encoding": "br, gzip;q=0.5"}),
         (200, header("Content-Encoding", "gzip"))),
    Case("gzip declined", "unknown", lambda it: it.catalog({"Accept-Encoding": "gzip;q=0"}),
         (200, header("Content-Encoding", None))),
    Case("known ETag", "unknown",
         lambda it: it.catalog({"If-None-Match": it.catalog().headers["ETag"]}), 304),
    Case("other ETag", "unknown", lambda it: it.catalog({"If-None-Match": '"old"'}), 200),
]

PROVISION = [
    Case("new", "unknown", lambda it: it.put(), (*STARTED, labelled, body(dashboard_url=None))),
    Case("not async", "unknown", lambda it: it.put({}), ASYNC_REQUIRED, STARTED),
    Case("unknown fields", "unknown", lambda it: it.put(ASYNC | {"x": "1"}, vendor=1), STARTED),
    Case("not JSON", "unknown", raw("PUT", "{"), 400, 422),
    Case("no service_id", "unknown", lambda it: it.put(service_id=None), (400, says("service_id"))),
    Case("no plan_id", "unknown", lambda it: it.put(plan_id=None), (400, says("plan_id"))),
    Case("unknown service", "unknown", lambda it: it.put(service_id="x"),
         (400, says("service_id"))),
    Case("unknown plan", "unknown", lambda it: it.put(plan_id="x"), (400, says("plan_id"))),
    Case("no organization or space", "unknown",
         lambda it: it.put(organization_guid=None, space_guid=None),
         (400, says("organization_guid"), says("space_guid")), STARTED),
    Case("no context", "unknown", lambda it: it.put(context=None), STARTED, (400, says("context"))),
    Case("no user", "unknown", lambda it: it.put(context={"user_id": None}),
         STARTED, (400, says("context.user_id"))),
    Case("no parameters", "unknown", lambda it: it.put(parameters=None), (400, says("parameters"))),
    Case("parameters over 64 KiB", "unknown", lambda it: it.put(parameters={"name": "x" * 65536}),
         (400, says("64 KiB"))),
    Case("the catalog's maintenance_info", "unknown",
         lambda it: it.put(maintenance_info={"version": "1.0.0"}), STARTED),
    Case("other maintenance_info", "unknown",
         lambda it: it.put(maintenance_info={"version": "9.0.0"}),
         WRONG_MAINTENANCE, (*STARTED, warns)),
    Case("repeated", "creating", lambda it: it.put(), (202, operation(0))),
    Case("reordered keys", "creating",
         lambda it: raw("PUT", json.dumps(reversed_keys(it.body)))(it),
         (202, operation(0))),
    Case("other parameters", "creating", lambda it: it.put(parameters=BIGGER), 409),
    Case("repeated", "ready", lambda it: it.put(), (200, body(operation=None)),
         (202, operation(0))),
    Case("repeated with other maintenance_info", "ready",
         lambda it: it.put(maintenance_info={"version": "9.0.0"}),
         WRONG_MAINTENANCE, (202, operation(0))),
    Case("other context", "ready", lambda it: it.put(context={"subaccount_id": "other"}), 409),
    Case("other plan", "ready", lambda it: it.put(plan_id=UPGRADE_PLAN), 409),
    Case("invalid before different", "ready", lambda it: it.put(parameters={"region": "moon"}),
         400),
    Case("repeated", "failed", lambda it: it.put(), (202, operation(0))),
    Case("id not free yet", "deleting", lambda it: it.put(), BUSY, REFUSED),
    Case("id used again", "deleted", lambda it: it.put(parameters={"name": unique()}), STARTED),
]

UPDATE = [
    Case("any", "unknown", lambda it: it.patch(parameters=BIGGER), 404),
    Case("any", "deleted", lambda it: it.patch(parameters=BIGGER), 404),
    Case("any", "failed", lambda it: it.patch(parameters=BIGGER), 422),
    Case("any", "deleting", lambda it: it.patch(parameters=BIGGER), BUSY, REFUSED),
    Case("not async", "ready", lambda it: it.patch({}, parameters=BIGGER), ASYNC_REQUIRED),
    Case("not JSON", "ready", raw("PATCH", "{"), 400, 422),
    Case("no service_id", "ready", lambda it: it.patch(service_id=None), (400, says("service_id"))),
    Case("only service_id", "ready", lambda it: it.patch(plan_id=None, context=None), NO_CHANGE),
    Case("empty parameters", "ready", lambda it: it.patch(parameters={}), NO_CHANGE),
    Case("same parameters", "ready", lambda it: it.patch(parameters=it.body["parameters"]),
         NO_CHANGE),
    Case("same with the form's defaults", "ready",
         lambda it: it.patch(parameters=it.body["parameters"] | FORM_DEFAULTS | {
             "additionalWorkerNodePools": [POOLS[0] | POOL_DEFAULTS]}),
         NO_CHANGE),
    Case("same region", "ready", lambda it: it.patch(parameters={"region": "eu-central-1"}),
         NO_CHANGE),
    Case("other region", "ready", lambda it: it.patch(parameters={"region": "us-east-1"}),
         (400, says("region cannot change"))),
    Case("misspelling", "ready", lambda it: it.patch(parameters={"autoscalerMax": 7}),
         (400, says("autoscalerMax"), says("autoScalerMax"))),
    Case("the catalog's maintenance_info", "ready",
         lambda it: it.patch(maintenance_info={"version": "1.0.0"}), NO_CHANGE),
    Case("other maintenance_info", "ready",
         lambda it: it.patch(maintenance_info={"version": "9.0.0"}),
         WRONG_MAINTENANCE, (*NO_CHANGE, warns)),
    Case("unknown plan", "ready", lambda it: it.patch(plan_id="x"), (400, says("plan_id"))),
    Case("plan that is no upgrade", "ready", lambda it: it.patch(plan_id=PLANS["gcp"]),
         (422, says("plan_id")), (400, says("plan_id"))),
    Case("plan in upgradableToPlans", "ready", lambda it: it.patch(plan_id=UPGRADE_PLAN), STARTED),
    Case("a change", "ready", lambda it: it.patch(parameters=BIGGER, previous_values=IDS), STARTED),
    Case("a change", "creating", lambda it: it.patch(parameters=BIGGER), BUSY, STARTED),
    Case("repeated", "updating", lambda it: it.patch(parameters=PENDING_CHANGE),
         (202, operation(1))),
    Case("another change", "updating", lambda it: it.patch(parameters=BIGGER), BUSY, STARTED),
    Case("repeated", "update_failed", lambda it: it.patch(parameters=PENDING_CHANGE), STARTED),
]

DEPROVISION = [
    Case("any", "unknown", lambda it: it.delete(), (410, empty), (200, empty)),
    Case("repeated", "deleted", lambda it: it.delete(), (410, empty), (200, empty)),
    Case("repeated", "deleting", lambda it: it.delete(), (202, operation(1))),
    Case("no ids", "ready", lambda it: it.delete(ASYNC),
         (400, says("service_id"), says("plan_id"))),
    Case("not async", "ready", lambda it: it.delete(IDS), ASYNC_REQUIRED, STARTED),
    *(Case("accepted", state, lambda it: it.delete(), STARTED)
      for state in ("creating", "failed", "ready", "updating")),
]

FETCH = [
    *(Case("absent", state, lambda it: it.get(), 404)
      for state in ("unknown", "creating", "failed", "deleted")),
    *(Case("as sent", state, lambda it: it.get(), (200, body(**IDS), as_sent, labelled),
           (200, body(**IDS), wrapped(), labelled)) for state in ("ready", "update_failed")),
    Case("version 2.13", "ready", lambda it: it.get(headers={VERSION: "2.13"}), 200, 412),
    Case("any", "updating", lambda it: it.get(), BUSY, (200, wrapped(**PENDING_CHANGE))),
]

POLL = [
    Case("any", "unknown", lambda it: it.poll(), 404),
    *(Case("running", state, lambda it: it.poll(**IDS), RUNNING)
      for state in ("creating", "updating", "deleting")),
    Case("done", "ready", lambda it: it.poll(), SUCCEEDED),
    Case("an earlier one", "updating", lambda it: it.poll(operation=it.operations[0].operation),
         SUCCEEDED),
    Case("another instance's", "ready", lambda it: it.poll(operation=it.osb.provision().operation),
         400),
    Case("failed", "failed", lambda it: it.poll(),
         (200, body(state="failed", instance_usable=None))),
    Case("failed", "update_failed", lambda it: it.poll(),
         (200, body(state="failed", instance_usable=True, update_repeatable=True))),
    Case("done", "deleted", lambda it: it.poll(), (410, empty), SUCCEEDED),
]

BINDINGS = [
    Case("bind", "unknown", lambda it: it.bind(), 404),
    *(Case("bind", state, lambda it: it.bind(), 422, 400) for state in ("creating", "failed")),
    Case("new", "bound", lambda it: it.bind(unique()), (201, has_kubeconfig)),
    Case("repeated", "bound", lambda it: it.bind(), (200, has_kubeconfig)),
    Case("other parameters", "bound", lambda it: it.bind(parameters={"expiration_seconds": 900}),
         409),
    Case("no ids", "bound", lambda it: it.bind("second", service_id=None, plan_id=None), 400),
    Case("too short a life", "bound",
         lambda it: it.bind("second", parameters={"expiration_seconds": 1}),
         (400, says("expiration_seconds"))),
    Case("rotation", "bound", lambda it: it.osb.api.put(
        it.binding(unique()), {"predecessor_binding_id": f"{it.id}-first"}), (201, has_kubeconfig)),
    Case("fetch", "bound", lambda it: it.osb.api.get(it.binding()), (200, has_kubeconfig)),
    Case("fetch an unknown one", "bound", lambda it: it.osb.api.get(it.binding("other")), 404),
    Case("fetch with version 2.13", "bound",
         lambda it: it.osb.api.get(it.binding(), headers={VERSION: "2.13"}), 200, 412),
    Case("poll", "bound", lambda it: it.osb.api.get(f"{it.binding()}/last_operation"), SUCCEEDED),
    Case("poll an unknown one", "bound",
         lambda it: it.osb.api.get(f"{it.binding('other')}/last_operation"), 404),
    Case("unbind without ids", "bound", lambda it: it.unbind({}), 400),
    Case("unbind an unknown one", "ready", lambda it: it.unbind(), (410, empty)),
    Case("unbind", "ready", lambda it: it.bind() and it.unbind(), (200, empty)),
]

MATRIX = {"headers": HEADERS, "catalog": CATALOG, "provision": PROVISION, "update": UPDATE,
          "deprovision": DEPROVISION, "fetch": FETCH, "poll": POLL, "bindings": BINDINGS}


def add_upgrade_plan(catalog):
    plans = catalog["plans"]
    plans["aws-plus"] = plans["aws"] | {"id": UPGRADE_PLAN, "bindable": False}
    plans["aws"]["upgradableToPlans"] = ["aws-plus"]


@pytest.fixture(scope="module")
def broker(shared_broker):
    shared_broker.api.edit_catalog(add_upgrade_plan)
    shared_broker.api.set_allowance(1000)
    shared_broker.api.set_quota(10000)
    return shared_broker


@pytest.fixture(scope="module", params=["/v2", "/oauth/v2"])
def osb(request, broker):
    return Osb(broker.client("broker:write"), request.param)


@pytest.fixture(scope="module")
def untouched(osb):
    """By state, an instance that earlier cases have left as it was."""
    return {}


def traces(broker, it):
    """What a request that changes nothing must leave alone."""
    operations = broker.sql("SELECT o.id FROM operations o JOIN instances USING (runtime_id)"
                            " WHERE instance_id = %s ORDER BY sequence", [it.id])
    return operations, it.garden.writes(it.name)


@pytest.mark.parametrize("case", [pytest.param(case, id=f"{route}-{case.state}-{case.name}")
                                  for route, cases in MATRIX.items() for case in cases])
def test_matrix(broker, osb, garden, untouched, case):
    it = untouched.pop(case.state, None) or Situation(osb, garden, case.state)
    expected = case.strict if osb.prefix == "/v2" else case.keb or case.strict
    status, *checks = expected if isinstance(expected, tuple) else [expected]
    before = traces(broker, it)

    answer = case.request(it)

    assert answer.status_code == status, answer.text[:1000]
    for check in checks:
        assert check(answer, it), (answer.text[:1000], answer.headers)
    if new_operation not in checks:
        assert traces(broker, it) == before
        untouched[case.state] = it


def test_the_same_order_with_reordered_keys_is_one_shoot_and_one_reservation(brokers, garden):
    broker = brokers.start()
    it = Situation(broker.osb, garden, "creating")
    reserved = broker.api.quota()["reserved"]

    broker.osb.api.put(it.path, reversed_keys(it.body), params=ASYNC, expect=202)
    garden.release(it.name)
    it.operations[0].wait()

    assert broker.api.quota()["reserved"] == reserved == 12
    assert len(garden.shoots(it.name)) == 1


def test_the_originating_identity_is_recorded(broker, osb):
    order = Osb(osb.api.with_headers(identity({"user_name": "ada"})), osb.prefix).provision()

    (actor,), = broker.sql("SELECT actor FROM operations WHERE id = %s", [order.operation])
    assert actor == "ada through sandbox"


def test_queued_updates_run_in_order_and_build_on_each_other(broker, garden):
    it = Situation(broker.keb, garden, "updating")
    queued = broker.keb.update(it.operations[0], [pool(min=0, max=3)])

    assert queued.poll()["state"] == "in progress"
    assert it.poll().json() != queued.poll(), "the running operation is the last one"
    garden.release(it.name)
    queued.wait()

    assert it.operations[1].poll()["state"] == "succeeded"
    workers = garden.shoot(it.name)["spec"]["provider"]["workers"]
    assert [worker["maximum"] for worker in workers] == [9, 3]


def test_a_plan_change_takes_effect_and_has_no_way_back(osb, garden):
    it = Situation(osb, garden, "ready")
    change = it.operations[0]
    change.answer = it.patch(plan_id=UPGRADE_PLAN)
    change.wait()

    assert it.get().json()["plan_id"] == UPGRADE_PLAN
    refused = it.bind(plan_id=UPGRADE_PLAN)
    assert (refused.status_code, refused.json()["error"]) == (422, "BindingNotSupported")
    assert it.patch(plan_id=PLANS["aws"]).status_code == (422 if osb.prefix == "/v2" else 400)
