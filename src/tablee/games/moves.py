"""The moves of all three games, exactly as a record holds them. Chance is a move too."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from msgspec import Struct, structs

from tablee.arguments import in_order, is_plain_texts, require, text, texts, whole
from tablee.cards import Card
from tablee.errors import IllegalMove, WrongKind


class _Move(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True, gc=False):
    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class Deal(_Move, frozen=True):
    """Chance: one hand a seat. A pack is listed top card first."""

    hands: tuple[tuple[Card, ...], ...]


class Shuffle(_Move, frozen=True):
    """Chance, in Bataille: a seat's winnings, in their new order."""

    seat: int
    cards: tuple[Card, ...]


class Flip(_Move, frozen=True):
    """Lay the top card of one's pack."""

    seat: int


class Slap(_Move, frozen=True):
    """Hit the pile, in Bataille égyptienne."""

    seat: int


class Collect(_Move, frozen=True):
    """Take the pile that one has claimed, in Bataille égyptienne."""

    seat: int


class Choose(_Move, frozen=True):
    """Name the contract of a Barbu deal."""

    seat: int
    contract: str


class Trump(_Move, frozen=True):
    """Name the trump suit, by its letter."""

    seat: int
    suit: str


class Open(_Move, frozen=True):
    """Name the rank that opens every series in domino, by its letter."""

    seat: int
    rank: str


class Double(_Move, frozen=True):
    """Double another player, or redouble him."""

    seat: int
    other: int


class Play(_Move, frozen=True):
    """Play a card to a trick, or lay it in domino."""

    seat: int
    card: Card


class Pass(_Move, frozen=True):
    """Lay nothing, in domino; or double nobody else."""

    seat: int


PlayerMove: TypeAlias = Flip | Slap | Collect | Choose | Trump | Open | Double | Play | Pass
Move: TypeAlias = Deal | Shuffle | PlayerMove


def as_recorded(move: Move) -> Move:
    """The same move, in plain integers, strings and tuples: NumPy's could not be saved."""
    # Most moves of a game are of these kinds, and need nothing.
    if type(move) is Play and type(move.seat) is int and type(move.card) is str:
        return move
    if type(move) in _SEAT_ONLY and type(move.seat) is int:  # type: ignore[union-attr]
        return move
    if type(move) is Shuffle and type(move.seat) is int and is_plain_texts(move.cards):
        return move
    try:
        require(isinstance(move, _Move), "apply", move, "move")
        fields = structs.asdict(move).items()
        return type(move)(**{name: _READERS.get(name, text)(name, value) for name, value in fields})
    except WrongKind as error:
        raise IllegalMove(error.code, **error.details) from None


def _cards(name: str, given: Iterable[Card]) -> tuple[Card, ...]:
    return given if is_plain_texts(given) else tuple(texts(name, given))


def _hands(name: str, given: Iterable[Iterable[Card]]) -> tuple[tuple[Card, ...], ...]:
    return tuple(_cards(name, hand) for hand in in_order(name, given, "hands"))


_SEAT_ONLY = {Flip, Slap, Collect, Pass}
_READERS: dict[str, Any] = {"seat": whole, "other": whole, "cards": _cards, "hands": _hands}


def deal_starts(moves: Iterable[Move]) -> list[int]:
    """The index of each `Deal` among a game's moves."""
    return [index for index, move in enumerate(moves) if isinstance(move, Deal)]
