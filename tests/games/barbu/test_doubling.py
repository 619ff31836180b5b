from random import Random

import pytest

from tablee import Barbu, BarbuRules, Double, Pass, Play, RulesError, events, make_bot, read_rules
from tests.helpers import assert_illegal, play_out, refused


def table(contract="queens", **options):
    game = Barbu(4, BarbuRules(**{"contracts": [contract], "doubling": "club"} | options))
    game.apply(game.draw_chance(Random(0)))
    return game


def speak(game, *others):
    """Each number is a double by whoever is to speak, and None is a pass."""
    for other in others:
        last = game.apply(Pass(game.to_act) if other is None else Double(game.to_act, other))
    return last


def offered(game):
    return game.to_act, [getattr(move, "other", None) for move in game.legal_moves()]


def test_each_speaks_once_from_the_declarers_left_and_the_declarer_may_only_redouble():
    game = table()
    assert offered(game) == (1, [0, 2, 3, None])
    speak(game, 2, None)
    assert speak(game, 1) == [events.Doubled(2, 1, redouble=True)]
    speak(game, 0, None, None)
    assert offered(game) == (0, [2, None])
    speak(game, 2)
    view = game.view(None)
    assert (view.step, view.doubles) == ("playing", ((1, 2), (2, 1), (2, 0), (0, 2)))


def test_a_turn_ends_with_the_last_double_and_whoever_has_none_to_make_is_skipped():
    game = table(redoubles=False)
    speak(game, 0, 2, 3)
    assert offered(game) == (2, [0, 3, None])
    speak(game, 3, 0)
    assert offered(game) == (3, [0, None])
    speak(game, 0)
    assert game.view(None).step == "playing"


@pytest.mark.parametrize(
    "options",
    [
        {"doubling": "declarer"},
        {"contract": "most-tricks"},
        {"contract": "domino", "points": {"domino": [1, 2, 3, 4]}},
        {"points": {"queen": 0}},
        {"points": {"queen": 5}, "winner": "highest"},
    ],
)
def test_only_the_declarer_can_be_doubled_outside_the_clubs_penalty_contracts(options):
    assert offered(table(**options)) == (1, [0, None])


def test_what_is_not_on_offer_is_refused():
    game = table()
    speak(game, 2)
    for other, code in ((2, "cannot_double"), (1, "cannot_double"), (-1, "no_such_seat")):
        assert_illegal(game, Double(1, other), code)
    assert_illegal(game, Play(1, game.view(1).hand[0]), "must_double_or_pass")


def test_an_owed_double_is_forced_once_no_deal_is_to_spare():
    options = {"contracts": ["tricks", "hearts", "queens"], "order": "fixed-by-all"}
    game, baseline = table(**options, in_a_row=True, owed_doubles=2), make_bot("baseline")
    assert game.view(None).owed[1] == (2, 0, 2, 2)
    speak(game, 0, None, 1, None, None, None)  # only a double of the declarer counts
    assert [row[:2] for row in game.view(None).owed] == [(0, 2), (1, 0), (2, 2), (2, 2)]
    while game.view(None).step != "doubling":
        game.apply(game.draw_chance(Random(1)) or baseline.choose(game.view(game.to_act)))
    speak(game, None)
    assert offered(game) == (2, [0, 1, 3])
    assert_illegal(game, Pass(2), "double_owed")


def test_what_cannot_be_paid_lapses():
    game = table(owed_doubles=20)
    assert game.view(None).owed[1] == (1, 0, 0, 0)
    speak(game, 0, None)
    assert game.to_act == 2


@pytest.mark.parametrize(
    ("options", "scores"),
    [({"points": {"queen": 6}}, (0, 8, 8, 8)), ({"winner": "highest"}, (1, -27, -27, -27))],
)
def test_an_undoubled_penalty_can_be_shared_without_play(options, scores):
    assert speak(table(undoubled="shared", **options), None, None, None)[1].scores == scores


def test_an_undoubled_contract_that_pays_is_played():
    game = table("most-tricks", undoubled="shared")
    speak(game, None, None, None)
    assert game.view(None).step == "playing"


def test_without_doubling_its_other_options_do_nothing():
    game = table(doubling="none", undoubled="shared", owed_doubles=2)
    assert (game.view(None).step, game.view(None).owed) == ("playing", ())


def test_it_is_refused_with_the_choosers_double_points():
    with refused("two_kinds_of_doubling", kind=RulesError):
        table(order="chosen", chooser_doubles=True)


def test_the_clubs_28_deals_sum_to_zero_and_every_owed_double_is_paid():
    game = play_out(Barbu(4, read_rules("club", "barbu")))
    assert (len(game.view(None).deals), sum(game.scores)) == (28, 0)
    totals = [contract.total for contract in game.setup.contracts.values()]
    assert totals == [-26, -30, -24, -20, -30, 65, 65]
    paid = [pair for r in game.reports for pair in r.doubles if pair[1] == r.turn.declarer]
    assert min(paid.count((a, b)) for a in range(4) for b in range(4) if a != b) >= 2
