"""All that a table is, apart from its moves: the game, the seats, and the host's choices."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from msgspec import Struct, field

from tablee.bots import check_bot_name
from tablee.errors import TableeError
from tablee.games import AnyGame, new_game
from tablee.games.barbu.match import Barbu
from tablee.games.base import GivenRules
from tablee.games.handicap import check_handicap
from tablee.games.moves import Move
from tablee.language.player_names import clean_name
from tablee.tables.faces import FACES, Face
from tablee.training.sending import Uneven

DEFAULT_BOT = "strong"
MAX_PACE_MS = 10_000
MAX_HEAD_START_MS = 2_000
USUAL_WAIT_DAYS, MAX_WAIT_DAYS = 3, 30


class Latecomer(Struct, frozen=True):
    """A person who has accepted a bot's seat, and waits for the next deal to take it."""

    name: str
    token_digest: str


class Subscription(Struct, frozen=True):
    """A browser that has asked for a notice when it is this seat's turn."""

    token_digest: str  # that asked; the subscription lapses once that no longer holds the seat
    endpoint: str
    keys: dict[str, str]  # `p256dh` and `auth`, for which the notice is encrypted
    language: str
    origin: str  # of the page, which tells the push service who is sending


class Seat(Struct, omit_defaults=True):
    name: str | None = None  # None while the seat is free
    token_digest: str | None = field(default=None, name="holder")  # if a person has the seat
    bot: str | None = None  # in a person's seat, a bot that stands in for him
    head_start_ms: int = 0
    offer: str | None = None  # the digest of a token that the host was given to pass on
    latecomer: Latecomer | None = None
    since_deal: int = 0  # the first deal, from 0, that its person played
    given_back: int = 0  # how many times the host has replaced its person's token
    face: Face | None = None  # if its person has picked one
    wins: int = 0  # in the games of which this one is a rematch
    had_stand_in: bool = False  # a bot has played for its person, in this game
    member: str | None = None  # at a group's table, for whom the game counts
    member_digests: list[str] = []  # digests of the member's tokens that open this seat too
    subscriptions: list[Subscription] = []


class Pause(Struct, frozen=True):
    seat: int | None  # of the player who asked for it
    automatic: bool  # the table's only device is not looking, and it ends when that looks again


class Origin(Struct, frozen=True):
    """What a table is, if it is not an ordinary game."""

    kind: Literal["retry", "daily", "sent", "guided"]
    key: str = ""  # which deal: the day's date, or a digest of the cards that were sent
    sender: str = ""
    score: float = 0  # the sender's
    uneven: Uneven | None = None


class TableGroup(Struct, frozen=True):
    id: str
    opened_by: str  # a member; or empty, for the organiser's own token
    evening: str = ""
    is_added: bool = False  # the table had ended when he brought it to the group


class TakenBack(Struct, frozen=True):
    """What is left of a table's moves once another goes on from the first `kept` of them."""

    kept: int
    undone: list[Move]


class Settings(Struct):
    """Stored as JSON, so a new field needs a default, and a renamed one keeps its key."""

    game: str
    rules: dict[str, Any]
    seats: list[Seat]
    host_token_digest: str = field(name="host")
    pace_ms: int
    wait_for_host: bool = False
    hints: bool = False
    closed: bool = False
    rematch: str | None = None  # the id of the table that follows this one
    continued_at: str | None = None  # the id of the table where a move of this one is taken back
    pause: Pause | None = None
    shared_device: list[str] = []  # the digests of tokens that one device holds together
    handicap: list[int] = []  # how many cards each seat is dealt; empty for an even deal
    origin: Origin | None = None
    taken_back: TakenBack | None = None  # with `continued_at`; this table then stores no move
    spare_places: list[list[int]] = []  # domino's figures for other numbers of players
    games_before: int = 0  # of which this one is a rematch
    group: TableGroup | None = None
    slow: bool = False  # a Barbu that is played over days
    wait_days: int = USUAL_WAIT_DAYS  # at a slow table, before a bot may stand in
    awaited_since: int = 0  # at a slow table, the Unix time from which the next move is awaited
    noticed_version: int = 0  # the last at which a player was sent a notice of his turn

    @classmethod
    def for_game(cls, game: AnyGame, host_token_digest: str) -> Self:
        """A table for this game at its usual pace, with every seat free."""
        seats = [Seat() for _ in range(game.players)]
        rules = game.rules.to_options()
        return cls(game.name, rules, seats, host_token_digest, game.usual_pace_ms)

    def new_game(self) -> AnyGame:
        return new_game(self.game, len(self.seats), self.rules)

    @property
    def is_full(self) -> bool:
        return all(seat.name for seat in self.seats)

    @property
    def is_ready(self) -> bool:
        return not self.wait_for_host and not self.closed and self.is_full

    @property
    def counts_days(self) -> bool:
        """The time that a slow table is paused or closed counts against nobody."""
        return self.slow and self.is_ready and not self.pause

    @property
    def has_set_cards(self) -> bool:
        """Whether others play the same deal at other tables, and so may know every hand here."""
        return bool(self.origin and self.origin.kind in ("daily", "sent"))

    @property
    def names(self) -> list[str]:
        return [seat.name or f"#{number + 1}" for number, seat in enumerate(self.seats)]

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.token_digest]

    @property
    def is_on_one_device(self) -> bool:
        digests = {seat.token_digest for seat in self.seats if seat.token_digest}
        return len(digests) == 1 or (bool(digests) and digests <= set(self.shared_device))

    def seat_of(self, token_digest: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if token_digest and token_digest in (seat.token_digest, *seat.member_digests):
                return number
        return None

    def seats_digest(self, token_digest: str | None) -> str | None:
        """The digest by which presence knows this token's seat, which a member's tokens share."""
        seat = self.seat_of(token_digest)
        return token_digest if seat is None else self.seats[seat].token_digest

    def seat_awaited_by(self, token_digest: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.latecomer and seat.latecomer.token_digest == token_digest:
                return number
        return None

    def seat_offered_to(self, token_digest: str | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if token_digest and seat.offer == token_digest:
                return number
        return None

    @property
    def has_latecomers(self) -> bool:
        return any(seat.latecomer for seat in self.seats)

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise TableeError("no_such_seat", given=number, last=len(self.seats) - 1)
        return self.seats[number]

    def first_free_seat(self) -> int:
        free = [number for number, seat in enumerate(self.seats) if not seat.name]
        if not free:
            raise TableeError("table_full")
        return free[0]

    def sit(self, name: str, token_digest: str) -> int:
        number = self.first_free_seat()
        self.seats[number] = Seat(token_digest=token_digest)
        self.rename(number, name)
        return number

    def accept_offer(self, number: int, name: str, token_digest: str) -> None:
        """The host has seen the offered token, so the person gets another of his own."""
        seat = self.seats[number]
        if seat.token_digest:
            seat.token_digest = token_digest
            self.rename(number, name)
        else:
            seat.latecomer = Latecomer(self._checked_name(name, seat), token_digest)
        seat.offer = None

    def seat_latecomers(self, deal: int = 0) -> None:
        for number, seat in enumerate(self.seats):
            if latecomer := seat.latecomer:
                seat.token_digest, seat.since_deal = latecomer.token_digest, deal
                seat.bot = seat.latecomer = seat.offer = None
                seat.wins = 0
                self.rename(number, latecomer.name)

    def _checked_name(self, name: str, own: Seat) -> str:
        others = [seat for seat in self.seats if seat is not own]
        taken = [seat.name for seat in others if seat.token_digest]
        return clean_name(name, taken + [seat.latecomer.name for seat in others if seat.latecomer])

    def rename(self, number: int, name: str) -> None:
        renamed = self.seat(number)
        renamed.name = self._checked_name(name, renamed)
        others = [seat for seat in self.seats if seat is not renamed]
        for seat in others:  # a bot gives up its name
            if seat.name and seat.name.casefold() == renamed.name.casefold():
                seat.name = self._bot_name()

    def seat_bot(self, number: int, bot: str) -> None:
        check_bot_name(bot)
        seat = self.seat(number)
        seat.name, seat.bot = seat.name or self._bot_name(), bot

    def _bot_name(self) -> str:
        """A face's name that nobody has; if possible, one whose face nobody has picked either."""
        taken = {name.casefold() for name in self.names}
        free = [name for name in FACES if name.casefold() not in taken]
        worn = {seat.face for seat in self.seats}
        return min(free, key=lambda name: name in worn)

    def reorder(self, order: Sequence[int]) -> None:
        if sorted(order) != list(range(len(self.seats))):
            raise TableeError("bad_order")
        self.seats = [self.seats[number] for number in order]
        if self.handicap:
            self.handicap = [self.handicap[number] for number in order]

    def set_handicap(self, handicap: Sequence[int]) -> None:
        check_handicap(self.new_game(), handicap)
        self.handicap = list(handicap)

    def set_slow(self, slow: bool) -> None:
        if slow and not isinstance(self.new_game(), Barbu):
            raise TableeError("barbu_only")
        self.slow = slow
        if slow and self.pause and self.pause.automatic:
            self.pause = None

    def subscriptions_of(self, number: int) -> list[Subscription]:
        asked = self.seats[number].subscriptions
        return [one for one in asked if self.seat_of(one.token_digest) == number]

    def set_up(self, count: int, rules: GivenRules) -> None:
        """Seats are added at the end. Free ones are removed first, then bots; never people."""
        game = new_game(self.game, count, rules)
        self.rules = game.rules.to_options()
        if (count, len(game.cards)) != (len(self.handicap), sum(self.handicap)):
            self.handicap = []
        if count < len(self.people):
            raise TableeError("seat_taken")
        self.seats += [Seat() for _ in range(count - len(self.seats))]
        spare = [number for number, seat in enumerate(self.seats) if not seat.token_digest]
        spare.sort(key=lambda number: (bool(self.seats[number].bot), -number))
        removed = spare[: len(self.seats) - count]
        self.seats = [seat for number, seat in enumerate(self.seats) if number not in removed]
