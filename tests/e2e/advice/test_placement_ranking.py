"""On small seeded catalogs, the ranking equals one made from docs/planning.md by brute force:
every combination is previewed, then scored here."""

import math
import random

import pytest

from gpu_sandbox.seed import SITE_ACCOUNT
from support import pool, unique
from support.placements import place
from support.previews import preview

PLAN = "sap-converged-cloud"
COUNTS = ["cost", "time", "energy", "carbon", "distance"]
MAIN = {"vcpu": 2, "memoryGiB": 8}
MAIN_RATE = 0.12
USERS = {"latitude": 48.0, "longitude": 11.0}


def seeded_site(rng):
    """Some figures are missing."""
    def some(**figures):
        return {name: value for name, value in figures.items() if rng.random() > 0.2}

    regions = {f"site-{n}": {
        "displayName": "Site", "zones": ["a", "b", "c"], "floatingPool": "public",
        "loadBalancerProvider": "amphora", "country": "AQ", "latitude": rng.uniform(35, 65),
        "longitude": rng.uniform(-10, 30), **some(gridIntensity=rng.uniform(10, 700))}
        for n in range(3)}
    models = {f"M{n}": {
        "memoryGiB": [16, 24, 80][n], "architecture": "Ampere", "accelerator": "m",
        **some(powerWatts=rng.randint(70, 700), tensorTflops=rng.randint(60, 900))}
        for n in range(3)}
    families = {f"f{name}": {
        "gpuModel": name, "quotaBucket": "gpus-l4", "assumedIn": rng.sample(sorted(regions), 2),
        "machines": {f"{name}.{gpus}": {
            "vcpu": rng.randint(4, 48), "memoryGiB": rng.randint(16, 256), "gpus": gpus,
            "cuPerHour": f"{gpus * rng.uniform(1, 9):.2f}"} for gpus in (1, 2, 4)}}
        for name in models}
    return regions, models, families


@pytest.fixture
def profile(garden):
    name = unique("profile")
    garden.copy_cloud_profile("openstack", name)
    yield name
    garden.delete_cloud_profile(name)


def install(broker, garden, profile, rng, regions, models, families):
    def offer(document):
        document["spec"]["regions"] += [
            {"name": name, "zones": [{"name": zone} for zone in region["zones"]]}
            for name, region in regions.items()]
        document["spec"]["machineTypes"] += [
            {"name": name, "gpu": str(machine["gpus"])}
            for family in families.values() for name, machine in family["machines"].items()]

    def edit(catalog):
        site = catalog["providers"]["openstack"]
        site["cloudProfile"] = profile
        site["regions"] |= regions
        site["families"] |= families
        site["families"]["cpu"]["assumedIn"] = list(regions)
        catalog["gpuModels"] |= models
        catalog["plans"][PLAN]["regions"]["default"] += regions
        catalog["plans"][PLAN]["additionalMachines"] = list(families)

    garden.edit_cloud_profile(profile, offer)
    broker.api.edit_catalog(edit)
    for region in regions:
        broker.api.set_quota(rng.randint(6, 12), "gpus-l4", SITE_ACCOUNT, region)


def kilometres(a, b):
    north, east = (math.radians(a[axis] - b[axis]) for axis in ("latitude", "longitude"))
    cosines = math.prod(math.cos(math.radians(point["latitude"])) for point in (a, b))
    return 2 * 6371 * math.asin((math.sin(north / 2)**2 + cosines * math.sin(east / 2)**2)**0.5)


def counts_of(gpus, nodes, region, model, machine):
    speed = gpus * model.get("tensorTflops", math.nan)
    watts = (nodes * (machine["gpus"] * model.get("powerWatts", math.nan) + 3.5 * machine["vcpu"]
                      + 0.392 * machine["memoryGiB"])
             + 3 * (0.74 * MAIN["vcpu"] + 0.392 * MAIN["memoryGiB"]))
    hours = 50 * 121 / speed
    energy = watts * 1.135 * hours / 1000
    figures = [(nodes * float(machine["cuPerHour"]) + 3 * MAIN_RATE) * hours, hours, energy,
               energy * region.get("gridIntensity", math.nan), kilometres(region, USERS) + 100]
    return [math.inf if math.isnan(figure) else figure for figure in figures]


def brute_force(broker, gpus, regions, models, families):
    found = {}
    for family in families.values():
        model = models[family["gpuModel"]]
        for name, machine in family["machines"].items():
            nodes = math.ceil(gpus / machine["gpus"])
            for region in regions:
                if model["memoryGiB"] >= 20 and preview(
                        broker.api, [pool("gpu", name, 0, nodes)], plan=PLAN, region=region)["ok"]:
                    found[region, name] = counts_of(gpus, nodes, regions[region], model, machine)
    return found


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_ranking_equals_brute_force(brokers, garden, profile, seed):
    rng = random.Random(seed)
    site = seeded_site(rng)
    broker = brokers.start(mode="api")  # which first sees the profile with the catalog
    install(broker, garden, profile, rng, *site)
    gpus = rng.randint(3, 5)
    found = brute_force(broker, gpus, *site)
    assert len(found) > 3

    for _ in range(8):
        weights = {count: rng.choice([0, rng.random()]) for count in COUNTS} | {"cost": 0.1}
        limit = rng.choice([3, 200])

        def key(option):
            weighed = [(w, count) for w, count in zip(weights.values(), found[option]) if w]
            known = [(w, count) for w, count in weighed if count < math.inf]
            return (len(weighed) - len(known), math.prod(count**w for w, count in known),
                    found[option])

        def beats(one, other):
            return (math.inf not in found[other] and found[one] != found[other]
                    and all(map(float.__le__, found[one], found[other])))

        ranked = place(broker.api, gpus=gpus, minGpuMemoryGiB=20, countries=["AQ"], users=USERS,
                       work={"gpuHours": 50, "gpuModel": "L4"}, weights=weights,
                       limit=limit)["options"]
        names = [(option["region"], option["machineType"]) for option in ranked]
        assert names == sorted(found, key=key)[:limit]
        for name, option in zip(names, ranked):
            rivals = [other for other in found if beats(other, name)]
            rival = option["beatenBy"]
            assert (rival["region"], rival["machineType"]) in rivals if rival else not rivals
