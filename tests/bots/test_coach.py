from random import Random

import msgspec
import pytest

from tablee import Barbu, BarbuRules, Bataille, Play, make_bot
from tablee.bots.coach import hint, review_deal
from tablee.language.coach import describe_reason
from tests.bots.positions import LOW, NO_CLUBS, position
from tests.helpers import play, play_out, refused


def test_a_hint_weighs_every_legal_move_and_puts_the_best_first():
    view = position("barbu", {0: "AH", 1: NO_CLUBS}, "AH").view(1)
    advice = hint(view, Random(1))
    assert advice == hint(view, Random(1))
    assert {estimate.move for estimate in advice.estimates} == set(view.legal)
    best, *others = advice.estimates
    assert (advice.move, best.move, best.points, best.cost) == (Play(1, "KH"), advice.move, 0, 0)
    assert all(other.cost == other.points > 0 for other in others)
    assert describe_reason(advice.reason).startswith(
        "K♥ slips under A♥, and its penalty of 80 points"
    )
    assert msgspec.json.decode(msgspec.json.encode(advice), type=type(advice)) == advice


@pytest.mark.parametrize("contract", ["salad", "most-tricks"])
def test_at_the_last_card_the_estimate_is_the_choosers_doubled_or_halved_score(contract):
    rules = BarbuRules(contracts=(contract,), order="chosen", chooser_doubles=True)
    games = (play_out(Barbu(4, rules), seed) for seed in range(99))
    game = next(game for game in games if game.moves[-1].seat == 0 and game.scores[0])
    view = game.rewound(len(game.moves) - 1).view(0)
    assert hint(view, Random(0)).estimates[0].points == game.scores[0] != view.points[0]


def test_a_contract_is_advised_for_how_it_compares_with_leaving_it():
    game = position("", {0: LOW}, contracts=("hearts", "salad"), order="chosen")
    advice = hint(game.view(0), Random(0))
    salad, hearts = advice.estimates
    assert (salad.later, hearts.later) == pytest.approx((290 / 4, 65 / 4), rel=0.2)
    assert salad.points - salad.later == pytest.approx(hearts.points - hearts.later - hearts.cost)
    assert f"about {round(salad.points)} with this hand, against {round(salad.later)} if" in (
        describe_reason(advice.reason)
    )


def test_a_bot_that_does_not_search_gives_its_move_and_no_figures():
    view = play_out(Barbu(), moves=1).view(0)
    advice = hint(view, Random(0), bot="baseline")
    assert (advice.move, advice.estimates) == (make_bot("baseline").choose(view), ())


@pytest.mark.parametrize(
    ("game", "seat", "code"),
    [
        (play_out(Bataille(), moves=1), 0, "barbu_only"),
        (play_out(Barbu()), 0, "game_over"),
        (Barbu(), 0, "deal_due"),
        (play_out(Barbu(), moves=1), 2, "not_your_turn"),
        (play_out(Barbu(), moves=1), None, "not_your_turn"),
    ],
)
def test_a_hint_needs_a_barbu_seat_with_a_move_to_make(game, seat, code):
    with refused(code):
        hint(game.view(seat), Random(0))


def test_a_review_finds_the_blunder_and_lists_only_real_choices():
    game = position("barbu", {0: "5H", 1: NO_CLUBS, 2: "6H", 3: "7H"}, "5H")
    play(game, "KH 6H 7H")
    review = review_deal(game, 0, 1, Random(0))
    assert (review.contract, review.score) == ("barbu", 80)
    (decision,) = review.decisions
    assert game.moves[decision.index] == decision.played == Play(1, "KH") != decision.best
    assert decision.cost > 30
    assert describe_reason(decision.fault).startswith("K♥ may come back to you, with its penalty")


def test_a_review_of_a_later_deal_uses_only_what_the_seat_could_know():
    game = play_out(Barbu(4, BarbuRules(contracts=("barbu", "queens"), deck=32)), seed=2)
    review = review_deal(game, 1, 2, Random(7))
    start = [index for index, move in enumerate(game.moves) if move.type == "deal"][1]
    views = {index: game.rewound(index).view(2) for index in range(start, len(game.moves))}
    choices = {index: view for index, view in views.items() if len(view.legal) > 1}
    assert [decision.index for decision in review.decisions] == list(choices) != []
    for decision in review.decisions:
        assert decision.estimates == hint(choices[decision.index], Random(7)).estimates
        assert (decision.fault is None) == (decision.cost == 0)


@pytest.mark.parametrize(
    ("game", "deal", "seat", "code"),
    [
        (Bataille(), 0, 0, "barbu_only"),
        (play_out(Barbu(), moves=9), 0, 0, "deal_not_finished"),
        (play_out(Barbu()), -1, 0, "deal_not_finished"),
        (play_out(Barbu()), 0, 4, "no_such_seat"),
    ],
)
def test_a_review_needs_a_finished_deal_and_a_seat(game, deal, seat, code):
    with refused(code):
        review_deal(game, deal, seat, Random(0))
