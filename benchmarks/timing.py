"""Timing that stays fair on a busy machine."""

import gc
import time
from collections.abc import Callable, Mapping
from typing import TypeVar

K = TypeVar("K")


def best_rates(runs: Mapping[K, Callable[[], int]], repeats: int) -> dict[K, float]:
    """Each run's best rate, in moves a second of CPU time. A run returns how many moves it made.

    The runs take turns, so that a slow spell falls on all of them alike.
    """
    best = dict.fromkeys(runs, 0.0)
    for _ in range(repeats):
        for name, run in runs.items():
            gc.collect()
            start = time.process_time()
            moves = run()
            best[name] = max(best[name], moves / (time.process_time() - start))
    return best
