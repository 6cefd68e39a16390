"""Who may change rights, and what a move to another global account does to them."""

import base64
import json
from decimal import Decimal

import pytest

from support import eventually, pool, unique
from support.bindings import ROLE_BINDINGS, Binding
from support.grants import APPROVER, Grants
from support.osb import GLOBAL_ACCOUNT, Osb

pytestmark = pytest.mark.brisk

OLD, NEW, MEMBER = "user@example.com", "head@new.example", "member@example.com"
USAGE = "/api/v1/usage"


def move(runtime, user=NEW, expect=200, **parameters):
    account = unique("account")
    runtime.osb.update(runtime, expect=expect, **parameters,
                       context={"globalaccount_id": account, **({"user_id": user} if user else {})})
    return account


def administrators(cluster):
    binding = cluster.get(f"{ROLE_BINDINGS}/gpu-broker-administrators")
    return [subject["name"] for subject in binding.get("subjects") or []]


def approves(broker, runtime, email):
    return broker.client(email=email).get(f"/api/v1/instances/{runtime.id}/grants").ok


def messages(broker, **query):
    return [event["message"] for event in broker.api.items("/api/v1/events", **query)]


def test_a_move_gives_default_rights_to_the_mover_and_ends_bindings(shared_broker, cluster_of):
    broker = shared_broker
    runtime = broker.osb.provision().wait()
    binding = Binding(runtime).made()

    move(runtime)

    assert approves(broker, runtime, NEW) and not approves(broker, runtime, OLD)
    binding.get(expect=404)
    eventually(lambda: administrators(cluster_of(runtime)) == [NEW], "the new administrator")
    eventually(lambda: not binding.works(), "the binding to stop working")
    assert {f"Asked to change {name} from {OLD} to {NEW}."
            for name in ("gpu.approvers", "administrators")} <= set(messages(broker, actor=NEW))


@pytest.mark.parametrize("user", [None, OLD])
def test_a_move_that_names_nobody_new_leaves_only_the_operators(shared_broker, cluster_of, user):
    runtime = shared_broker.osb.provision().wait()
    move(runtime, user)
    assert not approves(shared_broker, runtime, OLD)
    eventually(lambda: administrators(cluster_of(runtime)) == [], "no administrator")


def test_named_people_stay_unless_the_move_names_others(shared_broker, cluster_of):
    broker = shared_broker
    runtime = broker.osb.provision(gpu={"approvers": [APPROVER]}, administrators=["a"]).wait()
    grants = Grants(broker, runtime)
    grants.put("default")

    move(runtime)
    assert grants.read("default")["expiresAt"] is None and not approves(broker, runtime, NEW)

    move(runtime, gpu={"approvers": [NEW]}, administrators=["b"])
    assert approves(broker, runtime, NEW) and not approves(broker, runtime, APPROVER)
    assert broker.osb.fetch(runtime).json()["parameters"]["administrators"] == ["b"]
    eventually(lambda: administrators(cluster_of(runtime)) == ["b"], "the new administrator")


def test_another_subaccount_changes_no_right(shared_broker):
    runtime = shared_broker.osb.provision().wait()
    binding = Binding(runtime).made()
    shared_broker.osb.update(runtime, context={"subaccount_id": "lab", "user_id": NEW}, expect=200)
    assert approves(shared_broker, runtime, OLD) and binding.get()


@pytest.mark.parametrize("ending", ["succeeds", "is aborted and retried"])
def test_no_earlier_update_brings_old_rights_back(shared_broker, garden, cluster_of, ending):
    broker = shared_broker
    runtime = broker.keb.provision().wait()
    garden.hold(runtime.name, "reconcile")
    update = broker.keb.update(runtime, autoScalerMax=9)
    operation = f"/api/v1/operations/{update.operation}"
    eventually(lambda: broker.api.read(operation)["step"] == "await-shoot", "the Shoot write")
    if ending == "succeeds":
        move(runtime, expect=202)
        garden.release(runtime.name)
    else:
        broker.api.post(f"{operation}/abort")
        garden.release(runtime.name)
        update.wait("failed")
        move(runtime)
        broker.api.post(f"{operation}/retry")
    update.wait()

    assert approves(broker, runtime, NEW) and not approves(broker, runtime, OLD)
    eventually(lambda: administrators(cluster_of(runtime)) == [NEW], "the new administrator")


def test_a_hibernated_cluster_is_handed_over_when_it_wakes(shared_broker, garden, cluster_of):
    runtime = shared_broker.osb.provision().wait()

    def hibernate(enabled):
        garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"].update(
            hibernation={"enabled": enabled}))
        eventually(lambda: shared_broker.api.instance(runtime.id)["hibernated"] == enabled)

    hibernate(True)
    move(runtime)
    assert not approves(shared_broker, runtime, OLD)
    hibernate(False)
    eventually(lambda: administrators(cluster_of(runtime)) == [NEW], "the new administrator")


def test_each_approver_sees_the_usage_and_the_hours_of_their_own_account(broker):
    runtime = broker.osb.provision([pool()], context={"user_id": APPROVER}).wait()
    grants = Grants(broker, runtime)
    grants.give("default", gpuHours=10, onLimit="warn")
    grants.pass_hours("default", 5)
    broker.sql("INSERT INTO pod_intervals SELECT runtime_id, 'uid', namespace, 'job', 2000000,"
               " now() - interval '4 hours', now() - interval '1 hour', now() FROM grants")
    broker.sql("UPDATE node_intervals SET started_at = started_at - interval '3 hours'")
    eventually(lambda: broker.sql("SELECT 1 FROM usage_records"), "final records")

    account = move(runtime)

    old, new = grants.api, broker.client(email=NEW)
    eventually(lambda: new.items(USAGE), "usage of the new account")
    for client, own, hours in (old, GLOBAL_ACCOUNT, ["6.00"]), (new, account, []):
        seen = client.read(USAGE)
        assert {record["globalAccount"] for record in seen["items"]} == {own}
        assert Decimal(seen["total"]["cu"]) == sum(Decimal(item["cu"]) for item in seen["items"])
        assert ({GLOBAL_ACCOUNT, account} - {own}).pop() not in client.get(
            USAGE, params={"format": "csv"}, expect=200).text
        for lines in (client.items(USAGE, groupBy="namespace"),
                      broker.api.items(USAGE, groupBy="namespace", globalAccount=own)):
            assert [line["gpuHours"] for line in lines] == hours
    assert old.items(USAGE) == broker.api.items(USAGE, globalAccount=GLOBAL_ACCOUNT)
    assert old.items("/api/v1/instances") == []

    def simulate(client, expect, **more):
        return client.post("/api/v1/simulations", {"instanceId": runtime.id, **more}, expect=expect)

    simulate(old, 404)
    simulate(new, 400, globalAccount=GLOBAL_ACCOUNT)
    [(start, end)] = broker.sql("SELECT date_trunc('hour', now()) - interval '2 hours',"
                                " date_trunc('hour', now()) - interval '1 hour'")
    earlier = {"from": start.isoformat(), "to": end.isoformat()}
    simulate(broker.api, 200, **earlier)
    assert simulate(new, 422, **earlier).json()["error"] == "NoHistory"

    grants.api = new
    ended = grants.wait("default", "frozen", "evicted from")
    assert (ended["usedGpuHours"], ended["gpuHours"]) == ("0.00", "4.00")
    assert APPROVER not in json.dumps(ended)
    grants.give("default")


def as_user(broker, **identity):
    header = "kubernetes " + base64.b64encode(json.dumps(identity).encode()).decode()
    return Osb(broker.basic.with_headers({"X-Broker-API-Originating-Identity": header}))


@pytest.mark.parametrize("path, change", [
    ("gpu.approvers", {"gpu": {"approvers": [MEMBER]}}),
    ("gpu.access", {"gpu": {"access": "open"}}),
    ("gpu.systemNamespaces", {"gpu": {"systemNamespaces": ["mine"]}}),
    ("administrators", {"administrators": [MEMBER]}),
    ("oidc", {"oidc": {"clientID": "mine", "issuerURL": "https://login.example.com"}})])
def test_only_those_who_hold_a_right_change_it_and_that_is_an_event(shared_broker, path, change):
    broker, lead = shared_broker, f"{unique('lead')}@example.com"
    runtime = broker.osb.provision(gpu={"approvers": [lead]}).wait()

    by_header = as_user(broker, email=MEMBER)
    for osb, user in (broker.osb, MEMBER), (broker.keb, MEMBER), (by_header, lead):
        [problem] = osb.update(runtime, context={"user_id": user}, expect=400, **change).problems
        assert (problem["code"], problem["path"]) == ("NotPermitted", f"parameters.{path}")

    broker.osb.update(runtime, context={"user_id": lead.upper()}, **change).wait()
    assert sum(f"change {path} from" in text for text in messages(broker, actor=lead)) == 1


def test_groups_administrators_and_operators_hold_rights_and_members_still_resize(shared_broker):
    broker = shared_broker
    gpu = {"approvers": ["group:leads"]}
    runtime = broker.osb.provision(gpu=gpu).wait()

    broker.osb.update(runtime, context={"user_id": MEMBER}, gpu=gpu, autoScalerMax=9).wait()
    broker.osb.update(runtime, context={"user_id": OLD}, gpu={"access": "open"}, expect=400)
    broker.osb.update(runtime, context={"user_id": OLD}, administrators=[MEMBER]).wait()
    as_user(broker, username="x", groups=["leads"]).update(runtime, gpu={"access": "open"}).wait()
    Osb(broker.api).update(runtime, context={"user_id": MEMBER}, gpu={"approvers": []}).wait()
