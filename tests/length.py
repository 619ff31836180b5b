"""Unless `TABLEE_FULL` is set, long checks take a short form, and those marked `long` wait."""

import os

FULL = bool(os.environ.get("TABLEE_FULL"))
EVENINGS = int(os.environ.get("TABLEE_EVENINGS", "4" if FULL else "1"))  # each has its own seed
DECK = 52 if FULL else 24
SMALL_DECK = 32 if FULL else 24


def examples(in_full):
    """How many seeded examples a property is tried on."""
    return in_full if FULL else in_full // 3
