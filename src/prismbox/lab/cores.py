"""An executor with a process for each of this machine's cores."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, InvalidStateError, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import ParamSpec, TypeVar

from prismbox.bots.processes import ctrl_c_held, follow_parent

THREAD_LIMITS = ("NUMBA_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS")
# Windows can wait on no more.
MAX_PROCESSES = 61 if os.name == "nt" else 1024

P = ParamSpec("P")
T = TypeVar("T")


def cores() -> int:
    """Those that this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, MAX_PROCESSES)


class _Pool(ProcessPoolExecutor):
    def submit(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        with ctrl_c_held():
            future = super().submit(work, *args, **kwargs)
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
def all_cores() -> Iterator[Executor]:
    """On Ctrl-C or an error, games under way are abandoned, not waited for."""
    others = set(multiprocessing.active_children())
    # A fork is unsafe beside threads, and a progress bar has one.
    with _Pool(cores(), multiprocessing.get_context("spawn"), _start) as pool:
        try:
            yield pool
        except BaseException:
            for child in set(multiprocessing.active_children()) - others:
                child.terminate()
            raise
