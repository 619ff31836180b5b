"""Ideas for naming the trumps: a strong suit where tricks pay, and a weak one where they cost."""

from collections import Counter

from tablee.advice import Reason
from tablee.bots.knowledge import contract_of
from tablee.bots.reasons.contrast import Contrast, Idea, about
from tablee.cards import RANK, SUIT
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import PlayerMove, Trump

_WINNERS = 3  # the best cards of a suit, which are those that win tricks


class Holding:
    def __init__(self, view: BarbuView, suit: str) -> None:
        self.suit = suit
        self.ranks = sorted((RANK[card] for card in view.hand if SUIT[card] == suit), reverse=True)
        self.length = len(self.ranks)
        self._others = [card for card in view.hand if SUIT[card] != suit]

    def height(self) -> Reason:
        """Name its top card. If another suit has one as high, count the high cards instead."""
        top, best = self.ranks[0], enumerate(self.ranks[:_WINNERS], 1)
        rank = next((rank for count, rank in best if count > self._most_elsewhere(rank)), top)
        if rank == top:
            return Reason("names_high_trumps", suit=self.suit, count=self.length, rank=top)
        held = sum(one >= rank for one in self.ranks)
        return Reason("names_solid_trumps", suit=self.suit, count=held, rank=rank)

    def _most_elsewhere(self, rank: int) -> int:
        """The most cards from this rank up that the hand holds in one other suit."""
        by_suit = Counter(SUIT[card] for card in self._others if RANK[card] >= rank)
        return max(by_suit.values(), default=0)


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
    if sum(one.ranks[:_WINNERS]) <= sum(rival.ranks[:_WINNERS]) or one.ranks <= rival.ranks:
        return None
    return Contrast(one.height(), Reason("lower_trumps", suit=rival.suit))


def _shorter(one: Holding, rival: Holding) -> Contrast | None:
    if one.length >= rival.length:
        return None
    return Contrast(
        Reason("names_few_trumps", suit=one.suit, count=one.length),
        Reason("more_trumps", suit=rival.suit, count=rival.length, against=one.length),
    )
