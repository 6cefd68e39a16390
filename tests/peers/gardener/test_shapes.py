"""Gardener accepts, schedules and changes the Shoots of the less plain orders."""

import pytest

from support import pool
from support.osb import Osb
from support.shoots import MAIN_POOL, workers

pytestmark = pytest.mark.brisk

SLICED = {"mode": "time-slicing", "replicas": 4}
MIG = {"mode": "mig", "profile": "1g.10gb"}
MARKS = {"labels": {"app.kubernetes.io/name": "trainer"}, "annotations": {"owner": "lab"},
         "taints": [{"key": "dedicated", "value": "ml", "effect": "NoExecute"}]}


@pytest.mark.parametrize("plan, small, large", [
    ("aws", "g4dn.xlarge", "p4d.24xlarge"),
    ("azure", "Standard_NC4as_T4_v3", "Standard_NC24ads_A100_v4"),
    ("gcp", "g2-standard-4", "a2-ultragpu-1g"),
])
def test_shared_pools_and_zones_from_zero_under_a_highly_available_control_plane(
        broker, garden, plan, small, large):
    broker.api.edit_catalog(
        lambda catalog: catalog["plans"][plan].update(controlPlaneFailureTolerance="zone"))
    pools = [pool("zones", small, min=0, max=2, ha=True, **MARKS),
             pool("sliced", small, sharing=SLICED, surge=False)]

    runtime = broker.osb.provision(pools, plan=plan, gvisor={"enabled": True}).wait()
    broker.osb.update(runtime, [*pools, pool("mig", large, max=1, sharing=MIG)]).wait()

    shoot = garden.shoot(runtime.id)
    spec, built = shoot["spec"], workers(shoot)
    assert spec["controlPlane"]["highAvailability"]["failureTolerance"]["type"] == "zone"
    assert spec["provider"]["workersSettings"]["sshAccess"] == {"enabled": False}
    assert list(built) == [MAIN_POOL, "zones", "sliced", "mig"]
    assert built["zones"]["minimum"] == 0 and len(built["zones"]["zones"]) > 1
    assert broker.api.instance(runtime.id)["drift"] is None


def test_eu_access_with_its_own_ranges_filters_and_issuer(broker, garden):
    broker.restart(egress_cidrs="198.51.100.0/24")
    osb = Osb(broker.keb.api, "/oauth/cf-eu11/v2")
    runtime = osb.provision(
        networking={"nodes": "10.180.0.0/20"}, ingressFiltering=True,
        accessControlList={"allowedCIDRs": ["192.0.2.0/24"]},
        oidc={"clientID": "lab", "issuerURL": "https://login.lab.example"}).wait()
    osb.update(runtime, oidc={"list": []}, ingressFiltering=False).wait()

    spec = garden.shoot(runtime.id)["spec"]
    assert [restriction["name"] for restriction in spec["accessRestrictions"]] == ["eu-access-only"]
    assert spec["networking"]["nodes"] == "10.180.0.0/20"
    assert "acl" in [extension["type"] for extension in spec["extensions"]]
