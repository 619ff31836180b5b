"""Input: whole lines for Barbu, and single keys for the two Batailles."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.cli.terminal.raw_keys import END_OF_INPUT, read_key, unbuffered
from tablee.cli.terminal.screen import Screen, paint
from tablee.interrupts import wakeful

# One key a player, far apart, and in the same place on French and English keyboards.
PLAYER_KEYS = "slvnetikxh"
FLIP, AUTO, UNDO, QUIT, HELP = " ", "a", "u", "q", "?"


class Quit(Exception):
    """The player asked to stop, or the input ran out."""


def read_line(screen: Screen, prompt: str, keep_capitals: bool = False) -> str:
    screen.console.print(paint(prompt + " ", "bold"), end="", soft_wrap=True)
    with wakeful():
        line = sys.stdin.readline(1000) if sys.stdin else ""
    if not (line and screen.is_terminal and sys.stdin.isatty()):
        screen.say(line.strip())  # nothing echoed it
    answer = line.strip()
    if not (keep_capitals and len(answer) == 1):
        answer = answer.lower()
    if not line or answer in (QUIT, "quit", "quitter"):
        raise Quit
    return answer


class Keys:
    """Single keys from a terminal. From a pipe, each line is a key, and no time passes."""

    def __init__(self, screen: Screen, are_live: bool) -> None:
        self._screen, self.are_live = screen, are_live

    def wait(self, seconds: float | None = None) -> str | None:
        """The next key, or None if `seconds` pass first."""
        if not self.are_live:
            return None if seconds is not None else read_line(self._screen, ">")[:1] or FLIP
        key = (read_key(None if seconds is None else max(seconds, 0)) or "").lower()
        if key in (QUIT, END_OF_INPUT):
            raise Quit
        return FLIP if key in ("\r", "\n") else key or None


@contextmanager
def single_keys(screen: Screen) -> Iterator[Keys]:
    if screen.is_terminal and sys.stdin and sys.stdin.isatty():
        with unbuffered():
            yield Keys(screen, are_live=True)
    else:
        yield Keys(screen, are_live=False)
