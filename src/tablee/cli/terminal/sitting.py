"""A game at one keyboard: who sits where, undoing, and saving."""

import secrets
from datetime import datetime
from pathlib import Path
from random import Random

from tablee.bots import make_bot
from tablee.cli.terminal.screen import Screen
from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.events import Event, GameEnded
from tablee.games.handicap import draw_with_handicap
from tablee.games.moves import Move
from tablee.games.taking_back import before_last_move
from tablee.language import _
from tablee.language.events import describe_event
from tablee.language.names import printable
from tablee.records.files import data_folder, file_error
from tablee.records.record import Record, read_record, write_record


class Sitting:
    def __init__(self, record: Record, screen: Screen, rng: Random, path: Path | None) -> None:
        self.record, self.screen, self.rng, self.path = record, screen, rng, path
        self.names = [printable(name) for name in record.players]
        self.bot_names = {int(seat): name for seat, name in record.extra["bots"].items()}
        # The bots have a generator of their own, so that a seed deals alike whoever plays.
        self.bot_rng = Random(rng.getrandbits(64))
        self.bots = {seat: make_bot(name, self.bot_rng) for seat, name in self.bot_names.items()}
        self.humans = [seat for seat in range(self.game.players) if seat not in self.bots]
        self.plays_forced = False
        self.handicap: list[int] = []

    @property
    def game(self) -> AnyGame:
        return self.record.game

    def draw_chance(self) -> Move | None:
        return draw_with_handicap(self.game, self.handicap, self.rng)

    def tell(self, event: Event, style: str = "") -> None:
        style = "bold green" if isinstance(event, GameEnded) else style
        self.screen.say(printable(describe_event(event, self.game, self.names)), style)

    def undo(self) -> None:
        """Go back to just before the last move that a person made."""
        kept = before_last_move(self.game, self.humans, skip_forced=self.plays_forced)
        if kept is None:
            return self.screen.say(_("There is nothing to undo."), "yellow")
        self.record.game = self.game.rewound(kept)
        return self.screen.say(_("The last move is undone."), "yellow")

    def save(self, anywhere: bool = False) -> None:
        """Write to the sitting's file; or, if need be and `anywhere`, to the data folder."""
        if self.path:
            try:
                return write_record(self.path, self.record)
            except TableeError as error:
                if not anywhere:
                    raise
                self.screen.say(str(error), "yellow")
        try:
            folder = data_folder("games")
        except TableeError:
            folder = Path()
        stamp = f"{datetime.now():%Y%m%d-%H%M}-{secrets.token_hex(2)}"
        self.path = folder / f"{self.game.name}-{stamp}.json"
        return write_record(self.path, self.record)

    def spare_unfinished_game(self) -> None:
        """`--record` replaces its file, but a game that was left there is moved, not lost."""
        try:
            if not (self.path and self.path.is_file()) or read_record(self.path).game.is_over:
                return
        except (TableeError, OSError):
            return
        spare = self.path.with_stem(f"{self.path.stem}-{secrets.token_hex(2)}")
        try:
            self.path.rename(spare)
        except OSError as error:
            raise file_error("cannot_write", spare, error) from error
        self.screen.say(_("The unfinished game in that file is now in {path}.", path=spare))
