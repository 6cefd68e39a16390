"""What the broker writes to Gardener."""

import copy
import ipaddress
import itertools
import json

import pytest

from support import eventually, pool, unique
from support.osb import REGIONS
from support.shoots import GPU, GPU_TAINT, MAIN_POOL, gpus_of, workers

DEDICATED = {"key": "dedicated", "value": "ml", "effect": "NoExecute"}
TAINTS = {"omitted": {}, "empty": {"taints": []}, "gpu-taint": {"taints": [GPU_TAINT]},
          "both": {"taints": [DEDICATED, GPU_TAINT]}}


@pytest.fixture
def osb(shared_broker):
    shared_broker.api.set_allowance(1000)
    return shared_broker.osb


@pytest.mark.parametrize("plan, main_machine, gpu_machine, model", [
    ("aws", "m6i.large", "g4dn.xlarge", "T4"),
    ("azure", "Standard_D2s_v5", "Standard_NC4as_T4_v3", "T4"),
    ("gcp", "n2-standard-2", "g2-standard-4", "L4"),
])
def test_a_runtime_is_created_updated_and_deleted(osb, garden, cluster_of, plan, main_machine,
                                                  gpu_machine, model):
    runtime = osb.provision(plan=plan).wait()
    shoot = garden.shoot(runtime.id)
    assert (shoot["spec"]["provider"]["type"], shoot["spec"]["region"]) == (plan, REGIONS[plan])
    main = workers(shoot)[MAIN_POOL]
    assert (main["machine"]["type"], main["minimum"], main["maximum"]) == (main_machine, 3, 20)
    assert len(main["zones"]) == 3

    osb.update(runtime, [pool(machine=gpu_machine)]).wait()
    worker = workers(garden.shoot(runtime.id))["gpu"]
    assert worker["machine"]["type"] == gpu_machine
    assert worker["taints"] == [GPU_TAINT]
    assert worker["systemComponents"] == {"allow": False}
    assert worker["labels"]["gpu-broker.io/gpu-model"] == model
    assert "gardener.cloud/accelerator" in worker["labels"]
    assert [gpus_of(node) for node in cluster_of(runtime).nodes("gpu")] == [1]

    osb.deprovision(runtime).wait()
    assert garden.shoot(runtime.id) is None


@pytest.mark.parametrize("created, updated", [
    ("omitted", "empty"), ("empty", "gpu-taint"), ("gpu-taint", "both"), ("both", "omitted")])
def test_a_gpu_pool_has_exactly_one_gpu_taint(osb, garden, created, updated):
    def assert_taints(case):
        taints = workers(garden.shoot(runtime.id))["gpu"]["taints"]
        assert [taint for taint in taints if taint["key"] == GPU] == [GPU_TAINT]
        assert [taint for taint in taints if taint["key"] != GPU] == [DEDICATED] * (case == "both")

    runtime = osb.provision([pool(min=0, max=1, **TAINTS[created])]).wait()
    assert_taints(created)
    osb.update(runtime, [pool(min=0, max=2, **TAINTS[updated])]).wait()
    assert_taints(updated)


def test_a_cpu_pool_gets_its_own_settings_and_nothing_for_gpus(osb, garden):
    runtime = osb.provision([pool("cpu", "m6i.large", labels={"team": "ml"},
                                  annotations={"A.io/x": "a b"}, taints=[DEDICATED])]).wait()

    worker = workers(garden.shoot(runtime.id))["cpu"]
    assert worker["taints"] == [DEDICATED]
    assert worker["labels"]["team"] == "ml" and worker["annotations"]["A.io/x"] == "a b"
    assert not {"gpu-broker.io/gpu-model", "gardener.cloud/accelerator"} & set(worker["labels"])


def test_raising_a_maximum_changes_nothing_else(osb, garden):
    def add_what_is_not_ours(shoot):
        main = workers(shoot)[MAIN_POOL]
        theirs = {field: copy.deepcopy(main[field])
                  for field in ("machine", "volume", "zones", "cri") if field in main}
        shoot["spec"]["provider"]["workers"].insert(
            1, {**theirs, "name": "theirs", "minimum": 0, "maximum": 3})
        workers(shoot)["gpu"]["labels"]["example.com/owner"] = "them"
        workers(shoot)["gpu"]["machineControllerManager"] = {"machineDrainTimeout": "1h0m0s"}
        shoot["metadata"].setdefault("labels", {})["example.com/cost-centre"] = "42"

    other = pool("other", "g6.xlarge", min=0)
    runtime = osb.provision([pool(max=2), other]).wait()
    expected = garden.edit_shoot(runtime.id, add_what_is_not_ours)

    osb.update(runtime, [pool(max=3), other]).wait()

    workers(expected)["gpu"]["maximum"] = 3
    actual = garden.shoot(runtime.id)
    assert actual["spec"] == expected["spec"]
    assert actual["metadata"]["labels"] == expected["metadata"]["labels"]


def test_omitted_pools_stay_and_an_empty_list_removes_them(osb, garden):
    runtime = osb.provision([pool()]).wait()

    osb.update(runtime, autoScalerMax=7).wait()
    found = workers(garden.shoot(runtime.id))
    assert {name: worker["maximum"] for name, worker in found.items()} == {MAIN_POOL: 7, "gpu": 2}

    osb.update(runtime, []).wait()
    assert list(workers(garden.shoot(runtime.id))) == [MAIN_POOL]


def test_a_pool_in_a_new_zone_gets_subnets(broker, garden):
    def subnets():
        provider = garden.shoot(runtime.id)["spec"]["provider"]
        return provider["infrastructureConfig"]["networks"]["zones"]

    # In the default catalog, a runtime's first three zones serve every machine of their region.
    catalog = broker.api.read("/api/v1/catalog")
    del catalog["exportedFromRevision"]
    catalog["providers"]["aws"]["families"]["g6"]["zones"]["us-west-2"] = ["us-west-2d"]
    broker.sql("UPDATE catalog_revisions SET document = %s", [json.dumps(catalog)])
    runtime = broker.restart().osb.provision(region="us-west-2").wait()
    before = subnets()

    broker.osb.update(runtime, [pool(machine="g6.xlarge")]).wait()

    after = subnets()
    assert after[:3] == before
    assert [zone["name"] for zone in after[3:]] == ["us-west-2d"]
    assert workers(garden.shoot(runtime.id))["gpu"]["zones"] == ["us-west-2d"]
    ranges = [ipaddress.ip_network(zone[kind])
              for zone in after for kind in ("workers", "public", "internal")]
    assert not any(one.overlaps(other) for one, other in itertools.combinations(ranges, 2))


def test_an_update_waits_for_gardener_to_finish_our_change(osb, garden):
    runtime = osb.provision().wait()
    garden.hold(runtime.name, "reconcile", at="start")

    update = osb.update(runtime, autoScalerMax=9)
    eventually(lambda: workers(garden.shoot(runtime.id))[MAIN_POOL]["maximum"] == 9)
    eventually(lambda: "Gardener" in update.poll()["description"])
    assert garden.shoot(runtime.id)["status"]["lastOperation"]["state"] == "Succeeded"
    assert update.poll()["state"] == "in progress"

    garden.release(runtime.name)
    update.wait()


def test_gardeners_failure_fails_the_operation_with_its_reason(osb, garden):
    name = unique()
    garden.fail(name, "create", ["ERR_INFRA_QUOTA_EXCEEDED"], "VcpuLimitExceeded", times=None)

    runtime = osb.provision([pool()], name=name).wait("failed")

    assert "VcpuLimitExceeded" in runtime.poll()["description"]
    osb.deprovision(runtime).wait()
    assert garden.shoot(name) is None
