"""What every `Store` must do."""

import asyncio

import pytest

from tablee.storage.engine import open_engine
from tablee.storage.sql_store import PAGE, SqlStore
from tablee.tables.memory_store import MemoryStore
from tablee.tables.store import StoredDocument, StoredMove, StoredTable, WriteConflict


def on_each_store(test):
    async def main(store):
        await store.check()
        await test(store)
        await store.close()

    @pytest.mark.parametrize("kind", ["memory", "sqlite", "postgresql"])
    def run(kind, request, tmp_path):
        if kind == "memory":
            store = MemoryStore()
        elif kind == "sqlite":
            store = SqlStore(open_engine(str(tmp_path / "tablee.sqlite")))
        else:
            store = SqlStore(open_engine(request.getfixturevalue("postgres").new_database()))
        asyncio.run(main(store))

    return run


def moves(*versions, text="flip"):
    return [StoredMove(version, text, version, None) for version in versions]


@on_each_store
async def test_what_was_never_stored_is_not_found(store):
    await store.save_table("table", 0, "{}", [])
    await store.save_sheet("sheet", 0, "{}")
    assert await store.load_table("sheet") is None
    assert await store.table_position("sheet") is None
    assert await store.load_document("sheet", "table") is None


@on_each_store
async def test_a_table_comes_back_with_its_last_settings_and_its_own_moves_in_order(store):
    slap = StoredMove(3, "slap", sent=1, reaction_ms=250)
    await store.save_table("a", 0, "waiting", [])
    await store.save_table("b", 0, "another", moves(0))
    assert await store.table_position("a") == (0, 0)
    await store.save_table("a", 1, "Zoé ♥", moves(0))
    await store.add_moves("a", [*moves(1, 2), slap])
    assert await store.load_table("a") == StoredTable(1, "Zoé ♥", [*moves(0, 1, 2), slap])
    assert await store.table_position("a") == (1, 4)


@on_each_store
async def test_a_loaded_table_does_not_change_with_later_writes(store):
    await store.save_table("a", 0, "", moves(0))
    loaded = await store.load_table("a")
    await store.add_moves("a", moves(1))
    assert loaded.moves == moves(0)


@on_each_store
async def test_a_revision_must_follow_the_one_that_is_stored(store):
    async def save_table(key, revision, text):
        await store.save_table(key, revision, text, [])

    for save in (save_table, store.save_sheet):
        await save("a", 0, "first")
        await save("a", 1, "second")
        for key, revision in [("a", 0), ("a", 1), ("a", 3), ("unknown", 1)]:
            with pytest.raises(WriteConflict):
                await save(key, revision, "refused")
    assert await store.load_table("a") == StoredTable(1, "second", [])
    assert await store.load_document("sheet", "a") == StoredDocument(1, "second")


@on_each_store
async def test_a_write_that_conflicts_leaves_nothing_behind(store):
    await store.save_table("a", 0, "first", moves(0))
    with pytest.raises(WriteConflict):
        await store.add_moves("a", moves(0, 1))
    with pytest.raises(WriteConflict):
        await store.save_table("a", 1, "refused", moves(0))
    with pytest.raises(WriteConflict):
        await store.save_table("a", 2, "refused", moves(1))
    with pytest.raises(WriteConflict):
        await store.add_moves("unknown", moves(0))
    assert await store.load_table("a") == StoredTable(0, "first", moves(0))


@on_each_store
async def test_of_two_moves_at_once_for_one_version_the_first_wins_and_other_tables_go_on(store):
    for key in "ab":
        await store.save_table(key, 0, "", [])
    outcomes = await asyncio.gather(
        store.add_moves("a", moves(0, text="Ana's")),
        store.add_moves("a", moves(0, text="Bo's")),
        store.add_moves("b", moves(0)),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes] == [type(None), WriteConflict, type(None)]
    assert (await store.load_table("a")).moves == moves(0, text="Ana's")
    assert await store.table_position("b") == (0, 1)


@on_each_store
async def test_a_groups_entries_are_written_with_it_and_read_from_any_revision(store):
    many = {f"game-{number}": "old" for number in range(PAGE + 1)}
    await store.save_group("a", 0, "first", many)
    await store.save_group("b", 0, "other", {"evening": "theirs"})
    await store.save_group("a", 1, "second", {"game-7": "corrected", "new": "new"})
    with pytest.raises(WriteConflict):
        await store.save_group("a", 1, "refused", {"game-8": "refused"})
    assert await store.load_document("group", "a") == StoredDocument(1, "second")
    assert await store.load_entries("a", 0) == {"game-7": "corrected", "new": "new"}
    assert await store.load_entries("a", -1) == many | {"game-7": "corrected", "new": "new"}
    assert [await store.group_with(key) for key in ("evening", "none")] == ["b", None]
