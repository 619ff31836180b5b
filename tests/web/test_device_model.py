"""Three devices play, edit, remove, save and restore at random, against a model of what each holds.

To the model, a game is the tuple of all that was done in it. A restore adds the file's games, and
drops those that another continues.
"""

import json
import re
from random import Random

import pytest

from tests.length import EVENINGS
from tests.serving import Table, until
from tests.web.finished import in_module
from tests.web.on_site import client_of
from tests.web.storage import dump
from tests.web.visits import expect_engine, visit

STEPS = 70
RULES = {"contracts": ["tricks"], "deck": 24}


def furthest(games):
    return {
        one
        for one in games
        if not any(one != other and other[: len(one)] == one for other in games)
    }


class Device:
    def __init__(self, page, rng, known):
        """`known` is shared. It gives the model's game for each stored one that has been seen."""
        self.page, self.client, self.rng, self.known = page, client_of(page), rng, known
        self.games, self.rules = set(), set()

    def call(self, module, function, argument=None):
        return in_module(self.page, module, function, argument)

    def listed(self):
        """By id: all that is stored of a game, in a form that does not depend on its ids."""
        small, large, moves = (found := dump(self.page))["small"], found["large"], found["moves"]
        tables = {k[6:]: json.loads(row[1]) for k, row in large.items() if k.startswith("table:")}
        before = {settings["continued_at"]: one for one, settings in tables.items()}
        games, used = {}, set()
        for one in (key[5:] for key in small if key.startswith("line:")):
            if pad := large.get(f"pad:{one}"):
                pad = json.loads(pad[1])
                games[one] = json.dumps([pad["players"], pad["lines"], pad["edit_ids"]])
                continue
            course, earlier = moves[one], one
            while used.add(earlier) or (earlier := before.get(earlier)):
                course.append(tables[earlier]["taken_back"])
            games[one] = json.dumps(course)
        assert used == tables.keys(), "a table belongs to no game"
        return games

    def check(self):
        small = dump(self.page, ["small"])["small"]
        assert sorted(self.known[one] for one in self.listed().values()) == sorted(self.games)
        presets = small.get("rules:barbu", [])
        assert sorted(one["rules"]["points"]["king"] for one in presets) == sorted(self.rules)
        assert all(re.fullmatch(r"(Ours|Club)( \(\d+\))?", one["title"]) for one in presets)
        assert len({one["title"] for one in presets}) == len(presets)
        for one in self.listed():
            line, (token,) = small[f"line:{one}"], small[f"game:{one}"]["tokens"]
            if line.get("kind") == "sheet":
                state = self.client.call("GET", f"/api/sheets/{one}", token=token)
                assert (state["writable"], state["over"]) == (True, line["status"] == "ended")
            else:
                state = self.client.call("GET", f"/api/tables/{one}", token=token)
                assert (state["seat"], state["status"]) == (0, line["status"])
                assert line.get("hasRecord", False) == (state["status"] == "ended")

    def note(self, game_id, before, action):
        game = (*before, action)
        self.known[self.listed()[game_id]] = game
        self.games = self.games - {before} | {game}

    def pick(self, kind):
        """A game that is under way, with its token. It is picked by the model's order."""
        small = dump(self.page, ["small"])["small"]
        games = sorted((self.known[content], one) for one, content in self.listed().items())
        games = [(game, one) for game, one in games if game[0].startswith(kind)]
        games = [
            (g, one)
            for g, one in games
            if kind != "table" or small[f"line:{one}"]["status"] != "ended"
        ]
        game, one = self.rng.choice(games) if games else (None, None)
        return game, one, one and small[f"game:{one}"]["tokens"][0]

    def remember(self, game_id, **facts):
        self.call(
            "storage/games.js", "({ remember }, given) => remember(...given)", [game_id, facts]
        )

    def settle(self, table):
        """Wait for the bots, and do as the table's page does. Gives the state."""
        state = until(
            lambda: (now := table.state(0)) and (now["legal"] or now["status"] == "ended") and now
        )
        self.call("table/seats.js", "({ refreshLine }, id) => refreshLine(id)", table.id)
        if state["status"] == "ended":
            self.call("history/keeping.js", "({ keep }, id) => keep(id)", table.id)
        return state

    def open_table(self, name):
        table = self.client.open(
            "barbu", 3, "Ana", rules=RULES, bots=dict.fromkeys("12", "baseline")
        )
        self.remember(table.id, game="barbu", tokens=[table.tokens[0]])
        self.settle(table)
        self.note(table.id, (), f"table {name}")

    def play(self, _name):
        game, table_id, token = self.pick("table")
        table = Table(self.client, table_id, tokens={0: token})
        for _card in range(self.rng.choice([1, 2, 8]) if game else 0):
            if not (legal := self.settle(table)["legal"]):
                break
            table.move(move := legal[int(self.rng.random() * len(legal))])
            self.settle(table)
            self.note(table_id, game, move["card"])
            game = (*game, move["card"])

    def take_back(self, _name):
        game, table_id, token = self.pick("table")
        if (
            game
            and (
                answer := self.client.request(
                    "POST", f"/api/tables/{table_id}/takeback", token=token
                )
            ).is_success
        ):
            self.call("table/seats.js", "({ refreshLine }, id) => refreshLine(id)", table_id)
            self.note(answer.json()["id"], game, "back")

    def open_sheet(self, name):
        sheet = self.client.call("POST", "/api/sheets", {"players": [name, "Bo", "Cy"]})
        self.remember(
            sheet["id"], kind="sheet", game="barbu", status="playing", tokens=[sheet["token"]]
        )
        self.note(sheet["id"], (), f"sheet {name}")

    def edit(self, name):
        game, sheet_id, token = self.pick("sheet")
        action = self.rng.choice(["enter", "enter", "undo", "finish", "resume"])
        if game:
            revision = self.client.call("GET", f"/api/sheets/{sheet_id}")["revision"]
            edit = {"id": name, "revision": revision, "action": action}
            edit["tally"] = {"contract": "", "title": name, "points": [1, 2, 3]}
            if self.client.request("POST", f"/api/sheets/{sheet_id}/edits", edit, token).is_success:
                self.call("scorepad/last-seen.js", "(it, id) => it.refreshSheetLine(id)", sheet_id)
                self.note(sheet_id, game, name)

    def remove(self, _name):
        game, game_id, _token = self.pick("")
        if game:
            self.call("history/keeping.js", "({ remove }, id) => remove(id)", game_id)
            self.games.remove(game)

    def save_rules(self, name):
        """In place of any that have the same title."""
        title, price = self.rng.choice(["Ours", "Club"]), int(name)
        own = dump(self.page, ["small"])["small"].get("rules:barbu", [])
        presets = [one for one in own if one["title"] != title]
        presets.append({"title": title, "rules": {"points": {"king": price}}, "players": 4})
        self.call("storage/things.js", "({ save }, all) => save('rules:barbu', all)", presets)
        self.rules = {one["rules"]["points"]["king"] for one in presets}

    def save(self):
        text = self.call("storage/file.js", "async (it) => (await it.deviceFile()).file.text()")
        return text, frozenset(self.games), frozenset(self.rules)

    def restore(self, file):
        text, games, rules = file
        restore = "({ restoreFile }, text) => restoreFile(new Blob([text]))"
        said = self.call("device/backup.js", restore, text)
        gained = {one for one in furthest(self.games | games) if one not in self.games}
        assert (said["games"], said["leftOut"]) == (len(gained), [])
        self.games = (
            self.games - {one for one in self.games for other in gained if other[: len(one)] == one}
            | gained
        )
        self.rules |= rules
        self.check()
        once = self.save()[0]
        assert self.call("device/backup.js", restore, text) == {
            "games": 0,
            "copies": 0,
            "rules": 0,
            "leftOut": [],
            "groups": 0,
            "groupsLeftOut": [],
        }
        assert json.loads(self.save()[0]) == json.loads(once)


@pytest.mark.parametrize("seed", range(EVENINGS + 1))
def test_nothing_is_lost_or_doubled_and_a_swap_leaves_all_the_same_model(device, file_host, seed):
    rng, known, files = Random(seed), {}, []
    devices = [Device(visit(device(), file_host, "/device"), rng, known) for _ in range(3)]
    for one in devices:
        expect_engine(one.page)
    devices[0].open_table("first")
    devices[0].open_sheet("First")
    files.append(devices[0].save())
    actions = {"open_table": 1, "open_sheet": 1, "play": 5, "take_back": 3, "edit": 5, "remove": 1}
    actions |= {"save_rules": 1, "save": 3, "restore": 6}
    for step in range(1, STEPS):
        one, (action,) = rng.choice(devices), rng.choices([*actions], actions.values())
        if action == "save":
            files.append(one.save())
        elif action == "restore":
            one.restore(rng.choice([*files, rng.choice(devices).save()][-3:]))
        else:
            getattr(one, action)(str(step))
        one.check()

    for giver, taker in [(0, 1), (1, 2), (2, 0), (2, 1), (0, 2)]:
        devices[taker].restore(devices[giver].save())
        devices[taker].check()
    held = [(furthest(one.games), one.rules) for one in devices]
    assert held[0] == held[1] == held[2]
