"""Exact Bayes over every deal, given the swatches and the colours seen.

Nests are independent but for sharing one set of mediums and one of smalls. So it is enough to go
nest by nest, summing over which mediums and which smalls have been used so far: at most 7,350
pairs of sets, in place of 280 million deals.
"""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from math import prod
from random import Random
from typing import NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from prismbox.games.clues.components import guesses, smalls, tints
from prismbox.games.clues.optics import likelihood
from prismbox.games.clues.rules import SWATCH_LAYERS
from prismbox.games.clues.view import NestView

Weights = NDArray[np.float64]


class Subsets(NamedTuple):
    """The subsets of one size. A row is a subset, and a column one of its members."""

    members: NDArray[np.intp]
    without: NDArray[np.intp]  # the row, one size down, that is left without that member


@cache
def _subsets(items: int, size: int) -> Subsets:
    smaller = {subset: row for row, subset in enumerate(combinations(range(items), size - 1))}
    subsets = list(combinations(range(items), size))
    without = [[smaller[each[:at] + each[at + 1 :]] for at in range(size)] for each in subsets]
    return Subsets(np.array(subsets), np.array(without))


class Urn:
    def __init__(self, weights: Weights) -> None:
        self._running: list[float] = weights.cumsum().tolist()
        self._columns = int(weights.shape[1])

    def draw(self, rng: Random) -> tuple[int, int]:
        """A row and a column, in proportion to their weight."""
        at = bisect_left(self._running, (1 - rng.random()) * self._running[-1])
        return divmod(at, self._columns)


class Posterior:
    def __init__(
        self, nests: Sequence[NestView], seen: Collection[str], noise: float, dark_blue: bool
    ) -> None:
        """`seen` holds the smalls known to be under covers."""
        self._tints = tints(dark_blue)
        self._smalls = smalls(dark_blue)
        self._guesses = guesses(dark_blue)
        self._larges = [nest["colours"][0] for nest in nests]
        self._fits = [fit_of(nest, seen, noise, dark_blue) for nest in nests]
        self._steps: dict[tuple[int, int, int], Urn] = {}

        # _used[k][m, s]: the weight of the first k nests using that set of mediums and of smalls.
        self._used: list[Weights] = [np.ones((1, 1))]
        for count in range(1, len(nests) + 1):
            self._used.append(self._all_ways(count))

        # The removed nest was paired too, so the medium left over differs from its large.
        (spare,) = (at for at, tint in enumerate(self._tints) if tint not in self._larges)
        mediums, _ = self._sets(len(nests))
        self._has_spare = (mediums.members == spare).any(axis=1)
        self._used[-1] *= self._has_spare[:, None]
        if not self._used[-1].any():
            raise ValueError("No deal fits these swatches.")

    def covers(self) -> dict[tuple[str, ...], float]:
        """The probability of each set of four colours being the covered one."""
        weights = self._used[-1].sum(axis=0)
        # The covered sets are what the nested ones leave out, so they come in the opposite order.
        return dict(zip(self._guesses[::-1], (weights / weights.sum()).tolist(), strict=True))

    def last_nest(self) -> Weights:
        """By its medium, its small and the covered set, as in `guesses`: the probability."""
        mediums, nested = self._sets(len(self._fits))
        ways = self._ways(len(self._fits), slice(None), slice(None))
        joint = np.zeros((len(self._tints), len(self._smalls), len(nested.members)))
        sets = np.arange(len(nested.members))[:, None]
        for members, weights in zip(
            mediums.members[self._has_spare], ways[self._has_spare], strict=True
        ):
            joint[members[:, None, None], nested.members, sets] += weights
        return joint[:, :, ::-1] / float(joint.sum())

    def draw_nests(self, rng: Random) -> list[tuple[str, str, str]]:
        """Each nest's large, medium and small, drawn in proportion to their probability."""
        nests = []
        row, column = self._ends.draw(rng)
        for count in range(len(self._fits), 0, -1):
            mediums, nested = self._sets(count)
            medium, small = self._step(count, row, column).draw(rng)
            nests.append(
                (
                    self._larges[count - 1],
                    self._tints[mediums.members[row, medium]],
                    self._smalls[nested.members[column, small]],
                )
            )
            row, column = mediums.without[row, medium], nested.without[column, small]
        return nests[::-1]

    @cached_property
    def _ends(self) -> Urn:
        return Urn(self._used[-1])

    def _step(self, count: int, row: int, column: int) -> Urn:
        """Kept, since most draws go the same few ways."""
        if (key := (count, row, column)) not in self._steps:
            ways = self._ways(count, slice(row, row + 1), slice(column, column + 1))
            self._steps[key] = Urn(ways[0, :, 0, :])
        return self._steps[key]

    def _sets(self, count: int) -> tuple[Subsets, Subsets]:
        return _subsets(len(self._tints), count), _subsets(len(self._smalls), count)

    def _all_ways(self, count: int) -> Weights:
        """`_ways` summed over both members, as products of matrices."""
        mediums, nested = self._sets(count)
        before = self._used[count - 1].T[nested.without].transpose(0, 2, 1)
        by_medium = before @ self._fits[count - 1].T[nested.members]
        return cast(Weights, by_medium.transpose(1, 2, 0)[mediums.without, mediums.members].sum(1))

    def _ways(self, count: int, rows: slice, columns: slice) -> Weights:
        """By set of mediums, its member, set of smalls and its member: the weight of the first
        `count` nests using those sets, with those two members in the last of them."""
        mediums, nested = self._sets(count)
        before = self._used[count - 1][mediums.without[rows]][..., nested.without[columns]]
        last = self._fits[count - 1][mediums.members[rows]][..., nested.members[columns]]
        return before * last


def fit_of(nest: NestView, seen: Collection[str], noise: float, dark_blue: bool) -> Weights:
    """By medium and small, how well that pair explains all that shows of one nest."""
    swatches = tuple(map(tuple, nest["swatches"]))
    fit = _fit(tuple(nest["colours"]), swatches, noise, dark_blue)
    fit = fit * [small not in seen for small in smalls(dark_blue)]
    # Scaled, so that the product over the nests does not underflow.
    return fit / (fit.max() or 1)


# A medium's swatch is the same whichever small is under it.
_likelihood = lru_cache(4096)(likelihood)


# A nest is looked at on every turn, and changes on few.
@lru_cache(256)
def _fit(
    named: tuple[str, ...], swatches: tuple[tuple[int, ...], ...], noise: float, dark_blue: bool
) -> Weights:
    fit = np.zeros((len(tints(dark_blue)), len(smalls(dark_blue))))
    for row, medium in enumerate(tints(dark_blue)):
        for column, small in enumerate(smalls(dark_blue)):
            colours: tuple[str, ...] = (named[0], medium, small)
            if medium != named[0] and colours[: len(named)] == named:
                fit[row, column] = prod(
                    _likelihood(colours[layers], noise, swatch)
                    for layers, swatch in zip(SWATCH_LAYERS.values(), swatches, strict=False)
                )
    return fit
