"""Runs the search, on all cores once it proves worth starting them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.mine import Mine
from prismbox.games.waves.questions import Answer
from prismbox.games.waves.solver.kernels.boxes import CASE, DESK, LEVEL
from prismbox.games.waves.solver.kernels.search import COUNTING, JOB, MAX_CASES, MAX_LEVELS, search
from prismbox.games.waves.solver.kernels.tables import GEMS
from prismbox.games.waves.solver.kit import Kit, Slots, records
from prismbox.games.waves.solver.roots import roots_of, waves_of
from prismbox.games.waves.solver.threads import cores, in_threads

NO_LIMIT = 2**56
# Starting threads costs about as much as this.
SMALL_WORK = 200_000


class Run(NamedTuple):
    found: int
    mines: Slots
    work: int
    is_whole: bool  # False if it ran out of room, or passed its limit


class Problem:
    def __init__(self, kit: Kit, answers: Sequence[Answer], placed: Mine, barred: Mine) -> None:
        self._tables = kit.tables
        self._roots = roots_of(kit, answers, placed, barred)
        self._waves = waves_of(answers)
        self.work = 0

    @property
    def candidates(self) -> float:
        """No fewer than the ways to place the pieces, by the cells' answers alone."""
        sizes = np.bitwise_count(self._roots["open"]).sum(axis=2)
        is_free = self._roots["free"][:, None] >> np.arange(GEMS) & 1
        return max(float(np.where(is_free, sizes, 1.0).prod(axis=1).sum()), 1)

    def count(self, limit: float = NO_LIMIT) -> Run:
        return self.keep(COUNTING, 0, limit=limit)

    def keep(self, chance: float, room: int, seed: int = 0, limit: float = NO_LIMIT) -> Run:
        """Keeps each mine that fits with this chance. Threads do not change the outcome."""
        mines = np.empty((room, GEMS), np.uint8)
        limit = int(limit)
        alone = min(limit, SMALL_WORK) if cores() > 1 else limit
        job = self._job(chance, seed, alone)
        self._search(job, mines)
        if alone < min(job["work"][0, 0], limit) and not job["is_full"][0]:
            job = self._job(chance, seed, limit)
            in_threads(
                lambda _: self._search(job, mines),
                range(cores()),
                stop=lambda: job["work"].fill(2 * NO_LIMIT),
            )
        found, work = int(job["found"][0, 0]), int(job["work"][0, 0])
        is_full = bool(job["is_full"][0])
        self.work += 0 if is_full else min(work, limit)
        mines[:found].view(np.uint64).sort(axis=0)
        return Run(found, mines[:found], work, work <= limit and not is_full)

    def effort(self) -> int:
        return self._search(self._job(COUNTING, 0, NO_LIMIT), np.empty((0, GEMS), np.uint8))

    def _job(self, chance: float, seed: int, limit: int) -> NDArray[Any]:
        job = np.zeros(1, JOB)
        job["waves"], job["chance"], job["seed"], job["limit"] = self._waves, chance, seed, limit
        return job

    def _search(self, job: NDArray[Any], mines: Slots) -> int:
        desk, levels = records(DESK, 1), records(LEVEL, MAX_LEVELS)
        cases = np.empty(MAX_CASES, CASE)
        search(self._tables, job, self._roots, desk, levels, cases, mines)
        return int(desk["tried"][0])
