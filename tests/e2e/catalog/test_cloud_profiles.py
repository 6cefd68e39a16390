"""What Gardener's CloudProfile does to orders, and its maintenance to running pools."""

import pytest

from support import eventually, pool, unique
from support.api import REGION
from support.shoots import workers

KUBERNETES, OS = "1.34.3", "1877.23.0"
OS_WITHOUT_DRIVER = "1877.24.0"
EXPIRED = "2020-01-02T00:00:00Z"


def entry(items, value, key="name"):
    return next(item for item in items if item[key] == value)


def zones(broker, machine):
    listed = broker.api.items("/api/v1/machines", plan="aws", region=REGION)
    return {item["machineType"]: item["zones"] for item in listed}.get(machine)


@pytest.fixture(autouse=True)  # so that it is made before the brokers, and outlasts their Shoots
def own_profile(garden):
    name = unique("profile")
    garden.copy_cloud_profile("aws", name)
    yield name
    garden.delete_cloud_profile(name)


@pytest.fixture
def edit_profile(broker, garden, own_profile):
    """Gives the broker a copy of the profile aws. An edit of its spec waits for the broker."""
    name = own_profile
    broker.api.edit_catalog(lambda catalog: catalog["providers"]["aws"].update(cloudProfile=name))

    def version():
        rows = broker.sql("SELECT version FROM cloud_facts WHERE name = %s", [name])
        return rows[0][0] if rows else 0

    def served():
        news = [line["message"] for line in broker.logs() if "cloud facts" in line["message"]]
        return int(news[-1].split()[-1])

    def edit(change, wait=True):
        before = eventually(version, "the profile to be stored")
        garden.edit_cloud_profile(name, lambda profile: change(profile["spec"]))
        eventually(lambda: not wait or before < version() <= served(), "the edit to be served")

    return edit


def make_unusable(spec):
    entry(spec["machineTypes"], "g4dn.xlarge")["usable"] = False


def test_unusable_and_missing_types_and_unavailable_zones_are_not_sold(broker, edit_profile):
    def narrow(spec):
        make_unusable(spec)
        spec["machineTypes"].remove(entry(spec["machineTypes"], "g4dn.2xlarge"))
        zone = entry(entry(spec["regions"], REGION)["zones"], f"{REGION}b")
        zone.setdefault("unavailableMachineTypes", []).append("g4dn.4xlarge")

    runtime = broker.osb.provision([pool(max=3)]).wait()
    edit_profile(narrow)

    assert zones(broker, "g4dn.xlarge") is None and zones(broker, "g4dn.2xlarge") is None
    assert zones(broker, "g4dn.4xlarge") == [f"{REGION}a", f"{REGION}c"]
    plan = entry(broker.osb.catalog()["services"][0]["plans"], "aws")
    schema = str(plan["schemas"]["service_instance"]["create"])
    assert "g4dn.xlarge" not in schema and "g4dn.4xlarge" in schema
    assert "not offered" in broker.osb.provision([pool()], expect=400).description
    broker.osb.provision([pool(machine="g4dn.4xlarge", ha=True, min=3, max=3)], expect=400)
    broker.osb.update(runtime, [pool(max=2)]).wait()


def test_the_last_known_profile_holds_while_gardener_is_away(broker, brokers, garden, edit_profile):
    edit_profile(make_unusable)
    garden.set_reachable(brokers.garden_user, False)
    edit_profile(lambda spec: entry(spec["machineTypes"], "g4dn.xlarge").update(usable=True),
                 wait=False)
    broker.restart()

    broker.osb.provision([pool()], expect=400)
    garden.set_reachable(brokers.garden_user, True)
    eventually(lambda: zones(broker, "g4dn.xlarge"))


def test_an_expired_kubernetes_patch_gives_way_to_the_newest(broker, garden, edit_profile):
    def expire(spec):
        entry(spec["kubernetes"]["versions"], KUBERNETES, "version")["expirationDate"] = EXPIRED

    edit_profile(expire)
    refused = broker.osb.provision(expect=400)
    assert f"Kubernetes {KUBERNETES} expired on 2020-01-02" in refused.description

    edit_profile(lambda spec: spec["kubernetes"]["versions"].extend(
        {"version": version} for version in ("1.34.10", "1.34.9", "1.35.0")))
    runtime = broker.osb.provision().wait()
    assert garden.shoot(runtime.id)["spec"]["kubernetes"]["version"] == "1.34.10"


def test_a_missing_os_gives_way_to_one_with_a_driver_or_refuses_new_pools_only(
        broker, garden, edit_profile):
    def drop(*gone):
        def change(spec):
            image = spec["machineImages"][0]
            image["versions"] = [each for each in image["versions"] if each["version"] not in gone]
        edit_profile(change)

    def versions():
        return {name: worker["machine"]["image"]["version"]
                for name, worker in workers(garden.shoot(runtime.id)).items()}

    runtime = broker.osb.provision([pool()]).wait()
    drop(OS)
    pools = [pool(), pool("more")]
    broker.osb.update(runtime, pools).wait()
    assert versions() == {"cpu-worker-0": OS, "gpu": OS, "more": "1877.22.0"}

    drop(*(f"1877.{minor}.0" for minor in range(19, 23)))
    assert f"{OS} is not listed" in broker.osb.provision(expect=400).description
    assert OS in broker.osb.update(runtime, [*pools, pool("third")], expect=400).description
    broker.osb.update(runtime, [pool(max=3)]).wait()


@pytest.mark.parametrize("maintained", [False, True])
def test_a_pool_comes_back_although_its_ordered_os_has_expired(
        broker, garden, edit_profile, maintained):
    def expire(*versions, date=EXPIRED):
        def change(spec):
            for version in versions:
                found = entry(spec["machineImages"][0]["versions"], version, "version")
                found.update(expirationDate=date, classification="deprecated")
        edit_profile(change)

    def image():
        return workers(garden.shoot(runtime.id))["gpu"]["machine"]["image"]["version"]

    later = ("1877.22.0", OS)
    expire(*later)
    runtime = broker.osb.provision([pool()]).wait()
    assert image() == "1877.21.0"
    expire(*later, date="2999-01-01T00:00:00Z")
    if maintained:
        garden.edit_shoot(runtime.id, lambda shoot: workers(shoot)["gpu"]["machine"][
            "image"].update(version=later[0]))
        eventually(lambda: broker.sql("SELECT 1 FROM pool_images WHERE os_version = %s", later[:1]))
    expire("1877.21.0")

    garden.hold(runtime.name, "reconcile")
    removal = broker.osb.update(runtime, [])
    eventually(lambda: "gpu" not in workers(garden.shoot(runtime.id)), "the removal")
    [operation] = broker.sql("SELECT id::text FROM operations WHERE finished_at IS NULL")
    assert broker.api.post(f"/api/v1/operations/{operation[0]}/abort").ok
    garden.release(runtime.name)
    assert removal.wait("failed").poll()["instance_usable"] is True
    assert image() == (later[0] if maintained else OS)

    garden.edit_shoot(runtime.id, lambda shoot: shoot["spec"]["provider"]["workers"].pop())
    broker.osb.update(runtime, [pool(max=3)]).wait()
    assert image() == (later[0] if maintained else OS)


def test_a_type_without_its_gpu_count_gets_a_node_template(broker, garden, edit_profile):
    def template():
        config = workers(garden.shoot(runtime.id))["gpu"]["providerConfig"]
        return config["nodeTemplate"]["capacity"]

    edit_profile(lambda spec: entry(spec["machineTypes"], "g4dn.xlarge").update(gpu="0"))
    runtime = broker.osb.provision([pool(min=0), pool("plain", "g6.xlarge", min=0)]).wait()
    assert template() == {"cpu": "4", "gpu": "1", "memory": "16Gi"}
    assert "nodeTemplate" not in workers(garden.shoot(runtime.id))["plain"]["providerConfig"]

    edit_profile(lambda spec: entry(spec["machineTypes"], "g4dn.xlarge").update(gpu="1"))
    broker.osb.update(runtime, [pool(min=0, max=3)]).wait()
    assert template()["gpu"] == "1"  # taking it away would replace the pool's nodes


def test_a_pool_whose_os_has_no_driver_is_flagged(broker, garden):
    def maintain(version):
        def move(shoot):
            for worker in workers(shoot).values():
                worker["machine"]["image"]["version"] = version
        garden.edit_shoot(runtime.id, move)

    def warnings():
        return {each["name"]: each["warnings"] for each in broker.api.instance(runtime.id)["pools"]
                if each["warnings"]}

    runtime = broker.osb.provision([pool()]).wait()
    assert warnings() == {}

    maintain(OS_WITHOUT_DRIVER)
    [(name, [warning])] = eventually(warnings).items()
    assert name == "gpu" and OS_WITHOUT_DRIVER in warning

    maintain("2150.0.0")
    eventually(lambda: not warnings())
    events = broker.api.items("/api/v1/events", instanceId=runtime.id)
    assert [event["message"] for event in events].count(warning) == 1


def test_the_profiles_limit_on_nodes_refuses_growth_only(broker, edit_profile):
    runtime = broker.osb.provision(autoScalerMax=20).wait()
    edit_profile(lambda spec: spec.update(limits={"maxNodesTotal": 10}))
    refusal = broker.osb.provision(autoScalerMax=11, expect=400)
    assert [problem["code"] for problem in refusal.problems] == ["TooManyNodes"]
    assert "lower autoScalerMax of the main pool to 10" in refusal.description
    broker.osb.update(runtime, autoScalerMax=15).wait()
