"""Worker processes that start on demand and exit when idle, and the queue for them."""

import asyncio
import multiprocessing
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from multiprocessing.queues import SimpleQueue
from typing import TypeVar

from prismbox.bots.processes import ctrl_c_held
from prismbox.server import worker

T = TypeVar("T")


class Pool:
    """Lanes take turns, so a job waits for one job of each other lane, however long those are."""

    def __init__(self, size: int, idle_seconds: float, gives_way: bool = False) -> None:
        """One that `gives_way` runs at a low priority."""
        self._gives_way = gives_way
        self._size = self._free = size
        self._idle_seconds = idle_seconds
        self._lanes: dict[Hashable, deque[asyncio.Future[None]]] = {}
        self._closing: asyncio.TimerHandle | None = None
        self._running: Processes | None = None
        self._is_stopped = False

    def notice(self) -> str | None:
        return self._running.notice() if self._running else None

    @asynccontextmanager
    async def turn(self, lane: Hashable) -> AsyncIterator["Processes"]:
        await self._wait(lane)
        if self._closing:
            self._closing.cancel()
        running = None
        try:
            if self._is_stopped:
                raise BrokenProcessPool
            running = self._running = self._running or Processes(self._size, self._gives_way)
            yield running
        except (BrokenProcessPool, TimeoutError):
            if running is self._running:
                self._close()
            raise
        finally:
            self._pass_on()

    def stop(self) -> None:
        self._is_stopped = True
        self._close()

    async def _wait(self, lane: Hashable) -> None:
        if self._free:
            self._free -= 1
            return
        called = asyncio.get_running_loop().create_future()
        self._lanes.setdefault(lane, deque()).append(called)
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        while self._lanes:
            lane = next(iter(self._lanes))
            waiting = self._lanes.pop(lane)
            called = waiting.popleft()
            if waiting:
                self._lanes[lane] = waiting
            if not called.cancelled():
                called.set_result(None)
                return
        self._free += 1
        if self._free == self._size:
            self._closing = asyncio.get_running_loop().call_later(self._idle_seconds, self._close)

    def _close(self) -> None:
        running, self._running = self._running, None
        if running:
            running.close()


class Processes:
    def __init__(self, size: int, gives_way: bool) -> None:
        # A fork would copy the server's threads, sockets and every table's secrets.
        context = multiprocessing.get_context("spawn")
        self._notices: SimpleQueue[str] = context.SimpleQueue()
        self._notice = ""
        self._pool = ProcessPoolExecutor(size, context, worker.start, (self._notices, gives_way))
        self._children: set[multiprocessing.process.BaseProcess] = set()
        self.is_warm = False

    async def run(self, work: Callable[[], T]) -> T:
        others = set(multiprocessing.active_children())
        with ctrl_c_held():
            job = self._pool.submit(work)
        self._children |= set(multiprocessing.active_children()) - others
        return await asyncio.wrap_future(job)

    def notice(self) -> str | None:
        while not self._notices.empty():
            self._notice = self._notices.get()
        return self._notice or None

    def close(self) -> None:
        """At once: compiled work cannot be asked to stop."""
        for child in self._children:
            child.kill()
        self._pool.shutdown(wait=False)
