"""Where a terminal's game is saved, and when."""

import secrets
import threading
from contextlib import suppress
from datetime import datetime
from functools import cached_property
from pathlib import Path

from tablee.cli.terminal.screen import Screen
from tablee.errors import TableeError
from tablee.language import _
from tablee.records.files import data_folder, file_error, holds_something
from tablee.records.record import Record, read_record, write_record

SAVE_EVERY_S = 0.5


class Saver:
    """A game goes to the file that was named for it, or failing that to a new one."""

    def __init__(self, record: Record, screen: Screen, named: Path | None) -> None:
        self._record, self._screen, self.named = record, screen, named
        self._has_used_fallback = False
        self._thread = threading.Thread(target=self._save_changes, daemon=True)
        self._stopping = threading.Event()

    @cached_property
    def fallback(self) -> Path:
        try:
            folder = data_folder("games")
        except TableeError:
            folder = Path()
        stamp = f"{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(3)}"
        return folder / f"{self._record.game.name}-{stamp}.json"

    def claim_named_file(self, is_resumed_in_place: bool) -> None:
        """A file that cannot be written is better known before the game."""
        if self.named:
            if not is_resumed_in_place:
                self._move_earlier_game(self.named)
            write_record(self.named, self._record)

    def start(self) -> None:
        """Save as the game goes: Windows ends the process at once when its window closes.

        A thread does it, so that the disk delays neither a slap nor a game between bots.
        """
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def save(self) -> Path:
        """Save the game as the program ends, and return its file."""
        if self.named:
            try:
                write_record(self.named, self._record)
            except TableeError as error:
                write_record(self.fallback, self._record)
                self._screen.say(str(error), "yellow")
                return self.fallback
            self.remove_fallback()
            return self.named
        write_record(self.fallback, self._record)
        return self.fallback

    def remove_fallback(self) -> None:
        if self._has_used_fallback:
            with suppress(OSError):
                self.fallback.unlink()

    def _save_changes(self) -> None:
        saved = None
        while not self._stopping.wait(SAVE_EVERY_S):
            game = self._record.game  # an undo replaces it
            if (state := (game, len(game.moves))) != saved:
                with suppress(TableeError):  # it is tried again, and the last save will complain
                    self._save_quietly()
                    saved = state

    def _save_quietly(self) -> None:
        # A pipe would get a copy each time. On Windows, a file is refused while it is being read.
        with suppress(TableeError, OSError):
            if self.named and self.named.is_file():
                write_record(self.named, self._record)
                self.remove_fallback()
                return
        self._has_used_fallback = True
        write_record(self.fallback, self._record)

    def _move_earlier_game(self, path: Path) -> None:
        """A game that is in the file is moved to another name. Any other file is refused."""
        if not holds_something(path):
            return
        try:
            read_record(path)
        except TableeError:
            raise TableeError("would_replace", path=str(path)) from None
        moved = path.with_stem(f"{path.stem}-{secrets.token_hex(2)}")
        try:
            path.rename(moved)
        except OSError as error:
            raise file_error("cannot_write", moved, error) from error
        self._screen.say(_("The game that was in that file is now in {path}.", path=moved))
