"""A bot's move at a live table: off the event loop, and never the end of the game if it fails."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from random import Random

from tablee import kernels
from tablee.bots import make_bot, warmup
from tablee.bots.knowledge import seeded_by
from tablee.bots.search import METHODS
from tablee.games.barbu.view import BarbuView
from tablee.games.base import View
from tablee.games.moves import PlayerMove

log = logging.getLogger("tablee")
_THINKERS = ThreadPoolExecutor(2, "bot")


def substitute_for(name: str | None) -> str | None:
    """The bot that plays for this one, if it searches and there are no kernels to search with."""
    return "casual" if name in METHODS and not kernels.are_available() else None


async def bot_move(name: str, view: View, repeats: bool = False) -> PlayerMove:
    """A bot that `repeats` always answers a position of Barbu in the same way."""
    if len(view.legal) == 1:
        return view.legal[0]
    rng = seeded_by(view) if repeats and isinstance(view, BarbuView) else None
    return await asyncio.get_running_loop().run_in_executor(_THINKERS, _choose, name, view, rng)


def _choose(name: str, view: View, rng: Random | None = None) -> PlayerMove:
    name = substitute_for(name) or name
    if name in METHODS:
        warmup.start()
        name = name if warmup.is_ready() else "casual"  # nobody at a table waits for a compilation
    try:
        move = make_bot(name, rng).choose(view)
        if move in view.legal:
            return move
        log.error("The bot %s chose an illegal move; baseline plays this one.", name)
    except Exception:
        log.exception("The bot %s failed; baseline plays this move.", name)
    return make_bot("baseline").choose(view)
