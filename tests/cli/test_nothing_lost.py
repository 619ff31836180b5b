"""No command replaces a file that it did not write, and no title steers the terminal."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tablee import BarbuRules, BatailleRules, read_record, read_rules, write_rules

QUICK = "bataille --rule max_rounds=3"
ARENA = "arena --bots random,random,random --matches 1 --rule contracts=barbu"
WRITERS = {
    f"play {QUICK} --watch --pace 0 --record": "out.json",
    "rules barbu --save": "out.toml",
    f"simulate {QUICK} --games 5 --csv": "out.csv",
    f"simulate {QUICK} --games 5 --longest": "out.json",
    f"simulate {QUICK} --games 5 --plot": "out.svg",
    f"simulate {QUICK} --games 6 --plot": "out.pdf",
    f"simulate {QUICK} --games 7 --plot": "out.png",
    f"{ARENA} --records": "out.jsonl",
    f"{ARENA} --csv": "out.csv",
}


@pytest.mark.parametrize(("command", "name"), WRITERS.items())
def test_a_command_replaces_its_own_output_and_no_other_file(tablee, command, name):
    notes = Path(name)
    notes.write_text("Mamie's recipes")
    refused = tablee(*command.split(), name)
    assert (refused.status, notes.read_text()) == (1, "Mamie's recipes")
    assert "holds something else" in refused.err
    notes.write_text("")
    assert [tablee(*command.split(), name).status for _again in range(2)] == [0, 0]


def test_a_game_that_was_played_is_never_replaced(tablee):
    play = f"play {QUICK} --watch --pace 0 --record game.json".split()
    tablee(*play)
    first = Path("game.json").read_bytes()
    assert tablee(*f"simulate {QUICK} --games 5 --longest game.json".split()).status == 1
    tablee(*play)
    (moved,) = Path().glob("game-*.json")
    assert (moved.read_bytes(), read_record(moved).game.is_over) == (first, True)


@pytest.mark.parametrize(
    "before",
    [
        "",
        "[Barbu]\ndeck = 32\n[Barbu.own.x]\npoints = { K = 5 }\n",
        "barbu.deck = 32\n",
    ],
)
def test_saving_one_games_rules_keeps_the_other_games(tablee, before):
    file = Path("ours.toml")
    file.write_text(f"{before}[bataille]\n# Papi's limit\nmax_rounds = 20\n")
    assert tablee("rules", "barbu", "--rule", "order=chosen", "--save", file).status == 0
    assert read_rules(file, "barbu") == BarbuRules(order="chosen")
    assert read_rules(file, "bataille") == BatailleRules(max_rounds=20)
    assert "# Papi's limit" in file.read_text() or before.startswith("barbu.")


def test_a_titles_control_characters_reach_neither_a_plot_nor_the_terminal(tablee):
    title = "\x1b[31mR\x07\u202eabc\nL2\r\x00\x9b"
    own = {"x": {"title": title, "points": {"K": 5}}}
    write_rules("r.toml", BarbuRules(contracts=["x"], sweep=["x"], deck=24, own=own))
    for command in [
        "simulate barbu --games 5 --plot p.svg",
        "rules barbu",
        "play barbu --watch --pace 0 --bots random --record g.json",
    ]:
        ran = tablee(*command.split(), "--rules", "r.toml")
        assert "abc" in ran.out
        assert not re.search("[\x00\x07\r\x1b\x9b\u202e]", ran.out + ran.err)
    assert "\x1b" not in tablee("replay", "g.json", "--moves").out
    assert "abc" in "".join(ElementTree.parse("p.svg").getroot().itertext())
