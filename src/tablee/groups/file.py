"""A whole group as one file, which opens on another server: JSON, compressed by gzip.

It is a stored format, which docs/files.md describes. It holds no token and no link.
"""

import gzip
import io
import zlib
from datetime import date

import msgspec
from msgspec import Struct, structs

from tablee.errors import TableeError
from tablee.games import GAMES
from tablee.groups.evening import MAX_ROUNDS, Evening
from tablee.groups.group import MAX_MEMBERS, Group, Member
from tablee.groups.ledger import MAX_ENTRIES, Entry, Ledger
from tablee.groups.results import Result
from tablee.groups.seasons import FIRST_YEAR, MAX_CLOSINGS
from tablee.language.player_names import clean_name, clean_names
from tablee.scorepad.tally import MAX_POINTS
from tablee.tables.tokens import id_after, is_id

FORMAT = 1
MAX_GROUP_FILE, MAX_UNPACKED = 10_000_000, 80_000_000  # bytes
_YEAR_MS = 366 * 86_400_000


class _Heading(Struct):
    tablee: str
    format: int


class GroupFile(_Heading):
    group: Group
    entries: list[Entry]


def write_group(ledger: Ledger) -> bytes:
    content = _portable(GroupFile("group", FORMAT, ledger.group, [*ledger.entries.values()]))
    return gzip.compress(msgspec.json.encode(content), compresslevel=6, mtime=0)


def read_group(data: bytes, now: int) -> GroupFile:
    if not data.startswith(b"\x1f\x8b"):
        raise TableeError("not_a_group_file")
    try:
        text = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_UNPACKED + 1)
    except (OSError, EOFError, zlib.error):
        raise TableeError("damaged_group_file") from None
    if len(text) > MAX_UNPACKED:
        raise TableeError("body_too_large", limit=MAX_UNPACKED)
    try:
        heading = msgspec.json.decode(text, type=_Heading)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        heading = None
    if not heading or heading.tablee != "group":
        raise TableeError("not_a_group_file")
    if heading.format > FORMAT:
        raise TableeError("later_format", given=heading.format, known=FORMAT)
    try:
        content = _portable(msgspec.json.decode(text, type=GroupFile))
        check_group(content.group, content.entries, now)
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise TableeError("damaged_group_file") from None
    return content


def with_new_evening_ids(entries: list[Entry], group_id: str) -> list[Entry]:
    """An evening is found by its id alone, and one server may open the same file twice."""

    def new_id(old: str) -> str:
        return id_after(f"{group_id}:{old}") if old else ""

    return [
        structs.replace(entry, id=new_id(entry.id))
        if isinstance(entry, Evening)
        else structs.replace(entry, evening=new_id(entry.evening))
        for entry in entries
    ]


def _portable(content: GroupFile) -> GroupFile:
    """Leave out devices, links and games under way, which belong to one server."""
    old = content.group
    members = {key: Member(m.name, m.face, has_left=m.has_left) for key, m in old.members.items()}
    group = Group(old.name, old.calendar, members=members, merged=old.merged, setups=old.setups)
    entries = [
        structs.replace(one, is_from_file=True) if isinstance(one, Result) else one
        for one in content.entries
    ]
    return GroupFile("group", FORMAT, group, entries)


def check_group(group: Group, entries: list[Entry], now: int) -> None:
    """Raise a `ValueError` for what no group could hold."""
    calendar = group.calendar
    times = [calendar.founded, calendar.by_hand_since or now, *calendar.closings]
    times += [entry.at for entry in entries]
    evenings = [entry for entry in entries if isinstance(entry, Evening)]
    results = [entry for entry in entries if isinstance(entry, Result)]
    ids = [*group.members, *(entry.id for entry in entries)]
    ids += [table.id for evening in evenings for table in evening.tables]
    totals = (player.total for result in results for player in result.players)
    is_sound = (
        len(group.members) <= MAX_MEMBERS
        and len(entries) <= MAX_ENTRIES
        and len(calendar.closings) <= MAX_CLOSINGS
        and all(map(is_id, ids))
        and calendar.time_of(date(FIRST_YEAR, 1, 1), now) <= min(times)
        and max(times) < now + _YEAR_MS
        and {*group.setups, *(result.game for result in results)} <= GAMES.keys()
        and all(abs(result.loss) == 1 for result in results)
        and all(abs(total) <= MAX_POINTS**2 for total in totals)
        and all(0 < len(evening.rounds) <= MAX_ROUNDS for evening in evenings)
    )
    if not is_sound:
        raise ValueError("no group is like this")
    clean_name(group.name)
    clean_names(member.name for member in group.members.values())
