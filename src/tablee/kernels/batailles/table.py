"""The packs of a Bataille of either kind, as a kernel holds them: ranks, without suits."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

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

SEATS, PILES = 10, 6
STOCK = SEATS  # the ring in which the deck is shuffled
RINGS = (2**7, 2**12, 2**17)  # how many cards a ring holds. A kernel is compiled for each, if used

Table: TypeAlias = Any  # a record of `new_tables`


def new_tables(cards: int) -> Any:
    """The three tables that a kernel works on, for games of up to so many cards."""
    ring = next(ring for ring in RINGS if cards <= ring)
    fields = [
        ("packs", "u1", (SEATS + 1) * ring),  # a ring for each seat,
        ("top", "i8", SEATS),  # whose cards run from here
        ("end", "i8", SEATS),  # to just before here
        ("aside", "i8", SEATS),  # where the winnings that await a shuffle begin
        ("piles", "u1", PILES * ring),
        ("heights", "i8", PILES),  # of the piles, in a Bataille for three or more
        ("seat", "i8"),  # who begins the next round
        ("out", "i8"),
        ("rounds", "i8"),
        ("flips", "i8"),
        ("ending", "i8"),
        ("winners", "i8"),
    ]
    return np.zeros(3, np.dtype(fields, align=True))


class Given(NamedTuple):
    """Deals to play in place of shuffled ones. Each pack's ranks are followed by a zero."""

    ranks: Any
    starts: Any  # of each deal in `ranks`, and the end of the last
    games: Any  # for each game, which of these deals it plays


SHUFFLED = Given(np.zeros(0, np.uint8), np.zeros(1, np.int64), np.zeros(0, np.int64))


def most_cards(given: Given, deck: int) -> int:
    """Enough for any of these deals, or for the deck."""
    return int(np.diff(given.starts).max(initial=deck))


Terms: TypeAlias = Any  # a record that begins with these fields, and goes on with the options:
SHARED_TERMS = [
    ("players", "i8"),
    ("rings", "i8"),  # how many are in use
    ("size", "i8"),
    ("cards", "u1", RINGS[0]),
    ("copies", "i8", ACE + 1),  # of each rank
    ("cap", "i8"),  # in rounds
    ("can_loop", "?"),
]


def new_terms(kind: np.dtype[Any], ranks: Sequence[int], players: int, cap: int) -> Terms:
    terms: Terms = np.zeros(1, kind)[0]
    terms["players"] = terms["rings"] = players
    terms["size"], terms["cap"] = len(ranks), cap
    terms["cards"][: len(ranks)] = ranks
    terms["copies"] = np.bincount(ranks, minlength=ACE + 1)
    return terms


@inlined
def held(table: Table, seat: int) -> int:
    cards: int = table.end[seat] - table.top[seat]
    return cards


@inlined
def ring_of(table: Table) -> int:
    """It is part of the table's type, so the compiler knows it."""
    return len(table.piles) // PILES


@inlined
def place_of(table: Table, seat: int, place: int) -> Any:
    """An index in `packs` or `piles`. Being unsigned, it spares a test for negative indices."""
    return np.uint64(seat * ring_of(table) + (place & (ring_of(table) - 1)))


@inlined
def turn(table: Table, seat: int) -> int:
    """Take the top card of a pack."""
    top = table.top[seat]
    table.top[seat] = top + 1
    return int(table.packs[place_of(table, seat, top)])


@inlined
def put_under(table: Table, seat: int, rank: int) -> None:
    end = table.end[seat]
    table.end[seat] = end + 1
    table.packs[place_of(table, seat, end)] = rank


@inner
def shuffle(table: Table, seat: int, start: int, count: int, stream: Stream) -> None:
    """Fisher and Yates's shuffle, of `count` cards in a seat's ring."""
    cards = table.packs
    for done in range(count):
        new = place_of(table, seat, start + done)
        other = place_of(table, seat, start + below(stream, done + 1))
        cards[new], cards[other] = cards[other], cards[new]


@inner
def deal(
    terms: Terms, table: Table, given: Given, stream: Stream, outcomes: Outcomes, game: int
) -> None:
    """Give the cards out, and note who has the aces."""
    for seat in range(terms.rings):
        table.top[seat] = table.end[seat] = 0
    if len(given.games):
        _lay_out(terms, table, given, given.games[game])
    else:
        _deal_shuffled(terms, table, stream)
    for seat in range(terms.players):
        aces = 0
        for place in range(table.end[seat]):
            aces += table.packs[place_of(table, seat, place)] == ACE
        outcomes[ACES + seat, game] = aces
        table.aside[seat] = table.end[seat]
    table.seat = table.out = table.rounds = table.flips = table.winners = 0
    table.ending = UNFINISHED


@inlined
def _deal_shuffled(terms: Terms, table: Table, stream: Stream) -> None:
    for place in range(terms.size):
        table.packs[place_of(table, STOCK, place)] = terms.cards[place]
    shuffle(table, STOCK, 0, terms.size, stream)
    for seat in range(terms.players):
        place = seat
        while place < terms.size:
            put_under(table, seat, table.packs[place_of(table, STOCK, place)])
            place += terms.players


@inlined
def _lay_out(terms: Terms, table: Table, given: Given, deal: int) -> None:
    """Each deal has cards of its own, so the terms count them anew."""
    for rank in range(ACE + 1):
        terms.copies[rank] = 0
    seat = terms.size = 0
    for place in range(given.starts[deal], given.starts[deal + 1]):
        rank = given.ranks[place]
        if rank:
            put_under(table, seat, rank)
            terms.copies[rank] += 1
            terms.size += 1
        else:
            seat += 1
