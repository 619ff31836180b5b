"""What a device stores once it has played, trained, kept score and saved its rules."""

import json
from typing import Any, NamedTuple

from playwright.sync_api import Page

from tests.serving import Client, Table
from tests.web.devices import button, pick_preset, play_barbu
from tests.web.sheets import begin, expect_saved, key_in, press, write
from tests.web.storage import store, stored
from tests.web.visits import shown

DAY = "2026-12-25"
SETTINGS = {
    "rules:barbu": [{"title": "Chez nous", "rules": {"deck": 32}, "players": 4}],
    "sharing": {"names": {"0": "Zoé", "1": "Léo"}, "headStarts": {"1": 500}},
    "learnt": {"guided": True, "tricks": True},
    "preferences": {"name": "Zoé", "nameAsked": True, "bot": "casual", "fourColours": True},
}


class Device(NamedTuple):
    page: Page
    address: str  # a page's path comes after it
    client: Client

    def visit(self, path: str) -> Page:
        self.page.goto(self.address + path)
        return self.page

    def table(self) -> Table:
        """The one that the page has just opened. Its bots no longer pause."""
        self.page.wait_for_url("**/t/*")
        table_id = self.page.url.rpartition("/")[2]
        held = stored(self.page)[f"game:{table_id}"]
        table = Table(self.client, table_id, held["host"], enumerate(held["tokens"]))
        table.host("PATCH", "/settings", {"pace_ms": 0})
        return table

    def play_solo(self, *contracts: str) -> Table:
        rules = json.dumps({"contracts": contracts, "deck": 32})
        button(self.visit(f"/new/barbu?rules={rules}"), "Play solo", exact=False).click()
        return self.table()


def stored_by(device: Device) -> dict[str, Any]:
    page = device.visit("/device")
    page.wait_for_selector("main.page")
    store(page, **SETTINGS)
    expected = train(device) | take_back(device) | keep_score(device)
    with device.visit("/device").expect_download() as download:
        button(page, "Save everything to a file").tap()
    (storage,) = page.context.storage_state(indexed_db=True)["origins"]
    del storage["origin"]
    file = json.loads(download.value.path().read_bytes())
    return {"expected.json": expected, "storage.json": storage, "file.json": file}


def train(device: Device) -> dict[str, Any]:
    page = device.page
    device.play_solo("queens")
    play_barbu([page])
    button(device.visit(f"/daily?date={DAY}"), "Play the deal").click()
    daily = device.table()
    play_barbu([page])
    page.wait_for_selector(".comparison[aria-busy=false]")
    device.visit("/progress").wait_for_selector(".bars")
    page.wait_for_selector(".waiting", state="detached")
    state = daily.state(0)
    score = state["standings"][state["seat"]]
    return {"progress": page.locator(".bars").inner_text(), "day": DAY, "day_score": score}


def take_back(device: Device) -> dict[str, Any]:
    page, first = device.page, device.play_solo("tricks", "queens")
    play_barbu([page], 3)
    page.wait_for_selector(".my-turn .playable")
    press(page, "Take my move back")
    page.wait_for_url(lambda url: first.id not in url)
    page.reload()
    page.wait_for_selector(".my-turn .playable")
    play_barbu([page], 1)
    page.wait_for_selector(".my-turn .playable")
    return {"table": page.url.rpartition("/")[2], "shown": shown(page)}


def keep_score(device: Device) -> dict[str, Any]:
    page = device.visit("/pad")
    page.wait_for_selector("text=Start the sheet")
    pick_preset(page, "Chosen and doubled")
    button(page, "Start the sheet").click()
    write(page, "barbu", taker="Player 3")
    expect_saved(page)
    begin(page, "queens")
    key_in(page, 0, 4, 0)  # and it stays a draft
    return {"sheet": page.url.rpartition("/")[2], "totals": [0, 160, 80, 0]}
