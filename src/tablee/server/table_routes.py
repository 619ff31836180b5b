"""A table, for its players."""

from typing import Annotated, Any, Literal

from litestar import Controller, Response, get, post
from litestar.params import Parameter
from msgspec import Meta, Struct, structs

from tablee.errors import IllegalMove, TableeError
from tablee.games import GAMES, new_game
from tablee.server.limits import Limits
from tablee.server.requests import REFUSALS, StrictRequest, caller_of
from tablee.storage.tokens import digest, new_token
from tablee.tables import seating
from tablee.tables.hall import Hall
from tablee.tables.live import LiveTable
from tablee.tables.settings import DEFAULT_PACE_MS, MAX_PACE_MS, Seat, Settings
from tablee.tables.state import State, public_record, state_for

TableId = Annotated[str, Parameter(description="The table's id.")]
Pace = Annotated[
    int, Meta(ge=0, le=MAX_PACE_MS, description="How long bots pause, and cards are held.")
]
GameName = Annotated[str, Meta(examples=list(GAMES))]
BEARER: list[dict[str, list[str]]] = [{"token": []}]


class NewTable(Struct, forbid_unknown_fields=True):
    game: GameName
    seats: Annotated[int, Meta(examples=[4, 2])]
    rules: dict[str, Any] = {}
    bots: Annotated[dict[str, str], Meta(description="A bot's name, by seat.")] = {}
    pace_ms: Pace | None = None
    wait_for_host: bool = False
    hints: bool = False


class Opened(Struct):
    id: str
    host_token: str


class Join(Struct, forbid_unknown_fields=True):
    name: str
    key: (
        Annotated[str, Meta(min_length=16, description="A random secret. A retry repeats it.")]
        | None
    ) = None


class Seated(Struct):
    seat: int
    token: str


class SentMove(Struct, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=0)]
    move: Annotated[
        dict[str, Any],
        Meta(
            description="As in a record. A slap adds `reaction_ms`.",
            examples=[{"type": "play", "seat": 0, "card": "KH"}],
        ),
    ]


class Played(State, omit_defaults=True):
    slap: Literal["won", "lost", "late", "false"] | None = None


class NextTable(Struct):
    id: str


async def read_state(live: LiveTable, caller: str | None, fresh: bool = True) -> State:
    def look() -> State:
        live.identify(caller)
        return state_for(live.table, caller)

    return await live.read(look, fresh)


async def play(live: LiveTable, caller: str | None, sent: SentMove, limits: Limits) -> Any:
    """Play a move, and give a slap's verdict. A refusal names people, not seats."""
    limits.spend("moves", f"{live.table.id}:{caller}")
    try:
        return await live.move(caller, sent.version, sent.move)
    except IllegalMove as error:
        error.details["names"] = live.table.settings.names
        raise


class Tables(Controller):
    path = "/api/tables"
    tags = ("Tables",)

    @post(summary="Open a table", responses=REFUSALS)
    async def open_table(
        self, data: NewTable, request: StrictRequest, hall: Hall, limits: Limits
    ) -> Opened:
        game, token = new_game(data.game, data.seats, data.rules), new_token()
        settings = Settings(
            game.name,
            game.rules.to_options(),
            [Seat() for _ in range(game.players)],
            host=digest(token),
            pace_ms=DEFAULT_PACE_MS[game.name] if data.pace_ms is None else data.pace_ms,
            wait_for_host=data.wait_for_host,
            hints=data.hints,
        )
        for seat, bot in data.bots.items():
            if seat not in map(str, range(game.players)):
                raise TableeError("no_such_seat", given=seat, last=game.players - 1)
            settings.seat_bot(int(seat), bot)
        limits.spend_for("tables", request)
        live = await hall.open(settings)
        live.identify(settings.host)
        return Opened(live.table.id, token)

    @post("/{table_id:str}/seats", summary="Take the first free seat", responses=REFUSALS)
    async def join(self, table_id: TableId, data: Join, hall: Hall) -> Seated:
        return Seated(*await seating.join(await hall.find(table_id), data.name, data.key))

    @get("/{table_id:str}", summary="The state", responses=REFUSALS, security=[{}, *BEARER])
    async def table_state(self, table_id: TableId, request: StrictRequest, hall: Hall) -> State:
        """For the token's seat or, with no token, for an onlooker."""
        return await read_state(await hall.find(table_id), caller_of(request))

    @post(
        "/{table_id:str}/moves",
        summary="Play a move",
        status_code=200,
        responses=REFUSALS,
        security=BEARER,
    )
    async def move(
        self, table_id: TableId, data: SentMove, request: StrictRequest, hall: Hall, limits: Limits
    ) -> Played:
        """Answers once the move is stored. Repeating a stored move plays nothing twice."""
        live, caller = await hall.find(table_id), caller_of(request)
        verdict = await play(live, caller, data, limits)
        return Played(**structs.asdict(await read_state(live, caller, fresh=False)), slap=verdict)

    @get("/{table_id:str}/record", summary="The record", responses=REFUSALS)
    async def record(self, table_id: TableId, hall: Hall) -> Response[dict[str, Any]]:
        """Whole once the game is over. Before that, only Barbu's finished deals."""
        live = await hall.find(table_id)
        text = await live.read(lambda: public_record(live.table).to_json())
        return Response[Any](text.encode(), media_type="application/json")

    @post("/{table_id:str}/rematch", summary="Play again", responses=REFUSALS, security=BEARER)
    async def rematch(
        self, table_id: TableId, request: StrictRequest, hall: Hall, limits: Limits
    ) -> NextTable:
        """A table with the same rules and seats, where the same tokens work."""
        limits.spend_for("tables", request)
        return NextTable(await hall.rematch(await hall.find(table_id), caller_of(request)))
