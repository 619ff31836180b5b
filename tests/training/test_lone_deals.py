"""The deal of the day, and deals that are sent."""

import base64
import hashlib
import zlib
from collections import Counter
from datetime import date, timedelta

import msgspec
import pytest
from hypothesis import assume, given, settings
from msgspec import structs

from tablee import Barbu, BarbuRules, TableeError, new_game
from tablee.games.barbu.contracts import BUILT_IN
from tablee.games.moves import Double, deal_starts
from tablee.training.daily import deal_of
from tablee.training.lone_deal import taken_from
from tablee.training.sending import Sent, code_for, read_code
from tests.helpers import play_out, refused
from tests.length import examples
from tests.strategies import SEEDED, barbu_tables, seeds
from tests.training.pins import A_CODE, A_DAY, TEN_YEARS

DAYS = [date(2026, 1, 1) + timedelta(days) for days in range(3653)]


def test_no_release_changes_a_days_deal():
    deal = deal_of(date.fromisoformat(A_DAY["date"]))
    view = deal.begin().view(deal.seat)
    assert [view.contract, view.seat, " ".join(view.hand)] == A_DAY["deal"]
    deals = [[one.rules, one.hands, one.seat, one.rivals] for one in map(deal_of, DAYS)]
    assert hashlib.sha256(msgspec.json.encode(deals)).hexdigest() == TEN_YEARS


def test_each_contract_comes_round_at_each_seat_with_other_cards():
    deals = [deal_of(day) for day in DAYS[:44]]
    pairs = Counter((deal.begin().view(0).contract, deal.seat) for deal in deals)
    assert pairs == {(name, seat): 1 for name in BUILT_IN for seat in range(4)}
    assert len({deal_of(day).hands for day in DAYS}) == len(DAYS)


@settings(SEEDED, max_examples=examples(120))
@given(barbu_tables(), seeds)
def test_a_deal_that_is_sent_is_the_same_deal_under_any_rules(table, seed):
    name, players, options = table
    try:
        game = play_out(new_game(name, players, options | {"owed_doubles": 0}), seed, moves=400)
    except TableeError:
        assume(False)
    assume(game.reports)
    number, seat = seed % len(game.reports), seed % players
    sent = read_code(code_for(Sent(taken_from(game, number, seat, "strong"), "Zoé", 12.5)))
    lone, shift = sent.deal.begin(), seat - sent.deal.seat

    start = deal_starts(game.moves)[number]
    assert lone.view(sent.deal.seat).hand == game.rewound(start + 1).view(seat).hand
    for move in game.moves[start + len(lone.moves) :]:
        if lone.is_over:
            break
        fields = ("seat", "other") if isinstance(move, Double) else ("seat",)
        seats = {field: (getattr(move, field) - shift) % players for field in fields}
        lone.apply(structs.replace(move, **seats))
    scores = game.view(None).deals[number].scores
    assert lone.is_over
    assert [lone.scores[(one - shift) % players] for one in range(players)] == list(scores)
    assert (sent.sender, sent.score) == ("Zoé", 12.5)


def test_a_lone_deal_owes_no_doubles():
    rules = BarbuRules(order="chosen-by-all", doubling="club", owed_doubles=2)
    lone = taken_from(play_out(Barbu(rules=rules), moves=130), 1, 0, "casual").begin()
    assert (lone.rules.doubling, lone.rules.owed_doubles) == ("club", 0)


def test_a_deal_that_is_being_played_cannot_be_sent():
    game = play_out(Barbu(), moves=60)
    assert len(game.reports) == 1
    for number in 1, 2, -1:
        with refused("deal_not_finished"):
            taken_from(game, number, 0, "casual")


@pytest.mark.parametrize("added", ["", ".", "). See you", "\u00a0!"])
def test_an_old_link_opens_even_with_the_end_of_its_sentence(added):
    sent = read_code(A_CODE + added)
    assert sent == Sent(deal_of(date.fromisoformat(A_DAY["date"])), "Zoé", 20)


def packed(text):
    return base64.urlsafe_b64encode(zlib.compress(text)).decode()


def test_a_link_that_is_cut_or_wrong_says_so():
    deal = deal_of(DAYS[0])
    wrong = [{"seat": 4}, {"rivals": "oracle"}, {"rules": {}}, {"hands": deal.hands[:3]}]
    wrong += [{"hands": (("ZZ",),) * 4}, {"hands": ()}]
    codes = [code_for(Sent(structs.replace(deal, **change), "Zoé", 0)) for change in wrong]
    codes += [code_for(Sent(deal, "\x1b[2J", 0)), packed(b"[]"), packed(b"\xff"), "é"]
    codes += [packed(b" " * 3_000_000), *(A_CODE[:length] for length in range(len(A_CODE) - 2))]
    for code in codes:
        with refused("bad_deal_link", "incomplete"):
            read_code(code)
