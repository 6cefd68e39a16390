"""The console's Grants page."""

import pytest

from support import pool
from support.browser import HOSTILE, LOGIN, figure
from support.grants import APPROVER, Grants
from support.tenants import GPU

pytestmark = pytest.mark.brisk


def test_an_approver_grants_tops_up_edits_and_revokes(brokers, browser, cluster_of):
    broker = brokers.start(**LOGIN)
    runtime = broker.osb.provision([pool()], gpu={"approvers": [APPROVER]}).wait()
    broker.osb.provision().wait()
    cluster_of(runtime).create("/api/v1/namespaces", {"metadata": {"name": "proteins"}})
    grants = Grants(broker, runtime)

    browser.sign_in(broker, "approver", "grants", APPROVER)
    browser.see("No namespace has a grant")
    browser.click("Grant GPUs")
    for name, value in (("namespace", "proteins"), (GPU, 2), ("users", "ada\ngrace"),
                        ("groups", "ml"), ("gpuHours", "10.1"), ("grace", "1.5")):
        browser.type(name, value, "dialog")
    browser.check_page("grants-dialog")
    browser.click("Grant", "dialog")
    browser.see("active", "table")
    made = grants.read("proteins")
    assert (made["resources"], made["users"], made["groups"], made["onLimit"]) == (
        {GPU: 2}, ["ada", "grace"], ["ml"], "evict")
    assert made["graceSeconds"] == 5400

    browser.click("Grant GPUs")
    browser.type("namespace", "proteins", "dialog")
    browser.click("Grant", "dialog")
    browser.see("has a grant already", "dialog")
    browser.expect_refusals(412)
    browser.click("Cancel")

    terms = {"users": [HOSTILE], "expiresAt": "2099-01-01T12:30:00Z", "queue": True}
    grants.put("proteins", 2, gpuHours="10.1", **terms)
    grants.put("later")
    grants.pass_hours("proteins", 24)
    broker.sql("INSERT INTO pod_intervals SELECT runtime_id, 'uid', namespace, 'job', 2000000,"
               " now() - interval '4 hours', now() - interval '1 hour', now()"
               " FROM grants WHERE namespace = 'proteins'")
    browser.open(broker, "usage?period=dates&groupBy=namespace")
    assert [(row["Namespace"], row["GPU-hours"]) for row in browser.rows("Usage")] == [
        ("proteins", "6.00")]
    browser.open(broker, f"grants/{runtime.id}")
    before = grants.read("proteins")
    later, proteins = browser.rows("Grants")
    assert proteins["GPU-hours"] == f"{figure(before['usedGpuHours'])} of 10.10" == "6.00 of 10.10"
    assert (proteins["Who"], later["Who"]) == (HOSTILE, "Every member")
    browser.check_page("grants")

    browser.click("Top up proteins")
    browser.type("more", "0.2")
    browser.click("Top up", "dialog")
    browser.see("of 10.30")
    after = grants.read("proteins")
    assert after["gpuHours"] == "10.30"
    kept = ("resources", "users", "groups", "expiresAt", "onLimit", "graceSeconds", "queue")
    assert [after[name] for name in kept] == [before[name] for name in kept]

    browser.click("Edit proteins")
    grants.put("proteins", 1, **terms)
    browser.click("Save")
    browser.find("dialog [role=alert]")
    browser.expect_refusals(412)
    browser.click("Cancel")
    browser.wait(lambda: "of 10.30" not in browser.text(), "newer grant")
    browser.click("Edit proteins")
    browser.type(GPU, 3)
    browser.click("Save")
    browser.see("3 GPUs")
    assert [grants.read("proteins")[name] for name in kept[1:]] == [
        before[name] for name in kept[1:]]

    browser.click("Revoke proteins")
    browser.click("Cancel")
    browser.settle()
    assert grants.read("proteins")["state"] != "revoking"
    browser.click("Revoke proteins")
    browser.click("Revoke and evict")
    grants.wait_until_gone("proteins")
    browser.wait(lambda: len(browser.rows("Grants")) == 1, "list without the grant")

    browser.sign_in(broker, "viewer", "grants")
    browser.click(runtime.name)
    browser.see("later", "table")
    assert browser.texts("main button") == []


def test_a_dialog_closed_while_it_sends_still_tells_the_outcome(shared_broker, browser):
    browser.open(shared_broker)
    assert browser.script("""return import('./console/lib/forms.js').then(async ({dialog}) => {
        const outcomes = [];
        for (const end of ['resolve', 'reject']) {
            const request = Promise.withResolvers();
            const outcome = dialog({title: 'Sure?', confirm: 'Yes', submit: () => request.promise});
            const element = document.querySelector('dialog');
            element.addEventListener('close', () => request[end](new Error('Refused')));
            element.querySelector('form').requestSubmit();
            element.close();
            outcomes.push(await outcome);
        }
        return outcomes;
    })""") == [True, False]
    browser.see("Refused", "#toasts")
