"""What a table shows to one visitor, and the record that anyone may download."""

from typing import Any

from msgspec import Struct, structs

from tablee.games.base import Forced
from tablee.games.events import Ending
from tablee.games.moves import Deal, PlayerMove, Shuffle, deal_starts
from tablee.records.record import Record, record_json
from tablee.service.deals import last_sweep
from tablee.tables.bot_turns import substitute_for
from tablee.tables.faces import Face, faces_of
from tablee.tables.history import SlapTally
from tablee.tables.settings import Origin, Pause, Settings
from tablee.tables.table import Status, Table


class SeatState(Struct):
    person: bool  # with `bot`, a person whom a bot stands in for
    bot: str | None
    head_start_ms: int
    slaps: SlapTally | None
    plays_as: str | None  # the bot that really plays, if `bot` cannot run here, or not yet
    latecomer: str | None  # the name of the person who takes this bot's seat at the next deal
    since_deal: int  # the first deal, from 0, that its person played
    given_back: int  # how many times the host has given it back by a new token
    face: Face
    wins: int  # over this game and those of which it is a rematch


class GroupMark(Struct):
    """A game counts in a group. Whoever has a group's id may join it, so a guest is not told."""

    id: str | None = None
    evening: str = ""
    notes: list[str] = []


class State(Struct):
    status: Status
    revision: int
    version: int
    seat: int | None
    players: list[str | None]
    ending: Ending | None
    legal: tuple[PlayerMove, ...]
    view: Any  # the game's own kind of `View`
    id: str
    game: str
    rules: dict[str, Any]
    seats: list[SeatState]
    winners: tuple[int, ...]
    host: bool
    pace_ms: int
    hints: bool
    rematch: str | None
    continued_at: str | None
    paused: Pause | None
    one_device: bool
    forced: Forced | None
    may_take_back: bool
    handicap: list[int]
    standings: tuple[float, ...]
    origin: Origin | None
    move_limit: int | None  # once the game has reached it, and can go no further
    awaited_seat: int | None  # the seat that this token takes at the next deal
    spare_places: list[list[int]]
    games_before: int  # of which this one is a rematch
    swept_by: int | None  # in Barbu, the seat that made a sweep in the last finished deal
    group: GroupMark | None
    slow: bool
    wait_days: int
    awaited_since: int | None  # at a slow table, the Unix time from which a move is awaited


def state_for(
    table: Table, token_digest: str | None, host_token_digest: str | None = None
) -> State:
    shared, settings = table.once_a_change(_shared_state), table.settings
    seat, is_running = settings.seat_of(token_digest), table.is_running
    # While people are still changing seats, nobody is shown a seat's cards.
    view = table.history.game.view(None if shared.status == "waiting" else seat)
    return structs.replace(
        shared,
        seat=seat,
        awaited_seat=settings.seat_awaited_by(token_digest),
        legal=view.legal if is_running else (),
        view=view,
        host=settings.host_token_digest in (token_digest, host_token_digest),
        forced=view.forced() if is_running else None,
        may_take_back=shared.may_take_back and _has_moved(table, seat),
        group=_group_mark(settings, seat),
    )


def _group_mark(settings: Settings, seat: int | None) -> GroupMark | None:
    if not settings.group:
        return None
    is_member = seat is not None and settings.seats[seat].member
    return GroupMark(settings.group.id, settings.group.evening) if is_member else GroupMark()


def _shared_state(table: Table) -> State:
    """What is the same for every visitor. It has no view."""
    settings, game, status = table.settings, table.history.game, table.status
    allows_take_backs = game.has_choices and is_alone(table) and not settings.group
    return State(
        status=status,
        revision=table.revision,
        version=table.version,
        seat=None,
        players=[s.name for s in settings.seats],
        ending=game.ending,
        legal=(),
        view=None,
        id=table.id,
        game=game.name,
        rules=settings.rules,
        seats=_seat_states(table),
        winners=game.winners,
        host=False,
        pace_ms=settings.pace_ms,
        hints=hints_allowed(table),
        rematch=settings.rematch,
        continued_at=settings.continued_at,
        paused=settings.pause if status == "playing" else None,
        one_device=settings.is_on_one_device,
        forced=None,
        may_take_back=status == "playing" and allows_take_backs,
        handicap=settings.handicap,
        standings=game.standings,
        origin=settings.origin,
        move_limit=table.move_limit,
        awaited_seat=None,
        spare_places=settings.spare_places,
        games_before=settings.games_before,
        swept_by=last_sweep(table),
        group=None,
        slow=settings.slow,
        wait_days=settings.wait_days,
        awaited_since=settings.awaited_since if settings.slow and table.is_running else None,
    )


def _seat_states(table: Table) -> list[SeatState]:
    game, seats = table.history.game, table.settings.seats
    faces = faces_of([seat.name for seat in seats], [seat.face for seat in seats])
    return [
        SeatState(
            person=bool(seat.token_digest),
            bot=seat.bot,
            head_start_ms=seat.head_start_ms,
            slaps=tally if game.timing == "real-time" else None,
            plays_as=substitute_for(seat.bot) if game.has_choices else None,
            latecomer=seat.latecomer.name if seat.latecomer else None,
            since_deal=seat.since_deal,
            given_back=seat.given_back,
            face=faces[number],
            wins=seat.wins + (number in game.winners),
        )
        for number, (seat, tally) in enumerate(zip(seats, table.history.tallies, strict=True))
    ]


def is_alone(table: Table) -> bool:
    """Whether one person plays, against bots."""
    return len(table.settings.people) == 1 and table.version > 0


def hints_allowed(table: Table) -> bool:
    """Alone with bots, always; with other people, if the host says so."""
    return table.history.game.has_choices and (table.settings.hints or is_alone(table))


def _has_moved(table: Table, seat: int | None) -> bool:
    moves = table.history.game.moves if seat is not None else ()
    return any(not isinstance(move, Deal | Shuffle) and move.seat == seat for move in moves)


def public_record(table: Table) -> str:
    """The record as JSON. Until the game is over, it has only the finished deals."""
    game, settings = table.history.game, table.settings
    deals = deal_starts(game.moves)
    count = table.version if game.is_over else max(deals, default=0)
    extra: dict[str, Any] = {
        "bots": {
            str(n): s.bot for n, s in enumerate(settings.seats) if s.bot and not s.token_digest
        }
    }
    if game.is_over and table.history.reactions:
        extra["reactions_ms"] = {str(index): ms for index, ms in table.history.reactions.items()}
    return record_json(Record(game, settings.names, extra), count)
