"""A device knows the cards that it has played, so only a first go counts."""

from playwright.sync_api import expect

from tests.serving import Table
from tests.web.devices import button, sit
from tests.web.finished import finished_on
from tests.web.storage import stored

ONE_DEAL = {"contracts": ["tricks"], "deck": 24}


def table_on(page, client):
    page.wait_for_url("**/t/*")
    table_id = page.url.rpartition("/")[2]
    held = stored(page)[f"game:{table_id}"]
    seat = client.call("GET", f"/api/tables/{table_id}", token=held["tokens"][0])["seat"]
    return Table(client, table_id, held["host"], {seat: held["tokens"][0]}), seat


def finish(page, table, seat, choice=0):
    """Gives the seat's score."""
    table.host("PATCH", "/settings", {"pace_ms": 0})
    while (state := table.state(seat))["status"] == "playing":
        if state["legal"]:
            table.move(state["legal"][choice])
    page.reload()
    expect(page.locator(".finale")).to_be_visible()
    return str(state["standings"][seat])


def sent_link(page):
    button(page, "Send this deal to a friend").tap()
    return "/deal?" + page.get_by_label("Link", exact=True).input_value().partition("?")[2]


def open_first_deal(page):
    page.locator("tr.opens").first.tap()
    return page


def test_a_sender_sees_his_friends_reply_beside_his_own_score(device, client):
    table = client.open("barbu", 4, "Zoé", rules=ONE_DEAL, bots=dict.fromkeys("123", "casual"))
    zoe, friend = sit(device(), table), device()
    own = finish(zoe, table, 0)
    friend.goto(sent_link(open_first_deal(zoe)))
    friend.get_by_label("What shall we call you?").fill("Max")
    expect(friend.get_by_text(f"Zoé made {own} point")).to_be_visible()
    button(friend, "Play the deal").tap()
    theirs = finish(friend, *table_on(friend, client), choice=-1)

    zoe.goto(sent_link(friend))
    expect(zoe.locator(".comparison bdi")).to_have_text(["You", "Max"])
    expect(zoe.locator(".comparison b")).to_have_text([own, theirs])
    button(zoe, "Try this deal again").tap()
    again, seat = table_on(zoe, client)
    assert again.state()["origin"]["kind"] == "retry"

    finish(zoe, again, seat)
    stranger = device()
    stranger.goto(sent_link(open_first_deal(zoe)))
    expect(stranger.get_by_text("but knew the cards, so the scores do not compare")).to_be_visible()


def test_removing_the_days_game_gives_no_new_first_go(device, client):
    phone, day = device(), "/daily?date=2026-12-28"
    phone.goto(day)
    button(phone, "Play the deal").tap()
    score = finish(phone, *table_on(phone, client))
    phone.goto("/")
    button(phone, "Remove from this list").tap()
    button(phone.locator("dialog"), "Remove from this list").tap()
    expect(phone.locator(".resume")).to_have_count(0)
    assert finished_on(phone) == []

    phone.goto(day)
    expect(phone.locator(".comparison b")).to_have_text([score])
    button(phone, "Try this deal again").tap()
    assert table_on(phone, client)[0].state()["origin"]["kind"] == "retry"


def test_a_second_try_from_a_review_is_against_the_same_bots(device, client):
    table = client.open("barbu", 4, "Zoé", rules=ONE_DEAL, bots=dict.fromkeys("123", "expert"))
    phone = sit(device(), table)
    finish(phone, table, 0)
    phone.goto(f"/review?table={table.id}")
    button(phone, "Try again from here").tap()
    seats = table_on(phone, client)[0].state()["seats"]
    assert [seat["bot"] for seat in seats] == [None, *["expert"] * 3]
