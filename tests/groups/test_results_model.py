"""A club plays at random on two nodes, which die just before or just after any write.

Its standings must equal those worked out from the games themselves, with no game counted twice.
"""

import asyncio
import json
from collections import Counter
from itertools import count
from random import Random

import pytest

from tablee.device.adapter import DeviceAdapter
from tablee.errors import TableeError
from tablee.storage.engine import open_engine
from tablee.storage.sql_store import SqlStore
from tablee.storage.upkeep import prune
from tablee.tables import table as table_module
from tests.groups.club import by_hand
from tests.length import EVENINGS
from tests.tables.rig import FakeClockLoop

NAMES = ["Ana", "Bo", "Cy", "Dan", "Eve", "Fay", "Gus"]
RULES = {"barbu": {"contracts": ["barbu"], "deck": 24}, "bataille": {"max_rounds": 2}}
STEPS, DEATHS = 120, 0.12  # of the writes
WRITES = ("save_table", "add_moves", "save_sheet", "save_group")


class Mortal:
    """A node's way to the database. Once it is dead, nothing more gets through."""

    def __init__(self, store, club):
        self._store, self._club, self.is_dead = store, club, False

    def __getattr__(self, name):
        async def call(*given):
            rng = self._club.rng
            # Most writes are plain moves, which other tests kill.
            risk = DEATHS * (name in WRITES) / (10 if name == "add_moves" else 1)
            when = rng.choice(["before", "after"]) if rng.random() < risk else None
            self.is_dead |= when == "before"
            result = None if self.is_dead else await getattr(self._store, name)(*given)
            self.is_dead |= when == "after"
            self._club.seen[f"killed {when} {name}"] += 1
            if self.is_dead:
                raise TableeError("storage_failed")
            return result

        return call


class Club:
    def __init__(self, engine, seed):
        self.engine, self.store, self.rng = engine, SqlStore(engine), Random(seed)
        self.seen, self.keys = Counter(), (f"{seed}-{number:016}" for number in count())
        self.nodes = [self.new_node(), self.new_node()]
        self.witness = DeviceAdapter("", self.store)
        self.ids, self.tokens, self.hosts = {}, {}, {}
        self.games, self.struck, self.pruned = {}, set(), {}  # `games` are those that count

    def new_node(self):
        store = Mortal(self.store, self)
        return store, DeviceAdapter("", store)

    async def ask(self, node, method, path, body=None, token=""):
        sent = memoryview(json.dumps(body).encode() if body is not None else b"")
        answer = await node.answer(method, path, sent, token, "en", False)
        assert answer.status != 500, answer.text
        return json.loads(answer.text or "{}")

    async def call(self, *request, insists=False):
        """A client whose node dies may try again, or give up. Gives None for a refusal too."""
        while True:
            number = self.rng.randrange(2)
            if self.nodes[number][0].is_dead:
                self.nodes[number] = self.new_node()
            answer = await self.ask(self.nodes[number][1], *request)
            is_lost = answer.get("error") == "storage_failed" or self.rng.random() < 0.1
            if not is_lost:
                return None if "error" in answer else answer
            if not insists and self.rng.random() < 0.3:
                return None
            self.seen["retry"] += 1

    async def found(self):
        wanted = {"name": "Club", "key": next(self.keys)}
        group = await self.call("POST", "/groups", wanted, insists=True)
        self.id, self.path, self.organiser = group["id"], f"/groups/{group['id']}", group["token"]
        for name in NAMES:
            wanted = {"name": name, "key": next(self.keys)}
            joined = await self.call("POST", f"{self.path}/members", wanted, insists=True)
            self.ids[name], self.tokens[name] = joined["member"], joined["token"]
        setups = {game: {"seats": 4, "rules": rules} for game, rules in RULES.items()}
        await self.call("PATCH", self.path, {"setups": setups}, self.organiser, insists=True)

    async def look(self, game_id):
        """At the game itself, which tells its group nothing."""
        return await self.ask(self.witness, "GET", f"/{self.games[game_id]}s/{game_id}")

    def some(self, kind=None):
        ids = [
            one for one, of in self.games.items() if kind in (None, of) and one not in self.pruned
        ]
        return self.rng.choice(ids[-4:]) if ids else None

    # What the members do

    async def open_table(self):
        names, game = self.rng.sample(NAMES, 3), self.rng.choice([*RULES])
        wanted = {"game": game, "seats": 3, "pace_ms": 0, "group": self.id}
        wanted["members"] = [self.ids[name] for name in names]
        if opened := await self.call("POST", "/tables", wanted, self.tokens[names[0]]):
            self.games[opened["id"]], self.hosts[opened["id"]] = "table", opened["host_token"]

    async def open_sheet(self):
        names = self.rng.sample([*NAMES, "Guest"], self.rng.choice([3, 4, 5]))
        wanted = {"players": names, "group": self.id, "members": [*map(self.ids.get, names)]}
        if opened := await self.call("POST", "/sheets", wanted, self.organiser):
            self.games[opened["id"]] = "sheet"

    async def add_a_sheet(self):
        names = self.rng.sample(NAMES, 3)
        if opened := await self.call("POST", "/sheets", {"players": names}):
            wanted = {"kind": "sheet", "members": [self.ids[name] for name in names]} | opened
            del wanted["warnings"]
            await self.call("POST", f"{self.path}/games", wanted, self.organiser, insists=True)
            self.games[opened["id"]] = "sheet"

    async def start_an_evening(self):
        wanted = {"present": [*self.ids.values()], "key": next(self.keys)}
        if opened := await self.call("POST", f"{self.path}/evenings", wanted, self.organiser):
            path = f"/evenings/{opened['id']}"
            room = await self.call("GET", path, None, self.organiser, insists=True)
            self.games |= {table["id"]: "sheet" for table in room["rounds"][0]}

    async def play(self):
        if not (table_id := self.some("table")):
            return
        while (state := await self.look(table_id))["status"] == "playing":
            seat = (state["view"].get("to_flip") or [state["view"].get("to_act")])[0]
            path, token = f"/tables/{table_id}", self.tokens[state["players"][seat]]
            own = await self.ask(self.witness, "GET", path, None, token)
            if own["legal"]:
                move = {"version": own["version"], "move": self.rng.choice(own["legal"])}
                await self.call("POST", f"{path}/moves", move, token)

    async def edit(self, sheet_id=None):
        if not (sheet_id := sheet_id or self.some("sheet")):
            return
        state = await self.look(sheet_id)
        points = [self.rng.randrange(4) for _ in state["players"]]
        enter = {"action": "enter", "tally": {"contract": "barbu", "points": points}}
        edits = [enter, {"action": "undo"}, {"action": "redo"}, {"action": "finish"}]
        edits += [{"action": "resume"}, {"action": "change", "players": state["players"][::-1]}]
        edits += [
            enter | {"deal": one["id"], "stamp": one["stamp"]} for one in state["entered"]
        ] * 3
        edit = self.rng.choice(edits if state["entered"] else [enter])
        edit |= {"id": next(self.keys), "revision": state["revision"]}
        await self.call("POST", f"/sheets/{sheet_id}/edits", edit, self.organiser)

    async def edit_at_once(self):
        sheet_id = self.some("sheet")
        visit = self.call("GET", self.path, None, self.organiser)
        await asyncio.gather(self.edit(sheet_id), self.edit(sheet_id), visit)

    async def rematch(self):
        if game_id := self.some():
            kind, token = self.games[game_id], self.hosts.get(game_id, self.organiser)
            if following := await self.call("POST", f"/{kind}s/{game_id}/rematch", None, token):
                self.games.setdefault(following["id"], kind)
                self.hosts[following["id"]] = token

    async def put_away(self):
        await self.call("DELETE", f"{self.path}/games/{self.some()}", None, self.organiser)

    async def reopen(self):
        if table_id := self.some("table"):
            await self.call("POST", f"/tables/{table_id}/reopen", None, self.hosts[table_id])

    async def strike(self):
        game_id = self.some()
        wanted, path = {"is_struck": game_id not in self.struck}, f"{self.path}/results/{game_id}"
        if await self.call("PATCH", path, wanted, self.organiser, insists=True) is not None:
            self.struck ^= {game_id}

    async def prune(self):
        """With no visit to the group first, so a result may not have reached it."""
        before = await self.results()
        await asyncio.sleep(1)  # for what the nodes still have to do
        prune(self.engine, 2**40, with_sheets=True, really=True)
        self.nodes = [self.new_node(), self.new_node()]
        self.witness = DeviceAdapter("", self.store)
        for game_id in self.games.keys() - self.pruned.keys():
            if "error" in await self.look(game_id):
                self.pruned[game_id] = before.get(game_id)

    # What must hold

    async def results(self):
        """Each finished game's name and totals, the lowest winning."""
        found = {one: result for one, result in self.pruned.items() if result}
        for game_id in self.games.keys() - self.pruned.keys():
            state = await self.look(game_id)
            if state.get("status") == "ended":
                totals = state["view"].get("places") or state["standings"]
                found[game_id] = state["game"], dict(zip(state["players"], totals, strict=True))
            elif state.get("over") and state["deals"]:
                found[game_id] = "barbu", dict(zip(state["players"], state["scores"], strict=True))
        return found

    async def check(self):
        results = await self.results()
        state = await self.call("GET", self.path, None, self.organiser, insists=True)
        names = {member: name for name, member in self.ids.items()}
        for game in RULES:
            games = [t for one, (of, t) in results.items() if of == game and one not in self.struck]
            expected = {name: line for name, line in by_hand(games).items() if name != "Guest"}
            lines = state["standings"].get(game, [])
            assert {
                names[s["member"]]: (s["played"], s["won"], s["score"]) for s in lines
            } == expected
        listed = []
        while page := await self.call(
            "GET", f"{self.path}/results?skip={len(listed)}", None, self.organiser, insists=True
        ):
            listed += [one["id"] for one in page["results"]]
            if not page["more"]:
                break
        assert sorted(listed) == sorted(results)
        self.seen["results"] = len(listed)


WEIGHTS = {
    Club.open_table: 3,
    Club.open_sheet: 2,
    Club.add_a_sheet: 1,
    Club.start_an_evening: 0.5,
    Club.play: 4,
    Club.edit: 10,
    Club.edit_at_once: 4,
    Club.rematch: 2,
    Club.put_away: 1.5,
    Club.reopen: 1.5,
    Club.strike: 1,
    Club.prune: 1,
    Club.check: 4,
}


@pytest.mark.parametrize("seed", range(2 * EVENINGS))
def test_the_standings_are_those_of_the_games_through_kills_and_retries(
    database, seed, monkeypatch
):
    monkeypatch.setattr(table_module, "SystemRandom", lambda: Random(seed))

    async def run():
        club = Club(open_engine(database), seed)
        await club.found()
        for act in club.rng.choices([*WEIGHTS], WEIGHTS.values(), k=STEPS):
            await act(club)
        await club.check()
        await club.store.close()
        return club.seen

    with asyncio.Runner(loop_factory=FakeClockLoop) as runner:  # it has no threads to race
        seen = runner.run(run())
    assert min(seen["results"], seen["retry"]) > 3
    assert seen["killed before save_group"] + seen["killed after save_sheet"] > 1
