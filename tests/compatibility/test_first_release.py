"""The files that were kept by hand from release 0.1 must open whole."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tablee import BarbuRules, BatailleRules, EgyptienneRules, read_record, read_rules
from tablee.scorepad.files.reading import read_sheet
from tablee.storage.engine import open_engine
from tests.compatibility.releases import RELEASED
from tests.helpers import refused
from tests.serving import Client, Server

RELEASE = RELEASED / "0.1"
EXPECTED = json.loads((RELEASE / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED["records"])
def test_a_record(name):
    record = read_record(RELEASE / name)
    assert record.game.summary().items() >= EXPECTED["records"][name].items()
    assert json.loads(record.to_json()) == json.loads((RELEASE / name).read_text("utf-8"))


def test_a_rules_file():
    assert [read_rules(RELEASE / "rules.toml", g) for g in ("barbu", "bataille", "egyptienne")] == [
        BarbuRules(order="chosen", points={"king": 50}),
        BatailleRules(max_rounds=20),
        EgyptienneRules(slaps=("pair", "ten")),
    ]


def test_a_score_sheet():
    sheet = read_sheet(RELEASE / "sheet.csv")
    assert (sheet.players, sheet.totals()) == (["Zoé", "=1+1", "Cy"], EXPECTED["sheet"]["scores"])


def test_a_database_opens_whole_and_its_games_go_on(tmp_path):
    copy = shutil.copy(RELEASE / "database.sqlite", tmp_path)
    with Server(tmp_path, database=copy) as server, Client(server.url) as client:
        for table in EXPECTED["tables"]:
            state = client.call("GET", f"/api/tables/{table['id']}", token=table["token"])
            assert state.items() >= table["state"].items()
        barbu, finished, _waiting = EXPECTED["tables"]
        record = client.call("GET", f"/api/tables/{finished['id']}/record")
        assert record == json.loads((RELEASE / "egyptienne.json").read_text("utf-8"))
        move = {"version": barbu["state"]["version"], "move": barbu["state"]["legal"][0]}
        after = client.call("POST", f"/api/tables/{barbu['id']}/moves", move, barbu["token"])
        assert after["version"] > move["version"]

        sheet, undo = EXPECTED["sheet"], {"id": "u", "revision": 2, "action": "undo"}
        assert client.call("GET", f"/api/sheets/{sheet['id']}")["scores"] == sheet["scores"]
        undone = client.call("POST", f"/api/sheets/{sheet['id']}/edits", undo, sheet["token"])
        assert undone["scores"] == [-12.5, -30, -30]


def test_a_database_from_a_later_version_is_refused_untouched(tmp_path):
    copy = Path(shutil.copy(RELEASE / "database.sqlite", tmp_path))
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'tablee_999'")
    before = copy.read_bytes()
    with refused("later_database"):
        open_engine(str(copy))
    assert copy.read_bytes() == before
