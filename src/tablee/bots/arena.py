"""Duplicate Barbu: each match is played once for every rotation of the seats, on the same cards."""

from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec import Struct

from tablee.bots import Bot
from tablee.bots.custom import entrant, name_of
from tablee.games import AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.intervals import margin_of_mean
from tablee.processes import process_pool, result_of
from tablee.records.record import Record


class DealRow(NamedTuple):
    """What one bot scored in one deal. All is counted from 0."""

    match: int
    rotation: int
    deal: int
    contract: str
    bot: int  # its place in the list of bots
    name: str
    seat: int
    chose: bool
    score: float


class Duplicate(Struct, frozen=True):
    points: list[float]  # for each bot, averaged over the rotations
    records: list[str]
    rows: list[DealRow] = []


class Standing(Struct, frozen=True):
    """Points a match, and how many more than the other bots' average. One match has no interval."""

    name: str
    mean: float
    ci95: float | None
    gap: float
    gap_ci95: float | None


@dataclass(frozen=True)
class Arena:
    bots: Sequence[str | Bot]
    rules: BarbuRules
    seed: int
    keeps_records: bool = False
    keeps_rows: bool = False

    def duplicate(self, match: int) -> Duplicate:
        """Play one match in every rotation. It depends on the seed and its number alone."""
        players = len(self.bots)
        totals, records, rows = [0.0] * players, [], []
        for rotation in range(players):
            seated = [(seat - rotation) % players for seat in range(players)]
            game, cards = Barbu(players, self.rules), Random(f"{self.seed} {match}")
            bots = [
                entrant(self.bots[entry], Random(f"{self.seed} {match} {rotation} {entry}"))
                for entry in seated
            ]
            play_match(game, bots, cards)
            for entry, score in zip(seated, game.scores, strict=True):
                totals[entry] += score
            if self.keeps_records:
                names = [f"{name_of(self.bots[entry])} {entry + 1}" for entry in seated]
                records.append(Record(game, names).to_json())
            if self.keeps_rows:
                rows += self._rows(game, match, rotation, seated)
        return Duplicate([total / players for total in totals], records, rows)

    def _rows(self, game: Barbu, match: int, rotation: int, seated: list[int]) -> list[DealRow]:
        return [
            DealRow(
                match=match,
                rotation=rotation,
                deal=number,
                contract=deal.contract,
                bot=entry,
                name=name_of(self.bots[entry]),
                seat=seat,
                chose=deal.chooser == seat,
                score=deal.scores[seat],
            )
            for number, deal in enumerate(game.view(None).deals)
            for seat, entry in enumerate(seated)
        ]

    def play(self, matches: int, jobs: int = 1) -> Generator[Duplicate, None, None]:
        """Each match in order, from `jobs` processes. Closing the generator stops them."""
        if min(jobs, matches) == 1:
            yield from map(self.duplicate, range(matches))
            return
        with process_pool(min(jobs, matches), "worker_died") as pool:
            pending: deque[Future[Duplicate]] = deque()
            for match in range(matches):
                pending.append(pool.submit(self.duplicate, match))
                if len(pending) > 4 * jobs:  # enough to keep them all busy
                    yield result_of(pending.popleft())
            yield from map(result_of, pending)


def play_match(game: AnyGame, bots: Sequence[Bot], cards: Random) -> None:
    """Play a game to its end, with a bot in each seat. Chance is drawn from `cards`."""
    while not game.is_over:
        if chance := game.draw_chance(cards):
            game.apply(chance)
        elif (seat := game.to_act) is not None:
            game.apply(bots[seat].choose(game.view(seat)))


def standings(bots: Sequence[str], points: Sequence[Sequence[float]]) -> list[Standing]:
    """`points` has a row a match, and a column a bot."""
    found = []
    for entry, name in enumerate(bots):
        own = [row[entry] for row in points]
        gaps = [row[entry] - (sum(row) - row[entry]) / (len(bots) - 1) for row in points]
        found.append(Standing(name, fmean(own), _ci95(own), fmean(gaps), _ci95(gaps)))
    return found


def _ci95(values: Sequence[float]) -> float | None:
    return margin_of_mean(stdev(values), len(values)) if len(values) > 1 else None
