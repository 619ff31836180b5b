"""The lab. Each request waits its turn, and answers with its result."""

from typing import Any

from litestar import Controller, Response, post

from tablee.errors import TableeError
from tablee.server import lab as work
from tablee.server.lab import Lab, Run
from tablee.server.limits import Limits
from tablee.server.requests import REFUSALS, StrictRequest


class LabRoutes(Controller):
    path = "/api/lab"
    tags = ("Lab",)

    @post("/statistics", summary="Simulate games", status_code=200, responses=REFUSALS)
    async def statistics(
        self, data: Run, request: StrictRequest, lab: Lab, limits: Limits
    ) -> Response[dict[str, Any]]:
        """As `tablee simulate --json`. If time runs out, `games` is less than was asked for."""
        limits.spend_for("runs", request)
        return Response[Any](await lab.do(work.statistics, data), media_type="application/json")

    @post(
        "/csv", summary="A row a game", status_code=200, media_type="text/csv", responses=REFUSALS
    )
    async def rows(
        self, data: Run, request: StrictRequest, lab: Lab, limits: Limits
    ) -> Response[str]:
        """The first 100,000 games at most."""
        limits.spend_for("runs", request)
        return Response[Any](await lab.do(work.rows, data), media_type="text/csv")

    @post("/longest", summary="The longest game", status_code=200, responses=REFUSALS)
    async def longest(
        self, data: Run, request: StrictRequest, lab: Lab, limits: Limits
    ) -> Response[dict[str, Any]]:
        """For the two Batailles: its record, and an onlooker's view after each move."""
        if data.new_game().name == "barbu":
            raise TableeError("bad_field", field="game")
        limits.spend_for("runs", request)
        return Response[Any](await lab.do(work.longest_game, data), media_type="application/json")
