"""Sends bots' decisions, the solver's jobs, reviews and long files to worker processes."""

import asyncio
import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Literal, TypeVar

from prismbox.bots.custom.bot import CustomBot
from prismbox.bots.custom.failures import BotFailed
from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.data import Seat
from prismbox.engine.errors import BadInput
from prismbox.engine.game import Game
from prismbox.engine.messages import Message, sentences
from prismbox.engine.state import State
from prismbox.server.limits import Limits
from prismbox.server.logs import logger
from prismbox.server.net.rate_limits import ADDRESS, Allowance
from prismbox.server.workers import jobs
from prismbox.server.workers.custom_bots import CustomBots
from prismbox.server.workers.pool import FairPool
from prismbox.tables.protocols import OnNotice, WorkerDied
from prismbox.tables.refusals import Code, Refusal

IDLE_SECONDS = 300.0
MAX_PROCESSES = 4
# During a slow decision, the worker's notice is checked at an interval that grows between these.
FIRST_NOTICE_SECONDS = 0.3
MAX_NOTICE_SECONDS = 2.0
# An address may run LONG_JOBS of the longest jobs in a row. Then it gets SHARE of a worker's time.
SHARE = 0.25
LONG_JOBS = 4
# Text of up to this many bytes is read in the server's own process.
SHORT_TEXT = 1024
READ_SECONDS = 10
TRY_AGAIN = Message("Try again in a moment.")

T = TypeVar("T")


class ProcessWorkers:
    def __init__(self, limits: Limits, custom_bots: CustomBots | None = None) -> None:
        self._custom_bots = custom_bots or CustomBots()
        self._general = FairPool(min(jobs.spare_cores(), MAX_PROCESSES), IDLE_SECONDS)
        background_pool = partial(FairPool, 1, IDLE_SECONDS, low_priority=True)
        self._solving, self._reviewing = background_pool(), background_pool()
        # Each custom bot has a pool, so that one that hangs holds up only its own tables.
        self._custom: dict[CustomBot, FairPool] = defaultdict(background_pool)
        self._solver = _JobQueue(
            "solver", self._solving, limits.solver_seconds, limits.solver_queue, jobs.warm_up
        )
        self._reader = _JobQueue(
            "reader", self._general, READ_SECONDS, limits.solver_queue, os.getpid
        )
        self._reviewer = _JobQueue(
            "reviewer", self._reviewing, limits.review_seconds, limits.solver_queue, os.getpid
        )

    async def read(self, job: Callable[[], T], size: int) -> T:
        """Reads a long text in a worker, since parsing it can take a second."""
        return job() if size <= SHORT_TEXT else await self._reader.run(job)

    async def think(self, job: Callable[[], T], game: Game, on_notice: OnNotice) -> T:
        """The job is pickled on its way, so a bot gets nothing beyond its perspective."""
        pool = self._solving if game.has_solver else self._general

        async def decide() -> T:
            # Bots need no limit on their queue, since a table has only one decision waiting.
            async with pool.turn(("bots", ADDRESS.get())) as processes:
                return await processes.run(partial(jobs.think, game, job))

        deciding, interval = asyncio.create_task(decide()), FIRST_NOTICE_SECONDS
        try:
            while not (await asyncio.wait([deciding], timeout=interval))[0]:
                on_notice(pool.notice())
                interval = min(1.2 * interval, MAX_NOTICE_SECONDS)
            return deciding.result()
        except BrokenProcessPool:
            raise WorkerDied from None
        finally:
            deciding.cancel()

    def custom_bots(self, game: Game | type[Game]) -> list[str]:
        return self._custom_bots.names_for(game)

    async def ask_custom_bot(self, name: str, seed: str, state: State, seat: Seat) -> str | None:
        consequence = f"The {DEFAULT_BOT} bot takes its seat."
        try:
            if name not in self.custom_bots(state.game):
                raise BadInput(f"A table seats the bot {name!r}, which no --bot offers.")
            bot = self._custom_bots.bots[name]
            job = partial(jobs.choose_custom, bot, seed, state.perspective(seat))
            async with self._custom[bot].turn(ADDRESS.get()) as processes:
                return await processes.run(job)
        except BotFailed as failed:
            template = f"At a table of {state.game.title}, {{}} {consequence}"
            await asyncio.to_thread(self._custom_bots.failures.add, failed.record(state), template)
        except BadInput as error:
            logger.error("%s %s", error, consequence)
        except BrokenProcessPool:
            raise WorkerDied from None
        return None

    async def solve(self, job: Callable[[], T]) -> T:
        return await self._solver.run(job)

    async def review(self, job: Callable[[], T]) -> T:
        """A review takes seconds, so it has a process of its own and keeps no bot waiting."""
        return await self._reviewer.run(job)

    def forget_idle_addresses(self) -> None:
        for queue in (self._solver, self._reviewer, self._reader):
            queue.shares.forget_repaid()

    def close(self) -> None:
        for pool in (self._general, self._solving, self._reviewing, *self._custom.values()):
            pool.stop()


class _JobQueue:
    """Limits the queue's length, each job's time and each address's share."""

    def __init__(
        self,
        name: Literal["solver", "reviewer", "reader"],
        pool: FairPool,
        seconds: int,
        max_queued: int,
        warm_up: Callable[[], object],
    ) -> None:
        self._name, self._pool, self._warm_up = name, pool, warm_up
        self._seconds, self._max_queued = seconds, max_queued
        self._queued: Counter[str] = Counter()
        spent = Message(
            "{worker, select, solver {This address has had its share of the solver's time.} "
            "reviewer {This address has had its share of the reviewer's time.} "
            "other {This address has had its share of the reader's time.}}",
            worker=name,
        )
        self.shares = Allowance(SHARE, LONG_JOBS * seconds, spent)

    async def run(self, job: Callable[[], T]) -> T:
        address = ADDRESS.get()
        self.shares.take(address, 0)
        # One address may fill only half of the queue.
        if max(self._queued.total(), 2 * self._queued[address]) >= self._max_queued:
            raise self._busy()
        self._queued[address] += 1
        try:
            return await self._run_in_turn(address, job)
        except BrokenProcessPool:
            raise self._stopped() from None
        except TimeoutError:
            refusal = self._too_hard()
            logger.warning("%s reached a limit. %s", address, refusal)
            raise refusal from None
        finally:
            self._queued -= Counter([address])

    async def _run_in_turn(self, address: str, job: Callable[[], T]) -> T:
        async with self._pool.turn(address) as processes:
            # Its earlier jobs may have used up its share meanwhile.
            self.shares.take(address, 0)
            # Starting and compiling count against neither the time limit nor the share.
            if not processes.is_warm:
                await processes.run(self._warm_up)
                processes.is_warm = True
            began = time.monotonic()
            try:
                return await asyncio.wait_for(processes.run(job), self._seconds)
            finally:
                self.shares.charge(address, time.monotonic() - began)

    def _too_hard(self) -> Refusal:
        message = Message(
            "{worker, select, "
            "solver {The solver gives up after {seconds} s, and this takes longer.} "
            "reviewer {The reviewer gives up after {seconds} s, and this takes longer.} "
            "other {The reader gives up after {seconds} s, and this takes longer.}}",
            worker=self._name,
            seconds=self._seconds,
        )
        return Refusal(Code.TOO_HARD, message)

    def _busy(self) -> Refusal:
        state = Message(
            "{worker, select, solver {The solver is busy.} reviewer {The reviewer is busy.} "
            "other {The reader is busy.}}",
            worker=self._name,
        )
        return Refusal(Code.WORKER_UNAVAILABLE, sentences(state, TRY_AGAIN), 1)

    def _stopped(self) -> Refusal:
        state = Message(
            "{worker, select, solver {The solver has stopped.} "
            "reviewer {The reviewer has stopped.} other {The reader has stopped.}}",
            worker=self._name,
        )
        return Refusal(Code.WORKER_UNAVAILABLE, sentences(state, TRY_AGAIN), 1)
