"""A live table has no undo. Trying a deal again opens a new one, from a prefix of the record."""

from contextlib import suppress

from tablee.errors import TableeError
from tablee.language.player_names import clean_name
from tablee.records.record import Record
from tablee.tables.settings import DEFAULT_PACE_MS, Seat, Settings


def settings_for_retry(record: Record, seat: int, bot: str, host: str, holder: str) -> Settings:
    """One person in `seat`, and bots under the other players' names."""
    game = record.game
    seats = [Seat() for _ in record.players]
    settings = Settings(game.name, game.rules.to_options(), seats, host, DEFAULT_PACE_MS[game.name])
    settings.seat(seat).holder = holder
    for number, name in enumerate(record.players):
        with suppress(TableeError):  # a name that no table would take is replaced
            seats[number].name = clean_name(name, (other.name for other in seats))
    for number in range(game.players):
        settings.seat_bot(number, bot)
    seats[seat].bot = None
    return settings
