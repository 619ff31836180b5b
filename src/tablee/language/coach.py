"""The coach's words."""

from collections.abc import Sequence

from tablee.advice import Kind, Reason
from tablee.cards import RANK, SUIT, rank_of
from tablee.games.barbu.rules import BarbuRules
from tablee.games.moves import Choose, Double, Open, Play, PlayerMove, Trump
from tablee.language import N_, _, ngettext
from tablee.language.barbu.contracts import contract_title
from tablee.language.names import card_label, player_name, ranks_name, suit_name, the_label


def describe_move(move: PlayerMove, rules: BarbuRules, names: Sequence[str] | None = None) -> str:
    if isinstance(move, Play):
        return card_label(move.card)
    if isinstance(move, Choose):
        return contract_title(move.contract, rules)
    if isinstance(move, Trump):
        return _("Trumps: {suit}", suit=suit_name(move.suit))
    if isinstance(move, Open):
        return _("Open on {ranks}", ranks=ranks_name(rank_of(move.rank)))
    if isinstance(move, Double):
        return _("Double {name}", name=player_name(move.other, names))
    return _("Pass")


_SENTENCES: dict[Kind, str] = {
    "forced": N_("You have no other move."),
    "suits_hand": N_(
        "Expect a score of about {points} with this hand, and {later} if the contract is left for"
        " later. No other contract compares as well."
    ),
    "empties_suit": N_("You cannot follow suit, and without {card} you have no {suit} left."),
    "discards": N_("You cannot follow suit, so {card} cannot take this trick."),
    "ducks": N_("{card} stays under {other}, so this trick is not yours."),
    "gives_up": N_("{card} leaves this trick, where {other} is winning, to someone else."),
    "cannot_be_beaten": N_("Nobody can beat {card}: you take this trick, and the lead with it."),
    "takes_for_free": N_("You play last and this trick costs nothing: a free way to use {card}."),
    "takes_anyway": N_("You take this trick whatever you play, so use it to get rid of {card}."),
    "safe_lead": N_("The others hold {suit}, but nothing under {card}: one of them must beat it."),
    "ace": N_("After an ace you may lay again, if another of your cards fits."),
    "frees_nothing": N_("Nobody else holds a card beyond {card}, so it helps no one."),
    "trumps": N_("You cannot follow suit, and {card} is a trump that wins the trick so far."),
    "doubles": N_("With this hand, you are likely to do better than that player."),
    "doubles_nobody": N_("This hand is not good enough to bet on against anyone else."),
    "waits": N_("After an ace you may pass, and keep what fits for another turn."),
}


def describe_reason(reason: Reason, names: Sequence[str] | None = None) -> str:
    """One or two sentences, addressed to the player."""
    facts: dict[str, object] = {"points": reason.points, "later": reason.later}
    if card := reason.card:
        facts |= {"card": the_label(card), "suit": suit_name(SUIT[card])}
        facts["ranks"] = ranks_name(RANK[card])
    if reason.other:
        facts["other"] = the_label(reason.other)
    if reason.kind in _SENTENCES:
        text = _(_SENTENCES[reason.kind], **facts)
    else:
        text = _with_number(reason.kind, reason.count or reason.points, facts)
    return text.replace(" de le ", " du ")  # French joins that word to a card's article


def _with_number(kind: Kind, n: int, facts: dict[str, object]) -> str:
    match kind:
        case "high_cards":
            return ngettext(
                "You hold {n} card from the jack up.", "You hold {n} cards from the jack up.", n
            )
        case "sheds_points":
            return ngettext(
                "You cannot follow suit, so {card} and its {n} point go to someone else.",
                "You cannot follow suit, so {card} and its {n} points go to someone else.",
                n,
                **facts,
            )
        case "sheds_winner":
            return ngettext(
                "You cannot follow suit. Kept, {card} would beat {n} card that is still out.",
                "You cannot follow suit. Kept, {card} would beat {n} cards that are still out.",
                n,
                **facts,
            )
        case "ducks_with_points":
            return ngettext(
                "{card} slips under {other}, and its {n} point goes to someone else.",
                "{card} slips under {other}, and its {n} points go to someone else.",
                n,
                **facts,
            )
        case "earns":
            return ngettext(
                "{card} is sure to take this trick, which so far is worth {n} point to you.",
                "{card} is sure to take this trick, which so far is worth {n} points to you.",
                n,
                **facts,
            )
        case "takes_now":
            return ngettext(
                "For {n} point, this trick rids you of {card} and gives you the lead.",
                "For {n} points, this trick rids you of {card} and gives you the lead.",
                n,
                **facts,
            )
        case "leads_last_of_suit":
            return ngettext(
                "{card} is the last of your {suit}, and {n} card still out can beat it.",
                "{card} is the last of your {suit}, and {n} cards still out can beat it.",
                n,
                **facts,
            )
        case "can_be_beaten":
            return ngettext(
                "{n} card still out can beat {card}.",
                "{n} cards still out can beat {card}.",
                n,
                **facts,
            )
        case "names_trumps":
            return ngettext(
                "You hold {n} card in {suit}.", "You hold {n} cards in {suit}.", n, **facts
            )
        case "pays_a_double":
            return ngettext(
                "You still owe the declarer {n} double, and this pays it.",
                "You still owe the declarer {n} doubles, and this pays one.",
                n,
            )
        case "opens":
            return ngettext(
                "Every series will open with {ranks}, and you hold {n} such card.",
                "Every series will open with {ranks}, and you hold {n} such cards.",
                n,
                **facts,
            )
        case "leads_to_own":
            return ngettext(
                "{card} opens the way to {n} card of your own.",
                "{card} opens the way to {n} cards of your own.",
                n,
                **facts,
            )
        case "holds_back":
            return ngettext(
                "This keeps {other} back, and the others hold {n} card beyond it.",
                "This keeps {other} back, and the others hold {n} cards beyond it.",
                n,
                **facts,
            )
        case _:
            return ngettext(
                "The others hold {n} card beyond {card}.",
                "The others hold {n} cards beyond {card}.",
                n,
                **facts,
            )
