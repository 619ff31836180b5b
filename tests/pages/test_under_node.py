"""The pages' pure logic, under `node --test`."""

import shutil
import subprocess
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings

from tablee import new_game
from tablee.scorepad.edits import Edit, apply_edit
from tablee.scorepad.pad import Pad
from tablee.scorepad.state import sheet_state
from tests.length import examples
from tests.scorepad.scorer import watched_deals
from tests.strategies import SEEDED, TABLES, seeds


def evenings():
    """For each: the empty sheet, some deals, and the sheet once the server has them."""
    found = []

    @settings(SEEDED, max_examples=examples(120))
    @given(TABLES["barbu"], seeds)
    def one_evening(table, seed):
        game = new_game(*table)
        pad = Pad([f"P{seat}" for seat in range(game.players)], game.rules.to_options(), "digest")
        empty = sheet_state("id", 0, pad, None)
        tallies = [tally for _began, tally, _scored in watched_deals(game, seed, most=9)]
        for number, tally in enumerate(tallies):
            apply_edit(pad, Edit(str(number), 0, "enter", tally=tally), 0)
        found.append([empty, tallies, sheet_state("id", 0, pad, None)])

    one_evening()
    return found


def test_the_pages_logic(tmp_path, monkeypatch):
    node = shutil.which("node") or pytest.skip("Node.js was not found")
    (tmp_path / "evenings.json").write_bytes(msgspec.json.encode(evenings()))
    monkeypatch.setenv("TABLEE_EVENINGS_FILE", str(tmp_path / "evenings.json"))
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    done = subprocess.run([node, "--test", *files], capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout
    assert "waiting deals have the scores" in done.stdout
