"""Whole matches, written down as people do, and read with no rules given."""

import io
from collections import Counter

import pytest

from tablee.games.barbu.scoring import best_seats
from tablee.scorepad.files.importing import understand
from tablee.scorepad.files.reading import read_sheet
from tests.scorepad.written import sheets


def outcomes(seed, matches):
    found = Counter()
    for match, written in sheets(seed, matches, ways=5):
        sheet = read_sheet(io.BytesIO(written.file))
        rules = understand(sheet, None).rules
        found["running" if written.is_running else "plain", bool(sheet.asked.doubts)] += 1
        if not sheet.asked.doubts:
            assert sheet.problem is None, written.text
            assert (sheet.players, sheet.totals()) == (written.names, match.totals), written.text
            assert best_seats(sheet.totals(), rules) == match.winners, written.text
    return found


def test_a_sheet_is_read_right_or_draws_a_question():
    assert outcomes(seed=0, matches=20)["plain", False] > 50


@pytest.mark.slow
def test_of_2000_sheets_none_is_wrong_and_few_with_plain_points_draw_a_question():
    found = outcomes(seed=1, matches=400)
    print(found)
    assert found["plain", True] < 0.05 * (found["plain", True] + found["plain", False])
