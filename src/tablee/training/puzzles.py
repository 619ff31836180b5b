"""A player's mistakes, found one move at a time, and the puzzles that they make."""

from random import Random

from msgspec import Struct

from tablee.advice import Hint
from tablee.bots import coach
from tablee.bots.knowledge import at_stake, contract_of
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Move, PlayerMove
from tablee.language.barbu.contracts import contract_title

# Shares of a deal's stake
CLOSE = 0.03  # a move that costs less is right, although the search can tell it from the best
COSTLY = 0.05  # a card that costs this much comes back as a puzzle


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
            contract = game.setup.contracts[finished[len(position.reports)].contract]
            return _judge(position.view(seat), index, move, contract)
        position.apply(move)
    return None


def right_moves(view: BarbuView, hint: Hint) -> set[PlayerMove]:
    """To be refused, a move must be costly in a second search too. Within its error, none is."""
    second = coach.hint(view, Random(0))
    close = CLOSE * at_stake(contract_of(view))
    return {one.move for one in (*hint.estimates, *second.estimates) if one.cost <= close}


def _judge(view: BarbuView, index: int, move: Move, contract: Contract) -> Judged:
    hint, stake = coach.hint(view), at_stake(contract)
    cost = next(one.cost for one in hint.estimates if one.move == move)
    is_costly_card = view.step == "playing" and cost >= COSTLY * stake > 0
    return Judged(
        index=index,
        deal=len(view.deals),
        contract=contract.name,
        title=contract_title(contract.name, view.rules),
        stake=stake,
        cost=round(cost, 1),
        is_puzzle=is_costly_card and move not in right_moves(view, hint),
    )
