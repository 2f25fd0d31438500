"""Runs bots, the solver and reviews in other Web Workers, so that no move waits for them."""

import pickle
import traceback
from base64 import b64decode, b64encode
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, TypeVar

from prismbox.engine.data import Seat
from prismbox.engine.game import Game
from prismbox.engine.state import State
from prismbox.offline.browser import Browser
from prismbox.tables.protocols import OnNotice, WorkerDied
from prismbox.tables.refusals import Refusal

T = TypeVar("T")

# Text of up to this many bytes is read in the core's own worker.
SHORT_TEXT = 1024
# These are installed only once something imports them, since each is large or slow to load.
LATE_PACKAGES = ("numpy", "chardet")


class BrowserWorkers:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def think(self, job: Callable[[], T], game: Game, on_notice: OnNotice) -> T:
        """The job is pickled on its way, so a bot gets nothing beyond its perspective."""
        try:
            return await self._run(job, "bot")
        except Refusal:
            raise WorkerDied from None

    async def warm_up(self, game: Game) -> None:
        with suppress(Refusal):
            await self._run(game.warm_up, "warm-up")

    async def solve(self, job: Callable[[], T]) -> T:
        return await self._run(job, "other")

    review = solve

    async def read(self, job: Callable[[], T], size: int) -> T:
        if size > SHORT_TEXT:
            return await self.solve(job)
        value: T = await run_here(packed(job), self._browser)
        return value

    def custom_bots(self, game: Game | type[Game]) -> list[str]:
        return []

    async def ask_custom_bot(self, name: str, seed: str, state: State, seat: Seat) -> str | None:
        return None

    async def _run(self, job: Callable[[], T], kind: Literal["bot", "warm-up", "other"]) -> T:
        value: T
        value, error = unpacked(await self._browser.ask("runJob", packed(job), kind))
        if error:
            raise error
        return value


class JobRunner:
    """All that the Python of a job's worker does."""

    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def answer(self, job: str) -> str:
        try:
            return packed((await run_here(job, self._browser), None))
        except Exception as error:
            # A traceback does not survive pickling.
            error.add_note(traceback.format_exc())
            return packed((None, error))


async def run_here(job: str, browser: Browser) -> Any:
    """If the job needs a late package, a fresh copy of it runs once that is installed."""
    missing = list(LATE_PACKAGES)
    while True:
        try:
            return unpacked(job)()
        except ModuleNotFoundError as error:
            if error.name not in missing:
                raise
            missing.remove(error.name)
            await browser.ask("install", error.name)


def packed(value: object) -> str:
    return b64encode(pickle.dumps(value)).decode()


def unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))
