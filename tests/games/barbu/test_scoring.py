import pytest

from tablee import Barbu, BarbuRules
from tablee.games.barbu.scoring import best_seats, score_deal


def scores(contract, counts, **options):
    """With seat 0 as the declarer."""
    players = len(next(iter(counts.values())))
    setup = Barbu(players, BarbuRules(**options)).setup
    return score_deal(setup, setup.contract(contract), counts, 0)


@pytest.mark.parametrize(
    ("price", "taken", "scored"), [(5, 3, "30"), (5, 0, "0"), (-5, 2, "-5"), (-5, 1, "-2.5")]
)
def test_choosers_points_are_doubled_if_positive_and_halved_if_negative(price, taken, scored):
    rules = {"order": "chosen", "chooser_doubles": True, "points": {"trick": price}}
    assert str(scores("tricks", {"trick": [taken, 1, 0]}, **rules)) == f"({scored}, {price}, 0)"


def test_chooser_scores_like_the_others_by_default():
    assert scores("tricks", {"trick": [3, 1, 0]}, order="chosen") == (15, 5, 0)


def test_lowest_total_wins_and_a_tie_is_shared():
    assert (best_seats((10, 5, 0)), best_seats((10, 25, 10))) == ([2], [0, 2])
