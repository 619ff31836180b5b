"""Members at a table.

A seat knows the tokens that its member had when he was seated, and those open it. A token that he
gets later may have passed through other hands. So it must claim the seat, on a host's terms.
"""

from tablee.errors import TableeError
from tablee.groups.group import Group
from tablee.tables.live import LiveTable
from tablee.tables.settings import Seat, Settings, TableGroup
from tablee.tables.tokens import digest, new_token


def seat_members(settings: Settings, group: Group, members: list[str | None]) -> list[str]:
    """Reserve each member a seat that only his devices open, and return the seats' own tokens."""
    tokens = []
    for number, member in enumerate(members):
        if member:
            tokens.append(new_token())
            _seat(settings, number, group, member, digest(tokens[-1]))
    return tokens


def share_one_device(settings: Settings) -> None:
    """Whoever has that device sees these hands, so a member's phone must claim his seat."""
    for seat in settings.seats:
        seat.member_digests = []
    settings.shared_device = sorted(s.token_digest for s in settings.seats if s.token_digest)


def seat_of_member(settings: Settings, group: Group, member: str) -> int | None:
    seats = enumerate(settings.seats)
    return next((n for n, seat in seats if group.current_id(seat.member) == member), None)


def sit_as_member(
    live: LiveTable, settings: Settings, group: Group, member: str, token_digest: str
) -> int:
    """Take a free seat, or claim the member's own. `token_digest` is the seat's new token."""
    number = seat_of_member(settings, group, member)
    if number is None:
        number = settings.first_free_seat()
        _seat(settings, number, group, member, token_digest)
    else:
        seat = settings.seats[number]
        live.give_back(seat, token_digest)
        seat.offer, seat.member_digests = None, list(group.members[member].token_digests)
    return number


def check_guests_name(group: Group, name: str) -> None:
    """Refuse a member's name to a guest, since the game would not count for that member."""
    name = " ".join(name.split())
    if group.is_active(group.named(name)):
        raise TableeError("member_name_taken", given=name)


def _seat(settings: Settings, number: int, group: Group, member: str, token_digest: str) -> None:
    person = group.members[member]
    settings.seats[number] = Seat(
        token_digest=token_digest,
        face=person.face,
        member=member,
        member_digests=list(person.token_digests),
    )
    settings.rename(number, person.name)


def update_members_for_rematch(settings: Settings, group: Group | None) -> None:
    """Drop the members who have left since, and the devices that the group has shut out."""
    assert settings.group
    opened_by = settings.group.opened_by
    opener_has_left = group and opened_by and not group.is_active(opened_by)
    # One device holds every seat of a shared table, so it counts only while its owner is a member.
    if not group or (opener_has_left and settings.is_on_one_device):
        settings.group = None
        for seat in settings.seats:
            seat.member = None
        return
    settings.group = TableGroup(settings.group.id, opened_by)
    for seat in settings.seats:
        seat.member = group.current_id(seat.member) if group.is_active(seat.member) else None
        if seat.member:
            _shut_out_old_devices(seat, group.members[seat.member].token_digests)


def _shut_out_old_devices(seat: Seat, current_digests: list[str]) -> None:
    """A device that is shut out may know the seat's own token, so that is replaced too."""
    kept = [one for one in seat.member_digests if one in current_digests]
    if kept != seat.member_digests:
        seat.member_digests = kept
        seat.token_digest = digest(new_token())
