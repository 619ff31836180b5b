"""The command line: its flags, and the keys of the JSON that it prints."""

import io
import json
import re
from contextlib import chdir, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tablee.cli import main
from tests.compatibility.pins.plain_data import paths

ONE_DEAL = "--rule contracts=tricks --rule deck=32 --seed 1"
JSON_COMMANDS = [
    f"play barbu --watch {ONE_DEAL} --bots baseline --record whole.json",
    "replay whole.json",
    "replay missing.json",
    "hint begun.json --bot strong --seed 1",
    "review whole.json --seat 0 --seed 1",
    f"arena --bots random,baseline,baseline,baseline --matches 2 --jobs 1 {ONE_DEAL}",
    "score sheet.csv",
    "simulate barbu --games 9 --seed 1",
    "simulate bataille --games 9 --seed 1",
    "simulate egyptienne --games 9 --seed 1",
    "simulate egyptienne --rule slaps= --deal=J--/-J-",
]


def _printed(*words):
    output = io.StringIO()
    with redirect_stdout(output), redirect_stderr(io.StringIO()), suppress(SystemExit):
        main([*words, "--lang", "en"])
    return output.getvalue()


def flags():
    commands = re.findall(r"^    ([a-z]+) ", _printed("--help"), re.MULTILINE)
    for words in [[], *([command] for command in commands)]:
        command, page = " ".join(["tablee", *words]), _printed(*words, "--help")
        yield command
        # In a list of flags, one space leads to a value's name, and more lead to the help.
        for flag, value in re.findall(r"^  (?:-\w, )?(--[a-z-]+)( \S)?", page, re.MULTILINE):
            yield f"{command} {flag}{' VALUE' if value else ''}"
        usage = re.sub(r"\[.*?\]", "", page.partition("\n\n")[0], flags=re.DOTALL)
        yield f"{command} requires {' '.join(re.findall('--[a-z-]+', usage)) or 'no flag'}"


def printed_json():
    with TemporaryDirectory() as folder, chdir(folder):
        Path("sheet.csv").write_text("contract,Ana,Bo,Cy\nhearts,40,20,5\n")
        for command in JSON_COMMANDS:
            name = command.partition(" --")[0]
            for path in paths(json.loads(_printed(*command.split(), "--json"))):
                if "reason." not in path:  # which fields a reason has depends on the bot's move
                    yield f"{name}: {path}"
            record = json.loads(Path("whole.json").read_text("utf-8"))
            Path("begun.json").write_text(json.dumps(record | {"moves": record["moves"][:1]}))
