"""`tablee simulate --deals`: a file of deals, or a pipe that can be read only once."""

import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.simulation.deals import Lines, deal_lines, packs_on_line, read_deals


class DealsFile:
    def __init__(self, name: str) -> None:
        self._name = name
        self._unread: Lines | None = self._open()
        self.can_be_read_again = name != "-" and Path(name).is_file()

    def players(self) -> int:
        """As many as the first deal has packs."""
        lines = self._lines()
        for number, line in lines:
            if packs := packs_on_line(number, line):
                self._unread = chain([(number, line)], lines)
                return len(packs)
        raise TableeError("no_deals")

    def count(self, game: AnyGame) -> int | None:
        """This checks a file to its end, so that a bad line is refused before any is played."""
        return sum(1 for _deal in self.deals(game)) if self.can_be_read_again else None

    def deals(self, game: AnyGame) -> Iterator[str]:
        return read_deals(game, self._lines())

    def _lines(self) -> Lines:
        lines, self._unread = self._unread or self._open(), None
        return lines

    def _open(self) -> Lines:
        return deal_lines(sys.stdin if self._name == "-" else Path(self._name))
