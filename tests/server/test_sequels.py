"""Rematches, and moves taken back."""

from tablee import Double, Pass, Play
from tablee.games import new_game
from tablee.games.taking_back import before_last_move
from tests.server.talk import SHORT_RULES, play_to_the_end, refusal, seeded, short_table
from tests.serving import Table, until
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
    played = table.state()["version"]
    again = following(table, "/takeback")
    assert following(table, "/takeback").id == again.id
    assert again.state(0)["view"] == before["view"]
    left = table.state(0)
    assert (left["status"], left["version"], left["continued_at"]) == ("closed", played, again.id)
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
