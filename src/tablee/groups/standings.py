"""Who is ahead. All of it is computed from results that count, and none of it is stored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil, lcm
from typing import Annotated

from msgspec import Meta, Struct

from tablee.games.base import places_by
from tablee.groups.group import Group
from tablee.groups.results import Player, Result

ENOUGH_GAMES = 10  # to be ranked, however much the others play
# Shares are counted in parts of this size, so that they add up exactly and equal scores tie.
_WHOLE = 2 * lcm(*range(1, 10))
_CHART_POINTS = 40


class Standing(Struct):
    member: str
    played: int
    won: int
    score: Annotated[float, Meta(description="The mean share of the others that he beat, in %.")]
    place: Annotated[int | None, Meta(description="None if he has played too few games.")] = None


class Duel(Struct):
    """How often a member finished ahead of another, level with him, or behind."""

    other: str
    ahead: int = 0
    level: int = 0
    behind: int = 0


@dataclass
class Total:
    played: int = 0
    won: int = 0
    shares: int = 0

    def add(self, result: Result, player: Player) -> None:
        """Add the share of the other players that he beat. A tie counts half."""
        others = [other.place for other in result.players if other is not player]
        beaten = sum(place > player.place for place in others)
        halves = 2 * beaten + others.count(player.place)
        self.shares += halves * _WHOLE // (2 * len(others))
        self.played += 1
        self.won += player.won

    @property
    def score(self) -> float:
        return 100 * self.shares / (_WHOLE * self.played)


def members_in(group: Group, result: Result) -> dict[str, Player]:
    """After a merge one member may have two seats in a game, and then only the first counts."""
    found: dict[str, Player] = {}
    for player in result.players:
        if member := group.current_id(player.member):
            found.setdefault(member, player)
    return found


def member_results(group: Group, results: Iterable[Result]) -> Iterator[tuple[str, Result, Player]]:
    """Each member's id, with a result and his part in it, for every game that he played."""
    for result in results:
        for member, player in members_in(group, result).items():
            yield member, result, player


def fewest_games(standings: Iterable[Standing]) -> int:
    """The games needed for a place: half the keenest player's, so one lucky game is not enough."""
    return min(ceil(max((one.played for one in standings), default=1) / 2), ENOUGH_GAMES)


def standings_of(group: Group, results: Iterable[Result]) -> list[Standing]:
    """The best first. Those who have played too few games come last, and have no place."""
    totals: dict[str, Total] = defaultdict(Total)
    for member, result, player in member_results(group, results):
        totals[member].add(result, player)
    standings = [Standing(member, one.played, one.won, one.score) for member, one in totals.items()]
    fewest = fewest_games(standings)
    standings.sort(key=lambda one: group.members[one.member].name.casefold())
    standings.sort(key=lambda one: (one.played < fewest, -one.score, -one.played))
    ranked = [one for one in standings if one.played >= fewest]
    for one, place in zip(ranked, places_by([(one.score,) for one in ranked]), strict=True):
        one.place = place
    return standings


def duels_of(group: Group, results: Iterable[Result], member: str) -> list[Duel]:
    """A member's record against each other that he has met, the most often met first."""
    duels: dict[str, Duel] = {}
    for result in results:
        others = members_in(group, result)
        if not (own := others.pop(member, None)):
            continue
        for other, theirs in others.items():
            duel = duels.setdefault(other, Duel(other))
            duel.ahead += own.place < theirs.place
            duel.level += own.place == theirs.place
            duel.behind += own.place > theirs.place
    return sorted(duels.values(), key=lambda one: -(one.ahead + one.level + one.behind))


def chart_of(
    group: Group, results: list[Result], members: list[str]
) -> dict[str, list[tuple[int, float]]]:
    """Each member's score after so many of these games, at even steps and after the last."""
    totals: dict[str, Total] = defaultdict(Total)
    lines: dict[str, list[tuple[int, float]]] = {member: [] for member in members}
    step = ceil(len(results) / _CHART_POINTS)
    for count, result in enumerate(results, 1):
        for member, player in members_in(group, result).items():
            totals[member].add(result, player)
        if (len(results) - count) % step == 0:
            for member in totals.keys() & lines.keys():
                lines[member].append((count, round(totals[member].score, 1)))
    return lines
