"""The one thread that uses the database. Changes that are queued together share a commit."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from queue import SimpleQueue
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Executable
from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError

from prismbox.engine.messages import Message
from prismbox.server.logs import logger
from prismbox.server.store.backends import driver_message
from prismbox.server.store.database import Database, DatabaseTakenOver
from prismbox.tables.refusals import Code, Refusal

# Longer than SQLite waits for a lock, and shorter than the page waits for a reply.
TIMEOUT_SECONDS = 7
UNAVAILABLE = Message("The server cannot use its database just now. Try again in a moment.")
DISK_FULL = Message(
    "The server's disk is full, so it cannot save. Try again once its host has made room."
)

T = TypeVar("T")
# The rows to execute with each statement.
Change = Mapping[Executable, Sequence[Mapping[str, Any]]]


class _Job(NamedTuple):
    work: Change | Callable[[Connection], Any]
    outcome: asyncio.Future[Any]


class Writer:
    def __init__(self, database: Database, order: Sequence[Executable]) -> None:
        """`order` lists every statement that a change may use, in foreign-key order."""
        self.is_taken_over = False
        self._database = database
        self._order = order
        self._has_failed = False
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        # A daemon, so that a database that hangs cannot keep the process from exiting.
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    async def write(self, change: Change) -> None:
        """Returns once the change is on disk. After a Refusal, it may or may not be there."""
        await self._submit(change)
        if self._has_failed:
            self._has_failed = False
            logger.info("The database works again.")

    async def run(self, work: Callable[[Connection], T]) -> T:
        """Calls `work` in a transaction of its own, after every earlier change."""
        result: T = await self._submit(work)
        return result

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join, TIMEOUT_SECONDS)

    async def _submit(self, work: Change | Callable[[Connection], Any]) -> Any:
        job = _Job(work, self._loop.create_future())
        self._jobs.put(job)
        timeout = self._loop.call_later(TIMEOUT_SECONDS, _resolve, [job], TimeoutError())
        try:
            return await job.outcome
        except (SQLAlchemyError, TimeoutError) as error:
            cause = driver_message(error) or f"no answer in {TIMEOUT_SECONDS} s"
            self._has_failed = True
            self.is_taken_over |= isinstance(error, DatabaseTakenOver)
            logger.error("The database failed: %s.", cause)
            is_full = "disk is full" in cause or "No space left" in cause
            raise Refusal(
                Code.STORE_UNAVAILABLE, DISK_FULL if is_full else UNAVAILABLE, 1
            ) from None
        finally:
            timeout.cancel()

    def _work(self) -> None:
        while True:
            waiting = [self._jobs.get()]
            waiting += (self._jobs.get() for _ in range(self._jobs.qsize()))
            jobs = [job for job in waiting if job and not job.outcome.done()]
            if changes := [job for job in jobs if not callable(job.work)]:
                self._commit(changes)
            for job in jobs:
                if callable(job.work) and not job.outcome.done():
                    self._report([job], self._attempt(job.work))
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
            # Retry one by one, so that one table's bad change does not fail the others.
            for job in jobs:
                self._commit([job])
        else:
            self._report(jobs, outcome)

    def _attempt(self, work: Callable[[Connection], object]) -> object:
        try:
            with self._database.begin() as connection:
                return work(connection)
        except Exception as error:
            return error

    def _report(self, jobs: Iterable[_Job], outcome: object) -> None:
        self._loop.call_soon_threadsafe(_resolve, jobs, outcome)


def _resolve(jobs: Iterable[_Job], outcome: object) -> None:
    for job in jobs:
        if job.outcome.done():
            continue
        if isinstance(outcome, Exception):
            job.outcome.set_exception(outcome)
        else:
            job.outcome.set_result(outcome)
