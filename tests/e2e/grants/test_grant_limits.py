"""Counts, budgets, ends and revoking, as namespace users meet them on one real cluster."""

import contextlib
import re
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import pytest

from gpu_sandbox.kube_client import KubeClient
from support import eventually, pool, unique
from support.grants import APPROVER, Grants
from support.tenants import (GPU, NAMESPACES, POLICIES, SYSTEM_LABEL, Tenant, container, merge,
                             node_names, pod, refusal_of)

pytestmark = pytest.mark.brisk


@pytest.fixture(scope="module")
def grants(module_brokers, garden):
    broker = module_brokers.start(eviction_grace_seconds=3600)
    runtime = broker.osb.provision([pool(machine="g6.12xlarge", min=2, max=2)], name=unique("real"),
                                   gpu={"approvers": [APPROVER],
                                        "systemNamespaces": ["istio-system", "logs"]}).wait()
    with KubeClient(garden.cluster_kubeconfig(runtime.id)) as cluster:
        yield Grants(broker, runtime, cluster)


@pytest.fixture
def tenant(grants):
    made = Tenant.in_new_namespace(grants.cluster)
    yield made
    grants.cluster.delete(f"{made.home}/pods")


def run(grants, tenant, item):
    """Admission learns of a grant through a cache, a moment after the API server has it."""
    before = grants.running_pods(tenant.namespace)
    eventually(lambda: tenant.submit(item).ok, "the pod to be admitted")
    assert tenant.node_of(item) in node_names(grants.cluster, "gpu")
    eventually(lambda: grants.running_pods(tenant.namespace) > before, "the pod to be metered")


def refuses(tenant, words):
    eventually(lambda: words in tenant.submit(pod(1), dryRun="All").text, f"a refusal: {words}")


def pod_names(tenant):
    return {item["metadata"]["name"] for item in tenant.pods()
            if "deletionTimestamp" not in item["metadata"]}


def in_time(**delta):
    return (datetime.now(timezone.utc) + timedelta(**delta)).isoformat()


def test_an_active_grant_gives_its_count_and_lowering_it_evicts_nothing(grants, tenant):
    assert "no grant" in tenant.refusal(pod(1))

    grants.give(tenant.namespace, 2)

    assert tenant.submit(pod(3)).status_code == 403
    run(grants, tenant, pod(2, name="both"))
    assert "exceeded quota" in tenant.refusal(pod(1))
    grants.give(tenant.namespace, 1)
    assert "limited: requests.nvidia.com/gpu=1" in tenant.refusal(pod(1))
    assert pod_names(tenant) == {"both"}


def test_100_hours_on_2_gpus_warn_once_at_hour_40_and_freeze_once_at_hour_50(grants, tenant):
    name = tenant.namespace
    grants.give(name, 3, gpuHours=100, onLimit="freeze")
    run(grants, tenant, pod(2, name="training"))

    seen = {}
    for before, hour in zip((0, 39.9, 40, 49.9, 50), (39.9, 40, 49.9, 50, 60)):
        grants.pass_hours(name, hour - before + 0.001)
        seen[hour] = (len(grants.events(name, "near its limit")),
                      len(grants.events(name, "reached its limit")), grants.read(name)["state"])

    assert seen == {39.9: (0, 0, "active"), 40: (1, 0, "active"), 49.9: (1, 0, "active"),
                    50: (1, 1, "frozen"), 60: (1, 1, "frozen")}
    assert 120 <= grants.used(name) < 121
    assert APPROVER in grants.events(name, "reached its limit")[0]["message"]
    refuses(tenant, "the GPU grant of this namespace has used its 100.00 GPU-hours")
    assert pod_names(tenant) == {"training"}

    done = grants.broker.cli("grant", "top-up", grants.runtime.id, name, "--gpu-hours", "100",
                             "--wait")

    assert done.returncode == 0 and "active" in done.stdout and "200.00" in done.stdout
    run(grants, tenant, pod(1))
    grants.visit()
    assert grants.shown(name) == ["GrantChanged", "GrantLifted", "GrantLimitReached",
                                  "GrantNearLimit", "Granted"]


def test_evict_waits_for_the_grace_period_and_spares_cpu_pods(grants, tenant):
    name = tenant.namespace
    assert grants.give(name, 1, gpuHours=1)["graceSeconds"] == 3600
    run(grants, tenant, pod(1, name="gpu"))
    tenant.create(pod(name="cpu"))

    grants.pass_hours(name, 1.01)
    grants.wait(name, "frozen", "evicted from")
    grants.visit()
    assert pod_names(tenant) == {"gpu", "cpu"}

    grants.broker.sql("UPDATE grants SET limited_at = limited_at - interval '1 hour',"
                      " revision = revision + 1000000 WHERE namespace = %s", [name])
    grants.visit()
    eventually(lambda: pod_names(tenant) == {"cpu"}, "the eviction")
    grants.wait(name, "frozen")
    assert len(grants.events(name, "Evicted: gpu.")) == 1
    eventually(lambda: grants.running_pods(name) == 0, "its hours to stop")


def test_an_end_warns_a_week_before_and_then_acts_by_itself(grants, tenant):
    name = tenant.namespace
    assert grants.give(name, expiresAt=in_time(days=8))["warnedAt"] is None
    assert grants.give(name, expiresAt=in_time(days=6))["warnedAt"]

    grants.put(name, expiresAt=in_time(seconds=4))

    grants.wait(name, "frozen", "ended at")
    refuses(tenant, "the GPU grant of this namespace ended at")


def test_the_cluster_holds_an_end_while_the_broker_stays_away(grants, tenant):
    name, end = tenant.namespace, "gpu-broker.io/until"
    until = grants.give(name, expiresAt=in_time(days=1))["expiresAt"]
    assert grants.cluster.get(tenant.home)["metadata"]["annotations"][end] == until
    eventually(lambda: tenant.submit(pod(1), dryRun="All").ok, "a pod to be admitted")
    guard = grants.cluster.get(f"{POLICIES}/gpu-grant-guard")["spec"]["matchConditions"][0]
    broker_user = re.search(r'in \["(.+?)"', guard["expression"])[1]
    writer = tenant.colleague(broker_user, ["system:masters"])
    eventually(lambda: grants.broker.sql(
        "UPDATE upkeep SET lease_owner = 'away', lease_until = 'infinity'"
        " WHERE lease_owner IS NULL RETURNING 1"), "the visits to stop")
    try:
        # Instead of waiting for the day to pass.
        writer.request("PATCH", tenant.home,
                       {"metadata": {"annotations": {end: in_time(minutes=-1)}}}).raise_for_status()
        refuses(tenant, "the GPU grant of this namespace ended at")
        assert tenant.submit(pod(), dryRun="All").ok
    finally:
        grants.broker.sql("UPDATE upkeep SET lease_owner = NULL, lease_until = NULL")

    grants.give(name, expiresAt=in_time(days=1), onLimit="warn")
    assert end not in grants.cluster.get(tenant.home)["metadata"]["annotations"]


def run_guarded_and_plain(grants, tenant):
    grants.give(tenant.namespace, 2)
    guarded = pod(1, name="guarded")
    guarded["metadata"]["labels"] = {"keep": "yes"}
    run(grants, tenant, guarded)
    run(grants, tenant, pod(1, name="plain"))
    eventually(lambda: {item["status"]["phase"] for item in tenant.pods()} == {"Running"})


def disruption_budget(name):
    """It protects the pod "guarded"."""
    return {"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": {"name": name},
            "spec": {"minAvailable": 1, "selector": {"matchLabels": {"keep": "yes"}}}}


def test_revoking_evicts_as_soon_as_a_disruption_budget_allows(grants, tenant):
    name = tenant.namespace
    run_guarded_and_plain(grants, tenant)
    budget = disruption_budget("one")
    tenant.create(budget)

    grants.revoke(name)

    reason = grants.wait(name, "revoking", "blocks the eviction of the pod guarded")["reason"]
    grants.visit()
    assert len(grants.events(name, reason)) == 1 and "GrantEvictionBlocked" in grants.shown(name)
    assert pod_names(tenant) == {"guarded"}
    refuses(tenant, "no grant")
    assert tenant.request("DELETE", tenant.path(budget)).ok
    grants.wait_until_gone(name)
    assert tenant.pods() == [] and grants.cluster.items(f"{tenant.home}/resourcequotas") == []
    assert grants.events(name, "revoked")[0]["actor"] == APPROVER
    assert {"GrantRevoked", "GrantEvicted"} <= set(grants.shown(name))


def pass_an_hour(grants, name, reason="reason"):
    grants.broker.sql(f"UPDATE grants SET state_since = state_since - interval '1 hour',"
                      f" reason = {reason}, revision = revision + 1000000 WHERE namespace = %s",
                      [name])
    grants.visit()


def test_a_disruption_budget_holds_for_an_hour_after_the_deletion_was_announced(grants, tenant):
    name = tenant.namespace
    run_guarded_and_plain(grants, tenant)
    tenant.create(disruption_budget("one"))
    grants.revoke(name)
    grants.wait(name, "revoking", "are deleted")

    pass_an_hour(grants, name, reason="'The cluster refuses: etcd is away.'")
    assert pod_names(tenant) == {"guarded"}
    assert any("are deleted" in event["message"]
               for event in grants.cluster.items(f"{tenant.home}/events"))

    pass_an_hour(grants, name)
    grants.wait_until_gone(name)
    assert tenant.pods() == []


def test_a_long_termination_period_is_cut_an_hour_after_that_was_announced(grants, tenant):
    """The pod is bound to a Node without a kubelet, so it stays while it terminates."""
    name = tenant.namespace
    grants.give(name)
    slow = pod(1, name="slow", schedulerName="none", terminationGracePeriodSeconds=10**6)
    eventually(lambda: tenant.submit(slow).ok, "the pod to be admitted")
    grants.cluster.create("/api/v1/nodes", {"metadata": {"name": name}})
    grants.cluster.create(f"{tenant.path(slow)}/binding",
                          {"metadata": {"name": "slow"}, "target": {"name": name}})

    def period():
        return grants.cluster.get(tenant.path(slow))["metadata"]["deletionGracePeriodSeconds"]

    grants.revoke(name)
    grants.wait(name, "revoking", "at most 30 seconds")
    grants.visit()
    assert period() == 10**6 and grants.shown(name).count("GrantEvicting") == 1

    pass_an_hour(grants, name)
    assert 0 < period() <= 30
    assert tenant.request("DELETE", tenant.path(slow), gracePeriodSeconds=0).ok
    grants.cluster.delete(f"/api/v1/nodes/{name}")


def test_a_member_gains_no_gpu_by_making_a_namespace(grants, tenant):
    rbac = "/apis/rbac.authorization.k8s.io/v1"
    maker = tenant.colleague("maker@example.com")
    grants.cluster.create(f"{rbac}/clusterroles", {
        "metadata": {"name": "maker"},
        "rules": [{"apiGroups": [""], "resources": ["namespaces"], "verbs": ["create"]}]})
    grants.cluster.create(f"{rbac}/clusterrolebindings", {
        "metadata": {"name": "maker"}, "roleRef": {"kind": "ClusterRole", "name": "maker"},
        "subjects": [{"kind": "User", "name": maker.user}]})
    eventually(lambda: maker.request("POST", NAMESPACES, {"metadata": {"name": unique("own")}}).ok)

    assert "only a cluster administrator" in refusal_of(
        maker.request("POST", NAMESPACES, {"metadata": {"name": "logs"}}))
    assert "nodeName" in Tenant.in_new_namespace(grants.cluster, "kyma-system").refusal(
        pod(nodeName=node_names(grants.cluster, "gpu").pop()))


def test_a_pod_whose_eviction_is_a_server_error_does_not_shield_the_others(grants, tenant):
    name = tenant.namespace
    run_guarded_and_plain(grants, tenant)
    for budget in ("one", "two"):
        tenant.create(disruption_budget(budget))

    grants.revoke(name)

    grants.wait(name, "revoking", "more than one PodDisruptionBudget")
    assert pod_names(tenant) == {"guarded"}


@contextlib.contextmanager
def broken_webhook(cluster, first, *others):
    """New quotas in these namespaces, and changes to them, get 500. The first must exist."""
    hooks = "/apis/admissionregistration.k8s.io/v1/validatingwebhookconfigurations"
    core = {"apiGroups": [""], "apiVersions": ["v1"]}
    cluster.create(hooks, {
        "apiVersion": "admissionregistration.k8s.io/v1", "kind": "ValidatingWebhookConfiguration",
        "metadata": {"name": first}, "webhooks": [{
            "name": "broken.example.com", "sideEffects": "None", "admissionReviewVersions": ["v1"],
            "clientConfig": {"service": {"namespace": first, "name": "absent"}},
            "namespaceSelector": {"matchExpressions": [{
                "key": "kubernetes.io/metadata.name", "operator": "In",
                "values": [first, *others]}]},
            "rules": [core | {"operations": ["CREATE"], "resources": ["resourcequotas"]},
                      core | {"operations": ["UPDATE"], "resources": ["namespaces"]}]}]})
    try:
        eventually(lambda: cluster.request(
            "POST", f"{NAMESPACES}/{first}/resourcequotas?dryRun=All",
            {"metadata": {"name": "probe"}}).status_code == 500, "the webhook to fail")
        yield
    finally:
        cluster.delete(f"{hooks}/{first}")


def test_a_server_error_in_one_namespace_holds_up_no_other_grant(grants, tenant):
    first = Tenant.in_new_namespace(grants.cluster, unique("a")).namespace
    assert first < tenant.namespace
    grants.give(tenant.namespace, gpuHours=1)
    run(grants, tenant, pod(1))

    with broken_webhook(grants.cluster, first):
        grants.put(first)
        grants.wait(first, "pending", "broken.example.com")
        grants.pass_hours(tenant.namespace, 1.01)
        grants.wait(tenant.namespace, "frozen")

    grants.wait(first)


def test_a_repair_that_gets_a_server_error_holds_up_no_budget(grants, tenant):
    cluster = grants.cluster
    grants.give(tenant.namespace, gpuHours=1)
    run(grants, tenant, pod(1))

    with broken_webhook(cluster, Tenant.in_new_namespace(cluster).namespace, "istio-system"):
        cluster.create(NAMESPACES, {"metadata": {"name": "istio-system"}})
        grants.pass_hours(tenant.namespace, 1.01)
        grants.wait(tenant.namespace, "frozen")
        grants.visit()
        [event] = [event for event in grants.broker.api.items("/api/v1/events")
                   if "Cannot put back the GPU policies" in event["message"]]
        assert "broken.example.com" in event["message"]

    eventually(lambda: grants.visit() or SYSTEM_LABEL in cluster.get(
        f"{NAMESPACES}/istio-system")["metadata"]["labels"], "the repair")
    grants.visit()


def test_a_namespace_that_is_made_again_starts_with_no_grant(grants, tenant):
    grants.give(tenant.namespace)

    grants.cluster.delete(tenant.home)
    eventually(lambda: grants.cluster.request("GET", tenant.home).status_code == 404, "its end")
    again = Tenant.in_new_namespace(grants.cluster, tenant.namespace)
    grants.visit()

    assert grants.api.get(f"{grants.root}/{tenant.namespace}").status_code == 404
    assert "no grant" in again.refusal(pod(1))
    assert len(grants.events(tenant.namespace, "starts with none")) == 1


def test_short_and_unseen_pods_count_once_across_a_restart_and_replicas(grants, tenant):
    name, broker = tenant.namespace, grants.broker
    grants.give(name, 9)
    for item in pod(1, name="stays"), pod(1, name="vanishes"), pod(1, name="finishes"):
        run(grants, tenant, item)
    tenant.create(pod(1, name="unplaced", nodeSelector={"no": "such-node"}))
    brief = tenant.create(pod(2, name="brief"))
    tenant.node_of(brief)
    assert tenant.request("DELETE", tenant.path(brief), gracePeriodSeconds=0).ok
    eventually(lambda: broker.sql("SELECT 1 FROM pod_intervals WHERE pod = 'brief'"
                                  " AND ended_at IS NOT NULL"), "the brief pod")

    broker.stop()
    pods = f"{NAMESPACES}/{name}/pods"
    assert tenant.request("DELETE", f"{pods}/vanishes", gracePeriodSeconds=0).ok
    merge(grants.cluster, f"{pods}/finishes/status", {"status": {"phase": "Succeeded"}})
    broker.start()
    replica = broker.replica()

    eventually(lambda: grants.running_pods(name) == 1, "the ends to be noticed")
    replica.stop()
    assert broker.sql("SELECT pod, gpu_micros / 1000000, ended_at IS NULL, missed"
                      " FROM pod_intervals WHERE namespace = %s ORDER BY pod", [name]) == [
        ("brief", 2, False, False), ("finishes", 1, False, False), ("stays", 1, True, False),
        ("vanishes", 1, False, True)]


def test_a_count_is_metered_and_evicted_however_it_is_spelled(grants, tenant):
    name = tenant.namespace
    grants.give(name, 2)
    for spelling in ("1e0", "+1"):
        run(grants, tenant, pod(spelling))
    assert {item["spec"]["containers"][0]["resources"]["limits"][GPU]
            for item in tenant.pods()} == {"1e0", "+1"}
    grants.revoke(name)
    eventually(lambda: not tenant.pods(), "the evictions")


def test_a_pods_status_cannot_take_back_hours_that_it_was_seen_to_hold(grants, tenant):
    """As when its node is lost: it fails, and only its init container has ever finished."""
    name = tenant.namespace
    grants.give(name)
    made = pod(1, initContainers=[container(name="init")])
    run(grants, tenant, made)
    grants.pass_hours(name, 10)

    finished = {"name": "init", "state": {"terminated": {"exitCode": 0,
                                                         "finishedAt": "2020-01-01T00:00:00Z"}}}
    merge(grants.cluster, f"{tenant.path(made)}/status", {"status": {
        "phase": "Failed", "initContainerStatuses": [finished], "containerStatuses": None}})

    eventually(lambda: grants.running_pods(name) == 0, "its end to be noticed")
    assert grants.used(name) >= Decimal("9.9")
