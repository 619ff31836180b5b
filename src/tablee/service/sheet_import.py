"""A sheet from a file: what the page shows of it first, and the pad that it gives."""

import io
import json
from itertools import islice
from typing import Any

from msgspec import Struct

from tablee.games.barbu.match import Barbu
from tablee.language import _
from tablee.language.plain_errors import describe_plainly
from tablee.language.scorepad import QUESTIONS, question_in_words
from tablee.records.json_text import convert, parse_json
from tablee.scorepad.files.grid import columns_of
from tablee.scorepad.files.importing import NOTES, Understood, pad_from, understand
from tablee.scorepad.files.questions import Question
from tablee.scorepad.files.reading import SheetFile, read_sheet
from tablee.scorepad.pad import MAX_DEALS, Pad
from tablee.scorepad.state import SheetState, sheet_state

_MOST_WARNINGS = _MOST_QUESTIONS = 20
_MOST_CELLS, _LONGEST_CELL = 12_000, 40  # that are shown


class GridLine(Struct):
    """A row, by its number, or a column, by its letter."""

    key: str
    mark: str | None  # None outside the table that is read
    counts_as: str | None  # `player` or `deal`, if its mark can be changed
    in_doubt: bool


class ImportQuestion(Struct):
    key: str
    text: str
    choices: list[tuple[str, str]]
    answer: str | None  # None while it is in doubt


class ImportPreview(Struct):
    sheet: SheetState | None  # None if there is a problem
    problem: str | None
    faulty_cells: list[str]
    columns: list[GridLine]
    rows: list[GridLine]
    cells: list[list[str]]
    questions: list[ImportQuestion]
    notes: list[str]
    warnings: list[str]


def imported(file: bytes, rules: str, answers: str, token_digest: str) -> tuple[Pad, list[str]]:
    sheet, found = _read(file, rules, answers)
    sheet.require_sure(_doubt_with_answers)
    remarks = list(map(describe_plainly, found.remarks[:_MOST_WARNINGS]))
    return pad_from(sheet, found.rules, token_digest), remarks


def previewed(file: bytes, rules: str, answers: str) -> ImportPreview:
    sheet, found = _read(file, rules, answers)
    columns = list(islice(columns_of(sheet.grid.rows), 2 * MAX_DEALS))
    rows = list(islice(sheet.grid.rows, _MOST_CELLS // len(columns)))
    problem, remarks = sheet.problem, found.remarks[:_MOST_WARNINGS]
    asked = [
        one
        for one in sheet.asked.values()
        if one.key in QUESTIONS or one.is_open or one.key in sheet.asked.answers
    ]
    return ImportPreview(
        sheet=None if problem else sheet_state("", 0, pad_from(sheet, found.rules, ""), None),
        problem=str(problem) if problem else None,
        faulty_cells=problem.details.get("cell", [[]])[0] if problem else [],
        columns=[_line(sheet, column) for column in columns],
        rows=[_line(sheet, row) for row in rows],
        cells=[[sheet.grid.rows[r].get(c, "")[:_LONGEST_CELL] for c in columns] for r in rows],
        questions=list(map(_question, asked[-_MOST_QUESTIONS:])),
        notes=[str(remark) for remark in remarks if remark.code in NOTES],
        warnings=[describe_plainly(remark) for remark in remarks if remark.code not in NOTES],
    )


def _read(file: bytes, rules: str, answers: str) -> tuple[SheetFile, Understood]:
    """`rules` are a preset's name or JSON. An empty object means that no rules are given."""
    is_a_name = rules[:1].isalpha()
    wanted = rules if is_a_name else convert(parse_json(rules), dict[str, Any])
    given = Barbu.rules_from(wanted) if wanted else None
    sheet = read_sheet(io.BytesIO(file), given, convert(parse_json(answers), dict[str, str]))
    return sheet, understand(sheet, given)


def _line(sheet: SheetFile, key: str) -> GridLine:
    mark, question = sheet.mark(key), sheet.asked.get(key)
    if question is None or mark not in ("player", "deal", "total", "out"):
        return GridLine(key, mark, None, False)
    return GridLine(key, mark, question.kind.removeprefix("hidden-"), question.is_open)


def _question(question: Question) -> ImportQuestion:
    text, choices = question_in_words(question.key, question.kind, question.titles)
    answer = None if question.is_open else question.answer
    return ImportQuestion(question.key, text, list(choices.items()), answer)


def _doubt_with_answers(question: Question) -> str:
    text, choices = question_in_words(question.key, question.kind, question.titles)
    answers = (f"answers={json.dumps({question.key: answer})}" for answer in choices)
    return _("{question} Answer with {choices}.", question=text, choices=_(" or ").join(answers))
