"""How long a game lasts at a table, measured by playing it."""

from statistics import median

from tablee.games import AnyGame
from tablee.records.preset_minutes import SEVERAL_HOURS
from tablee.simulation import simulate
from tablee.simulation.minutes import at_a_table
from tablee.simulation.plan import Plan
from tablee.simulation.uncompiled import play_game

SEED = 1
GAMES = 1_000
CAP = 2_000  # rounds: a game that is stopped there has already lasted for hours
MATCHES = 3  # a game for points has a set number of deals, so its length hardly varies


def measure_minutes(game: AnyGame) -> int:
    """The median length, rounded as people say it."""
    minutes = median(_lengths_in_minutes(game))
    step = 1 if minutes < 15 else 5 if minutes < 60 else 10
    return min(max(1, step * round(minutes / step)), SEVERAL_HOURS)


def _lengths_in_minutes(game: AnyGame) -> list[float]:
    if game.counts == "cards":
        found = simulate(game, GAMES, seed=SEED, cap=CAP, keep=True).arrays
        lengths = zip(found["flips"].tolist(), found["rounds"].tolist(), strict=True)
        return [at_a_table(game, flips, rounds) for flips, rounds in lengths]
    plan = Plan.checked(game, SEED)
    return [at_a_table(game, len(play_game(plan, number).moves)) for number in range(MATCHES)]
