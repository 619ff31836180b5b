"""Measure how long each preset lasts, and store it: `python scripts/preset_minutes.py`."""

from tablee.games import GAMES
from tablee.games.editing import settled
from tablee.records.preset_minutes import FILE
from tablee.records.rules_file import presets
from tablee.simulation.duration import measure_minutes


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
