"""What the lab can be asked to play, and playing it in the time allowed."""

import time
from typing import Annotated, Any, TextIO

from msgspec import Meta, Struct

from tablee import kernels
from tablee.errors import TableeError
from tablee.games import AnyGame, new_game
from tablee.processes import is_asked_to_stop
from tablee.simulation import Simulation, simulate

MAX_GAMES = 1_000_000
# A run that takes longer gives the games played so far. A device is slow, and keeps nobody waiting.
MAX_SECONDS = 30 if kernels.IN_BROWSER else 4
TO_REPEAT = 3  # times as long, so that a run which was played once is not cut the second time


class _Sample(Struct, forbid_unknown_fields=True):
    game: Annotated[str, Meta(examples=["bataille"])]
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES)]
    seed: Annotated[int, Meta(ge=0, le=2**53)]


class Run(_Sample):
    """A seed fixes the games, so nothing is stored: the CSV and the longest game repeat the run."""

    seats: int | None = None
    rules: dict[str, Any] | str = {}

    def new_game(self) -> AnyGame:
        return new_game(self.game, self.seats, self.rules)


class RowsWanted(Run):
    spreadsheet: Annotated[
        bool,
        Meta(description="As the page reads, in the request's language; players count from 1."),
    ] = False


class Variant(Struct, forbid_unknown_fields=True):
    seats: int | None = None
    rules: dict[str, Any] | str = {}


class ReportWanted(_Sample):
    """One variant, or two to compare. Each is played from the same seed."""

    variants: Annotated[list[Variant], Meta(min_length=1, max_length=2)]

    def runs(self) -> list[Run]:
        return [Run(self.game, self.games, self.seed, v.seats, v.rules) for v in self.variants]


def play(
    run: Run, games: int, *, csv: TextIO | None = None, keep: bool = False, patience: int = 1
) -> Simulation:
    """The run's first `games`, or as many as there is time for."""
    started: list[float] = []

    def is_late(_so_far: Simulation) -> bool:
        if is_asked_to_stop():
            raise TableeError("cut_short")
        started.append(time.process_time())  # from the first chunk: compiling does not count
        return started[-1] - started[0] > MAX_SECONDS * patience

    return simulate(run.new_game(), games, seed=run.seed, csv=csv, keep=keep, progress=is_late)
