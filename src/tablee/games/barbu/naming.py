"""The steps in which the declarer names the trumps, or the rank on which domino opens."""

from typing import Self

from tablee.cards import SUITS, letter_of, rank_of
from tablee.errors import IllegalMove
from tablee.games.barbu.deal import DealState, Step
from tablee.games.events import Event, OpeningNamed, TrumpsNamed
from tablee.games.moves import Open, PlayerMove, Shuffle, Trump


class NamingTrumps(Step):
    name = "naming"

    @classmethod
    def begin(cls, deal: DealState) -> Self | None:
        is_named = deal.contract and deal.contract.trumps == "named"
        return cls(deal, deal.turn.declarer) if is_named else None

    def legal_moves(self) -> list[PlayerMove]:
        return [Trump(self.seat, suit) for suit in SUITS]

    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        if not isinstance(move, Trump):
            raise IllegalMove("must_name_trumps")
        if move not in self.legal_moves():
            raise IllegalMove("unknown_suit", given=move.suit)
        self.deal.trumps, self.is_over = move.suit, True
        events.append(TrumpsNamed(self.seat, move.suit))


class NamingOpening(Step):
    name = "naming"

    @classmethod
    def begin(cls, deal: DealState) -> Self | None:
        is_domino = deal.contract and deal.contract.played_as == "domino"
        is_named = is_domino and deal.setup.rules.domino_start == "named"
        return cls(deal, deal.turn.declarer) if is_named else None

    def legal_moves(self) -> list[PlayerMove]:
        return [Open(self.seat, letter_of(rank)) for rank in self.setup.ranks]

    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        if not isinstance(move, Open):
            raise IllegalMove("must_name_rank")
        if move not in self.legal_moves():
            raise IllegalMove("unknown_rank", given=move.rank)
        self.deal.opening, self.is_over = rank_of(move.rank), True
        events.append(OpeningNamed(self.seat, self.deal.opening))
