"""The cards that the players hold, as opposed to those at stake."""

from collections import deque
from collections.abc import Iterable

from tablee.cards import RANK, Card


class Holdings:
    def __init__(self, players: int) -> None:
        self.packs: list[deque[Card]] = [deque() for _ in range(players)]
        self.winnings: list[list[Card]] = [[] for _ in range(players)]  # that await a shuffle

    def count(self, seat: int) -> int:
        return len(self.packs[seat]) + len(self.winnings[seat])

    def holders(self, seats: Iterable[int]) -> list[int]:
        """Those of these seats that have a card."""
        return [seat for seat in seats if self.packs[seat] or self.winnings[seat]]

    def is_held(self, rank: int, seats: Iterable[int]) -> bool:
        for seat in seats:
            for card in (*self.packs[seat], *self.winnings[seat]):
                if RANK[card] == rank:
                    return True
        return False
