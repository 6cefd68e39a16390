"""What the clouds' own exports do to quota and availability."""

import json
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from support import eventually, pool
from support.api import G_FAMILY_BUCKET, REGION
from support.shoots import workers

EXPORTS = Path(__file__).parents[2] / "data" / "cloud-exports"
A, B, C = (REGION + letter for letter in "abc")
NEEDS_REGION = {"azure-list-usage.json": "westeurope", "azure-list-usage.txt": "westeurope",
                "azure-usages-rest.json": "westeurope", "gcp-region-quotas.csv": "europe-west3"}
SOUND_FILES = sorted(path.name for cloud in ("aws", "azure", "gcp", "quota")
                     for path in EXPORTS.glob(f"{cloud}-*") if "truncated" not in path.name)


def upload(broker, content, expect=200, **query):
    """`content` is the name of a sample, or bytes."""
    data = (EXPORTS / content).read_bytes() if isinstance(content, str) else content
    query = {"asOf": "now", "removeZones": "true"} | query
    return broker.api.post("/api/v1/imports", data=data, params=query, expect=expect).json()


def table(limit, usage=""):
    return ("account,region,bucket,limit,usage\n"
            f"aws-shared,{REGION},{G_FAMILY_BUCKET},{limit},{usage}\n").encode()


def offerings(machine, *zones):
    return json.dumps({"InstanceTypeOfferings": [
        {"InstanceType": machine, "LocationType": "availability-zone", "Location": zone}
        for zone in zones]}).encode()


def offer(broker, machine, plan="aws", region=REGION):
    listed = broker.api.items("/api/v1/machines", plan=plan, region=region)
    return next((item for item in listed if item["machineType"] == machine), None)


def stored(broker):
    return [broker.sql(statement) for statement in (
        "SELECT * FROM ledger ORDER BY 1, 2, 3, 4", "SELECT count(*) FROM events",
        "SELECT * FROM cloud_facts WHERE kind <> 'profile' ORDER BY version")]


def add_twin_account(catalog):
    catalog["accounts"]["aws-twin"] = {"provider": "aws", "credentialsBinding": "aws-twin"}
    catalog["plans"]["aws"]["account"] = "aws-shared"


def ago(**span):
    return (datetime.now(timezone.utc) - timedelta(**span)).isoformat()


@pytest.mark.parametrize("name", SOUND_FILES)
def test_a_dry_run_of_each_format_stores_nothing(shared_broker, name):
    before = stored(shared_broker)
    report = upload(shared_broker, name, dryRun="true", region=NEEDS_REGION.get(name))
    assert report["dryRun"] and report["taken"] > 0
    assert stored(shared_broker) == before


@pytest.mark.parametrize("content, query, words", [
    ("aws-service-quotas-truncated.json", {}, "NextToken"),
    ("aws-service-quotas.json", {"account": "gcp-shared"}, "from aws"),
    ("aws-service-quotas.json", {"account": "aws-sharde"}, "aws-shared"),
    ("aws-service-quotas.json", {"region": "us-east-1"}, f"is about aws-shared in {REGION}"),
    ("aws-offerings.txt", {"region": "us-east-1"}, f"is about aws-shared in {REGION}"),
    ("aws-service-quotas.json", {"region": "westeurope"}, "not a region of aws"),
    ("aws-service-quotas.json", {"asOf": "2999-01-01"}, "future"),
    ("aws-service-quotas.json", {"asOf": "1970-01-01"}, "asOf"),
    ("azure-list-usage.json", {}, "region is needed"),
    ("azure-list-usage.json", {"region": "global"}, "region is needed"),
    (table(8) + b"aws-shared,us-east-1,L-DB2E81BA,many,\n", {}, "many"),
])
def test_a_refusal_says_why_and_changes_nothing(shared_broker, content, query, words):
    before = stored(shared_broker)
    assert words in upload(shared_broker, content, expect=400, **query)["description"]
    assert stored(shared_broker) == before


def test_a_large_file_is_taken(shared_broker):
    padded = (EXPORTS / "aws-service-quotas.json").read_bytes() + b" " * (3 << 20)
    assert upload(shared_broker, padded, dryRun="true")["taken"] > 0


def test_a_region_picks_its_rows_from_a_table(shared_broker):
    report = upload(shared_broker, "quota-table.csv", account="aws-shared", region=REGION,
                    dryRun="true")
    assert [quota["bucket"] for quota in report["quotas"]] == [G_FAMILY_BUCKET]
    assert "azure-shared in westeurope" in " ".join(report["skipped"])


def test_the_account_is_needed_once_several_fit(broker):
    broker.api.edit_catalog(add_twin_account)
    assert "aws-twin" in upload(broker, "aws-offerings.txt", expect=400)["description"]

    report = upload(broker, offerings("g4dn.xlarge", B), account="aws-twin")
    assert [change["account"] for change in report["availability"]] == ["aws-twin"]


def test_a_project_wide_cap_of_0_refuses_one_of_8_free_l4(broker):
    order = {"pools": [pool(machine="g2-standard-4", min=0, max=1, surge=False)], "plan": "gcp",
             "region": "europe-west3"}
    upload(broker, "gcp-region-describe.json")
    upload(broker, "gcp-project-info-no-gpus.json")
    assert broker.api.quota("NVIDIA_L4_GPUS", "gcp-shared", "europe-west3")["limit"] == 8

    [problem] = broker.osb.provision(**order, expect=400).problems
    assert "GPUS_ALL_REGIONS" in problem["message"]

    upload(broker, "gcp-project-info.json")
    broker.osb.provision(**order)


def test_azures_total_cores_refuse_what_the_family_allows(broker):
    def order(nodes, **more):
        wanted = pool(machine="Standard_NC4as_T4_v3", min=0, max=nodes, surge=False)
        return broker.osb.provision([wanted], plan="azure", autoScalerMax=27, **more)

    upload(broker, "azure-list-usage.json", region="westeurope")
    cores = broker.api.quota("cores", "azure-shared", "westeurope")
    assert (cores["limit"], cores["external"], cores["free"]) == (100, 20, 80)

    [problem] = order(6, expect=400).problems  # 24 of the family's 40, beside 60 of the main pool
    assert "cores" in problem["message"]
    order(5)


def test_a_limit_below_what_is_reserved_stops_only_growth(broker, garden):
    runtime = broker.osb.provision([pool(min=1, max=4, surge=False)]).wait()

    rehearsal = upload(broker, table(6), dryRun="true")
    report = upload(broker, table(6))
    [affected] = report["affected"]
    assert affected["instanceId"] == runtime.id and "10 vCPU over" in affected["reason"]
    assert (rehearsal["affected"], rehearsal["quotas"]) == (report["affected"], report["quotas"])

    quota = broker.api.quota()
    assert (quota["limit"], quota["reserved"], quota["excess"]) == (6, 16, 10)
    assert workers(garden.shoot(runtime.id))["gpu"]["maximum"] == 4
    assert len(garden.nodes(runtime.name, "gpu")) == 1
    broker.osb.update(runtime, [pool(min=1, max=5, surge=False)], expect=400)
    broker.osb.update(runtime, [pool(min=1, max=3, surge=False)]).wait()
    assert broker.api.quota()["excess"] == 6


def test_only_the_use_by_others_is_external(broker):
    def external_after(*row, **query):
        upload(broker, table(*row), **query)
        return broker.api.quota()["external"]

    broker.osb.provision([pool(min=2, max=5)]).wait()
    eventually(lambda: broker.api.quota()["running"] == 8)
    broker.sql("UPDATE ledger SET updated_at = NULL")

    assert external_after(100, 20, asOf=ago(hours=1)) == 20  # our nodes did not run yet
    assert external_after(100, 20) == 12
    assert external_after(90) == 12
    assert external_after(100, 5) == 0


def test_the_nodes_of_a_pool_that_someone_else_added_are_held_and_not_external(broker, garden):
    def add_pool(shoot):
        shoot["spec"]["provider"]["workers"].append(
            {**workers(shoot)["gpu"], "name": "theirs", "minimum": 2, "maximum": 2})

    runtime = broker.osb.provision([pool(min=1, max=1, surge=False)]).wait()
    garden.edit_shoot(runtime.id, add_pool)
    eventually(lambda: broker.api.quota()["running"] == 12, "the nodes of both pools")
    eventually(lambda: broker.api.instance(runtime.id)["drift"], "the pool to be seen")

    upload(broker, table(16, 12))

    quota = broker.api.quota()
    assert (quota["reserved"], quota["external"], quota["free"]) == (12, 0, 4)


def test_an_older_export_does_not_overwrite_a_newer_one(broker):
    broker.sql("UPDATE ledger SET updated_at = NULL")
    newer = [upload(broker, content, asOf=ago(days=1)) for content in
             (table(64), offerings("g4dn.xlarge", A))]
    older = [upload(broker, content, asOf=ago(days=2)) for content in
             (table(32), offerings("g4dn.xlarge", B))]

    assert all(report["taken"] == 0 and "newer" in report["skipped"][-1] for report in older)
    quota, machine = broker.api.quota(), offer(broker, "g4dn.xlarge")
    assert (quota["limit"], quota["updatedAt"]) == (64, newer[0]["asOf"])
    assert (machine["zones"], machine["asOf"]) == ([A], newer[1]["asOf"])


@pytest.mark.parametrize("ids_first", [True, False])
def test_zone_ids_take_the_accounts_names(broker, ids_first):
    files = ["aws-offerings-zone-ids.json", "aws-availability-zones.json"]
    first, second = files if ids_first else files[::-1]

    report = upload(broker, first)
    assert report["availability"] == []
    assert ("euc1-az1, euc1-az2 and euc1-az3" in " ".join(report["missing"])) == ids_first

    report = upload(broker, second)
    after = {change["machineType"]: change["after"]["zones"] for change in report["availability"]}
    # The file has g6.xlarge in zone c too, where the CloudProfile lacks it.
    assert after == {"g6.xlarge": [B], "g6.12xlarge": [B], "m6i.large": [A, B, C]}
    assert report["missing"] == [] and offer(broker, "g6.xlarge")["zones"] == [B]


def test_azures_restrictions_remove_zones_and_regions(broker):
    report = upload(broker, "azure-list-skus.json")
    assert ("(NotAvailableForSubscription): Standard_NC24ads_A100_v4 in westeurope and "
            "Standard_NC4as_T4_v3 in some zones of westeurope.") in " ".join(report["skipped"])

    def azure(machine):
        return offer(broker, machine, "azure", "westeurope")

    assert azure("Standard_NC4as_T4_v3")["zones"] == ["2", "3"]
    assert azure("Standard_NC24ads_A100_v4") is None
    assert not azure("Standard_D2s_v5")["assumed"] and azure("Standard_D8s_v5")["assumed"]


def test_a_zone_that_goes_reaches_every_replica_and_outlasts_a_rollback(brokers):
    broker = brokers.start()
    replica = broker.replica(poll_seconds=3600)
    original = broker.api.read("/api/v1/catalog")
    runtime = broker.osb.provision([pool(ha=True, min=3, max=4)]).wait()
    broker.api.edit_catalog(lambda catalog: catalog["service"].update(description="Edited"))

    importer = broker.client(groups=["runtimeAdmin"], email="ops@example.com")
    without_c = offerings("g4dn.xlarge", A, B)
    report = importer.post("/api/v1/imports", data=without_c, params={"removeZones": "true"},
                           expect=200).json()
    [affected] = report["affected"]
    assert (affected["instanceId"], affected["pool"]) == (runtime.id, "gpu")
    assert C in affected["reason"]
    eventually(lambda: offer(replica, "g4dn.xlarge")["zones"] == [A, B])
    event = broker.api.items("/api/v1/events", withoutInstance="true")[0]
    assert event["actor"] == "ops@example.com" and f"aws-shared in {REGION}" in event["message"]

    del original["exportedFromRevision"]
    broker.api.put("/api/v1/catalog", original, expect=200)
    assert offer(broker, "g4dn.xlarge")["zones"] == [A, B]
    broker.osb.provision([pool(ha=True, min=3, max=3)], expect=400)
    broker.osb.update(runtime, [pool(ha=True, min=3, max=5)], expect=400)
    broker.osb.update(runtime, [pool(ha=True, min=3, max=3)])


def test_the_command_shows_before_and_after_and_goes_on_after_a_bad_file(broker, tmp_path):
    saved = tmp_path / "limits.csv"
    saved.write_bytes(table(64, 4).decode().replace("\n", "\r\n").encode("utf-16"))
    files = [str(EXPORTS / "aws-service-quotas-truncated.json"), str(saved),
             str(EXPORTS / "aws-offerings.txt")]
    old = broker.api.quota()["limit"]

    rehearsal = broker.cli("import", "--dry-run", "-o", "json", *files[1:])
    assert [item["file"] for item in json.loads(rehearsal.stdout)["items"]] == files[1:]
    assert broker.api.quota()["limit"] == old

    result = broker.cli("import", "--remove-zones", "--as-of", "now", *files)
    lines = [line.split() for line in result.stdout.splitlines()]
    assert result.returncode == 1 and "truncated.json" in result.stderr
    assert ["aws-shared", REGION, G_FAMILY_BUCKET, "vCPU", str(old), "64", "unknown", "4",
            "0"] in lines
    assert ["aws-shared", REGION, "g6.12xlarge", f"{A},{B}", "(assumed)", B] in lines
    assert broker.cli("import").returncode == 2


def test_an_export_of_another_cloud_account_is_refused_until_it_is_confirmed(broker, tmp_path):
    first = upload(broker, "aws-service-quotas.json")["cloudAccountId"]
    other = tmp_path / "other.json"
    other.write_text((EXPORTS / "aws-service-quotas.json").read_text().replace(first, "9" * 12))
    before = stored(broker)

    refusal = upload(broker, other.read_bytes(), expect=400)["description"]
    assert first in refusal and "9" * 12 in refusal and stored(broker) == before
    assert "no cloud account id" in upload(broker, table(8), 400, newIdentity="true")["description"]

    assert broker.cli("import", "--new-identity", str(other)).returncode == 0
    upload(broker, other.read_bytes())
    upload(broker, "aws-service-quotas.json", expect=400)

    broker.api.edit_catalog(add_twin_account)
    refusal = upload(broker, other.read_bytes(), expect=400, account="aws-twin")["description"]
    assert "gave as aws-shared" in refusal


def test_the_commands_show_and_take_the_word_unlimited(broker, tmp_path):
    saved = tmp_path / "limits.csv"
    saved.write_bytes(table("unlimited"))

    imported = broker.cli("import", str(saved)).stdout
    by_hand = broker.cli("quota", "set", "aws-shared", "us-east-1", G_FAMILY_BUCKET, "unlimited")

    assert imported.count("unlimited") == 1
    assert by_hand.stdout.count("unlimited") == 2  # the limit, and what is free
