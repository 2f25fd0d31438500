"""Submits numbered games to an executor in batches, and yields their results in order."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import dataclass
from time import perf_counter
from typing import Generic, TypeVar

# Enough batches under way to keep the workers busy, and few enough to keep memory small.
MIN_PENDING = 32
PENDING_PER_WORKER = 8
# A batch lasts long enough to be worth submitting, yet little is lost if the run is stopped.
BATCH_SECONDS = 0.3
MAX_BATCH = 200
# A batch that kills its process every time must not be tried for ever.
MAX_ATTEMPTS = 3

T = TypeVar("T")


class RunAborted(Exception):
    """The run cannot go on, although its input was good. The message is for the user."""


@dataclass(eq=False)
class Job(Generic[T]):
    """Some games' numbers, and the function that plays one."""

    play: Callable[[int], T]  # it must pickle, and depend on the number alone
    numbers: Sequence[int]
    batch_size: int = 1


@dataclass
class _Batch(Generic[T]):
    job: Job[T]
    numbers: Sequence[int]
    future: Future[tuple[list[T], float]]


def in_order(
    executor: Executor, jobs: Iterable[Job[T]], workers: int = 1
) -> Iterator[tuple[Job[T], int, T]]:
    """Yields each game's job, number and result, in order. The executor is left running."""
    pending: deque[_Batch[T]] = deque()
    try:
        for job in jobs:
            left = job.numbers
            while left:
                numbers, left = left[: job.batch_size], left[job.batch_size :]
                future = executor.submit(_play_batch, job.play, numbers)
                pending.append(_Batch(job, numbers, future))
                if len(pending) >= max(MIN_PENDING, PENDING_PER_WORKER * workers):
                    yield from _next_results(executor, pending)
        while pending:
            yield from _next_results(executor, pending)
    finally:
        for batch in pending:
            batch.future.cancel()


def _next_results(executor: Executor, pending: deque[_Batch[T]]) -> Iterator[tuple[Job[T], int, T]]:
    """Waits for the oldest batch, yields its results, and adjusts its job's batch size."""
    for _ in range(MAX_ATTEMPTS):
        try:
            results, seconds = pending[0].future.result()
            break
        except BrokenExecutor:
            # When one process dies, every unfinished batch fails.
            for each in [each for each in pending if each.future.exception()]:
                each.future = executor.submit(_play_batch, each.job.play, each.numbers)
    else:
        raise RunAborted("The processes that play the games keep dying. Is memory short?")
    batch = pending.popleft()
    fitting = int(BATCH_SECONDS * len(results) / max(seconds, 1e-6))
    # The size at most doubles, since one quick game says little about the next.
    batch.job.batch_size = max(min(fitting, 2 * batch.job.batch_size, MAX_BATCH), 1)
    for number, result in zip(batch.numbers, results, strict=True):
        yield batch.job, number, result


def _play_batch(play: Callable[[int], T], numbers: Sequence[int]) -> tuple[list[T], float]:
    start = perf_counter()
    return [*map(play, numbers)], perf_counter() - start
