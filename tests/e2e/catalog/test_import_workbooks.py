"""Quota that is kept in an .xlsx workbook."""

import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from support.api import ACCOUNT, G_FAMILY_BUCKET, REGION

SAMPLE = Path(__file__).parents[2] / "data" / "cloud-exports" / "quota-table.xlsx"
HEADER = ["Account", "Region", "Bucket", "Limit", "Usage"]
KEY = [ACCOUNT, REGION, G_FAMILY_BUCKET]
SHEET = "xl/worksheets/sheet1.xml"
LIMIT = '<c r="D2"><v>1536</v></c>'


def workbook(hidden=(), limit_format=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        if limit_format:
            sheet["D2"].number_format = limit_format
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def edited(*changes):
    """The sample, with (part, old, new) replaced to make what others write."""
    saved = io.BytesIO()
    with zipfile.ZipFile(SAMPLE) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    for part, old, new in changes:
        assert old in parts[part]
        parts[part] = parts[part].replace(old, new)
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return saved.getvalue()


def with_limit(cell, *changes):
    """In place of the first row's limit and usage."""
    return edited((SHEET, LIMIT + '<c r="E2"><v>16</v></c>', cell), *changes)


def rehearse(broker, content, expect=200):
    return broker.api.post("/api/v1/imports?dryRun=true&asOf=now", data=content,
                           expect=expect).json()


CALCULATED = ("xl/workbook.xml", ' fullCalcOnLoad="1"', "")
FORMULA = '<c r="D2"><f>512*3</f><v>1536</v></c>'


def test_the_command_stores_a_sheet_and_says_what_it_left_out(broker, tmp_path):
    path = tmp_path / "limits.xlsx"
    path.write_bytes(workbook(
        hidden=["Old"], Notes=[["Ask finance"]], Old=[HEADER, [*KEY, 8]],
        Quota=[["GPU limits"], [], [None, *HEADER, "Remark"],
               [None, *KEY, 1536, None, 'raised, "twice"\nin May'],
               [None, "Total", None, None, "=SUM(E4:E4)"]]))
    result = broker.cli("import", "-o", "json", "--as-of", "now", str(path))
    assert json.loads(result.stdout)["items"][0]["skipped"] == [
        "Skipped columns: Remark.", "Skipped total rows: line 5.",
        "Skipped sheets that are hidden or hold no known table: Notes and Old."]
    assert broker.api.quota()["limit"] == 1536


@pytest.mark.parametrize("cell", [
    '<c r="D2"><v>1536.0</v></c>',
    '<c r="D2"><v>1535.9999999999998</v></c>',
    "<c><v>1.536E3</v></c>",
    '<x:c xmlns:x="urn:x" xmlns:r="urn:r" r="D2"><x:v>1536</x:v></x:c>',
    '<c r="D2" t="inlineStr"><is><r><t>1,</t></r><r><t>536</t></r><rPh><t>9</t></rPh></is></c>',
    '<c r="D2" t="inlineStr"><is><t>1\u00a0536</t></is></c>',
    FORMULA + '<c r="E2" t="str"><f>""</f><v></v></c>',
], ids=["decimal", "noise", "no-address", "prefix", "rich-text", "no-break", "formula"])
def test_a_cell_gives_its_value_however_it_is_stored(shared_broker, cell):
    report = rehearse(shared_broker, with_limit(cell, CALCULATED))
    assert [quota["after"]["limit"] for quota in report["quotas"]
            if quota["bucket"] == G_FAMILY_BUCKET] == [1536]


@pytest.mark.parametrize("shown", ["#,##0", '0 "vCPUs"', "[Red]0;[$-de-DE]0", r"0\ \M\i\B", "0_s"])
def test_a_format_that_shows_a_number_changes_nothing(shared_broker, shown):
    report = rehearse(shared_broker, workbook(limit_format=shown, Quota=[HEADER, [*KEY, 1536]]))
    assert report["quotas"][0]["after"]["limit"] == 1536


@pytest.mark.parametrize("shown", ["mm-dd-yy", "d-mmm", "DD.MM.YYYY", '"on "[$-407]d. mmm', "0%"])
def test_what_a_spreadsheet_made_a_date_or_a_percentage_is_no_limit(shared_broker, shown):
    content = workbook(limit_format=shown, Quota=[HEADER, [*KEY, 46027]])
    assert ('Line 2: the limit "date, time or percentage"'
            in rehearse(shared_broker, content, expect=400)["description"])


REFUSED = {
    "fraction": (lambda: with_limit('<c r="D2"><v>1.536</v></c>'),
                 f'Sheet "Quota": Line 2: the limit "1.5360" of {G_FAMILY_BUCKET} is not a whole'),
    "no-result": (lambda: with_limit(LIMIT + '<c r="E2"><f>1+1</f><v/></c>', CALCULATED),
                  'the usage "formula without a saved result"'),
    "dummy-result": (lambda: with_limit(FORMULA), 'the limit "formula without a saved result"'),
    "boolean": (lambda: with_limit('<c r="D2" t="b"><v>1</v></c>'), 'the limit "TRUE"'),
    "error": (lambda: workbook(Quota=[HEADER, ["#N/A", *KEY[1:], 8]]), 'no account "error #N/A"'),
    "two-tables": (lambda: workbook(A=[HEADER, [*KEY, 8]], B=[HEADER, [*KEY, 8]]),
                   'The sheets "A" and "B" both hold a table'),
    "no-table": (lambda: workbook(A=[["x"]]), "no visible sheet has the columns"),
    "cut": (lambda: edited()[:-100], "cut short or damaged"),
    "other-zip": (lambda: edited().replace(b"xl/workbook.xml", b"xl/workbook.bin"),
                  "not an .xlsx workbook"),
    "bad-string": (lambda: with_limit('<c r="D2" t="s"><v>99</v></c>'), "missing or damaged"),
    "cell-twice": (lambda: with_limit(LIMIT * 2), "missing or damaged"),
    "dtd": (lambda: edited((SHEET, "<worksheet", '<!DOCTYPE a [<!ENTITY a "b">]><worksheet')),
            "missing or damaged"),
    "bomb": (lambda: with_limit(" " * (33 << 20)), "32 MiB unpacked"),
    "repeated-text": (lambda: with_limit('<c t="s"><v>0</v></c>' * 40,
                                         ("xl/sharedStrings.xml", "account", "x" * (1 << 20))),
                      "32 MiB unpacked"),
    "elements": (lambda: with_limit("<a/>" * 1_000_000), "1000000 XML elements"),
    "sheets": (lambda: workbook(**{f"s{n}": [] for n in range(101)}), "more than 100 sheets"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_doubtful_workbook_is_refused_with_the_cause(shared_broker, case):
    make, cause = REFUSED[case]
    assert cause in rehearse(shared_broker, make(), expect=400)["description"]
