import pytest
from playwright.sync_api import expect

from tablee import Play
from tests.length import SMALL_DECK
from tests.server.talk import due, seeded
from tests.serving import Table
from tests.tables.rig import stacked
from tests.web.devices import DESK, barbu_step, button, invite_players, pick_preset, play_barbu, sit
from tests.web.storage import stored

NAMES = ["Ana", "李小龍", "<b>Cy</b>", "ليلى"]


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    button(page, "Sit down").tap()
    expect(page.get_by_text("On this device")).to_be_visible()


def invite(host, pace_taps=8):
    invite_players(host)
    for _ in range(pace_taps):
        pace = host.get_by_role("group", name="Pace")
        before = pace.locator("output").inner_text()
        button(pace, "Fewer").tap()
        expect(pace.locator("output")).not_to_have_text(before)
    return "/t/" + host.get_by_label("Link", exact=True).input_value().rpartition("/")[2]


def skip_to_the_last_cards(phones, client):
    """The phones leave, their moves are made through the API, and they come back."""
    address = "/t/" + phones[0].url.rpartition("/")[2]
    table = Table(client, address.removeprefix("/t/"))
    for phone in phones:
        (token,) = stored(phone)[f"game:{table.id}"]["tokens"]
        table.tokens[table.call("GET", token=token)["seat"]] = token
        phone.goto("about:blank")
    state = table.state()
    while len(state["view"]["deals"]) < 7 or sum(state["view"]["hand_sizes"]) > 8:
        own, move = due(table, state)
        state = table.move(move, own["version"])
    for phone in phones:
        phone.goto(address)


@pytest.mark.journey
def test_four_phones_play_a_match_through_a_reload_and_a_cut(device, client, wire, replayed):
    phones = [device(), device(), device(url=wire.url, refusals=True), device()]
    host, reloading, roaming, _ = phones
    host.goto("/")
    host.get_by_role("region", name="Barbu").get_by_text("New table").tap()
    pick_preset(host, "All eight contracts")
    host.locator("summary", has_text="Change the rules").tap()
    host.get_by_role("combobox", name="Deck").select_option(label=f"{SMALL_DECK} cards")
    link = invite(host)
    for phone, name in zip(phones, NAMES, strict=True):
        join(phone, link, name)
    button(host, "Move 李小龍 up").tap()
    expect(host.locator(".seat-list b").first).to_have_text("李小龍")
    button(host, "Start").tap()

    play_barbu(phones, 4)
    expect(reloading.locator(".hand button")).to_have_count(SMALL_DECK // 4 - 1)
    reloading.reload()
    expect(reloading.locator(".hand button")).to_have_count(SMALL_DECK // 4 - 1)
    play_barbu(phones, 4)
    wire.cut()
    expect(roaming.get_by_text("Reconnecting…")).to_be_visible()
    for other in host, reloading:
        barbu_step(other)
    wire.up = True
    expect(roaming.get_by_text("Reconnecting…")).to_have_count(0)
    play_barbu(phones, 4)
    skip_to_the_last_cards(phones, client)
    play_barbu(phones)

    summary = replayed(host)
    assert (summary["ending"], len({deal["contract"] for deal in summary["deals"]})) == ("won", 8)
    for phone in phones:
        headings = [name.get_attribute("title") for name in phone.locator("thead bdi").all()]
        assert headings == ["李小龍", "Ana", *NAMES[2:]]
        assert sorted(phone.locator(".ranking bdi").all_inner_texts()) == sorted(NAMES)
        totals = phone.locator("tfoot td").all_inner_texts()
        assert [int(total.replace("−", "-")) for total in totals] == summary["scores"]

    button(reloading, "Rematch").tap()
    button(host, "Join the rematch").tap()
    button(host, "Start").tap()
    for phone in host, reloading:
        expect(phone.locator(".hand button")).to_have_count(SMALL_DECK // 4)


@pytest.mark.long
def test_seven_players_with_two_decks_and_the_tarot_king_play_through(device, replayed):
    phones = [device(), device()]
    rules = '{"tarot_king":true,"order":"chosen","contracts":["salad","domino"]}'
    phones[0].goto(f"/new/barbu?seats=7&rules={rules}")
    phones[0].get_by_text("Casual").tap(force=True)
    link = invite(phones[0])
    for phone, name in zip(phones, NAMES, strict=False):
        join(phone, link, name)
    button(phones[0], "Start with 5 bots").tap()
    play_barbu(phones)
    salad, domino = replayed(phones[1])["deals"]
    assert sum(salad["scores"]) == 15 * 5 + 27 * 5 + 8 * 20 + 2 * 80 + 160
    assert sorted(domino["scores"]) == [-100, -70, -30, 0, 30, 70, 100]


@pytest.mark.on_site_too(always=True)
@pytest.mark.journey
def test_one_tap_from_the_home_page_plays_against_bots_and_the_game_is_listed(device):
    phone = device()
    phone.goto("/")
    button(phone.get_by_role("region", name="Barbu"), "Play solo").tap()
    expect(phone.locator(".hand .playable")).to_have_count(13)
    expect(phone).to_have_title("▶ Your turn · Tablée")
    phone.goto("/")
    phone.get_by_role("link", name="In progress").tap()
    expect(phone.locator(".hand button")).to_have_count(13)


@pytest.mark.on_site_too
@pytest.mark.journey
def test_a_first_tap_lifts_a_second_plays_and_a_refused_card_says_why(device, server, client):
    table = seeded(
        server, client, "barbu", [stacked("2H", "5H", "3C", "4C"), Play(0, "2H")], seats=4
    )
    phone = sit(device(), table, 1)
    phone.locator(".hand .forbidden").first.tap()
    expect(phone.locator("#toast")).to_have_text("You must follow hearts.")
    phone.locator("[data-card='5H']").tap()
    expect(phone.locator("[data-card='5H']")).to_have_attribute("aria-pressed", "true")
    assert table.state()["version"] == 2
    phone.locator("[data-card='5H']").tap()
    expect(phone.get_by_role("log")).to_contain_text("P1 plays 5 of hearts.")


@pytest.mark.on_site_too
def test_a_finished_trick_stays_and_can_be_seen_again_by_keyboard(device, client):
    table = client.open("barbu", 3, "Ana", bots={"1": "baseline", "2": "baseline"}, pace_ms=700)
    desk = sit(device(DESK), table)
    desk.locator(".hand button").first.focus()
    card = desk.locator(".hand button").nth(1).locator("i").text_content()
    for key in "ArrowRight", "Enter", "Enter":
        desk.keyboard.press(key)
    desk.wait_for_selector(".trick .winning")
    expect(button(desk, "Last trick")).to_be_enabled()
    button(desk, "Last trick").press("Enter")
    expect(desk.locator(".past-trick .card")).to_have_count(3)
    expect(desk.locator(".past-trick .card").first).to_have_attribute("aria-label", card)


def test_seventeen_cards_and_ten_seats_fit_a_small_phone(device, client):
    for seats, selector, count in (3, ".hand .card", 17), (10, ".seat", 10):
        bots = {str(seat): "baseline" for seat in range(1, seats)}
        phone = sit(device((360, 640)), client.open("barbu", seats, "Ana", bots=bots))
        expect(phone.locator(selector)).to_have_count(count)
        boxes = [one.bounding_box() for one in phone.locator(selector).all()]
        assert all(0 <= b["x"] <= 360 - b["width"] and b["y"] <= 640 - b["height"] for b in boxes)
        assert len({(b["x"] // 30, b["y"] // 45) for b in boxes}) == count


def test_a_seat_moves_to_another_device_and_a_lost_one_is_given_back(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    host, first, second = sit(device(), table, 0, host=True), sit(device(), table, 1), device()

    def opened_from(page):
        second.goto(page.get_by_label("Link", exact=True).input_value())
        expect(second.locator(".status-bar .name")).to_have_text("Bo")
        assert "#" not in second.url

    button(first, "Menu").tap()
    button(first, "Move to another device").tap()
    opened_from(first)

    for name in "Menu", "Players and pace", "Manage the seat of Bo", "Put a bot in":
        button(host, name).tap()
    button(second, "Take my seat back").tap()
    expect(second.locator(".banner")).to_have_count(0)

    for lost in first, second:
        lost.goto("about:blank")
    for name in "Manage the seat of Bo", "Give the seat back, by a new link", "Make a new link":
        button(host, name).tap()
    expect(host.locator(".given-back")).to_be_attached()
    first.goto(f"/t/{table.id}")
    expect(first.locator(".banner")).to_contain_text("you are watching.")
    expect(first.locator(".hand")).to_have_count(0)
    opened_from(host)


def test_the_host_closes_the_table_for_everyone(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    host, other = sit(device(), table, 0, host=True), sit(device(), table, 1)
    for name in "Menu", "Players and pace", "Close the table":
        button(host, name).tap()
    button(host.get_by_role("dialog", name="Close the table"), "Close the table").tap()
    expect(other.get_by_role("heading", name="The host has closed this table.")).to_be_visible()


@pytest.mark.on_site_too
def test_the_next_deal_comes_when_the_browser_itself_closes_the_scores(device, client):
    bots = {"1": "baseline", "2": "baseline", "3": "baseline"}
    rules = {"contracts": ["tricks", "hearts"], "deck": 32}
    phone = sit(device(), client.open("barbu", 4, "Ana", bots=bots, rules=rules))
    play_barbu([phone], moves=8)
    expect(phone.get_by_role("dialog", name="End of the deal")).to_be_visible()
    phone.evaluate("document.querySelector('dialog').close()")  # as a phone's Back button can
    expect(phone.locator(".hud h1")).to_contain_text("2/2")
    expect(phone.locator(".my-turn")).to_be_visible()
