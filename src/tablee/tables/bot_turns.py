"""A bot's move at a live table: off the event loop, and never the end of the game if it fails."""

import logging
from random import Random

from tablee import kernels
from tablee.bots import make_bot, warmup
from tablee.bots.knowledge import seeded_by
from tablee.bots.search import METHODS
from tablee.games.barbu.view import BarbuView
from tablee.games.base import View
from tablee.games.moves import PlayerMove
from tablee.tables.table import Table
from tablee.tables.work_queue import BOTS

log = logging.getLogger("tablee")


def substitute_for(name: str | None) -> str | None:
    """The bot that plays for this one, if it searches and the kernels are not ready.

    Nobody at a table waits for a compilation.
    """
    if name not in METHODS:
        return None
    if kernels.are_available():
        warmup.start()
    return None if warmup.is_ready() else "casual"


def is_warming_up(table: Table) -> bool:
    """Whether a seat has a substitute only until the kernels are ready."""
    bots = [seat.bot for seat in table.settings.seats] if table.history.game.has_choices else []
    return any(map(substitute_for, bots)) and warmup.is_under_way()


async def bot_move(table: Table, name: str, view: View, is_attended: bool) -> PlayerMove:
    """Where the cards were set, a bot always answers a position of Barbu in the same way."""
    if len(view.legal) == 1:
        return view.legal[0]
    rng = Random(table.rng.getrandbits(128))
    if table.settings.has_set_cards and isinstance(view, BarbuView):
        rng = seeded_by(view)
    # The tables that nobody attends share one topic, and so leave the other threads to people.
    return await BOTS.run(_choose, name, view, rng, topic=table.id if is_attended else "unattended")


def _choose(name: str, view: View, rng: Random) -> PlayerMove:
    name = substitute_for(name) or name
    try:
        move = make_bot(name, rng).choose(view)
        if move in view.legal:
            return move
        log.error("The bot %s chose an illegal move; baseline plays this one.", name)
    except Exception:
        log.exception("The bot %s failed; baseline plays this move.", name)
    return make_bot("baseline").choose(view)
