"""What a command says when the kernels are still compiling, or cannot run at all."""

import sys
from collections.abc import Iterable
from functools import cache

from tablee import kernels
from tablee.bots import warmup
from tablee.bots.search import METHODS
from tablee.language import _


def wait_for_kernels(bots: Iterable[str] = ("expert",)) -> None:
    """If one of these bots searches, wait until it can, and say why if it takes long."""
    if METHODS.keys().isdisjoint(bots):
        return
    if kernels.load() and not warmup.wait(2):
        print(_("Compiling the bots. This is only slow the first time."), file=sys.stderr)
        while not warmup.wait(0.2):  # on Windows, one long wait would not notice Ctrl-C
            pass


def stand_in_for(bot: str) -> str:
    """At a terminal's table, `casual` plays for a bot that cannot search, and the user is told."""
    if bot not in METHODS or kernels.load():
        return bot
    _tell_once()
    return "casual"


@cache
def _tell_once() -> None:
    print(_("Numba cannot be loaded, so strong and expert play as casual."), file=sys.stderr)
