"""The pace of a Bataille for three to six."""

import asyncio

from tablee import Deal, Flip
from tablee.cards import deck
from tablee.tables.pacing import IDLE_FLIP_MS, OVERDUE_MS
from tests.tables.rig import digest_of, moves_of, on_fake_clock, send, visit

BOTS = {1: "baseline", 2: "baseline"}


@on_fake_clock
async def test_bots_answer_a_turn_that_has_begun_quickly(rig):
    live = await rig.open("bataille", seats=3, bots=BOTS)
    visit(live, 0)
    await send(live, 0, "flip")
    await asyncio.sleep(0.6)
    assert moves_of(live)[1:] == [Flip(0), Flip(1), Flip(2)]


@on_fake_clock
async def test_the_table_waits_once_for_all_who_dawdle_and_not_for_each_in_turn(rig):
    live = await rig.open("bataille", seats=4)
    visit(live, 0)
    await asyncio.sleep(20)
    await send(live, 0, "flip")
    await asyncio.sleep(IDLE_FLIP_MS / 1000)
    assert live.table.version == 2
    await asyncio.sleep(2)
    assert live.table.version == 5


@on_fake_clock
async def test_everyone_who_keeps_a_begun_turn_waiting_becomes_overdue(rig):
    live = await rig.open("bataille", seats=4)
    await live.change(lambda settings: settings.shared_device.extend(map(digest_of, range(4))))
    await send(live, 0, "flip")
    await send(live, 2, "flip", after_ms=OVERDUE_MS / 2)
    await asyncio.sleep(OVERDUE_MS / 2000 + 1)
    assert [seat for seat in range(4) if live.pacer.is_overdue(seat)] == [1, 3]


@on_fake_clock
async def test_bots_finish_with_no_pause_once_no_person_has_a_card_left_or_at_stake(rig):
    cards = tuple(deck(32))
    deal = Deal((cards[:1], cards[1:16], cards[:15:-1]))
    live = await rig.open("bataille", deal, seats=3, bots=BOTS, deck=32)
    visit(live, 0)
    await send(live, 0, "flip")
    await asyncio.sleep(0.2)
    assert live.table.version == 2
    await asyncio.sleep(4)
    assert live.table.version == 4  # he has time to see his last round
    await asyncio.sleep(0.5)
    assert live.table.status == "ended"
