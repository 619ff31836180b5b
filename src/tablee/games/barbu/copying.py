"""A search copies a game thousands of times, so each part copies only what can change."""

from typing import TypeVar

T = TypeVar("T")


def shallow_copy(original: T) -> T:
    """As `copy.copy`, which takes five times as long."""
    twin = object.__new__(type(original))
    twin.__dict__ = original.__dict__.copy()
    return twin
