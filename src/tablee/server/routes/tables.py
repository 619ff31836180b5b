"""A table, for its players."""

from typing import Annotated, Any

from litestar import Controller, Response, get, post
from litestar.params import Parameter

from tablee.language.barbu.report import DealText
from tablee.server.limits import Limits
from tablee.server.requests import BEARER, REFUSALS, StrictRequest, TableId, token_of
from tablee.service.sequels import NextTable, Rematch
from tablee.service.service import Service
from tablee.service.state import State
from tablee.service.tables import Checked, Join, NewTable, Opened, Played, Seated, SentMove, Tokens

DealNumber = Annotated[int, Parameter(description="From 0.")]


class Tables(Controller):
    path = "/api/tables"
    tags = ("Tables",)

    @post(summary="Open a table", responses=REFUSALS)
    async def open_table(
        self, data: NewTable, request: StrictRequest, service: Service, limits: Limits
    ) -> Opened:
        limits.spend_for("tables", request)
        return await service.tables.open(data)

    @post(
        "/{table_id:str}/seats", summary="Take a seat", responses=REFUSALS, security=[{}, *BEARER]
    )
    async def join(
        self, table_id: TableId, data: Join, request: StrictRequest, service: Service
    ) -> Seated:
        """The first free one; or, with a token that the host passed on, the seat that it offers."""
        return await service.tables.join(table_id, data, token_of(request))

    @get("/{table_id:str}", summary="The state", responses=REFUSALS, security=[{}, *BEARER])
    async def table_state(
        self, table_id: TableId, request: StrictRequest, service: Service
    ) -> State:
        """For the token's seat or, with no token, for an onlooker."""
        return await service.tables.state(table_id, token_of(request))

    @post("/{table_id:str}/check", summary="Check tokens", status_code=200, responses=REFUSALS)
    async def check(self, table_id: TableId, data: Tokens, service: Service) -> Checked:
        """It changes nothing, and wakes no bot."""
        return await service.tables.check(table_id, data)

    @post(
        "/{table_id:str}/moves",
        summary="Play a move",
        status_code=200,
        responses=REFUSALS,
        security=BEARER,
    )
    async def move(
        self, table_id: TableId, data: SentMove, request: StrictRequest, service: Service
    ) -> Played:
        """Answers once the move is stored. Repeating a stored move plays nothing twice."""
        return await service.tables.move(table_id, token_of(request), data)

    @get("/{table_id:str}/record", summary="The record", responses=REFUSALS)
    async def record(self, table_id: TableId, service: Service) -> Response[dict[str, Any]]:
        """Whole once the game is over. Before that, only Barbu's finished deals."""
        text = await service.tables.record(table_id)
        return Response[Any](text.encode(), media_type="application/json")

    @get("/{table_id:str}/deals/{deal:int}", summary="A deal, explained", responses=REFUSALS)
    async def deal(self, table_id: TableId, deal: DealNumber, service: Service) -> DealText:
        """Where each score of a finished Barbu deal comes from."""
        return await service.tables.deal(table_id, deal)

    @get("/{table_id:str}/contracts", summary="The contracts not yet begun", responses=REFUSALS)
    async def contracts_left(self, table_id: TableId, service: Service) -> list[tuple[str, ...]]:
        """A list for each seat if each declares every contract, and otherwise the table's one."""
        return await service.tables.contracts_left(table_id)

    @post("/{table_id:str}/rematch", summary="Play again", responses=REFUSALS, security=BEARER)
    async def rematch(
        self,
        table_id: TableId,
        request: StrictRequest,
        service: Service,
        limits: Limits,
        data: Rematch | None = None,
    ) -> NextTable:
        """A table with the same rules and seats, where the same tokens work."""
        limits.spend_for("tables", request)
        return await service.sequels.rematch(table_id, token_of(request), data or Rematch())

    @post(
        "/{table_id:str}/takeback", summary="Take a move back", responses=REFUSALS, security=BEARER
    )
    async def take_back(
        self, table_id: TableId, request: StrictRequest, service: Service, limits: Limits
    ) -> NextTable:
        """Alone with bots. This table closes, and the same tokens work at the one that goes on."""
        limits.spend_for("tables", request)
        return await service.sequels.take_back(table_id, token_of(request))
