"""What happened in a deal, as a scorer enters it."""

from collections.abc import Sequence

from msgspec import Struct

from tablee.errors import TableeError
from tablee.games.barbu.contracts import Contract, Counts
from tablee.games.barbu.scoring import Takings, score_deal, stakes_of, takings_of
from tablee.games.barbu.setup import Setup
from tablee.scorepad.possible import impossibilities


class Tally(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """`counts` has, for each thing that the contract charges for, how many each seat took."""

    contract: str
    counts: dict[str, list[int]] = {}
    order: list[int] = []  # in domino: the seats, as they finished


def stock_of(contract: Contract) -> dict[str, int]:
    """What must be counted. Domino has nothing to count: it has a finishing order."""
    return {} if contract.played_as == "domino" else contract.stock


def counts_of(contract: Contract, tally: Tally) -> Counts:
    """For a tally that was accepted once. It is not checked again, lest a stored one be lost."""
    if contract.played_as == "domino":
        places = ((seat, [place]) for place, seat in enumerate(tally.order))
        return contract.count(places, len(tally.order))
    return tally.counts


def check_tally(contract: Contract, tally: Tally, names: Sequence[str]) -> None:
    """Refuse what could not have happened."""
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
    found: list[TableeError] = []
    for seat, name in enumerate(names):
        found += impossibilities({c: tally.counts[c.key][seat] for c in charges}, name, players)
    if found:
        raise min(found, key=lambda error: error.code == "impossible_counts")  # the plainest first


def adds_up(setup: Setup, contract: Contract, scores: Sequence[float], chooser: int | None) -> bool:
    """Whether a deal's scores have a possible sum. An unknown chooser might be anyone."""
    stakes, players = stakes_of(setup, contract), setup.players
    if not stakes.chooser_doubles and sum(scores) == contract.total:
        return True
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
