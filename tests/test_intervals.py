"""An interval that is labelled 95% covers the true mean that often."""

from random import Random

import numpy as np
import pytest

from tablee.bots.arena import standings
from tablee.intervals import student_t
from tablee.simulation.frequencies import Frequencies


@pytest.mark.parametrize(
    ("freedom", "published"),
    [(1, 12.706), (6, 2.447), (8, 2.306), (9, 2.262), (19, 2.093), (120, 1.980), (10**6, 1.960)],
)
def test_the_quantile_is_that_of_the_published_tables(freedom, published):
    assert student_t(freedom) == pytest.approx(published, abs=0.001)


def from_the_arena(sample):
    standing = standings(["a", "b"], [[value, 0] for value in sample])[0]
    return standing.mean, standing.ci95


def from_a_simulation(sample):
    summary = Frequencies.of(np.array(sample)).summary()
    return summary["mean"], summary["ci95"]


@pytest.mark.parametrize("interval", [from_the_arena, from_a_simulation])
def test_five_games_give_an_interval_that_covers_95_times_in_100(interval):
    rng = Random(1)
    found = [interval([round(rng.gauss(0, 50)) for _ in range(5)]) for _ in range(1500)]
    assert sum(abs(mean) <= margin for mean, margin in found) / 15 == pytest.approx(95, abs=1.5)
