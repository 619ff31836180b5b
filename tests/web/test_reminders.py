"""What the pages say and offer, so that a browser or a new address loses nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.serving import OWNER, Client, Server
from tests.web.devices import DESK, button, drawn, sit
from tests.web.sheets import Sheet, expect_saved, expect_totals, write
from tests.web.storage import store, stored
from tests.web.test_device_file import OURS, saved
from tests.web.visits import expect_engine, start_sheet, visit

IOS = """Object.defineProperties(navigator, {
  standalone: { value: STANDALONE }, maxTouchPoints: { value: 5 } })"""
PERSISTENCE = """let isGranted = false;
  navigator.storage.persist = async () => (isGranted = ANSWER);
  navigator.storage.persisted = async () => isGranted;"""


def test_an_iphone_is_led_to_the_home_screen_before_it_has_a_game(device, file_host, audit):
    phone, installed = device(), device()
    phone.add_init_script(IOS.replace("STANDALONE", "false"))
    installed.add_init_script(IOS.replace("STANDALONE", "true"))
    steps = visit(phone, file_host).locator(".reminder li")
    expect(steps).to_have_count(3)
    expect(steps.first).to_be_in_viewport()
    audit(phone)
    start_sheet(phone, file_host)
    expect(visit(phone, file_host).locator(".reminder li").first).to_contain_text("Save your games")
    button(phone, "Later").tap()
    expect(steps).to_have_count(0)
    expect(visit(installed, file_host).locator(".game")).to_have_count(3)
    expect(installed.locator(".reminder")).to_have_count(0)


def test_a_backup_is_offered_only_for_what_is_new_and_may_be_erased(device, file_host):
    phone, safe = device(), device()
    for page, answer in (phone, "false"), (safe, "true"):
        page.add_init_script(PERSISTENCE.replace("ANSWER", answer))
        expect_engine(visit(page, file_host))
        expect(page.locator(".reminder")).to_have_count(0)
        start_sheet(page, file_host)
    expect(visit(safe, file_host, "/device").get_by_text("has promised to keep")).to_be_visible()
    expect(visit(safe, file_host).locator(".resume li")).to_have_count(1)
    drawn(safe)
    expect(safe.locator(".reminder")).to_have_count(0)

    offer = visit(phone, file_host).locator(".reminder")
    assert b'"pad:' in saved(phone)
    expect(offer).to_have_count(0)
    phone.locator(".resume a").tap()
    write(phone, "barbu", taker="Player 3")
    expect_saved(phone)
    button(visit(phone, file_host), "Later").tap()
    expect(offer).to_have_count(0)


def test_a_phone_moves_to_the_computers_name_with_all_that_it_holds(device, tmp_path, audit):
    with Server(tmp_path, "--name", "here.local") as server, Client(server.url) as client:
        lasting = f"http://here.local:{server.port}"
        table, sheet = client.open("barbu", 3, "Ana", "Bo", "Cy"), Sheet(client)
        phone = sheet.open(sit(device(url=server.url), table, 1))
        store(phone, **{"rules:barbu": [OURS]})
        phone.goto("/")
        audit(phone)
        button(phone, "Move to that address").tap()
        phone.wait_for_url(f"{lasting}/device#*")
        phone.goto("/")  # a move that is left unfinished changes nothing
        button(phone, "Move to that address").tap()
        button(phone, "Bring them here").tap()
        phone.wait_for_url(f"{lasting}/")
        expect(phone.locator(".resume li")).to_have_count(2)
        assert stored(phone)["rules:barbu"] == [OURS]

        phone.goto(table.page, wait_until="commit")  # as a QR code has it
        expect(phone.locator(".status-bar .name")).to_have_text("Bo")
        assert phone.url == f"{lasting}/t/{table.id}"
        phone.goto(lasting + sheet.path)
        write(phone, "barbu", taker="Cy")
        expect_saved(phone)
        phone.goto("about:blank")


def test_a_new_address_is_told_and_a_name_that_the_phone_cannot_reach_is_not_offered(
    device, tmp_path
):
    with Server(tmp_path, "--name", "unknown.local") as server:
        phone = device(url=server.url, refusals=True)
        known = {"lasting": f"http://unknown.local:{server.port}", "earlier": "http://10.0.0.7:80"}
        phone.route("**/api/address", lambda route: route.fulfill(json=known))
        phone.goto("/")
        expect(phone.locator(".reminder")).to_contain_text("has changed. It was 10.0.0.7.")
        expect(phone.locator(".reminder button")).to_have_text(["OK"])
        button(phone.locator(".reminder"), "OK").tap()
        expect(phone.locator(".reminder")).to_have_count(0)
        phone.goto("about:blank")


@pytest.mark.journey
def test_the_owner_gives_a_seat_and_a_sheet_back_to_a_phone_that_has_nothing(
    device, tmp_path, audit
):
    with Server(tmp_path) as server, Client(server.url) as client:
        client.open("barbu", 3, "Ana", "Bo", "Cy")
        Sheet(client)
        desk, phone = device(DESK, url=server.url, refusals=True), device(url=server.url)
        desk.goto("/owner")
        expect(desk.locator("h1")).to_contain_text("the link that its terminal shows")
        desk.goto(f"/owner#{OWNER}")
        expect(desk).to_have_url(re.compile("/owner$"))
        desk.reload()

        def link_for(label):
            button(desk, label).click()
            button(desk, "Make a new link").click()
            link = desk.get_by_label("Link", exact=True).input_value()
            audit(desk)
            button(desk, "Close").click()
            return link

        phone.goto(link_for("Bo"))
        expect(phone.locator(".status-bar .name")).to_have_text("Bo")
        expect(phone.locator(".given-back")).to_contain_text("Bo")
        phone.goto(link_for("Give the right to write"))
        write(phone, "barbu", taker="Cy")
        expect_saved(phone)
        expect_totals(phone, 0, 0, 80, 0)
        phone.goto("about:blank")
