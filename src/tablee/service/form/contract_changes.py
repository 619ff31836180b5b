"""What a table can do to its list of contracts, and what other changes do to that list."""

from itertools import count
from typing import Any, TypeAlias

from msgspec import Struct, structs

from tablee.cards import TAROT_KING
from tablee.games.barbu.contracts import BUILT_IN, SALAD, USUAL_PRICES
from tablee.games.barbu.other_names import folded
from tablee.games.barbu.own import MAX_NAME
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.barbu.setup import Setup
from tablee.service.form import salad
from tablee.service.form.price_list import PriceList, Terms

_FIRST_PRICE = 10  # of a thing that no contract has priced yet


class _Change(Struct, tag_field="action", tag=str.lower, forbid_unknown_fields=True):
    pass


class Add(_Change):
    contract: str


class Invent(_Change):
    title: str
    thing: str


class Remove(_Change):
    contract: str


class Reorder(_Change):
    contract: str
    value: int  # its new place in the list, from 0


class Name(_Change):
    """Have a contract name a thing, at the table's price for it, or no longer."""

    contract: str
    thing: str
    value: bool


class Price(_Change):
    contract: str
    thing: str  # in domino, a place from 1
    value: int
    loss: int | None = None  # a penalty's sign on the form, which may be some changes behind


class Retitle(_Change):
    contract: str
    value: str


class Trumps(_Change):
    contract: str
    value: str | None


class Sweep(_Change):
    contract: str
    value: bool


class Reward(_Change):
    """Give a sweep a figure of its own."""

    contract: str
    value: int
    loss: int | None = None  # as for a price


class Shed(_Change):
    contract: str
    value: bool


class Include(_Change):
    """Put a contract in the salad, or take it out."""

    contract: str
    value: bool


class Divide(_Change):
    """Put the salad at full price, or at half price."""

    value: int


ContractChange: TypeAlias = (
    Add
    | Invent
    | Remove
    | Reorder
    | Name
    | Price
    | Retitle
    | Trumps
    | Sweep
    | Reward
    | Shed
    | Include
    | Divide
)


def apply(setup: Setup, change: ContractChange) -> BarbuRules:
    """A change to a contract that is not there does nothing: it may come from a double tap."""
    prices = PriceList(setup)
    if isinstance(change, Price | Reward) and change.loss == -setup.loss:
        change = structs.replace(change, value=-change.value)
    match change:
        case Add(name) if name not in prices.played:
            if name == SALAD and name not in setup.rules.own:
                salad.mix(prices)
            prices.played.append(name)
        case Invent(title, thing):
            name = _new_name(title, prices)
            prices.terms[name] = Terms({thing: _first_price(prices, thing)}, title=title.strip())
            prices.played.append(name)
        case Divide(by) if by in salad.DIVISORS:
            salad.divide(prices, by)
        case Add() | Divide():
            pass
        case _ if change.contract not in prices.played:
            pass
        case Remove(name):
            _remove(prices, name)
        case Reorder(name, place):
            prices.played.remove(name)
            prices.played.insert(min(max(place, 0), len(prices.played)), name)
        case Price(name, place, price) if name not in prices.terms:
            prices.places = [
                price if str(number) == place else old
                for number, old in enumerate(prices.places, 1)
            ]
        case Include(name, wanted) if name in salad.ingredients(prices):
            salad.include(prices, name, wanted)
        case _ if change.contract == SALAD:
            _change_terms(prices, SALAD, change)
        case _ if change.contract in prices.terms:
            with salad.following(prices):
                _change_terms(prices, change.contract, change)
    return prices.to_rules()


def _change_terms(prices: PriceList, name: str, change: ContractChange) -> None:
    terms = prices.terms[name]
    match change:
        case Name(thing=thing, value=True):
            terms.points.setdefault(thing, _first_price(prices, thing))
        case Name(thing=thing):
            terms.points.pop(thing, None)
        case Price(thing=thing, value=price):
            terms.points[thing] = price
        case Retitle(value=title) if title.strip() or name in BUILT_IN:
            terms.title = title.strip() or None
        case Trumps(value=trumps):
            terms.trumps = trumps
        case Sweep(value=wanted):
            prices.sweep = _listing(prices.sweep, name, wanted)
            if not wanted:
                prices.sweep_points.pop(name, None)
        case Reward(value=figure) if name in prices.sweep:
            prices.sweep_points[name] = figure
            if figure == -prices.setup.contracts[name].total:  # it then follows the prices again
                del prices.sweep_points[name]
        case Shed(value=wanted):
            prices.must_shed = _listing(prices.must_shed, name, wanted)


def _listing(names: list[str], name: str, is_in: bool) -> list[str]:
    """The names, with this one put last or taken out."""
    others = [other for other in names if other != name]
    return [*others, name] if is_in else others


def _remove(prices: PriceList, name: str) -> None:
    """A built-in contract keeps its figures, for when it is added again."""
    prices.played.remove(name)
    prices.sweep = _listing(prices.sweep, name, False)
    prices.must_shed = _listing(prices.must_shed, name, False)
    prices.sweep_points.pop(name, None)
    if name not in BUILT_IN:
        del prices.terms[name]


def _new_name(title: str, prices: PriceList) -> str:
    words = folded(title).encode("ascii", "ignore").decode().split()
    stem = "-".join(words)[: MAX_NAME - 3].strip("-") or "own"
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if name not in BUILT_IN and name not in prices.terms)


def _first_price(prices: PriceList, thing: str) -> int:
    """A penalty: what the thing costs in another contract, if one names it."""
    loss = prices.setup.loss
    for name in (*prices.played, *prices.terms):
        if name in prices.terms and prices.terms[name].points.get(thing, 0) * loss > 0:
            return prices.terms[name].points[thing]
    return _FIRST_PRICE * loss


def with_winner(rules: BarbuRules, winner: object) -> BarbuRules:
    """The table's own figures change sign with the usual ones, so that a penalty stays one."""
    changed = rules.changed({"winner": winner})
    if changed.winner == rules.winner:
        return rules
    own = {name: {"points": _negated(dict(one.points))} for name, one in rules.own.items()}
    figures = {"points": rules.points.to_options(), "sweep_points": dict(rules.sweep_points)}
    return changed.changed({name: _negated(one) for name, one in figures.items()} | {"own": own})


def _negated(figures: dict[str, Any]) -> dict[str, Any]:
    return {
        key: [-one for one in figure] if isinstance(figure, list) else -figure
        for key, figure in figures.items()
    }


def with_tarot_king_priced(setup: Setup) -> BarbuRules:
    """A reworked Barbu or salad gains and loses the tarot king, as the built-in ones do."""
    prices = PriceList(setup)
    key = next(key for key, usual in USUAL_PRICES.items() if usual.thing == TAROT_KING)
    for name in setup.rules.own:
        if name in BUILT_IN and key in BUILT_IN[name].keys:
            points = prices.terms[name].points
            if setup.rules.tarot_king:
                points.setdefault(TAROT_KING, setup.prices[key])
            elif points.get(TAROT_KING) == setup.prices[key] and len(points) > 1:
                del points[TAROT_KING]
    return prices.to_rules()


def with_places(rules: BarbuRules, costs: list[int]) -> BarbuRules:
    """Return the rules with these domino scores, which are given with a loss as positive."""
    return rules.changed({"points": {"domino": [cost * loss_sign(rules) for cost in costs]}})
