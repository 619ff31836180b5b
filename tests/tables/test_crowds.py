"""What keeps many tables, or long ones, from weighing on the others."""

import asyncio
from unittest.mock import patch

from tablee import Barbu, TableeError
from tablee.tables import bot_turns, cache, table
from tests.helpers import play_out, refused
from tests.tables.rig import digest_of, on_fake_clock, settings_for, visit

NO_PAUSE = {"bots": {0: "baseline", 1: "baseline"}, "pace_ms": 0, "battle": "escalating"}


@on_fake_clock
async def test_unattended_tables_share_so_many_moves_a_second(rig):
    tables = [await rig.open("bataille", **NO_PAUSE) for _ in range(5)]
    for live in tables:
        live.identify(None)
    await asyncio.sleep(0.1)
    moves = [sum(move.type == "flip" for move in live.table.history.game.moves) for live in tables]
    assert 24 <= sum(moves) <= 26
    assert min(moves) >= 4


@on_fake_clock
async def test_bots_think_apart_unless_a_page_is_open_or_a_player_is_there(rig):
    asked = []

    async def run(work, *args, topic):
        asked.append("apart" if topic == "unattended" else "first")
        return work(*args)

    async def thinks_on(come):
        asked.clear()
        live = await rig.open("barbu", seats=3, bots={0: "casual", 1: "casual"}, order="chosen")
        come(live)
        await asyncio.sleep(0.5)
        live.stop()
        return asked

    with patch.object(bot_turns.BOTS, "run", run):
        assert await thinks_on(lambda live: live.identify(None)) == ["apart"]
        assert await thinks_on(lambda live: live.identify(digest_of(2))) == ["first"]
        assert await thinks_on(visit) == ["first"]


@on_fake_clock
async def test_idle_tables_stay_in_memory_only_up_to_so_many_moves(rig):
    with patch.object(cache, "IDLE_MOVES", 2):
        for _ in range(9):
            await rig.open("bataille")  # each has its deal
    assert len(rig.cache._tables) == 3


@on_fake_clock
async def test_a_long_table_is_stored_in_parts_and_a_second_try_completes_it(rig):
    moves, settings = play_out(Barbu(), moves=40).moves, settings_for("barbu", 4)
    with patch.object(table, "_MOVES_A_WRITE", 15):
        with (
            patch.object(rig.store, "add_moves", side_effect=TableeError("storage_failed")),
            refused("storage_failed"),
        ):
            await table.Table.create("long", rig.store, settings, moves)
        assert len((await rig.store.load_table("long")).moves) == 15
        await table.Table.create("long", rig.store, settings, moves)
    assert (await table.Table.load("long", rig.store)).history.game.moves == moves
