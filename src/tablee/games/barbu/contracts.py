"""Contracts, as data. Nothing outside this file branches on a contract's name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias

from msgspec import Struct

from tablee.cards import HEARTS, SUIT, Card
from tablee.games.barbu.charges import Charge, Item

HowPlayed: TypeAlias = Literal["tricks", "domino"]
# For the key of each charge, how many each seat took.
Counts: TypeAlias = Mapping[str, Sequence[int]]


class UsualPrice(Struct, frozen=True):
    thing: str
    price: int
    # Ruling: two decks double the cards and the tricks, which keep their values. There is
    # still only one first trick and one last, so those prices double instead.
    per_deck: bool = False


# By their keys in the option `points`. Here, as in the sources, the lowest total wins.
USUAL_PRICES = {
    "trick": UsualPrice("trick", 5),
    "heart": UsualPrice("hearts", 5),
    "queen": UsualPrice("Q", 20),
    "king": UsualPrice("KH", 80),
    "tarot_king": UsualPrice("XH", 160),
    "most_tricks": UsualPrice("trick", -5),
    "first": UsualPrice("first", 40, per_deck=True),
    "last": UsualPrice("last", 40, per_deck=True),
    "second_last": UsualPrice("second-last", 20, per_deck=True),
}

# Ruling from six players: these rows are for two decks, and one deck scores half of them.
USUAL_PLACES = {
    3: (-40, 0, 40),
    4: (-50, -20, 20, 40),  # as the source has it, though it does not sum to zero
    5: (-50, -25, 0, 25, 50),
    6: (-100, -60, -20, 20, 60, 100),
    7: (-100, -70, -30, 0, 30, 70, 100),
    8: (-100, -70, -40, -10, 10, 40, 70, 100),
    9: (-100, -80, -50, -20, 0, 20, 50, 80, 100),
    10: (-100, -80, -60, -30, -10, 10, 30, 60, 80, 100),
}


class BuiltIn(Struct, frozen=True):
    keys: tuple[str, ...] = ()  # of `USUAL_PRICES`
    played_as: HowPlayed = "tricks"
    trumps: str | None = None
    house: bool = False  # the sources do not have it


BUILT_IN = {
    "tricks": BuiltIn(("trick",)),
    "hearts": BuiltIn(("heart",)),
    "queens": BuiltIn(("queen",)),
    "barbu": BuiltIn(("king", "tarot_king")),
    "salad": BuiltIn(("trick", "heart", "queen", "king", "tarot_king")),
    "most-tricks": BuiltIn(("most_tricks",)),
    "first-last": BuiltIn(("first", "last")),
    "domino": BuiltIn(played_as="domino"),
    "last": BuiltIn(("last",), house=True),
    "last-two": BuiltIn(("second_last", "last"), house=True),
    "trumps": BuiltIn(("most_tricks",), trumps="named", house=True),
}
CLASSIC = ("tricks", "hearts", "queens", "barbu", "salad")
SALAD = "salad"  # a form offers to make it of the other contracts
OF_TRICKS = tuple(name for name, one in BUILT_IN.items() if one.played_as == "tricks")


def names_hearts(charges: Iterable[Charge]) -> bool:
    """Whether `heart_lead` applies."""
    return any(one.thing == "hearts" or SUIT.get(one.thing) == HEARTS for one in charges)


@dataclass(frozen=True)
class Contract:
    """A contract at one table: what it names there, at that table's prices."""

    name: str
    played_as: HowPlayed
    charges: tuple[Charge, ...]
    loss: int  # the sign of a bad score: 1 if the lowest total wins, and -1 if the highest does
    trumps: str | None = None  # a suit's letter, or "named"
    in_sweep: bool = False  # it is listed in the option `sweep`
    sweep_points: int | None = None  # its figure in the option of that name
    must_shed: bool = False  # it is listed in the option of that name
    # What the options `heart_lead`, `trumping` and `domino_ace` come to in this contract
    hearts_guarded: bool = False  # a heart may be led only by a player who has nothing else
    hearts_break: bool = False  # that rule ends once a heart has been played
    overtrump: bool = False
    ace_again: bool = False  # whoever lays an ace may lay again
    ace_chains: bool = False  # after an ace, he may lay all that he can
    is_own: bool = False
    is_house: bool = False  # it is not one of the sources'

    @cached_property
    def prices(self) -> dict[Item, int]:
        """All that is named, even at a price of zero. Prices add up."""
        prices: dict[Item, int] = {}
        for charge in self.charges:
            for item in dict.fromkeys(charge.items):
                prices[item] = prices.get(item, 0) + charge.price
        return prices

    @cached_property
    def costs(self) -> dict[Item, int]:
        """The prices with a loss as positive, whichever total wins."""
        return {item: price * self.loss for item, price in self.prices.items()}

    @cached_property
    def stock(self) -> dict[str, int]:
        """How many there are to take, for each charge that names anything in a deal."""
        return {charge.key: len(charge.items) for charge in self.charges if charge.items}

    @cached_property
    def total(self) -> int:
        """What a whole deal is worth."""
        return sum(charge.price * len(charge.items) for charge in self.charges)

    @cached_property
    def is_penalty(self) -> bool:
        return self.played_as == "tricks" and self.total * self.loss > 0

    @cached_property
    def can_be_swept(self) -> bool:
        """A lone king or last trick is never a sweep."""
        if len(self.prices) > 1:
            return self.in_sweep
        return self.in_sweep and any(len(charge.items) > 1 for charge in self.charges)

    @cached_property
    def sweep_score(self) -> int:
        return -self.total if self.sweep_points is None else self.sweep_points

    @cached_property
    def penalty_cards(self) -> frozenset[Card]:
        """Those whose own prices add up to a loss, even where the whole contract is a gain."""
        costs = self.costs.items()
        return frozenset(item for item, cost in costs if isinstance(item, str) and cost > 0)

    @cached_property
    def can_stop_early(self) -> bool:
        """If only cards count, nothing can change once they are all taken."""
        return all(charge.names_cards for charge in self.charges)

    @cached_property
    def is_a_gain(self) -> bool:
        """Whether a player who took every trick would be better off."""
        return self.total * self.loss < 0

    def count(self, taken: Iterable[tuple[int, Iterable[Item]]], players: int) -> Counts:
        """Count what each seat took, from pairs of a seat and its items."""
        counts = {key: [0] * players for key in self.stock}
        for seat, items in taken:
            for item in items:
                for key in self._keys.get(item, ()):
                    counts[key][seat] += 1
        return counts

    @cached_property
    def _keys(self) -> dict[Item, list[str]]:
        return {item: [c.key for c in self.charges if item in c.items] for item in self.prices}
