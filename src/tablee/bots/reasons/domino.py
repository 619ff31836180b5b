"""Ideas for going out first in domino: open the way to one's own cards, and to nobody else's."""

from collections.abc import Callable

from tablee.advice import Reason
from tablee.bots.knowledge import beyond, contract_of, unseen
from tablee.bots.reasons.contrast import Contrast, Idea, about
from tablee.cards import RANK, SUIT, Card, card_of, rank_of
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.domino import keeps_turn
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Open, Pass, Play, PlayerMove


class Laying:
    """A card that fits, and what lies beyond it in its series."""

    def __init__(self, view: BarbuView, card: Card, opening: int) -> None:
        others, playable = unseen(view), [m.card for m in view.legal if isinstance(m, Play)]
        self.card, self.opening = card, opening
        own = [held for held in view.hand if beyond(card, opening, [held])]
        if view.domino and view.domino.opening:
            own = [held for held in own if held not in playable]  # on the second deck's series
        # For each of the seat's cards beyond it, how many must come from the others first
        theirs = {*others} - {*view.hand}
        gaps = {held: len(_way(RANK[card], held) & theirs) for held in own}
        self.follower = next((held for held in own if abs(RANK[held] - RANK[card]) == 1), None)
        self.blocked = beyond(card, opening, others)
        self.frees = any(
            beyond(card, opening, [other]) and abs(RANK[other] - RANK[card]) == 1
            for other in others
        )
        self.own = own
        self.farthest = max(own, key=gaps.__getitem__, default=None)
        self.gap = max(gaps.values(), default=0)
        after_ace = bool(view.domino and view.domino.after_ace)
        self.plays_again = keeps_turn(contract_of(view), card, after_ace)


class Opening:
    """A rank on which the series might open."""

    def __init__(self, view: BarbuView, rank: int) -> None:
        self.rank, others = rank, unseen(view)
        self.held = sum(RANK[card] == rank for card in view.hand)
        needed = {step for card in view.hand for step in _way(rank, card)}
        # How many of the others' cards must be laid before the whole hand can be
        self.waits = len((needed - {*view.hand}) & {*others})
        # The cards held one rank above the opening rank, and those one rank below. The side that
        # blocks more of the others' cards is kept.
        sides = [sorted({c for c in view.hand if RANK[c] == rank + step}) for step in (1, -1)]
        behind = [sum(beyond(card, rank, others) for card in side) for side in sides]
        self.held_up, self.stoppers = max(zip(behind, sides, strict=True))


def pays_to_hurry(contract: Contract, finished: int = 0) -> bool:
    """A table may price the places as it likes."""
    left = list(contract.costs.values())[finished:]
    return left == sorted(left) and left[0] < left[-1]


def ideas(view: BarbuView) -> list[Idea]:
    if not pays_to_hurry(contract_of(view), len(view.domino.finished) if view.domino else 0):
        return []
    opening = view.domino.opening if view.domino else None
    plays: dict[PlayerMove, Laying] = {
        move: Laying(view, move.card, opening or RANK[move.card])
        for move in view.legal
        if isinstance(move, Play)
    }
    in_play = about(plays, map(_on_one_rank, _IN_PLAY))
    if opening:
        return [*in_play, *_after_an_ace(plays)]
    openings = {move: Opening(view, card.opening) for move, card in plays.items()}
    openings |= {m: Opening(view, rank_of(m.rank)) for m in view.legal if isinstance(m, Open)}
    return [*about(openings, [_opens_near, _opens_behind, _opens_with_more]), *in_play]


def _way(start: int, card: Card) -> set[Card]:
    """The cards of its suit from a rank up or down to it, itself left out."""
    step = 1 if RANK[card] > start else -1
    return {card_of(rank, SUIT[card]) for rank in range(start, RANK[card], step)}


def _opens_near(one: Opening, rival: Opening) -> Contrast | None:
    if one.waits >= rival.waits:
        return None
    return Contrast(
        Reason("opens_near", rank=one.rank, count=one.waits),
        Reason("opens_far", rank=rival.rank, count=rival.waits, against=one.waits),
    )


def _opens_behind(one: Opening, rival: Opening) -> Contrast | None:
    """Whoever holds the next cards of the series decides when the others may go on."""
    if one.held_up <= rival.held_up or len(one.stoppers) < 2:
        return None
    facts = one.stoppers[0], len(one.stoppers)
    return Contrast(
        Reason("opens_behind", None, *facts, against=one.held_up, rank=one.rank),
        Reason("holds_up_less", None, *facts, against=one.held_up, rank=one.rank),
    )


def _opens_with_more(one: Opening, rival: Opening) -> Contrast | None:
    if one.held <= rival.held:
        return None
    return Contrast(
        Reason("opens", rank=one.rank, count=one.held),
        Reason("opens_few", rank=rival.rank, count=rival.held, against=one.held),
    )


def _plays_again(card: Laying, rival: Laying) -> Contrast | None:
    if not card.plays_again or rival.plays_again:
        return None
    return Contrast(Reason("ace", card.card), Reason("misses_ace", rival.card, card.card))


def _works_towards(card: Laying, rival: Laying) -> Contrast | None:
    """The card that waits on the most others is the one that holds the hand back."""
    if card.gap <= rival.gap or card.farthest in rival.own:
        return None
    return Contrast(
        Reason("works_towards", card.card, card.farthest, count=card.gap),
        Reason("neglects", rival.card, card.farthest, count=card.gap),
    )


def _leads_to_own(card: Laying, rival: Laying) -> Contrast | None:
    if not card.follower or rival.follower:
        return None
    return Contrast(
        Reason("leads_to_own", card.card, card.follower),
        Reason("leaves_own", rival.card, card.follower),
    )


def _frees_nothing(card: Laying, rival: Laying) -> Contrast | None:
    if card.frees or not rival.frees:
        return None
    return Contrast(Reason("frees_nothing", card.card, rival.card, rival.blocked), _frees(rival))


def _holds_back(card: Laying, rival: Laying) -> Contrast | None:
    if card.blocked >= rival.blocked:
        return None
    return Contrast(Reason("holds_back", card.card, rival.card, rival.blocked), _frees(rival))


def _frees(card: Laying) -> Reason:
    return Reason("frees", card.card, count=card.blocked)


_IN_PLAY = (_plays_again, _works_towards, _frees_nothing, _holds_back, _leads_to_own)
_Idea = Callable[[Laying, Laying], Contrast | None]


def _on_one_rank(idea: _Idea) -> _Idea:
    """Two first cards of different ranks would begin different games."""
    return lambda card, rival: idea(card, rival) if card.opening == rival.opening else None


def _after_an_ace(plays: dict[PlayerMove, Laying]) -> list[Idea]:
    """The only time that one may pass with a card that fits."""

    def lays_again(move: PlayerMove, rival: PlayerMove) -> Contrast | None:
        if not isinstance(rival, Pass):
            return None
        return Contrast(Reason("lays_again", plays[move].card), Reason("passes"))

    def waits(move: PlayerMove, rival: PlayerMove) -> Contrast | None:
        if not (isinstance(move, Pass) and (kept := plays[rival]).blocked):
            return None
        return Contrast(Reason("waits", other=kept.card, count=kept.blocked), _frees(kept))

    return [lays_again, waits]
