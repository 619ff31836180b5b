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
    if METHODS.keys().isdisjoint(bots) or not load_kernels() or warmup.wait(2):
        return
    print(_("Compiling the bots. This is only slow the first time."), file=sys.stderr)
    while not warmup.wait(0.2):  # on Windows, one long wait would not notice Ctrl-C
        pass


@cache
def load_kernels() -> bool:
    """Whether kernels can run. If not, the user is told, once."""
    if not kernels.load():
        notice = _(
            "Numba cannot be loaded, so strong and expert play as casual, and simulations are slow."
        )
        print(notice, file=sys.stderr)
    return kernels.are_available()
