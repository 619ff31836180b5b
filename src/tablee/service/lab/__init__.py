"""The lab: simulations that are bounded in size and time, and run one after another."""

from collections.abc import Callable
from concurrent.futures import Executor

import msgspec

from tablee.errors import TableeError
from tablee.service.lab.longest import longest_game
from tablee.service.lab.report import write_report
from tablee.service.lab.rows import write_rows
from tablee.service.lab.runs import ReportWanted, RowsWanted, Run, play
from tablee.service.work_queue import WorkQueue

__all__ = ["Lab", "ReportWanted", "RowsWanted", "Run"]

MAX_WAITING = 70  # a class of thirty, each asking for two things


class Lab:
    """Its answers are bytes, ready to send, so that even their encoding slows no table.

    Bad rules are refused before the queue.
    """

    def __init__(self, new_worker: Callable[[], Executor]) -> None:
        self._queue = WorkQueue(MAX_WAITING, new_worker)

    async def statistics(self, run: Run) -> bytes:
        run.new_game()
        return await self._queue.run(_statistics, run)

    async def report(self, wanted: ReportWanted) -> bytes:
        for run in wanted.runs():
            run.new_game()
        return await self._queue.run(write_report, wanted)

    async def csv(self, run: RowsWanted) -> bytes:
        run.new_game()
        return await self._queue.run(write_rows, run)

    async def longest_game(self, run: Run) -> bytes:
        if run.new_game().counts != "cards":  # a game for points has a set length
            raise TableeError("bad_field", field="game")
        return await self._queue.run(longest_game, run)

    def close(self) -> None:
        self._queue.close()


def _statistics(run: Run) -> bytes:
    return msgspec.json.encode(play(run, run.games).summary())
