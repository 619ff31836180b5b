"""What a game or a view shows of itself. A view's picture is made from that view alone."""

from collections.abc import Sequence

from tablee.cards import Card
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView
from tablee.games.base import Game
from tablee.games.bataille import BatailleView
from tablee.games.egyptienne import EgyptienneView
from tablee.language import _, ngettext, number
from tablee.language.barbu.contracts import contract_title
from tablee.language.drawing import Picture, Row
from tablee.language.games import game_name
from tablee.language.names import listed, player_name, points, rank_name, suit_name


def picture_of(shown: object) -> Picture:
    """A game of Barbu has all its hands open. The Batailles' packs stay face down."""
    if isinstance(shown, Barbu):
        return _barbu(shown.view(None), [shown.view(seat).hand for seat in range(shown.players)])
    view = shown.view(None) if isinstance(shown, Game) else shown
    if isinstance(view, BarbuView):
        sizes = enumerate(view.hand_sizes)
        return _barbu(view, [view.hand if s == view.seat else [None] * size for s, size in sizes])
    if isinstance(view, BatailleView):
        held = (pack + kept for pack, kept in zip(view.packs, view.winnings, strict=True))
        rows = [
            Row(_seat(seat, seat in view.to_flip, _cards(count)), view.piles[seat])
            for seat, count in enumerate(held)
        ]
        return Picture(game_name("bataille"), rows)
    assert isinstance(view, EgyptienneView)
    rows = [Row(_seat(s, s == view.to_act, _cards(count))) for s, count in enumerate(view.packs)]
    pile = Row(_("On the table"), [*[None] * view.burnt, *view.pile])
    return Picture(game_name("egyptienne"), [*rows, pile])


def _barbu(view: BarbuView, hands: Sequence[Sequence[Card | None]]) -> Picture:
    rows = []
    for seat, hand in enumerate(hands):
        tally = _(
            "{points}, total {total}",
            points=points(view.points[seat]),
            total=number(view.scores[seat]),
        )
        rows.append(Row(_seat(seat, seat == view.to_act, tally), hand))
    for seat in dict.fromkeys(doubler for doubler, _other in view.doubles):
        doubled = listed(player_name(other, None) for by, other in view.doubles if by == seat)
        call = _("doubles {names}", names=doubled)
        rows.append(Row(f"{player_name(seat, None)} {call}"))
    if view.tricks and view.tricks.taken:
        last = view.tricks.taken[-1]
        rows.append(Row(_("Last trick, to {name}", name=player_name(last.seat, None)), last.cards))
    if view.tricks and view.tricks.current:
        leader = player_name(view.tricks.leader, None)
        rows.append(Row(_("Led by {name}", name=leader), view.tricks.current))
    if view.domino:
        rows += [Row(suit_name(series[0][1]), series) for series in view.domino.series]
    return Picture(" · ".join(_terms(view)), rows)


def _terms(view: BarbuView) -> list[str]:
    if view.step == "over":
        return [game_name("barbu"), _("The game is over.")]
    terms = [_("Deal {number} of {count}", number=len(view.deals) + 1, count=view.deals_in_all)]
    if view.contract:
        terms.append(contract_title(view.contract, view.rules))
    terms.append(_("Declarer: {name}", name=player_name(view.declarer, None)))
    if view.trumps:
        terms.append(_("Trumps: {suit}", suit=suit_name(view.trumps)))
    if view.opening:
        terms.append(_("Series open with: {rank}", rank=rank_name(view.opening)))
    return terms


def _seat(seat: int, is_to_act: bool, tally: str) -> str:
    return f"{player_name(seat, None)} ({tally}){' ←' if is_to_act else ''}"


def _cards(count: int) -> str:
    return ngettext("{n} card", "{n} cards", count)
