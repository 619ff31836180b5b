"""JSON from outside, parsed and checked with errors that name the cause."""

import re
from typing import Any, TypeVar

import msgspec

from tablee.errors import TableeError, unknown_name

MAX_DEPTH = 32

T = TypeVar("T")


def parse_json(text: str | bytes) -> Any:
    try:
        data = msgspec.json.decode(text)
    except RecursionError:
        raise TableeError("too_deep", limit=MAX_DEPTH) from None
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise _syntax_error(text, str(error)) from None
    check_depth(data)
    return data


def _syntax_error(text: str | bytes, problem: str) -> TableeError:
    if "truncated" in problem:
        return TableeError("cut_short")
    raw = text.encode(errors="replace") if isinstance(text, str) else text
    offset = re.search(r"byte (\d+)", problem)
    before = raw[: int(offset[1]) if offset else 0].decode(errors="ignore")
    code = "text_after_json" if "trailing characters" in problem else "bad_json"
    return TableeError(code, line=before.count("\n") + 1, column=len(before) - before.rfind("\n"))


def check_depth(data: object) -> None:
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        level = [
            item
            for node in level
            if isinstance(node, (dict, list))
            for item in (node.values() if isinstance(node, dict) else node)
        ]
        if not level:
            return
    raise TableeError("too_deep", limit=MAX_DEPTH)


def convert(data: object, shape: type[T]) -> T:
    """Parsed JSON as a typed value. msgspec words its findings in English, so they are recoded."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
    place = place.strip(".`")
    if found := re.fullmatch("Object (missing required|contains unknown) field `(.*)`", problem):
        if found[1] == "missing required":
            raise TableeError("missing_field", field=f"{place}.{found[2]}".lstrip("."))
        known = () if place else getattr(shape, "__struct_fields__", ())
        raise TableeError("unknown_field", **unknown_name(found[2], known))
    raise TableeError("bad_field", field=place) if place else TableeError("not_an_object")
