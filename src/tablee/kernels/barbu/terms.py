"""The terms of a deal, as a kernel reads them. Every figure comes from `games/`."""

from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from msgspec import structs

from tablee.games.barbu import scoring
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.setup import Setup, setup_for
from tablee.kernels.barbu.cards import CODE, set_of, sets_of
from tablee.kernels.compiler import inlined

seat_score = inlined(scoring.seat_score)  # the rules' own, compiled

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
        ("dearest", "i8", len(CODE)),  # the cards in sets of one price, from the highest down
        ("scale", "f8"),  # one over the points at stake in an average trick, or in a place
        # `scoring.Stakes`
        ("chooser_doubles", "?"),
    ],
    align=True,
)


@lru_cache(maxsize=256)
def terms_of(players: int, rules: BarbuRules, name: str) -> Terms:
    """The terms of a contract at a table. They are shared, and must not be changed."""
    setup = setup_for(players, rules)
    contract = setup.contract(name)
    terms: Terms = np.zeros(1, TERMS)[0]
    terms["players"], terms["hand_size"] = players, setup.hand_size
    terms["pack"][: len(setup.cards)] = [CODE[card] for card in setup.cards]
    terms["cards"], terms["left_out"] = sets_of(setup.cards), sets_of(setup.left_out)
    for field, value in structs.asdict(scoring.stakes_of(setup, contract)).items():
        terms[field] = value
    if contract.played_as == "tricks":
        _price_tricks(terms, setup, contract)
    else:
        terms["is_domino"] = True
        terms["places"][:players] = setup.places
        terms["scale"] = players / (max(setup.places) - min(setup.places) or 1)
    return terms


def _price_tricks(terms: Terms, setup: Setup, contract: Contract) -> None:
    prices = {card: contract.prices.get(card, 0) for card in setup.cards}
    tricks = [contract.prices.get(trick, 0) for trick in range(setup.hand_size)]
    named = [card for card in setup.cards if card in contract.prices]
    terms["wants_tricks"] = contract.baseline_seeks_tricks
    terms["card_points"][[CODE[card] for card in prices]] = list(prices.values())
    terms["trick_points"][: len(tricks)] = tricks
    terms["hearts_guarded"] = contract.names_hearts and setup.rules.heart_lead == "last-resort"
    # Stopping early changes no score, so a kernel always does.
    terms["awaited"] = set_of(named if contract.can_stop_early else setup.cards)
    for tier, price in enumerate(sorted(set(prices.values()), reverse=True)):
        terms["dearest"][tier] = set_of(card for card in prices if prices[card] == price)
    at_stake = sum(abs(prices[card]) for card in setup.cards) + sum(map(abs, tricks))
    terms["scale"] = setup.hand_size / (at_stake or 1)
