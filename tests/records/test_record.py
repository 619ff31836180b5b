import json
import tracemalloc

import pytest

from tablee import (
    Barbu,
    BarbuRules,
    Bataille,
    Choose,
    Deal,
    Flip,
    Play,
    Record,
    RecordError,
    Shuffle,
    new_game,
    read_record,
    read_records,
    write_record,
)
from tablee.cards import deck
from tablee.records import record as record_module
from tablee.records.record import numbered_records, read_move
from tests.helpers import play_out, refused, state

DEAL = {"type": "deal", "hands": [deck()[:26], deck()[26:]]}
FLIP = {"type": "flip", "seat": 0}


def text(without=None, **fields):
    record = {"format": 1, "game": "bataille", "players": ["Zoé", "Bo"], "moves": [DEAL]} | fields
    record.pop(without, None)
    return json.dumps(record, ensure_ascii=False)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def lines(tmp_path):
    return tmp_path / "games.jsonl"


@pytest.mark.parametrize("name", ["barbu", "bataille", "egyptienne"])
@pytest.mark.parametrize("moves", [0, 1, 40, 100_000])
def test_record_may_stop_anywhere_and_reads_back_as_written(path, name, moves):
    game = play_out(new_game(name, rules={"deck": 32}), moves=moves)
    names = ["Zoé", "Bo", "Cy", "李"][: game.players]
    write_record(path, Record(game, names))
    record = read_record(path)
    assert (state(record.game), record.players) == (state(game), names)


def test_record_has_the_published_fields_and_leaves_defaults_out():
    record = Record(Barbu(3, BarbuRules(order="chosen", deck=52)), ["Ana", "Bo", "Cy"])
    assert json.loads(record.to_json()) == {
        "format": 1,
        "game": "barbu",
        "players": ["Ana", "Bo", "Cy"],
        "rules": {"order": "chosen"},
        "moves": [],
    }


def test_other_top_level_keys_are_kept():
    record = Record.from_json(text(timings=[120, 340]))
    assert json.loads(record.to_json())["timings"] == record.extra["timings"] == [120, 340]


def test_extra_key_cannot_replace_a_field():
    record = Record(Bataille(), ["Ana", "Bo"], extra={"game": "barbu"})
    assert json.loads(record.to_json())["game"] == "bataille"


def test_record_needs_a_name_for_each_player():
    with refused("name_count", "2 names"):
        Record(Bataille(), ["Ana"])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_record_saved_on_windows_reads_like_a_clean_one(path, encoding):
    path.write_bytes(text().replace(", ", ",\r\n").encode(encoding))
    assert read_record(path).to_json() == Record.from_json(text()).to_json()


def test_game_and_options_are_read_in_any_case():
    game = Record.from_json(text(game="Bataille", rules={"Battle": "ONE-DOWN"})).game
    assert game.rules.battle == "one-down"


@pytest.mark.parametrize(
    ("data", "move"),
    [
        ({"type": "Flip", "seat": 1}, Flip(1)),
        ({"type": "play", "seat": 1, "card": "kh"}, Play(1, "KH")),
        ({"type": "deal", "hands": [["10H"], ["kh"]]}, Deal((("TH",), ("KH",)))),
        ({"type": "shuffle", "seat": 0, "cards": ["10h"]}, Shuffle(0, ("TH",))),
        ({"type": "choose", "seat": 0, "contract": "Most_Tricks"}, Choose(0, "most-tricks")),
    ],
)
def test_move_is_read_as_people_write_it(data, move):
    assert read_move(data) == move


@pytest.mark.parametrize(
    ("record", "code", "saying"),
    [
        ("[]", "not_an_object", "JSON object"),
        (text()[:-30], "cut_short", "cut short"),
        (text(notes=json.loads("[" * 40 + "]" * 40)), "too_deep", "too deep"),
        ('{"format": 2, "table": {}}', "later_format", "update Tablée"),
        (text(format=0), "bad_field", "format"),
        (text(format=True), "bad_field", "format"),
        (text(without="format"), "missing_field", "format"),
        (text(without="moves"), "missing_field", "moves"),
        (text(players=2), "bad_field", "players"),
        (text(players=["Ana"]), "player_count", "2 to 6 players"),
        (text(players=[]), "player_count", "2 to 6 players"),
        (text(game="belote"), "unknown_game", "belote"),
        (text(rules={"batle": "match"}), "unknown_option", "Did you mean “battle”?"),
        (text(rule={"deck": 32}), "unknown_field", "Did you mean “rules”?"),
    ],
    ids=lambda value: value[-20:],
)
def test_fault_outside_the_moves_is_refused_with_no_move(record, code, saying):
    with refused(code, saying, RecordError) as caught:
        Record.from_json(record)
    assert caught.value.move is None


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (FLIP, "not_your_turn"),
        ("flip", "not_an_object"),
        ({"seat": 1}, "missing_field"),
        ({"type": "flip"}, "missing_field"),
        ({"type": "flop", "seat": 1}, "unknown_move"),
        ({"type": ["flip"], "seat": 1}, "unknown_move"),
        ({"type": "flip", "seat": True}, "bad_field"),
        ({"type": "flip", "seat": "1"}, "bad_field"),
        ({"type": "flip", "seat": 1, "reaction_ms": 200}, "unknown_field"),
        ({"type": "play", "seat": 1, "card": "1H"}, "unknown_card"),
    ],
)
def test_first_bad_move_is_refused_with_its_index(move, code):
    with refused(code, "Move 2: ", RecordError) as caught:
        Record.from_json(text(moves=[DEAL, FLIP, move, "worse"]))
    assert caught.value.move == 2


@pytest.mark.parametrize("name", ["game.json", "games.jsonl"])
@pytest.mark.parametrize(
    ("content", "code"),
    [(b"", "empty_file"), (b"PK\x03\x04\0\0", "binary_file"), (b"[" * 1001, "too_large")],
    ids=["empty", "binary", "large"],
)
def test_file_that_holds_no_record_gives_one_error(tmp_path, monkeypatch, name, content, code):
    monkeypatch.setattr(record_module, "MAX_RECORD", 1000)
    (tmp_path / name).write_bytes(content)
    assert [error.code for error in read_records(tmp_path / name)] == [code]
    with refused(code, kind=RecordError):
        read_record(tmp_path / name)


def test_lines_after_a_refused_one_are_still_refereed(lines, monkeypatch):
    monkeypatch.setattr(record_module, "MAX_RECORD", 1000)
    records = [text(), text()[:-9], "", text(moves=[FLIP]), text(notes="x" * 3000), text()]
    lines.write_bytes("\r\n".join(records).encode("utf-16"))
    found = [(line, getattr(outcome, "code", "read")) for line, outcome in numbered_records(lines)]
    assert found == [(1, "read"), (2, "cut_short"), (4, "deal_due"), (5, "too_large"), (6, "read")]


def test_files_joined_end_to_end_may_each_have_a_bom(lines):
    lines.write_bytes(f"{text()}\n".encode("utf-8-sig") * 3)
    assert [record.players[0] for record in read_records(lines)] == ["Zoé"] * 3


def test_jsonl_file_is_streamed_not_held_in_memory(lines):
    lines.write_text(f"{text(notes='x' * 20_000)}\n" * 200, encoding="utf-8")
    tracemalloc.start()
    try:
        count = sum(isinstance(record, Record) for record in read_records(lines))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert count == 200
    assert peak < lines.stat().st_size / 4
