"""A club evening: who is there, the tables of each round, and the ranking of the whole room."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from itertools import permutations
from statistics import fmean
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee.games.base import places_by
from tablee.groups.group import GameKind, Group
from tablee.groups.results import Result
from tablee.groups.standings import member_results, standings_of

FEWEST_PRESENT, MOST_PRESENT = 6, 40
MAX_ROUNDS = 20

# What a meeting costs in a draw, where one that took place earlier in the season costs 1
_MET_TONIGHT, _SEATED_TOGETHER = 10**6, -(10**12)


class DrawnTable(Struct, frozen=True):
    id: str  # of its table or its sheet
    members: tuple[str, ...]


class Evening(Struct, frozen=True, tag="evening"):
    id: str
    at: int
    kind: GameKind  # what is opened for each table
    setup: dict[str, Any]  # the group's Barbu, as it was when the evening began
    present: tuple[str, ...]
    rounds: tuple[tuple[DrawnTable, ...], ...] = ()
    draws: int = 0  # so far, counting each time that a round was drawn again

    @property
    def tables(self) -> list[DrawnTable]:
        return [table for tables in self.rounds for table in tables]


class RoomPlace(Struct):
    member: str
    place: int
    played: int
    score: float
    margin: Annotated[float, Meta(description="Points better than his tables' mean, on average.")]


def room_ranking(group: Group, results: list[Result]) -> list[RoomPlace]:
    """Rank by the standings' score. In one round many are level on that, so points decide next."""
    margins: dict[str, list[float]] = defaultdict(list)
    for member, result, player in member_results(group, results):
        mean = fmean(one.total for one in result.players)
        margins[member].append((mean - player.total) * result.loss)
    room = [
        RoomPlace(one.member, 0, one.played, one.score, round(fmean(margins[one.member]), 1))
        for one in standings_of(group, results)
    ]
    room.sort(key=lambda one: (-one.score, -one.margin))
    for one, place in zip(room, places_by([(one.score, one.margin) for one in room]), strict=True):
        one.place = place
    return room


def meeting_costs(
    season: Iterable[Iterable[str]],
    tonight: Iterable[Iterable[str]],
    seated: Iterable[Iterable[str]],
) -> Callable[[str, str], int]:
    """A function that gives the cost of seating two members together.

    Each argument is a list of tables: the season's, those of tonight's earlier rounds, and those
    of a round that is being redrawn, which moves as few people as it can. Counts are squared, so
    that repeats are spread evenly.
    """
    before, earlier, together = (
        Counter(pair for table in tables for pair in permutations(table, 2))
        for tables in (season, tonight, seated)
    )

    def cost_of(one: str, other: str) -> int:
        pair = one, other
        repeats = before[pair] ** 2 + earlier[pair] ** 2 * _MET_TONIGHT
        return repeats + together[pair] * _SEATED_TOGETHER

    return cost_of
