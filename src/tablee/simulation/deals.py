"""One deal of a game without choices: read it, as in `--K-A/J--Q`, and play it to its end."""

from random import Random

from tablee.cards import JACK, RANK, RANKS, Card
from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.egyptienne import combination
from tablee.games.events import PileTaken
from tablee.games.moves import Deal, Move, Slap
from tablee.simulation.plan import CAP, Plan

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


def deal_text(game: AnyGame, deal: Deal) -> str:
    """As `read_packs` reads it."""
    hides = has_plain_cards(game)
    return "/".join(
        "".join(PLAIN if hides and RANK[card] < JACK else card[0] for card in hand)
        for hand in deal.hands
    )


def has_plain_cards(game: AnyGame) -> bool:
    """In a game of reflexes, a plain card's rank matters only to the slaps."""
    return game.timing == "real-time" and not game.has_slaps


def check_takes_deals(kind: type[AnyGame]) -> None:
    if kind.has_choices or kind.counts != "cards":
        raise TableeError("deal_needs_bataille")


def check_packs(game: AnyGame, packs: list[str]) -> None:
    if PLAIN in "".join(packs) and not has_plain_cards(game):
        raise TableeError("plain_card_needs_rank")
    if len(packs) != game.players:
        raise TableeError("deal_for_seats", packs=len(packs), count=game.players)


def check_whole(game: AnyGame) -> None:
    """A record names no cards of its own, so only a game with the usual ones replays."""
    if sorted(game.cards) != sorted(type(game)(game.players, game.rules).cards):
        raise TableeError("deal_not_whole")


def dealt(game: AnyGame, packs: list[str]) -> AnyGame:
    """A new game, dealt these packs. It uses the cards of the deck while they last."""
    check_packs(game, packs)
    ranks, stock = "".join(packs), list(game.cards)
    named = {place: _take(stock, rank) for place, rank in enumerate(ranks) if rank != PLAIN}
    plain = (card for card in stock if RANK[card] < JACK)
    used = [named.get(place) or next(plain, "2S") for place in range(len(ranks))]
    game = type(game)(game.players, game.rules, cards=used)
    cards = iter(game.cards)
    game.apply(Deal(tuple(tuple(next(cards) for _rank in pack) for pack in packs)))
    return game


def usual_cap(game: AnyGame, most: int = CAP) -> int:
    """Where a game can loop, the rules keep every position: a huge deal must not fill memory."""
    return min(most, REMEMBERED // len(game.cards)) if game.can_loop else most


def play_without_choices(game: AnyGame, rng: Random, plan: Plan) -> None:
    """Play to the end, or to the plan's cap. Every good slap is taken, and no false one."""
    rounds = 0
    while not game.is_over and rounds < plan.cap:
        move = game.draw_chance(rng) or _good_slap(game, rng, plan) or game.legal_moves()[0]
        rounds += sum(isinstance(event, PileTaken) for event in game.apply(move))


def _good_slap(game: AnyGame, rng: Random, plan: Plan) -> Move | None:
    if not (game.has_slaps and combination(game.view(None).pile, game.rules.slaps)):
        return None
    slaps = [move for move in game.legal_moves() if isinstance(move, Slap)]
    odds = [plan.reflexes[slap.seat] for slap in slaps]
    return rng.choices(slaps, odds if any(odds) else None)[0]


def _take(stock: list[Card], rank: str) -> Card:
    for card in stock:
        if card[0] == rank:
            stock.remove(card)
            return card
    return rank + "S"
