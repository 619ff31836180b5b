import pytest

from tablee import Barbu, BarbuRules
from tablee.games.barbu.contracts import BUILT_IN
from tests.helpers import barbu, play, play_out


def scores(contract, players=4, seed=0, **options):
    return play_out(Barbu(players, BarbuRules(contracts=(contract,), **options)), seed).scores


@pytest.mark.parametrize(
    ("contract", "taken"),
    [
        ("tricks", (5, 5, 5)),
        ("hearts", (0, 15, 0)),
        ("queens", (20, 20, 0)),
        ("barbu", (0, 80, 0)),
        ("salad", (25, 120, 5)),
        ("most-tricks", (-5, -5, -5)),
        ("first-last", (40, 0, 40)),
    ],
)
def test_each_contract_charges_the_taker_of_a_trick_as_the_source_says(contract, taken):
    game = barbu(contract, "AC QH 3S", "QC KH 4S", "3C 2H AS", stop_early=False)
    play(game, "AC QC 3C  QH KH 2H  4S AS 3S")
    assert game.scores == taken


@pytest.mark.parametrize(
    ("contract", "total"),
    [
        ("tricks", 65),
        ("hearts", 65),
        ("queens", 80),
        ("barbu", 80),
        ("salad", 290),
        ("most-tricks", -65),
        ("first-last", 80),
    ],
)
def test_whole_deal_at_four_players_is_worth_a_fixed_total(contract, total):
    assert sum(scores(contract)) == total


@pytest.mark.parametrize("contract", BUILT_IN)
def test_two_decks_double_the_points(contract):
    one, two = (sum(map(abs, scores(contract, 8, deck=32, decks=decks))) for decks in (1, 2))
    assert two == 2 * one > 0


@pytest.mark.parametrize(
    ("contract", "extra"), [("barbu", 160), ("hearts", 5), ("salad", 165), ("queens", 0)]
)
def test_tarot_king_is_worth_160_and_counts_as_a_heart(contract, extra):
    assert sum(scores(contract, 6, tarot_king=True)) == sum(scores(contract, 6)) + extra


@pytest.mark.parametrize(
    ("contract", "key", "count"),
    [
        ("tricks", "trick", 17),
        ("hearts", "heart", 27),
        ("queens", "queen", 8),
        ("barbu", "king", 2),
        ("barbu", "tarot_king", 1),
        ("salad", "queen", 8),
        ("most-tricks", "most_tricks", 17),
        ("first-last", "first", 1),
        ("first-last", "last", 1),
    ],
)
def test_house_points_set_the_price_of_each_thing(contract, key, count):
    free, dear = (sum(scores(contract, 6, tarot_king=True, points={key: p})) for p in (0, 3))
    assert dear - free == 3 * count


@pytest.mark.parametrize("contract", ["hearts", "queens", "barbu"])
def test_stopping_early_changes_no_score(contract):
    assert scores(contract, seed=3) == scores(contract, seed=3, stop_early=False)
