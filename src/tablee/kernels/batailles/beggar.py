"""Beggar-my-neighbour for two, on one deck: many games in lockstep, one in each vector lane.

A pack is three words, with a bit for each card, top card lowest: is it a figure, and the two bits
of its chances less one. A step plays up to the next figure, without a branch, so the compiler can
step eight games with each instruction.

No loop is looked for here. A loop never ends, so it is among the few games that outlast
`PATIENCE`, and those are played again by the general kernel, which tells them apart.
"""

from typing import Any

import numpy as np

from tablee.games.egyptienne import Egyptienne
from tablee.kernels.batailles.egyptienne import play_egyptienne
from tablee.kernels.batailles.table import ACES, ENDING, FLIPS, ROUNDS, WINNERS, WON, Outcomes
from tablee.kernels.bits import count, lowest
from tablee.kernels.chance import below
from tablee.kernels.compiler import inlined, inner, kernel
from tablee.kernels.streams import origin_of, state_at

PATIENCE = 2000  # rounds: well over the 1,164 of Nessler's record game
LANES, STEPS, BATCH = 64, 8, 256
FIGURES = 16
HALF = 2**32 - 1
ROUND = 2**32  # `clock` counts the flips in its lower half, and the rounds in its upper half

# `a` is the player who must answer the last figure, and `b` the one who turned it.
_PLANES = ("fig", "low", "high")
_WORDS = [f"{pack}_{word}" for pack in ("a", "b", "pile") for word in (*_PLANES, "size")]
_WORDS += ["chances", "b_seat", "clock", "winners", "game"]
TABLES = np.dtype([(name, "i8", LANES) for name in _WORDS])
# Deals that wait for a lane. Seat 0 has the lower half of each word, and seat 1 the upper.
DEALS = np.dtype([("stream", "u8", BATCH), *((name, "i8", BATCH) for name in _PLANES)])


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
    size: int, patience: int, t: Any, deals: Any, origin: np.uint64, first: int, outcomes: Outcomes
) -> None:
    """Step all the lanes of `t`, and now and then give a new game to those that are free."""
    games = outcomes.shape[1]
    begun = ended = 0
    for lane in range(LANES):
        t.game[lane], t.winners[lane] = -1, 1
    while ended < games:
        free = _free_lanes(t, patience)
        while free:
            lane = lowest(free)
            free &= free - 1
            if t.game[lane] >= 0:
                _note(t, lane, outcomes)
                ended += 1
            if begun < games:
                if begun % BATCH == 0:
                    _deal(size, deals, origin, first + begun)
                _seat(size, t, lane, deals, begun, outcomes)
                begun += 1
        for _ in range(STEPS):
            for lane in range(LANES):
                _step(t, lane)


@inlined
def _free_lanes(t: Any, patience: int) -> int:
    free = 0
    for lane in range(LANES):
        free |= int((t.winners[lane] != 0) | (t.clock[lane] >> 32 > patience)) << lane
    return free


@inlined
def _note(t: Any, lane: int, outcomes: Outcomes) -> None:
    game, clock = t.game[lane], t.clock[lane]
    outcomes[ENDING, game], outcomes[WINNERS, game] = WON, t.winners[lane]
    outcomes[ROUNDS, game], outcomes[FLIPS, game] = clock >> 32, clock & HALF
    t.game[lane] = -1


@inner
def _deal(size: int, deals: Any, origin: np.uint64, first: int) -> None:
    """The deals of `table.deal`. Its first draws only move plain cards about, so are skipped."""
    plain = size - FIGURES
    for game in range(BATCH):
        deals.stream[game] = state_at(origin, first + game, plain)
        deals.fig[game] = deals.low[game] = deals.high[game] = 0
    for figure in range(FIGURES):
        new = _bit_of(plain + figure)
        for game in range(BATCH):
            other = _bit_of(below(deals.stream[game:], plain + figure + 1))
            deals.fig[game] = _swapped_in(deals.fig[game], 1, new, other)
            deals.low[game] = _swapped_in(deals.low[game], figure >> 2 & 1, new, other)
            deals.high[game] = _swapped_in(deals.high[game], figure >> 3, new, other)


@inlined
def _bit_of(place: int) -> int:
    """Where a card of the shuffled deck is once it has been dealt."""
    return (place >> 1) + 32 * (place & 1)


@inlined
def _swapped_in(word: int, bit: int, new: int, other: int) -> int:
    change = (word >> other & 1) ^ bit
    return (word | bit << new) ^ (change << new ^ change << other)


@inlined
def _seat(size: int, t: Any, lane: int, deals: Any, game: int, outcomes: Outcomes) -> None:
    """A game begins as if seat 0 were owed no card and had an empty pile to collect."""
    fig, low, high = deals.fig[game % BATCH], deals.low[game % BATCH], deals.high[game % BATCH]
    t.b_fig[lane], t.b_low[lane], t.b_high[lane] = fig & HALF, low & HALF, high & HALF
    t.a_fig[lane], t.a_low[lane], t.a_high[lane] = fig >> 32, low >> 32, high >> 32
    t.a_size[lane] = t.b_size[lane] = size // 2
    t.pile_fig[lane] = t.pile_low[lane] = t.pile_high[lane] = t.pile_size[lane] = 0
    t.chances[lane] = t.b_seat[lane] = t.winners[lane] = 0
    t.clock[lane], t.game[lane] = -ROUND, game
    aces = count(low & high & HALF)
    outcomes[ACES, game], outcomes[ACES + 1, game] = aces, 4 - aces


@inlined
def _step(t: Any, lane: int) -> None:
    """Play up to the next figure. Every store is made every time, or AVX2 would go unused."""
    a_fig, a_low, a_high, a_size = t.a_fig[lane], t.a_low[lane], t.a_high[lane], t.a_size[lane]
    b_fig, b_low, b_high, b_size = t.b_fig[lane], t.b_low[lane], t.b_high[lane], t.b_size[lane]
    fig, low, high, size = t.pile_fig[lane], t.pile_low[lane], t.pile_high[lane], t.pile_size[lane]
    chances, b_seat, clock = t.chances[lane], t.b_seat[lane], 0

    # How many plain cards each lays. If `a` pays in full, `b` collects, and they flip by turns.
    a_lays, b_lays, paid = min(lowest(a_fig), a_size), 0, 0
    b_turns = is_broke = False
    if a_lays >= chances:
        b_fig, b_low, b_high = b_fig | fig << b_size, b_low | low << b_size, b_high | high << b_size
        b_size += size + chances
        fig = low = high = size = 0
        paid, clock, is_broke = chances, ROUND + chances, a_size == chances
        b_lays = min(lowest(b_fig), b_size)
        b_turns = b_lays <= a_lays - paid
        a_lays, b_lays = min(a_lays, b_lays + paid), min(b_lays, a_lays - paid + 1)
    plain = a_lays - paid + b_lays

    if not b_turns:  # from here, `b` is the player who is due to turn a figure
        a_fig, a_low, a_high, b_fig, b_low, b_high = b_fig, b_low, b_high, a_fig, a_low, a_high
        a_size, a_lays, b_size, b_lays, b_seat = b_size, b_lays, a_size, a_lays, b_seat ^ 1

    is_over = is_broke | (b_lays == b_size)
    winners = (1 << t.b_seat[lane] if is_broke else 2 >> b_seat) if is_over else 0
    clock += 0 if is_broke else plain + (ROUND if is_over else 1)
    is_new = -int(t.winners[lane] == 0)  # all ones until the game has ended
    t.winners[lane] |= winners & is_new
    t.clock[lane] += clock & is_new

    # A game that has ended is left without cards, so that further steps shift nothing too far.
    goes_on = int(is_over) - 1
    is_low, is_high, size = b_low >> b_lays & 1, b_high >> b_lays & 1, size + plain
    t.pile_fig[lane], t.pile_size[lane] = fig | 1 << size, size + 1 & goes_on
    t.pile_low[lane], t.pile_high[lane] = low | is_low << size, high | is_high << size
    t.chances[lane] = 1 + is_low + 2 * is_high & goes_on
    t.b_seat[lane] = b_seat
    b_lays += 1
    t.a_fig[lane], t.b_fig[lane] = a_fig >> a_lays, b_fig >> b_lays
    t.a_low[lane], t.b_low[lane] = a_low >> a_lays, b_low >> b_lays
    t.a_high[lane], t.b_high[lane] = a_high >> a_lays, b_high >> b_lays
    t.a_size[lane], t.b_size[lane] = a_size - a_lays & goes_on, b_size - b_lays & goes_on
