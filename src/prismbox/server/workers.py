"""Processes that think for bots, solve and review. They start on demand, and exit when idle."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing.queues import SimpleQueue
from typing import TypeVar

from prismbox.bots.processes import ctrl_c_held
from prismbox.engine.errors import BadInput
from prismbox.engine.perspective import Perspective
from prismbox.server import worker
from prismbox.server.errors import Code, Refusal

IDLE_SECONDS = 300.0
MAX_PROCESSES = 4
MAX_QUEUED = 32
# A decision that takes longer than this is explained, if its worker has said why.
PATIENCE = 0.3

Tell = Callable[[str | None], None]
T = TypeVar("T")


class Workers:
    def __init__(self, idle_seconds: float = IDLE_SECONDS) -> None:
        spare_cores = max((os.cpu_count() or 1) - 1, 1)
        self._plain = _Pool(min(spare_cores, MAX_PROCESSES), idle_seconds)
        self._solving = _Pool(1, idle_seconds)
        self._reviewing = _Pool(1, idle_seconds)

    async def choose(self, level: str, seed: str, perspective: Perspective, tell: Tell) -> str:
        """The perspective is pickled on its way, so the bot gets nothing beyond it."""
        pool = self._solving if perspective.game.has_solver else self._plain
        action, hold = await pool.run(partial(worker.choose, level, seed, perspective), tell)
        # Held here, so that the worker is free for other tables.
        await asyncio.sleep(hold)
        return action

    async def solve(self, work: Callable[[], T]) -> T:
        return await self._for_request(self._solving, work, "solver")

    async def look_back(self, work: Callable[[], T]) -> T:
        """A review takes seconds, so it has a process of its own and keeps no bot waiting."""
        return await self._for_request(self._reviewing, work, "reviewer")

    async def _for_request(self, pool: "_Pool", work: Callable[[], T], name: str) -> T:
        """Unlike a bot, which waits its turn, a request is refused if the queue is full."""
        if pool.is_full:
            raise Refusal(Code.WORKER_UNAVAILABLE, f"The {name} is busy. Try again in a moment.")
        try:
            return await pool.run(work, lambda notice: None)
        except BadInput as error:
            raise Refusal(Code.BAD_REQUEST, str(error)) from None
        except BrokenProcessPool:
            raise Refusal(Code.WORKER_UNAVAILABLE, f"The {name} has stopped. Try again.") from None

    def close(self) -> None:
        self._plain.close()
        self._solving.close()
        self._reviewing.close()
        # A worker in mid-decision would otherwise hold up our exit.
        for child in multiprocessing.active_children():
            child.terminate()


class _Pool:
    def __init__(self, size: int, idle_seconds: float) -> None:
        self._size = size
        self._idle_seconds = idle_seconds
        self._places = asyncio.Semaphore(MAX_QUEUED)
        self._jobs = 0
        self._closing: asyncio.TimerHandle | None = None
        self._running: _Processes | None = None

    @property
    def is_full(self) -> bool:
        return self._places.locked()

    async def run(self, work: Callable[[], T], tell: Tell) -> T:
        async with self._places:
            running = self._running = self._running or _Processes(self._size)
            self._jobs += 1
            if self._closing:
                self._closing.cancel()
            loop = asyncio.get_running_loop()
            try:
                job = running.submit(work)
                try:
                    while not (await asyncio.wait([job], timeout=PATIENCE))[0]:
                        tell(running.notice())
                finally:
                    job.cancel()
                return job.result()
            except BrokenProcessPool:
                if running is self._running:
                    self.close()
                raise
            finally:
                self._jobs -= 1
                if not self._jobs:
                    self._closing = loop.call_later(self._idle_seconds, self.close)

    def close(self) -> None:
        if self._running:
            self._running.pool.shutdown(wait=False, cancel_futures=True)
        self._running = None


class _Processes:
    def __init__(self, size: int) -> None:
        # A fork would copy the server's threads, sockets and every table's secrets.
        context = multiprocessing.get_context("spawn")
        self._notices: SimpleQueue[str] = context.SimpleQueue()
        self._notice = ""
        self.pool = ProcessPoolExecutor(size, context, worker.start, (self._notices,))

    def submit(self, work: Callable[[], T]) -> asyncio.Future[T]:
        with ctrl_c_held():
            return asyncio.wrap_future(self.pool.submit(work))

    def notice(self) -> str | None:
        while not self._notices.empty():
            self._notice = self._notices.get()
        return self._notice or None
