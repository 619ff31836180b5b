"""What a searching bot plays for: its doubles, a sweep, the match."""

from random import Random

import pytest
from msgspec import structs

from tablee import Play, hint, make_bot
from tablee.bots.arena import play_match
from tablee.bots.search import METHODS
from tablee.bots.search.winning import prize_and_spread
from tablee.games.events import DealScored
from tests.bots.positions import position

SAFE_KING = "KH 2H 3H 4H 5H 2D 3D 4D 5D 2S 3S 4S 5S"


def choice(bot, view):
    return make_bot(bot, Random(0)).choose(view)


def holding_the_king(**changes):
    """Seat 3 plays last to a trick of seat 0's. It may throw the king, or safely keep it."""
    game = position("barbu", {0: "AC", 1: "2C", 2: "3C", 3: SAFE_KING}, "AC 2C 3C")
    view = game.view(3)
    rules = structs.replace(view.rules, **changes.pop("rules", {}))
    return structs.replace(view, rules=rules, **changes)


@pytest.mark.parametrize("bot", METHODS)
@pytest.mark.parametrize(("doubled", "throws"), [(0, True), (1, False)])
def test_the_king_is_kept_for_the_player_who_is_doubled(bot, doubled, throws):
    view = holding_the_king(rules={"doubling": "club"}, doubles=((3, doubled),))
    assert (choice(bot, view).card == "KH") == throws


def last_deal(scores, winner="lowest"):
    first = DealScored("tricks", None, scores)
    rules = {"contracts": ("tricks", "barbu"), "winner": winner}
    return holding_the_king(rules=rules, deals=(first,), scores=scores, deals_in_all=2)


@pytest.mark.parametrize(("winner", "sign"), [("lowest", 1), ("highest", -1)])
@pytest.mark.parametrize(("scores", "throws"), [((0, 30, 25, 10), True), ((30, 0, 25, 10), False)])
def test_in_the_last_deal_expert_gives_the_king_to_the_leader(winner, sign, scores, throws):
    view = last_deal(tuple(sign * score for score in scores), winner)
    assert (choice("expert", view).card == "KH") == throws


def test_the_coach_and_strong_stay_with_points():
    view = last_deal((30, 0, 25, 10))
    advice = hint(view)
    assert advice.move == choice("strong", view) == Play(3, "KH")
    assert advice.estimates[0].points == 0


def test_it_is_late_only_once_most_of_the_luck_is_spent_and_never_in_a_first_deal():
    done = DealScored("hearts", None, (0, 0, 0, 65))
    early = holding_the_king(rules={"contracts": ("hearts", "barbu", "salad")}, deals=(done,))
    late = holding_the_king(rules={"contracts": ("hearts", "barbu")}, deals=(done,))
    prizes = [prize_and_spread(view)[0] > 0 for view in (holding_the_king(), early, late)]
    assert prizes == [False, False, True]


@pytest.mark.parametrize("bot", METHODS)
def test_a_hand_that_can_take_every_heart_is_played_for_the_sweep(bot):
    game = position("hearts", {0: "AH KH QH JH 9H AS KS QS 3S AD KD AC 4C"}, sweep=("hearts",))
    play_match(game, [make_bot(name, Random(1)) for name in (bot, *["strong"] * 3)], Random(0))
    assert game.scores == (-65, 0, 0, 0)


THREE_QUEENS = "AS QS 2S 3S AD QD 2D 3D AH QH 2H 4H"  # all to seat 0


@pytest.mark.parametrize("bot", METHODS)
@pytest.mark.parametrize("sweep", [(), ("queens",)])
def test_the_fourth_queen_is_taken_for_a_sweep(bot, sweep):
    hands = {0: "AS AD AH 3H AC 2C", 1: "QS QD QH KH QC", 2: "2S 2D 2H 6H 3C", 3: "3S 3D 4H 7H 4C"}
    game = position("queens", hands, f"{THREE_QUEENS} 3H KH 6H 7H QC 3C 4C", sweep=sweep)
    assert (choice(bot, game.view(0)).card in ("KC", "AC")) == bool(sweep)


@pytest.mark.parametrize("bot", METHODS)
@pytest.mark.parametrize("figure", [0, 200])
def test_a_sweep_is_made_only_if_its_own_figure_is_worth_it(bot, figure):
    hands = {0: "AS AD AH 3H AC 2C", 1: "QS QD QH KH QC", 2: "2S 2D 2H 6H 3C", 3: "3S 3D 4H 7H 4C"}
    rules = {"sweep": ["queens"], "sweep_points": {"queens": figure}}
    game = position("queens", hands, f"{THREE_QUEENS} 3H KH 6H 7H QC 3C 4C", **rules)
    assert (choice(bot, game.view(0)).card in ("KC", "AC")) == (figure == 0)


@pytest.mark.parametrize("bot", METHODS)
@pytest.mark.parametrize("sweep", [(), ("queens",)])
def test_the_fourth_queen_is_taken_from_a_player_who_would_sweep(bot, sweep):
    hands = {0: "AS AD AH KC", 1: "QS QD QH QC", 2: "2S 2D 2H 3C", 3: "3S 3D 4H AC 2C"}
    game = position("queens", hands, f"{THREE_QUEENS} KC QC 3C", sweep=sweep)
    assert (choice(bot, game.view(3)).card == "AC") == bool(sweep)
