import json

import msgspec
import pytest

from tablee import Choose, Collect, Deal, Flip, Pass, Play, Shuffle, Slap


@pytest.mark.parametrize(
    ("move", "recorded"),
    [
        (Deal((("KH",), ("2C",))), {"type": "deal", "hands": [["KH"], ["2C"]]}),
        (Shuffle(1, ("KH",)), {"type": "shuffle", "seat": 1, "cards": ["KH"]}),
        (Flip(1), {"type": "flip", "seat": 1}),
        (Slap(1), {"type": "slap", "seat": 1}),
        (Collect(1), {"type": "collect", "seat": 1}),
        (Pass(1), {"type": "pass", "seat": 1}),
        (Choose(1, "salad"), {"type": "choose", "seat": 1, "contract": "salad"}),
        (Play(1, "KH"), {"type": "play", "seat": 1, "card": "KH"}),
    ],
)
def test_move_is_recorded_with_its_published_fields_only(move, recorded):
    assert json.loads(msgspec.json.encode(move)) == recorded
    assert move.type == recorded["type"]
