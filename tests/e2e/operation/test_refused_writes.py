"""What the answer to a create says about the Shoot, and which refusals are final."""

import pytest

from support import eventually, unique

CREATE = {"method": "POST", "path": r"/shoots(\?|$)"}


def statuses(garden, name):
    return [write.status for write in garden.writes(name)]


def test_a_lost_race_on_the_projects_quota_is_tried_again(broker, garden):
    name = unique()
    garden.fault_requests(name=name, status=409, times=2, **CREATE)

    broker.osb.provision(name=name).wait()

    assert statuses(garden, name) == [409, 409, 201]


def test_the_last_shoot_that_fits_is_built_and_the_next_fails_until_there_is_room(brokers, garden):
    broker, name = brokers.start(), unique()
    garden.limit_project(brokers.garden_user, 1)
    garden.fault_requests(name=name, applied=True, drop=True, **CREATE)
    last = broker.osb.provision(name=name).wait()
    assert statuses(garden, name) == [None, 403]

    order = broker.osb.provision().wait("failed")
    path = f"/api/v1/operations/{order.operation}"
    failed = broker.api.read(path)
    assert (failed["cause"], failed["whoActs"]) == ("ProjectFull", "operator")
    assert "limited: count/shoots.core.gardener.cloud=1" in failed["description"]

    broker.osb.deprovision(last).wait()
    broker.api.post(f"{path}/retry")
    eventually(lambda: broker.api.instance(order.id)["state"] == "succeeded", "the retry")


@pytest.mark.parametrize("field, cause", [("cloudProfile", "CloudProfileMissing"),
                                          ("credentialsBinding", "CredentialsBindingMissing"),
                                          ("kubernetesVersion", "Refused")])
def test_what_gardener_lost_after_the_order_fails_it_at_once(brokers, garden, field, cause):
    front = brokers.start(workers=0)
    order = front.osb.provision()
    front.sql("UPDATE operations SET spec = jsonb_set(spec::jsonb, %s, '\"1.34.99\"', false)",
              [[field]])

    front.replica(workers=1)

    failed = front.api.read(f"/api/v1/operations/{order.wait('failed').operation}")
    assert (failed["cause"], failed["whoActs"]) == (cause, "operator")
    assert "1.34.99" in failed["description"] and len(garden.writes(order.name)) == 1
