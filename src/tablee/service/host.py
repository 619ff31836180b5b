"""All that the host of a table may do, and the part of it that players may do too."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.games.barbu.rules import BarbuRules
from tablee.service.form.contract_changes import with_places
from tablee.service.groups.games import GroupGames
from tablee.service.opening import Handicap, Pace, Slow, SparePlaces, WaitDays
from tablee.service.tables import Seated
from tablee.tables.cache import TableCache
from tablee.tables.faces import Face
from tablee.tables.live import LiveTable
from tablee.tables.notices import any_player_may_start
from tablee.tables.settings import DEFAULT_BOT, MAX_HEAD_START_MS, Pause, Seat, Settings
from tablee.tables.table import Table
from tablee.tables.tokens import digest, new_token


class Adjustments(Struct, forbid_unknown_fields=True):
    seats: Annotated[int, Meta(description="A new number of seats, before the start.")] | None = (
        None
    )
    rules: Annotated[
        dict[str, Any] | str | None, Meta(description="Options or a preset, before the start.")
    ] = None
    order: Annotated[list[int], Meta(description="The seats in their new order.")] | None = None
    pace_ms: Pace | None = None
    head_starts_ms: list[Annotated[int, Meta(ge=0, le=MAX_HEAD_START_MS)]] | None = None
    hints: bool | None = None
    handicap: Handicap | None = None
    spare_places: SparePlaces | None = None
    slow: Slow | None = None
    wait_days: WaitDays | None = None


class BotChoice(Struct, forbid_unknown_fields=True):
    bot: str = DEFAULT_BOT
    if_free: Annotated[bool, Meta(description="Refuse, if a person has taken the seat.")] = False


class Start(Struct, forbid_unknown_fields=True):
    bot: Annotated[str, Meta(description="For the seats that are free.")] = DEFAULT_BOT


class NewName(Struct, forbid_unknown_fields=True):
    name: str


class NewFace(Struct, forbid_unknown_fields=True):
    face: Face


class Host:
    def __init__(self, cache: TableCache, groups: GroupGames) -> None:
        self._cache, self._groups = cache, groups

    async def adjust(self, table_id: str, token: str | None, wanted: Adjustments) -> None:
        """Change the seats, the rules or the pace."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            _allow(live, token)
            _check_not_too_late(live.table, wanted)
            _adjust_game(settings, wanted)
            _adjust_play(settings, wanted)

        await live.change(edit)

    async def start(self, table_id: str, token: str | None, wanted: Start) -> None:
        """Fill the free seats with bots, and deal. A player may, if the host is not there."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            _allow(live, token, any_player=any_player_may_start(settings, live.presence))
            live.table.require("waiting", "playing")
            settings.wait_for_host = False
            for number, seat in enumerate(settings.seats):
                if not seat.name:
                    settings.seat_bot(number, wanted.bot)

        await live.change(edit)

    async def put_bot(self, table_id: str, token: str | None, seat: int, wanted: BotChoice) -> None:
        """Seat a bot, or have it stand in for a person, who keeps the seat."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            is_overdue = live.pacer.is_overdue(seat)
            is_own = _allow(live, token, own_seat=seat, any_player=is_overdue) == seat
            live.table.require("waiting", "playing")
            is_playing = settings.seat(seat).token_digest and not settings.seats[seat].bot
            if settings.slow and is_playing and not (is_own or is_overdue or wanted.if_free):
                raise TableeError("not_overdue", given=settings.names[seat])
            if wanted.if_free and settings.seat(seat).token_digest:
                raise TableeError("seat_just_taken", given=settings.names[seat])
            settings.seat_bot(seat, wanted.bot)
            if settings.seats[seat].token_digest and live.table.version:
                settings.seats[seat].had_stand_in = True

        await live.change(edit)

    async def remove_bot(self, table_id: str, token: str | None, seat: int) -> None:
        """Take a bot out of a seat."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            _allow(live, token, own_seat=seat)
            if settings.seat(seat).token_digest:
                settings.seats[seat].bot = None
            else:
                live.table.require("waiting")
                settings.seats[seat] = Seat()
            live.pacer.heard_from(seat)

        await live.change(edit)

    async def free_seat(self, table_id: str, token: str | None, seat: int) -> None:
        """Free a seat, before the start."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            _allow(live, token, own_seat=seat)
            live.table.require("waiting")
            settings.seat(seat)  # refuses a seat that the table does not have
            settings.seats[seat] = Seat()

        await live.change(edit)

    async def renew_token(self, table_id: str, token: str | None, seat: int) -> Seated:
        """Give a lost seat back, whose old token stops working; or offer a bot's to a latecomer."""
        live, renewed = await self._cache.find(table_id), new_token()

        def edit(settings: Settings) -> None:
            is_own = _allow(live, token, own_seat=seat) == seat
            place = settings.seat(seat)
            if not place.name:
                raise TableeError("seat_free")
            if is_own:
                place.token_digest, place.offer, place.member_digests = digest(renewed), None, []
            elif place.token_digest:
                live.give_back(place, digest(renewed))
            elif place.latecomer and live.presence.is_connected(place.latecomer.token_digest):
                raise TableeError("seat_connected", given=place.latecomer.name)
            elif settings.has_set_cards:
                raise TableeError("set_cards")
            else:
                live.table.require("waiting", "playing")
                place.offer = digest(renewed)

        await live.change(edit)
        return Seated(seat, renewed)

    async def rename(self, table_id: str, token: str | None, seat: int, wanted: NewName) -> None:
        """Change a player's name."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            _allow(live, token, own_seat=seat)
            live.table.require("waiting", "playing")
            if not settings.seat(seat).name:
                raise TableeError("seat_free")
            settings.rename(seat, wanted.name)

        await live.change(edit)

    async def set_face(self, table_id: str, token: str | None, seat: int, wanted: NewFace) -> None:
        """Change a player's face."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            _allow(live, token, own_seat=seat)
            if not settings.seat(seat).name:
                raise TableeError("seat_free")
            settings.seats[seat].face = wanted.face

        await live.change(edit)

    async def pause(self, table_id: str, token: str | None) -> None:
        """Pause the game. Slaps that were already made are judged first."""
        live = await self._cache.find(table_id)
        await live.pauses.pause(await live.read(lambda: _allow(live, token, any_player=True)))

    async def resume(self, table_id: str, token: str | None) -> None:
        """End a pause. In a game of slaps, this answers after a countdown."""
        live = await self._cache.find(table_id)
        await live.read(lambda: _allow(live, token, any_player=True))
        await live.pauses.resume()

    async def close(self, table_id: str, token: str | None) -> None:
        """Close the table."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            _allow(live, token)
            settings.closed = True

        await live.change(edit)

    async def reopen(self, table_id: str, token: str | None) -> None:
        """A game in real time comes back paused, so that everyone has time to return."""
        live = await self._cache.find(table_id)

        def edit(settings: Settings) -> None:
            if settings.continued_at:
                raise TableeError("table_closed")
            table = live.table
            if settings.closed and table.version and table.history.game.timing == "real-time":
                settings.pause = Pause(None, automatic=False)
            settings.closed = False

        async def watch_then_edit() -> None:
            table = live.table
            _allow(live, token)
            if table.settings.group and table.status == "closed":
                group_id = table.settings.group.id
                await self._groups.watch(group_id, "table", table_id, table.revision + 1)
            await table.change(edit)

        await live.table.exclusively(watch_then_edit, fresh=True)


def _check_not_too_late(table: Table, wanted: Adjustments) -> None:
    table.require("waiting", "playing")
    changes_the_deal = any(one is not None for one in (wanted.seats, wanted.rules, wanted.handicap))
    if changes_the_deal or wanted.order is not None:
        table.require("waiting")
    if changes_the_deal and table.version:  # It was opened with its cards already dealt.
        raise TableeError("already_started")


def _adjust_game(settings: Settings, wanted: Adjustments) -> None:
    """Change the rules, the seats and the handicap."""
    if wanted.spare_places is not None:
        settings.spare_places = wanted.spare_places
    if wanted.rules is not None:
        count = len(settings.seats) if wanted.seats is None else wanted.seats
        settings.set_up(count, wanted.rules)
    elif wanted.seats is not None:
        _resize(settings, wanted.seats)
    if wanted.order is not None:
        settings.reorder(wanted.order)
    if wanted.handicap is not None:
        settings.set_handicap(wanted.handicap)


def _adjust_play(settings: Settings, wanted: Adjustments) -> None:
    """Change the timing and the hints, which may be done during the game too."""
    if wanted.head_starts_ms is not None:
        if len(wanted.head_starts_ms) != len(settings.seats):
            raise TableeError("bad_field", field="head_starts_ms")
        for seat, head_start in zip(settings.seats, wanted.head_starts_ms, strict=True):
            seat.head_start_ms = head_start
    if wanted.pace_ms is not None:
        settings.pace_ms = wanted.pace_ms
    if wanted.hints is not None:
        settings.hints = wanted.hints
    if wanted.slow is not None:
        settings.set_slow(wanted.slow)
    if wanted.wait_days is not None:
        settings.wait_days = wanted.wait_days


def _resize(settings: Settings, count: int) -> None:
    """Domino's figures come back, if some were put aside for this number of players."""
    settings.set_up(count, settings.rules)
    rules = settings.new_game().rules
    places = next((one for one in settings.spare_places if len(one) == count), None)
    if places and isinstance(rules, BarbuRules):
        settings.set_up(count, with_places(rules, places).to_options())
        settings.spare_places.remove(places)


def _allow(
    live: LiveTable, token: str | None, own_seat: int | None = None, any_player: bool = False
) -> int | None:
    """Refuse all but the host, the player of `own_seat` and, with `any_player`, every player.

    Return the token's seat, if it has one.
    """
    if token is None:
        raise TableeError("no_token")
    token_digest = digest(token)
    seat = live.identify(token_digest)
    is_player = seat is not None and (any_player or seat == own_seat)
    if token_digest != live.table.settings.host_token_digest and not is_player:
        raise TableeError("host_only")
    return seat
