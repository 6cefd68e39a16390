"""Cloud accounts: their rules, their claims, and the choice of one with room."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from support import pool
from support.osb import Osb
from support.previews import PREVIEWS, preview, preview_update

ONE_NODE = [pool(min=1, max=1, surge=False)]  # 4 vCPU
DEDICATED = {"dedicated": True}


def use_accounts(broker, **accounts):
    """Gives the plan aws these accounts, in this order."""
    def edit(catalog):
        for name, rules in accounts.items():
            catalog["accounts"][name] = {"provider": "aws", "credentialsBinding": "aws-shared",
                                         **rules}
        first, *more = accounts
        catalog["plans"]["aws"] |= {"account": first, "moreAccounts": more}
    broker.api.edit_catalog(edit)


def order(broker, tenant, pools=None, expect=202):
    return broker.osb.provision(pools, context={"globalaccount_id": tenant}, expect=expect)


def account_of(broker, runtime):
    return broker.sql("SELECT cloud_account FROM instances WHERE instance_id = %s",
                      [runtime.id])[0][0]


def claims(broker):
    return {account["name"]: (claim["globalAccount"], claim["runtimes"])
            for account in broker.api.items("/api/v1/accounts") for claim in account["claims"]}


def at_once(broker, tenants, pools=None):
    replicas = [broker, broker.replica()]
    together = threading.Barrier(len(tenants))

    def send(number):
        together.wait()
        return order(replicas[number % 2], tenants[number], pools, expect=None)

    with ThreadPoolExecutor(len(tenants)) as threads:
        return list(threads.map(send, range(len(tenants))))


def test_rules_choose_the_account_by_platform_region(broker):
    def chosen(platform_region):
        body = Osb.provision_body() | {"platformRegion": platform_region}
        return broker.api.post(PREVIEWS, body, expect=200).json()["account"]

    assert chosen("cf-eu11") == chosen("cf-us10") == "aws-shared"

    use_accounts(broker, us={"platformRegions": ["cf-us10"]}, world={"euAccess": False},
                 eu={"euAccess": True})
    assert [chosen(name) for name in ("cf-us10", "cf-eu10", "cf-eu11")] == ["us", "world", "eu"]
    eu_access = Osb(broker.osb.api, "/oauth/cf-eu11/v2")
    assert account_of(broker, eu_access.provision()) == "eu"

    use_accounts(broker, world={"euAccess": False})
    assert "no cloud account that may serve platform region cf-eu11" in \
        eu_access.provision(expect=400).description


def test_a_claim_outlasts_its_runtimes_until_an_operator_releases_it(broker):
    use_accounts(broker, own=DEDICATED)
    assert preview(broker.api)["account"] == "own" and claims(broker) == {}
    order(broker, "greedy", [pool(max=99)], expect=400)
    runtime = order(broker, "lab").wait()
    assert claims(broker) == {"own": ("lab", 1)}
    assert "lab" in broker.cli("accounts").stdout

    move = {"globalaccount_id": "other"}
    assert broker.osb.update(runtime, context=move, expect=400).problems == \
        preview_update(broker.api, runtime, context=move)["problems"]
    assert "still has 1 runtime" in broker.cli("accounts", "release", "own").stderr

    broker.osb.deprovision(runtime).wait()
    assert claims(broker) == {"own": ("lab", 0)}
    assert order(broker, "other", expect=400).problems[0]["code"] == "NoAccount"

    assert broker.cli("accounts", "release", "own").returncode == 0
    broker.api.delete("/api/v1/accounts/own/claim", expect=404)
    order(broker, "other")
    assert claims(broker) == {"own": ("other", 1)}


def test_a_claimed_account_is_preferred_while_it_has_room(broker):
    use_accounts(broker, first=DEDICATED, second=DEDICATED)
    broker.api.set_quota(8, account="second")
    assert account_of(broker, order(broker, "lab", ONE_NODE)) == "second"

    broker.api.set_quota(8, account="first")
    assert [account_of(broker, order(broker, "lab", ONE_NODE)) for _ in range(2)] == \
        ["second", "first"]


def test_an_account_that_becomes_dedicated_admits_nobody_beside_its_tenant(broker):
    order(broker, "lab")
    use_accounts(broker, **{"aws-shared": DEDICATED})

    order(broker, "other", expect=400)
    order(broker, "lab")


def test_racing_tenants_never_share_a_dedicated_account(broker):
    use_accounts(broker, a=DEDICATED, b=DEDICATED, c=DEDICATED)

    orders = at_once(broker, [f"tenant-{number}" for number in range(10)])

    assert Counter(placed.status for placed in orders) == {202: 3, 400: 7}
    assert dict(broker.sql("SELECT cloud_account, global_account FROM instances")) == \
        {name: tenant for name, (tenant, _) in claims(broker).items()}
    assert set(claims(broker)) == {"a", "b", "c"}


def test_an_order_that_loses_its_room_takes_the_next_account(broker):
    use_accounts(broker, a={}, b={}, c={})
    for account in "abc":
        broker.api.set_quota(3 * 4, account=account)

    orders = at_once(broker, ["lab"] * 12, ONE_NODE)

    assert Counter(placed.status for placed in orders) == {202: 9, 400: 3}
    assert [broker.api.quota(account=account)["reserved"] for account in "abc"] == [12] * 3


@pytest.mark.parametrize("account, named", [
    ("absent", "absent"), ("gcp-shared", "provider is aws"), ("aws-shared", "again")])
def test_a_wrong_further_account_is_refused(shared_broker, account, named):
    refused = shared_broker.api.edit_catalog(
        lambda catalog: catalog["plans"]["aws"].update(moreAccounts=[account]), expect=400)
    assert named in refused.json()["description"]
