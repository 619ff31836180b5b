"""Every refusal is a code and the facts behind it; `language/errors.py` has the words."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any


class TableeError(ValueError):
    """Input that was understood and refused. `str(error)` says why, in the current language."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        from tablee.language.errors import describe_error

        return describe_error(self)


class RulesError(TableeError):
    """An option, or a number of players, that the game does not have."""


class IllegalMove(TableeError):
    """A move that the rules forbid. The game is as it was."""


class WrongKind(TableeError, TypeError):
    """An argument that is not of the kind that a function takes."""


class RecordError(TableeError):
    """A record that cannot be replayed. `move` is the index of its bad move, if it has one."""

    move: int | None = None

    @classmethod
    def caused_by(cls, error: TableeError, move: int | None = None) -> "RecordError":
        refusal = cls(error.code, **error.details)
        refusal.move = move
        return refusal


@contextmanager
def suppress_codes(*codes: str) -> Iterator[None]:
    """As `contextlib.suppress`, for the errors that have one of these codes."""
    try:
        yield
    except TableeError as error:
        if error.code not in codes:
            raise


def unknown_name(name: object, known: Iterable[str]) -> dict[str, Any]:
    """The details of an error about a misspelt name, with the nearest right one."""
    choices = list(known)
    nearest = get_close_matches(str(name)[:50].lower(), choices, n=1)
    return {"given": name, "choices": choices, "nearest": nearest[0] if nearest else None}
