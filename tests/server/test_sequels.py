"""Rematches, and moves taken back."""

import sqlite3
from contextlib import closing

from tablee import Double, Pass, Play
from tablee.games import new_game
from tablee.games.taking_back import before_last_move
from tests.server.talk import SHORT_RULES, play_to_the_end, refusal, seeded, short_table
from tests.serving import Client, Server, Table, until
from tests.tables.rig import stacked

BOTS = {"1": "baseline", "2": "baseline"}


def following(table, path, body=None):
    opened = table.call("POST", path, body, table.tokens[0])
    return Table(table.client, opened["id"], table.host_token, table.tokens)


def play_a_card(table):
    state = until(lambda: (state := table.state(0))["legal"] and state)
    table.move(state["legal"][0])
    return state


def test_a_rematch_may_wait_in_its_lobby_where_seats_and_rules_change(client):
    table = short_table(client, "barbu")
    play_to_the_end(table)
    rematch = following(table, "/rematch", {"wait_for_host": True})
    assert (rematch.state(1)["status"], rematch.state(1)["seat"]) == ("waiting", 1)
    refused = rematch.request("PATCH", "/settings", {"rules": {"decks": 2}}, table.host_token)
    assert refused.status_code == 400
    rematch.host("PATCH", "/settings", {"seats": 6, "rules": {"tarot_king": True}})
    rematch.host("POST", "/start", {"bot": "random"})
    state = rematch.state(1)
    assert state["rules"] == {"tarot_king": True}
    assert [seat["bot"] for seat in state["seats"]] == [None] * 3 + ["random"] * 3
    late = rematch.request("PATCH", "/settings", {"rules": {}}, table.host_token)
    assert refusal(late) == (409, "already_started")


def test_a_stand_in_does_not_follow_its_player_to_the_rematch(client):
    table = client.open("bataille", 2, "A", "B", rules=SHORT_RULES["bataille"])
    for seat in 0, 1:
        table.host("PUT", f"/seats/{seat}/bot", {"bot": "baseline"})
    until(lambda: table.state()["status"] == "ended")
    state = following(table, "/rematch").state()
    assert (state["status"], [seat["bot"] for seat in state["seats"]]) == ("playing", [None, None])


def test_a_move_taken_back_goes_on_from_a_prefix_and_a_repeat_takes_back_no_more(client):
    table = client.open("barbu", 3, "Ana", bots=BOTS)
    too_soon = table.request("POST", "/takeback", token=table.tokens[0])
    assert refusal(too_soon) == (409, "nothing_to_take_back")
    before = play_a_card(table)
    until(lambda: table.state(0)["legal"])
    revision = table.state()["revision"]
    again = following(table, "/takeback")
    assert following(table, "/takeback").id == again.id
    assert again.state(0)["view"] == before["view"]
    left = table.state(0)
    assert (left["status"], left["continued_at"]) == ("closed", again.id)
    assert left["revision"] > revision
    assert refusal(table.request("POST", "/reopen", token=table.host_token))[1] == "table_closed"
    play_a_card(again)


def test_only_a_lone_barbu_player_takes_a_move_back(server, client):
    moves = [stacked("2H", "5H", "3C", "4C"), Play(0, "2H")]
    for table in (
        seeded(server, client, "barbu", moves, seats=4),
        client.open("bataille", 2, "Ana", bots={"1": "baseline"}),
    ):
        assert not table.state(0)["may_take_back"]
        assert refusal(table.request("POST", "/takeback")) == (401, "no_token")
        assert refusal(table.request("POST", "/takeback", token=table.tokens[0])) == (
            403,
            "not_alone",
        )


def test_taking_back_passes_over_forced_cards_and_takes_a_speakers_doubles_together():
    game = new_game("barbu", 4, {"doubling": "club"})
    speaking = [Double(1, 0), Double(1, 2), Pass(1), Pass(2), Pass(3), Pass(0)]
    for move in stacked("2H", "5H", "3C", "4C"), *speaking:
        game.apply(move)
    assert before_last_move(game, [1], skip_forced=True) == 1
    while game.view(1).forced() is None:
        game.apply(game.legal_moves()[0])
    forced = len(game.moves)
    game.apply(game.legal_moves()[0])
    assert before_last_move(game, [1], skip_forced=False) == forced
    assert before_last_move(game, [1], skip_forced=True) < forced


def execute(server, statement, *values):
    with closing(sqlite3.connect(server.database.removeprefix("sqlite:///"))) as database, database:
        database.execute("PRAGMA foreign_keys=ON")
        return database.execute(statement, values).fetchall()


def test_a_rematch_that_was_closed_or_pruned_can_be_made_again(server, client):
    table = short_table(client, "barbu")
    play_to_the_end(table)
    closed = following(table, "/rematch", {"wait_for_host": True})
    closed.host("POST", "/close")
    pruned = following(table, "/rematch", {"wait_for_host": True})
    execute(server, "DELETE FROM tables WHERE id = ?", pruned.id)
    rematch = following(table, "/rematch")
    assert (rematch.state(1)["status"], rematch.state(1)["rematch"]) == ("playing", None)
    assert following(table, "/rematch").id == rematch.id == table.state()["rematch"]


def test_taking_moves_back_stores_the_match_once_and_needs_no_earlier_table(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        table = client.open("barbu", 3, "Ana", bots=BOTS)
        for _ in range(10):
            play_a_card(table)
        for _ in range(5):
            play_a_card(table)
            table = following(table, "/takeback")
        before = table.state(0)
        assert execute(server, "SELECT count(*) FROM moves") == [(before["version"],)]
        execute(server, "DELETE FROM tables WHERE id != ?", table.id)
        server.restart()
        assert table.state(0) == before
        play_a_card(table)
