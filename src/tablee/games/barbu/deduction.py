"""A deal of which only some cards are known: what its moves prove, and hands that fit them.

It states no rule. It asks the step which cards each move rules out, and then has the game itself
play the move, with hands that hold none of those.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from tablee.cards import Card
from tablee.errors import IllegalMove
from tablee.games.barbu.deal import CardPlay
from tablee.games.barbu.match import Barbu
from tablee.games.moves import Deal, Play, PlayerMove

Hands: TypeAlias = list[list[Card]]


class Deduced(NamedTuple):
    game: Barbu  # after the moves that hold; the cards that are not known lie where they could
    known: Hands  # the cards that each seat is known to have been dealt
    refusal: IllegalMove | None  # of the first move that does not hold
    may_go_on: bool  # the last move was an ace in domino, and its player may have kept the turn

    def is_known(self, seat: int) -> bool:
        return len(self.known[seat]) == self.game.setup.hand_size

    def check_known(self, *seats: int) -> None:
        for seat in seats:
            if not self.is_known(seat):
                raise IllegalMove("hand_unknown", seat=seat, count=self.game.setup.hand_size)


def deduce(
    before: Barbu,
    hands: Sequence[Sequence[Card]],
    moves: Sequence[PlayerMove],
    goes_on: bool = False,
) -> Deduced:
    """Deal hands that may be short or empty, and play these moves for as long as they hold.

    `before` is waiting for a deal. If the last move leaves it open whether its player has kept the
    turn, `goes_on` says so.
    """
    deal, refusal, held = _PartlyKnown(before, hands), None, 0
    for move, following in zip(moves, [*moves[1:], None], strict=False):
        try:
            keeps_turn = following.seat == move.seat if following else goes_on
            deal.apply(move, keeps_turn)
        except IllegalMove as error:
            refusal = error
            break
        held += 1
    game = before.copy()
    for one in [Deal(tuple(map(tuple, deal.dealt))), *moves[:held]]:
        game.apply(one)
    return Deduced(game, deal.known(), refusal, deal.may_go_on)


class _Hidden(NamedTuple):
    """The cards that nobody has seen, and all that is known of where they are."""

    cards: list[Card]
    room: list[int]  # how many of them each seat holds
    lacks: list[frozenset[Card]]
    promises: list[tuple[int, set[Card]]]  # a seat holds at least one of these cards

    def shown(self, seat: int, card: Card) -> "_Hidden":
        """What is known once this seat has played one of the hidden cards."""
        cards, room = list(self.cards), list(self.room)
        cards.remove(card)
        room[seat] -= 1
        promises = [(one, some) for one, some in self.promises if one != seat or card not in some]
        return _Hidden(cards, room, self.lacks, promises)

    def lacking(self, seat: int, cards: set[Card]) -> "_Hidden":
        lacks = list(self.lacks)
        lacks[seat] |= cards
        return self._replace(lacks=lacks)

    def holding_one_of(self, seat: int, cards: set[Card]) -> "_Hidden":
        return self._replace(promises=[*self.promises, (seat, cards)])

    def shared_out(self) -> Hands | None:
        """One way in which the cards could lie, if there is any."""
        hands: Hands = [[] for _ in self.room]
        for card in self.cards:
            if not self._place(card, hands, set()):
                return None
        broken = [(seat, some) for seat, some in self.promises if some.isdisjoint(hands[seat])]
        if not broken:
            return hands
        seat, some = broken[0]
        for card in sorted(some.intersection(self.cards) - self.lacks[seat]):
            if self.room[seat] and (found := self.shown(seat, card).shared_out()):
                found[seat].append(card)
                return found
        return None

    def _place(self, card: Card, hands: Hands, full: set[int]) -> bool:
        """Find a hand for a card, moving others on if need be: an augmenting path."""
        seats = [s for s, lacks in enumerate(self.lacks) if card not in lacks and s not in full]
        for seat in seats:
            if len(hands[seat]) < self.room[seat]:
                hands[seat].append(card)
                return True
        full.update(seats)
        for seat in seats:
            for place, other in enumerate(hands[seat]):
                if self._place(other, hands, full):
                    hands[seat][place] = card
                    return True
        return False


class _PartlyKnown:
    def __init__(self, before: Barbu, hands: Sequence[Sequence[Card]]) -> None:
        _check_hands(before, hands)
        self._held = [list(hand) for hand in hands]  # the known cards that are not yet played
        self._played: Hands = [[] for _ in hands]
        self._proofs: dict[tuple[int, Card], PlayerMove] = {}  # the move that showed each lack
        unseen = Counter(before.cards) - Counter(card for hand in hands for card in hand)
        room = [before.setup.hand_size - len(hand) for hand in hands]
        self._hidden = _Hidden(list(unseen.elements()), room, [frozenset()] * len(hands), [])
        self._guess = self._hidden.shared_out() or []
        self.may_go_on = False
        self._game = before.copy()
        self._game.apply(Deal(tuple(map(tuple, self.dealt))))

    @property
    def dealt(self) -> Hands:
        return _joined(self._played, self._held, self._guess)

    def known(self) -> Hands:
        is_plain = sum(map(bool, self._hidden.room)) <= 1  # one hand has all the rest
        return self.dealt if is_plain else _joined(self._played, self._held)

    def apply(self, move: PlayerMove, goes_on: bool) -> None:
        step, seat = self._game.card_play, move.seat
        if self._game.chance or self._game.is_over:
            raise IllegalMove("deal_over")
        if not step or seat != step.seat:
            self._game.apply(move)  # what is said before the play shows no card
            return
        hidden, held = self._hidden, [list(hand) for hand in self._held]
        shown: Hands = [[] for _ in held]
        if isinstance(move, Play):
            shown[seat].append(move.card)
            if move.card in held[seat]:
                held[seat].remove(move.card)
            else:
                self._check_may_hold(seat, move.card)
                hidden = hidden.shown(seat, move.card)
        if hidden.room[seat]:
            hidden = hidden.lacking(seat, step.ruled_out_by(move, hidden.cards))
        ways = _ways_on(step, move, held[seat], hidden)
        possible = [(way, guess) for way in ways if (guess := way.shared_out())]
        if not possible:
            raise IllegalMove("no_deal_fits", seat=seat)
        hidden, guess = possible[-1 if goes_on else 0]
        step.suppose(_joined(shown, held, guess))
        self._game.apply(move)

        self._proofs = {(seat, card): move for card in hidden.lacks[seat]} | self._proofs
        self._hidden, self._held, self._guess = hidden, held, guess
        self._played, self.may_go_on = _joined(self._played, shown), len(possible) > 1

    def _check_may_hold(self, seat: int, card: Card) -> None:
        hidden = self._hidden
        if card not in self._game.cards:
            raise IllegalMove("card_not_dealt", card=card)
        if card not in hidden.cards:
            for holder, hand in enumerate(self._held):
                if card in hand:
                    raise IllegalMove("card_elsewhere", card=card, seat=holder)
            raise IllegalMove("card_played", card=card)
        if not hidden.room[seat]:
            raise IllegalMove("card_not_his", card=card, seat=seat)
        if proof := self._proofs.get((seat, card)):
            if isinstance(proof, Play) and self._game.view(None).tricks:
                raise IllegalMove("contradicts_card", card=card, seat=seat, other_card=proof.card)
            raise IllegalMove("contradicts_pass", card=card, seat=seat)


def _ways_on(step: CardPlay, move: PlayerMove, held: list[Card], hidden: _Hidden) -> list[_Hidden]:
    """After an ace in domino, a hidden hand either has nothing that fits, or keeps the turn."""
    if not isinstance(move, Play) or step.follow_ups(move.card, held):
        return [hidden]
    if not (fitting := step.follow_ups(move.card, hidden.cards)):
        return [hidden]
    return [hidden.lacking(move.seat, fitting), hidden.holding_one_of(move.seat, fitting)]


def _check_hands(game: Barbu, hands: Sequence[Sequence[Card]]) -> None:
    if game.is_over:
        raise IllegalMove("game_over")
    if len(hands) != game.players:
        raise IllegalMove("bad_hands", count=game.players)
    left = Counter(game.cards)
    for seat, hand in enumerate(hands):
        for card in hand:
            if card not in left:
                raise IllegalMove("card_not_dealt", card=card)
            if not left[card]:
                raise IllegalMove("card_twice", card=card)
            left[card] -= 1
        if len(hand) > game.setup.hand_size:
            raise IllegalMove("hand_too_long", seat=seat, count=game.setup.hand_size)


def _joined(*parts: Hands) -> Hands:
    """Each seat's cards from all these sets of hands, put together."""
    return [[card for some in hand for card in some] for hand in zip(*parts, strict=True)]
