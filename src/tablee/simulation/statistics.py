"""How each game of a block ended, as arrays or lines of CSV; and the counts that add them up.

Counts add up exactly, so how a run is cut up changes nothing.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.cards import ACE, RANK
from tablee.kernels.batailles.table import ENDINGS
from tablee.simulation.frequencies import Frequencies
from tablee.simulation.plan import Plan
from tablee.simulation.result import LongGame, Simulation, longest_in_block, longest_of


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


def counted(plan: Plan, outcomes: Outcomes) -> Simulation:
    winners, figures = outcomes.winners, outcomes.figures
    endings = {name: np.count_nonzero(outcomes.ending == code) for code, name in enumerate(ENDINGS)}
    won = [winners >> seat & 1 for seat in range(plan.game.players)]
    rounds, flips, aces = Frequencies(), Frequencies(), np.zeros((0, 2), np.int64)
    longest: tuple[LongGame, ...] = ()
    if "aces" in figures:
        is_all_decided = winners.all()
        decided = slice(None) if is_all_decided else winners != 0
        rounds = Frequencies.of(figures["rounds"][decided])
        flips = Frequencies.of(figures["flips"][decided])
        lengths = figures["flips"] if is_all_decided else figures["flips"] * (winners != 0)
        longest = longest_in_block(plan, outcomes.first, lengths, figures["rounds"], flips.values)
        aces = _packs_and_wins(plan, figures["aces"], won)
    return Simulation(
        replace(plan, deals=plan.deals[:1]),  # the first stands for the longest, if none is won
        games=len(winners),
        endings={name: int(games) for name, games in endings.items()},
        wins=np.array([games.sum() for games in won], np.int64),  # Windows would take 32 bits
        rounds=rounds,
        flips=flips,
        scores=tuple(map(Frequencies.of, figures.get("scores", ()))),
        aces=aces,
        longest_games=longest,
        shared_wins=int(np.count_nonzero(winners & (winners - 1))),
    )


def _packs_and_wins(plan: Plan, aces: NDArray[Any], won: list[NDArray[Any]]) -> NDArray[Any]:
    """A row for each count of aces: how many packs had so many, and how many of those won."""
    in_the_deck = sum(RANK[card] == ACE for card in plan.game.cards)
    most = int(aces.max()) if plan.are_deals_given else in_the_deck
    # One pass counts both: a pack with n aces goes to cell 2n if it lost, and 2n + 1 if it won.
    by_seat = [
        np.bincount(2 * dealt + has_won, minlength=2 * most + 2)
        for dealt, has_won in zip(aces, won, strict=True)
    ]
    losses, wins = np.sum(by_seat, axis=0).reshape(-1, 2).T
    return np.column_stack([losses + wins, wins])


def merged(early: Simulation | None, late: Simulation) -> Simulation:
    if early is None:
        return late
    aces = np.zeros((max(len(early.aces), len(late.aces)), 2), np.int64)
    for rows in (early.aces, late.aces):
        aces[: len(rows)] += rows
    return Simulation(
        early.plan,
        games=early.games + late.games,
        endings={name: early.endings[name] + late.endings[name] for name in ENDINGS},
        wins=early.wins + late.wins,
        rounds=early.rounds + late.rounds,
        flips=early.flips + late.flips,
        scores=tuple(one + other for one, other in zip(early.scores, late.scores, strict=True)),
        aces=aces,
        longest_games=longest_of(early.plan, early.longest_games + late.longest_games),
        shared_wins=early.shared_wins + late.shared_wins,
    )
