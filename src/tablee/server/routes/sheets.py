"""The scorepad."""

from typing import Annotated, Literal

from litestar import Controller, Response, get, post
from litestar.params import Parameter

from tablee.server.limits import Limits
from tablee.server.requests import BEARER, REFUSALS, StrictRequest, token_of
from tablee.service.sequels import NextTable
from tablee.service.service import Service
from tablee.service.sheets import MAX_FILE, Edit, ImportPreview, NewSheet, OpenedSheet, SheetState

SheetId = Annotated[str, Parameter(description="The sheet's id.")]
GivenRules = Annotated[
    str, Parameter(description="Barbu's options, as JSON. With none, the file says what it can.")
]


class Scorepad(Controller):
    path = "/api/sheets"
    tags = ("Scorepad",)

    @post(summary="Start a score sheet", responses=REFUSALS)
    async def new_sheet(
        self, data: NewSheet, request: StrictRequest, service: Service, limits: Limits
    ) -> OpenedSheet:
        limits.spend_for("tables", request)
        return await service.sheets.open(data)

    @post(
        "/import",
        summary="Start one from a CSV or .xlsx file",
        responses=REFUSALS,
        request_max_body_size=MAX_FILE,
    )
    async def import_sheet(
        self,
        request: StrictRequest,
        service: Service,
        limits: Limits,
        rules: GivenRules = "{}",
    ) -> OpenedSheet:
        """The body is the file as it was saved."""
        limits.spend_for("tables", request)
        return await service.sheets.import_file(await request.body(), rules)

    @post(
        "/import/preview",
        summary="See what such a file would give",
        status_code=200,
        responses=REFUSALS,
        request_max_body_size=MAX_FILE,
    )
    async def preview_import(
        self, request: StrictRequest, service: Service, limits: Limits, rules: GivenRules = "{}"
    ) -> ImportPreview:
        limits.spend_for("tables", request)
        return await service.sheets.preview_import(await request.body(), rules)

    @get("/{sheet_id:str}", summary="The sheet", responses=REFUSALS, security=[{}, *BEARER])
    async def sheet(
        self, sheet_id: SheetId, request: StrictRequest, service: Service
    ) -> SheetState:
        return await service.sheets.state(sheet_id, token_of(request))

    @post(
        "/{sheet_id:str}/edits",
        summary="Edit it",
        status_code=200,
        responses=REFUSALS,
        security=BEARER,
    )
    async def edit(
        self,
        sheet_id: SheetId,
        data: Edit,
        request: StrictRequest,
        service: Service,
        limits: Limits,
    ) -> SheetState:
        """Repeating an `id` changes nothing. An edit of what has since changed gets 409."""
        limits.spend_for("edits", request)
        return await service.sheets.edit(sheet_id, token_of(request), data)

    @post(
        "/{sheet_id:str}/previews",
        summary="See what an edit would do",
        status_code=200,
        responses=REFUSALS,
        security=BEARER,
    )
    async def preview(
        self,
        sheet_id: SheetId,
        data: Edit,
        request: StrictRequest,
        service: Service,
        limits: Limits,
    ) -> SheetState:
        limits.spend_for("edits", request)
        return await service.sheets.preview(sheet_id, token_of(request), data)

    @get("/{sheet_id:str}/csv", summary="Export it", media_type="text/csv", responses=REFUSALS)
    async def export(
        self,
        sheet_id: SheetId,
        service: Service,
        lang: Annotated[
            Literal["en", "fr"] | None, Parameter(description="The spreadsheet's.")
        ] = None,
        whole: Annotated[
            bool, Parameter(description="With all that it takes to open the same evening again.")
        ] = False,
    ) -> Response[str]:
        text = await service.sheets.export_csv(sheet_id, lang, whole)
        headers = {"Content-Disposition": 'attachment; filename="barbu.csv"'}
        return Response(text, media_type="text/csv", headers=headers)

    @post("/{sheet_id:str}/rematch", summary="A fresh sheet", responses=REFUSALS, security=BEARER)
    async def next_sheet(
        self, sheet_id: SheetId, request: StrictRequest, service: Service, limits: Limits
    ) -> NextTable:
        """For the same players and rules. The same token edits it."""
        limits.spend_for("tables", request)
        return await service.sheets.rematch(sheet_id, token_of(request))
