"""The oidc parameter: its ConfigMap in the garden, and what a real API server makes of it."""

import asyncio
import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import requests
import yaml

from gpu_sandbox import pki
from gpu_sandbox.apiserver import ApiServer, Etcd
from gpu_sandbox.kube_client import KubeClient
from support import eventually, pool

DEFAULT = {"clientID": "ops", "issuerURL": "https://ops.example.org", "usernameClaim": "email"}


@pytest.fixture(scope="module")
def osb(module_brokers):
    return module_brokers.start(default_oidc=DEFAULT).osb


@pytest.fixture(scope="module")
def stored(module_brokers, garden):
    """stored(shoot) maps the names of the runtime's ConfigMaps to their configuration."""
    kubeconfig = yaml.safe_load(Path(module_brokers.garden_credentials.kubeconfig).read_text())
    with KubeClient(kubeconfig) as client:
        yield lambda shoot: {
            item["metadata"]["name"]: item["data"]["config.yaml"] for item in client.items(
                f"/api/v1/namespaces/{shoot['metadata']['namespace']}/configmaps")
            if item["metadata"]["name"].startswith(shoot["metadata"]["name"])}


@pytest.fixture
def in_force(garden, stored):
    """The configuration that the Shoot names, which must be the runtime's only one."""
    def read(runtime):
        shoot = garden.shoot(runtime.id)
        named = shoot["spec"]["kubernetes"]["kubeAPIServer"].get("structuredAuthentication", {})
        found = stored(shoot)
        assert list(found) == list(named.values())
        return next(iter(found.values()), None)
    return read


def test_a_swept_shoot_takes_its_configuration_along(osb, garden, stored, module_brokers):
    runtime = osb.provision().wait()
    shoot = garden.shoot(runtime.id)
    [(name, configuration)] = stored(shoot).items()
    osb.deprovision(runtime).wait()

    # What a replica writes that froze before the deletion.
    metadata = {key: shoot["metadata"][key] for key in ("name", "namespace", "labels")}
    kubeconfig = yaml.safe_load(Path(module_brokers.garden_credentials.kubeconfig).read_text())
    with KubeClient(kubeconfig) as client:
        client.create(f"/api/v1/namespaces/{metadata['namespace']}/configmaps", {
            "metadata": metadata | {"name": name}, "data": {"config.yaml": configuration}})
    garden.create_shoot({key: shoot[key] for key in ("apiVersion", "kind", "spec")}
                        | {"metadata": metadata})

    eventually(lambda: not stored(shoot), "the ConfigMap to go")
    assert garden.shoots(metadata["name"]) == []


def test_a_note_on_what_is_left_outlasts_a_wait_and_a_restart(brokers, garden):
    broker = brokers.start(default_oidc=DEFAULT)
    runtime = broker.osb.provision().wait()
    garden.fault_requests(user=brokers.garden_user, method="DELETE", path="/configmaps/",
                          status=403)
    garden.hold_driver(runtime.name)

    update = broker.osb.update(runtime, [pool()],
                               oidc={"clientID": "app", "issuerURL": "https://id.example.org"})
    eventually(lambda: "offer their GPUs" in update.poll()["description"], "the wait")
    update.osb = broker.restart().osb
    garden.release_driver(runtime.name)

    description = update.wait().poll()["description"]
    assert description.count("may not delete ConfigMaps") == 1
    assert description.count("Pool gpu offers") == 1


def test_the_configuration_follows_the_runtimes_life(osb, garden, stored, in_force):
    runtime = osb.provision().wait()
    assert yaml.safe_load(in_force(runtime))["jwt"][0]["issuer"]["audiences"] == ["ops"]

    osb.update(runtime, oidc={"clientID": "app", "issuerURL": "https://id.example.org"}).wait()
    own = in_force(runtime)
    assert yaml.safe_load(own)["jwt"] == [{
        "issuer": {"url": "https://id.example.org", "audiences": ["app"]},
        "claimMappings": {"username": {"claim": "email", "prefix": ""},
                          "groups": {"claim": "groups", "prefix": ""}}}]

    garden.fail(runtime.name, "reconcile", ["ERR_CONFIGURATION_PROBLEM"])
    osb.update(runtime, oidc=DEFAULT).wait("failed")
    assert in_force(runtime) == own

    osb.update(runtime, oidc={"list": []}).wait()
    assert in_force(runtime) is None


def test_deleting_the_runtime_deletes_its_configuration(osb, garden, stored):
    runtime = osb.provision().wait()
    shoot = garden.shoot(runtime.id)
    assert stored(shoot)
    osb.deprovision(runtime).wait()
    assert not stored(shoot)


@pytest.fixture
def https_issuer(sandbox, tmp_path, monkeypatch):
    """The URL of an OIDC issuer on loopback, which the programs that a test starts trust."""
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            discovery = {"issuer": url, "jwks_uri": f"{url}/keys"}
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                json.dumps(sandbox.issuer.jwks() if self.path == "/keys" else discovery).encode())

    authority = pki.Authority("issuer")
    monkeypatch.setenv("SSL_CERT_FILE",
                       str(pki.write_private(tmp_path / "issuer.crt", authority.certificate)))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.socket = authority.server_context().wrap_socket(server.socket, server_side=True)
        url = f"https://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield url
        server.shutdown()


@contextlib.contextmanager
def api_server_with(configuration, folder):
    (folder / "authentication.yaml").write_text(configuration)
    with asyncio.Runner() as loop, contextlib.ExitStack() as running:
        etcd = loop.run(Etcd.start(folder))
        running.callback(lambda: loop.run(etcd.stop()))
        server = loop.run(ApiServer.start(folder, etcd, "oidc",
                                          ["--authentication-config=authentication.yaml"]))
        running.callback(lambda: loop.run(server.stop()))
        yield server.url


def test_a_real_api_server_lets_the_ordered_users_in(osb, sandbox, in_force, https_issuer,
                                                     tmp_path):
    entry = {"issuerURL": https_issuer, "groupsClaim": "teams", "groupsPrefix": "lab:",
             "usernameClaim": "email", "usernamePrefix": "-", "signingAlgs": ["RS256"],
             "requiredClaims": ["site=north"]}
    runtime = osb.provision(oidc={"list": [entry | {"clientID": "web"},
                                           entry | {"clientID": "cli"}]}).wait()
    assert "signingAlgs was not applied" in runtime.poll()["description"]

    with api_server_with(in_force(runtime), tmp_path) as url:
        def who(**changes):
            claims = {"iss": https_issuer, "aud": "web", "email": "ada@example.com",
                      "teams": ["ml"], "site": "north"} | changes
            answer = requests.post(
                f"{url}/apis/authentication.k8s.io/v1/selfsubjectreviews", json={},
                headers={"Authorization": f"Bearer {sandbox.issuer.token(**claims)}"},
                verify=tmp_path / "ca.crt", timeout=60)
            return None if answer.status_code == 401 else answer.json()["status"]["userInfo"]

        eventually(who, "the API server to fetch the issuer's keys")
        user = who(aud="cli")
        assert (user["username"], user["groups"][0]) == ("ada@example.com", "lab:ml")
        assert who(aud="other") is None
        assert who(site="south") is None
