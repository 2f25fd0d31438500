"""Samples the mines without counting them. Trial runs find how large a sample the budget allows."""

from dataclasses import dataclass
from math import inf, log, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.solver.search.piece_set import MineRows
from prismbox.games.waves.solver.search.problem import NO_LIMIT, Problem

# The rates grow by at least this factor from one trial to the next.
MIN_GROWTH = 4
# The last trial is at least this share of the run that it plans: of its mines, or else of its work.
TRIAL_SHARE = 1 / 24
# Work grows as a power of the rates, which is seldom lower than this and never above 1.
MIN_EXPONENT = 0.65
# An extra run is added to a sample only if it is at least this share of the first.
MIN_EXTRA_RUN = 0.2
# A sample of this worth gives odds to within about two points.
ENOUGH_WORTH = 2_000
# A sample seldom meets the largest clusters of mines, so it underestimates its variance, and more
# so if it is small. These corrections were fitted on notes that can be counted.
VARIANCE_FACTOR, SMALL_SAMPLE_FACTOR = 1.6, 3
# At this entry rate, the search enters every box that could hold a mine.
MAX_ENTRY_RATE = 1e15
MIN_CAPACITY = 100_000
Z_95 = 1.96


class Rates(NamedTuple):
    """The arguments of `Problem.keep` that set a sample's size."""

    chance: float
    entry_rate: float  # 0 enters every box, so that mines are kept independently

    def times(self, growth: float) -> "Rates":
        return Rates(min(self.chance * growth, 1), self.entry_rate * growth)


@dataclass(frozen=True)
class Sample:
    """Holds each mine that fits `chance` times on average."""

    mines: MineRows
    chance: float
    variance: float  # what clustering adds to the variance of their number
    work: int

    @property
    def count(self) -> float:
        return len(self.mines) / self.chance

    @property
    def worth(self) -> float:
        """Returns the number of independent mines that would be as precise."""
        kept = len(self.mines)
        return min(kept**2 / (kept + self.variance), self.count) if kept else 0

    @property
    def interval(self) -> tuple[int, int]:
        allowance = VARIANCE_FACTOR + SMALL_SAMPLE_FACTOR / sqrt(max(self.worth, 1))
        return interval_for(len(self.mines), self.chance, self.variance * allowance)

    def joined(self, other: "Sample") -> "Sample":
        return Sample(
            np.concatenate([self.mines, other.mines]),
            self.chance + other.chance,
            self.variance + other.variance + 2 * len(self.mines) * other.chance,
            self.work + other.work,
        )


def run_sample(problem: Problem, rates: Rates, wanted: float, rng: Random) -> Sample:
    capacity, seed = MIN_CAPACITY + 4 * int(wanted), rng.getrandbits(64)
    while not (
        run := problem.keep(rates.chance, capacity, seed, NO_LIMIT, rates.entry_rate)
    ).is_finished:
        capacity *= 4
    clustering = run.variance - len(run.mines) * (1 - rates.chance) if rates.entry_rate else 0
    return Sample(run.mines, rates.chance, max(clustering, 0), run.work)


def plan_rates(
    problem: Problem, wanted: float, budget: float, entry_ratio: float, rng: Random
) -> tuple[Rates, Sample]:
    """Returns the rates for a sample that is worth `wanted` or uses the budget, and the last trial.

    The trials' entry rate is `entry_ratio` times their chance.
    """
    rates = Rates(1, entry_ratio).times(min(10 / problem.candidates, 1))
    trial, exponent = run_sample(problem, rates, wanted, rng), 1.0
    # Every run walks the top of the tree, and the first does little else.
    fixed, work = 0.9 * trial.work, trial.work / 10 + 1
    trial_budget = max(TRIAL_SHARE * budget, fixed / 2)
    while trial.worth < max(TRIAL_SHARE * wanted, 1) and work < trial_budget:
        if rates.chance == 1 and not 0 < rates.entry_rate < MAX_ENTRY_RATE:
            return rates, trial
        enough = max(2 * TRIAL_SHARE * wanted / (trial.worth + 1), MIN_GROWTH**2)
        step = min(max(2 * trial_budget / work, MIN_GROWTH), enough)
        rates = rates.times(step)
        trial, before = run_sample(problem, rates, wanted, rng), work
        work = max(trial.work - fixed, work)
        exponent = round(log(work / before, step) + 0.1, 2)
    affordable = (max(budget - fixed, work) / work) ** (1 / min(max(exponent, MIN_EXPONENT), 1))
    # Where mines come in clusters, it pays to enter more boxes and keep fewer from each.
    kept = len(trial.mines)
    clustering = trial.variance / max(kept, 1)
    thinning = max(sqrt(clustering), 1)
    growth = min(wanted * (thinning + clustering) / kept if kept else inf, round(affordable, 2))
    return Rates(min(rates.chance * growth / thinning, 1), rates.entry_rate * growth), trial


def gather_sample(
    problem: Problem,
    wanted: float,
    budget: float,
    entry_ratio: float,
    rng: Random,
    reserve: float = 0,
) -> tuple[Sample, Sample]:
    """Returns a first sample, and the same with more runs added if it fell short of `wanted`.

    Only the first estimates the count without bias, as its rates were fixed beforehand. The
    `reserve` is extra budget, spent only on a sample that is worth less than ENOUGH_WORTH.
    """
    end = problem.work + budget
    rates, _ = plan_rates(problem, 1.1 * wanted, 0.85 * budget, entry_ratio, rng)
    sample = first = run_sample(problem, rates, wanted, rng)
    while sample.worth < wanted and sample.chance < 1:
        left = end - problem.work + (reserve if sample.worth < ENOUGH_WORTH else 0)
        affordable = left / max(first.work, 1)
        if affordable < MIN_EXTRA_RUN:
            break
        lacking = (1.1 * wanted - sample.worth) / first.worth if first.worth else inf
        more = rates.times(min(max(lacking, MIN_EXTRA_RUN), affordable))
        sample = sample.joined(run_sample(problem, more, wanted, rng))
    return first if len(first.mines) else sample, sample


def interval_for(kept: int, chance: float, clustering: float = 0) -> tuple[int, int]:
    """Returns a 95% score interval for the count, with a correction for continuity."""
    spread = Z_95**2 * (max(1 - chance, 0) + clustering / max(kept, 1))

    def bound(seen: float, sign: int) -> int:
        return round((seen + spread / 2 + sign * sqrt(spread * (seen + spread / 4))) / chance)

    return max(bound(kept - 0.5, -1), 1) if kept else 0, bound(kept + 0.5, 1)
