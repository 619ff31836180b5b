"""The coach."""

from typing import Any

from litestar import Controller, Request, post

from tablee.server.limits import Limits
from tablee.server.requests import BEARER, REFUSALS, StrictRequest, TableId, token_of
from tablee.service.coach import (
    MAX_RECORD_BODY,
    HintText,
    OpenedRecord,
    Retry,
    RetryWanted,
    ReviewWanted,
)
from tablee.service.reviews import Step
from tablee.service.service import Service

_BYTES_A_MOVE = 40


async def _pay_for_its_moves(request: Request[Any, Any, Any]) -> None:
    """By the body's size, since even to parse a long record is slow."""
    request.app.state.service.copied_moves.spend(len(await request.body()) // _BYTES_A_MOVE)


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
        self, table_id: TableId, request: StrictRequest, service: Service, limits: Limits
    ) -> HintText:
        """Alone with bots, always. With other people, if the host allows hints."""
        limits.spend_for("hints", request)
        return await service.coach.hint(table_id, token_of(request))

    @post("/records", summary="Read a Barbu record file", status_code=200, responses=REFUSALS)
    async def open_record(
        self, request: StrictRequest, service: Service, limits: Limits
    ) -> OpenedRecord:
        """The body is the file as it was saved."""
        limits.spend_for("hints", request)
        return await service.coach.open_record(await request.body())

    @post("/reviews", summary="Review a finished deal", status_code=200, responses=REFUSALS)
    async def review(
        self, data: ReviewWanted, request: StrictRequest, service: Service, limits: Limits
    ) -> list[Step]:
        """Each move with the position before it, and the coach's verdict on that seat's."""
        limits.spend_for("hints", request)
        return await service.coach.review(data)

    @post(
        "/retries",
        summary="Try a deal again, against bots",
        responses=REFUSALS,
        before_request=_pay_for_its_moves,
    )
    async def retry(
        self, data: RetryWanted, request: StrictRequest, service: Service, limits: Limits
    ) -> Retry:
        """A new table that starts from the first moves of a record."""
        limits.spend_for("tables", request)
        return await service.coach.retry(data)
