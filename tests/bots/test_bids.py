"""What the searching bots make of a choice, a naming and the doubles."""

from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from tablee import Choose, Double, Pass, Trump, hint
from tablee.bots.search import METHODS
from tablee.bots.search.sampler import Sampler
from tablee.cards import RANK, SUIT
from tablee.kernels.barbu.cards import CODE
from tests.bots.positions import HIGH, LOW, position
from tests.bots.test_sampler import samples

MIDDLING = "3C 7C JC 4D 8D QD 5H 9H KH 2S 6S TS AS"


def after(moves, contract, **options):
    game = position(contract, {2: MIDDLING}, **options)
    for move in moves:
        game.apply(move)
    return game


def imagined(game, seat, measure, reads_bids=True):
    """The mean of a measure of a seat's cards, in the deals that `strong` imagines."""
    method = replace(METHODS["strong"], reads_bids=reads_bids, chain_steps=40)
    return fmean(measure(card) for hands in samples(game, method, 300) for card in hands[seat])


@pytest.mark.parametrize(("contract", "sign"), [("tricks", -1), ("most-tricks", 1)])
def test_who_doubles_holds_cards_that_suit_the_contract_and_who_passes_does_not(contract, sign):
    doubled = after([Double(1, 0)], contract, doubling="declarer")
    passed = after([Pass(1)], contract, doubling="declarer")
    unread = imagined(doubled, 1, RANK.get, reads_bids=False)
    assert sign * (imagined(doubled, 1, RANK.get) - unread) > 0.3
    assert sign * (imagined(passed, 1, RANK.get) - unread) < 0


def test_a_double_that_was_obliged_says_nothing():
    game = after([Double(1, 0)], "tricks", doubling="declarer", owed_doubles=1)
    unread = imagined(game, 1, RANK.get, reads_bids=False)
    assert imagined(game, 1, RANK.get) == pytest.approx(unread, abs=0.2)


def test_the_more_contracts_there_were_to_choose_from_the_better_the_choosers_hand():
    def mean_rank(*others):
        options = {"contracts": ("tricks", *others), "order": "chosen"}
        return imagined(after([Choose(0, "tricks")], "", **options), 0, RANK.get)

    assert mean_rank("hearts", "queens", "barbu", "domino", "trumps") < mean_rank() - 0.4


def test_who_names_trumps_is_long_in_them():
    game = after([Trump(0, "D"), Pass(1)], "trumps", doubling="declarer")
    assert 13 * imagined(game, 0, lambda card: SUIT[card] == "D") > 10 / 3 + 0.8


def test_doubles_that_are_all_worth_making_are_as_good_in_any_order():
    *doubles, last = hint(position("tricks", {1: LOW}, doubling="club").view(1)).estimates
    assert [(one.move.type, one.cost) for one in doubles] == [("double", 0)] * 3
    assert (last.move, last.cost > 10) == (Pass(1), True)


def test_a_contract_is_weighed_with_the_doubles_that_it_will_draw():
    """In the declarer's last deal, everyone must pay the double that he owes."""

    def expected(**options):
        game = position("tricks", {0: HIGH}, order="chosen", **options)
        return hint(game.view(0)).estimates[0].points

    assert expected(doubling="declarer", owed_doubles=1) > 3 * expected() > 0


def test_two_searches_with_one_seed_meet_the_same_cards_however_long_their_playouts():
    view = position("domino", {0: MIDDLING}).view(0)
    hands = []
    for card in "2S", "9H":
        sampler = Sampler(view, METHODS["expert"], Random(1))
        sampler.losses([CODE[card]], 20)
        hands.append(sampler.latest_playout().hands)
    assert hands[0] == hands[1]
