"""The lab: simulations that are bounded in size and time, and run one after another."""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, wait
from typing import Any

import msgspec

from tablee import kernels
from tablee.errors import TableeError
from tablee.language import current_language, speaking
from tablee.processes import ProcessPool
from tablee.service.lab.longest import longest_game
from tablee.service.lab.report import write_report
from tablee.service.lab.rows import write_rows
from tablee.service.lab.runs import ReportWanted, RowsWanted, Run, play
from tablee.tables.work_queue import LAB

_CHECK_EVERY_S = 0.05


class Lab:
    """On a server it plays, and encodes its answers, in a process of low priority.

    So a class cannot slow a table. Bad rules are refused before the queue.
    """

    def __init__(self) -> None:
        self._process: ProcessPool | None = None  # it starts with the first run

    async def statistics(self, run: Run) -> msgspec.Raw:
        """As `tablee simulate --json`. If time runs out, `games` is less than was asked for."""
        run.new_game()
        return msgspec.Raw(await self._run(_statistics, run))

    async def report(self, wanted: ReportWanted) -> msgspec.Raw:
        """Each variant's statistics, with a `chart` on common bins; and which of them `differ`."""
        for run in wanted.runs():
            run.new_game()
        return msgspec.Raw(await self._run(write_report, wanted))

    async def csv(self, run: RowsWanted) -> bytes:
        """A row for each of the first 100,000 games."""
        run.new_game()
        return await self._run(write_rows, run)

    async def longest_game(self, run: Run) -> msgspec.Raw:
        """For the Batailles: its record, and an onlooker's view of its first 20,000 moves."""
        if run.new_game().counts != "cards":  # a game for points has a set length
            raise TableeError("bad_field", field="game")
        return msgspec.Raw(await self._run(longest_game, run))

    def close(self) -> None:
        if self._process:
            self._process.end()

    async def _run(self, work: Callable[[Any], bytes], wanted: Run | ReportWanted) -> bytes:
        """Runs of like size share a topic, so a small one does not wait for every large one."""
        given_up = threading.Event()
        size = f"{len(str(wanted.games))} digits"
        try:
            return await LAB.run(self._play, work, wanted, given_up, topic=size)
        finally:
            given_up.set()

    def _play(
        self, work: Callable[[Any], bytes], wanted: object, given_up: threading.Event
    ) -> bytes:
        if kernels.IN_BROWSER:  # which has no processes
            return work(wanted)
        process = self._process = self._process or ProcessPool(1, low_priority=True)
        try:
            process.ask_to_stop(False)
            result = process.submit(_in_language, current_language(), work, wanted)
            while not (wait([result], _CHECK_EVERY_S).done or result.cancelled()):
                process.ask_to_stop(given_up.is_set())
            return result.result()
        except (BrokenExecutor, CancelledError):  # it was killed, so the next run starts another
            self._process = None
            raise TableeError("busy") from None


def _in_language(language: str, work: Callable[[Any], bytes], wanted: object) -> bytes:
    with speaking(language):
        return work(wanted)


def _statistics(run: Run) -> bytes:
    return msgspec.json.encode(play(run, run.games).summary())
