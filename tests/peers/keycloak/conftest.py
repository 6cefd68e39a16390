"""A real Keycloak, with a realm that is set up as docs/security.md says."""

import os
import secrets
import shutil
from pathlib import Path

import pytest

from gpu_sandbox.daemon import Daemon
from gpu_sandbox.issuer import AUDIENCE, ROLES
from gpu_sandbox.login import CLIENT_ID
from gpu_sandbox.web import TIMEOUT_SECONDS, answers_ok, direct_session
from support.browser import LOGIN

MAPPERS = [
    {"name": "audience", "protocol": "openid-connect", "protocolMapper": "oidc-audience-mapper",
     "config": {"included.custom.audience": AUDIENCE, "access.token.claim": "true"}},
    {"name": "groups", "protocol": "openid-connect",
     "protocolMapper": "oidc-group-membership-mapper",
     "config": {"claim.name": "groups", "full.path": "true", "access.token.claim": "true"}}]
SCOPES = ("broker:admin", "broker:write")


class Realm:
    def __init__(self, url, password):
        self.url = url
        self.issuer = f"{url}/realms/lab"
        self.password = password  # of everyone
        self._session = direct_session()

    def _token(self, realm, **form):
        answer = self._session.post(f"{self.url}/realms/{realm}/protocol/openid-connect/token",
                                    form, timeout=TIMEOUT_SECONDS)
        assert answer.ok, answer.text
        return answer.json()["access_token"]

    def client_token(self, client, scope=None, realm="lab"):
        return self._token(realm, grant_type="client_credentials", client_id=client,
                           client_secret=self.password, scope=scope)

    def person_token(self, name, scope="openid", client="scripts"):
        return self._token("lab", grant_type="password", client_id=client, scope=scope,
                           client_secret=self.password, username=name, password=self.password)

    def admin(self, method, path, body=None):
        """Gives the answer's JSON, or the id of what was made."""
        token = self.client_token("admin", realm="master")
        answer = self._session.request(method, f"{self.url}/admin/realms{path}", json=body,
                                       headers={"Authorization": f"Bearer {token}"},
                                       timeout=TIMEOUT_SECONDS)
        assert answer.ok, answer.text
        made = answer.headers.get("Location", "").rpartition("/")[2]
        return answer.json() if answer.content else made

    def add_client(self, name, **fields):
        return self.admin("POST", "/lab/clients", {
            "clientId": name, "secret": self.password, "protocolMappers": MAPPERS} | fields)

    def add_person(self, name, *groups, verified=True):
        return self.admin("POST", "/lab/users", {
            "username": name, "enabled": True, "firstName": name, "lastName": "Example",
            "email": f"{name}@example.com", "emailVerified": verified, "groups": groups,
            "credentials": [{"type": "password", "value": self.password}]})

    def create(self):
        self.admin("POST", "", {
            "realm": "lab", "enabled": True, "revokeRefreshToken": True,
            "groups": [{"name": "runtimeAdmin"}, {"name": "runtimeViewer"}, {"name": "leads"},
                       {"name": "controllers"},
                       {"name": "students", "subGroups": [{"name": "runtimeAdmin"}]}]})
        for name in SCOPES:  # which every client, and so every person, may then ask for
            scope = self.admin("POST", "/lab/client-scopes",
                               {"name": name, "protocol": "openid-connect"})
            self.admin("PUT", f"/lab/default-optional-client-scopes/{scope}")
        self.add_client("scripts", directAccessGrantsEnabled=True, serviceAccountsEnabled=True)
        self.add_client("cli", directAccessGrantsEnabled=True)


@pytest.fixture(scope="session")
def realm(tmp_path_factory):
    program = shutil.which("kc.sh")
    assert program, "kc.sh is not on PATH; ./dev peers keycloak installs it"
    # Keycloak writes beside its script, and the installed one may be in use.
    installed, home = Path(program).parents[1], tmp_path_factory.mktemp("keycloak")
    shutil.copytree(installed / "bin", home / "bin", ignore=shutil.ignore_patterns("client"))
    for folder in ("lib", "conf", "providers", "themes"):
        (home / folder).symlink_to(installed / folder)
    daemon, password = Daemon(home, "keycloak"), secrets.token_urlsafe()
    daemon.serve(
        lambda port: [str(home / "bin/kc.sh"), "start", "--optimized", "--cache=local",
                      "--http-enabled=true", "--http-host=127.0.0.1", f"--http-port={port}",
                      f"--hostname=http://127.0.0.1:{port}"],
        lambda: answers_ok(f"http://127.0.0.1:{daemon.port}/realms/master"),
        os.environ | {"KC_BOOTSTRAP_ADMIN_CLIENT_ID": "admin",
                      "KC_BOOTSTRAP_ADMIN_CLIENT_SECRET": password})
    try:
        made = Realm(f"http://127.0.0.1:{daemon.port}", password)
        made.create()
        yield made
    finally:
        daemon.stop()


@pytest.fixture(scope="module")
def broker(module_brokers, realm):
    running = module_brokers.start(**LOGIN, workers=0, issuers=[
        {"preset": "keycloak", "issuer": realm.issuer, "audiences": [AUDIENCE], "roles": ROLES,
         "roleMap": {"controllers": "finance"}}])
    running.osb.provision([], name="mine", gpu={
        "approvers": ["lead@example.com", "claimant@example.com", "group:leads"]})
    return running


@pytest.fixture(scope="module")
def console_client(realm, broker):
    """Its path in the admin API."""
    return "/lab/clients/" + realm.add_client(
        CLIENT_ID, publicClient=True, redirectUris=[f"{broker.url}/"], webOrigins=["+"],
        attributes={"pkce.code.challenge.method": "S256"})
