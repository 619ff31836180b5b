"""What the pages need before a game: the catalogue, rules in words, rules files, links."""

from typing import Any

from litestar import Controller, get, post
from msgspec import Struct

from tablee.server.config import Config
from tablee.server.limits import address_of
from tablee.server.links import reachable_link
from tablee.server.requests import MAX_BODY, REFUSALS, StrictRequest
from tablee.service import games
from tablee.service.catalogue import GameText, TableText
from tablee.service.form import FormQuestion, RulesForm, fill_form
from tablee.service.games import RulesQuestion
from tablee.service.links import Link, LinkWanted
from tablee.service.service import Service

_SHORT_PATH = 200


class Health(Struct):
    status: str


class Games(Controller):
    path = "/api"
    tags = ("Games",)

    @get("/health", summary="200 when ready", responses=REFUSALS)
    async def health(self, service: Service) -> Health:
        await service.check()
        return Health("ok")

    @get("/games", summary="The games, with their presets and options")
    async def games(self, service: Service) -> list[GameText]:
        return await service.quick.run(games.list_games)

    @post("/rules", summary="Check rules, and explain them", status_code=200, responses=REFUSALS)
    async def rules(self, data: RulesQuestion, service: Service) -> TableText:
        return await service.quick.run(games.explain_rules, data)

    @post(
        "/rules/form",
        summary="Change rules as a form does",
        status_code=200,
        responses=REFUSALS,
        request_max_body_size=4 * MAX_BODY,  # the rules, their base, and others to start from
    )
    async def rules_form(self, data: FormQuestion, service: Service) -> RulesForm:
        """The answer's rules can always be played: its notes say what had to give way."""
        return await service.quick.run(fill_form, data)

    @post(
        "/rules/file",
        summary="Read a rules file",
        status_code=200,
        responses=REFUSALS,
        request_max_body_size=4 * MAX_BODY,
    )
    async def rules_file(
        self, request: StrictRequest, service: Service
    ) -> dict[str, dict[str, Any]]:
        """The body is the file as it was saved. The answer has each game's options."""
        return await service.quick.run(games.read_rules_file, await request.body())

    @post(
        "/links", summary="A link to share, with its QR code", status_code=200, responses=REFUSALS
    )
    async def link(
        self, data: LinkWanted, request: StrictRequest, config: Config, service: Service
    ) -> Link:
        """A path travels in the body because its fragment may hold a seat's token."""
        host = request.headers.get("host", "localhost")[:255]
        # Two kinds of work, so that a lobby's small code does not wait behind large ones.
        kind = "long link" if len(data.path) > _SHORT_PATH else "short link"
        given = data, request.scope["scheme"], host, address_of(request), config
        return await service.quick.run(reachable_link, *given, kind=kind)
