"""Everything on a device, saved as one file and restored on another."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from tablee.service.pages import WEB
from tests.compatibility.releases import RELEASED
from tests.junk import TRIES, damaged
from tests.web.devices import button, play_barbu, sit
from tests.web.finished import in_module
from tests.web.sheets import Sheet, begin, expect_saved, expect_totals, key_in, press, write
from tests.web.storage import dump, store, stored
from tests.web.visits import play_solo, shown, start_sheet, visit

OURS = {"title": "Chez nous", "rules": {"deck": 32}, "players": 4}


def saved(page, label="Save everything to a file"):
    with page.expect_download() as download:
        button(page, label).first.tap()
    return download.value.path().read_bytes()


def restored(page, content):
    """What the page says of it."""
    page.evaluate("document.querySelector('main .notice')?.setAttribute('data-old', '')")
    file = {"name": "tablee.json", "mimeType": "application/json", "buffer": content}
    page.locator("[type=file]").set_input_files(file)
    return page.locator("main .notice:not([data-old])").inner_text()


def test_the_sites_games_go_to_another_device_and_replace_nothing(device, file_host, audit):
    phone, tablet = device(), device()
    play_solo(phone, file_host)
    play_barbu([phone], 2)
    phone.wait_for_selector(".my-turn .playable")
    position = shown(phone)
    start_sheet(phone, file_host)
    write(phone, "barbu", taker="Player 3")
    store(phone, **{"rules:barbu": [OURS]}, preferences={"name": "Zoé", "theme": "dark"})
    file = saved(visit(phone, file_host, "/device"))

    start_sheet(tablet, file_host)
    store(tablet, **{"rules:barbu": [OURS | {"rules": {}}]}, preferences={"name": "Max"})
    visit(tablet, file_host, "/device")
    assert "2 games restored. 1 set of house rules restored." in restored(tablet, file)
    assert "no game and no rules to add" in restored(tablet, file.decode().encode("utf-16"))
    assert "is damaged" in restored(tablet, file.decode().encode("cp1252"))
    audit(tablet)
    assert stored(tablet)["preferences"] == {"name": "Max", "theme": "dark"}
    assert [one["title"] for one in stored(tablet)["rules:barbu"]] == ["Chez nous", "Chez nous (2)"]
    visit(tablet, file_host).locator(".resume a", has_text="Barbu").tap()
    assert shown(tablet) == position
    visit(tablet, file_host).locator(".resume a", has_text="Scorepad").nth(1).tap()
    expect_totals(tablet, 0, 0, 80, 0)

    visit(tablet, file_host)
    for left in 2, 1, 0:
        button(tablet, "Remove from this list").first.tap()
        expect(tablet.locator("dialog")).to_contain_text("erased for good")
        button(tablet.locator("dialog"), "Remove from this list").tap()
        expect(tablet.locator(".resume li")).to_have_count(left)
    emptied = json.loads(saved(visit(tablet, file_host, "/device")))
    assert [key for key in emptied["things"] if ":" in key] == ["rules:barbu"]
    assert dump(tablet)["moves"] == {}
    assert "2 games restored." in restored(tablet, file)

    served = device()
    served.goto("/device")
    assert "1 game restored. 1 set of house rules restored." in restored(served, file)
    expect(served.locator(".named-games li")).to_have_text([re.compile("^(Le )?Barbu.*Hector")])
    assert "no game and no rules to add" in restored(served, file)
    assert stored(served)["rules:barbu"] == [OURS]
    served.goto("/")
    served.locator(".resume a").tap()
    write(served, "queens", 0, 4, 0)
    expect_saved(served)
    served.goto("/device")
    assert "1 game restored." in restored(visit(phone, file_host, "/device"), saved(served))
    expect(visit(phone, file_host).locator(".resume li")).to_have_count(2)
    phone.locator(".resume a", has_text="Scorepad").tap()
    expect_totals(phone, 0, 160, 80, 0)


def test_a_servers_seats_and_unsent_deals_go_to_another_device(device, client, wire, file_host):
    sheet, table = Sheet(client), client.open("barbu", 3, "Ana", "Bo", "Cy")
    phone, other = device(url=wire.url, refusals=True), device()
    sheet.open(sit(phone, table, 1))
    phone.route("**/edits", lambda route: route.abort())
    write(phone, "barbu", taker="Cy")
    button(phone, "Settings").tap()
    phone.get_by_role("link", name="Save or restore my games").tap()
    file = saved(phone)

    said = restored(visit(other, file_host, "/device"), file)
    assert re.search(
        "1 game restored.*on a server.*Barbu.*Ana, Bo, Cy", said, re.DOTALL | re.IGNORECASE
    )
    visit(other, file_host).locator(".resume a").tap()
    expect_totals(other, 0, 0, 80, 0)
    other.goto("/device")
    assert "2 games restored." in restored(other, file)
    other.goto(f"/t/{table.id}")
    expect(other.locator(".status-bar .name")).to_have_text("Bo")
    other.goto(sheet.path)
    write(other, "queens", 0, 4, 0)
    expect_totals(other, 0, 160, 80, 0)


@pytest.mark.journey
def test_a_bad_file_is_named_for_what_it_is_and_changes_nothing(device):
    def file(browser, **others):
        return json.dumps({"tablee": "device", "format": 1, "browser": browser} | others).encode()

    page = device()
    page.goto("/device")
    expect(button(page, "Save everything to a file")).to_be_visible()
    before, good = stored(page), {"rules:barbu": [OURS]}
    for content, said in [
        (b"", "not a file that was saved from this page"),
        ((RELEASED / "0.1" / "barbu.json").read_bytes(), "not a file that was saved"),
        (file(good)[:-9], "damaged"),
        (file(good | {"game:a": {"id": "a", "tokens": 3}}), "damaged"),
        (file(good | {"preferences": {"language": 3}}), "damaged"),
        (file(good, finished=[{"id": "a", "tokens": [], "at": "noon"}]), "damaged"),
        (file(good, finished=[{"id": "a", "tokens": [], "at": 1, "study": {}}]), "damaged"),
        (file(good, format=3), "damaged"),
        (file(good, format=3, things={"line:../games": {}}), "damaged"),
        (file(good, format=4), "a later Tablée"),
    ]:
        assert said in restored(page, content)
        assert stored(page) == before


@pytest.mark.long
def test_a_damaged_file_is_restored_or_refused_in_words_and_the_pages_still_open(device):
    good, rng = json.loads((RELEASED / "device-2/file.json").read_bytes()), Random(0)
    # A server restores no game that the file has inside it.
    good |= {"tables": {}, "sheets": {}}
    for _ in range(TRIES):
        part, phone = rng.choice(["browser", "finished"]), device(refusals=True)
        phone.goto("/device")
        said = restored(phone, json.dumps(good | {part: damaged(good[part], rng)}).encode())
        assert "restored" in said
        for path in ("/", "/progress", "/practice"):
            phone.goto(path)
            expect(phone.locator("main:not(.loading)")).to_be_visible()
        phone.close()


def test_a_sheet_that_a_file_moves_on_loses_its_old_draft_and_reads_as_it_is(device, file_host):
    phone, tablet = device(), device()
    start_sheet(phone, file_host)
    begin(phone, "queens")
    early = saved(visit(phone, file_host, "/device"))
    restored(visit(tablet, file_host, "/device"), early)
    visit(tablet, file_host).locator(".resume a").tap()
    key_in(tablet, 0, 4, 0)
    press(tablet, "Write it down", "Finish now")
    expect_saved(tablet)
    late = saved(visit(tablet, file_host, "/device"))

    assert "1 game restored." in restored(phone, late)
    assert "no game and no rules" in restored(tablet, early)
    for page in phone, tablet:
        assert [key for key in stored(page) if key.startswith("draft:")] == []
        assert [line["status"] for key, line in stored(page).items() if "line:" in key] == ["ended"]


def test_a_backup_names_the_sheets_that_the_server_did_not_give(device, client):
    phone = Sheet(client).open(device(refusals=True))
    phone.goto("/device")
    phone.route("**/copy", lambda route: route.abort())
    assert not any(key.startswith("pad:") for key in json.loads(saved(phone))["things"])
    expect(phone.locator(".named-games")).to_contain_text("Ana, Bo, Cy, Dan")


def test_every_download_has_a_type(device):
    page = device()
    page.goto("/")
    sources = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))
    names = [f"a.{end}" for end in {*re.findall(r"\.(csv|json|svg|toml)`", sources)}]
    types = """({ download }, names) => names.map((name) => {
      let type;
      URL.createObjectURL = (blob) => ((type = blob.type), "#");
      return download(name, ""), type;
    })"""
    page.evaluate("HTMLAnchorElement.prototype.click = () => {}")
    found = in_module(page, "lib/api.js", types, sorted(names))
    assert found == ["text/csv", "application/json", "image/svg+xml", "application/toml"]
