"""Runs compiled work on every core."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from prismbox.engine.cores import usable_cores

A = TypeVar("A")
B = TypeVar("B")


def cores() -> int:
    """Those that this process may use, unless NUMBA_NUM_THREADS says otherwise."""
    if (asked := os.environ.get("NUMBA_NUM_THREADS", "").strip()).isdecimal() and int(asked):
        return int(asked)
    return usable_cores()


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
