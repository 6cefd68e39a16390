"""Placement advice on the default catalog and the sandbox's on-premise site."""

import json
from decimal import Decimal

import pytest

from support import eventually, pool, unique
from support.osb import GLOBAL_ACCOUNT
from support.placements import PLACEMENTS, osb_body, place, preview_of
from support.previews import preview
from support.shoots import workers

WORK = {"gpuHours": 100, "gpuModel": "A100-40GB"}
BURST = {"gpus": 12, "surge": False, "onPremiseFirst": True}


def options(broker, **need):
    found = place(broker.api, **need)["options"]
    assert found
    return found


def relaxations(broker, **need):
    advice = place(broker.api, **need)
    assert advice["options"] == []
    return {" ".join(change["fields"]): change for change in advice["relax"]}


def send(broker, order):
    instance = order["instanceId"] or unique("instance")
    broker.keb.api.request("PATCH" if order["instanceId"] else "PUT", broker.keb.path(instance),
                           osb_body(order), params={"accepts_incomplete": "true"}, expect=202)
    return instance


def regions(broker):
    providers = broker.api.read("/api/v1/catalog")["providers"].values()
    return {name: region for provider in providers for name, region in provider["regions"].items()}


@pytest.mark.parametrize("need", [
    {"gpus": 4, "hours": 100},
    {"gpus": 2, "highAvailability": True, "minGpuMemoryGiB": 40},
    {"gpus": 14, "workload": "interactive", "minGpuMemoryGiB": 5},
    {"gpus": 16, "fastInterconnect": True, "work": WORK, "weights": {"time": 1}},
    BURST,
])
def test_every_option_passes_the_order_check_as_it_is(shared_broker, need):
    for option in options(shared_broker, limit=15, **need):
        for order in filter(None, [option, option["burst"]]):
            checked = preview_of(shared_broker.api, order)
            assert checked["problems"] == []
            [added] = [change for change in checked["changes"] if change["pool"] == order["pool"]]
            assert [zone["zone"] for zone in added["zones"]] == order["zones"]
            assert len(order["zones"]) == (3 if need.get("highAvailability") else 1)
            assert order["assumed"] or order["plan"] != "aws"
            if need.get("workload") != "interactive":
                [*_, ordered] = order["parameters"]["additionalWorkerNodePools"]
                assert ordered["autoScalerMin"] == 0
            assert order["gpuMemoryGiB"] >= need.get("minGpuMemoryGiB", 0)


def test_of_equally_cheap_options_a_beaten_one_is_not_first(shared_broker):
    ranked = options(shared_broker, gpus=4, countries=["IN", "US"])
    tied = [it for it in ranked if it["figures"]["cost"] == ranked[0]["figures"]["cost"]]
    assert (tied[0]["beatenBy"], tied[-1]["beatenBy"]["rank"]) == (None, 1)


def test_a_gpu_of_unknown_speed_is_not_called_beaten(shared_broker):
    ranked = options(shared_broker, gpus=1, countries=["DE"], limit=200)
    unknown = [it for it in ranked if it["tensorTflops"] is None]
    assert unknown and [it["beatenBy"] for it in unknown] == [None] * len(unknown)


def test_the_cost_is_that_of_a_quote(shared_broker):
    [best] = options(shared_broker, gpus=4, hours=100, limit=1)
    quote = shared_broker.api.post("/api/v1/quotes", {
        "plan": best["plan"], "hours": 100,
        "parameters": best["parameters"] | {"autoScalerMax": 3}}, expect=200).json()
    machines = [line["max"]["cu"] for line in quote["lines"] if line.get("pool")]
    assert Decimal(best["figures"]["cost"]["cu"]) == sum(map(Decimal, machines))


def test_options_stay_where_they_are_allowed(shared_broker):
    known = regions(shared_broker)
    near_virginia = {"gpus": 1, "limit": 200, "users": {"region": "us-east-1"}}

    def where(field, **need):
        return {known[option["region"]].get(field)
                for option in options(shared_broker, **near_virginia, **need)}

    assert "US" in where("country")
    assert where("eu", euOnly=True) == {True}
    assert where("country", countries=["DE", "JP"]) == {"DE", "JP"}


def test_carbon_alone_picks_the_cleanest_grid_among_like_machines(shared_broker):
    known = regions(shared_broker)
    ranked = options(shared_broker, gpus=1, weights={"carbon": 1}, limit=200)
    machine = ranked[0]["machineType"]
    grids = [known[it["region"]]["gridIntensity"] for it in ranked if it["machineType"] == machine]
    offered = [known[it["region"]].get("gridIntensity", float("inf"))
               for it in shared_broker.api.items("/api/v1/machines", gpu="true")
               if it["machineType"] == machine]
    assert len(set(grids)) > 1 and grids == sorted(grids) and grids[0] == min(offered)


def test_a_deadline_rules_out_the_cheap_slow_gpu(shared_broker):
    need = {"gpus": 8, "work": WORK}
    cheapest = options(shared_broker, **need)[0]
    hours = cheapest["figures"]["hours"]
    assert hours == round(100 * 312 / cheapest["tensorTflops"] / 8, 3)

    in_time = options(shared_broker, deadlineHours=hours - 1, limit=200, **need)
    assert cheapest["gpuModel"] not in {option["gpuModel"] for option in in_time}
    assert max(option["figures"]["hours"] for option in in_time) <= hours - 1
    assert Decimal(in_time[0]["figures"]["cost"]["cu"]) > Decimal(cheapest["figures"]["cost"]["cu"])
    assert "raise deadlineHours to 4.0" in relaxations(
        shared_broker, deadlineHours=1, **need)["deadlineHours"]["message"]


def test_memory_bound_work_goes_by_bandwidth(shared_broker):
    [best] = options(shared_broker, gpus=8, work=WORK | {"boundBy": "memory"}, limit=1)
    assert best["figures"]["hours"] == round(100 * 1555 / best["memoryBandwidthGBs"] / 8, 3)


def test_only_interactive_work_with_little_memory_gets_slices(shared_broker):
    def modes(**need):
        return {it["sharing"]["mode"] for it in options(shared_broker, gpus=7, limit=200, **need)}

    assert modes(minGpuMemoryGiB=5) == modes(workload="interactive") == {"none"}
    assert modes(workload="interactive", minGpuMemoryGiB=5) >= {"time-slicing", "mig"}


def test_a_fast_interconnect_needs_known_fast_links(shared_broker):
    for option in options(shared_broker, gpus=16, fastInterconnect=True, limit=200):
        assert option["nodes"] == 16 or option["gpuLinkGBs"] >= 300
        assert option["nodes"] == 1 or option["networkGbps"] >= 100


def test_eight_gpus_go_on_premise_and_four_into_a_cloud(broker):
    assert options(broker, **BURST | {"gpus": 8})[0].items() >= {
        "onPremise": True, "burst": None}.items()
    assert options(broker, **BURST | {"surge": True})[0]["gpus"] == 7
    broker.api.set_allowance(11, GLOBAL_ACCOUNT)
    assert "lower gpus to 11" in relaxations(broker, **BURST)["gpus"]["message"]

    broker.api.set_allowance(12, GLOBAL_ACCOUNT)
    best = options(broker, name=unique(), **BURST)[0]
    orders = [best, best["burst"]]
    assert [(it["onPremise"], it["gpus"]) for it in orders] == [(True, 8), (False, 4)]
    for order in orders:
        send(broker, order)
    assert broker.api.quota("gpus-l4", "openstack-shared", "dc-1")["reserved"] == 8


def test_a_burst_onto_another_gpu_model_says_so(shared_broker):
    seen = {(option["gpuModel"] != option["burst"]["gpuModel"],
             any("mixes GPU models" in reason for reason in option["reasons"]))
            for option in options(shared_broker, limit=200, **BURST)}
    assert seen == {(True, True), (False, False)}


def test_a_runtime_of_the_account_is_extended_and_keeps_its_pools(broker, garden):
    approvers = {"approvers": ["head@example.com"]}
    runtime = broker.keb.provision([pool(min=0, labels={"a": "b"})], gpu=approvers).wait()
    other = broker.keb.provision(context={"globalaccount_id": "other"})

    ranked = options(broker, gpus=1, weights={"time": 1}, countries=["DE"], limit=200)
    here = [it for it in ranked if it["region"] == "eu-central-1"]
    assert {option["instanceId"] for option in here} == {runtime.id}
    best = options(broker, gpus=1)[0]
    assert best["instanceId"] == runtime.id
    assert best["parameters"]["additionalWorkerNodePools"][0] == pool(min=0, labels={"a": "b"})
    send(broker, best)
    eventually(lambda: {"gpu", "gpu-2"} < set(workers(garden.shoot(runtime.id))), "both pools")

    head = broker.client(email="head@example.com")
    own = place(head, gpus=1, instanceId=runtime.id)["options"]
    assert {(it["instanceId"], it["pool"]) for it in own} == {(runtime.id, "gpu-3")}
    relax = place(head, gpus=99, instanceId=runtime.id)["relax"]
    assert [change["problems"] for change in relax] == [[], []]
    place(head, 403, gpus=1)
    place(head, 404, gpus=1, instanceId=other.id)
    place(broker.api, 400, gpus=1, instanceId=other.id)


def test_when_nothing_fits_it_says_what_to_relax(shared_broker):
    too_many = relaxations(shared_broker, gpus=100)
    assert set(too_many) == {"allowance", "gpus"}
    assert "lower gpus to 64" in too_many["gpus"]["message"]
    assert "allowance to 100" in too_many["allowance"]["problems"][0]["message"]
    assert set(relaxations(shared_broker, gpus=1, euOnly=True, countries=["US"])) == {
        "euOnly", "countries"}
    [both] = relaxations(shared_broker, gpus=1, minGpuMemoryGiB=500, countries=["AQ"]).values()
    assert "lower minGpuMemoryGiB to 141 and allow more countries" in both["message"]


def test_stock_outs_steer_zones_and_ranks_and_fade(brokers, garden):
    broker, name = brokers.start(), unique()
    need = {"gpus": 1, "name": name, "countries": ["DE"], "limit": 200}

    def advised():
        return next(it for it in options(broker, **need)
                    if (it["region"], it["machineType"]) == ("eu-central-1", "g4dn.xlarge"))

    def previewed_zone():
        return preview(broker.api, [pool()], name=name)["changes"][-1]["zones"][0]["zone"]

    def order(**parameters):
        """As another tenant, whose runtimes the advice leaves alone."""
        return broker.keb.provision(context={"globalaccount_id": "other"}, **parameters)

    before, zone = advised(), previewed_zone()
    failing = unique()
    garden.fail(failing, "create", ["ERR_INFRA_RESOURCES_DEPLETED"], f"No capacity in {zone}",
                times=None)
    order(name=failing, pools=[pool(min=3, max=3, ha=True)])
    learned = eventually(lambda: broker.sql("SELECT machine_type, zone FROM stock_outs"), "a row")
    assert learned == [("g4dn.xlarge", zone)]
    assert previewed_zone() != zone
    assert advised().items() >= {"zones": [previewed_zone()], "stockRisk": 0}.items()
    real = broker.keb.provision([pool()], name=name)
    shoot = eventually(lambda: garden.shoot(real.id), "the Shoot")
    assert workers(shoot)["gpu"]["zones"] == [previewed_zone()]

    broker = brokers.start()  # where no operation renews a stock-out
    broker.sql("INSERT INTO stock_outs SELECT 'aws-shared', 'eu-central-1', 'g4dn.xlarge',"
               " 'eu-central-1' || zone, now() - interval '12 hours'"
               " FROM unnest(ARRAY['a', 'b', 'c']) AS zone")
    assert advised()["stockRisk"] == pytest.approx(0.5, abs=0.01)
    assert advised()["rank"] > before["rank"]
    assert "out of stock" in " ".join(advised()["reasons"])
    broker.sql("UPDATE stock_outs SET seen_at = now() - interval '3 days'")
    assert advised() == before


@pytest.mark.parametrize("path, need", [
    ("gpus", {"gpus": 0}),
    ("colour", {"colour": "green"}),
    ("hours", {"hours": 1, "work": WORK}),
    ("work", {"deadlineHours": 1}),
    ("work.gpuModel", {"work": WORK | {"gpuModel": "A10G"}}),
    ("weights", {"weights": {"cost": 0}}),
    ("weights.distance", {"weights": {"distance": 1}}),
    ("users", {"users": {"latitude": 1}}),
    ("data.region", {"data": {"region": "atlantis"}}),
    ("fastInterconnect", {"fastInterconnect": True, "highAvailability": True}),
    ("name", {"instanceId": "any", "name": "new"}),
])
def test_a_field_that_could_have_no_effect_is_refused(shared_broker, path, need):
    refusal = place(shared_broker.api, 400, **{"gpus": 2} | need)
    assert [problem["path"] for problem in refusal["problems"]] == [path]


def test_the_command_asks_what_the_route_answers(shared_broker):
    def run(flags):
        return shared_broker.cli("place", "--global-account", GLOBAL_ACCOUNT, *flags.split())

    asked = run("--gpus 8 --work 100 --work-on A100-40GB --deadline-hours 30 --countries DE,NL "
                "--users 52.5,13.4 --data dc-1 --weights cost=2,distance=0.5 -o json")
    assert json.loads(asked.stdout) == shared_broker.api.post(PLACEMENTS, {
        "globalAccount": GLOBAL_ACCOUNT, "gpus": 8, "work": WORK, "deadlineHours": 30,
        "countries": ["DE", "NL"], "users": {"latitude": 52.5, "longitude": 13.4},
        "data": {"region": "dc-1"}, "weights": {"cost": 2, "distance": 0.5}}).json()
    assert run("--gpus 12 --surge=false --on-premise-first").stdout.count("Order the plan") == 2
    refused = run("--gpus 100")
    assert (refused.returncode, "lower gpus to 64" in refused.stdout) == (1, True)
    assert "gpus" in run("--gpus many").stderr
