import os
import pickle
import signal

import pytest

from scripts import programs
from tablee.site import pages
from tablee.site.engine import build_engine
from tests.postgres import Postgres
from tests.serving import Client, Server

pytest_plugins = ["tests.suites"]

# A background job is started deaf to Ctrl-C, and so would be the programs that these tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _own_surroundings(tmp_path, monkeypatch):
    """English, no colour settings, and a data folder that is not the user's."""
    for name in (
        "LANGUAGE",
        "LC_ALL",
        "LC_MESSAGES",
        "NO_COLOR",
        "FORCE_COLOR",
        "COLUMNS",
        "LINES",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("TABLEE_COMMAND", raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    monkeypatch.setenv("TABLEE_DATA", str(tmp_path / "data"))


@pytest.fixture(scope="session", autouse=True)
def seed_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("seed") / "seed"
    path.touch()
    os.environ["TABLEE_SEED_FILE"] = str(path)
    return path


@pytest.fixture(autouse=True)
def _seeded_servers(request, seed_file):
    """`TABLEE_SEED` gives every test other cards."""
    seed_file.write_text(f"{request.node.nodeid} {os.environ.get('TABLEE_SEED', '')}", "utf-8")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def postgres():
    with Postgres(programs.postgres() or pytest.skip("PostgreSQL was not found")) as postgres:
        yield postgres


def _empty_database(kind, request, folder):
    if kind == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{folder / 'tablee.sqlite'}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The URL of an empty database, of each kind in turn."""
    return _empty_database(request.param, request, tmp_path)


@pytest.fixture(scope="session")
def server(request, tmp_path_factory):
    """On SQLite, or on each kind in turn for a test marked `on_each_database`."""
    folder = tmp_path_factory.mktemp("server")
    database = _empty_database(getattr(request, "param", "sqlite"), request, folder)
    with Server(folder, database=database) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def site_engine(tmp_path_factory):
    """Built by the first of a run's workers to need it, and left for the others."""
    if not programs.pyodide():
        pytest.skip("Pyodide, or Node.js, was not found")
    if "PYTEST_XDIST_WORKER" not in os.environ:
        return build_engine()
    own = tmp_path_factory.getbasetemp() / "engine.pickle"
    shared = own.parent.with_name(own.name)
    if not shared.exists():
        own.write_bytes(pickle.dumps(build_engine()))
        own.replace(shared)  # so that nobody reads half of it
    return pickle.loads(shared.read_bytes())


@pytest.fixture(scope="session")
def site_files(site_engine):
    return pages.site_files(site_engine)


def pytest_generate_tests(metafunc):
    if "server" in metafunc.fixturenames and metafunc.definition.get_closest_marker(
        "on_each_database"
    ):
        metafunc.parametrize("server", ["sqlite", "postgresql"], indirect=True, scope="session")


@pytest.fixture
def client(server):
    with Client(server.url) as client:
        yield client
