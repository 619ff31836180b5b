"""What the rules form says when a change brings another about."""

from tablee.games import AnyGame
from tablee.games.barbu.setup import Setup
from tablee.games.settling import Remedy
from tablee.language import _
from tablee.language.barbu.contracts import contract_cost, contract_title
from tablee.language.games import WORDS
from tablee.language.options import value_title
from tablee.language.plain_errors import describe_plainly


def remedy_note(game: AnyGame, remedy: Remedy) -> str:
    reason = describe_plainly(remedy.reason)
    value = getattr(game.rules, remedy.option)
    if value is None:  # it is left to the number of players
        return reason
    words = WORDS[game.name].options[remedy.option]
    now = _("“{option}” is now: {value}.", option=_(words.title), value=value_title(words, value))
    return f"{reason} {now}"


def places_note(old: int, new: int) -> str:
    return _(
        "The domino's figures were for {old} players, so check those for {new}. "
        "Yours come back with {old} players.",
        old=old,
        new=new,
    )


def price_notes(old: Setup, new: Setup) -> list[str]:
    """For each contract of tricks whose prices have followed the number of decks."""
    notes = []
    for name, contract in new.contracts.items():
        before = old.contracts.get(name)
        if old.decks == new.decks or contract.played_as != "tricks" or not before:
            continue
        if [one.price for one in before.charges] != [one.price for one in contract.charges]:
            title, cost = contract_title(name, new.rules), contract_cost(contract)
            notes.append(_("“{option}” is now: {value}.", option=title, value=cost))
    return notes
