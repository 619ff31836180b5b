import asyncio

import pytest

from tablee.service.host import Adjustments, Start
from tablee.service.opening import NewTable
from tablee.service.sequels import Rematch
from tablee.service.service import Service
from tablee.tables.memory_store import MemoryStore
from tests.helpers import refused
from tests.tables.rig import on_fake_clock, settings_for, visit


@pytest.mark.parametrize(
    ("game", "seats", "handicap", "code"),
    [
        ("barbu", 4, [13] * 4, "no_handicap"),
        ("bataille", 3, [30, 22], "handicap_for_seats"),
        ("bataille", 2, [30, 23], "bad_handicap"),
        ("egyptienne", 2, [52, 0], "bad_handicap"),
        ("egyptienne", 2, [53, -1], "bad_handicap"),
    ],
)
def test_a_handicap_shares_a_batailles_whole_deck_among_all_its_seats(game, seats, handicap, code):
    with refused(code):
        asyncio.run(Service(MemoryStore()).opening.open(NewTable(game, seats, handicap=handicap)))


@pytest.mark.parametrize(
    ("seats", "rules", "kept"),
    [(2, {"battle": "one-down"}, [30, 22]), (3, {}, []), (2, {"deck": 32}, [])],
)
def test_a_handicap_is_dropped_when_the_seats_or_the_deck_change(seats, rules, kept):
    settings = settings_for("bataille")
    settings.set_handicap([30, 22])
    settings.set_up(seats, rules)
    assert settings.handicap == kept


@on_fake_clock
async def test_a_handicap_follows_its_seats_to_the_deal_and_to_the_rematch(rig):
    wanted = NewTable("bataille", 3, {"max_rounds": 1}, handicap=[20, 20, 12], wait_for_host=True)
    opened = await rig.service.opening.open(wanted)
    table = opened.id, opened.host_token
    await rig.host.adjust(*table, Adjustments(handicap=[30, 12, 10]))
    await rig.host.adjust(*table, Adjustments(order=[2, 0, 1]))
    await rig.host.start(*table, Start())
    state = await rig.service.tables.state(*table)
    assert state.handicap == list(state.view.packs) == [10, 30, 12]
    with refused("already_started"):
        await rig.host.adjust(*table, Adjustments(handicap=[]))

    visit(await rig.cache.find(opened.id))
    await asyncio.sleep(60)
    rematch = await rig.service.sequels.rematch(*table, Rematch())
    assert (await rig.service.tables.state(rematch.id, None)).view.packs == (10, 30, 12)
