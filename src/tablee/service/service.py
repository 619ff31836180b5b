"""Everything that a transport can ask for, over one store."""

from collections.abc import Callable
from concurrent.futures import Executor

from tablee.service.coach import Coach
from tablee.service.connection import Channel, serve_connection
from tablee.service.host import Host
from tablee.service.lab import Lab
from tablee.service.sequels import Sequels
from tablee.service.sheets import Sheets
from tablee.service.tables import Tables
from tablee.service.training import Training
from tablee.service.work_queue import new_thread
from tablee.tables.cache import TableCache
from tablee.tables.store import Store


class Service:
    """Each part takes ids and tokens as clients hold them, and refuses with a `TableeError`."""

    def __init__(self, store: Store, new_lab_worker: Callable[[], Executor] = new_thread) -> None:
        self._store = store
        self.cache = TableCache(store)
        self.tables = Tables(self.cache)
        self.sequels = Sequels(store, self.cache)
        self.host = Host(self.cache)
        self.coach = Coach(self.cache)
        self.training = Training(self.cache)
        self.sheets = Sheets(store)
        self.lab = Lab(new_lab_worker)

    async def connect(self, table_id: str, channel: Channel) -> None:
        await serve_connection(self.tables, table_id, channel)

    async def check(self) -> None:
        await self._store.check()

    async def close(self) -> None:
        self.lab.close()
        self.coach.close()
        self.training.close()
        await self.cache.close()
        await self._store.close()
