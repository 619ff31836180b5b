"""One given deal of either Bataille, written as ranks: `--K-A/J--Q`."""

from tablee.cards import JACK, RANK, RANKS, Card
from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.moves import Deal
from tablee.simulation.plan import CAP

PLAIN = "-"
REMEMBERED = 2 * 10**8  # cards, in all the positions that are kept to find a loop
_FRENCH = str.maketrans("VDR", "JQK")


def read_packs(text: str) -> list[str]:
    """Each pack's ranks. Case, spaces, commas, `10` and French figures are forgiven."""
    packs = text.upper().replace("10", "T").translate(_FRENCH).replace(",", " ").split("/")
    packs = ["".join(pack.split()) for pack in packs]
    for rank in "".join(packs):
        if rank not in RANKS + PLAIN:
            raise TableeError("bad_deal_rank", given=rank)
    if len(packs) < 2 or not all(packs):
        raise TableeError("bad_deal_packs")
    return packs


def dealt(game: AnyGame, packs: list[str]) -> AnyGame:
    """A new game, dealt these packs. It uses the cards of the deck while they last."""
    ranks = "".join(packs)
    if PLAIN in ranks and (game.name == "bataille" or game.rules.slaps):
        raise TableeError("plain_card_needs_rank")
    if len(packs) != game.players:
        raise TableeError("deal_for_seats", packs=len(packs), count=game.players)

    stock = list(game.cards)
    named = {place: _take(stock, rank) for place, rank in enumerate(ranks) if rank != PLAIN}
    plain = (card for card in stock if RANK[card] < JACK)
    used = [named.get(place) or next(plain, "2S") for place in range(len(ranks))]
    game = type(game)(game.players, game.rules, cards=used)
    cards = iter(game.cards)
    game.apply(Deal(tuple(tuple(next(cards) for _rank in pack) for pack in packs)))
    return game


def usual_cap(game: AnyGame) -> int:
    """Where a game can loop, the rules keep every position: a huge deal must not fill memory."""
    can_loop = game.rules.winnings == "under" if game.name == "bataille" else not game.rules.slaps
    return min(CAP, REMEMBERED // len(game.cards)) if can_loop else CAP


def _take(stock: list[Card], rank: str) -> Card:
    for card in stock:
        if card[0] == rank:
            stock.remove(card)
            return card
    return rank + "S"
