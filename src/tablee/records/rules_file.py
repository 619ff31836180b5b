"""Rules files: TOML, with one table a game."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from tablee.arguments import require
from tablee.errors import RulesError, TableeError, unknown_name
from tablee.games import GAMES, find_game, game_type, presets
from tablee.games.options import Rules
from tablee.games.preset_options import preset_key
from tablee.records.files import FilePath, check_path, holds_something, read_text, write_text
from tablee.records.json_text import MAX_DEPTH, check_depth

MAX_RULES_FILE = 40_000  # characters: the largest rules that can be written, with comments
_SECTIONS = re.compile(r"^(?=[ \t]*\[)", re.MULTILINE)  # each starts at a table's heading


def parse_rules(text: str) -> dict[str, Rules]:
    """The rules of each game that a rules file names."""
    tables = _parse_toml(text)
    if not tables:
        raise TableeError("empty_file")
    rules: dict[str, list[dict[str, Any]]] = {}
    for name, options in tables.items():
        if not isinstance(options, dict):
            raise RulesError("outside_table", given=name)
        rules.setdefault(game_type(name).name, []).append(options)  # [barbu], and [Barbu] too
    return {game: GAMES[game].rules_type.from_options(*parts) for game, parts in rules.items()}


# TOML wants straight quotes, plain spaces and `true` in lower case. People and word processors
# do not. Within a string that is well formed, nothing is touched.
_ENDS_A_STRING = r"(?=\s*(?:[,\]}=\#]|\.\w|$))"
_TO_MEND = re.compile(
    rf"""(?P<sound> (?:"(?:\\.|[^"\\\n])*" | '[^'\n]*') {_ENDS_A_STRING} | \#.* )
    | ["“”«] (?P<double>.{{0,200}}?) ["“”»] {_ENDS_A_STRING}
    | ['‘’] (?P<single>.{{0,200}}?) ['‘’] {_ENDS_A_STRING}
    | (?P<flag> =\s*(?:true|false)\b )
    | [\xa0\u202f−]""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


def _mended(found: re.Match[str]) -> str:
    if found.lastgroup == "sound":
        return found[0]
    if found.lastgroup in ("double", "single"):
        return msgspec.json.encode(found[found.lastgroup].strip()).decode()
    return found[0].lower().translate(str.maketrans("\xa0\u202f−", "  -"))


def _parse_toml(text: str) -> dict[str, Any]:
    import tomllib  # like its writer, it is slow to import, and most runs read no rules file

    text = _TO_MEND.sub(_mended, text)
    try:
        tables = tomllib.loads(text)
    except RecursionError:
        raise TableeError("too_deep", limit=MAX_DEPTH) from None
    except ValueError as error:
        lines = text.rstrip().split("\n")
        found = re.search(r"at line (\d+)", str(error))
        line = min(int(found[1]), len(lines)) if found else len(lines)
        raise TableeError("bad_toml", line=line, given=lines[line - 1].strip()) from None
    if number := re.search(r"\b0[xob]\w{20,}", text):  # too long for Python to print
        line = text.count("\n", 0, number.start()) + 1
        raise TableeError("bad_toml", line=line, given=number[0])
    check_depth(tables)
    return tables


def preset_named(source: FilePath | None) -> str | None:
    """The preset that is meant, however it is spelt; None for a file."""
    if isinstance(source, str) and re.fullmatch(r"[\w -]+", source) and not Path(source).is_file():
        return preset_key(source)
    return None


def read_rules(source: FilePath, game: str) -> Any:
    """A game's rules, such as `BarbuRules`, from a preset's name or a rules file."""
    check_path(source)
    game = game_type(game).name
    if (name := preset_named(source)) is not None:
        if name not in presets(game):
            raise RulesError("unknown_preset", game=game, **unknown_name(source, presets(game)))
        return presets(game)[name]
    rules = parse_rules(read_text(source, MAX_RULES_FILE))
    if game not in rules:
        raise RulesError("no_table_for_game", table=game)
    return rules[game]


def format_rules(*rules: Rules) -> str:
    import tomli_w

    names: dict[type, str] = {kind.rules_type: name for name, kind in GAMES.items()}
    for one in rules:
        require(type(one) in names, "write_rules", one, "rules")
    return tomli_w.dumps({names[type(one)]: one.to_options() for one in rules})


def write_rules(path: FilePath, *rules: Rules) -> None:
    """Write a rules file for one game or several, replacing the file in one step."""
    write_text(path, format_rules(*rules))


def save_rules(path: FilePath, rules: Rules) -> None:
    """Put one game's rules in a rules file. The other games' tables stay as they were typed."""
    if not holds_something(path):
        return write_rules(path, rules)
    try:
        text = read_text(path, MAX_RULES_FILE)
        wanted = parse_rules(text) | parse_rules(format_rules(rules))
    except TableeError:
        raise TableeError("would_replace", path=str(path)) from None
    others = [part for part in _SECTIONS.split(text) if not _is_table_of(part, rules)]
    saved = f"{''.join(others).rstrip()}\n\n{format_rules(rules)}".lstrip()
    with suppress(TableeError):
        if parse_rules(saved) == wanted:
            return write_text(path, saved)
    # The game's options were typed as dotted keys, so the file is written anew.
    return write_rules(path, *wanted.values())


def _is_table_of(section: str, rules: Rules) -> bool:
    heading = re.match(r"""\s*\[\s*["']?([^].'"]+)""", section)
    game = heading and find_game(heading[1].strip())
    return bool(game and isinstance(rules, game.rules_type))
