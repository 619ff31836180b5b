"""Barbu's events."""

from tablee.games import events as ev
from tablee.language import _, number
from tablee.language.barbu.contracts import contract_title
from tablee.language.names import listed, ordinal, points, ranks_name, suit_name
from tablee.language.words import Telling


def describe_event(event: ev.Event, telling: Telling) -> str | None:
    game, names, card = telling
    name = names[event.seat] if hasattr(event, "seat") else ""
    match event:
        case ev.ContractBegan(contract, chooser, leader):
            facts = {"contract": contract_title(contract, game.rules), "leader": names[leader]}
            if chooser is None:
                return _("The contract is {contract}. {leader} leads.", **facts)
            return _("{name} chooses {contract}. {leader} leads.", name=names[chooser], **facts)
        case ev.TrumpsNamed(suit=suit):
            return _("{name} names {suit} as trumps.", name=name, suit=suit_name(suit))
        case ev.OpeningNamed(rank=rank):
            return _("{name} opens the domino on {ranks}.", name=name, ranks=ranks_name(rank))
        case ev.Doubled(other=other, redouble=True):
            return _("{name} redoubles {other}.", name=name, other=names[other])
        case ev.Doubled(other=other):
            return _("{name} doubles {other}.", name=name, other=names[other])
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
                "{name} finishes {place}: {points}.",
                name=name,
                place=ordinal(place),
                points=points(cost),
            )
        case ev.DealScored(scores=scores):
            each = (f"{name} {number(score)}" for name, score in zip(names, scores, strict=True))
            return _("End of the deal: {scores}.", scores=listed(each))
    return None
