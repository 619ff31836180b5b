"""Output that suits the terminal: coloured or not, wide or narrow, or a pipe."""

import os
import time

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.text import Text

from tablee.language.names import printable

_GLUE = "\ue000"  # a character for private use, which `printable` lets through in no text


class Screen:
    def __init__(self, pace_ms: int = 0, stderr: bool = False) -> None:
        self.console = Console(
            stderr=stderr,
            markup=False,
            emoji=False,
            highlight=False,
            color_system=None if os.environ.get("NO_COLOR") else "auto",
        )
        self.is_terminal = self.console.file.isatty()
        self.pace = pace_ms / 1000 if self.is_terminal else 0.0

    def say(self, text: str = "", style: str = "", indent: int = 0) -> None:
        """Print text as text, wrapped, with its red cards in red."""
        # Rich breaks lines at any space, so a no-break space is hidden from it meanwhile.
        painted = paint(text, style)
        painted.plain = painted.plain.replace("\xa0", _GLUE)
        painted = Text("\n").join(painted.wrap(self.console, max(1, self.console.width - indent)))
        painted.plain = painted.plain.replace(_GLUE, "\xa0")
        self.show(Padding(painted, (0, 0, 0, indent), expand=False) if indent else painted)

    def show(self, what: RenderableType) -> None:
        self.console.print(what)

    def command(self, text: str) -> None:
        """A line to copy, which must not be broken."""
        self.console.print(paint("  " + text, "bold"), soft_wrap=True)

    def heading(self, text: str) -> None:
        self.say()
        self.say(text, "bold underline")

    def pause(self, times: float = 1) -> None:
        time.sleep(self.pace * times)

    def wipe(self) -> None:
        """Leave nothing to read, even by scrolling back."""
        if self.console.is_dumb_terminal:
            self.say("\n" * self.console.height)
        elif self.is_terminal:
            self.console.clear()
            if not self.console.legacy_windows:
                self.console.file.write("\x1b[3J")


def paint(text: str, style: str = "") -> Text:
    painted = Text("\n".join(map(printable, text.split("\n"))), style)
    painted.highlight_regex(r"(10|\w)[♣♠]", "bold")
    painted.highlight_regex(r"(10|\w)[♥♦]\*?", "bold red")
    return painted
