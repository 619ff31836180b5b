"""Where a search cannot tell moves apart, a bot plays as a person would."""

from pathlib import Path
from random import Random

import numpy as np
import pytest

from tablee import Record, hint, make_bot
from tablee.bots.search import METHODS
from tablee.bots.search.judging import costs_of, race
from tests.bots.positions import NO_CLUBS, position


def saved(name):
    game = Record.from_json(Path(__file__).with_name(f"{name}.json").read_text()).game
    return game.view(game.to_act)


def cards_played(bot, view, seeds):
    return {make_bot(bot, Random(seed)).choose(view).card for seed in range(seeds)}


def test_casual_does_not_lead_a_suit_that_nobody_else_holds_even_by_a_slip():
    assert cards_played("casual", saved("dead-suit"), 200) == {"6D"}


def test_strong_does_not_lead_the_king_out_of_noise():
    view = saved("leads-the-king")
    hinted = {hint(view, Random(seed), "strong").move.card for seed in range(40)}
    assert "KH" not in hinted | cards_played("strong", view, 200)


@pytest.mark.parametrize("bot", METHODS)
def test_of_equal_moves_the_one_that_sheds_the_penalty_comes_first(bot):
    view = saved("near-tie")
    for seed in range(10):
        advice = hint(view, Random(seed), bot)
        queen = next(one for one in advice.estimates if one.move.card == "QD")
        assert advice.move == queen.move or (queen.cost > 0 and advice.reason.also.card == "QD")


def test_a_trick_that_cannot_cost_is_used_to_get_rid_of_a_high_card():
    assert cards_played("casual", position("last-two", {0: NO_CLUBS}).view(0), 1) <= {"AD", "AS"}


def noisy(means, noise):
    draw = np.random.default_rng(0).normal
    return lambda moves, samples: np.array([draw(means[move], noise, samples) for move in moves])


def test_a_gap_within_the_error_costs_nothing_and_a_wider_one_its_size():
    best, costs = costs_of(noisy([10, 10.5, 20], 30)([0, 1, 2], 2000), 100, METHODS["strong"])
    assert best == pytest.approx(10, abs=2)
    assert costs == [0, 0, pytest.approx(10, abs=3)]


def test_a_move_that_is_dropped_early_keeps_its_gap():
    played = []

    def play_out(moves, samples):
        played.extend(moves)
        return noisy([50, 10, 10.001], 1)(moves, samples)

    _, costs = race([0, 1, 2], play_out, 100, METHODS["expert"].for_coach())
    assert costs == {0: pytest.approx(40, abs=1), 1: 0, 2: 0}
    assert played.count(0) == 1 < played.count(2)
