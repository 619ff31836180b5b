"""`baseline`, the yardstick that other Barbu bots are measured by. Its play never changes."""

from tablee.bots.base import BarbuBot
from tablee.bots.knowledge import contract_of
from tablee.cards import ORDER, SUIT, Card
from tablee.games.barbu.tricks import winning_place
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Play, PlayerMove


class Baseline(BarbuBot):
    def decide(self, view: BarbuView) -> PlayerMove:
        plays = {move.card: move for move in view.legal if isinstance(move, Play)}
        if not plays:
            return view.legal[0]  # the first contract on offer, or a pass
        return plays[_card(view, sorted(plays, key=ORDER.__getitem__))]


def _card(view: BarbuView, cards: list[Card]) -> Card:
    """The pick among legal `cards`, which come lowest first."""
    lowest, highest = cards[0], cards[-1]
    if not view.tricks:
        return lowest
    contract, trick, players = contract_of(view), view.tricks.current, len(view.hand_sizes)
    losing = [card for card in cards if winning_place([*trick, card]) < len(trick)]
    if contract.baseline_seeks_tricks:
        return lowest if highest in losing else highest
    if not trick:
        return lowest
    if SUIT[lowest] != SUIT[trick[0]]:
        return max(reversed(cards), key=lambda card: contract.prices.get(card, 0))
    if losing:
        return losing[-1]
    return highest if len(trick) == players - 1 else lowest
