"""A table, for its host."""

from litestar import Controller, delete, patch, post, put

from tablee.server.requests import BEARER, REFUSALS, StrictRequest, TableId, token_of
from tablee.service.host import Adjustments, BotChoice, Name, Start
from tablee.service.service import Service
from tablee.service.tables import Seated


class Host(Controller):
    path = "/api/tables/{table_id:str}"
    tags = ("Host",)
    security = BEARER

    @patch(
        "/settings", summary="Change the seats, rules or pace", status_code=204, responses=REFUSALS
    )
    async def adjust(
        self, table_id: TableId, data: Adjustments, request: StrictRequest, service: Service
    ) -> None:
        await service.host.adjust(table_id, token_of(request), data)

    @post("/start", summary="Start", status_code=204, responses=REFUSALS)
    async def start(
        self, table_id: TableId, request: StrictRequest, service: Service, data: Start | None = None
    ) -> None:
        """Bots take the free seats. Any player may start if the host has been away for 30 s."""
        await service.host.start(table_id, token_of(request), (data or Start()).bot)

    @post("/pause", summary="Pause", status_code=204, responses=REFUSALS)
    async def pause(self, table_id: TableId, request: StrictRequest, service: Service) -> None:
        """Any player may. Slaps that were already made are judged first."""
        await service.host.pause(table_id, token_of(request))

    @post("/resume", summary="End a pause", status_code=204, responses=REFUSALS)
    async def resume(self, table_id: TableId, request: StrictRequest, service: Service) -> None:
        """Any player may. In a game of slaps it answers after a countdown of up to 2 s."""
        await service.host.resume(table_id, token_of(request))

    @post("/close", summary="Close the table", status_code=204, responses=REFUSALS)
    async def close(self, table_id: TableId, request: StrictRequest, service: Service) -> None:
        await service.host.close(table_id, token_of(request))

    @post("/reopen", summary="Reopen a closed table", status_code=204, responses=REFUSALS)
    async def reopen(self, table_id: TableId, request: StrictRequest, service: Service) -> None:
        await service.host.reopen(table_id, token_of(request))

    @put("/seats/{seat:int}/bot", summary="Put a bot in", status_code=204, responses=REFUSALS)
    async def put_bot(
        self,
        table_id: TableId,
        seat: int,
        data: BotChoice,
        request: StrictRequest,
        service: Service,
    ) -> None:
        """The seat's own player may too, and any player once it has kept them waiting 30 s."""
        await service.host.put_bot(table_id, token_of(request), seat, data.bot, data.if_free)

    @delete("/seats/{seat:int}/bot", summary="Take a bot out", responses=REFUSALS)
    async def remove_bot(
        self, table_id: TableId, seat: int, request: StrictRequest, service: Service
    ) -> None:
        """The player that it stands in for may too."""
        await service.host.remove_bot(table_id, token_of(request), seat)

    @delete("/seats/{seat:int}", summary="Free a seat, before the start", responses=REFUSALS)
    async def free_seat(
        self, table_id: TableId, seat: int, request: StrictRequest, service: Service
    ) -> None:
        """The seat's own player may too."""
        await service.host.free_seat(table_id, token_of(request), seat)

    @put("/seats/{seat:int}/name", summary="Change a name", status_code=204, responses=REFUSALS)
    async def rename(
        self, table_id: TableId, seat: int, data: Name, request: StrictRequest, service: Service
    ) -> None:
        """The seat's own player may too."""
        await service.host.rename(table_id, token_of(request), seat, data.name)

    @post("/seats/{seat:int}/token", summary="Give a seat back", responses=REFUSALS)
    async def renew_token(
        self, table_id: TableId, seat: int, request: StrictRequest, service: Service
    ) -> Seated:
        """A new token for a person who is not connected, or an offer of a bot's seat."""
        return await service.host.renew_token(table_id, token_of(request), seat)
