"""A group's seasons: calendar years, until it closes them itself."""

from datetime import UTC, date, datetime, timedelta, timezone
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from tablee.errors import TableeError

FIRST_YEAR = 1900
MAX_CLOSINGS = 500
_EPOCH, _MS = datetime(1970, 1, 1, tzinfo=UTC), timedelta(milliseconds=1)

UtcOffset = Annotated[int, Meta(ge=-720, le=840, description="In minutes, on 1 January.")]


class Season(Struct, frozen=True):
    start: int
    end: int | None  # None for the current one
    first_day: date
    last_day: date | None
    year: int | None  # if it is a calendar year

    def has(self, at: int) -> bool:
        return self.start <= at and (self.end is None or at < self.end)


class Calendar(Struct):
    founded: int
    utc_offset: UtcOffset = 0
    is_yearly: bool = True
    by_hand_since: int | None = None  # the years before it stay as they were
    closings: list[int] = []
    skipped_years: list[int] = []  # whose 1 January came while seasons were closed by hand

    def day_of(self, at: int) -> date:
        return (_EPOCH + at * _MS + timedelta(minutes=self.utc_offset)).date()

    def time_of(self, day: date, now: int) -> int:
        """The time to store for a game of which only the day is known: noon, or now if earlier.

        A phone's clock may be ahead of the group's, so tomorrow's date is accepted.
        """
        if day.year < FIRST_YEAR or day > self.day_of(now) + timedelta(days=1):
            raise TableeError("bad_game_day", year=FIRST_YEAR)
        return min(self._midnight(day) + 12 * 3_600_000, now)

    def _midnight(self, day: date) -> int:
        zone = timezone(timedelta(minutes=self.utc_offset))
        return (datetime(day.year, day.month, day.day, tzinfo=zone) - _EPOCH) // _MS

    def seasons(self, first_game: int, now: int) -> list[Season]:
        """From the earliest to the current one."""
        until = now if self.is_yearly or self.by_hand_since is None else self.by_hand_since
        years = range(
            self.day_of(min(first_game, self.founded, until)).year, self.day_of(until).year + 1
        )
        new_years = (date(year, 1, 1) for year in years if year not in self.skipped_years)
        starts = sorted({*map(self._midnight, new_years), *self.closings})
        past = [self._season(start, end) for start, end in pairwise(starts)]
        return [*past, self._season(starts[-1], None)]

    def _season(self, start: int, end: int | None) -> Season:
        first_day = self.day_of(start)
        year_start, year_end = (self._midnight(date(first_day.year + n, 1, 1)) for n in (0, 1))
        will_end_with_year = self.is_yearly and first_day.year + 1 not in self.skipped_years
        is_year = start == year_start and (will_end_with_year if end is None else end == year_end)
        last_day = None if end is None else self.day_of(end - 1)
        return Season(start, end, first_day, last_day, first_day.year if is_year else None)

    def set_yearly(self, is_yearly: bool, now: int) -> None:
        """This decides what the next 1 January does. No season so far is cut or joined."""
        if is_yearly == self.is_yearly:
            return
        if is_yearly and self.by_hand_since is not None:
            first, last = self.day_of(self.by_hand_since).year + 1, self.day_of(now).year
            self.skipped_years.extend(range(first, last + 1))
        self.is_yearly = is_yearly
        self.by_hand_since = None if is_yearly else now

    def close(self, now: int) -> None:
        """A club's season runs across New Year, so 1 January no longer ends one."""
        if len(self.closings) >= MAX_CLOSINGS:
            raise TableeError("too_many_seasons", limit=MAX_CLOSINGS)
        self.set_yearly(False, now)
        self.closings.append(now)

    def reopen(self, closing: int) -> None:
        if closing in self.closings:
            self.closings.remove(closing)
        if closing == self.by_hand_since:  # it was that closing which stopped the calendar
            self.is_yearly, self.by_hand_since = True, None
