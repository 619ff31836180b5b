"""Ideas for naming the trumps: a strong suit where tricks pay, and a weak one where they cost."""

from tablee.advice import Reason
from tablee.bots.knowledge import contract_of
from tablee.bots.reasons.contrast import Contrast, Idea, about
from tablee.cards import RANK, SUIT
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import PlayerMove, Trump


class Holding:
    def __init__(self, view: BarbuView, suit: str) -> None:
        self.suit = suit
        self.ranks = sorted((RANK[card] for card in view.hand if SUIT[card] == suit), reverse=True)
        self.length = len(self.ranks)


def ideas(view: BarbuView) -> list[Idea]:
    holdings: dict[PlayerMove, Holding] = {
        move: Holding(view, move.suit) for move in view.legal if isinstance(move, Trump)
    }
    return about(holdings, [_shorter] if contract_of(view).is_penalty else [_longer, _higher])


def _longer(one: Holding, rival: Holding) -> Contrast | None:
    if one.length <= rival.length:
        return None
    return Contrast(
        Reason("names_trumps", suit=one.suit, count=one.length),
        Reason("fewer_trumps", suit=rival.suit, count=rival.length, against=one.length),
    )


def _higher(one: Holding, rival: Holding) -> Contrast | None:
    """The three best cards of a suit are those that win tricks."""
    if sum(one.ranks[:3]) <= sum(rival.ranks[:3]) or one.ranks <= rival.ranks:
        return None
    return Contrast(
        Reason("names_high_trumps", suit=one.suit, count=one.length, rank=one.ranks[0]),
        Reason("lower_trumps", suit=rival.suit),
    )


def _shorter(one: Holding, rival: Holding) -> Contrast | None:
    if one.length >= rival.length:
        return None
    return Contrast(
        Reason("names_few_trumps", suit=one.suit, count=one.length),
        Reason("more_trumps", suit=rival.suit, count=rival.length, against=one.length),
    )
