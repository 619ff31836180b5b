"""What the scorepad refuses, warns of, or asks."""

from collections.abc import Sequence

from tablee.language import N_, _, ngettext
from tablee.language.names import printable

_MOST_NAMED = 12

ERRORS = {
    # Entering a deal
    "too_many": N_("{thing}: {count} too many. There are {total} in a deal."),
    "too_few": N_("{thing}: {count} missing. There are {total} in a deal."),
    "bad_finish": N_("The finishing order must name each player once."),
    "king_is_a_heart": N_("{name} needs more hearts: a king of hearts counts as one too."),
    "impossible_counts": N_(
        "{name} cannot have taken that. Check these two counts: {thing}; {other_thing}."
    ),
    "too_few_tricks": N_("{name} has too few tricks to hold those cards."),
    "nothing_to_undo": N_("There is nothing to undo."),
    "nothing_to_redo": N_("There is nothing to redo."),
    "impossible_double": N_("Under these rules, {name} cannot have doubled {other} in this deal."),
    "plain_needs_title": N_("Give these points a title, of {limit} characters at most."),
    "deal_changed": N_("Another device has corrected this deal in the meantime."),
    "deal_removed": N_("Another device has removed this deal in the meantime."),
    "no_such_sheet": N_("There is no such score sheet. Check the link."),
    "read_only": N_("This device may follow the sheet, but not write on it."),
    "sheet_changed": N_("Another device has changed the sheet in the meantime."),
    # Reading a file
    "no_header": N_(
        "No scores were found. A sheet needs the players' names along one edge of its points."
    ),
    "in_doubt": "{doubts}",
    "no_such_evening": N_("This file has only {count} evenings."),
    "other_players": N_("These evenings do not have the same players. Read one at a time."),
    "running_evenings": N_("These evenings are written as running totals. Read one at a time."),
    "broken_formula": N_(
        "The spreadsheet shows {given}, for a formula that is broken. Mend it there."
    ),
    "bad_csv": N_("Line {line} is not valid CSV. Is a quotation mark left open?"),
    "too_many_cells": N_("A sheet may have {limit} cells at most."),
    "too_many_deals": N_("A sheet may have {limit} deals at most."),
    "no_heading": N_(
        "This is past the last heading, as when a decimal comma splits a cell. Write 12.5 for 12,5."
    ),
    "unknown_chooser": N_("{given} is not one of the players."),
    "bad_points": N_("{given} is not a number of whole or half points."),
    "ambiguous_points": N_("{given} could be thousands or a decimal. Write it as 1500, or as 1.5."),
    "wrong_total": N_("The total is written as {given}, but the points add up to {total}."),
    "formula_without_value": N_(
        "This formula has not been worked out. Open the file in a spreadsheet, and save it again."
    ),
    "save_as_xlsx": N_(
        "Tablée does not read {kind} files. In your spreadsheet, choose File, then Save As, "
        "and pick Excel (.xlsx) or CSV."
    ),
    "bad_workbook": N_(
        "This file is damaged, or is no spreadsheet. Save it again as .xlsx or CSV."
    ),
    "bad_details": N_(
        "The column Tablée is damaged in row {row}. Delete that column to read the points alone."
    ),
    # What was understood of a file
    "highest_wins": N_("Penalties are minus points on this sheet, so the highest total wins."),
    "lowest_wins": N_("Penalties are plus points on this sheet, so the lowest total wins."),
    "rules_from_file": N_("The rules are those saved in the file."),
    "unknown_contracts": N_("Counted as the table's own contracts: {titles}."),
    "left_out": N_("Left out: {lines}."),
    "totals_checked": N_("Checked as totals, and not added: {lines}."),
    "one_evening": N_("The file has {count} evenings. Only {given} is read."),
    "all_evenings": N_("The file's {count} evenings are added up."),
    "running_totals": N_(
        "The figures are running totals: each deal is what it adds to the one before."
    ),
    "unusual_prices": N_(
        "This sheet does not use the usual prices. Its points are counted as written."
    ),
    # What is suspect in it
    "highest_expected": N_(
        "These rules say that the lowest total wins, but the sheet's penalties are minus points. "
        "If the highest should win, set winner=highest."
    ),
    "lowest_expected": N_(
        "These rules say that the highest total wins, but the sheet's penalties are plus points. "
        "If the lowest should win, set winner=lowest."
    ),
    "other_direction": N_(
        "{place} has the opposite sign to the other penalties. Is it a sweep, or a slip?"
    ),
    "other_prices": N_(
        "Most deals do not add up to the prices in these rules. They are counted as written."
    ),
    "empty_column": N_("{given} has no points at all, and is counted as a player at zero."),
    "impossible_sum": N_(
        "{place} adds up to {sum}, which is impossible under these rules: "
        "{contract} shares out {total}, before any doubling."
    ),
}


_YES_OR_NO = {"yes": N_("Yes"), "no": N_("No")}
_AS_PLAYER = {"player": N_("A player"), "out": N_("Leave it out")}
_AS_DEAL = {"deal": N_("A deal"), "out": N_("Leave it out")}
# What may be in doubt in a file, by its kind: the question, and its answers.
QUESTIONS = {
    "evening": (
        N_("This file has several evenings. Which one do you want?"),
        {"all": N_("All, added up")},
    ),
    "players": (
        N_("Where are the players' names?"),
        {"columns": N_("Along the top"), "rows": N_("Down the side")},
    ),
    "player": (N_("{line}: is this a player?"), _AS_PLAYER),
    "deal": (N_("{line}: is this a deal?"), _AS_DEAL),
    "hidden-player": (N_("{line} is hidden in the workbook. Is this a player?"), _AS_PLAYER),
    "hidden-deal": (N_("{line} is hidden in the workbook. Is this a deal?"), _AS_DEAL),
    "running": (
        N_("Are the figures each deal's points, or running totals?"),
        {"no": N_("Each deal's points"), "yes": N_("Running totals")},
    ),
    "winner": (N_("Which total wins?"), {"lowest": N_("The lowest"), "highest": N_("The highest")}),
    "over": (N_("Is the game over?"), _YES_OR_NO),
}


def question_in_words(key: str, kind: str, titles: Sequence[str]) -> tuple[str, dict[str, str]]:
    """The question, and the words for each of its answers."""
    text, answers = QUESTIONS[kind]
    evenings = enumerate(titles if kind == "evening" else (), 1)
    choices = {
        str(n): printable(title[:40]) if titles.count(title) == 1 else _("Evening {n}", n=n)
        for n, title in evenings
    }
    line = place_name(key, "".join(titles[:1]))
    return _(text, line=line), choices | {answer: _(words) for answer, words in answers.items()}


def place_name(line: str, title: str = "") -> str:
    """A row by its number, or a column by its letter."""
    name = _("Row {n}", n=line) if line.isdigit() else _("Column {n}", n=line)
    return f"{name} ({printable(title[:40])})" if title else name


def lines_in_words(lines: Sequence[tuple[str, str, bool]]) -> str:
    """Each has its number or letter, its title, and whether it is hidden."""
    names = [
        _("{line}, which is hidden", line=place_name(*line)) if is_hidden else place_name(*line)
        for *line, is_hidden in lines
    ]
    return a_few([name[0].lower() + name[1:] for name in names], _("; "))


def a_few(names: Sequence[str], separator: str = ", ") -> str:
    rest = [_("and {n} more", n=len(names) - _MOST_NAMED)] if len(names) > _MOST_NAMED else []
    return separator.join([*(name[:80] for name in names[:_MOST_NAMED]), *rest])


def in_cells(reason: str, cells: Sequence[str], heading: str) -> str:
    place = f"{a_few(cells)} ({heading[:40]})" if heading else a_few(cells)
    return ngettext(
        "Cell {place}: {reason}", "Cells {place}: {reason}", len(cells), place=place, reason=reason
    )
