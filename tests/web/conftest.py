import json
import subprocess
import sys

import pytest

from scripts import programs
from tests.length import FULL
from tests.serving import Client
from tests.web.devices import Wire, downloaded_record, launched, open_device, with_eyes
from tests.web.mortal import Mortal
from tests.web.on_site import Bridge, FileHost

# What Chromium itself reports when a request is refused, or the network is cut on purpose
_NETWORK = ("Failed to load resource", "WebSocket connection to")


@pytest.fixture(scope="package")
def browser():
    """Only for this folder: while Playwright runs, no other test can have an event loop."""
    with launched(programs.chromium() or pytest.skip("Chromium was not found")) as browser:
        yield browser


def pytest_generate_tests(metafunc):
    mark = metafunc.definition.get_closest_marker("on_site_too")
    if mark and (mark.kwargs.get("always") or FULL):
        metafunc.parametrize("bridge", ["served", "site"], indirect=True)


@pytest.fixture(scope="session")
def file_host(site_files, tmp_path_factory):
    with FileHost(tmp_path_factory.mktemp("host"), site_files) as host:
        yield host


@pytest.fixture
def bridge(request, server):
    """None, unless the test is running on the static site."""
    if getattr(request, "param", "served") == "site":
        return Bridge(request.getfixturevalue("file_host"), server)
    return None


@pytest.fixture
def client(server, bridge):
    with Client(server.url, bridge) as client:
        yield client


@pytest.fixture
def device(browser, server, bridge):
    """Opens pages. A console error on any fails the test, unless the page expects `refusals`."""
    pages = []

    def make(*size, url=None, refusals=False, **settings):
        pages.append((open_device(browser, url or server.url, *size, **settings), refusals))
        return bridge.adopt(pages[-1][0]) if bridge else pages[-1][0]

    yield make
    for page, _refusals in pages:
        page.context.close()
    for page, refusals in pages:
        assert [f for f in page.faults if not (refusals and f.startswith(_NETWORK))] == []


@pytest.fixture(params=["usual", "200%", "large"])
def reader(request, device):
    """A French phone, for each size of text."""
    return with_eyes(device(locale="fr"), request.param)


@pytest.fixture
def mortal(browser, tmp_path):
    mortal = Mortal(browser, tmp_path / "profile")
    yield mortal
    mortal.kill()


@pytest.fixture
def wire(server):
    wire = Wire(server.port)
    yield wire
    wire.close()


@pytest.fixture(scope="session")
def audit():
    """Checks a page as it stands: no serious fault by axe-core, and no sideways scrolling."""
    source = (programs.axe() or pytest.skip("axe-core was not found")).read_text("utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        serious = [one for one in found if one["impact"] in ("serious", "critical")]
        assert [(one["id"], [n["html"][:120] for n in one["nodes"]]) for one in serious] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        boxes = "[...document.querySelectorAll('dialog > .stack')]"
        assert page.evaluate(f"{boxes}.every((box) => box.scrollWidth <= box.clientWidth)")

    return check


@pytest.fixture
def replayed():
    """Downloads the record from a results page, and gives what `tablee replay` makes of it."""

    def replay(page):
        command = [sys.executable, "-m", "tablee", "replay", downloaded_record(page), "--json"]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    return replay
