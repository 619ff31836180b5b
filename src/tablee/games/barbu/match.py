"""A whole match of Barbu: deal, choose, play, score, and deal again."""

from collections.abc import Sequence
from random import Random
from typing import Any

from tablee.cards import Card, deal_out, shuffled, sorted_hand
from tablee.errors import IllegalMove
from tablee.games.barbu.contracts import CONTRACTS
from tablee.games.barbu.deal import DealPlay, Hand
from tablee.games.barbu.domino import DominoPlay
from tablee.games.barbu.rules import BarbuRules, Setup
from tablee.games.barbu.scoresheet import Scoresheet
from tablee.games.barbu.tricks import TrickPlay
from tablee.games.barbu.view import BarbuView, DominoView, TricksView
from tablee.games.base import Game
from tablee.games.events import ContractBegan
from tablee.games.moves import Choose, Deal, Move, PlayerMove, Shuffle


class Barbu(Game[BarbuRules, BarbuView]):
    name = "barbu"
    default_players = 4
    player_range = (3, 10)
    has_choices = True
    timing = "turns"
    counts = "points"
    usual_pace_ms = 800
    rules_type = BarbuRules

    @property
    def standings(self) -> tuple[float, ...]:
        return self.scores

    def _set_up(self, cards: list[Card] | None) -> list[Card]:
        self._check_players()
        self.setup = Setup(self.players, self.rules, cards)
        self._sheet = Scoresheet(self.setup)
        self._clear_table()
        return self.setup.cards

    def _clear_table(self) -> None:
        self._hands = [Hand(()) for _ in range(self.players)]
        self._contract = ""
        self._play: DealPlay | None = None

    @property
    def scores(self) -> tuple[float, ...]:
        """Each seat's total over the finished deals."""
        return self._sheet.totals()

    def draw_chance(self, rng: Random) -> Move | None:
        if not self.chance:
            return None
        return Deal(deal_out(shuffled(self.cards, rng), self.players, self._sheet.dealer + 1))

    def _check_deal(self, hands: Sequence[Sequence[Card]]) -> None:
        super()._check_deal(hands)
        if any(len(hand) != self.setup.hand_size for hand in hands):
            raise IllegalMove("unequal_hands", count=self.setup.hand_size)

    def _deal(self, hands: Sequence[Sequence[Card]]) -> None:
        self._hands = [Hand(hand) for hand in hands]
        if self._sheet.chooser is None:
            self._begin(self._sheet.remaining()[0])

    def _begin(self, contract: str) -> None:
        self._contract = contract
        self._play = CONTRACTS[contract].start(self.setup, self._hands, self._sheet.leader)
        self._events.append(ContractBegan(contract, self._sheet.chooser, self._sheet.leader))

    def _move(self, move: PlayerMove | Shuffle) -> None:
        if move.seat != self._turn():
            raise IllegalMove("not_your_turn", seat=self._turn())
        if self._play:
            self._play.apply(move, self._events)
            if self._play.is_over:
                self._score(self._play.points)
        elif not isinstance(move, Choose):
            raise IllegalMove("must_choose")
        elif move.contract not in self._sheet.remaining():
            raise IllegalMove("not_on_offer", given=move.contract, choices=self._sheet.remaining())
        else:
            self._begin(move.contract)

    def _score(self, points: Sequence[int]) -> None:
        self._events.append(self._sheet.enter(self._contract, points))
        self._clear_table()
        self.chance = "deal"
        if self._sheet.is_full:
            self._end("won", self._sheet.lowest())

    # What can be seen

    def _turn(self) -> int:
        # Until a contract is chosen, the turn is the chooser's, after the dealer.
        return self._play.seat if self._play else (self._sheet.dealer + 1) % self.players

    def _legal_moves(self) -> list[PlayerMove]:
        if self._play:
            return self._play.legal_moves()
        return [Choose(self._turn(), contract) for contract in self._sheet.remaining()]

    def _view(self, seat: int | None, legal: tuple[PlayerMove, ...]) -> BarbuView:
        play, sheet = self._play, self._sheet
        tricks = domino = None
        if isinstance(play, TrickPlay):
            tricks = TricksView(play.leader, tuple(play.trick), tuple(play.tricks))
        elif isinstance(play, DominoPlay):
            domino = DominoView(
                play.opening, play.series(), tuple(play.turns), tuple(play.finished), play.after_ace
            )
        return BarbuView(
            seat=seat,
            legal=legal,
            rules=self.rules,
            hand=() if seat is None else tuple(sorted_hand(self._hands[seat].cards)),
            hand_sizes=tuple(len(hand.cards) for hand in self._hands),
            to_act=self.to_act,
            dealer=sheet.dealer,
            chooser=sheet.chooser,
            contract=self._contract or None,
            remaining=tuple(name for name in sheet.remaining() if name != self._contract),
            tricks=tricks,
            domino=domino,
            points=tuple(play.points) if play else (0,) * self.players,
            deals=tuple(sheet.deals),
            deals_in_all=self.setup.deals,
            scores=self.scores,
        )

    def summary(self) -> dict[str, Any]:
        deals = [{"contract": d.contract, "scores": list(d.scores)} for d in self._sheet.deals]
        return super().summary() | {"deals": deals, "scores": list(self.scores)}
