"""A game's options, as a form or a help page shows them."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from tablee.games import AnyGame
from tablee.games.options import Option, Rules
from tablee.language import N_, _
from tablee.language.words import OptionWords

_YES_NO = {True: N_("Yes"), False: N_("No")}


class ChoiceText(Struct):
    value: Any
    title: str
    house: bool


class OptionText(Struct):
    name: str
    title: str
    line: str
    house: bool
    default: Any
    many: bool
    between: tuple[int, int] | None
    choices: list[ChoiceText]
    group: "list[OptionText]"
    examples: list[str]  # for a value that has a shape of its own, as `--rule` takes it


def describe_options(
    rules: type[Rules], words: Mapping[str, OptionWords], prefix: str = ""
) -> list[OptionText]:
    return [_describe(option, words, prefix) for option in rules.options().values()]


def _describe(option: Option, words: Mapping[str, OptionWords], prefix: str) -> OptionText:
    own = words[prefix + option.name]
    titles = own.values or _YES_NO
    house_values = option.house if isinstance(option.house, tuple) else ()
    return OptionText(
        name=option.name,
        title=_(own.title),
        line=_(own.line),
        house=option.house is True,
        default=None if option.group else option.default,
        many=option.many,
        between=option.between,
        choices=[ChoiceText(v, _(titles[v]), v in house_values) for v in option.choices],
        group=describe_options(option.group, words, f"{option.name}.") if option.group else [],
        examples=[_(example) for example in own.examples],
    )


def value_title(words: OptionWords, value: Any) -> str:
    if isinstance(value, tuple):
        return ", ".join(value_title(words, one) for one in value)
    return _((words.values or _YES_NO)[value])


def options_in_brief(game: AnyGame, words: Mapping[str, OptionWords]) -> list[str]:
    """A line for each option that is not at its default. Barbu's contracts have their own lines."""
    names = [name for name in game.rules.to_options() if name not in ("contracts", "points", "own")]
    return [_option_in_brief(game, name, words[name]) for name in names]


def _option_in_brief(game: AnyGame, name: str, words: OptionWords) -> str:
    if words.in_words:
        said = words.in_words(game)
    else:
        value = getattr(game.rules, name)
        titles = words.values or (_YES_NO if isinstance(value, bool) else {})
        values = value if isinstance(value, tuple) else (value,)
        said = ", ".join(_(titles[one]) if one in titles else str(one) for one in values)
    return _("{option}: {value}", option=_(words.title), value=said or _("none"))
