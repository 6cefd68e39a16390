"""Orders that the Gardener project cannot take are refused at once."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from support import eventually, unique
from support.previews import preview


def problems(broker):
    return [problem["code"] for problem in preview(broker.api)["problems"]]


def test_a_missing_binding_refuses_orders_until_it_is_made(brokers, project):
    project.give_role()
    project.add_binding("gcp-shared", "azure")
    broker = brokers.start(**project.settings)

    eventually(lambda: problems(broker))
    [problem] = broker.osb.provision(expect=400).problems
    assert (problem["code"], problem["path"]) == ("NoCredentialsBinding", "plan_id")
    assert "accounts.aws-shared.credentialsBinding" in problem["message"]
    assert "is for azure" in broker.osb.provision(plan="gcp", expect=400).description
    assert broker.sql("SELECT count(*) FROM instances") == [(0,)]

    project.add_binding("aws-shared", "aws")
    eventually(lambda: not problems(broker))
    broker.osb.provision()


def test_an_order_goes_to_the_account_whose_binding_exists(broker, garden):
    def add_broken_account(catalog):
        catalog["accounts"]["broken"] = {"provider": "aws", "credentialsBinding": "nobody"}
        catalog["plans"]["aws"] |= {"account": "broken", "moreAccounts": ["aws-shared"]}

    broker.api.edit_catalog(add_broken_account)
    runtime = broker.osb.provision().wait()
    assert garden.shoot(runtime.id)["spec"]["credentialsBindingName"] == "aws-shared"


@pytest.mark.parametrize("profile", ["moon", "gcp"])
def test_a_wrong_cloud_profile_is_told_with_the_catalog_and_refuses_orders(broker, profile):
    catalog = broker.api.read("/api/v1/catalog")
    catalog["providers"]["aws"]["cloudProfile"] = profile
    [note] = broker.api.put("/api/v1/catalog", catalog, expect=200).json()["notes"]
    assert (note["code"], note["path"]) == ("NoCloudProfile", "providers.aws.cloudProfile")
    assert f"no CloudProfile {profile} for aws" in broker.osb.provision(expect=400).description


def test_a_binding_made_just_before_the_catalog_counts(brokers, garden):
    broker, name = brokers.start(mode="api"), unique("binding")  # which watches nothing
    garden.add_credentials_binding(name, "aws")
    catalog = broker.api.read("/api/v1/catalog")
    catalog["accounts"]["aws-shared"]["credentialsBinding"] = name
    assert "notes" not in broker.api.put("/api/v1/catalog", catalog, expect=200).json()
    broker.osb.provision()


def test_orders_stop_at_the_projects_limit_with_others_shoots_counted(brokers, project):
    project.give_role()
    project.add_binding("aws-shared", "aws")
    broker = brokers.start(**project.settings)
    replica = broker.replica()
    first = broker.osb.provision()
    project.add_shoot(broker.api.instance(first.id)["shoot"])
    project.add_shoot("foreign")
    project.add_limit("wide", "1k")
    project.add_limit("closed", "0")
    for each in (broker, replica):
        eventually(lambda: "ProjectFull" in problems(each))
    project.add_limit("gardener", "5")
    project.admin.delete(f"{project.quotas}/closed")
    for each in (broker, replica):
        eventually(lambda: not problems(each))

    with ThreadPoolExecutor(8) as threads:
        orders = list(threads.map(lambda each: each.osb.provision(expect=None),
                                  [broker, replica] * 4))
    assert sorted(order.status for order in orders) == [202] * 3 + [400] * 5
    assert all("limit of 5 clusters" in order.description
               for order in orders if order.status == 400)
    broker.osb.provision(instance_id=first.id, name=first.name)  # a repeat is no new order

    project.admin.delete(f"{project.quotas}/gardener")
    eventually(lambda: not problems(broker))


def test_what_cannot_be_read_refuses_nothing(brokers, project):
    project.give_role(without="credentialsbindings")
    broker = brokers.start(seeded=False, **project.settings)
    eventually(lambda: "cannot watch CredentialsBindings" in broker.log_text())
    broker.osb.provision()
