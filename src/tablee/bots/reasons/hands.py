"""What is good and what is bad in a whole hand, for a contract that has not begun."""

from collections.abc import Iterator
from typing import get_args

from msgspec import structs

from tablee.advice import Asset, Kind, Liability, Reason
from tablee.bots.knowledge import setup_of
from tablee.bots.reasons.domino import Opening, pays_to_hurry
from tablee.cards import RANK, SUIT, SUITS
from tablee.games.barbu.charges import SUIT_LETTERS
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.view import BarbuView

_USUAL_WAIT = 0.38  # roughly the share of the deck that a hand waits for in domino
_RISKS: dict[Kind, Kind] = {"exposed": "risks_own", "catcher": "risks_catching"}


def backing(view: BarbuView, contract: Contract, otherwise: Reason | None = None) -> Reason | None:
    """What is best in the hand. A heavy penalty that it risks is never passed over in silence.

    `otherwise` speaks for the call if nothing in the hand does.
    """
    traits = list(_traits(view, contract))
    asset = next((one for one in traits if one.kind in get_args(Asset)), otherwise)
    risks = (structs.replace(one, kind=_RISKS[one.kind]) for one in traits if one.kind in _RISKS)
    risk = next(risks, None)
    return structs.replace(asset, also=risk) if asset else risk


def liability(view: BarbuView, contract: Contract) -> Reason | None:
    return next((one for one in _traits(view, contract) if one.kind in get_args(Liability)), None)


def _traits(view: BarbuView, contract: Contract) -> Iterator[Reason]:
    """The most telling first."""
    if contract.played_as == "domino":
        return _for_domino(view) if pays_to_hurry(contract) else iter(())
    if contract.is_penalty:
        return _against_tricks(view, contract)
    return _for_tricks(view, contract) if contract.total else iter(())


def _against_tricks(view: BarbuView, contract: Contract) -> Iterator[Reason]:
    heavy = list(_beside_heavy_cards(view, contract))
    yield from heavy
    if at_risk := {SUIT[one.card] for one in heavy if one.card and one.kind in _RISKS}:
        # Once another suit has run out, a card at risk can be discarded on it.
        yield from _short_suit(view, contract, but=at_risk)
    ranks = setup_of(view).ranks
    low, high = ranks[: len(ranks) // 3], _high_ranks(view)
    charged = [
        SUIT_LETTERS[c.thing]
        for c in contract.charges
        if c.kind == "suit" and c.price * contract.loss > 0
    ]
    for suit in charged:
        held = [card for card in view.hand if SUIT[card] == suit]
        if (count := sum(RANK[card] in high for card in held)) > 1:
            yield Reason("high_in_suit", suit=suit, count=count, rank=high[0])
        elif (count := sum(RANK[card] in low for card in held)) > 1:
            yield Reason("low_in_suit", suit=suit, count=count, rank=low[-1])
    yield from _by_share(view, high, fewer="few_high", more="too_high", rank=high[0])
    yield from _by_share(view, low, fewer="few_low", more="low_cards", rank=low[-1])
    yield from _short_suit(view, contract, but=at_risk)


def _short_suit(view: BarbuView, contract: Contract, but: set[str]) -> Iterator[Reason]:
    others = [length for length in _lengths(view, contract) if length[1] not in but]
    count, suit = min(others, default=(len(view.hand), ""))
    if 2 * count * len(SUITS) <= len(view.hand) and not contract.trumps:
        yield Reason("short_suit", suit=suit, count=count)


def _beside_heavy_cards(view: BarbuView, contract: Contract) -> Iterator[Reason]:
    """How the hand stands to the high cards that each carry a fifth of the penalties or more."""
    costs, cards = contract.costs, setup_of(view).cards
    heavy = [
        card
        for card in dict.fromkeys(cards)
        if 5 * costs.get(card, 0) >= abs(contract.total) and RANK[card] in _high_ranks(view)
    ]
    heavy.sort(key=lambda card: -costs[card])
    # The heavy cards decide the contract when they carry half of its points or more.
    is_clear = 2 * sum(costs[card] for card in heavy) >= abs(contract.total)
    for card in heavy:
        suit = [held for held in view.hand if SUIT[held] == SUIT[card]]
        guards = sum(RANK[held] < RANK[card] for held in suit)
        above = [held for held in suit if RANK[held] >= RANK[card]]
        is_clear = is_clear and not above
        if card in suit:
            yield Reason("guarded" if guards > 2 else "exposed", card, count=guards)
        elif above and card not in suit and guards <= 2:
            yield Reason("catcher", above[-1], card)
    if is_clear:
        yield Reason("no_catcher", other=heavy[0])


def _for_tricks(view: BarbuView, contract: Contract) -> Iterator[Reason]:
    count, suit = max(_lengths(view, contract))
    if contract.trumps and count * len(SUITS) >= len(view.hand) + len(SUITS) - 1:
        yield Reason("long_trumps", suit=suit, count=count)
    elif contract.trumps and count * len(SUITS) <= len(view.hand) - 2:
        yield Reason("short_trumps", suit=suit, count=count)
    high = _high_ranks(view)
    yield from _by_share(view, high, fewer="too_weak", more="high_cards", rank=high[0])


def _for_domino(view: BarbuView) -> Iterator[Reason]:
    setup = setup_of(view)
    opening = view.opening or setup.opening
    if opening:
        waits = Opening(view, opening).waits
        is_near = waits < _USUAL_WAIT * len(set(setup.cards))
        yield Reason("near_opening" if is_near else "far_from_opening", count=waits)
    ends = [*setup.ranks[:2], *setup.ranks[-2:]]
    if opening not in ends:
        yield from _by_share(view, ends, fewer="few_ends", more="many_ends")


def _high_ranks(view: BarbuView) -> list[int]:
    ranks = setup_of(view).ranks
    return ranks[len(ranks) - len(ranks) // 3 :]


def _by_share(
    view: BarbuView, ranks: list[int], fewer: Kind, more: Kind, rank: int | None = None
) -> Iterator[Reason]:
    """Whether the hand holds fewer or more cards of these ranks than an even share."""
    held = sum(RANK[card] in ranks for card in view.hand)
    share = sum(RANK[card] in ranks for card in setup_of(view).cards) / len(view.hand_sizes)
    if abs(held - share) >= 0.5:
        yield Reason(fewer if held < share else more, count=held, rank=rank)


def _lengths(view: BarbuView, contract: Contract) -> list[tuple[int, str]]:
    """The length of each suit; where tricks pay, only of those that are or may be trumps."""
    trumps = None if contract.is_penalty else view.trumps or contract.trumps
    suits = [suit for suit in SUITS if suit == trumps] or list(SUITS)
    return [(sum(SUIT[card] == suit for card in view.hand), suit) for suit in suits]
