"""The play of a Bataille: pairs, battles, rounds and winnings."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Any

from tablee.cards import RANK, Card, deck, shuffled
from tablee.errors import IllegalMove, RulesError
from tablee.games.base import Game, check_same_cards
from tablee.games.bataille.rules import BatailleRules
from tablee.games.bataille.view import BatailleView
from tablee.games.events import BattleBegan, Flipped, PairSetAside, PileTaken, Shuffled
from tablee.games.moves import Flip, Move, PlayerMove, Shuffle

SEATS = (0, 1)


class Bataille(Game[BatailleRules, BatailleView]):
    name = "bataille"
    default_players = 2
    player_range = (2, 2)
    has_choices = False
    timing = "together"
    counts = "cards"
    usual_pace_ms = 900
    rules_type = BatailleRules

    @property
    def idle_options(self) -> set[str]:
        return set() if self.rules.winnings == "under" else {"pickup"}

    @property
    def standings(self) -> tuple[int, ...]:
        return tuple(map(self._count, SEATS))

    @property
    def can_loop(self) -> bool:
        return self.rules.winnings == "under"

    def _set_up(self, cards: list[Card] | None) -> list[Card]:
        if self.players != 2:
            raise RulesError("two_players_only", given=self.players)
        self.rounds = self.flips = 0
        self._packs: list[deque[Card]] = [deque(), deque()]
        self._winnings: list[list[Card]] = [[], []]
        self._piles: list[list[Card]] = [[], []]
        self._waiting: deque[tuple[Card, Card]] = deque()
        self._positions: set[tuple[bytes, ...]] = set()
        # The battle being fought
        self._ties = 0
        self._hunted: int | None = None
        self._face_down = 0
        self._hidden: set[int] = set()  # the heights, on both piles, of the face-down pairs
        # The pair being laid
        self._to_flip: list[int] = []
        self._supplier: int | None = None
        return cards or deck(self.rules.deck)

    def _deal(self, hands: Sequence[Sequence[Card]]) -> None:
        self._packs = [deque(hand) for hand in hands]
        self._positions.add(self._position())
        self._begin_pair()

    def _move(self, move: PlayerMove | Shuffle) -> None:
        if isinstance(move, Flip):
            self._flip(move.seat)
        elif isinstance(move, Shuffle):
            self._shuffle(move.seat, move.cards)
        else:
            raise IllegalMove("wrong_move", given=move.type)
        self.chance = "shuffle" if not self.is_over and self._to_shuffle() else None

    # A pair

    def _begin_pair(self) -> None:
        holders = [seat for seat in SEATS if self._count(seat)]
        if not holders:
            self._end("draw")
        elif len(holders) == 1 and self.rules.running_out == "loses":
            self._end("won", holders)
        else:
            self._supplier = holders[0] if len(holders) == 1 else None
            self._to_flip = holders if self._supplier is None else holders * 2
            # Ruling: once the hunted rank is gone, the higher card of a pair wins.
            if self._hunted and not self._is_held(self._hunted):
                self._hunted = None

    def _flip(self, seat: int) -> None:
        if seat not in self._to_flip:
            raise IllegalMove("not_your_turn", seat=self._turn())
        self._to_flip.remove(seat)
        supplying = seat in self._to_flip  # a supplier's first card goes to his opponent
        onto = 1 - seat if supplying else seat
        card = self._packs[seat].popleft()
        self._piles[onto].append(card)
        self.flips += 1
        if self._face_down:
            self._hidden.add(len(self._piles[onto]) - 1)
        self._events.append(Flipped(seat, None if self._face_down else card, onto))

        if supplying and RANK[card] == self._hunted:
            self._take(onto)  # Ruling: the second card is not laid.
        elif not self._to_flip:
            self._judge_pair()
        elif supplying and not self._count(seat):  # only in a puzzle with an odd number of cards
            self._end("draw")

    def _judge_pair(self) -> None:
        ranks = [RANK[pile[-1]] for pile in self._piles]
        if self._face_down:
            self._face_down -= 1
        elif ranks[0] == ranks[1]:
            self._tie(ranks[0])
        elif self._hunted is None:
            return self._take(ranks.index(max(ranks)))
        elif self._hunted in ranks:
            return self._take(ranks.index(self._hunted))
        return self._begin_pair()

    def _tie(self, rank: int, waited: bool = False) -> None:
        battle = self.rules.battle
        if battle == "match" and self._ties:
            pair = (self._piles[0].pop(), self._piles[1].pop())
            self._waiting.append(pair)
            self._events.append(PairSetAside(pair))
            return
        self._ties += 1
        if battle == "match":
            self._hunted = rank
        else:
            self._face_down = {"escalating": self._ties, "one-down": 1, "three-down": 3}[battle]
        self._events.append(BattleBegan(rank, self._ties, waited))

    # A round

    def _take(self, winner: int) -> None:
        first = 0 if self.rules.pickup == "seat-order" else winner
        cards = self._piles[first] + self._piles[1 - first]
        (self._packs if self.rules.winnings == "under" else self._winnings)[winner].extend(cards)
        self._piles, self._hidden, self._to_flip = [[], []], set(), []
        self._ties, self._hunted, self._supplier = 0, None, None
        self.rounds += 1
        self._events.append(PileTaken(winner, len(cards)))

        counts = self.standings
        if not self._waiting and not all(counts):
            self._end("won", [winner])
        elif not self._waiting and 0 < self.rules.max_rounds <= self.rounds:
            self._end("limit", [seat for seat in SEATS if counts[seat] == max(counts)])
        elif self.can_loop and self._repeats():
            self._end("endless")
        else:
            if self._waiting:
                pair = self._waiting.popleft()
                self._piles = [[card] for card in pair]
                self._tie(RANK[pair[0]], waited=True)
            self._begin_pair()

    def _repeats(self) -> bool:
        known = len(self._positions)
        self._positions.add(self._position())
        return len(self._positions) == known

    def _position(self) -> tuple[bytes, ...]:
        waiting = [pair[0] for pair in self._waiting]
        return tuple(bytes(RANK[card] for card in cards) for cards in (*self._packs, waiting))

    # Winnings

    def _to_shuffle(self) -> list[int]:
        if self.rules.winnings == "under-shuffled":
            return [seat for seat in SEATS if self._winnings[seat]]
        return [seat for seat in self._to_flip if not self._packs[seat]]

    def _shuffle(self, seat: int, cards: Sequence[Card]) -> None:
        if seat not in self._to_shuffle():
            raise IllegalMove("no_shuffle_due")
        check_same_cards(cards, self._winnings[seat])
        self._packs[seat].extend(cards)
        self._winnings[seat] = []
        self._events.append(Shuffled(seat, len(cards)))

    def draw_chance(self, rng: Random) -> Move | None:
        if self.chance == "shuffle":
            seat = self._to_shuffle()[0]
            return Shuffle(seat, shuffled(self._winnings[seat], rng))
        return super().draw_chance(rng)

    def _count(self, seat: int) -> int:
        return len(self._packs[seat]) + len(self._winnings[seat])

    def _is_held(self, rank: int) -> bool:
        return any(RANK[card] == rank for held in (*self._packs, *self._winnings) for card in held)

    # What can be seen

    def _turn(self) -> int:
        return self._to_flip[0]

    def _legal_moves(self) -> list[PlayerMove]:
        return [Flip(seat) for seat in SEATS if seat in self._to_flip]

    def _view(self, seat: int | None, legal: tuple[PlayerMove, ...]) -> BatailleView:
        return BatailleView(
            seat=seat,
            legal=legal,
            rules=self.rules,
            packs=tuple(map(len, self._packs)),
            winnings=tuple(map(len, self._winnings)),
            piles=tuple(
                tuple(None if height in self._hidden else card for height, card in enumerate(pile))
                for pile in self._piles
            ),
            waiting=tuple(self._waiting),
            ties=self._ties,
            hunted=self._hunted,
            face_down=self._face_down,
            supplier=self._supplier,
            to_flip=tuple(move.seat for move in self.legal_moves()),
            rounds=self.rounds,
            flips=self.flips,
        )

    def summary(self) -> dict[str, Any]:
        cards = list(self.standings)
        return super().summary() | {"cards": cards, "rounds": self.rounds, "flips": self.flips}
