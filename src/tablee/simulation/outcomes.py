"""How each of a block of games ends, from the kernel that suits the plan."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.cards import deck
from tablee.games.bataille import Bataille
from tablee.games.egyptienne import Egyptienne
from tablee.kernels.batailles import table
from tablee.kernels.streams import stream_of
from tablee.simulation.plan import Plan
from tablee.simulation.replay import MATCHES_A_STREAM, replay


class Outcomes(NamedTuple):
    """The last axis of each array is the game."""

    first: int  # the number of the first game
    ending: NDArray[np.int64]  # its place in `ENDINGS`
    winners: NDArray[np.int64]  # a bit for each seat
    figures: dict[str, NDArray[Any]]  # `rounds`, `flips` and each seat's `aces`; or its `scores`


def grain(plan: Plan) -> int:
    """A block begins at a multiple of this."""
    return MATCHES_A_STREAM if plan.bots and plan.is_compiled else 1


def play_block(plan: Plan, first: int, count: int) -> Outcomes:
    if plan.bots:
        scores = np.ascontiguousarray(_barbu(plan, first, count).T)
        winners = (scores == scores.min(axis=0)) << np.arange(len(scores))[:, None]
        return Outcomes(first, np.full(count, table.WON), winners.sum(axis=0), {"scores": scores})
    found = _bataille(plan, first, count)
    figures = {"rounds": found[table.ROUNDS], "flips": found[table.FLIPS]}
    figures["aces"] = found[table.ACES :]
    return Outcomes(first, found[table.ENDING], found[table.WINNERS], figures)


def _bataille(plan: Plan, first: int, count: int) -> Any:
    from tablee.kernels.batailles.bataille import play_bataille
    from tablee.kernels.batailles.beggar import play_beggar
    from tablee.kernels.batailles.egyptienne import play_egyptienne

    game = plan.game
    if isinstance(game, Bataille):
        return play_bataille(game, plan.cap, plan.seed, first, count)
    assert isinstance(game, Egyptienne)
    if game.players == 2 and not game.rules.slaps and game.cards == deck(game.rules.deck):
        return play_beggar(game, plan.cap, plan.seed, first, count)
    return play_egyptienne(game, plan.reflexes, plan.cap, plan.seed, first, count)


def _barbu(plan: Plan, first: int, count: int) -> NDArray[np.float64]:
    from tablee.kernels.barbu.matches import play_matches

    end = first + count
    if not plan.is_compiled:
        return np.array([replay(plan, n).summary()["scores"] for n in range(first, end)], float)
    return np.concatenate(
        [
            play_matches(
                plan.game.rules,
                plan.bots,
                min(MATCHES_A_STREAM, end - start),
                stream_of(plan.seed, start),
            )
            for start in range(first, end, MATCHES_A_STREAM)
        ]
    )
