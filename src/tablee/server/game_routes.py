"""What the pages need before a game: the catalogue, rules in words, rules files, links."""

import io
from typing import Annotated, Any

import segno
from litestar import Controller, get, post
from msgspec import Meta, Struct
from sqlalchemy import text

from tablee.bots import warmup
from tablee.errors import TableeError
from tablee.games import GAMES, new_game
from tablee.records.files import read_text
from tablee.records.rules_file import MAX_RULES_FILE, parse_rules
from tablee.server.config import Config
from tablee.server.network import is_loopback
from tablee.server.requests import REFUSALS, StrictRequest
from tablee.server.table_routes import GameName
from tablee.service.catalogue import GameText, TableText, describe_game, describe_table
from tablee.storage.database import Database


class Health(Struct):
    status: str


class RulesQuestion(Struct, forbid_unknown_fields=True):
    game: GameName
    seats: int | None = None
    rules: dict[str, Any] = {}


class LinkWanted(Struct, forbid_unknown_fields=True):
    path: Annotated[str, Meta(pattern="^/[!-~]*$", max_length=1_500, examples=["/"])]


class Link(Struct):
    url: str
    qr: Annotated[list[str], Meta(description="The QR code's rows, of 0 and 1.")]
    private: Annotated[bool, Meta(description="True if only the server's machine can open it.")]


class Games(Controller):
    path = "/api"
    tags = ("Games",)

    @get("/health", summary="200 when ready", responses=REFUSALS)
    async def health(self, database: Database) -> Health:
        await database.read(lambda connection: connection.execute(text("SELECT 1")).all())
        return Health("ok")

    @get("/games", summary="The games, with their presets and options")
    async def games(self) -> list[GameText]:
        warmup.start()  # someone is choosing a game, and will soon want bots
        return [describe_game(name) for name in GAMES]

    @post("/rules", summary="Check rules, and explain them", status_code=200, responses=REFUSALS)
    async def rules(self, data: RulesQuestion) -> TableText:
        return describe_table(new_game(data.game, data.seats, data.rules))

    @post("/rules/file", summary="Read a rules file", status_code=200, responses=REFUSALS)
    async def rules_file(self, request: StrictRequest) -> dict[str, dict[str, Any]]:
        """The body is the file as it was saved. The answer has each game's options."""
        tables = parse_rules(read_text(io.BytesIO(await request.body()), MAX_RULES_FILE))
        return {game: rules.to_options() for game, rules in tables.items()}

    @post(
        "/links", summary="A link to share, with its QR code", status_code=200, responses=REFUSALS
    )
    async def link(self, data: LinkWanted, request: StrictRequest, config: Config) -> Link:
        """A path travels in the body because its fragment may hold a seat's token."""
        host = request.headers.get("host", "localhost")[:255]
        local = is_loopback(host.rpartition(":")[0] if host[-1:] != "]" and ":" in host else host)
        base = config.public_url or (config.network_url if local else None)
        url = (base or f"{request.scope['scheme']}://{host}") + data.path
        try:
            matrix = segno.make_qr(url, error="L").matrix
        except ValueError:
            raise TableeError("bad_field", field="path") from None
        return Link(url, ["".join(map(str, row)) for row in matrix], local and not base)
