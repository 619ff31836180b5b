"""From moves to minutes: how long people would take to play them."""

from collections.abc import Mapping
from typing import Any

from tablee.games import AnyGame
from tablee.games.base import Timing

# In the game's usual pace. A choice takes thought, and cards that are laid together overlap.
PACES_A_MOVE: dict[Timing, float] = {"turns": 2.5, "together": 0.5, "real-time": 1}
PACES_A_ROUND = 1  # to take the pile


def at_a_table(game: AnyGame, moves: float, rounds: float = 0) -> float:
    paces = moves * PACES_A_MOVE[game.timing] + rounds * PACES_A_ROUND
    return paces * game.usual_pace_ms / 60_000


def minutes_of(
    game: AnyGame, rounds: Mapping[str, Any], flips: Mapping[str, Any]
) -> dict[str, float | None]:
    """The spread of flips, in minutes. Each flip takes its share of the time to take the piles."""
    if flips["mean"] is None:
        return dict.fromkeys(("a_flip", "mean", "median", "max"))
    a_flip = at_a_table(game, flips["mean"], rounds["mean"]) / flips["mean"]
    return {"a_flip": a_flip} | {key: a_flip * flips[key] for key in ("mean", "median", "max")}
