"""A handicap: how many cards each seat is dealt. It is no rule, since any split is a valid deal.

An empty one is the even deal.
"""

from collections.abc import Sequence
from itertools import islice
from random import Random

from tablee.cards import shuffled
from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.moves import Deal, Move


def check_handicap(game: AnyGame, handicap: Sequence[int]) -> None:
    if not handicap:
        return
    if game.counts != "cards":
        raise TableeError("no_handicap", game=game.name)
    if len(handicap) != game.players:
        raise TableeError("handicap_for_seats", count=game.players)
    if min(handicap) < 1 or sum(handicap) != len(game.cards):
        raise TableeError("bad_handicap", count=len(game.cards))


def draw_with_handicap(game: AnyGame, handicap: Sequence[int], rng: Random) -> Move | None:
    """As `game.draw_chance`, but a deal gives each seat its share."""
    if not (handicap and game.chance == "deal"):
        return game.draw_chance(rng)
    pack = iter(shuffled(game.cards, rng))
    return Deal(tuple(tuple(islice(pack, size)) for size in handicap))
