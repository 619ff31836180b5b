"""The step in which tricks are played."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from tablee.cards import HEARTS, RANK, SUIT, Card
from tablee.errors import IllegalMove
from tablee.games.barbu.charges import Item
from tablee.games.barbu.contracts import Contract, Counts
from tablee.games.barbu.deal import CardPlay, DealState, Hand
from tablee.games.barbu.view import TricksView
from tablee.games.events import CardPlayed, Event, TrickTaken
from tablee.games.moves import Play, PlayerMove, Shuffle


def winning_place(trick: Sequence[Card], trumps: str | None = None) -> int:
    """The highest trump, or else the highest card of the suit led. Of equal cards, the last."""
    best, suit, rank = 0, SUIT[trick[0]], 0
    for place, card in enumerate(trick):
        wins = RANK[card] >= rank if SUIT[card] == suit else SUIT[card] == trumps
        if wins:
            best, suit, rank = place, SUIT[card], RANK[card]
    return best


def counts_in(tricks: Iterable[TrickTaken], contract: Contract, players: int) -> Counts:
    """What each seat has taken of all that the contract names."""
    taken: list[tuple[int, list[Item]]] = [
        (trick.seat, [number, *trick.cards]) for number, trick in enumerate(tricks)
    ]
    return contract.count(taken, players)


class Duties:
    """Which cards a player may play to a trick."""

    def __init__(self, contract: Contract, trumps: str | None) -> None:
        self._trumps = trumps
        self._must_overtrump = contract.overtrump
        self._to_shed = contract.penalty_cards if contract.must_shed else frozenset()
        self._hearts_break = contract.hearts_break

    def frees_hearts(self, trick: Sequence[Card]) -> bool:
        """Whether hearts may be led freely, once this trick is taken."""
        return self._hearts_break and any(SUIT[card] == HEARTS for card in trick)

    def playable(self, hand: Hand, trick: Sequence[Card], hearts_guarded: bool) -> list[Card]:
        if not trick:
            others = [card for card in hand.cards if SUIT[card] != HEARTS] if hearts_guarded else []
            return others or hand.cards
        cards = hand.suits[SUIT[trick[0]]] or hand.cards  # Ruling: follow suit if you can.
        if self._must_overtrump:
            trumps = (card for card in cards if SUIT[card] == self._trumps)
            cards = [card for card in trumps if self.wins(card, trick)] or cards
        if self._to_shed:
            penalties = (card for card in cards if card in self._to_shed)
            cards = [card for card in penalties if not self.wins(card, trick)] or cards
        return cards

    def ruled_out_by(
        self, played: Card, trick: Sequence[Card], hearts_guarded: bool, cards: Iterable[Card]
    ) -> set[Card]:
        """Those of these cards with which a player could not have played this one."""
        follows = SUIT[played] == SUIT[trick[0]] if trick else not hearts_guarded
        if follows and not (self._must_overtrump or self._to_shed):
            return set()
        return {
            card
            for card in cards
            if played not in self.playable(Hand([played, card]), trick, hearts_guarded)
        }

    def wins(self, card: Card, trick: Sequence[Card]) -> bool:
        return winning_place([*trick, card], self._trumps) == len(trick)


class TrickPlay(CardPlay):
    def __init__(self, deal: DealState, contract: Contract) -> None:
        super().__init__(deal, contract)
        self.leader = self.seat
        self.trick: list[Card] = []
        self.tricks: list[TrickTaken] = []
        self._duties = Duties(contract, deal.trumps)
        self._hearts_guarded = contract.hearts_guarded
        self._stops_early = contract.can_stop_early and self.setup.rules.stop_early
        self._named_cards_left = sum(map(contract.prices.__contains__, self.setup.cards))
        self._find_playable()

    @classmethod
    def begin(cls, deal: DealState) -> Self | None:
        contract = deal.contract
        return cls(deal, contract) if contract and contract.played_as == "tricks" else None

    def legal_moves(self) -> list[PlayerMove]:
        return self._plays(self._playable)

    def ruled_out_by(self, move: PlayerMove, cards: Iterable[Card]) -> set[Card]:
        if not isinstance(move, Play):
            return set()
        return self._duties.ruled_out_by(move.card, self.trick, self._hearts_guarded, cards)

    def suppose(self, hands: Sequence[Sequence[Card]]) -> None:
        super().suppose(hands)
        self._find_playable()

    def copy_for(self, deal: DealState) -> Self:
        twin = super().copy_for(deal)
        twin.trick, twin.tricks = self.trick.copy(), self.tricks.copy()
        twin._playable = self._playable.copy()  # it may be a list of the hand's own
        return twin

    def _find_playable(self) -> None:
        hand = self.hands[self.seat]
        self._playable = self._duties.playable(hand, self.trick, self._hearts_guarded)

    def _refusal(self, card: Card) -> IllegalMove:
        if not self.trick:
            return IllegalMove("heart_lead")
        led, trumps = SUIT[self.trick[0]], self.deal.trumps
        if SUIT[card] != led and self.hands[self.seat].suits[led]:
            return IllegalMove("must_follow", suit=led)
        due = self._playable[-1]  # a trump that is due wins the trick, and a penalty does not
        if not self._duties.wins(due, self.trick):
            is_alone = len(set(self._playable)) == 1
            return IllegalMove("must_shed", card=due) if is_alone else IllegalMove("must_shed_one")
        is_trumped = any(SUIT[played] == trumps for played in self.trick)
        return IllegalMove("must_overtrump" if is_trumped else "must_trump", suit=trumps)

    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        if not isinstance(move, Play):
            raise IllegalMove("wrong_move", given=move.type)
        seat, card = self.seat, move.card
        if card not in self._playable:
            self.hands[seat].check_holds(card)
            raise self._refusal(card)
        self.hands[seat].remove(card)
        self.trick.append(card)
        events.append(CardPlayed(seat, card))
        self.seat = (seat + 1) % self.setup.players
        if self.seat == self.leader:
            events.append(self._take_trick())
        self._find_playable()

    def _take_trick(self) -> TrickTaken:
        winner = (self.leader + winning_place(self.trick, self.deal.trumps)) % self.setup.players
        prices = self.contract.prices
        costs = [prices[card] for card in self.trick if card in prices]
        points = prices.get(len(self.tricks), 0) + sum(costs)
        taken = TrickTaken(winner, self.leader, tuple(self.trick), points)
        self.tricks.append(taken)
        self.deal.points[winner] += points
        self._hearts_guarded = self._hearts_guarded and not self._duties.frees_hearts(self.trick)
        self.trick = []
        self.seat = self.leader = winner
        self._named_cards_left -= len(costs)
        settled = self._stops_early and not self._named_cards_left
        self.is_over = settled or not self.hands[winner].cards
        return taken

    def counts(self) -> Counts:
        return counts_in(self.tricks, self.contract, self.setup.players)

    def view_fields(self) -> dict[str, Any]:
        return {"tricks": TricksView(self.leader, tuple(self.trick), tuple(self.tricks))}
