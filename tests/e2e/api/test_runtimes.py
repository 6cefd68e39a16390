"""KEB's routes beside the broker API: /runtimes, /events and machines_availability."""

from types import SimpleNamespace

import pytest

from support import PLANS, SERVICE_ID, eventually, unique


@pytest.fixture(scope="module")
def fleet(module_brokers, garden):
    """A runtime in each of four states, oldest first. The tests only read it."""
    broker = module_brokers.start()
    names = {"failed": unique(), "building": unique()}
    garden.fail(names["failed"], "create", ["ERR_INFRA_QUOTA_EXCEEDED"], "No vCPUs are left.")
    garden.hold(names["building"], "create")
    ready = broker.keb.provision(context={"user_id": "ada@example.com", "license_type": "PARTNER"})
    failed = broker.keb.provision(plan="gcp", name=names["failed"],
                                  context={"globalaccount_id": "other"})
    building = broker.keb.provision(plan="azure", name=names["building"],
                                    context={"subaccount_id": "lab"})
    deleted = broker.keb.provision()
    deletion = broker.keb.deprovision(deleted)
    ready.wait()
    updates = [broker.keb.update(ready, autoScalerMax=size).wait() for size in (5, 6, 7)]
    failed.wait("failed")
    deletion.wait()
    return SimpleNamespace(broker=broker, api=broker.client(groups=["runtimeViewer"]), ready=ready,
                           failed=failed, building=building, deleted=deleted, updates=updates)


def runtime_of(api, order, **query):
    (runtime,) = api.read("/runtimes", instance_id=order.id, state="all", **query)["data"]
    return runtime


def ids(page):
    return [runtime["instanceID"] for runtime in page["data"]]


def test_a_runtime_has_kebs_shape(fleet, garden):
    runtime = runtime_of(fleet.api, fleet.ready)

    assert runtime.items() >= {
        "globalAccountID": "test-account", "subAccountID": "test-subaccount", "provider": "AWS",
        "region": "eu-central-1", "serviceClassID": SERVICE_ID, "servicePlanID": PLANS["aws"],
        "servicePlanName": "aws", "userID": "ada@example.com", "licenseType": "PARTNER",
        "shootName": garden.shoot(fleet.ready.id)["metadata"]["name"]}.items()
    assert runtime["parameters"]["autoScalerMax"] == 7
    assert not runtime.keys() & {"runtimeConfig", "actions", "bindings"}
    status = runtime["status"]
    assert status["state"] == status["provisioning"]["state"] == "succeeded"
    assert status["provisioning"]["operationID"] == fleet.ready.operation
    assert status["provisioning"]["finishedStages"] == ["start", "provision"]
    assert (status["update"]["count"], status["update"]["totalCount"]) == (2, 3)
    assert [update["parameters"]["autoScalerMax"] for update in status["update"]["data"]] == [7, 6]


def test_failed_and_deleted_runtimes_tell_their_end(fleet):
    error = runtime_of(fleet.api, fleet.failed)["status"]["provisioning"]["error"]
    assert error["reason"] == "QuotaExceeded" and "No vCPUs are left." in error["message"]
    status = runtime_of(fleet.api, fleet.deleted)["status"]
    assert status["deprovisioning"]["state"] == "succeeded" and status["deletedAt"]


def test_flags_choose_the_detail(fleet):
    runtime = runtime_of(fleet.api, fleet.ready, op_detail="last", runtime_config="true")
    (update,) = runtime["status"]["update"]["data"]
    assert update["operationID"] == fleet.updates[-1].operation
    assert "provisioning" not in runtime["status"]
    assert runtime["runtimeConfig"]["region"] == "eu-central-1"


@pytest.mark.parametrize("query, expected", [
    ({}, "ready failed building"),
    ({"state": "all"}, "ready failed building deleted"),
    ({"state": "deprovisioned"}, "deleted"),
    ({"state": ["provisioning", "failed"]}, "failed building"),
    ({"state": ["suspended", "upgrading"]}, ""),
    ({"account": "other"}, "failed"),
    ({"subaccount": "lab"}, "building"),
    ({"region": ["westeurope", "eu-central-1"]}, "ready building"),
    ({"plan": ["gcp", "trial"]}, "failed"),
    ({"plan": "gcp", "account": "test-account"}, ""),
    ({"runtime_id": "no-uuid"}, ""),
    ({"account": 'a"b,{c}\\'}, ""),
    ({"expired": "true"}, ""),
    ({"expired": "false"}, "ready failed building"),
])
def test_filters(fleet, query, expected):
    page = fleet.api.read("/runtimes", **query)
    assert ids(page) == [getattr(fleet, name).id for name in expected.split()]
    assert page["count"] == page["totalCount"] == len(expected.split())


@pytest.mark.parametrize("name, field", [("runtime_id", "runtimeID"), ("shoot", "shootName")])
def test_a_runtime_is_found_by_its_other_names(fleet, name, field):
    value = runtime_of(fleet.api, fleet.failed)[field]
    assert ids(fleet.api.read("/runtimes", **{name: value})) == [fleet.failed.id]


def test_pages_run_from_the_oldest(fleet):
    pages = [fleet.api.read("/runtimes", page=page, page_size=2) for page in (1, 2, 3)]
    assert list(map(ids, pages)) == [[fleet.ready.id, fleet.failed.id], [fleet.building.id], []]
    assert [(page["count"], page["totalCount"]) for page in pages] == [(2, 3), (1, 3), (0, 3)]


@pytest.mark.parametrize("name, value", [
    ("page", "0"), ("page", "x"), ("page_size", "0"), ("page_size", "101"), ("state", "ok"),
    ("op_detail", "some"), ("bindings", "perhaps"), ("acount", "a")])
def test_a_wrong_parameter_is_named(fleet, name, value):
    refusal = fleet.api.get("/runtimes", params={name: value}, expect=400).json()
    assert name in refusal["description"]


def test_totals_stay_right_when_their_tally_is_folded(broker):
    runtime = broker.keb.provision().wait()
    for before, after in [("succeeded", "error"), ("error", "succeeded")]:
        broker.sql("UPDATE instances SET state = %s;" * 121, [after, before] * 60 + [after])

        assert broker.api.read("/runtimes", state=before)["totalCount"] == 0
        assert broker.api.read("/runtimes", state=after)["totalCount"] == 1
        assert broker.sql("SELECT FROM instance_tally") == []
    broker.keb.deprovision(runtime).wait()
    assert broker.api.read("/runtimes")["totalCount"] == 0


def test_a_move_to_another_account_is_an_action(shared_broker):
    runtime = shared_broker.keb.provision().wait()
    shared_broker.keb.update(runtime, context={"globalaccount_id": "new-home"}, expect=None)

    (action,) = runtime_of(shared_broker.api, runtime, actions="true")["actions"]
    assert (action["type"], action["oldValue"], action["newValue"]) == (
        "subaccount_movement", "test-account", "new-home")


def test_a_change_of_plan_is_an_action(broker):
    def add_upgrade(catalog):
        plans = catalog["plans"]
        plans["aws-plus"] = plans["aws"] | {"id": "plus-id"}
        plans["aws"]["upgradableToPlans"] = ["aws-plus"]

    broker.api.edit_catalog(add_upgrade)
    runtime = broker.keb.provision().wait()
    broker.keb.api.patch(broker.keb.path(runtime.id),
                         {"service_id": SERVICE_ID, "plan_id": "plus-id", "context": {}},
                         params={"accepts_incomplete": "true"}, expect=202)

    (action,) = eventually(lambda: runtime_of(broker.api, runtime, actions="true").get("actions"))
    assert (action["type"], action["oldValue"], action["newValue"]) == (
        "plan_update", PLANS["aws"], "plus-id")
    assert "from aws to aws-plus" in action["message"]
    assert [broker.api.read("/runtimes", plan=plan)["totalCount"]
            for plan in ("aws", "aws-plus")] == [0, 1]


def test_live_bindings_are_listed_and_filtered_by(shared_broker):
    api, keb = shared_broker.api, shared_broker.keb
    runtime = keb.provision().wait()
    assert ids(api.read("/runtimes", with_bindings="true")) == []
    keb.api.put(f"{keb.path(runtime.id)}/service_bindings/first",
                {"service_id": SERVICE_ID, "plan_id": PLANS["aws"],
                 "parameters": {"expiration_seconds": 900}}, expect=201)

    assert ids(api.read("/runtimes", with_bindings="true")) == [runtime.id]
    (binding,) = runtime_of(api, runtime, bindings="true")["bindings"]
    assert binding["id"] == "first" and binding["expiresInSeconds"] == 900

    shared_broker.sql("UPDATE bindings SET expires_at = now() - interval '1 second'")
    assert ids(api.read("/runtimes", with_bindings="true")) == []
    assert "bindings" not in runtime_of(api, runtime, bindings="true")


def test_events_are_filtered_as_in_keb(fleet):
    def instances(**query):
        return {event["InstanceID"] for event in fleet.api.read("/events", **query)}

    both = {fleet.ready.id, fleet.deleted.id}
    assert instances(instance_ids=",".join(both)) == both
    assert instances(instance_ids=fleet.ready.id,
                     runtime_ids=runtime_of(fleet.api, fleet.deleted)["runtimeID"]) == both
    assert instances(instance_ids="") > both
    assert instances(instance_ids=fleet.ready.id, operation_ids=fleet.failed.operation) == set()
    assert instances(operation_ids="no-uuid") == set()

    first, *_, last = fleet.api.read("/events", operation_ids=fleet.failed.operation)
    assert "Asked to provision" in first["Message"] and "user@example.com" in first["Actor"]
    assert (last["Level"], last["Actor"]) == ("error", "gpu-broker")


def test_events_are_cut_to_the_newest(broker):
    assert "X-Truncated" not in broker.api.get("/events", expect=200).headers
    broker.sql("INSERT INTO events (level, actor, message)"
               " SELECT 'info', 'test', n FROM generate_series(1, 5001) n")

    answer = broker.api.get("/events", expect=200)
    assert answer.headers["X-Truncated"] == "true"
    assert [event["Message"] for event in answer.json()] == list(map(str, range(2, 5002)))


def availability(broker, prefix):
    answer = broker.client("broker:write").read(f"{prefix}/machines_availability")
    return {(provider["name"], family["name"], region["name"]): region["high_availability"]
            for provider in answer["providers"] for family in provider["machine_types"]
            for region in family["regions"]}


def test_machines_availability_tells_where_three_zones_have_a_family(fleet):
    offered = availability(fleet.broker, "/oauth/v2")

    assert {provider for provider, _, _ in offered} == {"AWS", "Azure", "GCP", "SapConvergedCloud"}
    assert offered["AWS", "g4dn", "eu-central-1"] is True
    assert offered["AWS", "g6", "eu-central-1"] is False
    assert ("AWS", "g6", "eu-west-2") not in offered


def test_machines_availability_refuses_a_malformed_platform_region(fleet):
    answer = fleet.broker.client("broker:write").get(
        f"/oauth/{'x' * 256}/v2/machines_availability", expect=400)
    assert answer.json()["problems"][0]["path"] == "platformRegion"


def test_machines_availability_follows_the_platform_region(fleet):
    offered = availability(fleet.broker, "/oauth/cf-eu11/v2")
    assert {region for provider, _, region in offered if provider == "AWS"} == {"eu-central-1"}
