"""What a Barbu seat can work out from its view."""

from collections import Counter
from functools import lru_cache
from random import Random

from tablee.cards import RANK, SUIT, TAROT_KING, Card
from tablee.games.barbu.charges import Item
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.rotation import Rotation
from tablee.games.barbu.setup import Setup, setup_for
from tablee.games.barbu.tricks import Duties, winning_place
from tablee.games.barbu.view import BarbuView, TricksView
from tablee.games.events import CardPlayed


def setup_of(view: BarbuView) -> Setup:
    return setup_for(len(view.hand_sizes), view.rules)


def contract_of(view: BarbuView) -> Contract:
    assert view.contract
    return setup_of(view).contracts[view.contract]


def at_stake(contract: Contract) -> int:
    """All the prices of a deal, whatever their signs."""
    return sum(abs(charge.price) * len(charge.items) for charge in contract.charges)


def rotation_of(view: BarbuView) -> Rotation:
    """The rotation at the deal in progress. Only what it says of the declarer's list is sure."""
    rotation = Rotation(len(view.hand_sizes), view.rules)
    rotation.skip_to(view.declarer, contracts_open(view))
    return rotation


def contracts_open(view: BarbuView) -> tuple[str, ...]:
    """Those that the declarer had left as this deal began."""
    return tuple(name for name in view.rules.contracts if name in (view.contract, *view.remaining))


def history(view: BarbuView) -> list[tuple[int, Card | None]]:
    """This deal's turns so far: a seat and its card, or None for a pass."""
    if view.domino:
        return [(t.seat, t.card if isinstance(t, CardPlayed) else None) for t in view.domino.turns]
    if not view.tricks:
        return []
    return [
        ((leader + place) % len(view.hand_sizes), card)
        for leader, cards in _tricks_so_far(view.tricks)
        for place, card in enumerate(cards)
    ]


def _tricks_so_far(tricks: TricksView) -> list[tuple[int, tuple[Card, ...]]]:
    """Each trick's leader and cards, with the one in progress last."""
    taken = [(trick.leader, trick.cards) for trick in tricks.taken]
    return [*taken, (tricks.leader, tricks.current)]


def seeded_by(view: BarbuView) -> Random:
    """The same draws, whenever this position comes up."""
    return Random(repr((view.seat, view.hand, view.contract, view.doubles, history(view))))


def unseen(view: BarbuView) -> list[Card]:
    """The cards in the other hands."""
    seen = [*view.hand, *(card for _, card in history(view) if card)]
    return list((Counter(setup_of(view).cards) - Counter(seen)).elements())


def lacks(view: BarbuView) -> list[set[Card]]:
    """In a contract of tricks: the cards that each seat has shown that it does not hold."""
    assert view.tricks
    assert view.contract
    players = len(view.hand_sizes)
    setup, found = setup_of(view), [set[Card]() for _ in range(players)]
    duties = _duties(setup, view.contract, view.trumps)
    guarded = contract_of(view).hearts_guarded
    for leader, cards in _tricks_so_far(view.tricks):
        for place, ruled_out in _ruled_out_in(cards, guarded, duties, setup):
            found[(leader + place) % players] |= ruled_out
        guarded = guarded and not duties.frees_hearts(cards)
    return found


@lru_cache(maxsize=256)
def _duties(setup: Setup, contract: str, trumps: str | None) -> Duties:
    return Duties(setup.contracts[contract], trumps)


@lru_cache(maxsize=1024)  # each later view of the deal has the same tricks again
def _ruled_out_in(
    trick: tuple[Card, ...], guarded: bool, duties: Duties, setup: Setup
) -> tuple[tuple[int, set[Card]], ...]:
    """Each place in a trick whose card ruled others out, with those cards."""
    if not trick:
        return ()
    *before, last = trick
    earlier = _ruled_out_in(tuple(before), guarded, duties, setup)
    ruled_out = duties.ruled_out_by(last, before, guarded, setup.cards)
    return (*earlier, (len(before), ruled_out)) if ruled_out else earlier


def prices(view: BarbuView) -> tuple[dict[Item, int], int]:
    """In a contract of tricks: what things cost, and the trick in progress. A gain is negative."""
    assert view.tricks
    price = contract_of(view).costs
    trick = price.get(len(view.tricks.taken), 0)
    return price, trick + sum(price.get(card, 0) for card in view.tricks.current)


def split_by_outcome(view: BarbuView, cards: list[Card]) -> tuple[list[Card], list[Card]]:
    """The cards that would be winning the trick in progress, and those that would not."""
    assert view.tricks
    trick = view.tricks.current
    winning = [card for card in cards if winning_place([*trick, card], view.trumps) == len(trick)]
    return winning, [card for card in cards if card not in winning]


def beyond(card: Card, opening: int, cards: list[Card] | tuple[Card, ...]) -> int:
    """In domino: how many of `cards` lie further along this card's series."""
    rank = RANK[card]
    ranks = [RANK[other] for other in cards if SUIT[other] == SUIT[card] and card != TAROT_KING]
    return sum(other > rank >= opening or other < rank <= opening for other in ranks)
