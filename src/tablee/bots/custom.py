"""A user's own bot, named `module:Class`. It runs code, so no name from a network may come here."""

import inspect
import sys
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any

from tablee.bots import Bot, make_bot
from tablee.bots.search import METHODS, require_kernels
from tablee.errors import TableeError
from tablee.games.base import View
from tablee.games.moves import PlayerMove


def bot_name(typed: str) -> str:
    """Case matters only in the name of a class."""
    return typed.strip() if ":" in typed else typed.strip().lower()


def load_bot(name: str, rng: Random) -> Bot:
    """A named bot, or a class from the current folder or any that Python searches."""
    if name in METHODS:
        require_kernels()  # before a long run, and not at its first move
    return _Checked(name, rng) if ":" in name else make_bot(name, rng)


def entrant(bot: str | Bot, rng: Random) -> Bot:
    return load_bot(bot, rng) if isinstance(bot, str) else _Live(bot)


def name_of(bot: str | Bot) -> str:
    """A live bot goes by its `name` if it has one, and else by its class."""
    return bot if isinstance(bot, str) else str(getattr(bot, "name", type(bot).__name__))


def source_file(name: str) -> str | None:
    """Where a user's bot is written, once it is loaded."""
    module = sys.modules.get(name.partition(":")[0]) if ":" in name else None
    return getattr(module, "__file__", None)


class _Checked:
    """Whatever goes wrong in a user's bot becomes a refusal that names it."""

    def __init__(self, name: str, rng: Random) -> None:
        self._name = name
        module, _, attribute = name.partition(":")
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            kind = getattr(import_module(module), attribute)
            bot: Any = kind(rng=rng) if "rng" in inspect.signature(kind).parameters else kind()
            self._choose = bot.choose
        except (Exception, SystemExit) as error:
            raise TableeError("cannot_load_bot", given=name, reason=_cause(error)) from error

    def choose(self, view: View) -> PlayerMove:
        try:
            move = self._choose(view)
        except (Exception, SystemExit) as error:
            line = inspect.trace(0)[-1]
            cause = f"{_cause(error)} ({Path(line.filename).name}:{line.lineno})"
            raise TableeError("bot_failed", given=self._name, reason=cause) from error
        return _legal(move, view, self._name)


class _Live:
    """Its own exceptions pass, since the program that gave it wants their tracebacks."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def choose(self, view: View) -> PlayerMove:
        return _legal(self._bot.choose(view), view, name_of(self._bot))


def _legal(move: object, view: View, name: str) -> PlayerMove:
    if move not in view.legal:
        raise TableeError("bot_move_illegal", given=name, move=repr(move)[:80])
    return view.legal[view.legal.index(move)]


def _cause(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:200]
