"""`baseline`, the yardstick that other Barbu bots are measured by. Its play never changes."""

from tablee.cards import ORDER, SUIT, Card
from tablee.games.barbu.contracts import CONTRACTS
from tablee.games.barbu.rules import Setup
from tablee.games.barbu.tricks import TrickContract, winning_place
from tablee.games.barbu.view import BarbuView
from tablee.games.base import View
from tablee.games.egyptienne import EgyptienneView, combination
from tablee.games.moves import Play, PlayerMove, Slap


class Baseline:
    def choose(self, view: View) -> PlayerMove:
        if isinstance(view, EgyptienneView) and combination(view.pile, view.rules.slaps):
            return next((move for move in view.legal if isinstance(move, Slap)), view.legal[0])
        plays = {move.card: move for move in view.legal if isinstance(move, Play)}
        if not plays or not isinstance(view, BarbuView):
            return view.legal[0]  # the first contract on offer, a pass, a flip or a collect
        return plays[_card(view, sorted(plays, key=ORDER.__getitem__))]


def _card(view: BarbuView, cards: list[Card]) -> Card:
    """The pick among legal `cards`, which come lowest first."""
    lowest, highest = cards[0], cards[-1]
    contract = CONTRACTS[view.contract or ""]
    if not (view.tricks and isinstance(contract, TrickContract)):
        return lowest
    trick, players = view.tricks.current, len(view.hand_sizes)
    losing = [card for card in cards if winning_place([*trick, card]) < len(trick)]
    if view.contract == "most-tricks":
        return lowest if highest in losing else highest
    if not trick:
        return lowest
    if SUIT[lowest] != SUIT[trick[0]]:
        points = contract.card_points(Setup(players, view.rules))
        return max(reversed(cards), key=lambda card: points.get(card, 0))
    if losing:
        return losing[-1]
    return highest if len(trick) == players - 1 else lowest
