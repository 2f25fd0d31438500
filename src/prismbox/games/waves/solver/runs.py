"""Runs the search, on all cores once it proves worth starting them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.mine import Mine
from prismbox.games.waves.questions import Answer
from prismbox.games.waves.solver.kernels.boxes import CASE, DESK, LEVEL
from prismbox.games.waves.solver.kernels.roulette import SPREAD_UNIT
from prismbox.games.waves.solver.kernels.search import JOB, MAX_CASES, MAX_LEVELS, search
from prismbox.games.waves.solver.kernels.tables import GEMS
from prismbox.games.waves.solver.kit import Kit, Slots, records
from prismbox.games.waves.solver.roots import MIRROR_IMAGES, roots_of, unmirrored, waves_of
from prismbox.games.waves.solver.threads import cores, in_threads

NO_LIMIT = 2**56
# Starting threads costs about as much as this.
SMALL_WORK = 200_000
NO_MINES: Slots = np.empty((0, GEMS), np.uint8)


class Run(NamedTuple):
    mines: Slots  # those that it kept
    is_full: bool  # it ran out of room for them
    is_whole: bool  # neither that, nor past its limit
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

    def count(self, limit: float = NO_LIMIT) -> Run:
        if not self._is_blank:
            return self._run(self._roots, 0, limit, is_counting=True)
        run = self._run(unmirrored(self._kit, self._roots), 0, limit, is_counting=True)
        return run._replace(count=run.count * MIRROR_IMAGES)

    def cost(self, breadth: int, floor: float = 0, limit: float = NO_LIMIT) -> int | None:
        """The work that a count is expected to take, or None if that is past the limit.

        It counts about `breadth` boxes at each depth, and at least the share `floor` of them.
        """
        roots = unmirrored(self._kit, self._roots) if self._is_blank else self._roots
        job = self._finished(roots, NO_MINES, limit, is_counting=True, breadth=breadth, floor=floor)
        expected = int(job["expected"][0, 0])
        return expected if expected <= limit else None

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
        return self._run(
            self._roots, room, limit, chance=chance, seed=seed, focus=focus, is_counting=is_counting
        )

    def effort(self) -> int:
        return self._search(self._job(NO_LIMIT, {"is_counting": True}), self._roots, NO_MINES)

    def _run(self, roots: NDArray[Any], room: int, limit: float, **settings: float) -> Run:
        mines = np.empty((room, GEMS), np.uint8)
        job = self._finished(roots, mines, limit, **settings)
        found, work, count, spread = (
            int(job[name][0, 0]) for name in ("found", "work", "counted", "spread")
        )
        # Where a run is cut short depends on the threads, so nothing of it is told or charged.
        if job["is_full"][0] or work > limit:
            is_full = bool(job["is_full"][0])
            self.work += 0 if is_full else int(limit)
            return Run(NO_MINES, is_full, False, 0, 0, 0)
        self.work += work
        mines[:found].view(np.uint64).sort(axis=0)
        return Run(mines[:found], False, True, work, count, spread / SPREAD_UNIT)

    def _finished(
        self, roots: NDArray[Any], mines: Slots, limit: float, **settings: float
    ) -> NDArray[Any]:
        limit = int(min(limit, NO_LIMIT))
        alone = min(limit, SMALL_WORK) if cores() > 1 else limit
        job = self._job(alone, settings)
        self._search(job, roots, mines)
        spent = max(job["work"][0, 0], job["expected"][0, 0])
        if alone < min(spent, limit) and not job["is_full"][0]:
            job = self._job(limit, settings)
            in_threads(
                lambda _: self._search(job, roots, mines),
                range(cores()),
                stop=lambda: job["work"].fill(2 * NO_LIMIT),
            )
        return job

    def _job(self, limit: int, settings: dict[str, float]) -> NDArray[Any]:
        job = np.zeros(1, JOB)
        job["waves"], job["limit"] = self._waves, limit
        for name, value in settings.items():
            job[name] = value
        return job

    def _search(self, job: NDArray[Any], roots: NDArray[Any], mines: Slots) -> int:
        desk, levels = records(DESK, 1), records(LEVEL, MAX_LEVELS)
        cases = np.empty(MAX_CASES, CASE)
        search(self._kit.tables, job, roots, desk, levels, cases, mines)
        return int(desk["tried"][0])
