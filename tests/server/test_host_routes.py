import pytest

from tests.server.talk import flip, listening, refusal, seeded
from tests.serving import until
from tests.tables.rig import stacked

pytestmark = pytest.mark.on_each_database

# method, path, body, and whether seat 0's own player may too
ROUTES = [
    ("PATCH", "/settings", {"pace_ms": 5}, False),
    ("POST", "/start", None, False),
    ("POST", "/close", None, False),
    ("POST", "/reopen", None, False),
    ("PUT", "/seats/0/bot", {"bot": "random"}, True),
    ("DELETE", "/seats/0/bot", None, True),
    ("DELETE", "/seats/0", None, True),
    ("POST", "/seats/0/token", None, True),
    ("PUT", "/seats/0/name", {"name": "Z"}, True),
]


@pytest.mark.parametrize(("method", "path", "body", "own"), ROUTES)
def test_a_host_route_is_for_the_host_or_the_seats_own_player(client, method, path, body, own):
    table, other = (client.open("bataille", 2, "A", "B", wait_for_host=True) for _ in range(2))
    before = table.state()
    with listening(table, host_token=table.host_token) as host:
        host.next("state", host=True)
        for token, expected in [
            (None, (401, "no_token")),
            (other.host_token, (401, "bad_token")),
            (table.tokens[1], (403, "host_only")),
        ]:
            assert refusal(table.request(method, path, body, token)) == expected
        assert table.state() == before
        assert table.request(method, path, body, table.tokens[0]).is_success == own
    assert other.request(method, path, body, other.host_token).is_success


def test_the_host_sets_the_table_and_then_starts(client):
    table = client.open("egyptienne", 2, "A", "B", wait_for_host=True)
    assert refusal(table.send(flip(0))) == (409, "not_started")
    changes = {"seats": 3, "order": [1, 0, 2], "head_starts_ms": [0, 250, 0], "pace_ms": 7}
    table.host("PATCH", "/settings", changes)
    table.host("PUT", "/seats/2/bot", {"bot": "random"})
    assert table.state()["status"] == "waiting"
    table.host("POST", "/start")
    state = table.state(0)
    assert (state["status"], state["seat"], state["pace_ms"]) == ("playing", 1, 7)
    assert state["players"][:2] == ["B", "A"]
    assert [seat["head_start_ms"] for seat in state["seats"]] == [0, 250, 0]
    for method, path, body in [
        ("PATCH", "/settings", {"order": [0, 1, 2]}),
        ("PATCH", "/settings", {"seats": 4}),
        ("DELETE", "/seats/0", None),
        ("DELETE", "/seats/2/bot", None),
    ]:
        answer = table.request(method, path, body, table.host_token)
        assert refusal(answer) == (409, "already_started")


def test_starting_puts_bots_in_the_free_seats(client):
    table = client.open("egyptienne", 3, "A")
    table.host("POST", "/start")
    assert [bool(seat["bot"]) for seat in table.state()["seats"]] == [False, True, True]


def test_a_freed_seat_goes_to_the_next_comer_and_its_token_stops_working(client):
    table = client.open("barbu", 3, "A", bots={"1": "random"})
    table.host("DELETE", "/seats/0")
    table.host("DELETE", "/seats/1/bot")
    assert refusal(table.request("GET", token=table.tokens[0])) == (401, "bad_token")
    assert [table.join("B"), table.join("C")] == [0, 1]


def test_a_renewed_seat_is_lost_to_its_old_token_and_its_old_socket(client):
    table = client.open("barbu", 3, "A", "B", "C")
    hand = table.state(0)["view"]["hand"]
    with listening(table, 0) as old:
        old.next("state", seat=0)
        token = table.call("POST", "/seats/0/token", token=table.tokens[0])["token"]
        assert old.next("state")["view"]["hand"] == []
    assert refusal(table.request("GET", token=table.tokens[0])) == (401, "bad_token")
    assert table.call("GET", token=token)["view"]["hand"] == hand


def test_a_bot_stands_in_for_someone_who_left_until_he_is_back(client):
    table = client.open("bataille", 2, "A", "B")
    table.host("PUT", "/seats/1/bot", {"bot": "baseline"})
    until(lambda: table.state()["version"] == 2)
    table.call("DELETE", "/seats/1/bot", token=table.tokens[1])
    state = table.state(1)
    assert (state["seat"], state["players"], state["seats"][1]["bot"]) == (1, ["A", "B"], None)


def test_a_closed_table_takes_no_move_and_no_player(client):
    table = client.open("bataille", 2, "A", "B")
    table.host("POST", "/close")
    assert (table.state(0)["status"], table.state(0)["legal"]) == ("closed", [])
    assert refusal(table.send(flip(0))) == (409, "table_closed")
    assert refusal(table.request("POST", "/seats", {"name": "C"})) == (409, "table_closed")


def test_a_bot_meant_for_a_free_seat_does_not_replace_whoever_has_just_taken_it(client):
    table = client.open("barbu", 3, "A", "B", wait_for_host=True)
    answer = table.request("PUT", "/seats/1/bot", {"if_free": True}, table.host_token)
    assert refusal(answer) == (409, "seat_just_taken")
    table.host("PUT", "/seats/2/bot", {"if_free": True})
    assert [bool(seat["bot"]) for seat in table.state()["seats"]] == [False, False, True]


def test_a_player_takes_any_name_but_another_persons_and_a_bot_gives_its_own_up(client):
    table = client.open("barbu", 3, "A", "B", bots={"2": "baseline"})
    taken = table.request("PUT", "/seats/0/name", {"name": "b"}, table.tokens[0])
    assert refusal(taken) == (409, "name_taken")
    bots_name = table.state()["players"][2]
    table.call("PUT", "/seats/0/name", {"name": bots_name}, table.tokens[0])
    players = table.state()["players"]
    assert players[0] == bots_name != players[2]


def test_checking_tokens_says_what_each_is_worth_and_wakes_no_bot(server, client):
    table = seeded(server, client, "bataille", [stacked("2C", "3C")], bots={1: "baseline"})
    tokens = {"tokens": ["seat-0", "host", "nothing"]}
    for _ in range(5):
        checked = table.call("POST", "/check", tokens)
    worths = [(worth["seat"], worth["host"]) for worth in checked["tokens"]]
    assert worths == [(0, False), (None, True), (None, False)]
    assert (checked["state"]["version"], checked["state"]["seat"]) == (1, None)


def test_a_closed_match_is_reopened_as_it_was_and_a_game_of_slaps_paused(client):
    barbu, slaps = client.open("barbu", 3, "A", "B", "C"), client.open("egyptienne", 2, "A", "B")
    before = barbu.state(0)
    for table in barbu, slaps:
        for route in "/close", "/reopen", "/reopen":
            table.host("POST", route)
    assert barbu.state(0) | {"revision": before["revision"]} == before
    barbu.move(before["legal"][0])
    assert (slaps.state()["status"], slaps.state()["paused"]["automatic"]) == ("playing", False)


def test_domino_figures_that_were_put_aside_come_back_with_their_number_of_seats(client):
    rules, figures = {"contracts": ["domino"], "winner": "highest"}, [50, 30, 10, 0, -5]
    aside = [[-figure for figure in figures]]
    table = client.open("barbu", 4, rules=rules, spare_places=aside, wait_for_host=True)
    for seats, points in (3, None), (5, {"domino": figures}):
        table.host("PATCH", "/settings", {"seats": seats})
        assert table.state()["rules"].get("points") == points
