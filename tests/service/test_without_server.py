import json
import subprocess
import sys
from pathlib import Path

import pytest

from tablee.games import GAMES

UNIMPORTABLE = ["alembic", "litestar", "llvmlite", "numba", "numpy", "sqlalchemy", "uvicorn"]
PROGRAM = Path(__file__).with_name("play_without_server.py")


@pytest.fixture(scope="module")
def played():
    code = f"""
import runpy, sys
sys.modules.update(dict.fromkeys({UNIMPORTABLE}))  # importing a None raises
runpy.run_path({str(PROGRAM)!r})
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_table_is_played_and_stored_with_no_server_database_or_kernels(played, game):
    table = played["tables"][game]
    assert table["state"]["status"] == "ended"
    assert table["replayed_winners"] == table["state"]["winners"]
    # A player answers every state, so a bot's move or another's may overtake his.
    assert set(table["errors"]) <= {"stale_version", "game_over"}


@pytest.mark.parametrize("game", GAMES)
def test_with_no_kernels_expert_says_that_it_plays_as_casual_where_it_would_search(played, game):
    *people, bot = played["tables"][game]["state"]["seats"]
    assert bot["bot"] == "expert"
    assert bot["plays_as"] == ("casual" if GAMES[game].has_choices else None)
    assert {person["plays_as"] for person in people} == {None}


def test_a_hint_needs_no_kernels(played):
    assert played["tables"]["barbu"]["hint"]


def test_a_score_sheet_is_kept_with_no_database(played):
    assert played["sheet"] == [60, 5, 0, 0]
