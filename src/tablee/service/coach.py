"""The coach: hints at a table, reviews of a record's finished deals, and second tries at them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct, structs

from tablee.bots import BOTS, coach, warmup
from tablee.bots.knowledge import contract_of
from tablee.errors import TableeError
from tablee.games.barbu.view import BarbuView, of_barbu
from tablee.games.base import View
from tablee.games.moves import deal_starts
from tablee.language.guide import guidance
from tablee.language.player_names import clean_name
from tablee.records.record import Record
from tablee.service.advice import Advice, advise
from tablee.service.board import BoardPosition
from tablee.service.limits import NEW_GAMES, RateLimiter
from tablee.service.records import RecordJson, bots_in, opened_deal, read_barbu_record
from tablee.service.reviews import Step, steps_of
from tablee.service.state import hints_allowed
from tablee.tables.cache import TableCache
from tablee.tables.live import LiveTable
from tablee.tables.settings import DEFAULT_BOT, Origin, Settings
from tablee.tables.table import Table
from tablee.tables.tokens import digest, digest_if_given, new_token
from tablee.tables.work_queue import SLOW_WORK, client_address


class HintText(Advice):
    version: int
    guide: Annotated[str, Meta(description="The rules of this turn, in a guided game.")]


class ReviewWanted(Struct, forbid_unknown_fields=True):
    record: RecordJson
    deal: int
    seat: int


class RetryWanted(Struct, forbid_unknown_fields=True):
    record: RecordJson
    moves: Annotated[int, Meta(ge=0, description="How many of its moves to keep.")]
    seat: int
    bot: Annotated[str, Meta(description="By default, those that the record names.")] | None = None


class Retry(Struct):
    id: str
    host_token: str
    token: str


class Coach:
    def __init__(self, cache: TableCache, limiter: RateLimiter) -> None:
        self._cache, self._limiter = cache, limiter

    async def hint(self, table_id: str, token: str | None) -> HintText:
        """A hint for the token's seat. With other people, only if the host allows it."""
        live = await self._cache.find(table_id)

        def look() -> tuple[BarbuView, int, Settings]:
            view = coach.open_to_advice(_view_for(live, token))
            _check_hints_allowed(live.table)
            return view, len(live.table.history.game.moves), live.table.settings

        return await SLOW_WORK.run(_hint, *await live.read(look), topic=table_id)

    async def position(self, table_id: str, token: str | None) -> BoardPosition:
        """The deal in progress as the token's seat knows it, on the same terms as a hint."""
        live = await self._cache.find(table_id)

        def look() -> BoardPosition:
            view, game = of_barbu(_view_for(live, token)), live.table.history.game
            _check_hints_allowed(live.table)
            start = deal_starts(game.moves)[-1]
            deal = opened_deal(view, game.moves[start:])
            own = [hand if seat == view.seat else [] for seat, hand in enumerate(deal.hands)]
            goes_on = bool(view.domino and view.domino.after_ace)
            names, rules = list(live.table.settings.names), game.rules.to_options()
            return BoardPosition(names, rules, deal.later_deal, own, deal.moves, goes_on)

        return await live.read(look)

    async def retry(self, wanted: RetryWanted) -> Retry:
        """Open a table that starts from the first moves of a record, against bots."""
        self._limiter.spend(NEW_GAMES, client_address.get())
        record = await SLOW_WORK.run_python(read_barbu_record, wanted.record)
        host_token, token = new_token(), new_token()
        settings = _settings_for_retry(record, wanted, digest(host_token), digest(token))
        live = await self._cache.open(settings, record.game.moves[: wanted.moves])
        return Retry(live.table.id, host_token, token)


def _view_for(live: LiveTable, token: str | None) -> View:
    seat = live.identify_player(digest_if_given(token))
    live.table.require("playing")
    view: View = live.table.history.game.view(seat)
    return view


def _check_hints_allowed(table: Table) -> None:
    if not hints_allowed(table):
        raise TableeError("hints_off")


def _hint(view: BarbuView, version: int, settings: Settings) -> HintText:
    ask = partial(coach.hint, bot="expert" if warmup.is_ready() else "casual")
    _found, advice = advise(view, settings.names, ask)
    guide = ""
    if settings.origin == Origin("guided"):  # a newcomer has enough to read without the figures
        advice = structs.replace(advice, estimates=[], legend="", also="", example=None)
        guide = guidance(view, contract_of(view), settings.names)
    return HintText(**structs.asdict(advice), version=version, guide=guide)


def review(wanted: ReviewWanted) -> Iterator[Step]:
    """Each move of a finished deal, with the position before it and the coach's verdict."""
    record = read_barbu_record(wanted.record)
    yield from steps_of(record.game, record.players, wanted.deal, wanted.seat)


def _settings_for_retry(
    record: Record, wanted: RetryWanted, host_token_digest: str, token_digest: str
) -> Settings:
    """One person in the wanted seat, and bots under the other players' names.

    A bot keeps its level, and a person's place goes to the strongest of the record's bots.
    """
    game = record.game
    settings = Settings.for_game(game, host_token_digest)
    seats = settings.seats
    settings.origin = Origin("retry")
    settings.seat(wanted.seat).token_digest = token_digest
    for number, name in enumerate(record.players):
        with suppress(TableeError):  # a name that no table would take is replaced
            seats[number].name = clean_name(name, (other.name for other in seats))
    bots = bots_in(record)
    strongest = max(bots.values(), key=list(BOTS).index, default=DEFAULT_BOT)
    for number in range(game.players):
        settings.seat_bot(number, bots.get(number, strongest) if wanted.bot is None else wanted.bot)
    seats[wanted.seat].bot = None
    return settings
