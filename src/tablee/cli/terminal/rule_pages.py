"""Rules, options and presets, laid out for a terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tablee.cli.terminal.screen import Screen
from tablee.language import _
from tablee.language.names import card_label, printable
from tablee.language.options import OptionText
from tablee.language.page import ORIGINS, Section
from tablee.service.catalogue import GameText, TableText


def show_games(screen: Screen, games: Sequence[GameText]) -> None:
    for game in games:
        screen.heading(f"{game.title} ({game.name})")
        screen.say(game.line)
        _show_presets(screen, game, game.usual_players)
        screen.say(_("Options: {names}", names=", ".join(o.name for o in game.options)), "dim")
    screen.say("\n" + _("For one game in full: tablee rules barbu"))


def show_game(screen: Screen, game: GameText, table: TableText) -> None:
    screen.say(game.title, "bold")
    show_sections(screen, table.sections)
    screen.heading(_("Options, for --rule KEY=VALUE"))
    for option in game.options:
        _show_option(screen, option, table.rules)
    screen.heading(_("Presets, for --rules NAME"))
    _show_presets(screen, game, table.players)


def show_sections(screen: Screen, sections: Sequence[Section]) -> None:
    origins = set()
    for section in sections:
        screen.heading(section.title)
        for paragraph in section.paragraphs:
            origins.add(paragraph.origin)
            mark = f" [{_(ORIGINS[paragraph.origin])}]" if paragraph.origin in ORIGINS else ""
            screen.say(paragraph.text + mark)
            for row in paragraph.cards:
                screen.say(" ".join(card_label(card) if card else "░░" for card in row), indent=4)
    if "ruling" in origins:
        text = _("A ruling settles a point that the traditional rules leave open.")
        screen.say("\n" + text, "dim")


def _show_option(
    screen: Screen, option: OptionText, given: dict[str, Any], prefix: str = ""
) -> None:
    value = given.get(option.name, option.default)
    house = f" [{_(ORIGINS['house'])}]"
    is_nested = bool(option.group) or isinstance(value, Mapping)
    setting = "" if value is None or is_nested else f" = {_typed(value)}".rstrip()
    screen.say(prefix + option.name + setting, "bold", indent=2 * bool(prefix))
    line = option.line or option.title + "."
    if option.between and not prefix:
        line += f" ({option.between[0]}–{option.between[1]})"
    screen.say(line + house * (option.house and not prefix), indent=4)
    _show_choices(screen, option, house)
    for inner in option.group:
        _show_option(screen, inner, value or {}, f"{option.name}.")
    if isinstance(value, Mapping) and not option.group:
        for example in option.examples if not value else ():
            screen.say(example, "dim", indent=6)
        for name, inner_value in _flattened(option.name, value):
            screen.say(f"{name} = {inner_value}", "bold", indent=2)


def _show_choices(screen: Screen, option: OptionText, house: str) -> None:
    """Those whose titles only repeat them, such as ranks, share a line."""
    choices = [choice for choice in option.choices if not isinstance(choice.value, bool)]
    obvious = [choice for choice in choices if choice.title == str(choice.value)]
    for choice in choices:
        if choice not in obvious:
            screen.say(f"{choice.value}  {choice.title}{house * choice.house}", "dim", indent=6)
        elif choice is obvious[0]:
            screen.say(", ".join(one.title for one in obvious), "dim", indent=6)


def _flattened(name: str, value: object) -> Iterator[tuple[str, str]]:
    """As `--rule` takes them, one at a time."""
    if isinstance(value, Mapping):
        for key, inner in value.items():
            yield from _flattened(f"{name}.{key}", inner)
    else:
        yield name, printable(str(value))


def _typed(value: object) -> str:
    if isinstance(value, list | tuple):
        return ",".join(map(str, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _show_presets(screen: Screen, game: GameText, players: int) -> None:
    width = max(len(preset.name) for preset in game.presets)
    for preset in game.presets:
        is_for_more = preset.players > max(players, game.usual_players)
        length = preset.lengths[preset.players if is_for_more else players]
        screen.say(f"{preset.name:{width}}  {preset.line}", indent=2)
        screen.say(length, "dim", indent=width + 4)
