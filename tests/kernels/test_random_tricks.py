"""The short cut for `random` bots, against the same draws played through `games/`."""

import pytest

from tablee import BarbuRules, new_game
from tablee.simulation import simulate


@pytest.mark.parametrize("heart_lead", BarbuRules.options()["heart_lead"].choices)
@pytest.mark.parametrize(("players", "deck"), [(3, 52), (4, 52), (4, 32), (5, 52), (10, 52)])
def test_random_tricks_score_as_the_rules_do(players, deck, heart_lead):
    options = {"contracts": ["salad", "hearts"], "sweep": ["hearts"], "decks": 1}
    game = new_game("barbu", players, options | {"deck": deck, "heart_lead": heart_lead})
    found = simulate(game, 12, seed=players, bots="random", keep=True)
    for number in (0, 5, 11):
        assert list(found.record(number).game.scores) == found.arrays["scores"][number].tolist()
