"""Ideas for taking tricks that pay. Each says why `card` beats `rival`, if it does."""

from tablee.advice import Merit, Reason
from tablee.bots.reasons.contrast import Contrast
from tablee.bots.reasons.outlook import Outlook
from tablee.cards import RANK, Card


def wins(card: Outlook, rival: Outlook) -> Contrast | None:
    """It takes a trick that pays, or has the better chance to."""
    trick, gain = card.trick, -card.value
    if gain <= 0 or card.grip <= rival.grip:
        return None
    prize = min([*trick.cards, card.card], key=trick.price)
    if card.is_sure and trick.price(prize) < 0 and trick.stands_out(prize):
        merit = Reason("earns_card", card.card, prize, points=gain)
    elif card.suit != card.led and not rival.is_ahead:
        merit = Reason("trumps", card.card, points=gain)
    elif card.is_sure:
        merit = Reason("cashes" if card.is_lead else "earns", card.card, points=gain)
    elif not card.over and card.suit == card.led and card.void_seat is None:
        merit = Reason("plays_master", card.card)
    elif not card.is_lead:
        merit = Reason("fights", card.card, points=gain)
    else:
        return None
    if rival.is_lost:
        return Contrast(merit, Reason("misses_gain", rival.card, points=gain))
    return Contrast(merit, Reason("too_low", rival.card, card.card))


def keeps_a_prize(card: Outlook, rival: Outlook) -> Contrast | None:
    """The rival is itself worth points, and may go to someone else."""
    if rival.is_sure or rival.price >= min(card.price, 0):
        return None
    return Contrast(
        Reason("keeps_prize", card.card, rival.card, points=-rival.price),
        Reason("gives_prize", rival.card, points=-rival.price),
    )


def waits_for_a_prize(card: Outlook, rival: Outlook) -> Contrast | None:
    """The rival cannot take this trick, but could later take a card of its suit that pays."""
    trick = card.trick
    prizes = [one for one in rival.under if trick.price(one) < 0 and trick.stands_out(one)]
    if rival.is_ahead or not prizes or prizes[0] in card.under:
        return None
    return Contrast(
        Reason("awaits_prize", card.card, prizes[0]), Reason("forgoes_prize", rival.card, prizes[0])
    )


def draws_trumps(card: Outlook, rival: Outlook) -> Contrast | None:
    rivals = len(card.trick.view.hand_sizes) - 1
    is_longer = 0 < card.out < card.length * rivals
    if not (card.is_lead and card.is_trump and is_longer) or rival.is_trump:
        return None
    return Contrast(
        Reason("draws_trumps", card.card, count=card.length, against=card.out),
        Reason("leaves_trumps", rival.card, count=card.out),
    )


def economises(card: Outlook, rival: Outlook) -> Contrast | None:
    """It leaves the stronger card in hand."""
    if _strength(card) >= _strength(rival):
        return None
    kind: Merit
    fault = Reason("wastes_high", rival.card, card.card)
    if card.is_sure and rival.is_sure and not card.is_lead:
        kind = "wins_cheaply"
    elif not (card.is_ahead or rival.is_ahead):
        kind = "gives_up"
    elif rival.is_trump and (not card.is_trump or card.suit != card.led):
        kind, fault = "saves_trump", Reason("spends_trump", rival.card)
    elif rival.is_high and rival.is_ahead and not rival.is_sure:
        kind, fault = "saves_high", Reason("too_soon", rival.card)
    else:
        return None
    return Contrast(Reason(kind, card.card, rival.card), fault)


def drives_out(card: Outlook, rival: Outlook) -> Contrast | None:
    """One unseen card stands above another card held in its suit."""
    if not (card.is_lead and _heir(card)) or _heir(rival) or card.suit == rival.suit:
        return None
    return Contrast(
        Reason("drives_out", card.card, _heir(card)),
        Reason("sets_up_nothing", rival.card, card.card),
    )


def keeps_a_second(card: Outlook, rival: Outlook) -> Contrast | None:
    """The rival is the small card that lets a high one wait until the master has gone."""
    heir = _heir(rival)
    if not (heir and rival.length == 2 and RANK[rival.card] < RANK[heir]):
        return None
    if not card.is_discard or card.suit == rival.suit or _heir(card):
        return None
    return Contrast(Reason("keeps_guard", card.card, heir), Reason("unguards", rival.card, heir))


def prepares_to_trump(card: Outlook, rival: Outlook) -> Contrast | None:
    has_trumps = card.trick.held_in(card.trick.view.trumps)
    is_shorter = card.length < min(rival.length, 3) and card.out > card.length
    if not (has_trumps and is_shorter) or card.is_trump or card.suit == rival.suit:
        return None
    return Contrast(
        Reason("prepares_to_trump", card.card),
        Reason("stays_long", rival.card, card.card, count=card.length),
    )


def sets_up(card: Outlook, rival: Outlook) -> Contrast | None:
    if not (card.is_lead and card.out and card.length > max(rival.length, 2)):
        return None
    return Contrast(
        Reason("sets_up", card.card, count=card.length),
        Reason("sets_up_nothing", rival.card, card.card),
    )


def _strength(card: Outlook) -> tuple[bool, float]:
    return card.is_trump, card.height if card.out else 1


def _heir(card: Outlook) -> Card | None:
    """Another card of its suit that will be master once the one above them both has gone."""
    held = card.trick.held_in(card.suit)
    if not all(other.over for other in held):
        return None
    heirs = [other.card for other in held if len(other.over) == 1 and other.card != card.card]
    return max(heirs, key=RANK.__getitem__, default=None)
