"""The work that leaves the server's process: bots, the solver, reviews and long files."""

import asyncio
import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from prismbox.bots.own.bot import OwnBot
from prismbox.bots.pace import Decision
from prismbox.engine.perspective import Perspective
from prismbox.server import worker
from prismbox.server.errors import Code, Refusal
from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.server.pool import Pool
from prismbox.server.visitors import ADDRESS, Allowance

IDLE_SECONDS = 300.0
MAX_PROCESSES = 4
# A decision that takes longer than this is explained, if its worker has said why.
PATIENCE = 0.3
LONGEST_PATIENCE = 2.0
# Of a worker's time, for an address that has had so many of the longest jobs.
SHARE = 0.25
LONG_JOBS = 4
SHORT_TEXT = 1024
READ_SECONDS = 10

Tell = Callable[[str | None], None]
T = TypeVar("T")


class Workers:
    def __init__(self, limits: Limits, idle_seconds: float = IDLE_SECONDS) -> None:
        self._plain = Pool(min(worker.spare_cores(), MAX_PROCESSES), idle_seconds)
        self._solving, self._reviewing = (Pool(1, idle_seconds, gives_way=True) for _ in range(2))
        # One for each own bot, so that one that hangs holds up only its own tables.
        self._own: dict[OwnBot, Pool] = defaultdict(partial(Pool, 1, idle_seconds, gives_way=True))
        self._solver = _Desk(
            "solver", self._solving, limits.solver_seconds, limits.solver_queue, worker.warm_up
        )
        self._reader = _Desk("reader", self._plain, READ_SECONDS, limits.solver_queue, os.getpid)
        self._reviewer = _Desk(
            "reviewer", self._reviewing, limits.review_seconds, limits.solver_queue, os.getpid
        )

    async def read(self, size: int, work: Callable[[], T]) -> T:
        """Something that a caller typed or chose. A long one can take a second to make sense of."""
        return work() if size <= SHORT_TEXT else await self._reader.serve(work)

    async def choose(self, level: str, seed: str, perspective: Perspective, tell: Tell) -> str:
        """The perspective is pickled on its way, so the bot gets nothing beyond it."""
        pool = self._solving if perspective.game.has_solver else self._plain

        async def decide() -> Decision:
            # A bot is never refused. Its table has only one decision waiting.
            async with pool.turn(("bots", ADDRESS.get())) as processes:
                return await processes.run(partial(worker.choose, level, seed, perspective))

        deciding, patience = asyncio.create_task(decide()), PATIENCE
        try:
            while not (await asyncio.wait([deciding], timeout=patience))[0]:
                tell(pool.notice())
                patience = min(1.2 * patience, LONGEST_PATIENCE)
        finally:
            deciding.cancel()
        action, hold = deciding.result()
        # Held here, so that the worker is free for other tables.
        await asyncio.sleep(hold)
        return action

    async def choose_own(self, own: OwnBot, seed: str, perspective: Perspective) -> str:
        async with self._own[own].turn(ADDRESS.get()) as processes:
            return await processes.run(partial(worker.choose_own, own, seed, perspective))

    async def solve(self, work: Callable[[], T]) -> T:
        return await self._solver.serve(work)

    async def look_back(self, work: Callable[[], T]) -> T:
        """A review takes seconds, so it has a process of its own and keeps no bot waiting."""
        return await self._reviewer.serve(work)

    def forget_the_gone(self) -> None:
        for desk in (self._solver, self._reviewer, self._reader):
            desk.shares.forget_repaid()

    def close(self) -> None:
        for pool in (self._plain, self._solving, self._reviewing, *self._own.values()):
            pool.stop()


class _Desk:
    """Takes requests for one worker, within a queue, a time for each, and a share per address."""

    def __init__(
        self, name: str, pool: Pool, seconds: int, places: int, warm_up: Callable[[], object]
    ) -> None:
        self._name, self._pool, self._warm_up = name, pool, warm_up
        self._seconds, self._places = seconds, places
        self._queued: Counter[str] = Counter()
        spent = f"This address has had its share of the {name}'s time."
        self.shares = Allowance(SHARE, LONG_JOBS * seconds, spent)

    async def serve(self, work: Callable[[], T]) -> T:
        address = ADDRESS.get()
        self.shares.take(address, 0)
        if self._queued.total() >= self._places or 2 * self._queued[address] >= self._places:
            raise self._unavailable("is busy")
        self._queued[address] += 1
        try:
            return await self._run(address, work)
        except BrokenProcessPool:
            raise self._unavailable("has stopped") from None
        except TimeoutError:
            message = f"The {self._name} gives up after {self._seconds} s, and this takes longer."
            logger.warning("%s reached a limit. %s", address, message)
            raise Refusal(Code.TOO_HARD, message) from None
        finally:
            self._queued -= Counter([address])

    async def _run(self, address: str, work: Callable[[], T]) -> T:
        async with self._pool.turn(address) as processes:
            # Its earlier jobs may have used up its share meanwhile.
            self.shares.take(address, 0)
            # Starting, and perhaps compiling, is on nobody's clock.
            if not processes.is_warm:
                await processes.run(self._warm_up)
                processes.is_warm = True
            began = time.monotonic()
            try:
                return await asyncio.wait_for(processes.run(work), self._seconds)
            finally:
                self.shares.charge(address, time.monotonic() - began)

    def _unavailable(self, state: str) -> Refusal:
        message = f"The {self._name} {state}. Try again in a moment."
        return Refusal(Code.WORKER_UNAVAILABLE, message, 1)
