"""Nothing happens unseen: pauses, moves taken back, forced cards, and a slow or cut network."""

import time

import pytest
from playwright.sync_api import expect

from tablee import Deal, Flip
from tablee.cards import deck
from tests.server.talk import seeded
from tests.serving import until
from tests.tables.rig import stacked
from tests.web.devices import barbu_step, button, drawn, share_this_device, sit

BOTS = {"1": "baseline", "2": "baseline", "3": "baseline"}


def hand_of(page):
    return page.locator(".hand button").evaluate_all("all => all.map((b) => b.dataset.card)")


def version_once_paused(table):
    return until(lambda: (state := table.state())["paused"] and state)["version"]


@pytest.mark.parametrize("game", ["bataille", "egyptienne"])
@pytest.mark.on_site_too
def test_alone_a_dialog_or_leaving_pauses_and_coming_back_resumes(device, client, game):
    table = client.open(game, 2, "Ana", bots={"1": "baseline"}, pace_ms=60)
    phone = sit(device(), table)
    button(phone, "Slow" if game == "bataille" else "Flip automatically").tap()
    for name in "Menu", "Rules":
        button(phone, name).tap()
    version = version_once_paused(table)
    button(phone, "Close").tap()
    until(lambda: table.state()["version"] > version)

    button(phone, "Menu").tap()
    phone.get_by_role("link", name="Leave for now").tap()
    expect(phone.locator(".resume a")).to_be_visible()
    version_once_paused(table)
    phone.go_back()
    until(lambda: not table.state()["paused"])


def test_between_devices_one_pauses_all_see_it_and_another_resumes(device, server, client, audit):
    moves = [stacked("7C", "7D"), Flip(0), Flip(1)]
    table = seeded(server, client, "egyptienne", moves, pace_ms=400)
    first, second = (sit(device(), table, seat) for seat in (0, 1))
    asked = []
    first.on("request", lambda request: asked.append(request.url))
    button(first, "Menu").tap()
    expect(button(first.get_by_role("dialog"), "Pause")).to_be_visible()
    drawn(first)
    assert [url for url in asked if url.endswith("/pause")] == []
    button(first.get_by_role("dialog"), "Pause").tap()
    second.reload()
    expect(second.locator(".pause-screen")).to_contain_text("P0 has paused the game.")
    expect(first.locator(".pause-screen")).not_to_contain_text("P0")
    audit(second)
    second.keyboard.press("Space")
    resumed = time.monotonic()
    button(second, "Resume").tap()
    expect(first.locator(".pause-screen")).to_have_text("Get ready…")
    expect(first.locator(".pause-screen")).to_have_count(0)
    first.locator(".heap-room").tap()
    expect(second.locator(".news")).to_contain_text("P0 slaps")
    since_resuming_ms = 1000 * (time.monotonic() - resumed)
    assert table.state()["seats"][0]["slaps"]["best_ms"] < since_resuming_ms


def test_a_flip_by_the_table_says_so(device, server, client):
    table = seeded(server, client, "bataille", [stacked("7C", "8D"), Flip(0)])
    expect(sit(device(), table).locator("#toast")).to_have_text("The table flipped for P1.")


def test_a_move_is_taken_back_in_place_in_every_tab_and_leaves_one_game_listed(device, client):
    table = client.open("barbu", 4, "Ana", bots=BOTS)
    phone = sit(device(), table)
    tab = phone.context.new_page()
    tab.goto(table.page)
    hand = hand_of(phone)
    expect(button(phone, "Take my move back")).to_be_disabled()
    phone.evaluate("document.querySelector('.table').untouched = true")
    for _ in range(2):
        barbu_step(phone)
        expect(tab.locator(".hand button")).to_have_count(12)
        button(phone, "Take my move back").tap()
        for page in phone, tab:
            expect(page.locator(".hand .playable")).to_have_count(13)
    assert hand_of(phone) == hand
    assert phone.evaluate("document.querySelector('.table').untouched")
    assert phone.url == tab.url != table.page

    tab.goto(table.page)  # the first link still leads to the game
    expect(tab).to_have_url(phone.url)
    expect(tab.locator(".hand .playable")).to_have_count(13)
    tab.goto("/")
    expect(tab.locator(".resume li")).to_have_count(1)


@pytest.mark.on_site_too
def test_a_forced_card_plays_itself_but_no_sooner_than_a_choice_might(device, server, client):
    others = [card for card in deck() if card not in ("2H", "5H")]
    others.sort(key=lambda card: card[1] != "H")
    hands = ("2H", *others[:12]), ("5H", *others[12:24]), others[24:37], others[37:]
    moves = [Deal(tuple(map(tuple, hands)))]
    table = seeded(server, client, "barbu", moves, seats=4)
    phone = sit(device(), table, 1)
    for name in "Menu", "Settings":
        button(phone, name).tap()
    phone.get_by_label("Play forced cards for me").tap()
    button(phone, "Close").tap()
    began = time.monotonic()
    table.move({"type": "play", "seat": 0, "card": "2H"})
    expect(phone.get_by_role("log")).to_contain_text("P1 plays 5 of hearts.")
    assert time.monotonic() - began > 1


def test_a_card_played_during_a_cut_waits_in_sight_and_a_second_is_refused_aloud(
    device, server, client, wire
):
    table = seeded(server, client, "barbu", [stacked("2H 3C", "5H 7H", "4C 5C", "6C 7C")], seats=4)
    phone = sit(device(url=wire.url, refusals=True), table)
    wire.cut()
    for card in "2H", "2H":
        phone.locator(f"[data-card='{card}']").tap()
    expect(phone.locator(".hand .waiting")).to_have_attribute("data-card", "2H")
    expect(phone.locator(".status")).to_have_text("Waiting for the network…")
    phone.locator("[data-card='3C']").tap()
    expect(phone.locator("#toast")).to_have_text("Your last move is still waiting for the network.")
    wire.up = True
    expect(phone.locator(".hand button")).to_have_count(12)
    assert table.state()["view"]["tricks"]["current"] == ["2H"]


def test_on_a_slow_link_every_tap_of_a_stepper_counts_before_the_start(device, client):
    table = client.open("barbu", 3, "Ana", wait_for_host=True)
    host, held = sit(device(), table, host=True), []
    host.route("**/settings", lambda route: held.append(route))
    for group, taps in ("Pace", 10), ("Seats", 2):
        for _ in range(taps):
            button(host.get_by_role("group", name=group), "More").tap()
    expect(host.get_by_role("group", name="Pace").locator("output")).to_have_text("1 s")
    button(host, "Start with", exact=False).tap()
    while not host.locator(".table").count():
        held.pop().continue_() if held else drawn(host)
    state = table.state()
    assert (state["pace_ms"], len(state["players"])) == (1000, 5)


@pytest.mark.on_site_too
def test_a_head_start_is_set_before_a_shared_game_which_then_counts_as_one_device(device, client):
    tablet = device()
    tablet.goto("/new/egyptienne")
    share_this_device(tablet)
    tablet.get_by_label("Player 2", exact=True).fill("Léo")
    tablet.get_by_label("Head start of Léo").select_option(label="Medium: may be 0.5\xa0s slower")
    button(tablet, "Start").tap()
    expect(tablet.locator(".zone")).to_have_count(2)
    state = client.call("GET", "/api/tables/" + tablet.url.rpartition("/")[2])
    assert [seat["head_start_ms"] for seat in state["seats"]] == [0, 500]
    assert state["one_device"]
