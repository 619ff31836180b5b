"""`tablee hint`, `tablee review`, and the coach at the terminal's table."""

import json
from pathlib import Path

import pytest
from msgspec import to_builtins

from tablee import Barbu, Bataille, Play, Record, new_game, read_record, write_record
from tablee.advice import Decision, Estimate, Reason, Review
from tablee.bots import coach
from tablee.language.coach import describe_reason
from tests.bots.positions import NO_CLUBS, position
from tests.helpers import play, play_out

NAMES = ["Ana", "[red]Bo\x1b[2J", "Cy", "Di"]


@pytest.fixture(autouse=True)
def _files(tmp_path):
    game = position("", {0: "5H", 1: NO_CLUBS, 2: "6H", 3: "7H"}, contracts=("barbu", "hearts"))
    play(game, "5H KH 6H 7H")
    for name, saved in {
        "blunder": game,
        "void": position("barbu", {0: "5C", 1: NO_CLUBS}, "5C"),
        "over": play_out(Barbu()),
        "bataille": play_out(Bataille(), moves=1),
    }.items():
        write_record(tmp_path / f"{name}.json", Record(saved, NAMES[: saved.players]))


@pytest.mark.parametrize(("bot", "estimates"), [("expert", 13), ("Strong", 13), ("baseline", 0)])
def test_a_hint_in_json(tablee, bot, estimates):
    advice = json.loads(tablee("hint", "void.json", "--bot", bot, "--seed", 1, "--json").out)
    assert advice["move"] == {"type": "play", "seat": 1, "card": "KH"}
    assert advice["reason"] == {"kind": "sheds_points", "card": "KH", "points": 80}
    assert "80 points" in advice["why"]
    assert len(advice["estimates"]) == estimates


def test_a_hint_needs_only_the_hand_of_the_seat_to_act(tablee):
    record = json.loads(Path("void.json").read_text())
    hands = record["moves"][0]["hands"]
    for name, seat in ("own.json", 1), ("other.json", 0):
        record["moves"][0]["hands"] = [hand if s == seat else None for s, hand in enumerate(hands)]
        Path(name).write_text(json.dumps(record))
    assert tablee("hint", "own.json", "--json").out == tablee("hint", "void.json", "--json").out
    assert json.loads(tablee("hint", "other.json", "--json").out)["error"] == "hand_unknown"


def test_a_hint_with_no_rule_to_give_shows_two_lines(tablee):
    deal = {"type": "deal", "hands": [None, None, "95.32.KJ942.Q954", None]}
    record = {"format": 1, "game": "barbu", "players": [*"NESW"], "rules": "club"}
    record["later_deal"] = {"declarer": 2, "contracts": ["barbu", "domino"]}
    record["moves"] = [deal, {"type": "choose", "seat": 2, "contract": "domino"}]
    Path("hand.json").write_text(json.dumps(record))
    out = " ".join(tablee("hint", "hand.json").out.split())
    assert ("Hint: Open on 2s" in out, "They part in round" in out, out.count(" 1. ")) == (
        True,
        True,
        2,
    )
    assert out.count(" 1. [") == 2  # he lays first, and his own turns are marked


def test_a_hint_in_french_keeps_a_name_as_text(tablee):
    out = tablee("hint", "void.json", "--lang", "fr").out
    assert "Conseil\xa0: R♥" in out
    assert "[red]Bo" in out
    assert "\x1b" not in out


def test_a_review_shows_the_costly_move_with_all_hands_open(tablee):
    out = tablee("review", "blunder.json", "--seat", 1).out
    assert "Move 2: K♥ cost about" in out
    assert "On the table: 5♥ Ana" in out
    assert all(name in out for name in ("[red]Bo", "Cy", "Di"))
    assert "\x1b" not in out


def test_a_review_says_what_was_wrong_and_then_why_another_move_was_better(tablee, monkeypatch):
    played, best, equal = Play(1, "KH"), Play(1, "2H"), Play(1, "3H")
    fault, reason = Reason("forced"), Reason("sheds_points", card="2H", points=5)
    estimates = (Estimate(best, 3.26, 0), Estimate(equal, 3.26, 0), Estimate(played, 80, 76.74))
    decisions = (
        Decision(2, played, best, 76.74, reason, estimates, fault),
        Decision(2, equal, best, 0, reason, estimates),
    )
    monkeypatch.setattr(coach, "review_deal", lambda *_: Review(0, 1, "barbu", 80, decisions))
    wrong, better = describe_reason(fault), describe_reason(reason)

    out = " ".join(tablee("review", "blunder.json", "--seat", 1).out.split())
    assert f"K♥ cost about 76.7 points. {wrong} Better: 2♥. {better}" in out
    assert "2♥ 3.3 3♥ 3.3 just as good K♥ 80" in out
    assert out.count("cost about") == 1
    (deal,) = json.loads(tablee("review", "blunder.json", "--seat", 1, "--json").out)["deals"]
    assert [(d["why_not"], d["why"]) for d in deal["decisions"]] == [
        (wrong, better),
        (None, better),
    ]


def test_a_position_has_one_hint(tablee):
    assert len({tablee("hint", "void.json").out for _tap in range(8)}) == 1


def test_a_review_blames_no_move_that_a_hint_gave(tablee):
    rules = {"contracts": ["salad", "queens"], "order": "chosen", "deck": 24}
    game = play_out(new_game("barbu", 4, rules), moves=1)
    while not game.chance:
        if game.to_act == 0:
            write_record("g.json", Record(game, NAMES))
            move = json.loads(tablee("hint", "g.json", "--json").out)["move"]
            game.apply(next(one for one in game.legal_moves(0) if to_builtins(one) == move))
        else:
            game.apply(game.legal_moves(game.to_act)[0])
    write_record("g.json", Record(game, NAMES))
    assert "No mistake" in tablee("review", "g.json", "--seat", 0).out


def test_a_review_in_json_takes_a_players_name(tablee):
    printed = json.loads(tablee("review", "over.json", "--seat", "cy", "--deal", 4, "--json").out)
    (deal,) = printed["deals"]
    assert (printed["seat"], deal["deal"], deal["contract"]) == (2, 3, "barbu")
    moves = json.loads(Path("over.json").read_text())["moves"]
    assert [moves[d["index"]] for d in deal["decisions"]] == [
        d["played"] for d in deal["decisions"]
    ]


@pytest.mark.parametrize(
    ("words", "code"),
    [
        ("hint over.json", "game_over"),
        ("hint blunder.json", "deal_due"),
        ("hint bataille.json", "barbu_only"),
        ("hint absent.json", "cannot_read"),
        ("hint void.json --bot best", "unknown_bot"),
        ("hint void.json --bot absent:Bot", "cannot_load_bot"),
        ("review bataille.json --seat 0", "barbu_only"),
        ("review void.json --seat 0", "deal_not_finished"),
        ("review over.json --seat 0 --deal 6", "deal_not_finished"),
        ("review over.json --seat 4", "no_such_seat"),
        ("review over.json --seat -1", "no_such_seat"),
        ("review over.json --seat Anna", "unknown_player"),
    ],
)
def test_what_cannot_be_coached_is_refused(tablee, words, code):
    result = tablee(*words.split(), "--json")
    assert (result.status, json.loads(result.out)["error"]) == (1, code)


def test_the_table_seats_searching_bots_and_asking_the_coach_changes_nothing(tablee):
    flags = ["play", "barbu", "--seed", 1, "--rule", "deck=32", "--rule", "contracts=tricks,hearts"]
    out = tablee(*flags, "--record", "a.json", typed="?\nv\nh\n" + "1\n" * 8 + "v\n1\n").out
    tablee(*flags, "--record", "b.json", typed="1\n" * 9)
    for said in ("h hint", "No deal is finished yet.", "Hint: ", "Deal 1, No tricks: "):
        assert said in out
    asked, silent = read_record("a.json"), read_record("b.json")
    assert asked.game.moves == silent.game.moves
    assert set(asked.extra["bots"].values()) == {"strong"}


def test_a_record_cannot_make_the_table_load_a_class(tablee):
    write_record("g.json", Record(Barbu(), NAMES, {"bots": {"1": "random:Random"}}))
    assert "There is no bot called" in tablee("play", "--resume", "g.json").err
