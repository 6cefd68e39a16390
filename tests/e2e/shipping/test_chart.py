"""The Helm chart, on a real API server. Its pods do not run there, but their command line does."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
import yaml

from gpu_sandbox.broker import ROOT, broker_binary, environment
from gpu_sandbox.daemon import Daemon
from gpu_sandbox.kube_client import KubeClient
from gpu_sandbox.pki import Authority
from gpu_sandbox.web import direct_session
from support import eventually, unique
from support.brokers import run_binary

CHART = ROOT / "deploy/helm"
LEAST = {"image": {"repository": "example.com/gpu-broker"}, "garden": {"namespace": "garden-lab"},
         "trustedProxies": ["192.0.2.0/24", "2001:db8::/48"]}
MOST = LEAST | {
    "image": {"repository": "example.com/gpu-broker", "tag": "1", "pullSecrets": ["pull"]},
    "workerReplicas": 2, "tlsSecretName": "tls", "podAnnotations": {"a": "b"},
    "nodeSelector": {"a": "b"}, "tolerations": [{"key": "a", "operator": "Exists"}],
    "settings": {"lease-seconds": 20, "update-timeout-seconds": 604800, "public-prices": False},
    "networkPolicy": {"from": [{"namespaceSelector": {"matchLabels": {"role": "ingress"}}}]},
    "serviceMonitor": {"enabled": True, "labels": {"release": "prometheus"}, "endpoint": {
        "authorization": {"credentials": {"name": "scrape", "key": "token"}}}}}
MONITORS = "/apis/monitoring.coreos.com/v1"
DEFINITIONS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"


@pytest.fixture
def helm(tmp_path):
    def call(*arguments, values, status=0):
        (tmp_path / "values.json").write_text(json.dumps(values))
        result = subprocess.run(
            ["helm", *arguments, CHART, "--values", tmp_path / "values.json"], text=True,
            capture_output=True, env={"PATH": os.environ["PATH"], "HOME": str(tmp_path)})
        assert result.returncode == status, result.stdout + result.stderr
        return result.stderr if status else result.stdout
    return call


@pytest.fixture
def cluster(garden):
    """The garden's API server, which also knows ServiceMonitors, but not their schema."""
    with KubeClient(yaml.safe_load(Path(garden.admin_kubeconfig).read_text())) as client:
        client.request("POST", DEFINITIONS, {
            "metadata": {"name": "servicemonitors.monitoring.coreos.com"},
            "spec": {"group": "monitoring.coreos.com", "scope": "Namespaced",
                     "names": {"plural": "servicemonitors", "kind": "ServiceMonitor"},
                     "versions": [{"name": "v1", "served": True, "storage": True, "schema": {
                         "openAPIV3Schema": {"type": "object",
                                             "x-kubernetes-preserve-unknown-fields": True}}}]}})
        eventually(lambda: client.get(f"{MONITORS}/servicemonitors"), "ServiceMonitors")
        yield client


def rendered(helm, values):
    text = helm("template", "--kube-version=1.34.0", "gpu-broker", values=values)
    return [item for item in yaml.safe_load_all(text) if item]


@pytest.mark.parametrize("values", [LEAST, MOST], ids=["least", "most"])
def test_the_chart_passes_lint_and_has_the_binarys_version(helm, values):
    helm("lint", "--strict", values=values)
    version = yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"]
    assert run_binary("--version").stdout == f"gpu-broker {version}\n"


def test_it_installs_and_upgrades_under_restricted_pod_security(helm, garden, cluster):
    namespace = unique("chart")
    cluster.create("/api/v1/namespaces", {"metadata": {
        "name": namespace, "labels": {"pod-security.kubernetes.io/enforce": "restricted"}}})
    target = "--kubeconfig", garden.admin_kubeconfig, "--namespace", namespace, "gpu-broker"

    def specs(root, kind):
        return cluster.items(f"{root}/namespaces/{namespace}/{kind}")

    def admit(template):
        return cluster.request("POST", f"/api/v1/namespaces/{namespace}/pods?dryRun=All",
                               template | {"metadata": {"name": "trial"}})

    for command, values, replicas in ("install", LEAST, [3]), ("upgrade", MOST, [3, 2]):
        helm(command, *target, values=values)
        deployments = [item["spec"] for item in specs("/apis/apps/v1", "deployments")]
        assert [spec["replicas"] for spec in deployments] == replicas
        selectors = [spec["selector"]["matchLabels"] for spec in deployments]
        assert selectors == [item["spec"]["selector"] for item in specs("/api/v1", "services")]
        assert selectors == [item["spec"]["selector"]["matchLabels"]
                             for item in specs("/apis/policy/v1", "poddisruptionbudgets")]
        policy, = specs("/apis/networking.k8s.io/v1", "networkpolicies")
        for spec, selector in zip(deployments, selectors):
            assert policy["spec"]["podSelector"]["matchLabels"].items() <= selector.items()
            assert admit(spec["template"]).status_code == 201, admit(spec["template"]).text

    monitor, = specs(MONITORS, "servicemonitors")
    for service in specs("/api/v1", "services"):
        labels = service["metadata"]["labels"]
        assert monitor["spec"]["selector"]["matchLabels"].items() <= labels.items()
        assert monitor["spec"]["endpoints"][0]["port"] == service["spec"]["ports"][0]["name"]
    del deployments[0]["template"]["spec"]["securityContext"]
    assert "violates PodSecurity" in admit(deployments[0]["template"]).text


def test_the_pods_command_lines_run_with_the_mounted_secrets(helm, brokers, garden, tmp_path):
    real, authority = brokers.prepare().settings, Authority("test")
    certificate, key = authority.server().write(tmp_path, "server")
    (tmp_path / "ca.crt").write_text(authority.certificate)
    secrets = {
        "gpu-broker": {name.replace("_", "-"): str(value) for name, value in real.items()},
        "gpu-broker-garden": {"kubeconfig": Path(real["garden_kubeconfig"]).read_text()},
        "tls": {"tls.crt": Path(certificate).read_text(), "tls.key": Path(key).read_text()}}
    secrets["other-garden"] = secrets["gpu-broker-garden"]
    projects = [{"namespace": "garden-near"},
                {"name": "far", "namespace": "garden-x", "secretName": "other-garden"}]
    values = MOST | {"garden": {"namespace": garden.namespace, "projects": projects},
                     "settings": MOST["settings"] | {"issuers": real["issuers"]}}
    pods = [item["spec"]["template"]["spec"] for item in rendered(helm, values)
            if item["kind"] == "Deployment"]

    for pod, status_of_api in zip(pods, (401, 404), strict=True):
        container, = pod["containers"]
        for volume, mount in zip(pod["volumes"], container["volumeMounts"], strict=True):
            assert volume["name"] == mount["name"]
            folder = Path(f"{tmp_path}{mount['mountPath']}")
            folder.mkdir(parents=True, exist_ok=True)
            for name, text in secrets.get(volume.get("secret", {}).get("secretName"), {}).items():
                (folder / name).write_text(text)
        arguments = [word.replace("/etc/", f"{tmp_path}/etc/") for word in container["args"]]
        listen = f"0.0.0.0:{container['ports'][0]['containerPort']}"
        daemon = Daemon(tmp_path, f"pod-{status_of_api}")
        daemon.serve(lambda port: [str(broker_binary()), *(
            word.replace(listen, f"127.0.0.1:{port}") for word in arguments)],
            lambda: '"listening"' in daemon.log.read_text(), environment({}))
        flags = Path(f"/proc/{daemon.pid}/cmdline").read_text().split("\0")[2:-1]
        assert "--trusted-proxies=192.0.2.0/24,2001:db8::/48" in flags
        findings = run_binary("doctor", *flags).stdout
        assert "The database answers" in findings
        assert "In garden-near the" in findings and "In garden-x the" in findings

        def status(path, scheme="HTTPS"):
            with direct_session() as session:
                return session.get(f"{scheme}://127.0.0.1:{daemon.port}{path}",
                                   verify=str(tmp_path / "ca.crt")).status_code
        try:
            for probe in "startupProbe", "livenessProbe", "readinessProbe":
                call = container[probe]["httpGet"]
                assert status(call["path"], call["scheme"]) == 200
            assert status("/api/v1/machines") == status_of_api
        finally:
            assert daemon.stop() == 0


@pytest.mark.parametrize("values, named", [
    ({"garden": {"namespace": ""}}, "namespace"), ({"image": {"repository": ""}}, "repository"),
    ({"trustedProxies": []}, "set tlsSecretName"),
    ({"replica": 2}, "replica"), ({"serviceMonitor": {"enabled": True}}, "viewer role")])
def test_wrong_values_are_refused(helm, values, named):
    assert named in helm("template", "--kube-version=1.34.0", values=LEAST | values, status=1)


def test_no_secret_becomes_a_flag(helm):
    table = (ROOT / "cli/shared/service_settings.c").read_text().split('SETTING("')
    secrets = [re.match(r"[\w-]+", entry)[0] for entry in table if ".secret = true" in entry]
    assert "database-url" in secrets
    for name in secrets:
        assert f"settings.{name} is a secret" in helm(
            "template", "--kube-version=1.34.0", values=LEAST | {"settings": {name: "x"}}, status=1)
