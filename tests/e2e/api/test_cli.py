"""The commands that call the API."""

import csv
import io
import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from support import eventually, pool
from support.api import ACCOUNT, G_FAMILY_BUCKET, REGION
from support.brokers import run_binary
from support.tables import output, rows

COMMANDS = ["serve", "instances", "migrate", "machines", "quote", "quota", "allowance", "usage"]


def test_version():
    assert re.fullmatch(r"gpu-broker \d+\.\d+\.\d+\n", run_binary("--version").stdout)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    assert f"\n  {command} " in run_binary("--help").stdout
    result = run_binary(command, "--help")
    assert result.returncode == 0 and result.stdout.startswith(f"Usage: gpu-broker {command}")
    assert run_binary("help", command).stdout == result.stdout


@pytest.mark.parametrize("line, message", [
    ("", "Usage: gpu-broker COMMAND"),
    ("machine", 'Did you mean "machines"?'),
    ("machines --regoin x", "Did you mean --region?"),
    ("machines -o csv", "--output must be table or json"),
    ("machines extra", "too many arguments"),
    ("machines --gpu --cpu-only", "--cpu-only excludes"),
    ("quote", "--plan is required"),
    ("quote --plan aws g6.xlarge", "A pool is [NAME=]TYPE:MIN:MAX"),
    ("quote --plan aws --main m6i.large:x:3", "--main is TYPE:MIN:MAX"),
    ("quote --plan aws --parameters []", "--parameters must be an object"),
    ("quota set a b c", "quota set ACCOUNT REGION BUCKET LIMIT"),
    ("quota set a b c many", "LIMIT must be a whole number"),
    ("quota set a b c 1 --region d", "only for listing"),
])
def test_a_wrong_command_line_exits_with_2(line, message):
    result = run_binary(*line.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_machines(shared_broker):
    line = f"machines --plan aws --region {REGION} --gpu --min-gpu-memory 20"
    items = shared_broker.api.items("/api/v1/machines", plan="aws", region=REGION, gpu="true",
                                    minGpuMemoryGiB=20)
    assert json.loads(output(shared_broker, line + " -o json", token=None))["items"] == items

    table = {row["MACHINE TYPE"]: row for row in rows(output(shared_broker, line))}
    assert list(table) == [item["machineType"] for item in items]
    assert (table["g6.xlarge"]["GPU"], table["g6.xlarge"]["VCPU"]) == ("L4", "4")
    assert len(table["g6.xlarge"]["ZONES"].split(",")) == 2
    for flag, model in ("--gpu-model T4", "T4"), ("--cpu-only", "-"):
        assert {row["GPU"] for row in rows(output(shared_broker, f"machines {flag}"))} == {model}
    assert "No machine" in output(shared_broker, "machines --min-gpu-memory 999")


def test_quote_from_arguments_and_from_a_file(shared_broker):
    text = output(shared_broker, f"quote --plan aws --region {REGION} --hours 720 "
                                 "--main m6i.large:3:3 train=g6.xlarge:0:4")
    assert "720 hours cost 777.60 to 6652.80 CU" in text
    assert [row["MAX NODES"] for row in rows(text) if row["POOL"] == "train"] == ["4"]

    parameters = {"machineType": "m6i.large", "autoScalerMin": 3, "autoScalerMax": 3,
                  "additionalWorkerNodePools": [pool("train", "g6.xlarge", min=0, max=4)]}
    quote = output(shared_broker, "quote --plan aws --hours 10 --storage 64 --nfs 32 "
                                  "--snapshots 96 --currency-per-cu 2 --parameters-file - -o json",
                   input=json.dumps(parameters))
    assert json.loads(quote) == shared_broker.api.post("/api/v1/quotes", {
        "plan": "aws", "parameters": parameters, "hours": 10, "storageGiB": 64, "nfsGiB": 32,
        "snapshotGiB": 96, "currencyPerCu": "2"}, expect=200).json()


def test_quota_set_and_list(shared_broker):
    [changed] = rows(output(shared_broker, f"quota set {ACCOUNT} {REGION} {G_FAMILY_BUCKET} 27"))
    assert (changed["BUCKET"], changed["LIMIT"]) == (G_FAMILY_BUCKET, "27")
    assert shared_broker.api.quota()["limit"] == 27

    listed = rows(output(shared_broker, f"quota --account {ACCOUNT} --region {REGION}"))
    assert changed in listed and {row["REGION"] for row in listed} == {REGION}
    everything = json.loads(output(shared_broker, "quota list -o json"))
    assert everything["items"] == shared_broker.api.items("/api/v1/quotas")


def test_usage(broker):
    assert output(broker, "usage") == "No usage matches.\n"
    runtime = broker.osb.provision([pool("gpu", "g6.xlarge", min=1, max=1)]).wait()
    line = f"usage --instance {runtime.id}"
    eventually(lambda: "g6.xlarge" in output(broker, line), "a usage record")

    text = output(broker, line)
    assert {row["INSTANCE"] for row in rows(text)} == {runtime.id}
    assert re.search(r"Total: [\d.]+ node-hours, [\d.]+ GPU-hours, [\d.]+ CU", text)
    records = csv.DictReader(io.StringIO(output(broker, line + " -o csv")))
    assert "g6.xlarge" in {record["machineType"] for record in records}
    assert output(broker, "usage --to 2001-01-01") == "No usage matches.\n"


def test_a_refusal_is_printed_as_its_description(shared_broker, sandbox):
    def failure(*arguments, **options):
        result = shared_broker.cli(*arguments, **options)
        assert (result.returncode, result.stdout) == (1, "")
        return result.stderr

    description = shared_broker.api.get("/api/v1/usage?from=soon", expect=400).json()["description"]
    assert failure("usage", "--from", "soon") == f"gpu-broker: {description}\n"
    assert "haZones" in failure("quote", "--plan", "aws", "--region", REGION, "g6.xlarge:3:6:ha")
    assert "GPU_BROKER_TOKEN" in failure("quota", token=None)
    assert "needs the role" in failure("quota", token=sandbox.issuer.token("broker:write"))
    assert "\x1b" not in failure("quote", "--plan", "\x1b[2J")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        assert "Cannot call the broker" in failure("machines", url=url)


def test_every_page_of_a_list_is_followed():
    class Pages(BaseHTTPRequestHandler):
        def do_GET(self):
            body = json.dumps({
                "/api/v1/machines?plan=aws": {"items": [{"machineType": "a"}], "next": "x+y"},
                "/api/v1/machines?plan=aws&cursor=x%2By": {"items": [{"machineType": "b"}],
                                                           "next": None},
            }[self.path]).encode()
            self.send_response(200)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Pages) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            result = run_binary("machines", "--plan", "aws",
                                url=f"http://127.0.0.1:{server.server_port}/")
        finally:
            server.shutdown()
    assert [row["MACHINE TYPE"] for row in rows(result.stdout)] == ["a", "b"]


def test_a_token_file_may_end_in_blank_lines(shared_broker, sandbox, tmp_path):
    path = tmp_path / "token"
    path.write_text(sandbox.issuer.token("broker:admin") + " \n\n")
    assert "aws-shared" in output(shared_broker, f"accounts --token-file {path}", token=None)
