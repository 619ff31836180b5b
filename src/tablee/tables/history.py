"""A table's game, and what is known of its moves beyond the record."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from tablee.games.events import Event, Slapped, SlappedFalsely
from tablee.games.moves import Move, Slap
from tablee.tables.settings import Settings
from tablee.tables.store import StoredMove

_decode_move = msgspec.json.Decoder(Move).decode


class Entry(NamedTuple):
    """A move at a table. `sent` is the version on which it was sent, which a repeat must match."""

    move: Move
    sent: int
    reaction_ms: int | None = None

    def stored_at(self, version: int) -> StoredMove:
        text = msgspec.json.encode(self.move).decode()
        return StoredMove(version, text, self.sent, self.reaction_ms)


class SlapTally(Struct):
    won: int = 0
    false: int = 0
    best_ms: int | None = None


class History:
    def __init__(self, settings: Settings, moves: Iterable[StoredMove] = ()) -> None:
        self.game = settings.new_game()
        self.reactions: dict[int, int] = {}  # by the move's index
        self.tallies = [SlapTally() for _ in settings.seats]
        self.false_slaps: set[int] = set()
        # Ana and Bo both flip on version 7. Ana's flip is move 7, so Bo's becomes move 8.
        # If Bo repeats "flip, on 7", `_overtaken[7, his flip]` is 8: it is not played twice.
        # If he sends "flip, on 8", 8 is in `_played_late`: that request is not the one stored.
        self._overtaken: dict[tuple[int, Move], int] = {}
        self._played_late: set[int] = set()
        for index, text, sent, reaction_ms in moves:
            move = _decode_move(text)
            self.note(index, Entry(move, sent, reaction_ms), self.game.apply(move))

    def note(self, index: int, entry: Entry, events: Sequence[Event]) -> None:
        if entry.sent != index:
            self._overtaken[entry.sent, entry.move] = index
            self._played_late.add(index)
        if isinstance(entry.move, Slap):
            tally, ms = self.tallies[entry.move.seat], entry.reaction_ms or 0
            self.reactions[index] = ms
            if isinstance(events[0], Slapped):
                tally.won, tally.best_ms = tally.won + 1, min(ms, tally.best_ms or ms)
            elif isinstance(events[0], SlappedFalsely):
                tally.false += 1
                self.false_slaps.add(index)

    def index_of(self, move: Move, sent: int) -> int | None:
        """The index of the move that this request stored, if it is a repeat."""
        if self.game.moves[sent : sent + 1] == [move] and sent not in self._played_late:
            return sent
        return self._overtaken.get((sent, move))
