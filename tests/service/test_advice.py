"""The coach's figures as they are shown, whatever the search found."""

import asyncio
from random import Random

import pytest

from tablee import Choose, Double, Pass, Play, hint, new_game, speaking
from tablee.advice import Decision, Estimate, Hint, Reason
from tablee.bots import warmup
from tablee.service.advice import advise, verdict_on
from tablee.service.route import Request, Route
from tablee.service.service import Service
from tablee.tables.memory_store import MemoryStore
from tests.helpers import play_out

NAMES = ["Ana", "Bo", "Cy", "Di"]
REASON = Reason("forced")


def dealt(**rules):
    return play_out(new_game("barbu", 4, rules), moves=1)


@pytest.mark.parametrize(("winner", "loss"), [("lowest", 1), ("highest", -1)])
@pytest.mark.parametrize("scale", [0.1, 20, 300])
def test_the_best_move_has_the_best_figure_and_a_cost_is_a_gap_between_figures(winner, loss, scale):
    view, rng = dealt(winner=winner).view(0), Random(0)
    for later in [None, *(rng.uniform(-scale, scale) for _ in range(50))]:
        best = rng.uniform(-scale, scale)
        costs = [0, 0, *sorted([0.001, *(rng.uniform(0, scale) for _ in range(3))])]
        moves = [Play(0, f"{n}S") if later is None else Choose(0, "salad") for n in range(2, 8)]
        estimates = tuple(
            Estimate(move, best + (later or 0) + loss * cost, cost, later)
            for move, cost in zip(moves, costs, strict=True)
        )
        shown = verdict_on(Decision(1, moves[0], moves[0], 0, REASON, estimates), view, NAMES)
        gaps = [
            round(loss * (one.figure - shown.estimates[0].figure), 6) for one in shown.estimates
        ]
        assert gaps == [one.cost for one in shown.estimates] == sorted(gaps)
        assert [gap > 0 for gap in gaps] == [cost > 0 for cost in costs]
        assert gaps == pytest.approx(costs, abs=1)
        assert shown.estimates[0].figure == pytest.approx(best, abs=0.5)
        assert ("lower" if loss > 0 else "higher") in shown.legend
        assert ("left for later" in shown.legend) == (later is not None)


@pytest.mark.parametrize(
    ("equals", "words"),
    [
        (0, ""),
        (2, "Just as good: 3♠, 4♠."),
        (4, "4 other moves are just as good."),
        (5, "Any other move is just as good."),
    ],
)
def test_equal_moves_are_called_equal(equals, words):
    estimates = tuple(Estimate(Play(0, f"{n + 2}S"), 9, int(n > equals)) for n in range(6))
    game, found = dealt(), Hint(estimates[0].move, REASON, estimates)
    assert advise(game.view(0), NAMES, lambda _view: found)[1].also == words


@pytest.mark.parametrize("sweep", [[], ["salad"]])
def test_the_legend_says_that_anothers_sweep_is_in_the_figures(sweep):
    moves = [Play(0, "2S"), Play(0, "3S")]
    decision = Decision(1, *moves, 0, REASON, tuple(Estimate(move, 9, 0) for move in moves))
    with speaking("fr"):
        legend = verdict_on(decision, dealt(sweep=sweep).view(0), NAMES).legend
    assert ("capot" in legend) == bool(sweep)


def test_a_hint_gives_every_double_of_the_turn_in_order():
    def ask(view):
        wanted = [Double(1, 3), Double(1, 0), Pass(1)]
        return Hint(next(move for move in wanted if move in view.legal), REASON, ())

    game = dealt(contracts=["salad"], doubling="club")
    _found, advice = advise(game.view(1), NAMES, ask)
    assert (advice.move, advice.then) == (Double(1, 3), [Double(1, 0)])
    assert advice.also == "Then double Ana too."


def test_a_redouble_is_called_one():
    def ask(view):
        return hint(view, bot=Doubler())

    game = dealt(contracts=["salad"], doubling="club")
    for move in [Double(1, 3), Pass(1), Double(2, 3), Pass(2)]:
        game.apply(move)
    with speaking("fr"):
        advice = advise(game.view(3), NAMES, ask)[1]
    assert (advice.name, advice.also) == (
        "Surcontrer Cy",
        "Contrez ensuite Ana. Surcontrez ensuite Bo.",
    )
    assert advice.reason.startswith("En surcontrant Cy")


class Doubler:
    def choose(self, view):
        return view.legal[-2]


def test_a_search_waits_for_the_kernels_and_other_work_does_not(monkeypatch):
    polls = [False, True, True]
    monkeypatch.setattr(warmup, "start", lambda: None)
    monkeypatch.setattr(warmup, "is_under_way", polls.pop)

    def polls_left() -> int:
        return len(polls)

    def answer(queue):
        route, request = Route("GET", "/", polls_left, queue=queue), Request({}, {}, b"", None)
        return asyncio.run(Service(MemoryStore()).answer(route, request)).content

    assert [answer("work"), answer("search")] == [b"3", b"0"]
