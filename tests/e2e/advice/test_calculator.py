"""Quotes against Kyma's calculator, as sheets, and offline."""

import csv
import io
import json
import subprocess
from decimal import Decimal
from pathlib import Path

import openpyxl
import pytest
import yaml

from gpu_sandbox.broker import broker_binary, environment
from support import pool
from support.api import REGION
from support.brokers import run_binary
from support.tables import output, rows

TABLE = (Path(__file__).parents[1] / "data/kyma-calculator.csv").read_text().splitlines()
CASES = list(csv.DictReader(line for line in TABLE if not line.startswith("#")))
# Exactly 7.665: Kyma's floating point falls just below the half.
ROUNDED_UP = {("153.3", "0.05", "7.66"): "7.67"}
GROUPS = {"nodesCu": {"node"}, "storageCu": {"extraVolume", "storage", "nfs", "snapshots"},
          "redisCu": {"redis"}}
LINE = "quote --plan aws --hours 10 --main m6i.large:3:3 --redis-tier Standard3 g6.12xlarge:1:2"
EVERYTHING = {"plan": "aws", "hours": 10, "storageGiB": 64, "nfsGiB": 32, "snapshotGiB": 96,
              "redisTier": "Standard3", "currencyPerCu": "1.06", "parameters": {
                  "region": REGION, "additionalVolumeSizeGi": 10,
                  "additionalWorkerNodePools": [pool("1e3", "g6.12xlarge", min=1, max=2)]}}


def post(broker, body, format="json", expect=200):
    return broker.anonymous.post("/api/v1/quotes", body, params={"format": format}, expect=expect)


def sized(text):
    machine, nodes, extra = text.split(":")
    return {"machineType": machine, "autoScalerMin": int(nodes), "autoScalerMax": int(nodes),
            "additionalVolumeSizeGi": int(extra)}


@pytest.mark.parametrize("number", range(25))
def test_kymas_calculator_is_reproduced(shared_broker, number):
    case = CASES[number]
    main, *others = map(sized, case["pools"].split())
    pools = [{"name": f"p{index}", "haZones": False} | size for index, size in enumerate(others)]
    answer = post(shared_broker, {
        "plan": "aws", "parameters": main | {"additionalWorkerNodePools": pools},
        **{key: int(case[key]) for key in ("hours", "storageGiB", "nfsGiB", "snapshotGiB")},
        **{key: case[key] for key in ("redisTier", "currencyPerCu")}}).json()

    for column, meters in GROUPS.items():
        assert Decimal(case[column]) == sum(
            Decimal(line["min"]["cu"]) for line in answer["lines"] if line["meter"] in meters)
    assert Decimal(answer["min"]["cu"]) == Decimal(case["totalCu"])
    shown = case["totalCu"], case["currencyPerCu"], case["money"]
    assert answer["min"]["amount"] == ROUNDED_UP.get(shown, case["money"])
    assert answer["max"] == answer["min"]


def test_a_time_sliced_pool_is_quoted_by_its_physical_gpus(shared_broker):
    gpus = pool("gpu", "g6.12xlarge", min=1, max=1, sharing={"mode": "time-slicing", "replicas": 4})
    line = post(shared_broker, {"plan": "aws", "hours": 10, "parameters": {
        "additionalWorkerNodePools": [gpus]}}).json()["lines"][1]
    assert (line["max"]["gpuHours"], line["max"]["cu"]) == ("40.00", "115.20")
    assert line["cuPerGpuHour"] == "2.88"


def test_the_csv_has_the_quotes_lines_and_they_add_up(shared_broker):
    quote = post(shared_broker, EVERYTHING).json()
    answer = post(shared_broker, EVERYTHING, "csv")
    *lines, total = csv.DictReader(io.StringIO(answer.text))

    assert answer.headers["Content-Disposition"] == 'attachment; filename="quote.csv"'
    assert [row["meter"] for row in lines] == [
        "node", "extraVolume", "node", "storage", "nfs", "snapshots", "redis"]
    for end in "min", "max":
        assert [(row[f"{end}Quantity"], row[f"{end}Cu"]) for row in lines] == [
            (line[end]["quantity"], line[end]["cu"]) for line in quote["lines"]]
        assert sum(Decimal(row[f"{end}Cu"]) for row in lines) == Decimal(total[f"{end}Cu"])
        assert {"cu": total[f"{end}Cu"], "amount": total[f"{end}Amount"]} == quote[end]
    assert {key: value for key, value in lines[2].items() if value} == {
        "meter": "node", "pool": "1e3", "machineType": "g6.12xlarge", "gpuModel": "L4",
        "gpusPerNode": "4", "minNodes": "1", "maxNodes": "2", "unit": "node-hours",
        "minQuantity": "10.00", "maxQuantity": "20.00", "minGpuHours": "40.00",
        "maxGpuHours": "80.00", "cuPerHour": "11.52", "cuPerGpuHour": "2.88", "minCu": "115.20",
        "maxCu": "230.40", "surgeCuPerHour": "11.52", "metered": "true", "hours": "10",
        "plan": "aws", "region": REGION, "priceList": "default"}
    assert (total["meter"], total["currency"], total["currencyPerCu"]) == ("total", "EUR", "1.06")


def test_the_workbook_has_numbers_as_numbers_and_names_as_text(shared_broker):
    book = openpyxl.load_workbook(io.BytesIO(post(shared_broker, EVERYTHING, "xlsx").content))
    headings, *values = book["Quote"].values
    sheet = [dict(zip(headings, row)) for row in values]
    table = list(csv.DictReader(io.StringIO(post(shared_broker, EVERYTHING, "csv").text)))

    assert list(headings) == list(table[0])
    assert [row["maxCu"] for row in sheet] == [float(row["maxCu"]) for row in table]
    assert (sheet[2]["pool"], sheet[2]["minGpuHours"], sheet[2]["minCu"]) == ("1e3", 40, 115.2)


def test_a_download_is_refused_as_a_quote_is(shared_broker):
    assert "json, csv or xlsx" in post(shared_broker, EVERYTHING, "pdf", 400).json()["description"]
    assert "hours" in post(shared_broker, EVERYTHING | {"hours": 0}, "csv", 400).text


def test_the_options_are_what_a_quote_takes(shared_broker):
    options = shared_broker.anonymous.read("/api/v1/quotes/options", at="2030-01-01")
    machines = shared_broker.anonymous.items("/api/v1/machines", gpu="true")

    assert len(options["redisTiers"]) == 14
    assert options["storage"] == {"cuPerGiBHour": "0.000625", "freeGiB": 32}
    regions = {(plan["name"], region["name"]): region
               for plan in options["plans"] for region in plan["regions"]}
    assert "Frankfurt" in regions["aws", REGION]["displayName"]
    for machine in machines:
        assert set(machine["zones"]) <= set(regions[machine["plan"], machine["region"]]["zones"])
    for plan, tier in zip(options["plans"], options["redisTiers"]):
        body = {"plan": plan["id"], "redisTier": tier["name"]}
        by_default = post(shared_broker, body).json()
        assert by_default["lines"][-1]["cuPerHour"] == tier["cuPerHour"]
        assert by_default == post(shared_broker, body | {
            "parameters": plan["mainPool"], "hours": options["hours"]["default"]}).json()
    shared_broker.anonymous.get("/api/v1/quotes/options?at=soon", expect=400)


@pytest.mark.parametrize("format", ["json", "csv", "xlsx"])
def test_offline_gives_the_same_bytes_as_a_new_broker(shared_broker, format):
    online, offline = (
        subprocess.run([broker_binary(), *LINE.split(), "-o", format], capture_output=True,
                       env=environment({"url": url}), check=True)
        for url in (shared_broker.url, None))
    assert online.stdout == offline.stdout != b""
    assert online.stderr == b"" and b"the default catalog" in offline.stderr


def test_a_table_says_whose_prices_it_has(shared_broker, tmp_path):
    assert "the broker's prices" in output(shared_broker, LINE)
    assert "prices of the default catalog" in output(shared_broker, f"{LINE} --offline")

    catalog = yaml.load(run_binary("catalog", "export", "default").stdout, yaml.CSafeLoader)
    catalog["priceLists"][0]["machines"]["g6.12xlarge"] = "8"
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(catalog))
    text = output(shared_broker, f"{LINE} --catalog {file}")
    assert f"prices of {file}" in text
    assert (rows(text)[1]["MIN CU"], rows(text)[1]["CU/GPU-HOUR"]) == ("80.00", "2.00")


@pytest.mark.parametrize("flags, text, words", [
    ("--nfs 99999999", "", "nfsGiB"),
    ("--catalog -", "plans: 3", "--catalog"),
    ("--catalog missing.yaml", "", "missing.yaml"),
])
def test_offline_mistakes_are_named(flags, text, words):
    result = run_binary(*f"{LINE} {flags}".split(), input=text)
    assert (result.returncode, result.stdout) == (1, "")
    assert words in result.stderr
