"""The one thread that uses the database. Changes that wait together share a commit."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Executable
from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError

from prismbox.server.errors import Code, Refusal
from prismbox.server.logs import logger
from prismbox.server.store.database import Database, Supplanted
from prismbox.server.store.place import drivers_cause

# More than SQLite waits for a lock, and less than the page waits for a reply.
PATIENCE = 7
UNAVAILABLE = "The server cannot use its database just now. Try again in a moment."
DISK_FULL = "The server's disk is full, so it cannot save. Try again once its host has made room."

T = TypeVar("T")
# Each statement, with its rows.
Change = Mapping[Executable, Sequence[Mapping[str, Any]]]


class _Job(NamedTuple):
    work: Change | Callable[[Connection], Any]
    outcome: asyncio.Future[Any]


class Clerk:
    def __init__(self, database: Database, order: Sequence[Executable]) -> None:
        """`order` has every statement of a change, in an order that the foreign keys allow."""
        self.is_supplanted = False
        self._database = database
        self._order = order
        self._has_failed = False
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        # A database that hangs must not hold up our exit.
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    async def write(self, change: Change) -> None:
        """Returns once it is on disk. If it is refused, it may still have got there."""
        await self._ask(change)
        if self._has_failed:
            self._has_failed = False
            logger.info("The database works again.")

    async def run(self, work: Callable[[Connection], T]) -> T:
        """In a transaction of its own, after every earlier change."""
        result: T = await self._ask(work)
        return result

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join, PATIENCE)

    async def _ask(self, work: Change | Callable[[Connection], Any]) -> Any:
        job = _Job(work, self._loop.create_future())
        self._jobs.put(job)
        giving_up = self._loop.call_later(PATIENCE, _settle, [job], TimeoutError())
        try:
            return await job.outcome
        except (SQLAlchemyError, TimeoutError) as error:
            cause = drivers_cause(error) or f"no answer in {PATIENCE} s"
            self._has_failed = True
            self.is_supplanted |= isinstance(error, Supplanted)
            logger.error("The database failed: %s.", cause)
            is_full = "disk is full" in cause or "No space left" in cause
            raise Refusal(
                Code.STORE_UNAVAILABLE, DISK_FULL if is_full else UNAVAILABLE, 1
            ) from None
        finally:
            giving_up.cancel()

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += (self._jobs.get() for _ in range(self._jobs.qsize()))
            jobs = [job for job in waiting if job and not job.outcome.done()]
            if changes := [job for job in jobs if not callable(job.work)]:
                self._commit(changes)
            for job in jobs:
                if callable(job.work) and not job.outcome.done():
                    self._tell([job], self._attempt(job.work))
            if None in waiting:
                self._database.close()
                return

    def _commit(self, jobs: Sequence[_Job]) -> None:
        rows = defaultdict[Executable, list[Mapping[str, Any]]](list)
        for job in jobs:
            assert not callable(job.work)
            for statement, more in job.work.items():
                rows[statement] += more

        def write(connection: Connection) -> None:
            for statement in self._order:
                if rows[statement]:
                    connection.execute(statement, rows[statement])

        outcome = self._attempt(write)
        if isinstance(outcome, IntegrityError | DataError) and len(jobs) > 1:
            # One table's fault is not the others'.
            for job in jobs:
                self._commit([job])
        else:
            self._tell(jobs, outcome)

    def _attempt(self, work: Callable[[Connection], object]) -> object:
        try:
            with self._database.begin() as connection:
                return work(connection)
        except Exception as error:
            return error

    def _tell(self, jobs: Iterable[_Job], outcome: object) -> None:
        self._loop.call_soon_threadsafe(_settle, jobs, outcome)


def _settle(jobs: Iterable[_Job], outcome: object) -> None:
    for job in jobs:
        if job.outcome.done():
            continue
        if isinstance(outcome, Exception):
            job.outcome.set_exception(outcome)
        else:
            job.outcome.set_result(outcome)
