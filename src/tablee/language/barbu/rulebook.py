"""Le Barbu, explained."""

from collections.abc import Iterator

from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rotation import Rotation
from tablee.games.barbu.setup import Setup
from tablee.language import N_, _, ngettext
from tablee.language.barbu.contracts import (
    contract_aim,
    contract_cost,
    contract_emblem,
    contract_title,
)
from tablee.language.names import card_label, listed
from tablee.language.page import Origin, Paragraph, Section, origin_of, picture


def explain(game: Barbu) -> list[Section]:
    setup = game.setup
    sections = [Section(_("The match"), list(_match(setup)))]
    if any(contract.played_as == "tricks" for contract in setup.contracts.values()):
        sections.append(Section(_("Playing a trick"), list(_tricks(setup))))
    return sections + [
        Section(contract_title(name, setup.rules), list(_contract(setup, contract)))
        for name, contract in setup.contracts.items()
    ]


def _match(setup: Setup) -> Iterator[Paragraph]:
    rules = setup.rules
    yield Paragraph(
        ngettext(
            "The match has {n} deal. Points are bad: the lowest total wins.",
            "The match has {n} deals, each with its contract. Points are bad: the lowest total "
            "wins.",
            Rotation(setup.players, rules).deals_in_all,
        )
    )
    yield Paragraph(
        ngettext(
            "The {players} players get {each} cards each, from one deck of {size}.",
            "The {players} players get {each} cards each, from two decks of {size}.",
            setup.decks,
            players=setup.players,
            each=setup.hand_size,
            size=rules.deck,
        ),
        origin_of(rules, "deck"),
    )
    if setup.left_out:
        yield Paragraph(
            _(
                "To even the hands, leave out {cards}.",
                cards=listed(map(card_label, setup.left_out)),
            ),
            "source" if setup.players in (3, 5) and rules.deck == 52 else "ruling",
            [[*setup.left_out]],
        )
    if rules.tarot_king:
        text = _("The tarot king is added. He is a heart, and ranks as a king.")
        yield Paragraph(text, cards=picture("XH"))
    yield Paragraph(_(_ORDERS[rules.order]), origin_of(rules, "order"))
    if rules.chooser_doubles:
        yield Paragraph(_("The chooser's score for the deal is doubled, or halved if negative."))
    if setup.decks == 2:
        yield Paragraph(
            _(
                "Two decks double the points by doubling the cards, each of which keeps its "
                "value. The first and last tricks count double."
            ),
            "ruling",
        )


_ORDERS = {
    "fixed": N_(
        "The contracts come in order. The deal moves clockwise, and the next player leads."
    ),
    "chosen": N_(
        "The player after the dealer looks at their hand, and chooses a contract that has not "
        "been played. The player before the dealer leads."
    ),
    "chosen-by-all": N_(
        "The player after the dealer looks at their hand and chooses, until everyone has chosen "
        "every contract. The player before the dealer leads."
    ),
}


def _tricks(setup: Setup) -> Iterator[Paragraph]:
    rules = setup.rules
    yield Paragraph(
        _(
            "Each plays one card, following suit if possible. The highest card of the suit led "
            "takes the trick and leads the next. Aces are high, and there are no trumps."
        ),
        "ruling",
        picture("8S JS AD 9S"),
    )
    if setup.decks == 2:
        yield Paragraph(_("Of two equal cards, the one played last wins."), cards=picture("AC AC"))
    if rules.heart_lead == "last-resort":
        yield Paragraph(
            _("Where hearts cost points, lead one only if you hold nothing else."), "house"
        )


def _contract(setup: Setup, contract: Contract) -> Iterator[Paragraph]:
    names_cards = any(charge.names_cards for charge in contract.charges)
    yield Paragraph(contract_aim(contract), cards=[contract_emblem(contract)] * names_cards)
    yield Paragraph(contract_cost(contract) + ".", _origin_of_prices(setup, contract))
    if contract.played_as == "domino":
        yield from _domino(setup)
    elif contract.can_stop_early and setup.rules.stop_early:
        yield Paragraph(_("The deal stops when nothing is left to avoid."), "ruling")


def _origin_of_prices(setup: Setup, contract: Contract) -> Origin:
    house = setup.rules.points.to_options()
    if contract.played_as == "domino":
        return "house" if setup.rules.points.domino else "ruling" if setup.players > 5 else "source"
    is_house = contract.is_own or any(charge.key in house for charge in contract.charges)
    return "house" if is_house else "source"


def _domino(setup: Setup) -> Iterator[Paragraph]:
    yield Paragraph(
        _(
            "The first card sets the rank that opens every suit. In turn, open a series with "
            "that rank, or extend one by the next card up or down."
        ),
        cards=picture("8H 9H TH JH", "9S TS"),
    )
    yield Paragraph(_("Pass only if nothing fits. After an ace, you may lay again."))
    if setup.decks == 2:
        yield Paragraph(_("With two decks, each suit has two series."), "ruling")
    if setup.left_out:
        yield Paragraph(_("A card that was left out counts as already laid."), "ruling")
    if setup.rules.tarot_king:
        yield Paragraph(
            _("The tarot king fits where a king of hearts would, but nothing builds on him."),
            "ruling",
        )
