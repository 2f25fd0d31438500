"""Samples the mines without counting them. Trial runs find how large a sample the budget buys."""

from dataclasses import dataclass
from math import inf, log, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.solver.kit import Slots
from prismbox.games.waves.solver.runs import NO_LIMIT, Problem

# From one trial to the next.
MIN_GROWTH = 4
# The last trial is at least this share of the run that it plans: of its mines, or else of its work.
TRIAL_SHARE = 1 / 24
# Work grows as a power of the rates, which is seldom lower than this and never above 1.
LEAST_POWER = 0.65
# A run is added to a sample only if it is at least this share of the first.
LEAST_MORE = 0.2
# The worth that puts odds within about two points.
SOUND = 2_000
# A sample seldom meets the largest crowds, so its variance looks too low, and more so if it is
# small. These are fitted to notes that can be counted.
UNSEEN_CROWDS, UNSEEN_IF_SMALL = 1.6, 3
# With so much focus, the search enters every box that could hold a mine.
MAX_FOCUS = 1e15
MIN_ROOM = 100_000
Z_95 = 1.96


class Rates(NamedTuple):
    chance: float
    focus: float  # 0 for a search that keeps mines one by one, each independently

    def times(self, growth: float) -> "Rates":
        return Rates(min(self.chance * growth, 1), self.focus * growth)


@dataclass(frozen=True)
class Sample:
    """Each mine that fits is here `chance` times on average."""

    mines: Slots
    chance: float
    variance: float  # of their number, beyond that of keeping them independently
    work: int

    @property
    def count(self) -> float:
        return len(self.mines) / self.chance

    @property
    def worth(self) -> float:
        """So many independent mines would tell as much."""
        kept = len(self.mines)
        return min(kept**2 / (kept + self.variance), self.count) if kept else 0

    @property
    def interval(self) -> tuple[int, int]:
        allowance = UNSEEN_CROWDS + UNSEEN_IF_SMALL / sqrt(max(self.worth, 1))
        return interval_for(len(self.mines), self.chance, self.variance * allowance)

    def joined(self, other: "Sample") -> "Sample":
        return Sample(
            np.concatenate([self.mines, other.mines]),
            self.chance + other.chance,
            self.variance + other.variance + 2 * len(self.mines) * other.chance,
            self.work + other.work,
        )


def sampled(problem: Problem, rates: Rates, wanted: float, dice: Random) -> Sample:
    room, seed = MIN_ROOM + 4 * int(wanted), dice.getrandbits(64)
    while not (run := problem.keep(rates.chance, room, seed, NO_LIMIT, rates.focus)).is_whole:
        room *= 4
    crowding = run.variance - len(run.mines) * (1 - rates.chance) if rates.focus else 0
    return Sample(run.mines, rates.chance, max(crowding, 0), run.work)


def planned(
    problem: Problem, wanted: float, budget: float, lean: float, dice: Random
) -> tuple[Rates, Sample]:
    """The rates for a sample that is worth `wanted`, or else uses the budget; and the last trial.

    `lean` is the focus for each unit of chance, to begin with.
    """
    rates = Rates(1, lean).times(min(10 / problem.candidates, 1))
    trial, power = sampled(problem, rates, wanted, dice), 1.0
    # Every run walks the top of the tree, and the first does little else.
    fixed, work = 0.9 * trial.work, trial.work / 10 + 1
    telling = max(TRIAL_SHARE * budget, fixed / 2)
    while trial.worth < max(TRIAL_SHARE * wanted, 1) and work < telling:
        if rates.chance == 1 and not 0 < rates.focus < MAX_FOCUS:
            return rates, trial
        enough = max(2 * TRIAL_SHARE * wanted / (trial.worth + 1), MIN_GROWTH**2)
        step = min(max(2 * telling / work, MIN_GROWTH), enough)
        rates = rates.times(step)
        trial, before = sampled(problem, rates, wanted, dice), work
        work = max(trial.work - fixed, work)
        power = round(log(work / before, step) + 0.1, 2)
    affordable = (max(budget - fixed, work) / work) ** (1 / min(max(power, LEAST_POWER), 1))
    # Where mines come in crowds, it pays to enter more boxes and keep fewer from each.
    kept = len(trial.mines)
    crowding = trial.variance / max(kept, 1)
    sparing = max(sqrt(crowding), 1)
    growth = min(wanted * (sparing + crowding) / kept if kept else inf, round(affordable, 2))
    return Rates(min(rates.chance * growth / sparing, 1), rates.focus * growth), trial


def gathered(
    problem: Problem, wanted: float, budget: float, lean: float, dice: Random, reserve: float = 0
) -> tuple[Sample, Sample]:
    """A first sample, and the same with more added if it fell short.

    Only the first estimates the count without bias, as its rates were fixed beforehand. The
    `reserve` is spent only if the budget leaves the sample unsound.
    """
    end = problem.work + budget
    rates, _ = planned(problem, 1.1 * wanted, 0.85 * budget, lean, dice)
    sample = first = sampled(problem, rates, wanted, dice)
    while sample.worth < wanted and sample.chance < 1:
        left = end - problem.work + (reserve if sample.worth < SOUND else 0)
        affordable = left / max(first.work, 1)
        if affordable < LEAST_MORE:
            break
        lacking = (1.1 * wanted - sample.worth) / first.worth if first.worth else inf
        more = rates.times(min(max(lacking, LEAST_MORE), affordable))
        sample = sample.joined(sampled(problem, more, wanted, dice))
    return first if len(first.mines) else sample, sample


def interval_for(kept: int, chance: float, crowding: float = 0) -> tuple[int, int]:
    """The counts that might keep so many: a 95% score interval, corrected for continuity."""
    spread = Z_95**2 * (max(1 - chance, 0) + crowding / max(kept, 1))

    def bound(seen: float, sign: int) -> int:
        return round((seen + spread / 2 + sign * sqrt(spread * (seen + spread / 4))) / chance)

    return max(bound(kept - 0.5, -1), 1) if kept else 0, bound(kept + 0.5, 1)
