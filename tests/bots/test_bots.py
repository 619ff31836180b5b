from random import Random

import pytest

from tablee import Barbu, make_bot, read_rules
from tests.helpers import play_out, refused


def match_played_by(name, seed):
    game, rng = Barbu(4, read_rules("all-contracts", "barbu")), Random(0)
    bot = make_bot(name, Random(seed))
    while not game.is_over:
        game.apply(game.draw_chance(rng) or bot.choose(game.view(game.to_act)))
    return game.moves


@pytest.mark.parametrize(("name", "varies"), [("random", True), ("baseline", False)])
def test_bot_plays_a_whole_match_and_repeats_it_from_the_same_seed(name, varies):
    assert match_played_by(name, 1) == match_played_by(name, 1)
    assert (match_played_by(name, 1) != match_played_by(name, 2)) == varies


def test_random_bot_may_pick_any_legal_move():
    view, bot = play_out(Barbu(), moves=1).view(0), make_bot("random", Random(1))
    assert {bot.choose(view) for _ in range(300)} == set(view.legal)


def test_misspelt_bot_is_refused_with_the_nearest_name():
    with refused("unknown_bot", "Did you mean “baseline”?"):
        make_bot("basline")
