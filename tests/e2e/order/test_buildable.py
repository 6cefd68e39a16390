"""What cannot be built is refused, and a runtime's network and disks count against quota."""

import json

from gpu_sandbox.seed import quota_path
from support import eventually, pool
from support.api import ACCOUNT, REGION
from support.osb import Osb
from support.previews import preview

VPCS, ADDRESSES, GATEWAYS = "L-F678F1CE", "L-0263D0A3", "L-FE5A380F"
GCP = {"account": "gcp-shared", "region": "europe-west3"}


def upload(broker, document, **query):
    return broker.api.post("/api/v1/imports", data=json.dumps(document).encode(), params=query,
                           expect=200).json()


def network_held(broker):
    return dict(broker.sql("SELECT bucket, reserved FROM ledger WHERE bucket = ANY(%s)",
                           [[VPCS, ADDRESSES, GATEWAYS]]))


def findings(broker):
    return broker.api.items("/api/v1/audit", sharedProject="true")


def test_orders_quotes_and_previews_refuse_a_small_pod_range_alike(broker):
    parameters = {"networking": {"nodes": "10.250.0.0/16", "pods": "10.96.0.0/21"},
                  "autoScalerMax": 20}
    [problem] = broker.osb.provision(expect=400, **parameters).problems
    assert (problem["code"], problem["path"]) == ("RangeTooSmall", "parameters.networking.pods")
    assert broker.sql("SELECT * FROM holds") == []

    body = {"plan": "aws", "parameters": Osb.provision_body(**parameters)["parameters"]}
    assert broker.api.post("/api/v1/quotes", body, expect=400).json()["problems"] == [problem]
    answer = preview(broker.basic, **parameters)
    assert answer["problems"] == [problem]
    [smaller] = answer["alternatives"]
    assert smaller["parameters"]["autoScalerMax"] == 5
    broker.osb.provision(**smaller["parameters"]).wait()


def test_a_default_aws_account_has_addresses_for_one_runtime_a_region(broker):
    assert any(ADDRESSES in sentence for sentence in preview(broker.basic)["unchecked"])
    upload(broker, {"Quotas": [
        {"QuotaCode": code, "Value": 5.0,
         "QuotaArn": f"arn:aws:servicequotas:{REGION}:111122223333:{service}/{code}"}
        for service, code in (("vpc", VPCS), ("vpc", GATEWAYS), ("ec2", ADDRESSES))]})
    limits, usage = preview(broker.basic)["unchecked"]
    assert "On-Demand Standard" in limits and ADDRESSES not in limits and ADDRESSES in usage
    first = broker.osb.provision().wait()
    assert network_held(broker) == {VPCS: 1, ADDRESSES: 3, GATEWAYS: 1}

    second = broker.osb.provision(expect=400)
    assert [(problem["code"], problem["path"]) for problem in second.problems] == [
        ("QuotaExceeded", "parameters.region")]
    assert "You can order the runtime in " in second.description
    quota = broker.api.quota(ADDRESSES)
    assert (quota["running"], quota["idleHolders"], quota["increase"]["to"]) == (3, [], 6)
    broker.api.put(quota_path(ACCOUNT, REGION, ADDRESSES), {"overcommit": "2"}, expect=400)

    broker.osb.deprovision(first).wait()
    assert network_held(broker) == {VPCS: 0, ADDRESSES: 0, GATEWAYS: 0}
    broker.osb.provision()


def test_gcp_usage_is_split_between_the_broker_and_others(broker):
    runtime = broker.osb.provision(
        [pool("big", "n2-standard-2", min=1, max=1, additionalVolumeSizeGi=20)],
        plan="gcp", region=GCP["region"], autoScalerMax=3).wait()
    eventually(lambda: broker.api.quota("SSD_TOTAL_GB", **GCP)["running"] == 3 * 80 + 100,
               "the nodes' disks to be counted")
    upload(broker, [{"metric": "SSD_TOTAL_GB", "limit": 1000, "usage": 400},
                    {"metric": "CPUS_ALL_REGIONS", "limit": 32, "usage": 10},
                    {"metric": "NETWORKS", "limit": 5, "usage": 2}], **GCP)

    disks = broker.api.quota("SSD_TOTAL_GB", **GCP)
    assert (disks["reserved"], disks["external"]) == (6 * 80 + 2 * 100, 60)
    assert [(holder["instanceId"], holder["running"]) for holder in disks["idleHolders"]] == [
        (runtime.id, 340)]
    assert [broker.api.quota(bucket, GCP["account"], "global")["external"]
            for bucket in ("CPUS_ALL_REGIONS", "NETWORKS")] == [2, 1]
    [problem] = broker.osb.update(runtime, additionalVolumeSizeGi=100, expect=400).problems
    assert problem["path"] == "parameters.additionalVolumeSizeGi"
    assert findings(broker) == []


def test_azures_network_usages_are_imported(broker):
    place = {"account": "azure-shared", "region": "westeurope"}
    scope = "/subscriptions/1/providers/Microsoft.Network/locations/westeurope/usages"
    upload(broker, [{"id": f"{scope}/PublicIPAddresses", "currentValue": "8", "limit": "10",
                     "name": {"value": "PublicIPAddresses"}, "unit": "Count"}])
    assert broker.api.quota("PublicIPAddresses", **place)["free"] == 2
    refusal = broker.osb.provision(plan="azure", region=place["region"], expect=400)
    assert "For its zones, the runtime needs 3" in refusal.description


def test_openstacks_volumes_are_imported_and_held(broker):
    place = {"account": "openstack-shared", "region": "dc-1"}
    upload(broker, [{"Name": "maxTotalVolumes", "Value": 30},
                    {"Name": "totalVolumesUsed", "Value": 2},
                    {"Name": "maxTotalVolumeGigabytes", "Value": 100},
                    {"Name": "totalGigabytesUsed", "Value": 40}], **place)
    assert broker.api.quota("volumes", **place)["free"] == 28
    refusal = broker.keb.provision(plan="sap-converged-cloud", expect=400)
    assert "in quota bucket gigabytes" in refusal.description


def test_a_runtime_of_an_earlier_release_is_counted_and_may_stay(broker):
    runtime = broker.osb.provision().wait()
    broker.restart(mode="api")
    buckets = [[VPCS, ADDRESSES, GATEWAYS]]
    broker.sql("DELETE FROM holds WHERE bucket = ANY(%s)", buckets)
    broker.sql("DELETE FROM ledger WHERE bucket = ANY(%s)", buckets)
    broker.sql("UPDATE instances SET spec = (spec::jsonb #- '{networking,zones}')::text")
    assert findings(broker) == []
    broker.api.set_quota(0, VPCS)

    broker.restart(mode="all")
    eventually(lambda: network_held(broker) == {VPCS: 1, ADDRESSES: 3, GATEWAYS: 1},
               "the holds to be completed")
    broker.osb.update(runtime, autoScalerMax=10).wait()
    assert findings(broker) == []
