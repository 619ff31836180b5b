"""What a seat can tell of the trick in progress, and of each card in its hand."""

from collections.abc import Iterable

from tablee.bots.knowledge import contract_of, history, lacks, prices, unseen
from tablee.cards import RANK, SUIT, Card
from tablee.games.barbu.tricks import winning_place
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Play


class Trick:
    """Prices are costs here, whichever total wins: a gain is negative."""

    def __init__(self, view: BarbuView) -> None:
        assert view.tricks
        assert view.seat is not None
        players, number = len(view.hand_sizes), len(view.tricks.taken)
        self.view, self.contract = view, contract_of(view)
        self.cards, self.out = view.tricks.current, unseen(view)
        self.pot = prices(view)[1]
        self.later_seats = [
            (view.seat + step) % players for step in range(1, players - len(self.cards))
        ]
        self.voids = _voids(view)
        self._lacks = lacks(view)
        self.top: Card | None = None  # the card that is winning, and its seat
        self.holder: int | None = None
        if self.cards:
            place = winning_place(self.cards, view.trumps)
            self.top, self.holder = self.cards[place], (view.tricks.leader + place) % players

        self.tricks_to_come = range(number + 1, number + len(view.hand))
        # All that is left to take, beyond what lies on the table
        self.at_stake = sum(map(self.price, [*self.tricks_to_come, *view.hand, *self.out]))
        self.hand = [Outlook(self, card) for card in view.hand]
        legal = {move.card for move in view.legal if isinstance(move, Play)}
        self.playable = [held for held in self.hand if held.card in legal]

    def price(self, item: Card | int) -> int:
        return self.contract.costs.get(item, 0)

    def dearest(self, cards: Iterable[Card]) -> Card | None:
        """The heaviest penalty among them, if they hold any."""
        penalties = [card for card in cards if self.price(card) > 0]
        return max(penalties, key=lambda card: (self.price(card), RANK[card]), default=None)

    def stands_out(self, card: Card) -> bool:
        """It has a price that its suit does not: it is a queen, say, and not just any heart."""
        price = self.price(card)
        return bool(price) and any(self.price(rank + SUIT[card]) != price for rank in "9T")

    def out_in(self, suit: str | None) -> list[Card]:
        return [card for card in self.out if SUIT[card] == suit]

    def held_in(self, suit: str | None) -> list["Outlook"]:
        return [held for held in self.hand if held.suit == suit]

    def may_hold(self, card: Card) -> bool:
        """Whether someone who is yet to play may hold this unseen card."""
        return any(self.may_be_with(seat, card) for seat in self.later_seats)

    def may_be_with(self, seat: int, card: Card) -> bool:
        return card not in self._lacks[seat]


class Outlook:
    """A card of the hand: how it would fare in this trick, and how it stands in its suit."""

    def __init__(self, trick: Trick, card: Card) -> None:
        view, played = trick.view, [*trick.cards, card]
        self.trick, self.card, self.suit = trick, card, SUIT[card]
        self.led, self.is_trump = SUIT[played[0]], self.suit == view.trumps
        self.price = trick.price(card)
        self.value = trick.pot + self.price  # what taking the trick with it costs, so far

        # The unseen cards of its suit. An equal one wins if it comes later.
        self.under = [other for other in trick.out_in(self.suit) if RANK[other] < RANK[card]]
        self.over = [other for other in trick.out_in(self.suit) if RANK[other] >= RANK[card]]
        self.out = len(self.under) + len(self.over)
        self.height = len(self.under) / (self.out or 1)
        self.reach = self.height, len(self.under)  # how likely it is to take a later trick
        ranks = [RANK[other] for other in view.hand if SUIT[other] == self.suit]
        self.length = len(ranks)
        # The lower cards held, if one of them can go under a card that this one would beat
        is_guarded = any(min(ranks) < RANK[other] for other in self.under)
        self.guards = sorted(rank for rank in ranks if is_guarded and rank < RANK[card])

        self.is_ahead = winning_place(played, view.trumps) == len(trick.cards)
        threats = self.over + ([] if self.is_trump else trick.out_in(view.trumps))
        self.is_sure = self.is_ahead and not any(map(trick.may_hold, threats))
        must_be_beaten = self.is_lead and bool(self.over) and not self.under
        self.is_lost = must_be_beaten or not self.is_ahead

    @property
    def grip(self) -> tuple[int, float]:
        """Of two cards, the one with the greater grip is the likelier to take this trick."""
        if self.is_lost or self.is_sure:
            return (2 if self.is_sure else 0), 0
        return 1, self.height

    @property
    def is_lead(self) -> bool:
        return not self.trick.cards

    @property
    def is_discard(self) -> bool:
        return self.suit != self.led and not self.is_ahead

    @property
    def is_high(self) -> bool:
        return len(self.under) > len(self.over)

    @property
    def void_seat(self) -> int | None:
        """Someone who is yet to play, and is known to have none of the suit led."""
        seats = self.trick.later_seats
        return next((seat for seat in seats if (seat, self.led) in self.trick.voids), None)

    @property
    def may_catch(self) -> Card | None:
        """The heaviest penalty that a later player could put under it."""
        if self.is_lost:
            return None
        trick = self.trick
        discards = [card for card in trick.out if SUIT[card] not in (self.suit, trick.view.trumps)]
        return trick.dearest(filter(trick.may_hold, [*self.under, *discards]))


def _voids(view: BarbuView) -> set[tuple[int, str]]:
    """Each seat that has failed to follow a suit, with that suit."""
    plays = [(seat, SUIT[card]) for seat, card in history(view) if card]
    players = len(view.hand_sizes)
    leads = [plays[place - place % players][1] for place in range(len(plays))]
    return {(seat, led) for (seat, suit), led in zip(plays, leads, strict=True) if suit != led}
