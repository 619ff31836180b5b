"""A slap is won by reflex, not by network. Pure: every time is given, in milliseconds.

Each device times from drawing the card to the tap. The first good slap to arrive opens a window,
long enough for a quicker slap from the farthest player to get here, and the lowest reaction in
the window wins.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct

FLOOR_MS = 100  # no hand is quicker
MAX_ROUND_TRIP_MS = 400  # one bad connection must not slow the table without limit
ASSUMED_ROUND_TRIP_MS = 100  # for a player whose round trip has not been measured
SLACK_MS = 50  # for drawing the card, and for jitter

Call: TypeAlias = Literal["entered", "false", "late"]  # as a slap arrives
SlapVerdict: TypeAlias = Literal["won", "lost", "late", "false"]  # what its player is told


class Allowance(NamedTuple):
    """What the judge allows for one seat."""

    round_trip_ms: float | None = 0
    head_start_ms: int = 0

    @property
    def delay_ms(self) -> float:
        trip = ASSUMED_ROUND_TRIP_MS if self.round_trip_ms is None else self.round_trip_ms
        return min(trip, MAX_ROUND_TRIP_MS)


class Attempt(Struct, frozen=True):
    seat: int
    version: int
    reaction_ms: int
    head_start_ms: int


class VerdictMessage(Struct, tag="verdict"):
    version: int
    slaps: list[Attempt]  # the winner first


class SlapJudge:
    def __init__(self) -> None:
        self._cards: list[tuple[int, bool]] = []  # this round's: first version, and if it was good
        self._allowances: Sequence[Allowance] = ()
        self._attempts: dict[int, Attempt] = {}
        self.shown_at = self.held_until = 0.0
        self.closes_at: float | None = None  # while a window is open

    def show(
        self,
        version: int,
        good: bool | None,
        now: float,
        pace_ms: int,
        allowances: Sequence[Allowance],
    ) -> None:
        """A card is on top from this version on. `good` is None if the pile has been taken."""
        self._cards = [] if good is None else [*self._cards, (version, good)]
        self._allowances, self._attempts, self.closes_at = allowances, {}, None
        # The same for every card, good or not, so that the pace gives nothing away.
        # A table that asks for no pauses is not slowed by a mere guess at a round trip.
        known = [one for one in allowances if pace_ms or one.round_trip_ms is not None]
        self.shown_at, self.held_until = now, now + pace_ms + _longest_wait(known)

    def show_again(self, now: float, pace_ms: int, allowances: Sequence[Allowance]) -> None:
        """After a pause, the card on top is held and timed as if it had just been turned."""
        version, good = self._cards.pop() if self._cards else (0, None)
        self.show(version, good, now, pace_ms, allowances)

    @property
    def on_its_way_ms(self) -> float:
        """How long a slap that has been made may take to arrive."""
        return max((one.delay_ms for one in self._allowances), default=0)

    def may_cover(self, now: float) -> bool:
        """Whether a flip or a collect may go ahead."""
        return now >= self.held_until and self.closes_at is None

    def is_on_top(self, version: int) -> bool:
        """Whether the card that was on top at this version still is."""
        return bool(self._cards) and version >= self._cards[-1][0]

    def slap(self, seat: int, version: int, claimed_ms: float, now: float) -> Call:
        """Judge a slap on the pile that its player saw, at `version`."""
        seen = [good for first, good in self._cards if first <= version]
        if not seen:
            return "late"  # that pile has been taken
        if not self._cards[-1][1]:
            return "late" if seen[-1] else "false"
        if not self.is_on_top(version):
            return "late"  # good or false, it must not win a card that came after it
        if self.closes_at is None:
            self.closes_at = now + _longest_wait(self._allowances) + SLACK_MS
        if seat not in self._attempts:
            reaction = self.reaction_ms(seat, claimed_ms, now)
            head_start = self._allowances[seat].head_start_ms
            self._attempts[seat] = Attempt(seat, version, reaction, head_start)
        return "entered"

    def reaction_ms(self, seat: int, claimed_ms: float, now: float) -> int:
        """The claim, raised to what a hand can do and to what this clock allows."""
        allowed = now - self.shown_at - self._allowances[seat].delay_ms - SLACK_MS
        return round(max(claimed_ms, FLOOR_MS, allowed))

    def close(self) -> list[Attempt]:
        """End the window. The winner comes first; of equal slaps, the first to arrive."""
        ranking = sorted(self._attempts.values(), key=lambda a: a.reaction_ms - a.head_start_ms)
        self._attempts, self.closes_at = {}, None
        return ranking


def _longest_wait(allowances: Sequence[Allowance]) -> float:
    return max((one.delay_ms + one.head_start_ms for one in allowances), default=0)
