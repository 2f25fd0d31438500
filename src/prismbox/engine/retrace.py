"""Finds a past that fits what a seat saw, where some moves showed only part of themselves.

A sampler tells the past as a story, guessing each hidden part (which card changed hands, which
tile was discarded) and counting the faults: the things seen later that its guesses rule out.
"""

from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

MAX_TELLINGS = 200_000
# The odds of keeping a telling with one more fault. Without them the search can get stuck.
SETBACK_ODDS = 0.05


class Guesses:
    def __init__(self, rng: Random, earlier: dict[Hashable, int]) -> None:
        self.rng = rng
        self.made: dict[Hashable, int] = {}
        self._earlier = earlier

    def pick(self, key: Hashable, weights: Sequence[float]) -> int | None:
        """An index with a positive weight, if any: the same as last time, where that can be."""
        possible = [index for index, weight in enumerate(weights) if weight > 0]
        if len(possible) < 2:
            return possible[0] if possible else None
        index = self._earlier.get(key, -1)
        if index not in possible:
            (index,) = self.rng.choices(possible, [weights[each] for each in possible])
        self.made[key] = index
        return index


def retrace(story: Callable[[Guesses], tuple[int, T]], rng: Random) -> T:
    """The end of a telling with no fault. `story` returns its number of faults, and its end."""
    kept = Guesses(rng, {})
    faults, end = story(kept)
    for _ in range(MAX_TELLINGS):
        if not faults:
            return end
        doubted = rng.sample(list(kept.made), min(len(kept.made), rng.randint(1, 3)))
        trusted = {key: index for key, index in kept.made.items() if key not in doubted}
        guesses = Guesses(rng, trusted)
        new_faults, new_end = story(guesses)
        if rng.random() < SETBACK_ODDS ** (new_faults - faults):
            kept, faults, end = guesses, new_faults, new_end
    raise RuntimeError("No past fits this perspective.")
