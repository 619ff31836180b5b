"""Who deals, declares and leads, and which contracts remain. The only place that says so."""

from typing import Self

from msgspec import Struct

from tablee.games.barbu.copying import shallow_copy
from tablee.games.barbu.rules import BarbuRules


class Turn(Struct, frozen=True):
    """The roles in one deal. The declarer sits after the dealer, and chooses if anyone does."""

    dealer: int
    declarer: int
    chooser: int | None
    leader: int
    list_number: int  # which list its contract comes off: the table's one, or the declarer's own


def has_chooser(rules: BarbuRules) -> bool:
    return rules.order in ("chosen", "chosen-by-all")


def is_by_all(rules: BarbuRules) -> bool:
    """Whether every player declares every contract."""
    return rules.order in ("chosen-by-all", "fixed-by-all")


class Rotation:
    def __init__(self, players: int, rules: BarbuRules) -> None:
        self._players, self._rules = players, rules
        self.lists = [rules.contracts] * (players if is_by_all(rules) else 1)
        self.deals_in_all = len(self.lists) * len(rules.contracts)
        self.turn = self.turn_of(0)  # of the deal to come; the last seat deals first

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.lists = list(self.lists)
        return twin

    def skip_to(self, declarer: int, left: tuple[str, ...]) -> None:
        """Go to a later deal. Any other list is taken to be as far along as the declarer's."""
        self.lists, self.turn = [left] * len(self.lists), self.turn_of(declarer)

    def turn_of(self, declarer: int) -> Turn:
        declarer %= self._players
        dealer = (declarer - 1) % self._players
        chooser = declarer if has_chooser(self._rules) else None
        declarer_leads = chooser is None or self._rules.chooser_leads
        leader = declarer if declarer_leads else (dealer - 1) % self._players
        return Turn(dealer, declarer, chooser, leader, declarer % len(self.lists))

    def turn_dealt_by(self, dealer: int) -> Turn:
        return self.turn_of(dealer + 1)

    def remaining(self, turn: Turn | None = None) -> tuple[str, ...]:
        """The contracts open to a turn, or to the next. Without a chooser, the first is played."""
        return self.lists[(turn or self.turn).list_number]

    def advance(self, turn: Turn, contract: str) -> None:
        """Cross off a contract that was played in this turn, and move the deal on."""
        left = tuple(name for name in self.remaining(turn) if name != contract)
        self.lists[turn.list_number] = left
        in_a_row = self._rules.in_a_row and is_by_all(self._rules)
        self.turn = self.turn_of(turn.declarer + (0 if in_a_row else 1))
        # Whoever has nothing left is passed over: after his row, or if a scorepad lost a deal.
        while any(self.lists) and not self.remaining():
            self.turn = self.turn_of(self.turn.declarer + 1)

    def to_come(self) -> list[Turn]:
        """The turn of each deal that is still to be played, whichever contracts are chosen."""
        ahead, turns = self.copy(), []
        while ahead.remaining():
            turns.append(ahead.turn)
            ahead.advance(ahead.turn, ahead.remaining()[0])
        return turns

    def deals_left(self) -> list[int]:
        """How many deals each seat has still to declare, the next one included."""
        declarers = [turn.declarer for turn in self.to_come()]
        return [declarers.count(seat) for seat in range(self._players)]
