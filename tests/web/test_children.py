"""The two Batailles, as a child meets them."""

import pytest
from playwright.sync_api import expect

from tablee import Flip, Slap
from tests.server.talk import seeded
from tests.serving import until
from tests.tables.rig import stacked
from tests.web.devices import DESK, TABLET, button, drawn, share, share_this_device, sit
from tests.web.test_batailles import at_full_speed, lopsided, touch_together

# Each text that an element has had, and for how many milliseconds
_WATCH = """(selector) => {
  window.seen = [];
  const look = () => {
    const text = document.querySelector(selector)?.textContent ?? "";
    if (text !== seen.at(-1)?.[0]) seen.push([text, performance.now()]);
  };
  const changes = { childList: true, subtree: true, characterData: true };
  new MutationObserver(look).observe(document.body, changes);
}"""
_SEEN = "seen.slice(0, -1).map(([text, at], index) => [text, seen[index + 1][1] - at])"


@pytest.mark.on_site_too
@pytest.mark.journey
def test_three_children_play_a_bataille_on_one_tablet_with_a_handicap(device, replayed):
    tablet = device(TABLET)
    tablet.goto('/new/bataille?rules={"deck":32,"max_rounds":6}')
    share_this_device(tablet)
    button(tablet.get_by_role("group", name="People"), "More").tap()
    for number, name in enumerate(["Léa", "Léo", "Lou"], 1):
        tablet.get_by_label(f"Player {number}", exact=True).fill(name)
    dialog = tablet.get_by_role("dialog")
    expect(dialog.get_by_label("Cards of Lou")).to_be_attached()
    button(dialog, "Close").tap()
    share_this_device(tablet)  # which has kept the names
    dialog.get_by_text("Cards at the start").tap()
    for _ in range(4):
        button(dialog.get_by_role("group", name="Cards of Lou"), "More").tap()
    button(tablet, "Start").tap()
    expect(tablet.locator(".flipper.due")).to_have_count(3)
    tablet.go_back()
    tablet.get_by_role("link", name="Back to the table Léa, Léo, Lou").tap()
    expect(tablet.locator(".flipper.due")).to_have_count(3)
    expect(tablet.locator(".pause-screen")).to_have_count(0)
    camps = [tablet.locator(f".camp[data-seat='{seat}']") for seat in range(3)]
    assert [camp.locator(".flipper .count").inner_text() for camp in camps] == ["9", "9", "14"]
    assert len({camp.locator(".avatar use").get_attribute("href") for camp in camps}) == 3

    at_full_speed(tablet)
    touch_together(tablet, "button.flipper")
    expect(tablet.locator(".table")).to_have_attribute("data-version", "4")
    while not tablet.locator(".finale").count():
        tablet.evaluate("document.querySelector('.flipper.due')?.click()")
    ending = replayed(tablet)["ending"]
    assert ending in ("limit", "won")
    expect(tablet.get_by_text("That was the last round:")).to_have_count(int(ending == "limit"))
    expect(tablet.get_by_role("link", name="Home")).to_be_visible()
    expect(tablet.locator(".ranking li")).to_have_count(3)


@pytest.mark.parametrize("game", ["Bataille", "Bataille égyptienne"])
@pytest.mark.on_site_too
def test_a_first_game_has_gentle_bots_and_shows_what_to_tap_until_that_is_learnt(
    device, client, game
):
    phone = device()
    phone.goto("/")
    button(phone.get_by_role("region", name=game, exact=True), "Play solo").tap()
    expect(phone.get_by_text("Tap your pack to turn a card.")).to_be_visible()
    expect(phone.get_by_text("Quick, tap the pile!")).to_have_count(int(game != "Bataille"))
    state = client.call("GET", "/api/tables/" + phone.url.rpartition("/")[2])
    assert state["seats"][1]["bot"] == "casual"
    at_full_speed(phone)
    for _ in range(3):
        version = phone.locator(".table:has(.flipper.due)").get_attribute("data-version")
        phone.locator(".flipper.due").tap(force=True)
        expect(phone.locator(".table")).not_to_have_attribute("data-version", version)
    phone.reload()
    expect(phone.locator(".flipper.due")).to_be_visible()
    expect(phone.get_by_text("Tap your pack to turn a card.")).to_have_count(0)


@pytest.mark.on_site_too
def test_a_battle_goes_a_pair_at_a_time_and_says_why_a_pair_waits(device, server, client):
    deal = stacked("KS 9C 3D KD", "KH 9H 4D 5D")
    page = share(device(TABLET), seeded(server, client, "bataille", [deal], pace_ms=300))
    page.evaluate(_WATCH, ".for-near")
    button(page, "Slow").tap()
    expect(page.locator(".for-near .hunted")).to_have_text("9")
    seen = dict(page.evaluate(_SEEN))
    assert seen["Battle of kings!"] > 300
    assert seen["Another pair! It waits, and gets its own battle next."] > 600
    assert seen["The first K wins4 cards at stake9"] > 150
    assert seen["Now the waiting battle of 9s!"] > 600


@pytest.mark.on_site_too
def test_a_third_tie_has_its_name_and_running_out_shows_its_card_and_reason(device, server, client):
    deal = lopsided("KS 2C QD 3C JS", "KH 2D QH 3D JH")
    moves = [deal, *[Flip(0), Flip(1)] * 4, Flip(0)]
    rules = {"battle": "one-down", "running_out": "loses"}
    phone = sit(device(), seeded(server, client, "bataille", moves, pace_ms=200, **rules), 1)
    phone.evaluate(_WATCH, ".for-near")
    phone.locator(".flipper.due").tap(force=True)
    expect(phone.locator(".notice")).to_have_text(
        "P1 had no card left to finish the battle. 10 cards stayed on the table."
    )
    expect(phone.get_by_label("The last cards").get_by_label("jack of hearts")).to_be_visible()
    seen = [text for text, ms in phone.evaluate(_SEEN) if ms > 150]
    assert seen[-2:] == ["Triple battle!", "P1 has no card left to fight on!"]


@pytest.mark.on_site_too
def test_three_false_slaps_are_all_named_each_in_his_zone_and_their_bar_shows(
    device, server, client
):
    table = seeded(
        server, client, "egyptienne", [stacked("6C 3H", "2D 9D", "2S 4H"), Flip(0)], seats=3
    )
    tablet = share(device(TABLET), table)
    expect(tablet.locator(".palm")).to_have_count(3)
    touch_together(tablet, ".palm")
    expect(tablet.locator(".palm .barred")).to_have_count(3)
    table.move({"type": "flip", "seat": 1})
    expect(tablet.locator(".palm .barred")).to_have_count(0)
    for seat in range(3):
        for side in "near", "far":
            expect(tablet.locator(f".for-{side} .news")).to_contain_text(f"P{seat}")
        expect(tablet.locator(f".zone[data-seat='{seat}'] .who")).to_contain_text(
            f"P{seat}Missed! −1\xa0card"
        )
    # The 6 and the 9 have an index for each side of the table. With no pips, it is underlined.
    expect(tablet.locator(".heap .bold path.index")).to_have_count(2)
    expect(tablet.locator(".heap [transform^='rotate(180'] use.index")).to_have_count(2)


@pytest.mark.on_site_too
def test_a_lone_players_bar_and_a_rivals_are_shown(device, server, client):
    moves = [stacked("6C", "9D", "2S"), Flip(0), Slap(0), Slap(2)]
    phone = sit(device(), seeded(server, client, "egyptienne", moves, seats=3))
    expect(phone.locator(".zone .note")).to_have_text("May not slap yet")
    expect(phone.locator(".rival .barred")).to_have_count(1)


@pytest.mark.on_site_too
def test_losers_are_ranked_by_when_they_went_out(device, server, client):
    moves = [lopsided("AS AH", "2C 5C", "3C", "4C 6C 7C"), *map(Flip, [0, 1, 2, 3, 0, 1, 3])]
    table = seeded(server, client, "bataille", moves, seats=4)
    phone = sit(device(), table)
    for seat in 0, 3:
        table.host("PUT", f"/seats/{seat}/bot", {"bot": "baseline"})
    expect(phone.locator(".ranking bdi")).to_have_text(["P0", "P3", "P1", "P2"], timeout=120_000)


@pytest.mark.parametrize("game", ["bataille", "egyptienne"])
@pytest.mark.on_site_too
def test_keys_work_after_a_click_and_a_double_tap_turns_one_card(device, server, client, game):
    moves = [stacked("KS 3C 4C", "2C 5D 7D")] + [Flip(0)] * (game == "egyptienne")
    table = seeded(server, client, game, moves, bots={0: "baseline"}, pace_ms=400)
    desk = sit(device(DESK), table, 1)

    def turned():
        return 26 - table.state()["view"]["packs"][1]

    def version_when_due():
        state = table.state(1)
        is_alone = state["view"].get("to_flip", [state["view"].get("to_act")]) == [1]
        return is_alone and state["version"]

    button(desk, "Menu").click()
    until(lambda: table.state()["paused"])
    button(desk, "Close").click()
    until(lambda: not table.state()["paused"])
    expect(desk.locator(".pause-screen")).to_have_count(0)
    expect(desk.locator(".flipper.due")).to_be_visible()
    drawn(desk)
    desk.evaluate("window.now = 1e6, performance.now = () => window.now")  # the test moves it on
    desk.keyboard.press("Space" if game == "bataille" else "Enter")
    until(lambda: turned() == 1)
    expect(desk.locator("dialog")).to_have_count(0)

    def click_when_due(later_ms):
        here = f".table[data-version='{until(version_when_due)}']"
        desk.evaluate("(ms) => (window.now += ms)", later_ms)
        desk.locator(f"{here} .flipper.due").click(force=True)

    click_when_due(1000)
    until(lambda: turned() == 2)
    click_when_due(60)
    drawn(desk)
    assert turned() == 2


def test_the_dark_theme_is_there_before_any_module_has_loaded(device):
    phone = device(color_scheme="dark", refusals=True)
    phone.route("**/main.js", lambda route: route.abort())
    phone.goto("/")
    assert phone.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(18, 24, 21)"


def test_each_player_round_one_device_picks_a_face_which_is_kept_for_the_next_game(device):
    tablet = device(TABLET)
    tablet.goto("/new/bataille")
    share_this_device(tablet)
    for seat, face in enumerate(["Charles", "Judith"]):
        button(tablet, "Choose a face").nth(seat).tap()
        button(tablet, face).tap()
    tablet.reload()
    share_this_device(tablet)
    button(tablet, "Start").tap()
    for seat, card in enumerate(["KH", "QH"]):
        portrait = tablet.locator(f".camp[data-seat='{seat}'] .avatar use")
        expect(portrait).to_have_attribute("href", f"#court-{card}")
