"""All the tables. Memory is only a cache: a table loads when someone asks for it."""

import asyncio
import copy
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tablee.errors import TableeError
from tablee.games.moves import Move
from tablee.storage.database import Behind, Database
from tablee.storage.tokens import id_after, is_id, new_id
from tablee.tables.live import LiveTable
from tablee.tables.settings import Settings
from tablee.tables.table import Table, load_table

IDLE_TABLES = 200  # kept in memory beside those that someone is at
MAX_TABLES = 5_000


class Hall:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tables: OrderedDict[str, LiveTable] = OrderedDict()  # least recently asked for first

    async def open(self, settings: Settings, moves: Sequence[Move] = ()) -> LiveTable:
        self._make_room()
        return self._keep(await Table.create(new_id(), self._database, settings, moves))

    async def find(self, table_id: str) -> LiveTable:
        if not is_id(table_id):
            raise TableeError("no_such_table")
        if table_id not in self._tables:
            self._make_room()
            load = partial(load_table, table_id=table_id, database=self._database)
            return self._keep(await self._database.read(load))
        self._tables.move_to_end(table_id)
        return self._tables[table_id]

    async def rematch(self, live: LiveTable, caller: str | None) -> str:
        """The id of a table with the same rules, seats and tokens. Everyone gets the same one."""
        table = live.table
        next_id = id_after(table.id)

        async def action() -> None:
            if caller is None:
                raise TableeError("no_token")
            live.identify(caller)
            if table.status != "ended":
                raise TableeError("not_over")
            if not table.settings.rematch:
                settings = copy.deepcopy(table.settings)
                settings.closed = False
                with suppress(Behind):  # an earlier try got this far
                    await Table.create(next_id, self._database, settings)
                await table.change(lambda settings: setattr(settings, "rematch", next_id))

        await table.exclusively(action, fresh=True)
        return next_id

    def _keep(self, table: Table) -> LiveTable:
        if table.id not in self._tables:  # two requests may have loaded it at once
            self._tables[table.id] = LiveTable(table)
        return self._tables[table.id]

    def _make_room(self) -> None:
        if len(self._tables) >= IDLE_TABLES:
            idle = [key for key, live in self._tables.items() if live.is_idle]
            excess = max(len(idle) - IDLE_TABLES, len(self._tables) - MAX_TABLES) + 1
            for key in idle[: max(0, excess)]:
                self._tables.pop(key).stop()
        if len(self._tables) >= MAX_TABLES:
            raise TableeError("busy")

    async def close(self) -> None:
        for live in self._tables.values():
            live.stop()
        await asyncio.sleep(0)
