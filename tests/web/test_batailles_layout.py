"""Both Batailles with the most players, and the longest names, on the smallest screens."""

import pytest
from playwright.sync_api import expect

from tablee import Deal
from tablee.cards import deck
from tablee.games import new_game
from tests.helpers import play_out
from tests.server.talk import seeded
from tests.tables.rig import stacked
from tests.web.devices import share, sit
from tests.web.measuring import LONG_NAMES, faults_at_every_size


def play(table, page, kind, seats, **fields):
    for seat in seats:
        version = table.move({"type": kind, "seat": seat} | fields)["version"]
    if page:
        expect(page.locator(".table")).to_have_attribute("data-version", str(version))


def stand_in(table, page, seat):
    """The banner takes some room. A pace of 10 s keeps that bot from playing meanwhile."""
    table.host("PATCH", "/settings", {"pace_ms": 10_000})
    table.host("PUT", f"/seats/{seat}/bot", {"bot": "casual"})
    expect(page.locator(".banner")).to_be_visible()


@pytest.mark.parametrize(("players", "here"), [(6, 1), (6, 6), (2, 2)])
def test_a_bataille_can_be_read(reader, server, client, players, here):
    tops = [
        "AS KS 9S 6S",
        "2C KH 9H 6H",
        "3C KD 2D KC",
        "4C 3D 3H 3S",
        "5C 4D 4H 4S",
        "7C 5D 5H 5S",
    ]
    seats, names = range(players), LONG_NAMES[:players]
    moves = [stacked(*tops[:players])]
    table = seeded(server, client, "bataille", moves, seats=players, names=names, max_rounds=100)
    page = share(reader, table, range(here))
    assert faults_at_every_size(page) == []
    play(table, page, "flip", [*seats, *seats, *seats[:3]])
    expect(page.locator(".for-near .hunted")).to_be_visible()
    stand_in(table, page, 0)
    assert faults_at_every_size(page) == []
    play(table, None, "flip", seats[:3])
    expect(page.locator(".taking .note, .for-near .shout")).to_be_visible()
    assert faults_at_every_size(page) == []


@pytest.mark.parametrize("here", [1, 5])
def test_a_bataille_egyptienne_for_ten_can_be_read(reader, server, client, here):
    tops = ["2C", "3C", "4C", "6C", "9C", "8C", "7C", "AS", "5C", "5D"]
    rest = deck() * 2
    for card in tops:
        rest.remove(card)
    packs = [(top, *rest[seat::9]) for seat, top in enumerate(tops[:6])]
    packs += [("7C",), *((top, *rest[seat::9]) for seat, top in enumerate(tops[7:], 6))]
    table = seeded(
        server, client, "egyptienne", [Deal(tuple(packs))], seats=10, names=LONG_NAMES, decks=2
    )
    page = share(reader, table, range(here))
    assert faults_at_every_size(page) == []
    play(table, page, "flip", range(8))
    stand_in(table, page, 0)
    play(table, page, "slap", [1, 2, 8], reaction_ms=300)
    expect(page.locator(".news .oops").last).to_be_visible()
    assert faults_at_every_size(page) == []


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [("bataille", 6, {"max_rounds": 3}), ("egyptienne", 10, {"decks": 2, "deck": 32})],
)
def test_the_results_can_be_read(reader, server, client, game, players, rules):
    finished = new_game(game, players, rules)
    play_out(finished, seed=0)
    table = seeded(server, client, game, finished.moves, seats=players, names=LONG_NAMES, **rules)
    page = sit(reader, table)
    expect(page.locator(".ranking li")).to_have_count(players)
    assert faults_at_every_size(page) == []
