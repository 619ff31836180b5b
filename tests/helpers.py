"""Builders that the tests share. Cards are written as one string: "KH 2C"."""

import copy
from contextlib import contextmanager
from random import Random

import pytest

from tablee import (
    Barbu,
    BarbuRules,
    Bataille,
    BatailleRules,
    Deal,
    Egyptienne,
    EgyptienneRules,
    Flip,
    IllegalMove,
    Play,
    Slap,
    TableeError,
)
from tablee.cards import deck


def cards(text):
    return tuple(text.split())


def deal(*hands):
    return Deal(tuple(map(cards, hands)))


def dealt(game, *packs):
    """A game under the same rules, played with these few cards only."""
    game = type(game)(game.players, game.rules, cards=cards(" ".join(packs)))
    game.apply(deal(*packs))
    return game


def bataille(*packs, **options):
    return dealt(Bataille(len(packs), BatailleRules(**options)), *packs)


def egyptienne(*packs, **options):
    return dealt(Egyptienne(len(packs), EgyptienneRules(**options)), *packs)


def barbu(contract, *hands, **options):
    """A Barbu deal of these few cards only. A `contracts` option replaces `contract`."""
    return dealt(Barbu(len(hands), BarbuRules(**{"contracts": (contract,)} | options)), *hands)


def beggar_packs(text):
    """Real cards for a Beggar-my-neighbour deal such as "J--/-J-", where `-` is a plain card."""
    stock = {rank: [card for card in deck() if card[0] == rank] for rank in "JQKA"}
    stock["-"] = [card for card in deck() if card[0] not in "JQKA"]
    return [" ".join(stock[rank].pop() for rank in pack) for pack in text.split("/")]


def flip(game, times=1):
    """Flip for whoever is to act, and return the events."""
    return [event for _ in range(times) for event in game.apply(Flip(game.to_act))]


def play(game, text):
    """Play these cards, each for whoever is to act, and return the events."""
    return [event for card in cards(text) for event in game.apply(Play(game.to_act, card))]


def playable(game):
    return {move.card for move in game.legal_moves() if isinstance(move, Play)}


def random_move(game, rng):
    """Slaps are drawn seldom, or nearly all would be false."""
    moves = game.legal_moves()
    if rng.random() < 0.8:
        moves = [move for move in moves if not isinstance(move, Slap)]
    return game.draw_chance(rng) or rng.choice(moves)


def play_out(game, seed=0, moves=100_000):
    """Play at random until the end, or until the game has this many moves."""
    rng = Random(seed)
    while not game.is_over and len(game.moves) < moves:
        game.apply(random_move(game, rng))
    return game


def state(thing):
    """A deep, comparable copy of all that a game holds, hidden or not, but its last events."""
    if isinstance(thing, list):
        return [state(item) for item in thing]
    if not hasattr(thing, "__dict__") or isinstance(thing, dict):
        return copy.copy(thing)
    return {
        name: value.copy() if name in ("moves", "cards") else state(value)
        for name, value in vars(thing).items()
        if name != "_events"
    }


@contextmanager
def refused(code, saying="", kind=TableeError):
    """The block raises this error, and its English sentence holds these words."""
    with pytest.raises(kind) as caught:
        yield caught
    assert caught.value.code == code
    assert saying in str(caught.value)


def assert_illegal(game, move, code, saying=""):
    """The move is refused for this reason, and changes nothing."""
    before = state(game)
    with refused(code, saying, IllegalMove):
        game.apply(move)
    assert state(game) == before
