"""Le Barbu, explained."""

from collections.abc import Iterator

from tablee.cards import TEN, Card, card_of
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rotation import Rotation, has_chooser, is_by_all
from tablee.games.barbu.setup import Setup
from tablee.language import N_, _, ngettext
from tablee.language.barbu.contracts import (
    contract_aim,
    contract_cost,
    contract_emblem,
    contract_title,
    match_goal,
)
from tablee.language.barbu.things import the_thing
from tablee.language.names import card_label, listed, points, ranks_name, suit_name
from tablee.language.page import Origin, Paragraph, Section, origin_of, picture

_ORDERS = {
    "fixed": N_("The contracts come in order."),
    "chosen": N_(
        "The player after the dealer looks at their hand, and chooses a contract that has not "
        "been played."
    ),
    "chosen-by-all": N_(
        "The player after the dealer looks at their hand and chooses, until everyone has chosen "
        "every contract."
    ),
    "fixed-by-all": N_("Each player leads every contract once, in order."),
}


def explain(game: Barbu) -> list[Section]:
    setup = game.setup
    sections = [Section(_("The match"), [*_cards(setup), *_turns(setup)])]
    if setup.rules.doubling != "none":
        sections.append(Section(_("Doubling"), list(_doubling(setup))))
    if any(contract.played_as == "tricks" for contract in setup.contracts.values()):
        sections.append(Section(_("Playing a trick"), list(_tricks(setup))))
    return sections + [
        Section(contract_title(name, setup.rules), list(_contract(setup, contract)))
        for name, contract in setup.contracts.items()
    ]


def _cards(setup: Setup) -> Iterator[Paragraph]:
    rules = setup.rules
    length = ngettext(
        "The match has {n} deal.",
        "The match has {n} deals, each with its contract.",
        Rotation(setup.players, rules).deals_in_all,
    )
    yield Paragraph(f"{length} {match_goal(rules)}", origin_of(rules, "winner"))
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
    if rules.deck < 52:
        text = _("The lowest cards are the {ranks}.", ranks=ranks_name(setup.ranks[0]))
        yield Paragraph(text, "house")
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
    if setup.decks == 2:
        text = _("With two decks, each card and each trick counts for the figure given below.")
        yield Paragraph(text, "ruling")


def _turns(setup: Setup) -> Iterator[Paragraph]:
    rules = setup.rules
    yield Paragraph(_(_ORDERS[rules.order]), origin_of(rules, "order"))
    if rules.in_a_row and is_by_all(rules):
        text = _("One player has all the contracts in a row, then the deal moves clockwise.")
        yield Paragraph(text, "house")
    else:
        yield Paragraph(_("The deal moves clockwise each time."))
    if not has_chooser(rules):
        yield Paragraph(_("The player after the dealer leads."))
    elif rules.chooser_leads:
        yield Paragraph(_("The player who chose leads."), "house")
    else:
        yield Paragraph(_("The player before the dealer leads."))
    if rules.chooser_doubles:
        yield Paragraph(
            _("The chooser's score for the deal is doubled if a loss, and halved if a gain.")
        )


def _doubling(setup: Setup) -> Iterator[Paragraph]:
    rules = setup.rules
    texts = [
        _(
            "The player after the dealer is the declarer. Before the play, each player speaks "
            "once, clockwise from the declarer's left."
        )
    ]
    penalties = listed(
        contract_title(name, rules) for name, one in setup.contracts.items() if one.is_penalty
    )
    texts.append(_("Any other player may double the declarer."))
    if rules.doubling == "club" and penalties:
        texts.append(_("They may also double each other in: {contracts}.", contracts=penalties))
    if rules.redoubles:
        texts.append(
            _("A player who has been doubled may redouble. The declarer may only redouble.")
        )
    else:
        texts.append(_("Nobody may redouble, so the declarer does not speak."))
    texts.append(
        _(
            "For each double, the two players compare their scores for the deal, and each adds "
            "their own less the other's. The deal's total does not change."
        )
    )
    if rules.redoubles:
        texts[-1] += " " + _("A redouble counts the difference a second time.")
    if rules.owed_doubles:
        texts.append(
            ngettext(
                "Over the match, each player must double each declarer {n} time.",
                "Over the match, each player must double each declarer {n} times.",
                rules.owed_doubles,
            )
            + " "
            + _("With no deal to spare for that, you may not pass. What cannot be paid lapses.")
        )
    if rules.undoubled == "shared" and penalties:
        texts.append(
            _(
                "If nobody doubles, these are not played: {contracts}. The declarer's opponents "
                "share the total, rounded to a whole point each, and the declarer has the rest.",
                contracts=penalties,
            )
        )
    return (Paragraph(text, "house") for text in texts)


def _tricks(setup: Setup) -> Iterator[Paragraph]:
    rules, contracts = setup.rules, setup.contracts.values()
    has_trumps = any(contract.trumps for contract in contracts)
    text = _(
        "Each plays one card, following suit if possible. The highest card of the suit led takes "
        "the trick and leads the next. Aces are high."
    )
    no_trumps = "" if has_trumps else " " + _("There are no trumps.")
    yield Paragraph(text + no_trumps, "ruling", picture("TS JS AD 9S"))
    if has_trumps:
        duty = _("You never have to trump.")
        if rules.trumping == "overtrump":
            duty = _(
                "If trumps are led, or you cannot follow suit, you must play a trump that wins "
                "the trick so far, if you hold one."
            )
        yield Paragraph(
            _("In a contract with trumps, the highest trump wins.") + " " + duty, "house"
        )
    if setup.decks == 2:
        yield Paragraph(_("Of two equal cards, the one played last wins."), cards=picture("AC AC"))


def _contract(setup: Setup, contract: Contract) -> Iterator[Paragraph]:
    names_cards = any(charge.names_cards and charge.items for charge in contract.charges)
    rows = [contract_emblem(contract)] if names_cards else []
    yield Paragraph(contract_aim(contract), cards=rows)
    cost = contract_cost(contract) + "."
    if sum(contract.stock.values()) > 1 and contract.total and contract.played_as == "tricks":
        cost += " " + _("In all: {points}.", points=points(contract.total))
    yield Paragraph(cost, _origin_of_prices(setup, contract))
    yield from _domino(setup) if contract.played_as == "domino" else _of_tricks(setup, contract)


def _origin_of_prices(setup: Setup, contract: Contract) -> Origin:
    if contract.is_house or setup.rules.winner == "highest":
        return "house"
    if contract.played_as == "tricks":
        changed = setup.rules.points.to_options()
        return "house" if any(charge.key in changed for charge in contract.charges) else "source"
    if setup.rules.points.domino:
        return "house"
    return "ruling" if setup.players > 5 else "source"


def _of_tricks(setup: Setup, contract: Contract) -> Iterator[Paragraph]:
    rules = setup.rules
    if contract.is_own:
        if sum(contract.stock.values()) > len(contract.prices) and setup.decks == 1:
            yield Paragraph(_("Where two prices apply, they add up."), "house")
        if absent := [the_thing(charge.thing) for charge in contract.charges if not charge.items]:
            text = _("Not in this deal, and so never scored: {things}.", things=listed(absent))
            yield Paragraph(text, "house")
    if contract.trumps == "named":
        yield Paragraph(_("The player after the dealer names the trump suit."), "house")
    elif contract.trumps:
        yield Paragraph(_("The trump suit is {suit}.", suit=suit_name(contract.trumps)), "house")
    if contract.hearts_break:
        text = _("Lead a heart only once one has been played, or if you hold nothing else.")
        yield Paragraph(text, "house")
    elif contract.hearts_guarded:
        yield Paragraph(_("Lead a heart only if you hold nothing else."), "house")
    if contract.must_shed and contract.penalty_cards:
        text = _(
            "A penalty card must fall at the first chance. Unless you lead, you must play one that "
            "would not take the trick, if you may: as a discard, or under a higher card."
        )
        yield Paragraph(text, "house")
    if contract.can_be_swept:
        text = _(
            "A player who takes all of it scores {points}: a sweep.",
            points=points(contract.sweep_score),
        )
        yield Paragraph(text, "house")
    if contract.can_stop_early and rules.stop_early:
        yield Paragraph(_("The deal stops when no card that counts is left."), "ruling")


def _domino(setup: Setup) -> Iterator[Paragraph]:
    rules, origin = setup.rules, origin_of(setup.rules, "domino_start")
    if setup.opening:
        yield Paragraph(
            _("Every series opens on {ranks}.", ranks=ranks_name(setup.opening)), origin
        )
    elif rules.domino_start == "named":
        yield Paragraph(
            _("The player after the dealer names the rank that opens every series."), origin
        )
    else:
        yield Paragraph(_("The first card laid sets the rank that opens every series."))
    yield Paragraph(
        _(
            "In turn, open a series with that rank, or extend one by the next card up or down. "
            "Pass only if nothing fits."
        ),
        cards=_series(setup),
    )
    if rules.domino_ace == "again":
        yield Paragraph(_("After an ace, you may lay again."))
    elif rules.domino_ace == "chain":
        text = _("After an ace, you may go on laying for as long as you can, or stop by passing.")
        yield Paragraph(text, "house")
    else:
        yield Paragraph(_("An ace gives no second turn."), "house")
    if setup.decks == 2:
        yield Paragraph(_("With two decks, each suit has two series."), "ruling")
    if setup.left_out:
        yield Paragraph(_("A card that was left out counts as already laid."), "ruling")
    if rules.tarot_king:
        yield Paragraph(
            _("The tarot king fits where a king of hearts would, but nothing builds on him."),
            "ruling",
        )


def _series(setup: Setup) -> list[list[Card | None]]:
    opening = setup.opening or TEN
    around = [rank for rank in setup.ranks if abs(rank - opening) <= 1]
    return [[card_of(rank, "H") for rank in around], [card_of(opening, "S")]]
