"""Cloud quota and allowance: reserved with the order, released when the nodes are gone."""

import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from gpu_sandbox.seed import quota_path
from support import eventually, pool
from support.api import ACCOUNT, G_FAMILY_BUCKET, REGION
from support.osb import GLOBAL_ACCOUNT
from support.shoots import workers

ONE_NODE = pool(min=1, max=1, surge=False)  # 4 vCPU and 1 GPU


def reserved(broker):
    return broker.api.quota()["reserved"]


def numbers_in(text):
    return {int(number) for number in re.findall(r"\b\d+\b", text)}


def test_four_nodes_in_three_zones_need_28_vcpu(broker, garden):
    wanted = [pool(machine="g4dn.xlarge", ha=True, min=3, max=4)]

    broker.api.set_quota(27)
    refused = broker.osb.provision(wanted, expect=400)
    assert numbers_in(refused.description) >= {28, 16, 12, 27}
    assert reserved(broker) == 0

    broker.api.set_quota(28)
    runtime = broker.osb.provision(wanted).wait()
    quota = broker.api.quota()
    assert (quota["limit"], quota["reserved"], quota["free"]) == (28, 28, 0)
    worker = workers(garden.shoot(runtime.id))["gpu"]
    assert (worker["maximum"], worker["maxSurge"], worker["maxUnavailable"]) == (4, 3, 0)


def test_a_pool_without_surge_holds_no_spare(broker, garden):
    broker.api.set_quota(16)
    runtime = broker.osb.provision([pool(ha=True, min=3, max=4, surge=False)]).wait()

    assert reserved(broker) == 16
    worker = workers(garden.shoot(runtime.id))["gpu"]
    assert worker["maxSurge"] == 0 and worker["maxUnavailable"] > 0


@pytest.mark.parametrize("limit", ["quota", "allowance"])
def test_five_of_twenty_simultaneous_orders_fit(broker, limit):
    if limit == "quota":
        broker.api.set_quota(5 * 4)
    else:
        broker.api.set_allowance(5, GLOBAL_ACCOUNT)
    replicas = [broker, broker.replica()]
    together = threading.Barrier(20)

    def order(number):
        together.wait()
        return replicas[number % 2].osb.provision([ONE_NODE], expect=None).status

    with ThreadPoolExecutor(20) as threads:
        assert Counter(threads.map(order, range(20))) == {202: 5, 400: 15}
    assert reserved(broker) == 20
    assert len(broker.api.items("/api/v1/instances")) == 5


def test_quota_is_held_until_the_shoot_is_gone_and_released_once(broker, garden):
    broker.api.set_quota(8)
    broker.osb.provision([ONE_NODE]).wait()
    runtime = broker.osb.provision([ONE_NODE]).wait()
    broker.replica()

    garden.hold(runtime.name, "delete")
    deletion = broker.osb.deprovision(runtime)
    eventually(lambda: "deletionTimestamp" in garden.shoot(runtime.id)["metadata"])
    assert broker.osb.deprovision(runtime).operation == deletion.operation
    assert reserved(broker) == 8
    broker.osb.provision([ONE_NODE], expect=400)

    garden.release(runtime.name)
    deletion.wait()
    assert garden.shoot(runtime.id) is None
    assert reserved(broker) == 4

    broker.osb.deprovision(runtime, expect=410)
    assert reserved(broker.restart()) == 4
    broker.osb.provision([ONE_NODE])
    broker.osb.provision([ONE_NODE], expect=400)


def test_a_replaced_pool_counts_until_its_nodes_are_gone(broker, garden):
    runtime = broker.osb.provision([ONE_NODE]).wait()

    garden.hold(runtime.name, "reconcile")
    update = broker.osb.update(runtime, [pool("other", min=1, max=2, surge=False)])
    eventually(lambda: "other" in workers(garden.shoot(runtime.id)))
    assert reserved(broker) == 4 + 8

    garden.release(runtime.name)
    update.wait()
    assert reserved(broker) == 8


def test_shrinking_and_deleting_pass_over_the_limit(broker):
    runtime = broker.osb.provision([pool(max=4, surge=False)]).wait()
    broker.api.set_quota(0)
    broker.api.set_allowance(0)

    broker.osb.update(runtime, [pool(max=5, surge=False)], expect=400)
    broker.osb.update(runtime, [pool(max=2, surge=False)]).wait()
    assert reserved(broker) == 8
    broker.osb.deprovision(runtime).wait()
    assert reserved(broker) == 0


def test_gpus_need_a_known_quota_and_an_allowance_but_cpus_do_not(brokers):
    broker = brokers.start(seeded=False)
    broker.osb.provision()

    description = broker.osb.provision([ONE_NODE], expect=400).description
    assert "quota" in description and "allowance" in description

    broker.api.set_quota(4)
    assert "allowance" in broker.osb.provision([ONE_NODE], expect=400).description

    broker.api.set_allowance(1, GLOBAL_ACCOUNT)
    broker.osb.provision([ONE_NODE])


def test_each_global_account_has_its_own_allowance(broker):
    broker.api.set_allowance(2)
    broker.osb.provision([pool(max=2)])

    assert "allowance" in broker.osb.provision([ONE_NODE], expect=400).description
    broker.osb.provision([pool(max=2)], context={"globalaccount_id": "another-account"})


@pytest.mark.parametrize("body", [{"limit": -1}, {"limit": 1.5}, {"limit": "8"}, {"limt": 8}, []])
def test_a_bad_limit_is_refused_and_the_old_one_stays(shared_broker, body):
    before = shared_broker.api.quota()
    shared_broker.api.put(quota_path(ACCOUNT, REGION, G_FAMILY_BUCKET), body, expect=400)
    assert shared_broker.api.quota() == before
