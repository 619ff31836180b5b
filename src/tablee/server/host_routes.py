"""A table, for its host."""

from typing import Annotated

from litestar import Controller, delete, patch, post, put
from litestar.di import Provide
from msgspec import Meta, Struct, structs

from tablee.server.requests import REFUSALS, StrictRequest, caller_of
from tablee.server.table_routes import BEARER, Pace, Seated, TableId
from tablee.tables import seating
from tablee.tables.hall import Hall
from tablee.tables.live import LiveTable
from tablee.tables.settings import DEFAULT_BOT, MAX_HEAD_START_MS


class Adjustments(Struct, forbid_unknown_fields=True):
    seats: Annotated[int, Meta(description="A new number of seats, before the start.")] | None = (
        None
    )
    order: Annotated[list[int], Meta(description="The seats in their new order.")] | None = None
    pace_ms: Pace | None = None
    head_starts_ms: list[Annotated[int, Meta(ge=0, le=MAX_HEAD_START_MS)]] | None = None
    hints: bool | None = None


class BotChoice(Struct, forbid_unknown_fields=True):
    bot: str = DEFAULT_BOT


async def find_table(table_id: TableId, hall: Hall) -> LiveTable:
    return await hall.find(table_id)


class Host(Controller):
    path = "/api/tables/{table_id:str}"
    tags = ("Host",)
    security = BEARER
    dependencies = {"live": Provide(find_table)}  # noqa: RUF012

    @patch("/settings", summary="Change the seats or the pace", status_code=204, responses=REFUSALS)
    async def adjust(self, live: LiveTable, data: Adjustments, request: StrictRequest) -> None:
        await seating.adjust(live, caller_of(request), **structs.asdict(data))

    @post("/start", summary="Start", status_code=204, responses=REFUSALS)
    async def start(self, live: LiveTable, request: StrictRequest) -> None:
        """Bots take the free seats. Any player may start if the host has been away for 30 s."""
        await seating.start(live, caller_of(request))

    @post("/close", summary="Close the table", status_code=204, responses=REFUSALS)
    async def close(self, live: LiveTable, request: StrictRequest) -> None:
        await seating.close(live, caller_of(request))

    @put("/seats/{seat:int}/bot", summary="Put a bot in", status_code=204, responses=REFUSALS)
    async def put_bot(
        self, live: LiveTable, seat: int, data: BotChoice, request: StrictRequest
    ) -> None:
        """The seat's own player may too, and any player once it has kept them waiting 30 s."""
        await seating.put_bot(live, caller_of(request), seat, data.bot)

    @delete("/seats/{seat:int}/bot", summary="Take a bot out", responses=REFUSALS)
    async def remove_bot(self, live: LiveTable, seat: int, request: StrictRequest) -> None:
        """The player that it stands in for may too."""
        await seating.remove_bot(live, caller_of(request), seat)

    @delete("/seats/{seat:int}", summary="Free a seat, before the start", responses=REFUSALS)
    async def free_seat(self, live: LiveTable, seat: int, request: StrictRequest) -> None:
        """The seat's own player may too."""
        await seating.free_seat(live, caller_of(request), seat)

    @post("/seats/{seat:int}/token", summary="Give a seat back", responses=REFUSALS)
    async def renew_token(self, live: LiveTable, seat: int, request: StrictRequest) -> Seated:
        """A new token for the seat. Its old one stops working."""
        return Seated(seat, await seating.renew_token(live, caller_of(request), seat))
