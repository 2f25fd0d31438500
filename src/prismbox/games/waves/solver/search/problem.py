"""Runs the search kernel: first on one thread, and on every core if it proves long."""

import os
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.board.mine import Mine
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.solver.kernels.boxes import CASE, LEVEL, NONE, THREAD
from prismbox.games.waves.solver.kernels.sampling import VARIANCE_UNIT
from prismbox.games.waves.solver.kernels.search import JOB, MAX_CASES, MAX_LEVELS, search
from prismbox.games.waves.solver.kernels.tables import GEMS
from prismbox.games.waves.solver.kernels.vectors import Row
from prismbox.games.waves.solver.search.constraints import (
    MIRROR_IMAGES,
    one_mirror_image,
    starting_boxes,
    wave_constraints,
)
from prismbox.games.waves.solver.search.piece_set import MineRows, PieceSet, aligned_records
from prismbox.system.cores import usable_cores

Memory = tuple[NDArray[Any], NDArray[Any], NDArray[Any]]  # one thread's state, levels and cases

NO_LIMIT = 2**56
# Starting threads costs about this much work.
THREAD_START_WORK = 300_000
# A search on one thread returns to Python after this much, so that Ctrl-C is noticed.
STRIDE_WORK = 50_000_000
# A count is long after this much work, which is about half a second.
LONG_WORK = 500_000_000
NO_MINES: MineRows = np.empty((0, GEMS), np.uint8)

A = TypeVar("A")
B = TypeVar("B")


@dataclass(frozen=True)
class Run:
    mines: MineRows  # those that it kept
    is_full: bool  # it found more than its capacity
    is_finished: bool  # neither the limit nor being full stopped it; a count continues when full
    work: int
    count: int  # if it counted
    variance: float  # of the number of mines


class Problem:
    """The search under the constraints that `Solver` takes. `work` is the total of all its runs."""

    def __init__(
        self,
        piece_set: PieceSet,
        answers: Sequence[Answer],
        placed: Mine = (),
        barred: Mine = (),
        denied: Answer | None = None,
        within: Row | None = None,
    ) -> None:
        self._boxes = boxes = starting_boxes(piece_set, answers, placed, barred, denied, within)
        self._search = partial(_Search, piece_set, wave_constraints(answers))
        # With no constraint, mirror images are alike, so only one of each is counted.
        self._is_unconstrained = not (answers or placed or barred or denied) and within is None
        counted = one_mirror_image(piece_set, boxes) if self._is_unconstrained else boxes
        self._counting_search = partial(self._search, counted, 0, is_counting=True)
        self.work = 0

    @property
    def candidates(self) -> float:
        """Returns an upper bound on the number of mines, from the cells' answers alone."""
        sizes = np.bitwise_count(self._boxes["open"]).sum(axis=2)
        is_free = self._boxes["free"][:, None] >> np.arange(GEMS) & 1
        return max(float(np.where(is_free, sizes, 1.0).prod(axis=1).sum()), 1)

    def count(self, limit: float = NO_LIMIT, check: Callable[[], None] = lambda: None) -> Run:
        search = self._counting_search()
        if not search.run_until(min(limit, LONG_WORK)) and limit > LONG_WORK:
            check()
        run = self._finish(search, limit)
        return replace(run, count=run.count * (MIRROR_IMAGES if self._is_unconstrained else 1))

    def cost(self, breadth: int, min_share: float = 0, limit: float = NO_LIMIT) -> int | None:
        """Forecasts the work of a count, or returns None if that is past the limit.

        It searches about `breadth` boxes at each depth, and at least `min_share` of them.
        """
        search = self._counting_search(breadth=breadth, min_share=min_share)
        if not search.run_until(limit):
            return None
        self.work += search.total("work")
        return search.total("expected")

    def keep(
        self,
        chance: float,
        capacity: int,
        seed: int = 0,
        limit: float = NO_LIMIT,
        entry_rate: float = 0,
        is_counting: bool = False,
    ) -> Run:
        """Keeps each mine that fits with this chance, alike on any number of threads.

        With an `entry_rate`, it enters a box only with that chance times the mines that it guesses
        are there.
        """
        search = self._search(
            self._boxes,
            capacity,
            chance=chance,
            seed=seed,
            entry_rate=entry_rate,
            is_counting=is_counting,
        )
        return self._finish(search, limit)

    def first(self, most: int, limit: float) -> Run:
        """Lists mines until there are more than `most`.

        It uses one thread. With several, it would be a race whether that or the limit came first.
        """
        return self._finish(self._search(self._boxes, most, threads=1, chance=1), limit)

    def examples(self, most: int, limit: float) -> tuple[MineRows, bool]:
        """Returns up to `most` mines, found on one thread, and whether there is no other."""
        search = self._search(self._boxes, most, threads=1, chance=1)
        is_finished = search.run_until(limit)
        self.work += search.total("work")
        return search.mines[: search.total("found")], is_finished

    def effort(self) -> int:
        """Counts the branches of a count, on one thread, since each would count the top levels."""
        search = self._counting_search(threads=1)
        search.run_until(NO_LIMIT)
        return search.total("tried")

    def _finish(self, search: "_Search", limit: float) -> Run:
        # Where a run is cut short depends on the threads, so its partial results are dropped.
        if not search.run_until(limit):
            self.work += 0 if search.is_full else int(limit)
            return Run(NO_MINES, search.is_full, False, 0, 0, 0)
        mines = NO_MINES if search.is_full else search.mines[: search.total("found")]
        work = search.total("work")
        mines.view(np.uint64).sort(axis=0)
        self.work += work
        variance = search.total("variance") / VARIANCE_UNIT
        return Run(mines, search.is_full, True, work, search.total("counted"), variance)


class _Search:
    """One job, with each thread's memory. It can be resumed with a higher limit."""

    def __init__(
        self,
        piece_set: PieceSet,
        waves: NDArray[Any],
        boxes: NDArray[Any],
        capacity: int,
        threads: int | None = None,
        **settings: float,
    ) -> None:
        self._threads = threads or cores()
        self._tables, self._boxes = piece_set.tables, boxes
        self._job = np.zeros(1, JOB)
        self._job["waves"] = waves
        for name, value in settings.items():
            self._job[name] = value
        self.mines = np.empty((capacity, GEMS), np.uint8)
        self._memories = [_new_memory()]
        self._limit = -1

    @property
    def is_full(self) -> bool:
        return bool(self._job["is_full"][0])

    def total(self, name: str) -> int:
        return int(self._job[name][0, 0])

    def run_until(self, limit: float) -> bool:
        """Searches until the end or the limit, and returns whether it reached the end."""
        limit = int(min(limit, NO_LIMIT))
        while self._limit < min(spent := self._spent(), limit) and not self._is_halted():
            is_alone = self._limit < 0 or self._threads == 1
            stride = THREAD_START_WORK if self._limit < 0 else STRIDE_WORK
            self._job["limit"] = self._limit = min(spent + stride, limit) if is_alone else limit
            if is_alone:
                self._work(self._memories[0])
            else:
                self._memories += [_new_memory() for _ in range(len(self._memories), self._threads)]
                in_threads(self._work, self._memories, stop=lambda: self._job["limit"].fill(-1))
        return spent <= limit and not self._is_halted()

    def _is_halted(self) -> bool:
        return self.is_full and not self._job["is_counting"][0]

    def _spent(self) -> int:
        return max(self.total("work"), self.total("expected"))

    def _work(self, memory: Memory) -> None:
        search(self._tables, self._job, self._boxes, *memory, self.mines)


def _new_memory() -> Memory:
    thread = aligned_records(THREAD, 1)
    thread["depth"] = thread["ticket"] = NONE
    return thread, aligned_records(LEVEL, MAX_LEVELS), np.empty(MAX_CASES, CASE)


def cores() -> int:
    """Returns the number of cores that this process may use, unless NUMBA_NUM_THREADS sets it."""
    if (asked := os.environ.get("NUMBA_NUM_THREADS", "").strip()).isdecimal() and int(asked):
        return int(asked)
    return usable_cores()


def in_threads(
    work: Callable[[A], B], parts: Iterable[A], stop: Callable[[], None] = lambda: None
) -> list[B]:
    """Maps `work` over the parts in threads, and calls `stop` on Ctrl-C or an error.

    The threads end with the call, so that the process may fork afterwards.
    """
    if sys.platform == "emscripten":
        # Python in a browser has no threads.
        return list(map(work, parts))
    pool = ThreadPoolExecutor(cores())
    try:
        return list(pool.map(work, parts))
    except BaseException:
        stop()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
