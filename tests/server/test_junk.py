"""Bounded, seeded junk: against the OpenAPI description, the WebSocket, and each file reader."""

import io
import json
import os
from collections import Counter
from contextlib import suppress

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis.errors import Unsatisfiable
from schemathesis.checks import not_a_server_error
from schemathesis.core.control import SkipTest

from tablee import Record, TableeError
from tablee.language.names import printable
from tablee.records.files import read_text
from tablee.records.rules_file import parse_rules
from tablee.scorepad.files.reading import read_sheet
from tests.compatibility.test_first_release import RELEASE
from tests.length import examples
from tests.server.talk import listening
from tests.serving import Client
from tests.strategies import SEEDED

REQUESTS = int(os.environ.get("TABLEE_JUNK", examples(12)))  # per operation, valid and then not
JUNK = settings(SEEDED, suppress_health_check=list(HealthCheck))
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=6,
)


@pytest.fixture(scope="module")
def description(server):
    return schemathesis.openapi.from_url(f"{server.url}/schema/openapi.json")


@pytest.fixture(scope="module")
def real_things(server):
    """Without real ids and tokens, nearly every request would stop at a 404."""
    with Client(server.url) as client:
        table = client.open("barbu", 3, "Ana", wait_for_host=True)
        sheet = client.call("POST", "/api/sheets", {"players": ["A", "B", "C"]})
    return {"table_id": (table.id, table.host_token), "sheet_id": (sheet["id"], sheet["token"])}


def test_no_request_that_the_description_suggests_gets_a_5xx(description, real_things):
    statuses = Counter()

    def try_out(operation, mode):
        @settings(JUNK, max_examples=REQUESTS, phases=[Phase.generate])
        @given(operation.as_strategy(generation_mode=mode), st.integers(0, 4))
        def call(case, made_up):
            headers = {}
            for name, (real_id, token) in real_things.items():
                if name in (case.path_parameters or {}) and made_up < 4:
                    case.path_parameters[name] = real_id
                    headers["Authorization"] = f"Bearer {token}"
            answer = case.call_and_validate(
                headers=headers, checks=[not_a_server_error], timeout=300
            )
            statuses[answer.status_code] += 1

        # An operation with nothing to get wrong has no negative cases.
        with suppress(SkipTest, Unsatisfiable):
            call()

    for operation in description.get_all_operations():
        for mode in schemathesis.GenerationMode:
            try_out(operation.ok(), mode)
    print(statuses)
    assert statuses.keys() >= {200, 201, 204, 400, 404}


MOVES = st.fixed_dictionaries(
    {"type": st.sampled_from(["flip", "slap", "collect", "play", "choose", "pass", "deal"]) | JSON},
    optional=dict.fromkeys(["seat", "card", "contract", "reaction_ms"], st.integers(0, 1) | JSON),
)
MESSAGES = st.one_of(
    st.text(max_size=20),
    st.binary(max_size=20),
    JSON.map(json.dumps),
    st.fixed_dictionaries(
        {"type": st.sampled_from(["move", "move", "pong", "hello"]), "id": st.integers() | JSON},
        optional={"version": st.integers(0, 6) | JSON, "move": MOVES | JSON},
    ).map(json.dumps),
    st.fixed_dictionaries(
        {"type": st.just("move"), "id": st.just(1), "version": st.integers(0, 6), "move": MOVES}
    ).map(json.dumps),
)


@pytest.mark.parametrize(("game", "seats"), [("barbu", 3), ("bataille", 2), ("egyptienne", 2)])
def test_a_socket_still_answers_after_any_messages(client, game, seats):
    @settings(JUNK, max_examples=examples(60))
    @given(st.lists(MESSAGES, min_size=3, max_size=8))
    def send(messages):
        with listening(client.open(game, seats, *"ABC"[:seats]), 0) as socket:
            for message in messages:
                socket.connection.send(message)
            socket.send(type="move", id="last", version=10**6, move={"type": "pass"})
            assert socket.next("error", id="last")["error"] in ("stale_version", "too_fast")
            assert not any("server_fault" in message for message in socket.heard)

    send()


READERS = {
    "barbu.json": lambda file: Record.from_json(read_text(file, 10**6)).to_json(),
    "egyptienne.json": lambda file: Record.from_json(read_text(file, 10**6)).to_json(),
    "rules.toml": lambda file: parse_rules(read_text(file, 10**6)),
    "sheet.csv": lambda file: read_sheet(file).totals(),
}
SPLICES = st.binary(max_size=4) | st.sampled_from(
    [b"", b'"', b"[" * 3000, b"9" * 5000, b"\\ud800", b"null", b"1e999", b"\n", b";", b"\xff\xfe"]
)


@pytest.mark.parametrize("name", READERS)
def test_a_damaged_file_is_read_or_refused_in_words(name):
    original, refusals = (RELEASE / name).read_bytes(), set()

    @settings(JUNK, max_examples=examples(600))
    @given(
        st.lists(st.tuples(st.integers(0, len(original)), st.integers(0, 6), SPLICES), max_size=3)
    )
    def read(damages):
        content = bytearray(original)
        for start, length, splice in damages:
            content[start : start + length] = splice
        try:
            READERS[name](io.BytesIO(content))
        except TableeError as error:
            refusals.add(str(error))

    read()
    assert len(refusals) > 10
    assert all(message == printable(message) for message in refusals)
