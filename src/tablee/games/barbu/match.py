"""A whole match of Barbu: deal, go through the deal's steps, score, and deal again."""

from collections.abc import Sequence
from random import Random
from typing import Any, Self

from tablee.cards import Card, deal_out, shuffled, sorted_hand
from tablee.errors import IllegalMove
from tablee.games.barbu import needs
from tablee.games.barbu.choosing import Choosing
from tablee.games.barbu.contracts import Counts
from tablee.games.barbu.copying import shallow_copy
from tablee.games.barbu.deal import CardPlay, DealState, Hand, Step
from tablee.games.barbu.domino import DominoPlay
from tablee.games.barbu.doubling import Doubling
from tablee.games.barbu.naming import NamingOpening, NamingTrumps
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoresheet import DealReport, LaterDeal, Scoresheet
from tablee.games.barbu.setup import Setup, setup_for
from tablee.games.barbu.tricks import TrickPlay
from tablee.games.barbu.view import BarbuView
from tablee.games.base import Game
from tablee.games.moves import Choose, Deal, Move, PlayerMove, Shuffle

# A deal goes through those that it has, in this order.
STEPS: tuple[type[Step], ...] = (
    Choosing,
    NamingTrumps,
    NamingOpening,
    Doubling,
    TrickPlay,
    DominoPlay,
)


class Barbu(Game[BarbuRules, BarbuView]):
    name = "barbu"
    default_players = 4
    player_range = (3, 10)
    has_choices = True
    timing = "turns"
    counts = "points"
    usual_pace_ms = 800
    remedies = needs.REMEDIES
    rules_type = BarbuRules
    _first_sheet: Scoresheet | None = None

    @classmethod
    def from_sheet(cls, sheet: Scoresheet) -> Self:
        """A match that starts where this sheet stops. Its moves make no record."""
        game = cls(sheet.setup.players, sheet.setup.rules)
        game._first_sheet, game._sheet = sheet, sheet.copy()
        game._await_a_deal()
        return game

    @classmethod
    def from_later_deal(cls, players: int, rules: BarbuRules, later: LaterDeal) -> Self:
        sheet = Scoresheet(cls(players, rules).setup)
        sheet.skip_to(later)
        return cls.from_sheet(sheet)

    def _anew(self) -> Self:
        return self.from_sheet(self._first_sheet) if self._first_sheet else super()._anew()

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.moves, twin.reports = self.moves.copy(), self.reports.copy()
        twin._sheet, twin._state = self._sheet.copy(), self._state.copy()
        twin._step = self._step.copy_for(twin._state) if self._step else None
        return twin

    @property
    def card_play(self) -> CardPlay | None:
        """The step in progress, once cards are being played."""
        return self._step if isinstance(self._step, CardPlay) else None

    @property
    def idle_options(self) -> set[str]:
        return needs.idle_options(self.setup)

    @property
    def standings(self) -> tuple[float, ...]:
        return self.scores

    @property
    def places(self) -> tuple[int, ...]:
        return self._sheet.places

    def _set_up(self, cards: list[Card] | None) -> list[Card]:
        self._check_players()
        players, rules = self.players, self.rules
        self.setup = Setup(players, rules, cards) if cards else setup_for(players, rules)
        self._sheet = Scoresheet(self.setup)
        self.reports: list[DealReport] = []  # one for each finished deal
        self.last_step: Step | None = None  # of the latest of them, as it ended
        self._clear_table()
        return list(self.setup.cards)

    def _clear_table(self) -> None:
        self._state = DealState(self.setup, self._sheet)
        self._step: Step | None = None

    @property
    def scores(self) -> tuple[float, ...]:
        """Each seat's total over the finished deals."""
        return self._sheet.totals

    def contracts_left(self) -> list[tuple[str, ...]]:
        """Those not yet begun: a list for each seat if each declares them all, and else one."""
        deal = self._state
        lists = list(self._sheet.rotation.lists)
        if deal.contract:
            number = deal.turn.list_number
            lists[number] = tuple(name for name in lists[number] if name != deal.contract.name)
        return lists

    def understood(self, move: Move) -> Move:
        if isinstance(move, Choose) and (name := self.rules.contract_called(move.contract)):
            return Choose(move.seat, name)
        return move

    def draw_chance(self, rng: Random) -> Move | None:
        if not self.chance:
            return None
        return Deal(deal_out(shuffled(self.cards, rng), self.players, self._state.turn.declarer))

    def _check_deal(self, hands: Sequence[Sequence[Card]]) -> None:
        super()._check_deal(hands)
        if any(len(hand) != self.setup.hand_size for hand in hands):
            raise IllegalMove("unequal_hands", count=self.setup.hand_size)

    def _deal(self, hands: Sequence[Sequence[Card]]) -> None:
        self._state.hands = [Hand(hand) for hand in hands]
        if self._state.turn.chooser is None:
            self._state.set_contract(self._state.on_offer[0], self._events)
        self._begin_one_of(STEPS)

    def _begin_one_of(self, steps: Sequence[type[Step]]) -> None:
        self._step = next(filter(None, (step.begin(self._state) for step in steps)))

    def _move(self, move: PlayerMove | Shuffle) -> None:
        step = self._step
        assert step
        if move.seat != step.seat:
            raise IllegalMove("not_your_turn", seat=step.seat)
        step.apply(move, self._events)
        if not step.is_over:
            return
        if isinstance(step, CardPlay):
            self._score(step.counts())
        elif isinstance(step, Doubling) and self._state.is_unplayed():
            self._score({})
        else:
            self._begin_one_of(STEPS[STEPS.index(type(step)) + 1 :])

    def _score(self, counts: Counts) -> None:
        deal = self._state
        assert deal.contract
        stopped_early = isinstance(self._step, CardPlay) and bool(deal.hands[0].cards)
        report = DealReport(
            deal.turn, deal.contract.name, counts, tuple(deal.doubles), stopped_early
        )
        self.reports.append(report)
        self.last_step = self._step
        self._events.append(self._sheet.enter(report))
        self._await_a_deal()

    def _await_a_deal(self) -> None:
        self._clear_table()
        self.chance = "deal"
        if self._sheet.is_full:
            self._end("won", self._sheet.leaders())

    # What can be seen

    def _turn(self) -> int:
        assert self._step
        return self._step.seat

    def _legal_moves(self) -> list[PlayerMove]:
        assert self._step
        return self._step.legal_moves()

    def _view(self, seat: int | None, legal: tuple[PlayerMove, ...]) -> BarbuView:
        deal, step, sheet = self._state, self._step, self._sheet
        contract = deal.contract.name if deal.contract else None
        of_the_step = step.view_fields() if step else {}
        return BarbuView(
            seat=seat,
            legal=legal,
            rules=self.rules,
            hand=() if seat is None else tuple(sorted_hand(deal.hands[seat].cards)),
            hand_sizes=tuple([len(hand.cards) for hand in deal.hands]),
            to_act=self.to_act,
            step=step.name if step else "over" if self.is_over else "dealing",
            dealer=deal.turn.dealer,
            declarer=deal.turn.declarer,
            chooser=deal.turn.chooser,
            leader=deal.turn.leader,
            contract=contract,
            remaining=tuple([name for name in deal.on_offer if name != contract]),
            trumps=deal.trumps,
            opening=deal.opening,
            doubles=tuple(deal.doubles),
            owed=tuple(map(tuple, deal.owed)),
            tricks=of_the_step.get("tricks"),
            domino=of_the_step.get("domino"),
            points=tuple(deal.points),
            deals=tuple(sheet.deals),
            deals_in_all=sheet.rotation.deals_in_all,
            scores=sheet.totals,
        )

    def summary(self) -> dict[str, Any]:
        deals = [{"contract": d.contract, "scores": list(d.scores)} for d in self._sheet.deals]
        return super().summary() | {"deals": deals, "scores": list(self.scores)}
