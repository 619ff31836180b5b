"""The coach: hints at a table, and the review of any record's finished deals."""

import asyncio
import contextvars
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, Any, TypeVar

import msgspec
from litestar import Controller, post
from msgspec import Meta, Struct

from tablee.bots import coach, warmup
from tablee.errors import TableeError
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import PlayerMove
from tablee.language.coach import describe_move, describe_reason
from tablee.records.files import read_text
from tablee.records.record import Record
from tablee.server.limits import Limits
from tablee.server.requests import REFUSALS, StrictRequest, caller_of
from tablee.server.reviews import EstimateText, Step, steps_of, worded
from tablee.server.table_routes import BEARER, TableId
from tablee.storage.tokens import digest, new_token
from tablee.tables.hall import Hall
from tablee.tables.retries import settings_for_retry
from tablee.tables.settings import DEFAULT_BOT
from tablee.tables.state import hints_allowed

T = TypeVar("T")

MAX_RECORD_BODY = 2_000_000  # bytes: the longest match that the rules allow, even indented
MAX_WAITING = 60
_WARMUP_PATIENCE_S = 4

RecordJson = Annotated[dict[str, Any], Meta(description="A Barbu record.")]


class Desk:
    """One thread and a short queue, so that the coach cannot slow the tables."""

    def __init__(self, name: str) -> None:
        self._thread, self._waiting = ThreadPoolExecutor(1, name), 0

    async def do(self, work: Callable[[], T]) -> T:
        if self._waiting >= MAX_WAITING:
            raise TableeError("busy")
        self._waiting += 1
        try:
            in_language = contextvars.copy_context().run
            return await asyncio.wrap_future(self._thread.submit(in_language, work))
        finally:
            self._waiting -= 1


_HINTS, _REVIEWS = Desk("hint"), Desk("review")  # a hint does not wait behind reviews


class HintText(Struct):
    version: int
    move: PlayerMove
    name: str
    reason: str
    estimates: list[EstimateText]


class OpenedRecord(Struct):
    record: RecordJson
    contracts: Annotated[list[str], Meta(description="Of the finished deals.")]


class ReviewWanted(Struct, forbid_unknown_fields=True):
    record: RecordJson
    deal: int
    seat: int


class RetryWanted(Struct, forbid_unknown_fields=True):
    record: RecordJson
    moves: Annotated[int, Meta(ge=0, description="How many of its moves to keep.")]
    seat: int
    bot: str = DEFAULT_BOT


class Retry(Struct):
    id: str
    host_token: str
    token: str


def _barbu_record(source: str | dict[str, Any]) -> Record:
    text = source if isinstance(source, str) else msgspec.json.encode(source).decode()
    record = Record.from_json(text)
    if record.game.name != "barbu":
        raise TableeError("barbu_only")
    return record


class Coach(Controller):
    path = "/api"
    tags = ("Coach",)
    request_max_body_size = MAX_RECORD_BODY

    @post(
        "/tables/{table_id:str}/hint",
        summary="A hint for the token's seat",
        status_code=200,
        responses=REFUSALS,
        security=BEARER,
    )
    async def hint(
        self, table_id: TableId, request: StrictRequest, hall: Hall, limits: Limits
    ) -> HintText:
        """Alone with bots, always. With other people, if the host allows hints."""
        live, caller = await hall.find(table_id), caller_of(request)

        def look() -> tuple[int, BarbuView]:
            if (seat := live.identify(caller)) is None:
                raise TableeError("no_seat" if caller else "no_token")
            live.table.require("playing")
            view = coach.open_to_advice(live.table.history.game.view(seat))
            if not hints_allowed(live.table):
                raise TableeError("hints_off")
            return live.table.version, view

        def think() -> HintText:
            warmup.wait(_WARMUP_PATIENCE_S)
            found = coach.hint(view, bot="expert" if warmup.is_ready() else "casual")
            name, reason = describe_move(found.move), describe_reason(found.reason)
            return HintText(version, found.move, name, reason, worded(found.estimates))

        version, view = await live.read(look)
        limits.spend_for("hints", request)
        return await _HINTS.do(think)

    @post("/records", summary="Read a Barbu record file", status_code=200, responses=REFUSALS)
    async def open_record(self, request: StrictRequest, limits: Limits) -> OpenedRecord:
        """The body is the file as it was saved."""
        body = io.BytesIO(await request.body())

        def read() -> OpenedRecord:
            record = _barbu_record(read_text(body, MAX_RECORD_BODY))
            finished = coach.check_finished(record.game, 0, 0)
            clean = msgspec.json.decode(Record(record.game, record.players).to_json())
            return OpenedRecord(clean, [deal.contract for deal in finished])

        limits.spend_for("hints", request)
        return await _REVIEWS.do(read)

    @post("/reviews", summary="Review a finished deal", status_code=200, responses=REFUSALS)
    async def review(
        self, data: ReviewWanted, request: StrictRequest, limits: Limits
    ) -> list[Step]:
        """Each move with the position before it, and the coach's verdict on that seat's."""
        limits.spend_for("hints", request)
        return await _REVIEWS.do(
            lambda: steps_of(_barbu_record(data.record).game, data.deal, data.seat)
        )

    @post("/retries", summary="Try a deal again, against bots", responses=REFUSALS)
    async def retry(
        self, data: RetryWanted, request: StrictRequest, hall: Hall, limits: Limits
    ) -> Retry:
        """A new table that starts from the first moves of a record."""
        limits.spend_for("tables", request)
        record = await _REVIEWS.do(lambda: _barbu_record(data.record))
        host, token = new_token(), new_token()
        settings = settings_for_retry(record, data.seat, data.bot, digest(host), digest(token))
        live = await hall.open(settings, record.game.moves[: data.moves])
        return Retry(live.table.id, host, token)
