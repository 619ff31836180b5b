"""Given deals, as in `--K-A/J--Q`: read one or a file of them, and play one to its end."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from random import Random
from typing import TypeAlias

from tablee.arguments import require
from tablee.cards import JACK, RANK, RANKS, Card
from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.egyptienne import combination
from tablee.games.events import PileTaken
from tablee.games.moves import Deal, Move, Slap
from tablee.records.files import FilePath, read_lines
from tablee.simulation.plan import CAP, Plan

PLAIN = "-"
REMEMBERED = 2 * 10**8  # cards, in all the positions that are kept to find a loop
_FRENCH = str.maketrans("VDR", "JQK")
MAX_LINE = 100_000  # characters

DealSource: TypeAlias = Iterable[str] | FilePath
Lines: TypeAlias = Iterator[tuple[int, str]]  # each with its number, from 1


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
    """Write a deal as `read_packs` reads it."""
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


def deal_lines(source: DealSource) -> Lines:
    """The lines of a file, or the strings of an iterable. A string that names no file is a deal."""
    # `Path.exists` would raise for a long deal, as too long a file name.
    if isinstance(source, os.PathLike) or (isinstance(source, str) and os.path.exists(source)):  # noqa: PTH110
        lines: Iterable[tuple[int, object]] = read_lines(source, MAX_LINE)
    else:
        is_listed = isinstance(source, Iterable) and not isinstance(source, bytes | Mapping | Set)
        require(is_listed, "deals", source, "deals")
        lines = enumerate(source.splitlines() if isinstance(source, str) else source, 1)
    for number, line in lines:
        if isinstance(line, TableeError):
            raise _on_line(line, number)
        if not isinstance(line, str):
            require(False, "deals", [line], "deals")
        elif (line := line.strip()) and line[0] != "#":
            yield number, line


def read_deals(game: AnyGame, lines: Lines) -> Iterator[str]:
    """Each deal in its plain form, as in `K72/A94`. A bad one is refused by its line's number."""
    ranks = RANKS + PLAIN if has_plain_cards(game) else RANKS
    pack = f"[{ranks}]{{1,{MAX_LINE // game.players}}}"
    is_plain = re.compile("/".join([pack] * game.players)).fullmatch
    is_empty = True
    for number, line in lines:
        if is_plain(line):
            yield line
        elif packs := packs_on_line(number, line):
            try:
                check_packs(game, packs)
            except TableeError as error:
                raise _on_line(error, number) from None
            yield "/".join(packs)
        else:
            continue
        is_empty = False
    if is_empty:
        raise TableeError("no_deals")


def packs_on_line(number: int, line: str) -> list[str]:
    """A spreadsheet may have put quotes round the deal, and separators after it or alone."""
    try:
        if len(line) > MAX_LINE:
            raise TableeError("too_large", limit=MAX_LINE)
        line = line.strip().strip(",;\t").strip("\"'")
        return read_packs(line) if line else []
    except TableeError as error:
        raise _on_line(error, number) from None


def _on_line(error: TableeError, number: int) -> TableeError:
    return TableeError(error.code, **error.details, on_line=number)
