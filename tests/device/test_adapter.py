"""The static site's adapter, in the usual Python."""

import asyncio
import copy
import json
from functools import partial

import pytest

from tablee.device.adapter import DeviceAdapter
from tablee.tables.memory_store import MemoryStore
from tests.serving import until

KING = {"contract": "barbu", "counts": {"king": [0, 1, 0, 0]}}
QUEENS = {"contract": "queens", "counts": {"queen": [0, 1, 3, 0]}}


class Device:
    def __init__(self, runner):
        self._store = MemoryStore()
        self._run, self._adapter = runner.run, DeviceAdapter("https://example.org/t/#", self._store)

    def request(self, method, path, body=None, token=""):
        sent = memoryview(json.dumps(body).encode() if body is not None else b"")
        answer = self._run(self._adapter.answer(method, path, sent, token, "en", False))
        return answer.status, json.loads(answer.text or "null")

    def call(self, *request):
        status, answer = self.request(*request)
        assert status < 300, answer
        return answer

    def games(self):
        async def read(kind, load):
            return {one: await load(one) for one in await self._store.latest_ids(kind, 100)}

        tables = self._run(read("table", self._store.load_table))
        sheets = self._run(read("sheet", partial(self._store.load_document, "sheet")))
        return json.loads(json.dumps({"tables": tables, "sheets": sheets}))

    def bring(self, games):
        return self.call("POST", "/device/games", games)

    def open_table(self):
        table = self.call("POST", "/tables", {"game": "barbu", "seats": 3, "pace_ms": 0})["id"]
        seats = [self.call("POST", f"/tables/{table}/seats", {"name": name}) for name in "ABC"]
        return table, [seat["token"] for seat in seats]

    def play(self, table, tokens, choice=0):
        token = tokens[self.call("GET", f"/tables/{table}")["view"]["to_act"]]
        state = self.call("GET", f"/tables/{table}", None, token)
        move = {"version": state["version"], "move": state["legal"][choice]}
        self.call("POST", f"/tables/{table}/moves", move, token)

    def open_sheet(self):
        opened = self.call("POST", "/sheets", {"players": [*"ABCD"], "rules": {"order": "chosen"}})
        return opened["id"], opened["token"]

    def write(self, sheet, token, tally):
        revision = self.call("GET", f"/sheets/{sheet}")["revision"]
        edit = {"id": tally["contract"], "revision": revision, "action": "enter", "tally": tally}
        self.call("POST", f"/sheets/{sheet}/edits", edit, token)


@pytest.fixture
def devices():
    with asyncio.Runner() as runner:
        yield Device(runner), Device(runner)


def test_a_refusal_is_the_servers(devices, client):
    for request in [
        ("GET", "/tables/AAAAAAAAAAAAAAAA"),
        ("POST", "/tables", {"game": "belote", "seats": 4}),
        ("POST", "/sheets", {"players": "Ana"}),
    ]:
        served = client.request(request[0], f"/api{request[1]}", *request[2:])
        assert devices[0].request(*request) == (served.status_code, served.json())


def test_a_copy_brings_games_forward_and_never_back(devices):
    phone, tablet = devices
    (table, tokens), (sheet, token) = phone.open_table(), phone.open_sheet()
    early = phone.games()
    tablet.bring(early)
    phone.play(table, tokens)
    phone.write(sheet, token, KING)

    assert [one["is_new"] for one in tablet.bring(phone.games()).values()] == [True, True]
    for again in phone.games(), early:
        assert [one["is_new"] for one in tablet.bring(again).values()] == [False, False]
    assert tablet.call("GET", f"/tables/{table}")["version"] == 2
    assert tablet.call("GET", f"/sheets/{sheet}")["scores"] == [0, 80, 0, 0]


def test_games_that_went_apart_are_both_kept_and_only_once(devices):
    phone, tablet = devices
    (table, tokens), (sheet, token) = phone.open_table(), phone.open_sheet()
    tablet.bring(phone.games())
    for device, choice, tally in (phone, 0, KING), (tablet, 1, QUEENS):
        device.play(table, tokens, choice)
        device.write(sheet, token, tally)
    own, theirs = tablet.games(), phone.games()

    brought = tablet.bring(theirs)
    assert [one["is_copy"] for one in brought.values()] == [True, True]
    for _swap in range(3):
        phone.bring(tablet.games())
        assert not any(one["is_new"] for one in tablet.bring(phone.games()).values())
    assert [len(games) for device in devices for games in device.games().values()] == [2] * 4
    now = {one: stored[1:] for one, stored in tablet.games()["tables"].items()}
    copy_id = brought[table]["id"]
    assert now == {table: own["tables"][table][1:], copy_id: theirs["tables"][table][1:]}
    scores = [
        tablet.call("GET", f"/sheets/{one}")["scores"] for one in (sheet, brought[sheet]["id"])
    ]
    assert scores == [[0, 20, 60, 0], [0, 80, 0, 0]]
    tablet.play(copy_id, tokens)


def test_the_same_last_edit_on_two_different_sheets_loses_neither(devices):
    phone, tablet = devices
    sheet, token = phone.open_sheet()
    tablet.bring(phone.games())
    phone.write(sheet, token, KING)
    tablet.write(sheet, token, QUEENS)
    for device in devices:  # an unsent edit that both had from one file
        device.write(sheet, token, {"contract": "tricks", "counts": {"trick": [13, 0, 0, 0]}})
    assert tablet.bring(phone.games())[sheet]["is_copy"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda table: table[2].pop(1),
        lambda table: table[2][1].__setitem__(1, '{"type":"play","seat":2,"card":"ZZ"}'),
        lambda table: table.__setitem__(1, "{}"),
        lambda table: table.pop(),
    ],
)
def test_nothing_is_brought_in_from_a_damaged_copy(devices, damage):
    phone, tablet = devices
    phone.open_table()
    table, tokens = phone.open_table()
    for _ in range(2):
        phone.play(table, tokens)
    games = copy.deepcopy(phone.games())
    damage(games["tables"][table])
    assert tablet.request("POST", "/device/games", games)[1]["error"] == "damaged_device_file"
    assert tablet.games() == {"tables": {}, "sheets": {}}


def solo_with_a_card_played(device):
    wanted = {"game": "barbu", "seats": 3, "pace_ms": 0, "bots": {"1": "baseline", "2": "baseline"}}
    table = device.call("POST", "/tables", wanted)["id"]
    token = device.call("POST", f"/tables/{table}/seats", {"name": "Ana"})["token"]
    play_when_due(device, table, token)
    return table, token


def play_when_due(device, table, token):
    """And wait until the bots have answered."""

    def turn():
        return until(
            lambda: (
                (state := device.call("GET", f"/tables/{table}", None, token))["legal"] and state
            )
        )

    state = turn()
    move = {"version": state["version"], "move": state["legal"][0]}
    device.call("POST", f"/tables/{table}/moves", move, token)
    turn()


def test_a_copy_from_before_or_after_a_take_back_is_the_same_game(devices):
    phone, tablet = devices
    table, token = solo_with_a_card_played(phone)
    early = phone.games()
    tablet.bring(early)
    going_on = phone.call("POST", f"/tables/{table}/takeback", None, token)["id"]
    play_when_due(phone, going_on, token)
    going_on = phone.call("POST", f"/tables/{going_on}/takeback", None, token)["id"]

    found = phone.bring(early)[table]
    assert (found["id"], found["is_new"]) == (going_on, False)
    tablet.bring(phone.games())
    assert tablet.games()["tables"].keys() == phone.games()["tables"].keys()
    assert tablet.call("GET", f"/tables/{table}")["continued_at"]


def test_a_copy_that_played_on_where_a_move_was_taken_back_is_kept_too(devices):
    phone, tablet = devices
    table, token = solo_with_a_card_played(phone)
    tablet.bring(phone.games())
    play_when_due(tablet, table, token)
    going_on = phone.call("POST", f"/tables/{table}/takeback", None, token)["id"]
    copy_id = phone.bring(tablet.games())[table]["id"]
    assert phone.games()["tables"].keys() == {table, going_on, copy_id}
    play_when_due(phone, copy_id, token)


def test_a_take_back_never_leads_into_a_copy(devices):
    """Its id follows from its table's, so a copy must not have taken that id."""
    phone, tablet = devices
    table, token = solo_with_a_card_played(phone)
    tablet.bring(phone.games())
    phone.call("POST", f"/tables/{table}/takeback", None, token)
    play_when_due(tablet, table, token)
    copy_id = tablet.bring(phone.games())[table]["id"]
    assert copy_id not in phone.games()["tables"]
    assert tablet.games()["tables"].keys() & phone.games()["tables"].keys() == {table}
