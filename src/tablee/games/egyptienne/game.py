"""The play of a Bataille égyptienne: flips, claims, slaps and mummies."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from tablee.cards import RANK, Card, deck
from tablee.errors import IllegalMove, RulesError
from tablee.games.base import Game, places_by
from tablee.games.egyptienne.rules import CHANCES, REMEDIES, EgyptienneRules, combination
from tablee.games.egyptienne.view import EgyptienneView
from tablee.games.events import (
    BecameMummy,
    Claimed,
    Flipped,
    MummyReturned,
    PileTaken,
    Slapped,
    SlappedFalsely,
    WentOut,
)
from tablee.games.moves import Collect, Flip, PlayerMove, Shuffle, Slap


class Egyptienne(Game[EgyptienneRules, EgyptienneView]):
    name = "egyptienne"
    default_players = 2
    player_range = (2, 10)
    has_choices = False
    timing = "real-time"
    counts = "cards"
    usual_pace_ms = 1000
    remedies = REMEDIES
    rules_type = EgyptienneRules

    @property
    def idle_options(self) -> set[str]:
        return set() if self.rules.slaps else {"mummy", "false_slap"}

    @property
    def standings(self) -> tuple[int, ...]:
        return tuple(map(len, self._packs))

    @property
    def has_slaps(self) -> bool:
        return bool(self.rules.slaps)

    @property
    def can_loop(self) -> bool:
        return not self.rules.slaps

    def _set_up(self, cards: list[Card] | None) -> list[Card]:
        self._check_players()
        if self.players > 5 and self.rules.decks == 1:
            raise RulesError("needs_two_decks")
        self.rounds = self.flips = 0
        self._packs: list[deque[Card]] = [deque() for _ in range(self.players)]
        self._out: set[int] = set()
        self._left_at = [0] * self.players  # the move that took a seat's last card, or put it out
        self._positions: set[tuple[int | bytes, ...]] = set()
        self._begin_round(0)
        return cards or deck(self.rules.deck) * self.rules.decks

    def _begin_round(self, seat: int) -> None:
        self._seat = seat  # to flip, or to collect
        self._pile: list[Card] = []
        self._burnt: list[Card] = []
        self._claimant: int | None = None
        self._chances = 0
        self._last_try: set[int] = set()  # mummies who must win this slap
        self._barred_for_flip: set[int] = set()
        self._barred_for_round: set[int] = set()

    def _deal(self, hands: Sequence[Sequence[Card]]) -> None:
        self._packs = [deque(hand) for hand in hands]
        self._positions.add(self._position())

    def _move(self, move: PlayerMove | Shuffle) -> None:
        mummies = self._mummies()
        if isinstance(move, Slap):
            self._slap(move.seat, mummies)
        elif not isinstance(move, Flip | Collect):
            raise IllegalMove("wrong_move", given=move.type)
        elif move.seat != self._seat:
            raise IllegalMove("not_your_turn", seat=self._seat)
        elif move != self._due():
            raise IllegalMove("must_collect" if isinstance(move, Flip) else "nothing_to_collect")
        elif isinstance(move, Flip):
            self._flip(move.seat, mummies)
        else:
            self._take(move.seat)
        if self.rules.slaps and not self.is_over:
            self._events.extend(BecameMummy(s) for s in self._mummies() if s not in mummies)

    def _due(self) -> Flip | Collect:
        claim_stands = self._claimant is not None and not self._chances
        return Collect(self._seat) if claim_stands else Flip(self._seat)

    # Flips and claims

    def _flip(self, seat: int, mummies: list[int]) -> None:
        card = self._packs[seat].popleft()
        self._pile.append(card)
        self.flips += 1
        self._events.append(Flipped(seat, card))
        self._barred_for_flip.clear()
        if not self._packs[seat]:  # Ruling: a mummy's try is never lost to an earlier bar.
            self._barred_for_round.discard(seat)
            self._left_at[seat] = len(self.moves)
        self._put_out(self._last_try)
        one_try = self.rules.mummy == "one-try" and combination(self._pile, self.rules.slaps)
        self._last_try = set(mummies) - self._out if one_try else set()

        follower = self._next_with_cards(seat)
        if RANK[card] in CHANCES:
            self._claim(seat, follower, CHANCES[RANK[card]])
        elif self._claimant is not None:
            # Ruling: a challenger who runs out of cards has used up his chances.
            self._chances = self._chances - 1 if self._packs[seat] else 0
            if not self._chances:
                self._seat = self._claimant
        elif follower is not None:
            self._seat = follower
        elif not self._may_flip_alone(seat):
            self._claim(seat, None, 0)

    def _claim(self, seat: int, challenger: int | None, chances: int) -> None:
        self._claimant = seat
        self._seat, self._chances = (seat, 0) if challenger is None else (challenger, chances)
        self._events.append(Claimed(seat, challenger, self._chances))

    def _next_with_cards(self, seat: int) -> int | None:
        others = ((seat + step) % self.players for step in range(1, self.players))
        return next((other for other in others if self._packs[other]), None)

    def _may_flip_alone(self, seat: int) -> bool:
        """Ruling: a lone player goes on as long as a mummy could still slap back in."""
        return bool(self._packs[seat] and self.rules.slaps) and len(self._out) < self.players - 1

    # Slaps and mummies

    def _slap(self, seat: int, mummies: list[int]) -> None:
        if refusal := self._why_no_slap(seat):
            raise IllegalMove(refusal)
        if good := combination(self._pile, self.rules.slaps):
            self._events.append(Slapped(seat, good))
            if seat in mummies:
                self._events.append(MummyReturned(seat))
            self._take(seat)
            return
        # Ruling: a false slap burns cards, but never a player's last; a mummy is out.
        pack, owed = self._packs[seat], self.rules.false_slap
        burnt = [pack.popleft() for _ in range(min(owed, len(pack) - 1))]
        self._burnt += burnt
        (self._barred_for_round if owed and not burnt else self._barred_for_flip).add(seat)
        self._events.append(SlappedFalsely(seat, len(burnt)))
        if seat in mummies:
            self._put_out({seat})

    def _why_no_slap(self, seat: int) -> str | None:
        if not self.rules.slaps:
            return "no_slaps"
        if seat in self._out:
            return "player_out"
        if not self._pile:
            return "empty_pile"
        if seat in self._barred_for_flip or seat in self._barred_for_round:
            return "slap_barred"
        return None

    def _mummies(self) -> list[int]:
        return [
            seat
            for seat, pack in enumerate(self._packs)
            if not pack and seat != self._claimant and seat not in self._out
        ]

    def _put_out(self, seats: set[int]) -> None:
        self._out |= seats
        for seat in sorted(seats):
            self._left_at[seat] = len(self.moves)
            self._events.append(WentOut(seat))

    # A round

    def _take(self, seat: int) -> None:
        cards = self._burnt + self._pile
        self._packs[seat].extend(cards)
        self.rounds += 1
        self._events.append(PileTaken(seat, len(cards)))
        self._put_out(self._last_try - {seat})
        self._begin_round(seat)
        if len(self._packs[seat]) == len(self.cards):
            self._end("won", [seat])
        elif self.can_loop:
            position = self._position()
            if position in self._positions:
                self._end("endless")
            self._positions.add(position)

    def _position(self) -> tuple[int | bytes, ...]:
        figures = (bytes(CHANCES.get(RANK[card], 0) for card in pack) for pack in self._packs)
        return (self._seat, *figures)

    # What can be seen

    def _turn(self) -> int:
        return self._seat

    def _legal_moves(self) -> list[PlayerMove]:
        slaps = [Slap(seat) for seat in range(self.players) if not self._why_no_slap(seat)]
        return [self._due(), *slaps]

    @property
    def places(self) -> tuple[int, ...]:
        """After those who have cards come the mummies, then those who are out: the latest first."""
        return places_by(
            [
                (count, seat not in self._out, 0 if count else self._left_at[seat])
                for seat, count in enumerate(self.standings)
            ]
        )

    def _view(self, seat: int | None, legal: tuple[PlayerMove, ...]) -> EgyptienneView:
        return EgyptienneView(
            seat=seat,
            legal=legal,
            rules=self.rules,
            packs=tuple(map(len, self._packs)),
            pile=tuple(self._pile),
            burnt=len(self._burnt),
            to_act=self.to_act,
            claimant=self._claimant,
            chances=self._chances,
            mummies=tuple(self._mummies()) if self.rules.slaps and not self.chance else (),
            out=tuple(sorted(self._out)),
            rounds=self.rounds,
            flips=self.flips,
            barred=tuple(sorted((self._barred_for_flip | self._barred_for_round) - self._out)),
            places=self.places if self.is_over else (),
        )

    def summary(self) -> dict[str, Any]:
        return super().summary() | {
            "cards": list(self.standings),
            "rounds": self.rounds,
            "flips": self.flips,
            "out": sorted(self._out),
        }
