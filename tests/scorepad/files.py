"""Reading a sheet as the command does: what is wrong or in doubt is refused."""

import io

from tablee.scorepad.files.reading import read_sheet


def sure_sheet(source, rules=None, encoding="utf-8", **answers):
    source = io.BytesIO(source.encode(encoding)) if isinstance(source, str) else source
    sheet = read_sheet(source, rules, {key.lstrip("_"): one for key, one in answers.items()})
    sheet.require_sure(lambda question: f"{question.kind} {question.key}.")
    return sheet


def marked(sheet):
    """The rows and columns that are not counted, as `F:total 7:out`."""
    marks = ((line, sheet.mark(line)) for line in sheet.asked)
    return " ".join(f"{line}:{mark}" for line, mark in marks if mark in ("out", "total"))
