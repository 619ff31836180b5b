"""A double tap never confirms, and never does a thing twice.

Each control that destroys, replaces or ends something is tapped twice, with its confirmation under
the second tap.
"""

import pytest
from playwright.sync_api import expect

from tablee import Play
from tests.server.talk import seeded
from tests.serving import Table
from tests.tables.rig import stacked
from tests.web.devices import button, double_tap, pick_preset, sit
from tests.web.sheets import BARBU, HEARTS, QUEENS, Sheet, begin, expect_saved, key_in, open_deal
from tests.web.storage import store, stored

SAVED = [{"title": title, "rules": {"deck": 32}, "players": 4} for title in ("Chez nous", "Mamie")]


def in_front(page, name):
    return button(page.locator("dialog").last, name)


def expect_asked(control, confirmation):
    """The question is still open after both taps. It is then declined."""
    double_tap(control, then=confirmation)
    expect(confirmation).to_be_visible()
    confirmation.locator("..").locator("button:not(.danger)").first.tap()


def saved_rules(page):
    return stored(page)["rules:barbu"]


def in_the_lobby(phone, client):
    table = client.open("barbu", 3, "Ana", "Bo", wait_for_host=True)
    before = sit(phone, table, host=True) and table.state()
    expect_asked(button(phone, "Close the table"), in_front(phone, "Close the table"))

    free = button(phone.get_by_role("dialog", name="Bo"), "Free the seat")
    double_tap(button(phone, "Manage the seat of Bo"), then=free)
    confirmation = button(phone.get_by_role("dialog", name="Free the seat"), "Free the seat")
    expect_asked(free, confirmation)
    expect_asked(
        button(phone, "Give the seat back, by a new link"), button(phone, "Make a new link")
    )
    in_front(phone, "Close").tap()

    button(phone, "Change the rules").tap()
    pick_preset(phone.locator("dialog").last, "Family")
    expect_asked(in_front(phone, "Close"), button(phone, "Drop them"))
    assert table.state() == before


def at_a_table(phone, server, client):
    trick = [Play(seat, card) for seat, card in enumerate(["2H", "5H", "6H", "7H"])]
    moves = [stacked("AH 2H", "5H 8H", "6H 9H", "7H 3H"), *trick, Play(3, "3H"), Play(0, "AH")]
    moves += [Play(1, "8H"), Play(2, "9H")]
    table = seeded(server, client, "barbu", moves, seats=4, bots=dict.fromkeys([1, 2, 3], "random"))
    sit(phone, table, host=True)
    button(phone, "Menu").tap()
    button(phone, "Players and pace").tap()
    question = phone.get_by_role("dialog", name="Close the table")
    expect_asked(button(phone, "Close the table"), button(question, "Close the table"))
    in_front(phone, "Close").tap()
    assert table.state()["status"] == "playing"

    take_back = button(phone, "Take my move back")
    double_tap(take_back, then=phone.locator(".table[data-version='6']").locator(take_back))
    going_on = Table(client, table.state()["continued_at"]).state()
    assert (going_on["status"], going_on["version"]) == ("playing", 6)


def at_home(phone):
    phone.goto("/")
    games = phone.locator(".resume li")
    expect(games).to_have_count(2)
    expect_asked(
        button(games.first, "Remove from this list"), in_front(phone, "Remove from this list")
    )
    expect(games).to_have_count(2)


def in_the_rules_form(phone):
    store(phone, **{"rules:barbu": SAVED})
    phone.goto("/new/barbu")
    phone.locator("summary", has_text="Change the rules").tap()
    button(phone, "Save these rules").tap()
    phone.get_by_label("Their name").fill("Mamie")
    double_tap(button(phone, "Save"), then=button(phone, "Replace them"))
    in_front(phone, "Close").tap()
    assert saved_rules(phone) == SAVED

    # These act at one tap, and offer to undo it. The next one in the list takes their place.
    double_tap(button(phone, "Delete Chez nous"), then=button(phone, "Delete Mamie"))
    assert saved_rules(phone) == SAVED[1:]
    phone.get_by_role("listitem", name="No tricks").locator("[aria-expanded]").tap()
    double_tap(button(phone, "Remove this contract"))
    expect(phone.locator(".contract-head bdi")).to_have_count(4)


def on_a_sheet(phone, client):
    sheet = Sheet(client, HEARTS, QUEENS, BARBU)
    before = sheet.open(phone) and sheet.state()
    open_deal(phone, 2)
    expect_asked(phone.locator("dialog .danger"), phone.locator(".question .danger"))
    in_front(phone, "Close").tap()
    begin(phone, "tricks")
    key_in(phone, 3)
    expect_asked(in_front(phone, "Close"), phone.locator(".question .danger"))
    in_front(phone, "Close").tap()
    phone.locator(".question .danger").tap()

    button(phone, "Change the names or rules").tap()
    phone.locator("dialog input").first.fill("Anne")
    expect_asked(in_front(phone, "Close"), phone.locator(".question .danger"))
    double_tap(phone.locator("dialog footer .primary"), then=button(phone, "Apply"))
    assert sheet.state() == before
    button(phone, "Apply").tap()
    expect_saved(phone)

    double_tap(phone.locator("[data-step=undo]"))
    expect_saved(phone)
    assert (sheet.state()["players"][0], len(sheet.deals())) == ("Ana", 3)
    double_tap(button(phone, "Finish now"), then=button(phone, "Rematch"))
    expect_saved(phone)
    assert (sheet.state()["stopped"], sheet.state()["rematch"]) == (True, None)


def test_no_double_tap_destroys_replaces_or_ends_anything(device, server, client):
    phone = device()
    in_the_lobby(phone, client)
    at_a_table(phone, server, client)
    at_home(phone)
    in_the_rules_form(phone)
    on_a_sheet(phone, client)


@pytest.mark.journey
def test_cards_steppers_and_keypads_take_quick_taps(device, server, client):
    table = seeded(server, client, "barbu", [stacked("2H", "5H", "3C", "4C")], seats=4)
    phone = sit(device(), table, host=True)
    double_tap(phone.locator(".hand [data-card]").last)
    expect(phone.locator(".table")).to_have_attribute("data-version", "2")

    button(phone, "Menu").tap()
    button(phone, "Players and pace").tap()
    pace = phone.get_by_role("group", name="Pace")
    double_tap(button(pace, "More"))
    expect(pace.locator("output")).to_have_text("0.2 s")

    begin(Sheet(client).open(phone), "tricks")
    double_tap(button(phone.locator(".keypad"), "3"))
    expect(phone.locator("dialog output")).to_contain_text(["3", "3"])
