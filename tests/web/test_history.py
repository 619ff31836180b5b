"""A player's name, and the list of his games."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.serving import Table, until
from tests.web.devices import button, play_barbu, sit
from tests.web.finished import add_finished, finished_on, made_up
from tests.web.sheets import Sheet, expect_saved, write
from tests.web.storage import dump, store, store_as_before, stored

ONE_DEAL = {"contracts": ["tricks"], "deck": 24}


def play_to_the_end(table):
    def step():
        for seat in table.tokens:
            if (state := table.state(seat))["legal"]:
                body = {"version": state["version"], "move": state["legal"][0]}
                table.client.call("POST", f"{table.path}/moves", body, table.tokens[seat])
        return state["status"] == "ended"

    until(step)
    return table.state()


def test_a_name_is_asked_once_and_can_be_changed(device):
    phone = device()
    phone.goto("/")
    phone.get_by_label("What shall we call you?").fill(" Zoé ")
    button(phone, "Play solo").first.tap()  # with no OK
    expect(phone.locator(".status-bar .name")).to_have_text("Zoé")
    phone.goto("/")
    button(phone, "Settings").tap()
    expect(phone.locator(".ask-name")).to_have_count(0)
    phone.get_by_label("Your name, for new games").fill("<b>Max")
    button(phone, "Close").tap()
    button(phone, "Play solo").first.tap()
    expect(phone.locator(".status-bar .name")).to_have_text("<b>Max")

    shy = device()
    shy.goto("/daily")
    button(shy, "No thanks").tap()
    shy.goto("/")
    expect(shy.locator(".games")).to_be_visible()
    expect(shy.locator(".ask-name")).to_have_count(0)


def test_the_list_gives_results_retries_and_news_and_forgets_on_demand(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy", rules=ONE_DEAL)
    phone = sit(device(), table, 1)
    phone.goto("/")
    expect(phone.locator(".resume li")).to_contain_text("In progress")
    ended = play_to_the_end(table)
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(phone.locator(".resume li")).to_contain_text("Ended while you were away")
    best, *others = sorted(ended["standings"])
    result = phone.locator(".result")
    if others[-1] > best:
        expect(result).to_contain_text(ended["players"][ended["winners"][0]])
        expect(result).to_contain_text(f"{best} points to {min(set(others) - {best})}.")

    phone.locator(".resume a").tap()
    phone.get_by_role("link", name="Review the deals").tap()
    button(phone, "Try again from here").tap()
    phone.wait_for_url("**/t/*")
    retry = phone.url.rpartition("/")[2]
    Table(client, retry, stored(phone)[f"game:{retry}"]["host"]).host(
        "PATCH", "/settings", {"pace_ms": 0}
    )
    play_barbu([phone])
    phone.goto("/")
    lines = phone.locator(".resume li")
    expect(lines.first).to_contain_text("Second try")
    expect(lines.last).to_contain_text("Finished")
    expect(lines.last).not_to_contain_text("Second try")

    until(lambda: len(finished_on(phone)) == 2)
    button(lines.last, "Remove from this list").tap()
    button(phone.locator("dialog"), "Remove from this list").tap()
    expect(lines).to_have_count(1)
    phone.reload()
    expect(lines).to_have_count(1)
    assert [game["id"] for game in finished_on(phone)] == [retry]
    assert table.id not in json.dumps(dump(phone))


@pytest.mark.journey
def test_a_sheet_is_listed_with_its_winners_and_leaves_nothing_once_removed(device, client):
    phone = device()
    sheet = Sheet(client, rules={"contracts": ["barbu"]})
    sheet.open(phone)
    write(phone, "barbu", taker="Cy")
    expect(phone.locator("h1")).to_contain_text("share the win")
    expect_saved(phone)
    phone.goto("/")
    expect(phone.locator(".result")).to_have_text(re.compile("Ana, Bo, .* win, 0 points to 80."))

    unsent = {"outbox": [{"id": "edit", "action": "undo"}], "draft": {"tally": {}}}
    store(phone, **{f"{kind}:{sheet.id}": value for kind, value in unsent.items()})
    button(phone, "Remove from this list").tap()
    expect(phone.locator("dialog")).to_contain_text("1 entry has not been sent")
    button(phone.locator("dialog"), "Remove from this list").tap()
    expect(phone.locator(".resume")).to_have_count(0)
    assert sheet.id not in json.dumps(dump(phone))


def test_the_first_releases_finished_games_are_kept_with_their_seats(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy", rules=ONE_DEAL)
    play_to_the_end(table)
    phone = device(refusals=True)
    phone.goto("/static/art/icon.svg")
    # As the first release listed them, with no result. The server has only the oldest.
    listed = [one | {"at": one["at"] + 1} for one in made_up(24)]
    listed.append(listed[0] | {"id": table.id, "tokens": [table.tokens[1]], "at": 1.7e12})
    keys = ["id", "kind", "tokens", "game", "players", "status", "at"]
    store_as_before(
        phone, **{f"game:{one['id']}": {key: one[key] for key in keys} for one in listed}
    )

    phone.goto("/")
    until(lambda: len(finished_on(phone)) == 25)
    button(phone, "Show more").tap()
    expect(phone.locator(".resume li")).to_have_count(25)
    expect(phone.locator(".resume li").last.locator(".result")).to_be_visible()
    phone.locator(".resume a").last.tap()
    expect(button(phone, "Rematch")).to_be_visible()  # which only a player is offered


def test_a_game_can_be_reviewed_once_the_server_has_lost_it(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy", rules=ONE_DEAL)
    play_to_the_end(table)
    phone = sit(device(refusals=True), table, 1)
    (game,) = until(lambda: finished_on(phone))
    add_finished(phone, [game | {"id": "gone" * 4, "record": table.record()}])
    phone.goto(f"/t/{'gone' * 4}")
    expect(phone.get_by_text("this device has kept the game")).to_be_visible()
    phone.get_by_role("link", name="Review the deals").tap()
    expect(phone.locator(".on-screen .diagram")).to_be_visible()
