"""The lab: simulations that are bounded in size and time, and run one after another."""

import io
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from tablee import kernels
from tablee.errors import TableeError
from tablee.games import AnyGame, new_game
from tablee.language import _
from tablee.language.events import describe_event
from tablee.service.work_queue import WorkQueue
from tablee.simulation import Simulation, simulate

MAX_GAMES = 1_000_000
MAX_CSV_ROWS = 100_000
# A run that takes longer gives the games played so far. A device is slow, and keeps nobody waiting.
MAX_SECONDS = 30 if kernels.IN_BROWSER else 4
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
    """Its answers are bytes, ready to send, so that even their encoding slows no table."""

    def __init__(self, new_worker: Callable[[], Executor]) -> None:
        self._queue = WorkQueue(MAX_WAITING, new_worker)

    async def statistics(self, run: Run) -> bytes:
        return await self._run(_statistics, run)

    async def csv(self, run: Run) -> bytes:
        return await self._run(_csv, run)

    async def longest_game(self, run: Run) -> bytes:
        if run.new_game().counts != "cards":  # a game for points has a set length
            raise TableeError("bad_field", field="game")
        return await self._run(_longest_game, run)

    async def _run(self, work: Callable[[Run], bytes], run: Run) -> bytes:
        run.new_game()  # bad rules are refused before the queue
        return await self._queue.run(work, run)

    def close(self) -> None:
        self._queue.close()


def _simulate(
    run: Run, games: int, csv: io.StringIO | None = None, patience: int = 1
) -> Simulation:
    started: list[float] = []

    def is_late(_so_far: Simulation) -> bool:
        started.append(time.process_time())  # from the first chunk: compiling does not count
        return started[-1] - started[0] > MAX_SECONDS * patience

    return simulate(run.new_game(), games, seed=run.seed, csv=csv, progress=is_late)


def _statistics(run: Run) -> bytes:
    return msgspec.json.encode(_simulate(run, run.games).summary())


def _csv(run: Run) -> bytes:
    text = io.StringIO()
    _simulate(run, min(run.games, MAX_CSV_ROWS), text, patience=3)
    return text.getvalue().encode()


def _longest_game(run: Run) -> bytes:
    """Its record, and what an onlooker would have seen at each move."""
    record = _simulate(run, run.games, patience=3).longest()
    record.players = [_("Player {n}", n=seat + 1) for seat in range(record.game.players)]
    game, frames = record.game.rewound(0), []
    for move in record.game.moves[:MAX_FRAMES]:
        events = game.apply(move)
        view = structs.asdict(game.view(None))
        said = [describe_event(event, game, record.players) for event in events]
        frames.append({"view": view | {"rules": None}, "events": events, "said": said})
    found = {"players": record.players, "rules": game.rules, "record": record.to_json()}
    return msgspec.json.encode(found | {"frames": frames})
