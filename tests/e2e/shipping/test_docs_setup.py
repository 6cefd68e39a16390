"""A new operator follows install.md. test_packages.py has the packages' part."""

import base64
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from gpu_sandbox.broker import ROOT, broker_binary, environment
from gpu_sandbox.kube_client import KubeClient
from gpu_sandbox.pki import Authority
from gpu_sandbox.sandbox import kubernetes_path
from support import eventually, pool, sanitizers, unique
from support.manual import steps
from support.osb import Osb

pytestmark = pytest.mark.brisk

RBAC = "rbac.authorization.k8s.io"
SECURITY = "security.gardener.cloud"
# From Gardener's roles project-member, project-serviceaccountmanager and read-global-resources.
OWNER_RULES = [
    {"apiGroups": [""], "verbs": ["*"],
     "resources": ["configmaps", "serviceaccounts", "serviceaccounts/token"]},
    {"apiGroups": [""], "resources": ["resourcequotas"], "verbs": ["get", "list", "watch"]},
    {"apiGroups": [SECURITY], "resources": ["credentialsbindings"], "verbs": ["*"]},
    {"apiGroups": [RBAC], "resources": ["roles", "rolebindings"],
     "verbs": ["get", "create", "patch"]},
    {"apiGroups": ["core.gardener.cloud"], "verbs": ["*"],
     "resources": ["shoots", "shoots/adminkubeconfig", "shoots/viewerkubeconfig"]}]
EVERYONES_RULES = [{"apiGroups": ["core.gardener.cloud"], "resources": ["cloudprofiles"],
                    "verbs": ["get", "list", "watch"]}]
CLOUD_FOUNDRYS_LARGEST_SCHEMA = 65536


class Shell:
    """An operator's, in a checkout that is also their home."""

    def __init__(self, home, garden):
        self.home, self.secrets = home, home / "gpu-broker-secrets"
        (home / "deploy").symlink_to(ROOT / "deploy")
        self.variables = {"HOME": str(home), "KUBECONFIG": garden.admin_kubeconfig,
                          "PATH": f"{broker_binary().parent}{os.pathsep}{kubernetes_path()}",
                          "project": garden.namespace, "secrets": str(self.secrets)}

    def run(self, script):
        result = subprocess.run(["bash", "-euo", "pipefail", "-c", script], cwd=self.home,
                                env=environment({}) | self.variables, text=True, timeout=600,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT)
        assert result.returncode == 0 and not sanitizers.report_in(result.stdout), result.stdout
        return result.stdout


@pytest.fixture
def shell(tmp_path, garden):
    (tmp_path / "home").mkdir()
    return Shell(tmp_path / "home", garden)


@pytest.fixture
def admin(garden):
    with KubeClient(yaml.safe_load(Path(garden.admin_kubeconfig).read_text())) as client:
        yield client


def make_project(admin, garden, project):
    """Its owner's kubeconfig, for the API server itself: the front knows no ServiceAccounts."""
    def bind(path, kind, rules, subject):
        named = {"metadata": {"name": project}}
        admin.create(f"{path}/{kind.lower()}s", named | {"rules": rules})
        admin.create(f"{path}/{kind.lower()}bindings", named | {
            "roleRef": {"apiGroup": RBAC, "kind": kind, "name": project}, "subjects": [subject]})

    accounts = f"/api/v1/namespaces/{project}/serviceaccounts"
    admin.create("/api/v1/namespaces", {"metadata": {"name": project}})
    admin.create(accounts, {"metadata": {"name": "owner"}})
    bind(f"/apis/{RBAC}/v1/namespaces/{project}", "Role", OWNER_RULES,
         {"kind": "ServiceAccount", "name": "owner"})
    bind(f"/apis/{RBAC}/v1", "ClusterRole", EVERYONES_RULES,
         {"kind": "Group", "name": f"system:serviceaccounts:{project}"})
    config = yaml.safe_load(Path(garden.admin_kubeconfig).read_text())
    address = admin.get("/api")["serverAddressByClientCIDRs"][0]["serverAddress"]
    config["clusters"][0]["cluster"]["server"] = f"https://{address}"
    config["users"][0]["user"] = {
        "token": admin.create(f"{accounts}/owner/token", {"spec": {}})["status"]["token"]}
    return config


def test_a_projects_owner_makes_the_brokers_kubeconfig(shell, admin, garden, brokers):
    project, owner = unique("garden"), shell.home / "owner"
    owner.write_text(json.dumps(make_project(admin, garden, project)))
    shell.variables["KUBECONFIG"] = str(owner)

    output = shell.run(steps("install.md", "Give the broker its role", {"garden-gpu": project}))

    assert "cloudprofile.core.gardener.cloud/aws" in output
    kubeconfig = shell.secrets / "garden-kubeconfig"
    assert f"{project}:gpu-broker" in shell.run(f"kubectl --kubeconfig {kubeconfig} auth whoami")
    broker = brokers.start(garden_kubeconfig=kubeconfig, garden_namespace=project)
    eventually(lambda: 'kube_watches{server="gardener",state="up"} 4'
               in broker.api.get("/metrics").text, "every watch on the garden")


def serve_tls(postgres, folder):
    """Gives the file of the authority that PostgreSQL's certificate is from."""
    authority = Authority("database")
    (data,), = postgres.query("postgres", "SHOW data_directory")
    for path in authority.server().write(Path(data), "server"):
        shutil.chown(path, Path(data).owner())
    postgres.query("postgres", "ALTER SYSTEM SET ssl = on")
    postgres.query("postgres", "SELECT pg_reload_conf()")
    eventually(lambda: postgres.query("postgres", "SHOW ssl") == [("on",)], "TLS")
    (folder / "ca.crt").write_text(authority.certificate)
    return folder / "ca.crt"


@pytest.fixture
def prepared(shell, own_database_brokers):
    """The shell after "Database and secrets", with a kubeconfig for the sandbox's front."""
    sandbox = own_database_brokers.sandbox
    postgres, issuer = sandbox.postgres, sandbox.issuer
    shell.secrets.mkdir()
    shutil.copy(own_database_brokers.garden_credentials.kubeconfig,
                shell.secrets / "garden-kubeconfig")
    shell.variables |= {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.daemon.port),
                        "PGUSER": "broker", "PGPASSWORD": postgres.password}
    shell.run(steps("install.md", "Database and secrets", {
        "db.example.com PGUSER=postgres": "127.0.0.1", "@$PGHOST": "@$PGHOST:$PGPORT",
        "/etc/ssl/certs/ca-certificates.crt": str(serve_tls(postgres, shell.home)),
        "https://login.example.com/oauth2/certs": issuer.jwks_url,
        "https://login.example.com": issuer.url}))
    return shell


def start_the_service(shell, brokers):
    """Does what the unit does, below a private /etc and on a free port."""
    etc = shell.home / "etc"
    *setup, probe = steps("install.md", "The service", {
        "sudo ": "", "-g gpu-broker": f"-g {os.getgid()}", "/etc/": f"{etc}/",
        "/usr/share/gpu-broker": "deploy/package"}).splitlines()
    shell.run("\n".join(setup))
    text = (etc / "gpu-broker/environment").read_text().replace("=/etc/", f"={etc}/")
    broker = brokers.prepare("gpu_broker")
    broker.settings = {name.lower(): value
                       for name, value in re.findall(r"^GPU_BROKER_(\w+)=(.*)", text, re.M)}
    shell.run(probe.replace(broker.settings.pop("listen"), f"127.0.0.1:{broker.start().port}"))
    return broker


def test_a_service_is_set_up_sells_and_is_restored(prepared, own_database_brokers):
    shell, brokers = prepared, own_database_brokers
    broker = start_the_service(shell, brokers)
    (shell.home / "gpu-broker-token").write_text(brokers.sandbox.issuer.token("broker:admin"))

    output = shell.run(
        steps("install.md", "Match the catalog to the garden",
              {"https://gpu-broker.example.com": broker.url,
               "gpu-broker catalog diff": "sed -i 's/with GPU worker pools$/for hire/' catalog.yaml"
                                          "\ngpu-broker catalog diff"})
        + steps("install.md", "Set the limits")
        + steps("install.md", "Register with a platform"))

    assert re.search("for hire.*kymaruntime\naws\n", output, re.DOTALL), output
    login = b"platform:" + (shell.secrets / "basic-password").read_bytes().strip()
    platform = Osb(broker.anonymous.with_headers(
        {"Authorization": f"Basic {base64.b64encode(login).decode()}"}))
    for plan in platform.catalog()["services"][0]["plans"]:
        for schema in plan["schemas"]["service_instance"].values():
            assert len(json.dumps(schema["parameters"])) < CLOUD_FOUNDRYS_LARGEST_SCHEMA
    runtime = platform.provision([pool()]).wait()

    shell.run(steps("install.md", "Upgrading"))
    broker.stop()
    shell.run(steps("runbook.md", "Restoring the database"))
    url = Path(broker.settings["database_url_file"])
    url.write_text(url.read_text().replace("/gpu_broker?", "/gpu_broker_restored?"))
    broker.start()
    platform.update(runtime, [pool(max=3)]).wait()
    assert broker.cli("audit", "--shared-project").returncode == 0


def test_the_chart_finds_what_the_steps_made(prepared, admin):
    namespace = unique("brokers")

    prepared.run(steps("install.md", "Helm chart", {" brokers": f" {namespace}"}))

    deployment, = admin.items(f"/apis/apps/v1/namespaces/{namespace}/deployments")
    pod = deployment["spec"]["template"]["spec"]
    secrets = f"/api/v1/namespaces/{namespace}/secrets"
    files = {f"/etc/gpu-broker/{volume['name']}/{key}"
             for volume in pod["volumes"] if "secret" in volume
             for key in admin.get(f"{secrets}/{volume['secret']['secretName']}")["data"]}
    flags = dict(word.split("=", 1) for word in pod["containers"][0]["args"][1:])
    assert {value for value in flags.values() if value.startswith("/etc/")} == files
    assert flags["--issuers"] == (prepared.secrets / "issuers").read_text()
    assert admin.get(f"/api/v1/namespaces/{namespace}/services/gpu-broker-api")
