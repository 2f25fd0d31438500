"""Counts, lists and samples the mines that fit some answers."""

import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, inf
from random import Random

import numpy as np

from prismbox.engine.errors import BadInput, roughly
from prismbox.engine.messages import Message
from prismbox.games.waves.board.mine import Mine
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.components import PIECES
from prismbox.games.waves.solver.kernels.vectors import Row
from prismbox.games.waves.solver.search.piece_set import MineRows, piece_set_for
from prismbox.games.waves.solver.search.problem import NO_LIMIT, NO_MINES, Problem
from prismbox.games.waves.solver.search.sampling import (
    MIN_CAPACITY,
    Rates,
    gather_sample,
    plan_rates,
    run_sample,
)

BUDGET = 1_200_000_000
QUICK_BUDGET = 10_000_000
# Shares of a budget. A count starts if its forecast is within the first, and is dropped at the
# second. A sample gets the third.
COUNT_START_SHARE, COUNT_LIMIT_SHARE, SAMPLE_SHARE = 0.44, 0.52, 0.45
BASE_PIECES = len(PIECES) - 2
# A sample is asked to be this much larger, so that chance does not leave it short.
MARGIN = 1.04
# An estimate aims for a sample of at least this worth.
MIN_SAMPLE = 100
TINY_SAMPLE = 4
# A forecast tries wider and wider searches, since a narrow one can miss the few costly boxes.
BREADTHS = (300, 3_000, 30_000, 300_000)
MAX_LISTED = 20_000
LONG_STEPS = 10_000_000_000  # a longer exact count is announced
ESTIMATE_WORTH = 2_000  # of the estimate that a refused count gives

logger = logging.getLogger("prismbox")


@dataclass(frozen=True)
class Survey:
    """The count of the mines that fit, exact or estimated, with all of them or a sample.

    If the budget neither found a mine nor ruled one out, the count is 0 and not exact.
    """

    count: int
    exact: bool
    interval: tuple[int, int]
    mines: MineRows  # each that fits is here equally often, on average
    worth: int  # the number of independent mines that would be as precise

    @classmethod
    def counted(cls, count: int, mines: MineRows) -> "Survey":
        return cls(count, True, (count, count), mines, len(mines))

    @property
    def has_all(self) -> bool:
        return self.exact and len(self.mines) == self.count

    @property
    def sampled(self) -> int | None:
        """Returns the sample's worth, or None if these are all the mines."""
        return None if self.has_all else self.worth

    @property
    def is_unknown(self) -> bool:
        return not self.exact and not self.count


class Solver:
    """Finds the mines that fit the answers, and any further constraints.

    A mine must have every placement of `placed`, none of `barred`, and must not give the cell
    answer `denied`. Each gem must lie in one of its places `within`.
    """

    def __init__(
        self,
        pieces: tuple[str, ...],
        answers: Iterable[Answer],
        placed: Mine = (),
        barred: Mine = (),
        denied: Answer | None = None,
        within: Row | None = None,
    ) -> None:
        self.piece_set = piece_set_for(pieces)
        self._answers = sorted({answer.either_way for answer in answers}, key=str)
        self._problem = Problem(self.piece_set, self._answers, placed, barred, denied, within)
        self._is_base = len(pieces) <= BASE_PIECES
        # The kernel's guess of a box's mines runs low, and more so for each wave that comes out.
        self._entry_ratio = 2.0 ** min(sum(each.exit is not None for each in self._answers), 3)

    def count(self, check: Callable[[], None] = lambda: None) -> int:
        """Counts exactly. If that proves long, it calls `check`, which may raise to stop it."""
        return self._problem.count(check=check).count

    def cost(self) -> int:
        """Forecasts the work of a count, mostly to within a factor of two."""
        for breadth in BREADTHS:
            began, cost = self.work, self._problem.cost(breadth) or 0
            if self.work - began > 5 * QUICK_BUDGET:
                break
        return cost

    def has_mine(self, budget: float = BUDGET) -> bool | None:
        """Returns whether any mine fits, or None if the budget does not settle it."""
        run = self._problem.first(0, budget)
        if run.is_full or run.is_finished:
            return run.is_full
        # An ordered search can get stuck among dead ends that a random one skips.
        return True if budget > QUICK_BUDGET and len(self.sample(TINY_SAMPLE, budget)) else None

    def mines_up_to(self, most: int, budget: float = NO_LIMIT) -> int:
        """Returns the count, capped at `most`, or 0 if the budget does not settle it."""
        run = self._problem.first(most - 1, budget)
        return most if run.is_full else len(run.mines)

    def listing(self, most: int, budget: float = BUDGET) -> list[Mine] | None:
        """Returns every mine that fits, or None if there are over `most` or the budget runs out."""
        run = self._problem.keep(1, most, limit=budget)
        return [self.piece_set.mine(slots) for slots in run.mines] if run.is_finished else None

    def examples(self, most: int, budget: float) -> tuple[MineRows, bool]:
        """Returns the first mines that the search meets, and whether they are all that fit."""
        return self._problem.examples(most, budget)

    def effort(self) -> int:
        """Returns how many times a count tries a gem in some place. Puzzles are graded by it."""
        return self._problem.effort()

    @property
    def work(self) -> int:
        return self._problem.work

    def survey(
        self, wanted: int, seed: int = 0, budget: float = BUDGET, reserve: float = 0
    ) -> Survey:
        """Returns the count, with all the mines or a sample that is worth about `wanted`.

        The five base pieces are always counted exactly. With more, a count that would overrun the
        budget is estimated from the sample, which may then be worth less too. The `reserve` is
        extra budget for answers so hard that the sample would be worth very little.
        """
        rng = self._rng(seed)
        run = self._problem.count(NO_LIMIT if self._is_base else min(QUICK_BUDGET, budget / 8))
        if run.is_finished:
            return Survey.counted(run.count, self._sample_of(run.count, wanted, rng))
        cost = self._problem.cost(breadth=1000, min_share=1 / 16, limit=COUNT_START_SHARE * budget)
        if cost is not None and (survey := self._count_and_sample(MARGIN * wanted, budget, rng)):
            return survey
        wanted = max(ceil(MARGIN * wanted), MIN_SAMPLE)
        first, sample = gather_sample(
            self._problem, wanted, SAMPLE_SHARE * budget, self._entry_ratio, rng, reserve
        )
        if not len(sample.mines):
            return Survey(0, False, (0, int(self._problem.candidates)), NO_MINES, 0)
        return Survey(ceil(first.count), False, first.interval, sample.mines, ceil(sample.worth))

    def _count_and_sample(self, wanted: float, budget: float, rng: Random) -> Survey | None:
        """Counts and samples in one search, by keeping too many mines and then dropping some."""
        _, trial = plan_rates(self._problem, 4 * MIN_SAMPLE, budget / 40, self._entry_ratio, rng)
        chance = min(2 * wanted / max(trial.count, 1), 1)
        capacity, limit = MIN_CAPACITY + 16 * int(wanted), COUNT_LIMIT_SHARE * budget
        run = self._problem.keep(chance, capacity, rng.getrandbits(64), limit, is_counting=True)
        if not run.is_finished:
            return None
        due = min(wanted / max(run.count, 1), 1)
        if run.is_full or due > chance:
            return Survey.counted(run.count, self._sample_of(run.count, wanted, rng))
        draws = np.frombuffer(rng.randbytes(4 * len(run.mines)), "<u4")
        return Survey.counted(run.count, run.mines[draws < due / chance * 2**32])

    def _sample_of(self, count: int, wanted: float, rng: Random) -> MineRows:
        if not count:
            return NO_MINES
        return run_sample(self._problem, Rates(min(wanted / count, 1), 0), wanted, rng).mines

    def _rng(self, seed: int) -> Random:
        """Seeds by the answers too, so that estimates for different notes err independently."""
        return Random(f"{seed} {' '.join(map(str, self._answers))}")

    def sample(self, wanted: int, budget: float = BUDGET) -> MineRows:
        """Returns about `wanted` mines, without the cost of counting them."""
        _, sample = gather_sample(self._problem, wanted, budget, self._entry_ratio, self._rng(0))
        return sample.mines

    def draw(self, rng: Random) -> Mine:
        """Draws a mine that fits, uniformly; or very nearly so, if they are hard to find."""
        mines = self._draw_source
        if isinstance(mines, Rates):
            rates, mines = mines, NO_MINES
            while not len(mines):
                mines = run_sample(self._problem, rates, MIN_SAMPLE, rng).mines
        if not len(mines):
            raise BadInput(Message("No mine fits these answers."))
        return self.piece_set.mine(mines[rng.randrange(len(mines))])

    @cached_property
    def _draw_source(self) -> MineRows | Rates:
        """Returns all the mines if they are few, or else rates at which a run keeps some.

        A draw cannot answer "unknown", so the budget grows until it finds a mine or rules one out.
        """
        rng, budget = self._rng(0), float(QUICK_BUDGET)
        while not (every := self._problem.keep(1, MAX_LISTED, limit=budget)).is_finished:
            for wanted, entry_ratio in (TINY_SAMPLE, 0.0), (MIN_SAMPLE, self._entry_ratio):
                allowed = inf if self._is_base else budget * (4 if entry_ratio else 1)
                rates, trial = plan_rates(self._problem, wanted, allowed, entry_ratio, rng)
                if trial.worth * rates.chance / trial.chance >= wanted / 4:
                    return rates
            budget *= 4
        return every.mines


def exact_count(pieces: tuple[str, ...], answers: Sequence[Answer], max_steps: float | None) -> int:
    """Counts exactly. It logs that a count will be long, and refuses one of over `max_steps`."""
    solver = Solver(pieces, answers)
    return solver.count(check=lambda: _check_cost(solver, max_steps))


def _check_cost(solver: Solver, max_steps: float | None) -> None:
    steps = solver.cost()
    if max_steps is not None and steps > max_steps:
        survey = solver.survey(ESTIMATE_WORTH)
        low, high = (roughly(end, 3) for end in survey.interval)
        estimate = (
            "No estimate could be worked out either."
            if survey.is_unknown
            else f"About {roughly(survey.count, 3)} mines fit (95% interval: {low} to {high})."
        )
        raise BadInput(
            f"An exact count would take about {roughly(steps, 1)} steps of work, and max_steps is "
            f"{max_steps:,.0f}. {estimate} To count anyway, pass max_steps=None."
        )
    if steps > LONG_STEPS:
        logger.info("This count takes about %s steps. Ctrl-C stops it.", roughly(steps, 1))
