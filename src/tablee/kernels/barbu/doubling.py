"""The doubling, between `random` and `baseline` bots: the compiled copy of its step."""

from typing import Any

from tablee.games.barbu.scoring import may_double
from tablee.kernels.barbu.cards import PASS
from tablee.kernels.barbu.deal import Deal, next_seat
from tablee.kernels.barbu.simple_bots import random_move
from tablee.kernels.barbu.terms import Terms
from tablee.kernels.chance import Stream
from tablee.kernels.compiler import inner


@inner
def play_doubling(
    terms: Terms, deal: Deal, owed: Any, deals_left: int, at_random: int, stream: Stream
) -> None:
    """`owed[seat]` is how many doubles it owes this declarer, and is kept up to date."""
    for seat in range(terms.players):
        for other in range(terms.players):
            deal.doubles[seat, other] = 0
    seat = deal.declarer
    for _ in range(terms.players):
        seat = next_seat(terms, seat)
        move = seat
        while move != PASS:
            move = speak(terms, deal, seat, owed[seat] >= deals_left, at_random, stream)
            if move != PASS:
                deal.doubles[seat, move] = 1
                owed[seat] -= move == deal.declarer


@inner
def speak(
    terms: Terms, deal: Deal, seat: int, owes_now: bool, at_random: int, stream: Stream
) -> int:
    """The seat that is doubled next, or `PASS`."""
    others = open_doubles(terms, deal, seat)
    is_obliged = owes_now and others >> deal.declarer & 1 != 0
    if others and at_random >> seat & 1:
        return random_move(others if is_obliged else others | 1 << PASS, stream)
    declarer: int = deal.declarer
    return declarer if is_obliged else PASS


@inner
def open_doubles(terms: Terms, deal: Deal, seat: int) -> int:
    """The set of seats that this one may double."""
    others = 0
    for other in range(terms.players):
        if may_double(terms, deal, seat, other):
            others |= 1 << other
    return others
