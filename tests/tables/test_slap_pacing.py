import asyncio
from functools import partial
from random import Random
from statistics import median
from unittest.mock import patch

import pytest

from tablee import Collect, Flip, Slap
from tablee.bots import BOTS
from tablee.bots.reflexes import FASTEST_MS, REFLEXES, Reflexes
from tablee.tables.history import Entry
from tablee.tables.pacing import IDLE_FLIP_MS, now_ms
from tests.helpers import egyptienne, flip, refused
from tests.tables.rig import moves_of, on_fake_clock, send, settings_for, stacked, visit

PAIR = ("5C 8C", "5D 9D")
PAIR_TO_COLLECT = ("QC", "5C 5D")


async def flipped(rig, tops, flips, head_start_ms=0, **settings):
    """Seat 0 is near and seat 1 is 200 ms away. The last card has just been turned."""
    settings = settings_for("egyptienne", len(tops), **settings)
    settings.seats[1].head_start_ms = head_start_ms
    live = await rig.cache.open(settings, [stacked(*tops)])
    visit(live, 0)
    visit(live, 1, 200)
    for seat in flips:
        await send(live, seat, "flip")
    return live


def slap(live, seat, reaction_ms, arrives_ms, version=None):
    return asyncio.create_task(
        send(live, seat, "slap", version, arrives_ms, reaction_ms=reaction_ms)
    )


@on_fake_clock
async def test_the_quicker_hand_wins_from_afar_and_the_loser_stays_out_of_the_record(rig):
    live = await flipped(rig, PAIR, [0, 1])
    assert await asyncio.gather(slap(live, 0, 330, 330), slap(live, 1, 300, 500)) == ["lost", "won"]
    assert await slap(live, 1, 300, 0, version=3) == "won"  # a repeat
    assert moves_of(live)[3:] == [Slap(1)]
    assert (await rig.elsewhere(live)).table.history.tallies[1].best_ms == 300


@on_fake_clock
async def test_of_equal_slaps_the_first_to_arrive_wins(rig):
    live = await flipped(rig, PAIR, [0, 1])
    assert await asyncio.gather(slap(live, 1, 300, 500), slap(live, 0, 300, 300)) == ["lost", "won"]


@on_fake_clock
async def test_a_claim_of_0_ms_loses_to_a_hand_that_the_clock_shows_was_quicker(rig):
    live = await flipped(rig, PAIR, [0, 1])
    assert await asyncio.gather(slap(live, 0, 0, 600), slap(live, 1, 300, 500)) == ["lost", "won"]


@on_fake_clock
async def test_a_head_start_lets_a_slower_hand_win(rig):
    live = await flipped(rig, PAIR, [0, 1], head_start_ms=600)
    assert await asyncio.gather(slap(live, 0, 300, 300), slap(live, 1, 850, 1050)) == [
        "lost",
        "won",
    ]


@on_fake_clock
async def test_an_early_flip_waits_as_long_on_a_pair_as_on_any_card(rig):
    live = await flipped(rig, PAIR, [0])
    for seat in (1, 0):
        shown = now_ms()
        await send(live, seat, "flip")
        assert now_ms() - shown == pytest.approx(1200, abs=5)


@on_fake_clock
async def test_a_good_slap_on_a_covered_card_is_late_and_costs_nothing(rig):
    live = await flipped(rig, PAIR, [0, 1, 0])
    assert await slap(live, 1, 300, 0, version=3) == "late"
    assert live.table.version == 4


@on_fake_clock
async def test_a_slap_beats_a_collect_that_was_sent_before_it(rig):
    live = await flipped(rig, PAIR_TO_COLLECT, [0, 1, 1])
    slapped = slap(live, 1, 990, 1190)
    with refused("stale_version"):
        await send(live, 0, "collect")
    assert await slapped == "won"
    assert moves_of(live)[4:] == [Slap(1)]


@on_fake_clock
async def test_a_slap_after_the_collect_is_late(rig):
    live = await flipped(rig, PAIR_TO_COLLECT, [0, 1, 1])
    slapped = slap(live, 1, 1100, 1300)
    await send(live, 0, "collect")
    assert await slapped == "late"
    assert moves_of(live)[4:] == [Collect(0)]


@on_fake_clock
async def test_a_false_slap_that_lands_on_a_pair_does_not_take_it(rig):
    live = await flipped(rig, PAIR, [0, 1])
    slaps = slap(live, 1, 100, 10, version=2), slap(live, 0, 400, 400)
    assert await asyncio.gather(*slaps) == ["late", "won"]


@on_fake_clock
async def test_a_false_slap_burns_once_and_does_not_spoil_a_waiting_flip(rig):
    live = await flipped(rig, PAIR, [0])
    slaps = slap(live, 0, 300, 300), slap(live, 0, 300, 400)
    await send(live, 1, "flip")
    assert await asyncio.gather(*slaps) == ["false", "false"]
    assert moves_of(live)[2:] == [Slap(0), Flip(1)]


@on_fake_clock
async def test_a_restart_during_the_window_leaves_the_pair_to_be_slapped_again(rig):
    live = await flipped(rig, PAIR, [0, 1])
    unanswered = slap(live, 0, 300, 300)
    await asyncio.sleep(0.4)
    assert not unanswered.done()
    for task in asyncio.all_tasks() - {asyncio.current_task()}:
        task.cancel()
    live = await rig.elsewhere(live)
    assert live.table.version == 3
    assert await asyncio.gather(slap(live, 0, 300, 0), slap(live, 1, 280, 20)) == ["lost", "won"]


@on_fake_clock
async def test_a_winning_slap_that_cannot_be_stored_says_so_and_may_be_sent_again(rig):
    live = await flipped(rig, PAIR, [0, 1])
    rig.refuse_writes()
    with refused("storage_failed"):
        await slap(live, 0, 300, 300)
    rig.refuse_writes(False)
    assert await slap(live, 0, 300, 0) == "won"


@on_fake_clock
async def test_the_table_flips_and_collects_for_a_dawdler(rig):
    live = await flipped(rig, PAIR_TO_COLLECT, [0])
    await asyncio.sleep(IDLE_FLIP_MS / 1000)
    assert live.table.version == 2
    await asyncio.sleep(2 * IDLE_FLIP_MS / 1000 + 4)
    assert moves_of(live)[2:] == [Flip(1), Flip(1), Collect(0)]


@on_fake_clock
async def test_a_bot_slaps_after_its_reaction_time_and_a_quicker_person_beats_it(rig):
    for person_ms, verdict in (390, "won"), (410, "lost"):
        with patch.object(Reflexes, "reaction_ms", lambda _, view, _rng: 400 * (view.flips == 2)):
            live = await flipped(rig, (*PAIR, "2H"), [0, 1], bots={2: "baseline"})
            assert await slap(live, 1, person_ms, person_ms + 200) == verdict
        assert moves_of(live)[3:] == [Slap(1 if verdict == "won" else 2)]


@pytest.mark.parametrize("level", ["casual", "strong", "expert"])
def test_a_bot_has_human_reflexes_with_the_odd_miss_and_the_odd_slip(level):
    game, rng, reflexes = egyptienne(*PAIR), Random(0), REFLEXES[level]

    def slaps():
        return [ms for _ in range(5000) if (ms := reflexes.reaction_ms(game.view(0), rng))]

    assert slaps() == []
    flip(game)
    assert len(slaps()) / 5000 == pytest.approx(reflexes.slips, rel=0.4)
    flip(game)
    times = slaps()
    assert 1 - len(times) / 5000 == pytest.approx(reflexes.misses, rel=0.2)
    assert median(times) == pytest.approx(reflexes.median_ms, rel=0.03)
    assert FASTEST_MS < min(times) < max(times) < 1600


def test_every_bot_has_reflexes():
    assert BOTS.keys() <= REFLEXES.keys()


@on_fake_clock
async def test_a_window_that_a_reload_overtakes_leaves_the_next_card_its_own(rig):
    one = await flipped(rig, ("5C 5H 8C", "5D 5S 9D"), [0, 1], head_start_ms=2000)
    overtaken = slap(one, 0, 300, 300)
    await asyncio.sleep(0.4)
    other = await rig.elsewhere(one)
    for seat in 0, 1:
        await other.table.exclusively(partial(other.table.play, Entry(Flip(seat), 3 + seat)))
    await one.read(lambda: None)
    assert await asyncio.gather(overtaken, slap(one, 0, 300, 300)) == ["late", "won"]
    await asyncio.sleep(IDLE_FLIP_MS / 1000 + 5)
    assert moves_of(one)[5:] == [Slap(0), Flip(0)]
