"""Play the games of a simulation through `games/`. Any game can be played so, with no kernel.

A game that counts cards has `rounds` and `flips` in its summary, and a `PileTaken` for each round.
"""

from collections.abc import MutableSequence
from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from tablee.bots.arena import play_match
from tablee.bots.custom import load_bot
from tablee.cards import ACE, RANK
from tablee.games import AnyGame
from tablee.games.moves import Deal
from tablee.kernels.batailles.table import ENDINGS
from tablee.kernels.chance import Stream, below, fraction
from tablee.kernels.streams import stream_of
from tablee.simulation.deals import deal_text, dealt, play_without_choices, usual_cap
from tablee.simulation.plan import Plan
from tablee.simulation.statistics import Outcomes


def play_game(plan: Plan, number: int) -> AnyGame:
    """One game, which depends on the plan and its number alone."""
    game, seed = plan.game.rewound(0), f"{plan.seed} {number}"
    if game.has_choices:
        bots = [load_bot(bot, Random(f"{seed} {seat}")) for seat, bot in enumerate(plan.bots)]
        play_match(game, bots, Random(seed))
        return game
    if plan.are_deals_given:
        game = dealt(game, plan.deal_of(number).split("/"))
        plan = replace(plan, cap=usual_cap(game, plan.cap))
    with np.errstate(over="ignore"):  # the generator wraps around by design
        play_without_choices(game, _KernelRandom(stream_of(plan.seed, number)), plan)
    return game


def shuffled_deal(plan: Plan, number: int) -> str:
    """The deal of a game without choices, as `--deal` reads it."""
    with np.errstate(over="ignore"):
        deal = plan.game.draw_chance(_KernelRandom(stream_of(plan.seed, number)))
    assert isinstance(deal, Deal)
    return deal_text(plan.game, deal)


def play_block(plan: Plan, first: int, count: int) -> Outcomes:
    endings, winners, figures = [], [], []
    for number in range(first, first + count):
        game = play_game(plan, number)
        endings.append(ENDINGS.index(game.ending or "unfinished"))
        winners.append(sum(1 << seat for seat in game.winners))
        figures.append(_FIGURES[game.counts](game))
    columns = {name: np.array([row[name] for row in figures]).T for name in figures[0]}
    return Outcomes(first, np.array(endings), np.array(winners), columns)


def _scores(game: AnyGame) -> dict[str, Any]:
    return {"scores": [float(points) for points in game.standings]}


def _length_and_aces(game: AnyGame) -> dict[str, Any]:
    summary, deal = game.summary(), game.moves[0]
    assert isinstance(deal, Deal)
    aces = [sum(RANK[card] == ACE for card in hand) for hand in deal.hands]
    return {"rounds": summary["rounds"], "flips": summary["flips"], "aces": aces}


_FIGURES = {"points": _scores, "cards": _length_and_aces}  # by what the game counts


class _KernelRandom(Random):
    """Draws what the Batailles' kernels draw, so that a seed gives the same games without them."""

    def __init__(self, stream: Stream) -> None:
        super().__init__(0)
        self._stream = stream

    def random(self) -> float:
        return float(fraction(self._stream))

    def shuffle(self, x: MutableSequence[Any]) -> None:
        for place in range(len(x)):
            other = below(self._stream, place + 1)
            x[place], x[other] = x[other], x[place]
