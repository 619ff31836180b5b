"""Naming, doubling and long matches, in the terminal."""

import json
from random import Random

import pytest

from tablee import Choose, Double, Open, Pass, Record, Trump, read_record, write_record
from tablee.games import new_game
from tests.tables.rig import stacked

NAMES = ["Ana", "Bo", "Anne Marie", "Émile"]
DEAL = stacked("", "", "", "")


def typing(tablee, typed, rules, *moves, lang="en"):
    """Four people go on from these moves. Gives what was printed, and the moves that they made."""
    game = new_game("barbu", 4, rules)
    for move in DEAL, *moves:
        game.apply(move)
    write_record("g.json", Record(game, NAMES, {"bots": {}}))
    answers = "".join(f"\n{answer}" for answer in typed) + "\n"  # Enter first shows the hand
    out = tablee("--lang", lang, "play", "--resume", "g.json", typed=answers).out
    return " ".join(out.split()), read_record("g.json").game.moves[len(game.moves) :]


@pytest.mark.slow
def test_all_28_club_deals_are_played_over_two_evenings_and_the_record_replays(tablee):
    rng = Random(1)
    # An answer that does not suit the question gets the help, and the next one is read.
    typed = [rng.choice(["1", "1", "2", "all", "none", "8"]) + "\n" for _ in range(3000)]
    setup = ["--rules", "club", "--bots", "casual", "--seed", 1, "--record", "g.json"]
    first = tablee("play", "barbu", *setup, typed="".join(typed[:400])).out
    assert "--resume g.json" in first
    assert 0 < len(read_record("g.json").game.reports) < 28
    second = tablee("play", "--resume", "g.json", typed="".join(typed[400:])).out

    summary = json.loads(tablee("replay", "g.json", "--json").out)
    assert (summary["ending"], len(summary["deals"]), sum(summary["scores"])) == ("won", 28, 0)
    assert {summary["scores"][seat] for seat in summary["winners"]} == {max(summary["scores"])}
    own = {move.type for move in read_record("g.json").game.moves if getattr(move, "seat", 1) == 0}
    assert own == {"choose", "trump", "open", "double", "pass", "play"}
    assert (first + second).count("Scores of deal") == 28


@pytest.mark.parametrize(
    ("lang", "answer", "suit"),
    [
        *(("en", answer, "H") for answer in ("3", "H", "Hearts", "♥")),
        ("en", "d", "D"),
        ("fr", "coeur", "H"),
        ("fr", "p", "S"),
        ("fr", "C", None),  # cœur or carreau
        ("en", "s", None),  # the scores
    ],
)
def test_trumps_are_named_by_number_letter_or_name(tablee, lang, answer, suit):
    _out, moves = typing(tablee, [answer], {"contracts": ["trumps"]}, lang=lang)
    assert moves == ([Trump(0, suit)] if suit else [])


@pytest.mark.parametrize(
    ("lang", "answer", "rank"),
    [("en", "8", "8"), ("en", "10", "T"), ("en", "Q", "Q"), ("fr", "R", "K"), ("en", "20", None)],
)
def test_the_opening_rank_is_typed_as_the_cards_show_it(tablee, lang, answer, rank):
    rules = {"contracts": ["domino"], "domino_start": "named"}
    _out, moves = typing(tablee, [answer], rules, lang=lang)
    assert moves == ([Open(0, rank)] if rank else [])


QUEENS = {"contracts": ["queens"], "doubling": "club"}


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("1 3", [Double(1, 0), Double(1, 3), Pass(1)]),
        ("anne marie, emile", [Double(1, 2), Double(1, 3), Pass(1)]),
        ("Ana ana", [Double(1, 0), Pass(1)]),
        ("all", [Double(1, 0), Double(1, 2), Double(1, 3)]),
        ("none", [Pass(1)]),
        ("an", []),  # Ana or Anne Marie
        ("Ana Zoe", []),
        ("Ana Bo", []),  # himself
        ("", []),
    ],
)
def test_a_line_of_doubles_is_played_whole_or_not_at_all(tablee, answer, expected):
    assert typing(tablee, [answer], QUEENS)[1] == expected


def test_only_a_player_who_doubles_nobody_is_said_to_pass(tablee):
    out, _moves = typing(tablee, ["Ana", "", "none"], QUEENS)
    assert "Bo doubles Ana." in out
    assert "Bo passes." not in out
    assert "Anne Marie passes." in out


def test_an_owed_double_is_said_and_cannot_be_left_out(tablee):
    out, moves = typing(tablee, ["none", "3"], QUEENS | {"owed_doubles": 1})
    assert moves == []
    assert "You must double Ana" in out
    assert out.count("You owe Ana a double") == 2


def test_the_scores_list_the_doubles_that_everyone_still_owes(tablee):
    rules = QUEENS | {"order": "fixed-by-all", "owed_doubles": 1}
    out, _moves = typing(tablee, ["s"], rules, Double(1, 0), Pass(1))
    assert "Doubles still owed Ana to Bo (1), Anne Marie (1), Émile (1) Bo to Anne Marie (1)" in out


def test_undo_takes_back_a_whole_line_of_doubles(tablee):
    assert typing(tablee, ["1 2", "", "u"], QUEENS)[1] == []


def test_the_trumps_and_the_doubles_are_shown_with_every_card(tablee):
    rules = {"contracts": ["trumps"], "doubling": "club"}
    spoken = Trump(0, "S"), Double(1, 0), Pass(2), Pass(3), Double(0, 1)
    out, _moves = typing(tablee, [], rules, *spoken)
    assert "Trumps: ♠ spades Bo doubles Ana Ana redoubles Bo" in out


def test_a_deal_that_is_not_played_says_why_and_can_be_looked_up(tablee):
    rules = QUEENS | {"contracts": ["queens", "barbu"], "undoubled": "shared", "order": "chosen"}
    out, _moves = typing(tablee, ["none", "", "s 1"], rules, Choose(0, "queens"), Pass(1), Pass(2))
    assert out.count("Nobody doubled, so the deal is not played.") == 2
    assert "Avoid queens." in out


def test_a_hint_in_the_doubling_names_the_players(tablee):
    typing(tablee, [], QUEENS | {"owed_doubles": 1})
    assert "Double Ana" in tablee("hint", "g.json", "--bot", "casual").out


def test_the_arena_says_which_way_points_go(tablee):
    setup = ["--bots", "casual,casual,casual", "--matches", 1, "--rule", "contracts=barbu"]
    assert "lowest total wins" in tablee("arena", *setup).out
    assert "highest total wins" in tablee("arena", *setup, "--rule", "winner=highest").out
