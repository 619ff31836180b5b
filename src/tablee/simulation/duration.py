"""How long a game lasts at a table, measured by playing it."""

from statistics import median

from tablee.games import AnyGame
from tablee.games.base import Timing
from tablee.records.preset_minutes import SEVERAL_HOURS
from tablee.simulation import simulate
from tablee.simulation.plan import Plan
from tablee.simulation.uncompiled import play_game

SEED = 1
GAMES = 1_000
CAP = 2_000  # rounds: a game that is stopped there has already lasted for hours
MATCHES = 3  # a game for points has a set number of deals, so its length hardly varies
# In the game's usual pace. A choice takes thought, and cards that are laid together overlap.
PACES_A_MOVE: dict[Timing, float] = {"turns": 2.5, "together": 0.5, "real-time": 1}
PACES_A_ROUND = 1  # to take the pile


def measure_minutes(game: AnyGame) -> int:
    """The median length, rounded as people say it."""
    minutes = median(_lengths_in_paces(game)) * game.usual_pace_ms / 60_000
    step = 1 if minutes < 15 else 5 if minutes < 60 else 10
    return min(max(1, step * round(minutes / step)), SEVERAL_HOURS)


def _lengths_in_paces(game: AnyGame) -> list[float]:
    a_move = PACES_A_MOVE[game.timing]
    if game.counts == "cards":
        found = simulate(game, GAMES, seed=SEED, cap=CAP, keep=True).arrays
        return list(map(float, found["flips"] * a_move + found["rounds"] * PACES_A_ROUND))
    plan = Plan.checked(game, SEED)
    return [len(play_game(plan, number).moves) * a_move for number in range(MATCHES)]
