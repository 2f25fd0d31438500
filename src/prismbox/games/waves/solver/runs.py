"""Runs the search, on all cores once it proves worth starting them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.mine import Mine
from prismbox.games.waves.questions import Answer
from prismbox.games.waves.solver.kernels.boxes import CASE, DESK, LEVEL, NONE
from prismbox.games.waves.solver.kernels.roulette import SPREAD_UNIT
from prismbox.games.waves.solver.kernels.search import JOB, MAX_CASES, MAX_LEVELS, search
from prismbox.games.waves.solver.kernels.tables import GEMS
from prismbox.games.waves.solver.kit import Kit, Slots, records
from prismbox.games.waves.solver.roots import MIRROR_IMAGES, roots_of, unmirrored, waves_of
from prismbox.games.waves.solver.threads import cores, in_threads

Memory = tuple[NDArray[Any], NDArray[Any], NDArray[Any]]  # a desk, its levels and its cases

NO_LIMIT = 2**56
# Starting threads costs about as much as this.
SMALL_WORK = 300_000
ALONE_WORK = 50_000_000
# About half a second.
LONG_WORK = 500_000_000
NO_MINES: Slots = np.empty((0, GEMS), np.uint8)


@dataclass(frozen=True)
class Run:
    mines: Slots  # those that it kept
    is_full: bool  # it ran out of room for them
    is_whole: bool  # it was not ended by its limit, nor by that; a count goes on when full
    work: int
    count: int  # if it counted
    variance: float  # of the number of mines


class Problem:
    """`placed` gems must lie just so and `barred` ones must not; a `denied` cell must differ."""

    def __init__(
        self,
        kit: Kit,
        answers: Sequence[Answer],
        placed: Mine = (),
        barred: Mine = (),
        denied: Answer | None = None,
    ) -> None:
        self._kit = kit
        self._roots = roots_of(kit, answers, placed, barred, denied)
        self._waves = waves_of(answers)
        self._is_blank = not (answers or placed or barred or denied)
        self.work = 0

    @property
    def candidates(self) -> float:
        """No fewer than the ways to place the pieces, by the cells' answers alone."""
        sizes = np.bitwise_count(self._roots["open"]).sum(axis=2)
        is_free = self._roots["free"][:, None] >> np.arange(GEMS) & 1
        return max(float(np.where(is_free, sizes, 1.0).prod(axis=1).sum()), 1)

    def count(self, limit: float = NO_LIMIT, check: Callable[[], None] = lambda: None) -> Run:
        """A count that proves long calls `check`, which may raise to end it."""
        search = self._counting()
        if not search.reaches_end(min(limit, LONG_WORK)) and limit > LONG_WORK:
            check()
        run = self._outcome(search, limit)
        return replace(run, count=run.count * (MIRROR_IMAGES if self._is_blank else 1))

    def cost(self, breadth: int, floor: float = 0, limit: float = NO_LIMIT) -> int | None:
        """The work that a count is expected to take, or None if that is past the limit.

        It counts about `breadth` boxes at each depth, and at least the share `floor` of them.
        """
        search = self._counting(breadth=breadth, floor=floor)
        if not search.reaches_end(limit):
            return None
        self.work += search.total("work")
        return search.total("expected")

    def keep(
        self,
        chance: float,
        room: int,
        seed: int = 0,
        limit: float = NO_LIMIT,
        focus: float = 0,
        is_counting: bool = False,
    ) -> Run:
        """Keeps each mine that fits with this chance. Threads do not change the outcome.

        With a `focus`, it enters a box with that chance for each mine that it guesses to be there.
        """
        settings = {"chance": chance, "seed": seed, "focus": focus, "is_counting": is_counting}
        return self._outcome(_Search(self._kit, self._waves, self._roots, room, settings), limit)

    def first(self, most: int, limit: float) -> Run:
        """Lists mines until there are more than `most`.

        It uses one thread: among several, whether that or the limit came first would be a race.
        """
        search = _Search(self._kit, self._waves, self._roots, most, {"chance": 1}, threads=1)
        return self._outcome(search, limit)

    def effort(self) -> int:
        return self._counting().tried_alone()

    def _counting(self, **settings: float) -> "_Search":
        roots = unmirrored(self._kit, self._roots) if self._is_blank else self._roots
        return _Search(self._kit, self._waves, roots, 0, {"is_counting": True, **settings})

    def _outcome(self, search: "_Search", limit: float) -> Run:
        # Where a run is cut short depends on the threads, so nothing of that is told or charged.
        if not search.reaches_end(limit):
            self.work += 0 if search.is_full else int(limit)
            return Run(NO_MINES, search.is_full, False, 0, 0, 0)
        mines = NO_MINES if search.is_full else search.mines[: search.total("found")]
        work = search.total("work")
        mines.view(np.uint64).sort(axis=0)
        self.work += work
        variance = search.total("spread") / SPREAD_UNIT
        return Run(mines, search.is_full, True, work, search.total("counted"), variance)


class _Search:
    """A job, and each thread's memory. It can be taken further by raising its limit."""

    def __init__(
        self,
        kit: Kit,
        waves: NDArray[Any],
        roots: NDArray[Any],
        room: int,
        settings: dict[str, float],
        threads: int | None = None,
    ) -> None:
        self._threads = threads or cores()
        self._tables, self._roots = kit.tables, roots
        self._job = np.zeros(1, JOB)
        self._job["waves"] = waves
        for name, value in settings.items():
            self._job[name] = value
        self.mines = np.empty((room, GEMS), np.uint8)
        self._memories = [_memory()]
        self._limit = -1

    @property
    def is_full(self) -> bool:
        return bool(self._job["is_full"][0])

    def total(self, name: str) -> int:
        return int(self._job[name][0, 0])

    def reaches_end(self, limit: float) -> bool:
        limit = int(min(limit, NO_LIMIT))
        while self._limit < min(spent := self._spent(), limit) and not self._is_halted():
            is_alone = self._limit < 0 or self._threads == 1
            # Alone, it returns now and then, or Ctrl-C would not be heard.
            stride = SMALL_WORK if self._limit < 0 else ALONE_WORK
            self._job["limit"] = self._limit = min(spent + stride, limit) if is_alone else limit
            if is_alone:
                self._work(self._memories[0])
            else:
                self._memories += [_memory() for _ in range(len(self._memories), self._threads)]
                in_threads(self._work, self._memories, stop=lambda: self._job["limit"].fill(-1))
        return spent <= limit and not self._is_halted()

    def tried_alone(self) -> int:
        self._job["limit"] = NO_LIMIT
        self._work(self._memories[0])
        return int(self._memories[0][0]["tried"][0])

    def _is_halted(self) -> bool:
        return self.is_full and not self._job["is_counting"][0]

    def _spent(self) -> int:
        return max(self.total("work"), self.total("expected"))

    def _work(self, memory: Memory) -> None:
        search(self._tables, self._job, self._roots, *memory, self.mines)


def _memory() -> Memory:
    desk = records(DESK, 1)
    desk["depth"] = desk["ticket"] = NONE
    return desk, records(LEVEL, MAX_LEVELS), np.empty(MAX_CASES, CASE)
