"""Bindings: the answers of both dialects, and what they do in the cluster."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timezone

import pytest

from gpu_sandbox.kube_client import KubeClient
from support import PLANS, eventually, unique
from support.bindings import Binding, binding_objects


@pytest.fixture(scope="module")
def shared_broker(module_brokers):
    """It sweeps briskly, but seldom visits the runtimes that it gathers."""
    return module_brokers.start(poll_seconds=1)


@pytest.fixture(scope="module", params=["osb", "keb"])
def osb(request, shared_broker):
    return getattr(shared_broker, request.param)


@pytest.fixture(scope="module")
def runtime(osb):
    return osb.provision().wait()


def is_strict(osb):
    return osb.prefix == "/v2"


def seconds_until(text):
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\dZ", text)
    return (datetime.fromisoformat(text) - datetime.now(timezone.utc)).total_seconds()


def events_of(broker, binding):
    return broker.sql("SELECT actor, message FROM events WHERE strpos(message, %s) > 0 ORDER BY id",
                      [binding.id])


def expire(broker, binding, sweep):
    broker.sql("UPDATE bindings SET expires_at = now(),"
               " sweep_at = CASE WHEN %s THEN now() ELSE sweep_at END WHERE binding_id = %s",
               [sweep, binding.id])


def test_a_binding_works_on_a_real_cluster_until_it_is_unbound(shared_broker, cluster_of):
    runtime = shared_broker.osb.provision(name=unique("real")).wait()
    kept, binding = Binding(runtime).made(), Binding(runtime, "Ünïcode / and: spaces?" * 9).made()
    eventually(binding.works, "the role binding to take effect")
    with KubeClient(binding.kubeconfig) as client:
        client.create("/api/v1/namespaces", {"metadata": {"name": "mine"}})
    binding.delete()
    eventually(lambda: not binding.works(), "the token to be refused")
    assert binding_objects(cluster_of(runtime)) == [kept.id] * 2
    assert kept.works()

    shared_broker.osb.deprovision(runtime).wait()
    kept.get(404)
    kept.delete(410)
    eventually(lambda: not shared_broker.sql("SELECT 1 FROM bindings WHERE binding_id = %s",
                                             [kept.id]), "the binding to go with its instance")


def test_the_catalog_offers_bindings(osb):
    service = osb.catalog()["services"][0]
    assert service["bindings_retrievable"] is True
    for plan in service["plans"]:
        seconds = plan["schemas"]["service_binding"]["create"]["parameters"]["properties"][
            "expiration_seconds"]
        assert (seconds["minimum"], seconds["default"], seconds["maximum"]) == (600, 600, 7200)
        assert plan["binding_rotatable"] is True


def test_a_binding_s_life(shared_broker, osb, runtime):
    binding = Binding(runtime)
    binding.get(404)
    binding.poll(404)
    assert binding.delete(410) == {}

    answer = binding.put(context={"email": "ada@example.com"}, bind_resource={"a": 1, "b": 2})
    made = answer.json()
    assert answer.headers["Cache-Control"] == "no-store"
    assert 0 < seconds_until(made["metadata"]["renew_before"]) <= 480
    assert 480 < seconds_until(made["metadata"]["expires_at"]) <= 600
    assert binding.works() and binding.kubeconfig["current-context"] == runtime.name
    assert binding.put(200, parameters={"expiration_seconds": 600},
                       bind_resource={"b": 2, "a": 1}).json() == made
    binding.put(409, parameters={"expiration_seconds": 601}, bind_resource={"a": 1, "b": 2})
    binding.put(409, bind_resource={"a": 2})
    assert binding.get() == (made | {"parameters": {"expiration_seconds": 600}} if is_strict(osb)
                             else {"credentials": made["credentials"]})
    assert binding.poll().json()["state"] == "succeeded"
    binding.api.get(binding.path, headers={"X-Broker-API-Version": "2.13"},
                    expect=200 if is_strict(osb) else 412)

    binding.api.delete(binding.path, expect=400)
    assert binding.delete() == {}
    assert not binding.works()
    binding.get(404)
    binding.poll(410 if is_strict(osb) else 200)
    binding.delete(410)
    (binder, bound), _, (unbinder, removed) = events_of(shared_broker, binding)
    assert binder == f"ada@example.com through {unbinder}"
    assert "was made" in bound and "was removed" in removed

    again = Binding(runtime, binding.id).made()
    assert again.works() and not binding.works()


@pytest.mark.parametrize("body, path", [
    ({"parameters": {"expiration_seconds": 599}}, "parameters.expiration_seconds"),
    ({"parameters": {"expiration_seconds": 7201}}, "parameters.expiration_seconds"),
    ({"parameters": {"expiration_seconds": "600"}}, "parameters.expiration_seconds"),
    ({"parameters": {"expirationSeconds": 600}}, "parameters.expirationSeconds"),
    ({"parameters": []}, "parameters"),
    ({"context": "x"}, "context"),
    ({"service_id": "other"}, "service_id"),
    ({"plan_id": None}, "plan_id"),
    ({"plan_id": PLANS["gcp"]}, "plan_id"),
    ({"predecessor_binding_id": "unknown"}, "predecessor_binding_id"),
])
def test_bad_input_is_refused_by_name(runtime, body, path):
    binding = Binding(runtime)
    assert [problem["path"] for problem in binding.put(400, **body).json()["problems"]] == [path]
    binding.poll(404)


def test_an_id_must_be_plain_text(runtime):
    for binding_id in ("x" * 256, "a\tb"):
        assert "binding_id" in Binding(runtime, binding_id).put(400).json()["description"]


def test_rotation_keeps_the_lifetime_and_both_work(runtime):
    old, new = Binding(runtime).made(parameters={"expiration_seconds": 7200}), Binding(runtime)
    rotation = {"service_id": None, "plan_id": None, "predecessor_binding_id": old.id}
    assert seconds_until(new.put(**rotation).json()["metadata"]["expires_at"]) > 3600
    assert old.token != new.token and old.works() and new.works()
    old.delete()
    new.put(200, **rotation)
    new.put(409)
    assert new.works()


def test_an_expired_binding_is_gone_and_its_account_is_swept(shared_broker, runtime, cluster_of):
    first, second = Binding(runtime).made(), Binding(runtime).made()
    expire(shared_broker, first, sweep=False)
    first.get(404)
    Binding(runtime).put(400, predecessor_binding_id=first.id)
    again = Binding(runtime, first.id).made()
    expire(shared_broker, second, sweep=True)
    eventually(lambda: [name for name in binding_objects(cluster_of(runtime))
                        if name in (first.id, second.id)] == [first.id] * 2, "the sweep")
    assert again.works() and not first.works() and not second.works()


def test_an_instance_must_be_there_to_bind_to(osb, garden):
    def refusal():
        return Binding(runtime).put(422 if is_strict(osb) else 400).json()["description"]

    name = unique()
    garden.hold(name, "create")
    runtime = osb.provision(name=name)
    assert "still being built" in refusal()
    garden.fail(name, "create", ["ERR_INFRA_UNAUTHORIZED"], state="Failed")
    garden.release(name)
    runtime.wait("failed")
    assert "never built" in refusal()
    garden.hold(name, "delete")
    deletion = osb.deprovision(runtime)
    assert "being deleted" in refusal()
    garden.clear(name)
    deletion.wait()
    Binding(runtime).put(404)


@pytest.mark.parametrize("watched", [True, False])
def test_a_runtime_whose_shoot_someone_deleted_cannot_be_bound(broker, garden, watched):
    runtime = broker.osb.provision().wait()
    if not watched:
        broker.restart(mode="api")
    garden.delete_shoot(runtime.id)
    eventually(lambda: garden.shoot(runtime.name) is None)
    eventually(lambda: bool(broker.api.instance(runtime.id)["drift"]) == watched)

    refusal = Binding(runtime).put(422).json()
    assert refusal["error"] == "InstanceNotReady"
    assert "deleted in Gardener" in refusal["description"]


def test_a_plan_may_be_not_bindable(broker):
    runtime = broker.osb.provision().wait()
    answer = broker.api.get("/api/v1/catalog", expect=200)
    catalog = answer.json()
    catalog["plans"]["aws"]["bindable"] = False
    broker.api.put("/api/v1/catalog", catalog, headers={"If-Match": answer.headers["ETag"]},
                   expect=200)
    for osb in (broker.osb, broker.keb):
        assert Binding(runtime, osb=osb).put(422).json()["error"] == "BindingNotSupported"


def test_two_replicas_make_ten_bindings_and_no_more(broker, cluster_of):
    runtime = broker.osb.provision().wait()
    dialects = [broker.osb, broker.replica().keb]
    bindings = [Binding(runtime, osb=dialects[i % 2]) for i in range(16)]
    with ThreadPoolExecutor(16) as threads:
        answers = list(threads.map(lambda binding: binding.put(None), bindings))
    assert sorted(answer.status_code for answer in answers) == [201] * 10 + [400] * 6
    assert {answer.json().get("error") for answer in answers} == {None, "TooManyBindings"}
    assert len(binding_objects(cluster_of(runtime))) == 20

    made = [binding for binding in bindings if binding.kubeconfig]
    made[0].put(200)
    made[0].delete()
    expire(broker, made[1], sweep=False)
    assert [Binding(runtime).put(None).status_code for _ in range(3)] == [201, 201, 400]


def test_an_unreachable_cluster_fails_both_ways_and_is_caught_up(shared_broker, garden, cluster_of):
    runtime = shared_broker.osb.provision().wait()
    binding, failed = Binding(runtime).made(), Binding(runtime)
    garden.set_cluster_reachable(runtime.name, False)
    assert "no kubeconfig was handed out" in failed.put(503).json()["description"]
    failed.get(404)
    binding.delete(503)
    assert "may still work" in binding.delete(503)["description"]
    binding.get(404)
    assert binding.poll().json()["state"] == "in progress"
    [problem] = binding.put(422).json()["problems"]
    assert problem["code"] == "ConcurrencyError" and "being removed" in problem["message"]

    garden.set_cluster_reachable(runtime.name, True)
    eventually(lambda: binding.poll(None).status_code == 410, "the sweep to finish unbinding")
    assert not binding.works()
    assert failed.made().works()
    assert binding_objects(cluster_of(runtime)) == [failed.id] * 2


@pytest.mark.brisk
def test_what_a_crash_leaves_half_made_is_swept(broker, garden, cluster_of):
    runtime = broker.osb.provision().wait()
    binding, cluster = Binding(runtime), cluster_of(runtime)
    garden.cluster_faults(runtime.name, api_delay=3)
    with ThreadPoolExecutor(1) as threads:
        attempt = threads.submit(binding.put)
        eventually(lambda: binding.poll(None).ok, "the bind to begin")
        assert binding.poll().headers["Retry-After"]
        assert binding.put(422).json()["error"] == "ConcurrencyError"
        assert Binding(runtime, binding.id, broker.keb).put(422).json()["error"] != (
            "ConcurrencyError")
        binding.get(404)
        eventually(lambda: cluster.items("/api/v1/namespaces/kube-system/serviceaccounts",
                                         labelSelector="app.kubernetes.io/managed-by=gpu-broker"),
                   "the account")
        broker.kill()
        assert attempt.exception()
    garden.cluster_faults(runtime.name, api_delay=0)
    assert binding_objects(cluster)

    broker.sql("UPDATE bindings SET sweep_at = now() + interval '3 seconds'")  # past the delay
    broker.start()
    eventually(lambda: not broker.sql("SELECT 1 FROM bindings"), "the sweep")
    assert binding_objects(cluster) == []
    assert binding.made().works()


def test_an_unbind_beats_a_bind_that_is_under_way(shared_broker, garden, cluster_of):
    runtime = shared_broker.osb.provision().wait()
    binding = Binding(runtime)
    garden.cluster_faults(runtime.name, api_delay=1)
    with ThreadPoolExecutor(1) as threads:
        attempt = threads.submit(binding.put, None)
        eventually(lambda: binding.poll(None).ok, "the bind to begin")
        binding.delete()
        # 503 when the account went before its token was asked for.
        assert attempt.result().status_code in (422, 503)
    garden.cluster_faults(runtime.name, api_delay=0)
    shared_broker.sql("UPDATE bindings SET sweep_at = now() WHERE binding_id = %s", [binding.id])
    eventually(lambda: binding.poll(None).status_code == 404, "the sweep")
    assert binding_objects(cluster_of(runtime)) == []
