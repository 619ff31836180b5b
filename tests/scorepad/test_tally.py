from random import Random

import pytest
from hypothesis import given, settings

from tablee import Barbu, BarbuRules, events, new_game
from tablee.scorepad.pad import Edit, Pad
from tablee.scorepad.tally import Tally, adds_up, points_of
from tests.helpers import random_move, refused
from tests.strategies import SEEDED, TABLES, seeds

NAMES = ["Ana", "Bo", "Cy", "Dan"]

# What someone at the table would count, worked out here from the cards alone
SEEN = {
    "heart": lambda card: card[1] == "H",
    "queen": lambda card: card[0] == "Q",
    "king": lambda card: card == "KH",
    "tarot_king": lambda card: card == "XH",
}
ASKED = {
    "tricks": ["trick"],
    "hearts": ["heart"],
    "queens": ["queen"],
    "barbu": ["king", "tarot_king"],
    "salad": ["trick", *SEEN],
    "most-tricks": ["most_tricks"],
    "first-last": ["first", "last"],
}


def what_happened(contract, happened, players):
    if contract == "domino":
        return Tally(
            contract, order=[e.seat for e in happened if isinstance(e, events.HandEmptied)]
        )
    tricks = [event for event in happened if isinstance(event, events.TrickTaken)]
    takers = {
        key: [t.seat for t in tricks for c in t.cards if seen(c)] for key, seen in SEEN.items()
    }
    takers |= dict.fromkeys(["trick", "most_tricks"], tuple(trick.seat for trick in tricks))
    takers |= {"first": [tricks[0].seat], "last": [tricks[-1].seat]}
    asked = [key for key in ASKED[contract] if takers[key]]
    return Tally(contract, {key: [takers[key].count(s) for s in range(players)] for key in asked})


@settings(SEEDED, max_examples=60)
@given(TABLES["barbu"], seeds)
def test_entering_what_happened_gives_exactly_the_games_scores(table, seed):
    game, rng, happened = new_game(*table), Random(seed), []
    pad = Pad([f"P{seat}" for seat in range(game.players)], game.rules.to_options(), "writer")
    while not game.is_over and len(pad.lines) < 12:
        happened += game.apply(random_move(game, rng))
        if scored := next((e for e in happened[-2:] if isinstance(e, events.DealScored)), None):
            began = next(event for event in happened if isinstance(event, events.ContractBegan))
            assert (pad.scoresheet().chooser, pad.scoresheet().leader) == (
                began.chooser,
                began.leader,
            )
            pad.apply(
                Edit("", 0, "enter", tally=what_happened(scored.contract, happened, game.players))
            )
            assert adds_up(game.setup, scored.contract, scored.scores, scored.chooser)
            assert not adds_up(
                game.setup,
                scored.contract,
                [s + 0.25 for s in scored.scores[:1]] + [*scored.scores[1:]],
                scored.chooser,
            )
            happened = []
    assert tuple(pad.scoresheet().deals) == game.view(None).deals
    assert (pad.scoresheet().totals(), pad.is_over) == (game.scores, game.is_over)


def salad(trick, heart, queen, king):
    return Tally("salad", {"trick": trick, "heart": heart, "queen": queen, "king": king})


@pytest.mark.parametrize(
    ("tally", "code", "saying"),
    [
        (Tally("hearts", {"heart": [14, 0, 0, 0]}), "too_many", "Hearts: 1 too many"),
        (Tally("queens", {"queen": [1, 1, 0, 0]}), "too_few", "Queens: 2 missing"),
        (Tally("barbu"), "too_few", "The king of hearts: 1 missing"),
        (Tally("hearts", {"heart": [14, -1, 0, 0]}), "bad_field", "counts.heart"),
        (Tally("hearts", {"heart": [13]}), "bad_field", "counts.heart"),
        (Tally("hearts", {"queen": [4, 0, 0, 0]}), "bad_field", "counts"),
        (Tally("domino", order=[0, 1, 2, 2]), "bad_finish", "each player once"),
        (salad([7, 6, 0, 0], [13, 0, 0, 0], [4, 0, 0, 0], [0, 1, 0, 0]), "king_is_a_heart", "Bo"),
        (salad([13, 0, 0, 0], [13, 0, 0, 0], [3, 0, 1, 0], [1, 0, 0, 0]), "too_few_tricks", "Cy"),
    ],
)
def test_what_cannot_have_happened_is_refused(tally, code, saying):
    with refused(code, saying):
        points_of(Barbu(4).setup, tally, NAMES)


def test_a_doubled_sum_is_possible_only_for_a_chooser_whose_score_explains_it():
    setup = Barbu(4, BarbuRules(order="chosen", chooser_doubles=True)).setup
    assert [adds_up(setup, "barbu", [160, 0, 0, 0], c) for c in (0, 1, None)] == [True, False, True]
