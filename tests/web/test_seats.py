"""A seat belongs to its person: through links, tabs, lobbies and rematches."""

import pytest
from playwright.sync_api import expect

from tests.serving import Table, until
from tests.web.devices import button, sit


def lobby(client, seats, *names):
    """Of a Barbu that has one deal."""
    rules = {"contracts": ["tricks"], "order": "chosen"}
    return client.open("barbu", seats, *names, rules=rules, wait_for_host=True)


def let_bots_finish(table):
    for seat in range(len(table.state()["seats"])):
        table.host("PUT", f"/seats/{seat}/bot", {"bot": "baseline"})
    table.host("POST", "/start")
    until(lambda: table.host("GET", "")["status"] == "ended")


def own_name(page):
    return page.locator(".seat-list li", has_text="On this device").locator("b")


def visit(page, table, name=None):
    """Open the table's bare link, and type a name."""
    page.goto(f"/t/{table.id}")
    if name:
        page.get_by_label("Your name").fill(name)
    return page


def unseated_host(page, table):
    page.goto(f"/t/{table.id}#host={table.host_token}")
    return page


def people(table):
    state = table.state()
    seats = zip(state["players"], state["seats"], strict=True)
    return [name for name, seat in seats if seat["person"] and not seat["bot"]]


def test_a_dead_link_says_so_and_leaves_the_seat_alone(device, client):
    table = lobby(client, 3, "Ana")
    old, table.tokens[0] = table.tokens[0], table.host("POST", "/seats/0/token")["token"]
    phone = sit(device(), table)
    phone.goto(f"/t/{table.id}#seat={old}")
    expect(phone.locator("#toast")).to_have_text("This link is no longer valid.")
    phone.reload()
    expect(own_name(phone)).to_have_text("Ana")


def test_another_players_link_changes_the_seat_only_if_that_is_the_answer(device, client):
    table = lobby(client, 3, "Ana", "Bo")
    phone = sit(device(), table)
    for answer, name in ("Keep my seat", "Ana"), ("Play as Bo", "Bo"):
        sit(phone, table, 1)
        expect(phone.get_by_role("dialog")).to_contain_text("of Bo, and this device plays Ana.")
        button(phone, answer).tap()
        expect(phone).to_have_url(table.page)
        expect(own_name(phone)).to_have_text(name)


def test_a_rematch_waits_in_a_lobby_and_knows_its_players_however_they_come(device, client):
    table = lobby(client, 3, "Ana", "Bo", "Cy")
    bo, cy = sit(device(), table, 1), sit(device(), table, 2)
    for leaving in bo, cy:
        leaving.goto("about:blank")
    let_bots_finish(table)
    ana = sit(device(), table, host=True)
    button(ana, "Rematch").tap()
    expect(ana.get_by_text("Not here yet: Bo and Cy.")).to_be_visible()
    expect(ana.locator("main h2")).to_have_text(
        ["Round the table", "House rules", "Invite players"]
    )
    rematch = Table(client, table.state()["rematch"])

    expect(own_name(visit(bo, rematch))).to_have_text("Bo")
    cy.goto("/")
    expect(cy.get_by_role("link", name="Ended while you were away")).to_be_visible()
    cy.get_by_role("link", name="Not started").tap()
    expect(own_name(cy)).to_have_text("Cy")

    button(ana, "Move Cy up").tap()
    button(ana, "Change the rules").tap()
    ana.locator("dialog summary", has_text="Change the rules").tap()
    ana.get_by_role("combobox", name="Deck").select_option(label="32 cards")
    button(ana, "Play by these rules").tap()
    button(ana.get_by_role("group", name="Seats"), "More").tap()
    button(ana, "Start with 1 bot").tap()
    expect(cy.locator(".table")).to_be_visible()
    assert people(rematch) == ["Ana", "Cy", "Bo"]
    assert rematch.state()["rules"]["deck"] == 32


def test_a_rematch_against_bots_deals_at_once(device, client):
    table = lobby(client, 3, "Ana")
    let_bots_finish(table)
    phone = sit(device(), table, host=True)
    button(phone, "Rematch").tap()
    expect(phone.locator(".table")).to_be_visible()
    assert people(Table(client, table.state()["rematch"])) == ["Ana"]


def test_a_tab_that_was_watching_a_rematch_takes_no_second_seat_there(device, client):
    table = lobby(client, 3, "Ana", "Bo")
    let_bots_finish(table)
    rematch = Table(client, table.host("POST", "/rematch", {"wait_for_host": True})["id"])
    rematch.call("DELETE", "/seats/2/bot", token=table.host_token)
    watching = visit(device(), rematch, "Bob")
    # The seat comes by the first table's link, in a tab that cannot reach the rematch.
    other = watching.context.new_page()
    other.route(f"**{rematch.path}/check", lambda route: route.abort())
    sit(other, table, 1).close()
    button(watching, "Sit down").tap()
    expect(own_name(watching)).to_have_text("Bo")
    assert people(rematch) == ["Ana", "Bo"]


def test_a_host_who_starts_without_a_seat_is_asked_whether_he_plays(device, client):
    phone = device()
    for answer, playing in ("Sit down and start", ["Bo", "Ana"]), ("Start, and only watch", ["Bo"]):
        table = lobby(client, 3, "Bo")
        button(unseated_host(phone, table), "Start").tap()
        phone.get_by_role("dialog", name="Are you playing?").get_by_label("Your name").fill("Ana")
        assert table.state()["status"] == "waiting"
        button(phone, answer).tap()
        expect(phone.locator(".table")).to_be_visible()
        assert people(table) == playing


def test_a_second_tab_finds_the_devices_seat_and_is_offered_no_other(device, client):
    table = lobby(client, 3)
    first = visit(device(), table, "Ana")
    second = visit(first.context.new_page(), table, "Anna")
    button(first, "Sit down").tap()
    for tab in first, second:
        expect(own_name(tab)).to_have_text("Ana")
        expect(button(tab, "Sit down")).to_have_count(0)
    assert people(table) == ["Ana"]


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_join_whose_answer_is_lost_has_its_seat_after_a_reload(device, client):
    table = lobby(client, 3)
    phone = visit(device(refusals=True), table, "Ana")
    phone.route("**/seats", lose_the_answer)
    button(phone, "Sit down").tap()
    expect(phone.locator("#toast")).to_have_text("The server cannot be reached.")
    phone.goto("about:blank")
    phone.unroute_all(behavior="ignoreErrors")
    expect(own_name(visit(phone, table))).to_have_text("Ana")
    assert people(table) == ["Ana"]


def test_a_join_for_the_last_seat_whose_answer_is_lost_needs_no_reload(device, client):
    table = lobby(client, 3, "Bo", "Cy")
    phone = visit(device(refusals=True), table, "Ana")
    phone.route("**/seats", lose_the_answer, times=1)
    button(phone, "Sit down").tap()
    expect(own_name(phone)).to_have_text("Ana")


def test_a_guest_who_sits_as_the_host_starts_gets_no_bot(device, client):
    table, held = lobby(client, 3, "Ana"), []
    host = sit(device(), table, host=True)
    host.route("**/start", lambda route: held.append(route))
    button(host, "Start with 2 bots").tap()
    table.join("Bo")
    expect(button(host, "Start with 1 bot")).to_be_disabled()
    held[0].continue_()
    expect(host.locator(".table")).to_be_visible()
    assert people(table) == ["Ana", "Bo"]


def test_a_latecomer_is_told_that_the_table_is_full(device, client):
    table = lobby(client, 3, "Ana", "Bo", "Cy")
    phone = visit(device(), table)
    expect(phone.get_by_text("The table is full. You can watch, or ask")).to_be_visible()
    expect(button(phone, "Sit down")).to_have_count(0)
    table.host("POST", "/start")
    expect(phone.locator(".banner")).to_contain_text("The table is full, so you are watching.")


def test_a_guest_changes_his_own_name_even_while_the_host_moves_his_seat(device, client):
    table = lobby(client, 3, "Ana", "Bo")
    phone = sit(device(), table, 1)
    expect(button(phone, "Manage the seat of Ana")).to_have_count(0)
    button(phone, "Manage the seat of Bo").tap()
    phone.get_by_label("Name", exact=True).fill("Boris")
    table.host("PATCH", "/settings", {"order": [1, 0, 2]})
    expect(phone.locator(".seat-list b")).to_have_text(["Bo", "Ana"])
    button(phone, "Change the name").tap()
    expect(own_name(phone)).to_have_text("Boris")
    assert people(table) == ["Boris", "Ana"]


def link_for(host, name, *steps):
    button(host, "Menu").tap()
    button(host, "Players and pace").tap()
    button(host, f"Manage the seat of {name}").tap()
    for step in steps:
        button(host, step).tap()
    link = host.get_by_label("Link", exact=True).input_value()
    host.reload()
    return "/t/" + link.partition("/t/")[2]


def test_a_lost_seat_is_given_back_in_sight_of_all_and_its_link_works_once(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    hand = table.state(1)["view"]["hand"]
    host, cy, bo = sit(device(), table, host=True), sit(device(), table, 2), device(refusals=True)
    link = link_for(host, "Bo", "Give the seat back, by a new link", "Make a new link")
    bo.route("**/seats", lose_the_answer, times=1)
    bo.goto(link)
    expect(bo.locator(".hand [data-card]")).to_have_count(len(hand))
    cy.reload()
    for page in host, bo, cy:
        expect(page.locator(".given-back")).to_have_text("Seat given back by a new link: Bo.")
    host.goto(link)
    expect(host.locator("#toast")).to_have_text("This link is no longer valid.")

    button(host, "Menu").tap()
    button(host, "Players and pace").tap()
    button(host, "Manage the seat of Bo").tap()
    expect(button(host, "Put a bot in")).to_be_visible()
    expect(button(host, "Give the seat back, by a new link")).to_have_count(0)


@pytest.mark.journey
def test_a_latecomer_gives_his_name_and_plays_from_the_next_deal(device, client):
    rules, bots = {"contracts": ["barbu", "tricks"], "deck": 24}, {"1": "random", "2": "random"}
    table = client.open("barbu", 3, "Ana", rules=rules, bots=bots)
    host, bo = sit(device(), table, host=True), device()
    bo.goto(link_for(host, "Hector", "Give the seat to a person"))
    bo.get_by_label("Your name").fill("Bo")
    button(bo, "Sit down").tap()
    expect(host.locator(".banner")).to_contain_text("Bo takes over from Hector after this deal.")
    bo.reload()
    expect(bo.locator(".banner")).to_have_text("You take over from Hector at the next deal.")
    while not (state := table.state(0))["view"]["deals"]:
        if state["legal"]:
            table.move(state["legal"][0])
    button(bo, "Next deal: your turn").tap()
    expect(bo.locator(".status-bar .name")).to_have_text("Bo")
    expect(bo.locator(".hand .playable")).to_have_count(8)


def test_the_host_reopens_a_match_that_he_closed(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    host, bo = sit(device(), table, host=True), sit(device(), table, 1)
    table.host("POST", "/close")
    expect(bo.locator("h1")).to_have_text("The host has closed this table.")
    expect(button(bo, "Reopen the table")).to_have_count(0)
    button(host, "Reopen the table").tap()
    for page in host, bo:
        expect(page.locator(".hand [data-card]")).to_have_count(17)


def test_a_rematch_whose_lobby_was_closed_is_made_again(device, client):
    table = lobby(client, 3, "Ana", "Bo")
    let_bots_finish(table)
    closed = table.host("POST", "/rematch", {"wait_for_host": True})["id"]
    Table(client, closed, table.host_token).host("POST", "/close")
    button(bo := sit(device(), table, 1), "Join the rematch").tap()
    expect(own_name(bo)).to_have_text("Bo")


def test_a_lobbys_rules_outlast_a_reload_and_its_domino_figures_come_back(device, client):
    points = {"domino": [-50, -30, -10, 0, 5]}
    table = client.open("barbu", 5, "Ana", rules={"contracts": ["domino"], "points": points})
    host = sit(device(refusals=True), table, host=True)
    seats = host.get_by_role("group", name="Seats")
    button(seats, "Fewer").tap()
    button(host, "Change the rules for 4 players").tap()
    expect(host.locator("dialog .note")).to_contain_text("come back with 5 players")
    host.locator("dialog summary", has_text="Change the rules").tap()
    host.get_by_role("combobox", name="Deck").select_option(label="32 cards")
    host.reload()
    button(host, "Play by these rules").tap()
    expect(seats.locator("output")).to_have_text("4")
    host.reload()
    button(seats, "More").tap()
    until(lambda: len(table.state()["seats"]) == 5)
    assert table.state()["rules"] == {"contracts": ["domino"], "deck": 32, "points": points}
    expect(host.locator("dialog")).to_have_count(0)
