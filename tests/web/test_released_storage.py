import shutil

from playwright.sync_api import expect

from tests.compatibility.test_first_release import RELEASE
from tests.serving import Server


def test_what_a_release_stored_in_the_browser_still_works(device, tmp_path):
    with Server(tmp_path, database=shutil.copy(RELEASE / "database.sqlite", tmp_path)) as server:
        phone = device(url=server.url)
        phone.goto("/")
        phone.evaluate(
            "text => Object.entries(JSON.parse(text))"
            ".forEach(([key, value]) => (localStorage[key] = JSON.stringify(value)))",
            (RELEASE / "browser.json").read_text("utf-8"),
        )
        phone.goto("/new/barbu")
        expect(phone.locator(".presets [aria-pressed]").last).to_contain_text("Chez nous")
        phone.goto("/")
        phone.locator(".resume a").first.tap()
        expect(phone.locator(".status-bar .name")).to_have_text("Zoé")
        phone.goto("/")
        phone.locator(".resume a", has_text="Feuille de marque").tap()
        expect(phone.locator("tbody tr")).to_have_count(3)  # the unsent deal has gone in
        phone.goto("about:blank")
