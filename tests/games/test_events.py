from msgspec import to_builtins

from tablee.games.events import SlappedFalsely


def test_event_is_named_in_snake_case_in_json():
    assert to_builtins(SlappedFalsely(1, 2)) == {"type": "slapped_falsely", "seat": 1, "burnt": 2}
