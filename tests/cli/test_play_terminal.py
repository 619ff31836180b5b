"""The real program, on a real pseudo-terminal."""

import os
import re
import shlex
import sys

import pytest

from tablee import Slap, read_record
from tablee.language.names import card_label

pexpect = pytest.importorskip("pexpect", reason="pseudo-terminals need POSIX")
pyte = pytest.importorskip("pyte")


@pytest.fixture
def start(tmp_path):
    started = []

    def spawn(*words, **variables):
        child = pexpect.spawn(
            sys.executable,
            ["-m", "tablee", "play", *map(str, words)],
            cwd=tmp_path,
            env=os.environ | {"TERM": "xterm-256color"} | variables,
            encoding="utf-8",
            dimensions=(40, 200),
        )
        child.delaybeforesend = None
        started.append(child)
        return child

    yield spawn
    for child in started:
        child.close(force=True)


def exit_status(child):
    child.expect(pexpect.EOF)
    child.close()
    return child.exitstatus


def test_a_whole_barbu_of_eight_chosen_contracts_in_french(start, tmp_path):
    rules = ["--rules", "all-contracts", "--rule", "order=chosen"]
    child = start("barbu", *rules, "--lang", "fr", "--pace", 0, "--record", "g.json")
    # Only the winners' line has an exclamation mark.
    while child.expect([r"(aide\)|passer)\xa0:", r"\s!"]) == 0:
        child.sendline("1")
    assert exit_status(child) == 0
    assert len(read_record(tmp_path / "g.json").game.summary()["deals"]) == 8


def test_a_whole_bataille_by_keys_and_then_by_itself(start, tmp_path):
    child = start("bataille", "--players", "Ana,Bo", "--pace", 0, "--seed", 4, "--record", "g.json")
    child.expect("S for Ana and L for Bo")
    for key, name in ("l", "Bo"), ("s", "Ana"):
        child.send(key)
        child.expect(f"{name} turns")
    child.send("a")
    assert exit_status(child) == 0
    game = read_record(tmp_path / "g.json").game
    assert ([move.seat for move in game.moves[1:3]], game.ending) == ([1, 0], "won")


@pytest.mark.slow
def test_a_whole_egyptienne_in_which_a_quick_hand_beats_the_bot(start, tmp_path):
    child = start("egyptienne", "--rule=deck=32", "--pace", 20, "--seed", 2, "--record", "g.json")
    child.expect("To slap: S for Player A")
    pair = r"(10|\w)[♣♦♥♠]\S* +\S*?\1[♣♦♥♠]\S*   (Player|Bot)"
    while (seen := child.expect([pair, "Player A, (your turn|collect)", "wins!"])) < 2:
        child.send("s "[seen])
    assert exit_status(child) == 0
    game = read_record(tmp_path / "g.json").game
    assert game.is_over
    replayed = game.rewound(0)
    good = [m for m in game.moves if any(hasattr(e, "combination") for e in replayed.apply(m))]
    assert Slap(0) in good


@pytest.mark.parametrize(
    ("game", "prompt"), [("barbu", "your card"), ("bataille", "undo"), ("egyptienne", "your turn")]
)
def test_ctrl_c_saves_and_the_command_that_it_prints_resumes(start, game, prompt):
    child = start(game, "--pace", 0)
    child.expect(prompt)
    child.sendintr()
    child.expect(r"tablee play (.*\.json)")
    words = shlex.split(child.match[1])
    assert exit_status(child) == 130
    assert read_record(words[-1]).game.name == game
    start(*words).expect(prompt)


def test_a_closed_window_loses_nothing(start, tmp_path):
    child = start("barbu", "--pace", 0, "--record", "g.json")
    child.expect("your card")
    child.sendline("1")
    child.expect("your card")
    child.ptyproc.fileobj.close()
    child.wait()
    assert len(read_record(tmp_path / "g.json").game.moves) >= 5


def test_a_hand_is_on_the_screen_only_while_its_player_is_at_the_keyboard(start, tmp_path):
    child = start("barbu", "--players", "Ana,Bo,Cy", "--pace", 0, "--record", "g.json")
    screen = pyte.Screen(200, 40)
    stream = pyte.Stream(screen)

    def cards_shown_at(prompt):
        child.expect(prompt)
        stream.feed(child.before + child.after)
        return set(re.findall(r"(?:10|\w)[♣♦♥♠]", " ".join(screen.display)))

    assert cards_shown_at("Ana, press Enter") == set()
    child.sendline("")
    anas = cards_shown_at("Ana, your card")
    child.sendline("1")
    between = cards_shown_at("Bo, press Enter")
    child.sendline("q")
    exit_status(child)
    deal, played = read_record(tmp_path / "g.json").game.moves
    assert anas == set(map(card_label, deal.hands[0]))
    assert between == {card_label(played.card)}


@pytest.mark.parametrize(("variables", "coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
@pytest.mark.slow
def test_no_color_is_respected(start, variables, coloured):
    child = start("barbu", "--watch", "--pace", 0, **variables)
    assert ("\x1b[" in child.read()) == coloured
