"""The sandbox's example OpenStack site, from order to bill."""

from decimal import Decimal
from pathlib import Path

from gpu_sandbox.seed import SITE_ACCOUNT, SITE_QUOTA, SITE_REGION
from support import eventually, pool
from support.shoots import workers

PLAN = "sap-converged-cloud"
LIMITS_FILE = Path(__file__).parents[2] / "data/cloud-exports/openstack-limits.json"
UNLIMITED = 10**9
ONE_GPU, TWO_GPUS = "gpu.l4.8x32", "gpu.l4.16x64"
# The main pool: 6 nodes and 3 of surge, with 2 cores and 8 GiB each.
MAIN_POOL = {"cores": 18, "ram": 72 * 1024, "instances": 9, "gpus-l4": 0,
             "volumes": 9, "gigabytes": 9 * 80}
# With two nodes of ONE_GPU.
WITH_GPUS = {"cores": 34, "ram": 136 * 1024, "instances": 11, "gpus-l4": 2,
             "volumes": 11, "gigabytes": 11 * 80}


def gpu_pool(nodes, machine=ONE_GPU, min=0):
    return [pool("gpu", machine, min=min, max=nodes, surge=False)]


def column(broker, name):
    quotas = broker.api.items("/api/v1/quotas", account=SITE_ACCOUNT, region=SITE_REGION)
    return {quota["bucket"]: quota[name] for quota in quotas}


def set_limit(broker, bucket, limit):
    broker.api.set_quota(limit, bucket, SITE_ACCOUNT, SITE_REGION)


def test_a_runtime_is_created_updated_and_deleted(broker, garden):
    runtime = broker.keb.provision(plan=PLAN).wait()

    provider = garden.shoot(runtime.id)["spec"]["provider"]
    infrastructure = provider["infrastructureConfig"]
    assert (provider["type"], infrastructure["floatingPoolName"]) == ("openstack", "public")
    assert infrastructure["networks"] == {"workers": "10.250.0.0/16"}
    assert provider["controlPlaneConfig"]["loadBalancerProvider"] == "amphora"
    assert column(broker, "reserved") == MAIN_POOL
    assert broker.api.read("/runtimes")["data"][0]["provider"] == "SapConvergedCloud"

    broker.keb.update(runtime, gpu_pool(2, min=1)).wait()
    worker = workers(garden.shoot(runtime.id))["gpu"]
    assert (worker["machine"]["type"], worker["volume"]) == (ONE_GPU, {"size": "80Gi"})
    assert [taint["key"] for taint in worker["taints"]] == ["nvidia.com/gpu"]
    assert column(broker, "reserved") == WITH_GPUS

    broker.keb.deprovision(runtime).wait()
    assert garden.shoot(runtime.name) is None
    assert set(column(broker, "reserved").values()) == {0}


def test_a_changed_site_applies_to_new_runtimes_only(broker, garden):
    def edit(catalog):
        site = catalog["providers"]["openstack"]
        site["regions"][SITE_REGION]["floatingPool"] = "nowhere"

    broker.api.edit_catalog(lambda it: it["providers"]["openstack"].update(volumeType="fast"))
    runtime = broker.osb.provision(plan=PLAN).wait()
    broker.api.edit_catalog(edit)

    broker.osb.update(runtime, gpu_pool(1)).wait()
    assert workers(garden.shoot(runtime.id))["gpu"]["volume"]["type"] == "fast"
    failed = broker.osb.provision(plan=PLAN).wait("failed")
    assert "floatingPoolName" in failed.poll()["description"]


def test_a_node_is_metered_at_the_quoted_rate(broker):
    pools = gpu_pool(2, TWO_GPUS, min=1)
    body = {"plan": PLAN, "hours": 10, "parameters": {"additionalWorkerNodePools": pools}}
    quoted = broker.anonymous.post("/api/v1/quotes", body, expect=200).json()["lines"][1]
    assert (quoted["min"]["cu"], quoted["max"]["cu"]) == ("24.00", "48.00")

    broker.osb.provision(pools, plan=PLAN).wait()

    record = eventually(lambda: [each for each in broker.api.items("/api/v1/usage")
                                 if each["pool"] == "gpu"], "a record of the GPU node")[0]
    assert (record["gpuModel"], record["cuPerHour"]) == ("L4", quoted["cuPerHour"])
    assert Decimal(record["cu"]) == round(Decimal("2.40") * record["nodeSeconds"] / 3600, 6)


def test_each_limit_refuses_one_unit_short_and_accepts_an_exact_fit(broker):
    for bucket, needed in WITH_GPUS.items():
        set_limit(broker, bucket, needed - 1)
        problem, = broker.osb.provision(gpu_pool(2), plan=PLAN, expect=400).problems
        assert problem["code"] == "QuotaExceeded"
        assert f"needs {needed} " in problem["message"]
        assert f"quota bucket {bucket} " in problem["message"]
        set_limit(broker, bucket, needed)

    broker.osb.provision(gpu_pool(2), plan=PLAN)
    assert set(column(broker, "free").values()) == {0}


def test_the_site_has_eight_gpus_for_all_flavors(broker):
    assert column(broker, "limit") == SITE_QUOTA
    broker.osb.provision(gpu_pool(4, TWO_GPUS), plan=PLAN)
    assert "gpus-l4" in broker.osb.provision(gpu_pool(1), plan=PLAN, expect=400).description


def test_only_the_sites_flavors_are_on_premise(shared_broker):
    machines = shared_broker.api.items("/api/v1/machines", gpu="L4")
    assert {each["machineType"] for each in machines if each["onPremise"]} == {ONE_GPU, TWO_GPUS}


def test_the_limits_file_sets_the_caps_and_leaves_the_gpus(broker):
    where = {"account": SITE_ACCOUNT, "region": SITE_REGION}
    broker.api.post("/api/v1/imports", data=LIMITS_FILE.read_bytes(), expect=200,
                    params=where | {"asOf": "now"})

    assert column(broker, "limit") == {"cores": 480, "ram": 786432, "instances": UNLIMITED,
                                       "gpus-l4": 8}
    assert column(broker, "external").items() >= {"cores": 36, "ram": 147456}.items()
    # The free 624 GiB hold 78 nodes, of which 3 are surge.
    refused = broker.osb.provision(plan=PLAN, autoScalerMax=76, expect=400)
    assert "quota bucket ram " in refused.description
    broker.osb.provision(plan=PLAN, autoScalerMax=75)
