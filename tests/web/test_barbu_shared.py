"""Barbu on one device, passed round."""

import pytest
from playwright.sync_api import expect

from tablee import Deal, Play
from tests.server.talk import seeded
from tests.serving import Table
from tests.tables.rig import stacked
from tests.web.devices import barbu_step, button, share, share_this_device
from tests.web.storage import store, stored

NAMES = ["Léa", "Max", "Zoé", "Tom"]
NOTICING_MS = 500

# At each change of the page: whom the device awaits, who last asked for his cards, and the cards
WATCH = """
  window.seen = [];
  let holder = null;
  const awaited = () => document.querySelector(".handover b")?.textContent.split(" ").at(-1);
  addEventListener("click", (tap) => tap.target.closest(".handover button") && (holder = awaited()), true);
  new MutationObserver(() => {
    const cards = [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card);
    const strays = document.querySelectorAll(".card:not([data-card] *, .trick *, .fan *)").length;
    seen.push({ awaited: awaited() ?? null, holder, cards, strays });
  }).observe(document, { subtree: true, childList: true, attributes: true });
"""  # noqa: E501


# A deal has too many turns to wait, twice in each, for what has just come to be noticed.
HASTE = f"""
  const later = setTimeout;
  window.setTimeout = (act, ms, ...rest) => later(act, ms === {NOTICING_MS} ? 0 : ms, ...rest);
"""
_DUE = """() => ["dialog", ".handover", ".my-turn"].find((one) => document.querySelector(one))"""
_READY = """() => {
  const box = document.querySelector(".handover button:enabled")?.getBoundingClientRect();
  return box && [document.querySelector(".handover b").textContent, box.x + 20, box.y + 20];
}"""
_SHOWN = """() => document.querySelector(".hand:not(.arriving)") !== null"""


def watched(device, is_hasty=True, **preferences):
    page = device()
    if is_hasty:
        page.add_init_script(HASTE)
    page.add_init_script(WATCH)
    page.goto("/static/art/icon.svg")
    store(page, preferences=preferences)
    return page


def take_device(page, name=""):
    words, *point = page.wait_for_function(_READY).json_value()
    assert words.startswith(f"Pass the device to {name}")
    page.mouse.click(*point)  # a finger this quick could count as the third tap on a card
    page.wait_for_function(_SHOWN)


def play_a_turn(page):
    """Gives False if the deal has ended instead."""
    due = page.wait_for_function(_DUE).json_value()
    if due == ".handover":
        take_device(page)
    return due != "dialog" and bool(barbu_step(page))


def hand_on(page):
    return page.locator("[data-card]").evaluate_all("all => all.map((one) => one.dataset.card)")


def holders_who_saw_only_their_own(page, hands):
    seen = page.evaluate("seen")
    assert [one for one in seen if one["awaited"] and one["cards"]] == []
    assert [one for one in seen if one["strays"]] == []
    assert [one for one in seen if not set(one["cards"]) <= set(hands.get(one["holder"], []))] == []
    return {one["holder"] for one in seen if one["cards"]}


def hands_at(table):
    names = table.state()["players"]
    return {names[seat]: table.state(seat)["view"]["hand"] for seat in table.tokens}


@pytest.mark.on_site_too(always=True)
def test_four_play_a_deal_on_one_device_and_each_sees_only_his_own_hand(device, client):
    page = watched(device)
    page.goto('/new/barbu?rules={"contracts":["last-two"],"deck":24}')
    share_this_device(page)
    for number, name in enumerate(NAMES, 1):
        page.get_by_label(f"Player {number}").fill(name)
    button(page, "Start").tap()
    expect(page).to_have_title("▶ Pass the device to Léa · Tablée")
    expect(page.get_by_role("log")).to_have_text("Pass the device to Léa")
    table_id = page.url.rpartition("/")[2]
    held = stored(page)[f"game:{table_id}"]
    table = Table(client, table_id, held["host"], enumerate(held["tokens"]))
    table.host("PATCH", "/settings", {"pace_ms": 0})
    hands = hands_at(table)

    while play_a_turn(page):
        pass
    expect(page.get_by_role("dialog", name="End of the deal")).to_be_visible()
    assert holders_who_saw_only_their_own(page, hands) == set(NAMES)
    assert hand_on(page) == []


@pytest.mark.on_site_too
def test_two_people_share_a_device_with_bots_and_cannot_take_back(device, client):
    bots, rules = {"0": "baseline", "2": "baseline"}, {"contracts": ["tricks"], "deck": 24}
    table = client.open("barbu", 4, "Léa", "Max", bots=bots, rules=rules)
    hands, page = hands_at(table), share(watched(device), table)
    take_device(page, "Léa")
    expect(button(page, "Take my move back")).to_have_count(0)
    for _ in range(4):
        play_a_turn(page)
    assert holders_who_saw_only_their_own(page, hands) == {"Léa", "Max"}


def test_a_declarer_keeps_the_device_to_name_and_no_pick_passes_to_the_next_speaker(device, client):
    rules = {"contracts": ["trumps", "queens"], "order": "chosen", "doubling": "club", "deck": 24}
    table = client.open("barbu", 4, *NAMES, rules=rules)
    table.host("PATCH", "/settings", {"hints": True})
    hands, page = hands_at(table), share(watched(device), table)
    expect(page.locator(".handover")).to_be_visible()
    expect(page.locator("[data-contract]")).to_have_count(0)
    take_device(page, "Léa")
    page.locator("[data-contract=trumps]").tap()
    page.locator("[data-name=S]").tap()
    button(page, "Trumps: spades").tap()

    take_device(page, "Max")
    button(page, "All").tap()
    table.move({"type": "pass", "seat": 1})  # as from another tab, so his picks are never sent
    take_device(page, "Zoé")
    expect(page.locator(".speaker input")).not_to_have_count(0)
    expect(page.locator(".speaker :checked")).to_have_count(0)
    with page.expect_response("**/hint") as hint:
        button(page, "Hint").tap()
    assert hint.value.json()["move"]["seat"] == 2
    page.locator("[data-seat='0'] input").tap()
    button(page, "Double (1)").tap()
    expect(page.locator(".handover")).to_contain_text("Tom")
    expect(page.locator(".advice, .speaker input")).to_have_count(0)
    assert table.state()["view"]["doubles"] == [[2, 0]]
    assert holders_who_saw_only_their_own(page, hands) == {"Léa", "Max", "Zoé"}


@pytest.mark.on_site_too
@pytest.mark.journey
def test_a_reload_a_pause_and_leaving_the_page_each_hide_the_hand(device, server, client):
    table = seeded(server, client, "barbu", [stacked("", "", "", "")], seats=4)
    page = share(watched(device), table)

    def pause():
        table.host("POST", "/pause")
        button(page, "Resume").tap()

    def leave():
        for hidden in "true", "false":
            page.evaluate(f"""
              Object.defineProperty(document, "hidden", {{ value: {hidden}, configurable: true }});
              document.dispatchEvent(new Event("visibilitychange"))""")

    for interruption in page.reload, pause, leave:
        take_device(page, "P0")
        interruption()
        expect(page.locator(".handover")).to_be_visible()
        assert hand_on(page) == []


@pytest.mark.on_site_too
def test_a_double_tap_neither_lifts_a_card_nor_shows_the_next_hand(device, server, client):
    table = seeded(server, client, "barbu", [stacked("", "", "", "")], seats=4)
    page = watched(device, is_hasty=False)
    page.clock.install()
    share(page, table)
    expect(button(page, "Show my cards")).to_be_enabled()
    seats = [seat.bounding_box() for seat in page.locator(".felt .seat").all()]
    box = button(page, "Show my cards").bounding_box()
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap_with_the_clock_stopped(times):
        for _ in range(times):
            page.touchscreen.tap(*point)

    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 1)
    tap_with_the_clock_stopped(3)
    expect(page.locator(".hand [aria-pressed=false]")).to_have_count(13)
    assert [seat.bounding_box() for seat in page.locator(".felt .seat").all()] == seats
    page.clock.run_for(2 * NOTICING_MS)
    page.wait_for_selector(".hand:not(.arriving)")
    tap_with_the_clock_stopped(2)
    expect(page.locator(".handover")).to_contain_text("P1")
    tap_with_the_clock_stopped(1)
    assert (hand_on(page), table.state()["version"]) == ([], 2)


@pytest.mark.on_site_too
def test_a_shared_device_plays_a_forced_pass_but_never_an_only_card(device, server, client):
    suits = [tuple(rank + suit for rank in "9TJQKA") for suit in "CDHS"]
    clubs, diamonds, hearts, spades = suits
    hands = (diamonds[0], *clubs[1:]), (clubs[0], *diamonds[1:]), hearts, spades
    moves = [Deal(hands), Play(0, "KC")]
    rules = {"contracts": ["domino"], "deck": 24}
    table = seeded(server, client, "barbu", moves, seats=4, **rules)
    page = share(watched(device, playForced=True), table)
    take_device(page, "P1")
    assert (table.state(1)["forced"], table.state()["version"]) == ("secretly", 2)

    moves = [Deal((clubs[:5] + diamonds[:1], diamonds[1:] + clubs[5:], hearts, spades))]
    table = seeded(server, client, "barbu", [*moves, Play(0, "9C")], seats=4, **rules)
    share(page, table)
    expect(page.locator(".handover")).to_contain_text("P2")
    assert {one["awaited"] for one in page.evaluate("seen")} == {None, "P2"}
