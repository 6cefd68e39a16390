"""The garden stand-in refuses what Gardener refuses, and follows the tests' scripts."""

import base64
import contextlib
import json
from pathlib import Path

import pytest
import requests
import yaml

from gpu_sandbox.garden.api import CLOUD_PROFILES, CONFIRMATION, NAMESPACE, SHOOTS
from gpu_sandbox.garden.control import ControlError
from gpu_sandbox.kube_client import KubeClient
from gpu_sandbox.waiting import eventually
from support.own_shoots import OwnShoot, aws_zone, change, new_shoot

SYSTEM, GPU = "spec.provider.workers.0", "spec.provider.workers.1"
NETWORKS = "spec.provider.infrastructureConfig.networks"
FLOATING_POOL = "spec.provider.infrastructureConfig.floatingPoolName"
THREE_ZONES = ["eu-central-1a", "eu-central-1b", "eu-central-1c"]
TAINT = {"key": "a", "effect": "NoSchedule"}
QUOTA = "ERR_INFRA_QUOTA_EXCEEDED"


@pytest.fixture
def own(garden):
    with contextlib.closing(OwnShoot(garden)) as shoot:
        yield shoot


def assert_refused(answer, status, words):
    assert (answer.status_code, answer.json()["kind"]) == (status, "Status"), answer.text
    assert words in answer.json()["message"]
    assert ("causes" in answer.json().get("details", {})) == (status == 422)


def operation(verb):
    return {"metadata.annotations": {"gardener.cloud/operation": verb}}


def events(answer):
    return (json.loads(line) for line in answer.iter_lines(chunk_size=None))


@pytest.mark.parametrize("provider, changes, status, words", [
    ("aws", {f"{GPU}.maxsurge": 1}, 400, 'unknown field "spec.provider.workers[1].maxsurge"'),
    ("aws", {f"{GPU}.minimum": "1"}, 400, "workers[1].minimum"),
    ("azure", {f"{GPU}.zones": [1]}, 400, "zones[0]"),
    ("aws", {"metadata.name": "a" * 15}, 422, "at most 14"),
    ("aws", {"metadata.name": "a--b"}, 422, "consecutive hyphens"),
    ("aws", {"spec.secretBindingName": "x"}, 422, "1.34"),
    ("aws", {"spec.networking.pods": "10.250.0.0/17"}, 422, "intersects"),
    ("aws", {f"{GPU}.name": "a" * 16}, 422, "at most 15"),
    ("aws", {f"{GPU}.name": "system"}, 422, "Duplicate"),
    ("aws", {f"{GPU}.minimum": 5}, 422, "less than minimum"),
    ("aws", {f"{GPU}.maxSurge": 0}, 422, "may not be 0"),
    ("aws", {f"{GPU}.taints": [TAINT, TAINT | {"value": "b"}]}, 422, "Duplicate"),
    ("aws", {f"{GPU}.taints": [{"key": "a"}]}, 422, "taints[0].effect"),
    ("aws", {f"{GPU}.labels": {"a": "b c"}}, 422, "valid label"),
    ("aws", {f"{GPU}.volume.size": "80G"}, 422, "volume size"),
    ("aws", {f"{SYSTEM}.minimum": 1, f"{SYSTEM}.maximum": 1}, 422, "number of zones"),
    ("aws", {f"{SYSTEM}.systemComponents.allow": False}, 422, "allowSystemComponents"),
    ("aws", {"spec.cloudProfile.name": "moon"}, 500, "could not find referenced cloud profile"),
    ("aws", {"spec.credentialsBindingName": "nobody"}, 403, "not found"),
    ("aws", {"spec.credentialsBindingName": "gcp-shared"}, 403, "another provider"),
    ("aws", {"spec.region": "eu-west-1"}, 422, "spec.region"),
    ("aws", {"spec.kubernetes.version": "1.34.99"}, 422, "spec.kubernetes.version"),
    ("aws", {"spec.extensions": [{"type": "magic"}]}, 403, "non-registered"),
    ("aws", {"spec.kubernetes.kubeAPIServer.structuredAuthentication.configMapName": "none"},
     403, "not found"),
    ("azure", {"spec.accessRestrictions": [{"name": "eu-access-only"}]}, 422, "accessRestrictions"),
    ("aws", {f"{GPU}.machine.type": "g6.tiny"}, 422, "machine.type: Unsupported"),
    ("aws", {f"{GPU}.machine.image.version": "1.2.3"}, 422, "image.version"),
    ("aws", {f"{GPU}.zones": THREE_ZONES}, 422, "unavailable in at least one zone"),
    ("aws", {f"{SYSTEM}.zones": THREE_ZONES}, 403, "workers[0].zones"),
    ("aws", {f"{GPU}.volume": None}, 403, "volume.type"),
    ("aws", {f"{NETWORKS}.zones.1.public": "10.250.32.0/20"}, 403, "overlap"),
    ("aws", {f"{NETWORKS}.zones.1.workers": "10.9.0.0/19"}, 403, "subset"),
    ("aws", {f"{NETWORKS}.subnets": []}, 403, "unknown field"),
    ("azure", {f"{NETWORKS}.zones.0.name": "1"}, 403, "of type int"),
    ("azure", {f"{GPU}.zones": ["3"]}, 403, "workers[1].zones"),
    ("gcp", {"spec.provider.controlPlaneConfig.zone": "europe-west3-c"}, 403, "Config.zone"),
    ("gcp", {f"{NETWORKS}.workers": "10.250.0.0/15"}, 403, "subset"),
    ("gcp", {f"{GPU}.providerConfig": {"gpu": {"count": 1}}}, 403, "acceleratorType"),
    ("openstack", {FLOATING_POOL: None}, 403, "floatingPoolName: Required"),
    ("openstack", {FLOATING_POOL: "private"}, 403, "floatingPoolName: Unsupported"),
    ("openstack", {"spec.provider.controlPlaneConfig": None}, 403, "must be set"),
    ("openstack", {"spec.provider.controlPlaneConfig.loadBalancerProvider": "f5"}, 403, "amphora"),
    ("openstack", {f"{NETWORKS}.workers": "10.250.0.0/15"}, 403, "subset"),
])
def test_bad_shoot_is_refused(own, provider, changes, status, words):
    assert_refused(own.post(changes, provider), status, words)
    assert own.get() is None


@pytest.mark.parametrize("provider, changes, status, words", [
    ("aws", {"metadata.resourceVersion": "1"}, 409, "has been modified"),
    ("aws", {"metadata.resourceVersion": None}, 422, "must be specified"),
    ("aws", {"spec.region": "eu-west-2"}, 422, "immutable"),
    ("aws", {"spec.kubernetes.version": "1.33.5"}, 422, "downgrade"),
    ("aws", {f"{GPU}.zones": ["eu-central-1b", "eu-central-1a"]}, 422, "immutable"),
    ("aws", {f"{NETWORKS}.zones": [aws_zone(1), aws_zone(0)]}, 403, "immutable"),
    ("azure", {f"{NETWORKS}.zones.1.cidr": "10.250.64.0/19"}, 403, "immutable"),
    ("gcp", {"spec.provider.controlPlaneConfig.zone": "europe-west3-b"}, 403, "immutable"),
    ("openstack", {f"{NETWORKS}.workers": "10.250.0.0/17"}, 403, "immutable"),
    ("openstack", {FLOATING_POOL: "private"}, 403, "immutable"),
])
def test_bad_update_is_refused(own, provider, changes, status, words):
    before = own.create(provider=provider)
    assert_refused(own.put(changes), status, words)
    assert own.get() == before


def test_unknown_field_is_dropped_unless_strict_and_a_dry_run_stores_nothing(own):
    answer = own.post({"spec.gpus": 1}, query="dryRun=All")
    assert "spec.gpus" in answer.headers["Warning"]
    assert "gpus" not in answer.json()["spec"]
    assert own.get() is None


def test_defaults_are_added_and_a_second_post_conflicts(own):
    pool = own.create({f"{SYSTEM}.machine.image.version": "1877"})["spec"]["provider"]["workers"][0]
    assert (pool["maxSurge"], pool["systemComponents"]) == (1, {"allow": True})
    assert pool["machine"]["image"]["version"] == "1877.24.0"
    assert own.post().json()["reason"] == "AlreadyExists"


def test_appended_zone_is_not_checked_for_the_machine_type(own):
    shoot = own.create({f"{NETWORKS}.zones": [aws_zone(index) for index in range(3)]})
    assert own.update({f"{GPU}.zones": THREE_ZONES})["spec"] != shoot["spec"]


def test_generation_follows_gardeners_rules(own):
    def generation_after(changes):
        return own.update(changes)["metadata"]["generation"]

    own.create()
    assert generation_after({"metadata.labels.a": "b"}) == 2
    assert generation_after({f"{GPU}.maximum": 5}) == 3
    assert generation_after(operation("retry")) == 3
    assert "gardener.cloud/operation" in own.get()["metadata"]["annotations"]
    assert generation_after(operation("reconcile")) == 4
    assert "gardener.cloud/operation" not in own.get()["metadata"]["annotations"]
    assert generation_after({"spec.maintenance.confineSpecUpdateRollout": True}) == 4
    assert generation_after({f"{GPU}.maximum": 6}) == 4
    assert generation_after({"spec.hibernation.enabled": True}) == 5
    listed, = own.client.items(SHOOTS, fieldSelector=f"metadata.name={own.name}")
    assert listed == {key: own.get()[key] for key in ("metadata", "spec", "status")}


def test_patches_are_admitted_too(garden, own):
    def patch(kind, body):
        with KubeClient(yaml.safe_load(Path(garden.admin_kubeconfig).read_text())) as admin:
            return admin.request("PATCH", own.path, body,
                                 headers={"Content-Type": f"application/{kind}-patch+json"})

    own.create()
    assert_refused(patch("merge", {"spec": {"region": "eu-west-2"}}), 422, "immutable")
    assert_refused(patch("merge", {"metadata": {"resourceVersion": "1"}}), 409, "modified")
    assert patch("strategic-merge", {}).status_code == 415
    raised = patch("json", [{"op": "replace", "path": "/spec/purpose", "value": "testing"}])
    assert raised.json()["metadata"]["generation"] == 3


def test_brokers_role_is_narrow_and_its_token_can_be_revoked(garden, own):
    assert {"aws", "azure", "gcp"} <= {
        profile["metadata"]["name"] for profile in own.client.items(CLOUD_PROFILES)}
    for method, path in [("GET", f"/api/v1/namespaces/{NAMESPACE}/secrets"), ("DELETE", SHOOTS),
                         ("PUT", f"{own.path}/status"), ("PUT", f"{CLOUD_PROFILES}/aws")]:
        assert own.client.request(method, path, {}).status_code in (403, 405), path
    garden.revoke(own.credentials.token)
    assert_refused(own.client.request("GET", SHOOTS), 401, "Unauthorized")


@pytest.mark.parametrize("role, refused", [("admin", []), ("viewer", ["secrets", "write"])])
def test_kubeconfig(garden, own, role, refused):
    def ask(seconds):
        return own.client.request("POST", f"{own.path}/{role}kubeconfig",
                                  {"spec": {"expirationSeconds": seconds}})

    garden.hold(own.name, "create")
    assert "status" not in own.post().json()
    assert_refused(ask(600), 422, "advertisedAddresses")
    garden.release(own.name)
    own.wait_for("Succeeded")
    assert_refused(ask(599), 422, "10 minutes")
    granted = ask(10**6).json()
    assert granted["spec"]["expirationSeconds"] == 86400
    config = yaml.safe_load(base64.b64decode(granted["status"]["kubeconfig"]))
    assert config["current-context"] != config["contexts"][0]["name"]
    with KubeClient(config) as cluster:
        review = cluster.create("/apis/authentication.k8s.io/v1/selfsubjectreviews", {})
        answers = {name: cluster.request("GET", f"/api/v1/{name}") for name in ("nodes", "secrets")}
        answers["write"] = cluster.request("POST", "/api/v1/namespaces",
                                           {"metadata": {"name": "new"}})
    assert [name for name, answer in answers.items() if answer.status_code == 403] == refused
    assert review["status"]["userInfo"]["username"] == (
        f"gardener.cloud:{role}:{own.credentials.user}")


def test_nodes_follow_their_pool(garden, own):
    def gpu_nodes():
        return {node["name"]: node for node in garden.nodes(own.name, "gpu")}

    own.create({f"{GPU}.minimum": 3}, "azure")
    first = gpu_nodes()
    assert sorted(node["zone"] for node in first.values()) == [
        "westeurope-1", "westeurope-1", "westeurope-2"]
    own.update({f"{GPU}.labels.team": "lab"})
    assert gpu_nodes().keys() == first.keys()
    with KubeClient(garden.cluster_kubeconfig(own.name)) as cluster:
        assert [node["metadata"]["labels"]["team"] for node in cluster.nodes("gpu")] == ["lab"] * 3
    garden.scale(own.name, "gpu", 4)
    with pytest.raises(ControlError, match="3 to 4"):
        garden.scale(own.name, "gpu", 5)
    own.update({f"{GPU}.volume.size": "100Gi"})
    assert len(gpu_nodes()) == 4 and not gpu_nodes().keys() & first.keys()
    garden.edit_shoot(own.name, lambda shoot: shoot["spec"]["provider"]["workers"].pop())
    own.wait_for("Succeeded")
    assert not gpu_nodes()


@pytest.mark.parametrize("surge, order", [(1, ["ADDED", "DELETED"]), (0, ["DELETED", "ADDED"])])
def test_roll_uses_surge(garden, own, surge, order):
    own.create({f"{GPU}.maxSurge": surge, f"{GPU}.maxUnavailable": 1 - surge})
    with KubeClient(garden.cluster_kubeconfig(own.name)) as cluster:
        version = cluster.get("/api/v1/nodes")["metadata"]["resourceVersion"]
        watch = cluster.request("GET", f"/api/v1/nodes?watch=1&resourceVersion={version}",
                                stream=True)
        own.update({f"{GPU}.machine.type": "g6.2xlarge"})
        changes = (event["type"] for event in events(watch) if event["type"] != "MODIFIED")
        assert [next(changes), next(changes)] == order


def test_hibernation_ends_the_nodes_and_the_api_server(garden, own):
    own.create()
    with KubeClient(garden.cluster_kubeconfig(own.name)) as cluster:
        assert own.update({"spec.hibernation.enabled": True})["status"]["hibernated"]
        assert not garden.nodes(own.name)
        with pytest.raises(requests.ConnectionError):
            cluster.nodes()
        assert not own.update({"spec.hibernation.enabled": False})["status"]["hibernated"]
        assert len(cluster.nodes()) == 3


def test_old_result_shows_until_work_starts(garden, own):
    own.create()
    garden.hold(own.name, "reconcile", at="start")
    assert own.put({f"{GPU}.minimum": 2}).json()["metadata"]["generation"] == 3
    assert own.get()["status"]["observedGeneration"] == 2
    garden.release(own.name)
    assert own.wait_for("Succeeded")["status"]["lastOperation"]["type"] == "Reconcile"


def test_failed_waits_for_a_retry_and_error_does_not(garden, own):
    garden.fail(own.name, "create", [QUOTA], "no more vCPUs")
    own.post()
    error, = own.wait_for("Failed")["status"]["lastErrors"]
    assert (error["codes"], error["description"]) == ([QUOTA], "no more vCPUs")
    garden.fail(own.name, "create", ["ERR_INFRA_RESOURCES_DEPLETED"], times=None)
    assert own.put(operation("retry")).json()["metadata"]["generation"] == 3
    own.wait_for("Error")
    garden.fail(own.name, "create", ["ERR_INFRA_RATE_LIMITS_EXCEEDED"])
    assert "lastErrors" not in own.wait_for("Succeeded")["status"]


def test_deletion_needs_confirming_overtakes_a_create_and_freezes_the_spec(garden, own):
    garden.hold(own.name, "create", at="end")
    garden.hold(own.name, "delete")
    own.post()
    eventually(lambda: len(garden.nodes(own.name)) == 3)
    assert_refused(own.client.request("DELETE", own.path), 403, CONFIRMATION)
    own.put({"metadata.annotations": {CONFIRMATION: "true"}})
    for _ in range(2):
        assert own.client.request("DELETE", own.path).json()["metadata"]["generation"] == 3
    assert own.wait_for("Processing")["status"]["lastOperation"]["type"] == "Delete"
    assert_refused(own.put({f"{GPU}.maximum": 9}), 422, "deletion timestamp")
    assert len(garden.nodes(own.name)) == 3
    garden.release(own.name, "delete")
    eventually(lambda: own.get() is None)


def test_request_faults_are_counted_and_logged(garden, own):
    garden.fault_requests(name=own.name, method="POST", status=429, times=2)
    garden.fault_requests(name=own.name, method="POST", status=503, applied=True, delay=0.01)
    throttled = own.post()
    assert throttled.headers["Retry-After"] == "1"
    assert throttled.headers["Content-Type"].startswith("text/plain")
    assert [own.post().status_code for _ in range(3)] == [429, 503, 409]
    writes = garden.writes(own.name)
    assert [write.status for write in writes] == [429, 429, 503, 409]
    assert (writes[0].user, writes[0].body["kind"]) == (own.credentials.user, "Shoot")


def test_watch_streams_then_expires_and_the_garden_can_be_cut_off(garden, own):
    user = own.credentials.user
    query = f"watch=1&resourceVersion=0&fieldSelector=metadata.name={own.name}"
    watch = events(own.client.request("GET", f"{SHOOTS}?{query}", stream=True))
    own.post()
    assert next(watch)["type"] == "ADDED"
    assert garden.expire_watches(user) == 1
    *_, last = watch
    assert (last["type"], last["object"]["code"]) == ("ERROR", 410)
    garden.set_reachable(user, False)
    with pytest.raises(requests.ConnectionError):
        own.get()
    garden.set_reachable(user, True)
    assert own.get()["metadata"]["name"] == own.name


def test_added_bindings_and_machine_types_count_at_once(garden, own):
    machine = {"name": own.name, "cpu": "4", "gpu": "2", "memory": "16Gi"}
    garden.add_credentials_binding(own.name, "aws")
    garden.edit_cloud_profile("aws", lambda aws: aws["spec"]["machineTypes"].append(machine))
    garden.create_shoot(change(new_shoot(), {
        "metadata.name": own.name, "spec.credentialsBindingName": own.name,
        f"{GPU}.machine.type": own.name}))
    own.wait_for("Succeeded")
    garden.edit_cloud_profile("aws", lambda aws: aws["spec"]["machineTypes"].remove(machine))
    assert [node["gpus"] for node in garden.nodes(own.name, "gpu")] == [2]


def test_cluster_faults_set_before_the_order_reach_the_cluster(garden, own):
    garden.set_cluster_reachable(own.name, False)
    own.create()
    with KubeClient(garden.cluster_kubeconfig(own.name)) as cluster:
        with pytest.raises(requests.ConnectionError):
            cluster.nodes()
        garden.set_cluster_reachable(own.name, True)
        node, = cluster.nodes("gpu")
    assert list(eventually(lambda: garden.gpu_problems(own.name))) == [node["metadata"]["name"]]


def test_delay_and_lasting_request_fault(garden, own):
    garden.delay(own.name, "create", 3600)
    fault = garden.fault_requests(name=own.name, status=500, times=None)
    assert [own.post().status_code for _ in range(2)] == [500, 500]
    garden.clear_request_fault(fault)
    own.post()
    assert "advertisedAddresses" not in own.wait_for("Processing")["status"]
    garden.delete_shoot(own.name)
    eventually(lambda: own.get() is None)


def test_bad_scripts_are_refused(garden):
    with pytest.raises(ControlError, match="ERR_TYPO is not one of"):
        garden.fail("nobody", "create", ["ERR_TYPO"])
    with pytest.raises(ControlError, match="not a cluster fault"):
        garden.cluster_faults("nobody", on_fire=True)
