"""All that decides how the games of a simulation turn out."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from numbers import Integral, Real
from random import Random
from typing import Self

from tablee.arguments import builtin, in_order, require, seed_of, texts
from tablee.bots.custom import bot_name, load_bot
from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.base import Game

CAP, MAX_CAP = 100_000, 1_000_000  # rounds
MAX_GAMES = 10**12
MAX_JOBS = 1024
MAX_REFLEX = 10**9


@dataclass(frozen=True)
class Plan:
    game: AnyGame  # before its deal
    seed: int
    cap: int
    bots: tuple[str, ...]  # one a seat, in a game that has choices
    reflexes: tuple[float, ...]  # one a seat, in a game that is played in real time
    is_compiled: bool = False  # whether a kernel plays the games
    # Given deals are each played so many times. A chunk's plan holds only the deals of that chunk.
    times: int = 1
    first_deal: int = 0
    deals: Sequence[str] = field(default=(), repr=False)

    @classmethod
    def checked(
        cls,
        game: AnyGame,
        seed: int,
        cap: int = CAP,
        bots: str | Sequence[str] | None = None,
        reflexes: Sequence[float] | None = None,
    ) -> Self:
        require(isinstance(game, Game), "game", game, "game")
        seed, cap = seed_of(seed), check_count("cap", cap, MAX_CAP)
        return cls(game.rewound(0), seed, cap, _bots(game, bots), _reflexes(game, reflexes))

    @property
    def are_deals_given(self) -> bool:
        return bool(self.deals)

    def deal_of(self, game: int) -> str:
        """The deal that was given for a game of this chunk; empty if the cards are shuffled."""
        return self.deals[game // self.times - self.first_deal] if self.are_deals_given else ""


def check_count(name: str, given: object, high: int) -> int:
    if not (isinstance(given, Integral) and 1 <= int(given) <= high):
        raise TableeError("bad_number", option=name, given=builtin(given), low=1, high=high)
    return int(given)


def _bots(game: AnyGame, given: str | Sequence[str] | None) -> tuple[str, ...]:
    if not game.has_choices:
        if given is not None:
            raise TableeError("bots_need_barbu")
        return ()
    given = "baseline" if given is None else given
    names = tuple(map(bot_name, texts("bots", [given] if isinstance(given, str) else given)))
    if len(names) not in (1, game.players):
        raise TableeError("bots_for_seats", count=game.players)
    for name in names:
        load_bot(name, Random())
    return names * (game.players // len(names))


def _reflexes(game: AnyGame, given: Sequence[float] | None) -> tuple[float, ...]:
    if game.timing != "real-time":
        if given is not None:
            raise TableeError("reflexes_need_slaps")
        return ()
    if given is None:
        return (1.0,) * game.players
    given = in_order("reflexes", given, "numbers")
    fit = all(isinstance(odds, Real) and 0 <= float(odds) <= MAX_REFLEX for odds in given)
    if not (fit and len(given) == game.players and any(given)):
        raise TableeError("bad_reflexes", count=game.players)
    # Rounding keeps sums of odds far from the smallest floats, where a draw would go astray.
    return tuple(round(float(odds), 12) for odds in given)
