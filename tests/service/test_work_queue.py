import asyncio
import threading
import time

import pytest

from tablee import TableeError, speaking
from tablee.language import current_language
from tablee.service.work_queue import Share, WorkQueue
from tablee.tables.askers import Asker, asked_by


class HeldQueue:
    """A queue whose thread is busy until `finish`, so that what waits is known."""

    def __init__(self, share):
        self.queue, self.done, self.asked = WorkQueue("test", share), [], {}
        self._may_go = threading.Event()

    async def hold(self):
        is_held = threading.Event()

        def hold():
            is_held.set()
            self._may_go.wait(30)

        self.asked["hold"] = asyncio.ensure_future(self.queue.run(hold))
        await asyncio.to_thread(is_held.wait, 30)

    async def ask(self, address, name, topic="", leaves=None):
        with asked_by(Asker(address, leaves.wait) if leaves else Asker(address)):
            self.asked[name] = asyncio.ensure_future(
                self.queue.run(self.done.append, name, topic=topic)
            )
        for _step in range(2):  # to be admitted, then to join the queue
            await asyncio.sleep(0)

    async def refusal(self, name):
        with pytest.raises(TableeError) as refusal:
            await self.asked.pop(name)
        return refusal.value.code

    async def finish(self):
        self._may_go.set()
        await asyncio.gather(*self.asked.values())
        return self.done


def with_a_held_queue(test):
    async def run():
        held = HeldQueue(Share(waiting=4, seconds=60, then=1))
        await held.hold()
        try:
            await test(held)
        finally:
            held._may_go.set()
            held.queue.close()

    def plain():
        asyncio.run(run())

    plain.__name__ = test.__name__
    return plain


@with_a_held_queue
async def test_addresses_take_turns_and_so_do_the_tables_of_one_address(held):
    for name, table in [("a1", "x"), ("a2", "x"), ("a3", "x"), ("a4", "y")]:
        await held.ask("a", name, table)
    await held.ask("b", "b1")
    await held.ask("b", "b2")
    assert await held.finish() == ["a1", "b1", "a4", "b2", "a2", "a3"]


@with_a_held_queue
async def test_work_whose_asker_has_gone_is_dropped(held):
    leaves = asyncio.Event()
    await held.ask("a", "left", leaves=leaves)
    await held.ask("a", "stayed")
    leaves.set()
    assert await held.refusal("left") == "cut_short"
    assert await held.finish() == ["stayed"]


@with_a_held_queue
async def test_one_address_cannot_fill_the_queue(held):
    for number in range(5):
        await held.ask("a", number)
    await held.ask("b", "other")
    assert await held.refusal(4) == "busy"
    assert await held.finish() == [0, "other", 1, 2, 3]


@with_a_held_queue
async def test_a_queue_that_closes_answers_those_who_wait(held):
    await held.ask("a", "early")
    held.queue.close()
    await held.ask("a", "late")
    assert {await held.refusal(name) for name in ("hold", "early", "late")} == {"stopping"}
    assert await held.finish() == []


def test_work_in_pieces_stops_at_the_piece_after_its_asker_has_gone():
    done = []

    async def ask():
        leaves, loop = asyncio.Event(), asyncio.get_running_loop()
        has_left = threading.Event()

        def pieces():
            for number in range(100):
                done.append(number)
                if number == 2:
                    loop.call_soon_threadsafe(leaves.set)
                    has_left.wait(30)
                yield number

        queue = WorkQueue("test", Share(4, 60, 1))
        with asked_by(Asker("a", leaves.wait)), pytest.raises(TableeError, match="cut short"):
            await queue.collect(pieces)
        has_left.set()
        with speaking("fr"):
            assert await queue.run(current_language) == "fr"

    asyncio.run(ask())
    assert done == [0, 1, 2]


def test_an_address_that_has_used_its_time_waits_for_that_work_and_for_no_other():
    async def run():
        queue = WorkQueue("test", Share(waiting=4, seconds=0.01, then=1e-6))

        def ask(address, work):
            with asked_by(Asker(address)):
                return asyncio.ensure_future(queue.run(work, 0.02))

        await ask("a", time.sleep)
        spent = ask("a", time.sleep)
        for address, work in ("b", time.sleep), ("", time.sleep), ("", time.sleep), ("a", abs):
            await ask(address, work)
        assert not spent.done()
        spent.cancel()

    asyncio.run(run())


def test_work_past_its_share_is_done_in_the_end():
    done = []

    def note(number):
        time.sleep(0.005)
        done.append(number)

    async def run():
        queue = WorkQueue("test", Share(waiting=4, seconds=0, then=0.5))
        with asked_by(Asker("a")):
            await asyncio.gather(*(queue.run(note, number) for number in range(4)))

    asyncio.run(run())
    assert sorted(done) == [0, 1, 2, 3]
