import pytest
from hypothesis import given, settings

from tablee import Barbu, BarbuRules, new_game
from tablee.scorepad.edits import Edit, apply_edit
from tablee.scorepad.pad import Pad
from tablee.scorepad.tally import Tally, adds_up, check_tally
from tests.helpers import refused
from tests.length import examples
from tests.scorepad.scorer import watched_deals
from tests.strategies import SEEDED, TABLES, seeds

NAMES = ["Ana", "Bo", "Cy", "Dan"]
OWN = {"a": {"points": {"trick": 1, "first": 1, "last": 1}}, "b": {"points": {"J": 1, "JS": 1}}}


@settings(SEEDED, max_examples=examples(200))
@given(TABLES["barbu"], seeds)
def test_entering_what_happened_gives_exactly_the_games_scores(table, seed):
    game = new_game(*table)
    pad = Pad([f"P{seat}" for seat in range(game.players)], game.rules.to_options(), "digest")
    for number, (began, tally, scored) in enumerate(watched_deals(game, seed)):
        turn, contract = pad.scoresheet().rotation.turn, game.setup.contracts[scored.contract]
        assert (turn.chooser, turn.leader) == (began.chooser, began.leader)
        apply_edit(pad, Edit(str(number), number, "enter", tally=tally), number)
        assert tuple(map(tuple, pad.scoresheet().owed())) == game.view(None).owed
        assert adds_up(game.setup, contract, scored.scores, scored.chooser)
        wrong = [scored.scores[0] + 0.25, *scored.scores[1:]]
        assert not adds_up(game.setup, contract, wrong, scored.chooser)
    assert tuple(pad.scoresheet().deals) == game.view(None).deals
    assert (pad.scoresheet().totals, pad.is_over) == (game.scores, game.is_over)


def salad(trick, heart, queen, king):
    return Tally("salad", {"trick": trick, "heart": heart, "queen": queen, "king": king})


@pytest.mark.parametrize(
    ("tally", "code", "saying"),
    [
        (Tally("hearts", {"heart": [14, 0, 0, 0]}), "too_many", "Hearts: 1 too many"),
        (Tally("queens", {"queen": [1, 1, 0, 0]}), "too_few", "Queens: 2 missing"),
        (Tally("barbu", doubles=[(0, 1)]), "impossible_double", "Ana cannot have doubled Bo"),
        (Tally("domino", doubles=[(1, 2)]), "impossible_double", "Bo cannot have doubled Cy"),
        (Tally("barbu", doubles=[(1, 0), (1, 0)]), "impossible_double", "Bo"),
        (Tally("barbu", doubles=[(1, 4)]), "bad_field", "doubles"),
        (Tally("", points=[1, 2, 3, 4]), "plain_needs_title", "40"),
        (Tally("barbu", points=[1, 2, 3]), "bad_field", "points"),
        (Tally("barbu", points=[1, 2, 3, 0.3]), "bad_points", "0.3"),
        (Tally("barbu", points=[1, 2, 3, 1e300]), "bad_points", ""),
        (Tally("", title="Mamie"), "missing_field", "points"),
        (Tally("barbu"), "too_few", "The king of hearts: 1 missing"),
        (Tally("hearts", {"heart": [14, -1, 0, 0]}), "bad_field", "counts.heart"),
        (Tally("hearts", {"heart": [13]}), "bad_field", "counts.heart"),
        (Tally("hearts", {"queen": [4, 0, 0, 0]}), "bad_field", "counts"),
        (Tally("domino", order=[0, 1, 2, 2]), "bad_finish", "each player once"),
        (salad([7, 6, 0, 0], [13, 0, 0, 0], [4, 0, 0, 0], [0, 1, 0, 0]), "king_is_a_heart", "Bo"),
        (salad([13, 0, 0, 0], [13, 0, 0, 0], [3, 0, 1, 0], [1, 0, 0, 0]), "too_few_tricks", "Cy"),
        (
            salad([7, 6, 0, 0], [13, 0, 0, 0], [0, 4, 0, 0], [1, 0, 0, 0]),
            "impossible_counts",
            "Ana cannot have taken that. Check these two counts: Hearts; Queens.",
        ),
        (
            salad([7, 3, 3, 0], [0, 7, 6, 0], [4, 0, 0, 0], [0, 1, 0, 0]),
            "impossible_counts",
            "Queens; Hearts",
        ),
        (
            Tally("a", {"trick": [1, 12, 0, 0], "first": [1, 0, 0, 0], "last": [1, 0, 0, 0]}),
            "impossible_counts",
            "Ana",
        ),
        (
            Tally("b", {"J": [4, 0, 0, 0], "JS": [0, 1, 0, 0]}),
            "impossible_counts",
            "jack of spades",
        ),
    ],
)
def test_what_cannot_have_happened_is_refused(tally, code, saying):
    with refused(code, saying):
        check_tally(Barbu(4, BarbuRules(own=OWN, doubling="club")).setup, tally, 0, NAMES)


def test_a_doubled_sum_is_possible_only_for_a_chooser_whose_score_explains_it():
    setup = Barbu(4, BarbuRules(order="chosen", chooser_doubles=True)).setup
    assert [adds_up(setup, setup.contract("barbu"), [160, 0, 0, 0], c) for c in (0, 1, None)] == [
        True,
        False,
        True,
    ]
