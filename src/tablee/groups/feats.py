"""A group's records, for the fun of it. They are called feats here, since a record is a file."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from tablee.groups.group import Group
from tablee.groups.results import Result
from tablee.groups.standings import member_results

FeatKind: TypeAlias = Literal["barbus", "salad", "slap", "streak", "longest"]


class Feat(Struct):
    kind: FeatKind
    members: list[str]  # all who share it
    figure: float
    at: int | None  # when it was first reached, if it belongs to one game


def feats_of(group: Group, results: list[Result]) -> list[Feat]:
    """The best feat of each kind. The results must be in the order in which they were played."""
    best: dict[FeatKind, tuple[float, Feat]] = {}
    for merit, feat in _attempts(group, results):
        held = best.get(feat.kind)
        if held is None or merit > held[0]:
            best[feat.kind] = merit, feat
        elif merit == held[0] and feat.members[0] not in held[1].members:
            held[1].members += feat.members
    return [best[kind][1] for kind in sorted(best)]


def _attempts(group: Group, results: list[Result]) -> Iterator[tuple[float, Feat]]:
    """Every feat that could be the best of its kind, with a merit of which the greatest wins."""
    barbus, streaks = Counter[str](), Counter[str]()
    for member, result, player in member_results(group, results):
        barbus[member] += player.barbus
        streaks[member] = streaks[member] + 1 if player.won else 0
        if streaks[member] > 1:
            yield streaks[member], Feat("streak", [member], streaks[member], result.at)
        if player.worst_salad and (cost := player.worst_salad * result.loss) > 0:
            yield cost, Feat("salad", [member], player.worst_salad, result.at)
        if player.best_slap_ms:
            yield -player.best_slap_ms, Feat("slap", [member], player.best_slap_ms, result.at)
        if result.flips:
            yield result.flips, Feat("longest", [member], result.flips, result.at)
    for member, count in barbus.items():
        if count > 0:
            yield count, Feat("barbus", [member], count, None)
