"""An operator's changes to the catalog, and what each platform region sees of it.

A seeded broker is at revision 2: the sandbox adds its example site.
"""

import json

import pytest
import yaml

from support import PLANS, eventually, pool
from support.osb import Osb
from support.situations import ASYNC, IDS, merged

CATALOG = "/api/v1/catalog"


def describe(text):
    return lambda catalog: catalog["plans"]["aws"].update(description=text)


def change(**patch):
    def edit(catalog):
        changed = merged(catalog, patch)
        catalog.clear()
        catalog.update(changed)
    return edit


def plans(osb):
    return {plan["name"]: plan for service in osb.catalog()["services"]
            for plan in service["plans"]}


def revision(broker):
    return broker.api.get(CATALOG, expect=200).headers["ETag"]


def test_a_change_is_served_everywhere_recorded_and_kept(broker):
    replica = broker.replica(poll_seconds=600)

    operator = broker.client(groups=["runtimeAdmin"], email="ops@example.com")
    answer = operator.edit_catalog(describe("New"))

    assert answer.json() == {"revision": 3, "changed": True, "dryRun": False}
    assert answer.headers["ETag"] == revision(replica) == '"3"'
    assert plans(broker.osb)["aws"]["description"] == "New"
    eventually(lambda: plans(replica.osb)["aws"]["description"] == "New", "the announcement")
    assert broker.sql("SELECT actor FROM events WHERE message LIKE '%revision 3%'") == [
        ("ops@example.com",)]
    assert plans(broker.restart().osb)["aws"]["description"] == "New"


@pytest.mark.parametrize("content_type", ["application/yaml", "application/x-www-form-urlencoded"])
def test_yaml_goes_back_as_it_came_and_makes_no_revision(shared_broker, content_type):
    read = shared_broker.api.get(CATALOG, headers={"Accept": "application/yaml"}, expect=200)
    assert yaml.load(read.text, yaml.CSafeLoader) == shared_broker.api.read(CATALOG)

    answer = shared_broker.api.put(CATALOG, data=read.content, expect=200,
                                   headers={"Content-Type": content_type})

    assert answer.json()["changed"] is False
    shared_broker.api.get(CATALOG, headers={"If-None-Match": read.headers["ETag"]}, expect=304)


@pytest.mark.parametrize("flag", ["true", ""])
def test_a_dry_run_stores_nothing(shared_broker, flag):
    answer = shared_broker.api.edit_catalog(describe("New"), dryRun=flag)

    assert answer.json() == {"revision": 2, "changed": True, "dryRun": True}
    assert revision(shared_broker) == '"2"'


@pytest.mark.parametrize("tag", ['"2"', "3", 'W/"3"', '"-1"'])
def test_an_edit_of_another_revision_is_refused(broker, tag):
    old = broker.api.read(CATALOG)
    broker.api.edit_catalog(describe("New"))

    broker.api.put(CATALOG, old, headers={"If-Match": tag}, expect=412)
    assert revision(broker) == '"3"'


@pytest.mark.parametrize("text", ["", "[]", "a: [", "just words"])
def test_what_is_no_catalog_is_refused(shared_broker, text):
    shared_broker.api.put(CATALOG, data=text, expect=400)


@pytest.fixture(scope="module")
def in_use(shared_broker, garden):
    """A GPU type that only an unfinished update asks for counts too."""
    runtime = shared_broker.keb.provision().wait()
    garden.hold(runtime.name, "reconcile")
    shared_broker.keb.update(runtime, [pool(machine="g6.xlarge", min=0)])
    return shared_broker


def rename_account(catalog):
    catalog["accounts"]["other"] = catalog["accounts"].pop("aws-shared")
    catalog["plans"]["aws"]["account"] = "other"


def replace_stack(catalog):
    catalog.update(stacks={"2.0.0": catalog["stacks"]["1.0.0"]}, currentStack="2.0.0")


@pytest.mark.parametrize("edit, code, paths", [
    (change(currentStack="7.0.0", plans={"aws": {"account": "none"}}), "UnknownReference",
     ["currentStack", "plans.aws.account"]),
    (change(plans={"aws": None}), "InUse", ["plans"]),
    (change(plans={"aws": {"id": "other"}}), "InUse", ["plans"]),
    (change(plans={"aws": {"additionalMachines": ["g4dn"]}}), "InUse", ["plans.aws"]),
    (change(plans={"aws": {"regions": {"default": ["us-east-1"]}}}), "InUse",
     ["plans.aws.regions"]),
    (change(service={"id": "other"}), "InUse", ["service.id"]),
    (rename_account, "InUse", ["accounts"]),
    (replace_stack, "InUse", ["stacks"]),
])
def test_a_bad_revision_is_refused_with_every_problem(in_use, edit, code, paths):
    served = in_use.osb.catalog()

    problems = in_use.api.edit_catalog(edit, expect=400).json()["problems"]

    assert sorted((each["code"], each["path"]) for each in problems) == [(code, p) for p in paths]
    assert revision(in_use) == '"2"'
    assert in_use.osb.catalog() == served


def test_what_is_unused_may_change(in_use):
    assert in_use.api.edit_catalog(change(plans={"gcp": None}), dryRun="true").json()["changed"]


def test_a_deleted_runtime_holds_nothing_back(broker):
    broker.osb.deprovision(broker.osb.provision()).wait()

    broker.api.edit_catalog(change(plans={"aws": None}))

    assert list(plans(broker.osb)) == ["azure", "gcp", "sap-converged-cloud"]


def under(broker, platform_region):
    return Osb(broker.keb.api, f"/oauth/{platform_region}/v2")


def create_schema(plan):
    return plan["schemas"]["service_instance"]["create"]["parameters"]


@pytest.mark.parametrize("platform_region, offered", [
    ("cf-eu11", {"aws": ["eu-central-1"]}), ("cf-ch20", {"azure": ["switzerlandnorth"]}),
    ("cf-eu31", {"gcp": ["europe-west3"]}), ("cf-eu01", {}), ("cf-eu02", {})])
def test_eu_access_limits_the_catalog_and_orders(shared_broker, platform_region, offered):
    osb = under(shared_broker, platform_region)

    assert {name: create_schema(plan)["properties"]["region"]["enum"]
            for name, plan in plans(osb).items()} == offered
    for plan, region in {"aws": "us-east-1", "azure": "eastus", "gcp": "us-central1"}.items():
        problem, = osb.provision(plan=plan, region=region, expect=400).problems
        assert problem["path"] == ("parameters.region" if plan in offered else "plan_id")


def test_an_update_under_another_prefix_keeps_eu_access(broker, garden):
    def add_plan(catalog):
        aws = catalog["plans"]["aws"]
        catalog["plans"]["global"] = aws | {"id": "global",
                                            "regions": {"default": ["eu-central-1"]}}
        aws["upgradableToPlans"] = ["global"]

    broker.api.edit_catalog(add_plan)
    eu = under(broker, "cf-eu11")
    runtime = eu.provision().wait()

    assert list(plans(eu)) == ["aws"]
    broker.keb.update(runtime, region="us-east-1", expect=400)
    broker.keb.api.patch(broker.keb.path(runtime.id), IDS | {"plan_id": "global"}, params=ASYNC,
                         expect=400)
    broker.keb.provision(name=runtime.name, instance_id=runtime.id, expect=409)
    broker.keb.update(runtime, autoScalerMax=5).wait()
    restriction, = garden.shoot(runtime.name)["spec"]["accessRestrictions"]
    assert restriction["name"] == "eu-access-only"


def test_an_overlong_platform_region_is_refused(shared_broker):
    shared_broker.keb.api.get(f"/oauth/{'x' * 300}/v2/catalog", expect=400)


def test_the_catalog_carries_the_cockpits_form_keys(shared_broker):
    served = plans(under(shared_broker, "cf-us10"))

    assert list(served) == sorted(PLANS)
    for plan in served.values():
        create = create_schema(plan)
        update = plan["schemas"]["service_instance"]["update"]["parameters"]
        assert create["_show_form_view"] and update["_load_current_config"]
        assert create["properties"]["name"]["_BTPdefaultTemplate"] == {"elements": ["saSubdomain"]}
        assert sorted(create["_controlsOrder"]) == sorted(create["properties"])
        for name in ("region", "machineType"):
            choice = create["properties"][name]
            assert sorted(choice["_enumDisplayName"]) == sorted(choice["enum"])
        pools = create["properties"]["additionalWorkerNodePools"]["items"]
        assert pools["properties"]["labels"]["_controlType"] == "keyvalue"


@pytest.mark.parametrize("content_type", ["application/json", "application/yaml"])
def test_a_catalog_is_read_as_it_was_saved_or_refused(broker, content_type):
    catalog = broker.api.read(CATALOG)
    catalog["service"]["description"] = "Zürich"
    text = json.dumps(catalog, ensure_ascii=False)
    headers = {"Content-Type": content_type, "If-Match": "*"}
    for encoding in "utf-8-sig", "utf-16":
        broker.api.put(CATALOG, data=text.encode(encoding), headers=headers, expect=200)
    damaged = text.encode().replace(b"rich", b"r\xffch")
    refusal = broker.api.put(CATALOG, data=damaged, headers=headers, expect=400)
    assert "Line 1 holds bytes that are not UTF-8" in refusal.json()["description"]
    assert broker.api.read(CATALOG)["service"]["description"] == "Zürich"
