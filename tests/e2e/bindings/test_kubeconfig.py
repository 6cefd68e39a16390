"""The public kubeconfig, and the labels that lead to it."""

import pytest
import yaml

from support import eventually, unique

pytestmark = pytest.mark.brisk


def provider(client):
    return {"clientID": client, "issuerURL": f"https://{client}.example.com",
            "groupsClaim": "groups", "groupsPrefix": "-", "usernameClaim": "sub",
            "usernamePrefix": "-", "signingAlgs": ["RS256"]}


def test_it_signs_in_through_each_provider_once_the_instance_is_built(brokers, garden):
    broker = brokers.start(public_url="https://broker.example.com/",
                           dashboard_url="https://dashboard.example.com")
    name = unique()
    garden.hold(name, "create")
    runtime = broker.keb.provision(name=name, oidc={"list": [provider("one"), provider("two")]})
    path = f"/kubeconfig/{runtime.id}"
    assert runtime.answer.json() == {"operation": runtime.operation,
                                     "metadata": {"labels": {"Name": name}}}
    assert "not ready" in broker.anonymous.get(path, expect=404).json()["Error"]
    garden.release(name)
    runtime.wait()

    answer = broker.anonymous.get(path, expect=200)
    assert answer.headers["Content-Disposition"] == "attachment; filename=kubeconfig.yaml"
    config = yaml.safe_load(answer.text)
    admin = garden.cluster_kubeconfig(name)["clusters"][0]["cluster"]
    assert config["clusters"] == [{"name": name, "cluster": admin}]
    assert config["current-context"] == name
    assert [entry["context"] for entry in config["contexts"]] == [
        {"cluster": name, "user": name}, {"cluster": name, "user": f"{name}-2"}]
    for entry, client in zip(config["users"], ["one", "two"], strict=True):
        assert list(entry["user"]) == ["exec"]
        assert entry["user"]["exec"]["command"] == "kubectl-oidc_login"
        assert entry["user"]["exec"]["args"][:3] == [
            "get-token", f"--oidc-issuer-url=https://{client}.example.com",
            f"--oidc-client-id={client}"]

    update = broker.keb.update(runtime, autoScalerMax=7).wait()
    for body in (broker.osb.fetch(runtime).json(), update.answer.json()):
        assert body["dashboard_url"] == f"https://dashboard.example.com/?kubeconfigID={runtime.id}"
        assert body["metadata"]["labels"] == {"Name": name, "APIServerURL": admin["server"],
                                              "KubeconfigURL": f"https://broker.example.com{path}"}

    garden.set_reachable(brokers.garden_user, False)
    broker.restart(public_url=None, dashboard_url=None)
    assert broker.anonymous.get(path, expect=200).text == answer.text
    body = broker.osb.fetch(runtime).json()
    assert "dashboard_url" not in body and "KubeconfigURL" not in body["metadata"]["labels"]

    garden.set_reachable(brokers.garden_user, True)
    broker.sql("UPDATE endpoints SET authority = 'rotated away', refresh_at = now()")
    eventually(lambda: broker.anonymous.get(path).text == answer.text, "the record to be renewed")
    broker.keb.deprovision(runtime).wait()
    assert "does not exist" in broker.anonymous.get(path, expect=404).json()["Error"]


def test_a_plain_order_gets_one_with_the_sandboxs_settings(brokers, sandbox):
    default = sandbox.broker_settings("unused")["default_oidc"]
    broker = brokers.start(default_oidc=default)
    runtime = broker.osb.provision().wait()
    answer = broker.anonymous.get(f"/kubeconfig/{runtime.id}", expect=200)
    assert f"--oidc-issuer-url={default['issuerURL']}" in answer.text


def test_without_a_provider_it_says_what_to_do(broker):
    runtime = broker.osb.provision(oidc={"list": []}).wait()
    url = broker.osb.fetch(runtime).json()["metadata"]["labels"]["KubeconfigURL"]
    answer = broker.anonymous.get(url.removeprefix(broker.url), expect=404)
    assert "no OIDC provider" in answer.json()["Error"]
