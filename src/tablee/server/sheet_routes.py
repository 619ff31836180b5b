"""The scorepad."""

import asyncio
import io
from typing import Annotated, Any, Literal

from litestar import Controller, Response, get, post
from litestar.params import Parameter
from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.games.barbu.rules import BarbuRules
from tablee.language import current_language, speaking
from tablee.language.player_names import clean_names
from tablee.records.json_text import convert, parse_json
from tablee.scorepad.importing import fitted_rules, pad_from, warnings_for
from tablee.scorepad.pad import Edit, Pad
from tablee.scorepad.sheet_file import MAX_SHEET, read_sheet, write_sheet
from tablee.scorepad.state import SheetState, sheet_state
from tablee.server.limits import Limits
from tablee.server.requests import REFUSALS, StrictRequest, caller_of
from tablee.server.table_routes import BEARER, NextTable
from tablee.storage.tokens import digest, new_token
from tablee.tables.sheets import Sheets

SheetId = Annotated[str, Parameter(description="The sheet's id.")]
_LONGEST_EDIT_ID = 64


class NewSheet(Struct, forbid_unknown_fields=True):
    players: Annotated[list[str], Meta(max_length=50, examples=[["Ana", "Bo", "Cy"]])]
    rules: dict[str, Any] = {}


class OpenedSheet(Struct):
    id: str
    token: Annotated[str, Meta(description="For editing. The id alone only reads.")]
    warnings: list[str]


class Scorepad(Controller):
    path = "/api/sheets"
    tags = ("Scorepad",)

    @post(summary="Start a score sheet", responses=REFUSALS)
    async def new_sheet(
        self, data: NewSheet, request: StrictRequest, sheets: Sheets, limits: Limits
    ) -> OpenedSheet:
        names = clean_names(data.players)
        limits.spend_for("tables", request)
        token, rules = new_token(), BarbuRules.from_options(data.rules).to_options()
        return OpenedSheet(await sheets.create(Pad(names, rules, digest(token))), token, [])

    @post(
        "/import",
        summary="Start one from a CSV file",
        responses=REFUSALS,
        request_max_body_size=2 * MAX_SHEET + 2,  # UTF-16
    )
    async def import_sheet(
        self,
        request: StrictRequest,
        sheets: Sheets,
        limits: Limits,
        rules: Annotated[str, Parameter(description="Barbu's options, as JSON.")] = "{}",
    ) -> OpenedSheet:
        """The body is the file as it was saved."""
        limits.spend_for("tables", request)
        given = BarbuRules.from_options(convert(parse_json(rules), dict[str, Any]))
        sheet = await asyncio.to_thread(read_sheet, io.BytesIO(await request.body()))
        token, fitted = new_token(), fitted_rules(sheet, given)
        warnings = [str(warning) for warning in warnings_for(sheet, fitted)[:20]]
        return OpenedSheet(
            await sheets.create(pad_from(sheet, fitted, digest(token))), token, warnings
        )

    @get("/{sheet_id:str}", summary="The sheet", responses=REFUSALS, security=[{}, *BEARER])
    async def sheet(self, sheet_id: SheetId, request: StrictRequest, sheets: Sheets) -> SheetState:
        return sheet_state(sheet_id, *await sheets.load(sheet_id), caller_of(request))

    @post(
        "/{sheet_id:str}/edits",
        summary="Edit it",
        status_code=200,
        responses=REFUSALS,
        security=BEARER,
    )
    async def edit(
        self, sheet_id: SheetId, data: Edit, request: StrictRequest, sheets: Sheets, limits: Limits
    ) -> SheetState:
        """Repeating an `id` changes nothing. An edit on an old `revision` gets 409."""
        if not 0 < len(data.id) <= _LONGEST_EDIT_ID:
            raise TableeError("bad_field", field="id")
        limits.spend_for("moves", request)
        caller = caller_of(request)
        return sheet_state(sheet_id, *await sheets.edit(sheet_id, caller, data), caller)

    @get("/{sheet_id:str}/csv", summary="Export it", media_type="text/csv", responses=REFUSALS)
    async def export(
        self,
        sheet_id: SheetId,
        sheets: Sheets,
        lang: Annotated[
            Literal["en", "fr"] | None, Parameter(description="The spreadsheet's.")
        ] = None,
    ) -> Response[str]:
        _revision, pad = await sheets.load(sheet_id)
        with speaking(lang or current_language()):
            text = write_sheet(pad.players, pad.scoresheet().deals)
        headers = {"Content-Disposition": 'attachment; filename="barbu.csv"'}
        return Response(text, media_type="text/csv", headers=headers)

    @post("/{sheet_id:str}/rematch", summary="A fresh sheet", responses=REFUSALS, security=BEARER)
    async def next_sheet(
        self, sheet_id: SheetId, request: StrictRequest, sheets: Sheets, limits: Limits
    ) -> NextTable:
        """For the same players and rules. The same token edits it."""
        limits.spend_for("tables", request)
        return NextTable(await sheets.rematch(sheet_id, caller_of(request)))
