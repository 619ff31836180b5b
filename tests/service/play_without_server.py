"""Play each game and keep a score sheet through the service alone. It prints what happened."""

import asyncio
import json
import threading

from tablee import Record
from tablee.games import GAMES
from tablee.records.json_text import convert
from tablee.service.connection import serve_connection
from tablee.service.games import list_games
from tablee.service.host import Adjustments
from tablee.service.opening import NewTable
from tablee.service.service import Service
from tablee.service.sheets import Edit, NewSheet
from tablee.service.tables import Join
from tablee.tables.memory_store import MemoryStore

SHORT_RULES = {
    "barbu": {"deck": 32},
    "bataille": {"deck": 32, "max_rounds": 30},
    "egyptienne": {"deck": 32},
}


class Player:
    """The far end of a channel: a person who plays his first legal move, and never slaps."""

    def __init__(self, token):
        self.state, self.errors, self.finished = None, set(), asyncio.Event()
        self._outbox = asyncio.Queue()
        self._outbox.put_nowait({"type": "hello", "token": token})

    async def receive(self):
        return json.dumps(await self._outbox.get())

    async def send(self, text):
        message = json.loads(text)
        if message["type"] == "error":
            self.errors.add(message["error"])
        if message["type"] != "state":
            return
        self.state = message
        if moves := [move for move in message["legal"] if move["type"] != "slap"]:
            sent = {"type": "move", "id": 0, "version": message["version"], "move": moves[0]}
            self._outbox.put_nowait(sent)
        if message["status"] == "ended":
            self.finished.set()


async def play(service, store, game):
    """`expert` has the last seat, and people the others."""
    seats = GAMES[game].default_players
    bots = {str(seats - 1): "expert"}
    rules = SHORT_RULES.get(game, {})
    table = await service.opening.open(NewTable(game, seats, rules, bots, pace_ms=0))
    seated = [await service.tables.join(table.id, Join(f"P{n}")) for n in range(seats - 1)]
    players = [Player(one.token) for one in seated]
    hint = None
    if GAMES[game].has_choices:
        await service.host.adjust(table.id, table.host_token, Adjustments(hints=True))
        hint = (await service.coach.hint(table.id, seated[0].token)).reason
    async with asyncio.TaskGroup() as tasks:
        connections = [
            tasks.create_task(serve_connection(service.tables, table.id, one)) for one in players
        ]
        for player in players:
            await player.finished.wait()
        for connection in connections:
            connection.cancel()
    record = await Service(store).tables.record(table.id)  # from the store, not from the cache
    return {
        "state": players[0].state,
        "hint": hint,
        "errors": sorted(set().union(*(player.errors for player in players))),
        "replayed_winners": Record.from_json(bytes(record).decode()).game.winners,
    }


async def keep_score(service, store):
    sheet = await service.sheets.open(NewSheet(["Ana", "Bo", "Cy", "Di"]))
    tally = {"contract": "tricks", "counts": {"trick": [12, 1, 0, 0]}}
    edit = convert({"id": "first", "revision": 0, "action": "enter", "tally": tally}, Edit)
    await service.sheets.edit(sheet.id, sheet.token, edit)
    return (await Service(store).sheets.state(sheet.id, None)).scores


async def main():
    store = MemoryStore()
    service = Service(store)
    tables = {game.name: await play(service, store, game.name) for game in list_games()}
    print(json.dumps({"tables": tables, "sheet": await keep_score(service, store)}))
    await service.close()


class LoopWithNoThreads(asyncio.SelectorEventLoop):
    """As in a browser, where work for an executor is done on the spot."""

    def run_in_executor(self, _executor, work, *args):
        async def run():
            return work(*args)

        return self.create_task(run())


threading.Thread.start = None
with asyncio.Runner(loop_factory=LoopWithNoThreads) as runner:
    runner.run(main())
