"""What one player can have taken in a deal. It follows from the charges.

Charges overlap: the queen of hearts is both a queen and a heart, and the last trick is a trick.
Each overlap gives a limit. The limits are data, so that a page can check a deal while offline.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import Literal, NamedTuple

from msgspec import Struct

from tablee.games.barbu.charges import Charge, Item


class Limit(Struct, frozen=True):
    """A player's counts, each times its weight, add up to `most` or less."""

    weights: dict[str, int]  # by a charge's key
    most: int
    error: Literal["king_is_a_heart", "too_few_tricks", "impossible_counts"]
    keys: tuple[str, ...] = ()  # of the two counts to check

    def allows(self, counts: Mapping[str, int]) -> bool:
        return sum(weight * counts[key] for key, weight in self.weights.items()) <= self.most


class _Rest(NamedTuple):
    """A rank, a suit or the tricks, without the items that are asked about one by one."""

    charge: Charge
    items: list[Item]
    weights: dict[str, int]  # which give how many of those items a player took


def limits_of(charges: Sequence[Charge], players: int) -> list[Limit]:
    """Those with the plainest errors come first."""
    limits = _limits([charge for charge in charges if charge.items], players)
    return sorted(limits, key=lambda limit: limit.error == "impossible_counts")


def _limits(charges: list[Charge], players: int) -> Iterator[Limit]:
    singles: dict[Item, Charge] = {}
    for charge in charges:
        if charge.kind in ("card", "one-trick"):
            first = singles.setdefault(charge.items[0], charge)
            if first is not charge:  # In a short deal, one trick may have two names.
                for one, other in permutations((first, charge)):
                    yield _clash({one.key: 1, other.key: -1}, 0, first, charge)

    rests = []
    for charge in charges:
        if charge.kind in ("tricks", "suit", "rank"):
            within = [single for item, single in singles.items() if item in charge.items]
            items = [item for item in charge.items if item not in singles]
            weights = {charge.key: 1} | {single.key: -1 for single in within}
            rests.append(_Rest(charge, items, weights))
            yield from _limits_within(rests[-1], within)

    for rest, other_rest in permutations(rests, 2):
        if shared := _shared(rest, other_rest):
            weights = _sum(rest.weights, less=[other_rest.weights])
            yield _clash(weights, len(rest.items) - shared, rest.charge, other_rest.charge)

    cards = {single.key: 1 for single in singles.values() if single.names_cards}
    for charge in charges:
        if charge.kind == "tricks":
            yield from _limits_of_tricks(charge, rests, cards, players)


def _limits_within(rest: _Rest, within: list[Charge]) -> Iterator[Limit]:
    """A count includes the single items `within` it, and at most all of its other items."""
    charge = rest.charge
    kings = {single.key: 1 for single in within if single.thing in ("KH", "XH")}
    if charge.thing == "hearts" and kings:
        yield Limit({charge.key: -1} | kings, 0, "king_is_a_heart")
    if within:
        yield _clash(_sum(less=[rest.weights]), 0, charge, within[0])
        yield _clash(rest.weights, len(rest.items), charge, within[0])


def _limits_of_tricks(
    tricks: Charge, rests: list[_Rest], cards: dict[str, int], players: int
) -> Iterator[Limit]:
    """A player's tricks must hold his cards. One card may count twice: by suit and by rank."""
    suits = [rest for rest in rests if rest.charge.kind == "suit"]
    ranks = [rest for rest in rests if rest.charge.kind == "rank"]
    twice = sum(_shared(suit, rank) for suit, rank in product(suits, ranks))
    for held, most in ((suits, 0), (ranks, 0), (suits + ranks, twice)):
        weights = _sum(cards, *(rest.weights for rest in held), less=[{tricks.key: players}])
        if len(weights) > 1:
            yield Limit(weights, most, "too_few_tricks")


def _shared(one: _Rest, other: _Rest) -> int:
    return sum(item in other.items for item in one.items)


def _sum(*terms: dict[str, int], less: Sequence[dict[str, int]] = ()) -> dict[str, int]:
    weights = Counter[str]()
    for term in terms:
        weights.update(term)
    for term in less:
        weights.subtract(term)
    return {key: weight for key, weight in weights.items() if weight}


def _clash(weights: dict[str, int], most: int, one: Charge, other: Charge) -> Limit:
    return Limit(weights, most, "impossible_counts", (one.key, other.key))
