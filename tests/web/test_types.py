"""The pages' types are written by hand, so these tests hold them to what the server sends."""

import re
from pathlib import Path

import msgspec
import pytest

import tablee
from tablee.games import GAMES
from tablee.service.catalogue import GameText, TableText
from tablee.service.reviews import Step
from tablee.service.sheets import Edit, SheetState
from tablee.service.state import State
from tablee.tables.notices import PresenceMessage
from tablee.tables.slap_judge import VerdictMessage

WEB = Path(tablee.__file__).parent / "web"
PAGES_OWN = {"Scene", "TableProps", "Draft"}
ADDED_BY_THE_SOCKET = {"State": {"events", "said"}}


def interfaces():
    text = (WEB / "types.d.ts").read_text("utf-8")
    found = re.findall(r"^interface (\w+)[^\n]*\{\n(.*?)^\}", text, re.M | re.S)
    return {name: set(re.findall(r"^  (\w+)\??:", body, re.M)) for name, body in found}


@pytest.fixture(scope="module")
def structs():
    """The fields of all that the server sends, and of all that is within, by class name."""
    views = [type(game().view(None)) for game in GAMES.values()]
    messages = [State, PresenceMessage, VerdictMessage, GameText, TableText, Step, SheetState, Edit]
    _references, schemas = msgspec.json.schema_components(views + messages)
    return {name: set(schema["properties"]) - {"type"} for name, schema in schemas.items()}


@pytest.mark.parametrize("name", sorted(interfaces().keys() - PAGES_OWN))
def test_an_interface_has_the_name_and_the_fields_of_a_struct_of_the_server(name, structs):
    assert interfaces()[name] == structs[name] | ADDED_BY_THE_SOCKET.get(name, set())


def test_the_pages_have_a_table_for_every_game():
    registry = (WEB / "games" / "index.js").read_text("utf-8")
    assert re.findall(r"^  (\w+): \{", registry, re.M) == list(GAMES)
