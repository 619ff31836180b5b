"""Play a game to its end through `games/`, the way that a simulation's players do."""

from collections.abc import Sequence
from random import Random

from tablee.games import AnyGame
from tablee.games.bataille import Bataille
from tablee.games.egyptienne import Egyptienne, combination
from tablee.games.moves import Move, Slap


def play_out(game: AnyGame, rng: Random, reflexes: Sequence[float], cap: int) -> None:
    """Either Bataille, for at most `cap` rounds. Every good slap is taken, and no false one."""
    assert isinstance(game, Bataille | Egyptienne)
    while not game.is_over and game.rounds < cap:
        game.apply(game.draw_chance(rng) or _slap(game, rng, reflexes) or game.legal_moves()[0])


def _slap(game: AnyGame, rng: Random, reflexes: Sequence[float]) -> Move | None:
    if not (isinstance(game, Egyptienne) and game.rules.slaps):
        return None
    if not combination(game.view(None).pile, game.rules.slaps):
        return None
    slaps = [move for move in game.legal_moves() if isinstance(move, Slap)]
    odds = [reflexes[slap.seat] for slap in slaps]
    return rng.choices(slaps, odds if any(odds) else None)[0]
