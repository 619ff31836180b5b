"""Naming, doubling, explained scores and long matches, in the browser."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tablee import Deal, Double, Pass, Play, Trump
from tablee.games import new_game, presets
from tests.helpers import play_out, random_move
from tests.server.talk import play_to_the_end, seeded
from tests.tables.rig import stacked
from tests.web.devices import DESK, barbu_step, button, hurried, play_barbu, press, sit, until_on
from tests.web.storage import forget_games

CLUB = presets("barbu")["club"].to_options()
QUEENS = {"contracts": ["queens"], "doubling": "club"}
DEAL = stacked("", "", "", "")
SMALL_PHONE = (360, 640)
TITLE = "<i>ليلى</i>" + "W" * 29


def box(page, seat):
    return page.locator(f"[data-seat='{seat}'] input")


def said(table):
    view = table.state()["view"]
    return [tuple(pair) for pair in view["doubles"]], view["to_act"]


def position(rules, players, is_reached):
    game, rng = new_game("barbu", players, rules), Random(0)
    while not is_reached(game.view(None)):
        game.apply(random_move(game, rng))
    return game


@pytest.mark.long
def test_four_phones_play_a_declarers_seven_club_deals_through_a_reload(device, client, replayed):
    table = client.open("barbu", 4, "Ana", "Bo", "Cy", "Di", rules=CLUB)
    phones = [sit(device(), table, seat) for seat in range(4)]
    play_barbu(phones[:1], moves=1)
    button(phones[1], "All").tap()
    box(phones[1], 2).tap()
    phones[1].reload()
    button(phones[1], "Double (2)").tap()
    expect(phones[3].locator("[data-seat='1']")).to_contain_text("doubles Ana and Di")
    play_barbu(phones[2:], moves=2)
    box(phones[0], 1).tap()
    button(phones[0], "Redouble (1)").tap()
    expect(phones[2].locator(".doubles-strip")).to_contain_text("Ana redoubles Bo")

    while len((view := table.state()["view"])["deals"]) < 7:
        play_barbu([phones[view["to_act"]]], moves=1)
    assert [row[0] for row in view["owed"]] == [0, 0, 0, 0]
    table.host("POST", "/close")
    phones[0].reload()
    summary = replayed(phones[0])
    assert summary["deals"] == [
        {"contract": name, "scores": deal["scores"]}
        for name, deal in zip(CLUB["contracts"], view["deals"], strict=True)
    ]
    best = max(summary["scores"])
    expect(phones[0].locator(".ranking .first b").first).to_have_text(str(best))
    expect(phones[0].locator("tfoot .best").first).to_have_text(str(best))


@pytest.mark.journey
def test_a_reload_between_two_doubles_keeps_the_rest_and_passes_for_nobody(device, server, client):
    table, phone = seeded(server, client, "barbu", [DEAL], seats=4, **QUEENS), device()
    moves = []

    def let_one_move_through(page_side):
        server_side = page_side.connect_to_server()

        def forward(text):
            if json.loads(text)["type"] == "move":
                moves.append(text)
                if len(moves) == 2:
                    return
            server_side.send(text)

        page_side.on_message(forward)

    phone.route_web_socket("**/live", let_one_move_through)
    sit(phone, table, 1)
    for seat in 0, 3:
        box(phone, seat).tap()
    button(phone, "Double (2)").tap()
    until_on(phone, lambda: len(moves) >= 2)
    phone.reload()
    expect(box(phone, 3)).to_be_checked()
    assert said(table) == ([(1, 0)], 1)
    button(phone, "Double (1)").tap()
    expect(phone.locator(".answers")).to_have_count(0)
    assert said(table) == ([(1, 0), (1, 3)], 2)


def test_doubles_outlast_a_double_tap_and_a_cut(device, server, client, wire):
    table = seeded(server, client, "barbu", [DEAL], seats=4, **QUEENS)
    phone = sit(device(url=wire.url, refusals=True), table, 1)
    for seat in 2, 3:
        box(phone, seat).tap()
    wire.cut()
    phone.locator(".confirm").evaluate("(button) => (button.click(), button.click())")
    wire.up = True
    expect(phone.locator(".answers")).to_have_count(0)
    assert said(table) == ([(1, 2), (1, 3)], 2)


def test_a_tab_that_is_behind_neither_doubles_nor_passes(device, server, client, wire):
    table = seeded(server, client, "barbu", [DEAL], seats=4, **QUEENS)
    phone = sit(device(url=wire.url, refusals=True), table, 1)
    box(phone, 3).tap()
    wire.cut()
    table.move({"type": "double", "seat": 1, "other": 2})
    button(phone, "Double (1)").tap()
    wire.up = True
    expect(phone.locator("#toast")).to_contain_text("check your doubles")
    expect(box(phone, 3)).to_be_checked()
    assert said(table) == ([(1, 2)], 1)


@pytest.mark.on_site_too
def test_the_second_half_of_a_double_click_does_not_pass(device, server, client):
    table = seeded(server, client, "barbu", [DEAL], seats=4, **QUEENS)
    desk = sit(device(DESK), table, 1)
    with hurried(desk):
        button(desk, "Pass").dispatch_event("click", {"detail": 2})
    box(desk, 0).click()
    button(desk, "Double (1)").click()
    expect(desk.locator(".answers")).to_have_count(0)
    assert said(table) == ([(1, 0)], 2)


@pytest.mark.on_site_too
def test_the_aim_waits_for_a_player_after_bots_have_led(device, client):
    phone = device()
    phone.clock.install()
    table = client.open("barbu", 4, "Ana", bots=dict.fromkeys("012", "casual"))
    sit(phone, table, 3)
    expect(phone.locator(".trick .card")).to_have_count(3)
    phone.clock.run_for(10_000)
    expect(phone.locator(".aim")).to_contain_text("Take as few tricks as you can.")
    barbu_step(phone)
    expect(phone.locator(".aim")).to_have_count(0)


@pytest.mark.on_site_too
def test_an_owed_double_is_said_and_cannot_be_dropped(device, server, client):
    table = seeded(server, client, "barbu", [DEAL], seats=4, owed_doubles=1, **QUEENS)
    phone = sit(device(), table, 1)
    expect(phone.get_by_text("You must double P0")).to_be_visible()
    for _on_and_off in range(2):
        button(phone, "All").tap()
    box(phone, 0).tap(force=True)
    expect(box(phone, 0)).to_be_checked()
    button(phone, "Double (1)").tap()
    expect(phone.locator(".answers")).to_have_count(0)
    assert said(table) == ([(1, 0)], 2)


@pytest.mark.on_site_too
def test_the_last_redouble_does_not_pass_the_first_turn_of_domino(device, server, client):
    rules = {"contracts": ["domino"], "doubling": "club", "domino_start": "2"}
    moves = [stacked("3C 3D", "2C 2D", "2H 3H", "2S 3S"), Double(1, 0), Pass(2), Pass(3)]
    table = seeded(server, client, "barbu", moves, seats=4, **rules)
    phone = sit(device(), table)
    for name in "All", "Redouble (1)":
        button(phone, name).tap()
    expect(phone.get_by_text("Nothing fits")).to_be_visible()
    expect(phone.locator(".doubles-strip")).to_have_text("P1 doubles P0 · P0 redoubles P1")
    assert said(table) == ([(1, 0), (0, 1)], 0)


@pytest.mark.on_site_too
def test_the_trumps_stay_in_sight_and_a_refused_card_says_to_overtrump(device, server, client):
    clubs, diamonds, hearts, spades = ([rank + suit for rank in "23456789TJQKA"] for suit in "CDHS")
    hands = clubs, diamonds[1:] + spades[:1], diamonds[:1] + spades[1:], hearts
    moves = [Deal(tuple(map(tuple, hands))), Trump(0, "S"), Play(0, "2C"), Play(1, "2S")]
    phone = sit(device(), seeded(server, client, "barbu", moves, seats=4, contracts=["trumps"]), 2)
    expect(phone.get_by_role("img", name="Trumps: spades")).to_be_visible()
    expect(phone.locator(".aim")).to_contain_text("Take as many tricks as you can. Points are bad")
    phone.locator(".hand .forbidden").first.tap()
    expect(phone.locator("#toast")).to_contain_text("You must overtrump")


@pytest.mark.parametrize("is_explained", [True, False])
def test_a_last_deal_with_no_card_played_shows_its_scores_first(
    device, server, client, is_explained
):
    rules = QUEENS | {"undoubled": "shared", "winner": "highest"}
    table = seeded(server, client, "barbu", [DEAL, Pass(1), Pass(2)], seats=4, **rules)
    phone = sit(device(refusals=True), table, 3)
    if not is_explained:
        phone.route("**/deals/0", lambda route: route.abort())
    button(phone, "Pass").tap()
    note = "the deal is not played" if is_explained else "could not be fetched"
    expect(phone.get_by_role("dialog", name="End of the deal")).to_contain_text(note)
    expect(phone.locator(".report .score.bad")).to_have_text(["−27"] * 3)
    button(phone, "See the results").tap()
    button(phone, "No queens").tap()
    expect(phone.locator(".report")).to_contain_text(note)


@pytest.mark.on_site_too
def test_a_match_that_is_left_is_found_again_from_the_home_page(device, server, client):
    game = position(CLUB, 4, lambda view: len(view.deals) == 9 and view.step == "playing")
    phone = sit(device(), seeded(server, client, "barbu", game.moves, seats=4, **CLUB))
    button(phone, "Menu").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("another evening")
    phone.get_by_role("link", name="Leave for now").tap()
    phone.get_by_role("link", name="Deal 10 of 28").tap()
    expect(phone.locator(".hand button")).to_have_count(13)
    button(phone, "Scores").tap()
    expect(phone.locator(".grid .group")).to_have_text(["Declarer: P0", "Declarer: P1"])
    expect(phone.locator(".contracts-left b")).to_have_text(["P1", "P2", "P3"])
    expect(phone.locator(".contracts-left .tag")).to_have_count(28 - 10)


@pytest.mark.on_site_too
def test_the_hint_and_the_review_name_whom_to_double(device, server, client):
    rules = QUEENS | {"owed_doubles": 1, "deck": 24}
    game = play_out(new_game("barbu", 4, rules), moves=1)
    table = seeded(server, client, "barbu", game.moves, seats=4, **rules)
    table.host("PATCH", "/settings", {"hints": True})
    phone = sit(device(), table, 1)
    button(phone, "Hint").tap()
    expect(phone.locator(".advice b")).to_contain_text("Double P")
    play_to_the_end(table)
    phone.get_by_role("link", name="Review this deal").tap()
    expect(phone.get_by_role("heading", name="P1 · Double P0")).to_be_visible()


# Every figure of the grid lies whole within its cell, and within the screen.
_NO_SCORE_IS_CUT = """() => [...document.querySelectorAll("dialog .grid td")].every((cell) =>
  cell.scrollWidth <= cell.clientWidth && cell.getBoundingClientRect().right <= innerWidth)"""


@pytest.mark.parametrize(
    ("players", "size", "look"),
    [
        (4, SMALL_PHONE, {"locale": "fr"}),
        (10, SMALL_PHONE, {"locale": "fr", "color_scheme": "dark"}),
        (10, DESK, {"locale": "en"}),
    ],
)
def test_the_clubs_screens_fit_and_are_accessible(
    device, server, client, audit, players, size, look
):
    own = {"own": {"title": TITLE, "points": {"Q": -1000}, "trumps": "named"}}
    rules = CLUB | {"contracts": ["own", "domino"], "own": own, "points": {}, "deck": 24}
    page = device(size, **look)

    def show(is_reached):
        forget_games(page)  # or it would find its last seat, and ask
        game = position(rules, players, is_reached)
        sit(page, seeded(server, client, "barbu", game.moves, seats=players, **rules), game.to_act)
        audit(page)

    for contract in "own", "domino":
        show(lambda view, name=contract: (view.step, view.contract) == ("naming", name))
        for choice in page.locator("[data-name], .confirm, .hand button").all():
            expect(choice).to_be_in_viewport(ratio=1)
    show(lambda view: view.contract == "own" and view.to_act == view.declarer and view.doubles)
    show(lambda view: view.step == "doubling" and view.to_act == players - 1)
    for part in page.locator(".speaker, .answers button").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    show(lambda view: len(view.deals) > players and view.domino and sum(view.hand_sizes) == 1)
    expect(page.locator(".domino")).to_have_css("--ranks", "6")
    press(page.locator(".doubles-strip"))
    audit(page)
    page.keyboard.press("Escape")
    barbu_step(page)
    expect(page.locator(".report .line").first).to_be_visible()
    audit(page)
    press(page.locator(".to-grid"))
    expect(page.locator("tbody .link", has_text=TITLE).first).to_be_attached()
    for edge in "thead", "tfoot":
        expect(page.locator(edge)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate(_NO_SCORE_IS_CUT)
    audit(page)
