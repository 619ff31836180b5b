"""A result reaches its group by a second write. These are the worst moments for that to fail."""

import asyncio

import pytest

from tablee.errors import TableeError
from tablee.scorepad.edits import Edit
from tablee.scorepad.tally import Tally
from tablee.service.groups.front import Founder, NewGroup
from tablee.service.opening import NewTable
from tablee.service.service import Service
from tablee.service.sheets import NewSheet
from tablee.storage.upkeep import prune
from tests.tables.rig import on_fake_clock


async def founded(rig):
    group = await rig.service.groups.open(NewGroup("Club", founder=Founder("Ana")))
    return group, (await rig.service.groups.state(group.id, group.token)).member


async def scores(rig, group):
    """As a node that has just started finds them."""
    state = await Service(rig.store).groups.state(group.id, group.token)
    return [one.score for lines in state.standings.values() for one in lines]


async def fail(*_given):
    raise TableeError("storage_failed")


@on_fake_clock
async def test_a_visit_just_before_a_correction_does_not_lose_it(rig):
    group, ana = await founded(rig)
    wanted = NewSheet([*"ABC"], group=group.id, members=[ana, None, None])
    sheet = await rig.service.sheets.open(wanted, group.token)
    edits = [
        Edit("a", 0, "enter", Tally("barbu", points=[0, 80, 0]), "deal"),
        Edit("b", 1, "finish"),
        Edit("c", 2, "enter", Tally("barbu", points=[80, 0, 0]), "deal", stamp="a"),
    ]
    for edit in edits[:2]:
        await rig.service.sheets.edit(sheet.id, sheet.token, edit)
    save_sheet = rig.store.save_sheet

    async def after_a_visit(*given):
        assert await scores(rig, group) == [75]
        await save_sheet(*given)
        patch.setattr(rig.store, "save_group", fail)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rig.store, "save_sheet", after_a_visit)
        await rig.service.sheets.edit(sheet.id, sheet.token, edits[2])
    assert await scores(rig, group) == [0]


@on_fake_clock
async def test_a_table_is_not_pruned_before_its_result_is_stored(rig):
    group, ana = await founded(rig)
    wanted = NewTable("bataille", 2, {"max_rounds": 1}, group=group.id, members=[ana, None])
    wanted.bots, wanted.pace_ms = {"0": "casual", "1": "casual"}, 0
    live = await rig.cache.find((await rig.service.opening.open(wanted, group.token)).id)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(rig.store, "save_group", fail)
        await asyncio.sleep(5)
    assert live.table.status == "ended"
    assert prune(rig.engine, 2**40, with_sheets=True, really=True)["tables"] == 0
    assert len(await scores(rig, group)) == 1
    assert prune(rig.engine, 2**40, with_sheets=True, really=True)["tables"] == 1
    assert len(await scores(rig, group)) == 1


@on_fake_clock
async def test_a_rematch_that_is_made_again_leaves_the_result_of_the_deleted_one(rig):
    (group, ana), sheets = await founded(rig), rig.service.sheets
    wanted = NewSheet([*"ABC"], group=group.id, members=[ana, None, None])
    first = await sheets.open(wanted, group.token)
    for points in [0, 80, 0], [80, 0, 0]:
        (again,) = {(await sheets.rematch(first.id, group.token)).id for _twice in range(2)}
        await sheets.edit(again, group.token, Edit("a", 0, "enter", Tally("barbu", points=points)))
        await sheets.edit(again, group.token, Edit("b", 1, "finish"))
        assert prune(rig.engine, 2**40, with_sheets=True, really=True)["sheets"] == 1
    assert await scores(rig, group) == [37.5]
