"""What holds in every game, under any options, whatever is played."""

import copy
import re
from random import Random

import pytest
from hypothesis import given, settings

from tablee import (
    Barbu,
    Bataille,
    Choose,
    Collect,
    Double,
    Egyptienne,
    Flip,
    IllegalMove,
    Open,
    Pass,
    Play,
    Record,
    Shuffle,
    Slap,
    Trump,
    new_game,
)
from tablee.cards import RANK
from tablee.games.barbu.contracts import BUILT_IN
from tablee.games.barbu.deal import Hand
from tablee.games.barbu.domino import DominoPlay
from tablee.games.barbu.tricks import TrickPlay
from tablee.games.events import PileTaken
from tests.helpers import random_move, state
from tests.strategies import SEEDED, TABLES, seeds

MAX_MOVES = 1500  # a Bataille may last for hours
CLOSE_LOOKS = 0.015  # the share of positions that get the costly checks


@pytest.mark.parametrize("name", TABLES)
def test_every_game_keeps_its_cards_its_secrets_and_its_record(name):
    endings = []

    @settings(SEEDED, max_examples=40)
    @given(TABLES[name], seeds)
    def play_one(table, seed):
        game, rng = new_game(*table), Random(seed)
        while not game.is_over and len(game.moves) < MAX_MOVES:
            assert bool(game.legal_moves()) != bool(game.chance)
            move = random_move(game, rng)
            events = game.apply(move)
            if game.chance != "deal" and not (game.is_over and name == "barbu"):
                check_cards_and_events(game, move, events)
                if rng.random() < CLOSE_LOOKS:
                    check_other_moves_are_refused(game, rng)
                    check_views_ignore_hidden_cards(game, rng)
        check_other_moves_are_refused(game, rng)
        record = Record(game, [str(seat) for seat in range(game.players)])
        assert state(Record.from_json(record.to_json()).game) == state(game)
        endings.append(game.ending)

    play_one()
    assert endings.count("won") >= 10, "too few games were played to their end"


def check_cards_and_events(game, move, events):
    hidden, shown = hidden_places(game), shown_cards(game)
    assert sorted([*(place[i] for place, i in hidden), *shown]) == sorted(game.cards)

    named = set(re.findall(r"'(\w\w)'", repr(events))) & RANK.keys()
    if isinstance(move, Flip) and any(isinstance(event, PileTaken) for event in events):
        named.discard(events[0].card)  # the face-up card that settled a round, and left with it
    assert named <= set(shown)


def hidden_places(game, seat=None):
    """Where each card that `seat` may not see lies, as a sequence and an index in it."""
    face_down = []
    if isinstance(game, Barbu):
        held = [hand.cards for other, hand in enumerate(game._state.hands) if other != seat]
    elif isinstance(game, Bataille):
        held, piles = game._held.packs + game._held.winnings, game._contest.piles
        face_down = [
            (pile, height)
            for owner, pile in enumerate(piles)
            for height in range(len(pile))
            if is_down(game, owner, height)
        ]
    elif isinstance(game, Egyptienne):
        held = [*game._packs, game._burnt]
    else:
        raise NotImplementedError(f"say here, and in shown_cards, where {game.name} has its cards")
    return face_down + [(place, i) for place in held for i in range(len(place))]


def is_down(game, owner, height):
    """For two, worked out from the rules alone, so that the game's own account is put to the test.

    With more, a battle can be forgotten, so a card's height does not tell.
    """
    if game.players > 2:
        return (owner, height) in game._contest.hidden
    up = tie = 0
    while up < height:
        tie += 1
        up += 1 + {"match": 0, "escalating": tie, "one-down": 1, "three-down": 3}[game.rules.battle]
    return up != height


def shown_cards(game):
    if isinstance(game, Bataille):
        view = game.view(None)
        return [card for cards in view.piles + view.waiting for card in cards if card]
    if isinstance(game, Egyptienne):
        return game.view(None).pile
    if isinstance(game._step, DominoPlay):
        return [card for series in game._step.series() for card in series]
    if isinstance(game._step, TrickPlay):
        return [card for trick in game._step.tricks for card in trick.cards] + game._step.trick
    return []


def check_other_moves_are_refused(game, rng):
    legal, before = game.legal_moves(), state(game)
    assert len(set(legal)) == len(legal)
    moves = [Play(game.to_act or 0, card) for card in RANK] + game.moves[:1] * (not game.chance)
    for seat in range(-1, game.players + 1):
        moves += [kind(seat) for kind in (Flip, Slap, Collect, Pass)]
        moves += [Play(seat, rng.choice(game.cards)), Shuffle(seat, ())]
        moves += [Choose(seat, contract) for contract in BUILT_IN]
        moves += [Trump(seat, "H"), Open(seat, "2"), Open(seat, "A")]
        moves += [Double(seat, other) for other in range(-1, game.players + 1)]
    for move in moves:
        if move not in legal:
            with pytest.raises(IllegalMove):
                game.apply(move)
    assert state(game) == before


def check_views_ignore_hidden_cards(game, rng):
    seat = rng.choice([None, *range(game.players)])
    other = copy.deepcopy(game, {id(game.moves): game.moves})
    places = hidden_places(other, seat)
    swapped = rng.sample([place[i] for place, i in places], len(places))
    for (place, i), card in zip(places, swapped, strict=True):
        place[i] = card
    if isinstance(other, Barbu):
        other._state.hands[:] = [Hand(hand.cards) for hand in other._state.hands]
    assert other.view(seat) == game.view(seat)
