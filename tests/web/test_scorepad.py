"""Whole evenings on the scorepad's page, at any table."""

import pytest
from playwright.sync_api import expect

from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tests.scorepad.scorer import watched_deals
from tests.web.devices import button, pick_preset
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
from tests.web.test_club import CLUB

SMALL_PHONE = (320, 568)


def link(phone, entry):
    press(phone, entry)
    path = "/s/" + phone.get_by_label("Link", exact=True).input_value().partition("/s/")[2]
    press(phone, "Close")
    return path


@pytest.mark.journey
def test_a_five_player_evening_from_the_home_page(device):
    keeper, follower = device(), device()
    keeper.goto("/")
    keeper.get_by_role("link", name="Scorepad Barbu with real cards").tap()
    button(keeper, "More").tap()
    for seat, name in enumerate(NAMES, 1):
        keeper.get_by_label(f"Player {seat}").fill(name)
    pick_preset(keeper, "Chosen and doubled")
    button(keeper, "Start the sheet").tap()
    expect(keeper.locator(".roles b")).to_have_text(["Eve", "Ana", "Dan"])
    expect(keeper.locator(".left-out .card")).to_have_count(2)
    follower.goto(link(keeper, "Let the others follow"))

    write(keeper, "tricks", 1, 2, 3, 4)  # six taps in all
    begin(keeper, "hearts")
    key_in(keeper, 9, 5)
    expect(keeper.locator(".submit")).to_contain_text("1 heart too many: there are only 13.")
    expect(button(keeper, "Write it down")).to_be_disabled()
    keeper.reload()  # a half-entered deal is still there
    press(keeper.get_by_role("group", name="Bo", exact=True), "Fewer")
    press(keeper, "Write it down")
    write(keeper, "queens", 0, 0, 1, 0)
    write(keeper, "barbu", taker="Cy")
    begin(keeper, "salad")
    for group, counts in enumerate([(2, 2, 2, 2), (3, 3, 3, 3), (1, 1, 1, 1)]):
        key_in(keeper, *counts, group=group)
    give(keeper, "Ana")
    press(keeper, "Write it down")
    expect_totals(follower, 180, 95, 180, 65, 90)
    expect(follower.get_by_role("heading", name="Dan wins!")).to_be_visible()
    expect(follower.locator("[data-contract], [data-step]")).to_have_count(0)


def enter(phone, tally, questions):
    begin(phone, tally.contract)
    for seat, other in tally.doubles:
        tap(phone.locator(".doubles-grid tbody tr").nth(seat).locator("td").nth(other))
    for seat in tally.order[:-1]:
        tap(phone.locator("dialog fieldset .chips button").nth(seat))
    for place, question in enumerate(questions):
        counts = tally.counts[question["key"]]
        fieldset = phone.locator("dialog fieldset:has(.chips, .keypad)").nth(place)
        if question["nouns"]:
            key_in(fieldset, *counts[:-1])
        else:
            tap(fieldset.locator("button").nth(counts.index(1)))
    tap(phone.locator(".submit .primary"))


@pytest.mark.on_site_too
@pytest.mark.long
def test_a_club_evening_of_28_deals_gives_the_games_own_scores(device, client, audit):
    sheet, game = Sheet(client, rules=CLUB), Barbu(4, BarbuRules.from_options(CLUB))
    phone = sheet.open(device((360, 900)))
    text = client.call("POST", "/api/rules", {"game": "barbu", "seats": 4, "rules": CLUB})
    expect(phone.locator(".next-deal > .owed")).to_contain_text("Ana: Bo (2), Cy (2), Dan (2)")
    scores = []
    for _began, tally, scored in watched_deals(game, seed=13, most=28):
        tally.doubles.sort(key=lambda pair: pair[0] == scored.chooser)  # he only answers
        enter(phone, tally, text["contracts"][tally.contract]["questions"])
        scores.append(list(scored.scores))
    expect_saved(phone)
    state = sheet.state()
    assert len(scores) == 28
    assert [deal["scores"] for deal in state["deals"]] == scores
    totals = [sum(column) for column in zip(*scores, strict=True)]
    expect_totals(phone, *totals)
    expect(phone.locator("h1")).to_have_text(f"{NAMES[totals.index(max(totals))]} wins!")
    audit(phone)


def test_payments_are_shown_before_saving_and_to_a_follower(device, client, audit):
    sheet = Sheet(client, rules=CLUB)
    phone, follower = sheet.open(device()), device()
    begin(phone, "queens")
    expect(button(phone, "Ana doubled Cy")).to_have_count(0)  # the declarer only redoubles
    press(phone, "Bo doubled Ana", "Bo doubled Cy", "Bo doubled Dan")
    press(phone, "Cy doubled Ana", "Ana redoubled Cy")
    expect(phone.locator("[data-stake=XX][aria-pressed=true]")).to_have_count(1)
    expect(phone.locator("dialog .owed")).to_contain_text("Ana: Bo (1), Cy (1), Dan (2)")
    key_in(phone, 1, 0, 0)
    scores = ["−24", "+24", "+12", "−36"]
    expect(phone.locator(".report .score")).to_have_text(scores)
    audit(phone)
    press(phone, "Write it down")
    expect(phone.locator(".next-deal > .owed")).to_contain_text("Ana: Bo (1), Cy (1), Dan (2)")
    follower.goto(sheet.path)
    for page in phone, follower:
        expect(page.locator(".standing b")).to_have_text(["−24", "24", "12", "−36"])
    expect(follower.locator(".standing")).to_be_in_viewport(ratio=1)
    open_deal(follower, 1)
    expect(follower.locator(".report .score")).to_have_text(scores)
    expect(follower.locator(".report li").first.locator(".line")).to_have_text(
        ["Own points−6", "Doubled by Bo−6", "Redoubled with Cy−12"]
    )
    audit(follower)


@pytest.mark.on_site_too
def test_a_sweep_is_named_beside_the_score_that_it_turns_round(device, client):
    phone = Sheet(client, rules={"contracts": ["queens"], "sweep": ["queens"]}).open(device())
    begin(phone, "queens")
    key_in(phone, 0, 4, 0)
    expect(phone.locator(".report .score")).to_have_text(["0", "−80", "0", "0"])
    expect(phone.locator(".report .line")).to_have_text(
        ["Own points+80", "Sweep: 80 becomes −80−160"]
    )


@pytest.mark.on_site_too
def test_ten_players_doubles_fit_a_small_phone_and_an_unplayed_deal_asks_nothing(
    device, client, audit
):
    names = [f"Joueur {n}" for n in range(1, 11)]
    sheet = Sheet(client, players=names, rules={"doubling": "club", "undoubled": "shared"})
    phone = sheet.open(device(SMALL_PHONE))
    begin(phone, "tricks")
    expect(phone.locator(".report")).to_contain_text("the deal is not played")
    expect(phone.locator(".keypad")).to_have_count(0)
    expect(button(phone, "Write it down")).to_be_enabled()
    audit(phone)
    press(phone, "Joueur 9 doubled Joueur 10")
    expect(phone.locator(".keypad")).to_have_count(1)
    expect(button(phone, "Write it down")).to_be_disabled()


@pytest.mark.on_site_too
def test_plain_points_take_halves_signs_and_any_title_even_after_the_last_contract(
    device, client, audit
):
    sheet = Sheet(client, rules={"contracts": ["barbu"]})
    phone = sheet.open(device(SMALL_PHONE))
    begin(phone, "barbu")
    tap(phone.get_by_label("Plain points"))
    phone.get_by_role("textbox", name="Ana").fill("12,3")
    expect(phone.locator(".submit")).to_contain_text("Ana: points are whole, or halves.")
    phone.get_by_role("textbox", name="Ana").fill("12")
    press(phone.get_by_role("group", name="Ana"), "And a half", "Plus: change the sign")
    phone.get_by_role("textbox", name="Bo").fill("40")
    expect(phone.locator(".sum output")).to_have_text("27.5")
    audit(phone)
    press(phone, "Write it down", "Points under another title")
    phone.get_by_label("Title", exact=True).fill("<b>Misdeal")
    phone.get_by_role("textbox", name="Cy").fill("-50")
    press(phone, "Write it down")
    expect_saved(phone)
    expect(phone.locator("tbody .link")).to_have_text(["Barbu", "<b>Misdeal"])
    expect(phone.locator("h1")).to_have_text("Cy wins!")
    assert sheet.state()["scores"] == [-12.5, 40, -50, 0]


@pytest.mark.on_site_too
def test_a_deals_chooser_can_be_changed(device, client):
    sheet = Sheet(client, BARBU)
    phone = sheet.open(device())
    open_deal(phone, 1)
    tap(phone.locator(".placing summary"))
    phone.get_by_label("Who chose").select_option(label="Cy")
    press(phone, "Write it down")
    expect_saved(phone)
    assert sheet.deals() == [(2, BARBU)]
    expect_totals(phone, 0, 0, 160, 0)


@pytest.mark.on_site_too
def test_new_names_and_rules_show_their_effect_before_they_apply(device, client, audit):
    plain = {"contract": "tricks", "points": [1, 2, 3, 4]}
    sheet = Sheet(client, HEARTS, QUEENS, plain, rules={})
    phone = sheet.open(device())
    press(phone, "Change the names or rules")
    phone.get_by_label("Player 2").fill("Bob")
    tap(phone.locator(".presets button", has_text="Club"))
    expect(phone.locator(".presets [aria-pressed=true]")).to_contain_text("Club")
    phone.reload()
    press(phone, "See the effect")
    expect(phone.locator(".effect tbody tr").nth(1)).to_have_text("Bo → Bob22−4")
    expect(phone.locator(".effect tfoot td")).to_have_text(["Bo", "Ana"])
    expect(phone.locator("dialog .notice li")).to_have_text(["Deal 1: No hearts"])
    audit(phone)
    assert sheet.state()["rules"] == {}
    press(phone, "Apply")
    expect_totals(phone, 31, -4, 0, 24)
    expect(phone.locator(".ranking .first")).to_contain_text("Ana")
    expect(phone.locator("[data-contract=trumps]")).to_be_visible()
    press(phone, "Go back to the former rules")
    expect_totals(phone, 31, 22, 78, 24)
    expect(phone.locator(".ranking .first bdi")).to_have_text("Bo")


@pytest.mark.on_site_too
def test_two_deals_swap_whole_or_swap_only_their_contracts(device, client):
    most = {"contract": "most-tricks", "counts": {"most_tricks": [13, 0, 0, 0]}}
    rules = {"order": "chosen", "contracts": ["hearts", "queens", "tricks", "most-tricks"]}
    sheet = Sheet(client, HEARTS, QUEENS, TRICKS, most, rules=rules)
    phone = sheet.open(device())
    open_deal(phone, 1)
    choose_contract(phone, "No queens")
    expect(phone.locator(".swaps button")).to_have_count(1)  # their questions differ
    tap(phone.locator(".swaps button"))
    press(phone, "Write it down")
    open_deal(phone, 4)
    choose_contract(phone, phone.locator("tbody .link").nth(2).inner_text())
    tap(phone.locator(".swaps button", has_text="Swap only the contracts"))
    press(phone, "Write it down")
    expect_saved(phone)
    assert sheet.deals() == [
        (0, QUEENS),
        (1, HEARTS),
        (2, {"contract": "most-tricks", "counts": {"most_tricks": [2, 5, 1, 5]}}),
        (3, {"contract": "tricks", "counts": {"trick": [13, 0, 0, 0]}}),
    ]
    expect(phone.locator("[data-step=undo]")).to_have_text("Undo the swap of deal 4")


@pytest.mark.on_site_too(always=True)
def test_an_early_finish_a_printed_page_and_a_rematch(device, client):
    phone = Sheet(client, BARBU).open(device())
    press(phone, "Finish now")
    expect(phone.get_by_role("heading", name="share the win")).to_be_in_viewport()
    phone.emulate_media(media="print")
    expect(phone.locator(".grid")).to_be_visible()
    expect(phone.locator(".menu, .masthead, [data-step]").locator("visible=true")).to_have_count(0)
    phone.emulate_media(media="screen")
    press(phone, "Rematch")
    expect(phone.get_by_role("heading", name="Deal 1 of 5")).to_be_visible()
    phone.goto("/")
    expect(phone.locator(".resume li")).to_have_count(2)
    expect(phone.locator(".resume li").first).to_contain_text("Deal 1 of 5")


def test_joining_a_rematch_as_a_follower_keeps_the_right_to_write_on_it(device, client):
    sheet, phone = Sheet(client, BARBU, rules={"contracts": ["barbu"]}), device()
    rematch = client.call("POST", f"/api/sheets/{sheet.id}/rematch", None, sheet.token)
    phone.goto(f"/s/{rematch['id']}#seat={sheet.token}")
    expect(phone.locator("[data-contract]")).to_be_visible()
    phone.goto(sheet.path)
    expect(button(phone, "Join the rematch")).to_be_in_viewport()
    press(phone, "Join the rematch")
    write(phone, "barbu", taker="Cy")
    expect_saved(phone)
    expect_totals(phone, 0, 0, 80, 0)


def test_a_follower_who_opens_the_writing_link_over_the_sheet_can_write(device, client):
    sheet = Sheet(client)
    keeper, follower = sheet.open(device()), device()
    follower.goto(sheet.path)
    expect(follower.get_by_text("Following")).to_be_visible()
    follower.goto(link(keeper, "Write from another device"))  # only the fragment differs
    write(follower, "barbu", taker="Cy")
    expect_totals(keeper, 0, 0, 80, 0)
    assert "#" not in follower.url


def test_a_double_under_a_free_title_is_no_longer_owed(device, client):
    rules = {"order": "chosen-by-all", "in_a_row": True, "doubling": "club", "owed_doubles": 1}
    sheet = Sheet(client, rules=rules)
    phone = sheet.open(device())
    press(phone, "Points under another title")
    phone.get_by_label("Title").fill("Les valets")
    press(phone, "Bo doubled Ana", "Write it down")
    expect_saved(phone)
    assert [row[0] for row in sheet.state()["owed"]] == [0, 0, 1, 1]


def test_after_the_last_deal_the_winner_is_in_sight_and_the_result_can_be_copied(device, client):
    rules = {"contracts": ["hearts", "queens", "tricks", "barbu"]}
    phone = Sheet(client, HEARTS, QUEENS, TRICKS, rules=rules).open(device())
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.set_viewport_size({"width": 320, "height": 480})
    write(phone, "barbu", taker="Cy")
    expect(phone.get_by_role("heading", name="Ana wins!")).to_be_in_viewport()
    press(phone, "Share the result", "Copy")
    expect(phone.locator("#toast")).to_have_text("It is copied.")
    assert phone.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Barbu, in 4 deals",
        "Ana wins!",
        "1st Ana: 40",
        "2nd Bo: 45",
        "2nd Dan: 45",
        "4th Cy: 160",
    ]
