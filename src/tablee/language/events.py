"""A sentence for each event: printed in the terminal, and read out by screen readers."""

from collections.abc import Callable, Sequence

from tablee.cards import Card
from tablee.games import AnyGame
from tablee.games import events as ev
from tablee.language import _, ngettext
from tablee.language.games import WORDS
from tablee.language.names import card_label, listed
from tablee.language.words import Telling


def describe_event(
    event: ev.Event,
    game: AnyGame,
    names: Sequence[str],
    card: Callable[[Card], str] = card_label,
) -> str:
    if said := WORDS[game.name].describe_event(event, Telling(game, names, card)):
        return said
    name = names[event.seat] if hasattr(event, "seat") else ""
    match event:
        case ev.Dealt():
            return _("The cards are dealt.")
        case ev.GameEnded(ending, winners):
            return describe_ending(ending, [names[seat] for seat in winners])

        case ev.Flipped(card=None):
            return _("{name} lays a card face down.", name=name)
        case ev.Flipped(seat, str(turned), int(onto)) if onto != seat:
            return _(
                "{name} supplies {card} for {other}.",
                name=name,
                card=card(turned),
                other=names[onto],
            )
        case ev.Flipped(card=str(turned)):
            return _("{name} turns {card}.", name=name, card=card(turned))
        case ev.PileTaken(count=count):
            return ngettext("{name} takes {n} card.", "{name} takes {n} cards.", count, name=name)
    raise TypeError(f"no wording for {event!r}")


def describe_ending(ending: ev.Ending, winners: Sequence[str]) -> str:
    if ending == "draw":
        return _("Nobody has a card left: the game is a draw.")
    if ending == "endless":
        return _("The cards are back as they once were: this game would never end.")
    won = ngettext("{names} wins!", "{names} share the win!", len(winners), names=listed(winners))
    return _("That was the last round.") + " " + won if ending == "limit" else won
