"""What the figures of a sheet tell of it, when its rules are not known for sure."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from math import comb, gcd, log2
from typing import cast

from tablee.errors import RulesError
from tablee.games import presets
from tablee.games.barbu.contracts import BUILT_IN, Contract
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.setup import Setup
from tablee.scorepad.files.cells import is_penalty_title
from tablee.scorepad.tally import adds_up

Points = Sequence[float]
Deal = tuple[str | None, Points]  # its contract, unless that is unknown
CLEAR = 8  # bits: a reading that is so much less odd than another is 256 times as likely
ENOUGH = 30  # deals, to judge by


def adds_up_better(one: Sequence[Deal], other: Sequence[Deal], rules: BarbuRules) -> int:
    """1 if the first reading clearly fits known prices better, -1 if the other does, or else 0."""
    fits, other_fits = _adding_up(one[:ENOUGH], rules), _adding_up(other[:ENOUGH], rules)
    known, best = sum(bool(name) for name, _points in one[:ENOUGH]), max(fits, other_fits)
    is_clear = best > known - 1 or (abs(fits - other_fits) > 1 and 3 * best >= 2 * known)
    return (fits > other_fits) - (fits < other_fits) if is_clear else 0


def _adding_up(deals: Sequence[Deal], rules: BarbuRules) -> float:
    """How many deals have a possible sum, under whichever common rules explain the most."""
    counts = [
        sum(adds_up(setup, contracts[n], points, None) for n, points in deals if n in contracts)
        - setup.rules.chooser_doubles / 2  # it allows many sums, and so proves less
        for setup, contracts in (_common_setups(len(deals[0][1]), rules) if deals else [])
    ]
    return max(counts, default=0)


@lru_cache(maxsize=64)
def _common_setups(players: int, rules: BarbuRules) -> list[tuple[Setup, dict[str, Contract]]]:
    kinds = (BarbuRules(), BarbuRules(deck=32), BarbuRules(order="chosen", chooser_doubles=True))
    usual = [one.changed({"winner": winner}) for one in kinds for winner in ("lowest", "highest")]
    found = []
    for common in (rules, *usual, cast(BarbuRules, presets("barbu")["club"])):
        # Domino prices fit one size of table. Without them, the other prices fit any size.
        is_other_size = len(common.points.domino or ()) != players
        fitted = common.changed({"points": {"domino": None}}) if is_other_size else common
        with suppress(RulesError):  # they are not for so many players
            setup = Barbu(players, fitted).setup
            found.append((setup, {n: setup.contract(n) for n in (*BUILT_IN, *setup.rules.own)}))
    return found


def oddness(deals: Sequence[Points]) -> float:
    """How many bits it takes to write these down as deals, whatever the prices.

    A deal shares out a few things at one price, and most deals go the same way. Running totals,
    or a player's points through the evening, mix the prices and so take more.
    """
    halves = [[abs(round(2 * one)) for one in points] for points in deals]
    common, bits = gcd(*(gcd(*sizes) for sizes in halves)), 0.0
    for points, sizes in zip(deals, halves, strict=True):
        if price := gcd(*sizes):
            things, seats = sum(sizes) // price, len(sizes)
            bits += log2(things * price // common * comb(things + seats - 1, seats - 1))
            bits += sum(map(bool, sizes)) if min(points) < 0 < max(points) else 0
    sums = [sum(points) for points in deals]
    return bits + 3 * (len(deals) - max(sum(s > 0 for s in sums), sum(s < 0 for s in sums)))


def odds_of_running(written: Sequence[Points], steps: Sequence[Points]) -> float:
    """In bits. A deal nearly always moves the totals, and a running total is seldom left blank."""
    written, steps = written[:ENOUGH], steps[:ENOUGH]
    idle = sum(not sum(step) for step in steps) - sum(not sum(points) for points in written)
    blanks = sum(
        bool(was) and not now for pair in pairwise(written) for was, now in zip(*pair, strict=True)
    )
    return oddness(written) - oddness(steps) - 5 * idle - 2 * blanks - 4


def steps_of(totals: Sequence[Points]) -> list[Points]:
    """The deals that would give these running totals."""
    return [*totals[:1], *map(less, totals[1:], totals)]


def without_total(lines: Sequence[Points]) -> list[Points]:
    """Leave out a line that adds up the others, and so is half of the sum of them all."""
    halves = [sum(figures) / 2 for figures in zip(*lines, strict=True)]
    return [line for line in lines if list(line) != halves]


def less(points: Points, others: Points) -> Points:
    return [one - other for one, other in zip(points, others, strict=True)]


def plus(points: Points, others: Points) -> Points:
    return [one + other for one, other in zip(points, others, strict=True)]


def direction_of(name: str | None, title: str, rules: BarbuRules) -> int:
    """1 for a contract that is usually a penalty, -1 for one that pays, and 0 if unknown."""
    if name in BUILT_IN and name not in rules.own:
        usual = _common_setups(4, BarbuRules())[0][1][name]
        return 0 if usual.played_as == "domino" else 1 if usual.is_penalty else -1
    return int(is_penalty_title(title))
