"""How ./dev installs what is missing, with mock package tools and a local release server."""

import functools
import hashlib
import shutil
import subprocess
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from gpu_sandbox.broker import ROOT

PROGRAMS = ("kube-apiserver", "kube-controller-manager", "kube-scheduler", "kubectl")
TOOLS = ("bash", "cat", "chmod", "cp", "curl", "dirname", "dpkg-deb", "env", "flock", "mkdir",
         "mktemp", "mv", "rm", "sha256sum", "tar", "touch", "gzip", "sed", "sort")


def write_program(path, script=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


class Machine:
    """Its PATH holds only basic tools and the programs that a test adds."""

    def __init__(self, folder, releases_url):
        self.folder = folder
        self.bin = folder / "bin"
        self.cache = folder / "my cache/gpu-broker/kubernetes/bin"
        self.releases = folder / "releases/v1.34.3/bin/linux/amd64"
        self._env = {"PATH": str(self.bin), "HOME": str(folder),
                     "XDG_CACHE_HOME": str(folder / "my cache"),
                     "GPU_BROKER_KUBERNETES_RELEASES": releases_url,
                     "GPU_BROKER_HELM_RELEASES": releases_url,
                     "GPU_BROKER_GO_RELEASES": releases_url}
        self.add("dpkg", "echo amd64")
        self.add("id", "echo 0")
        self.add("sudo", 'exec "$@"')
        for tool in TOOLS:
            (self.bin / tool).symlink_to(shutil.which(tool))
        for program in PROGRAMS:
            write_program(self.releases / program, f"echo released {program}")
            digest = hashlib.sha256((self.releases / program).read_bytes()).hexdigest()
            (self.releases / f"{program}.sha256").write_text(digest)

    def add(self, name, script=""):
        write_program(self.bin / name, script)

    def run(self, script, status=0):
        result = subprocess.run(
            ["bash", "-euo", "pipefail", "-c", f'source "$0"; {script}',
             ROOT / "scripts/kubernetes.sh"],
            env=self._env, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        assert result.returncode == status, result.stdout
        return result.stdout


@pytest.fixture
def machine(tmp_path):
    handler = functools.partial(SimpleHTTPRequestHandler, directory=tmp_path / "releases")
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield Machine(tmp_path, f"http://127.0.0.1:{server.server_port}")
        finally:
            server.shutdown()


def test_only_missing_packages_are_named_and_then_installed(machine):
    machine.add("dpkg-query", r"printf 'installed here\ninstalled second\nconfig-files removed\n'")
    machine.add("apt-get", 'echo "apt-get $*"')

    assert machine.run("ensure_packages here 'first|second'") == ""
    said, update, install = machine.run("ensure_packages here removed 'new|other'").splitlines()

    assert said.endswith("apt-get: removed new")
    assert update.endswith(" update")
    assert " install " in install and install.endswith(" removed new")


def test_a_package_that_has_to_make_way_is_named_first(machine):
    machine.add("dpkg-query")
    machine.add("apt-get", r"""[ $1 = --simulate ] && printf 'Remv old [1]\nInst new\n'; true""")

    assert machine.run("ensure_packages new").splitlines()[1:] == [
        "==> That removes old, which conflicts with them"]


@pytest.mark.parametrize("status", [0, 100])
def test_a_user_who_is_not_root_installs_through_sudo(machine, status):
    machine.add("id", "echo 1000")
    machine.add("dpkg-query")
    machine.add("sudo", f'case "$*" in *apt-get*install*) echo "sudo $*" >&2; exit {status};;\n'
                        '*tee*) cat;; *) echo "sudo $*" >&2;; esac')

    lines = machine.run("ensure_packages postgresql-15", status=status).splitlines()

    assert lines[-2].startswith("sudo env ") and lines[-2].endswith(" postgresql-15")
    assert lines[-1] == "sudo rm -f /etc/postgresql-common/createcluster.d/gpu-broker-dev.conf"
    (machine.bin / "sudo").unlink()
    assert "needs root or sudo" in machine.run("ensure_packages postgresql-15", status=1)


def test_programs_on_path_come_first(machine):
    for program in (*PROGRAMS, "etcd"):
        machine.add(program, "echo from PATH")
    machine.add("micromamba", "echo micromamba ran")

    assert machine.run("ensure_kubernetes; kubectl") == "from PATH\n"


@pytest.mark.parametrize("tool", ["micromamba", "mamba", "conda"])
def test_conda_forge_comes_next_and_is_used_once(machine, tool):
    for program in (*PROGRAMS, "etcd"):
        write_program(machine.folder / "package/bin" / program, "echo from conda-forge")
    machine.add(tool, 'echo "$*"; cp -r "$HOME/package" "$5"')

    said, arguments, used = machine.run("ensure_kubernetes; kubectl").splitlines()

    assert f"Installing Kubernetes 1.34 and etcd from conda-forge with {tool}" in said
    assert arguments.endswith("conda-forge kubernetes-server=1.34 kubernetes-client=1.34 etcd")
    assert used == "from conda-forge"
    assert machine.run("ensure_kubernetes; kubectl") == "from conda-forge\n"


def test_release_downloads_and_debians_etcd_come_last(machine):
    package = machine.folder / "package"
    write_program(package / "usr/bin/etcd", "echo from Debian")
    (package / "DEBIAN").mkdir()
    (package / "DEBIAN").chmod(0o755)
    (package / "DEBIAN/control").write_text("Package: etcd-server\nVersion: 1\nArchitecture: all\n")
    machine.add("apt-get", 'dpkg-deb --build "$HOME/package" etcd-server_1_all.deb')
    machine.add("micromamba", "exit 1")

    output = machine.run("ensure_kubernetes; kube-scheduler; etcd")

    assert "Downloading Kubernetes 1.34.3" in output
    assert output.endswith("released kube-scheduler\nfrom Debian\n")


def test_a_download_that_fails_its_checksum_is_not_kept(machine):
    machine.add("etcd")
    write_program(machine.releases / "kubectl", "echo damaged")

    assert "kubectl does not match its checksum" in machine.run("ensure_kubernetes", status=1)
    assert list(machine.cache.glob("kubectl*")) == []


def test_a_failed_download_names_its_address(machine):
    (machine.releases / "kube-scheduler").unlink()
    assert "cannot download http://127.0.0.1" in machine.run("ensure_kubernetes", status=1)


def test_helm_is_downloaded_once_if_there_is_no_conda(machine):
    write_program(machine.folder / "archive/linux-amd64/helm", "echo released helm")
    archive = machine.folder / "releases/helm-v4.2.0-linux-amd64.tar.gz"
    subprocess.run(["tar", "-czf", archive, "linux-amd64"], cwd=machine.folder / "archive",
                   check=True)
    checksum = archive.with_suffix(".gz.sha256")
    script = 'source "${0%/*}/helm.sh"; ensure_helm; helm'

    checksum.write_text("0" * 64)
    assert "does not match its checksum" in machine.run(script, status=1)
    checksum.write_text(hashlib.sha256(archive.read_bytes()).hexdigest())
    assert machine.run(script).endswith("released helm\n")
    assert machine.run(script) == "released helm\n"


GO_TOOL = 'source "${0%/*}/go.sh"; ensure_go_programs "$HOME/module"; tool'


def go(version):
    """Builds a program that names the Go that built it, or fails if the module holds `broken`."""
    return f"""[ $1 = env ] && echo go{version} && exit
        echo 'go: downloading a module' >&2
        [ -f "$3/broken" ] && echo 'main.go: no such thing' >&2 && exit 1
        echo 'echo built by {version}' > "$7/tool"; chmod +x "$7/tool" """


@pytest.fixture
def module(machine):
    folder = machine.folder / "module"
    folder.mkdir()
    (folder / "go.mod").write_text("module example\n\ngo 1.26.8\n")
    (folder / "go.sum").write_text("first\n")
    return folder


def test_go_programs_are_built_once_for_each_pin(machine, module):
    machine.add("go", go("1.26.8"))
    assert machine.run(GO_TOOL).endswith("built by 1.26.8\n")

    (machine.bin / "go").unlink()
    assert machine.run(GO_TOOL) == "built by 1.26.8\n"

    machine.add("go", go("1.26.10"))
    (module / "go.sum").write_text("second\n")
    assert machine.run(GO_TOOL).endswith("built by 1.26.10\n")
    assert len(list(machine.folder.glob("my cache/gpu-broker/go-programs/module/*"))) == 1


def test_a_failed_go_build_says_why_and_is_not_kept(machine, module):
    machine.add("go", go("1.26.8"))
    (module / "broken").touch()

    assert machine.run(GO_TOOL, status=1).splitlines()[1:] == [
        "main.go: no such thing", "./dev: the Go build failed"]

    (module / "broken").unlink()
    assert machine.run(GO_TOOL).endswith("built by 1.26.8\n")


def test_a_go_that_is_too_old_gives_way_to_conda_forges(machine, module):
    machine.add("go", go("1.26.3"))
    write_program(machine.folder / "package/bin/go", go("1.27.0"))
    machine.add("micromamba", 'echo "$*"; cp -r "$HOME/package" "$5"')

    output = machine.run(GO_TOOL)

    assert "conda-forge go-nocgo>=1.26.8\n" in output and output.endswith("built by 1.27.0\n")


def test_go_is_downloaded_if_there_is_no_conda(machine, module):
    write_program(machine.folder / "archive/go/bin/go", go("1.26.8"))
    archive = machine.folder / "releases/go1.26.8.linux-amd64.tar.gz"
    subprocess.run(["tar", "-czf", archive, "go"], cwd=machine.folder / "archive", check=True)
    archive.with_suffix(".gz.sha256").write_text(hashlib.sha256(archive.read_bytes()).hexdigest())

    assert machine.run(GO_TOOL).endswith("built by 1.26.8\n")
