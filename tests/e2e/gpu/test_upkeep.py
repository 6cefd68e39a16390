"""The parameter gpu, and the visits that put back what was changed in a cluster."""

import pytest

from support import eventually, pool, unique
from support.tenants import (ADMISSION, BINDINGS, NAMESPACES, POLICIES, SYSTEM_LABEL, TOLERATE_ALL,
                             collection, merge, pod, workload)

pytestmark = pytest.mark.brisk

WORKLOADS = f"{POLICIES}/gpu-workloads"
OPERATOR = "/apis/apps/v1/namespaces/gpu-operator/deployments/gpu-operator"
CLUSTER_POLICY = "/apis/nvidia.com/v1/clusterpolicies/cluster-policy"
UPKEEP_THREADS = 8


@pytest.fixture(scope="module")
def eager(module_brokers):
    return module_brokers.start(upkeep_seconds=1)


@pytest.fixture
def broker(eager):
    with eager.lent():
        yield eager


def repairs(broker, runtime):
    events = broker.api.items("/api/v1/events", instanceId=runtime.id)
    return sorted(event["message"] for event in events if event["message"].startswith("Put back"))


def variable(cluster, name):
    return next(entry["expression"] for entry in cluster.get(WORKLOADS)["spec"]["variables"]
                if entry["name"] == name)


def is_system(cluster, namespace):
    return SYSTEM_LABEL in cluster.get(f"{NAMESPACES}/{namespace}")["metadata"]["labels"]


def await_a_visit_to_another(broker, cluster_of):
    """Twice, so that a whole interval has passed."""
    other = cluster_of(broker.osb.provision([pool(min=0)]).wait())
    for _ in range(2):
        other.delete(WORKLOADS)
        eventually(lambda: other.get(WORKLOADS), "a repair elsewhere")


@pytest.mark.parametrize("gpu, path", [
    ({"access": "closed"}, "access"), ({"approvers": ["lead"]}, "approvers[0]"),
    ({"approvers": ["group:"]}, "approvers[0]"), ({"approver": []}, "approver"),
    ({"systemNamespaces": ["ok", "It's"]}, "systemNamespaces[1]")])
def test_a_bad_gpu_parameter_is_refused_by_name(broker, gpu, path):
    refused = broker.osb.provision([pool()], gpu=gpu, expect=400)
    assert [problem["path"] for problem in refused.problems] == [f"parameters.gpu.{path}"]


def test_an_update_keeps_what_it_leaves_out_and_spelling_it_out_starts_nothing(broker, cluster_of):
    runtime = broker.osb.provision([pool(min=0)], context={"user_id": "Lead@Example.com"}).wait()
    defaults = {"access": "granted", "approvers": ["lead@example.com"],
                "systemNamespaces": []}
    broker.osb.update(runtime, gpu=defaults, expect=200)

    broker.osb.update(runtime, gpu={"access": "open"}).wait()
    broker.osb.update(runtime, gpu={"approvers": ["group:Leads"]}).wait()

    assert variable(cluster_of(runtime), "open") == "true"
    assert broker.osb.fetch(runtime).json()["parameters"]["gpu"] == defaults | {
        "access": "open", "approvers": ["group:Leads"]}


def test_a_plan_sets_the_default_for_new_runtimes_only(brokers, cluster_of):
    broker = brokers.start()
    earlier = broker.osb.provision([pool(min=0)]).wait()
    broker.api.edit_catalog(lambda catalog: catalog["plans"]["aws"].update(gpuAccess="open"))

    assert variable(cluster_of(broker.osb.provision([pool(min=0)]).wait()), "open") == "true"
    broker.osb.update(earlier, gpu={"access": "granted"}, expect=200)


def test_the_policies_come_before_the_first_gpu_node_and_go_after_the_last(
        broker, garden, cluster_of):
    runtime = broker.osb.provision(gpu={"systemNamespaces": ["kyma-system"]}).wait()
    cluster = cluster_of(runtime)
    cluster.create(NAMESPACES, {"metadata": {"name": "kyma-system"}})
    assert cluster.items(POLICIES) == []

    def held_update(pools):
        garden.hold(runtime.name, "reconcile")
        update = broker.osb.update(runtime, pools)
        eventually(lambda: len(garden.shoot(runtime.id)["spec"]["provider"]["workers"])
                   == 1 + len(pools), "the Shoot write")
        assert len(cluster.items(POLICIES)) == len(cluster.items(BINDINGS)) == 2
        assert is_system(cluster, "kyma-system")
        cluster.delete(WORKLOADS)
        eventually(lambda: cluster.get(WORKLOADS), "a repair during the operation")
        garden.release(runtime.name)
        update.wait()

    held_update([pool()])
    held_update([])
    assert cluster.items(POLICIES) == cluster.items(BINDINGS) == []
    assert not is_system(cluster, "kyma-system")


def test_the_default_system_namespaces_of_an_earlier_release_end_with_the_first_pool(
        broker, cluster_of):
    runtime = broker.osb.provision().wait()
    broker.sql("UPDATE instances SET spec = jsonb_set(spec::jsonb, '{gpu,systemNamespaces}', %s)",
               ['["istio-system", "kyma-system"]'])

    broker.osb.update(runtime, [pool(min=0)], context={"user_id": "member@example.com"}).wait()

    assert "kyma-system" not in variable(cluster_of(runtime), "system")


def test_a_first_gpu_pool_that_would_break_a_logger_fails_before_any_change(
        broker, garden, cluster_of):
    runtime = broker.osb.provision().wait()
    cluster = cluster_of(runtime)
    cluster.create(NAMESPACES, {"metadata": {"name": "logs"}})
    logger = workload("DaemonSet", pod(tolerations=TOLERATE_ALL), "fluent-bit")
    for namespace in ("logs", "kube-system"):
        cluster.create(collection(namespace, logger), logger)

    description = broker.osb.update(runtime, [pool()]).wait("failed").poll()["description"]

    assert "DaemonSet logs/fluent-bit tolerates" in description
    assert "gpu.systemNamespaces" in description and "kube-system/" not in description
    assert cluster.items(POLICIES) == [] and cluster.get(OPERATOR) is None
    assert len(garden.shoot(runtime.id)["spec"]["provider"]["workers"]) == 1
    broker.osb.update(runtime, [pool()], gpu={"systemNamespaces": ["logs"]}).wait()


def test_a_hibernated_cluster_keeps_its_rules_and_is_repaired_after_waking(
        broker, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=0)]).wait()

    def hibernate(enabled):
        garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"].update(
            hibernation={"enabled": enabled}))
        eventually(lambda: broker.api.instance(runtime.id)["hibernated"] == enabled)

    hibernate(True)
    update = broker.osb.update(runtime, gpu={"access": "open"}).wait("failed")
    assert "hibernated" in update.poll()["description"]
    hibernate(False)
    cluster_of(runtime).delete(WORKLOADS)
    eventually(lambda: repairs(broker, runtime), "a repair")


def test_a_failed_update_takes_its_rules_back(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=0)]).wait()
    garden.hold(runtime.name, "reconcile")
    update = broker.osb.update(runtime, [pool(min=0, max=3)], gpu={"access": "open"})
    eventually(lambda: variable(cluster_of(runtime), "open") == "true")

    broker.api.post(f"/api/v1/operations/{update.operation}/abort")
    eventually(lambda: variable(cluster_of(runtime), "open") == "false")
    garden.release(runtime.name)
    update.wait("failed")
    assert repairs(broker, runtime) == []


def test_someone_elses_policy_of_the_same_name_fails_the_update_and_stays(broker, cluster_of):
    runtime = broker.osb.provision().wait()
    theirs = cluster_of(runtime).create(POLICIES, {
        "apiVersion": ADMISSION, "metadata": {"name": "gpu-workloads"}})

    update = broker.osb.update(runtime, [pool()]).wait("failed")

    assert '"gpu-workloads", which gpu-broker did not make' in update.poll()["description"]
    assert cluster_of(runtime).get(WORKLOADS) == theirs


def test_system_namespaces_get_and_lose_their_label(broker, cluster_of):
    runtime = broker.osb.provision([pool(min=0)], gpu={"systemNamespaces": ["logs"]}).wait()
    cluster = cluster_of(runtime)
    cluster.create(NAMESPACES, {"metadata": {"name": "logs"}})
    eventually(lambda: is_system(cluster, "logs"), "the label on a namespace made later")

    broker.osb.update(runtime, gpu={"systemNamespaces": []}).wait()
    assert not is_system(cluster, "logs") and is_system(cluster, "gpu-operator")


def test_each_repair_is_one_event(broker, cluster_of):
    runtime = broker.osb.provision([pool(min=0)]).wait()
    cluster = cluster_of(runtime)
    cluster.delete(OPERATOR)
    merge(cluster, CLUSTER_POLICY, {"spec": {"toolkit": {"env": []}}})
    merge(cluster, WORKLOADS, {"metadata": {"labels": None}})

    expected = ["Put back the ClusterPolicy cluster-policy, which was changed.",
                "Put back the Deployment gpu-operator, which was missing.",
                "Put back the ValidatingAdmissionPolicy gpu-workloads, which was changed."]
    eventually(lambda: len(repairs(broker, runtime)) >= 3, "three repairs")
    await_a_visit_to_another(broker, cluster_of)
    assert repairs(broker, runtime) == expected
    assert cluster.get(OPERATOR) and cluster.get(CLUSTER_POLICY)["spec"]["toolkit"]["env"]


def test_nothing_is_put_back_once_deletion_is_asked_for(broker, garden, cluster_of):
    runtime = broker.osb.provision([pool(min=0)]).wait()
    cluster = cluster_of(runtime)
    garden.hold(runtime.name, "delete")
    deletion = broker.osb.deprovision(runtime)
    await_a_visit_to_another(broker, cluster_of)

    cluster.delete(WORKLOADS)
    await_a_visit_to_another(broker, cluster_of)

    assert cluster.get(WORKLOADS) is None
    garden.release(runtime.name)
    deletion.wait()


def test_more_hanging_clusters_than_threads_delay_no_other(brokers, garden, cluster_of):
    broker = brokers.start(upkeep_seconds=1)
    names = [unique() for _ in range(UPKEEP_THREADS + 2)]
    for order in [broker.osb.provision([pool(min=0, max=1)], name=name) for name in names]:
        order.wait()
    for name in names:
        garden.cluster_faults(name, api_delay=600)

    def count(condition):
        return broker.sql(f"SELECT count(*) FROM upkeep WHERE {condition}")[0][0]

    eventually(lambda: count("slow") >= len(names), "every hanging cluster to be noticed")
    eventually(lambda: count("slow AND lease_owner IS NOT NULL") >= 3, "visits that hang")
    await_a_visit_to_another(broker, cluster_of)
    assert count("slow AND lease_owner IS NOT NULL") <= 3
