"""How each game of a block ended, and the same as lines of CSV or as arrays."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.kernels.batailles.table import ENDINGS

__all__ = ["ENDINGS", "Outcomes", "arrays", "by_seat", "csv_heading", "csv_lines"]


class Outcomes(NamedTuple):
    """The last axis of each array is the game."""

    first: int  # the number of the first game
    ending: NDArray[np.int64]  # its place in `ENDINGS`
    winners: NDArray[np.int64]  # a bit for each seat
    figures: dict[str, NDArray[Any]]  # `rounds`, `flips` and each seat's `aces`; or its `scores`


def by_seat(figures: Mapping[str, NDArray[Any]]) -> dict[str, NDArray[Any]]:
    """A figure that each seat has takes a column a seat, as in `aces_0`."""
    columns = {}
    for name, values in figures.items():
        each = "score" if name == "scores" else name
        if values.ndim == 1:
            columns[name] = values
        else:
            columns |= {f"{each}_{seat}": own for seat, own in enumerate(values)}
    return columns


def csv_heading(outcomes: Outcomes) -> str:
    return ",".join(["game", "ending", "winners", *by_seat(outcomes.figures)]) + "\n"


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


def arrays(players: int, blocks: Sequence[Outcomes]) -> dict[str, NDArray[Any]]:
    """A row a game, and where it applies a column a seat."""
    winners = np.concatenate([block.winners for block in blocks])
    return {
        "ending": np.array(ENDINGS)[np.concatenate([block.ending for block in blocks])],
        "won": (winners[:, None] >> np.arange(players) & 1).astype(bool),
    } | {
        name: np.concatenate([block.figures[name].T for block in blocks])
        for name in blocks[0].figures
    }
