"""An instance's life under /v2, which follows OSB 2.17, and /oauth, which answers as KEB does."""

import jsonschema
import pytest

from support import PLANS, SERVICE_ID, pool, unique
from support.osb import Osb

IDS = {"service_id": SERVICE_ID, "plan_id": PLANS["aws"]}


@pytest.fixture(params=["/v2", "/oauth/v2", "/oauth/cf-eu10/v2"])
def osb(request, shared_broker):
    return Osb(shared_broker.client("broker:write"), request.param)


def by_dialect(osb, strict, keb):
    return strict if osb.prefix == "/v2" else keb


def create_schema(osb):
    plan, = (plan for plan in osb.catalog()["services"][0]["plans"] if plan["name"] == "aws")
    return plan["schemas"]["service_instance"]["create"]["parameters"]


def test_the_catalog_has_kebs_ids_and_valid_schemas(osb):
    service, = osb.catalog()["services"]

    assert service["id"] == SERVICE_ID
    assert {plan["name"]: plan["id"] for plan in service["plans"]} == PLANS
    for plan in service["plans"]:
        for action in ("create", "update"):
            schema = plan["schemas"]["service_instance"][action]["parameters"]
            assert "$schema" in schema
            jsonschema.Draft4Validator.check_schema(schema)


@pytest.mark.parametrize("parameters, valid", [
    ({"autoScalerMax": 300}, True),
    ({"autoScalerMax": 301}, False),
    ({"name": "lite-" + "x" * 59}, True),
    ({"name": "lite-" + "x" * 60}, False),
    ({"machineType": "m5.xlarge"}, True),
    ({"machineType": "g6.xlarge"}, False),
    ({"pools": [pool("fifteen-letters", min=0, surge=False)]}, True),
    ({"pools": [pool(min=0, max=0)]}, False),
    ({"pools": [{"name": "gpu"}]}, False),
])
def test_the_published_schema_is_the_one_enforced(shared_broker, parameters, valid):
    osb = shared_broker.osb
    validator = jsonschema.Draft4Validator(create_schema(osb))

    assert validator.is_valid(osb.provision_body(**parameters)["parameters"]) == valid
    osb.provision(**parameters, expect=202 if valid else 400)


def test_an_instance_from_order_to_deletion(osb, garden):
    name = unique()
    garden.hold(name, "create")
    runtime = osb.provision([pool()], name=name)
    assert runtime.poll()["state"] == "in progress"
    osb.fetch(runtime, expect=404)
    garden.release(name)
    runtime.wait()

    garden.hold(name, "reconcile")
    update = osb.update(runtime, [pool(max=3)])
    osb.fetch(runtime, expect=by_dialect(osb, 422, 200))
    garden.release(name)
    update.wait()

    fetched = osb.fetch(runtime).json()
    assert IDS.items() <= fetched.items()
    parameters = by_dialect(osb, fetched, fetched["parameters"])["parameters"]
    assert parameters["additionalWorkerNodePools"] == [pool(max=3)]
    assert (parameters["name"], parameters["region"]) == (name, "eu-central-1")

    deletion = osb.deprovision(runtime).wait()
    osb.api.get(f"{osb.path(runtime.id)}/last_operation", params={"operation": deletion.operation},
                expect=by_dialect(osb, 410, 200))
    osb.fetch(runtime, expect=404)


def test_deleting_during_the_create_leaves_nothing(broker, garden):
    name = unique()
    garden.hold(name, "create")
    runtime = broker.osb.provision([pool()], name=name)

    broker.osb.deprovision(runtime).wait()

    assert garden.shoots(name) == []
    assert broker.api.quota()["reserved"] == 0
