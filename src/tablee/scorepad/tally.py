"""What happened in a deal, as a scorer enters it."""

from collections.abc import Sequence
from itertools import product

from msgspec import Struct, structs

from tablee.errors import TableeError
from tablee.games.barbu.contracts import Contract, Counts
from tablee.games.barbu.doubling import speaking_place
from tablee.games.barbu.own import MAX_TITLE
from tablee.games.barbu.scoring import (
    Takings,
    is_unplayed,
    may_double,
    score_deal,
    stakes_of,
    takings_of,
)
from tablee.games.barbu.setup import Setup
from tablee.scorepad.possible import limits_of

MAX_POINTS = 10**9


class Tally(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A deal is either counted or given as plain `points`, which no rule then changes."""

    contract: str  # empty for plain points under a `title` of their own
    counts: dict[str, list[int]] = {}  # for each charge's key, how many each seat took
    order: list[int] = []  # in domino: the seats, as they finished
    doubles: list[tuple[int, int]] = []  # who doubled whom
    points: list[float] | None = None
    title: str = ""


def stock_of(contract: Contract) -> dict[str, int]:
    """What must be counted. Domino has nothing to count: it has a finishing order."""
    return {} if contract.played_as == "domino" else contract.stock


def counts_of(contract: Contract, tally: Tally) -> Counts:
    """For a tally that was accepted once. It is not checked again, lest a stored one be lost."""
    if contract.played_as == "domino":
        places = ((seat, [place]) for place, seat in enumerate(tally.order))
        return contract.count(places, len(tally.order))
    return tally.counts


def is_unplayed_in(setup: Setup, contract: Contract, tally: Tally) -> bool:
    """Whether the rules share this deal out, so that there is nothing to count."""
    return is_unplayed(stakes_of(setup, contract), takings_of(setup.players, 0, tally.doubles))


def check_tally(setup: Setup, tally: Tally, declarer: int, names: Sequence[str]) -> None:
    """Refuse what could not have happened."""
    if not all(0 <= seat < setup.players for pair in tally.doubles for seat in pair):
        raise TableeError("bad_field", field="doubles")
    if tally.points is not None:
        _check_plain(tally, tally.points, setup.players)
        return
    if tally.title or not tally.contract:
        raise TableeError("missing_field", field="points")
    contract = setup.contract(tally.contract)
    _check_doubles(setup, contract, tally, declarer, names)
    if tally.counts or not is_unplayed_in(setup, contract, tally):
        _check_counts(contract, tally, names)


def _check_plain(tally: Tally, points: list[float], players: int) -> None:
    if tally.counts or tally.order or len(points) != players:
        raise TableeError("bad_field", field="points")
    if len(set(tally.doubles)) < len(tally.doubles):
        raise TableeError("bad_field", field="doubles")
    if len(tally.title) > MAX_TITLE or not (tally.contract or tally.title.strip()):
        raise TableeError("plain_needs_title", limit=MAX_TITLE)
    for one in points:
        if not (abs(one) <= MAX_POINTS and 2 * one == int(2 * one)):
            raise TableeError("bad_points", given=one)


def _check_doubles(
    setup: Setup, contract: Contract, tally: Tally, declarer: int, names: Sequence[str]
) -> None:
    """A double that was owed and forgotten is not refused: the deal was played without it."""
    stakes, players = stakes_of(setup, contract), setup.players
    spoken = sorted(tally.doubles, key=lambda pair: speaking_place(pair[0], declarer, players))
    for count, (seat, other) in enumerate(spoken):
        so_far = takings_of(players, declarer, spoken[:count])
        if not (stakes.doubling and may_double(stakes, so_far, seat, other)):
            raise TableeError("impossible_double", name=names[seat], other=names[other])


def _check_counts(contract: Contract, tally: Tally, names: Sequence[str]) -> None:
    players, stock = len(names), stock_of(contract)
    if tally.counts.keys() - stock.keys():
        raise TableeError("bad_field", field="counts")
    if contract.played_as == "domino":
        if sorted(tally.order) != list(range(players)):
            raise TableeError("bad_finish")
        return
    if tally.order:
        raise TableeError("bad_field", field="order")

    charges = [charge for charge in contract.charges if charge.items]
    for charge in charges:
        counts, total = tally.counts.get(charge.key, [0] * players), len(charge.items)
        if len(counts) != players or min(counts) < 0:
            raise TableeError("bad_field", field=f"counts.{charge.key}")
        if gap := sum(counts) - total:
            code = "too_many" if gap > 0 else "too_few"
            raise TableeError(code, thing=charge.thing, count=abs(gap), total=total)
    things = {charge.key: charge.thing for charge in charges}
    for limit, (seat, name) in product(limits_of(charges, players), enumerate(names)):
        if not limit.allows({key: tally.counts[key][seat] for key in things}):
            if not limit.keys:
                raise TableeError(limit.error, name=name)
            thing, other_thing = (things[key] for key in limit.keys)
            raise TableeError(limit.error, name=name, thing=thing, other_thing=other_thing)


def adds_up(setup: Setup, contract: Contract, scores: Sequence[float], chooser: int | None) -> bool:
    """Whether a deal's scores have a possible sum. An unknown chooser might be anyone."""
    stakes, players = stakes_of(setup, contract), setup.players
    if not stakes.chooser_doubles and sum(scores) == contract.total:
        return True
    stakes = structs.replace(stakes, shares_undoubled=False)  # neither that nor a double changes it
    no_doubles = takings_of(players, 0, ()).doubles
    for declarer in range(players) if chooser is None else [chooser]:
        # Only the declarer's score can differ from his points, unless someone has swept.
        points = [round(score) for score in scores]
        points[declarer] += contract.total - sum(points)
        possible = [Takings(declarer, no_doubles, points)]
        for seat in range(players) if stakes.can_be_swept else ():
            swept = [contract.total * (other == seat) for other in range(players)]
            possible.append(Takings(declarer, no_doubles, swept, seat))
        if any(sum(score_deal(stakes, one)) == sum(scores) for one in possible):
            return True
    return False
