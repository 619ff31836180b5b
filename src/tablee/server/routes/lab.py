"""The lab. Each request waits its turn, and answers with its result."""

from typing import Any

from litestar import Controller, Response, post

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
        return _as_json(await service.lab.statistics(data))

    @post("/report", summary="Compare variants", status_code=200, responses=REFUSALS)
    async def report(
        self, data: ReportWanted, request: StrictRequest, service: Service, limits: Limits
    ) -> Response[dict[str, Any]]:
        """Each variant's statistics, with a `chart` on common bins; and which of them `differ`."""
        for _variant in data.variants:
            limits.spend_for("runs", request)
        return _as_json(await service.lab.report(data))

    @post(
        "/csv", summary="A row a game", status_code=200, media_type="text/csv", responses=REFUSALS
    )
    async def rows(
        self, data: RowsWanted, request: StrictRequest, service: Service, limits: Limits
    ) -> Response[str]:
        """The first 100,000 games at most."""
        limits.spend_for("runs", request)
        return Response[Any](await service.lab.csv(data), media_type="text/csv")

    @post("/longest", summary="The longest game", status_code=200, responses=REFUSALS)
    async def longest(
        self, data: Run, request: StrictRequest, service: Service, limits: Limits
    ) -> Response[dict[str, Any]]:
        """For the Batailles: its record, and an onlooker's view of its first 20,000 moves."""
        limits.spend_for("runs", request)
        return _as_json(await service.lab.longest_game(data))


def _as_json(text: bytes) -> Response[Any]:
    return Response(text, media_type="application/json")
