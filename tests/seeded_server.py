"""`tablee`, with seeded cards and bots. `tests/serving.py` starts it for the tests.

The seed is the running test's name, in the file `TABLEE_SEED_FILE`, with the number of tables that
the test has opened. So a test has the same cards at every run, whichever tests came before it.
"""

import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

from tablee.cli import main
from tablee.tables import table

opened = Counter()


def next_generator():
    test = Path(os.environ["TABLEE_SEED_FILE"]).read_text("utf-8")
    opened[test] += 1
    return Random(f"{test} {opened[test]}")


if __name__ == "__main__":
    table.SystemRandom = next_generator
    sys.exit(main())
