"""KEB's parameters, seen in the Shoot and the cluster."""

import copy

import pytest

from support import PLANS, SERVICE_ID, eventually, pool
from support.osb import Osb
from support.shoots import MAIN_POOL, workers

EGRESS = "198.51.100.0/28"
OFFICE = "192.0.2.0/24"
ADMINISTRATORS = "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/gpu-broker-administrators"
ON = {"enabled": True}


@pytest.fixture(scope="module")
def limited(module_brokers):
    return module_brokers.start(egress_cidrs=EGRESS)


@pytest.fixture
def osb(limited):
    return limited.osb


def extensions(shoot):
    return {entry["type"]: entry["providerConfig"] for entry in shoot["spec"].get("extensions", [])}


def administrators(cluster):
    binding = cluster.get(ADMINISTRATORS)
    assert binding["roleRef"]["name"] == "cluster-admin"
    return [subject["name"] for subject in binding["subjects"]]


def codes(order):
    return [problem["code"] for problem in order.problems]


def with_defaults(schema, value):
    """What a form sends: every default filled in, also in objects that were left out."""
    if isinstance(value, list):
        return [with_defaults(schema["items"], item) for item in value]
    if not isinstance(value, dict):
        return value
    filled = dict(value)
    for name, inner in schema.get("properties", {}).items():
        if name in value or "default" in inner:
            filled[name] = with_defaults(inner, value.get(name, inner.get("default")))
        elif nested := with_defaults(inner, {}):
            filled[name] = nested
    return filled


def test_administrators_start_as_the_user_and_follow_updates(osb, garden, cluster_of):
    runtime = osb.provision(context={"user_id": "Ada@example.com"}).wait()
    cluster = cluster_of(runtime)
    assert administrators(cluster) == ["ada@example.com"]
    osb.update(runtime, administrators=["bo", "cy"]).wait()
    osb.update(runtime, administrators=[], expect=200)
    assert administrators(cluster) == ["bo", "cy"]

    garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"])
    osb.update(runtime, administrators=["di"], autoScalerMax=9).wait("failed")
    assert administrators(cluster) == ["bo", "cy"]


def test_someone_elses_binding_is_left_alone(osb, cluster_of):
    runtime = osb.provision().wait()
    cluster = cluster_of(runtime)
    theirs = cluster.get(ADMINISTRATORS) | {"metadata": {"name": "gpu-broker-administrators"}}
    cluster.delete(ADMINISTRATORS)
    cluster.create(ADMINISTRATORS.rpartition("/")[0], theirs)
    update = osb.update(runtime, administrators=["bo"]).wait("failed")
    assert "did not make the ClusterRoleBinding" in update.poll()["description"]
    assert administrators(cluster) == ["user@example.com"]


@pytest.mark.parametrize("plan", ["aws", "azure", "gcp"])
def test_own_ranges_and_a_colocated_control_plane(osb, garden, plan):
    ranges = {"nodes": "10.180.0.0/23", "pods": "10.8.0.0/16", "services": "10.9.0.0/20"}
    runtime = osb.provision(plan=plan, networking=ranges, colocateControlPlane=True).wait()
    spec = garden.shoot(runtime.id)["spec"]
    assert ranges.items() <= spec["networking"].items()
    assert spec["seedSelector"] == {"matchLabels": {"seed.gardener.cloud/region": spec["region"]}}
    assert "accessRestrictions" not in spec


def test_an_access_list_always_lets_the_broker_in(osb, garden):
    runtime = osb.provision(accessControlList={"allowedCIDRs": [OFFICE]},
                            ingressFiltering=True).wait()
    assert extensions(garden.shoot(runtime.id)) == {
        "acl": {"rule": {"action": "ALLOW", "type": "remote_ip", "cidrs": [OFFICE, EGRESS]}},
        "shoot-networking-filter": {"egressFilter": {"blackholingEnabled": True}}}
    osb.update(runtime, accessControlList={"allowedCIDRs": []}, ingressFiltering=False).wait()
    assert extensions(garden.shoot(runtime.id)) == {}


def test_changed_egress_ranges_reach_the_access_lists_without_an_update(brokers, garden):
    old = brokers.start(egress_cidrs=EGRESS)
    runtime = old.osb.provision(accessControlList={"allowedCIDRs": [OFFICE]}).wait()

    def allowed():
        return extensions(garden.shoot(runtime.id))["acl"]["rule"]["cidrs"]
    new = old.replica(egress_cidrs="203.0.113.0/28")
    eventually(lambda: allowed() == [OFFICE, "203.0.113.0/28"], "the new range")

    # The replica with the old setting writes it with an update, but does not insist on it.
    old.osb.update(runtime, autoScalerMax=9).wait()
    eventually(lambda: allowed() == [OFFICE, "203.0.113.0/28"], "the new range again")
    assert new.api.read(f"/api/v1/instances/{runtime.id}")["drift"] is None


def test_gvisor_and_larger_disks_reach_their_pools(osb, garden, cluster_of):
    runtime = osb.provision([pool("safe", "m6i.large", gvisor=ON),
                             pool(additionalVolumeSizeGi=1000)], additionalVolumeSizeGi=20).wait()
    sizes = {name: worker["volume"]["size"]
             for name, worker in workers(garden.shoot(runtime.id)).items()}
    assert sizes == {MAIN_POOL: "100Gi", "safe": "80Gi", "gpu": "1080Gi"}

    def sandboxed():
        return {labels["worker.gardener.cloud/pool"] for node in cluster_of(runtime).nodes()
                if "containerruntime.worker.gardener.cloud/gvisor"
                in (labels := node["metadata"]["labels"])}

    assert sandboxed() == {"safe"}
    assert codes(osb.update(runtime, [pool(gvisor=ON)], expect=400)) == ["NotSupported"]
    before = {node["metadata"]["uid"] for node in cluster_of(runtime).nodes(MAIN_POOL)}
    osb.update(runtime, [pool("safe", "m6i.large")], gvisor=ON).wait()
    eventually(lambda: sandboxed() == {MAIN_POOL}, "the label to move")
    assert {node["metadata"]["uid"] for node in cluster_of(runtime).nodes(MAIN_POOL)} == before
    assert {name for name, worker in workers(garden.shoot(runtime.id)).items()
            if "containerRuntimes" in worker["cri"]} == {MAIN_POOL}


def test_a_quote_prices_the_larger_disk(limited):
    body = {"plan": "aws", "parameters": {"additionalVolumeSizeGi": 64}}
    lines = limited.api.post("/api/v1/quotes", body, expect=200).json()["lines"]
    assert [line["pool"] for line in lines if line["meter"] == "extraVolume"] == [MAIN_POOL]


def test_what_is_only_stored_is_said_so(osb):
    modules = {"channel": "fast", "list": [{"name": "keda"}]}
    runtime = osb.provision(modules=modules).wait()
    assert "modules was stored but not applied" in runtime.poll()["description"]
    update = osb.update(runtime, auditLogAccess=True).wait()
    assert "auditLogAccess was stored but not applied" in update.poll()["description"]
    stored = osb.fetch(runtime).json()["parameters"]
    assert (stored["modules"], stored["auditLogAccess"]) == (modules, True)


def test_saying_the_same_again_writes_nothing(osb, garden):
    sent = dict(additionalWorkerNodePools=[pool()], additionalVolumeSizeGi=5, gvisor=ON,
                administrators=["bo"], networking={"nodes": "10.1.0.0/16"}, ingressFiltering=True,
                accessControlList={"allowedCIDRs": [OFFICE]}, colocateControlPlane=True,
                modules={"default": True}, auditLogAccess=True,
                oidc={"clientID": "app", "issuerURL": "https://id.example.org"})
    runtime = osb.provision(**sent).wait()
    stored = osb.fetch(runtime).json()["parameters"]
    writes = len(garden.writes(runtime.name))
    plan = next(plan for plan in osb.catalog()["services"][0]["plans"] if plan["name"] == "aws")
    schema = plan["schemas"]["service_instance"]["update"]["parameters"]
    filled = with_defaults(schema, copy.deepcopy(sent))
    assert filled != sent
    for parameters in ({}, with_defaults(schema, {}), sent, filled):
        osb.update(runtime, **parameters, expect=200)
        assert osb.fetch(runtime).json()["parameters"] == stored
    assert len(garden.writes(runtime.name)) == writes


def test_the_cockpits_untouched_form_changes_nothing(osb):
    runtime = osb.provision([pool(min=0)]).wait()
    stored = osb.fetch(runtime).json()["parameters"]
    form = dict(name=runtime.name, ingressFiltering=False, gvisor={"enabled": False},
                accessControlList={}, oidc={}, administrators=[])
    osb.update(runtime, [pool(min=0, sharing={}, labels={}, surge=True)], **form, expect=200)
    assert osb.fetch(runtime).json()["parameters"] == stored

    osb.update(runtime, **form, autoScalerMax=9).wait()
    assert osb.fetch(runtime).json()["parameters"] == stored | {"autoScalerMax": 9}


def test_an_eu_access_region_restricts_the_shoot(limited, garden):
    runtime = Osb(limited.api, "/oauth/cf-eu11/v2").provision().wait()
    restrictions = garden.shoot(runtime.id)["spec"]["accessRestrictions"]
    assert [restriction["name"] for restriction in restrictions] == ["eu-access-only"]


def test_leaving_out_the_licence_and_the_plan_gets_nobody_past(broker):
    broker.api.edit_catalog(
        lambda catalog: catalog["plans"]["aws"].update(internalOnlyMachines=["g4dn"]))
    osb, customer = broker.osb, {"license_type": "CUSTOMER"}
    osb.provision([pool()], context={"license_type": "SAPDEV"})
    assert codes(osb.provision([pool()], context=customer, expect=400)) == ["InternalOnly"]
    runtime = osb.provision(context=customer).wait()
    for more in ({}, {"plan_id": PLANS["aws"]}, {"context": {"license_type": ""}},
                 {"context": {"license_type": None}}):
        body = {"service_id": SERVICE_ID, "parameters": {"additionalWorkerNodePools": [pool()]}}
        osb.api.patch(osb.path(runtime.id), body | more, params={"accepts_incomplete": "true"},
                      expect=400)
    assert codes(osb.update(runtime, [pool()], expect=400)) == ["InternalOnly"]
