"""A game at one keyboard: who sits where, and undoing."""

from functools import cached_property
from random import Random

from tablee.bots import Bot, check_bot_name, make_bot
from tablee.cli.kernels import stand_in_for
from tablee.cli.terminal.screen import Screen
from tablee.games import AnyGame
from tablee.games.events import Event, GameEnded
from tablee.games.handicap import draw_with_handicap
from tablee.games.moves import Move
from tablee.games.taking_back import before_last_move
from tablee.language import _
from tablee.language.events import describe_event
from tablee.language.names import printable
from tablee.records.record import Record


class Sitting:
    def __init__(self, record: Record, screen: Screen, rng: Random) -> None:
        self.record, self.screen, self.rng = record, screen, rng
        self.names = [printable(name) for name in record.players]
        self.bot_names = {int(seat): name for seat, name in record.extra["bots"].items()}
        # The bots have a generator of their own, so that a seed deals alike whoever plays.
        self.bot_rng = Random(rng.getrandbits(64))
        for name in self.bot_names.values():
            check_bot_name(name)
        self.humans = [seat for seat in range(self.game.players) if seat not in self.bot_names]
        self.plays_forced = False
        self.handicap: list[int] = []

    @property
    def game(self) -> AnyGame:
        return self.record.game

    @cached_property
    def bots(self) -> dict[int, Bot]:
        """They are made at their first move, when it is known whether the kernels have compiled."""
        names = self.bot_names.items()
        return {seat: make_bot(stand_in_for(name), self.bot_rng) for seat, name in names}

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
