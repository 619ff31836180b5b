"""The games, their presets and a table's rules, described for a menu or a help page."""

from typing import Any

from msgspec import Struct

from tablee.cards import Card
from tablee.games import GAMES, AnyGame, presets
from tablee.games.barbu.charges import SUIT_LETTERS, Charge
from tablee.games.barbu.contracts import Contract, HowPlayed
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rotation import Rotation
from tablee.games.barbu.rules import BarbuRules
from tablee.games.base import Counted, Timing
from tablee.games.preset_options import PRESET_PLAYERS
from tablee.language import _, ngettext
from tablee.language.barbu import things
from tablee.language.barbu.contracts import (
    contract_aim,
    contract_cost,
    contract_emblem,
    contract_title,
    match_goal,
)
from tablee.language.games import WORDS, explain, game_name, preset_title
from tablee.language.options import OptionText, describe_options, options_in_brief
from tablee.language.page import Section
from tablee.records.preset_minutes import SEVERAL_HOURS, preset_minutes
from tablee.records.rules_file import format_rules


class PresetText(Struct):
    name: str
    title: str
    line: str
    rules: dict[str, Any]
    players: int  # a number that suits it
    lengths: dict[int, str]  # about how long it lasts, by number of players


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
    rounds: str  # what they are called, in a game that has any


class QuestionText(Struct):
    """What a scorepad asks about one charge: how many each player took, or else who took it."""

    key: str
    total: int
    text: str
    nouns: tuple[str, str] | None  # the singular and the plural, if it is counted


class ContractText(Struct):
    title: str
    aim: str
    cost: str
    emblem: list[Card | None]
    played_as: HowPlayed
    total: int
    questions: list[QuestionText]
    named_cards: list[Card]  # that have a price of their own, or by their rank
    named_suits: list[str]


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
    cards: int  # how many are dealt
    preset: str  # its title, if the rules are just those of a preset
    in_brief: list[str]  # each option that is not as in the classic game, and the contracts
    contracts: dict[str, ContractText] = {}
    left_out: list[Card] = []
    decks: int = 1
    ranks: list[int] = []  # those of the deck, lowest first
    loss: int = 1  # the sign of a bad score
    goal: str = ""  # whether points are good or bad
    declarers: list[int] = []  # of each deal of the match


def describe_game(name: str) -> GameText:
    kind, words = GAMES[name], WORDS[name]
    rules = presets(name)
    offered = [
        PresetText(
            key,
            _(title),
            _(line),
            rules[key].to_options(),
            PRESET_PLAYERS.get(key, kind.default_players),
            {seats: _length(n, seats) for seats, n in preset_minutes()[name][key].items()},
        )
        for key, (title, line) in words.presets.items()
    ]
    return GameText(
        name=name,
        title=game_name(name),
        line=_(words.line),
        players=kind.player_range,
        presets=offered,
        options=describe_options(kind.rules_type, words.options),
        usual_players=kind.default_players,
        has_choices=kind.has_choices,
        timing=kind.timing,
        counts=kind.counts,
        emblem=list(words.emblem),
        rounds=_(words.rounds),
    )


def _length(minutes: int, players: int) -> str:
    if minutes >= SEVERAL_HOURS:
        return _("Several hours for {players} players.", players=players)
    return ngettext(
        "About {n} minute for {players} players.",
        "About {n} minutes for {players} players.",
        minutes,
        players=players,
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
        cards=len(game.cards),
        preset=preset_title(game),
        in_brief=options_in_brief(game, WORDS[game.name].options),
    )
    if isinstance(game, Barbu):
        table.left_out, table.decks = game.setup.left_out, game.setup.decks
        table.ranks, table.loss = game.setup.ranks, game.setup.loss
        table.goal = match_goal(game.rules)
        table.declarers = [turn.declarer for turn in Rotation(game.players, game.rules).to_come()]
        table.contracts = {
            name: describe_contract(contract, game.rules)
            for name, contract in game.setup.contracts.items()
        }
        table.in_brief += [
            _("{option}: {value}", option=one.title, value=one.cost)
            for one in table.contracts.values()
        ]
    return table


def describe_contract(contract: Contract, rules: BarbuRules) -> ContractText:
    asked = [charge for charge in contract.charges if charge.items and charge.kind != "place"]
    by_card = [charge for charge in asked if charge.kind in ("card", "rank")]
    return ContractText(
        title=contract_title(contract.name, rules),
        aim=contract_aim(contract),
        cost=contract_cost(contract),
        emblem=contract_emblem(contract),
        played_as=contract.played_as,
        total=contract.total,
        questions=[_question(charge) for charge in asked],
        named_cards=sorted({str(card) for one in by_card for card in one.items}),
        named_suits=[SUIT_LETTERS[one.thing] for one in asked if one.kind == "suit"],
    )


def _question(charge: Charge) -> QuestionText:
    thing, total = charge.thing, len(charge.items)
    if things.is_counted(thing):
        nouns = things.noun(thing), things.noun(thing, 2)
        return QuestionText(charge.key, total, things.thing_title(thing), nouns)
    text = _("Who took {thing}?", thing=things.the_thing(thing))
    return QuestionText(charge.key, total, text, None)
