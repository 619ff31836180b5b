"""Beggar-my-neighbour for two, on one deck: many games in lockstep, one in each vector lane.

`beggar_deals.py` deals them and `beggar_step.py` plays them. This module keeps the lanes busy.

No loop is looked for here. A loop never ends, so it is among the few games that outlast
`PATIENCE`, and those are played again by the general kernel, which tells them apart.
"""

from typing import Any

import numpy as np

from tablee.games.egyptienne import Egyptienne
from tablee.kernels.batailles.beggar_deals import DEALS, SECOND_TOP, Deals, hand_out, shuffle
from tablee.kernels.batailles.beggar_step import FIGURES, TABLES, Tables, step
from tablee.kernels.batailles.egyptienne import play_egyptienne
from tablee.kernels.batailles.table import ACES, ENDING, FLIPS, ROUNDS, WINNERS, WON, Outcomes
from tablee.kernels.bits import lowest
from tablee.kernels.compiler import inlined, kernel
from tablee.kernels.lanes import LANES, lanes_above
from tablee.kernels.streams import origin_of

PATIENCE = 1200  # rounds: over the 1,164 of Nessler's record, yet their flips must fit in 16 bits
STEPS = 8  # between two looks for games that have ended


def play_beggar(game: Egyptienne, cap: int, seed: int, first: int, count: int) -> Outcomes:
    """The same outcomes as `play_egyptienne`, for two players, one whole deck and no slaps."""
    outcomes, patience = np.empty((ACES + 2, count), np.int64), min(cap, PATIENCE)
    tables, deals = _aligned(TABLES), _aligned(DEALS)
    _play(game.rules.deck, patience, tables, deals, origin_of(seed), first, outcomes)
    late = np.flatnonzero(outcomes[ROUNDS] > patience).tolist()
    if len(late) > count // 10:  # under a low cap
        return play_egyptienne(game, (1, 1), cap, seed, first, count)
    for place in late:
        outcomes[:, place] = play_egyptienne(game, (1, 1), cap, seed, first + place, 1)[:, 0]
    return outcomes


def _aligned(kind: np.dtype[Any]) -> Any:
    """A record that starts a cache line, so that no vector straddles two."""
    room = np.zeros(kind.itemsize + 64, np.uint8)
    return room[-room.ctypes.data % 64 :][: kind.itemsize].view(kind)[0]


@kernel
def _play(
    size: int,
    patience: int,
    t: Tables,
    deals: Deals,
    origin: np.uint64,
    first: int,
    outcomes: Outcomes,
) -> None:
    """Step all the lanes of `t`, and now and then give a new game to those that are free."""
    games = outcomes.shape[1]
    begun = ended = 0
    for lane in range(LANES):
        t.game[lane], t.winners[lane] = -1, 1
    while ended < games:
        free = lanes_above(t.winners, 0) | lanes_above(t.rounds, patience)
        while free:
            lane = lowest(free)
            free &= free - 1
            if t.game[lane] >= 0:
                _note(t, lane, outcomes)
                ended += 1
            if begun < games:
                if begun % LANES == 0:
                    shuffle(size, deals, origin, first + begun)
                    hand_out(deals)
                _seat(size, t, lane, deals, begun, outcomes)
                begun += 1
        for _ in range(STEPS):
            step(t)


@inlined
def _note(t: Tables, lane: int, outcomes: Outcomes) -> None:
    game = t.game[lane]
    outcomes[ENDING, game], outcomes[WINNERS, game] = WON, t.winners[lane]
    outcomes[ROUNDS, game], outcomes[FLIPS, game] = t.rounds[lane], t.flips[lane]
    t.game[lane] = -1


@inlined
def _seat(size: int, t: Tables, lane: int, deals: Deals, game: int, outcomes: Outcomes) -> None:
    """A game begins as if seat 0 were owed no card and had an empty pile to collect."""
    deal = game % LANES
    held, aces = deals.held[deal], deals.aces[deal]
    for slot in range(FIGURES):  # what follows a pack's own figures is overwritten before use
        t.b_figures[slot, lane] = deals.figures[slot, deal]
        t.a_figures[slot, lane] = deals.figures[(held + slot) % FIGURES, deal]
    t.b_top[lane], t.b_end[lane] = 0, size // 2
    t.a_top[lane], t.a_end[lane] = SECOND_TOP, SECOND_TOP + size // 2
    t.b_held[lane], t.a_held[lane] = held, FIGURES - held
    t.height[lane] = t.chances[lane] = t.winners[lane] = t.flips[lane] = 0
    t.rounds[lane] = -1  # collecting that pile wraps it around to 0
    t.b_seat[lane], t.game[lane] = 1 << 0, game
    outcomes[ACES, game], outcomes[ACES + 1, game] = aces, 4 - aces
