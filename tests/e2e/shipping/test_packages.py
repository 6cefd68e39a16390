"""The Debian packages and cmake --install, used away from the checkout."""

import json
import os
import re
import shlex
import shutil
import subprocess

import pytest

from gpu_sandbox.broker import ROOT, broker_binary
from support import builds
from support.brokers import run_binary
from support.leftovers import files_with_secrets, secrets_of
from support.manual import DOCS, dead_links, steps

pytestmark = pytest.mark.long


@pytest.fixture(scope="module", autouse=True)
def release_build():
    with builds.running(builds.release_binary()):
        yield


def run(*command, status=0, **options):
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                            **options)
    assert result.returncode == status, result.stdout[-5000:]
    return result.stdout


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packages")
    build = broker_binary().parent
    # Parallel tests share the build folder. A builder's strict umask must not reach the packages.
    run("flock", build, "cpack", "-B", folder, cwd=build, umask=0o077)
    return {path.name.partition("_")[0]: path for path in folder.glob("*.deb")}


def dpkg(root, *arguments, status=0):
    """Works on a private root, but checks dependencies against what this machine has."""
    database = root / "var/lib/dpkg"
    if not database.exists():
        database.mkdir(parents=True)
        (root / "etc").mkdir()
        shutil.copy("/var/lib/dpkg/status", database)
    return run("dpkg", f"--root={root}", f"--log={root}/dpkg.log", "--force-not-root",
               "--force-script-chrootless", "--path-include=*", *arguments, status=status,
               env=os.environ | {"PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"})


@pytest.fixture(scope="module")
def root(packages, tmp_path_factory):
    folder = tmp_path_factory.mktemp("root")
    dpkg(folder, "--install", *packages.values())
    return folder


def assert_runs_the_main_job(prefix, folder):
    variables = {name: value for name, value in os.environ.items()
                 if not name.startswith(("GPU_BROKER_", "PYTHON"))}
    variables |= {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "XDG_STATE_HOME": str(folder)}

    def shell(script, status=0):
        return run("bash", "-ec", script, cwd=folder, env=variables, status=status)

    assert "start it with gpu-broker-sandbox up" in shell("gpu-broker-sandbox env", status=1)
    try:
        story = shell("gpu-broker-sandbox demo")
        assert "Admitted, and placed on" in story and "./dev" not in story
        broker = json.loads((folder / "gpu-broker-sandbox/broker.process").read_text())
        assert (prefix / "bin/gpu-broker").samefile(f"/proc/{broker['pid']}/exe")
        secrets = secrets_of(folder / "gpu-broker-sandbox")
        *suggestions, _down = story.partition("Try next:")[2].strip().splitlines()
        assert "g6.xlarge" in shell("\n".join(suggestions))
        assert "g6.xlarge" in shell(steps("install.md", "The sandbox",
                                          {"gpu-broker-sandbox demo\n": ""}))
    finally:
        shell("gpu-broker-sandbox down")
    assert not files_with_secrets(folder / "gpu-broker-sandbox", secrets)
    assert not list(prefix.rglob("__pycache__"))


def test_the_packages_run_the_main_job(root, tmp_path):
    assert_runs_the_main_job(root / "usr", tmp_path)


def test_the_installed_manual_is_whole_and_has_no_dead_link(root):
    manual = root / "usr/share/doc/gpu-broker"
    assert len(list(manual.glob("docs/**/*.md"))) == len(list(DOCS.rglob("*.md")))
    assert not dead_links(manual.rglob("*.md"))


def leave_dockers_context(clone):
    for pattern in (clone / ".dockerignore").read_text().split():
        for path in list(clone.glob(pattern)):
            run("rm", "-r", path)


def test_a_clone_installs_and_runs_the_main_job_after_it_is_deleted(tmp_path):
    clone, prefix = tmp_path / "clone", tmp_path / "my prefix"
    run("git", "clone", "--quiet", "--depth=1", ROOT.as_uri(), clone)
    leave_dockers_context(clone)
    run("bash", "-ec", steps("install.md", "Packages"), cwd=clone,
        env=os.environ | {"CMAKE_C_COMPILER_LAUNCHER": "ccache", "CCACHE_BASEDIR": str(clone)})
    assert len(list(clone.glob("build/package/gpu-broker*_*.deb"))) == 2
    run("cmake", "--install", "build/package", "--prefix", prefix, cwd=clone)
    shutil.rmtree(clone)

    unit = (prefix / "lib/systemd/system/gpu-broker.service").read_text()
    assert f'ExecStart="{prefix}/bin/gpu-broker" serve' in unit
    assert (prefix / "share/zsh/site-functions/_gpu-broker").exists()
    assert_runs_the_main_job(prefix, tmp_path)


def test_the_packages_declare_what_they_need(packages, root, tmp_path):
    def depends(package):
        return set(re.findall(r"(?:^|, |\| )([\w.+-]+)",
                              run("dpkg-deb", "--field", packages[package], "Depends")))

    libraries = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", root / "usr/bin/gpu-broker"))
    owners = run("dpkg-query", "--search", *(f"*/lib/*-linux-gnu/{name}" for name in libraries))
    assert {line.partition(":")[0] for line in owners.splitlines()} <= depends("gpu-broker")
    assert {"gpu-broker", "postgresql-15", "python3-aiohttp"} <= depends("gpu-broker-sandbox")
    assert "depends on gpu-broker" in dpkg(tmp_path, "-i", packages["gpu-broker-sandbox"], status=1)


def test_root_owns_every_file_and_everyone_may_read_it(packages):
    for package in packages.values():
        entries = {tuple(line.split()[:2]) for line in run("dpkg-deb", "-c", package).splitlines()}
        assert entries == {(mode, "root/root")
                           for mode in ("drwxr-xr-x", "-rwxr-xr-x", "-rw-r--r--")}


def test_removing_the_packages_leaves_only_the_user(packages, tmp_path):
    dpkg(tmp_path, "--install", *packages.values())
    dpkg(tmp_path, "--purge", *packages)
    assert not [path for path in (tmp_path / "usr").rglob("*") if path.is_file()]
    assert "gpu-broker:x:" in (tmp_path / "etc/passwd").read_text()


def test_the_unit_is_valid_hardened_and_waits_for_its_settings(root, tmp_path):
    text = (root / "usr/lib/systemd/system/gpu-broker.service").read_text()
    unit = tmp_path / "gpu-broker.service"
    unit.write_text(text.replace('ExecStart="/usr/', f'ExecStart="{root}/usr/'))

    assert run("systemd-analyze", "verify", "--man=no", "--recursive-errors=no", unit) == ""
    run("systemd-analyze", "security", "--offline=yes", "--threshold=20", unit)
    settings = re.search(r"^EnvironmentFile=(.*)", text, re.M)[1]
    assert f"\nConditionPathExists={settings}\n" in text
    assert not (root / settings.lstrip("/")).exists()


def test_the_environment_file_names_only_known_settings(root):
    example = (root / "usr/share/gpu-broker/environment").read_text()
    known = run_binary("serve", "--help").stdout
    for name in re.findall(r"(GPU_BROKER_\w+?)(?:_FILE)?=", example):
        assert re.search(rf"\({name}\b", known)


def commands():
    listing = run_binary("--help").stdout.partition("Commands:")[2]
    return re.findall(r"^  (\S+)", listing, re.M)


def flags(command):
    lines = re.findall(r"^  -.*", run_binary(command, "--help").stdout, re.M)
    return set(re.findall(r"--[\w-]+", "\n".join(lines)))


def test_the_man_page_has_every_command_and_flag(root):
    page = run("bash", "-c", 'zcat "$0" | groff -man -ww -Tascii -P-cbou -rLL=300n',
               root / "usr/share/man/man1/gpu-broker.1.gz")
    assert "warning:" not in page
    sections = dict(zip(*[iter(re.split(r"^   ([a-z-]+)\n", page, flags=re.M)[1:])] * 2))
    assert list(sections) == commands()
    for command, section in sections.items():
        assert flags(command) - {"--help"} <= set(re.findall(r"--[\w-]+", section))


def bash_offers(root, line):
    words = ["gpu-broker", *line.split(" ")]
    return set(run("bash", "-c", f"""source "$0"; COMP_WORDS=({shlex.join(words)})
        COMP_CWORD={len(words) - 1}; _gpu_broker gpu-broker {shlex.join(words[:-3:-1])}
        echo "${{COMPREPLY[@]}}" """,
                   root / "usr/share/bash-completion/completions/gpu-broker").split())


def test_bash_completes_commands_verbs_flags_and_choices(root):
    assert bash_offers(root, "") == {"help", *commands()}
    assert bash_offers(root, "catalog ") == {"export", "check", "diff", "apply", "rollback",
                                             "history"}
    assert bash_offers(root, "grant s") == {"set", "show"}
    assert bash_offers(root, "serve --mode ") == {"all", "api", "workers"}
    assert bash_offers(root, "quota -o j") == {"json"}
    for command in commands():
        assert bash_offers(root, f"{command} --") == flags(command)


@pytest.mark.parametrize("typed, completed", [
    ("rota", "rotate-keys"), ("grant top", "grant top-up"), ("serve --mode=w", "--mode=workers"),
    ("serve --tls-key-f", "--tls-key-file")])
def test_zsh_completes_in_a_terminal(root, typed, completed):
    script = """zmodload zsh/zpty; zpty shell zsh -f
        zpty -w shell "fpath=(${(q)1} \\$fpath); autoload compinit; compinit -uD"
        zpty -w shell 'gpu-broker() { print -r -- "got $* ${:-e}nd" }'
        zpty -w shell "gpu-broker $2"$'\\t'
        zpty -r shell output '*got * end*'; print -r -- ${output##*got }"""
    assert completed in run("zsh", "-fc", script, "zsh", root / "usr/share/zsh/vendor-completions",
                            typed, timeout=120)


def test_an_unknown_kind_of_manual_is_refused():
    result = run_binary("manual", "fish")
    assert result.returncode == 2 and 'man, bash or zsh, not "fish"' in result.stderr


def test_the_dockerfile_installs_the_package_and_drops_root(packages, root):
    text = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", "")
    lines = [line.split(" ", 1) for line in text.splitlines() if line and line[0] != "#"]
    for instruction, rest in lines:
        if instruction == "RUN":
            run("bash", "-n", "-c", re.sub(r"^--mount=\S+", "", rest))
        elif instruction == "COPY":
            assert (ROOT / rest.split()[0]).exists()
    last = dict(lines)
    pattern = re.search(r"/build/(\S+\.deb)", last["RUN"])[1]
    assert [name for name, path in packages.items() if path.match(pattern)] == ["gpu-broker"]
    assert int(last["USER"].partition(":")[0]) > 0
    program, *arguments = json.loads(last["ENTRYPOINT"]) + json.loads(last["CMD"])
    assert last["ENV"].partition("=")[0] in run(f"{root}{program}", *arguments, "--help")
