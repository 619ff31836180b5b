"""Barbu's options."""

from collections.abc import Mapping
from typing import Annotated, Literal, TypeAlias

from tablee.errors import RulesError, unknown_name
from tablee.games.barbu.contracts import BUILT_IN, CLASSIC
from tablee.games.barbu.own import PRICE, OwnContract, read_own
from tablee.games.options import DeckSize, FrozenDict, Option, Rules

_Price: TypeAlias = Annotated[int | None, PRICE]


class Points(Rules, frozen=True, kw_only=True):
    """House points. None keeps the usual figure; a figure given here is never doubled."""

    trick: _Price = None
    heart: _Price = None
    queen: _Price = None
    king: _Price = None
    tarot_king: _Price = None
    most_tricks: _Price = None
    first: _Price = None
    last: _Price = None
    domino: Annotated[tuple[int, ...] | None, PRICE] = None


class BarbuRules(Rules, frozen=True, kw_only=True):
    contracts: Annotated[tuple[str, ...], Option(choices=(*BUILT_IN,), open_ended=True)] = CLASSIC
    order: Annotated[
        Literal["fixed", "chosen", "chosen-by-all"], Option(house=("chosen-by-all",))
    ] = "fixed"
    chooser_doubles: bool = False
    decks: Literal[1, 2] | None = None  # one up to five players, and two from six
    tarot_king: bool = False
    deck: DeckSize = 52
    heart_lead: Annotated[Literal["free", "last-resort"], Option(house=("last-resort",))] = "free"
    stop_early: bool = True
    points: Annotated[Points, Option(house=True)] = Points()
    own: Annotated[Mapping[str, OwnContract], Option(reader=read_own, house=True)] = FrozenDict()

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in self.contracts:
            if name not in BUILT_IN and name not in self.own:
                known = dict.fromkeys([*BUILT_IN, *self.own])
                raise RulesError("bad_value", option="contracts", **unknown_name(name, known))
