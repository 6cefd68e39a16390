"""Orders in the shape that SAP's Service Manager sends."""

import pytest

from support import pool, unique
from support.bindings import Binding
from support.grants import APPROVER, Grants

PLAIN = {"platform": "service-manager", "instance_name": "training"}


def order(broker, context, expect, pools=None):
    instance = unique("instance")
    body = broker.osb.provision_body(pools) | {
        "organization_guid": "-", "space_guid": "-", "context": context}
    answer = broker.osb.api.put(broker.osb.path(instance), body, expect=expect,
                                params={"accepts_incomplete": "true"})
    return instance, answer.json()


def owner(broker, instance):
    stored = broker.api.read(f"/api/v1/instances/{instance}")
    return stored["globalAccount"], stored["subaccount"]


@pytest.mark.parametrize("context, accounts", [
    (PLAIN | {"tenant": "physics"}, ("physics", "physics")),
    (PLAIN | {"subaccount_id": "lab"}, ("lab", "lab")),
    (PLAIN | {"globalaccount_id": "uni", "tenant": "physics"}, ("uni", "uni")),
    ({"platform": "sapcp", "global_account_id": "uni", "subaccount_id": "lab"}, ("uni", "lab")),
])
def test_the_tenant_comes_from_the_context(shared_broker, context, accounts):
    instance, _ = order(shared_broker, context, 202, [pool(min=0, max=1)])
    assert owner(shared_broker, instance) == accounts


@pytest.mark.parametrize("context, path", [
    (PLAIN, "organization_guid"), (PLAIN | {"customer": "physics"}, "organization_guid"),
    ({"platform": "sapcp", "subaccount_id": "lab"}, "organization_guid"),
    (PLAIN | {"tenant": "-"}, "context.tenant"), (PLAIN | {"tenant": "default"}, "context.tenant"),
    ({"globalaccount_id": "-"}, "context.globalaccount_id"),
])
def test_an_order_for_nobody_is_refused(shared_broker, context, path):
    _, refusal = order(shared_broker, context, 400)
    assert [problem["path"] for problem in refusal["problems"]] == [path]


def test_an_instance_stored_under_the_dash_moves_with_its_next_update_and_loses_nothing(
        shared_broker):
    runtime = shared_broker.osb.provision([pool()], context={"user_id": APPROVER}).wait()
    binding, grants = Binding(runtime).made(), Grants(shared_broker, runtime)
    grants.give("default")
    shared_broker.sql("UPDATE instances SET global_account = '-', subaccount = '-' "
                      "WHERE instance_id = %s", [runtime.id])
    shared_broker.osb.update(runtime, context=PLAIN, autoScalerMax=9).wait()
    assert owner(shared_broker, runtime.id) == ("-", "-")

    moved = shared_broker.osb.update(runtime, context=PLAIN | {"tenant": "physics"}, expect=None)
    assert moved.status in (200, 202)
    assert owner(shared_broker, runtime.id) == ("physics", "physics")
    assert grants.read("default")["state"] == "active" and binding.get()
