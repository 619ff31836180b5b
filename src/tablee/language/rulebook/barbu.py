"""Le Barbu, explained."""

from collections.abc import Iterator

from tablee.games.barbu.contracts import CONTRACTS
from tablee.games.barbu.rules import Setup
from tablee.games.barbu.tricks import TrickContract
from tablee.language import N_, _, ngettext, number
from tablee.language.events import points
from tablee.language.names import card_label, contract_name, listed
from tablee.language.rulebook.page import Paragraph, Section, origin_of, picture

_AIMS = {
    "tricks": (N_("Take as few tricks as you can."), ""),
    "hearts": (N_("Keep hearts out of your tricks."), "7H TH AH"),
    "queens": (N_("Keep queens out of your tricks."), "QS QH QC QD"),
    "barbu": (N_("Beware of the bearded one, the king of hearts."), "KH"),
    "salad": (N_("Everything costs at once."), "9H QS KH"),
    "most-tricks": (N_("For once, take all the tricks that you can."), ""),
    "first-last": (N_("Take neither the first trick nor the last."), ""),
    "domino": (N_("Be the first to lay all your cards."), ""),
}
_CHARGES = {
    "trick": N_("{points} a trick"),
    "heart": N_("{points} a heart"),
    "queen": N_("{points} a queen"),
    "king": N_("{points} for the king of hearts"),
    "tarot_king": N_("{points} for the tarot king"),
    "most_tricks": N_("{points} a trick"),
    "first": N_("{points} for the first trick"),
    "last": N_("{points} for the last"),
}


def explain(setup: Setup) -> list[Section]:
    contracts = setup.rules.contracts
    sections = [Section(_("The match"), list(_match(setup)))]
    if any(isinstance(CONTRACTS[name], TrickContract) for name in contracts):
        sections.append(Section(_("Playing a trick"), list(_tricks(setup))))
    return sections + [
        Section(contract_name(name), list(_contract(setup, name))) for name in contracts
    ]


def contract_aim(name: str) -> str:
    return _(_AIMS[name][0])


def contract_cost(setup: Setup, name: str) -> str:
    """What scores, in a line."""
    contract = CONTRACTS[name]
    if not isinstance(contract, TrickContract):
        return _("By finishing place: {points}", points=", ".join(map(number, setup.places)))
    keys = [key for key in contract.charges if key != "tarot_king" or setup.rules.tarot_king]
    word = points if len(keys) == 1 else number
    return ", ".join(_(_CHARGES[key], points=word(setup.prices[key])) for key in keys)


def _match(setup: Setup) -> Iterator[Paragraph]:
    rules = setup.rules
    yield Paragraph(
        ngettext(
            "The match has {n} deal. Points are bad: the lowest total wins.",
            "The match has {n} deals, each with its contract. Points are bad: the lowest total "
            "wins.",
            setup.deals,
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


def _contract(setup: Setup, name: str) -> Iterator[Paragraph]:
    contract, (_aim, cards) = CONTRACTS[name], _AIMS[name]
    keys = contract.charges if isinstance(contract, TrickContract) else (name,)
    house = not setup.rules.points.to_options().keys().isdisjoint(keys)
    ruled = name == "domino" and setup.players > 5
    yield Paragraph(contract_aim(name), cards=picture(cards) if cards else [])
    yield Paragraph(
        contract_cost(setup, name) + ".", "house" if house else "ruling" if ruled else "source"
    )
    if not isinstance(contract, TrickContract):
        yield from _domino(setup)
    elif contract.can_stop_early and setup.rules.stop_early:
        yield Paragraph(_("The deal stops when nothing is left to avoid."), "ruling")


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
