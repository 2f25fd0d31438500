"""A pool of worker processes that start on demand, exit when idle, and are shared fairly."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures.process import BrokenProcessPool
from contextlib import asynccontextmanager
from functools import partial
from multiprocessing.queues import SimpleQueue
from typing import TypeVar

from prismbox.server.workers import jobs
from prismbox.system.process_pool import SPAWN, ProcessPool

T = TypeVar("T")


class FairPool:
    """Clients take turns, so a job waits for at most one job of each other client."""

    def __init__(self, size: int, idle_seconds: float, low_priority: bool = False) -> None:
        self._low_priority = low_priority
        self._size = self._free = size
        self._idle_seconds = idle_seconds
        self._waiting: dict[Hashable, deque[asyncio.Future[None]]] = {}
        self._idle_timer: asyncio.TimerHandle | None = None
        self._running: Processes | None = None
        self._is_stopped = False

    def notice(self) -> str | None:
        return self._running.notice() if self._running else None

    @asynccontextmanager
    async def turn(self, client: Hashable) -> AsyncIterator["Processes"]:
        """Waits for the client's turn. After a timeout or a crash, the processes are replaced."""
        await self._acquire(client)
        if self._idle_timer:
            self._idle_timer.cancel()
        running = None
        try:
            if self._is_stopped:
                raise BrokenProcessPool
            running = self._running = self._running or Processes(self._size, self._low_priority)
            yield running
        except (BrokenProcessPool, TimeoutError):
            if running is self._running:
                self._close()
            raise
        finally:
            self._release()

    def stop(self) -> None:
        self._is_stopped = True
        self._close()

    async def _acquire(self, client: Hashable) -> None:
        if self._free:
            self._free -= 1
            return
        granted = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(client, deque()).append(granted)
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():
                self._release()
            raise

    def _release(self) -> None:
        """Gives a free place to the next client, or starts the idle timer if none is in use."""
        while self._waiting:
            client = next(iter(self._waiting))
            queue = self._waiting.pop(client)
            granted = queue.popleft()
            if queue:
                self._waiting[client] = queue
            if not granted.cancelled():
                granted.set_result(None)
                return
        self._free += 1
        if self._free == self._size:
            self._idle_timer = asyncio.get_running_loop().call_later(
                self._idle_seconds, self._close
            )

    def _close(self) -> None:
        running, self._running = self._running, None
        if running:
            running.kill()
            running.shutdown(wait=False)


class Processes(ProcessPool):
    def __init__(self, size: int, low_priority: bool) -> None:
        self._notices: SimpleQueue[str] = SPAWN.SimpleQueue()
        self._notice = ""
        super().__init__(size, partial(jobs.initialize, self._notices, low_priority))
        self.is_warm = False

    async def run(self, job: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.submit(job))

    def notice(self) -> str | None:
        """Returns the workers' latest progress message, unless it has been withdrawn."""
        while not self._notices.empty():
            self._notice = self._notices.get()
        return self._notice or None
