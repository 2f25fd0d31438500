"""How far a run of games has got, on stderr."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from threading import Event, Thread

from rich import progress as bars
from rich.console import Console

# A log cannot redraw a bar, so it gets a line this often.
LOG_SECONDS = 15


def tell(message: str) -> None:
    """It goes above the bar, and a path in it is not broken."""
    _console().print(message, markup=False, emoji=False, highlight=False, soft_wrap=True)


@cache
def _console() -> Console:
    return Console(stderr=True)


@contextmanager
def progress() -> Iterator[bars.Progress]:
    bar = bars.Progress(
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TextColumn("games"),
        bars.TimeRemainingColumn(elapsed_when_finished=True),
        console=_console(),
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
