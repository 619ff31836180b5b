import asyncio
from unittest.mock import patch

from tablee import Flip, Slap
from tablee.bots.reflexes import Reflexes
from tablee.service.state import state_for
from tablee.tables.pacing import OVERDUE_MS, AutomaticMessage
from tablee.tables.settings import Pause
from tests.helpers import refused
from tests.tables.rig import digest_of, moves_of, on_fake_clock, send, settings_for, stacked, visit
from tests.tables.test_slap_pacing import PAIR, flipped, slap

BOTS = {1: "baseline", 2: "baseline"}


def look(live, page, looking):
    page.looking = looking
    live.pauses.follow_attention()


@on_fake_clock
async def test_a_paused_table_is_unchanged_a_minute_later_and_after_a_restart(rig):
    for game, seats in ("barbu", 3), ("bataille", 2), ("egyptienne", 3):
        live = await rig.open(game, seats=seats, bots=dict.fromkeys(range(seats - 1), "baseline"))
        visit(live, seats - 1)
        await rig.host.pause(live.table.id, f"seat-{seats - 1}")
        before = state_for(live.table, digest_of(seats - 1))
        assert (before.status, before.paused, before.legal) == (
            "playing",
            Pause(seats - 1, False),
            (),
        )
        for node in live, await rig.elsewhere(live):
            visit(node, seats - 1)
            await asyncio.sleep(60)
            assert state_for(node.table, digest_of(seats - 1)) == before
        await node.pauses.resume()
        await asyncio.sleep(2)
        assert node.table.version > before.version


@on_fake_clock
async def test_any_player_pauses_any_other_resumes_and_nobody_is_overdue_for_it(rig):
    live, heard = await rig.open("bataille"), []
    visit(live, 0, send=heard.append)
    visit(live, 1)
    with refused("no_token"):
        await rig.host.pause(live.table.id, None)
    await send(live, 0, "flip")
    await rig.host.pause(live.table.id, "seat-1")
    await rig.host.pause(live.table.id, "seat-0")
    assert live.table.settings.pause.seat == 1
    with refused("paused"):
        await send(live, 1, "flip")
    await asyncio.sleep(2 * OVERDUE_MS / 1000)
    await rig.host.resume(live.table.id, "seat-0")
    await asyncio.sleep(5)
    assert moves_of(live)[1:] == [Flip(0)]
    assert not any(message.overdue for message in heard)


@on_fake_clock
async def test_a_pause_on_one_node_stops_the_bots_of_another(rig):
    one = await rig.open("barbu", seats=3, bots={0: "baseline", 1: "baseline"})
    other = await rig.elsewhere(one)
    visit(other)
    await rig.host.pause(one.table.id, "seat-2")
    await asyncio.sleep(10)
    assert other.table.version == 1


@on_fake_clock
async def test_slaps_made_before_a_pause_are_judged_before_it_even_those_on_their_way(rig):
    live = await flipped(rig, PAIR, [0, 1])
    slaps = slap(live, 0, 360, 360), slap(live, 1, 290, 490)
    await asyncio.sleep(0.35)
    await rig.host.pause(live.table.id, "seat-0")
    assert await asyncio.gather(*slaps) == ["lost", "won"]
    assert live.table.settings.pause


@on_fake_clock
async def test_a_slap_during_a_pause_or_its_countdown_neither_wins_nor_burns(rig):
    for flips in [0], [0, 1]:
        live = await flipped(rig, PAIR, flips)
        await rig.host.pause(live.table.id, "seat-0")
        resuming = asyncio.create_task(rig.host.resume(live.table.id, "seat-0"))
        for after_ms in 0, 1900:
            with refused("paused"):
                await slap(live, 0, 300, after_ms)
        await resuming
        assert moves_of(live)[1:] == [Flip(seat) for seat in flips]


@on_fake_clock
async def test_after_a_pause_the_pair_is_held_and_timed_afresh_for_people_and_bots(rig):
    for person_ms, winner in (390, 1), (410, 2):
        with patch.object(Reflexes, "reaction_ms", lambda _, view, _rng: 400 * (view.flips == 2)):
            live = await flipped(rig, (*PAIR, "2H"), [0, 1], bots={2: "baseline"})
            await asyncio.sleep(0.3)
            await rig.host.pause(live.table.id, "seat-0")
            await asyncio.sleep(60)
            await rig.host.resume(live.table.id, "seat-0")
            await slap(live, 1, person_ms, person_ms + 200)
        assert moves_of(live)[3:] == [Slap(winner)]


@on_fake_clock
async def test_a_pause_during_the_countdown_calls_it_off(rig):
    live, paused = await flipped(rig, PAIR, [0, 1]), []
    await rig.host.pause(live.table.id, "seat-0")
    live.table.listeners.append(lambda _events: paused.append(live.table.settings.pause))
    resuming = asyncio.create_task(rig.host.resume(live.table.id, "seat-0"))
    await asyncio.sleep(1)
    await rig.host.pause(live.table.id, "seat-1")
    await resuming
    assert live.table.settings.pause
    assert None not in paused


@on_fake_clock
async def test_a_lone_players_table_waits_while_none_of_his_pages_is_looking(rig):
    live = await rig.open("barbu", seats=3, bots={0: "baseline", 1: "baseline"})
    tab, other_tab = visit(live, 2), visit(live, 2)
    look(live, tab, False)
    look(live, other_tab, False)
    await asyncio.sleep(60)
    assert (live.table.version, live.table.settings.pause.automatic) == (1, True)
    look(live, other_tab, True)
    await asyncio.sleep(1.5)
    assert live.table.version == 2
    live.leave(tab)
    live.leave(other_tab)
    await asyncio.sleep(60)
    assert (await rig.elsewhere(live)).table.version == 2


@on_fake_clock
async def test_looking_again_does_not_end_a_pause_that_was_asked_for(rig):
    live = await rig.open("barbu", seats=3, bots=BOTS)
    page = visit(live, 0)
    look(live, page, False)
    await asyncio.sleep(1)
    await rig.host.pause(live.table.id, "seat-0")
    look(live, page, True)
    await asyncio.sleep(5)
    assert live.table.settings.pause == Pause(0, automatic=False)


@on_fake_clock
async def test_a_card_played_as_a_dialog_closes_is_not_refused(rig):
    live = await rig.open("barbu", seats=3, bots=BOTS)
    page = visit(live, 0)
    look(live, page, False)
    await asyncio.sleep(1)
    look(live, page, True)
    await send(live, 0, "play", card=live.table.history.game.legal_moves()[0].card)
    assert live.table.version == 2


@on_fake_clock
async def test_neither_a_program_nor_one_device_among_several_pauses_by_leaving(rig):
    solo, duo = await rig.open("barbu", seats=3, bots=BOTS), await rig.open("bataille")
    solo.leave(visit(solo, 0))
    look(duo, page := visit(duo, 0), False)
    duo.leave(page)
    await asyncio.sleep(5)
    assert (solo.table.settings.pause, duo.table.settings.pause) == (None, None)


@on_fake_clock
async def test_alone_or_on_one_device_the_table_flips_for_nobody(rig):
    for game in "bataille", "egyptienne":
        shared = settings_for(game)
        shared.shared_device = [digest_of(0), digest_of(1)]
        for settings in shared, settings_for(game, bots={0: "baseline"}):
            live = await rig.cache.open(settings, [stacked(*PAIR), Flip(0)])
            visit(live, 1)
            await asyncio.sleep(60)
            assert Flip(1) not in moves_of(live)


@on_fake_clock
async def test_between_devices_a_flip_by_the_table_is_announced(rig):
    for game in "bataille", "egyptienne":
        live, heard = await rig.open(game, stacked(*PAIR), Flip(0)), []
        visit(live, 0, send=heard.append)
        await asyncio.sleep(12)
        assert AutomaticMessage(3, Flip(1)) in heard
