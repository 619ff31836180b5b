"""How far back a game goes when a move is taken back. That is always a prefix of its moves."""

from collections.abc import Collection

from tablee.games import AnyGame
from tablee.games.moves import Deal, Double, Shuffle


def before_last_move(game: AnyGame, seats: Collection[int], skip_forced: bool) -> int | None:
    """How many moves come before the last one of these seats; None if they have made none.

    With `skip_forced`, a move that was the only legal one does not count.
    """
    replay, found = game.rewound(0), None
    for index, move in enumerate(game.moves):
        is_theirs = not isinstance(move, Deal | Shuffle) and move.seat in seats
        if is_theirs and not (skip_forced and len(replay.legal_moves()) == 1):
            found = index
        replay.apply(move)
    return None if found is None else _start_of_turn(game, found)


def _start_of_turn(game: AnyGame, index: int) -> int:
    """A speaker's doubles, and the pass that ends them, are taken back together."""
    last = game.moves[index - 1]
    if isinstance(last, Double):
        view = game.rewound(index).view(None)
        if view.step == "doubling" and view.to_act == last.seat:
            return _start_of_turn(game, index - 1)
    return index
