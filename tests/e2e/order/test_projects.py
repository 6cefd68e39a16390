"""Several Gardener projects. Only the sandbox's own builds its Shoots."""

import contextlib
import json
from concurrent.futures import ThreadPoolExecutor

import psycopg2
import pytest

from gpu_sandbox.garden.api import PROJECT
from support import eventually, pool
from support.brokers import run_binary
from support.previews import preview
from support.relays import Relay

pytestmark = pytest.mark.brisk


@pytest.fixture
def other(project):
    project.give_role()
    project.add_binding("aws-shared", "aws")
    return project


@pytest.fixture
def relay(brokers, tmp_path):
    with contextlib.closing(Relay(brokers.garden_credentials.kubeconfig, tmp_path)) as made:
        yield made


def listed(*entries):
    return json.dumps(entries)


def send_to(broker, *projects, expect=200):
    def edit(catalog):
        for plan in catalog["plans"].values():
            plan["projects"] = list(projects)

    return broker.api.edit_catalog(edit, expect=expect)


def refusal(broker, **settings):
    result = run_binary("serve", **broker.settings | {"listen": "127.0.0.1:0"} | settings)
    assert result.returncode != 0
    return result.stdout + result.stderr


def test_a_full_project_passes_orders_on_to_another_garden(brokers, garden, other, relay):
    other.add_shoot("foreign")
    other.add_limit("gardener", "3")
    broker = brokers.start(garden_namespace=other.namespace, workers=0, garden_projects=listed(
        {"namespace": garden.namespace, "kubeconfig": relay.kubeconfig}))
    send_to(broker, other.name, PROJECT)
    eventually(lambda: [(each["limit"], each["shoots"]["foreign"])
                        for each in broker.api.items("/api/v1/projects")][0] == (3, 1))
    assert preview(broker.api)["project"] == other.name

    with ThreadPoolExecutor(4) as threads:
        orders = list(threads.map(lambda _: broker.osb.provision([pool()]), range(4)))
    homes = {order.id: broker.api.instance(order.id)["project"] for order in orders}
    assert sorted(homes.values()) == sorted([other.name] * 2 + [PROJECT] * 2)
    assert preview(broker.api)["project"] == PROJECT
    findings = json.loads(run_binary("doctor", "-o", "json", **broker.settings).stdout)["items"]
    assert [each["status"] for each in findings if each["check"] == "project"] == ["warning"]
    assert any(each["status"] == "ok" and "plan aws" in each["message"] and
               f"the project {PROJECT}" in each["message"] for each in findings), findings

    broker.restart(workers=2)
    runtime = next(order for order in orders if homes[order.id] == PROJECT).wait()
    eventually(lambda: len(other.admin.items(other.shoots)) == 3, "the first project's Shoots")
    eventually(lambda: broker.sql("SELECT 1 FROM node_intervals"), "its nodes to be metered")
    broker.osb.update(runtime, [pool(max=3)]).wait()

    # A Shoot of the same name and label in another project is not the runtime's.
    shoot = garden.shoot(runtime.id)
    name = shoot["metadata"]["name"]
    other.add_shoot(name, shoot | {"metadata": {"labels": shoot["metadata"]["labels"]}})
    assert [(each["kind"], each["subject"]) for each in broker.api.items(
        "/api/v1/audit", sharedProject="true", limit=1)] == [("ShootDuplicated", name)]
    broker.osb.deprovision(runtime).wait()
    assert not garden.shoot(runtime.id) and other.admin.get(f"{other.shoots}/{name}")

    send_to(broker, other.name)
    assert f"project {other.name} has reached its limit of 3" in broker.osb.provision(
        expect=400).description


def test_the_catalog_says_where_runtimes_go(brokers, sandbox, other):
    broker = brokers.start(workers=0, garden_projects=listed({"namespace": other.namespace}))
    assert preview(broker.api)["project"] == PROJECT

    def bind(catalog):
        catalog["accounts"]["aws-shared"]["projects"] = [other.name, PROJECT]
        catalog["plans"]["gcp"]["projects"] = [other.name, PROJECT]

    eventually(lambda: broker.api.edit_catalog(bind, dryRun="true").json().get("notes"),
               "the project's bindings to be read")
    [note] = broker.api.edit_catalog(bind).json()["notes"]
    assert note["code"] == "NoCredentialsBinding" and other.name in note["message"]
    assert preview(broker.api)["project"] == other.name
    with contextlib.closing(psycopg2.connect(sandbox.postgres.url(broker.database),
                                             application_name="gpu-broker")):  # as 0.2.0 does
        assert "Finish the upgrade" in broker.osb.provision(expect=422).description
        assert broker.api.instance(broker.osb.provision(plan="gcp").id)["project"] == PROJECT

    problem = send_to(broker, PROJECT, "moon", expect=400).json()["problems"][0]
    assert (problem["code"], problem["path"]) == ("NoProject", "plans.aws.projects[1]")
    assert "none of the plan's projects" in send_to(broker, "moon", expect=400).text
    assert f"project must be {PROJECT} or {other.name}" in broker.cli("recover", "x").stderr
    assert "does not exist" in broker.cli("recover", "x", "--project", other.name).stderr

    send_to(broker, other.name)
    broker.restart(garden_projects=None)
    assert [each["code"] for each in preview(broker.api)["problems"]] == ["NoProject"]


def test_no_start_loses_sight_of_a_runtime(brokers, garden, other, relay):
    broker = brokers.start()
    runtime = broker.osb.provision().wait()
    broker.stop()
    entry = {"name": PROJECT, "namespace": garden.namespace}
    for wrong in [{"namespace": other.namespace}, entry | {"name": "renamed"},
                  entry | {"namespace": other.namespace}]:
        assert f"lack the project {{name: {PROJECT}, namespace: {garden.namespace}}}" in refusal(
            broker, garden_namespace=None, garden_projects=listed(wrong))
    assert "will not start" in run_binary("doctor", **broker.settings | other.settings).stdout

    broker.sql("UPDATE instances SET shoot_uid = 'of a namesake in another garden'")
    assert "has none of its runtimes' Shoots" in refusal(broker, garden_kubeconfig=relay.kubeconfig)
    broker.sql("UPDATE instances SET shoot_uid = NULL")

    # As a release with one project left it.
    broker.sql("DELETE FROM projects; UPDATE instances SET project = NULL")
    both = listed({"namespace": other.namespace}, entry | {"kubeconfig": relay.kubeconfig})
    assert "give that one as garden-namespace" in refusal(
        broker, garden_namespace=None, garden_projects=both)
    broker.restart(mode="api")
    assert broker.sql("SELECT original_project()") == [(PROJECT,)]

    broker.restart(mode="all", garden_namespace=None, garden_projects=both)
    broker.osb.update(runtime, autoScalerMax=9).wait()
    assert (broker.api.instance(runtime.id)["project"], other.admin.items(other.shoots)) == (
        PROJECT, [])


def test_a_silent_garden_holds_up_no_other(brokers, other, relay):
    broker = brokers.start(workers=1, garden_projects=listed(
        {"namespace": other.namespace, "kubeconfig": relay.kubeconfig}))
    other.add_shoot("foreign")
    eventually(lambda: broker.api.items("/api/v1/shoots", project=other.name))
    send_to(broker, other.name)
    relay.silent = True
    stuck = [broker.osb.provision() for _ in range(5)]
    eventually(lambda: relay.cut() or "does not respond" in broker.log_text(), "the outage")

    send_to(broker, PROJECT)
    broker.osb.provision().wait()
    assert {order.poll()["state"] for order in stuck} == {"in progress"}
    assert [(each["kind"], each["subject"]) for each in broker.api.items(
        "/api/v1/audit", sharedProject="true")] == [("ShootUnchecked", other.name)]
    eventually(lambda: f'gpu_broker_project_current{{project="{other.name}"}} 0'
               in broker.api.get("/metrics").text)
    result = broker.cli("discover")
    assert result.returncode == 1 and "foreign" in result.stdout
    assert f"out of date for {other.name} (last seen: 20" in result.stderr

    relay.silent = False
    relay.cut()
    eventually(lambda: len(other.admin.items(other.shoots)) > 1, "the orders to go on")


@pytest.mark.parametrize("projects, words", [
    ("{a: b}", "garden-projects must be a list"),
    ("[x]", "garden-projects[0]: must be {name"),
    ("[{name: a}]", "needs a namespace"),
    ("[{namespace: a, server: b}]", "but no server"),
    ("[{namespace: a, name: 7}]", "name must be text"),
    ("[{namespace: a, name: A.b}]", "name must be 1 to 63 lower-case"),
    ("[{namespace: a}, {namespace: garden-a}]", "garden-projects[1]: the name a is taken"),
    ("[{namespace: a}, {namespace: a, name: b}]", "is the project a already"),
    ("[{namespace: a, kubeconfig: /nowhere}]", "/nowhere"),
    ("[]", "no Gardener project is set")])
def test_a_wrong_list_is_refused(garden, projects, words):
    result = run_binary("doctor", database_url="postgresql://127.0.0.1:1/unused",
                        garden_kubeconfig=garden.kubeconfig, garden_projects=projects)
    assert words in result.stdout
