"""`gpu-broker catalog`, and KEB's configuration as a change to the catalog."""

import json
from pathlib import Path

import pytest
import yaml

from support.billing import interval, report
from support.brokers import run_binary

CATALOG = "/api/v1/catalog"
KEB = Path(__file__).parents[1] / "data" / "keb-values.yaml"


def run(broker, *words, code=0, **options):
    words = ["catalog", *map(str, words)]
    result = broker.cli(*words, **options) if broker else run_binary(*words, **options)
    assert result.returncode == code, result.stderr
    return result.stderr if code else result.stdout


def history(broker):
    return json.loads(run(broker, "history", "-o", "json"))["items"]


@pytest.fixture
def default():
    return json.loads(run(None, "export", "default", "-o", "json"))


def test_an_export_is_edited_compared_applied_and_rolled_back(broker, tmp_path):
    first = history(broker)[0]["revision"]
    original = broker.api.read(CATALOG)
    file = tmp_path / "catalog.yaml"
    file.write_text(run(broker, "export"))
    assert run(broker, "apply", file) == f"Nothing differs from revision {first}.\n"
    file.write_text(file.read_text().replace("volumeType: gp3", "volumeType: gp2"))
    change = '~ providers.aws.volumeType: "gp3" -> "gp2"\n'

    assert run(broker, "diff", file) == change
    assert run(broker, "apply", file, "--dry-run").startswith(change + "This would be accepted.")
    assert broker.api.read(CATALOG) == original
    assert run(broker, "apply", file) == f"{change}Stored revision {first + 1}.\n"
    assert run(broker, "diff", first, first + 1) == change
    assert run(broker, "rollback").endswith(f"Stored revision {first + 2}.\n")

    assert broker.api.read(CATALOG) == original | {"exportedFromRevision": first + 2}
    assert [(item["revision"], item["sameAs"]) for item in history(broker)[:2]] == [
        (first + 2, first), (first + 1, None)]
    assert broker.api.items(f"{CATALOG}/revisions", limit=1) == history(broker)
    assert "volumeType: gp2" in run(broker, "export", first + 1)
    assert f"based on revision {first}, but" in run(broker, "apply", file, code=1)
    run(broker, "apply", file, "--based-on", first + 2)
    assert "no revision 99" in run(broker, "rollback", 99, code=1)


def test_no_export_undoes_a_later_change(broker):
    revision = history(broker)[0]["revision"]
    stored = broker.api.read(CATALOG)
    exports = [run(broker, "export"), run(broker, "export", "-o", "json"), json.dumps(stored),
               broker.api.get(f"{CATALOG}/revisions/{revision}",
                              headers={"Accept": "application/yaml"}).text]
    del stored["exportedFromRevision"]
    of_first_release = f"# Exported from revision {revision}\n{json.dumps(stored)}"
    later = broker.api.edit_catalog(lambda catalog: catalog["service"].update(description="Later"))

    for text in *exports, of_first_release:
        assert f"based on revision {revision}, but" in run(broker, "apply", "-", input=text, code=1)
    for text in exports:
        broker.api.put(CATALOG, data=text.encode(), expect=409)
    broker.api.put(CATALOG, stored | {"exportedFromRevision": "latest"}, expect=400)
    assert broker.api.read(CATALOG)["service"]["description"] == "Later"

    broker.api.put(CATALOG, data=exports[0].encode(), headers={"If-Match": later.headers["ETag"]},
                   expect=200)


def test_a_rollback_keeps_the_prices_that_were_billed(broker):
    broker.api.edit_catalog(
        lambda catalog: catalog["priceLists"][0]["machines"].update({"p5e.48xlarge": "90"}))
    report(broker, interval(broker.osb.provision().id, "01T00:00:00", "01T01:00:00",
                            "p5e.48xlarge"))
    before = history(broker)

    told = run(broker, "rollback", code=1)
    assert "PriceInForce: " in told and "To stop selling a type" in told
    assert history(broker) == before


@pytest.mark.parametrize("verb", ["check", "apply"])
def test_every_problem_is_listed(shared_broker, default, verb):
    default["plans"]["aws"]["mainMachines"] = [f"none{number}" for number in range(30)]
    before = history(shared_broker)

    told = run(shared_broker if verb == "apply" else None, verb, "-", input=json.dumps(default),
               code=1)

    assert told.count("UnknownReference: plans.aws.mainMachines[") == 30
    assert history(shared_broker) == before


def test_a_diff_names_what_comes_and_goes(default):
    default["plans"]["aws"]["mainMachines"] = ["m6i", "c7i"]
    default["priceLists"][0]["machines"]["new"] = "1"
    del default["plans"]["gcp"]["bindable"]

    assert run(None, "diff", "default", "-", input=json.dumps(default)).splitlines() == [
        '- plans.aws.mainMachines: "m5"', '+ plans.aws.mainMachines: "c7i"',
        "- plans.gcp.bindable: true", '+ priceLists[0].machines.new: "1"']


@pytest.mark.parametrize("line", ["", "show", "check", "history 1", "export --dry-run"])
def test_a_wrong_command_line_is_told(line):
    assert "See gpu-broker catalog --help." in run(None, *line.split(), code=2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "values.yaml"
    file.write_text(KEB.read_text("utf-8"), encoding, newline="\r\n")

    assert run(None, "diff", "default", file) == run(None, "diff", "default", KEB)


def test_one_bad_byte_refuses_a_file_rather_than_garble_it(tmp_path):
    file = tmp_path / "values.yaml"
    file.write_bytes("# Zürich\n# M".encode() + b"\xfcnchen\n" + KEB.read_bytes())

    result = run_binary("catalog", "diff", "default", str(file))
    assert result.returncode != 0 and "Line 2 holds bytes that are not" in result.stderr


@pytest.mark.parametrize("text, told", [
    ("", "must hold a catalog"),
    ("a: [", "line 2"),
    ("a:\n\tb: 1", "not tabs"),
    ("```yaml\na: 1\n```", "Markdown fence"),
    ("{\n// why\n\"a\": 1}", "not //"),
    ("plansConfiguration: {aws: {regularMachines: m6i.large}}", "aws.regularMachines"),
    ("plansConfiguration: {aws: {regularMachines: [g6.xlarge]}}", "must run system pods"),
])
def test_a_bad_file_is_explained(text, told):
    assert told in run(None, "check", "-", input=text, code=1)


def test_kebs_configuration_is_merged_and_the_rest_reported(broker):
    assert "Note: x9.huge has no shape" in run(broker, "apply", KEB, "--dry-run")

    notes = broker.api.put(CATALOG, data=KEB.read_bytes(), expect=200).json()["notes"]

    catalog = broker.api.read(CATALOG)
    plan, providers = catalog["plans"]["aws"], catalog["providers"]
    assert (plan["defaultMachine"], plan["volumeGiB"]) == ("m6i.xlarge", 100)
    assert plan["additionalMachines"] == ["g6.xlarge", "g4dn.xlarge", "p5e.48xlarge"]
    assert set(plan["internalOnlyMachines"]) == {*providers["aws"]["families"]["g4dn"]["machines"]}
    assert plan["regions"] == {"default": ["eu-central-1", "eu-north-1"],
                               "cf-eu10": ["eu-central-1"], "cf-eu11": ["eu-central-1"]}
    assert providers["aws"]["regions"]["eu-north-1"] == {
        "displayName": "Europe, Västerås", "zones": ["eu-north-1a", "eu-north-1b", "eu-north-1c"]}
    assert providers["azure"]["regions"]["polandcentral"]["zones"] == ["1", "2"]
    assert providers["gcp"]["regions"]["europe-north1"]["zones"][0] == "europe-north1-a"
    assert providers["openstack"]["regions"]["dc-1"]["displayName"] == "Basement"
    assert catalog["plans"]["sap-converged-cloud"]["regions"]["default"] == ["dc-1"]
    g6 = providers["aws"]["families"]["g6"]["machines"]
    assert g6["g6.xlarge"]["zones"] == {"eu-central-1": ["eu-central-1b"]}
    assert g6["g6.xlarge"]["assumedIn"] == ["eu-north-1"] and "zones" not in g6["g6.4xlarge"]
    assert providers["aws"]["machineAliases"].items() >= {
        "g.xlarge": "g6.xlarge", "g.2xlarge": "g4dn.2xlarge", "m5.large": "m6i.large"}.items()
    assert sorted((note["code"], note["message"].split()[0]) for note in notes) == [
        ("NoPrice", "p5e.48xlarge"), ("NoShape", "x9.huge"), ("NotTaken", "broker"),
        ("NotTaken", "eu-xx-1"), ("NotTaken", "mars-1"),
        ("NotTaken", "plansConfiguration.aws.disableGvisor"),
        ("NotTaken", "plansConfiguration.preview"), ("NotTaken", "preview"),
        ("NotTaken", "providersConfiguration.alicloud"),
        ("NotTaken", "providersConfiguration.sap-converged-cloud.regions.eu-xx-1")]
    assert "Nothing differs" in run(broker, "apply", KEB)


@pytest.mark.parametrize("section", ["plansConfiguration", "providersConfiguration"])
def test_either_section_is_enough(section):
    alone = {section: yaml.safe_load(KEB.read_text("utf-8"))[section]}

    assert "The catalog is sound." in run(None, "check", "-", input=json.dumps(alone))
