"""Whether one player can have taken all that is entered for him. It follows from the charges.

Charges overlap: the queen of hearts is both a queen and a heart, and the last trick is a trick.
"""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from tablee.errors import TableeError
from tablee.games.barbu.charges import Charge, Item


class _Rest(NamedTuple):
    """A rank, a suit or the tricks, without the items that were asked about one by one."""

    charge: Charge
    items: list[Item]
    taken: int


def impossibilities(taken: Mapping[Charge, int], name: str, players: int) -> Iterator[TableeError]:
    singles: dict[Item, Charge] = {}
    for charge in taken:
        if charge.kind in ("card", "one-trick"):
            first = singles.setdefault(charge.items[0], charge)
            if taken[first] != taken[charge]:  # in a short deal, two names for one trick
                yield _clash(name, first, charge)

    rests = []
    for charge in taken:
        if charge.kind in ("tricks", "suit", "rank"):
            within = [single for item, single in singles.items() if item in charge.items]
            items = [item for item in charge.items if item not in singles]
            count = taken[charge] - sum(taken[single] for single in within)
            rests.append(_Rest(charge, items, max(count, 0)))
            if count < 0:
                yield _clash(name, charge, next(one for one in within if taken[one]), lacking=True)
            elif count > len(items):
                yield _clash(name, charge, next(o for o in within if taken[o] < len(o.items)))

    for one, other in permutations(rests, 2):
        outside = sum(item not in other.items for item in one.items)
        if one.taken - outside > other.taken:
            yield _clash(name, one.charge, other.charge)

    tricks = next((count for charge, count in taken.items() if charge.kind == "tricks"), None)
    named_cards = sum(taken[charge] for charge in singles.values() if charge.names_cards)
    if tricks is not None and named_cards + _fewest_cards(rests) > tricks * players:
        yield TableeError("too_few_tricks", name=name)


def _fewest_cards(rests: list[_Rest]) -> int:
    """One card can count twice, for its suit and for its rank."""
    suits = [rest for rest in rests if rest.charge.kind == "suit"]
    ranks = [rest for rest in rests if rest.charge.kind == "rank"]
    by_suit, by_rank = (sum(rest.taken for rest in group) for group in (suits, ranks))
    twice = sum(
        min(suit.taken, rank.taken, sum(item in rank.items for item in suit.items))
        for suit in suits
        for rank in ranks
    )
    return by_suit + by_rank - min(twice, by_suit, by_rank)


def _clash(name: str, one: Charge, other: Charge, lacking: bool = False) -> TableeError:
    if lacking and one.thing == "hearts" and other.thing in ("KH", "XH"):
        return TableeError("king_is_a_heart", name=name)
    return TableeError("impossible_counts", name=name, thing=one.thing, other_thing=other.thing)
