"""How a grant's terms are set and kept, and what its reason says. All on a light cluster."""

import json

import pytest

from gpu_sandbox.kube_client import KubeClient
from support import pool, unique
from support.grants import APPROVER, Grants
from support.tenants import GPU, NAMESPACES

pytestmark = pytest.mark.brisk

SLICE = f"{GPU}.shared"
TERMS = ("resources", "users", "groups", "gpuHours", "expiresAt", "onLimit", "graceSeconds",
         "queue")


@pytest.fixture(scope="module")
def grants(shared_broker, garden):
    sliced = pool("sliced", min=0, sharing={"mode": "time-slicing", "replicas": 4})
    runtime = shared_broker.osb.provision([pool(max=6), sliced],
                                          gpu={"approvers": [APPROVER]}).wait()
    with KubeClient(garden.cluster_kubeconfig(runtime.id)) as cluster:
        yield Grants(shared_broker, runtime, cluster)


@pytest.fixture
def name(grants):
    made = unique("team")
    grants.cluster.create(NAMESPACES, {"metadata": {"name": made}})
    return made


def command(grants, verb, name, *flags, status=0):
    done = grants.broker.cli("grant", verb, grants.runtime.id, name, *flags)
    assert done.returncode == status, done.stderr
    return done.stdout + done.stderr


def terms(grants, name):
    return {term: value for term, value in grants.read(name).items() if term in TERMS}


def store(grants, name, **changes):
    """Edits the stored terms. None leaves one out."""
    stored = {term: value for term, value in (terms(grants, name) | changes).items()
              if value is not None}
    grants.broker.sql("UPDATE grants SET terms = %s, revision = revision + 1000000"
                      " WHERE namespace = %s", [json.dumps(stored), name])


def test_set_changes_what_it_names_and_drops_only_when_told(grants, name):
    command(grants, "set", name, "--gpus", "2", "--resources", f"{SLICE}=3", "--users", "ada",
            "--groups", "ml", "--gpu-hours", "100", "--expires", "2099-06-30", "--on-limit", "warn",
            "--grace-hours", "1.5", "--queue", "--interactive", "1")
    before = terms(grants, name)
    assert before["graceSeconds"] == 5400

    command(grants, "set", name, "--gpus", "4", "--borrow", "1")
    before["resources"][GPU] = 4
    before["queue"]["borrow"] = {GPU: 1}
    assert terms(grants, name) == before

    for flags, words in ((["--drop", "budget"], "gpu-hours"),
                         (["--drop", "users", "--users", "x"], "another flag"),
                         (["--drop", f"gpus,{SLICE}"], "needs --gpus"),
                         (["--grace-hours", "721"], "0 to 720")):
        assert words in command(grants, "set", name, *flags, status=2)
    command(grants, "set", name, "--drop", f"gpu-hours,expires,users,queue,{SLICE}")
    assert terms(grants, name) == before | {
        "resources": {GPU: 4}, "gpuHours": None, "expiresAt": None, "users": [], "queue": None}


def test_the_later_of_two_new_grants_is_refused(grants, name):
    path, first = f"{grants.root}/{name}", grants.api.with_headers({"If-None-Match": "*"})
    first.put(path, {"resources": {GPU: 1}}, expect=200)
    assert APPROVER in first.put(path, {"resources": {GPU: 2}}, expect=412).json()["description"]
    grants.api.with_headers({"If-None-Match": '"1"'}).put(path, {"resources": {GPU: 2}}, expect=400)
    assert grants.read(name)["resources"] == {GPU: 1}


def test_a_new_grant_evicts_after_a_day_and_stored_ones_keep_their_terms(grants, name):
    def action(grant):
        return grant["onLimit"], grant["graceSeconds"]

    assert action(grants.put(name)) == ("evict", 86400)
    assert "graceSeconds" in grants.put(name, graceSeconds=-1, expect=400)["description"]

    store(grants, name, graceSeconds=None)
    assert action(grants.read(name)) == action(grants.put(name, 2)) == ("evict", 3600)
    store(grants, name, graceSeconds=None, onLimit="freeze")
    assert action(grants.read(name)) == action(grants.put(name, 3)) == ("freeze", 86400)


def test_a_grant_for_an_absent_namespace_does_not_go_to_whoever_makes_it(grants):
    name = unique("later")
    grants.put(name)
    grants.wait(name, "pending", "does not exist")

    grants.cluster.create(NAMESPACES, {"metadata": {"name": name}})

    grants.wait(name, "pending", "made after the grant")
    assert not grants.cluster.get(f"{NAMESPACES}/{name}")["metadata"].get("annotations")
    assert "active" in command(grants, "set", name, "--wait")


def test_a_grant_says_when_the_pools_cannot_fill_it(grants, name):
    words = f"at most 6 of its 200 {GPU} and 8 of its 9 {SLICE}"
    assert words in grants.put(name, resources={GPU: 200, SLICE: 9})["reason"]
    grants.wait(name, "active", words)
    assert grants.give(name, resources={GPU: 6, SLICE: 8})["reason"] is None


def test_hours_added_to_an_ended_grant_say_that_it_needs_a_later_end(grants, name):
    grants.give(name, gpuHours=1)
    store(grants, name, expiresAt="2020-01-01T00:00:00Z")

    assert "until it gets a later end" in command(grants, "top-up", name, "--gpu-hours", "5")

    reason = grants.wait(name, "frozen", "Only a later end lifts that")["reason"]
    assert "in the pool gpu are still billed" in reason
