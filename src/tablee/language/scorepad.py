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
    "unknown_contract": N_("There is no contract called {given}."),
    "unknown_chooser": N_("{given} is not one of the players."),
    "bad_points": N_("{given} is not a number of whole or half points."),
    "ambiguous_points": N_("{given} could be thousands or a decimal. Write it as 1500, or as 1.5."),
    "wrong_total": N_("The total is written as {given}, but the points add up to {total}."),
    "row_without_points": N_("Row {row} has no points, and is skipped."),
    "impossible_sum": N_(
        "Row {row} adds up to {sum}, which is impossible under these rules: "
        "{contract} shares out {total}, before any doubling."
    ),
}


def in_cell(reason: str, row: int, column: int, heading: str) -> str:
    place = f"{column} ({heading[:40]})" if heading else column
    return _("Row {row}, column {column}: {reason}", row=row, column=place, reason=reason)
