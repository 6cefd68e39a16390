"""Replaying demand, and losing a zone or a cloud account."""

import json
import random
from datetime import datetime, timedelta, timezone
from decimal import Decimal

import pytest

from support import eventually, pool
from support.api import ACCOUNT, REGION
from support.grants import APPROVER
from support.osb import GLOBAL_ACCOUNT, PLANS, Osb
from support.tables import output, rows

SIMULATIONS = "/api/v1/simulations"
START = datetime(2020, 3, 2, tzinfo=timezone.utc)
WEEK = {"from": "2020-03-02", "to": "2020-03-09"}
SYNTHETIC = {"synthetic": {"pattern": "officeHours", "peakGpus": 16}, "region": REGION}


def simulate(api, expect=200, **body):
    return api.post(SIMULATIONS, body, expect=expect).json()


def sized(machine="g4dn.xlarge", least=0, most=2, name="gpu"):
    return {"name": name, "machineType": machine, "autoScalerMin": least, "autoScalerMax": most}


def report(broker, runtime, nodes):
    """Each is (pool, machine type, start, end), in seconds from START."""
    broker.api.post("/api/v1/usage/intervals", {"items": [
        {"instanceId": runtime.id, "pool": name, "node": f"node-{index}", "machineType": machine,
         "start": (START + timedelta(seconds=start)).isoformat(),
         "end": (START + timedelta(seconds=end)).isoformat()}
        for index, (name, machine, start, end) in enumerate(nodes)]}, expect=200)


@pytest.fixture(scope="module")
def history(module_brokers):
    """A broker whose prices changed in the middle of an hour of WEEK."""
    broker = module_brokers.start()
    (text,) = broker.sql("SELECT document FROM catalog_revisions ORDER BY revision")[-1]
    catalog = json.loads(text)
    [old] = catalog["priceLists"]
    catalog["priceLists"].append(old | {
        "id": "dearer", "validFrom": "2020-03-05T10:20:30Z",
        "machines": old["machines"] | {"g4dn.xlarge": "1.777777", "m6i.large": "0.313131"}})
    broker.sql("UPDATE catalog_revisions SET document = %s", [json.dumps(catalog)])
    return broker.restart()


@pytest.fixture(scope="module")
def lab(history):
    """1 GPU for an hour, 3 for an hour, and 1 for two."""
    runtime = history.osb.provision([pool(min=0, max=3)], gpu={"approvers": [APPROVER]}).wait()
    report(history, runtime, [("gpu", "g4dn.xlarge", start * 3600, end * 3600)
                              for start, end in [(0, 4), (1, 2), (1, 2)]])
    return runtime


def test_the_unchanged_pools_cost_exactly_what_was_metered(history):
    def same(**selection):
        answer = simulate(history.api, **selection, **WEEK)
        selection.pop("pools", None)
        total = history.api.read("/api/v1/usage", **selection, **WEEK)["total"]
        assert answer["simulated"]["cu"] == answer["actual"]["cu"] == total["cu"]
        assert answer["simulated"]["unmetGpuHours"] == "0.00"

    for seed in range(3):
        chance = random.Random(seed)
        runtime = history.osb.provision(
            [pool(min=0, max=2), pool("big", "g6.12xlarge", min=0, max=1)],
            context={"globalaccount_id": "exact"}).wait()
        # A surge node above the maximum, across the change of prices.
        nodes = [("gpu", "g4dn.xlarge", 290_000 + 3000 * n, 300_001 + n) for n in range(3)]
        for _ in range(60):
            start = chance.randrange(-20_000, 7 * 86_400)
            nodes.append((*chance.choice([("gpu", "g4dn.xlarge"), ("big", "g6.12xlarge"),
                                          ("cpu-worker-0", "m6i.large")]),
                          start, start + chance.randrange(1, 30_000)))
        report(history, runtime, nodes)
        same(instanceId=runtime.id)
        same(instanceId=runtime.id, pools=[sized(), sized("g6.12xlarge", most=1, name="big")])
    same(globalAccount="exact")
    lists = {r["priceList"] for r in history.api.items("/api/v1/usage", **WEEK)}
    assert lists == {"default", "dearer"}


def test_other_pools_prices_and_limits_on_the_command_line(history, lab):
    def figures(flags):
        table = output(history, f"simulate --instance {lab.id} --from 2020-03-02 --to 2020-03-09 "
                                f"--demand nodes {flags}")
        return [(row["CU"], row["IDLE"], row["UNMET"]) for row in rows(table)]

    actual = ("7.92", "0.00", "0.00")
    assert figures("g4dn.xlarge:2:2") == [actual, ("10.56", "3.00", "1.00")]
    assert figures("--gpu-limit 2 --prices g4dn.xlarge=2") == [actual, ("10.00", "0.00", "1.00")]
    assert figures("--scale-up-minutes 30 --scale-down-minutes 60 gpu=g4dn.xlarge:0:3") == [
        actual, ("8.58", "2.00", "1.50")]


def test_pods_are_the_demand_where_they_are_recorded(history):
    runtime = history.osb.provision([pool(min=0, max=3)]).wait()
    report(history, runtime, [("gpu", "g4dn.xlarge", 0, 4 * 3600)])
    history.sql("INSERT INTO pod_intervals SELECT runtime_id, 'uid', 'team', 'train', 500000, %s,"
                " %s, %s FROM instances WHERE instance_id = %s",
                [START, *[START + timedelta(hours=1)] * 2, runtime.id])
    answer = simulate(history.api, instanceId=runtime.id, pools=[sized()], **WEEK)
    assert answer["demand"] == {"source": "pods", "gpuHours": "0.50", "peakGpus": "0.50"}
    assert (answer["actual"]["idleGpuHours"], answer["simulated"]["cu"]) == ("3.50", "1.87")
    assert simulate(history.api, instanceId=runtime.id, demand="nodes", **WEEK)["demand"] == {
        "source": "nodes", "gpuHours": "4.00", "peakGpus": "1.00"}


def test_a_seed_fixes_the_result_and_the_region_the_carbon(history):
    def run(seed, region=REGION):
        return simulate(history.api, pools=[sized(most=16)], region=region, **WEEK,
                        synthetic={"pattern": "conferenceRush", "peakGpus": 16, "seed": seed})

    assert run(1) == run(1) != run(2)
    assert run(1)["actual"] is None
    here, there = run(1)["simulated"], run(1, "ca-central-1")["simulated"]
    assert here["energyKWh"] == there["energyKWh"]
    assert 0 < Decimal(there["carbonKg"]) < Decimal(here["carbonKg"])


def test_nothing_is_stored(history, lab):
    def state():
        tables = ["ledger", "holds", "operations", "quota_refusals", "account_claims",
                  "catalog_revisions"]
        return ([history.sql(f"SELECT t::text FROM {table} t ORDER BY 1") for table in tables],
                history.api.items("/api/v1/usage", **WEEK), history.api.instance(lab.id)["pools"])

    before = state()
    simulate(history.api, instanceId=lab.id, pools=[sized(most=300)], prices={"g4dn.xlarge": 9},
             **WEEK)
    simulate(history.api, lose={"account": ACCOUNT}, **WEEK)
    assert state() == before


def test_an_approver_simulates_only_their_own_instance(history, lab):
    approver = history.client(email=APPROVER)
    other = history.osb.provision()
    assert simulate(approver, instanceId=lab.id, **WEEK)["actual"]["cu"] == "7.92"
    lost = simulate(approver, instanceId=lab.id, lose={"account": ACCOUNT})["loss"]
    assert [runtime["instanceId"] for runtime in lost["runtimes"]] == [lab.id]
    simulate(approver, 404, instanceId=other.id)
    simulate(approver, 403, globalAccount=GLOBAL_ACCOUNT)
    simulate(approver, 403, lose={"account": ACCOUNT})


@pytest.mark.parametrize("body, path", [
    ({"globalAccount": "lab"}, "instanceId"),
    ({"region": REGION}, "region"),
    ({"autoscaler": {"scaleUpMinutes": 1}}, "autoscaler"),
    ({"from": "2019-01-01"}, "to"),
    ({"from": "yesterday"}, "from"),
    ({"from": "2020-03-02T10:20:00Z"}, "from"),
    ({"to": "2020-03-08T10:20:00Z"}, "to"),
    ({"prices": {"g6.xlarge": "1"}}, "prices.g6.xlarge"),
    ({"prices": {"g4dn.xlarge": "-1"}}, "prices.g4dn.xlarge"),
    ({"pools": [sized("m6i.large")]}, "pools[0].machineType"),
    ({"pools": [sized(least=3)]}, "pools[0].autoScalerMin"),
    ({"pools": [sized(), sized()]}, "pools[1].name"),
    ({"pools": [sized(least=2)], "gpuLimit": 1}, "gpuLimit"),
    ({"pools": [sized()], "region": "mars"}, "region"),
    ({"pools": [sized()], **SYNTHETIC}, "synthetic"),
    ({"lose": {"account": "nobody"}}, "lose.account"),
    ({"lose": {"region": REGION, "zone": "us-east-1a"}}, "lose.zone"),
    ({"lose": {}}, "lose"),
    ({"lose": {"region": "mars", "zone": "a"}}, "lose.region"),
    ({"lose": {"account": ACCOUNT}, "gpuLimit": 1}, "lose"),
])
def test_a_wrong_or_idle_field_is_refused(history, lab, body, path):
    answer = simulate(history.api, 400, **{"instanceId": lab.id, **WEEK, **body})
    assert [problem["path"] for problem in answer["problems"]] == [path]


def test_no_history_is_not_a_cost_of_zero(history):
    assert simulate(history.api, 422, globalAccount="nobody")["error"] == "NoHistory"


def test_a_lost_zone_or_account_and_where_the_gpus_could_go(broker):
    runtime = broker.osb.provision([pool(min=3, max=6, ha=True)]).wait()
    broker.osb.provision([pool(min=0)], region="us-east-1")
    report(broker, runtime, [("gpu", "g4dn.xlarge", 0, 7200)] * 5)
    eventually(lambda: broker.sql("SELECT count(zone) FROM node_intervals WHERE pool = 'gpu'"
                                  " AND ended_at IS NULL") == [(3,)], "three GPU nodes")

    zone = simulate(broker.api, lose={"region": REGION, "zone": f"{REGION}b"}, **WEEK)["loss"]
    [lost] = zone["runtimes"]
    assert (zone["gpus"], zone["remainingGpus"], zone["unmetGpuHours"]) == (6, 4, "2.00")
    assert not lost["down"]
    assert lost["pools"][1] == {"name": "gpu", "machineType": "g4dn.xlarge", "autoScalerMax": 6,
                                "lostNodes": 2, "lostRunningNodes": 1}
    assert len(lost["options"]) == 3 and REGION not in [o["region"] for o in lost["options"]]
    assert "4 of 6 GPUs remain" in output(
        broker, f"simulate --region {REGION} --lose-zone {REGION}b")

    account = simulate(broker.api, lose={"account": ACCOUNT}, **WEEK)["loss"]
    assert (account["gpus"], account["remainingGpus"], account["unmetGpuHours"]) == (8, 0, "10.00")
    moves = account["runtimes"][0]["options"]
    assert moves and ACCOUNT not in [option["account"] for option in moves]
    for option in moves + lost["options"]:
        body = Osb.provision_body() | {"plan_id": PLANS[option["plan"]],
                                       "parameters": option["parameters"]}
        assert broker.api.post("/api/v1/previews", body, expect=200).json()["ok"]

    broker.api.set_allowance(8)
    [stuck, _] = simulate(broker.api, lose={"account": ACCOUNT})["loss"]["runtimes"]
    assert stuck["down"] and stuck["options"] == [] and "allowance" in stuck["obstacle"]


def test_an_approver_gets_the_lost_slices_back_but_not_the_ledger(broker):
    sharing = {"mode": "time-slicing", "replicas": 4}
    runtime = broker.osb.provision([pool(min=0, sharing=sharing)],
                                   gpu={"approvers": [APPROVER]}).wait()

    def lost(api):
        loss = simulate(api, instanceId=runtime.id, lose={"account": ACCOUNT})["loss"]
        return loss["runtimes"][0]

    approver = broker.client(email=APPROVER)
    assert [option["parameters"]["additionalWorkerNodePools"][0]["sharing"]
            for option in lost(approver)["options"]] == [sharing] * 3
    assert {option["account"] for option in lost(approver)["options"]} == {None}
    broker.api.set_allowance(2)
    assert "2 reserved" in lost(broker.api)["obstacle"]
    assert lost(approver)["obstacle"].endswith("An operator can see why.")


def test_options_keep_the_pool_s_marks_and_prefer_its_country(broker):
    marks = {"labels": {"example.com/team": "ml"}, "annotations": {"note": "x"},
             "taints": [{"key": "team", "value": "ml", "effect": "NoSchedule"}],
             "additionalVolumeSizeGi": 20}
    for region in ("us-east-1", REGION):
        broker.osb.provision([pool(min=3, max=3, ha=True, **marks)], region=region)

    virginia, _ = simulate(broker.api, lose={"account": ACCOUNT})["loss"]["runtimes"]
    zone = {"region": REGION, "zone": f"{REGION}a"}
    [frankfurt] = simulate(broker.api, lose=zone)["loss"]["runtimes"]

    for option in virginia["options"]:
        assert option["parameters"]["additionalWorkerNodePools"][0].items() >= marks.items()
        assert option["abroad"] == (option["country"] != "US")
    assert [it["abroad"] for it in virginia["options"]] == [False, True, True]
    # London is nearer than Dublin, but outside the EU.
    assert [it["country"] for it in frankfurt["options"]] == ["NL", "IE", "GB"]


def test_a_loss_for_a_mistyped_global_account_is_refused(shared_broker):
    answer = simulate(shared_broker.api, 400, lose={"account": ACCOUNT}, globalAccount="mistyped")
    assert [problem["path"] for problem in answer["problems"]] == ["globalAccount"]
