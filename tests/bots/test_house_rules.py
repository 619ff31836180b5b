"""How the bots play under the rules of other tables."""

from random import Random

import pytest

from tablee import BarbuRules, Double, Open, Pass, Trump, hint, make_bot
from tablee.bots.arena import Arena, standings
from tests.bots.positions import HIGH, LOW, NO_CLUBS, position
from tests.helpers import barbu, play

THINKERS = ["casual", "strong", "expert"]
SPADES = "AS KS QS JS 9S 7S 2S 3C 4C 3D 4D 3H 4H"


def choice(bot, game):
    return make_bot(bot, Random(0)).choose(game.view(game.to_act))


@pytest.mark.parametrize("bot", ["baseline", *THINKERS])
def test_the_long_suit_is_named_as_trumps(bot):
    assert choice(bot, position("trumps", {0: SPADES})) == Trump(0, "S")


def test_baseline_names_its_shortest_suit_where_tricks_are_bad_and_its_middle_rank():
    own = {"a": {"points": {"trick": 5}, "trumps": "named"}}
    assert choice("baseline", position("a", {0: NO_CLUBS}, own=own)) == Trump(0, "C")
    assert choice("baseline", position("domino", {0: LOW}, domino_start="named")) == Open(0, "3")


def test_baseline_doubles_only_when_it_is_obliged_to():
    assert choice("baseline", position("hearts", {1: LOW}, doubling="club")) == Pass(1)
    obliged = position("hearts", {1: HIGH}, doubling="club", owed_doubles=1)
    assert choice("baseline", obliged) == Double(1, 0)


@pytest.mark.parametrize("winner", ["lowest", "highest"])
def test_baseline_does_not_trump_a_trick_that_it_can_avoid(winner):
    price = 5 if winner == "lowest" else -5
    own = {"a": {"points": {"trick": price}, "trumps": "S"}}
    game = barbu("a", "2C 3C", "AS 2D", "4C 5C", own=own, trumping="free", winner=winner)
    play(game, "2C")
    assert choice("baseline", game).card == "2D"


@pytest.mark.parametrize("bot", THINKERS)
@pytest.mark.parametrize("winner", ["lowest", "highest"])
def test_a_fine_hand_doubles_and_a_poor_one_passes(bot, winner):
    def speaks(hand):
        return choice(bot, position("tricks", {1: hand}, doubling="club", winner=winner))

    assert (speaks(LOW).type, speaks(HIGH).type) == ("double", "pass")


@pytest.mark.parametrize("bot", ["baseline", *THINKERS])
def test_the_king_is_shed_where_the_highest_wins_too(bot):
    game = position("barbu", {0: "5C", 1: NO_CLUBS}, "5C", winner="highest")
    assert choice(bot, game).card == "KH"


def test_an_estimate_is_in_the_tables_own_points():
    game = position("tricks", {0: HIGH}, winner="highest")
    best, *_, worst = hint(game.view(0), Random(0), "strong").estimates
    assert -65 <= worst.points <= best.points < -30
    assert worst.cost == pytest.approx(best.points - worst.points)


@pytest.mark.parametrize(
    ("bot", "rival", "matches"), [("casual", "random", 12), ("strong", "baseline", 3)]
)
def test_a_bot_beats_three_weaker_ones_at_trumps_and_doubling(bot, rival, matches):
    rules = BarbuRules(contracts=("trumps", "hearts"), doubling="club", winner="highest")
    arena = Arena([bot, *[rival] * 3], rules, seed=5)
    assert standings(arena.bots, [match.points for match in arena.play(matches)])[0].gap > 10
