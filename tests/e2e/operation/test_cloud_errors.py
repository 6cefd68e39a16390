"""The clouds' own errors, with all the codes that Gardener gives them."""

from pathlib import Path

import pytest
import yaml

from support import eventually, pool, unique
from support.shoots import workers

ERRORS = yaml.safe_load((Path(__file__).parents[2] / "data/cloud-errors.yaml").read_text())
MACHINES = {"aws": "g4dn.xlarge", "azure": "Standard_NC4as_T4_v3", "gcp": "g2-standard-4"}


def order_that_meets(broker, garden, error):
    """An order whose machines fail in its GPU pool's second zone, and that zone."""
    name, plan = unique(), error.partition("-")[0]
    garden.hold(name, "create")
    order = broker.osb.provision([pool(machine=MACHINES[plan], min=3, max=3, ha=True)],
                                 plan=plan, name=name)
    shoot = eventually(lambda: garden.shoot(name), "the Shoot")
    machine = f"shoot--sandbox--{shoot['metadata']['name']}-gpu-z2-5d9c7-x7k2p"
    garden.fail(name, "create", ERRORS[error]["codes"],
                f'machine(s) failed: 1 error occurred: "{machine}": {ERRORS[error]["text"]}',
                times=None)
    garden.release(name)
    return order, (MACHINES[plan], workers(shoot)["gpu"]["zones"][1])


def cause_of(broker, order):
    return broker.api.read(f"/api/v1/operations/{order.operation}")["cause"]


@pytest.mark.parametrize("error", ["aws-stock", "azure-sku", "azure-overconstrained", "gcp-stock"])
def test_a_stock_out_is_recorded_and_waited_out(brokers, garden, error):
    broker = brokers.start(poll_seconds=1)
    order, place = order_that_meets(broker, garden, error)

    eventually(lambda: cause_of(broker, order) == "OutOfStock", "the cause")
    assert broker.sql("SELECT machine_type, zone FROM stock_outs") == [place]
    garden.clear(order.name)
    order.wait()


@pytest.mark.parametrize("error", ["azure-quota", "gcp-quota-403", "aws-configuration"])
def test_quota_and_a_type_that_the_zone_lacks_fail_at_once(broker, garden, error):
    order, _ = order_that_meets(broker, garden, error)

    assert cause_of(broker, order.wait("failed")) == ERRORS[error]["cause"]
    assert broker.sql("SELECT * FROM stock_outs") == []
