"""Measure how long each preset lasts, and store it: `python scripts/preset_minutes.py`."""

from statistics import median

from tablee.games import GAMES, AnyGame, presets
from tablee.games.settling import settled
from tablee.records.preset_minutes import FILE, SEVERAL_HOURS
from tablee.simulation import simulate
from tablee.simulation.plan import Plan
from tablee.simulation.result import minutes_at_a_table
from tablee.simulation.uncompiled import play_game

SEED = 1
SAMPLE = 1_000  # games
CAP = 2_000  # rounds: a game that is stopped there has already lasted for hours
MATCHES = 3  # a game for points has a set number of deals, so its length hardly varies


def measure_minutes(game: AnyGame) -> int:
    """The median length, rounded as people say it."""
    minutes = median(_lengths_in_minutes(game))
    step = 1 if minutes < 15 else 5 if minutes < 60 else 10
    return min(max(1, step * round(minutes / step)), SEVERAL_HOURS)


def _lengths_in_minutes(game: AnyGame) -> list[float]:
    if game.counts == "cards":
        found = simulate(game, SAMPLE, seed=SEED, cap=CAP, keep=True).arrays
        lengths = zip(found["flips"].tolist(), found["rounds"].tolist(), strict=True)
        return [minutes_at_a_table(game, flips, rounds) for flips, rounds in lengths]
    plan = Plan.checked(game, SEED)
    return [
        minutes_at_a_table(game, len(play_game(plan, number).moves)) for number in range(MATCHES)
    ]


def table_sizes(game: str) -> range:
    fewest, most = GAMES[game].player_range
    return range(fewest, most + 1)


def measure(game: str, preset: str, players: int) -> int:
    """With what the rules form changes to seat that many, such as a second deck."""
    return measure_minutes(settled(GAMES[game], players, presets(game)[preset])[0])


def game_table(game: str) -> str:
    lines = [f"[{game}]"]
    for preset in presets(game):
        each = (f"{players} = {measure(game, preset, players)}" for players in table_sizes(game))
        lines.append(f"{preset} = {{ {', '.join(each)} }}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    note = "# Minutes, by number of players. Written by scripts/preset_minutes.py.\n"
    FILE.write_text("\n".join([note, *map(game_table, GAMES)]), encoding="utf-8")
