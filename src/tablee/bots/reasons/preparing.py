"""Ideas for shaping a hand that fears the tricks to come: what to be rid of, and what to keep."""

from tablee.advice import Merit, Reason
from tablee.bots.reasons.contrast import Contrast
from tablee.bots.reasons.outlook import Outlook
from tablee.cards import RANK, Card


def plays_high_now(card: Outlook, rival: Outlook) -> Contrast | None:
    """It may take this trick, at a better moment than it would later."""
    trick, threat = card.trick, card.may_catch
    if card.is_lost or card.reach <= rival.reach or card.price > max(rival.price, 0):
        return None
    is_cheap = card.value * len(trick.tricks_to_come) <= trick.at_stake
    merit: Reason | None
    if all(other.is_sure for other in trick.playable):
        merit = Reason("takes_anyway", card.card)
    elif not (threat or card.value):
        ends_dear = any(trick.price(number) > 0 for number in trick.tricks_to_come[-1:])
        kind: Merit = "high_before_the_end" if ends_dear else "takes_for_free"
        merit = Reason(kind, card.card)
    elif not card.is_high:
        return None
    elif not is_cheap or card.value < 0:
        merit = None
    elif not threat:
        merit = Reason("takes_now", card.card, points=card.value)
    elif _all_should_follow(card) and not trick.dearest(card.under):
        merit = Reason("high_while_safe", card.card, count=card.out)
    else:
        merit = None
    return Contrast(merit, _keeps_high(card, rival))


def throws_a_catcher(card: Outlook, rival: Outlook) -> Contrast | None:
    """It cannot take this trick, but could later take a penalty of its own suit."""
    prey = _prey(card)
    if card.is_ahead or rival.is_ahead or not prey or _prey(rival):
        return None
    return Contrast(
        Reason("sheds_catcher", card.card, prey), Reason("keeps_catcher", rival.card, prey)
    )


def throws_high(card: Outlook, rival: Outlook) -> Contrast | None:
    """It cannot take this trick, and is the likelier to take a later one."""
    if card.is_ahead or rival.is_ahead or card.reach <= rival.reach:
        return None
    if card.is_discard:
        merit = Reason("sheds_winner", card.card, count=len(card.under))
        return Contrast(merit, _keeps_high(card, rival))
    return Contrast(
        Reason("ducks_high", card.card, card.trick.top), Reason("ducks_low", rival.card, card.card)
    )


def throws_a_winner(card: Outlook, rival: Outlook) -> Contrast | None:
    return throws_high(card, rival) if card.is_high or not card.is_discard else None


def shortens(card: Outlook, rival: Outlook) -> Contrast | None:
    """The sooner a suit is gone, the sooner one discards when it is led."""
    will_be_led = card.out > card.length and len(card.trick.hand) > card.length + 1
    if not (will_be_led and card.length < min(rival.length, 4)):
        return None
    left = card.length - 1
    return Contrast(
        Reason("shortens" if left else "empties_suit", card.card, count=left),
        Reason("stays_long", rival.card, card.card, count=card.length),
    )


def keeps_a_guard(card: Outlook, rival: Outlook) -> Contrast | None:
    ward = _ward(rival)
    if not ward or card.suit == rival.suit or _ward(card):
        return None
    fault = Reason("unguards", rival.card, ward.card)
    if ward.price > max(rival.price, 0):
        fault = Reason("bares_penalty", rival.card, ward.card, points=ward.price)
    return Contrast(Reason("keeps_guard", card.card, ward.card), fault)


def throws_the_unguarded(card: Outlook, rival: Outlook) -> Contrast | None:
    lower = sum(RANK[held.card] < RANK[card.card] for held in card.trick.held_in(card.suit))
    if not (card.is_discard and card.under and lower < len(rival.guards)):
        return None
    return Contrast(
        Reason("sheds_bare", card.card, rival.card),
        Reason("could_wait", rival.card, count=len(rival.guards)),
    )


def keeps_an_exit(card: Outlook, rival: Outlook) -> Contrast | None:
    if rival.height >= min(card.height, 1 / 3) or not rival.over:
        return None
    return Contrast(Reason("keeps_exit", card.card, rival.card), Reason("spends_exit", rival.card))


def _keeps_high(card: Outlook, rival: Outlook) -> Reason:
    return Reason("keeps_high", rival.card, card.card, count=len(card.under))


def _prey(card: Outlook) -> Card | None:
    return card.trick.dearest(filter(card.trick.stands_out, card.under))


def _all_should_follow(card: Outlook) -> bool:
    """Nobody has shown out of its suit, and two of it are unseen for each other player."""
    rivals = len(card.trick.view.hand_sizes) - 1
    unplayed = card.out + len(card.trick.cards)
    return card.suit == card.led and card.void_seat is None and unplayed >= 2 * rivals


def _ward(guard: Outlook) -> Outlook | None:
    """The most dangerous card of the hand that has this one among its few guards."""
    wards = [
        held
        for held in guard.trick.held_in(guard.suit)
        if ((held.is_high and len(held.over) <= 2) or held.price > 0)
        and RANK[guard.card] in held.guards
        and len(held.guards) <= 3
    ]
    return max(wards, key=lambda held: (held.price, RANK[held.card]), default=None)
