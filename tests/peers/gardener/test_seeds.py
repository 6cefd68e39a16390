"""A control plane's way onto a seed, and from there to another."""

import pytest

from gpu_sandbox.apiserver import ApiError
from gpu_sandbox.garden import seeds
from gpu_sandbox.garden.api import SHOOTS
from real_garden.landscape import SEEDS, SPARE_SEED
from support import pool
from support.progress import described, reach
from support.shoots import workers
from support.tenants import merge

pytestmark = pytest.mark.brisk


@pytest.fixture
def show_seed(admin):
    def show(visible):
        merge(admin, f"{SEEDS}/azure", {"spec": {"settings": {"scheduling": {"visible": visible}}}})

    yield show
    show(True)


def test_an_order_says_why_no_seed_fits_until_one_does(broker, garden, show_seed):
    show_seed(False)
    order = broker.osb.provision([pool(machine="Standard_NC4as_T4_v3")], plan="azure")

    waiting = described(broker, order, "none out of the 3 seeds has a matching provider")
    assert (waiting["cause"], waiting["whoActs"]) == ("NoSeed", "operator")
    assert garden.shoot(order.id)["status"]["lastOperation"]["state"] == "Pending"

    show_seed(True)
    order.wait()
    assert garden.shoot(order.id)["spec"]["seedName"] == "azure"


def refuse_a_change_alike(admin, shoot):
    """Gardener and the stand-in, that is."""
    with pytest.raises(ApiError) as played:
        seeds.check_spec_change(shoot, shoot)
    real = admin.request("PATCH", f"{SHOOTS}/{shoot['metadata']['name']}",
                         {"spec": {"purpose": "development"}},
                         headers={"Content-Type": "application/merge-patch+json"})
    assert (real.status_code, real.json()["message"]) == (403, played.value.body["message"])


def test_an_update_and_a_deletion_wait_for_a_move(broker, garden, admin):
    runtimes = [order.wait() for order in [broker.osb.provision([pool()]) for _ in range(2)]]
    growing, leaving = runtimes
    nodes = garden.nodes(growing.name)
    stages = {("migrate", "start"): None, ("migrate", "work"): ("Migrate", "Processing"),
              ("restore", "start"): ("Migrate", "Succeeded"),
              ("restore", "end"): ("Restore", "Processing")}
    for runtime in runtimes:
        for phase, stage in stages:
            garden.hold(runtime.name, phase, at=stage)
        garden.move(runtime.name)

    orders = [broker.osb.update(growing, [pool(max=3)]), broker.osb.deprovision(leaving)]
    for (phase, stage), operation in stages.items():
        for order in orders:
            if operation:
                reach(garden, order.name, *operation)
            assert not described(broker, order, "moving the cluster's control plane").get("cause")
        refuse_a_change_alike(admin, garden.shoot(growing.id))
        for order in orders:
            garden.release(order.name, phase, at=stage)

    for order in orders:
        order.wait()
    shoot = garden.shoot(growing.id)
    assert (shoot["status"]["seedName"], workers(shoot)["gpu"]["maximum"]) == (SPARE_SEED, 3)
    assert garden.nodes(growing.name) == nodes and garden.shoot(leaving.id) is None
