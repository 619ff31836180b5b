"""What a table shows when its bots cannot search, and when its game can go no further."""

import asyncio
import threading
from unittest.mock import patch

from tablee import kernels
from tablee.bots import warmup
from tablee.service.state import state_for
from tablee.tables import table
from tests.helpers import refused
from tests.tables.rig import digest_of, on_fake_clock, send, visit


@on_fake_clock
async def test_a_searching_seat_says_that_it_plays_as_casual_until_it_is_ready(rig):
    ready = threading.Event()
    with patch.multiple(
        warmup, start=lambda: None, is_ready=ready.is_set, is_under_way=lambda: not ready.is_set()
    ):
        live, shown = await rig.open("barbu", seats=3, bots={2: "expert"}), []

        def show(_events=()):
            shown.append([seat.plays_as for seat in state_for(live.table, None).seats])

        visit(live, 0)
        live.table.listeners.append(show)
        show()
        await asyncio.sleep(3)
        ready.set()
        await asyncio.sleep(3)
    assert shown == [[None, None, "casual"], [None, None, None]]


def test_after_a_failure_to_compile_the_process_does_without_kernels(monkeypatch, caplog):
    def fail():
        raise MemoryError

    monkeypatch.setattr(kernels, "_is_broken", False)
    monkeypatch.setattr(warmup, "_finished", threading.Event())
    monkeypatch.setattr(warmup, "_search_once", fail)
    warmup._warm_up(in_child=False)
    assert not kernels.load()
    assert "MemoryError" in caplog.text


@on_fake_clock
async def test_a_game_at_the_limit_of_moves_says_so_and_its_bots_stop(rig):
    with patch.object(table, "MAX_MOVES", 2):
        live = await rig.open("bataille", bots={1: "baseline"})
        assert state_for(live.table, None).move_limit is None
        visit(live, 0)
        await asyncio.sleep(30)
        assert live._driver.done()
        for node in (live, await rig.elsewhere(live)):
            state = state_for(node.table, digest_of(0))
            assert (state.version, state.move_limit, state.legal) == (2, 2, ())
        with refused("too_many_moves"):
            await send(live, 0, "flip")
