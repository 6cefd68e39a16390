"""Usage in every format, grouped or not, through the API and the command line."""

import csv
import io
import json
import os
import re
import subprocess
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from urllib.parse import quote, urlencode

import openpyxl
import pytest

from support import focus, pool
from support.brokers import broker_binary, environment
from support.tables import output, rows

USAGE = "/api/v1/usage"
FORMATS = ["json", "csv", "xlsx", "focus", "cloudevents"]
GROUPINGS = ["account", "subaccount", "instance", "pool", "gpuModel", "day", "account,day,gpuModel"]
FORMULA = '=1+"1",x'
APPROVER = "owner@example.com"
MARCH = {"period": "2020-03"}


def export(client, format, **query):
    whole = {"limit": "all"} if format == "json" else {}
    return client.get(USAGE, params={"format": format, **whole, **query}, expect=200)


def sheets(content):
    def lines(sheet):
        names, *values = sheet.values
        return [dict(zip(names, line)) for line in values]
    return {sheet.title: lines(sheet) for sheet in openpyxl.load_workbook(io.BytesIO(content))}


def lines(client, format, **query):
    """With the fields of the JSON format."""
    answer = export(client, format, **query)
    return {
        "json": lambda: answer.json()["items"],
        "csv": lambda: focus.read(answer.text),
        "xlsx": lambda: sheets(answer.content)["Usage"],
        "cloudevents": lambda: [event["data"] for event in answer.json()],
        "focus": lambda: [{"pool": row["ResourceName"], "gpuHours": row["x_GpuHours"],
                           "cu": row["PricingCurrencyEffectiveCost"], "amount": row["BilledCost"]}
                          for row in focus.read(answer.text)],
    }[format]()


def add_up(items, *names):
    return [sum(Decimal(str(item[name] or 0)) for item in items) for name in names]


def ran(broker, runtime, start, end, machine="g6.12xlarge", pools=("gpu",)):
    items = [{"instanceId": runtime.id, "pool": name, "node": f"{name}-{start}",
              "machineType": machine, "start": f"{start}Z", "end": f"{end}Z"} for name in pools]
    broker.api.post(f"{USAGE}/intervals", {"items": items}, expect=200)


def raise_prices(catalog):
    catalog["priceLists"].append(catalog["priceLists"][0] | {
        "id": "dearer", "validFrom": "2999-01-01T00:00:00Z", "currencyPerCu": "2.00"})


@pytest.fixture(scope="module")
def tenants(shared_broker):
    """Two accounts, each with a pool "gpu" and a subaccount of the same name, in March 2020."""
    sliced = pool("gpu", "g6.12xlarge", min=0, max=1,
                  sharing={"mode": "time-slicing", "replicas": 16})
    context = {"subaccount_id": "<r>&\uffff</r>"}
    first = shared_broker.osb.provision([sliced], context=context, gpu={"approvers": [APPROVER]})
    second = shared_broker.osb.provision([pool(min=0)],
                                         context=context | {"globalaccount_id": FORMULA})
    first.wait(), second.wait()
    ran(shared_broker, first, "2020-03-01T20:00:00", "2020-03-02T06:00:00")
    ran(shared_broker, second, "2020-03-01T22:10:07", "2020-03-02T01:20:20", "g4dn.xlarge")
    ran(shared_broker, second, "2020-03-05T10:00:00", "2020-03-05T10:00:01", "m6i.large", ["007"])
    for number, (runtime, namespace) in enumerate([(first, "a"), (first, "b"), (second, "a")] * 2):
        shared_broker.sql(
            "INSERT INTO pod_intervals (runtime_id, pod_uid, namespace, pod, gpu_micros,"
            " started_at, ended_at, seen_at) SELECT runtime_id, %s, %s, 'pod', 250000,"
            " '2020-02-29 23:00Z', '2020-03-01 03:00Z', '2020-03-01 03:00Z'"
            " FROM instances WHERE instance_id = %s", [str(number), namespace, runtime.id])
    return first, second


@pytest.fixture
def api(shared_broker, tenants):
    return shared_broker.api


@pytest.mark.parametrize("format", FORMATS)
def test_a_time_sliced_node_is_billed_for_its_physical_gpus(api, tenants, format):
    items = lines(api, format, instanceId=tenants[0].id, **MARCH)
    assert [item["pool"] for item in items] == ["gpu"] * 10
    assert add_up(items, "gpuHours", "cu") == [40, Decimal("115.20")]


@pytest.mark.parametrize("format, group_by", [
    *((format, None) for format in FORMATS),
    *((format, grouping) for format in FORMATS[:3] for grouping in GROUPINGS)])
def test_lines_add_up_to_the_totals(api, format, group_by):
    page = api.read(USAGE, limit=1, **MARCH)
    total = [Decimal(page["total"]["gpuHours"]), Decimal(page["total"]["cu"]),
             Decimal(page["amounts"]["EUR"])]
    query = MARCH | {"groupBy": group_by}
    assert total[1] > Decimal("115.20")
    assert add_up(lines(api, format, **query), "gpuHours", "cu", "amount") == total
    if format == "json":
        assert export(api, format, **query).json() | {"items": 0, "next": 0} == (
            page | {"items": 0, "next": 0})
    if format == "xlsx":
        stated = sheets(export(api, format, **query).content)["Total"]
        assert add_up(stated, "gpuHours", "cu", "amount EUR") == total


def test_equal_names_of_two_tenants_are_not_merged(api, tenants):
    pools = {(line["instanceId"], line["pool"]): line["gpuHours"]
             for line in api.items(USAGE, groupBy="pool", **MARCH)}
    first, second = (runtime.id for runtime in tenants)
    assert pools == {(first, "gpu"): "40.00", (second, "gpu"): "3.170278", (second, "007"): "0.00"}
    subaccounts = api.items(USAGE, groupBy="subaccount", **MARCH)
    assert len(subaccounts) == 2 and len({line["subaccount"] for line in subaccounts}) == 1


def test_groups_combine(api):
    assert [(line["gpuModel"], line["day"], line["gpuHours"])
            for line in api.items(USAGE, groupBy="day,gpuModel", **MARCH)] == [
        (None, "2020-03-05", "0.00"), ("L4", "2020-03-01", "16.00"), ("L4", "2020-03-02", "24.00"),
        ("T4", "2020-03-01", "1.831389"), ("T4", "2020-03-02", "1.338889")]


@pytest.mark.parametrize("group_by", [None, "pool,day", "namespace"])
def test_pages_hold_the_whole_export_and_each_has_its_total(api, group_by):
    query = MARCH | {"groupBy": group_by}
    whole = export(api, "json", **query).json()
    page = api.read(USAGE, limit=2, **query)
    assert len(page["items"]) == 2
    assert api.read(USAGE, cursor=page["next"], **query)["total"] == whole["total"] == page["total"]
    assert api.items(USAGE, limit=1, **query) == whole["items"]
    assert quote(page["next"], safe="") == page["next"]


@pytest.mark.parametrize("group_by", [None, "pool,day", "namespace"])
def test_a_cursor_serves_only_its_own_grouping(api, group_by):
    cursor = api.read(USAGE, limit=1, groupBy=group_by, **MARCH)["next"]
    for other in {None, "pool,day", "day", "namespace"} - {group_by}:
        query = urlencode(MARCH | {"cursor": cursor} | ({"groupBy": other} if other else {}))
        assert "cursor" in api.get(f"{USAGE}?{query}", expect=400).json()["description"]


@pytest.mark.parametrize("format", FORMATS[:3])
def test_gpu_hours_by_namespace(api, tenants, format):
    first, second = (runtime.id for runtime in tenants)
    items = lines(api, format, groupBy="namespace", **MARCH)
    assert {(line["instanceId"], line["namespace"]): float(line["gpuHours"]) for line in items} == {
        (first, "a"): 1.5, (first, "b"): 1.5, (second, "a"): 1.5}
    assert api.read(USAGE, groupBy="namespace", instanceId=first)["total"] == {"gpuHours": "4.00"}
    assert lines(api, format, groupBy="namespace", period="2020-04") == []


@pytest.mark.parametrize("format, group_by", [
    *((format, None) for format in FORMATS), ("json", "account"), ("csv", "namespace")])
def test_an_approver_exports_only_their_own_instances(shared_broker, tenants, format, group_by):
    approver = shared_broker.client(email=APPROVER)
    query = MARCH | {"groupBy": group_by}
    own = lines(shared_broker.api, format, instanceId=tenants[0].id, **query)
    assert own and lines(approver, format, **query) == own
    assert lines(approver, format, instanceId=tenants[1].id, **query) == []


def test_a_spreadsheet_has_numbers_as_numbers_and_names_as_text(api):
    query = MARCH | {"globalAccount": FORMULA}
    names, *_, last = openpyxl.load_workbook(
        io.BytesIO(export(api, "xlsx", **query).content))["Usage"].rows
    cells = {name.value: (cell.data_type, cell.value) for name, cell in zip(names, last)}
    assert cells["globalAccount"] == ("s", FORMULA)
    assert cells["subaccount"] == ("s", "<r>&\ufffd</r>")
    assert cells["pool"] == ("s", "007")
    assert cells["nodeHours"] == ("n", 0.000278)
    assert cells["nodeSeconds"] == ("n", 1)
    assert cells["estimated"] == ("b", False)
    assert cells["start"] == ("d", datetime(2020, 3, 5, 10))

    assert lines(api, "csv", groupBy="account", **query)[0]["globalAccount"] == f"'{FORMULA}"
    assert focus.read(export(api, "focus", **query).text)[0]["BillingAccountId"] == f"'{FORMULA}"


def test_cloudevents_carry_the_records(api):
    answer = export(api, "cloudevents", **MARCH)
    assert answer.headers["Content-Type"] == "application/cloudevents-batch+json"
    assert answer.json() == [
        {"specversion": "1.0", "source": "gpu-broker", "type": "gpu-broker.usage",
         "id": record["id"], "subject": record["globalAccount"], "time": record["start"],
         "datacontenttype": "application/json", "data": record}
        for record in api.items(USAGE, **MARCH)]


def test_focus_keeps_the_specifications_rules(api, tenants):
    text = export(api, "focus").text
    assert focus.faults(text) == []
    assert focus.read(text)[0].items() >= {
        "BilledCost": "11.52", "BillingCurrency": "EUR", "ChargeClass": "",
        "BillingPeriodStart": "2020-03-01T00:00:00Z", "BillingPeriodEnd": "2020-04-01T00:00:00Z",
        "ChargePeriodStart": "2020-03-01T20:00:00Z", "ResourceId": f"{tenants[0].id}/gpu",
        "HostProviderName": "AWS", "SkuId": "aws/g6.12xlarge",
        "SkuPriceDetails": '{"InstanceType":"g6.12xlarge","GpuCount":4,"x_GpuModel":"L4"}'}.items()


@pytest.mark.parametrize("column, value", [
    ("BilledCost", ""), ("BilledCost", "1E+7"), ("BilledCost", "+1.0"), ("BilledCost", "1,000.0"),
    ("BilledCost", None), ("BillingCurrency", "CU"), ("ChargeCategory", "usage"),
    ("ChargeClass", "Correction"), ("ChargeClass", "Late"), ("BillingAccountName", "N/A"),
    ("ChargePeriodStart", "2020-03-01 20:00:00"), ("ChargePeriodEnd", "2020-03-01T20:00:00Z"),
    ("ChargePeriodEnd", "2020-02-30T00:00:00Z"), ("ListCost", "11.53"), ("ListUnitPrice", ""),
    ("PricingUnit", "node-hours"), ("RegionName", ""), ("ServiceSubcategory", "Block Storage"),
    ("SkuPriceDetails", '{"x_Gpu":{"count":4}}'), ("SkuPriceDetails", '{"Gpus":4}'),
    ("ProviderName", "gone in 1.4"), ("x_gpu_hours", "4")])
def test_the_focus_checker_rejects_a_broken_row(api, column, value):
    row = focus.read(export(api, "focus", **MARCH).text)[0] | {column: value}
    text = io.StringIO()
    csv.writer(text).writerows(zip(*(cell for cell in row.items() if cell[1] is not None)))
    assert any(column in fault for fault in focus.faults(text.getvalue()))


@pytest.mark.parametrize("format", FORMATS)
def test_no_usage_is_an_empty_export(api, format):
    assert lines(api, format, period="2019-01") == []


@pytest.mark.parametrize("query, name", [
    ("groupBy=colour", "groupBy"), ("groupBy=day,", "groupBy"),
    ("groupBy=namespace,day", "groupBy"),
    ("groupBy=day&format=focus", "groupBy"), ("groupBy=day&format=cloudevents", "groupBy"),
    ("period=2020-13", "period"), ("period=2020-03&from=2020-03-02", "from"),
    ("groupBy=day&cursor=abc", "cursor"), ("groupBy=namespace&cursor=64.1./w==", "cursor"),
    ("limit=all&cursor=1", "cursor"), ("format=xlsx&limit=all", "limit")])
def test_a_bad_query_is_named(shared_broker, query, name):
    assert name in shared_broker.api.get(f"{USAGE}?{query}", expect=400).json()["description"]


@pytest.mark.parametrize("format", FORMATS)
def test_the_command_saves_what_the_api_gives(shared_broker, api, tmp_path, format):
    file = tmp_path / "usage"
    assert output(shared_broker, f"usage --period 2020-03 -o {format} --file {file}") == ""
    assert file.read_bytes() == export(api, format, **MARCH).content


def test_the_command_prints_groups(shared_broker, tenants):
    line = f"usage --period 2020-03 --instance {tenants[0].id} --group-by"
    assert rows(output(shared_broker, f"{line} gpuModel")) == [
        {"GPU MODEL": "L4", "NODE-HOURS": "10.00", "GPU-HOURS": "40.00", "CU": "115.20",
         "AMOUNT": "115.20", "CURRENCY": "EUR"}]
    assert output(shared_broker, f"{line} namespace").endswith("\nTotal: 3.00 GPU-hours\n")
    assert len(json.loads(output(shared_broker, f"{line} day -o json"))["items"]) == 2


@pytest.mark.parametrize("flags, cause", [
    ("-o csv --period soon --file {0}/kept", "period"), ("--file {0}/kept", "needs a format"),
    ("-o csv --file {0}/none/usage", "No such file")])
def test_a_failed_download_leaves_the_earlier_file(shared_broker, tmp_path, flags, cause):
    (tmp_path / "kept").write_text("earlier")
    result = shared_broker.cli("usage", *flags.format(tmp_path).split())
    assert result.returncode != 0 and cause in result.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_a_closed_month_never_changes_and_later_usage_is_a_correction(brokers):
    def everything():
        return [export(broker.api, format, **MARCH).content for format in FORMATS] + [
            export(broker.api, format, groupBy="pool,day", **MARCH).content
            for format in FORMATS[:3]]

    broker = brokers.start(operator_name="Old Name")
    runtime = broker.osb.provision().wait()
    ran(broker, runtime, "2020-03-01T10:00:00", "2020-03-01T12:30:00")
    broker.api.post("/api/v1/periods/2020-03/close", {}, expect=200)
    before = everything()
    assert b"Old Name" in before[FORMATS.index("focus")]

    ran(broker, runtime, "2020-03-01T12:30:00", "2020-03-01T14:00:00")
    broker.api.edit_catalog(raise_prices)
    broker.restart(operator_name="New Name")
    assert everything() == before

    text = export(broker.api, "focus").text
    assert focus.faults(text) == []
    assert [(row["ChargeClass"], row["InvoiceIssuerName"], row["BilledCost"])
            for row in focus.read(text) if row["ResourceName"] == "gpu"] == [
        ("", "Old Name", "11.52"), ("", "Old Name", "11.52"), ("", "Old Name", "5.76"),
        ("Correction", "New Name", "5.76"), ("Correction", "New Name", "11.52")]


def peak_mb(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s+(\d+) kB", status)[0]) / 1000


@pytest.fixture(scope="module")
def large(module_brokers):
    """A broker with 29,760 records in March 2020."""
    broker = module_brokers.start(env=forgetful())
    runtime = broker.osb.provision().wait()
    ran(broker, runtime, "2020-03-01T00:00:00", "2020-04-01T00:00:00",
        pools=[f"pool-{number}" for number in range(40)])
    broker.restart()
    return broker


def forgetful():
    """AddressSanitizer would otherwise hold on to freed memory."""
    return {"ASAN_OPTIONS": f"{os.environ['ASAN_OPTIONS']}:quarantine_size_mb=1"}


def test_the_brokers_memory_does_not_grow_with_an_export(large, tmp_path):
    def peak_after_every_format(end):
        for format in FORMATS:
            output(large, f"usage --to {end} -o {format} --file {tmp_path}/{format}")
        return peak_mb(large)

    before = peak_after_every_format("2020-03-06")
    assert peak_after_every_format("2020-04-01") - before < 10
    assert (tmp_path / "cloudevents").stat().st_size > 20e6
    assert len((tmp_path / "csv").read_text().splitlines()) == 1 + 40 * 31 * 24


def test_the_command_streams_and_shows_its_progress(large, sandbox):
    terminal, its_end = os.openpty()
    env = environment({"url": large.url, "token": sandbox.issuer.token("broker:read")})
    with subprocess.Popen([broker_binary(), "usage", "--period", "2020-03", "-o", "cloudevents"],
                          env=env | forgetful(), stdout=subprocess.PIPE, stderr=its_end) as command:
        command.stdout.read(1_000_000)
        before = peak_mb(command)
        command.stdout.read(18_000_000)
        after = peak_mb(command)
        assert command.stdout.read().endswith(b"}\n]\n")
    assert command.returncode == 0
    assert after - before < 5
    assert b"Received" in os.read(terminal, 1000)
    os.close(terminal), os.close(its_end)


def test_the_command_prints_every_page_of_sums(large):
    text = output(large, "usage --period 2020-03 --group-by pool,day")
    assert text.count(" pool-") == 40 * 31
    assert text.endswith("Total: 29760.00 node-hours, 119040.00 GPU-hours, 342835.20 CU\n")
    assert len(lines(large.api, "csv", groupBy="pool,day", **MARCH)) == 40 * 31
