"""Hints and reviews. Both judge a move only on what its player could know."""

from collections.abc import Sequence
from copy import copy
from random import Random

from tablee.advice import Decision, Estimate, Example, Hint, Reason, Review
from tablee.arguments import check_generator, require, whole
from tablee.bots import Bot, make_bot
from tablee.bots.knowledge import seeded_by
from tablee.bots.reasons import fault_of, is_bare, reason_for
from tablee.bots.search import METHODS, Method, require_kernels
from tablee.errors import IllegalMove, TableeError
from tablee.games import AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView, of_barbu
from tablee.games.base import Game, View
from tablee.games.events import DealScored
from tablee.games.moves import Move, deal_starts

__all__ = ["Decision", "Estimate", "Hint", "Reason", "Review", "hint", "review_deal"]


def open_to_advice(view: View) -> BarbuView:
    """Return the view if it is of a Barbu seat that has a move to make, and refuse any other."""
    view = of_barbu(view)
    if view.step == "over":
        raise IllegalMove("game_over")
    if view.step == "dealing":
        raise IllegalMove("deal_due")
    if not view.legal:
        raise IllegalMove("not_your_turn", seat=view.to_act)
    return view


def hint(view: View, rng: Random | None = None, bot: str | Bot = "expert") -> Hint:
    """A bot's move for the seat to act, and why. `strong` and `expert` weigh every legal move.

    Without `rng`, a position always gets the same hint.
    """
    view = open_to_advice(view)
    rng = seeded_by(view) if rng is None else rng
    check_generator(rng)
    require(isinstance(bot, str) or hasattr(bot, "choose"), "bot", bot, "bot")
    if not (isinstance(bot, str) and bot in METHODS):
        move = (make_bot(bot, rng) if isinstance(bot, str) else bot).choose(view)
        return Hint(move, reason_for(view, move), ())

    estimates = _weigh(view, METHODS[bot].for_coach(), rng)
    best = estimates[0].move
    reason = reason_for(view, best, estimates)
    example = _example(view, estimates, METHODS[bot], rng) if is_bare(reason) else None
    return Hint(best, reason, estimates, example)


def with_open_hands(game: Barbu) -> tuple[Estimate, ...]:
    """Each legal move's average on the real cards. The players still see only their own."""
    view = open_to_advice(game.view(game.to_act))
    hands = tuple(game.view(seat).hand for seat in range(game.players))
    return _weigh(view, METHODS["expert"].for_open_hands(hands), seeded_by(view))


def _weigh(view: BarbuView, method: Method, rng: Random) -> tuple[Estimate, ...]:
    require_kernels()
    from tablee.bots.search.weighing import weigh  # NumPy and Numba wait until they are needed

    return tuple(weigh(view, method, rng))


def _example(
    view: BarbuView,
    estimates: Sequence[Estimate],
    method: Method,
    rng: Random,
    mistake: Estimate | None = None,
) -> Example | None:
    """The best move beside the mistake, or else beside the next best that has a cost."""
    from tablee.bots.search.examples import typical_example

    worse = mistake or next(estimate for estimate in estimates if estimate.cost)
    return typical_example(view, estimates[0].move, worse.move, method, rng)


def check_finished(game: AnyGame, deal_index: int, seat: int) -> tuple[DealScored, ...]:
    """Return the finished deals, unless this seat cannot review this one."""
    if not isinstance(game, Barbu):
        raise TableeError("barbu_only")
    finished = game.view(seat).deals
    if not 0 <= deal_index < len(finished):
        raise TableeError("deal_not_finished", number=deal_index + 1)
    return finished


def moves_to_review(game: AnyGame, deal_index: int, seat: int) -> range:
    """The indexes of a finished deal's moves, after the one that deals its cards."""
    check_finished(game, deal_index, seat)
    require_kernels()
    bounds = [*deal_starts(game.moves), len(game.moves)]
    return range(bounds[deal_index] + 1, bounds[deal_index + 1])


def review_deal(game: AnyGame, deal_index: int, seat: int, rng: Random | None = None) -> Review:
    """Each choice that a seat made in a finished deal, beside `expert`'s. Deals count from 0."""
    require(isinstance(game, Game), "game", game, "game")
    deal_index, seat = whole("deal_index", deal_index), whole("seat", seat)
    indexes = moves_to_review(game, deal_index, seat)
    scored = game.view(seat).deals[deal_index]
    position, decisions = game.rewound(indexes.start), []
    for move in game.moves[indexes.start : indexes.stop]:
        if decision := decision_at(position, seat, move, rng):
            decisions.append(decision)
        position.apply(move)
    return Review(deal_index, seat, scored.contract, scored.scores[seat], tuple(decisions))


def decision_at(
    position: AnyGame, seat: int, move: Move, rng: Random | None = None
) -> Decision | None:
    """The next move beside `expert`'s, if it was a choice of this seat's."""
    if len(position.legal_moves(seat)) <= 1:
        return None
    return decision_in(open_to_advice(position.view(seat)), move, len(position.moves), rng)


def decision_in(view: BarbuView, move: Move, index: int, rng: Random | None = None) -> Decision:
    """Compare a legal move with the hint that the same seed gives in this position."""
    rng = seeded_by(view) if rng is None else copy(rng)
    method = METHODS["expert"]
    check_generator(rng)
    estimates = _weigh(view, method.for_coach(), rng)
    best, played = estimates[0], next(one for one in estimates if one.move == move)
    reason = reason_for(view, best.move, estimates, instead_of=played.move)
    fault, example = fault_of(view, played, best.move), None
    if is_bare(reason) or (fault and is_bare(fault)):
        example = _example(view, estimates, method, rng, played if played.cost else None)
    return Decision(index, played.move, best.move, played.cost, reason, estimates, fault, example)
