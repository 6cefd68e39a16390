"""What the project lacks is found before the order, or else read from Gardener's refusal."""

import json

import pytest

from gpu_sandbox.garden.api import BINDINGS, CLOUD_PROFILES, NAMESPACE, dig
from support import eventually, unique
from support.brokers import run_binary
from support.previews import preview

pytestmark = pytest.mark.brisk

QUOTAS = f"/api/v1/namespaces/{NAMESPACE}/resourcequotas"


def problems(broker):
    return [problem["code"] for problem in preview(broker.api)["problems"]]


def remove(admin, path):
    admin.delete(path)
    eventually(lambda: admin.get(path) is None, f"{path} to go")


def assert_both_fail(broker, accepted, problem, cause):
    """`accepted` was ordered while all was well, from a broker without workers."""
    eventually(lambda: problem in problems(broker), problem)
    broker.restart(workers=1)
    accepted.wait("failed")
    assert broker.api.read(f"/api/v1/operations/{accepted.operation}")["cause"] == cause


def test_the_doctor_passes_with_the_role_alone(broker):
    result = run_binary("doctor", "-o", "json", **broker.settings)

    findings = json.loads(result.stdout)["items"]
    assert [finding for finding in findings if finding["status"] != "ok"] == []
    assert {"rights", "order"} <= {finding["check"] for finding in findings}


def test_a_missing_binding(broker, admin):
    name = unique("binding")
    admin.create(BINDINGS, admin.get(f"{BINDINGS}/aws-shared") | {"metadata": {"name": name}})
    broker.restart(workers=0).api.edit_catalog(
        lambda catalog: catalog["accounts"]["aws-shared"].update(credentialsBinding=name))
    accepted = broker.osb.provision()

    remove(admin, f"{BINDINGS}/{name}")

    assert_both_fail(broker, accepted, "NoCredentialsBinding", "CredentialsBindingMissing")


def test_a_missing_cloud_profile(broker, admin, garden):
    name = unique("profile")
    garden.copy_cloud_profile("aws", name)
    broker.restart(workers=0).api.edit_catalog(
        lambda catalog: catalog["providers"]["aws"].update(cloudProfile=name))
    accepted = broker.osb.provision()

    remove(admin, f"{CLOUD_PROFILES}/{name}")

    assert_both_fail(broker, accepted, "NoCloudProfile", "CloudProfileMissing")


@pytest.fixture
def limit(admin):
    def set_limit(shoots):
        admin.create(QUOTAS, {"metadata": {"name": "gardener"},
                              "spec": {"hard": {"count/shoots.core.gardener.cloud": shoots}}})
        eventually(lambda: dig(admin.get(f"{QUOTAS}/gardener"), "status.used"), "the count")

    yield set_limit
    admin.request("DELETE", f"{QUOTAS}/gardener")


def test_a_full_project(broker, garden, limit):
    eventually(lambda: not garden.shoots(), "the Shoots of other tests to go")
    broker.osb.provision().wait()
    accepted = broker.restart(workers=0).osb.provision()

    limit(1)

    assert_both_fail(broker, accepted, "ProjectFull", "ProjectFull")
