"""The pages' types are written by hand, so these tests hold them to what the server sends."""

import re
from pathlib import Path

import msgspec
import pytest

import tablee
from tablee.games import GAMES
from tablee.games.base import View
from tablee.language.barbu.report import DealText
from tablee.service.catalogue import GameText, TableText
from tablee.service.coach import HintText
from tablee.service.form import RulesForm
from tablee.service.puzzles import Lesson
from tablee.service.reviews import Step
from tablee.service.sheets import Edit, ImportPreview
from tablee.service.state import State
from tablee.service.tables import Checked
from tablee.service.training import DealOffer, NextChoice
from tablee.tables.notices import PresenceMessage
from tablee.tables.pausing import ResumingMessage
from tablee.tables.slap_judge import VerdictMessage

WEB = Path(tablee.__file__).parent / "web"
PAGES_OWN = {"Scene", "TableProps", "Draft"}
SERVERS_NAME = {
    "CoachVerdict": "Verdict",
    "DealScore": "DealScored",
    "Domino": "DominoView",
    "Estimate": "EstimateText",
    "Hint": "HintText",
    "TableOrigin": "Origin",
    "Trick": "TrickTaken",
}
ADDED_BY_THE_SOCKET = {"State": {"events", "said"}}


def interfaces():
    text = (WEB / "types.d.ts").read_text("utf-8")
    found = {}
    for name, heading, body in re.findall(r"^interface (\w+)(.*?)\{\n(.*?)^\}", text, re.M | re.S):
        _before, _extends, parent = heading.partition(" extends ")
        found[name] = found.get(parent.strip(), set()) | set(
            re.findall(r"^  (\w+)\??:", body, re.M)
        )
    return found


@pytest.fixture(scope="module")
def structs():
    """The fields of all that the server sends, and of all that is within, by class name."""
    views = [View, *(type(game().view(None)) for game in GAMES.values())]
    messages = [
        State,
        PresenceMessage,
        VerdictMessage,
        ResumingMessage,
        Checked,
        GameText,
        TableText,
        HintText,
        Step,
        ImportPreview,
        Edit,
        DealOffer,
        NextChoice,
        Lesson,
    ]
    _references, schemas = msgspec.json.schema_components([*views, *messages, DealText, RulesForm])
    return {name: set(schema["properties"]) - {"type"} for name, schema in schemas.items()}


@pytest.mark.parametrize("name", sorted(interfaces().keys() - PAGES_OWN))
def test_an_interface_has_the_fields_of_the_servers_struct(name, structs):
    fields = structs[SERVERS_NAME.get(name, name)]
    assert interfaces()[name] == fields | ADDED_BY_THE_SOCKET.get(name, set())


def test_the_pages_have_a_table_for_every_game():
    registry = (WEB / "games" / "index.js").read_text("utf-8")
    assert re.findall(r"^  (\w+): \{", registry, re.M) == list(GAMES)
