"""adopt --from-keb, on runtimes in the shapes that KEB and its infrastructure manager leave."""

import contextlib
import copy
import json
import uuid

import pytest
import yaml

from gpu_sandbox.plans import PLANS, SERVICE_ID
from support import pool, unique
from support.adoptions import ForeignShoots
from support.clusters import Client
from support.osb import Order, Osb
from support.own_shoots import aws_zone, change, new_shoot
from support.shoots import GPU, GPU_TAINT, MAIN_POOL, workers

pytestmark = pytest.mark.brisk

pytestmark = pytest.mark.long

CREATED = "2025-03-01T08:00:00Z"
SECRET = "made-up-and-never-shown"
BUILD_PLAN = "0b0b0b0b-0000-4000-8000-00000000000b"
BINDINGS = "/apis/rbac.authorization.k8s.io/v1/clusterrolebindings"
ISSUERS = "/apis/authentication.gardener.cloud/v1alpha1/openidconnects"
AWS_ZONES = ["eu-central-1b", "eu-central-1a", "eu-central-1c"]
AWS_SUBNETS = {"spec.provider.infrastructureConfig.networks.zones": [
    aws_zone(index) | {"name": zone} for index, zone in enumerate(AWS_ZONES)]}
GCP_ZONES = ["europe-west4-c", "europe-west4-b", "europe-west4-a"]
BLANK = {"clientID": "", "issuerURL": "", "groupsClaim": "", "signingAlgs": [],
         "usernameClaim": "", "usernamePrefix": ""}
OWN_MARKS = {"labels": {"app.kubernetes.io/name": "fold"},
             "taints": [{"key": GPU, "value": "true", "effect": "NoSchedule"}]}


def issuer(name, **fields):
    return {"clientID": name, "issuerURL": f"https://login.example.com/{name}",
            "groupsClaim": "groups", "groupsPrefix": "-", "signingAlgs": ["RS256"],
            "usernameClaim": "sub", "usernamePrefix": "-", **fields}


def worker(name, machine, zones, minimum=3, maximum=20, disk="80Gi", volume="gp3", **more):
    return {"name": name, "minimum": minimum, "maximum": maximum, "zones": zones,
            "maxSurge": len(zones), "maxUnavailable": 0, "volume": {"size": disk, "type": volume},
            "machine": {"type": machine, "image": {"name": "gardenlinux", "version": "1877.8.0"}},
            **more}


# `sent` is what the platform has stored, and `listed` where KEB's list differs from that.
SHAPES = {
    "alias-and-own-taint": {
        "provider": "aws",
        "sent": {"region": "eu-central-1", "machineType": "mi.large", "autoScalerMax": 9,
                 "additionalWorkerNodePools": [pool("gpu", "g6.4xlarge", 1, 3, **OWN_MARKS)]},
        "workers": [worker(MAIN_POOL, "c7i.large", AWS_ZONES, maximum=9),
                    worker("gpu", "g6.4xlarge", AWS_ZONES[:1], 1, 3, **OWN_MARKS)],
        "shoot": AWS_SUBNETS},
    "other-plan-and-big-disk": {
        "provider": "azure", "plan": BUILD_PLAN,
        "sent": {"region": "westeurope", "machineType": "Standard_D16_v3",
                 "additionalVolumeSizeGi": 50, "networking": {"nodes": "10.250.0.0/16"},
                 "administrators": ["ann@example.com", "bob@example.com"],
                 "oidc": {"list": [issuer("staff"),
                                   issuer("robots", requiredClaims=["repo=fold"])]},
                 "modules": {"channel": "regular", "list": [{"name": "keda", "channel": "fast"}]}},
        "issuers": [issuer("staff"), issuer("robots", requiredClaims={"repo": "fold"})],
        "workers": [worker(MAIN_POOL, "Standard_D16s_v5", ["2", "1", "3"], disk="144Gi",
                           volume="StandardSSD_LRS")],
        "shoot": {"spec.provider.infrastructureConfig.networks.zones": [
            {"name": name, "cidr": f"10.250.{32 * index}.0/19"}
            for index, name in enumerate((2, 1, 3))]}},
    "dual-stack-and-moved": {
        "provider": "gcp",
        "sent": {"region": "europe-west4",
                 "networking": {"nodes": "10.250.0.0/16", "dualStack": True}, "maxSurge": 3,
                 "oidc": BLANK | {"groupsPrefix": "", "requiredClaims": []},
                 "additionalWorkerNodePools": [pool("l4", "g2-standard-8", 3, 6, ha=True)]},
        "listed": {"oidc": BLANK},
        "entry": {"subscriptionGlobalAccountID": "the-account-before"},
        "workers": [worker(MAIN_POOL, "n2-standard-2", GCP_ZONES, volume="pd-balanced"),
                    worker("l4", "g2-standard-8", GCP_ZONES, 3, 6, volume="pd-balanced")],
        "shoot": {"spec.region": "europe-west4", "spec.networking.ipFamilies": ["IPv4", "IPv6"],
                  "spec.provider.controlPlaneConfig.zone": GCP_ZONES[0]}},
    "eu-access-and-blank-claims": {
        "provider": "aws",
        "sent": {"region": "eu-central-1", "colocateControlPlane": True,
                 "accessControlList": {"allowedCIDRs": ["192.0.2.0/24"]},
                 "oidc": {"clientID": "new", "issuerURL": "https://login.example.com/new"}},
        "listed": {"oidc": issuer("new", groupsClaim="", groupsPrefix="", signingAlgs=None,
                                  usernameClaim="", usernamePrefix="")},
        "issuers": [issuer("new", usernameClaim="email", signingAlgs=None)],
        "entry": {"subAccountRegion": "cf-eu11", "licenseType": "CUSTOMER"},
        "workers": [worker(MAIN_POOL, "m6i.large", AWS_ZONES)],
        "shoot": AWS_SUBNETS | {
            "spec.accessRestrictions": [{"name": "eu-access-only"}],
            "spec.extensions": [{"type": "acl", "providerConfig": {"rule": {
                "action": "ALLOW", "type": "remote_ip",
                "cidrs": ["192.0.2.0/24", "198.51.100.0/24"]}}}]}},
}


class KebRuntime:
    def __init__(self, shape):
        self.shape, self.name = shape, new_shoot()["metadata"]["name"]
        self.id, self.runtime_id = str(uuid.uuid4()), str(uuid.uuid4())
        self.sent = {"name": self.name} | shape["sent"]
        self.listed = self.sent | shape.get("listed", {})
        self.plan = shape.get("plan", PLANS[shape["provider"]])
        self.administrators = self.sent.get("administrators", ["owner@example.com"])
        self.issuers = shape.get("issuers", [issuer("default")])
        self.entry = {
            "instanceID": self.id, "runtimeID": self.runtime_id, "shootName": self.name,
            "globalAccountID": unique("account"), "subscriptionGlobalAccountID": "",
            "subAccountID": unique("sub"), "subAccountRegion": "cf-eu10",
            "servicePlanID": self.plan, "userID": "owner@example.com",
            "parameters": self.listed | {"kubeconfig": SECRET},
            "status": {"state": "succeeded", "createdAt": CREATED, "modifiedAt": CREATED},
            "runtimeConfig": {"spec": {
                "security": {"administrators": self.administrators},
                "shoot": {"kubernetes": {"kubeAPIServer": {
                    "additionalOidcConfig": self.issuers}}}}},
        } | shape.get("entry", {})

    def build(self, shoots):
        shoot = change(new_shoot(self.shape["provider"]), copy.deepcopy(self.shape["shoot"]))
        shoot["spec"]["provider"]["workers"] = self.shape["workers"]
        shoot["metadata"] = {"name": self.name, "annotations": {
            "infrastructuremanager.kyma-project.io/runtime-id": self.runtime_id}}
        shoots.add(shoot)
        return self

    def patch(self, osb, parameters, expect):
        context = {"globalaccount_id": self.entry["globalAccountID"],
                   "subaccount_id": self.entry["subAccountID"], "user_id": "owner@example.com"}
        answer = osb.api.patch(osb.path(self.id), {
            "service_id": SERVICE_ID, "plan_id": self.plan, "context": context,
            "parameters": parameters}, params={"accepts_incomplete": "true"}, expect=expect)
        return Order(osb, self.id, self.name, self.plan, answer)


@pytest.fixture(scope="module")
def broker(module_brokers):
    started = module_brokers.start(public_url="https://keb.example.com",
                                   egress_cidrs="198.51.100.7/32")
    started.api.edit_catalog(lambda catalog: catalog["plans"].update(
        {"build-runtime-azure": catalog["plans"]["azure"] | {"id": BUILD_PLAN}}))
    return started


@pytest.fixture
def shoots(garden):
    with contextlib.closing(ForeignShoots(garden)) as made:
        yield made


def adopt(broker, folder, *pages, total=None, flags=("--mode", "managed", "-o", "json")):
    files = [folder / f"page-{number}.json" for number in range(len(pages))]
    for file, page in zip(files, pages):
        file.write_text(json.dumps({"data": page, "count": len(page),
                                    "totalCount": total or sum(map(len, pages))}))
    done = broker.cli("adopt", "--from-keb", *map(str, files), *flags)
    assert SECRET not in done.stdout + done.stderr
    return done


def has_all(whole, part):
    if isinstance(part, dict):
        return all(has_all(whole.get(key), value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(has_all, whole, part))
    return whole == part


@pytest.mark.parametrize("shape", SHAPES)
def test_the_platform_notices_nothing(broker, garden, shoots, tmp_path, shape):
    runtime = KebRuntime(SHAPES[shape]).build(shoots)
    osb = Osb(broker.keb.api, f"/oauth/{runtime.entry['subAccountRegion']}/v2")
    before = garden.shoot(runtime.name)["spec"]
    done = adopt(broker, tmp_path, [runtime.entry])
    assert done.returncode == 0, done.stdout + done.stderr

    view = broker.api.instance(runtime.id)
    assert (view["runtimeId"], view["globalAccount"], view["createdAt"]) == (
        runtime.runtime_id, runtime.entry["globalAccountID"], CREATED)
    assert osb.api.read(f"{osb.path(runtime.id)}/last_operation")["state"] == "succeeded"
    fetched = osb.api.read(osb.path(runtime.id))
    assert fetched["plan_id"] == runtime.plan and SECRET not in json.dumps(fetched)
    assert fetched["parameters"]["platform_region"] == runtime.entry["subAccountRegion"]
    stored = fetched["parameters"]["parameters"]
    assert has_all(stored, runtime.listed), stored

    link = fetched["metadata"]["labels"]["KubeconfigURL"]
    assert link == f"https://keb.example.com/kubeconfig/{runtime.id}"
    kubeconfig = broker.anonymous.get(f"/kubeconfig/{runtime.id}", expect=200).text
    users = yaml.safe_load(kubeconfig)["users"]
    assert all(each["issuerURL"] in json.dumps(users) for each in runtime.issuers)

    for parameters in (runtime.sent, runtime.listed, stored, {}):
        runtime.patch(osb, parameters, expect=200)
    assert garden.shoot(runtime.name)["spec"] == before
    runtime.patch(osb, runtime.sent | {"autoScalerMax": 7}, expect=202).wait()
    workers({"spec": before})[MAIN_POOL]["maximum"] = 7
    assert garden.shoot(runtime.name)["spec"] == before

    again = adopt(broker, tmp_path, [runtime.entry])
    assert again.returncode == 0 and json.loads(again.stdout)["items"][0]["changes"] == []
    assert garden.shoot(runtime.name)["spec"] == before
    assert SECRET not in json.dumps(garden.shoot(runtime.name)) + broker.log_text()


@pytest.mark.parametrize("shape", ["alias-and-own-taint", "dual-stack-and-moved"])
def test_guard_and_stack_replace_no_node_and_outlast_the_stored_parameters(
        broker, garden, shoots, tmp_path, shape):
    runtime = KebRuntime(SHAPES[shape]).build(shoots)
    assert adopt(broker, tmp_path, [runtime.entry]).returncode == 0
    nodes = [node["name"] for node in garden.nodes(runtime.name)]
    before = garden.shoot(runtime.name)["spec"]["provider"]["workers"][1]

    for gpu in ({"guard": "enforced"}, {"stack": "broker"}):
        runtime.patch(broker.keb, {"gpu": gpu}, 202).wait()
    runtime.patch(broker.keb, runtime.sent, 200)
    bigger = runtime.sent["additionalWorkerNodePools"][0] | {"autoScalerMax": 9}
    runtime.patch(broker.keb, {"additionalWorkerNodePools": [bigger]}, 202).wait()

    after = garden.shoot(runtime.name)["spec"]["provider"]["workers"][1]
    assert after["taints"] == before.get("taints", [GPU_TAINT])
    assert {key for key in after | before if after.get(key) != before.get(key)} <= {
        "maximum", "labels", "taints", "systemComponents"}
    assert [node["name"] for node in garden.nodes(runtime.name)] == nodes
    assert broker.api.instance(runtime.id)["gpu"] == {"guard": "enforced", "stack": "broker"}


def test_each_instance_that_cannot_come_says_why_and_a_part_is_called_one(broker, shoots, tmp_path):
    shape = SHAPES["alias-and-own-taint"]
    good, other = KebRuntime(shape).build(shoots), KebRuntime(shape).build(shoots)
    refused = [KebRuntime(shape).entry | changes for changes in (
        {"runtimeID": "", "status": {"state": "suspended"}}, {"status": {"state": "deprovisioned"}},
        {"status": {"state": "failed"}}, {"status": {"state": "updating"}}, {},
        {"shootName": other.name})]
    refused[1]["shootName"] = good.name

    dry = adopt(broker, tmp_path, refused, [good.entry], total=250, flags=["--dry-run"])
    assert "7 of KEB's 250" in dry.stderr and "1 to adopt" in dry.stdout
    broker.api.get(f"/api/v1/instances/{good.id}", expect=404)

    done = adopt(broker, tmp_path, refused, [good.entry])
    assert done.returncode == 1 and "of KEB's" not in done.stderr
    assert [[problem["code"] for problem in item["problems"]]
            for item in json.loads(done.stdout)["items"]] == [
        ["Suspended"], ["Deleted"], ["Failed"], ["Busy"], ["ShootNotFound"], ["OtherRuntime"], []]
    assert broker.api.instance(good.id)["mode"] == "managed"


def test_access_that_kyma_gave_ends_with_the_update_that_ends_it(broker, garden, shoots, tmp_path):
    runtime = KebRuntime(SHAPES["other-plan-and-big-disk"]).build(shoots)
    assert adopt(broker, tmp_path, [runtime.entry]).returncode == 0
    with Client(garden.cluster_kubeconfig(runtime.name)) as cluster:
        cluster.define("openidconnects.authentication.gardener.cloud", "OpenIDConnect", "v1alpha1")
        kymas = {"operator.kyma-project.io/managed-by": "infrastructure-manager"}
        for name, labels in (("kyma-oidc-0", kymas), ("the-teams", {})):
            cluster.create(ISSUERS, {"apiVersion": "authentication.gardener.cloud/v1alpha1",
                                     "kind": "OpenIDConnect",
                                     "metadata": {"name": name, "labels": labels}})
        for user in (*runtime.administrators, "cyd@example.com"):
            cluster.create(BINDINGS, {
                "metadata": {"name": f"admin-{user[:3]}", "labels": {
                    "reconciler.kyma-project.io/managed-by": "infrastructure-manager"}},
                "roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole",
                            "name": "cluster-admin"},
                "subjects": [{"apiGroup": "rbac.authorization.k8s.io", "kind": "User",
                              "name": user}]})

        def left():
            return {item["metadata"]["name"] for path in (BINDINGS, ISSUERS)
                    for item in cluster.items(path)} & {
                "admin-ann", "admin-bob", "admin-cyd", "kyma-oidc-0", "the-teams"}

        garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"], times=1)
        runtime.patch(broker.keb, {"administrators": [*runtime.administrators, "cyd@example.com"],
                                   "autoScalerMax": 7}, 202).wait("failed")
        runtime.patch(broker.keb, {"administrators": ["ann@example.com"]}, 202).wait()
        assert left() == {"admin-ann", "admin-cyd", "kyma-oidc-0", "the-teams"}
        runtime.patch(broker.keb, {"oidc": {"list": [issuer("staff")]}}, 202).wait()
        assert left() == {"admin-ann", "admin-cyd", "the-teams"}
