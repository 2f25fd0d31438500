"""Runs compiled work on every core."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numba

A = TypeVar("A")
B = TypeVar("B")


def cores() -> int:
    """Those that this process may use, unless NUMBA_NUM_THREADS says otherwise."""
    return int(numba.config.NUMBA_NUM_THREADS)


def in_threads(
    work: Callable[[A], B], parts: Iterable[A], stop: Callable[[], None] = lambda: None
) -> list[B]:
    """The threads end with the call, so a process may fork afterwards. Ctrl-C calls `stop`."""
    pool = ThreadPoolExecutor(cores())
    try:
        return list(pool.map(work, parts))
    except BaseException:
        stop()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
