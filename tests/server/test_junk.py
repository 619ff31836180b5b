"""Bounded, seeded junk: against each route, and among each kind of move."""

import json
from collections import Counter
from contextlib import ExitStack, suppress
from itertools import count
from random import Random
from typing import get_args

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis.checks import not_a_server_error
from schemathesis.core.control import SkipTest

from tablee.games.moves import PlayerMove
from tablee.records.record import read_move
from tests.junk import CLUB, CLUB_RECORD, TRIES, damaged, first_move, spliced
from tests.server.good_requests import GOOD
from tests.server.talk import listening, seeded
from tests.serving import Server
from tests.strategies import SEEDED
from tests.tables.rig import stacked

JUNK = settings(SEEDED, suppress_health_check=list(HealthCheck))
_ADDRESSES = (f"2001:db8:{number:x}::1" for number in count())


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("junk"), "--trusted-proxies=127.0.0.1", "--name=here.local"
    ) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="module")
def operations(server):
    description = schemathesis.openapi.from_url(f"{server.url}/schema/openapi.json")
    return {found.ok().label: found.ok() for found in description.get_all_operations()}


@pytest.fixture(scope="module")
def statuses():
    yield (statuses := Counter())
    print(f"\n{statuses.total()} requests: {statuses}")


def headers_for(good):
    """Each request says that it comes from another address, lest a rate limit turn it away."""
    bearer = {"Authorization": f"Bearer {good.token}"} if good.token else {}
    return {"X-Forwarded-For": next(_ADDRESSES)} | bearer


def test_every_route_has_a_good_request(operations):
    assert operations.keys() == GOOD.keys()


@pytest.mark.parametrize("route", GOOD)
def test_a_good_request_is_accepted_and_a_damaged_one_gets_no_5xx(client, route, statuses):
    (method, path), rng = route.split(), Random(route)

    def status_of(good, body):
        content = body if body is None or isinstance(body, bytes) else json.dumps(body)
        headers = headers_for(good) | {"Accept-Language": rng.choice(["en", "fr"])}
        answer = client.http.request(
            method, path.format(**good.ids), content=content, headers=headers, timeout=300
        )
        statuses[answer.status_code] += 1
        assert answer.status_code < 500, (body, answer.text)
        assert answer.status_code != 429
        return answer.status_code

    for make in GOOD[route]:
        client.http.headers["X-Forwarded-For"] = next(_ADDRESSES)
        good = make(client)
        assert status_of(good, good.body) < 300, good.body
        damage, is_used = spliced if isinstance(good.body, bytes) else damaged, True
        for _ in range(TRIES if good.body else 0):
            good = make(client) if is_used else good
            is_used = status_of(good, damage(good.body, rng)) < 300


@pytest.mark.parametrize("route", GOOD)
def test_no_request_that_the_description_suggests_gets_a_5xx(client, operations, route, statuses):
    good = GOOD[route][0](client)

    def try_out(mode):
        @settings(JUNK, max_examples=TRIES)
        @given(
            operations[route].as_strategy(generation_mode=mode), st.randoms(use_true_random=True)
        )
        def call(case, rng):
            # With made-up ids and records alone, nearly every request would stop at the door.
            for name, value in good.ids.items():
                if rng.random() < 0.8:
                    case.path_parameters = (case.path_parameters or {}) | {name: value}
            if isinstance(case.body, dict) and isinstance(good.body, dict):
                for name, value in good.body.items():
                    if name == "games" or rng.random() < 0.7:  # a million games would take long
                        case.body[name] = value
            answer = case.call_and_validate(
                headers=headers_for(good), checks=[not_a_server_error], timeout=300
            )
            statuses[answer.status_code] += 1
            assert answer.status_code != 429

        # An operation with nothing to get wrong has no negative cases.
        with suppress(SkipTest, Unsatisfiable):
            call()

    for mode in schemathesis.GenerationMode:
        try_out(mode)


def at_the_club(kind):
    place, move = first_move(kind)
    before = [read_move(one) for one in CLUB_RECORD["moves"][:place]]
    return "barbu", before, {"seats": 4} | CLUB.to_options(), move


def after_flips(game, tops, flips, move):
    before = [read_move({"type": "flip", "seat": seat}) for seat in flips]
    return game, [stacked(*tops), *before], {}, move


# For each type of move: a game, its moves so far, its settings, and such a move that is legal
POSITIONS = {
    **{kind: at_the_club(kind) for kind in ("choose", "trump", "open", "double", "play", "pass")},
    "flip": after_flips("bataille", ["2C", "3C"], [], {"type": "flip", "seat": 0}),
    "slap": after_flips(
        "egyptienne", ["2C", "2D"], [0, 1], {"type": "slap", "seat": 0, "reaction_ms": 300}
    ),
    "collect": after_flips("egyptienne", ["JC", "2D"], [0, 1], {"type": "collect", "seat": 0}),
}


def test_every_type_of_move_has_a_position():
    assert POSITIONS.keys() == {kind.__name__.lower() for kind in get_args(PlayerMove)}


@pytest.mark.parametrize("kind", POSITIONS)
@pytest.mark.parametrize("way", ["http", "socket"])
def test_a_move_is_played_and_a_damaged_one_is_no_fault(server, client, kind, way, statuses):
    (game, before, options, move), rng = POSITIONS[kind], Random(kind + way)
    good = {"version": len(before), "move": move}
    others = [position[-1] | {"seat": move["seat"]} for position in POSITIONS.values()]
    junk = [damaged(good, rng) for _ in range(TRIES)]
    junk += [good | {"move": damaged(other, rng)} for other in rng.choices(others, k=TRIES)]
    junk += [good | {"move": other} for other in others]

    def refusal_of(body):
        if way == "socket":
            key = rng.randrange(10**9)
            fields = body if isinstance(body, dict) else {"move": body}
            socket.send(**fields | {"type": "move", "id": key})
            return socket.next("result", "error").get("error")
        headers = {"Authorization": f"Bearer {table.tokens[move['seat']]}"}
        answer = client.http.post(f"{table.path}/moves", content=json.dumps(body), headers=headers)
        statuses[answer.status_code] += 1
        return answer.json().get("error")

    refusals = []
    with ExitStack() as sockets:
        for body in [*junk, good]:
            if not refusals or refusals[-1] is None:  # the position has gone
                sockets.close()
                table = seeded(server, client, game, before, **options)
                if way == "socket":
                    socket = sockets.enter_context(listening(table, move["seat"]))
            refusals.append(refusal_of(body))
    assert refusals[-1] is None
    assert "server_fault" not in refusals
    assert len(set(refusals)) > 2


MESSAGES = [
    {"type": "move", "id": 1, "version": 1, "move": {"type": "flip", "seat": 0}},
    {"type": "pong", "id": 1},
    {"type": "attention", "looking": False},
    {"type": "hello", "token": "a", "host_token": "b", "lang": "fr", "device_tokens": ["a", "b"]},
]


@pytest.mark.parametrize(("game", "seats"), [("barbu", 3), ("bataille", 2), ("egyptienne", 2)])
def test_a_socket_still_answers_after_any_messages(client, game, seats):
    rng = Random(game)
    for _ in range(TRIES):
        table = client.open(game, seats, *"ABC"[:seats])
        with listening(table, hello=False) as socket:
            hello = MESSAGES[-1] | {"token": table.tokens[0]}
            socket.connection.send(json.dumps(damaged(hello, rng)))
            assert socket.next("state", "error").get("error") != "server_fault"
        with listening(table, 0) as socket:
            for message in MESSAGES:
                socket.connection.send(json.dumps(damaged(message, rng)))
                socket.connection.send(spliced(json.dumps(message).encode(), rng)[:4000])
            socket.send(type="move", id="last", version=10**6, move={"type": "pass"})
            refusal = socket.next("error", id="last")["error"]
            assert refusal in ("stale_version", "too_fast", "paused")
            assert not any("server_fault" in message for message in socket.heard)
