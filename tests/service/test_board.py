"""The analysis board: what it shows of a deal, and the lines that it plays."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from msgspec import structs

from tablee import Barbu, BarbuRules, IllegalMove, Play, Record, hint, new_game, review_deal
from tablee.advice import Estimate
from tablee.bots.coach import with_open_hands
from tablee.bots.search import METHODS
from tablee.bots.search.examples import typical_example
from tablee.games.barbu.scoresheet import LaterDeal
from tablee.service import board
from tablee.service.advice import verdict_on
from tablee.service.examples import describe_example
from tablee.service.records import open_record
from tests.bots.positions import position, positions, redealt, some_position
from tests.helpers import play_out
from tests.length import examples
from tests.strategies import SEEDED, barbu_tables, seeds


def on_board(game, hands=None):
    names = [f"P{seat}" for seat in range(game.players)]
    hands = hands or list(map(list, game.moves[0].hands))
    return board.BoardPosition(names, game.rules.to_options(), LaterDeal(), hands, game.moves[1:])


@settings(SEEDED, max_examples=examples(9))
@given(barbu_tables(), seeds)
def test_the_experts_line_replays_and_ends_on_the_score_that_is_shown(table, seed):
    game = some_position((*table[:2], table[2] | {"deck": 24, "domino_start": "named"}), seed)
    while not game.reports:
        moves = list(board.play_on(board.LineWanted(on_board(game), [])))
        assert moves
        for move in moves:
            game.apply(move)
    course = board.course(on_board(game))
    assert tuple(seat.score for seat in course.report.seats) == game.scores
    turns = [turn for row in course.rows for turn in row.turns]
    assert [turn.card for turn in turns if turn.card] == [
        move.card for move in game.moves if move.type == "play"
    ]
    assert all(game.moves[1 + turn.index].seat == turn.seat for turn in turns)


def test_a_line_stops_at_a_seat_that_is_taken_over_once_it_has_a_choice():
    game = position("tricks", {0: "AS", 2: "2S 3S"}, "AS")
    (move,) = board.play_on(board.LineWanted(on_board(game), [2]))
    assert move.seat == 1


@settings(SEEDED, max_examples=examples(90))
@given(barbu_tables(), seeds)
def test_a_typical_line_replays_on_cards_that_fit_and_ends_on_its_score(table, seed):
    game, rng = some_position(table, seed), Random(seed)
    if seed % 2:  # a naming is seldom met by chance
        game = next(
            (one for one in positions(table, seed, 1) if one.view(0).step == "naming"), game
        )
    view = game.view(game.to_act)
    if view.step not in ("naming", "playing") or len(view.legal) < 2:
        return
    better, worse = rng.sample(view.legal, 2)
    if not (example := typical_example(view, better, worse, METHODS["expert"], rng)):
        return
    for line, first in (example.better, better), (example.worse, worse):
        replayed = redealt(game, example.hands)
        assert (replayed.view(view.seat), line.moves[0]) == (view, first)
        for move in line.moves:
            replayed.apply(move)
        assert [deal.scores[view.seat] for deal in replayed.view(0).deals] == [line.score]
    assert (example.worse.score - example.better.score) * game.setup.loss > 0
    shown = describe_example(example, view, on_board(game).players)
    assert any(row.number == shown.parting for line in shown.lines for row in line.rows)


def test_a_reason_that_has_only_a_figure_comes_with_two_lines_that_part():
    game = play_out(new_game("barbu", 4, {"contracts": ["queens", "domino"], "deck": 32}))
    reviews = [review_deal(game, deal, seat) for deal in (0, 1) for seat in (0, 1)]
    bare = [one for review in reviews for one in review.decisions if one.example]
    assert bare
    for decision in bare:
        view = game.rewound(decision.index).view(decision.played.seat)
        shown = verdict_on(decision, view, "ABCD").example
        assert decision.example.better.moves[0] == decision.best
        assert not decision.cost or decision.example.worse.moves[0] == decision.played
        assert f" {shown.parting}" in shown.summary.partition("They part")[2]


def test_an_example_goes_by_points_whatever_the_totals_late_in_a_match():
    game = play_out(new_game("barbu", 4, {"contracts": ["tricks", "salad"], "deck": 32}), moves=34)
    view = game.view(game.to_act)
    found = [
        typical_example(one, view.legal[0], view.legal[-1], METHODS["expert"], Random(0))
        for one in (view, structs.replace(view, deals=(), scores=(0, 0, 0, 0)))
    ]
    assert found[0] == found[1] is not None


def test_open_cards_know_where_the_king_lies_and_the_coach_does_not():
    """Whoever has no spade throws the king on the ace."""
    own = "AS 2S 3S 4S 5S 6S 7S 8S 2D 3D 2C 3C 2H"
    void = position("barbu", {0: own, 1: "KH 3H 4H 5H 6H 4D 5D 6D 7D 4C 5C 6C 7C"})
    follows = position("barbu", {0: own, 1: "KH 9S TS"})

    def ace(estimates: list[Estimate]):
        return next(one.points for one in estimates if one.move == Play(0, "AS"))

    assert hint(void.view(0)) == hint(follows.view(0))
    assert ace(with_open_hands(void)) > 70 > 20 > ace(with_open_hands(follows))


def test_a_hidden_hand_shows_only_what_it_has_played_and_gets_no_advice():
    game = position("tricks", {0: "AS", 1: "2S"}, "AS 2S")
    asked = on_board(game, [list(game.moves[0].hands[0]), [], [], []])
    course = board.course(asked)
    assert course.hands[1:] == [["2S"], [], []]
    assert [len(moment.legal) for moment in course.moments] == [13, 0, 0]
    assert course.pbn.endswith(' - - -"]')
    for ask in board.hint, board.verdict, board.open_figures:
        with pytest.raises(IllegalMove, match="all 13 cards"):
            ask(asked)


def test_each_deal_of_a_record_gets_the_verdicts_of_the_whole_match():
    rules = {"contracts": ["queens", "trumps"], "order": "chosen-by-all", "deck": 24}
    game = play_out(new_game("barbu", 3, rules | {"doubling": "club", "owed_doubles": 1}))
    opened = open_record(Record(game, [*"ABC"]).to_json().encode())
    deal, names = opened.deals[4], opened.record["players"]
    for decision in review_deal(game, 4, 2).decisions[:4]:
        moves = deal.moves[: decision.index - deal.first + 1]
        asked = board.BoardPosition(
            names, opened.record["rules"], deal.later_deal, deal.hands, moves
        )
        view = game.rewound(decision.index).view(2)
        assert board.verdict(asked) == verdict_on(decision, view, names)


def test_an_unfinished_record_opens_at_the_seat_to_act_and_shows_no_made_up_card():
    game = play_out(Barbu(3, BarbuRules(deck=24)), moves=28)
    record = json.loads(Record(game, [*"ABC"]).to_json())
    whole = open_record(json.dumps(record).encode())
    assert ([deal.first for deal in whole.deals], whole.to_act) == ([1, 26], game.to_act)

    record["moves"][25]["hands"][1:] = [None, None]
    opened = open_record(json.dumps(record).encode())
    assert (opened.deals[1].first, len(opened.record["moves"])) == (None, 25)
    assert list(map(len, opened.deals[1].hands)) == [8, 1, 1]
