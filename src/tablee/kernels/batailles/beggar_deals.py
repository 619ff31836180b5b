"""The deals of `table.deal`, one in each lane, as `beggar_step.py` lists their figures."""

from typing import Any, TypeAlias

import numpy as np

from tablee.kernels.batailles.beggar_step import FIGURES, RING
from tablee.kernels.chance import below
from tablee.kernels.compiler import inlined, inner
from tablee.kernels.lanes import LANES, Row, add_to, load, store, where
from tablee.kernels.streams import state_at

SECOND_TOP = RING // 2  # the place of seat 1's top card. Seat 0's is 0, so one sort orders both
ACE = 3  # a figure's kind is its chances less one

Deals: TypeAlias = Any  # a record of this type:
DEALS = np.dtype(
    [
        ("stream", "u8", LANES),
        ("places", "u1", (FIGURES, LANES)),  # in the shuffled deck: of the jacks, the queens...
        ("figures", "u1", (FIGURES, LANES)),  # those of seat 0, then those of seat 1
        ("held", "u1", LANES),  # how many figures seat 0 has,
        ("aces", "u1", LANES),  # and how many aces
    ]
)


@inner
def shuffle(size: int, deals: Deals, origin: np.uint64, first: int) -> None:
    """Find the `places`. A shuffle's first draws only move plain cards about, so are skipped."""
    plain = size - FIGURES
    for lane in range(LANES):
        deals.stream[lane] = state_at(origin, first + lane, plain)
    for new in range(FIGURES):
        for lane in range(LANES):
            deals.places[new, lane] = below(deals.stream[lane:], plain + new + 1)
        drawn = load(deals.places[new])
        for old in range(new):  # the card that was at the place drawn goes to the bottom
            place = load(deals.places[old])
            store(deals.places[old], where(place == drawn, plain + new, place))


@inner
def hand_out(deals: Deals) -> None:
    """Deal the shuffled decks, a card to each seat in turn."""
    store(deals.held, 0)
    store(deals.aces, 0)
    for number in range(FIGURES):
        place, kind = load(deals.places[number]), number // 4
        is_first_seat = place & 1 == 0
        add_to(deals.held, is_first_seat & 1)
        add_to(deals.aces, is_first_seat & int(kind == ACE))
        in_pack = where(is_first_seat, 0, SECOND_TOP) + (place >> 1)
        _insert(deals.figures, number, in_pack << 2 | kind)


@inlined
def _insert(ordered: Any, length: int, row: Row) -> None:
    for slot in range(length):
        other = load(ordered[slot])
        store(ordered[slot], min(row, other))
        row = max(row, other)
    store(ordered[length], row)
