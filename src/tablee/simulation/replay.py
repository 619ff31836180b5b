"""Play a match of the Barbu kernel again through `games/`, drawing the numbers that it drew."""

from tablee.bots import make_bot
from tablee.games import AnyGame
from tablee.games.moves import Deal, Move, Play
from tablee.kernels.barbu.cards import CODE, PASS
from tablee.kernels.chance import Stream, below
from tablee.kernels.streams import stream_of
from tablee.simulation.plan import Plan


def replay_match(plan: Plan, first: int, number: int) -> AnyGame:
    """Replay a kernel's match. The earlier ones of its random stream are replayed too."""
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
    if game.view(None).step == "playing":  # the other steps list their moves as the kernel does
        moves = sorted(moves, key=lambda move: CODE[move.card] if isinstance(move, Play) else PASS)
    return moves[below(stream, len(moves))]
