"""The order check: what cannot be built is refused at once, with a way out."""

import pytest

from support import pool, unique

G6_ZONES = ["eu-central-1a", "eu-central-1b"]


def test_three_zones_of_a_two_zone_machine_are_refused_with_a_way_out(brokers, broker, garden):
    refused = broker.osb.provision([pool(machine="g6.xlarge", ha=True, min=3, max=3)], expect=400)

    for advice in (*G6_ZONES, "haZones: false", "g5.xlarge"):
        assert advice in refused.description
    assert "eu-central-1c" not in refused.description
    assert broker.api.items("/api/v1/instances") == []
    assert broker.api.quota()["reserved"] == 0
    assert broker.sql("SELECT 1 FROM instances UNION ALL SELECT 1 FROM operations") == []
    calls = garden.requests(user=brokers.garden_user)
    assert [call for call in calls if call.method != "GET" or call.shoot] == []


def test_a_one_zone_pool_lands_where_the_machine_exists(broker):
    pools = [pool(f"gpu-{number}", "g6.xlarge", min=0, max=1) for number in range(12)]
    runtime = broker.osb.provision(pools).wait()

    placed = [entry["zones"] for entry in broker.api.instance(runtime.id)["pools"]
              if entry["machineType"] == "g6.xlarge"]
    assert len(placed) == 12
    assert all(len(zones) == 1 and zones[0] in G6_ZONES for zones in placed)


def test_both_ways_out_can_be_built(broker, garden):
    runtime = broker.osb.provision([pool("one", "g6.xlarge", ha=False),
                                    pool("three", "g4dn.xlarge", ha=True, min=3, max=3)]).wait()

    assert garden.nodes(runtime.name, "one")[0]["zone"] in G6_ZONES
    assert len({node["zone"] for node in garden.nodes(runtime.name, "three")}) == 3


def test_a_machine_that_the_region_lacks_is_refused(shared_broker):
    refused = shared_broker.osb.provision([pool(machine="g6.xlarge")], region="eu-west-2",
                                          expect=400)
    assert "g6.xlarge" in refused.description and "eu-west-2" in refused.description


def test_every_problem_is_listed(shared_broker):
    refused = shared_broker.osb.provision([pool("first", "g6.xlarge", ha=True, min=3, max=3),
                                           pool("second", min=3, max=2)], expect=400)

    assert len({problem["path"] for problem in refused.problems}) >= 2
    assert "haZones" in refused.description and "autoScalerM" in refused.description


def test_an_unknown_parameter_is_refused_naming_the_nearest(shared_broker):
    refused = shared_broker.osb.provision(autoscalerMax=5, expect=400)
    assert "autoscalerMax" in refused.description and "autoScalerMax" in refused.description


@pytest.mark.parametrize("parameters, named", [
    ({"name": None}, "name"),
    ({"name": "no spaces"}, "name"),
    ({"region": None}, "region"),
    ({"region": "westeurope"}, "region"),
    ({"machineType": "g4dn.xlarge"}, "additionalWorkerNodePools"),
    ({"autoScalerMin": 2}, "autoScalerMin"),
    ({"autoScalerMax": "5"}, "autoScalerMax"),
    ({"pools": [pool(), pool()]}, "gpu"),
    ({"pools": [pool("cpu-worker-0")]}, "name"),
    ({"pools": [pool("sixteen-letters-x")]}, "name"),
    ({"pools": [pool(zones=["us-east-1a"])]}, "zones"),
    ({"pools": [pool(labels={"worker.gardener.cloud/pool": "x"})]}, "worker.gardener.cloud/pool"),
    ({"pools": [pool(taints=[{"key": "a", "effect": "Never"}])]}, "effect"),
    ({"pools": [pool(surge="no")]}, "surge"),
])
def test_a_bad_parameter_is_named_and_nothing_is_stored(shared_broker, parameters, named):
    refused = shared_broker.osb.provision(**parameters, expect=400)

    assert named in refused.description
    shared_broker.osb.fetch(refused, expect=404)


def test_a_refused_update_changes_nothing(broker, garden):
    runtime = broker.osb.provision([pool()]).wait()
    fetched, held = broker.osb.fetch(runtime).json(), broker.api.quota()["reserved"]
    writes = len(garden.writes(runtime.name))

    broker.osb.update(runtime, [pool(max=5), pool("l4", "g6.xlarge", ha=True, min=3, max=3)],
                      expect=400)

    assert broker.osb.fetch(runtime).json() == fetched
    assert broker.api.quota()["reserved"] == held
    assert len(garden.writes(runtime.name)) == writes


def test_an_order_is_accepted_while_gardener_is_away(brokers, broker, garden):
    name = unique()
    garden.set_reachable(brokers.garden_user, False)
    runtime = broker.osb.provision([pool()], name=name)
    assert runtime.poll()["state"] == "in progress"
    assert garden.shoots(name) == []

    garden.set_reachable(brokers.garden_user, True)
    runtime.wait()
