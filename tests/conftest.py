"""Fixtures of the end-to-end tests. docs/development.md shows how to use them."""

import contextlib
import copy
import os
import time
from pathlib import Path

import pytest
import yaml

from gpu_sandbox.issuer import Issuer
from gpu_sandbox.kube_client import KubeClient
from gpu_sandbox.postgres import Postgres
from gpu_sandbox.sandbox import Sandbox
from support import eventually, sanitizers
from support.adoptions import ForeignShoots
from support.brokers import Brokers
from support.browser import Browser
from support.projects import Project


def frugal(request):
    """Each connection is a new PostgreSQL process, which must read the schema and plan every
    statement. A brisk broker with a few runtimes costs more at rest than at work."""
    usual_pace = {"poll_seconds": None, "upkeep_seconds": None}
    return {"database_connections": 4,
            **({} if request.node.get_closest_marker("brisk") else usual_pace)}


def pytest_addoption(parser):
    parser.addoption("--faults", type=int, default=9, help="how many the chaos test inflicts")
    parser.addoption("--seed", type=int, default=1, help="of the chaos test")


def pytest_configure():
    for name, value in sanitizers.options().items():
        os.environ.setdefault(name, value)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Long files first, so that no worker is left alone with one at the end."""
    if hasattr(config, "workerinput"):
        items.sort(key=lambda item: (not item.get_closest_marker("long"),
                                     -item.path.stat().st_size, item.path))


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport(item):
    report = (yield).get_result()
    if report.failed:
        for fixture in getattr(item, "funcargs", {}).values():
            for broker in fixture.made if isinstance(fixture, Brokers) else []:
                tail = "\n".join(broker.log_text().splitlines()[-25:])
                report.sections.append((f"end of the log of {broker.url}", tail))


@pytest.fixture(scope="session")
def sandbox(tmp_path_factory):
    """PostgreSQL, the issuer and the garden: those in GPU_BROKER_TEST_SANDBOX, else new ones."""
    if shared := os.environ.get("GPU_BROKER_TEST_SANDBOX"):
        running = Sandbox(Path(shared))
        if not running.running:
            pytest.exit(f"GPU_BROKER_TEST_SANDBOX: no sandbox runs in {shared}")
        yield running
        return
    own = Sandbox(tmp_path_factory.mktemp("sandbox"))
    own.start()
    yield own
    own.stop()


@pytest.fixture(scope="session")
def garden(sandbox):
    return sandbox.garden


@pytest.fixture(scope="session")
def template_database(sandbox, tmp_path_factory):
    with contextlib.closing(Brokers(sandbox, tmp_path_factory.mktemp("template"))) as maker:
        yield maker.seeded_template()


@pytest.fixture
def brokers(request, sandbox, template_database, tmp_path):
    """A factory: brokers.start(**settings)."""
    with contextlib.closing(Brokers(sandbox, tmp_path, template_database,
                                    **frugal(request))) as factory:
        yield factory


@pytest.fixture
def broker(brokers):
    """A running broker with a seeded database of its own."""
    return brokers.start()


@pytest.fixture(scope="module")
def module_brokers(request, sandbox, template_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("module")
    with contextlib.closing(Brokers(sandbox, folder, template_database,
                                    **frugal(request))) as factory:
        yield factory


@pytest.fixture(scope="module")
def shared_broker(module_brokers):
    """One broker for a file's tests that do not mind each other's data."""
    return module_brokers.start()


@pytest.fixture
def own_database_brokers(sandbox, tmp_path):
    """As `brokers`, on a PostgreSQL server that the test may stop. Databases start empty."""
    own = copy.copy(sandbox)
    own.postgres = Postgres(tmp_path)
    try:
        own.postgres.start()
        with contextlib.closing(Brokers(own, tmp_path)) as factory:
            yield factory
    finally:
        own.postgres.destroy()


@pytest.fixture
def own_issuer(tmp_path):
    """An issuer that a test may rotate or stop: brokers.start(issuers=[own_issuer.setting()])."""
    folder = tmp_path / "issuer"
    folder.mkdir()
    issuer = Issuer(folder)
    issuer.start()
    yield issuer
    issuer.daemon.stop()


@pytest.fixture
def cluster_of(garden):
    """cluster_of(order) is an administrator's client for that runtime's cluster."""
    with contextlib.ExitStack() as clients:
        yield lambda order: clients.enter_context(KubeClient(garden.cluster_kubeconfig(order.id)))


@pytest.fixture
def foreign(garden):
    """foreign.make() is the name of a new Shoot that no broker made."""
    with contextlib.closing(ForeignShoots(garden)) as shoots:
        yield shoots


@pytest.fixture
def project(garden):
    """An empty Gardener project: brokers.start(**project.settings)."""
    with KubeClient(yaml.safe_load(Path(garden.admin_kubeconfig).read_text())) as admin:
        yield Project(admin)


@pytest.fixture(scope="module")
def module_browser(tmp_path_factory):
    with contextlib.closing(Browser(tmp_path_factory.mktemp("browser"))) as chromium:
        yield chromium


@pytest.fixture
def browser(module_browser):
    """Headless Chromium, signed out. An error in its console fails the test."""
    yield module_browser
    errors = module_browser.errors()
    module_browser.reset()
    assert not errors


@pytest.fixture
def one_day():
    eventually(lambda: time.time() % 86400 < 86400 - 60, "midnight UTC to pass")
