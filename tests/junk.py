"""Good input with a little damage, which gets far past the checks that stop pure noise."""

import copy
import json
import os

from tablee import Barbu, Record, read_rules
from tests.helpers import play_out
from tests.length import examples

TRIES = int(os.environ.get("TABLEE_JUNK", examples(9)))  # of each kind, for each route

CLUB = read_rules("club", "barbu").changed(
    {"deck": 24, "contracts": ["trumps", "domino", "hearts"]}
)
CLUB_RECORD = json.loads(Record(play_out(Barbu(4, CLUB)), [*"ABCD"]).to_json())

_NUMBERS = [-1, 0, 1, 2, 3, 4, 11, 52, 999, 2**31, 2**63, -(2**63) - 1, 10**400, 0.5, 1e308]
_TEXTS = ["", " ", "\0", "\ud800", "\x1b[2J\u202e", "{n}", "%s", "=1+1", "²", "🫨", "é" * 300]
_ANYTHING = [None, True, False, [], {}, [[]], [None], {"": {}}, *_NUMBERS, *_TEXTS]
_SPLICES = [b"", b'"', b"[" * 3000, b"9" * 5000, b"\\ud800", b"null", b"1e999", b"\n", b";", b","]
_SPLICES += [b"\xff\xfe", b"-", b"/", b"0", b"\x1b"]


def damaged(value, rng):
    """A copy of some JSON with one or two parts replaced, mostly by others of the same kind."""
    holder = [copy.deepcopy(value)]
    for _ in range(rng.choice([1, 1, 2])):
        parent, key = _some_place(holder, rng)
        old, how = parent[key], rng.random()
        if how < 0.1 and parent is not holder:
            del parent[key]
        elif how < 0.2 and isinstance(old, list):
            parent[key] = copy.deepcopy(old) + old
        elif how < 0.45:
            alike = [part for part in _parts(holder[0]) if type(part) is type(old)]
            parent[key] = copy.deepcopy(rng.choice(alike))
        else:
            alike = {int: _NUMBERS, float: _NUMBERS, str: _TEXTS}.get(type(old), _ANYTHING)
            parent[key] = copy.deepcopy(rng.choice(alike if how < 0.85 else _ANYTHING))
    return holder[0]


def _some_place(holder, rng):
    """It goes down one level at a time, so that a long list does not take all the damage."""
    parent, key = holder, 0
    while isinstance(inner := parent[key], dict | list) and inner and rng.random() < 0.92:
        parent, key = (
            inner,
            rng.choice(list(inner) if isinstance(inner, dict) else range(len(inner))),
        )
    return parent, key


def _parts(value):
    yield value
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _parts(inner)


def spliced(content, rng):
    """Bytes with up to three short stretches replaced, by junk or by a stretch of their own."""
    content = bytearray(content)
    for _ in range(rng.randint(1, 3)):
        start, other = rng.randint(0, len(content)), rng.randint(0, len(content))
        splices = [
            rng.choice(_SPLICES),
            rng.randbytes(1),
            content[other : other + rng.randint(1, 9)],
        ]
        content[start : start + rng.randint(0, 6)] = rng.choice(splices)
    return bytes(content)


def first_move(kind):
    """The place in `CLUB_RECORD` of the first move of a type, and that move."""
    return next((n, move) for n, move in enumerate(CLUB_RECORD["moves"]) if move["type"] == kind)
