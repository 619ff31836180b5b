"""Barbu's events."""

from tablee.games import events as ev
from tablee.language import _, number
from tablee.language.barbu.contracts import contract_title
from tablee.language.names import listed, points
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
    return None
