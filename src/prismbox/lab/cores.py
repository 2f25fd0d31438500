"""An executor with a process for each of this machine's cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import (
    BrokenExecutor,
    Executor,
    Future,
    InvalidStateError,
    ProcessPoolExecutor,
)
from contextlib import contextmanager, suppress
from functools import partial
from typing import ParamSpec, TypeVar

from prismbox.bots.processes import ctrl_c_held, follow_parent
from prismbox.engine.cores import usable_cores

THREAD_LIMITS = ("NUMBA_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS")
# Windows can wait on no more.
MAX_PROCESSES = 61 if os.name == "nt" else 1024

P = ParamSpec("P")
T = TypeVar("T")


def cores() -> int:
    """Those that this process may use."""
    return min(usable_cores(), MAX_PROCESSES)


class _Pool(Executor):
    """After one of its processes has died, it starts afresh."""

    def __init__(self, workers: int) -> None:
        # A fork is unsafe beside threads, and a progress bar has one.
        spawning = multiprocessing.get_context("spawn")
        self._new_pool = partial(ProcessPoolExecutor, workers, spawning, _start)
        self._pool = self._new_pool()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._pool.shutdown(wait, cancel_futures=cancel_futures)

    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with ctrl_c_held():
            try:
                future = self._pool.submit(work, *args, **kwargs)
            except BrokenExecutor:
                self._pool.shutdown()
                self._pool = self._new_pool()
                future = self._pool.submit(work, *args, **kwargs)
        # When a process ends, Python 3.11 fails even the cancelled futures, and prints a traceback.
        tolerant = partial(_unless_cancelled, future.set_exception)
        future.set_exception = tolerant  # type: ignore[method-assign]
        return future


def _unless_cancelled(
    fail: Callable[[BaseException | None], None], exception: BaseException | None
) -> None:
    with suppress(InvalidStateError):
        fail(exception)


def _start() -> None:
    follow_parent()
    # Every core has a process already.
    os.environ.update(dict.fromkeys(THREAD_LIMITS, "1"))


@contextmanager
def all_cores(workers: int | None = None) -> Iterator[Executor]:
    """On Ctrl-C or an error, games under way are abandoned, not waited for."""
    others = set(multiprocessing.active_children())
    with _Pool(workers or cores()) as pool:
        try:
            yield pool
        except BaseException:
            for child in set(multiprocessing.active_children()) - others:
                child.terminate()
            raise
