"""The learned policy reads prices, and stays within its tables whatever they are."""

from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from numba import njit

from tablee.bots.search import METHODS
from tablee.bots.search.sampler import Sampler
from tablee.kernels.barbu.cards import CODE
from tablee.kernels.barbu.features import OWN, SHARED, VALUES
from tablee.kernels.barbu.learned import RANKING, load_network, score_moves
from tablee.kernels.barbu.terms import terms_of
from tests.bots.positions import position, positions
from tests.strategies import SEEDED, barbu_tables, seeds


@njit
def score(terms, deal, network, ranking):
    return score_moves(terms, deal, network, ranking)


def ranked(view):
    """The policy's best move, and all that it worked out."""
    sampler, ranking = Sampler(view, METHODS["strong"], Random(0)), np.zeros(1, RANKING)[0]
    ranking["total"] = len(sampler.distinct)
    ranking["moves"][: ranking["total"]] = sampler.distinct
    terms = terms_of(len(view.hand_sizes), view.rules, view.contract)
    return sampler.distinct[score(terms, sampler.deal, load_network(), ranking)], ranking


@settings(SEEDED, max_examples=25)
@given(barbu_tables(), seeds)
def test_a_score_is_the_network_applied_to_features_that_are_in_its_tables(table, seed):
    for game in positions(table, seed, deals=1):
        if (view := game.view(game.to_act)).step != "playing":
            continue
        _, ranking = ranked(view)
        assert max(ranking["shared"].max(), ranking["own"].max()) < VALUES
        weights = load_network()[ranking["decision"]]
        common = weights["biases"] + weights["shared"][range(SHARED), ranking["shared"]].sum(axis=0)
        for place in range(ranking["total"]):
            levels = common + weights["own"][range(OWN), ranking["own"][place]].sum(axis=0)
            assert ranking["scores"][place] == levels.clip(0) @ weights["outputs"]


@pytest.mark.parametrize("price", [1, 37, 100_000])
@pytest.mark.parametrize("card", ["7D", "9H", "JS"])
def test_the_policy_throws_a_familys_own_penalty_and_keeps_its_prize(card, price):
    def thrown(price):
        hands = {0: "5C", 1: "KH 2H 3H 9H 2D 5D 7D AD 3S 6S 8S JS AS"}
        game = position("a", hands, "5C", own={"a": {"points": {card: price}}})
        return ranked(game.view(1))[0]

    assert thrown(price) == CODE[card] != thrown(-price)
