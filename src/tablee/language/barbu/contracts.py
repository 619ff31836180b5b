"""A contract's title, and what follows from its charges: its aim, its cost and its emblem."""

from tablee.cards import Card
from tablee.games.barbu.charges import SUIT_LETTERS, Charge
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.rules import BarbuRules
from tablee.language import N_, _, number
from tablee.language.barbu.things import is_counted, noun, the_thing
from tablee.language.names import listed, points

TITLES = {
    "tricks": N_("No tricks"),
    "hearts": N_("No hearts"),
    "queens": N_("No queens"),
    "barbu": N_("Barbu"),
    "salad": N_("Salad"),
    "most-tricks": N_("Most tricks"),
    "first-last": N_("Neither first nor last"),
    "domino": N_("Domino"),
}
_TRICK_EMBLEMS = {"first": "AS", "third-last": "4C", "second-last": "3S", "last": "2D"}


def contract_title(name: str, rules: BarbuRules) -> str:
    """A table's own title is a user's text: it is never translated, nor read as markup."""
    own = rules.own.get(name)
    if own and own.title and own.title.strip():
        return own.title.strip()
    return _(TITLES[name]) if name in TITLES else name


def contract_aim(contract: Contract) -> str:
    if contract.played_as == "domino":
        places = [charge.price for charge in contract.charges]
        if places[0] == min(places) < max(places):
            return _("Be the first to lay all your cards.")
        return _("Lay all your cards. Your finishing place makes your score.")
    bad = [charge.thing for charge in contract.charges if charge.items and charge.price > 0]
    good = [charge.thing for charge in contract.charges if charge.items and charge.price < 0]
    aims = []
    if bad == ["trick"]:
        aims.append(_("Take as few tricks as you can."))
    elif bad:
        aims.append(_("Avoid {things}.", things=listed(map(the_thing, bad))))
    if good == ["trick"]:
        aims.append(_("Take as many tricks as you can."))
    elif good:
        aims.append(_("Try to take {things}.", things=listed(map(the_thing, good))))
    return " ".join(aims) or _("Nothing scores in this deal.")


def contract_cost(contract: Contract) -> str:
    """What scores, in a line."""
    if contract.played_as == "domino":
        places = ", ".join(number(charge.price) for charge in contract.charges)
        return _("By finishing place: {points}", points=places)
    charges = [charge for charge in contract.charges if charge.items]
    word = points if len(charges) == 1 else number
    costs = [_cost(charge.thing, word(charge.price)) for charge in charges]
    return ", ".join(costs) or points(0)


def _cost(thing: str, price: str) -> str:
    if is_counted(thing):
        return _("{points} per {thing}", points=price, thing=noun(thing))
    return _("{points} for {thing}", points=price, thing=the_thing(thing))


def contract_emblem(contract: Contract) -> list[Card | None]:
    """Up to three cards that picture it. None is a card's back."""
    if contract.played_as == "domino":
        return ["7C", "8C", "9C"]
    charges = [charge for charge in contract.charges if charge.items] or contract.charges
    pictures = [_picture(c) for c in charges if c.names_cards] or [_picture(c) for c in charges]
    if len(pictures) == 1:
        return pictures[0]
    return list(dict.fromkeys(picture[0] for picture in pictures))[:3]


def _picture(charge: Charge) -> list[Card | None]:
    if charge.kind == "suit":
        return [rank + SUIT_LETTERS[charge.thing] for rank in "9TA"]
    if charge.kind == "rank":
        return [charge.thing + suit for suit in "SDC"]
    if charge.kind == "tricks":
        return ["AC", "AD", "AS"] if charge.price < 0 else [None] * 3
    return [_TRICK_EMBLEMS.get(charge.thing, charge.thing)]
