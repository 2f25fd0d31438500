"""Hands numbered games to an executor in batches, and gives their results back in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import dataclass
from time import perf_counter
from typing import Generic, TypeVar

# Batches under way. Enough to keep the workers busy, while a long run stays small in memory.
IN_FLIGHT = 32
IN_FLIGHT_EACH = 8  # for each worker
# Long enough to make the handing out cheap, and short enough to lose little to a stop.
BATCH_SECONDS = 0.3
MAX_BATCH = 200
# Of one batch. A game that ends its process every time must not be tried for ever.
MAX_DEATHS = 3

T = TypeVar("T")


class Halted(Exception):
    """The games cannot go on, though the input was good. The message is fit to show."""


@dataclass(eq=False)
class Job(Generic[T]):
    play: Callable[[int], T]  # it must pickle, and depend on the number alone
    numbers: range
    batch: int = 1


@dataclass
class _Batch(Generic[T]):
    job: Job[T]
    numbers: range
    future: Future[tuple[list[T], float]]


def in_order(
    executor: Executor, jobs: Iterable[Job[T]], workers: int = 1
) -> Iterator[tuple[Job[T], int, T]]:
    """Each job's results, with their numbers. The executor is left running."""
    pending: deque[_Batch[T]] = deque()
    try:
        for job in jobs:
            left = job.numbers
            while left:
                numbers, left = left[: job.batch], left[job.batch :]
                pending.append(_Batch(job, numbers, executor.submit(_played, job.play, numbers)))
                if len(pending) >= max(IN_FLIGHT, IN_FLIGHT_EACH * workers):
                    yield from _oldest(executor, pending)
        while pending:
            yield from _oldest(executor, pending)
    finally:
        for batch in pending:
            batch.future.cancel()


def _oldest(executor: Executor, pending: deque[_Batch[T]]) -> Iterator[tuple[Job[T], int, T]]:
    for _ in range(MAX_DEATHS):
        try:
            results, seconds = pending[0].future.result()
            break
        except BrokenExecutor:
            # One process that dies takes every unfinished batch with it.
            for each in [each for each in pending if each.future.exception()]:
                each.future = executor.submit(_played, each.job.play, each.numbers)
    else:
        raise Halted("The processes that play the games keep dying. Is memory short?")
    batch = pending.popleft()
    fitting = int(BATCH_SECONDS * len(results) / max(seconds, 1e-6))
    # It grows by steps, since one quick game says little about the next.
    batch.job.batch = max(min(fitting, 2 * batch.job.batch, MAX_BATCH), 1)
    for number, result in zip(batch.numbers, results, strict=True):
        yield batch.job, number, result


def _played(play: Callable[[int], T], numbers: range) -> tuple[list[T], float]:
    start = perf_counter()
    return [*map(play, numbers)], perf_counter() - start
