"""What a simulation has found."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any, NamedTuple

from tablee.arguments import whole
from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.base import Timing
from tablee.records.record import Record
from tablee.simulation.plan import Plan
from tablee.simulation.rates import Rate, seats_differ

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tablee.simulation.frequencies import Frequencies

KEPT = 5  # how many of the longest games a result holds
# In the game's usual pace. A choice takes thought, and cards that are laid together overlap.
PACES_A_MOVE: dict[Timing, float] = {"turns": 2.5, "together": 0.5, "real-time": 1}
PACES_A_ROUND = 1  # to take the pile


class LongGame(NamedTuple):
    number: int
    flips: int
    rounds: int
    given: str  # its deal, if that was given. A shuffled one is found again from its number


def longest_of(plan: Plan, games: Iterable[LongGame]) -> tuple[LongGame, ...]:
    """The most flips come first, then the earliest game."""
    by_deal: dict[int, LongGame] = {}
    for game in sorted(games, key=lambda game: (-game.flips, game.number)):
        by_deal.setdefault(game.number // plan.times, game)
    return tuple(by_deal.values())[:KEPT]


def longest_in_block(
    plan: Plan, first: int, flips: Any, rounds: Any, lengths: Any
) -> tuple[LongGame, ...]:
    """`flips` is 0 for a game with no winner. `lengths` are the others' distinct values, in order.

    Sorting a whole block would take a good part of the time that it took to play.
    """
    import numpy as np

    if not len(lengths):
        return ()
    places = np.flatnonzero(flips >= (lengths[-KEPT:][0] if plan.times == 1 else 1))
    places = places[np.argsort(-flips[places], kind="stable")]
    _deals, firsts = np.unique((first + places) // plan.times, return_index=True)
    return tuple(
        LongGame(first + place, int(flips[place]), int(rounds[place]), plan.deal_of(first + place))
        for place in places[np.sort(firsts)[:KEPT]].tolist()
    )


@dataclass(frozen=True, eq=False)
class Simulation:
    """`rounds`, `flips` and `scores` cover the games that ended with a winner."""

    plan: Plan = field(repr=False)
    games: int
    endings: dict[str, int]
    wins: "NDArray[Any]"  # for each seat; a shared win counts for all who share it
    rounds: "Frequencies" = field(repr=False)  # empty in a game that counts points
    flips: "Frequencies" = field(repr=False)
    scores: "tuple[Frequencies, ...]" = field(repr=False)  # for each seat, in such a game
    aces: "NDArray[Any]" = field(repr=False)  # a row for each count of aces: packs dealt, and won
    longest_games: tuple[LongGame, ...] = field(repr=False)  # of those that had a winner
    arrays: "dict[str, NDArray[Any]]" = field(default_factory=dict, repr=False)
    shared_wins: int = 0  # the games that had several winners

    def summary(self) -> dict[str, Any]:
        """The statistics, as `tablee simulate --json` prints them."""
        from tablee.simulation.frequencies import bins_for

        plan, game = self.plan, self.plan.game
        found = {"games": self.games, "endings": dict(self.endings), "wins": self.wins.tolist()}
        found |= {"rates": self._rates(), "seats_differ": seats_differ(self.wins.tolist())}
        if self.scores:
            bins = bins_for(self.scores)
            found |= {"scores": [spread.summary(bins) for spread in self.scores]}
        else:
            rounds = self.rounds.summary()
            flips = self.flips.summary()
            found |= {
                "rounds": rounds,
                "flips": flips,
                "minutes": minutes_of(game, rounds, flips),
                "aces": [
                    {"aces": aces, "packs": rate.out_of, "wins": rate.count}
                    | {"rate": rate.share, "low": rate.low, "high": rate.high}
                    for aces, rate in self.wins_by_aces().items()
                ],
                "longest_games": self._longest_deals(),
                "cap": plan.cap,
            }
        if plan.are_deals_given:
            found["deals"] = math.ceil(self.games / plan.times)
        if plan.bots:
            found["bots"] = list(plan.bots)
        if plan.reflexes:
            found["reflexes"] = list(plan.reflexes)
        setting = {"game": game.name, "players": game.players, "rules": game.rules.to_options()}
        return found | setting | {"seed": plan.seed}

    def wins_by_aces(self) -> dict[int, Rate]:
        """For each count of aces that was dealt, how many such packs won."""
        rows = enumerate(self.aces.tolist())
        return {aces: Rate(wins, packs) for aces, (packs, wins) in rows if packs}

    def _rates(self) -> dict[str, Any]:
        def rate(count: int) -> dict[str, Any]:
            return Rate(int(count), self.games).to_json()

        return {
            "endings": {name: rate(count) for name, count in self.endings.items()},
            "wins": [rate(count) for count in self.wins],
            "shared": rate(self.shared_wins),
        }

    def _longest_deals(self) -> list[dict[str, Any]]:
        from tablee.simulation.uncompiled import shuffled_deal

        return [
            {"game": number, "flips": flips, "rounds": rounds}
            | {"deal": given or shuffled_deal(self.plan, number)}
            for number, flips, rounds, given in self.longest_games
        ]

    def columns(self) -> "dict[str, NDArray[Any]]":
        """A value a game in each, for `pandas.DataFrame`. The run needs `keep=True`."""
        import numpy as np

        from tablee.simulation.statistics import by_seat

        if not self.arrays:
            raise TableeError("games_not_kept")
        figures = {name: array.T for name, array in self.arrays.items()}
        return {"game": np.arange(self.games)} | by_seat(figures)

    def record(self, number: int) -> Record:
        """One of the games, counted from 0, played again move by move."""
        from tablee.simulation.compiled import backend_of

        plan, number = self.plan, whole("number", number)
        if not 0 <= number < self.games:
            last = self.games - 1
            raise TableeError("bad_number", option="number", given=number, low=0, high=last)
        if plan.are_deals_given and number >= plan.times:
            deals = [game.given for game in self.longest_games if game.number == number]
            if not deals:
                raise TableeError("deal_not_kept")
            plan = replace(plan, first_deal=number // plan.times, deals=deals)
        game = backend_of(plan).replay(plan, number)
        return Record(game, seat_names(self.plan), {"seed": self.plan.seed, "number": number})

    def longest(self) -> Record:
        """The longest game. Barbu matches all have as many deals, so there it is the first."""
        return self.record(self.longest_games[0].number if self.longest_games else 0)


def seat_names(plan: Plan) -> list[str]:
    """A, B, C and so on, each followed by its bot's name if it has one."""
    letters = list(ascii_uppercase[: plan.game.players])
    return [f"{letter} ({bot})" for letter, bot in zip(letters, plan.bots, strict=False)] or letters


def minutes_at_a_table(game: AnyGame, moves: float, rounds: float = 0) -> float:
    paces = moves * PACES_A_MOVE[game.timing] + rounds * PACES_A_ROUND
    return paces * game.usual_pace_ms / 60_000


def minutes_of(
    game: AnyGame, rounds: Mapping[str, Any], flips: Mapping[str, Any]
) -> dict[str, float | None]:
    """The spread of flips, in minutes. Each flip takes its share of the time to take the piles."""
    if flips["mean"] is None:
        return dict.fromkeys(("a_flip", "mean", "median", "max"))
    a_flip = minutes_at_a_table(game, flips["mean"], rounds["mean"]) / flips["mean"]
    return {"a_flip": a_flip} | {key: a_flip * flips[key] for key in ("mean", "median", "max")}
