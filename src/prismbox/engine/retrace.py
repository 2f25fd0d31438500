"""Finds a past that fits what a seat saw, where some moves showed only part of themselves.

A sampler tells the past as a story, guessing each hidden part (such as which tile was discarded)
and noting each fault: a thing seen later that its guesses rule out. The story is told again with a
guess or two changed, until it has no fault. Each try tells all of it, so keep a story short: one
seat's part in one round.
"""

from collections.abc import Callable, Hashable, Sequence
from math import inf, log
from random import Random
from typing import TypeVar

T = TypeVar("T")

# A search that has not succeeded in this many tellings starts again, and is given longer.
PATIENCE = (1_000, 1_500, 2_000, 3_000, 5_000, 8_000, 15_000, 30_000, 60_000, 120_000, 240_000)
# The odds of keeping a telling with one more fault. Without them the search gets stuck.
SETBACK_ODDS = 0.02


class _NoBetter(Exception):
    pass


class Guesses:
    def __init__(
        self,
        rng: Random,
        earlier: dict[Hashable, int],
        doubted: Sequence[Hashable] = (),
        most_faults: float = inf,
    ) -> None:
        self.rng = rng
        self.made: dict[Hashable, int] = {}
        self.faults: list[int] = []  # for each, how many guesses came before it
        self._earlier = earlier
        self._doubted = doubted
        self._most_faults = most_faults

    def pick(self, key: Hashable, options: Sequence[int], odds: Sequence[float] = ()) -> int:
        """One of the options: the same as in the last telling, unless that guess is doubted."""
        if len(options) == 1:
            return options[0]
        guess = self._earlier.get(key, -1)
        if guess not in options:
            (guess,) = self.rng.choices(options, odds or None)
        elif key in self._doubted:
            guess = self.rng.choice([other for other in options if other != guess])
        self.made[key] = guess
        return guess

    def fault(self) -> None:
        self.faults.append(len(self.made))
        if len(self.faults) > self._most_faults:
            raise _NoBetter


def retrace(story: Callable[[Guesses], T], rng: Random) -> T:
    """The end of a telling that has no fault."""
    for tellings in PATIENCE:
        kept = Guesses(rng, {})
        end = story(kept)
        for _ in range(tellings):
            if not kept.faults:
                return end
            suspects = list(kept.made)[: rng.choice(kept.faults)]
            doubted = rng.sample(suspects, min(len(suspects), rng.choice((1, 1, 2))))
            most_faults = len(kept.faults) + log(1 - rng.random(), SETBACK_ODDS)
            guesses = Guesses(rng, kept.made, doubted, most_faults)
            try:
                end, kept = story(guesses), guesses
            except _NoBetter:
                continue
    raise RuntimeError("No past was found that fits this perspective.")
