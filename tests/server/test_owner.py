"""The server's owner gives a seat or a sheet back. Only his secret proves who he is."""

import json
import re

import pytest
from websockets.sync.client import connect

from tests.serving import OWNER, Client, Server


def test_the_terminal_prints_a_new_secret_at_each_start(tmp_path):
    server = Server(tmp_path)
    server.variables = {}
    with server:
        server.restart()
        old, new = re.findall(r"/owner#(\S+)", server.log)
        with Client(server.url) as client:
            asked = [client.request("GET", "/api/owner/games", token=one) for one in (old, new)]
    assert [answer.status_code for answer in asked] == [403, 200]


def test_a_secret_that_was_given_is_not_printed(server):
    assert "/owner#" in server.log
    assert OWNER not in server.log


def test_nothing_but_the_secret_gives_the_owners_rights_even_on_loopback(client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    sheet = client.call("POST", "/api/sheets", {"players": [*"ABC"]})
    for method, path in [
        ("GET", "games"),
        ("POST", f"tables/{table.id}/seats/0/token"),
        ("POST", f"sheets/{sheet['id']}/token"),
    ]:
        for token in None, table.host_token, sheet["token"], OWNER[:-1]:
            answer = client.request(method, f"/api/owner/{path}", token=token)
            assert (answer.status_code, answer.json()["error"]) == (403, "owner_only")
    assert table.request("GET", token=OWNER).status_code == 401  # it opens no hand


@pytest.mark.on_each_database
def test_the_owner_sees_the_games_under_way_and_gives_back_no_connected_seat(client):
    table = client.open("barbu", 3, "Ana", "Bo", bots={"2": "casual"})
    closed = client.open("barbu", 3, "Dan")
    closed.host("POST", "/close")
    listed = {
        one["id"]: one for one in client.call("GET", "/api/owner/games", token=OWNER)["tables"]
    }
    assert (listed[table.id]["people"], closed.id in listed) == ([0, 1], False)

    def give(seat):
        return client.request(
            "POST", f"/api/owner/tables/{table.id}/seats/{seat}/token", token=OWNER
        )

    with connect(f"{client.url.replace('http', 'ws')}{table.path}/live", proxy=None) as line:
        line.send(json.dumps({"type": "hello", "token": table.tokens[0]}))
        line.recv()
        assert [give(seat).json()["error"] for seat in (0, 2)] == ["seat_connected", "seat_free"]
    token = give(1).json()["token"]
    assert table.request("GET", token=table.tokens[1]).status_code == 401
    state = table.call("GET", token=token)
    assert (state["seat"], state["seats"][1]["given_back"]) == (1, 1)


def test_a_sheet_that_is_given_back_has_one_writer(client):
    sheet = client.call("POST", "/api/sheets", {"players": [*"ABC"]})
    given = client.call("POST", f"/api/owner/sheets/{sheet['id']}/token", token=OWNER)
    states = [
        client.call("GET", f"/api/sheets/{sheet['id']}", token=one["token"])
        for one in (sheet, given)
    ]
    assert [state["writable"] for state in states] == [False, True]
