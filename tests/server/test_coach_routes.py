import json
import logging
from random import Random

import pytest

from tablee import Barbu, Bataille, Record, make_bot, new_game
from tablee.bots import BOTS, warmup
from tablee.tables import bot_turns
from tests.helpers import play_out


def record_of(game, names=("Ana", "Bo", "Cy")):
    return json.loads(Record(game, names[: game.players]).to_json())


FINISHED = record_of(play_out(Barbu(3)))


@pytest.mark.parametrize(
    ("hints", "seat", "code"),
    [(False, 0, "hints_off"), (True, 1, "not_your_turn"), (True, None, "no_token")],
)
def test_a_hint_is_for_the_seat_to_act_if_the_host_allows(client, hints, seat, code):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy", hints=hints)
    assert table.request("POST", "/hint", token=table.tokens.get(seat)).json()["error"] == code


def test_a_hint_is_a_legal_move_with_a_reason(client):
    table = client.open("barbu", 3, "Ana", bots={"1": "baseline", "2": "baseline"})
    hint = table.call("POST", "/hint", token=table.tokens[0])
    assert hint["move"] in table.state(0)["legal"]
    assert hint["reason"]
    assert [table.call("POST", "/hint", token=table.tokens[0]) for _tap in range(7)] == [hint] * 7


@pytest.mark.parametrize("seat", [0, 1])
def test_a_review_blames_no_move_that_a_hint_gave(client, seat):
    rules = {"contracts": ["salad", "trumps"], "order": "chosen", "doubling": "club", "deck": 24}
    table = client.open("barbu", 3, "Ana", "Bo", "Cy", hints=True, rules=rules)
    while not (view := table.state()["view"])["deals"]:
        if view["to_act"] != seat:
            table.move(table.state(view["to_act"])["legal"][0])
            continue
        hint = table.call("POST", "/hint", token=table.tokens[seat])
        for move in hint["move"], *hint["then"]:
            after = table.move(move)["view"]
        if hint["move"]["type"] == "double" and (after["step"], after["to_act"]) == (
            "doubling",
            seat,
        ):
            table.move({"type": "pass", "seat": seat})
    steps = review(client, table.call("GET", "/record"), seat)
    assert {step["verdict"]["cost"] for step in steps if step["verdict"]} == {0}


def review(client, record, seat=0):
    return client.call("POST", "/api/reviews", {"record": record, "deal": 0, "seat": seat})


@pytest.mark.parametrize("contract", ["tricks", "domino"])
def test_a_review_has_a_step_for_each_move_and_the_last_holds_the_end(client, contract):
    game = play_out(new_game("barbu", 3, {"contracts": [contract], "deck": 24}))
    record = record_of(game)
    *steps, last = review(client, record)
    assert [step["move"] for step in (*steps, last)] == record["moves"][1:]
    assert not any(step["end"] for step in steps)
    end = last["end"]
    assert end["hands"] == [[], [], []]
    assert tuple(seat["score"] for seat in end["report"]["seats"]) == game.scores
    if contract == "domino":
        assert [len(series) for series in end["domino"]["series"]] == [6] * 4
    else:
        assert end["trick"]["cards"] == [move["card"] for move in record["moves"][-3:]]


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("reviews", {"record": record_of(Bataille()), "deal": 0, "seat": 0}, "barbu_only"),
        ("reviews", {"record": FINISHED, "deal": 5, "seat": 0}, "deal_not_finished"),
        ("reviews", {"record": FINISHED, "deal": 0, "seat": 3}, "no_such_seat"),
        ("reviews", {"record": {}, "deal": 0, "seat": 0}, "missing_field"),
        ("records", record_of(Barbu(3)), "deal_due"),
        ("retries", {"record": FINISHED, "moves": 1, "seat": -1}, "no_such_seat"),
        ("retries", {"record": FINISHED, "moves": 1, "seat": 0, "bot": "os:system"}, "unknown_bot"),
    ],
)
def test_what_cannot_be_reviewed_or_tried_again_is_refused(client, path, body, code):
    answer = client.request("POST", f"/api/{path}", body)
    assert (answer.is_client_error, answer.json()["error"]) == (True, code)


def test_a_second_try_starts_from_the_same_position_under_names_that_a_table_takes(client):
    record = FINISHED | {"players": ["\x1b", "Bo", "bo"]}
    retry = client.call("POST", "/api/retries", {"record": record, "moves": 2, "seat": 1})
    state = client.call("GET", f"/api/tables/{retry['id']}", token=retry["token"])
    assert (state["version"], state["seat"], state["players"]) == (2, 1, ["Hector", "Bo", "Judith"])
    assert sorted(state["view"]["hand"]) == sorted(FINISHED["moves"][0]["hands"][1])


class Broken:
    def __init__(self, _rng):
        self.choose = lambda view: 1 / 0


def test_a_bot_that_fails_is_logged_and_replaced_for_that_move(monkeypatch, caplog):
    monkeypatch.setitem(BOTS, "casual", Broken)
    view = play_out(Barbu(), moves=1).view(0)
    with caplog.at_level(logging.ERROR):
        assert bot_turns._choose("casual", view, Random(0)) == make_bot("baseline").choose(view)
    assert "The bot casual failed" in caplog.text


def test_casual_stands_in_while_the_kernels_compile(monkeypatch):
    asked = []
    monkeypatch.setattr(warmup, "is_ready", lambda: False)
    monkeypatch.setattr(warmup, "start", lambda: asked.append("compile"))
    monkeypatch.setattr(
        bot_turns, "make_bot", lambda name, _rng: asked.append(name) or make_bot(name)
    )
    bot_turns._choose("expert", play_out(Barbu(), moves=1).view(0), Random(0))
    assert asked == ["compile", "casual"]


def test_a_seat_takes_only_its_own_hand_to_the_board_and_only_with_hints_on(client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    path = f"/api/tables/{table.id}/position"
    assert client.request("GET", path, token=table.tokens[1]).json()["error"] == "hints_off"
    table.host("PATCH", "/settings", {"hints": True})
    assert client.request("GET", path).status_code == 401
    hands = client.call("GET", path, token=table.tokens[1])["hands"]
    assert list(map(sorted, hands)) == [[], sorted(table.state(1)["view"]["hand"]), []]
