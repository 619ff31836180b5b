import asyncio
import threading

import pytest

from tablee import speaking
from tablee.language import current_language
from tablee.service.limits import Bound, RateLimit, RateLimiter
from tablee.tables.work_queue import WorkQueue, client_address
from tests.helpers import refused
from tests.serving import PATIENCE_S


class HeldQueue:
    """A queue whose threads are busy until `finish`, so that the order of what waits is known."""

    def __init__(self):
        self.queue, self.done, self.jobs = WorkQueue("test", 1), [], {}
        self._may_go = threading.Event()

    async def ask(self, address, name, topic="", work=None):
        client_address.set(address)
        job = self.queue.run(work or self.done.append, name, topic=topic)
        self.jobs[name] = asyncio.ensure_future(job)
        await asyncio.sleep(0)  # in which it joins the line

    async def hold(self):
        await self.ask("holder", PATIENCE_S, work=self._may_go.wait)

    async def finish(self):
        self._may_go.set()
        await asyncio.wait(self.jobs.values())
        return self.done


def test_addresses_take_turns_and_so_do_the_tables_of_one_address():
    async def run(held):
        await held.hold()
        for name, table in [("a1", "x"), ("a2", "x"), ("a3", "x"), ("a4", "y")]:
            await held.ask("a", name, table)
        await held.ask("b", "b1")
        await held.ask("b", "b2")
        return await held.finish()

    assert asyncio.run(run(HeldQueue())) == ["a1", "b1", "a4", "b2", "a2", "a3"]


def test_a_job_that_is_cancelled_is_dropped():
    async def run(held):
        await held.hold()
        await held.ask("a", "left")
        await held.ask("a", "stayed")
        held.jobs["left"].cancel()
        return await held.finish()

    assert asyncio.run(run(HeldQueue())) == ["stayed"]


def test_a_generator_stops_at_the_value_after_it_is_cancelled():
    done, has_left = [], threading.Event()

    async def run():
        loop, queue = asyncio.get_running_loop(), WorkQueue("test", 1)

        def values():
            for number in range(100):
                done.append(number)
                if number == 2:
                    loop.call_soon_threadsafe(job.cancel)
                    has_left.wait(PATIENCE_S)
                yield number

        job = asyncio.ensure_future(queue.collect(values))
        with pytest.raises(asyncio.CancelledError):
            await job
        has_left.set()
        with speaking("fr"):
            assert await queue.run(current_language) == "fr"

    asyncio.run(run())
    assert done == [0, 1, 2]


def test_long_python_jobs_that_queue_are_followed_by_a_pause(monkeypatch):
    pauses, clock = [], [0]
    monkeypatch.setattr("time.thread_time", lambda: clock[0])

    async def pause(seconds):
        pauses.append(seconds)

    def work(seconds):
        clock[0] += seconds

    async def run(queue):
        client_address.set("a")
        may_go = threading.Event()
        first = queue.run(may_go.wait, PATIENCE_S, topic="work")
        jobs = asyncio.gather(first, queue.run_python(work, 1), queue.run_python(work, 0.001))
        asyncio.get_running_loop().call_soon(may_go.set)  # once all three have joined the line
        await jobs
        await queue.run_python(work, 5)  # which does not queue

    monkeypatch.setattr(asyncio, "sleep", pause)
    asyncio.run(run(WorkQueue("test", 1)))
    assert pauses == [3, 0]


def test_a_bound_holds_for_each_client_and_for_all():
    bound = Bound(each=2, in_all=3)
    with bound.holding("a", 2):
        with refused("busy"), bound.holding("a"):
            pass
        with bound.holding("b"), refused("busy"), bound.holding("c"):
            pass
    with bound.holding("a", 2), bound.holding("c"):
        pass


def test_a_client_who_has_spent_his_burst_waits_and_no_other_does(monkeypatch):
    limiter, rate, clock = RateLimiter(), RateLimit("tests", burst=2, per_second=1), [0]
    monkeypatch.setattr("time.monotonic", lambda: clock[0])
    limiter.spend(rate, "a", 2)
    with refused("too_fast"):
        limiter.spend(rate, "a")
    limiter.spend(rate, "b")
    clock[0] = 1
    limiter.spend(rate, "a")
