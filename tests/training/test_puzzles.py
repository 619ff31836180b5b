"""Mistakes, and the puzzles that they make."""

from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from tablee import Barbu, BarbuRules, kernels
from tablee.bots import make_bot
from tablee.bots.coach import review_deal
from tablee.bots.search import METHODS
from tablee.games.moves import Play
from tablee.service.puzzles import puzzle_at
from tablee.training.daily import deal_of
from tablee.training.puzzles import COSTLY, judge_next
from tests.helpers import play_out, refused
from tests.length import FULL

NAMES = ["Ana", "Bo", "Cy", "Di"]
# Another seed, and four times the coach's playouts. Its costs are 0 within two standard errors.
REFEREE = replace(METHODS["expert"].for_coach(), playouts=88_000, drop_behind=None)


@pytest.fixture(autouse=True)
def _kernels():
    assert kernels.load()


def choices(game, seat):
    index = 0
    while judged := judge_next(game, seat, index):
        yield judged
        index = judged.index + 1


def played_by_a_beginner(deal, rng):
    game = deal.begin()
    while not game.is_over:
        bot = make_bot("random" if game.to_act == deal.seat else "casual", rng)
        game.apply(bot.choose(game.view(game.to_act)))
    return game


@pytest.mark.slow
def test_each_puzzles_answer_beats_the_refused_moves_by_more_than_the_searchs_error():
    from tablee.bots.search.weighing import weigh

    puzzles = equals = 0
    for days in range(66 if FULL else 2):
        deal = deal_of(date(2027, 1, 1) + timedelta(days))
        game = played_by_a_beginner(deal, Random(days))
        for judged in (one for one in choices(game, deal.seat) if one.is_puzzle):
            puzzle = puzzle_at(game.rewound(judged.index), deal.seat, NAMES)
            costs = {one.move: one.cost for one in weigh(puzzle.view, REFEREE, Random(days))}
            right = {one.move for one in puzzle.answers if one.is_right}
            assert puzzle.answers[0].is_right
            assert game.moves[judged.index] not in right
            assert {move for move, cost in costs.items() if not cost} <= right
            assert all(costs[move] < COSTLY * judged.stake for move in right)
            puzzles, equals = puzzles + 1, equals + len(right) - 1
    print(puzzles, "puzzles, and", equals, "equal moves")
    assert puzzles >= 4
    assert equals >= 2


def test_choices_cost_what_the_review_says_and_stop_at_the_deal_being_played():
    rules = BarbuRules(contracts=("queens", "tricks"), order="chosen", doubling="club", deck=24)
    game = play_out(Barbu(rules=rules), moves=45)
    assert len(game.reports) == 1
    found, review = list(choices(game, 0)), review_deal(game, 0, 0)
    assert [(one.index, one.cost) for one in found] == [
        (one.index, round(one.cost, 1)) for one in review.decisions
    ]
    assert {(one.deal, one.contract) for one in found} == {(0, review.contract)}
    assert all(isinstance(game.moves[one.index], Play) for one in found if one.is_puzzle)


def test_a_puzzle_answers_every_card_and_shows_no_other_hand():
    game = play_out(Barbu(), moves=2)
    puzzle = puzzle_at(game, 1, NAMES)
    answered = [one.move.card for one in puzzle.answers]
    assert sorted([*answered, *puzzle.refusals]) == sorted(game.view(1).hand)
    assert all("follow" in text for text in puzzle.refusals.values())
    assert (puzzle.view, len(game.moves)) == (game.view(1), 2)
    with refused("not_your_turn"):
        puzzle_at(game, 2, NAMES)
