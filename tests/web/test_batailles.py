import pytest
from playwright.sync_api import expect

from tablee import Deal
from tablee.cards import deck
from tests.server.talk import seeded
from tests.serving import until
from tests.tables.rig import stacked
from tests.web.devices import DESK, TABLET, button, pick_preset, share, share_this_device, sit
from tests.web.finished import in_module
from tests.web.storage import stored


def lopsided(*packs):
    """These packs, the first of which also gets the rest of the deck."""
    first, *others = (pack.split() for pack in packs)
    rest = [card for card in deck() if card not in " ".join(packs).split()]
    return Deal(tuple(map(tuple, [first + rest, *others])))


def flip(table, *pages):
    """Each page taps its pack in turn, unless the table has tired of waiting and flipped."""
    for page in pages:
        table.flips = getattr(table, "flips", 0) + 1
        pack = page.locator(".flipper.due").first

        def flipped():
            return table.state()["view"]["flips"] >= table.flips

        until(lambda: flipped() or pack.is_visible())  # noqa: B023
        if not flipped():
            pack.tap(force=True)
        until(flipped)


@pytest.mark.journey
def test_a_battle_for_the_same_rank_on_two_phones(device, server, client, replayed):
    table = seeded(server, client, "bataille", [lopsided("KS 9C 3D KD 9S", "KH 9H 4D 5D")])
    phones = [sit(device(), table, seat) for seat in (0, 1)]
    flip(table, *phones)
    expect(phones[1].locator(".for-near .hunted")).to_have_text("K")
    flip(table, *phones)
    expect(phones[0].locator(".waiting-pairs .pair")).to_have_text("9")
    flip(table, *phones)
    expect(phones[0].locator(".battle-pile .card")).to_have_count(4)
    flip(table, *phones)
    expect(phones[1].locator(".camp[data-seat='0'] .note")).to_have_text("Lends cards")
    flip(table, phones[0])  # the supplied nine wins the waiting battle for the empty player
    expect(phones[0].get_by_role("log")).to_contain_text("P1 takes 3 cards.")
    for phone in phones:
        button(phone, "Lightning").tap()
    expect(phones[1].locator(".finale")).to_be_visible(timeout=180_000)
    assert replayed(phones[1])["ending"] in ("won", "draw")


def test_a_double_battle_face_down_on_two_phones(device, server, client, replayed):
    deal = lopsided("KS 2C QD 3C 4C AS", "KH 2D QH 3D 4D 5D")
    table = seeded(server, client, "bataille", [deal], battle="escalating")
    phones = [sit(device(), table, seat) for seat in (0, 1)]
    flip(table, *phones * 5)
    expect(phones[0].get_by_role("log")).to_contain_text("Double battle!")
    expect(phones[1].locator(".battle-pile").get_by_label("face-down card")).to_have_count(6)
    flip(table, *phones)
    expect(phones[1].get_by_role("heading", name="P0 wins!")).to_be_visible()
    assert replayed(phones[0])["cards"] == [52, 0]


def at_full_speed(page):
    """The host slows nothing down: the table's pace goes to zero."""
    page.wait_for_selector(".table")
    table_id = page.url.rpartition("/")[2]
    adjust = (
        """({ api }, [id, host]) => api("PATCH", `/tables/${id}/settings`, { pace_ms: 0 }, host)"""
    )
    in_module(page, "lib/api.js", adjust, [table_id, stored(page)[f"game:{table_id}"]["host"]])


@pytest.mark.on_site_too
def test_holding_the_pack_down_plays_the_short_game_against_a_bot(device, replayed):
    desk = device(DESK)
    desk.goto("/new/bataille")
    pick_preset(desk, "Short, for children")
    button(desk, "Play solo", exact=False).click()
    at_full_speed(desk)
    desk.locator("button.flipper").hover(force=True)
    desk.mouse.down()
    expect(desk.locator(".finale")).to_be_visible()
    desk.mouse.up()
    assert replayed(desk)["rounds"] <= 25


def touch_together(page, selector):
    """One finger on each match, all at the same instant."""
    boxes = [one.bounding_box() for one in page.locator(selector).all()]
    points = [{"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes]
    touches = [point | {"id": finger} for finger, point in enumerate(points)]
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": touches})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.on_site_too(always=True)
def test_two_children_share_a_tablet_and_flips_at_the_same_instant_both_count(device, replayed):
    tablet = device(TABLET)
    tablet.goto('/new/bataille?rules={"max_rounds":10}')
    share_this_device(tablet)
    button(tablet, "Start").tap()
    at_full_speed(tablet)
    expect(tablet.locator(".flipper.due")).to_have_count(2)
    touch_together(tablet, "button.flipper")
    expect(tablet.locator(".table")).to_have_attribute("data-version", "3")
    button(tablet, "Quick").tap()
    expect(tablet.locator(".finale")).to_be_visible()
    assert replayed(tablet)["ending"] in ("limit", "won", "draw")


@pytest.mark.journey
def test_a_mummy_comes_back_and_another_goes_out_on_three_phones(device, server, client, replayed):
    table = seeded(server, client, "egyptienne", [lopsided("2C 4D JS", "3C", "4C")], seats=3)
    first, second, third = phones = [sit(device(), table, seat) for seat in range(3)]
    flip(table, *phones, first)
    expect(first.get_by_text("Mummy", exact=True)).to_have_count(2)
    button(
        second, "Slap the pile: 2 of clubs, 3 of clubs, 4 of clubs, 4 of diamonds", exact=False
    ).tap()
    expect(third.locator(".news")).to_contain_text("P1 is back from the sarcophagus!")
    expect(third.locator(".news")).to_contain_text("P2 is out.")
    expect(third.locator(".times")).to_contain_text(" ms")

    flip(table, second, first)
    expect(second.locator(".chance")).to_have_count(1)
    button(second, "Slap the pile: 2 of clubs, jack of spades", exact=False).tap()
    expect(first.get_by_label("1 burnt card")).to_be_visible()
    for phone in first, second:
        button(phone, "Flip automatically").tap()
    expect(second.locator(".finale")).to_be_visible()
    assert replayed(second)["out"][-1] == 2
    assert second.locator("tbody tr").nth(1).locator("td").all_inner_texts()[:2] == ["1", "1"]


def test_a_slap_made_while_offline_is_dropped(device, server, client, wire):
    table = seeded(server, client, "egyptienne", [stacked("7C", "7D")])
    roaming, other = sit(device(url=wire.url, refusals=True), table, 0), sit(device(), table, 1)
    flip(table, roaming, other)
    expect(roaming.locator(".heap .card")).to_have_count(2)
    wire.cut()
    expect(roaming.get_by_text("Reconnecting…")).to_be_visible()
    roaming.locator(".heap-room").tap()
    wire.up = True
    expect(roaming.get_by_text("Reconnecting…")).to_have_count(0)
    flip(table, roaming)
    assert table.state()["view"]["rounds"] == 0


@pytest.mark.parametrize("size", [TABLET, DESK])
@pytest.mark.on_site_too
def test_five_share_a_device_by_touch_or_by_one_key_each(device, server, client, replayed, size):
    deal = lopsided("2C 7D JS", "3C", "4C", "5C", "7C")
    table = seeded(server, client, "egyptienne", [deal], seats=5)
    page = share(device(size), table)
    for flips in range(1, 7):
        if flips == 6:  # a head start widens the window, so that a slow machine misses no slap
            table.host("PATCH", "/settings", {"head_starts_ms": [1500, 0, 0, 0, 0]})
        expect(page.locator(".flipper.due")).to_have_count(1)
        page.keyboard.press("Space") if size == DESK else flip(table, page)
        expect(page.locator(".table")).to_have_attribute("data-version", str(flips + 1))
    if size == DESK:
        page.keyboard.press("v")
        expect(page.locator(".for-near .times")).to_contain_text("P2")
    else:
        touch_together(page, ".palm:is(.seat-1, .seat-2)")
        expect(page.locator(".for-near .times li")).to_have_count(2)
    table.host("PATCH", "/settings", {"head_starts_ms": [0] * 5})
    button(page, "Flip automatically").click()
    expect(page.locator(".finale")).to_be_visible()
    assert len(replayed(page)["out"]) >= 3


@pytest.mark.on_site_too
def test_the_space_bar_slaps_in_a_whole_game_against_bots(device, replayed):
    desk = device(DESK)
    desk.goto('/new/egyptienne?seats=3&rules={"deck":32}')
    button(desk, "Play solo", exact=False).click()
    expect(desk.locator(".flipper.due")).to_be_visible()
    desk.keyboard.press("ArrowUp")
    desk.wait_for_selector(".heap .card")
    desk.keyboard.press("Space")
    expect(desk.get_by_role("log")).to_contain_text("Player slaps")
    at_full_speed(desk)
    button(desk, "Flip automatically").click()
    expect(desk.locator(".finale")).to_be_visible(timeout=180_000)
    assert replayed(desk)["ending"] == "won"


def test_a_guest_is_offered_a_bot_once_the_server_says_that_a_player_is_overdue(device, client):
    def relay(socket):
        def overdue(message):
            socket.send(message.replace('"overdue":[]', '"overdue":[0]'))

        socket.connect_to_server().on_message(overdue)

    for game in "bataille", "egyptienne":
        guest = device()
        guest.route_web_socket("**/live", relay)  # which spares this test the 30 seconds
        sit(guest, client.open(game, 2, "Ana", "Bo"), 1)
        expect(guest.locator(".banner")).to_contain_text("Still waiting for Ana.")


def test_the_host_is_offered_a_bot_for_a_player_who_is_awaited_and_not_there(device, client):
    table = client.open("bataille", 2, "Ana", "Bo")
    host = sit(device(), table, 1, host=True)
    expect(host.locator(".banner")).to_contain_text("Still waiting for Ana.")
    button(host, "Put a bot in").tap()
    expect(host.locator(".banner")).to_have_count(0)
    assert table.state()["seats"][0]["bot"]
