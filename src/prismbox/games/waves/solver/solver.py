"""The mines that fit some answers: how many, which, and uniform samples of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import inf, sqrt
from random import Random

from prismbox.engine.errors import BadInput
from prismbox.games.waves.components import PIECES
from prismbox.games.waves.mine import Mine
from prismbox.games.waves.questions import Answer
from prismbox.games.waves.solver.kit import Slots, kit_for
from prismbox.games.waves.solver.runs import NO_LIMIT, Problem, Run

# Budgets are in the search's own unit of work, so the same notes give the same result anywhere.
BUDGET = 1_200_000_000
GLANCE = 10_000_000
# Counting seldom gets through more mines than this for a unit of work.
MINES_PER_WORK = 250
BASE_PIECES = len(PIECES) - 2
# The most that a chance grows from one trial to the next, and from one that nears the budget.
GROWTH = 12
LAST_GROWTH = 4
HANDFUL = 4
MAX_HELD = 20_000
Z_95 = 1.96


@dataclass(frozen=True)
class Survey:
    count: int
    exact: bool
    interval: tuple[int, int]
    mines: Slots  # every one of them was as likely to be here as any other

    @property
    def has_all(self) -> bool:
        return self.exact and len(self.mines) == self.count


class Solver:
    """`placed` gems must lie just so, and `barred` ones must not."""

    def __init__(
        self,
        pieces: tuple[str, ...],
        answers: Iterable[Answer],
        placed: Mine = (),
        barred: Mine = (),
    ) -> None:
        self.kit = kit_for(pieces)
        self._answers = sorted({answer.either_way for answer in answers}, key=str)
        self._problem = Problem(self.kit, self._answers, placed, barred)
        self._is_base = len(pieces) <= BASE_PIECES

    def count(self) -> int:
        return self._problem.count().found

    def has_mine(self, budget: float = BUDGET) -> bool | None:
        """None if the budget does not settle it."""
        run = self._problem.keep(1, room=0, limit=budget)
        return True if run.found else False if run.is_whole else None

    def mines_up_to(self, most: int, budget: float = NO_LIMIT) -> int:
        """How many there are, or `most` if more. It is 0 if the budget does not settle that."""
        run = self._problem.keep(1, most - 1, limit=budget)
        return min(run.found, most) if run.is_whole or run.found >= most else 0

    def listing(self, most: int) -> list[Mine] | None:
        """Every mine that fits, unless there are more than `most`."""
        run = self._problem.keep(1, room=most)
        return [self.kit.mine(slots) for slots in run.mines] if run.is_whole else None

    def effort(self) -> int:
        """How many times a gem is tried somewhere, in following the waves to their ends."""
        return self._problem.effort()

    @property
    def work(self) -> int:
        return self._problem.work

    def survey(self, wanted: int, seed: int = 0, budget: float = BUDGET) -> Survey:
        """The count, with all the mines or about `wanted` of them.

        The base game is always counted. With more pieces, a count that would overrun the budget
        is estimated from the sample, which may then be smaller too.
        """
        dice = self._dice(seed)
        counted = self._problem.count(NO_LIMIT if self._is_base else min(GLANCE, budget / 8))
        if not counted.is_whole:
            chance, rough = self._affordable(wanted, budget / 3, dice)
            if chance < 1 and rough < MINES_PER_WORK * budget / 3:
                counted = self._problem.count(budget / 3)
        if counted.is_whole:
            if not counted.found:
                return Survey(0, True, (0, 0), counted.mines)
            chance = min(wanted / counted.found, 1)
        # The chance is settled before this run, so the estimate has no bias.
        sample = self._keep(chance, wanted, dice)
        if counted.is_whole or chance == 1:
            count = counted.found if counted.is_whole else sample.found
            return Survey(count, True, (count, count), sample.mines)
        interval = interval_for(sample.found, chance)
        return Survey(round(sample.found / chance), False, interval, sample.mines)

    def sample(self, wanted: int, seed: int = 0) -> Slots:
        """About so many mines, without the cost of counting them."""
        dice = self._dice(seed)
        return self._keep(self._affordable(wanted, inf, dice)[0], wanted, dice).mines

    def _dice(self, seed: int) -> Random:
        """With the same dice for all notes, their estimates would tend to err together."""
        return Random(f"{seed} {' '.join(map(str, self._answers))}")

    def _keep(self, chance: float, wanted: int, dice: Random) -> Run:
        room, seed = 2 * wanted + 100, dice.getrandbits(64)
        while not (run := self._problem.keep(chance, room, seed)).is_whole:
            room *= 4
        return run

    def _affordable(self, wanted: int, budget: float, dice: Random) -> tuple[float, float]:
        """The chance that keeps `wanted` mines, or else uses the budget; and a rough count.

        Trials at growing chances find it. Work grows no faster than the chance does.
        """
        chance = min(10 / self._problem.candidates, 1)
        while True:
            trial = self._keep(chance, wanted, dice)
            affordable = budget / max(trial.work, 1)
            enough = wanted / trial.found if trial.found else inf
            growth = min(affordable, enough)
            if chance * min(growth, GROWTH) >= 1:
                return 1, trial.found / chance
            if enough <= min(affordable, GROWTH) or affordable <= LAST_GROWTH:
                return chance * growth, trial.found / chance
            chance *= min(GROWTH, growth / 2)

    def draw(self, rng: Random) -> Mine:
        """Every mine that fits is equally likely."""
        chance, mines = self._drawing
        if chance == 1 and not len(mines):
            raise BadInput("No mine fits these answers.")
        while not len(mines):
            mines = self._keep(chance, HANDFUL, rng).mines
        return self.kit.mine(mines[rng.randrange(len(mines))])

    @cached_property
    def _drawing(self) -> tuple[float, Slots]:
        """1 and all the mines, where they are few; or else a chance that keeps a handful."""
        dice = self._dice(0)
        every = self._problem.keep(1, MAX_HELD, limit=GLANCE)
        if every.is_whole:
            return 1, every.mines
        chance = self._affordable(HANDFUL, inf, dice)[0]
        return chance, self._keep(1, MAX_HELD, dice).mines if chance == 1 else every.mines[:0]


def interval_for(kept: int, chance: float) -> tuple[int, int]:
    """The counts that might keep so many: a 95% score interval, corrected for continuity."""
    spread = Z_95**2 * (1 - chance)

    def bound(seen: float, sign: int) -> int:
        return round((seen + spread / 2 + sign * sqrt(spread * (seen + spread / 4))) / chance)

    return max(bound(kept - 0.5, -1), kept) if kept else 0, bound(kept + 0.5, 1)
