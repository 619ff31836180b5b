"""In a price list, the salad is made of other contracts, and follows their prices."""

from collections.abc import Iterator
from contextlib import contextmanager

from tablee.games.barbu.contracts import BUILT_IN, SALAD
from tablee.service.form.price_list import PriceList

DIVISORS = (1, 2)  # a salad is at full price, or at half price


def ingredients(prices: PriceList) -> dict[str, bool]:
    """The contracts that the salad could be made of, and whether each is in it."""
    salad, loss = prices.terms[SALAD].points, prices.setup.loss
    played = {name: prices.terms[name] for name in prices.played if name in prices.terms}
    penalties = {
        name: terms.points.keys()
        for name, terms in played.items()
        if name != SALAD and not terms.trumps and sum(terms.points.values()) * loss >= 0
    }
    found, claimed = {}, set[str]()
    # Of two contracts that name the same thing, the built-in one has it, and then the larger.
    for name in sorted(penalties, key=lambda name: (name not in BUILT_IN, -len(penalties[name]))):
        if not penalties[name] <= salad.keys():
            found[name] = False
        elif claimed.isdisjoint(penalties[name]):
            found[name] = True
            claimed.update(penalties[name])
    return {name: found[name] for name in played if name in found}


def divisor(prices: PriceList) -> int | None:
    """By how much the salad divides its ingredients' prices, if it treats them all alike."""
    salad, full = prices.terms[SALAD].points, _full_prices(prices, _inside(prices))
    for by in DIVISORS:
        if all(salad[thing] == _divided(price, by) for thing, price in full.items()):
            return by
    return None


def divide(prices: PriceList, by: int) -> bool:
    """Price the salad after its ingredients. True if a figure had to be rounded."""
    full = _full_prices(prices, _inside(prices))
    prices.terms[SALAD].points |= {thing: _divided(price, by) for thing, price in full.items()}
    return any(price % by for price in full.values())


def include(prices: PriceList, name: str, wanted: bool) -> None:
    salad, by = prices.terms[SALAD].points, divisor(prices) or 1
    for thing, price in prices.terms[name].points.items():
        if wanted:
            salad[thing] = _divided(price, by)
        else:
            salad.pop(thing, None)


def mix(prices: PriceList) -> None:
    """Give a new salad the table's prices, even of an ingredient with a dearer ace."""
    for name in prices.played:
        keys = set(BUILT_IN[name].keys) if name in BUILT_IN else None
        if keys and keys < set(BUILT_IN[SALAD].keys):
            prices.terms[SALAD].points |= prices.terms[name].points


@contextmanager
def following(prices: PriceList) -> Iterator[None]:
    """Apply a change of its ingredients to the salad too, except where it has its own price."""
    inside = _inside(prices) if SALAD in prices.played else []
    before, by = _full_prices(prices, inside), divisor(prices) or 1
    yield
    salad, after = prices.terms[SALAD].points, _full_prices(prices, inside)
    for thing, price in after.items():
        if thing not in before:
            salad.setdefault(thing, _divided(price, by))
        elif price != before[thing] and salad[thing] == _divided(before[thing], by):
            salad[thing] = _divided(price, by)
    for thing in before.keys() - after.keys():
        del salad[thing]


def _inside(prices: PriceList) -> list[str]:
    return [name for name, is_in in ingredients(prices).items() if is_in]


def _full_prices(prices: PriceList, names: list[str]) -> dict[str, int]:
    full: dict[str, int] = {}
    for name in names:
        full = prices.terms[name].points | full
    return full


def _divided(price: int, by: int) -> int:
    """Prices are whole, so a half is rounded away from zero."""
    size = (abs(price) + by - 1) // by
    return size if price >= 0 else -size
