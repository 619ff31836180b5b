import pytest
from msgspec import Struct

from tablee.records.json_text import MAX_DEPTH, convert, parse_json
from tests.helpers import refused


class Seat(Struct, forbid_unknown_fields=True):
    name: str
    scores: tuple[int, ...] = ()


def nested(depth):
    return "[" * depth + "0" + "]" * depth


def test_json_cut_at_any_point_is_said_to_be_cut_short():
    text = '{"players": ["Zoé", "Bo"], "rules": {"stop_early": false, "deck": 32}}'
    for end in range(1, len(text)):
        with refused("cut_short", "cut short"):
            parse_json(text[:end])


def test_syntax_error_gives_its_line_and_column_in_characters():
    with refused("bad_json", "line 2, column 9"):
        parse_json('{\n "éé":  oops, "more": "text"}')


def test_second_document_suggests_a_jsonl_file():
    with refused("text_after_json", ".jsonl"):
        parse_json("{}\n{}")


def test_nesting_may_reach_the_limit():
    assert str(parse_json(nested(MAX_DEPTH))) == nested(MAX_DEPTH)


@pytest.mark.parametrize("depth", [MAX_DEPTH + 1, 100_000])
def test_deeper_nesting_is_refused(depth):
    with refused("too_deep", f"{MAX_DEPTH} levels"):
        parse_json(nested(depth))


@pytest.mark.parametrize(
    ("data", "code", "saying"),
    [
        ([], "not_an_object", "JSON object"),
        ({}, "missing_field", "“name”"),
        ({"name": "Bo", "score": []}, "unknown_field", "Did you mean “scores”?"),
        ({"name": "Bo", "scores": [1, "2"]}, "bad_field", "“scores[1]”"),
    ],
)
def test_wrong_shape_is_refused_with_the_faulty_field(data, code, saying):
    with refused(code, saying):
        convert(data, Seat)
