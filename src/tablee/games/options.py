"""How a game declares its options, and how a value is checked against that declaration.

An option is an annotated field of a `Rules` class. Validation, the command line, the
form and the reference page all read it from `Rules.options()`.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, reduce
from typing import (
    Annotated,
    Any,
    Literal,
    NoReturn,
    Self,
    TypeVar,
    get_args,
    get_origin,
    get_type_hints,
)

from msgspec import Struct, structs

from tablee.arguments import builtin, require
from tablee.errors import RulesError, unknown_name

T = TypeVar("T")


class FrozenDict(dict[str, T]):
    """A mapping that can be hashed, as rules must be, and that msgspec writes as an object."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)

    def _refuse(self, *_args: Any, **_keywords: Any) -> NoReturn:
        raise TypeError("rules cannot be changed")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse


@dataclass(frozen=True)
class Option:
    """One option. Its field's annotation gives `name`, `choices`, `many` and `default`."""

    name: str = ""
    default: Any = None
    choices: tuple[Any, ...] = ()
    between: tuple[int, int] | None = None  # for a whole number
    many: bool = False  # a list of such values
    spellings: Mapping[str, Any] = field(default_factory=dict)  # other ways to write its choices
    open_ended: bool = False  # it takes other names than its choices, which the rules check
    reader: Callable[[object], Any] | None = None  # for a value that has a shape of its own
    group: "type[Rules] | None" = None  # options within an option
    house: bool | tuple[Any, ...] = False  # all of it, or these values, are not in the sources

    def read(self, value: object) -> Any:
        """The clean form of a value, as a program, a file or a command line gives it."""
        value = builtin(value)
        if value is None and self.default is None:  # as the rules in a view have it
            return None
        if self.reader:
            return self.reader(value)
        if self.group:
            if isinstance(value, Mapping):
                return self.group.from_options(value)
            if isinstance(value, self.group):
                return value
            raise RulesError("bad_group", option=self.name, choices=list(self.group.options()))
        if not self.many:
            return self._read_one(value)
        if isinstance(value, str):
            # Spaces may part numbers, but not names: "no tricks" is one.
            parts = re.split(r"[,;\s]" if self.between else ",", value)
            value = [item for item in parts if item.strip()]
        if not isinstance(value, list | tuple):
            raise RulesError("bad_list", option=self.name, given=value)
        items = tuple(self._read_one(item) for item in value)
        if self.choices and len(set(items)) < len(items):
            raise RulesError("repeated_value", option=self.name)
        return items

    def _read_one(self, value: object) -> Any:
        text = plain(value)
        if self.between:
            low, high = self.between
            if re.fullmatch(r"[-+]?[0-9]{1,12}(\.0+)?", text) and low <= float(text) <= high:
                return int(float(text))
            raise RulesError("bad_number", option=self.name, given=value, low=low, high=high)
        choices = {plain(choice): choice for choice in self.choices}
        if self.open_ended and text:
            return text
        if text in self.spellings:
            return self.spellings[text]
        if text not in choices:
            raise RulesError("bad_value", option=self.name, **unknown_name(value, choices))
        return choices[text]


def plain(value: object) -> str:
    """A name or a value, without the differences that people do not mean."""
    if not isinstance(value, str | int | float):
        return ""
    return str(value).strip().lower().replace("_", "-").replace("−", "-")


def _option_name(given: str) -> str:
    return plain(given).replace("-", "_")


class Rules(Struct, frozen=True, kw_only=True, cache_hash=True):
    """A game's options. They are checked, and cleaned, as soon as they are given."""

    def __post_init__(self) -> None:
        for name, option in self.options().items():
            value = getattr(self, name)
            if value is not option.default:
                structs.force_setattr(self, name, option.read(value))

    @classmethod
    def options(cls) -> Mapping[str, Option]:
        return _declared(cls)

    @classmethod
    def from_options(cls, *parts: Mapping[str, object]) -> Self:
        """From names and values, as a record or a rules file has them."""
        known = cls.options()
        options: dict[str, Any] = {}
        for part in parts:
            require(isinstance(part, Mapping), "rules", part, "mapping")
            options = _merged(options, builtin(dict(part)), replacing=False)
        values = {}
        for given, value in options.items():
            name = _option_name(given)
            if name not in known:
                raise RulesError("unknown_option", **unknown_name(given, known))
            values[name] = known[name].read(value)
        return cls(**values)

    def to_options(self) -> dict[str, Any]:
        """The options that differ from their defaults, ready for JSON or TOML."""
        values = structs.asdict(self)
        return {
            name: _as_data(values[name])
            for name, option in self.options().items()
            if values[name] != option.default
        }

    def changed(self, *changes: Mapping[str, object]) -> Self:
        """These rules with some options set anew. A group keeps the keys that are not given."""
        return self.from_options(reduce(_merged, changes, self.to_options()))


def _as_data(value: object) -> Any:
    if isinstance(value, Rules):
        return value.to_options()
    if isinstance(value, Mapping):
        return {key: _as_data(inner) for key, inner in value.items()}
    return list(value) if isinstance(value, tuple) else value


def _merged(
    old: Mapping[str, Any], new: Mapping[str, Any], replacing: bool = True
) -> dict[str, Any]:
    """Keys match however they are spelt, and groups are merged key by key."""
    merged, spellings = dict(old), {plain(key): key for key in old}
    for given, value in new.items():
        key = spellings.setdefault(plain(given), given)
        if isinstance(merged.get(key), Mapping) and isinstance(value, Mapping):
            value = _merged(merged[key], value, replacing)
        elif not replacing and merged.get(key, value) != value:
            raise RulesError("set_twice", given=given)
        merged[key] = value
    return merged


@cache
def _declared(rules: type[Rules]) -> dict[str, Option]:
    hints = get_type_hints(rules, include_extras=True)
    return {
        one.name: _option(hints[one.name], Option(one.name, one.default))
        for one in structs.fields(rules)
    }


def _option(hint: Any, option: Option) -> Option:
    origin, args = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _option(args[0], replace(args[1], name=option.name, default=option.default))
    if option.reader:
        return option
    if origin is Literal:
        return replace(option, choices=args)
    if origin is tuple:
        return _option(args[0], replace(option, many=True))
    if args:  # `X | None`, where None leaves the value to the game
        return _option(args[0], option)
    if hint is bool:
        return replace(option, choices=(option.default, not option.default))
    return replace(option, group=hint) if issubclass(hint, Rules) else option


DeckSize = Annotated[Literal[52, 32], Option(house=(32,))]
