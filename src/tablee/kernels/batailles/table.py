"""The packs of a Bataille of either kind, as a kernel holds them: ranks, without suits."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from tablee.cards import ACE
from tablee.kernels.chance import Stream, below
from tablee.kernels.compiler import inlined, inner

ENDINGS = ("won", "draw", "limit", "endless", "unfinished")
WON, DRAW, LIMIT, ENDLESS, UNFINISHED = range(len(ENDINGS))

# Outcomes have a column a game, and these rows. `WINNERS` is a set of seats, and from `ACES`
# there is a row for each seat: how many it was dealt.
Outcomes: TypeAlias = Any
ENDING, WINNERS, ROUNDS, FLIPS, ACES = range(5)

SEATS, PILES, RING = 10, 6, 128
WRAP = RING - 1

Table: TypeAlias = Any  # a record of this type:
TABLE = np.dtype(
    [
        ("packs", "u1", SEATS * RING),  # a ring for each seat,
        ("top", "i8", SEATS),  # whose cards run from here
        ("end", "i8", SEATS),  # to just before here
        ("aside", "i8", SEATS),  # where the winnings that await a shuffle begin
        ("piles", "u1", PILES * RING),
        ("heights", "i8", PILES),  # of the piles, in a Bataille for three or more
        ("seat", "i8"),  # who begins the next round
        ("out", "i8"),
        ("rounds", "i8"),
        ("flips", "i8"),
        ("ending", "i8"),
        ("winners", "i8"),
    ],
    align=True,
)

Terms: TypeAlias = Any  # a record that begins with these fields, and goes on with the options:
SHARED_TERMS = [
    ("players", "i8"),
    ("rings", "i8"),  # how many are in use
    ("size", "i8"),
    ("cards", "u1", RING),
    ("cap", "i8"),  # in rounds
    ("can_loop", "?"),
]


def new_terms(kind: np.dtype[Any], ranks: Sequence[int], players: int, cap: int) -> Terms:
    terms: Terms = np.zeros(1, kind)[0]
    terms["players"] = terms["rings"] = players
    terms["size"], terms["cap"] = len(ranks), cap
    terms["cards"][: len(ranks)] = ranks
    return terms


@inlined
def held(table: Table, seat: int) -> int:
    cards: int = table.end[seat] - table.top[seat]
    return cards


@inlined
def place_of(seat: int, place: int) -> Any:
    """An index in `packs`. Being unsigned, it spares Numba a test for negative indices."""
    return np.uint64(seat * RING + (place & WRAP))


@inlined
def turn(table: Table, seat: int) -> int:
    """Take the top card of a pack."""
    top = table.top[seat]
    table.top[seat] = top + 1
    return int(table.packs[place_of(seat, top)])


@inlined
def put_under(table: Table, seat: int, rank: int) -> None:
    end = table.end[seat]
    table.end[seat] = end + 1
    table.packs[place_of(seat, end)] = rank


@inner
def shuffle(cards: Any, seat: int, start: int, count: int, stream: Stream) -> None:
    """Fisher and Yates's shuffle, of `count` cards in a seat's ring."""
    for done in range(count):
        new, other = place_of(seat, start + done), place_of(seat, start + below(stream, done + 1))
        cards[new], cards[other] = cards[other], cards[new]


@inner
def deal(terms: Terms, table: Table, stream: Stream, outcomes: Outcomes, game: int) -> None:
    """Shuffle, give the cards out one at a time, and note who has the aces."""
    pack = table.piles
    for place in range(terms.size):
        pack[place] = terms.cards[place]
    shuffle(pack, 0, 0, terms.size, stream)
    for seat in range(terms.rings):
        table.top[seat] = table.end[seat] = 0
    for seat in range(terms.players):
        aces, place = 0, seat
        while place < terms.size:
            put_under(table, seat, pack[place])
            aces += pack[place] == ACE
            place += terms.players
        outcomes[ACES + seat, game] = aces
        table.aside[seat] = table.end[seat]
    table.seat = table.out = table.rounds = table.flips = table.winners = 0
    table.ending = UNFINISHED
