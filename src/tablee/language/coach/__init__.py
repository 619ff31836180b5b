"""The coach's words."""

from collections.abc import Sequence

from tablee.advice import Reason
from tablee.cards import ACE, JACK, KING, QUEEN, RANK, SUIT, rank_of
from tablee.games.barbu.charges import SUIT_LETTERS
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, Open, Play, PlayerMove, Trump
from tablee.language import N_, _, ngettext
from tablee.language.barbu.contracts import contract_title
from tablee.language.barbu.things import counted
from tablee.language.coach.faults import FAULTS
from tablee.language.coach.merits import MERITS
from tablee.language.coach.none_held import IF_NONE
from tablee.language.coach.remarks import REMARKS
from tablee.language.names import card_label, player_name, points, ranks_name, suit_name, the_label

_SENTENCES = MERITS | FAULTS | REMARKS
_SUIT_THINGS = {letter: thing for thing, letter in SUIT_LETTERS.items()}
_THE_FIGURES = {
    JACK: N_("the jack"),
    QUEEN: N_("the queen"),
    KING: N_("the king"),
    ACE: N_("the ace"),
}


def describe_move(move: PlayerMove, view: BarbuView, names: Sequence[str] | None = None) -> str:
    """`view` is anyone's, from before the move."""
    if isinstance(move, Play):
        return card_label(move.card)
    if isinstance(move, Choose):
        return contract_title(move.contract, view.rules)
    if isinstance(move, Trump):
        return _("Trumps: {suit}", suit=suit_name(move.suit))
    if isinstance(move, Open):
        return _("Open on {ranks}", ranks=ranks_name(rank_of(move.rank)))
    if isinstance(move, Double):
        call = N_("Redouble {name}") if view.is_redouble(move) else N_("Double {name}")
        return _(call, name=player_name(move.other, names))
    return _("Pass")


def describe_reason(reason: Reason, names: Sequence[str] | None = None) -> str:
    """Up to three sentences, addressed to the player, for a move or against it."""
    is_none = reason.kind in IF_NONE and not reason.count
    text = _((IF_NONE if is_none else _SENTENCES)[reason.kind], name="{name}", **_fields(reason))
    # French joins that word to an article. A player's name is left as it was typed.
    text = text[0].upper() + text[1:].replace(" de le ", " du ")
    if reason.seat is not None:
        text = text.replace("{name}", player_name(reason.seat, names))
    return f"{text} {describe_reason(reason.also, names)}" if reason.also else text


def _fields(reason: Reason) -> dict[str, object]:
    """A number comes with its noun, so that no sentence needs a plural of its own."""
    count = reason.count
    fields: dict[str, object] = {
        "n": count,
        "against": reason.against,
        "cards": ngettext("{n} card", "{n} cards", count),
        "trumps": ngettext("{n} trump", "{n} trumps", count),
        "doubles": ngettext("{n} double", "{n} doubles", count),
        "points": points(reason.points) if reason.points else _("less than a point"),
        "score": reason.points,
        "later": reason.later,
    }
    if reason.card:
        fields["card"] = the_label(reason.card)
    if reason.other:
        fields |= {"other": the_label(reason.other), "other_suit": suit_name(SUIT[reason.other])}
        fields["other_ranks"] = ranks_name(RANK[reason.other])
    if suit := reason.suit or (reason.card and SUIT[reason.card]):
        fields |= {"suit": suit_name(suit), "suited": counted(_SUIT_THINGS[suit], count)}
    if rank := reason.rank:
        top = _(_THE_FIGURES[rank]) if rank >= JACK else _("the {rank}", rank=rank)
        fields |= {"ranks": ranks_name(rank), "top": top}
    return fields
