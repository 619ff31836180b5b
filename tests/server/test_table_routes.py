import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tablee import Flip, Record
from tests.server.talk import SEATS, due, flip, play_to_the_end, refusal, seeded, short_table
from tests.serving import Table, until
from tests.tables.rig import stacked

pytestmark = pytest.mark.on_each_database

STATE = {"status", "revision", "version", "seat", "players", "ending", "legal", "view"}


def test_a_table_needs_only_a_game_and_seats_and_starts_when_no_seat_is_free(client):
    assert client.request("GET", "/api/health").status_code == 200
    opened = client.request("POST", "/api/tables", {"game": "bataille", "seats": 2})
    assert (opened.status_code, opened.json().keys()) == (201, {"id", "host_token"})
    table = Table(client, opened.json()["id"])
    states = [table.state()]
    for seat, name in enumerate(["Ana", "Bo"]):
        joined = table.request("POST", "/seats", {"name": name})
        assert (joined.status_code, joined.json().keys()) == (201, {"seat", "token"})
        states.append(table.call("GET", token=joined.json()["token"]))
        assert states[-1]["seat"] == joined.json()["seat"] == seat
    assert all(state.keys() >= STATE for state in states)
    assert [(s["status"], s["version"], s["legal"]) for s in states] == [
        ("waiting", 0, []),
        ("waiting", 0, []),
        ("playing", 1, [flip(1)]),
    ]
    assert states[0]["revision"] < states[1]["revision"] < states[2]["revision"]
    assert states[2]["players"] == ["Ana", "Bo"]
    assert refusal(table.request("POST", "/seats", {"name": "Cy"})) == (409, "table_full")


@pytest.mark.parametrize("game", SEATS)
def test_a_whole_game_leaves_a_record_that_replays(client, game):
    table = short_table(client, game)
    assert table.record()["moves"] == []
    state = play_to_the_end(table)
    played = Record.from_json(json.dumps(table.record())).game
    assert (state["status"], state["legal"]) == ("ended", [])
    assert (state["ending"], state["version"]) == (played.ending, len(played.moves))
    assert refusal(table.send(flip(0))) == (409, "game_over")


@pytest.mark.parametrize("game", SEATS)
def test_bots_play_a_whole_game_for_an_onlooker(client, game):
    rules = {"deck": 32} | ({"max_rounds": 50} if game == "bataille" else {})
    bots = {str(seat): ("random", "baseline")[seat % 2] for seat in range(SEATS[game])}
    table = client.open(game, SEATS[game], bots=bots, rules=rules)
    until(lambda: table.state()["status"] == "ended")
    assert Record.from_json(json.dumps(table.record())).game.is_over


def test_before_the_end_the_record_has_only_the_finished_deals(client):
    table = short_table(client, "barbu")
    state = table.state()
    while not state["view"]["deals"]:
        assert table.record()["moves"] == []
        state = table.move(due(table, state)[1], state["version"])
    table.host("POST", "/close")
    moves = table.record()["moves"]
    assert len(moves) == state["version"] - 1
    assert [move["type"] for move in moves].count("deal") == 1


def test_a_repeated_move_plays_nothing_twice_and_any_other_old_one_is_refused(client):
    table = client.open("barbu", 3, "A", "B", "C")
    first, other, *_ = table.state(0)["legal"]
    assert table.move(first, 1)["version"] == table.move(first, 1)["version"] == 2
    reply = table.state(1)["legal"][0]
    for move, version in (other, 1), (reply, 1), (reply, 3), (first, 0):
        assert refusal(table.send(move, version)) == (409, "stale_version")
    table.move(reply, 2)
    assert table.move(first, 1)["version"] == 3


def test_two_flips_at_the_same_instant_both_count_once(client):
    table = client.open("bataille", 2, "A", "B")
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda seat: table.move(flip(seat), 1), [0, 1] * 3))
    assert table.state()["version"] == 3


def test_an_old_flip_is_refused_once_its_seat_has_flipped_since(client):
    table = client.open("bataille", 2, "A", "B")
    table.move(flip(0), 1)
    table.move(flip(1), 1)
    for seat in (0, 1):  # seat 1's flip is stored as move 2, but was not sent on version 2
        assert table.send(flip(seat), 0).status_code == 409
    assert table.send(flip(1), 2).status_code == 409
    assert table.move(flip(0), 2)["version"] == 4


def test_a_slap_is_answered_with_its_verdict(server, client):
    table = seeded(server, client, "egyptienne", [stacked("5C", "5D"), Flip(0)])

    def slap(seat, version):
        return table.move({"type": "slap", "seat": seat, "reaction_ms": 300.5}, version)

    assert slap(0, 2)["slap"] == "false"
    flipped = table.move(flip(1), 3)
    assert (flipped["view"]["pile"], "slap" in flipped) == (["5C", "5D"], False)
    won = slap(1, 4)
    assert (won["slap"], won["version"], won["view"]["pile"]) == ("won", 5, [])
    assert [slap(*sent)["slap"] for sent in [(0, 4), (1, 4), (0, 2)]] == ["late", "won", "false"]
    assert table.state()["version"] == 5


def test_a_retried_join_takes_one_seat(client):
    table = client.open("barbu", 3)
    body = {"name": "Ana", "key": "a random secret of hers"}
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: table.call("POST", "/seats", body), range(4)))
    assert answers == answers[:1] * 4
    assert refusal(table.request("POST", "/seats", {"name": "ANA"})) == (409, "name_taken")
    assert table.state()["players"] == ["Ana", None, None]


def test_names_in_any_script_stay_text(client):
    names = [
        "Zoé",
        "李雷",
        "مريم",
        "Ἀθηνᾶ",
        "अनु",
        "👩‍👧",
        "<b>&amp;</b>",
        "'); DROP TABLE moves;--",
        "{0}",
    ]
    table = client.open("barbu", len(names), *names)
    assert table.state()["players"] == table.record()["players"] == names


def test_a_bot_gives_up_its_name_to_a_person(client):
    table = client.open("barbu", 3, bots={"0": "random"})
    name = table.state()["players"][0]
    table.join(name)
    bot, person, _ = table.state()["players"]
    assert bot not in (name, None)
    assert person == name


def test_everyone_gets_the_same_rematch_and_keeps_his_token(client):
    table = short_table(client, "bataille")
    assert refusal(table.request("POST", "/rematch", token=table.tokens[0])) == (409, "not_over")
    play_to_the_end(table)
    assert refusal(table.request("POST", "/rematch")) == (401, "no_token")
    ids = {table.call("POST", "/rematch", token=token)["id"] for token in table.tokens.values()}
    assert ids == {table.state()["rematch"]}
    state = Table(client, ids.pop(), tokens=table.tokens).move(flip(1), 1)
    assert (state["seat"], state["players"], state["rematch"]) == (1, ["A", "B"], None)
    assert state["rules"] == table.state()["rules"]


def test_the_page_has_a_strict_policy_and_sends_no_referrer(client):
    page = client.request("GET", f"/t/{client.open('bataille', 2).id}")
    assert page.status_code == 200
    assert page.headers["content-type"].startswith("text/html")
    assert page.headers["referrer-policy"] == "no-referrer"
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]


def test_the_openapi_description_has_the_players_routes_and_the_hosts(client):
    paths = client.call("GET", "/schema/openapi.json")["paths"]
    ends = ["", "/seats", "/moves", "/record", "/start", "/close", "/seats/{seat}/bot"]
    assert {"/api/tables/{table_id}" + end for end in ends} <= paths.keys()
