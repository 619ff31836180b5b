"""Changing any game's rules a step at a time, so that they can always be played."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from tablee.errors import RulesError
from tablee.games import AnyGame
from tablee.games.options import Rules


class Remedy(NamedTuple):
    """An option that had to give way, and why."""

    reason: RulesError
    option: str


def readable(rules_type: type[Rules], options: Mapping[str, Any]) -> tuple[Rules, bool]:
    """The options that make sense, and whether that is all of them."""
    with suppress(RulesError):
        return rules_type.from_options(options), True
    rules = rules_type()
    for _again in range(2):  # an option may name what a later one defines
        for name in rules_type.options():
            if name in options:
                with suppress(RulesError):
                    rules = rules.changed({name: options[name]})
    return rules, False


def settled(
    kind: type[AnyGame], players: int, rules: Rules, keep: str = ""
) -> tuple[AnyGame, list[Remedy]]:
    """A game with these rules, or the nearest that can be played. `keep` does not give way."""
    remedies: list[Remedy] = []
    while True:
        try:
            return kind(players, rules), remedies
        except RulesError as error:
            tried = {keep} | {one.option for one in remedies}
            ways = kind.remedies.get(error.code, {})
            option = next((name for name in ways if name not in tried), None)
            if option is None:
                raise
            rules = rules.changed({option: ways[option]})
            remedies.append(Remedy(error, option))


def changed_options(old: Rules, new: Rules) -> dict[str, Any]:
    """The options to which `new` gives another value."""
    values = {name: getattr(new, name) for name in new.options()}
    return {name: value for name, value in values.items() if value != getattr(old, name)}
