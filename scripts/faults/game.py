"""A game that is played through a fault, and checked afterwards."""

import json
import threading
import time
from contextlib import suppress

import httpx

from tablee import Record
from tests.serving import Table


class Game:
    """A table of three, played by retrying, and every move that the server has acknowledged."""

    def __init__(self, client):
        self.table = client.open("barbu", 3, "A", "B", "C", rules={"stop_early": False})
        self.acknowledged, self.retries = {}, 0

    def due(self, table):
        state = table.state()
        if state["status"] == "ended":
            return None
        state = table.state(state["view"]["to_act"])
        return state["version"], state["legal"]

    def send(self, table, version, move):
        status = table.send(move, version).status_code
        if status == 200:
            assert self.acknowledged.setdefault(version, move) == move, "the game has forked"
        return status

    def play(self, pause, hold):
        """To the end. The last moves wait for `hold`, so that every fault falls in mid-game."""
        for _attempt in range(5000):
            time.sleep(pause)
            if len(self.acknowledged) > 240:
                hold.wait(300)
            try:
                if not (due := self.due(self.table)):
                    return
                version, legal = due
            except (httpx.TransportError, AssertionError):  # how `Client` tells of a refusal
                self.retries += 1
                continue
            with suppress(httpx.TransportError):
                if legal and self.send(self.table, version, legal[0]) == 200:
                    continue
            self.retries += 1
        raise AssertionError("the game has not ended")

    def finish(self):
        unheld = threading.Event()
        unheld.set()
        self.play(0, unheld)

    def through(self, client):
        return Table(client, self.table.id, tokens=self.table.tokens)

    def check(self, *clients):
        records = [self.through(client).record() for client in clients]
        assert all(record == records[0] for record in records), "the nodes disagree"
        assert Record.from_json(json.dumps(records[0])).game.is_over
        moves = records[0]["moves"]
        assert all(moves[version] == move for version, move in self.acknowledged.items())
        return len(self.acknowledged)
