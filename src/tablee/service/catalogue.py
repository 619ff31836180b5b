"""The games, their presets and a table's rules, described for a menu or a help page."""

from typing import Any

from msgspec import Struct

from tablee.cards import Card
from tablee.games import GAMES, AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.base import Counted, Timing
from tablee.language import N_, _
from tablee.language.names import contract_name, game_name
from tablee.language.options import PRESETS, OptionText, describe_options
from tablee.language.rulebook import explain
from tablee.language.rulebook.barbu import contract_aim, contract_cost
from tablee.language.rulebook.page import Section
from tablee.records.rules_file import PRESET_PLAYERS, format_rules, presets

_LINES = {
    "barbu": N_("Dodge tricks, hearts, queens and the bearded king. 3 to 10 players."),
    "bataille": N_("Turn a card: the higher takes both. 2 players."),
    "egyptienne": N_("Figures claim the pile, and quick hands steal it. 2 to 10 players."),
}
_EMBLEMS = {"barbu": "9H QS KH", "bataille": "AS AH", "egyptienne": "JC 7D 7S"}


class PresetText(Struct):
    name: str
    title: str
    line: str
    rules: dict[str, Any]
    players: int  # a number that suits it


class GameText(Struct):
    name: str
    title: str
    line: str
    players: tuple[int, int]  # the fewest and the most, under any rules
    presets: list[PresetText]
    options: list[OptionText]
    usual_players: int
    has_choices: bool
    timing: Timing
    counts: Counted
    emblem: list[Card]


class ContractText(Struct):
    title: str
    aim: str
    cost: str


class TableText(Struct):
    """A game under given rules, for a given number of players."""

    title: str
    players: int
    rules: dict[str, Any]
    rules_file: str
    sections: list[Section]
    player_range: tuple[int, int]
    has_choices: bool
    has_slaps: bool
    timing: Timing
    counts: Counted
    contracts: dict[str, ContractText] = {}
    left_out: list[Card] = []
    decks: int = 1


def describe_game(name: str) -> GameText:
    kind = GAMES[name]
    offered = [
        PresetText(
            key,
            _(PRESETS[key][0]),
            _(PRESETS[key][1]),
            rules.to_options(),
            PRESET_PLAYERS.get(key, kind.default_players),
        )
        for key, rules in presets(name).items()
    ]
    return GameText(
        name=name,
        title=game_name(name),
        line=_(_LINES[name]),
        players=kind.player_range,
        presets=offered,
        options=describe_options(kind.rules_type),
        usual_players=kind.default_players,
        has_choices=kind.has_choices,
        timing=kind.timing,
        counts=kind.counts,
        emblem=_EMBLEMS[name].split(),
    )


def describe_table(game: AnyGame) -> TableText:
    table = TableText(
        title=game_name(game.name),
        players=game.players,
        rules=game.rules.to_options(),
        rules_file=format_rules(game.rules),
        sections=explain(game),
        player_range=game.player_range,
        has_choices=game.has_choices,
        has_slaps=game.has_slaps,
        timing=game.timing,
        counts=game.counts,
    )
    if isinstance(game, Barbu):
        table.left_out, table.decks = game.setup.left_out, game.setup.decks
        table.contracts = {
            name: ContractText(
                contract_name(name), contract_aim(name), contract_cost(game.setup, name)
            )
            for name in game.rules.contracts
        }
    return table
