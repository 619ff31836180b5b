"""Unless `TABLEE_FULL` is set, long checks take a short form, and those marked `long` wait."""

import os

FULL = bool(os.environ.get("TABLEE_FULL"))
EVENINGS = int(os.environ.get("TABLEE_EVENINGS", "4" if FULL else "1"))  # each has its own seed
DECK = 52 if FULL else 32
