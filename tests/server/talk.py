"""What the server's tests share: a WebSocket client, set deals, and whole games."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from websockets.sync.client import connect

from tablee.storage.engine import open_engine
from tablee.storage.sql_store import SqlStore
from tablee.tables.cache import TableCache
from tests.serving import PATIENCE_S, Table
from tests.tables.rig import settings_for

SHORT_RULES = {
    "barbu": {"contracts": ["tricks", "domino"], "order": "chosen", "deck": 32},
    "bataille": {"battle": "three-down", "max_rounds": 30, "deck": 32},
    "egyptienne": {"slaps": [], "deck": 32},
}
SEATS = {"barbu": 3, "bataille": 2, "egyptienne": 2}


class Socket:
    def __init__(self, connection):
        self.connection, self.heard = connection, []

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self, *kinds, **fields):
        """The next message of one of these types that has these fields."""
        while True:
            self.heard.append(self.connection.recv(PATIENCE_S))
            message = json.loads(self.heard[-1])
            if message["type"] in kinds and fields.items() <= message.items():
                return message


@contextmanager
def listening(table, seat=None, hello=True, max_queue=None, sock=None, **fields):
    url = table.client.url.replace("http", "ws") + table.path + "/live"
    options = {"proxy": None, "open_timeout": PATIENCE_S, "close_timeout": 1, "ping_interval": None}
    with connect(url, max_queue=max_queue, sock=sock, **options) as connection:
        socket = Socket(connection)
        if hello:
            socket.send(**{"type": "hello", "token": table.tokens.get(seat)} | fields)
        yield socket


def seeded(server, client, game, moves, **settings):
    """A table that starts from these moves, put straight into the server's database."""
    settings = settings_for(game, **{"pace_ms": 0} | settings)

    async def open_table():
        store = SqlStore(open_engine(server.database))
        live = await TableCache(store).open(settings, moves)
        await store.close()
        return live.table.id

    with ThreadPoolExecutor(1) as thread:  # this one may have a browser's event loop
        table_id = thread.submit(asyncio.run, open_table()).result()
    return Table(client, table_id, "host", {n: f"seat-{n}" for n in settings.people})


def short_table(client, game):
    return client.open(game, SEATS[game], *"ABC"[: SEATS[game]], rules=SHORT_RULES[game])


def due(table, state):
    """The state of a seat that has something to play, and its first move."""
    view = state["view"]
    seat = view["to_flip"][0] if "to_flip" in view else view["to_act"]
    own = state if state["seat"] == seat else table.state(seat)
    return own, own["legal"][0]


def play_to_the_end(table):
    state = table.state()
    while state["status"] == "playing":
        own, move = due(table, state)
        state = table.move(move, own["version"])
    return state


def refusal(response):
    body = response.json()
    assert body.keys() == {"error", "message"}
    assert body["message"]
    return response.status_code, body["error"]


def flip(seat):
    return {"type": "flip", "seat": seat}
