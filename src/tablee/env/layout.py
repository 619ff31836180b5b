"""The actions, and the parts of an observation. Both environments take them from here."""

from functools import cache, lru_cache
from math import prod
from typing import Any

import numpy as np
from gymnasium import spaces

from tablee.cards import ORDER, RANKS, SUITS
from tablee.games.barbu.contracts import BUILT_IN
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.own import MAX_OWN
from tablee.games.barbu.rules import BarbuRules

CONTRACTS = (*BUILT_IN, *(f"own {number}" for number in range(1, MAX_OWN + 1)))
ACTIONS = (
    *ORDER,
    "pass",
    *CONTRACTS,
    *(f"trump {suit}" for suit in SUITS),
    *(f"open {rank}" for rank in RANKS),
    *(f"double {step}" for step in range(1, Barbu.player_range[1])),
)
STEPS = ("choosing", "naming", "doubling", "playing")
FLAGS = (
    *("domino", "hearts_guarded", "hearts_break", "overtrump", "must_shed", "ace_again"),
    *("ace_chains", "chooser_doubles", "doubling", "redoubles", "doubles_anyone", "shared"),
)
MOST_TRICKS = 17
POINTS = 100  # An observation counts points in hundreds.
_BOUND = 1e5  # more than any total, in hundreds of points


@cache
def observation_type(players: int) -> np.dtype[Any]:
    """An observation as a record of 32-bit floats. `docs/research.md` says what each part holds."""
    cards, seats = len(ORDER), players
    shapes = {
        "hand": (cards,),
        "unseen": (cards,),
        "played": (seats, cards),
        "order": (cards,),
        "trick": (cards,),
        "pot": (1,),
        "winning": (seats,),
        "voids": (seats, len(SUITS)),
        "hand_sizes": (seats,),
        "points": (seats,),
        "sweeping": (seats,),
        "step": (len(STEPS),),
        "to_act": (seats,),
        "declarer": (seats,),
        "trumps": (len(SUITS),),
        "opening": (len(RANKS),),
        "doubles": (seats, seats),
        "owed": (seats,),
        "totals": (seats,),
        "deals_left": (1,),
        "remaining": (len(CONTRACTS),),
        # What follows depends on the contract alone.
        "contract": (len(CONTRACTS),),
        "card_prices": (cards,),
        "trick_prices": (MOST_TRICKS,),
        "place_prices": (seats,),
        "sweep": (2,),
        "flags": (len(FLAGS),),
    }
    return np.dtype([(name, np.float32, shape) for name, shape in shapes.items()])


def observation_slices(players: int = 4) -> dict[str, slice]:
    """Where each part of an observation lies."""
    kind, slices, start = observation_type(Barbu(players).players), {}, 0
    for name in kind.names or ():
        end = start + prod(kind[name].shape)
        slices[name] = slice(start, end)
        start = end
    return slices


def observation_space(players: int) -> spaces.Dict:
    size = observation_type(players).itemsize // np.dtype(np.float32).itemsize
    return spaces.Dict(
        observation=spaces.Box(-_BOUND, _BOUND, (size,), np.float32),
        action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
    )


@lru_cache(maxsize=256)
def contract_slots(rules: BarbuRules) -> dict[str, int]:
    """Each contract's place in `CONTRACTS`. A table's own are numbered in the order of its list."""
    invented = [name for name in rules.contracts if name not in BUILT_IN]
    return {
        name: CONTRACTS.index(name if name in BUILT_IN else f"own {invented.index(name) + 1}")
        for name in rules.contracts
    }
