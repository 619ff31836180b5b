"""The step in which the declarer picks the contract."""

from typing import Self

from tablee.errors import IllegalMove
from tablee.games.barbu.deal import DealState, Step
from tablee.games.events import Event
from tablee.games.moves import Choose, PlayerMove, Shuffle


class Choosing(Step):
    name = "choosing"

    @classmethod
    def begin(cls, deal: DealState) -> Self | None:
        return None if deal.turn.chooser is None else cls(deal, deal.turn.chooser)

    def legal_moves(self) -> list[PlayerMove]:
        return [Choose(self.seat, contract) for contract in self.deal.on_offer]

    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        if not isinstance(move, Choose):
            raise IllegalMove("must_choose")
        if move.contract not in self.deal.on_offer:
            raise IllegalMove("not_on_offer", given=move.contract, choices=list(self.deal.on_offer))
        self.deal.set_contract(move.contract, events)
        self.is_over = True
