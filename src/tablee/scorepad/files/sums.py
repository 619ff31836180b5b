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
# Odds are in bits, as their base-2 logarithm. A reading is clear at 256 to 1.
CLEAR_BITS = 8
MOST_DEALS_JUDGED = 30


def adds_up_better(one: Sequence[Deal], other: Sequence[Deal], rules: BarbuRules) -> int:
    """1 if the first reading clearly fits known prices better, -1 if the other does, or else 0."""
    one, other = one[:MOST_DEALS_JUDGED], other[:MOST_DEALS_JUDGED]
    fits, other_fits = _adding_up(one, rules), _adding_up(other, rules)
    known, best = sum(bool(name) for name, _points in one), max(fits, other_fits)
    fits_all = best > known - 1
    fits_most_and_leads = 3 * best >= 2 * known and abs(fits - other_fits) > 1
    if fits == other_fits or not (fits_all or fits_most_and_leads):
        return 0
    return 1 if fits > other_fits else -1


def _adding_up(deals: Sequence[Deal], rules: BarbuRules) -> float:
    """How many deals have a possible sum, under whichever common rules explain the most."""
    if not deals:
        return 0
    counts = []
    for setup, contracts in _common_setups(len(deals[0][1]), rules):
        known = [(contracts[name], points) for name, points in deals if name in contracts]
        count = sum(adds_up(setup, contract, points, None) for contract, points in known)
        # A chooser's double allows many sums, so a fit under it proves less.
        counts.append(count - 0.5 if setup.rules.chooser_doubles else count)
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


def description_bits(deals: Sequence[Points]) -> float:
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
            if min(points) < 0 < max(points):  # Each figure then needs a bit for its sign.
                bits += sum(map(bool, sizes))
    positive = sum(sum(points) > 0 for points in deals)
    negative = sum(sum(points) < 0 for points in deals)
    return bits + 3 * (len(deals) - max(positive, negative))


def odds_of_running(written: Sequence[Points], steps: Sequence[Points]) -> float:
    """The odds, in bits, that the written figures are running totals, whose deals are `steps`.

    A deal nearly always moves the totals, and a running total is seldom left blank.
    """
    written, steps = written[:MOST_DEALS_JUDGED], steps[:MOST_DEALS_JUDGED]
    idle = sum(not sum(step) for step in steps) - sum(not sum(points) for points in written)
    blanks = sum(
        bool(was) and not now for pair in pairwise(written) for was, now in zip(*pair, strict=True)
    )
    return description_bits(written) - description_bits(steps) - 5 * idle - 2 * blanks - 4


def steps_of(totals: Sequence[Points]) -> list[Points]:
    """The deals that would give these running totals."""
    return [*totals[:1], *map(minus, totals[1:], totals)]


def without_total(lines: Sequence[Points]) -> list[Points]:
    """Leave out a line that adds up the others, and so is half of the sum of them all."""
    halves = [sum(figures) / 2 for figures in zip(*lines, strict=True)]
    return [line for line in lines if list(line) != halves]


def minus(points: Points, others: Points) -> Points:
    return [one - other for one, other in zip(points, others, strict=True)]


def plus(points: Points, others: Points) -> Points:
    return [one + other for one, other in zip(points, others, strict=True)]


def direction_of(name: str | None, title: str, rules: BarbuRules) -> int:
    """1 for a contract that is usually a penalty, -1 for one that pays, and 0 if unknown."""
    if name in BUILT_IN and name not in rules.own:
        _setup, contracts = _common_setups(4, BarbuRules())[0]
        if contracts[name].played_as == "domino":
            return 0
        return 1 if contracts[name].is_penalty else -1
    return int(is_penalty_title(title))
