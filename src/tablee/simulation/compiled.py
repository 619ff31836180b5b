"""Which kernel plays which game. A game that is not listed here is played by `uncompiled.py`.

Each kernel is imported as it is first used, since that needs Numba.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple, cast

import numpy as np

from tablee import kernels
from tablee.cards import RANKS, deck, rank_of
from tablee.games import AnyGame
from tablee.games.barbu.rules import loss_sign
from tablee.games.bataille import Bataille
from tablee.games.egyptienne import Egyptienne
from tablee.kernels.batailles import table
from tablee.kernels.streams import stream_of
from tablee.simulation import uncompiled
from tablee.simulation.deals import PLAIN
from tablee.simulation.plan import Plan
from tablee.simulation.statistics import Outcomes

MATCHES_A_STREAM = 1024  # the Barbu kernel plays this many from one stream and one pack
_AS_RANKS = bytes.maketrans(f"/{PLAIN}{RANKS}".encode(), bytes([0, 2, *map(rank_of, RANKS)]))


class Backend(NamedTuple):
    """A way to play a simulation's games: a kernel, or the Python rules."""

    play_block: Callable[[Plan, int, int], Outcomes]  # from a game's number, and how many
    replay: Callable[[Plan, int], AnyGame]  # one of those games again, move by move
    bots: tuple[str, ...] = ()  # those that a kernel has
    block_step: int = 1  # a block begins at a multiple of this


def with_kernel(plan: Plan) -> Plan:
    """The same plan, compiled if a kernel has its game and its bots, and can run here."""
    game, kernel = plan.game, KERNELS.get(plan.game.name)
    has_usual_cards = game.cards == type(game)(game.players, game.rules).cards
    suits = kernel is not None and has_usual_cards and {*plan.bots} <= {*kernel.bots}
    return replace(plan, is_compiled=suits and kernels.can_compile())


def backend_of(plan: Plan) -> Backend:
    return KERNELS[plan.game.name] if plan.is_compiled else PYTHON_RULES


def _barbu(plan: Plan, first: int, count: int) -> Outcomes:
    from tablee.kernels.barbu.matches import play_matches

    end, by_stream = first + count, []
    for start in range(first, end, MATCHES_A_STREAM):
        matches, stream = min(MATCHES_A_STREAM, end - start), stream_of(plan.seed, start)
        by_stream.append(play_matches(plan.game.rules, plan.bots, matches, stream))
    scores = np.ascontiguousarray(np.concatenate(by_stream).T)
    # Asking the rules about each match would take longer than playing it.
    best = scores.min(axis=0) if loss_sign(plan.game.rules) > 0 else scores.max(axis=0)
    winners = (scores == best) << np.arange(len(scores))[:, None]
    return Outcomes(first, np.full(count, table.WON), winners.sum(axis=0), {"scores": scores})


def _replay_barbu(plan: Plan, number: int) -> AnyGame:
    from tablee.simulation.replay import replay_match

    with np.errstate(over="ignore"):  # the generator wraps around by design
        return replay_match(plan, number - number % MATCHES_A_STREAM, number)


def _bataille(plan: Plan, first: int, count: int) -> Outcomes:
    from tablee.kernels.batailles.bataille import play_bataille

    game = cast(Bataille, plan.game)
    given = _given(plan, first, count)
    return _from_rows(first, play_bataille(game, plan.cap, plan.seed, first, count, given))


def _egyptienne(plan: Plan, first: int, count: int) -> Outcomes:
    from tablee.kernels.batailles.beggar import play_beggar
    from tablee.kernels.batailles.egyptienne import play_egyptienne

    game = cast(Egyptienne, plan.game)
    is_beggar = game.players == 2 and not game.has_slaps and game.cards == deck(game.rules.deck)
    if is_beggar and not plan.are_deals_given:
        rows = play_beggar(game, plan.cap, plan.seed, first, count)
    else:
        given = _given(plan, first, count)
        rows = play_egyptienne(game, plan.reflexes, plan.cap, plan.seed, first, count, given)
    return _from_rows(first, rows)


def _given(plan: Plan, first: int, count: int) -> table.Given:
    if not plan.are_deals_given:
        return table.SHUFFLED
    games = np.arange(first, first + count) // plan.times - plan.first_deal
    text = "/".join(plan.deals[games[0] : games[-1] + 1]) + "/"
    ranks = np.frombuffer(bytearray(text, "ascii").translate(_AS_RANKS), np.uint8)
    pack_starts = np.concatenate([[0], np.flatnonzero(ranks == 0) + 1])
    return table.Given(ranks, pack_starts[:: plan.game.players].copy(), games - games[0])


def _from_rows(first: int, rows: Any) -> Outcomes:
    figures = {"rounds": rows[table.ROUNDS], "flips": rows[table.FLIPS], "aces": rows[table.ACES :]}
    return Outcomes(first, rows[table.ENDING], rows[table.WINNERS], figures)


PYTHON_RULES = Backend(uncompiled.play_block, uncompiled.play_game)
KERNELS = {
    "barbu": Backend(_barbu, _replay_barbu, ("baseline", "random"), MATCHES_A_STREAM),
    "bataille": Backend(_bataille, uncompiled.play_game),
    "egyptienne": Backend(_egyptienne, uncompiled.play_game),
}
