"""A local search: replays a past with a guess or two changed, until nothing contradicts them."""

from collections.abc import Callable, Hashable, Sequence
from math import inf, log
from random import Random
from typing import TypeVar

T = TypeVar("T")

# A search that fails for this many replays starts again, with the next, larger number.
ATTEMPTS = (1_000, 1_500, 2_000, 3_000, 5_000, 8_000, 15_000, 30_000, 60_000, 120_000, 240_000)
# The chance of accepting a replay with one more contradiction, to escape a dead end.
WORSE_CHANCE = 0.02


class _TooManyContradictions(Exception):
    """Stops a replay that is already too bad to be accepted."""


class Guesses:
    """The guesses of one replay, and the contradictions that they led to."""

    def __init__(
        self,
        rng: Random,
        earlier: dict[Hashable, int],
        to_change: Sequence[Hashable] = (),
        limit: float = inf,
    ) -> None:
        self._rng = rng
        self.made: dict[Hashable, int] = {}
        self.contradictions: list[int] = []  # for each, how many guesses came before it
        self._earlier = earlier
        self._to_change = to_change
        self._limit = limit

    def pick(self, key: Hashable, options: Sequence[int], odds: Sequence[float] = ()) -> int:
        """Returns one of the options: the same as in the last replay, unless it is to change."""
        if len(options) == 1:
            return options[0]
        guess = self._earlier.get(key, -1)
        if guess not in options:
            (guess,) = self._rng.choices(options, odds or None)
        elif key in self._to_change:
            guess = self._rng.choice([other for other in options if other != guess])
        self.made[key] = guess
        return guess

    def contradict(self) -> None:
        self.contradictions.append(len(self.made))
        if len(self.contradictions) > self._limit:
            raise _TooManyContradictions


def find_consistent(replay: Callable[[Guesses], T], rng: Random) -> T:
    """Retries with new guesses until the replay contradicts nothing, and returns its result."""
    for attempts in ATTEMPTS:
        kept = Guesses(rng, {})
        result = replay(kept)
        for _ in range(attempts):
            if not kept.contradictions:
                return result
            suspects = list(kept.made)[: rng.choice(kept.contradictions)]
            to_change = rng.sample(suspects, min(len(suspects), rng.choice((1, 1, 2))))
            limit = len(kept.contradictions) + log(1 - rng.random(), WORSE_CHANCE)
            guesses = Guesses(rng, kept.made, to_change, limit)
            try:
                result, kept = replay(guesses), guesses
            except _TooManyContradictions:
                continue
    raise RuntimeError("No past was found that fits this perspective.")
