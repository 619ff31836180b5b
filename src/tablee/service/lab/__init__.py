"""The lab: simulations that are bounded in size and time, and run one after another."""

import threading
from collections.abc import Callable
from typing import Any

import msgspec

from tablee.errors import TableeError
from tablee.service.lab.longest import longest_game
from tablee.service.lab.report import write_report
from tablee.service.lab.rows import write_rows
from tablee.service.lab.runs import ReportWanted, RowsWanted, Run, play
from tablee.service.lab.worker import LabProcess
from tablee.service.work_queue import Share, WorkQueue

__all__ = ["Lab", "ReportWanted", "RowsWanted", "Run"]

SHARE = Share(waiting=70, seconds=900, then=0.5)  # a class of thirty, each asking for two things


class Lab:
    """Its answers are bytes, ready to send, so that even their encoding slows no table.

    Bad rules are refused before the queue.
    """

    def __init__(self, has_own_process: bool = False) -> None:
        self._queue = WorkQueue("lab", SHARE)
        self._process = LabProcess() if has_own_process else None

    async def statistics(self, run: Run) -> bytes:
        run.new_game()
        return await self._run(_statistics, run)

    async def report(self, wanted: ReportWanted) -> bytes:
        for run in wanted.runs():
            run.new_game()
        return await self._run(write_report, wanted)

    async def csv(self, run: RowsWanted) -> bytes:
        run.new_game()
        return await self._run(write_rows, run)

    async def longest_game(self, run: Run) -> bytes:
        if run.new_game().counts != "cards":  # a game for points has a set length
            raise TableeError("bad_field", field="game")
        return await self._run(longest_game, run)

    def close(self) -> None:
        self._queue.close()
        if self._process:
            self._process.close()

    async def _run(self, work: Callable[[Any], bytes], wanted: Run | ReportWanted) -> bytes:
        """Runs of a like size share a turn, so a small one does not wait for every large one."""
        given_up, size = threading.Event(), f"{len(str(wanted.games))} digits"
        try:
            return await self._queue.run(self._play, work, wanted, given_up, topic=size)
        finally:
            given_up.set()

    def _play(
        self, work: Callable[[Any], bytes], wanted: object, given_up: threading.Event
    ) -> bytes:
        return self._process.call(work, wanted, given_up) if self._process else work(wanted)


def _statistics(run: Run) -> bytes:
    return msgspec.json.encode(play(run, run.games).summary())
