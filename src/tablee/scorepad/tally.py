"""From what happened in a deal to its points."""

from collections.abc import Sequence

from msgspec import Struct

from tablee.errors import TableeError
from tablee.games.barbu.contracts import CONTRACTS
from tablee.games.barbu.rules import Setup
from tablee.games.barbu.scoresheet import doubled
from tablee.games.barbu.tricks import TrickContract


class Tally(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """`counts` has, for each thing that the contract charges for, how many each seat took."""

    contract: str
    counts: dict[str, list[int]] = {}
    order: list[int] = []  # in domino: the seats, as they finished


def stock_of(setup: Setup, contract: str) -> dict[str, int]:
    """What must be accounted for. Domino has nothing to count: it has a finishing order."""
    found = CONTRACTS[contract]
    return found.stock(setup) if isinstance(found, TrickContract) else {}


def points_of(setup: Setup, tally: Tally, names: Sequence[str]) -> list[int]:
    """Each seat's points before any doubling. What could not have happened is refused."""
    seats, stock = range(setup.players), stock_of(setup, tally.contract)
    if tally.counts.keys() - stock.keys() or (stock and tally.order):
        raise TableeError("bad_field", field="order" if stock and tally.order else "counts")
    if not stock:
        if sorted(tally.order) != list(seats):
            raise TableeError("bad_finish")
        return [setup.places[tally.order.index(seat)] for seat in seats]

    for key, expected in stock.items():
        counts = tally.counts.get(key, [0] * setup.players)
        if len(counts) != setup.players or min(counts) < 0:
            raise TableeError("bad_field", field=f"counts.{key}")
        if gap := sum(counts) - expected:
            code = "too_many" if gap > 0 else "too_few"
            raise TableeError(code, thing=key, count=abs(gap), total=expected)
    taken = [{key: tally.counts[key][seat] for key in stock} for seat in seats]
    if "trick" in stock and "heart" in stock:
        for name, own in zip(names, taken, strict=True):
            _check_salad(setup, name, own)
    return [sum(setup.prices[key] * count for key, count in own.items()) for own in taken]


def _check_salad(setup: Setup, name: str, own: dict[str, int]) -> None:
    if own["king"] + own.get("tarot_king", 0) > own["heart"]:
        raise TableeError("king_is_a_heart", name=name)
    # A queen of hearts is one card, counted twice.
    cards = own["heart"] + max(0, own["queen"] - min(setup.decks, own["heart"]))
    if cards > own["trick"] * setup.players:
        raise TableeError("too_few_tricks", name=name)


def deal_total(setup: Setup, contract: str) -> int:
    """What the players share in one deal, before any doubling."""
    stock = stock_of(setup, contract)
    return sum(setup.prices[key] * n for key, n in stock.items()) if stock else sum(setup.places)


def adds_up(setup: Setup, contract: str, scores: Sequence[float], chooser: int | None) -> bool:
    """Whether a deal's scores have a possible sum. An unknown chooser might be anyone."""
    total = deal_total(setup, contract)
    if not setup.rules.chooser_doubles:
        return sum(scores) == total
    choosers = range(len(scores)) if chooser is None else [chooser]
    return any(doubled(total - sum(scores) + scores[seat]) == scores[seat] for seat in choosers)
