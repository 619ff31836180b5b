"""Which ideas bear on a trick, and what must be added to a reason for one of its cards."""

from tablee.advice import Reason
from tablee.bots.reasons import avoiding, preparing, seeking, sweeping
from tablee.bots.reasons.contrast import Idea, about
from tablee.bots.reasons.outlook import Outlook, Trick
from tablee.cards import RANK, Card
from tablee.games.barbu.scoring import NOBODY
from tablee.games.moves import Play, PlayerMove

# Most telling first. These look at prices themselves, so they hold under any contract.
_FOR_THIS_TRICK = (
    avoiding.sheds,
    avoiding.ducks,
    seeking.wins,
    seeking.keeps_a_prize,
    seeking.waits_for_a_prize,
)
_AGAINST_TRICKS = (
    avoiding.offers,
    avoiding.draws_out,
    preparing.plays_high_now,
    preparing.throws_a_catcher,
    preparing.throws_a_winner,
    avoiding.gets_under,
    preparing.shortens,
    avoiding.leads_a_live_suit,
    preparing.keeps_a_guard,
    preparing.throws_high,
    preparing.throws_the_unguarded,
    preparing.keeps_an_exit,
)
_FOR_TRICKS = (
    seeking.drives_out,
    seeking.prepares_to_trump,
    seeking.keeps_a_second,
    seeking.sets_up,
    seeking.economises,
)


def ideas(trick: Trick) -> list[Idea]:
    seat, sweeper = trick.view.seat, sweeping.sweeper(trick)
    assert seat is not None
    found = [*_FOR_THIS_TRICK]
    if sweeper != NOBODY:
        found.insert(0, sweeping.goes_for_it if sweeper == seat else sweeping.stops_it)
    found += _AGAINST_TRICKS if trick.at_stake > 0 else [avoiding.gets_under]
    if trick.at_stake < 0 or sweeper == seat:
        found = [seeking.draws_trumps, *found, *_FOR_TRICKS]
    cards: dict[PlayerMove, Outlook] = {Play(seat, card.card): card for card in trick.playable}
    return about(cards, [*found, avoiding.spares])


def are_alike(trick: Trick) -> bool:
    """No card that is unseen or on the table comes between any two that may be played."""
    return len({(c.suit, c.price, len(c.under), c.is_ahead) for c in trick.playable}) == 1


def remark(trick: Trick, played: Card) -> Reason | None:
    """Why a penalty that could go is kept; or else, that a double makes the trick count again."""
    card = next(card for card in trick.playable if card.card == played)
    could_go = [other.card for other in trick.playable if not other.is_ahead]
    kept = trick.dearest(could_go)
    if kept and trick.price(kept) > card.price:
        return _why_kept(next(other for other in trick.playable if other.card == kept), card)
    if not card.is_ahead and card.value > 0 and trick.holder in _in_a_double(trick):
        return Reason("leaves_to_doubled", seat=trick.holder)
    return None


def _why_kept(kept: Outlook, played: Outlook) -> Reason:
    trick, guards = kept.trick, list(kept.guards)
    if played.suit == kept.suit and RANK[played.card] in guards:
        guards.remove(RANK[played.card])
    beaten = sorted(RANK[card] for card in kept.under)
    if sweeping.sweeper(trick) == trick.view.seat:
        return Reason("kept_for_sweep", kept.card)
    if kept.is_trump:  # it may have to trump, however low it is
        return Reason("kept_at_risk", kept.card)
    if not kept.out:
        return Reason("kept_unled", kept.card)
    if not beaten:
        return Reason("kept_lowest", kept.card)
    if len(guards) >= kept.out and all(g < b for g, b in zip(guards, beaten, strict=False)):
        return Reason("kept_covered", kept.card, count=kept.out)
    if (doubled := _in_a_double(trick)) and trick.holder not in doubled:
        return Reason("kept_for_doubled", kept.card, seat=doubled[0])
    if guards:
        return Reason("kept_guarded", kept.card, count=len(guards))
    if not kept.is_high:
        return Reason("kept_low", kept.card, count=len(kept.over))
    return Reason("kept_at_risk", kept.card)


def _in_a_double(trick: Trick) -> list[int]:
    """Those whom the seat has doubled, or who have doubled it."""
    seat = trick.view.seat
    return [
        one if other == seat else other for one, other in trick.view.doubles if seat in (one, other)
    ]
