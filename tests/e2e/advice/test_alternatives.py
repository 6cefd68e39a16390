"""What a refused update of a running pool is advised."""

import pytest

from support import eventually, pool
from support.api import REGION
from support.osb import GLOBAL_ACCOUNT
from support.previews import preview_update
from support.shoots import workers

CLOSED = REGION + "a"
LOSS = "takes away the nodes of pool gpu and ends the jobs on them"


@pytest.fixture(scope="module")
def runtime(shared_broker):
    ordered = shared_broker.osb.provision([pool(min=1, max=4, zones=[CLOSED]),
                                           pool("gpu-2", min=0, max=1)]).wait()
    shared_broker.api.edit_catalog(lambda catalog: catalog["providers"]["aws"].update(
        closed=[{"machine": "g4dn", "zone": CLOSED, "reason": "No stock"}]))
    return ordered


GROWN = [pool(min=1, max=5, zones=[CLOSED]), pool("gpu-2", min=0, max=1)]


def ways(broker, runtime, pools=GROWN):
    return preview_update(broker.api, runtime, pools)["alternatives"]


def sizes(way):
    return {each["name"]: each["autoScalerMax"]
            for each in way["parameters"]["additionalWorkerNodePools"]}


def test_advice_keeps_the_size_and_says_what_it_costs(shared_broker, runtime):
    shared_broker.api.set_allowance(64)
    first, *others = ways(shared_broker, runtime)

    assert (first["kinds"], first["replacedPools"]) == (["secondPool"], [])
    assert sizes(first) == {"gpu": 4, "gpu-2": 1, "gpu-3": 1} and LOSS not in first["summary"]
    assert others
    for way in others:
        assert sum(sizes(way).values()) == 6
        assert way["replacedPools"] == ["gpu"] and LOSS in way["summary"]
        assert preview_update(shared_broker.api, runtime, **way["parameters"])["ok"]
    assert LOSS in shared_broker.osb.update(runtime, GROWN, expect=400).description


def test_no_smaller_successor_is_advised_when_both_pools_do_not_fit(shared_broker, runtime):
    shared_broker.api.set_allowance(7)
    assert [way["kinds"] for way in ways(shared_broker, runtime)] == [["secondPool"]]

    shared_broker.api.set_allowance(5)
    assert ways(shared_broker, runtime) == []


def test_advice_replaces_no_node_of_a_pool_that_someone_edited(broker, garden):
    edited = broker.osb.provision([pool(min=0, max=2)]).wait()
    garden.edit_shoot(edited.id, lambda shoot: workers(shoot)["gpu"]["volume"].update(size="500Gi"))
    eventually(lambda: broker.api.instance(edited.id)["drift"])
    broker.api.set_allowance(3)

    [smaller] = ways(broker, edited, [pool(min=0, max=9)])
    assert sizes(smaller) == {"gpu": 3} and LOSS not in smaller["summary"]
    need = {"globalAccount": GLOBAL_ACCOUNT, "instanceId": edited.id, "gpus": 1}
    option = broker.api.post("/api/v1/placements", need, expect=200).json()["options"][0]
    assert LOSS not in " ".join(option["reasons"])
