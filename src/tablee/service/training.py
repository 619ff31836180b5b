"""Training: set deals to play, what bots make of them, mistakes, puzzles and lessons.

Nothing here reads a table. All comes from a date, a link, or a record that the page already has.
"""

import datetime
from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee import kernels
from tablee.bots import check_bot_name
from tablee.bots.search import METHODS, require_kernels
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.records.record import Record
from tablee.service.coach import Retry
from tablee.service.puzzles import Puzzle, puzzle_at
from tablee.service.records import RecordJson, bots_in, read_barbu_record
from tablee.tables.cache import TableCache
from tablee.tables.settings import Origin, Settings
from tablee.tables.tokens import digest, new_token
from tablee.tables.work_queue import SLOW_WORK
from tablee.training.daily import day_of, deal_of
from tablee.training.lone_deal import LoneDeal, score_without_doubles, taken_from, without_doubling
from tablee.training.puzzles import Judged, judge_next
from tablee.training.sending import MAX_CODE, Sent, Uneven, code_for, read_code

_GUIDED_RULES = BarbuRules(contracts=("tricks", "barbu"), deck=32)
_GUIDED_SEAT = 3  # he sees three cards played before his first
_GUIDED_PACE_MS = 1200
_SCORES_KEPT = 200

MoveCount = Annotated[int, Meta(ge=0)]


class DealWanted(Struct, forbid_unknown_fields=True):
    """Give one or the other."""

    date: Annotated[datetime.date, Meta(description="For the deal of that day.")] | None = None
    code: Annotated[str, Meta(max_length=MAX_CODE, description="From a friend's link.")] = ""


class DealTableWanted(DealWanted, kw_only=True):
    name: str
    again: Annotated[bool, Meta(description="As a second try: the cards are known.")] = False


class Newcomer(Struct, forbid_unknown_fields=True):
    name: str


class DealOffer(Struct):
    """All but its cards."""

    origin: Origin
    rules: dict[str, Any]
    contract: str
    players: int
    rivals: str


class PlayedDeal(Struct, forbid_unknown_fields=True):
    record: RecordJson
    deal: int
    seat: int
    rivals: Annotated[str, Meta(description="The bot in each other seat.")]


class CodeWanted(PlayedDeal):
    known_cards: Annotated[bool, Meta(description="Whether it was a second try.")] = False


class ScoreWanted(PlayedDeal):
    bot: str


class DealCode(Struct):
    code: str
    origin: Annotated[Origin, Meta(description="As the link's offer has it.")]


class BotScore(Struct):
    score: float


class Place(Struct, forbid_unknown_fields=True):
    record: RecordJson
    seat: int
    index: Annotated[MoveCount, Meta(description="Among the record's moves.")]


class NextChoice(Struct):
    choice: Annotated[Judged | None, Meta(description="Null if the seat has had no other.")]


class Training:
    def __init__(self, cache: TableCache) -> None:
        self._cache = cache
        self._scores: dict[str, float] = {}  # everyone asks about the same deal of the day

    async def open_deal(self, wanted: DealTableWanted) -> Retry:
        """Open a table for the deal of a day, or of a link."""
        deal, origin = _deal_for(wanted)
        if deal.rivals in METHODS:
            require_kernels()  # against stand-ins, the score would mean nothing
        origin = Origin("retry") if wanted.again else origin
        return await self._open(deal.begin(), deal.seat, wanted.name, deal.rivals, origin)

    async def open_guided(self, wanted: Newcomer) -> Retry:
        """Open a table for a first game, whose hints have a guide."""
        game, origin = Barbu(rules=_GUIDED_RULES), Origin("guided")
        return await self._open(game, _GUIDED_SEAT, wanted.name, "casual", origin, _GUIDED_PACE_MS)

    async def score(self, wanted: ScoreWanted) -> BotScore:
        """What a bot makes of a finished deal, from one seat."""
        _record, deal = await SLOW_WORK.run_python(_deal_in, wanted)
        key = repr((deal, wanted.bot))
        if key not in self._scores:
            *_so_far, score = await SLOW_WORK.collect(_scores_so_far, deal, wanted.bot)
            if len(self._scores) >= _SCORES_KEPT:
                del self._scores[next(iter(self._scores))]
            self._scores[key] = score
        return BotScore(self._scores[key])

    async def _open(
        self,
        game: Barbu,
        seat: int,
        name: str,
        rivals: str,
        origin: Origin,
        pace_ms: int = Barbu.usual_pace_ms,
    ) -> Retry:
        host_token, token = new_token(), new_token()
        settings = Settings.for_game(game, digest(host_token))
        settings.pace_ms, settings.origin = pace_ms, origin
        settings.seats[seat].token_digest = digest(token)
        settings.rename(seat, name)
        for step in range(1, game.players):
            settings.seat_bot((seat + step) % game.players, rivals)
        live = await self._cache.open(settings, game.moves)
        return Retry(live.table.id, host_token, token)


def offer(wanted: DealWanted) -> DealOffer:
    """Describe the deal of a day, or of a link, without its cards."""
    deal, origin = _deal_for(wanted)
    (contract,) = deal.begin().rules.contracts
    return DealOffer(origin, deal.rules, contract, len(deal.hands), deal.rivals)


def _deal_for(wanted: DealWanted) -> tuple[LoneDeal, Origin]:
    if wanted.date:
        return deal_of(wanted.date), Origin("daily", wanted.date.isoformat())
    sent = read_code(wanted.code)
    return sent.deal, _origin_of(sent)


def _origin_of(sent: Sent) -> Origin:
    """The same cards in the same seat have the same key, by a link or as the deal of a day."""
    deal, latest = sent.deal, datetime.date.today() + datetime.timedelta(2)  # in any time zone
    cards = " ".join(card for hand in deal.hands for card in hand)
    day = day_of(deal, latest)
    key = day.isoformat() if day else digest(f"{deal.seat} {cards}")[:16]
    return Origin("sent", key, sent.sender, sent.score, sent.uneven)


def code(wanted: CodeWanted) -> DealCode:
    """A finished deal as the code for a link, `/deal?code=CODE`."""
    record, deal = _deal_in(wanted)
    assert isinstance(record.game, Barbu)
    score = score_without_doubles(record.game, wanted.deal, wanted.seat)
    levels = {bot for seat, bot in bots_in(record).items() if seat != wanted.seat}
    had_stand_ins = wanted.rivals in METHODS and not kernels.are_available()
    uneven: Uneven | None = None
    if score is None:
        uneven = "unplayed"
    elif wanted.known_cards:
        uneven = "known_cards"
    elif levels - {wanted.rivals} or had_stand_ins:
        uneven = "other_rivals"
    sent = Sent(without_doubling(deal), record.players[wanted.seat], score or 0, uneven)
    return DealCode(code_for(sent), _origin_of(sent))


def _deal_in(played: PlayedDeal) -> tuple[Record, LoneDeal]:
    check_bot_name(played.rivals)
    record = read_barbu_record(played.record)
    return record, taken_from(record.game, played.deal, played.seat, played.rivals)


def _scores_so_far(deal: LoneDeal, bot: str) -> Iterator[float]:
    """Yield the seat's score after each move, so that other jobs need not wait for the deal."""
    game = deal.begin()
    while not game.is_over:
        deal.play_one_move(game, bot)
        yield game.scores[deal.seat]


def next_choice(place: Place) -> NextChoice:
    """What a seat's next choice cost. There is one a request, so the work can stop at any time."""
    game = read_barbu_record(place.record).game
    assert isinstance(game, Barbu)
    require_kernels()
    return NextChoice(judge_next(game, place.seat, min(place.index, len(game.moves))))


def puzzle(place: Place) -> Puzzle:
    """A position of a record, with an answer to every card."""
    record = read_barbu_record(place.record)
    game = record.game.rewound(min(place.index, len(record.game.moves)))
    assert isinstance(game, Barbu)
    require_kernels()
    return puzzle_at(game, place.seat, record.players)
