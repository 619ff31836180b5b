"""The lab's work. It runs in one low-priority process, so that a class cannot slow a table."""

import asyncio
import io
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from tablee.errors import TableeError
from tablee.games import AnyGame, new_game
from tablee.language import _, current_language, speaking
from tablee.language.events import describe_event
from tablee.simulation import Simulation, simulate

MAX_GAMES = 1_000_000
MAX_CSV_ROWS = 100_000
MAX_SECONDS = 4  # a run that takes longer gives the games played so far
MAX_WAITING = 70  # a class of thirty, each comparing two variants
MAX_FRAMES = 20_000


class Run(Struct, forbid_unknown_fields=True):
    """A seed fixes the games, so nothing is stored: the CSV and the longest game repeat the run."""

    game: Annotated[str, Meta(examples=["bataille"])]
    games: Annotated[int, Meta(ge=1, le=MAX_GAMES)]
    seed: Annotated[int, Meta(ge=0, le=2**53)]
    seats: int | None = None
    rules: dict[str, Any] = {}

    def new_game(self) -> AnyGame:
        return new_game(self.game, self.seats, self.rules)


class Lab:
    def __init__(self) -> None:
        self._process: ProcessPoolExecutor | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def do(self, work: Callable[[Run], bytes], run: Run) -> bytes:
        run.new_game()  # bad rules are refused before the queue
        if self._waiting >= MAX_WAITING:
            raise TableeError("busy")
        self._waiting += 1
        try:
            async with self._turn:
                spawn = multiprocessing.get_context("spawn")
                self._process = self._process or ProcessPoolExecutor(1, spawn, _settle_in)
                return await asyncio.wrap_future(
                    self._process.submit(_in_language, current_language(), work, run)
                )
        except BrokenExecutor:
            self._process = None
            raise TableeError("busy") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._process:
            self._process.shutdown(wait=False, cancel_futures=True)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(19)

    def leave_with_the_server() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=leave_with_the_server, daemon=True).start()


def _in_language(language: str, work: Callable[[Run], bytes], run: Run) -> bytes:
    with speaking(language):
        return work(run)


def _simulate(
    run: Run, games: int, csv: io.StringIO | None = None, patience: int = 1
) -> Simulation:
    started: list[float] = []

    def is_late(_so_far: Simulation) -> bool:
        started.append(time.process_time())  # from the first chunk: compiling does not count
        return started[-1] - started[0] > MAX_SECONDS * patience

    return simulate(run.new_game(), games, seed=run.seed, csv=csv, progress=is_late)


def statistics(run: Run) -> bytes:
    return msgspec.json.encode(_simulate(run, run.games).summary())


def rows(run: Run) -> bytes:
    text = io.StringIO()
    _simulate(run, min(run.games, MAX_CSV_ROWS), text, patience=3)
    return text.getvalue().encode()


def longest_game(run: Run) -> bytes:
    """Its record, and what an onlooker would have seen at each move."""
    record = _simulate(run, run.games, patience=3).longest()
    record.players = [_("Player {n}", n=seat + 1) for seat in range(record.game.players)]
    game, frames = record.game.rewound(0), []
    for move in record.game.moves[:MAX_FRAMES]:
        events = game.apply(move)
        view = structs.asdict(game.view(None))
        said = [describe_event(event, record.players) for event in events]
        frames.append({"view": view | {"rules": None}, "events": events, "said": said})
    found = {"players": record.players, "rules": game.rules, "record": record.to_json()}
    return msgspec.json.encode(found | {"frames": frames})
