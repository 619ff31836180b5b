"""What every command prints the same way: JSON, and refusals."""

import json
import sys

from msgspec import to_builtins

from tablee.errors import TableeError
from tablee.language.names import printable


def print_json(data: object) -> None:
    print(json.dumps(to_builtins(data)), flush=True)


def report(error: TableeError, as_json: bool = False, where: str = "tablee") -> None:
    if as_json:
        from tablee.language.errors import error_json  # all the games' words: not for `--help`

        print_json(error_json(error))
    else:
        try:
            sys.stdout.flush()
        finally:
            print(f"{printable(where)}: {error}", file=sys.stderr)
