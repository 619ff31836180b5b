"""Play one game of a simulation through `games/`, drawing the numbers that its kernel drew."""

from random import Random
from typing import Any

import numpy as np

from tablee.bots import make_bot
from tablee.bots.custom import load_bot
from tablee.games import AnyGame
from tablee.games.moves import Choose, Deal, Move, Play
from tablee.kernels.barbu.cards import CODE, PASS
from tablee.kernels.batailles.table import shuffle
from tablee.kernels.chance import Stream, below, fraction
from tablee.kernels.streams import stream_of
from tablee.simulation.plan import Plan
from tablee.simulation.playout import play_out

MATCHES_A_STREAM = 1024  # the Barbu kernel plays this many from one stream and one pack


def replay(plan: Plan, number: int) -> AnyGame:
    with np.errstate(over="ignore"):  # the generator wraps around by design
        if plan.bots:
            return _compiled_match(plan, number) if plan.is_compiled else _match(plan, number)
        game = plan.game.rewound(0)
        play_out(game, _StreamRandom(stream_of(plan.seed, number)), plan.reflexes, plan.cap)
        return game


class _StreamRandom(Random):
    def __init__(self, stream: Stream) -> None:
        super().__init__(0)
        self._stream = stream

    def random(self) -> float:
        return float(fraction(self._stream))

    def shuffle(self, x: Any) -> None:
        shuffle(x, 0, 0, len(x), self._stream)


def _match(plan: Plan, number: int) -> AnyGame:
    game, cards = plan.game.rewound(0), Random(f"{plan.seed} {number}")
    bots = [load_bot(bot, Random(f"{plan.seed} {number} {s}")) for s, bot in enumerate(plan.bots)]
    while not game.is_over:
        seat = game.to_act or 0
        game.apply(game.draw_chance(cards) or bots[seat].choose(game.view(seat)))
    return game


def _compiled_match(plan: Plan, number: int) -> AnyGame:
    """The earlier matches of its stream are played too, to bring the stream and pack there."""
    first = number - number % MATCHES_A_STREAM
    stream, pack = stream_of(plan.seed, first), list(plan.game.cards)
    for _ in range(first, number + 1):
        game = plan.game.rewound(0)
        # The kernel stops a deal once its points are settled, so later cards draw no number.
        brief = type(game)(game.players, game.rules.changed({"stop_early": True}))
        while not brief.is_over:
            move = _deal(brief, pack, stream) if brief.chance else _move(plan, brief, stream)
            brief.apply(move)
            game.apply(move)
            while brief.to_act is None and game.to_act is not None:
                game.apply(make_bot("baseline").choose(game.view(game.to_act)))
    return game


def _deal(game: AnyGame, pack: list[str], stream: Stream) -> Deal:
    for left in range(len(pack), 0, -1):
        place = below(stream, left)
        pack[place], pack[left - 1] = pack[left - 1], pack[place]
    drawn, size = pack[::-1], len(pack) // game.players
    return Deal(tuple(tuple(drawn[start : start + size]) for start in range(0, len(pack), size)))


def _move(plan: Plan, game: AnyGame, stream: Stream) -> Move:
    seat, moves = game.to_act or 0, game.legal_moves()
    if plan.bots[seat] == "baseline":
        return make_bot("baseline").choose(game.view(seat))
    if not isinstance(moves[0], Choose):
        moves = sorted(moves, key=lambda move: CODE[move.card] if isinstance(move, Play) else PASS)
    return moves[below(stream, len(moves))]
