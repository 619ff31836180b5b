"""A notice on a player's phone when a slow table awaits him: one for a turn, with no card in it."""

import asyncio
import logging
from typing import Annotated, Literal, Protocol, TypeAlias

import msgspec
from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.games.barbu.view import of_barbu
from tablee.language import _, current_language, speaking
from tablee.language.names import listed
from tablee.service.route import Request
from tablee.tables.cache import TableCache
from tablee.tables.live import LiveTable
from tablee.tables.settings import Settings, Subscription
from tablee.tables.tokens import digest, digest_if_given

GRACE_S = 5  # for a page that is reloading, or a program that has several moves to send
RETRIES_S = (30, 300, 1800)  # after a push service has said that it cannot take it now
_MOST_SUBSCRIPTIONS = 5  # of one seat

Outcome: TypeAlias = Literal["done", "gone", "later"]

log = logging.getLogger("tablee")


class PushSender(Protocol):
    @property
    def keeps_its_address(self) -> bool:
        """A notice opens the address at which it was asked for."""

    async def public_key(self) -> str: ...

    async def check(self, subscription: Subscription) -> None:
        """Refuse one that no notice should be sent to."""

    async def send(self, subscription: Subscription, content: bytes, topic: str) -> Outcome:
        """A notice replaces any of its topic that has not been delivered yet."""


class NoticeOffer(Struct):
    key: Annotated[str, Meta(description="The server's, to subscribe with.")] | None
    obstacle: Literal["not_installed", "address_changes"] | None = None


class PushKeys(Struct):
    p256dh: Annotated[str, Meta(max_length=100)]
    auth: Annotated[str, Meta(max_length=30)]


class WantedNotices(Struct, forbid_unknown_fields=True):
    endpoint: Annotated[str, Meta(max_length=2_000)]
    keys: Annotated[PushKeys, Meta(description="With none, the notices stop.")] | None = None


class TurnNotices:
    def __init__(self, cache: TableCache, sender: PushSender | None) -> None:
        self._cache, self._sender = cache, sender
        self._waiting: dict[str, asyncio.TimerHandle] = {}  # by table
        self._sending: set[asyncio.Task[None]] = set()
        self._is_stopping = False
        cache.on_load = self._follow

    async def offer(self) -> NoticeOffer:
        """Whether this server can send notices."""
        if not self._sender:
            return NoticeOffer(None, "not_installed")
        if not self._sender.keeps_its_address:
            return NoticeOffer(None, "address_changes")
        return NoticeOffer(await self._sender.public_key())

    async def subscribe(
        self, table_id: str, token: str | None, request: Request, wanted: WantedNotices
    ) -> None:
        """Send this browser a notice at each of its seat's turns, or stop."""
        live, token_digest = await self._cache.find(table_id), digest_if_given(token)
        await live.read(lambda: live.identify_player(token_digest))
        added = []
        if wanted.keys:
            if not (self._sender and self._sender.keeps_its_address):
                raise TableeError("no_notices")
            keys, language = msgspec.to_builtins(wanted.keys), current_language()
            added = [
                Subscription(token_digest or "", wanted.endpoint, keys, language, request.origin)
            ]
            await self._sender.check(added[0])

        def edit(settings: Settings) -> None:
            seat = live.identify_player(token_digest)
            kept = settings.subscriptions_of(seat)
            if not (added and added[0] in kept):
                kept = [one for one in kept if one.endpoint != wanted.endpoint] + added
            settings.seats[seat].subscriptions = kept[-_MOST_SUBSCRIPTIONS:]

        await live.change(edit)

    def _follow(self, live: LiveTable) -> None:
        def look_soon() -> None:
            table_id = live.table.id
            if timer := self._waiting.pop(table_id, None):
                timer.cancel()
            if _seat_to_tell(live) is not None and not self._is_stopping:
                loop = asyncio.get_running_loop()
                self._waiting[table_id] = loop.call_later(GRACE_S, self._start, table_id)

        if self._sender:
            live.table.listeners.append(lambda _events: look_soon())
            live.on_attention = look_soon
            look_soon()

    def _start(self, table_id: str) -> None:
        del self._waiting[table_id]
        task = asyncio.create_task(self._tell(table_id))
        self._sending.add(task)
        task.add_done_callback(self._sending.discard)

    async def _tell(self, table_id: str) -> None:
        """The turn is marked first, so that neither a restart nor another node tells it again."""

        def mark(settings: Settings) -> list[tuple[Subscription, bytes]]:
            if (seat := _seat_to_tell(live)) is None:
                return []
            settings.noticed_version = live.table.version
            return [(one, _notice(live, seat, one)) for one in settings.subscriptions_of(seat)]

        try:
            live = await self._cache.find(table_id)
            notices = await live.change(mark)
            version = live.table.settings.noticed_version
            await asyncio.gather(*(self._deliver(table_id, version, *one) for one in notices))
        except TableeError as error:
            log.warning("A notice was not sent: %s", error.code)

    async def _deliver(
        self, table_id: str, version: int, subscription: Subscription, content: bytes
    ) -> None:
        def drop(settings: Settings) -> None:
            for seat in settings.seats:
                seat.subscriptions = [one for one in seat.subscriptions if one != subscription]

        assert self._sender
        topic = digest(table_id)[:32]  # the push service can read it, and an id is a key
        for wait in (0, *RETRIES_S):
            await asyncio.sleep(wait)
            live = await self._cache.find(table_id)
            if wait and not (live.table.version == version and live.table.is_running):
                return
            outcome = await self._sender.send(subscription, content, topic)
            if outcome == "gone":
                live = await self._cache.find(table_id)  # It may have left the cache meanwhile.
                await live.change(drop)
            if outcome != "later":
                return

    def stop(self) -> None:
        """A turn that is not marked yet is told after the next start."""
        self._is_stopping = True
        for timer in self._waiting.values():
            timer.cancel()


def _seat_to_tell(live: LiveTable) -> int | None:
    """The person whom the table awaits, if he has asked for a notice, and is not looking."""
    table, settings = live.table, live.table.settings
    if not (settings.slow and table.is_running) or live.pacer.goes_on_alone:
        return None
    seat = table.history.game.to_act
    if seat is None or settings.noticed_version == table.version or settings.seats[seat].bot:
        return None
    is_looking = live.presence.is_looking(settings.seats[seat].token_digest)
    return seat if settings.subscriptions_of(seat) and not is_looking else None


def _notice(live: LiveTable, seat: int, subscription: Subscription) -> bytes:
    view, names = of_barbu(live.table.history.game.view(None)), live.table.settings.names
    with speaking(subscription.language):
        title = _("Your turn, {name}", name=names[seat])
        body = _(
            "Barbu with {names}: deal {deal} of {of}.",
            names=listed(names[:seat] + names[seat + 1 :]),
            deal=len(view.deals) + 1,
            of=view.deals_in_all,
        )
    return msgspec.json.encode({"title": title, "body": body, "path": f"/t/{live.table.id}"})
