"""Write the pages of `docs/` that come from declarations: `python scripts/reference.py`."""

import json
import re
from pathlib import Path

from tablee.games import GAMES
from tablee.language.errors import MESSAGES
from tablee.language.options import OptionText
from tablee.service.catalogue import describe_game

DOCS = Path(__file__).parents[1] / "docs"
NOTE = "<!-- Written by scripts/reference.py. -->\n"


def options_page() -> str:
    lines = [
        "# Options and presets\n",
        "Set an option with `--rule KEY=VALUE`, in a [rules file](files.md#rules-files), or in a\n"
        "record's `rules`. Defaults are in bold. *House* marks a family rule that the traditional\n"
        "rules do not have. `tablee rules GAME` explains a game under the options that you give.",
    ]
    for game in map(describe_game, GAMES):
        lines += [f"\n## {game.title} (`{game.name}`)\n", game.line + "\n"]
        lines += ["| option | meaning | values |", "|---|---|---|"]
        for option in game.options:
            lines += [_row(option), *(_row(inner, f"{option.name}.") for inner in option.group)]
        lines += ["\n| preset | | options |", "|---|---|---|"]
        lines += [f"| `{p.name}` | {p.line} | `{json.dumps(p.rules)}` |" for p in game.presets]
    return "\n".join(lines)


def _row(option: OptionText, prefix: str = "") -> str:
    defaults = option.default if option.many and option.default else [option.default]
    values = []
    for choice in option.choices:
        value = f"`{str(choice.value).lower()}`"
        value = f"**{value}**" if choice.value in defaults else value
        title = "" if isinstance(choice.value, bool) else f" {choice.title}"
        values.append(value + title + " (*house*)" * choice.house)
    if option.between:
        default = "" if option.default is None else f"; **{option.default}**"
        values.append("{:,} to {:,}".format(*option.between) + default)
    meaning = (option.line or option.title + ".") + " *House*." * (option.house and not prefix)
    return f"| `{prefix}{option.name}` | {meaning} | {'A list of:<br>' * option.many}" + (
        "<br>".join(values) + " |"
    )


def errors_page() -> str:
    lines = [
        "# Error codes\n",
        'In JSON, an error is `{"error": CODE, "message": TEXT}`. A refused record adds `"move"`:\n'
        "the index of its bad move, from 0, or `null`. In Python, the code is `error.code`. Codes\n"
        "are stable; messages follow the language, and may be reworded.\n",
        "| code | message |",
        "|---|---|",
    ]
    for code, text in MESSAGES.items():
        lines.append(f"| `{code}` | " + re.sub(r"\{(\w+)\}", r"*\1*", text) + " |")
    return "\n".join(lines)


def pages() -> dict[Path, str]:
    texts = {"options.md": options_page(), "errors.md": errors_page()}
    return {DOCS / name: f"{NOTE}{text}\n" for name, text in texts.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
