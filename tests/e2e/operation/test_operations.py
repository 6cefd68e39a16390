"""Operations explain themselves, can be retried and aborted, and leave a record."""

import json
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import eventually, pool, unique
from support.shoots import workers

OPERATIONS = "/api/v1/operations"
EVENTS = "/api/v1/events"
WORDS = "InsufficientInstanceCapacity in eu-central-1a"


def show(broker, order):
    return broker.api.read(f"{OPERATIONS}/{order.operation}")


def reach(broker, order, **wanted):
    eventually(lambda: show(broker, order).items() >= wanted.items(), f"{wanted}")
    return show(broker, order)


def act(api, order, verb, expect=202):
    return api.post(f"{OPERATIONS}/{order.operation}/{verb}", expect=expect).json()


def listed(broker, **query):
    return [operation["id"] for operation in broker.api.items(OPERATIONS, **query)]


def support_of(broker):
    return broker.client(groups=["runtimeOperator"], email="sam@example.com")


def failed_provision(broker, garden):
    name = unique()
    garden.fail(name, "create", ["ERR_INFRA_QUOTA_EXCEEDED"], "VcpuLimitExceeded")
    return broker.keb.provision(name=name).wait("failed")


def held_provision(broker, garden):
    name = unique()
    garden.hold(name, "create", at="end")
    order = broker.keb.provision(name=name)
    reach(broker, order, step="await-shoot")
    return order


def test_one_call_explains_a_stuck_operation_and_the_one_behind_it(shared_broker, garden):
    broker, name = shared_broker, unique()
    garden.fail(name, "create", ["ERR_INFRA_RESOURCES_DEPLETED"], WORDS, times=None)
    order = broker.keb.provision([pool()], name=name)
    update = broker.keb.update(order, autoScalerMax=5)

    stuck = eventually(lambda: (now := show(broker, order))["cause"] and any(
        event["level"] == "error" for event in now["timeline"]) and now, "a cause and its event")
    assert stuck.items() >= {"state": "running", "stuck": True, "cause": "OutOfStock",
                             "canRetry": False, "canAbort": True, "instanceId": order.id}.items()
    assert stuck["step"] in ("await-address", "apply-gpu-policies", "apply-gpu-stack",
                             "apply-administrators", "await-shoot")
    assert WORDS in stuck["detail"]
    assert stuck["createdAt"] <= stuck["since"] < stuck["deadline"]
    assert "user@example.com" in stuck["actor"]
    assert stuck["timeline"][0]["actor"] == stuck["actor"]
    eventually(lambda: listed(broker, stuck="true", instanceId=order.id) == [order.operation])

    queued = show(broker, update)
    assert queued.items() >= {"state": "queued", "waitsBehind": order.operation,
                              "deadline": None}.items()
    assert order.operation in queued["nextMove"]

    garden.clear(name)
    update.wait()
    assert listed(broker, stuck="true", instanceId=order.id) == []
    assert show(broker, order).items() >= {"cause": None, "whoActs": "nobody"}.items()


def test_a_long_step_is_stuck_without_an_error(shared_broker, garden):
    order = held_provision(shared_broker, garden)
    assert show(shared_broker, order).items() >= {"stuck": False, "whoActs": "nobody"}.items()

    def back_dated():  # a worker may write the old time back
        shared_broker.sql("UPDATE operations SET step_since = now() - interval '31 minutes'"
                          " WHERE id = %s", [order.operation])
        return (now := show(shared_broker, order))["stuck"] and now

    stuck = eventually(back_dated)
    assert stuck["whoActs"] == "operator" and stuck["shoot"] in stuck["nextMove"]


def test_support_retries_a_failed_provision(shared_broker, garden):
    order = failed_provision(shared_broker, garden)
    failed = show(shared_broker, order)
    assert failed.items() >= {"cause": "QuotaExceeded", "whoActs": "operator", "stuck": False,
                              "canRetry": True, "canAbort": False}.items()
    act(shared_broker.client("broker:read"), order, "retry", expect=403)
    assert failed["whyNoAbort"] in act(shared_broker.api, order, "abort", 409)["description"]

    assert act(support_of(shared_broker), order, "retry")["id"] == order.operation

    done = reach(shared_broker, order, state="succeeded")
    assert [event["message"] for event in done["timeline"]
            if event["actor"] == "sam@example.com"] == ["Asked to retry the operation."]
    assert done["whyNoRetry"] in act(shared_broker.api, order, "retry", 409)["description"]


def test_a_replaced_operation_is_not_advised_to_be_retried(shared_broker, garden):
    order = failed_provision(shared_broker, garden)
    shared_broker.keb.deprovision(order).wait()

    assert show(shared_broker, order).items() >= {"canRetry": False, "whoActs": "nobody",
                                                  "cause": "QuotaExceeded"}.items()
    act(shared_broker.api, order, "retry", expect=409)


def test_aborted_updates_leave_the_last_good_pools_and_no_quota(broker, garden):
    runtime = broker.keb.provision().wait()
    garden.hold(runtime.name, "reconcile")
    running = broker.keb.update(runtime, [pool()])
    queued = broker.keb.update(runtime, [pool(max=5)])
    reach(broker, running, step="await-shoot")
    act(broker.client("broker:read"), queued, "abort", expect=403)

    assert act(support_of(broker), queued, "abort")["state"] == "cancelled"
    assert broker.api.quota()["reserved"] == 12
    act(support_of(broker), running, "abort")
    reach(broker, running, state="reverting")
    garden.release(runtime.name)

    assert "sam@example.com" in reach(broker, running, state="failed")["description"]
    assert "gpu" not in workers(garden.shoot(runtime.id))
    assert broker.api.quota()["reserved"] == 0


def test_operations_are_filtered_and_paged_from_the_newest(broker, garden):
    runtime = broker.keb.provision().wait()
    update = broker.keb.update(runtime, autoScalerMax=5).wait()
    failed = failed_provision(broker, garden)
    newest_first = [failed.operation, update.operation, runtime.operation]

    assert listed(broker, limit=1) == listed(broker, stuck="false") == newest_first
    assert listed(broker, instanceId=runtime.id) == newest_first[1:]
    assert listed(broker, state=["failed", "queued"]) == [failed.operation]
    assert listed(broker, state="succeeded", kind="provision") == [runtime.operation]


@pytest.mark.parametrize("name", ["state", "kind", "stuck", "limit", "cursor"])
def test_a_wrong_filter_is_named(shared_broker, name):
    refusal = shared_broker.api.get(OPERATIONS, params={name: "odd"}, expect=400).json()
    assert name in refusal["description"]


@pytest.mark.parametrize("unknown", ["no-uuid", str(uuid.UUID(int=1))])
def test_an_unknown_operation_is_not_found(shared_broker, unknown):
    shared_broker.api.get(f"{OPERATIONS}/{unknown}", expect=404)
    for verb in ("retry", "abort"):
        shared_broker.api.post(f"{OPERATIONS}/{unknown}/{verb}", expect=404)


def test_the_record_outlives_the_instance_and_the_reuse_of_its_id(shared_broker):
    keb, api = shared_broker.keb, shared_broker.api
    first = keb.provision(context={"user_id": "ada@example.com"}).wait()
    update = keb.update(first, autoScalerMax=5, context={"user_id": "bob@example.com"}).wait()
    deletion = keb.deprovision(first).wait()
    second = keb.provision(instance_id=first.id, context={"user_id": "eve@example.com"}).wait()

    asked = [event for event in api.items(EVENTS, instanceId=first.id, limit=7)
             if event["actor"] != "gpu-broker"][::-1]
    assert [event["operationId"] for event in asked] == [
        order.operation for order in (first, update, deletion, second)]
    for index, user in [(0, "ada"), (1, "bob"), (3, "eve")]:
        assert f"{user}@example.com" in asked[index]["actor"]
    assert asked[0]["runtimeId"] == asked[2]["runtimeId"] != asked[3]["runtimeId"]
    assert {event["operationId"] for event in api.items(EVENTS, runtimeId=asked[3]["runtimeId"])
            } - {None} == {second.operation}
    assert api.items(EVENTS, operationId=update.operation) == show(
        shared_broker, update)["timeline"][::-1]


def test_changes_to_no_instance_are_recorded_with_their_actor(broker):
    broker.keb.provision()
    olga = broker.client(groups=["runtimeAdmin"], email="olga@example.com")
    olga.set_quota(123)
    olga.set_allowance(7, "lab")
    current = olga.get("/api/v1/catalog", headers={"Accept": "application/json"}, expect=200)
    catalog = current.json()
    catalog["service"]["description"] = "Runtimes for the lab."
    olga.put("/api/v1/catalog", catalog, headers={"If-Match": current.headers["ETag"]}, expect=200)

    changes = broker.api.items(EVENTS, actor="olga@example.com")
    assert len(changes) == 3
    for change, word in zip(changes, ["catalog", "lab", "123"]):
        assert word in change["message"]
    general = broker.api.items(EVENTS, withoutInstance="true")
    assert general[:3] == changes and {event["instanceId"] for event in general} == {None}


def test_the_cli_finds_explains_and_retries(shared_broker, garden):
    cli = shared_broker.cli
    order = failed_provision(shared_broker, garden)

    header, row = cli("operation", "list", "--instance", order.id).stdout.splitlines()
    assert "WHO ACTS" in header and order.operation in row and "QuotaExceeded" in row
    for narrower in (["--stuck"], ["--kind", "update"], ["--state", "queued"]):
        assert "No operation" in cli("operation", "--instance", order.id, *narrower).stdout
    shown = cli("operation", "show", order.operation)
    assert shown.returncode == 0
    for part in (f"The provision of instance {order.id} has failed.", "VcpuLimitExceeded",
                 "Who must act", show(shared_broker, order)["nextMove"],
                 f"gpu-broker operation retry {order.operation}"):
        assert part in shown.stdout
    assert "operation abort" not in shown.stdout
    assert cli("operation", "show", order.operation, "--wait").returncode == 1

    retried = cli("operation", "retry", order.operation, "--wait", "-o", "json")
    assert retried.returncode == 0 and json.loads(retried.stdout)["state"] == "succeeded"
    again = cli("operation", "retry", order.operation)
    assert again.returncode == 1 and "cannot be retried" in again.stderr


def test_the_cli_shows_progress_until_an_abort(shared_broker, garden):
    order = held_provision(shared_broker, garden)

    def polls():
        return shared_broker.log_text().count(f"{OPERATIONS}/{order.operation}")

    before = polls()
    with ThreadPoolExecutor() as threads:
        watcher = threads.submit(shared_broker.cli, "operation", "show", order.operation, "--wait")
        eventually(lambda: polls() > before + 1, "the command to poll")
        aborted = shared_broker.cli("operation", "abort", order.operation, "--wait")

    assert aborted.returncode == 0 and "has failed" in aborted.stdout
    assert watcher.result().returncode == 1 and "running, await-shoot: " in watcher.result().stderr


@pytest.mark.parametrize("arguments", [
    ["show"], ["fix", "x"], ["list", "x"], ["list", "--wait"], ["show", "x", "--stuck"],
    ["list", "--state", "odd"]])
def test_the_cli_refuses_a_wrong_command_line(shared_broker, arguments):
    result = shared_broker.cli("operation", *arguments)
    assert result.returncode == 2 and "operation --help" in result.stderr


def test_a_reason_is_kept_and_other_input_is_refused(shared_broker, garden):
    api, order = shared_broker.api, held_provision(shared_broker, garden)
    path = f"{OPERATIONS}/{order.operation}"
    for body, field in (({"why": "x"}, "why"), ({"reason": "x" * 1001}, "reason")):
        assert field in api.post(f"{path}/abort", body, expect=400).json()["description"]
    refusal = api.request("DELETE", "/api/v1/accounts/any/claim", {"reason": "x"}, expect=400)
    assert refusal.json()["error"] == "UnexpectedBody"

    api.post(f"{path}/abort", {"reason": "Wrong <region>"}, expect=202)
    reach(shared_broker, order, state="failed")
    retried = shared_broker.cli("operation", "retry", order.operation, "--reason", "It was right")
    assert "Asked to abort the operation. Reason: Wrong <region>" in retried.stdout
    assert "Asked to retry the operation. Reason: It was right" in retried.stdout


def test_a_stuck_revert_advises_what_is_accepted(shared_broker, garden):
    broker = shared_broker
    runtime = broker.osb.provision().wait()
    garden.hold(runtime.name, "reconcile")
    update = broker.osb.update(runtime, autoScalerMax=9)
    reach(broker, update, step="await-shoot")
    act(broker.api, update, "abort")

    stuck = reach(broker, update, state="reverting", canRetry=False, canAbort=True)
    assert stuck["nextMove"].startswith("Wait until it is taken back.")
    assert "or abort it. Once it has ended: Retry it" in stuck["nextMove"]
    assert broker.api.items(OPERATIONS, instanceId=runtime.id)[0]["nextMove"] == stuck["nextMove"]
    act(broker.api, update, "abort")
    reach(broker, update, state="failed")
    garden.release(runtime.name)
    act(broker.api, update, "retry")
    reach(broker, update, state="succeeded")


def name_binding(broker, name):
    broker.api.edit_catalog(
        lambda catalog: catalog["accounts"]["aws-shared"].update(credentialsBinding=name))


def test_a_retry_takes_a_corrected_credentials_binding(brokers, garden):
    broker = brokers.start(mode="api")  # which knows of no bindings, and so accepts the order
    broker.sql("DELETE FROM cloud_facts")
    name_binding(broker.restart(), "mistyped")
    order = broker.osb.provision()
    broker.restart(mode="all")
    reach(broker, order, state="failed", cause="CredentialsBindingMissing")

    name_binding(broker, "aws-shared")
    act(broker.api, order, "retry")
    reach(broker, order, state="succeeded")
    assert garden.shoot(order.id)["spec"]["credentialsBindingName"] == "aws-shared"


def test_a_retry_is_refused_if_its_shoot_keeps_the_binding_that_failed(broker, garden):
    name = unique()
    garden.fail(name, "create", ["ERR_INFRA_UNAUTHENTICATED"], "AuthFailure")
    order = broker.osb.provision(name=name).wait("failed")
    name_binding(broker, "aws-other")
    assert "made with aws-shared" in act(broker.api, order, "retry", 409)["description"]
