"""The coach: hints at a table, reviews of a record's finished deals, and second tries at them."""

import io
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from tablee.bots import BOTS, coach, warmup
from tablee.bots.imagined import later_deal_of
from tablee.bots.knowledge import contract_of
from tablee.cards import Card
from tablee.errors import TableeError
from tablee.games.barbu.scoresheet import LaterDeal
from tablee.games.barbu.view import BarbuView, of_barbu
from tablee.games.base import View
from tablee.games.moves import Deal, Move, PlayerMove, Shuffle, deal_starts
from tablee.language.guide import guidance
from tablee.language.player_names import clean_name
from tablee.records.files import read_text
from tablee.records.position import read_study
from tablee.records.record import LATER_DEAL, Record
from tablee.service.advice import Advice, advise
from tablee.service.board import BoardPosition
from tablee.service.limits import NEW_GAMES, RateLimiter
from tablee.service.reviews import Step, steps_of
from tablee.service.state import hints_allowed
from tablee.tables.cache import TableCache
from tablee.tables.live import LiveTable
from tablee.tables.settings import DEFAULT_BOT, Origin, Seat, Settings
from tablee.tables.table import Table
from tablee.tables.tokens import digest, digest_if_given, new_token
from tablee.tables.work_queue import SLOW_WORK, client_address

MAX_RECORD_BODY = 6_000_000  # bytes: the longest match that the rules allow, even indented

RecordJson = Annotated[dict[str, Any], Meta(description="A Barbu record.")]


class HintText(Advice):
    version: int
    guide: Annotated[str, Meta(description="The rules of this turn, in a guided game.")]


class OpenedDeal(Struct):
    later_deal: LaterDeal
    hands: list[list[Card]]
    moves: list[PlayerMove]
    contract: str | None
    first: Annotated[
        int | None, Meta(description="Its first move's index, if a table could start from there.")
    ] = None


class OpenedRecord(Struct):
    record: Annotated[dict[str, Any], Meta(description="As far as all its cards are known.")]
    deals: list[OpenedDeal]
    to_act: Annotated[int | None, Meta(description="If it stops in a deal.")]


class ReviewWanted(Struct, forbid_unknown_fields=True):
    record: RecordJson
    deal: int
    seat: int


class RetryWanted(Struct, forbid_unknown_fields=True):
    record: RecordJson
    moves: Annotated[int, Meta(ge=0, description="How many of its moves to keep.")]
    seat: int
    bot: Annotated[str, Meta(description="By default, those that the record names.")] | None = None


class Retry(Struct):
    id: str
    host_token: str
    token: str


class Coach:
    def __init__(self, cache: TableCache, limiter: RateLimiter) -> None:
        self._cache, self._limiter = cache, limiter

    async def hint(self, table_id: str, token: str | None) -> HintText:
        """A hint for the token's seat. With other people, only if the host allows it."""
        live = await self._cache.find(table_id)

        def look() -> tuple[BarbuView, int, Settings]:
            view = coach.open_to_advice(_view_for(live, token))
            _check_hints_allowed(live.table)
            return view, len(live.table.history.game.moves), live.table.settings

        return await SLOW_WORK.run(_hint, *await live.read(look), topic=table_id)

    async def position(self, table_id: str, token: str | None) -> BoardPosition:
        """The deal in progress as the token's seat knows it, on the same terms as a hint."""
        live = await self._cache.find(table_id)

        def look() -> BoardPosition:
            view, game = of_barbu(_view_for(live, token)), live.table.history.game
            _check_hints_allowed(live.table)
            start = deal_starts(game.moves)[-1]
            deal = _opened(view, game.moves[start:])
            own = [hand * (seat == view.seat) for seat, hand in enumerate(deal.hands)]
            goes_on = bool(view.domino and view.domino.after_ace)
            names, rules = list(live.table.settings.names), game.rules.to_options()
            return BoardPosition(names, rules, deal.later_deal, own, deal.moves, goes_on)

        return await live.read(look)

    async def retry(self, wanted: RetryWanted) -> Retry:
        """Open a table that starts from the first moves of a record, against bots."""
        self._limiter.spend(NEW_GAMES, client_address.get())
        record = await SLOW_WORK.run_python(read_barbu_record, wanted.record)
        host_token, token = new_token(), new_token()
        settings = _settings_for_retry(record, wanted, digest(host_token), digest(token))
        live = await self._cache.open(settings, record.game.moves[: wanted.moves])
        return Retry(live.table.id, host_token, token)


def _view_for(live: LiveTable, token: str | None) -> View:
    seat = live.identify_player(digest_if_given(token))
    live.table.require("playing")
    view: View = live.table.history.game.view(seat)
    return view


def _check_hints_allowed(table: Table) -> None:
    if not hints_allowed(table):
        raise TableeError("hints_off")


def _hint(view: BarbuView, version: int, settings: Settings) -> HintText:
    ask = partial(coach.hint, bot="expert" if warmup.is_ready() else "casual")
    _found, advice = advise(view, settings.names, ask)
    guide = ""
    if settings.origin == Origin("guided"):  # a newcomer has enough to read without the figures
        advice = structs.replace(advice, estimates=[], legend="", also="", example=None)
        guide = guidance(view, contract_of(view), settings.names)
    return HintText(**structs.asdict(advice), version=version, guide=guide)


def open_record(file: bytes) -> OpenedRecord:
    """Read a Barbu record file, finished or not, or a position as `tablee hint` takes it."""
    record, hidden = read_study(read_text(io.BytesIO(file), MAX_RECORD_BODY))
    game = hidden.game if hidden else record.game
    position, deals = game.rewound(0), []
    for start, end in pairwise([*deal_starts(game.moves), len(game.moves)]):
        deals.append(_opened(position.view(None), game.moves[start:end]))
        for move in game.moves[start:end]:
            position.apply(move)
        view = position.view(None)
        deals[-1].contract = view.contract if view.to_act is not None else view.deals[-1].contract
        if start < len(record.game.moves) and LATER_DEAL not in record.extra:
            deals[-1].first = start + 1
    if not deals:
        raise TableeError("deal_due")
    if hidden:
        deals[-1].hands = hidden.known
    bots = {str(seat): bot for seat, bot in bots_in(record).items()}
    clean = msgspec.json.decode(Record(record.game, record.players, {"bots": bots}).to_json())
    return OpenedRecord(clean, deals, game.to_act)


def _opened(view: BarbuView, moves: Sequence[Move]) -> OpenedDeal:
    """From any view of a deal, and all its moves."""
    dealt = moves[0]
    assert isinstance(dealt, Deal)
    since = [move for move in moves if not isinstance(move, Deal | Shuffle)]
    return OpenedDeal(later_deal_of(view), list(map(list, dealt.hands)), since, view.contract)


def review(wanted: ReviewWanted) -> Iterator[Step]:
    """Each move of a finished deal, with the position before it and the coach's verdict."""
    record = read_barbu_record(wanted.record)
    yield from steps_of(record.game, record.players, wanted.deal, wanted.seat)


def read_barbu_record(source: str | dict[str, Any]) -> Record:
    text = source if isinstance(source, str) else msgspec.json.encode(source).decode()
    record = Record.from_json(text)
    if not record.game.has_choices:
        raise TableeError("barbu_only")
    return record


def bots_in(record: Record) -> dict[int, str]:
    """The built-in bots that the record names, by seat."""
    named = record.extra.get("bots")
    named = named if isinstance(named, dict) else {}
    found = {seat: str(named.get(str(seat))) for seat in range(record.game.players)}
    return {seat: bot for seat, bot in found.items() if bot in BOTS}


def _settings_for_retry(
    record: Record, wanted: RetryWanted, host_token_digest: str, token_digest: str
) -> Settings:
    """One person in the wanted seat, and bots under the other players' names.

    A bot keeps its level, and a person's place goes to the strongest of the record's bots.
    """
    game = record.game
    seats = [Seat() for _ in record.players]
    rules = game.rules.to_options()
    settings = Settings(game.name, rules, seats, host_token_digest, game.usual_pace_ms)
    settings.origin = Origin("retry")
    settings.seat(wanted.seat).token_digest = token_digest
    for number, name in enumerate(record.players):
        with suppress(TableeError):  # a name that no table would take is replaced
            seats[number].name = clean_name(name, (other.name for other in seats))
    bots = bots_in(record)
    strongest = max(bots.values(), key=list(BOTS).index, default=DEFAULT_BOT)
    for number in range(game.players):
        settings.seat_bot(number, bots.get(number, strongest) if wanted.bot is None else wanted.bot)
    seats[wanted.seat].bot = None
    return settings
