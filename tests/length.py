"""The long checks have a short form, which runs unless `TABLEE_FULL` is set."""

import os

FULL = bool(os.environ.get("TABLEE_FULL"))
EVENINGS = int(os.environ.get("TABLEE_EVENINGS", "4" if FULL else "1"))  # each has its own seed
DECK = 52 if FULL else 32
