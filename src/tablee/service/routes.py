"""Every route, for the server and for a device. `route.py` explains the columns."""

from tablee.groups.file import MAX_GROUP_FILE
from tablee.scorepad.files.grid import MAX_FILE
from tablee.service import board, coach, games, puzzles, records, training
from tablee.service.coach import Coach
from tablee.service.form import fill_form
from tablee.service.groups.adding import AddingGames
from tablee.service.groups.evenings import Evenings
from tablee.service.groups.files import GroupFiles
from tablee.service.groups.front import Groups
from tablee.service.groups.history import GroupHistory
from tablee.service.groups.members import Members
from tablee.service.guests import Guests
from tablee.service.host import Host
from tablee.service.lab import Lab
from tablee.service.limits import (
    COPIED_MOVES,
    EDITS,
    GROUP_FILES,
    HINTS,
    NEW_GAMES,
    TRAINING,
    WHOLE_GAMES,
)
from tablee.service.moving import MAX_PARCEL, Moving
from tablee.service.opening import Opening
from tablee.service.owner import Owner
from tablee.service.recap import Recaps
from tablee.service.records import MAX_RECORD_BODY
from tablee.service.route import MAX_BODY, Route
from tablee.service.sequels import Sequels
from tablee.service.service import Service
from tablee.service.sheet_copies import MAX_COPY, SheetCopies
from tablee.service.sheets import Sheets
from tablee.service.tables import Tables
from tablee.service.training import Training
from tablee.service.turn_notices import TurnNotices

_TABLE, _SHEET = "/tables/{table_id}", "/sheets/{sheet_id}"
_SEAT = _TABLE + "/seats/{seat}"
_GROUP = "/groups/{group_id}"
_MEMBER, _EVENING = _GROUP + "/members/{member_id}", _GROUP + "/evenings/{evening_id}"
_RULES, _POSITION, _RECORD = 4 * MAX_BODY, 6 * MAX_BODY, MAX_RECORD_BODY  # the largest bodies

# These are promised to programs, in docs/api.md.
FOR_PROGRAMS = [
    Route("GET", "/health", Service.health, for_anyone=True),
    Route("GET", "/games", games.list_games, queue="work", for_anyone=True),
    Route("POST", "/rules", games.explain_rules, queue="work", for_anyone=True),
    Route("POST", "/passes", Guests.give_pass, 200, NEW_GAMES, for_anyone=True),
    Route("POST", "/tables", Opening.open, 201, NEW_GAMES, for_anyone=True),
    Route("GET", _TABLE, Tables.state),
    Route("POST", f"{_TABLE}/seats", Tables.join, 201),
    Route("POST", f"{_TABLE}/check", Tables.check),
    Route("POST", f"{_TABLE}/moves", Tables.move),
    Route("GET", f"{_TABLE}/record", Tables.record),
    Route("GET", _TABLE + "/deals/{deal}", Tables.deal),
    Route("GET", f"{_TABLE}/contracts", Tables.contracts_left),
    Route("POST", f"{_TABLE}/rematch", Sequels.rematch, 201, NEW_GAMES),
    Route("POST", f"{_TABLE}/takeback", Sequels.take_back, 201, NEW_GAMES),
    Route("PATCH", f"{_TABLE}/settings", Host.adjust, 204),
    Route("POST", f"{_TABLE}/start", Host.start, 204),
    Route("POST", f"{_TABLE}/pause", Host.pause, 204),
    Route("POST", f"{_TABLE}/resume", Host.resume, 204),
    Route("POST", f"{_TABLE}/close", Host.close, 204),
    Route("POST", f"{_TABLE}/reopen", Host.reopen, 204),
    Route("DELETE", _SEAT, Host.free_seat, 204),
    Route("PUT", f"{_SEAT}/bot", Host.put_bot, 204),
    Route("DELETE", f"{_SEAT}/bot", Host.remove_bot, 204),
    Route("PUT", f"{_SEAT}/name", Host.rename, 204),
    Route("PUT", f"{_SEAT}/face", Host.set_face, 204),
    Route("POST", f"{_SEAT}/token", Host.renew_token, 201),
    Route("POST", f"{_TABLE}/hint", Coach.hint, 200, HINTS, "search"),
    Route("POST", "/reviews", coach.review, 200, HINTS, "search", _RECORD),
    Route("POST", "/retries", Coach.retry, 201, COPIED_MOVES, "work", _RECORD),
    Route("POST", "/sheets", Sheets.open, 201, NEW_GAMES, for_anyone=True),
    Route("POST", "/sheets/import", Sheets.import_file, 201, NEW_GAMES, "work", MAX_FILE),
    Route("GET", _SHEET, Sheets.state, queue="work"),
    Route("GET", f"{_SHEET}/csv", Sheets.export_csv, queue="work"),
    Route("POST", f"{_SHEET}/edits", Sheets.edit, 200, EDITS),
    Route("POST", f"{_SHEET}/rematch", Sheets.rematch, 201, NEW_GAMES),
    Route("POST", "/groups", Groups.open, 201, NEW_GAMES),
    Route("GET", _GROUP, Groups.state),
    Route("PATCH", _GROUP, Groups.adjust, 204, EDITS),
    Route("POST", f"{_GROUP}/members", Members.join, 201, NEW_GAMES),
    Route("PATCH", _MEMBER, Members.adjust, 204, EDITS),
    Route("DELETE", _MEMBER, Members.remove, 204, EDITS),
    Route("POST", f"{_MEMBER}/merge", Members.merge, 204, EDITS),
    Route("POST", f"{_MEMBER}/link", Members.make_link, 201, EDITS),
    Route("POST", f"{_GROUP}/devices", Members.add_device, 201, EDITS),
    Route("POST", f"{_GROUP}/link", Members.replace_link, 204, EDITS),
    Route("POST", f"{_GROUP}/games", AddingGames.add_game, 204, NEW_GAMES),
    Route("DELETE", _GROUP + "/games/{game_id}", GroupHistory.put_away, 204, EDITS),
    Route("GET", f"{_GROUP}/results", GroupHistory.results),
    Route("PATCH", _GROUP + "/results/{game_id}", GroupHistory.strike, 204, EDITS),
    Route("POST", "/lab/statistics", Lab.statistics, 200, WHOLE_GAMES, "lab"),
    Route("POST", "/lab/csv", Lab.csv, 200, WHOLE_GAMES, "lab"),
]

# Only the pages use these, so they may change.
FOR_THE_PAGES = [
    Route("POST", "/links", Service.link, queue="work", for_anyone=True),
    Route("GET", f"{_TABLE}/recap", Recaps.recap, 200, TRAINING),
    Route("GET", "/notices", TurnNotices.offer, for_anyone=True),
    Route("PUT", f"{_TABLE}/notices", TurnNotices.subscribe, 204, EDITS),
    Route("POST", "/rules/form", fill_form, queue="work", max_body=_RULES, for_anyone=True),
    Route("POST", "/rules/file", games.read_rules_file, queue="work", max_body=_RULES),
    Route("POST", "/records", records.open_record, 200, HINTS, "work", _RECORD),
    Route("GET", f"{_TABLE}/position", Coach.position, 200, HINTS),
    Route("POST", "/board/course", board.course, 200, TRAINING, "work", _POSITION),
    Route("POST", "/board/hands", board.read_hands, 200, TRAINING, "work", _POSITION),
    Route("POST", "/board/hint", board.hint, 200, TRAINING, "search", _POSITION),
    Route("POST", "/board/verdict", board.verdict, 200, TRAINING, "search", _POSITION),
    Route("POST", "/board/open", board.open_figures, 200, TRAINING, "search", _POSITION),
    Route("POST", "/board/line", board.play_on, 200, TRAINING, "search", _POSITION),
    Route("POST", "/training/offers", training.offer, queue="work"),
    Route("POST", "/training/deals", Training.open_deal, 201, NEW_GAMES, "search"),
    Route("POST", "/training/guided", Training.open_guided, 201, NEW_GAMES),
    Route("POST", "/training/codes", training.code, 200, TRAINING, "work", _RECORD),
    Route("POST", "/training/scores", Training.score, 200, WHOLE_GAMES, "background", _RECORD),
    Route("POST", "/training/choices", training.next_choice, 200, TRAINING, "background", _RECORD),
    Route("POST", "/training/puzzles", training.puzzle, 200, TRAINING, "search", _RECORD),
    Route("GET", "/training/lessons", puzzles.lessons, 200, TRAINING, "work", for_anyone=True),
    Route(
        "POST", "/sheets/import/preview", Sheets.preview_import, 200, NEW_GAMES, "work", MAX_FILE
    ),
    Route("POST", f"{_SHEET}/previews", Sheets.preview, 200, EDITS, "work"),
    Route("GET", f"{_SHEET}/copy", SheetCopies.copy_out, 200, EDITS),
    Route("POST", f"{_SHEET}/copy", SheetCopies.restore_sheet, 200, NEW_GAMES, max_body=MAX_COPY),
    Route("POST", f"{_SHEET}/token", Sheets.lend, 201, EDITS),
    Route("GET", f"{_GROUP}/invitation", Members.invitation),
    Route("GET", f"{_GROUP}/rules", Groups.rules),
    Route("GET", f"{_GROUP}/figures", GroupHistory.figures),
    Route("POST", f"{_GROUP}/seasons", Groups.close_season, 204, EDITS),
    Route("DELETE", _GROUP + "/seasons/{start}", Groups.reopen_season, 204, EDITS),
    Route("POST", f"{_GROUP}/evenings", Evenings.open, 201, WHOLE_GAMES),
    Route("GET", "/evenings/{evening_id}", Evenings.state),
    Route("POST", f"{_EVENING}/attendance", Evenings.attend, 204, EDITS),
    Route("POST", f"{_EVENING}/draws", Evenings.draw, 204, WHOLE_GAMES),
    Route("GET", f"{_GROUP}/workbook", GroupFiles.workbook, queue="work", is_long=True),
    Route("GET", f"{_GROUP}/file", GroupFiles.whole_file, queue="work"),
    Route("POST", "/groups/import", GroupFiles.open_file, 201, GROUP_FILES, None, MAX_GROUP_FILE),
    Route("GET", "/address", Moving.address, queue="work", for_anyone=True),
    Route("POST", "/parcels", Moving.leave_parcel, 201, NEW_GAMES, max_body=MAX_PARCEL),
    Route("GET", "/parcels/{parcel_id}", Moving.collect_parcel, 200, NEW_GAMES),
    Route("GET", "/owner/games", Owner.list_games, 200, WHOLE_GAMES, for_anyone=True),
    Route("POST", f"/owner{_SEAT}/token", Owner.give_seat_back, 201, WHOLE_GAMES),
    Route("POST", f"/owner{_SHEET}/token", Owner.give_sheet_back, 201, WHOLE_GAMES),
    Route("POST", f"/owner{_MEMBER}/link", Owner.give_member_back, 201, WHOLE_GAMES),
    Route("POST", "/lab/report", Lab.report, 200, WHOLE_GAMES, "lab"),
    Route("POST", "/lab/longest", Lab.longest_game, 200, WHOLE_GAMES, "lab"),
]

ROUTES = FOR_PROGRAMS + FOR_THE_PAGES
