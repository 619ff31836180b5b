"""What the scorepad refuses, or warns of."""

from tablee.language import N_, _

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
        "No header was found. A sheet needs a column headed contract, then one for each player."
    ),
    "bad_csv": N_("Line {line} is not valid CSV. Is a quotation mark left open?"),
    "too_many_deals": N_("A sheet may have {limit} deals at most."),
    "no_heading": N_("{given} is in a column with no heading. Does a decimal comma split a cell?"),
    "no_contract": N_("These points have no contract. Name it, or call the row Total."),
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
    "lowest_assumed": N_("No row shows which way the points go. The lowest total is taken to win."),
    "rules_from_file": N_("The rules are those saved in the file."),
    "unknown_contract": N_("{given} is counted as one of the table's own contracts."),
    "running_totals": N_(
        "The rows are running totals: each deal is what it adds to the one before."
    ),
    "unusual_prices": N_(
        "This sheet does not use the usual prices. Its points are counted as written."
    ),
    "row_of_ranks": N_("{place} gives the ranks or the averages, and is not counted."),
    "row_of_totals": N_("{place} is the sum of the deals before it, and is not counted again."),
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
    "not_a_player": N_("{given} holds notes or checks, and is not counted as a player."),
    "empty_column": N_(
        "{given} has no points at all, and is counted as a player at zero. If it is no player, "
        "delete it."
    ),
    "other_worksheets": N_("Several worksheets hold scores. Only {given} is read."),
    "row_without_points": N_("{place} has no points, and is skipped."),
    "impossible_sum": N_(
        "{place} adds up to {sum}, which is impossible under these rules: "
        "{contract} shares out {total}, before any doubling."
    ),
}


def place_name(place: tuple[int, bool]) -> str:
    """Name a deal's place in a file: a row, or a column if the players are in rows."""
    number, is_column = place
    return _("Column {n}", n=number) if is_column else _("Row {n}", n=number)


def in_cell(reason: str, row: int, column: int, heading: str) -> str:
    place = f"{column} ({heading[:40]})" if heading else column
    return _("Row {row}, column {column}: {reason}", row=row, column=place, reason=reason)
