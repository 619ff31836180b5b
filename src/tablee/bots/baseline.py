"""`baseline`, the yardstick that other Barbu bots are measured by. Its play never changes."""

from tablee.bots.base import BarbuBot
from tablee.bots.knowledge import contract_of, split_by_outcome
from tablee.cards import ORDER, RANK, SUIT, SUITS, Card, letter_of
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Double, Open, Pass, Play, PlayerMove, Trump


class Baseline(BarbuBot):
    def decide(self, view: BarbuView) -> PlayerMove:
        if view.step == "naming":
            return _naming(view)
        if view.step == "doubling":  # only when it is obliged to
            last = view.legal[-1]
            return last if isinstance(last, Pass) else Double(last.seat, view.declarer)
        plays = {move.card: move for move in view.legal if isinstance(move, Play)}
        if not plays:
            return view.legal[0]  # the first contract on offer, or a pass
        return plays[_card(view, sorted(plays, key=ORDER.__getitem__))]


def _naming(view: BarbuView) -> PlayerMove:
    """The middle rank of the hand; or its longest suit, and its shortest if tricks are bad."""
    seat, contract = view.declarer, contract_of(view)
    if contract.played_as == "domino":
        ranks = sorted(RANK[card] for card in view.hand)
        return Open(seat, letter_of(ranks[len(ranks) // 2]))
    pick = max if contract.is_a_gain else min
    return Trump(seat, pick(SUITS, key=[SUIT[card] for card in view.hand].count))


def _card(view: BarbuView, cards: list[Card]) -> Card:
    """The pick among legal `cards`, which come lowest first."""
    lowest, highest = cards[0], cards[-1]
    if not view.tricks:
        return lowest
    contract, trick, players = contract_of(view), view.tricks.current, len(view.hand_sizes)
    if not trick:
        return highest if contract.is_a_gain else lowest
    winning, losing = split_by_outcome(view, cards)
    if contract.is_a_gain:
        return winning[-1] if winning else lowest
    if not losing:
        return highest if len(trick) == players - 1 else lowest
    if SUIT[lowest] != SUIT[trick[0]]:
        return max(reversed(losing), key=lambda card: contract.costs.get(card, 0))
    return losing[-1]
