from math import exp, lgamma, log
from random import Random

import numpy as np
import pytest

from tablee import Barbu, Bataille, new_game, simulate
from tablee.simulation.rates import Rate, means_differ, rates_differ, seats_differ


def coverage(games, true_rates):
    """Exactly, from the binomial law: how often the interval holds the true rate, on average."""
    rates = [Rate(count, games) for count in range(games + 1)]
    low, high = np.array([(rate.low, rate.high) for rate in rates]).T
    ways = [lgamma(games + 1) - lgamma(n + 1) - lgamma(games - n + 1) for n in range(games + 1)]
    held = [
        exp(ways[n] + n * log(true) + (games - n) * log(1 - true))
        for true in true_rates
        for n in np.flatnonzero((low <= true) & (true <= high))
    ]
    return sum(held) / len(true_rates)


@pytest.mark.parametrize(("games", "documented"), [(10, 0.954), (10_000, 0.950)])
def test_an_interval_holds_the_true_rate_95_times_in_100(games, documented):
    found = coverage(games, [(step + 0.5) / 1000 for step in range(1000)])
    assert 0.94 <= found <= 0.97
    assert round(found, 3) == documented


def test_an_interval_stays_between_never_and_always():
    assert (Rate(0, 10).low, round(Rate(0, 10).high, 4)) == (0, 0.2775)
    assert (round(Rate(10, 10).low, 4), Rate(10, 10).high) == (0.7225, 1)


@pytest.mark.parametrize("seats", range(2, 11))
def test_equal_seats_are_said_to_differ_one_time_in_twenty(seats):
    runs = np.random.default_rng(seats).multinomial(1000, [1 / seats] * seats, 4000)
    assert 0.04 < np.mean([seats_differ(wins) for wins in runs.tolist()]) < 0.065


def test_the_same_gap_is_noise_in_a_small_sample_and_an_edge_in_a_large_one():
    assert [seats_differ(wins) for wins in ([0, 0], [496, 504], [49_600, 50_400])] == [0, 0, 1]
    assert not rates_differ(Rate(496, 1000), Rate(504, 1000))
    assert rates_differ(Rate(50_400, 10**5), Rate(49_600, 10**5))


def test_equal_rates_are_said_to_differ_one_time_in_twenty():
    rng = Random(1)
    pairs = [
        [Rate(sum(rng.random() < 0.3 for _ in range(60)), 60) for _ in "ab"] for _ in range(3000)
    ]
    assert 0.035 < np.mean([rates_differ(*pair) for pair in pairs]) < 0.065


def test_means_differ_beyond_their_joint_interval():
    def differ(gap, ci95):
        return means_differ({"mean": 0, "ci95": 3}, {"mean": gap, "ci95": ci95})

    assert (differ(4.9, 4), differ(-5.1, 4), differ(99, None)) == (False, True, False)


def test_shared_wins_are_what_makes_the_wins_exceed_the_games():
    found = simulate(Barbu(), 3000, seed=1, keep=True)
    shared = int((found.arrays["won"].sum(axis=1) > 1).sum())
    assert found.summary()["rates"]["shared"] == Rate(shared, 3000).to_json()
    assert shared > 50


def test_minutes_are_the_time_of_the_flips_and_of_taking_the_piles():
    found = simulate(Bataille(), 200, seed=1).summary()
    seconds = 0.45 * found["flips"]["mean"] + 0.9 * found["rounds"]["mean"]
    assert found["minutes"]["mean"] == pytest.approx(seconds / 60)
    unfinished = simulate(new_game("egyptienne"), 3, seed=1, cap=1).summary()
    assert set(unfinished["minutes"].values()) == {None}
