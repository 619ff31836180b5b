import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.compatibility.releases import SERVED_DEVICES, SITE_DEVICES, name_of
from tests.compatibility.test_first_release import RELEASE
from tests.serving import Server
from tests.web.devices import button, play_barbu
from tests.web.sheets import expect_saved, expect_totals, press
from tests.web.visits import shown


@pytest.mark.journey
def test_what_a_release_stored_in_the_browser_still_works(device, tmp_path):
    with Server(tmp_path, database=shutil.copy(RELEASE / "database.sqlite", tmp_path)) as server:
        phone = device(url=server.url)
        phone.goto("/static/art/icon.svg")
        phone.evaluate(
            "text => Object.entries(JSON.parse(text))"
            ".forEach(([key, value]) => (localStorage[key] = JSON.stringify(value)))",
            (RELEASE / "browser.json").read_text("utf-8"),
        )
        phone.goto("/new/barbu")
        expect(phone.locator(".presets [aria-pressed]").first).to_contain_text("Chez nous")
        phone.goto("/")
        phone.locator(".resume a").first.tap()
        expect(phone.locator(".status-bar .name")).to_have_text("Zoé")
        phone.goto("/")
        phone.locator(".resume a", has_text="Feuille de marque").tap()
        expect(phone.locator("tbody tr")).to_have_count(3)  # the unsent deal has gone in
        phone.goto("about:blank")


@pytest.mark.parametrize("source", ["storage.json", "file.json"])
@pytest.mark.parametrize("pinned", SITE_DEVICES, ids=name_of)
def test_what_the_static_site_stored_opens_whole_and_goes_on(device, file_host, pinned, source):
    phone = restored(device, f"{file_host.url}#", pinned / source)
    expect_whole(phone, f"{file_host.url}#", pinned)


@pytest.mark.parametrize("source", ["storage.json", "file.json"])
@pytest.mark.parametrize("pinned", SERVED_DEVICES, ids=name_of)
def test_what_the_served_pages_stored_opens_whole_and_goes_on(device, tmp_path, pinned, source):
    database = shutil.copy(pinned.parent / "stored.sqlite", tmp_path)
    with Server(tmp_path, database=database) as server:
        phone = restored(device, server.url, pinned / source)
        expect_whole(phone, server.url, pinned)
        phone.goto("about:blank")


def restored(device, address, file):
    """A device that has this storage, or has restored this file. A path follows `address`."""
    if file.name == "storage.json":
        stored = {"origin": "/".join(address.split("/")[:3])} | json.loads(file.read_bytes())
        return device(storage_state={"cookies": [], "origins": [stored]})
    phone = device()
    phone.goto(f"{address}/device")
    phone.locator("[type=file]").set_input_files(file)
    expect(phone.get_by_text(" games restored.")).to_be_visible()
    return phone


def expect_whole(phone, address, pinned):
    def visit(path):
        phone.goto(address + path)
        return phone

    expected = json.loads((pinned / "expected.json").read_bytes())
    assert shown(visit(f"/t/{expected['table']}")) == expected["shown"]
    play_barbu([phone], 1)
    assert shown(phone)[0] > expected["shown"][0]
    press(visit(f"/s/{expected['sheet']}"), "Write it down")
    expect_saved(phone)
    expect_totals(phone, *expected["totals"])
    expect(button(visit("/new/barbu"), "Chez nous", False).first).to_be_visible()
    if "progress" in expected:
        bars = visit("/progress").locator(".bars")
        expect(bars).to_have_text(expected["progress"], use_inner_text=True)
        expect(visit("/training").get_by_text("1 lesson done.")).to_be_visible()
    if "day" in expected:
        own_score = visit(f"/daily?date={expected['day']}").locator(".comparison .first b")
        expect(own_score).to_have_text(str(expected["day_score"]))
