import json
import subprocess
import sys

import pytest

from tablee import BarbuRules, read_rules
from tablee.games import GAMES, presets
from tests.length import FULL

EMPTY_BARBU = {"format": 1, "game": "barbu", "players": ["Ana", "Bo", "Cy"], "moves": []}


def test_help_loads_no_heavy_library():
    run = [sys.executable, "-X", "importtime", "-m", "tablee", "--help"]
    result = subprocess.run(run, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in result.stderr.splitlines()}
    assert "tablee" in loaded
    heavy = {"numpy", "numba", "litestar", "uvicorn", "sqlalchemy", "rich", "babel"}
    assert not loaded & heavy


@pytest.mark.parametrize("words", [["--lang", "fr", "play", "-h"], ["play", "--lang=FR", "-h"]])
def test_lang_counts_before_or_after_the_command(tablee, words):
    assert "afficher cette aide" in tablee(*words).out


def test_the_locale_sets_the_language_and_lang_overrides_it(tablee, monkeypatch):
    monkeypatch.setenv("LANG", "fr_CA.UTF-8")
    assert "Aucun jeu" in tablee("rules", "belote").err
    assert "no game" in tablee("rules", "belote", "--lang", "en").err


@pytest.mark.parametrize(
    "words",
    [["replay"], ["shuffle"], ["play", "barbu", "--rule", "order"], ["play", "--seed", "x"]],
)
def test_wrong_usage_exits_with_2(tablee, words):
    assert tablee(*words).status == 2


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["barbu", "--rule", "ordre=chosen"], "Did you mean “order”?"),
        (["barbu", "--rule", "order=choosen"], "Did you mean “chosen”?"),
        (["barbu", "--rules", "big-tabel"], "Did you mean “big-table”?"),
        (["barbu", "--rules", "missing.toml"], "no such file"),
        (["barbu", "--players", "2"], "3 to 10 players"),
        (["barbu", "--bots", "basline"], "Did you mean “baseline”?"),
        (["barbu", "--record", "nowhere/game.json"], "Cannot write"),
        (["batalle"], "Did you mean “bataille”?"),
    ],
)
def test_a_refused_setup_exits_with_1_and_names_the_cause(tablee, words, said):
    result = tablee("play", *words)
    assert (result.status, result.out) == (1, "")
    assert said in result.err


def test_rule_flags_add_to_a_preset_and_can_be_saved(tablee):
    flags = ["contracts=Salad,domino", "points.king=50", "points.domino=-9,0,0,9"]
    tablee(
        "rules", "barbu", "--rules", "doubled", *(f"--rule={f}" for f in flags), "--save", "r.toml"
    )
    assert read_rules("r.toml", "barbu") == BarbuRules(
        order="chosen",
        chooser_doubles=True,
        contracts=("salad", "domino"),
        points={"king": 50, "domino": [-9, 0, 0, 9]},
    )


@pytest.mark.parametrize("figures", ["-45 -15 10 35", "−45, −15, 10, 35", "[-45;-15;10;35]"])
def test_the_figures_of_domino_may_be_parted_by_spaces(tablee, figures):
    answer = tablee("rules", "barbu", "--rule", f"points.domino={figures}", "--json")
    assert json.loads(answer.out)["table"]["rules"] == {"points": {"domino": [-45, -15, 10, 35]}}


def test_the_options_list_a_tables_own_contracts_as_flags_take_them(tablee):
    flags = ["own.jacks.points.J=10", "own.jacks.title=Pas de Valets", "domino_start=J"]
    lines = tablee("rules", "barbu", *(f"--rule={flag}" for flag in flags)).out.splitlines()
    assert {flag.replace("=", " = ") for flag in flags} <= set(map(str.strip, lines))


def test_an_empty_value_is_the_empty_list(tablee):
    table = json.loads(tablee("rules", "egyptienne", "--rule", "slaps=", "--json").out)["table"]
    assert table["rules"] == {"slaps": []}


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(("game", "preset"), [(g, p) for g in GAMES for p in presets(g)])
@pytest.mark.slow
def test_every_preset_is_explained_and_plays_through(tablee, game, preset, language):
    setup = [game, "--rules", preset, "--lang", language]
    explained = tablee("rules", *setup).out
    assert preset in explained
    assert all(option in explained for option in GAMES[game].rules_type.options())
    bots = "strong" if FULL else "casual"
    played = tablee("play", *setup, "--watch", "--bots", bots, "--seed", 1, "--json")
    assert json.loads(played.out)["ending"] in ("won", "limit")


def test_rules_follow_the_options(tablee):
    usual = tablee("rules", "barbu").out
    assert "80 points for the king of hearts" in usual
    assert "leave out" not in usual
    house = tablee("rules", "barbu", "--players", 5, "--rule", "points.king=50").out
    assert "50 points for the king of hearts. [House rule]" in house
    assert "leave out 2♣ and 2♠." in house


def test_replay_goes_on_after_a_refused_record(tablee, tmp_path):
    bad = EMPTY_BARBU | {"moves": [{"type": "pass", "seat": 0}]}
    (tmp_path / "a.jsonl").write_text(f"{json.dumps(bad)}\n{{\n{json.dumps(EMPTY_BARBU)}\n")
    result = tablee("replay", "a.jsonl", "gone.json", "--json")
    lines = [json.loads(line) for line in result.out.splitlines()]
    assert result.status == 1
    assert [line.get("error") for line in lines] == ["deal_due", "cut_short", None, "cannot_read"]
    assert (lines[0]["move"], lines[1]["move"], lines[2]["chance"]) == (0, None, "deal")
    assert "a.jsonl:1: Move 0: The cards must be dealt first." in tablee("replay", "a.jsonl").err


def test_names_cannot_steer_the_terminal(tablee, tmp_path):
    record = EMPTY_BARBU | {"players": ["\x1b[2JAna", "[bold]Bo[/]", "{Cy}"]}
    (tmp_path / "a.json").write_text(json.dumps(record))
    for result in tablee("replay", "a.json"), tablee("play", "--resume", "a.json", "--watch"):
        assert "\x1b" not in result.out
        assert "[bold]Bo[/]" in result.out
        assert "{Cy}" in result.out
