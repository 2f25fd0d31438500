"""An executor with a process for each of this machine's cores."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from typing import ParamSpec, TypeVar

from prismbox.system.cores import usable_cores
from prismbox.system.process_pool import ProcessPool

THREAD_LIMITS = ("NUMBA_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS")
# Windows cannot wait on more than 61 processes.
MAX_PROCESSES = 61 if os.name == "nt" else 1024

P = ParamSpec("P")
T = TypeVar("T")


def cores() -> int:
    return min(usable_cores(), MAX_PROCESSES)


@contextmanager
def local_executor(workers: int | None = None) -> Iterator[Executor]:
    """Yields the executor. On Ctrl-C or an error, it abandons the games that are under way."""
    executor = _RestartingExecutor(workers or cores())
    try:
        yield executor
    except BaseException:
        executor.pool.kill()
        raise
    finally:
        executor.pool.shutdown()


class _RestartingExecutor(Executor):
    def __init__(self, workers: int) -> None:
        self._workers = workers
        self.pool = ProcessPool(workers, _use_one_thread)

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        try:
            return self.pool.submit(job, *args, **kwargs)
        except BrokenExecutor:
            # The others may be waiting for a lock that the dead process held.
            self.pool.kill()
            self.pool.shutdown()
            self.pool = ProcessPool(self._workers, _use_one_thread)
            return self.pool.submit(job, *args, **kwargs)


def _use_one_thread() -> None:
    # Every core has a process already.
    os.environ.update(dict.fromkeys(THREAD_LIMITS, "1"))
