"""The lab. Each request waits its turn, and answers with its result."""

import asyncio
from collections.abc import Awaitable
from typing import Any

from litestar import Controller, Response, post

from tablee.errors import TableeError
from tablee.server.limits import Limits
from tablee.server.requests import REFUSALS, StrictRequest
from tablee.service.lab import ReportWanted, RowsWanted, Run
from tablee.service.service import Service


class Lab(Controller):
    path = "/api/lab"
    tags = ("Lab",)

    @post("/statistics", summary="Simulate games", status_code=200, responses=REFUSALS)
    async def statistics(
        self, data: Run, request: StrictRequest, service: Service, limits: Limits
    ) -> Response[dict[str, Any]]:
        """As `tablee simulate --json`. If time runs out, `games` is less than was asked for."""
        limits.spend_for("runs", request)
        return await _unless_left(request, service.lab.statistics(data))

    @post("/report", summary="Compare variants", status_code=200, responses=REFUSALS)
    async def report(
        self, data: ReportWanted, request: StrictRequest, service: Service, limits: Limits
    ) -> Response[dict[str, Any]]:
        """Each variant's statistics, with a `chart` on common bins; and which of them `differ`."""
        for _variant in data.variants:
            limits.spend_for("runs", request)
        return await _unless_left(request, service.lab.report(data))

    @post(
        "/csv", summary="A row a game", status_code=200, media_type="text/csv", responses=REFUSALS
    )
    async def rows(
        self, data: RowsWanted, request: StrictRequest, service: Service, limits: Limits
    ) -> Response[str]:
        """The first 100,000 games at most."""
        limits.spend_for("runs", request)
        return await _unless_left(request, service.lab.csv(data), "text/csv")

    @post("/longest", summary="The longest game", status_code=200, responses=REFUSALS)
    async def longest(
        self, data: Run, request: StrictRequest, service: Service, limits: Limits
    ) -> Response[dict[str, Any]]:
        """For the Batailles: its record, and an onlooker's view of its first 20,000 moves."""
        limits.spend_for("runs", request)
        return await _unless_left(request, service.lab.longest_game(data))


async def _unless_left(
    request: StrictRequest, work: Awaitable[bytes], media_type: str = "application/json"
) -> Response[Any]:
    """A client that hangs up gives up its place in the queue."""
    answer = asyncio.ensure_future(work)
    hung_up = asyncio.ensure_future(request.receive())  # once the body is read, nothing else comes
    try:
        await asyncio.wait([answer, hung_up], return_when=asyncio.FIRST_COMPLETED)
        if not answer.done():
            raise TableeError("cut_short")
        return Response(answer.result(), media_type=media_type)
    finally:
        answer.cancel()
        hung_up.cancel()
