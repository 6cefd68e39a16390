"""A grant's Kueue objects. The definitions here are small stand-ins, and no controller runs."""

import pytest

from support import eventually, pool, unique
from support.clusters import CRDS
from support.tenants import GPU, NAMESPACES, merge

pytestmark = pytest.mark.brisk

GROUP = "kueue.x-k8s.io"
KUEUE = f"/apis/{GROUP}/v1beta2"
TEXT = {"type": "string"}
LABELS = {"type": "object", "additionalProperties": TEXT}


def fields(**properties):
    return {"type": "object", "properties": properties}


def many(item):
    return {"type": "array", "items": item}


SPECS = {
    "ResourceFlavor": fields(nodeLabels=LABELS),
    "LocalQueue": fields(clusterQueue=TEXT, stopPolicy=TEXT),
    "ClusterQueue": fields(
        cohortName=TEXT, queueingStrategy=TEXT, stopPolicy=TEXT,
        namespaceSelector=fields(matchLabels=LABELS),
        preemption=fields(withinClusterQueue=TEXT, reclaimWithinCohort=TEXT),
        resourceGroups=many(fields(coveredResources=many(TEXT), flavors=many(fields(
            name=TEXT,
            resources=many(fields(name=TEXT, nominalQuota=TEXT, borrowingLimit=TEXT)))))))
}
STATUS = fields(flavorsReservation=many(fields(
    name=TEXT, resources=many(fields(name=TEXT, total=TEXT)))))


def install_kueue(cluster):
    for kind, spec in SPECS.items():
        plural = f"{kind.lower()}s"
        cluster.create(CRDS, {"metadata": {"name": f"{plural}.{GROUP}"}, "spec": {
            "group": GROUP, "scope": "Namespaced" if kind == "LocalQueue" else "Cluster",
            "names": {"plural": plural, "kind": kind},
            "versions": [{"name": "v1beta2", "served": True, "storage": True,
                          "schema": {"openAPIV3Schema": fields(spec=spec, status=STATUS)}}]}})


class Team:
    def __init__(self, broker, runtime, cluster):
        self.api, self.cluster, self.name = broker.api, cluster, unique("team")
        self.grant = f"/api/v1/instances/{runtime.id}/grants/{self.name}"
        self.queue = f"{KUEUE}/clusterqueues/gpu-grant-{self.name}"
        self.local = f"{KUEUE}/namespaces/{self.name}/localqueues/gpu-grant"
        cluster.create(NAMESPACES, {"metadata": {"name": self.name}})

    def give(self, queue, expect=200, **terms):
        body = {"resources": {GPU: 4}, "queue": queue, **terms}
        return self.api.put(self.grant, json=body, expect=expect).json()

    def await_queue(self, state):
        eventually(lambda: self.api.read(self.grant)["queueStatus"]["state"] == state, state)
        return self.api.read(self.grant)["queueStatus"]

    def quota(self):
        found = self.cluster.get(f"{NAMESPACES}/{self.name}/resourcequotas/gpu-grant")
        return int(found["spec"]["hard"][f"requests.{GPU}"])

    def reserve(self, *totals):
        """As Kueue does for the jobs that it admits, on a flavor each."""
        merge(self.cluster, self.queue, {"status": {"flavorsReservation": [
            {"name": f"flavor-{at}", "resources": [{"name": GPU, "total": str(total)}]}
            for at, total in enumerate(totals)]}})

    def flavors(self):
        group = self.cluster.get(self.queue)["spec"]["resourceGroups"][1]
        return {flavor["name"].removeprefix("gpu-broker-pool-"):
                (int(entry["nominalQuota"]), int(entry["borrowingLimit"]))
                for flavor in group["flavors"] for entry in flavor["resources"]}


@pytest.fixture(scope="module")
def broker(module_brokers):
    return module_brokers.start(upkeep_seconds=1)


@pytest.fixture
def runtime(broker):
    return broker.osb.provision([pool(min=0)], gpu={"access": "granted"}).wait()


@pytest.fixture
def team(broker, runtime, cluster_of):
    return Team(broker, runtime, cluster_of(runtime))


def names(cluster):
    return {item["metadata"]["name"] for kind in SPECS
            for item in cluster.items(f"{KUEUE}/{kind.lower()}s")}


def test_a_bad_queue_is_refused_by_name(team):
    for queue, path in [("yes", "queue"), ({"lend": 1}, "queue.lend"),
                        ({"interactive": {GPU: 5}}, f'queue.interactive["{GPU}"]'),
                        ({"borrow": {"cpu": 1}}, 'queue.borrow["cpu"]'),
                        ({"pools": ["cpu-worker-0"]}, "queue.pools")]:
        assert [problem["path"] for problem in team.give(queue, 400)["problems"]] == [path]
    team.api.get(team.grant, expect=404)
    assert team.give(True)["queue"] == {"interactive": {}, "borrow": {}, "pools": []}
    assert team.give(False)["queueStatus"] is None


def test_the_command_sets_a_queue_and_a_top_up_keeps_it(broker, runtime, team):
    def grant(verb, *flags):
        return broker.cli("grant", verb, runtime.id, team.name, *flags)

    assert "need --queue" in grant("set", "--gpus", "4", "--borrow", "2").stderr
    grant("set", "--gpus", "4", "--gpu-hours", "5", "--queue", "--interactive", "1",
          "--borrow", f"{GPU}=2", "--pools", "gpu").check_returncode()
    grant("top-up", "--gpu-hours", "5").check_returncode()
    assert broker.api.read(team.grant)["queue"] == {
        "interactive": {GPU: 1}, "borrow": {GPU: 2}, "pools": ["gpu"]}
    team.await_queue("not installed")
    assert "kubectl apply" in grant("show").stdout


def test_a_queue_waits_for_kueue_follows_changes_and_goes_with_its_grant(broker, runtime, team):
    cluster = team.cluster
    team.give({"interactive": {GPU: 1}, "borrow": {GPU: 2}})
    assert "kubectl apply --server-side" in team.await_queue("not installed")["reason"]
    eventually(lambda: broker.api.read(team.grant)["state"] == "active", "the quota")
    assert team.quota() == 4

    install_kueue(cluster)
    assert team.await_queue("ready")["shares"] == [
        {"pool": "gpu", "resource": GPU, "count": 3, "borrow": 2}]
    assert team.flavors() == {"gpu": (3, 2)}
    assert cluster.get(team.local)["spec"]["clusterQueue"] == f"gpu-grant-{team.name}"
    for totals, quota in ((3, 1), 5), ((9,), 6), ((3,), 4):
        team.reserve(*totals)
        eventually(lambda quota=quota: team.quota() == quota, "room for just what is borrowed")

    broker.osb.update(runtime, [pool(min=0), pool("more", min=0)]).wait()
    eventually(lambda: team.flavors() == {"gpu": (2, 1), "more": (1, 1)}, "the new pool")
    team.give({"pools": ["more"]})
    eventually(lambda: team.flavors() == {"more": (4, 0)} and team.quota() == 4, "the new terms")
    eventually(lambda: "gpu-broker-pool-gpu" not in names(cluster), "the unused flavor to go")

    def repairs():
        events = broker.api.items("/api/v1/events", instanceId=runtime.id)
        return sorted(event["message"] for event in events if "Put back" in event["message"])

    team.await_queue("ready")
    assert repairs() == []
    merge(cluster, team.queue, {"spec": {"cohortName": "other"}})
    cluster.delete(team.local)
    eventually(lambda: len(repairs()) == 2, "both repairs")
    assert repairs() == [f"Put back the ClusterQueue gpu-grant-{team.name}, which was changed.",
                         "Put back the LocalQueue gpu-grant, which was missing."]
    assert cluster.get(team.queue)["spec"]["cohortName"] == "gpu-broker"

    cluster.create(f"{KUEUE}/resourceflavors", {
        "apiVersion": f"{GROUP}/v1beta2", "kind": "ResourceFlavor", "metadata": {"name": "theirs"}})
    team.api.delete(team.grant, expect=202)
    eventually(lambda: names(cluster) == {"theirs"}, "the queue to go")


def test_a_spent_budget_holds_the_queue_until_a_top_up(broker, team):
    install_kueue(team.cluster)
    team.give(True, gpuHours=1)
    team.await_queue("ready")
    broker.sql("WITH g AS (UPDATE grants SET counted_from = now() - interval '2 hours'"
               " WHERE namespace = %s RETURNING *)"
               " INSERT INTO pod_intervals SELECT runtime_id, 'uid', namespace, 'job', 1000000,"
               " counted_from, now(), now() FROM g RETURNING 1", [team.name])
    assert "frozen" in team.await_queue("held")["reason"]
    assert team.cluster.get(team.queue)["spec"]["stopPolicy"] == "Hold"

    team.give(True, gpuHours=10)
    team.await_queue("ready")
    assert team.cluster.get(team.queue)["spec"]["stopPolicy"] == "None"
    team.give(None)
    eventually(lambda: not names(team.cluster), "the queue to go")
