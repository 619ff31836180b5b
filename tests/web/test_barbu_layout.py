"""Barbu at its most crowded, on the smallest screens: nothing is clipped, covered or too small."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tablee.games import new_game, presets
from tests.helpers import random_move
from tests.server.talk import seeded
from tests.web.devices import barbu_step, button, share, sit
from tests.web.measuring import LONG_NAMES, faults_at_every_size
from tests.web.storage import forget_games

CROWDED = {"tarot_king": True, "doubling": "club", "owed_doubles": 1}
ALL_CONTRACTS = presets("barbu")["all-contracts"].to_options()


@pytest.fixture
def page(reader):
    """It is told at once that the others are overdue, so it offers to put a bot in."""

    def connect(page_side):
        def forward(text):
            message = json.loads(text)
            late = {"overdue": [0, 1]} if message["type"] == "presence" else {}
            page_side.send(json.dumps(message | late))

        page_side.connect_to_server().on_message(forward)

    reader.route_web_socket("**/live", connect)
    return reader


@pytest.fixture
def table_where(server, client):
    """Gives a table where random play has first reached a position, and whose turn it is."""

    def open_table(is_reached, players=10, pace_ms=0, **rules):
        game, rng = new_game("barbu", players, rules), Random(0)
        while not is_reached(game.view(None)):
            game.apply(random_move(game, rng))
        settings = {"seats": players, "names": LONG_NAMES, "pace_ms": pace_ms}
        table = seeded(server, client, "barbu", game.moves, **settings, **rules)
        table.host("PATCH", "/settings", {"hints": True})
        return table, game.to_act

    return open_table


def sit_alone(page, table, seat):
    sit(page, table, seat)
    expect(page.locator(".banner")).to_be_visible()


def ask_for_a_hint(page):
    button(page, "Conseil").tap()
    expect(page.locator(".advice")).to_be_visible(timeout=180_000)


def trick_has(cards):
    return lambda view: view.tricks and len(view.tricks.current) == cards


def test_ten_players_can_read_the_choosing_the_naming_and_the_doubling(page, table_where):
    rules = CROWDED | ALL_CONTRACTS | {"order": "chosen", "domino_start": "named"}
    sit_alone(page, *table_where(lambda view: view.step == "choosing", **rules))
    assert faults_at_every_size(page) == []
    page.locator("[data-contract=domino]").tap()
    page.locator("[data-name]").last.tap()
    assert faults_at_every_size(page) == []
    forget_games(page)  # or the page would find its other seat, and ask
    sit_alone(page, *table_where(lambda view: (view.step, view.to_act) == ("doubling", 9), **rules))
    button(page, "Tous").tap()
    assert faults_at_every_size(page) == []


def test_ten_players_can_read_a_hint_and_a_full_trick(page, table_where):
    rules = CROWDED | {"contracts": ["salad"], "pace_ms": 60_000}
    sit_alone(page, *table_where(trick_has(9), **rules))
    expect(page.get_by_text("hors ligne")).to_have_count(9)
    ask_for_a_hint(page)
    assert faults_at_every_size(page) == []
    barbu_step(page)
    expect(page.locator(".trick .card")).to_have_count(10)
    assert faults_at_every_size(page) == []


def test_ten_players_can_read_a_full_domino_its_scores_and_the_results(page, table_where):
    def is_last_card(view):
        return view.domino and sum(view.hand_sizes) == 1

    sit_alone(page, *table_where(is_last_card, **CROWDED, contracts=["domino"]))
    expect(page.locator(".domino")).to_have_css("--rows", "9")
    assert faults_at_every_size(page) == []
    ask_for_a_hint(page)
    assert faults_at_every_size(page) == []
    barbu_step(page)
    expect(page.locator(".report .line").first).to_be_visible()
    assert faults_at_every_size(page) == []
    page.locator("dialog .primary").tap()
    expect(page.locator(".ranking li")).to_have_count(10)
    assert faults_at_every_size(page) == []


def test_three_players_can_read_seventeen_cards_and_a_hint(page, table_where):
    sit_alone(page, *table_where(trick_has(2), players=3))
    expect(page.locator(".hand .card")).to_have_count(17)
    assert faults_at_every_size(page) == []
    ask_for_a_hint(page)
    assert faults_at_every_size(page) == []


def test_six_players_can_read_their_seats_above_a_hand_in_two_rows(page, table_where):
    sit_alone(page, *table_where(trick_has(5), players=6, contracts=["salad"], **CROWDED))
    assert faults_at_every_size(page) == []


def test_ten_players_can_read_whom_to_pass_the_device_to(reader, table_where):
    table, _seat = table_where(trick_has(9), **CROWDED)
    page = share(reader, table)
    expect(page.locator(".handover")).to_be_visible()
    assert faults_at_every_size(page) == []


def test_a_familys_seven_contracts_are_all_in_sight_on_a_phone(device, table_where):
    rules = presets("barbu")["family"].to_options()
    table, seat = table_where(lambda view: view.to_act is not None, players=4, **rules)
    contracts = sit(device(locale="fr"), table, seat).locator(".picker button")
    expect(contracts).to_have_count(7)
    for contract in contracts.all():
        expect(contract).to_be_in_viewport(ratio=0.99)
