"""An imagined deal that shows why one move beats another, where no rule of thumb does."""

from dataclasses import replace
from random import Random

from tablee.advice import Example, Line
from tablee.bots.imagined import game_with
from tablee.bots.knowledge import setup_of
from tablee.bots.search.calls import after_naming
from tablee.bots.search.methods import Method
from tablee.bots.search.sampler import Playout, Sampler
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Pass, Play, PlayerMove
from tablee.kernels.barbu.cards import CODE, PASS
from tablee.kernels.barbu.search import NO_MOVE

CANDIDATES = 5  # deals in which the better move gains. The one with the middle gain is typical
MOST_SAMPLES = 200


def typical_example(
    view: BarbuView, better: PlayerMove, worse: PlayerMove, method: Method, rng: Random
) -> Example | None:
    """For two cards or two namings. There is none if the better move seldom makes a difference."""
    if view.step == "naming":
        method = method.for_calls(sum(view.hand_sizes))
    method, seed = replace(method.for_coach(), skilled=1, slips=0), rng.getrandbits(64)
    searches = [_search(view, move, method, seed) for move in (better, worse)]
    gains: list[tuple[float, list[Playout]]] = []
    for _ in range(MOST_SAMPLES):
        good, bad = (sampler.losses([code], 1)[0, 0] for sampler, code in searches)
        if good < bad:
            gains.append((bad - good, [sampler.latest_playout() for sampler, _code in searches]))
        if len(gains) == CANDIDATES:
            break
    gains.sort(key=lambda found: found[0])
    for _gain, (first, second) in gains[len(gains) // 2 :]:
        lines = _line(view, better, first), _line(view, worse, second)
        # The search also counts another's sweep as a loss, which no score shows.
        if (lines[1].score - lines[0].score) * setup_of(view).loss > 0:
            return Example(tuple(map(tuple, first.hands)), *lines)
    return None


def _search(view: BarbuView, move: PlayerMove, method: Method, seed: int) -> tuple[Sampler, int]:
    if view.step == "naming":
        return Sampler(after_naming(view, move), method, Random(seed)), NO_MOVE
    return Sampler(view, method, Random(seed)), CODE[move.card] if isinstance(move, Play) else PASS


def _line(view: BarbuView, move: PlayerMove, playout: Playout) -> Line:
    """The game itself plays the line, and scores it."""
    game, choices = game_with(view, playout.hands), list(playout.choices)
    game.apply(move)
    moves = [move]
    while legal := game.legal_moves():
        if not game.card_play:  # a seat passes if it may, unless the deal would go unplayed
            needs_a_double = view.rules.undoubled == "shared" and len(moves) == 1
            moves.append(legal[0 if needs_a_double else -1])
        elif len(legal) > 1 and choices:
            card, seat = choices.pop(0), legal[0].seat
            moves.append(Play(seat, card) if card else Pass(seat))
        else:  # it is forced, or no point is left to take
            moves.append(legal[0])
        game.apply(moves[-1])
    return Line(tuple(moves), game.view(None).deals[-1].scores[move.seat])
