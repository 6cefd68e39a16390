"""What replaces nodes, what must not, and what a new Shoot's nodes get."""

import json
from pathlib import Path

import pytest

from support import SERVICE_ID, eventually, pool, unique
from support.previews import PREVIEWS, preview_update
from support.shoots import MAIN_POOL, workers

pytestmark = pytest.mark.brisk

# What release 0.1.0 stored and wrote for the order in pools().
FIRST_RELEASE = json.loads((Path(__file__).parents[1] / "data/pools-of-0.1.0.json").read_text())
TYPES = {"aws": "g4dn.xlarge", "azure": "Standard_NC4as_T4_v3", "gcp": "g2-standard-4"}
A100 = "Standard_NC24ads_A100_v4"
SLICE = "nvidia.com/gpu.shared"
UPGRADE = {"maintenance_info": {"version": "1.1.0"}}


def pools(plan, **more):
    return [pool("whole", TYPES[plan], **more),
            pool("shared", TYPES[plan], sharing={"mode": "time-slicing", "replicas": 4}, **more)]


def settle(garden, runtime):
    def done():
        shoot = garden.shoot(runtime.id)
        return (shoot["status"]["observedGeneration"] == shoot["metadata"]["generation"]
                and shoot["status"]["lastOperation"]["state"] == "Succeeded")
    eventually(done, "Gardener to finish")


def first_release_runtime(broker, garden, plan):
    """Only the zones, which follow from the runtime's name, are this release's."""
    runtime = broker.osb.provision(pools(plan), plan=plan).wait()
    old = FIRST_RELEASE[plan]
    zones = {name: {"zones": worker["zones"]}
             for name, worker in workers(garden.shoot(runtime.id)).items()}
    stored = {"stack": old["stack"], "pools": [each | zones[each["name"]] for each in old["pools"]]}
    broker.sql("UPDATE instances SET spec = spec::jsonb || %s::jsonb WHERE instance_id = %s",
               [json.dumps(stored), runtime.id])

    def rewrite(shoot):
        shoot["spec"]["provider"]["workers"] = [
            each | zones[each["name"]] for each in old["workers"]]
        shoot["metadata"]["annotations"]["gpu-broker.io/pools"] = json.dumps(
            {name: each | zones[name] for name, each in old["record"].items()})

    garden.edit_shoot(runtime.id, rewrite)
    settle(garden, runtime)
    eventually(lambda: broker.sql("SELECT DISTINCT os_version FROM pool_images")
               == [(old["stack"]["osVersion"],)], "the broker to see the old OS")
    return runtime


def node_names(cluster, names=(MAIN_POOL, "whole", "shared")):
    return {name: {node["metadata"]["name"] for node in cluster.nodes(name)} for name in names}


def hashed(shoot_workers):
    return json.dumps([[each["machine"], each["volume"], each.get("providerConfig")]
                       for each in shoot_workers])


def pool_state(broker, runtime, name):
    return next(each["state"] for each in broker.api.instance(runtime.id)["pools"]
                if each["name"] == name)


@pytest.mark.parametrize("plan, rolled", [
    ("aws", {MAIN_POOL, "whole", "shared"}), ("azure", {"shared"}), ("gcp", {"whole", "shared"})])
def test_a_stored_runtime_keeps_its_nodes_until_an_upgrade_that_the_preview_announces(
        broker, garden, cluster_of, plan, rolled):
    runtime = first_release_runtime(broker, garden, plan)
    cluster = cluster_of(runtime)
    before = node_names(cluster)

    grown = [*pools(plan, max=3, labels={"team": "ml"}), pool("new", TYPES[plan], min=0)]
    assert "replace" not in {each["action"]
                             for each in preview_update(broker.api, runtime, grown)["changes"]}
    broker.osb.update(runtime, grown).wait()
    garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"], times=1)
    broker.osb.update(runtime, pools(plan, max=4)).wait("failed")
    garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["whole"].pop("taints"))
    eventually(lambda: "taints" in workers(garden.shoot(runtime.id))["whole"], "the drift check")
    settle(garden, runtime)
    assert hashed(garden.shoot(runtime.id)["spec"]["provider"]["workers"][:3]) == hashed(
        FIRST_RELEASE[plan]["workers"])
    assert node_names(cluster) == before

    def publish(catalog):  # with the same OS, so that the form alone counts
        catalog["stacks"]["1.1.0"] = catalog["stacks"]["1.0.0"] | {
            "os": {"name": "gardenlinux", "version": "1877.10.0"}}
        catalog["currentStack"] = "1.1.0"

    broker.api.edit_catalog(publish)
    changes = broker.api.post(PREVIEWS, {"instanceId": runtime.id, **UPGRADE},
                              expect=200).json()["changes"]
    assert {each["pool"]: each["reasons"] for each in changes if each["action"] == "replace"
            } == dict.fromkeys(rolled, ["workerConfig"])
    assert "pool shared would be replaced, for a change of workerConfig" in broker.cli(
        "preview", "--instance", runtime.id, "--maintenance-version", "1.1.0").stdout
    runtime.answer = broker.osb.api.patch(
        broker.osb.path(runtime.id), {"service_id": SERVICE_ID, **UPGRADE}, expect=202,
        params={"accepts_incomplete": "true"})
    runtime.wait()
    assert {name for name, nodes in node_names(cluster).items() if nodes != before[name]} == rolled
    template = workers(garden.shoot(runtime.id))["shared"]["providerConfig"]["nodeTemplate"]
    assert list(template) == ["capacity"] and template["capacity"][SLICE] == "4"


def test_a_stored_shared_pool_is_not_ready_on_virtual_capacity_alone(broker, garden, cluster_of):
    runtime = first_release_runtime(broker, garden, "aws")
    eventually(lambda: pool_state(broker, runtime, "shared") == "ready")
    garden.hold_driver(runtime.name)
    whole, shared = pools("aws")
    update = broker.osb.update(runtime, [whole, shared | {"autoScalerMin": 2}])
    eventually(lambda: "driver on the GPU nodes" in update.poll()["description"], "the wait")
    assert [node["status"]["allocatable"][SLICE]
            for node in cluster_of(runtime).nodes("shared")] == ["4", "4"]
    eventually(lambda: pool_state(broker, runtime, "shared") == "waiting for driver")
    garden.release_driver(runtime.name)
    update.wait()


def test_a_new_shared_pool_offers_nothing_before_its_driver(broker, garden, cluster_of):
    name = unique()
    garden.hold_driver(name)
    runtime = broker.osb.provision(pools("aws")[1:], name=name)
    eventually(lambda: "driver on the GPU nodes" in runtime.poll()["description"], "the wait")
    [node] = cluster_of(runtime).nodes("shared")
    assert SLICE not in node["status"]["allocatable"]


def test_sorting_the_keys_as_kubectl_does_replaces_no_new_node(broker, garden, cluster_of):
    def edit_config(change):
        def edit(shoot):
            worker = workers(shoot)["whole"]
            worker["providerConfig"] = change(worker["providerConfig"])
        garden.edit_shoot(runtime.id, edit)
        settle(garden, runtime)

    runtime = broker.osb.provision(pools("gcp"), plan="gcp").wait()
    cluster = cluster_of(runtime)
    before = node_names(cluster)
    edit_config(lambda config: json.loads(json.dumps(config, sort_keys=True)))
    assert node_names(cluster) == before
    edit_config(lambda config: dict(reversed(config.items())))
    assert node_names(cluster)["whole"] != before["whole"]


def test_an_a100_on_azure_boots_and_is_flagged_if_it_loses_its_image(broker, garden):
    runtime = broker.osb.provision([pool("gpu", A100)], plan="azure").wait()
    assert {name: worker["machine"]["image"]["version"]
            for name, worker in workers(garden.shoot(runtime.id)).items()
            } == {MAIN_POOL: "1877.23.0", "gpu": "1877.23.0-gen2"}
    assert broker.api.instance(runtime.id)["pools"][1]["warnings"] == []

    garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["gpu"]["machine"]["image"].update(
        version="2150.0.0"))
    [warning] = eventually(lambda: broker.api.instance(runtime.id)["pools"][1]["warnings"])
    assert "generation 2" in warning
    [error] = eventually(lambda: garden.shoot(runtime.id)["status"].get("lastErrors"))
    assert "cannot boot Hypervisor Generation '1'" in error["description"]


def test_a_new_shoot_is_safe_and_as_available_as_its_plan_asks(broker, garden):
    broker.api.edit_catalog(
        lambda catalog: catalog["plans"]["aws"].update(controlPlaneFailureTolerance="zone"))
    runtime = broker.osb.provision([pool()]).wait()
    shoot = garden.shoot(runtime.id)
    assert shoot["spec"]["controlPlane"] == {
        "highAvailability": {"failureTolerance": {"type": "zone"}}}
    assert shoot["spec"]["provider"]["workersSettings"] == {"sshAccess": {"enabled": False}}
    assert [worker["providerConfig"]["instanceMetadataOptions"]
            for worker in workers(shoot).values()
            ] == [{"httpPutResponseHopLimit": 1, "httpTokens": "required"}] * 2


def test_a_hibernated_control_plane_is_not_made_highly_available(broker, garden):
    def add_plan(catalog):
        plans = catalog["plans"]
        plans["safe"] = plans["aws"] | {"id": "safe-id", "controlPlaneFailureTolerance": "node"}
        plans["aws"]["upgradableToPlans"] = ["safe"]

    broker.api.edit_catalog(add_plan)
    runtime = broker.osb.provision().wait()
    garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"].update(hibernation={"enabled": True}))
    eventually(lambda: broker.sql("SELECT 1 FROM instances WHERE hibernated"), "hibernation")
    answer = broker.osb.api.patch(
        broker.osb.path(runtime.id), {"service_id": SERVICE_ID, "plan_id": "safe-id"}, expect=422,
        params={"accepts_incomplete": "true"})
    assert "highly available" in answer.json()["description"]
