"""A sentence for each event: printed in the terminal, and read out by screen readers."""

from collections.abc import Callable, Sequence

from tablee.cards import Card
from tablee.games import events as ev
from tablee.language import _, ngettext, number
from tablee.language.names import (
    COMBINATION_NAMES,
    card_label,
    contract_name,
    listed,
    ranks_name,
)


def describe_event(
    event: ev.Event, names: Sequence[str], card: Callable[[Card], str] = card_label
) -> str:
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
        case ev.BattleBegan(rank, waited=True):
            return _("Now the waiting battle of {ranks}!", ranks=ranks_name(rank))
        case ev.BattleBegan(rank, ties=1):
            return _("Battle of {ranks}!", ranks=ranks_name(rank))
        case ev.BattleBegan(ties=2):
            return _("Double battle!")
        case ev.BattleBegan():
            return _("Yet another battle!")
        case ev.PairSetAside(cards):
            return _("{cards} wait for their own battle.", cards=listed(map(card, cards)))
        case ev.Shuffled(count=count):
            return ngettext(
                "{name} shuffles {n} card.", "{name} shuffles {n} cards.", count, name=name
            )

        case ev.Claimed(challenger=int(challenger), chances=chances):
            return ngettext(
                "{other} has {n} chance to turn a figure.",
                "{other} has {n} chances to turn a figure.",
                chances,
                other=names[challenger],
            )
        case ev.Claimed():
            return _("Nobody can answer {name}.", name=name)
        case ev.Slapped(combination=good):
            return _("{name} slaps {what}!", name=name, what=_(COMBINATION_NAMES[good]))
        case ev.SlappedFalsely(burnt=0):
            return _("{name} slaps for nothing.", name=name)
        case ev.SlappedFalsely(burnt=burnt):
            return ngettext(
                "{name} slaps for nothing, and burns {n} card.",
                "{name} slaps for nothing, and burns {n} cards.",
                burnt,
                name=name,
            )
        case ev.BecameMummy():
            return _("{name} has no cards, and becomes a mummy.", name=name)
        case ev.MummyReturned():
            return _("{name} is back from the sarcophagus!", name=name)
        case ev.WentOut():
            return _("{name} is out.", name=name)

        case ev.ContractBegan(contract, chooser, leader):
            facts = {"contract": contract_name(contract), "leader": names[leader]}
            if chooser is None:
                return _("The contract is {contract}. {leader} leads.", **facts)
            return _("{name} chooses {contract}. {leader} leads.", name=names[chooser], **facts)
        case ev.CardPlayed(card=played):
            return _("{name} plays {card}.", name=name, card=card(played))
        case ev.TrickTaken(points=0):
            return _("{name} takes the trick.", name=name)
        case ev.TrickTaken(points=cost):
            return _("{name} takes the trick: {points}.", name=name, points=points(cost))
        case ev.Passed():
            return _("{name} passes.", name=name)
        case ev.HandEmptied(place=place, points=cost):
            return _(
                "{name} finishes in place {place}: {points}.",
                name=name,
                place=place,
                points=points(cost),
            )
        case ev.DealScored(scores=scores):
            each = (f"{name} {number(score)}" for name, score in zip(names, scores, strict=True))
            return _("End of the deal: {scores}.", scores=listed(each))
    raise TypeError(f"no wording for {event!r}")


def describe_ending(ending: ev.Ending, winners: Sequence[str]) -> str:
    if ending == "draw":
        return _("Nobody has a card left: the game is a draw.")
    if ending == "endless":
        return _("The cards are back as they once were: this game would never end.")
    won = ngettext("{names} wins!", "{names} share the win!", len(winners), names=listed(winners))
    return _("That was the last round.") + " " + won if ending == "limit" else won


def points(count: float) -> str:
    return ngettext("{n} point", "{n} points", count)
