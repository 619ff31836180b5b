"""About how long each preset lasts. It is measured beforehand, so that no request has to."""

from functools import cache
from pathlib import Path

import msgspec

FILE = Path(__file__).with_suffix(".toml")
SEVERAL_HOURS = 180  # minutes; it stands for any greater length too


@cache
def preset_minutes() -> dict[str, dict[str, dict[int, int]]]:
    """A game's usual length in minutes, by game, preset and number of players."""
    return msgspec.toml.decode(FILE.read_bytes(), type=dict[str, dict[str, dict[int, int]]])
