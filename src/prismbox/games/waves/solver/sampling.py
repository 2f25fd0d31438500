"""Samples the mines without counting them. Trial runs find how large a sample the budget buys."""

from math import inf, sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.solver.kit import Slots
from prismbox.games.waves.solver.runs import NO_LIMIT, Problem

# The most that a run grows from the one before it.
GROWTH = 16
LAST_GROWTH = 6
# Samples cost least when about so many mines are kept for each that they are worth.
CROWDING = 1.5
# Fewer mines than this say little of how they crowd.
TELLING = 30
# With so much focus, the search enters every box that could hold a mine.
MAX_FOCUS = 1e15
MIN_ROOM = 100_000
Z_95 = 1.96


class Rates(NamedTuple):
    chance: float
    focus: float  # 0 for a search that keeps mines one by one, each independently

    def times(self, growth: float) -> "Rates":
        return Rates(min(self.chance * growth, 1), self.focus * growth)


class Sample(NamedTuple):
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
        return interval_for(len(self.mines), self.chance, self.variance)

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

    `lean` is the focus for each unit of chance, to begin with. Work grows no faster than the rates.
    """
    rates = Rates(1, lean).times(min(10 / problem.candidates, 1))
    while True:
        trial = sampled(problem, rates, wanted, dice)
        affordable = budget / max(trial.work, 1)
        enough = wanted / trial.worth if trial.worth else inf
        growth = min(affordable, enough)
        if rates.chance == 1 and not 0 < rates.focus < MAX_FOCUS:
            return rates, trial
        if len(trial.mines) >= TELLING and trial.variance > (CROWDING - 1) * len(trial.mines):
            excess = min(trial.variance / len(trial.mines) / (CROWDING - 1), GROWTH)
            rates = rates._replace(chance=rates.chance / sqrt(excess))
        if enough <= min(affordable, GROWTH) or affordable <= LAST_GROWTH:
            return rates.times(growth), trial
        rates = rates.times(min(GROWTH, growth / LAST_GROWTH * 1.1))


def gathered(problem: Problem, wanted: float, budget: float, lean: float, dice: Random) -> Sample:
    """The trials are left out of it, since rates that depend on a sample would bias it."""
    began = problem.work
    rates, _ = planned(problem, 1.1 * wanted, 0.8 * budget, lean, dice)
    sample = first = sampled(problem, rates, wanted, dice)
    while sample.worth < wanted and sample.chance < 1:
        affordable = (budget + began - problem.work) / max(first.work, 1)
        if affordable < 0.2:
            break
        lacking = (1.1 * wanted - sample.worth) / max(first.worth, 1)
        more = rates.times(min(max(lacking, 0.2), affordable))
        sample = sample.joined(sampled(problem, more, wanted, dice))
    return sample


def interval_for(kept: int, chance: float, crowding: float = 0) -> tuple[int, int]:
    """The counts that might keep so many: a 95% score interval, corrected for continuity."""
    spread = Z_95**2 * (max(1 - chance, 0) + crowding / max(kept, 1))

    def bound(seen: float, sign: int) -> int:
        return round((seen + spread / 2 + sign * sqrt(spread * (seen + spread / 4))) / chance)

    return max(bound(kept - 0.5, -1), 1) if kept else 0, bound(kept + 0.5, 1)
