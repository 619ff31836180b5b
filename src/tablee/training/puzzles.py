"""A player's mistakes, found one move at a time, and the puzzles that they make."""

from msgspec import Struct

from tablee.advice import Estimate
from tablee.bots import coach
from tablee.bots.knowledge import at_stake, contract_of
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Move
from tablee.language.barbu.contracts import contract_title

# Shares of a deal's stake
CLOSE = 0.02  # a move that costs less is right, although the search can tell it from the best
COSTLY = 0.04  # a card that costs this much comes back as a puzzle


class Judged(Struct, frozen=True):
    """One choice of a seat, with the cost that the review gives it."""

    index: int  # among the record's moves
    deal: int
    contract: str
    title: str
    stake: int
    cost: float
    is_puzzle: bool


def judge_next(game: Barbu, seat: int, start: int) -> Judged | None:
    """The seat's first choice from the move `start` on, if it has one in a finished deal."""
    finished, position = game.view(seat).deals, game.rewound(start)
    for index, move in enumerate(game.moves[start:], start):
        if len(position.reports) == len(finished):
            break
        if len(position.legal_moves(seat)) > 1:
            view = position.view(seat)
            contract = game.setup.contracts[finished[len(view.deals)].contract]
            stake, cost = at_stake(contract), _cost_of(move, view)
            is_puzzle = view.step == "playing" and cost >= COSTLY * stake > 0
            deal, title = len(view.deals), contract_title(contract.name, game.rules)
            return Judged(index, deal, contract.name, title, stake, round(cost, 1), is_puzzle)
        position.apply(move)
    return None


def is_right(estimate: Estimate, view: BarbuView) -> bool:
    """A cost is already 0 if it is within the search's error."""
    return estimate.cost <= CLOSE * at_stake(contract_of(view))


def _cost_of(move: Move, view: BarbuView) -> float:
    return next(one.cost for one in coach.hint(view).estimates if one.move == move)
