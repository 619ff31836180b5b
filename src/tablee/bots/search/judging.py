"""From playouts to estimates. Moves that are within the search's error are called equal."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tablee.bots.search.methods import Method

Losses: TypeAlias = NDArray[np.float64]  # a row for each move, and a column for each sample

BATCHES = 20  # samples that follow each other are alike, so errors are taken over batches of them
LEAST_ERROR = 0.001  # of a deal's stake: however well they agree, playouts only imitate a game
ROUNDS = 8  # of playouts, between which hopeless moves are dropped


def samples_for(playouts: int, moves: int) -> int:
    return BATCHES * max(1, round(playouts / moves / BATCHES))


def gaps_and_errors(losses: Losses, stake: float) -> tuple[int, Losses, Losses]:
    """The leader's row; how far each move is behind it; and the standard error of that."""
    leader = int(losses.mean(axis=1).argmin())
    gaps = (losses - losses[leader]).reshape(len(losses), BATCHES, -1).mean(axis=2)
    errors = gaps.std(axis=1, ddof=1) / BATCHES**0.5
    return leader, gaps.mean(axis=1), errors.clip(LEAST_ERROR * stake)


def costs_of(losses: Losses, stake: float, method: Method) -> tuple[float, list[float]]:
    """The best move's mean loss, and how much more each move loses, if that is beyond doubt."""
    leader, gaps, errors = gaps_and_errors(losses, stake)
    costs = np.where(gaps > method.doubt * errors, gaps, 0.0)
    return float(losses[leader].mean()), costs.tolist()


def race(
    moves: list[int], play_out: Callable[[Sequence[int], int], Losses], stake: float, method: Method
) -> tuple[float, dict[int, float]]:
    """As `costs_of`, by move. One that is dropped keeps the gap that it had to the leader."""
    rounds = ROUNDS if method.drop_behind else 1
    losses = np.zeros((len(moves), 0))
    dropped: list[tuple[int, int, float]] = []
    for _ in range(rounds):
        samples = samples_for(method.playouts // rounds, len(moves))
        losses = np.hstack([losses, play_out(moves, samples)])
        if method.drop_behind:
            leader, gaps, errors = gaps_and_errors(losses, stake)
            stays = gaps <= method.drop_behind * errors
            dropped += [(moves[i], moves[leader], float(gaps[i])) for i in np.flatnonzero(~stays)]
            moves, losses = [moves[i] for i in np.flatnonzero(stays)], losses[stays]
        if (losses == losses[0]).all():  # one is left, or nothing will tell them apart
            break
    best, costs_left = costs_of(losses, stake, method)
    costs = dict(zip(moves, costs_left, strict=True))
    for move, ahead, behind_by in reversed(dropped):
        costs[move] = costs[ahead] + behind_by
    return best, costs
