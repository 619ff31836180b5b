"""Taking a group away: as a workbook, or as a file that another server opens."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.groups.evening import Evening
from tablee.groups.file import GroupFile, read_group, with_new_evening_ids, write_group
from tablee.groups.ledger import unix_ms
from tablee.groups.workbook import write_workbook
from tablee.service.groups.front import OpenedGroup
from tablee.service.groups.games import GroupGames
from tablee.service.groups.rules import WantedSetup, checked_setup, draft_of
from tablee.tables.tokens import digest, id_after, new_id, token_for
from tablee.tables.work_queue import SLOW_WORK


class Download(Struct):
    content: Annotated[bytes, Meta(description="The file, in base 64.")]


class GroupFiles:
    def __init__(self, games: GroupGames) -> None:
        self._games = games

    async def workbook(self, group_id: str, token: str | None) -> Download:
        """The standings and every result, as an .xlsx file in the request's language."""
        ledger = await self._games.for_member(group_id, token)
        return Download(await SLOW_WORK.run_python(write_workbook, ledger, unix_ms()))

    async def whole_file(self, group_id: str, token: str | None) -> Download:
        """The members, rules, seasons, results and evenings, as one file."""
        ledger = await self._games.for_member(group_id, token)
        return Download(await SLOW_WORK.run_python(write_group, ledger))

    async def open_file(self, file: bytes, token: str | None) -> OpenedGroup:
        """Start a group from such a file. Any token is a secret by which a retry is known."""
        content = await SLOW_WORK.run_python(_checked, file)
        own = token_for("group from a file", token or new_id())
        content.group.organiser_digest = digest(own)
        group_id = id_after(own)
        entries = await SLOW_WORK.run_python(with_new_evening_ids, content.entries, group_id)
        await self._games.ledgers.create(group_id, content.group, entries)
        return OpenedGroup(group_id, own)


def _checked(file: bytes) -> GroupFile:
    content = read_group(file, unix_ms())
    evenings = (one for one in content.entries if isinstance(one, Evening))
    setups = [*content.group.setups.items(), *((Barbu.name, one.setup) for one in evenings)]
    try:
        for game, setup in setups:
            draft = draft_of(game, setup)
            checked_setup(game, WantedSetup(draft.seats, draft.rules))
    except (TableeError, msgspec.ValidationError):
        raise TableeError("damaged_group_file") from None
    return content
