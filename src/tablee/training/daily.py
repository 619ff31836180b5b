"""The deal of the day. It follows from the date alone, and no release may change it."""

import hashlib
from datetime import date

from tablee.cards import deal_out, deck
from tablee.training.lone_deal import LoneDeal

# Not `BUILT_IN`, which may grow. Eleven contracts and four seats give each pair once in 44 days.
_CONTRACTS = (
    *("tricks", "trumps", "queens", "domino", "barbu", "last-two"),
    *("hearts", "most-tricks", "first-last", "salad", "last"),
)
_PLAYERS = 4


def deal_of(day: date) -> LoneDeal:
    """A hash shuffles the cards, since Python does not promise that its own shuffle will last."""
    pack = sorted(deck(), key=lambda card: hashlib.sha256(f"{day} {card}".encode()).digest())
    contract = _CONTRACTS[day.toordinal() % len(_CONTRACTS)]
    seat = day.toordinal() % _PLAYERS
    return LoneDeal({"contracts": [contract]}, deal_out(pack, _PLAYERS), seat, "expert")
