"""The terms of a deal, as a kernel reads them. Every figure comes from `games/`.

In a kernel the lowest total always wins: where the highest does, every figure changes sign.
"""

from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from msgspec import structs

from tablee.cards import card_of
from tablee.games.barbu import scoring
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.setup import Setup, setup_for
from tablee.kernels.barbu.cards import CODE, set_of, sets_of
from tablee.kernels.compiler import inlined

for _function in scoring.COMPILED:  # the rules' own, which kernels may now call
    inlined(_function)

SEATS, HAND, PACK = 10, 17, 105  # the most that a table has
NOT_NAMED = -1
_SETS = np.arange(128) >> np.arange(7)[:, None] & 1  # a column for each set of seven cards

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
        # For each trick, the prices of it and of all that follow; and the same without signs.
        ("trick_worths", "i8", HAND),
        ("trick_stakes", "i8", HAND),
        ("card_worths", "i8", (8, 128)),  # see `in_suit`
        ("card_stakes", "i8", (8, 128)),
        ("hearts_guarded", "?"),
        ("hearts_break", "?"),
        ("overtrump", "?"),
        ("to_shed", "i8"),  # the cards that must be played when they would not win
        ("ace_again", "?"),
        ("ace_chains", "?"),
        ("is_named", "?"),  # the declarer names the trumps, or the opening rank
        ("naming", "i8"),  # a card of the trump suit or of the opening rank, if the rules fix it
        ("named_cards", "i8"),
        ("named_tricks", "i8"),
        ("awaited", "i8"),  # the deal ends with the trick that takes the last of these cards
        ("wants_tricks", "?"),
        ("dearest", "i8", len(CODE)),  # the cards in sets of one price, from the highest down
        ("scale", "f8"),  # one over the points at stake in an average trick, or in a place
        # `scoring.Stakes`
        ("loss", "i8"),
        ("total", "i8"),
        ("chooser_doubles", "?"),
        ("can_be_swept", "?"),
        ("sweep_score", "i8"),
        ("doubling", "?"),
        ("shares_undoubled", "?"),
        ("redoubles", "?"),
        ("doubles_anyone", "?"),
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
    terms["loss"], terms["total"] = 1, contract.total * setup.loss
    terms["sweep_score"] = contract.sweep_score * setup.loss
    if contract.played_as == "tricks":
        _price_tricks(terms, setup, contract)
    else:
        terms["is_domino"] = True
        terms["places"][:players] = [contract.costs[place] for place in range(players)]
        terms["ace_again"], terms["ace_chains"] = contract.ace_again, contract.ace_chains
        terms["is_named"] = rules.domino_start == "named"
        terms["naming"] = naming_code(None, setup.opening)
        terms["scale"] = players / (max(setup.places) - min(setup.places) or 1)
    return terms


@inlined
def in_suit(sums: Any, cards: int, suit: int) -> int:
    """The sum over those cards that are in a suit, from a table of each half of each suit."""
    cards >>= 16 * suit
    points: int = sums[2 * suit, cards & 127] + sums[2 * suit + 1, cards >> 7 & 127]
    return points


def naming_code(trumps: str | None, opening: int | None) -> int:
    """A kernel takes a suit as its two, and a rank as its club."""
    if trumps:
        return CODE[card_of(2, trumps)]
    return CODE[card_of(opening, "C")] if opening else NOT_NAMED


def _price_tricks(terms: Terms, setup: Setup, contract: Contract) -> None:
    prices = {card: contract.costs.get(card, 0) for card in setup.cards}
    tricks = [contract.costs.get(trick, 0) for trick in range(setup.hand_size)]
    named = [card for card in setup.cards if card in contract.costs]
    terms["wants_tricks"] = contract.is_a_gain
    terms["card_points"][[CODE[card] for card in prices]] = list(prices.values())
    terms["trick_points"][: len(tricks)] = tricks
    for first in range(len(tricks)):
        terms["trick_worths"][first] = sum(tricks[first:])
        terms["trick_stakes"][first] = sum(map(abs, tricks[first:]))
    half_suits = terms["card_points"].reshape(4, 16)[:, :14].reshape(8, 7)
    terms["card_worths"], terms["card_stakes"] = half_suits @ _SETS, abs(half_suits) @ _SETS
    terms["hearts_guarded"] = contract.hearts_guarded
    terms["hearts_break"] = contract.hearts_break
    terms["overtrump"] = contract.overtrump
    terms["to_shed"] = set_of(contract.penalty_cards) if contract.must_shed else 0
    terms["is_named"] = contract.trumps == "named"
    terms["naming"] = naming_code(None if terms["is_named"] else contract.trumps, None)
    terms["named_cards"] = set_of(named)
    terms["named_tricks"] = sum(1 << n for n in range(setup.hand_size) if n in contract.costs)
    # Stopping early changes no score, so a kernel always does.
    terms["awaited"] = set_of(named if contract.can_stop_early else setup.cards)
    for tier, price in enumerate(sorted(set(prices.values()), reverse=True)):
        terms["dearest"][tier] = set_of(card for card in prices if prices[card] == price)
    at_stake = sum(abs(prices[card]) for card in setup.cards) + sum(map(abs, tricks))
    terms["scale"] = setup.hand_size / (at_stake or 1)
