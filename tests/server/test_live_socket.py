import socket as sockets
import sys
from contextlib import ExitStack

import pytest
from websockets import ConnectionClosed

from tablee import Flip
from tablee.service.connection import MAX_UNREAD
from tests.server.talk import SEATS, due, flip, listening, seeded, short_table
from tests.serving import Table
from tests.tables.rig import stacked

pytestmark = pytest.mark.on_each_database


@pytest.mark.parametrize("game", SEATS)
def test_the_socket_sends_the_state_at_once_and_at_each_change(client, game):
    table = short_table(client, game)
    with ExitStack() as stack:
        seats = {n: stack.enter_context(listening(table, n)) for n in [*table.tokens, None]}
        for key in ("first", 0, -5, None):
            for seat, socket in seats.items():
                assert socket.next("state").items() >= table.state(seat).items()
            if key is not None:
                own, move = due(table, table.state())
                with listening(table, move["seat"]) as mover:
                    for _repeat in range(2):
                        mover.send(type="move", id=key, version=own["version"], move=move)
                        assert mover.next("result", "error") == {"type": "result", "id": key}
        assert table.state()["version"] == 4


def test_a_join_and_a_close_are_changes_too(client):
    table = client.open("barbu", 3)
    with listening(table) as socket:
        first = socket.next("state")
        table.join("A")
        second = socket.next("state", players=["A", None, None])
        table.host("POST", "/close")
        assert first["revision"] < second["revision"] < socket.next("state")["revision"]


def test_a_slap_on_the_socket_has_its_verdict_told_to_everyone(server, client):
    table = seeded(server, client, "egyptienne", [stacked("5C", "5D"), Flip(0), Flip(1)])
    with listening(table, 0) as player, listening(table) as onlooker:
        onlooker.next("state")
        player.send(type="pong", id=player.next("ping")["id"])
        player.send(type="move", id=1, version=3, move={"type": "slap", "reaction_ms": 300})
        assert player.next("result", "error") == {"type": "result", "id": 1, "slap": "won"}
        assert [slap["seat"] for slap in onlooker.next("verdict")["slaps"]] == [0]


def test_a_bad_message_is_answered_under_its_id_and_the_socket_stays_open(client):
    table = client.open("bataille", 2, "A", "B")
    move = '{"type": "move", "id": %s, "version": %s, "move": {"type": "flip", "seat": %s}}'
    with listening(table, 0) as socket:
        for text, key, code in [
            ("{oops}", None, "bad_json"),
            (b"\xff\0", None, "bad_json"),
            ("[]", None, "not_an_object"),
            ("[" * 3000 + "]" * 3000, None, "too_deep"),
            ('{"type": "dance", "id": 1}', 1, "unknown_message"),
            ('{"type": "move", "id": "a"}', "a", "missing_field"),
            (move % ("true", 1, 0), None, "bad_field"),
            (move % ("9" * 4000, 1, 0), None, "bad_field"),
            (move % (r'"\udc00"', 1, 0), None, "bad_json"),
            (move % (10**30, 10**30, 0), 10**30, "stale_version"),
            (move % (2, 1, 1), 2, "not_your_seat"),
        ]:
            socket.connection.send(text)
            answer = socket.next("result", "error")
            assert (answer["id"], answer["error"]) == (key, code)
        assert table.state()["version"] == 1
        socket.connection.send(" " * 9000)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.next("error")


def test_an_onlooker_cannot_move(client):
    with listening(client.open("bataille", 2, "A", "B")) as socket:
        socket.send(type="move", id=1, version=1, move=flip(0))
        assert socket.next("result", "error")["error"] == "no_token"


@pytest.mark.parametrize(
    ("hello", "code"),
    [({"token": "x"}, "bad_token"), ({"token": 5}, "bad_field"), ({"type": "move"}, "hello_first")],
)
def test_a_bad_hello_is_refused_and_shown_no_state(client, hello, code):
    with listening(client.open("bataille", 2), **hello) as socket:
        assert socket.next("state", "error")["error"] == code
        with pytest.raises(ConnectionClosed, match="1008"):
            socket.next("state")


def test_a_socket_to_no_table_says_so(client):
    with listening(Table(client, "x" * 16), hello=False) as socket:
        assert socket.next("error")["error"] == "no_such_table"


@pytest.mark.skipif(sys.platform != "linux", reason="it narrows a socket as Linux does")
@pytest.mark.slow
def test_a_reader_who_stops_reading_holds_up_nobody_and_is_dropped(server, client):
    names = [letter + "\U0001f0a1" * 39 for letter in "ABCDEFGHIJ"]  # a large state fills buffers
    table = client.open("barbu", 10, *names)
    narrow = sockets.socket()
    narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
    narrow.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_MAXSEG, 256)
    narrow.connect(("127.0.0.1", server.port))
    with listening(table, 0, max_queue=1, sock=narrow), listening(table, 1) as reader:
        reader.next("presence", seats=[0, 1])
        for pace in range(1, 30 * MAX_UNREAD):
            table.host("PATCH", "/settings", {"pace_ms": pace})
            if reader.next("state", "presence")["type"] == "presence":
                break
        assert pace > MAX_UNREAD
        assert '"seats":[1]' in reader.heard[-1]
