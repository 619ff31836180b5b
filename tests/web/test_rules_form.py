"""The rules form when things go wrong, and the rules that it saves and shares."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tablee.games.barbu.charges import THINGS
from tests.web.devices import button, drawn, pick_preset, sit, until_on
from tests.web.forms import Finger
from tests.web.storage import stored


def editing(page, path="/new/barbu"):
    finger = Finger(page, path)
    finger.unfold("Change the rules")
    return finger


def total(finger, title):
    return finger.contract(title).locator(".total")


def save_as(finger, name):
    finger.press("Save these rules")
    finger.type("Their name", name)
    finger.press("Save")


def saved(page):
    return {one["title"]: one["rules"] for one in stored(page)["rules:barbu"]}


@pytest.mark.journey
def test_house_rules_are_saved_shared_and_opened_from_a_file(device):
    phone, friend = device(), device()
    finger = editing(phone)
    finger.price("Barbu", "The king of hearts", 50)
    save_as(finger, "<i>Chez nous</i>")
    phone.goto("/rules/barbu")
    finger.press("<i>Chez nous</i>")
    expect(phone.get_by_text("50 points for the king of hearts")).to_be_visible()
    phone.reload()
    phone.get_by_role("link", name="Play by these rules").tap()
    finger.unfold("Change the rules")
    finger.press("Share these rules")
    with phone.expect_download() as download:
        finger.press("Download as a rules file")
    friend.goto(phone.get_by_label("Link", exact=True).input_value())
    phone.go_back()
    expect(button(phone, "<i>Chez nous</i>")).to_have_attribute("aria-pressed", "true")
    expect(phone.locator(".presets button").first).to_have_text("<i>Chez nous</i>")

    finger.press("Read these rules", friend)
    expect(friend.get_by_text("50 points for the king of hearts")).to_be_visible()
    finger = editing(friend)
    friend.locator("input[type=file]").set_input_files(download.value.path())
    expect(total(finger, "Barbu")).to_have_text("50")


@pytest.mark.on_site_too
def test_saved_rules_survive_the_same_name_a_deletion_and_a_second_tab(device):
    first = editing(device())
    second = editing(first.page.context.new_page())
    first.price("Barbu", "The king of hearts", 50)
    save_as(first, "Ours")
    save_as(second, "Theirs")
    both = {"Ours": {"points": {"king": 50}}, "Theirs": {}}
    save_as(second, "ours")
    expect(second.page.get_by_role("alert")).to_contain_text("already have rules called “Ours”")
    assert saved(second.page) == both

    first.press("Delete Theirs")
    assert list(saved(first.page)) == ["Ours"]
    first.press("Undo that")
    assert saved(first.page) == both
    second.press("Replace them")
    assert saved(second.page) == {"Theirs": {}, "ours": {}}


@pytest.mark.on_site_too
def test_a_preset_keeps_the_changes_and_dropping_them_can_be_undone(device):
    finger = editing(device())
    finger.price("No queens", "Each queen", 10)
    expect(finger.page.locator(".starts > small")).to_have_text(
        "With your changes. Drop my changes"
    )
    finger.preset("Club")
    expect(total(finger, "No queens")).to_have_text("−40")
    finger.press("Drop my changes")
    expect(total(finger, "No queens")).to_have_text("−24")
    finger.press("Undo that")
    expect(total(finger, "No queens")).to_have_text("−40")
    finger.remove("No queens")
    finger.press("Undo that")
    expect(total(finger, "No queens")).to_have_text("−40")
    finger.press("Read these rules")
    expect(finger.page.get_by_role("dialog")).to_contain_text("−10 points per queen")


@pytest.mark.on_site_too
def test_a_half_typed_figure_stays_as_typed_and_raises_no_alarm(device):
    finger = editing(device())
    field = finger.contract("Barbu").get_by_role("textbox")
    field.fill("")
    expect(finger.page.locator("[role=alert], [aria-invalid=true]")).to_have_count(0)
    field.press_sequentially("-12,5")
    expect(finger.contract("Barbu")).to_contain_text("For now it counts as −12")
    expect(total(finger, "Barbu")).to_have_text("−12")
    expect(field).to_have_value("12,5")

    finger.type("Title", "Le <b> roi", finger.open("Barbu"))
    expect(total(finger, "Le <b> roi")).to_have_text("−12")


def test_changes_outlast_a_cut_network_a_reload_and_a_change_of_language(device, wire):
    finger = editing(phone := device(url=wire.url, refusals=True))
    wire.cut()
    finger.price("No queens", "Each queen", 10)
    finger.tick("Everyone chooses every contract")
    finger.price("Barbu", "The king of hearts", 30)
    expect(phone.get_by_role("alert")).to_contain_text("Your changes are kept")
    expect(phone.get_by_label("Everyone chooses every contract")).to_be_checked()
    phone.route("**/rules/form*", lambda route: route.abort())  # no answer meets the reload's start
    wire.up = True
    phone.reload()
    phone.unroute("**/rules/form*")
    finger.press("Français")
    expect(total(finger, "Salade")).to_have_text("200")
    expect(phone.get_by_text("20 donnes en tout")).to_be_visible()


_RELOAD_AND_WATCH = """() => {
  const tell = () => document.body.textContent.includes("20 deals in all") && console.log("drawn");
  new MutationObserver(tell).observe(document.body, { subtree: true, characterData: true });
  setTimeout(() => location.reload());
}"""


def test_an_answer_that_comes_during_a_slow_reload_loses_no_change(device):
    finger, held = editing(phone := device()), []
    for address in "**/rules/form*", "**/new/barbu*":
        phone.route(
            address, lambda route: held.append(route) if len(held) < 2 else route.fallback()
        )
    finger.tick("Everyone chooses every contract")
    until_on(phone, lambda: held)
    with phone.expect_request("**/new/barbu*"):
        phone.evaluate(_RELOAD_AND_WATCH)
    with phone.expect_console_message():
        held[0].continue_()
    with phone.expect_navigation():
        held[1].continue_()
    expect(phone.get_by_label("Everyone chooses every contract")).to_be_checked()
    expect(phone.get_by_text("20 deals in all")).to_be_visible()


def press_while_answered(finger, control):
    """The answer to a change comes between pressing the control and letting it go."""
    page, held = finger.page, []
    page.route("**/rules/form*", lambda route: held.append(route), times=1)
    with page.expect_request("**/rules/form*"):
        finger.add("No last two")
    control.hover()
    page.mouse.down()
    with page.expect_request_finished(lambda request: "/rules/form" in request.url):
        held[0].continue_()
    drawn(page)
    page.mouse.up()


def test_an_answer_does_not_move_a_button_that_is_being_pressed(device):
    finger = editing(phone := device())
    others = phone.get_by_role("group", name="Add a contract")
    press_while_answered(finger, button(others, "Trumps"))
    assert finger.rules()["contracts"][-2:] == ["last-two", "trumps"]


def test_an_answer_does_not_untick_a_choice_that_is_being_made(device):
    finger = editing(phone := device())
    press_while_answered(finger, phone.get_by_label("Everyone chooses every contract"))
    assert finger.rules().get("order") == "chosen-by-all"


def test_a_penalty_typed_before_the_signs_have_turned_is_still_a_penalty(device, wire):
    finger = editing(device(url=wire.url, refusals=True))
    wire.cut()
    finger.tick("The highest")
    finger.price("No queens", "Each queen", 10)
    wire.up = True
    expect(total(finger, "No queens")).to_have_text("−40")


@pytest.mark.on_site_too
def test_a_damaged_link_gets_a_message_and_a_page_that_works(device):
    phone = device(refusals=True)
    pages = ["/new/barbu?", "/rules/barbu?", "/lab?game=barbu&"]
    links = ['{"contracts":5}', '{"own":[1]}', "null", '{"order":"cho', "[" * 50 + "]" * 50]
    # Every page meets both kinds: what the server mends, and what it refuses to read.
    for page, link in [*zip(pages, links, strict=False), *zip(pages, links[2:], strict=False)]:
        phone.goto(f"{page}rules={quote(link)}")
        expect(phone.get_by_text("damaged").first).to_be_visible()
        if "lab" in page:
            phone.locator(".variant > summary").tap()
        pick_preset(phone, "Club")
        expect(phone.locator(".presets button", has_text="Club")).to_have_attribute(
            "aria-pressed", "true"
        )
        expect(phone.get_by_text("damaged")).to_have_count(0)


def test_long_rules_are_shared_without_a_qr_code_and_then_as_a_file(device):
    phone = device()
    for count, said in (2, "too long for a QR code"), (9, "too long for a link"):
        own = {f"c{n}": {"points": dict.fromkeys(THINGS, 1)} for n in range(count)}
        finger = editing(phone, f"/new/barbu?rules={quote(json.dumps({'own': own}))}")
        finger.press("Share these rules")
        expect(phone.get_by_role("dialog")).to_contain_text(said)
    phone.reload()
    expect(button(phone, "c8")).to_be_visible()


def test_a_lobby_says_why_its_rules_do_not_suit_more_seats_and_leads_to_new_ones(device, client):
    table = client.open("egyptienne", 5, "Ana", wait_for_host=True)
    phone = sit(device(refusals=True), table, host=True)
    button(phone.get_by_role("group", name="Seats"), "More").tap()
    expect(phone.get_by_role("alert")).to_have_text("More than five players need two decks.")
    button(phone, "Change the rules for 6 players").tap()
    expect(phone.get_by_role("dialog").get_by_role("alert")).to_contain_text("is now: Two decks")
    button(phone, "Play by these rules").tap()
    expect(phone.locator(".seat-list li")).to_have_count(6)
    assert table.state()["rules"]["decks"] == 2


@pytest.mark.on_site_too
def test_a_sheet_starts_with_a_figure_typed_a_moment_ago_and_the_next_has_it_too(device, client):
    finger = editing(phone := device(), "/pad")
    finger.price("Barbu", "The king of hearts", 35)
    finger.press("Start the sheet")
    phone.wait_for_url("**/s/*")
    sheet = client.call("GET", f"/api/sheets/{phone.url.rpartition('/')[2]}")
    assert sheet["rules"] == {"points": {"king": 35}}
    expect(total(editing(phone, "/pad"), "Barbu")).to_have_text("35")


def test_a_file_of_five_players_under_rules_for_four_is_refused_in_plain_words(device, tmp_path):
    sheet = tmp_path / "sheet.csv"
    sheet.write_text("contract,A,B,C,D,E\nbarbu,-20,0,0,0,0\n")
    finger = Finger(phone := device(refusals=True), "/pad")
    finger.preset("Club")
    held, switch = [], phone.get_by_label("Use the rules of the form")
    phone.route("**/import/preview*", lambda route: held.append(route), times=1)
    with phone.expect_request("**/import/preview*"):
        phone.get_by_label("Import a sheet").set_input_files(sheet)
    expect(phone.locator("dialog").get_by_text("Loading…")).to_be_visible()
    assert switch.count() == 0, "the preview would push it from under a finger"
    held[0].continue_()
    switch.tap()
    expect(phone.get_by_role("alert")).to_have_text("The domino's figures are not for 5 players.")
