"""A progress bar for a run of games, on standard error."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from rich import progress as bars
from rich.console import Console

# A log cannot redraw a bar, so it gets a line this often.
LOG_SECONDS = 15

_console = Console(stderr=True)


def tell(message: str) -> None:
    """Prints a message above the bar. It is not wrapped, so a path in it stays whole."""
    _console.print(message, markup=False, emoji=False, highlight=False, soft_wrap=True)


@contextmanager
def progress() -> Iterator[bars.Progress]:
    bar = bars.Progress(
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TextColumn("games"),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
        console=_console,
        redirect_stdout=False,
    )
    ended = Event()

    def log() -> None:
        while not (bar.console.is_terminal or ended.wait(LOG_SECONDS)):
            for task in bar.tasks:
                bar.console.print(f"{task.completed:.0f}/{task.total:.0f} games", highlight=False)

    try:
        with bar:
            Thread(target=log, daemon=True).start()
            yield bar
    finally:
        ended.set()
