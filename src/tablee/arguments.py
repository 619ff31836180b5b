"""What a program hands the library: NumPy's values become Python's, and a wrong kind is refused."""

import operator
from collections.abc import Iterable, Mapping, Set
from typing import Any, TypeGuard, TypeVar

from tablee.errors import WrongKind

T = TypeVar("T")


def builtin(value: Any) -> Any:
    """The same value, with Python's numbers, strings and lists in place of NumPy's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if type(value) is dict:  # not a `FrozenDict`, which has been read already
        return {builtin(key): builtin(inner) for key, inner in value.items()}
    if type(value) in (list, tuple):
        return type(value)(map(builtin, value))
    return value


def require(is_right: object, name: str, given: object, kind: str) -> None:
    """`kind` names what was expected: `language/arguments.py` has the words for each."""
    if not is_right:
        raise WrongKind("wrong_kind", name=name, value=given, expected=kind)


def whole(name: str, given: Any) -> int:
    try:
        return operator.index(given)
    except TypeError:
        raise WrongKind("wrong_kind", name=name, value=given, expected="whole") from None


def text(name: str, given: object) -> str:
    require(isinstance(given, str), name, given, "text")
    return str(given)


def in_order(name: str, given: Iterable[T], kind: str) -> list[T]:
    """A string, a mapping and a set can be iterated too, but not as their giver meant."""
    is_list = isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping | Set)
    require(is_list and getattr(given, "ndim", 1), name, given, kind)
    return list(given)


def texts(name: str, given: Iterable[object]) -> list[str]:
    items = in_order(name, given, "texts")
    require(all(isinstance(item, str) for item in items), name, given, "texts")
    return list(map(str, items))


def is_plain_texts(given: object) -> TypeGuard[tuple[str, ...]]:
    return type(given) is tuple and {*map(type, given)} == {str}


def seed_of(given: Any) -> int:
    """`7.0` and `"7"` are the seed 7. To take `1.5` for 1 would repeat another seed's games."""
    try:
        if isinstance(given, str) or int(given) == given:
            return int(given)
    except (TypeError, ValueError, OverflowError):
        pass
    raise WrongKind("wrong_kind", name="seed", value=given, expected="whole")


def check_generator(rng: object) -> None:
    require(hasattr(rng, "shuffle"), "rng", rng, "generator")
