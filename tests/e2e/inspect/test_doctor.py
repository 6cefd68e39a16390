"""gpu-broker doctor, on installations that are sound and on each thing that can be wrong."""

import json

import pytest

from gpu_sandbox.processes import loopback_socket
from support import unique
from support.brokers import run_binary

CHECKS = {"database", "rights", "profiles", "bindings", "stack", "prices", "quota", "order",
          "allowance", "issuers"}


def examine(broker, **settings):
    result = run_binary("doctor", "-o", "json", **(broker.settings | settings))
    findings = json.loads(result.stdout)["items"]
    assert result.returncode == any(each["status"] == "error" for each in findings), result.stderr
    return findings


def faults(broker, **settings):
    """What is not ok, as text by check."""
    found = {}
    for each in examine(broker, **settings):
        if each["status"] != "ok":
            found[each["check"]] = found.get(each["check"], "") + each["message"]
    return found


@pytest.fixture
def dead_port():
    with loopback_socket() as listener:
        return listener.getsockname()[1]


def test_a_sound_installation_passes_and_nothing_is_made(brokers, garden):
    broker = brokers.prepare()
    findings = examine(broker)
    assert {(each["check"], each["status"]) for each in findings} == {
        (check, "ok") for check in CHECKS}, findings
    tried = [request for request in garden.requests(user=brokers.garden_user) if request.shoot]
    assert [request.status for request in tried] == [201] * 4
    assert not any(garden.shoots(request.shoot) for request in tried)
    table = run_binary("doctor", **broker.settings).stdout
    assert table.split()[:5] == ["CHECK", "STATUS", "FINDING", "database", "ok"]


def test_before_the_first_start_it_asks_for_quota_and_leaves_the_database_empty(brokers):
    broker = brokers.prepare(seeded=False)
    found = faults(broker)
    assert found.keys() == {"quota", "allowance"}
    assert "gpu-broker import" in found["quota"] and "plan azure" in found["quota"]
    assert "gpu-broker allowance set" in found["allowance"]
    assert broker.sql("SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


def test_a_database_that_cannot_serve(brokers, dead_port):
    broker = brokers.prepare()
    found = examine(broker, database_url=f"postgresql://u:sesame@127.0.0.1:{dead_port}/x")
    assert [(each["check"], each["status"]) for each in found] == [
        ("database", "error"), ("rights", "ok"), ("issuers", "ok")]
    assert "database-url" in found[0]["message"] and "sesame" not in str(found)

    role, empty = unique("role").replace("-", "_"), brokers.prepare(seeded=False)
    broker.sql(f"CREATE ROLE {role}")
    assert "may not create tables" in faults(empty, database_url=with_option(
        empty, f"role%3D{role}"))["database"]
    broker.sql(f"ALTER ROLE {role} CONNECTION LIMIT 2")
    assert "lower database-connections" in faults(empty, database_url=with_option(
        empty, f"role%3D{role}"))["database"]
    assert "read-only" in faults(broker, database_url=with_option(
        broker, "default_transaction_read_only%3Don"))["database"]
    broker.sql("INSERT INTO schema_migrations VALUES (999, 'future')")
    assert "run the newer release" in faults(broker)["database"]


def with_option(broker, option):
    url = broker.settings["database_url"]
    return f"{url}{'&' if '?' in url else '?'}options=-c%20{option}"


def test_each_missing_right_is_named(brokers, project):
    project.give_role(without="shoots/adminkubeconfig")
    found = faults(brokers.prepare(**project.settings))
    assert f"In {project.namespace} the broker may not create shoots/adminkubeconfig. " in (
        found["rights"])
    assert "garden-rbac.yaml" in found["rights"]
    assert "accounts.azure-shared.credentialsBinding" in found["bindings"]


def test_a_garden_that_refuses_the_token_or_is_away(brokers, garden):
    broker = brokers.prepare()
    garden.set_reachable(brokers.garden_user, False)
    found = faults(broker)
    assert "does not answer" in found["rights"] and "not checked" in found["bindings"]
    garden.set_reachable(brokers.garden_user, True)
    garden.revoke(brokers.garden_credentials.token)
    assert "token" in faults(broker)["rights"]


def test_a_full_project(brokers, project):
    project.give_role()
    project.add_shoot("foreign")
    project.add_limit("gardener", "1")
    assert "ResourceQuota" in faults(brokers.prepare(seeded=False, **project.settings))["project"]


def test_a_profile_that_is_missing_or_has_no_os_with_a_driver(brokers, garden):
    broker, name = brokers.start(mode="api"), unique("profile")
    broker.api.edit_catalog(lambda catalog: catalog["providers"]["aws"].update(cloudProfile=name))
    found = faults(broker)
    assert found.keys() == {"profiles"} and f"no CloudProfile {name}" in found["profiles"]

    garden.copy_cloud_profile("aws", name)
    try:
        assert faults(broker) == {}
        garden.edit_cloud_profile(name, lambda profile: profile["spec"]["machineImages"][0].update(
            versions=[{"version": "9999.1.0"}]))
        found = faults(broker)
        assert found.keys() == {"stack"} and "gardenlinux" in found["stack"]
    finally:
        garden.delete_cloud_profile(name)


def test_quota_counts_outside_the_eu_access_regions(brokers):
    broker = brokers.start(mode="api", seeded=False)
    broker.api.put("/api/v1/quotas/aws-shared/us-west-2/L-417A185B", json={"limit": 96}, expect=200)
    assert [each["status"] for each in examine(broker)
            if each["check"] == "quota" and "plan aws" in each["message"]] == ["ok"]


def test_a_profile_that_lacks_generation_2_or_eu_access(brokers, garden):
    def strip(profile):
        image = profile["spec"]["machineImages"][0]
        image["versions"] = [each for each in image["versions"] if "gen2" not in each["version"]]
        for region in profile["spec"]["regions"]:
            region.pop("accessRestrictions", None)

    broker, name = brokers.start(mode="api"), unique("profile")
    garden.copy_cloud_profile("azure", name)
    try:
        garden.edit_cloud_profile(name, strip)
        broker.api.edit_catalog(
            lambda catalog: catalog["providers"]["azure"].update(cloudProfile=name))
        stack, order = [each for each in examine(broker) if each["status"] != "ok"]
        assert stack["status"] == "warning" and "generation 2" in stack["message"]
        assert order["status"] == "error" and "platform region cf-ch20" in order["message"]
    finally:
        garden.delete_cloud_profile(name)


def test_gpus_without_a_price(brokers):
    broker = brokers.start(mode="api")
    broker.api.edit_catalog(
        lambda catalog: catalog["plans"]["gcp"].update(additionalMachines=["a3-edgegpu-8g"]))
    found = faults(broker)
    assert found.keys() == {"prices"} and "No GPU type of plan gcp has a price" in found["prices"]


def test_a_plan_that_takes_no_order_says_why(brokers):
    broker = brokers.start(mode="api")
    broker.api.edit_catalog(lambda catalog: catalog["providers"]["gcp"].update(volumeType="tape"))
    found = faults(broker)
    assert found.keys() == {"order"} and "Plan gcp" in found["order"] and "tape" in found["order"]


def test_what_only_gardener_knows_shows_in_the_dry_run(brokers, garden):
    garden.fault_requests(user=brokers.garden_user, path="dryRun", status=403, times=1)
    found = faults(brokers.prepare())
    assert found.keys() == {"order"} and "Gardener refuses plan aws" in found["order"]


def test_issuers_and_settings(brokers, sandbox, dead_port):
    broker, issuer = brokers.prepare(), sandbox.issuer.setting()
    assert "jwksUrl" in faults(broker, issuers=[
        issuer | {"jwksUrl": f"http://127.0.0.1:{dead_port}/keys"}])["issuers"]
    found = faults(broker, issuers=[issuer | {"roles": ["viewer"]}], basic_username=None,
                   basic_password=None, encryption_keys=None)
    assert "Nobody can be an operator" in found["issuers"] and "platform" in found["issuers"]
    assert "encryption-keys" in found["settings"]
    found = faults(broker, issuers=[{"issuer": "x"}], garden_kubeconfig="/nowhere")
    assert "jwksUrl" in found["issuers"] and "garden-kubeconfig" in found["settings"]
