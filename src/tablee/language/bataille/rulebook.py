"""La Bataille, explained."""

from collections.abc import Iterator

from tablee.games.bataille import Bataille, BatailleRules
from tablee.language import _, ngettext
from tablee.language.page import Paragraph, Section, origin_of, picture


def explain(game: Bataille) -> list[Section]:
    rules = game.rules
    return [
        Section(_("The game"), list(_basics(rules))),
        Section(_("Battles"), list(_battles(rules))),
        Section(_("Winnings"), list(_winnings(rules))),
        Section(_("The end"), list(_end(rules))),
    ]


def _basics(rules: BatailleRules) -> Iterator[Paragraph]:
    yield Paragraph(
        _(
            "Two players share {count} cards, and keep them face down in a pack without looking.",
            count=rules.deck,
        ),
        origin_of(rules, "deck"),
    )
    yield Paragraph(
        _("Each turns a card, and the higher takes both. Aces are high, and suits do not matter."),
        cards=picture("QH 9S"),
    )


def _battles(rules: BatailleRules) -> Iterator[Paragraph]:
    if rules.battle == "match":
        yield Paragraph(
            _(
                "Equal ranks start a battle. Go on turning cards, a pair at a time, until one "
                "of you alone turns that rank again and takes both piles."
            ),
            cards=picture("JS 7D 9C JH", "JD AC 8H KS"),
        )
        yield Paragraph(
            _(
                "An equal pair that turns up meanwhile is set aside. It starts the next battle "
                "as soon as this one is won."
            )
        )
        yield Paragraph(
            _("If neither of you has that rank any more, the higher card of the next pair wins."),
            "ruling",
        )
    elif rules.battle == "escalating":
        yield Paragraph(
            _(
                "Equal ranks start a battle. Each lays a card face down, then one face up, and "
                "the higher takes all six."
            ),
            cards=picture("9S -- KH", "9D -- TC"),
        )
        yield Paragraph(
            _("A second tie is a double battle: two cards down, one up, and twelve at stake.")
        )
        yield Paragraph(_("A third tie calls for three cards down, and so on."), "ruling")
    else:
        down = 1 if rules.battle == "one-down" else 3
        yield Paragraph(
            ngettext(
                "Equal ranks start a battle. Each lays {n} card face down, then one face up. "
                "The higher takes everything, and a new tie repeats this.",
                "Equal ranks start a battle. Each lays {n} cards face down, then one face up. "
                "The higher takes everything, and a new tie repeats this.",
                down,
            ),
            "house",
            picture(f"9S {'-- ' * down} KH", f"9D {'-- ' * down} TC"),
        )


def _winnings(rules: BatailleRules) -> Iterator[Paragraph]:
    if rules.winnings == "aside":
        text = _("Keep what you take to one side, and shuffle it into a new pack when you run out.")
    elif rules.winnings == "under-shuffled":
        text = _("Shuffle what you take, and put it under your pack at once.")
    elif rules.pickup == "winner-first":
        text = _("Put what you take under your pack at once, your own pile first.")
    else:
        text = _("Put what you take under your pack at once, the first player's pile first.")
    yield Paragraph(text, origin_of(rules, "winnings"))


def _end(rules: BatailleRules) -> Iterator[Paragraph]:
    yield Paragraph(_("Whoever takes all the cards wins."))
    if rules.running_out == "loses":
        yield Paragraph(_("Run out of cards during a battle, and you have lost."), "house")
    else:
        yield Paragraph(
            _(
                "If you run out during a battle, your opponent lays for both of you: first on "
                "your pile, then on theirs. You may still win it."
            )
        )
        if rules.battle == "match":
            yield Paragraph(_("A supplied card of the battle's rank wins at once."), "ruling")
    yield Paragraph(_("If you both run out together, the game is a draw."), "ruling")
    if rules.max_rounds:
        yield Paragraph(
            ngettext(
                "The game stops after {n} round, and the most cards win.",
                "The game stops after {n} rounds, and the most cards win.",
                rules.max_rounds,
            ),
            "house",
        )
    if rules.winnings == "under":
        yield Paragraph(_("If the packs ever repeat, the game is endless: nobody wins."), "ruling")
