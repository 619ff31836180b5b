"""What is entered is what is scored, whatever the fingers, the network or another writer do."""

import pytest
from playwright.sync_api import expect

from tests.web.devices import button, double_tap
from tests.web.sheets import (
    BARBU,
    HEARTS,
    NAMES,
    QUEENS,
    TRICKS,
    Sheet,
    begin,
    choose_contract,
    expect_saved,
    expect_totals,
    give,
    key_in,
    open_deal,
    press,
    tap,
    write,
)
from tests.web.storage import store_as_before


def reconnect(phone, wire):
    wire.up = True
    phone.evaluate("dispatchEvent(new Event('online'))")


def test_a_refused_deal_that_is_corrected_keeps_its_place_and_its_chooser(
    device, client, wire, audit
):
    sheet = Sheet(client)
    phone = sheet.open(device(url=wire.url, refusals=True))
    wire.cut()
    write(phone, "hearts", 6, 0, 3)
    write(phone, "barbu", taker="Cy")
    sheet.edit(action="change", rules={"order": "chosen", "deck": 32})  # which has eight hearts
    reconnect(phone, wire)
    expect(phone.locator(".refusal")).to_contain_text("Deal 1, “No hearts”, is not saved.")
    expect(phone.locator(".score-grid")).to_have_count(0)  # it does not count meanwhile
    expect(button(phone, "Correct it")).to_be_enabled()
    audit(phone)
    press(phone, "Correct it", "Ana")
    key_in(phone, 5, 0, 3, 0)
    press(phone, "Write it down")
    expect_saved(phone)
    assert [(seat, one["contract"]) for seat, one in sheet.deals()] == [(0, "hearts"), (1, "barbu")]


def test_an_open_form_keeps_to_its_deal_when_another_writer_removes_an_earlier_one(device, client):
    sheet = Sheet(client, TRICKS, HEARTS, BARBU, QUEENS)
    phone = sheet.open(device())
    open_deal(phone, 3)
    sheet.edit(action="remove", **sheet.seen(0))
    phone.reload()
    expect(phone.locator("dialog h2")).to_have_text("Deal 2: Barbu")
    press(phone, "Remove", "Remove it")
    expect_saved(phone)
    assert sheet.deals() == [(1, HEARTS), (3, QUEENS)]


def test_a_conflict_is_told_in_sight_and_its_writer_may_insist(device, client):
    sheet = Sheet(client, HEARTS, BARBU)
    phone = sheet.open(device(refusals=True))
    open_deal(phone, 2)
    sheet.edit(action="enter", **sheet.seen(1), tally=BARBU | {"counts": {"king": [1, 0, 0, 0]}})
    give(phone, "Dan")
    press(phone, "Write it down")
    refusal = phone.get_by_role("alert")
    expect(refusal).to_contain_text("Deal 2, “Barbu”, is not saved. Another device has corrected")
    for top in 0, 600, 9999:
        phone.evaluate("(top) => scrollTo(0, top)", top)
        expect(refusal).to_be_in_viewport(ratio=0.99)
    press(phone, "Keep my version")
    expect_saved(phone)
    assert sheet.deals()[1][1]["counts"] == {"king": [0, 0, 0, 1]}


@pytest.mark.on_site_too
def test_the_keypad_saves_what_was_tapped_or_refuses_it(device, client):
    sheet = Sheet(client, players=NAMES)
    phone = sheet.open(device())
    write(phone, "hearts", 3, 2, 4, 0, 4)
    expect_saved(phone)
    assert sheet.deals()[0][1]["counts"] == {"heart": [3, 2, 4, 0, 4]}
    begin(phone, "tricks")
    key_in(phone, 3, 2, 4, 0, 4)
    expect(phone.locator(".counts output")).to_have_text(["3", "2", "4", "0", "4"])
    expect(phone.locator(".submit")).to_contain_text("3 tricks too many")
    expect(phone.locator(".keypad button:enabled, .submit .primary:enabled")).to_have_count(0)


@pytest.mark.on_site_too
def test_the_second_half_of_a_double_tap_does_not_act_on_what_appears(device, client):
    sheet = Sheet(client, HEARTS, QUEENS, BARBU)
    phone = sheet.open(device())
    open_deal(phone, 3)
    give(phone, "Dan")
    save = button(phone, "Write it down").bounding_box()
    phone.locator("[data-step=undo]").evaluate(  # so that it lies just behind
        "(undo, y) => scrollBy(0, undo.getBoundingClientRect().y - y)", save["y"]
    )
    assert abs(phone.locator("[data-step=undo]").bounding_box()["y"] - save["y"]) < 5
    phone.evaluate("window.clicks = 0; document.addEventListener('click', () => clicks++)")
    double_tap(button(phone, "Write it down"))
    expect_saved(phone)
    assert phone.evaluate("clicks") == 1
    assert sheet.deals()[2][1]["counts"] == {"king": [0, 0, 0, 1]}

    double_tap(button(phone, "Finish now"))  # "Carry on playing" takes its place
    expect_saved(phone)
    assert sheet.state()["stopped"]


@pytest.mark.on_site_too
def test_undo_and_redo_say_what_they_do_and_an_early_finish_is_a_step(device, client):
    sheet = Sheet(client, HEARTS, QUEENS, BARBU)
    phone = sheet.open(device(locale="fr"))
    press(phone, "Arrêter là", "Annuler l’arrêt de la partie")
    expect(phone.locator(".next-deal h2")).to_have_text("Donne 4 sur 5")
    press(phone, "Retirer la donne 3")
    expect(phone.locator("[data-step]")).to_have_text(["Retirer la donne 2", "Remettre la donne 3"])
    press(phone, "Remettre la donne 3")
    expect(phone.locator("tr.opens")).to_have_count(3)
    assert sheet.deals() == [(0, HEARTS), (1, QUEENS), (2, BARBU)]


@pytest.mark.on_site_too
def test_no_way_out_of_a_form_drops_its_counts_unasked(device, client):
    phone = Sheet(client).open(device())
    counts = phone.locator(".counts output")
    begin(phone, "hearts")
    press(phone, "Close")  # with nothing to lose, nothing is asked
    begin(phone, "hearts")
    key_in(phone, 6, 0, 3)
    for _press in range(3):  # a browser lets a page refuse only the first
        phone.keyboard.press("Escape")
    press(phone, "Carry on", "Close", "Carry on")
    phone.goto("/")
    expect(counts).to_have_count(0)  # on the site, the address changes before the page
    phone.go_back()
    choose_contract(phone, "No queens")
    choose_contract(phone, "Another title")
    choose_contract(phone, "No hearts")
    expect(counts).to_have_text(["6", "0", "3", "4"])
    choose_contract(phone, "Salad")
    expect(phone.locator(".counts").nth(1).locator("output")).to_have_text(["6", "0", "3", "4"])
    press(phone, "Close", "Discard it")
    expect(phone.locator("dialog")).to_have_count(0)


@pytest.mark.on_site_too
def test_a_removed_deal_is_offered_again_with_its_own_chooser_or_left_out(device, client):
    sheet = Sheet(client, BARBU, HEARTS, QUEENS)
    phone = sheet.open(device())
    open_deal(phone, 1)
    press(phone, "Remove", "Remove it")
    expect(phone.locator(".next-deal")).to_contain_text("Deal 1 was removedBarbuChosen by Ana")
    press(phone, "Enter it again")
    give(phone, "Cy")
    press(phone, "Write it down")
    expect_saved(phone)
    assert sheet.deals() == [(0, BARBU), (1, HEARTS), (2, QUEENS)]
    open_deal(phone, 2)
    press(phone, "Remove", "Remove it", "Go on without it")
    expect(phone.locator("[data-contract=hearts]")).to_be_visible()
    expect(phone.locator(".roles li").nth(1)).to_contain_text("Dan")


@pytest.mark.on_site_too
def test_an_impossible_deal_is_refused_in_words(device, client):
    sheet = Sheet(client)
    phone = sheet.open(device(refusals=True))
    begin(phone, "salad")
    for group, counts in enumerate([(4, 3, 3), (0, 5, 4), (4,)]):  # four queens and no heart
        key_in(phone, *counts, group=group)
    give(phone, "Bo")
    expect(phone.locator(".lacking")).to_contain_text("Ana cannot have taken that.")
    expect(button(phone, "Write it down")).to_be_disabled()


def test_a_link_that_was_cut_short_says_so_and_the_good_token_stays(device, client):
    sheet = Sheet(client)
    phone, stranger = sheet.open(device()), device()
    for page in phone, stranger:
        page.goto(f"{sheet.path}#seat={sheet.token[:-4]}")
    expect(stranger.get_by_role("alert")).to_contain_text("it only shows the scores")
    expect(phone.get_by_role("alert")).to_contain_text("This device can still write")
    phone.reload()
    write(phone, "barbu", taker="Cy")
    expect_saved(phone)
    assert sheet.deals() == [(0, BARBU)]


@pytest.mark.journey
def test_waiting_deals_count_and_can_be_corrected(device, client, wire, audit):
    sheet = Sheet(client, HEARTS)
    phone = sheet.open(device(url=wire.url, refusals=True))
    wire.cut()
    write(phone, "barbu", taker="Bo")
    expect_totals(phone, 60, 160, 15, 20)
    open_deal(phone, 2)
    give(phone, "Cy")
    press(phone, "Write it down")
    expect_totals(phone, 60, 0, 95, 20)
    expect(phone.locator("tr.unsent")).to_contain_text("not saved yet")
    expect(phone.locator(".ranking .first")).to_contain_text("Bo")
    expect(phone.locator("[data-step=undo]")).to_be_disabled()
    expect(phone.get_by_role("alert")).to_contain_text("2 entries are kept on this device")
    audit(phone)
    reconnect(phone, wire)
    expect_saved(phone)
    assert sheet.deals() == [(0, HEARTS), (1, BARBU)]


def test_a_request_that_hangs_is_shown_while_it_hangs(device, client):
    phone, held = Sheet(client).open(device()), []
    phone.clock.install()
    phone.route("**/edits", lambda route: held.append(route))
    with phone.expect_request("**/edits"):
        write(phone, "barbu", taker="Cy")
    phone.clock.run_for(2000)
    assert "1 entry is kept" in phone.evaluate("document.body.innerText")
    held[0].continue_()
    expect_saved(phone)


def test_the_sheet_does_not_wait_for_the_french_and_says_when_it_is_missing(device, client, wire):
    phone, held = device(url=wire.url, refusals=True), []
    phone.route("**/fr.json", lambda route: held.append(route), times=1)
    Sheet(client, HEARTS).open(phone)
    assert held[0].request.failure is None, "the sheet waited until the French timed out"
    wire.cut()
    held[0].abort()
    press(phone, "Français")
    expect(phone.locator("#toast")).to_contain_text("Le français n’a pas pu être chargé")
    expect(phone.locator(".next-deal h2")).to_have_text("Deal 2 of 5")
    write(phone, "barbu", taker="Cy")
    expect_totals(phone, 60, 0, 95, 20)


def test_the_language_can_be_changed_offline(device, client, wire):
    phone = device(url=wire.url, refusals=True)
    with phone.expect_request_finished(lambda request: request.url.endswith("/fr.json")):
        Sheet(client, HEARTS).open(phone)
    wire.cut()
    press(phone, "Français")
    expect(phone.locator(".next-deal h2")).to_have_text("Donne 2 sur 5")
    expect(phone.locator("[data-contract=queens]")).to_contain_text("Pas de dames")
    press(phone, "English")
    expect(phone.locator(".next-deal h2")).to_have_text("Deal 2 of 5")
    write(phone, "barbu", taker="Cy")
    expect_totals(phone, 60, 0, 95, 20)


def stored_by_the_release(phone, sheet, kind, value):
    store_as_before(phone, **{f"{kind}:{sheet.id}": value})
    phone.reload()
    expect(phone.locator(".sheet")).to_be_visible()


TO_DAN = BARBU | {"counts": {"king": [0, 0, 0, 1]}}


def test_the_releases_drafts_open_on_the_deal_that_their_writer_saw(device, client):
    sheet = Sheet(client, HEARTS, BARBU)
    phone = sheet.open(device())
    for draft in {"revision": 2, "index": 1, "tally": TO_DAN}, {"revision": 3, "tally": QUEENS}:
        stored_by_the_release(phone, sheet, "draft", draft)
        press(phone, "Write it down")
        expect_saved(phone)
    assert sheet.deals() == [(0, HEARTS), (1, TO_DAN), (2, QUEENS)]


def test_the_releases_unsent_edits_by_place_reach_their_deals_once(device, client):
    sheet = Sheet(client, HEARTS, BARBU)
    edits = [
        {"action": "enter", "tally": QUEENS},
        {"action": "enter", "index": 1, "tally": TO_DAN},
        {"action": "remove", "index": 0},
    ]
    outbox = [edit | {"id": f"e{n}", "revision": n} for n, edit in enumerate(edits, 2)]
    for _ in range(2):  # the second time, as if the answers had been lost
        phone = sheet.open(device())
        stored_by_the_release(phone, sheet, "outbox", outbox)
        expect_saved(phone)
        assert sheet.deals() == [(1, TO_DAN), (2, QUEENS)]


@pytest.mark.parametrize("kind", ["draft", "outbox"])
def test_the_releases_correction_by_place_asks_for_its_deal_on_a_changed_sheet(
    device, client, kind
):
    sheet = Sheet(client, HEARTS, BARBU, QUEENS)
    sheet.edit(action="remove", **sheet.seen(0))
    phone = sheet.open(device(refusals=True))
    old = {"revision": 3, "index": 1, "tally": TO_DAN}
    if kind == "draft":
        stored_by_the_release(phone, sheet, kind, old)
    else:
        stored_by_the_release(phone, sheet, kind, [old | {"id": "e", "action": "enter"}])
        press(phone, "Correct it")
    expect(phone.locator(".submit button:enabled")).to_have_count(0)
    tap(phone.locator(".swaps button", has_text="Deal 1: Barbu"))
    press(phone, "Write it down")
    expect_saved(phone)
    assert sheet.deals() == [(1, TO_DAN), (2, QUEENS)]


def test_offline_an_undo_shows_at_once_and_the_next_deal_goes_to_the_right_chooser(
    device, client, wire
):
    sheet = Sheet(client, HEARTS, QUEENS)
    phone = sheet.open(device(url=wire.url, refusals=True))
    wire.cut()
    press(phone, "Remove deal 2")
    expect_totals(phone, 60, 0, 15, 20)
    press(phone, "Put deal 2 back")
    expect_totals(phone, 60, 40, 75, 20)
    press(phone, "Remove deal 2")
    expect(phone.locator(".next-deal h2")).to_have_text("Deal 2 of 5")
    write(phone, "barbu", taker="Cy")
    wire.up = True
    expect_saved(phone)
    assert sheet.deals() == [(0, HEARTS), (1, BARBU)]


def test_an_impossible_deal_is_refused_in_its_form_even_offline(device, client, wire):
    sheet = Sheet(client, rules={"contracts": ["salad"]})
    phone = sheet.open(device(url=wire.url, refusals=True))
    wire.cut()
    begin(phone, "salad")
    for group, counts in enumerate([(13, 0, 0), (13, 0, 0), (4, 0, 0)]):
        key_in(phone, *counts, group=group)
    give(phone, "Bo")
    expect(phone.locator(".lacking")).to_contain_text("Bo needs more hearts")
    expect(button(phone, "Write it down")).to_be_disabled()
    give(phone, "Ana")
    press(phone, "Write it down")
    expect(phone.locator("h1")).to_have_text("Bo, Cy, and Dan share the win!")


@pytest.mark.parametrize(
    ("choice", "deals"),
    [
        ("Keep my version", [(0, BARBU), (1, QUEENS)]),
        ("Keep theirs", [(0, HEARTS), (1, QUEENS)]),
        ("Add it as deal 2", [(0, HEARTS), (1, BARBU), (2, QUEENS)]),
    ],
)
def test_a_turn_that_two_writers_enter_counts_once(device, client, wire, audit, choice, deals):
    sheet = Sheet(client)
    phone = sheet.open(device(url=wire.url, refusals=True))
    wire.cut()
    write(phone, "barbu", taker="Cy")
    write(phone, "queens", 0, 1, 3)
    sheet.edit(action="enter", tally=HEARTS)
    wire.up = True
    expect(phone.locator(".refusal")).to_contain_text("Another device has also entered deal 1.")
    expect(phone.locator(".next-deal h2")).to_have_text("Deal 2 of 5")
    expect_totals(phone, 60, 0, 15, 20)
    audit(phone)
    press(phone, choice)
    expect_saved(phone)
    assert sheet.deals() == deals


def test_the_same_deal_from_two_writers_needs_no_decision(device, client, wire):
    sheet = Sheet(client)
    phone = sheet.open(device(url=wire.url, refusals=True))
    wire.cut()
    write(phone, "barbu", taker="Cy")
    sheet.edit(action="enter", tally=BARBU)
    wire.up = True
    expect_saved(phone)
    assert sheet.deals() == [(0, BARBU)]
