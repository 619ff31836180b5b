"""A sheet's deals under other rules. Plain points stay as they are."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from tablee.games.barbu.match import Barbu
from tablee.games.barbu.setup import Setup
from tablee.games.base import GivenRules
from tablee.language.barbu.contracts import contract_title
from tablee.scorepad.pad import Line, Pad
from tablee.scorepad.tally import Tally, is_unplayed_in, stock_of


def under_new_rules(pad: Pad, rules: GivenRules, stamp: str) -> tuple[dict[str, Any], list[Line]]:
    """The rules, cleaned, and the lines."""
    old, new = pad.setup(), Barbu(len(pad.players), rules).setup
    deals = zip(pad.deals, pad.scoresheet().deals, strict=True)
    scores = {line.id: deal.scores for line, deal in deals}
    lines = []
    for line in pad.lines:
        tally = line.tally if line.is_gap else _carried(line.tally, scores[line.id], old, new)
        lines.append(
            line if tally == line.tally else structs.replace(line, tally=tally, stamp=stamp)
        )
    return new.rules.to_options(), lines


def _carried(tally: Tally, scores: Sequence[float], old: Setup, new: Setup) -> Tally:
    """A deal whose counts do not answer the new rules' questions keeps the points that it had."""
    plain = Tally(tally.contract, doubles=tally.doubles, points=list(scores), title=tally.title)
    if tally.contract and tally.contract not in new.contracts:
        return structs.replace(plain, contract="", title=contract_title(tally.contract, old.rules))
    if tally.points is not None:
        return tally
    was, now = old.contracts[tally.contract], new.contracts[tally.contract]
    by_thing = {charge.thing: tally.counts.get(charge.key) for charge in was.charges}
    things = {charge.key: charge.thing for charge in now.charges}
    counts = {key: by_thing.get(things[key]) or [] for key in stock_of(now)}
    if all(sum(counts[key]) == total for key, total in stock_of(now).items()):
        return structs.replace(tally, counts=counts)
    if is_unplayed_in(new, now, tally):
        return structs.replace(tally, counts={})
    return plain
