"""Taking seats, and all that the host may do. `caller` is the digest of the request's token."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from tablee.errors import TableeError
from tablee.storage.tokens import digest, new_token
from tablee.tables.live import LiveTable
from tablee.tables.settings import DEFAULT_BOT, Seat, Settings

T = TypeVar("T")

PATIENCE_MS = 30_000  # after this long a wait, any player may put a bot in


async def join(live: LiveTable, name: str, key: str | None) -> tuple[int, str]:
    """A seat and its token. A retry that brings the same secret `key` gets the same ones."""
    token = digest(f"{live.table.id}:{key}")[:32] if key else new_token()

    def edit(settings: Settings) -> int:
        if (seat := settings.seat_of(digest(token))) is not None:
            return seat
        live.table.require("waiting", "playing", "ended")
        return settings.sit(name, digest(token))

    seat = await _change(live, edit)
    live.identify(digest(token))
    return seat, token


async def adjust(
    live: LiveTable,
    caller: str | None,
    *,
    seats: int | None,
    order: Sequence[int] | None,
    pace_ms: int | None,
    head_starts_ms: Sequence[int] | None,
    hints: bool | None,
) -> None:
    def edit(settings: Settings) -> None:
        _allow(live, caller)
        live.table.require("waiting", "playing")
        if seats is not None or order is not None:
            live.table.require("waiting")
        if seats is not None:
            if live.table.version:  # it was opened with its cards already dealt
                raise TableeError("already_started")
            settings.resize(seats)
        if order is not None:
            settings.reorder(order)
        if head_starts_ms is not None:
            if len(head_starts_ms) != len(settings.seats):
                raise TableeError("bad_field", field="head_starts_ms")
            for seat, head_start in zip(settings.seats, head_starts_ms, strict=True):
                seat.head_start_ms = head_start
        settings.pace_ms = settings.pace_ms if pace_ms is None else pace_ms
        settings.hints = settings.hints if hints is None else hints

    await _change(live, edit)


async def start(live: LiveTable, caller: str | None) -> None:
    """Fill the free seats with bots, and deal. A player may, if the host is not there."""

    def edit(settings: Settings) -> None:
        _allow(live, caller, any_player=not live.presence.is_there(settings.host))
        live.table.require("waiting", "playing")
        settings.wait_for_host = False
        for number, seat in enumerate(settings.seats):
            if not seat.name:
                settings.seat_bot(number, DEFAULT_BOT)

    await _change(live, edit)


async def put_bot(live: LiveTable, caller: str | None, number: int, bot: str) -> None:
    """Seat a bot, or have it stand in for a person, who keeps the seat."""

    def edit(settings: Settings) -> None:
        overdue = live.pacer.waited_for_ms(number) >= PATIENCE_MS
        _allow(live, caller, own_seat=number, any_player=overdue)
        live.table.require("waiting", "playing")
        settings.seat_bot(number, bot)

    await _change(live, edit)


async def remove_bot(live: LiveTable, caller: str | None, number: int) -> None:
    def edit(settings: Settings) -> None:
        _allow(live, caller, own_seat=number)
        if settings.seat(number).holder:
            settings.seats[number].bot = None
        else:
            live.table.require("waiting")
            settings.seats[number] = Seat()

    await _change(live, edit)
    live.pacer.heard_from(number)


async def free_seat(live: LiveTable, caller: str | None, number: int) -> None:
    def edit(settings: Settings) -> None:
        _allow(live, caller, own_seat=number)
        live.table.require("waiting")
        settings.seat(number)
        settings.seats[number] = Seat()

    await _change(live, edit)


async def renew_token(live: LiveTable, caller: str | None, number: int) -> str:
    """Give a lost seat back, or a bot's seat to a latecomer. The old token stops working."""
    token = new_token()

    def edit(settings: Settings) -> None:
        _allow(live, caller, own_seat=number)
        seat = settings.seat(number)
        if not seat.name:
            raise TableeError("seat_free")
        seat.holder = digest(token)

    await _change(live, edit)
    return token


async def close(live: LiveTable, caller: str | None) -> None:
    def edit(settings: Settings) -> None:
        _allow(live, caller)
        settings.closed = True

    await _change(live, edit)


def _allow(
    live: LiveTable, caller: str | None, own_seat: int | None = None, any_player: bool = False
) -> None:
    """The host may; and so may the player of `own_seat`, or any player."""
    if caller is None:
        raise TableeError("no_token")
    seat = live.identify(caller)
    is_player = seat is not None and (any_player or seat == own_seat)
    if caller != live.table.settings.host and not is_player:
        raise TableeError("host_only")


async def _change(live: LiveTable, edit: Callable[[Settings], T]) -> T:
    result = await live.table.exclusively(lambda: live.table.change(edit), fresh=True)
    live.tell_presence()
    return result
