"""A charge is a thing that a contract names, and its price."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from msgspec import Struct

from tablee.cards import RANK, RANKS, SUIT, Card, rank_of

Kind: TypeAlias = Literal["tricks", "suit", "rank", "card", "one-trick", "place"]
# What a player can take: a card, or the number of a trick or of a finishing place, from 0.
Item: TypeAlias = Card | int

SUIT_LETTERS = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}
_TRICK_INDEXES = {"first": 0, "third-last": -3, "second-last": -2, "last": -1}

# All that a contract of tricks can name, in the order in which it is listed.
THINGS: dict[str, Kind] = {
    "trick": "tricks",
    **dict.fromkeys(SUIT_LETTERS, "suit"),
    **dict.fromkeys(RANKS, "rank"),
    **dict.fromkeys(RANK, "card"),
    **dict.fromkeys(_TRICK_INDEXES, "one-trick"),
}


class Charge(Struct, frozen=True):
    key: str  # what it is counted under: its key in `points` if it has one, or else `thing`
    thing: str  # one of `THINGS`, or a finishing place as a number from 1
    kind: Kind
    price: int
    items: tuple[Item, ...]  # all that it names in one deal; a card is there once for each copy

    @property
    def names_cards(self) -> bool:
        return self.kind in ("suit", "rank", "card")


def charge_for(key: str, thing: str, price: int, cards: Sequence[Card], tricks: int) -> Charge:
    """A thing in a deal of these cards and this many tricks. It may name nothing there."""
    kind = THINGS[thing]
    items: Sequence[Item]
    if kind == "tricks":
        items = range(tricks)
    elif kind == "one-trick":
        index = _TRICK_INDEXES[thing]
        items = [index % tricks] if index >= -tricks else []
    elif kind == "suit":
        items = [card for card in cards if SUIT[card] == SUIT_LETTERS[thing]]
    elif kind == "rank":  # the tarot king is a king
        items = [card for card in cards if RANK[card] == rank_of(thing)]
    else:
        items = [card for card in cards if card == thing]
    return Charge(key, thing, kind, price, tuple(items))


def charge_for_place(place: int, price: int) -> Charge:
    return Charge(f"place-{place + 1}", str(place + 1), "place", price, (place,))
