"""The lessons' positions. `language/lessons.py` has their words."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.games.moves import Deal, Play, PlayerMove, Trump

FILE = Path(__file__).with_suffix(".toml")


class Position(NamedTuple):
    game: Barbu  # the solver is `game.to_act`
    right: tuple[PlayerMove, ...]


class _Written(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    hands: list[str]
    moves: str
    right: str
    rules: dict[str, Any] | None = None


def lesson_names() -> list[str]:
    """The lessons in teaching order: the contracts, then `doubling`."""
    return list(_lessons())


def positions_of(lesson: str) -> list[Position]:
    """Fresh games, which the caller may play on."""
    return [_position(lesson, written) for written in _lessons()[lesson]]


@cache
def _lessons() -> dict[str, list[_Written]]:
    return msgspec.toml.decode(FILE.read_bytes(), type=dict[str, list[_Written]])


def _position(lesson: str, written: _Written) -> Position:
    rules = BarbuRules.from_options(written.rules or {"contracts": [lesson]})
    game = Barbu(len(written.hands), rules)
    game.apply(Deal(tuple(tuple(hand.split()) for hand in written.hands)))
    for word in written.moves.split():
        game.apply(_move(game, word))
    return Position(game, tuple(_move(game, word) for word in written.right.split()))


def _move(game: Barbu, word: str) -> PlayerMove:
    return {_word(move): move for move in game.view(game.to_act).legal}[word]


def _word(move: PlayerMove) -> str:
    if isinstance(move, Play):
        return move.card
    return move.suit if isinstance(move, Trump) else move.type
