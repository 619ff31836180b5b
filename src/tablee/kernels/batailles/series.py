"""Play games one after the other, round by round, and find the endless ones exactly.

The rules keep every position, to see the first that comes back. Here one is kept at a time
(Brent's method). That gives the period of a loop, and the game is then played again, twice over
and a period apart, to find the round at which the rules would have stopped it.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from tablee.kernels.batailles.table import (
    ENDING,
    ENDLESS,
    FLIPS,
    LIMIT,
    ROUNDS,
    UNFINISHED,
    WINNERS,
    Given,
    Outcomes,
    Table,
    Terms,
    deal,
    held,
    place_of,
    ring_of,
)
from tablee.kernels.chance import Stream
from tablee.kernels.compiler import inner
from tablee.kernels.streams import state_at

Round: TypeAlias = Callable[[Terms, Table, Stream], None]


@inner
def play_series(
    play_round: Round,
    terms: Terms,
    tables: Any,
    given: Given,
    stream: Stream,
    origin: np.uint64,
    first: int,
    outcomes: Outcomes,
) -> None:
    """Fill `outcomes` with the games from number `first`. It needs three `tables` to work on."""
    table, dealt, kept = tables[0], tables[1], tables[2]
    for game in range(outcomes.shape[1]):
        stream[0] = state_at(origin, first + game, 0)
        deal(terms, table, given, stream, outcomes, game)
        if terms.can_loop:
            _copy(terms, table, dealt)
            _copy(terms, table, kept)
        period = 0
        while table.ending == UNFINISHED and table.rounds < terms.cap and not period:
            play_round(terms, table, stream)
            if terms.can_loop and table.ending == UNFINISHED:
                if _same(terms, table, kept):
                    period = table.rounds - kept.rounds
                elif table.rounds > 2 * kept.rounds:
                    _copy(terms, table, kept)

        # A game that was stopped has looped if its last position had come before.
        if terms.can_loop and not period and (table.ending == LIMIT or table.ending == UNFINISHED):
            _copy(terms, dealt, kept)
            while kept.rounds < table.rounds:
                if _same(terms, table, kept):
                    period = table.rounds - kept.rounds
                play_round(terms, kept, stream)

        if period:
            _copy(terms, dealt, table)
            while table.rounds < period or not _same(terms, table, dealt):
                if table.rounds >= period:
                    play_round(terms, dealt, stream)
                play_round(terms, table, stream)
            if table.ending == UNFINISHED:  # a limit reached in the same round comes first
                table.ending = ENDLESS

        outcomes[ENDING, game], outcomes[WINNERS, game] = table.ending, table.winners
        outcomes[ROUNDS, game], outcomes[FLIPS, game] = table.rounds, table.flips


@inner
def _copy(terms: Terms, table: Table, copy: Table) -> None:
    """All that a game which can loop depends on. Copying the record whole compiles far slower."""
    for seat in range(terms.rings):
        copy.top[seat], copy.end[seat] = table.top[seat], table.end[seat]
    for place in range(terms.rings * ring_of(table)):
        copy.packs[place] = table.packs[place]
    copy.seat, copy.rounds, copy.flips = table.seat, table.rounds, table.flips
    copy.ending, copy.winners = table.ending, table.winners


@inner
def _same(terms: Terms, one: Table, other: Table) -> bool:
    if one.seat != other.seat:
        return False
    for seat in range(terms.rings):
        if held(one, seat) != held(other, seat):
            return False
        for depth in range(held(one, seat)):
            card = one.packs[place_of(one, seat, one.top[seat] + depth)]
            if card != other.packs[place_of(other, seat, other.top[seat] + depth)]:
                return False
    return True
