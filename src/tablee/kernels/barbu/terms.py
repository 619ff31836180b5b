"""The terms of a deal, as a kernel reads them. Every figure comes from `games/`."""

from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from tablee.games.barbu.contracts import CONTRACTS
from tablee.games.barbu.rules import BarbuRules, Setup
from tablee.games.barbu.tricks import TrickContract
from tablee.kernels.barbu.cards import CODE, set_of, sets_of
from tablee.kernels.compiler import inlined

SEATS, HAND, PACK = 10, 17, 105  # the most that a table has

Terms: TypeAlias = Any  # a record of this type:
TERMS = np.dtype(
    [
        ("players", "i8"),
        ("hand_size", "i8"),
        ("pack", "u1", PACK),
        ("cards", "i8", 2),  # the pack again, as two sets
        ("is_domino", "?"),
        ("left_out", "i8", 2),
        ("places", "i8", SEATS),
        ("card_points", "i8", 64),
        ("trick_points", "i8", HAND),
        ("hearts_guarded", "?"),
        ("awaited", "i8"),  # the deal ends with the trick that takes the last of these cards
        ("wants_tricks", "?"),
        ("dearest", "i8", 8),  # the cards in sets of one price, from the highest price down
        ("scale", "f8"),  # one over the points at stake in an average trick, or in a place
    ],
    align=True,
)


@lru_cache(maxsize=256)
def terms_of(players: int, rules: BarbuRules, name: str) -> Terms:
    """The terms of a contract at a table. They are shared, and must not be changed."""
    setup, contract = Setup(players, rules), CONTRACTS[name]
    terms: Terms = np.zeros(1, TERMS)[0]
    terms["players"], terms["hand_size"] = players, setup.hand_size
    terms["pack"][: len(setup.cards)] = [CODE[card] for card in setup.cards]
    terms["cards"], terms["left_out"] = sets_of(setup.cards), sets_of(setup.left_out)
    if isinstance(contract, TrickContract):
        _price_tricks(terms, setup, contract)
        terms["wants_tricks"] = name == "most-tricks"
    else:
        terms["is_domino"] = True
        terms["places"][:players] = setup.places
        terms["scale"] = players / (max(setup.places) - min(setup.places) or 1)
    return terms


def _price_tricks(terms: Terms, setup: Setup, contract: TrickContract) -> None:
    charged, tricks = contract.card_points(setup), contract.trick_points(setup)
    prices = {card: charged.get(card, 0) for card in setup.cards}
    terms["card_points"][[CODE[card] for card in prices]] = list(prices.values())
    terms["trick_points"][: len(tricks)] = tricks
    terms["hearts_guarded"] = contract.guards_hearts and setup.rules.heart_lead == "last-resort"
    # Stopping early changes no score, so a kernel always does.
    terms["awaited"] = set_of(charged if contract.can_stop_early else setup.cards)
    for tier, price in enumerate(sorted(set(prices.values()), reverse=True)):
        terms["dearest"][tier] = set_of(card for card in prices if prices[card] == price)
    at_stake = sum(abs(prices[card]) for card in setup.cards) + sum(map(abs, tricks))
    terms["scale"] = setup.hand_size / (at_stake or 1)


@inlined
def doubled(points: Any) -> Any:
    """A chooser's points, or an array of them: doubled if positive, and halved if not."""
    return points * (0.5 + 1.5 * (points > 0))
