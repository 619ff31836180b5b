"""A title and a line for every option, value and preset."""

from typing import Any

from msgspec import Struct

from tablee.games.options import Option, Rules
from tablee.language import N_, _
from tablee.language.names import CONTRACT_NAMES

_OPTIONS = {
    "battle": (N_("Battles"), N_("How a tie is settled.")),
    "winnings": (N_("Winnings"), N_("Where the cards that you take go.")),
    "pickup": (N_("Picking up"), N_("Which pile goes under the pack first, if not shuffled.")),
    "running_out": (N_("Running out"), N_("What happens to a player with no card in a battle.")),
    "deck": (N_("Deck"), N_("The 32-card deck runs from the seven to the ace.")),
    "max_rounds": (N_("Round limit"), N_("Stop there, and the most cards win. 0 is no limit.")),
    "slaps": (N_("Slaps"), N_("What may be slapped. With none, it is Beggar-my-neighbour.")),
    "mummy": (N_("Mummy"), N_("How often a player with no cards may try to slap back in.")),
    "false_slap": (N_("False slap"), N_("How many cards it costs.")),
    "decks": (N_("Decks"), N_("Two decks are for six players or more.")),
    "contracts": (N_("Contracts"), N_("Which ones are played, and in what order.")),
    "order": (N_("Order"), N_("Who decides the contract of each deal.")),
    "chooser_doubles": (
        N_("Chooser doubles"),
        N_("The chooser's points count double, or half if they are negative."),
    ),
    "tarot_king": (N_("Tarot king"), N_("One more king of hearts, dearer still. Needs two decks.")),
    "heart_lead": (N_("Leading hearts"), N_("In the contracts where hearts cost points.")),
    "stop_early": (N_("Stop early"), N_("End a deal once every card to avoid is taken.")),
    "points": (N_("House points"), N_("Your own figures, in place of the usual ones.")),
    "trick": (N_("A trick"), ""),
    "heart": (N_("A heart"), ""),
    "queen": (N_("A queen"), ""),
    "king": (N_("The king of hearts"), ""),
    "points.tarot_king": (N_("The tarot king"), ""),
    "most_tricks": (N_("A trick in Most tricks"), ""),
    "first": (N_("The first trick"), ""),
    "last": (N_("The last trick"), ""),
    "domino": (N_("Domino places"), N_("One figure for each player, first place first.")),
}

_VALUES: dict[str, dict[Any, str]] = {
    "battle": {
        "match": N_("Turn the same rank again"),
        "escalating": N_("One card face down, then two, and so on"),
        "one-down": N_("Always one card face down"),
        "three-down": N_("Always three cards face down"),
    },
    "winnings": {
        "aside": N_("Aside, shuffled when the pack runs out"),
        "under": N_("Under the pack"),
        "under-shuffled": N_("Shuffled, then under the pack"),
    },
    "pickup": {"winner-first": N_("The winner's"), "seat-order": N_("The first player's")},
    "running_out": {"supplied": N_("The opponent supplies cards"), "loses": N_("The game is lost")},
    "deck": {52: N_("52 cards"), 32: N_("32 cards")},
    "slaps": {
        "pair": N_("Pair: two of a rank in a row"),
        "sandwich": N_("Sandwich: a pair with one card between"),
        "ten": N_("Ten: two cards that add up to ten"),
        "marriage": N_("Marriage: a king and a queen"),
    },
    "mummy": {"one-try": N_("One try"), "always": N_("Again and again")},
    "decks": {1: N_("One deck"), 2: N_("Two decks")},
    "contracts": CONTRACT_NAMES,
    "order": {
        "fixed": N_("As listed"),
        "chosen": N_("Chosen in turn, each contract once"),
        "chosen-by-all": N_("Everyone chooses every contract"),
    },
    "heart_lead": {"free": N_("At any time"), "last-resort": N_("Only with nothing else")},
}

PRESETS = {
    "classic": (N_("Classic"), N_("The traditional rules, as they stand.")),
    "all-contracts": (N_("All eight contracts"), N_("The classic five, and the three added ones.")),
    "chosen": (N_("Chosen contracts"), N_("Look at your hand, then choose the contract.")),
    "doubled": (N_("Chosen and doubled"), N_("Whoever chooses plays for double points.")),
    "big-table": (N_("Big table"), N_("Two decks, for six to ten players.")),
    "face-down": (N_("Face down"), N_("Hidden cards at stake, and double battles.")),
    "schoolyard": (N_("Schoolyard"), N_("One card face down, and winnings go under the pack.")),
    "short": (N_("Short, for children"), N_("32 cards and 25 rounds: a few minutes.")),
    "all-slaps": (N_("All slaps"), N_("Four things to slap, and mummies never give up.")),
    "beggar-my-neighbour": (N_("Beggar-my-neighbour"), N_("No slaps: the cards decide it all.")),
}


class ChoiceText(Struct):
    value: Any
    title: str
    house: bool


class OptionText(Struct):
    """An option as a form or a help page shows it."""

    name: str
    title: str
    line: str
    house: bool
    default: Any
    many: bool
    between: tuple[int, int] | None
    choices: list[ChoiceText]
    group: "list[OptionText]"


def describe_options(rules: type[Rules], prefix: str = "") -> list[OptionText]:
    return [_describe(option, prefix) for option in rules.options().values()]


def _describe(option: Option, prefix: str) -> OptionText:
    title, line = _OPTIONS.get(prefix + option.name) or _OPTIONS[option.name]
    titles = _VALUES.get(option.name, {True: N_("Yes"), False: N_("No")})
    house_values = option.house if isinstance(option.house, tuple) else ()
    return OptionText(
        name=option.name,
        title=_(title),
        line=_(line),
        house=option.house is True,
        default=None if option.group else option.default,
        many=option.many,
        between=option.between,
        choices=[ChoiceText(v, _(titles[v]), v in house_values) for v in option.choices],
        group=describe_options(option.group, f"{option.name}.") if option.group else [],
    )
