"""What a newcomer is told at each turn of a first game: what has happened, and what he may play."""

from collections.abc import Sequence

from tablee.cards import SUIT
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.view import BarbuView
from tablee.games.events import TrickTaken
from tablee.language import _
from tablee.language.barbu.contracts import contract_aim
from tablee.language.names import suit_name, the_label

_TRICKS_EXPLAINED = 3  # at the start of the match


def guidance(view: BarbuView, contract: Contract, names: Sequence[str]) -> str:
    """For a contract of tricks, with no trumps."""
    assert view.tricks
    taken = view.tricks.taken
    if not taken:
        return f"{contract_aim(contract)} {_what_to_play(view)}"
    if view.deals or len(taken) > _TRICKS_EXPLAINED:
        return _what_to_play(view)
    return f"{_who_took(taken[-1], view, names)} {_what_to_play(view)}"


def _who_took(trick: TrickTaken, view: BarbuView, names: Sequence[str]) -> str:
    card = the_label(trick.cards[(trick.seat - trick.leader) % len(names)])
    if trick.seat == view.seat:
        return _("You took the last trick: {card} was the highest of the suit led.", card=card)
    return _(
        "{name} took the last trick: {card} was the highest of the suit led.",
        name=names[trick.seat],
        card=card,
    )


def _what_to_play(view: BarbuView) -> str:
    assert view.tricks
    if not view.tricks.current:
        return _("You lead: play any card, and the others must follow its suit.")
    led = view.tricks.current[0]
    facts = {"card": the_label(led), "suit": suit_name(SUIT[led])}
    if any(SUIT[card] == SUIT[led] for card in view.hand):
        return _("The lead is {card}, so you must play {suit}.", **facts)
    return _("The lead is {card}. You have no {suit}: play any card, as none can win.", **facts)
