"""A record: a game, its players' names, and whatever else its writer kept beside them."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, get_args

import msgspec
from msgspec import Struct

from tablee.arguments import require, texts
from tablee.cards import in_letters, read_card
from tablee.errors import RecordError, TableeError, unknown_name
from tablee.games import AnyGame, new_game
from tablee.games.base import Game
from tablee.games.moves import Choose, Deal, Move, Open, Play, Shuffle, Trump
from tablee.records.files import FilePath, check_path, read_lines, read_text, write_text
from tablee.records.json_text import convert, parse_json

FORMAT = 1
LATER_DEAL = "later_deal"  # the key that makes a file a position: see `position.py`
MAX_RECORD = 32_000_000  # characters, in a file or on one line: over a million moves

_MOVE_TYPES: dict[str, type[Move]] = {kind.__name__.lower(): kind for kind in get_args(Move)}


class _Fields(Struct):
    format: int
    game: str
    players: list[str]
    rules: dict[str, Any] | str = {}  # the options, or the name of a preset
    moves: list[Any] = []


@dataclass
class Record:
    """`extra` holds the file's other top-level keys, which are written back unchanged."""

    game: AnyGame
    players: Sequence[str]
    extra: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        require(isinstance(self.game, Game), "game", self.game, "game")
        require(isinstance(self.extra, Mapping), "extra", self.extra, "mapping")
        names = texts("players", self.players)
        self.players = tuple(names) if isinstance(self.players, tuple) else names
        if len(self.players) != self.game.players:
            raise RecordError("name_count", count=self.game.players)

    @classmethod
    def from_json(cls, text: str) -> Self:
        """Referee a record. A `RecordError` tells what is wrong, and at which move."""
        require(isinstance(text, str | bytes), "text", text, "text")
        record, moves = read_heading(text)
        if LATER_DEAL in record.extra:
            raise RecordError("position_only")
        play_moves(record.game, moves)
        return cls(record.game, record.players, record.extra)

    def to_json(self) -> str:
        """The record on one line, with the options that have their defaults left out."""
        return record_json(self, len(self.game.moves))


def read_heading(text: str) -> tuple[Record, list[Any]]:
    """A record whose game has not begun, and its moves as they are written."""
    with refused_at(None):
        data = parse_json(text)
        fields = _read_fields(data)
        game = new_game(fields.game, len(fields.players), fields.rules)
    extra = {key: value for key, value in data.items() if key not in _Fields.__struct_fields__}
    return Record(game, fields.players, extra), fields.moves


def play_moves(game: AnyGame, written: Sequence[Any]) -> None:
    """Referee a record's first moves."""
    try:
        for move in written:
            game.apply(game.understood(read_move(move)))
    except TableeError as error:
        index = len(game.moves)
        cause = TableeError("position_only") if hides_hands(written[index]) else error
        raise RecordError.caused_by(cause, index) from None


def hides_hands(move: object) -> bool:
    """Whether this is a deal with a hand that is null, or written as bridge players do."""
    hands = move.get("hands") if isinstance(move, dict) else None
    if not isinstance(hands, list):
        return isinstance(hands, str)
    return any(hand is None or isinstance(hand, str) for hand in hands)


@contextmanager
def refused_at(index: int | None) -> Iterator[None]:
    try:
        yield
    except TableeError as error:
        raise RecordError.caused_by(error, index) from None


def record_json(record: Record, moves: int) -> str:
    """The record as JSON, cut after `moves` moves. They are not replayed."""
    game, names = record.game, list(record.players)
    fields = _Fields(FORMAT, game.name, names, game.rules.to_options(), game.moves[:moves])
    own = msgspec.structs.asdict(fields)
    return msgspec.json.encode(own | record.extra | own, enc_hook=_from_numpy).decode()


def _from_numpy(value: Any) -> Any:
    require(hasattr(value, "tolist"), "extra", value, "data")
    return value.tolist()


def _read_fields(data: object) -> _Fields:
    # The format is checked first, since a later one may differ in any other field.
    version = data.get("format") if isinstance(data, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise TableeError("later_format", given=version, known=FORMAT)
    fields = convert(data, _Fields)
    if fields.format != FORMAT:
        raise TableeError("bad_field", field="format")
    # Other keys are the writer's own, unless one is a slip that would silently drop a field.
    assert isinstance(data, dict)
    absent = [name for name in ("rules", "moves") if name not in data]
    for key in data:
        if key.lower() in absent or f"{key.lower()}s" in absent:
            raise TableeError("unknown_field", **unknown_name(key, absent))
    if "moves" in absent:
        raise TableeError("missing_field", field="moves")
    return fields


def move_type(data: dict[str, Any]) -> type[Move]:
    if "type" not in data:
        raise TableeError("missing_field", field="type")
    name = data["type"].strip().lower() if isinstance(data["type"], str) else ""
    if name not in _MOVE_TYPES:
        raise TableeError("unknown_move", **unknown_name(data["type"], _MOVE_TYPES))
    return _MOVE_TYPES[name]


def read_move(data: object) -> Move:
    """A move from parsed JSON, in any case, and with its cards as people write them."""
    if not isinstance(data, dict):
        raise TableeError("not_an_object")
    kind = move_type(data)
    match move := convert(data | {"type": kind.__name__.lower()}, kind):
        case Deal(hands):
            return Deal(tuple(tuple(map(read_card, hand)) for hand in hands))
        case Shuffle(seat, cards):
            return Shuffle(seat, tuple(map(read_card, cards)))
        case Play(seat, card):
            return Play(seat, read_card(card))
        case Trump(seat, suit):
            return Trump(seat, in_letters(suit))
        case Open(seat, rank):
            return Open(seat, in_letters(rank))
        case Choose(seat, contract):
            return Choose(seat, contract.strip().lower().replace("_", "-"))
    return move


def read_record(path: FilePath) -> Record:
    """The record in a file, refereed. Raises `RecordError`."""
    check_path(path)
    try:
        text = read_text(path, MAX_RECORD)
    except TableeError as error:
        raise RecordError.caused_by(error) from None
    return Record.from_json(text)


def read_records(path: FilePath) -> Iterator[Record | RecordError]:
    """Each record of a file, or why it is refused. A `.jsonl` file is read a line at a time."""
    check_path(path)
    return (outcome for _, outcome in numbered_records(path))


def numbered_records(path: FilePath) -> Iterator[tuple[int | None, Record | RecordError]]:
    """As `read_records`, with each record's line if the file has one a line."""
    try:
        if Path(path).suffix.lower() not in (".jsonl", ".ndjson"):
            yield None, _refereed(read_text(path, MAX_RECORD))
            return
        for number, line in read_lines(path, MAX_RECORD):
            yield number, _refereed(line) if isinstance(line, str) else RecordError.caused_by(line)
    except TableeError as error:
        yield None, RecordError.caused_by(error)


def _refereed(text: str) -> Record | RecordError:
    try:
        return Record.from_json(text)
    except RecordError as error:
        return error


def write_record(path: FilePath, record: Record) -> None:
    """Write a record, replacing the file in one step."""
    require(isinstance(record, Record), "record", record, "record")
    write_text(path, record.to_json() + "\n")
