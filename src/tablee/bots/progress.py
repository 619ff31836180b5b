"""One line of progress for a library call, in a terminal or in a notebook."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from uuid import uuid4


def in_a_notebook() -> bool:
    return "ipykernel" in sys.modules


@contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Give a function that shows a line of text in place of the last one."""
    display_id, has_shown = uuid4().hex, False

    def show(text: str) -> None:
        nonlocal has_shown
        if in_a_notebook():  # It would show standard error in red, and keep every line.
            display = import_module("IPython.display").display
            display({"text/plain": text}, raw=True, display_id=display_id, update=has_shown)
        else:
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
        has_shown = True

    try:
        yield show
    finally:
        if has_shown and not in_a_notebook():
            print(file=sys.stderr)
