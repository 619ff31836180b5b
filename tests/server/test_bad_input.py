import pytest

from tests.server.talk import flip, refusal
from tests.serving import Client

pytestmark = pytest.mark.on_each_database

HUGE = "9" * 40
NOT_A_BODY = {
    "malformed": (b"{oops}", 400, "bad_json"),
    "cut short": (b'{"a": ', 400, "cut_short"),
    "a list": (b"[]", 400, "not_an_object"),
    "null": (b"null", 400, "not_an_object"),
    "not UTF-8": (b'{"a": "\xff"}', 400, "bad_json"),
    "NUL": (b'{"a": "\0"}', 400, "bad_json"),
    "lone surrogate": (rb'{"a": "\udc00 and more"}', 400, "bad_json"),
    "too deep": (b"[" * 40 + b"]" * 40, 400, "too_deep"),
    "far too deep": (b"[" * 15_000 + b"]" * 15_000, 400, "too_deep"),
    "endless number": (b'{"a": ' + b"9" * 10_000 + b"}", 400, "bad_json"),
    "oversized": (b" " * 40_000, 413, "body_too_large"),
    "oversized, in chunks": ([b" " * 10_000] * 4, 413, "body_too_large"),
    "unknown field": (b'{"a": 1}', 400, "unknown_field"),
}


@pytest.fixture(scope="module")
def tables(server):
    """A lobby and a game. Every test here must leave them as they are."""
    with Client(server.url) as client:
        yield client.open("barbu", 4, *"ABC"), client.open("barbu", 3, *"ABC")


@pytest.fixture
def lobby(tables):
    yield from unchanged(tables[0])


@pytest.fixture
def playing(tables):
    yield from unchanged(tables[1])


def unchanged(table):
    before = table.state(0)
    yield table
    assert table.state(0) == before


@pytest.mark.parametrize("case", NOT_A_BODY)
def test_every_route_refuses_what_is_not_a_body(lobby, case):
    content, *expected = NOT_A_BODY[case]
    routes = [
        ("POST", "/seats"),
        ("POST", "/moves"),
        ("PATCH", "/settings"),
        ("PUT", "/seats/3/bot"),
    ]
    for method, path in [("POST", "/api/tables"), *((m, lobby.path + p) for m, p in routes)]:
        answer = lobby.client.request(method, path, token=lobby.host_token, content=content)
        assert list(refusal(answer)) == expected, path


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"game": "poker\0"}, "unknown_game"),
        ({"seats": 2}, "player_count"),
        ({"seats": int(HUGE)}, "player_count"),
        ({"seats": "4"}, "bad_field"),
        ({"seats": True}, "bad_field"),
        ({"rules": {"trumps": 1}}, "unknown_option"),
        ({"rules": {"points": {"king": int(HUGE)}}}, "bad_number"),
        ({"bots": {"4": "random"}}, "no_such_seat"),
        ({"bots": {"0": "genius"}}, "unknown_bot"),
        ({"pace_ms": -1}, "bad_field"),
        ({"pace_ms": int(HUGE)}, "bad_field"),
    ],
)
def test_a_table_that_cannot_be_is_refused(client, fields, code):
    answer = client.request("POST", "/api/tables", {"game": "barbu", "seats": 4} | fields)
    assert refusal(answer) == (400, code)


@pytest.mark.parametrize("name", ["", "  ", "a\0b", "\x1b[2J", "\u200b", "\u202eab", "x" * 41])
def test_a_name_that_cannot_be_shown_is_refused(lobby, name):
    assert refusal(lobby.request("POST", "/seats", {"name": name})) == (400, "bad_name")


@pytest.mark.parametrize(
    ("method", "path", "body", "expected"),
    [
        ("PATCH", "/settings", {"order": [0, 0, 1, int(HUGE)]}, (400, "bad_order")),
        ("PATCH", "/settings", {"seats": 3, "head_starts_ms": [0]}, (400, "bad_field")),
        ("PATCH", "/settings", {"seats": int(HUGE)}, (400, "player_count")),
        ("PUT", f"/seats/{HUGE}/bot", {"bot": "random"}, (400, "no_such_seat")),
        ("DELETE", "/seats/-1", None, (400, "no_such_seat")),
        ("DELETE", "/seats/one", None, (404, "not_found")),
        ("POST", "/seats/3/token", None, (409, "seat_free")),
        ("PUT", "", None, (405, "wrong_method")),
        ("GET", "%00", None, (404, "no_such_table")),
    ],
)
def test_the_host_cannot_ask_for_nonsense(lobby, method, path, body, expected):
    assert refusal(lobby.request(method, path, body, lobby.host_token)) == expected


@pytest.mark.parametrize(
    ("seat", "version", "move", "expected"),
    [
        (1, 1, {"type": "play", "seat": 1, "card": "KH"}, (422, "not_your_turn")),
        (1, 1, {"type": "play", "seat": 0, "card": "KH"}, (403, "not_your_seat")),
        (0, 1, flip(int(HUGE)), (403, "not_your_seat")),
        (0, 1, {"type": "deal", "hands": []}, (403, "chance_move")),
        (0, 1, {"type": "shuffle", "seat": 0, "cards": []}, (403, "chance_move")),
        (0, 1, {"type": "Shuffle", "seat": 0, "cards": []}, (403, "chance_move")),
        (0, 1, {"type": "play", "seat": 0, "card": "2C"}, (422, "not_in_hand")),
        (0, 1, {"type": "play", "seat": 0, "card": "\0"}, (400, "unknown_card")),
        (0, 1, {"type": ["play"]}, (400, "unknown_move")),
        (0, 1, {}, (400, "missing_field")),
        (0, 1, flip(0), (422, "wrong_move")),
        (0, -1, flip(0), (400, "bad_field")),
        (0, int(HUGE), flip(0), (409, "stale_version")),
        (0, 1, {"type": "slap"}, (400, "missing_field")),
        (0, 1, {"type": "slap", "reaction_ms": -1}, (400, "bad_field")),
        (0, 1, {"type": "slap", "reaction_ms": "1"}, (400, "bad_field")),
        (0, 1, {"type": "slap", "reaction_ms": 10**400}, (422, "wrong_move")),
    ],
)
def test_a_bad_move_is_refused_with_its_cause(playing, seat, version, move, expected):
    body = {"version": version, "move": move}
    assert refusal(playing.request("POST", "/moves", body, playing.tokens[seat])) == expected


def test_a_move_needs_a_seats_token(playing):
    body = {"version": 1, "move": playing.state(0)["legal"][0]}
    assert refusal(playing.request("POST", "/moves", body)) == (401, "no_token")
    assert refusal(playing.request("POST", "/moves", body, playing.host_token)) == (403, "no_seat")
    for header in (b"Bearer wrong", b"Bearer", b"Basic eDp5", b"Bearer \xff"):
        answer = playing.request("POST", "/moves", body, headers={"Authorization": header})
        assert refusal(answer) == (401, "bad_token")


def test_a_refusal_speaks_the_callers_language(client):
    english, french = (
        client.request("GET", "/api/tables/" + "x" * 16, headers={"Accept-Language": accepted})
        for accepted in ("de, en;q=0.5", "fr-CA, en;q=0.5")
    )
    assert refusal(english) == refusal(french) == (404, "no_such_table")
    assert english.json()["message"] != french.json()["message"]
