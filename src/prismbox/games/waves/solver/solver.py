"""The mines that fit some answers: how many, which, and uniform samples of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from math import ceil, inf
from random import Random

import numpy as np

from prismbox.engine.errors import BadInput
from prismbox.games.waves.components import PIECES
from prismbox.games.waves.mine import Mine
from prismbox.games.waves.questions import Answer
from prismbox.games.waves.solver.kit import Slots, kit_for
from prismbox.games.waves.solver.runs import NO_LIMIT, NO_MINES, Problem
from prismbox.games.waves.solver.sampling import MIN_ROOM, Rates, gathered, planned, sampled

# Budgets are in the search's own unit of work, so the same notes give the same result anywhere.
BUDGET = 1_200_000_000
GLANCE = 10_000_000
# Shares of a budget: a count is begun if it is expected to take the first, and dropped at the next.
COUNT_BEGUN, COUNT_DROPPED, SAMPLE_SHARE = 0.44, 0.52, 0.45
BASE_PIECES = len(PIECES) - 2
# A sample is asked to be this much larger, so that chance does not leave it short.
MARGIN = 1.04
# No estimate aims to rest on fewer mines.
ROUGH = 100
HANDFUL = 4
# A narrow look at a count can miss the few boxes that take most of it.
BREADTHS = (300, 3_000, 30_000, 300_000)
MAX_HELD = 20_000


@dataclass(frozen=True)
class Survey:
    """If the budget neither found a mine nor ruled one out, the count is 0 and not exact."""

    count: int
    exact: bool
    interval: tuple[int, int]
    mines: Slots  # each that fits is here equally often, on average
    worth: int  # so many independent mines would tell as much

    @classmethod
    def counted(cls, count: int, mines: Slots) -> "Survey":
        return cls(count, True, (count, count), mines, len(mines))

    @property
    def has_all(self) -> bool:
        return self.exact and len(self.mines) == self.count

    @property
    def sampled(self) -> int | None:
        return None if self.has_all else self.worth

    @property
    def is_unknown(self) -> bool:
        return not self.exact and not self.count


class Solver:
    """`placed` gems must lie just so and `barred` ones must not; a `denied` cell must differ."""

    def __init__(
        self,
        pieces: tuple[str, ...],
        answers: Iterable[Answer],
        placed: Mine = (),
        barred: Mine = (),
        denied: Answer | None = None,
    ) -> None:
        self.kit = kit_for(pieces)
        self._answers = sorted({answer.either_way for answer in answers}, key=str)
        self._problem = Problem(self.kit, self._answers, placed, barred, denied)
        self._is_base = len(pieces) <= BASE_PIECES
        # The guess of a box's mines runs low, the more so for each wave that has to come out.
        self._lean = 2.0 ** min(sum(each.exit is not None for each in self._answers), 3)

    def count(self, check: Callable[[], None] = lambda: None) -> int:
        """A count that proves long calls `check`, which may raise to end it."""
        return self._problem.count(check=check).count

    def cost(self) -> int:
        """The work that a count is expected to take, mostly within a factor of two."""
        for breadth in BREADTHS:
            began, cost = self.work, self._problem.cost(breadth) or 0
            if self.work - began > 5 * GLANCE:
                break
        return cost

    def has_mine(self, budget: float = BUDGET) -> bool | None:
        """None if the budget does not settle it."""
        run = self._problem.first(0, budget)
        if run.is_full or run.is_whole:
            return run.is_full
        # A search in order may be lost among dead ends that one by chance passes over.
        return True if budget > GLANCE and len(self.sample(HANDFUL, budget)) else None

    def mines_up_to(self, most: int, budget: float = NO_LIMIT) -> int:
        """How many there are, or `most` if more. It is 0 if the budget does not settle that."""
        run = self._problem.first(most - 1, budget)
        return most if run.is_full else len(run.mines)

    def listing(self, most: int, budget: float = BUDGET) -> list[Mine] | None:
        """Every mine that fits, unless there are more than `most` or the budget runs out."""
        run = self._problem.keep(1, most, limit=budget)
        return [self.kit.mine(slots) for slots in run.mines] if run.is_whole else None

    def effort(self) -> int:
        """How many times a gem is tried somewhere, in following the waves to their ends."""
        return self._problem.effort()

    @property
    def work(self) -> int:
        return self._problem.work

    def survey(
        self, wanted: int, seed: int = 0, budget: float = BUDGET, reserve: float = 0
    ) -> Survey:
        """The count, with all the mines or the worth of about `wanted`.

        The base game is always counted. With more pieces, a count that would overrun the budget
        is estimated from the sample, which may then be worth less too. The `reserve` is for notes
        so hard that it would be worth very little.
        """
        dice = self._dice(seed)
        run = self._problem.count(NO_LIMIT if self._is_base else min(GLANCE, budget / 8))
        if run.is_whole:
            return Survey.counted(run.count, self._some_of(run.count, wanted, dice))
        cost = self._problem.cost(breadth=1000, floor=1 / 16, limit=COUNT_BEGUN * budget)
        if cost is not None and (survey := self._counted(MARGIN * wanted, budget, dice)):
            return survey
        wanted = max(ceil(MARGIN * wanted), ROUGH)
        first, sample = gathered(
            self._problem, wanted, SAMPLE_SHARE * budget, self._lean, dice, reserve
        )
        if not len(sample.mines):
            return Survey(0, False, (0, int(self._problem.candidates)), NO_MINES, 0)
        return Survey(ceil(first.count), False, first.interval, sample.mines, ceil(sample.worth))

    def _counted(self, wanted: float, budget: float, dice: Random) -> Survey | None:
        """Counts and samples in one search. It keeps too many mines, and then drops some."""
        _, trial = planned(self._problem, 4 * ROUGH, budget / 40, self._lean, dice)
        chance = min(2 * wanted / max(trial.count, 1), 1)
        room, limit = MIN_ROOM + 16 * int(wanted), COUNT_DROPPED * budget
        run = self._problem.keep(chance, room, dice.getrandbits(64), limit, is_counting=True)
        if not run.is_whole:
            return None
        due = min(wanted / max(run.count, 1), 1)
        if run.is_full or due > chance:
            return Survey.counted(run.count, self._some_of(run.count, wanted, dice))
        throws = np.frombuffer(dice.randbytes(4 * len(run.mines)), "<u4")
        return Survey.counted(run.count, run.mines[throws < due / chance * 2**32])

    def _some_of(self, count: int, wanted: float, dice: Random) -> Slots:
        if not count:
            return NO_MINES
        return sampled(self._problem, Rates(min(wanted / count, 1), 0), wanted, dice).mines

    def _dice(self, seed: int) -> Random:
        """With the same dice for all notes, their estimates would tend to err together."""
        return Random(f"{seed} {' '.join(map(str, self._answers))}")

    def sample(self, wanted: int, budget: float = BUDGET) -> Slots:
        """About so many mines, without the cost of counting them."""
        return gathered(self._problem, wanted, budget, self._lean, self._dice(0))[1].mines

    def draw(self, rng: Random) -> Mine:
        """Every mine that fits is equally likely; or very nearly, if they are hard to find."""
        mines = self._drawing
        if isinstance(mines, Rates):
            rates, mines = mines, NO_MINES
            while not len(mines):
                mines = sampled(self._problem, rates, ROUGH, rng).mines
        if not len(mines):
            raise BadInput("No mine fits these answers.")
        return self.kit.mine(mines[rng.randrange(len(mines))])

    @cached_property
    def _drawing(self) -> Slots | Rates:
        """All the mines, where they are few; or else rates that keep some.

        A draw has no "unknown" to give, so the budget grows until it finds a mine or rules one out.
        """
        dice, budget = self._dice(0), float(GLANCE)
        while not (every := self._problem.keep(1, MAX_HELD, limit=budget)).is_whole:
            for wanted, lean in (HANDFUL, 0.0), (ROUGH, self._lean):
                allowed = inf if self._is_base else budget * (4 if lean else 1)
                rates, trial = planned(self._problem, wanted, allowed, lean, dice)
                if trial.worth * rates.chance / trial.chance >= wanted / 4:
                    return rates
            budget *= 4
        return every.mines
