"""Random orders, updates, failures and deletes, with the ledger recounted after each."""

import random
from collections import Counter

from support.ledger import SHAPES, demand, random_pools, reserved
from support.previews import preview, preview_update

SEED = 1
STEPS = 16
TENANTS = ["lab-a", "lab-b"]
REGION = "eu-central-1"
LIMITS = {REGION: 72, "lab-a": 8, "lab-b": 12}


class World:
    def __init__(self, broker, garden, seed):
        self.broker, self.garden = broker, garden
        self.dice = random.Random(seed)
        self.runtimes = {}  # id: the order, its tenant, and the parameters that it holds quota for
        self.failed = set()
        self.seen = Counter()

    def check_ledger(self):
        api = self.broker.api
        assert {entry["id"] for entry in api.items("/api/v1/instances")} == set(self.runtimes)
        recount = sum((demand(tenant, *versions) for _, tenant, versions in self.runtimes.values()),
                      Counter())
        assert reserved(self.broker) == recount
        assert all(recount[name] <= limit for name, limit in LIMITS.items())

    def place(self, parameters, look, send):
        """Sends the order or, if it is refused, one of its alternatives."""
        answer = look(parameters)
        order = send(parameters)
        assert order.status in ((200, 202) if answer["ok"] else (400,))
        if answer["ok"]:
            return order, parameters
        self.seen["refused"] += 1
        assert order.problems == answer["problems"]
        self.check_ledger()
        if not answer["alternatives"]:
            return None, None
        assert answer["alternatives"][0]["summary"] in order.description
        offered = [entry["parameters"] for entry in answer["alternatives"]]
        assert all(look(other)["ok"] for other in offered)
        countable = [other for other in offered if all(
            entry["machineType"] in SHAPES for entry in other["additionalWorkerNodePools"])]
        if not countable:
            return None, None
        self.seen["alternative"] += 1
        chosen = self.dice.choice(countable)
        order = send(chosen)
        assert order.status in (200, 202), order.description
        return order, chosen

    def create(self, fails):
        tenant = self.dice.choice(TENANTS)
        context = {"globalaccount_id": tenant}
        name = f"lite-{self.dice.getrandbits(48):x}"  # it decides the zone of a one-zone pool
        if fails:
            self.garden.fail(name, "create", ["ERR_CONFIGURATION_PROBLEM"], times=None)
        order, sent = self.place(
            {"name": name, "region": REGION, "additionalWorkerNodePools": random_pools(self.dice)},
            lambda asked: preview(self.broker.api, context=context, **asked),
            lambda asked: self.broker.osb.provision(context=context, expect=None, **asked))
        if order:
            self.runtimes[order.id] = order, tenant, [sent]
            self.check_ledger()
            order.wait("failed" if fails else "succeeded")
            self.seen["failed" if fails else "created"] += 1
            if fails:
                self.failed.add(order.id)

    def update(self, runtime_id, fails):
        runtime, _, versions = self.runtimes[runtime_id]
        pools = random_pools(self.dice, versions[0]["additionalWorkerNodePools"])
        self.garden.hold(runtime.name, "reconcile")
        order, sent = self.place(
            {"additionalWorkerNodePools": pools},
            lambda asked: preview_update(self.broker.api, runtime, **asked),
            lambda asked: self.broker.osb.update(runtime, expect=None, **asked))
        if order and order.status == 202:
            versions.append(versions[0] | sent)
            self.check_ledger()
            if fails:
                self.garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"])
            self.garden.release(runtime.name)
            order.wait("failed" if fails else "succeeded")
            del versions[1 if fails else 0]
            self.seen["failed" if fails else "updated"] += 1
        self.garden.clear(runtime.name)

    def delete(self, runtime_id):
        self.broker.osb.deprovision(self.runtimes.pop(runtime_id)[0]).wait()

    def step(self):
        built = [runtime_id for runtime_id in self.runtimes if runtime_id not in self.failed]
        roll, fails = self.dice.random(), self.dice.random() < 0.25
        if not built or roll < 0.35:
            self.create(fails)
        elif roll < 0.8:
            self.update(self.dice.choice(built), fails)
        else:
            self.delete(self.dice.choice(list(self.runtimes)))
        self.check_ledger()


def test_the_ledger_equals_a_recount_and_previews_agree_with_orders(broker, garden):
    broker.api.set_quota(LIMITS[REGION])
    for tenant in TENANTS:
        broker.api.set_allowance(LIMITS[tenant], tenant)
    world = World(broker, garden, SEED)

    for _ in range(STEPS):
        world.step()
    for runtime_id in list(world.runtimes):
        world.delete(runtime_id)

    assert broker.sql("SELECT * FROM ledger WHERE reserved <> 0") == []
    assert set(world.seen) == {"created", "updated", "failed", "refused", "alternative"}
