"""The whole `tablee simulate` command: its first run, its time and memory, and a second core.

python benchmarks/simulation_scale.py  # on Linux or macOS
"""

import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

from tablee import new_game
from tablee.simulation import simulate

# For each, a number of games that takes one core about a second.
TABLES = {
    "Beggar-my-neighbour": ("egyptienne", {"slaps": ""}, 8_000_000),
    "Bataille": ("bataille", {}, 400_000),
    "Bataille égyptienne": ("egyptienne", {}, 400_000),
    "Barbu": ("barbu", {}, 250_000),
}


class Cost(NamedTuple):
    wall: float
    cpu: float
    megabytes: float


def command(cache: str, name: str, options: dict[str, str], games: int) -> Cost:
    words = ["simulate", name, f"--games={games}", "--seed=1", "--jobs=2", "--json"]
    words += [f"--rule={key}={value}" for key, value in options.items()]
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "tablee", *words],
        stdout=subprocess.DEVNULL,
        env=os.environ | {"NUMBA_CACHE_DIR": cache},
    )
    _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{words} failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


def gain_from_two_cores(name: str, options: dict[str, str], games: int) -> float:
    best = {1: float("inf"), 2: float("inf")}
    for jobs in (1, 2) * 4:
        start = time.perf_counter()
        simulate(new_game(name, rules=options), games, seed=1, jobs=jobs)
        best[jobs] = min(best[jobs], time.perf_counter() - start)
    return best[1] / best[2]


def main() -> None:
    # Commands come first: a child's peak memory counts what its parent held when it began.
    for title, (name, options, _games) in TABLES.items():
        with tempfile.TemporaryDirectory() as cache:
            for label, games in ("cold", 1), ("warm", 1), ("warm", 10**6), ("warm", 10**7):
                wall, cpu, megabytes = command(cache, name, options, games)
                print(f"{title:20}{label}{games:12,}{wall:6.1f} s{cpu:6.1f} s of CPU", end="")
                print(f"{megabytes:5.0f} MB", flush=True)
    for title, table in TABLES.items():
        print(f"{title:20}two cores: {gain_from_two_cores(*table):.2f} times one", flush=True)


if __name__ == "__main__":
    main()
