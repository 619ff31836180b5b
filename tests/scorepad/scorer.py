"""A scorer who watches a deal, and counts from the cards alone, without the rules' help."""

from random import Random

from tablee import events
from tablee.scorepad.tally import Tally, stock_of
from tests.helpers import random_move

_KEYS = {"heart": "hearts", "queen": "Q", "king": "KH", "tarot_king": "XH", "most_tricks": "trick"}
_FROM_THE_END = {"last": 1, "second-last": 2, "third-last": 3}


def takers(key, tricks, hand_size):
    """The seat that took it, for each one of this thing that was taken."""
    thing = _KEYS.get(key, key).replace("_", "-")
    if thing == "trick":
        return [trick.seat for trick in tricks]
    if thing == "first" or thing in _FROM_THE_END:
        number = hand_size - _FROM_THE_END.get(thing, hand_size)
        return [tricks[number].seat] if number >= 0 else []

    def is_named(card):
        return thing in (card, card[0].replace("X", "K")) or (
            len(thing) > 2 and thing[0].upper() == card[1]
        )

    return [trick.seat for trick in tricks for card in trick.cards if is_named(card)]


def what_happened(contract, asked, happened):
    """The tally of one deal's events, for the keys that the scorepad has `asked` about."""
    sizes = next(event.sizes for event in happened if isinstance(event, events.Dealt))
    tricks = [event for event in happened if isinstance(event, events.TrickTaken)]
    order = [event.seat for event in happened if isinstance(event, events.HandEmptied)]
    doubles = [(event.seat, event.other) for event in happened if isinstance(event, events.Doubled)]
    if not tricks:
        return Tally(contract, order=order, doubles=doubles)
    counts = {
        key: [takers(key, tricks, sizes[0]).count(seat) for seat in range(len(sizes))]
        for key in asked
    }
    return Tally(contract, counts, doubles=doubles)


def watched_deals(game, seed, most=12):
    """Play at random. Gives each deal's first event, its tally and its scores, as it ends."""
    rng, happened = Random(seed), []
    while not game.is_over and len(game.reports) < most:
        happened += game.apply(random_move(game, rng))
        if scored := next((e for e in happened[-2:] if isinstance(e, events.DealScored)), None):
            began = next(event for event in happened if isinstance(event, events.ContractBegan))
            asked = stock_of(game.setup.contracts[scored.contract])
            tally = what_happened(scored.contract, asked, happened)
            rng.shuffle(tally.doubles)  # a scorer ticks them in any order
            yield began, tally, scored
            happened = []
