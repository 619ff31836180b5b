"""The server's routes, as a device answers them. A test holds the two lists equal."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import msgspec

from tablee.errors import TableeError
from tablee.records.json_text import convert, parse_json
from tablee.service import games, puzzles, training
from tablee.service.coach import RetryWanted, ReviewWanted
from tablee.service.form import FormQuestion, fill_form
from tablee.service.games import RulesQuestion
from tablee.service.host import Adjustments, BotChoice, Name, Start
from tablee.service.lab import ReportWanted, RowsWanted, Run
from tablee.service.sequels import Rematch
from tablee.service.service import Service
from tablee.service.sheets import Edit, NewSheet
from tablee.service.tables import Join, NewTable, SentMove, Tokens

T = TypeVar("T")


@dataclass
class Request:
    body: bytes
    token: str | None
    query: dict[str, str]
    id: str = ""  # of the table or the sheet in its path
    number: int = 0  # of the seat or the deal

    def data(self, shape: type[T]) -> T:
        return convert(parse_json(self.body or b"{}"), shape)

    @property
    def rules(self) -> str:
        return self.query.get("rules", "{}")


# Its result, awaited if need be, goes as JSON; but a `str` goes as plain text.
Route: TypeAlias = Callable[[Service, Request], Any]


async def _as_json(text: Awaitable[str | bytes]) -> msgspec.Raw:
    return msgspec.Raw(await text)


async def _lab_csv(service: Service, request: Request) -> str:
    return (await service.lab.csv(request.data(RowsWanted))).decode()


async def _sheet_csv(service: Service, request: Request) -> str:
    language, whole = request.query.get("lang"), request.query.get("whole") == "true"
    return await service.sheets.export_csv(request.id, language, whole)


async def _put_bot(service: Service, request: Request) -> None:
    wanted = request.data(BotChoice)
    await service.host.put_bot(
        request.id, request.token, request.number, wanted.bot, wanted.if_free
    )


async def _rename(service: Service, request: Request) -> None:
    await service.host.rename(request.id, request.token, request.number, request.data(Name).name)


ROUTES: dict[str, Route] = {
    "GET /games": lambda s, r: games.list_games(),
    "POST /rules": lambda s, r: games.explain_rules(r.data(RulesQuestion)),
    "POST /rules/form": lambda s, r: fill_form(r.data(FormQuestion)),
    "POST /rules/file": lambda s, r: games.read_rules_file(r.body),
    # A table, for its players
    "POST /tables": lambda s, r: s.tables.open(r.data(NewTable)),
    "GET /tables/ID": lambda s, r: s.tables.state(r.id, r.token),
    "POST /tables/ID/seats": lambda s, r: s.tables.join(r.id, r.data(Join), r.token),
    "POST /tables/ID/check": lambda s, r: s.tables.check(r.id, r.data(Tokens)),
    "POST /tables/ID/moves": lambda s, r: s.tables.move(r.id, r.token, r.data(SentMove)),
    "GET /tables/ID/record": lambda s, r: _as_json(s.tables.record(r.id)),
    "GET /tables/ID/deals/N": lambda s, r: s.tables.deal(r.id, r.number),
    "GET /tables/ID/contracts": lambda s, r: s.tables.contracts_left(r.id),
    "POST /tables/ID/rematch": lambda s, r: s.sequels.rematch(r.id, r.token, r.data(Rematch)),
    "POST /tables/ID/takeback": lambda s, r: s.sequels.take_back(r.id, r.token),
    # For its host
    "PATCH /tables/ID/settings": lambda s, r: s.host.adjust(r.id, r.token, r.data(Adjustments)),
    "POST /tables/ID/start": lambda s, r: s.host.start(r.id, r.token, r.data(Start).bot),
    "POST /tables/ID/pause": lambda s, r: s.host.pause(r.id, r.token),
    "POST /tables/ID/resume": lambda s, r: s.host.resume(r.id, r.token),
    "POST /tables/ID/close": lambda s, r: s.host.close(r.id, r.token),
    "POST /tables/ID/reopen": lambda s, r: s.host.reopen(r.id, r.token),
    "PUT /tables/ID/seats/N/bot": _put_bot,
    "DELETE /tables/ID/seats/N/bot": lambda s, r: s.host.remove_bot(r.id, r.token, r.number),
    "DELETE /tables/ID/seats/N": lambda s, r: s.host.free_seat(r.id, r.token, r.number),
    "PUT /tables/ID/seats/N/name": _rename,
    "POST /tables/ID/seats/N/token": lambda s, r: s.host.renew_token(r.id, r.token, r.number),
    # The coach
    "POST /tables/ID/hint": lambda s, r: s.coach.hint(r.id, r.token),
    "POST /records": lambda s, r: s.coach.open_record(r.body),
    "POST /reviews": lambda s, r: s.coach.review(r.data(ReviewWanted)),
    "POST /retries": lambda s, r: s.coach.retry(r.data(RetryWanted)),
    # Training
    "POST /training/offers": lambda s, r: training.offer(r.data(training.DealWanted)),
    "POST /training/deals": lambda s, r: s.training.open_deal(r.data(training.DealTableWanted)),
    "POST /training/guided": lambda s, r: s.training.open_guided(r.data(training.Newcomer)),
    "POST /training/codes": lambda s, r: s.training.code(r.data(training.CodeWanted)),
    "POST /training/scores": lambda s, r: s.training.score(r.data(training.ScoreWanted)),
    "POST /training/choices": lambda s, r: s.training.next_choice(r.data(training.Place)),
    "POST /training/puzzles": lambda s, r: s.training.puzzle(r.data(training.Place)),
    "GET /training/lessons": lambda s, r: puzzles.lessons(),
    # The scorepad
    "POST /sheets": lambda s, r: s.sheets.open(r.data(NewSheet)),
    "POST /sheets/import": lambda s, r: s.sheets.import_file(r.body, r.rules),
    "POST /sheets/import/preview": lambda s, r: s.sheets.preview_import(r.body, r.rules),
    "GET /sheets/ID": lambda s, r: s.sheets.state(r.id, r.token),
    "POST /sheets/ID/edits": lambda s, r: s.sheets.edit(r.id, r.token, r.data(Edit)),
    "POST /sheets/ID/previews": lambda s, r: s.sheets.preview(r.id, r.token, r.data(Edit)),
    "GET /sheets/ID/csv": _sheet_csv,
    "POST /sheets/ID/rematch": lambda s, r: s.sheets.rematch(r.id, r.token),
    # The lab
    "POST /lab/statistics": lambda s, r: _as_json(s.lab.statistics(r.data(Run))),
    "POST /lab/report": lambda s, r: _as_json(s.lab.report(r.data(ReportWanted))),
    "POST /lab/csv": _lab_csv,
    "POST /lab/longest": lambda s, r: _as_json(s.lab.longest_game(r.data(Run))),
}


def find_route(routes: dict[str, Route], method: str, path: str, request: Request) -> Route:
    """The first that fits. The request is given the id and the number in its path."""
    for name, route in routes.items():
        pattern = name.replace("/ID", "/(?P<id>[^/]+)").replace("/N", "/(?P<number>[0-9]{1,9})")
        if found := re.fullmatch(pattern, f"{method} {path}"):
            parts = found.groupdict()
            request.id, request.number = parts.get("id", ""), int(parts.get("number", 0))
            return route
    raise TableeError("not_found")
