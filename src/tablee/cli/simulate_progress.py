"""The progress bar of `tablee simulate`, on standard error when that is a terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tablee.language import _
from tablee.language.simulation import figure


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    console = Console(stderr=True)
    columns = "{task.description}", BarColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(_("Starting. The first run compiles for a few seconds."), total=None)
        yield lambda done: bar.update(
            task, completed=done, total=total, description=f"{figure(done)} / {figure(total)}"
        )
