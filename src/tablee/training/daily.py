"""The deal of the day. It follows from the date alone, and no release may change it."""

import hashlib
from datetime import date, timedelta

from tablee.cards import deal_out, deck
from tablee.training.lone_deal import LoneDeal

# Not `BUILT_IN`, which may grow. Eleven contracts and four seats give each pair once in 44 days.
_CONTRACTS = (
    *("tricks", "trumps", "queens", "domino", "barbu", "last-two"),
    *("hearts", "most-tricks", "first-last", "salad", "last"),
)
_PLAYERS = 4
_FIRST_DAY = date(2026, 1, 1)


def deal_of(day: date) -> LoneDeal:
    """A hash shuffles the cards, since Python does not promise that its own shuffle will last."""
    pack = sorted(deck(), key=lambda card: hashlib.sha256(f"{day} {card}".encode()).digest())
    rules, seat = _terms_of(day)
    return LoneDeal(rules, deal_out(pack, _PLAYERS), seat, "expert")


def day_of(deal: LoneDeal, latest: date) -> date | None:
    """The day whose deal this is, if it is one's up to `latest`: it may have come as a link."""
    days = (_FIRST_DAY + timedelta(n) for n in range((latest - _FIRST_DAY).days + 1))
    alike = (day for day in days if _terms_of(day) == (deal.rules, deal.seat))
    return next((day for day in alike if deal_of(day).hands == deal.hands), None)


def _terms_of(day: date) -> tuple[dict[str, list[str]], int]:
    contract = _CONTRACTS[day.toordinal() % len(_CONTRACTS)]
    return {"contracts": [contract]}, day.toordinal() % _PLAYERS
