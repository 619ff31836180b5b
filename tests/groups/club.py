"""A group made through the API, and the arithmetic that its standings must match."""

from fractions import Fraction
from itertools import count
from pathlib import Path

import pytest

from tests.serving import Table

NAMES = ["Ana", "Bo", "Cy", "Dan"]
ONE_DEAL = {"contracts": ["barbu"], "deck": 24}
OWN_DOMINO = {"contracts": ["barbu", "domino"], "points": {"domino": [-45, -20, -5, 5]}}
FIRST_FORMAT = Path(__file__).with_name("format-1.json")  # a group's file, unpacked
_EDITS = count()


class Club:
    """Its `ids` and `tokens` are by name. The organiser's own token is under None."""

    def __init__(self, client, names=NAMES, name="Les Martin"):
        opened = client.call("POST", "/api/groups", {"name": name})
        self.client, self.id = client, opened["id"]
        self.path, self.ids, self.tokens = f"/api/groups/{self.id}", {}, {None: opened["token"]}
        for one in names:
            self.join(one)

    def request(self, method, path="", body=None, by=None):
        return self.client.request(method, self.path + path, body, self.tokens.get(by, by))

    def call(self, method, path="", body=None, by=None):
        return self.client.call(method, self.path + path, body, self.tokens.get(by, by))

    def join(self, name, **fields):
        joined = self.call("POST", "/members", {"name": name} | fields)
        self.ids[name], self.tokens[name] = joined["member"], joined["token"]

    def member(self, name):
        return f"/members/{self.ids[name]}"

    def new_phone(self, name, by=None):
        """Gives the token of the phone that opens a link made by the member, or the organiser."""
        link = self.call("POST", f"{self.member(name)}/link", by=by)["token"]
        return self.call("POST", "/devices", by=link)["token"]

    def standings(self, game="barbu"):
        """Played, won and score, by name, in the order of the ranking."""
        state = self.call("GET")
        names = {one["id"]: one["name"] for one in state["members"] + state["former_members"]}
        lines = state["standings"].get(game, [])
        return {names[one["member"]]: (one["played"], one["won"], one["score"]) for one in lines}

    def table(self, names, game="barbu", by="Ana", **settings):
        """A seat is kept for each name; None leaves one free."""
        members = [self.ids.get(name) for name in names]
        body = {"game": game, "seats": len(names), "pace_ms": 0, "group": self.id}
        body |= {"members": members} | ({"rules": ONE_DEAL} if game == "barbu" else {})
        opened = self.client.call("POST", "/api/tables", body | settings, self.tokens[by])
        own = {seat: self.tokens[name] for seat, name in enumerate(names) if name}
        tokens = enumerate(opened["tokens"]) if "tokens" in opened else own
        return Table(self.client, opened["id"], opened["host_token"], tokens)

    def sheet(self, points, by="Ana", finish=True):
        """One line of these points, by name. A name that is no member's is a guest's."""
        body = {"players": [*points], "group": self.id, "members": [*map(self.ids.get, points)]}
        opened = self.client.call("POST", "/api/sheets", body, self.tokens[by])
        sheet = Sheet(self.client, opened["id"], opened["token"])
        sheet.write(points.values())
        if finish:
            sheet.edit(action="finish")
        return sheet


class Sheet:
    def __init__(self, client, sheet_id, token):
        self.client, self.id, self.token = client, sheet_id, token
        self.path = f"/api/sheets/{sheet_id}"

    def state(self, token=None):
        return self.client.call("GET", self.path, token=token)

    def send(self, token=None, **edit):
        edit = {"id": f"edit-{next(_EDITS)}", "revision": self.state()["revision"]} | edit
        return self.client.request("POST", f"{self.path}/edits", edit, token or self.token)

    def edit(self, **edit):
        return self.send(**edit).raise_for_status().json()

    def write(self, points, **fields):
        tally = {"contract": "", "title": "Total", "points": [*points]}
        return self.edit(action="enter", tally=tally, **fields)

    def correct(self, points):
        deal = self.state()["entered"][0]
        return self.write(points, deal=deal["id"], stamp=deal["stamp"])


class Night:
    def __init__(self, client, present, kind="sheet", rules=OWN_DOMINO, members=16):
        self.club = club = Club(client, [f"P{number}" for number in range(members)])
        club.call("PATCH", "", {"setups": {"barbu": {"seats": 4, "rules": rules}}})
        wanted = {"present": [*club.ids.values()][:present], "kind": kind, "key": "k" * 16}
        (self.id,) = {club.call("POST", "/evenings", wanted)["id"] for _again in range(2)}
        self.path = f"/evenings/{self.id}"

    def state(self):
        return self.club.client.call("GET", f"/api{self.path}", token=self.club.tokens[None])

    def tables(self):
        """The last round's names, by the id of each game."""
        return {t["id"]: [one["name"] for one in t["players"]] for t in self.state()["rounds"][-1]}

    def attend(self, name, is_present=True):
        wanted = {"member": self.club.ids[name], "is_present": is_present}
        self.club.call("POST", f"{self.path}/attendance", wanted)

    def draw(self, new_round, draws=None):
        wanted = {"draws": draws or self.state()["draws"], "new_round": new_round}
        return self.club.request("POST", f"{self.path}/draws", wanted)

    def sheet(self, sheet_id):
        return Sheet(self.club.client, sheet_id, self.club.tokens[None])


def by_hand(games):
    """From each game's totals by name, the lowest winning. It shares no code with Tablée's."""
    shares, wins = {}, {}
    for totals in games:
        for name, own in totals.items():
            others = [total for other, total in totals.items() if other != name]
            beaten = sum(total > own for total in others) + Fraction(others.count(own), 2)
            shares.setdefault(name, []).append(beaten / len(others))
            wins[name] = wins.get(name, 0) + (own == min(totals.values()))
    return {
        name: (len(one), wins[name], pytest.approx(float(100 * sum(one) / len(one))))
        for name, one in shares.items()
    }


def totals_at(table):
    """With the lowest winning. In a Bataille, they are the places."""
    state = table.state()
    return dict(
        zip(state["players"], state["view"].get("places") or state["standings"], strict=True)
    )
