"""What the sums of a sheet's rows tell of it, when its rules are not known for sure."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import cast

from tablee.errors import RulesError
from tablee.games.barbu.contracts import BUILT_IN
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.other_names import folded
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.setup import Setup
from tablee.records.rules_file import presets
from tablee.scorepad.tally import adds_up

# A row's contract, unless it is unknown, and its points
Deal = tuple[str | None, Sequence[float]]


def rows_that_add_up(deals: Sequence[Deal], rules: BarbuRules) -> int:
    """Under these rules or under common ones, whichever explain the most."""
    known = [(name, points) for name, points in deals if name]
    counts = [0]
    for setup in _likely_setups(len(deals[0][1]), rules) if known else ():
        contracts = {
            name: setup.contract(name)
            for name in {name for name, _points in known}
            if name in BUILT_IN or name in setup.rules.own
        }
        counts.append(
            sum(
                n in contracts and adds_up(setup, contracts[n], points, None) for n, points in known
            )
        )
    return max(counts)


@lru_cache(maxsize=64)
def _likely_setups(players: int, rules: BarbuRules) -> list[Setup]:
    setups = []
    short = [BarbuRules(deck=32), BarbuRules(deck=32, winner="highest")]
    for likely in (
        rules,
        BarbuRules(winner="highest"),
        cast(BarbuRules, presets("barbu")["club"]),
        *short,
    ):
        try:
            setups.append(Barbu(players, likely).setup)
        except RulesError:
            continue
    return setups


def differences(deals: Sequence[Deal]) -> list[Deal]:
    """Each deal's own points, if the rows are running totals."""
    return [deals[0]] + [
        (name, [now - was for now, was in zip(points, before, strict=True)])
        for (_name, before), (name, points) in pairwise(deals)
    ]


def look_like_running_totals(
    written: Sequence[Deal], carried: Sequence[Deal], rules: BarbuRules
) -> bool:
    """`carried` has the same rows, with each empty cell taking the figure above it."""
    if len(written) < 2:
        return False
    steps = differences(carried)[1:]
    as_totals, as_written = rows_that_add_up(steps, rules), rows_that_add_up(written[1:], rules)
    if as_totals != as_written:
        return as_totals > as_written and 2 * as_totals >= sum(bool(name) for name, _ in steps)
    # At unknown prices: in a penalty, every player's total can only move one way.
    moves = [p for name, points in steps if direction_of(name, "", rules) > 0 for p in points]
    penalties = sum(direction_of(name, "", rules) > 0 for name, _points in steps)
    filled = all(
        any(points) and list(points) == list(full)
        for (_name, points), (_same, full) in zip(written, carried, strict=True)
    )
    return not as_written and filled and penalties > 1 and _have_one_sign(moves)


def _have_one_sign(figures: Iterable[float]) -> bool:
    return len({figure > 0 for figure in figures if figure}) == 1


def direction_of(name: str | None, title: str, rules: BarbuRules) -> int:
    """1 for a contract that is usually a penalty, -1 for one that pays, and 0 if unknown."""
    if name in BUILT_IN and name not in rules.own:
        return _usual_direction(name)
    return int(folded(title).startswith(("pas d", "sans ", "no ", "ni ")))


@cache
def _usual_direction(name: str) -> int:
    contract = Barbu().setup.contract(name)
    return 0 if contract.played_as == "domino" else 1 if contract.is_penalty else -1
