"""The rules of Beggar-my-neighbour for two, played in every lane at once, a figure at each step.

A pack is a ring of 64 places, filled from its `top` to just before its `end`. Plain cards are all
alike, so only its figures are listed, from the top down. Each is a byte: its place times four, plus
the chances that it gives, less one.

A pack's list goes on past the figures that it has `held`, with those of the pile, at the places
where they will be if this pack collects it. So collecting moves no card.

`a` is the player who must answer the last figure, and `b` the one who turned it.
"""

from typing import Any, TypeAlias

import numpy as np

from tablee.kernels.compiler import inlined
from tablee.kernels.lanes import LANES, Row, add_to, load, store, where

FIGURES, RING = 16, 64

Tables: TypeAlias = Any  # a record of this type, with a game in each lane:
TABLES = np.dtype(
    [
        ("a_figures", "u1", (FIGURES, LANES)),
        ("b_figures", "u1", (FIGURES, LANES)),
        *((f"{pack}_{name}", "u1", LANES) for pack in "ab" for name in ("top", "end", "held")),
        ("height", "u1", LANES),  # of the pile
        ("chances", "u1", LANES),  # that `a` has
        ("b_seat", "u1", LANES),  # as a bit, like `winners`
        ("winners", "u1", LANES),  # 0 until the game ends. Further steps then change no result
        ("rounds", "u2", LANES),
        ("flips", "u2", LANES),
        ("game", "i8", LANES),
    ]
)
BOTH_SEATS = 0b11


@inlined
def step(t: Tables) -> None:
    """Play up to the next figure, and turn it. Lanes cannot branch, so they use masks."""
    was_playing = load(t.winners) == 0
    collects, paid = _pay(t)
    a_is_out = collects & (load(t.a_top) == load(t.a_end)) & was_playing
    add_to(t.winners, a_is_out & load(t.b_seat))

    is_playing = was_playing ^ a_is_out
    a_turns, laid = _lay_plain_cards(t, collects)
    _change_sides(t, a_turns)
    b_is_out = (load(t.b_held) == 0) & is_playing
    add_to(t.winners, b_is_out & (load(t.b_seat) ^ BOTH_SEATS))
    _turn_figure(t, a_turns)

    add_to(t.flips, (paid & was_playing) + (where(b_is_out, laid, laid + 1) & is_playing))
    add_to(t.rounds, (collects & was_playing & 1) + (b_is_out & 1))


@inlined
def _pay(t: Tables) -> tuple[Row, Row]:
    """Where `a` has no figure within its chances, it lays that many cards, and `b` collects."""
    chances = load(t.chances)
    collects = chances <= _plain_on_top(t.a_figures, t.a_top, t.a_end, t.a_held)
    paid, pile = chances & collects, load(t.height) & collects
    add_to(t.a_top, paid)
    add_to(t.b_end, pile + paid)
    store(t.b_held, where(collects, FIGURES - load(t.a_held), load(t.b_held)))
    store(t.height, load(t.height) - pile)
    return collects, paid


@inlined
def _lay_plain_cards(t: Tables, is_new_round: Row) -> tuple[Row, Row]:
    """Until a figure is due, or a card from an empty pack. Returns where from `a`, and how many.

    In a new round they flip by turns, and `b` begins. Otherwise `a` flips alone.
    """
    a_plain = _plain_on_top(t.a_figures, t.a_top, t.a_end, t.a_held)
    b_plain = _plain_on_top(t.b_figures, t.b_top, t.b_end, t.b_held)
    a_turns = where(is_new_round, a_plain < b_plain, 255)
    a_lays, b_lays = where(a_turns, a_plain, b_plain), min(b_plain, a_plain + 1) & is_new_round
    add_to(t.a_top, a_lays)
    add_to(t.b_top, b_lays)
    add_to(t.height, a_lays + b_lays)
    return a_turns, a_lays + b_lays


@inlined
def _plain_on_top(figures: Any, top: Any, end: Any, held: Any) -> Row:
    return where(load(held) == 0, load(end), load(figures[0]) >> 2) - load(top) & RING - 1


@inlined
def _change_sides(t: Tables, mask: Row) -> None:
    """All but the lists, which `_turn_figure` swaps as it moves them, to go through them once."""
    store(t.b_seat, load(t.b_seat) ^ mask & BOTH_SEATS)
    _swap(mask, t.a_top, t.b_top)
    _swap(mask, t.a_end, t.b_end)
    _swap(mask, t.a_held, t.b_held)


@inlined
def _swap(mask: Row, one: Any, other: Any) -> None:
    change = (load(one) ^ load(other)) & mask
    store(one, load(one) ^ change)
    store(other, load(other) ^ change)


@inlined
def _turn_figure(t: Tables, has_changed_sides: Row) -> None:
    """The top card of `b` leaves the head of its list, and joins the tail of both."""
    _swap(has_changed_sides, t.a_figures[0], t.b_figures[0])
    kind, height = load(t.b_figures[0]) & 3, load(t.height)
    add_to(t.b_top, 1)
    store(t.b_held, load(t.b_held) - 1)
    store(t.height, height + 1)
    store(t.chances, kind + 1)

    # A list has every figure but those that the other pack holds.
    a_tail, a_new = FIGURES - 1 - load(t.b_held), load(t.a_end) + height << 2 | kind
    b_tail, b_new = FIGURES - 1 - load(t.a_held), load(t.b_end) + height << 2 | kind
    for slot in range(FIGURES):
        behind = b_new
        if slot + 1 < FIGURES:
            _swap(has_changed_sides, t.a_figures[slot + 1], t.b_figures[slot + 1])
            behind = load(t.b_figures[slot + 1])
        store(t.a_figures[slot], where(a_tail == slot, a_new, load(t.a_figures[slot])))
        store(t.b_figures[slot], where(b_tail == slot, b_new, behind))
