"""Who may manage grants, what they may say, and what reaches a cluster. All on light clusters."""

import json

import pytest

from gpu_sandbox.kube_client import KubeClient
from support import eventually, pool, unique
from support.grants import APPROVER, Grants
from support.tenants import GPU, NAMESPACES, collection, merge, node_names, pod

pytestmark = pytest.mark.brisk

ONE = {"resources": {GPU: 1}}
RESOURCES = "gpu-broker.io/resources"


@pytest.fixture(scope="module")
def grants(shared_broker, garden):
    runtime = shared_broker.osb.provision(
        [pool()], gpu={"approvers": [APPROVER, "group:leads"]}).wait()
    with KubeClient(garden.cluster_kubeconfig(runtime.id)) as cluster:
        yield Grants(shared_broker, runtime, cluster)


@pytest.fixture(autouse=True)
def tidy(grants):
    with grants.broker.lent():
        yield


def new_namespace(grants, name=None):
    name = name or unique("team")
    grants.cluster.create(NAMESPACES, {"metadata": {"name": name}})
    return name


def own_runtime(broker, cluster_of, pools, **gpu):
    runtime = broker.osb.provision(pools, gpu={"approvers": [APPROVER], **gpu}).wait()
    return Grants(broker, runtime, cluster_of(runtime))


def in_cluster(grants, name):
    """The namespace's annotations, and the limits of its quotas."""
    home = f"{NAMESPACES}/{name}"
    return (grants.cluster.get(home)["metadata"].get("annotations") or {},
            [quota["spec"]["hard"] for quota in grants.cluster.items(f"{home}/resourcequotas")])


@pytest.mark.parametrize("claims, reads, writes", [
    ({"email": "Lead@Example.com"}, 200, 200),
    ({"groups": ["staff", "leads"]}, 200, 200),
    ({"scope": "broker:admin"}, 200, 200),
    ({"groups": ["runtimeViewer"], "email": "auditor@example.com"}, 200, 403),
    ({"email": "member@example.com", "groups": ["staff"]}, 403, 403),
    ({"email": APPROVER, "email_verified": False}, 403, 403),
    ({"email": "group:leads"}, 403, 403),
    ({"sub": APPROVER}, 403, 403)])
def test_only_approvers_and_operators_decide(grants, claims, reads, writes):
    caller, path = grants.broker.client(**claims), f"{grants.root}/{new_namespace(grants)}"

    caller.get(grants.root, expect=reads)
    caller.put(path, ONE, expect=writes)

    grants.api.get(path, expect=200 if writes == 200 else 404)
    caller.delete(path, expect=202 if writes == 200 else writes)


def test_an_approver_sees_nothing_of_another_instance(grants):
    broker = grants.broker
    own = broker.osb.provision(gpu={"approvers": ["other@example.com"]}).wait()
    other = broker.client(email="other@example.com")
    name = new_namespace(grants)
    grants.give(name)

    assert [item["id"] for item in other.items("/api/v1/instances")] == [own.id]
    other.get(f"/api/v1/instances/{own.id}", expect=200)
    for method, rest in [("GET", ""), ("GET", "/grants"), ("GET", f"/grants/{name}"),
                         ("PUT", f"/grants/{name}"), ("DELETE", f"/grants/{name}")]:
        body = ONE if method == "PUT" else None
        foreign, absent = (other.request(method, f"/api/v1/instances/{id}{rest}", body, expect=404)
                           .text.replace(id, "ID") for id in (grants.runtime.id, "absent"))
        assert foreign == absent
    records = eventually(lambda: other.items("/api/v1/usage"), "usage")
    assert {record["instanceId"] for record in records} == {own.id}
    assert other.items("/api/v1/usage", instanceId=grants.runtime.id) == []
    assert grants.runtime.id not in other.get("/api/v1/usage?format=csv", expect=200).text

    broker.osb.update(own, gpu={"approvers": ["next@example.com"]}).wait()
    other.get(f"/api/v1/instances/{own.id}", expect=403)


def test_an_issuer_must_be_trusted_to_name_approvers(grants, sandbox):
    wary = grants.broker.replica(issuers=[sandbox.issuer.setting() | {"roles": ["platform"]}])
    wary.client(email=APPROVER).get(grants.root, expect=403)
    wary.stop()


@pytest.mark.parametrize("body, words", [
    ({}, "resources"), ({"resources": {}}, "resources"), ({"resources": {GPU: 0}}, GPU),
    ({"resources": {GPU: 1.5}}, GPU), ({"resources": {f"{GPU}.shared": 1}}, f"offer {GPU}."),
    (ONE | {"users": ["a,b"]}, "users[0]"), (ONE | {"groups": [""]}, "groups[0]"),
    (ONE | {"gpuHours": 0}, "gpuHours"), (ONE | {"gpuHours": "many"}, "gpuHours"),
    (ONE | {"expiresAt": "soon"}, "expiresAt"), (ONE | {"onLimit": "kill"}, "onLimit"),
    (ONE | {"expiresAt": "2020-01-01T00:00:00Z"}, "has passed"), (ONE | {"user": ["a"]}, "users")])
def test_bad_terms_are_refused_and_not_stored(grants, body, words):
    assert words in grants.api.put(f"{grants.root}/bad", body, expect=400).json()["description"]
    grants.api.get(f"{grants.root}/bad", expect=404)


def test_a_bad_name_and_a_stale_revision_are_refused(grants):
    assert "lower-case" in grants.put("Team_A", expect=400)["description"]
    name = new_namespace(grants)
    stale = grants.api.with_headers({"If-Match": f'"{grants.put(name)["revision"]}"'})
    stale.put(f"{grants.root}/{name}", {"resources": {GPU: 2}}, expect=200)
    stale.put(f"{grants.root}/{name}", {"resources": {GPU: 3}}, expect=412)
    assert grants.read(name)["resources"] == {GPU: 2}


def test_a_grant_is_not_active_in_the_visit_that_admits_its_pods(broker, cluster_of):
    grants = own_runtime(broker, cluster_of, [pool()])
    broker.sql("CREATE TABLE seen (id serial, state text, reason text)")
    broker.sql("CREATE FUNCTION see() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
               " INSERT INTO seen (state, reason) VALUES (NEW.state, NEW.reason); RETURN NEW;"
               " END $$; CREATE TRIGGER see AFTER UPDATE ON grants FOR EACH ROW"
               " WHEN (OLD.state <> NEW.state OR OLD.reason IS DISTINCT FROM NEW.reason)"
               " EXECUTE FUNCTION see()")

    grants.give(new_namespace(grants))

    assert broker.sql("SELECT state, reason FROM seen ORDER BY id")[-2:] == [
        ("pending", "The cluster has yet to admit its GPU pods."), ("active", None)]


def test_a_grant_is_a_quota_and_annotations(grants):
    name = new_namespace(grants)
    grants.put(name, 1000, users=["b", "a"], groups=["ml"])

    assert grants.wait(name)["decidedBy"] == APPROVER
    assert in_cluster(grants, name) == (
        {RESOURCES: GPU, "gpu-broker.io/users": "a,b", "gpu-broker.io/groups": "ml"},
        [{f"requests.{GPU}": "1k"}])


@pytest.mark.parametrize("rest, patch", [
    ("/resourcequotas/gpu-grant", None),
    ("/resourcequotas/gpu-grant", {"spec": {"hard": {f"requests.{GPU}": "9", "pods": "1"}}}),
    ("/resourcequotas/gpu-grant", {"spec": {"scopes": ["Terminating"]}}),
    ("", {"metadata": {"annotations": {"gpu-broker.io/users": None}}})])
def test_what_is_changed_is_put_back_and_recorded_once(grants, rest, patch):
    name = new_namespace(grants)
    grants.give(name, users=["a"])
    wanted, path = in_cluster(grants, name), f"{NAMESPACES}/{name}{rest}"

    if patch:
        merge(grants.cluster, path, patch)
    else:
        grants.cluster.delete(path)
    grants.visit()
    grants.wait(name)
    grants.visit()

    assert in_cluster(grants, name) == wanted
    assert grants.shown(name) == ["GrantRestored", "Granted"]


def test_a_forged_grant_is_removed(grants):
    name = new_namespace(grants)
    merge(grants.cluster, f"{NAMESPACES}/{name}",
          {"metadata": {"annotations": {RESOURCES: GPU, "team": "kept"}}})

    grants.visit()

    assert in_cluster(grants, name) == ({"team": "kept"}, [])
    assert len(grants.events(name, "no approver had made")) == 1


def test_a_grant_is_enforced_once_there_is_a_pool_and_access_is_granted(shared_broker, cluster_of):
    grants = own_runtime(shared_broker, cluster_of, [])
    name = new_namespace(grants)
    assert "no GPU resource" in grants.put(name, resources={"cpu": 1}, expect=400)["description"]
    grants.put(name)
    grants.wait(name, "unenforced", "until the instance has a GPU pool")

    shared_broker.osb.update(grants.runtime, [pool()]).wait()
    grants.wait(name)

    for access, state, quotas in ("open", "unenforced", 0), ("granted", "active", 1):
        shared_broker.osb.update(grants.runtime,
                                 gpu={"approvers": [APPROVER], "access": access}).wait()
        grants.wait(name, state)
        assert len(in_cluster(grants, name)[1]) == quotas


def test_a_limit_under_open_access_acts_only_when_that_ends(shared_broker, cluster_of):
    grants = own_runtime(shared_broker, cluster_of, [pool()], access="open")
    name = new_namespace(grants)
    grants.put(name, gpuHours=1, onLimit="evict")
    item = pod(1, nodeName=node_names(grants.cluster, "gpu").pop())
    grants.cluster.create(collection(name, item), item)
    eventually(lambda: grants.running_pods(name) == 1, "the pod")
    grants.pass_hours(name, 2)
    assert len(grants.events(name, "Nothing is enforced")) == 1
    grants.broker.sql("UPDATE grants SET limited_at = limited_at - interval '1 day'"
                      " WHERE namespace = %s", [name])

    shared_broker.osb.update(grants.runtime, gpu={"access": "granted"}).wait()

    grants.wait(name, "frozen", "evicted from")
    assert len(grants.events(name, "evicted from")) == 1
    assert grants.events(name, "Evicted") == []


def test_a_slice_counts_as_its_fraction_on_its_own_pool(shared_broker, cluster_of):
    pools = [pool(f"by{count}", sharing={"mode": "time-slicing", "replicas": count})
             for count in (2, 4)]
    grants = own_runtime(shared_broker, cluster_of, pools)
    name = new_namespace(grants)
    grants.give(name, resources={f"{GPU}.shared": 2}, gpuHours="7.5", onLimit="warn")
    for pool_name in "by2", "by4":
        item = pod(1, f"{GPU}.shared", nodeName=node_names(grants.cluster, pool_name).pop())
        grants.cluster.create(collection(name, item), item)
    eventually(lambda: grants.running_pods(name) == 2, "both pods")

    grants.pass_hours(name, 10.01)

    assert 7.5 < grants.used(name) < 7.6
    assert grants.read(name)["state"] == "active"
    assert len(grants.events(name, "still admitted")) == 1


def test_pods_that_cannot_be_stored_wait_and_hold_up_no_other_cluster(broker, cluster_of):
    stuck, other = (own_runtime(broker, cluster_of, [pool()]) for _ in range(2))
    names = {grants: new_namespace(grants) for grants in (stuck, other)}

    def start_pod(grants):
        item = pod(1, nodeName=node_names(grants.cluster, "gpu").pop())
        grants.cluster.create(collection(names[grants], item), item)

    broker.sql("ALTER TABLE pod_intervals ADD CONSTRAINT stuck"
               f" CHECK (namespace <> '{names[stuck]}')")
    start_pod(stuck)
    eventually(lambda: "cannot store the GPU-hours" in broker.log_text(), "a write to fail")
    start_pod(other)
    eventually(lambda: other.running_pods(names[other]) == 1, "the other cluster's pod")

    broker.sql("ALTER TABLE pod_intervals DROP CONSTRAINT stuck")
    eventually(lambda: stuck.running_pods(names[stuck]) == 1, "the pod that waited")


def test_the_command_sets_lists_tops_up_and_revokes(grants):
    name = new_namespace(grants)

    def command(verb, *flags, status=0):
        where = [grants.runtime.id] + [name] * (verb != "list")
        done = grants.broker.cli("grant", verb, *where, *flags)
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    made = command("set", "--gpus", "2", "--groups", "ml", "--gpu-hours", "10", "--wait")
    assert all(word in made for word in ("active", f"{GPU}=2", "group:ml", "10.00", "24.00 h"))
    command("top-up", "--gpu-hours", "2.5", "--expires", "2099-01-31")
    shown = json.loads(command("show", "--wait", "-o", "json"))
    assert (shown["gpuHours"], shown["expiresAt"], shown["groups"]) == (
        "12.50", "2099-01-31T00:00:00Z", ["ml"])
    assert name in command("list")
    assert "--users" in command("set", "--gpus", "1", "--users", "", status=2)
    assert "Use set" in command("top-up", "--gpus", "1", status=2)
    assert "revoked" in command("revoke", "--wait")
    assert "has no grant" in command("show", status=1)
    assert in_cluster(grants, name) == ({}, [])
    name = "absent"
    assert "--gpus" in command("set", status=2)
    assert "still pending" in command("set", "--gpus", "1", "--wait", "--timeout", "0", status=1)


def run_pod(grants, namespace, gpus=1, name=None):
    """A light cluster admits everything, as a real one does while its policies are deleted."""
    item = pod(gpus, name=name, nodeName=node_names(grants.cluster, "gpu").pop())
    grants.cluster.create(collection(namespace, item), item)
    eventually(lambda: not gpus or grants.running_pods(namespace), "the pod to be metered")


def pods_in(grants, namespace):
    return [item["metadata"]["name"]
            for item in grants.cluster.items(f"{NAMESPACES}/{namespace}/pods")
            if "deletionTimestamp" not in item["metadata"]]


def test_gpu_pods_without_a_grant_are_announced_and_then_evicted(shared_broker, cluster_of):
    grants = own_runtime(shared_broker, cluster_of, [pool()], systemNamespaces=["logs"])
    names = [new_namespace(grants, name) for name in ("logs", "saved", "stray")]
    for name in names:
        run_pod(grants, name, name="gpu")
    run_pod(grants, "stray", None, "cpu")

    grants.visit()

    for name in ("saved", "stray"):
        grants.wait(name, "revoking", "evicted from")
    grants.visit()
    assert grants.shown("stray") == ["GrantMissing"] and grants.shown("logs") == []
    assert pods_in(grants, "stray") == ["cpu", "gpu"]

    grants.give("saved")
    shared_broker.sql("UPDATE grants SET limited_at = limited_at - interval '1 day',"
                      " revision = revision + 1000000 WHERE namespace IN ('saved', 'stray')")
    grants.visit()

    grants.wait_until_gone("stray")
    assert [pods_in(grants, name) for name in names] == [["gpu"], ["gpu"], ["cpu"]]
    grants.visit()
    assert grants.shown("stray").count("GrantMissing") == 1


def test_a_revoke_cuts_the_grace_short_and_a_system_namespace_ends_it(shared_broker, cluster_of):
    grants = own_runtime(shared_broker, cluster_of, [pool()])
    names = [new_namespace(grants, name) for name in ("exempt", "unwanted")]
    for name in names:
        run_pod(grants, name, name="gpu")
    grants.visit()
    for name in names:
        grants.wait(name, "revoking", "evicted from")
    # Release 0.2.0 evicts at once for a revoked grant, and after the grace for one that has ended.
    assert shared_broker.sql("SELECT revoked, (terms::json ->> 'expiresAt')::timestamptz <= now()"
                             " FROM grants WHERE namespace = 'exempt'") == [(False, True)]

    grants.revoke("unwanted")
    shared_broker.osb.update(grants.runtime, gpu={"systemNamespaces": ["exempt"]}).wait()
    grants.visit()

    for name in names:
        grants.wait_until_gone(name)
    assert [pods_in(grants, name) for name in names] == [["gpu"], []]


def test_open_access_needs_no_grant_for_a_running_pod(shared_broker, cluster_of):
    grants = own_runtime(shared_broker, cluster_of, [pool()], access="open")
    run_pod(grants, new_namespace(grants))
    grants.visit()
    assert grants.api.items(grants.root) == []


def test_grants_are_counted_limited_and_revoked_while_the_spec_is_damaged(broker, cluster_of):
    grants = own_runtime(broker, cluster_of, [])
    broker.osb.update(grants.runtime, [pool()]).wait()
    grants.api = broker.api
    name = new_namespace(grants)
    grants.give(name, gpuHours=1)
    broker.sql("UPDATE instances SET spec = '{}'")

    run_pod(grants, name)
    grants.pass_hours(name, 2)
    grants.wait(name, "frozen")
    grants.give(name, gpuHours=10)
    grants.revoke(name)

    grants.wait_until_gone(name)
    assert pods_in(grants, name) == []
