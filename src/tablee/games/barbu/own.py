"""The option `own`: contracts that a table has made up."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal

from tablee.cards import read_card
from tablee.errors import RulesError, TableeError, unknown_name
from tablee.games.barbu.charges import SUIT_LETTERS, THINGS
from tablee.games.barbu.contracts import BUILT_IN, OF_TRICKS
from tablee.games.options import FrozenDict, Option, Rules, plain

MAX_OWN, MAX_NAME, MAX_TITLE = 20, 30, 40
PRICE = Option(between=(-100_000, 100_000), house=True)

_SPELLINGS = {plain(thing): thing for thing in THINGS} | {"10": "T", "tricks": "trick"}


def _read_prices(given: object) -> FrozenDict[int]:
    if not isinstance(given, Mapping):
        raise RulesError("no_prices")
    prices = {}
    for key, price in given.items():
        thing = _read_thing(key)
        if thing in prices:
            raise RulesError("repeated_value", option="points")
        prices[thing] = Option(thing, default=0, between=PRICE.between).read(price)
    return FrozenDict((thing, prices[thing]) for thing in THINGS if thing in prices)


def _read_thing(key: object) -> str:
    try:
        return _SPELLINGS.get(plain(key)) or read_card(key)
    except TableeError:
        words = [thing for thing in THINGS if len(thing) > 2]
        raise RulesError("unknown_thing", **unknown_name(key, words) | {"choices": []}) from None


def _read_title(given: object) -> str:
    if not isinstance(given, str) or len(given) > MAX_TITLE:
        raise RulesError("bad_title", limit=MAX_TITLE)
    return given.encode(errors="replace").decode()  # a command line can hold half a character


class OwnContract(Rules, frozen=True, kw_only=True):
    points: Annotated[Mapping[str, int], Option(reader=_read_prices)] = FrozenDict()
    trumps: Annotated[
        Literal["named", "C", "D", "H", "S"] | None, Option(spellings=SUIT_LETTERS)
    ] = None
    title: Annotated[str | None, Option(reader=_read_title)] = None

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.points:
            raise RulesError("no_prices")


def read_own(given: object) -> FrozenDict[OwnContract]:
    if not isinstance(given, Mapping):
        raise RulesError("bad_own")
    if len(given) > MAX_OWN:
        raise RulesError("too_many_contracts", limit=MAX_OWN)
    return FrozenDict((name, _read_contract(name, one)) for name, one in given.items())


def _read_contract(name: object, given: object) -> OwnContract:
    if not (isinstance(name, str) and re.fullmatch(f"[a-z0-9-]{{1,{MAX_NAME}}}", name)):
        raise RulesError("bad_contract_name", given=name, limit=MAX_NAME)
    if name in BUILT_IN and name not in OF_TRICKS:
        raise RulesError("not_of_tricks", given=name)
    if isinstance(given, OwnContract):
        return given
    if not isinstance(given, Mapping):
        raise RulesError("bad_own")
    try:
        return OwnContract.from_options(given)
    except RulesError as error:
        error.details["in_contract"] = given.get("title") or name
        raise
