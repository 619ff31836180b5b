"""The figures of each game: as lines of CSV, or as arrays."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.kernels.batailles.table import ENDINGS
from tablee.simulation.outcomes import Outcomes
from tablee.simulation.plan import Plan


def csv_heading(plan: Plan) -> str:
    lengths, each = ([], "score") if plan.bots else (["rounds", "flips"], "aces")
    seats = [f"{each}_{seat}" for seat in range(plan.game.players)]
    return ",".join(["game", "ending", "winners", *lengths, *seats]) + "\n"


def csv_lines(outcomes: Outcomes) -> str:
    figures = np.vstack(list(outcomes.figures.values()))
    line = "%d,%s,%s" + (",%.15g" if figures.dtype.kind == "f" else ",%d") * len(figures) + "\n"
    columns = (
        range(outcomes.first, outcomes.first + len(outcomes.ending)),
        map(ENDINGS.__getitem__, outcomes.ending.tolist()),
        map(_seats, outcomes.winners.tolist()),
        *figures.tolist(),
    )
    return "".join(map(line.__mod__, zip(*columns, strict=True)))


@cache
def _seats(winners: int) -> str:
    return " ".join(str(seat) for seat in range(winners.bit_length()) if winners >> seat & 1)


def arrays(plan: Plan, blocks: Sequence[Outcomes]) -> dict[str, NDArray[Any]]:
    """A row a game, and where it applies a column a seat."""
    winners = np.concatenate([block.winners for block in blocks])
    return {
        "ending": np.array(ENDINGS)[np.concatenate([block.ending for block in blocks])],
        "won": (winners[:, None] >> np.arange(plan.game.players) & 1).astype(bool),
    } | {
        name: np.concatenate([block.figures[name].T for block in blocks])
        for name in blocks[0].figures
    }
