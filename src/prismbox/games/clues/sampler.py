"""Exact Bayesian inference over every deal, and the sampler that draws from it.

Nests are independent, except that no two share a medium or a small. So it is enough to go nest by
nest, summing over which mediums and which smalls have been used so far: at most 7,350 pairs of
sets, in place of 280 million deals.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import cache, cached_property, lru_cache
from itertools import combinations
from math import prod
from random import Random
from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from prismbox.engine.perspective import Perspective
from prismbox.games.clues.components import guesses, likelihood, smalls, tints
from prismbox.games.clues.rules import SWATCH_LAYERS, CluesState
from prismbox.games.clues.view import CluesView, NestView, state_with

if TYPE_CHECKING:
    from prismbox.games.clues.game import Clues


Weights = NDArray[np.float64]


class Subsets(NamedTuple):
    """All the subsets of one size. A row is a subset, and a column is one of its members."""

    members: NDArray[np.intp]
    without: NDArray[np.intp]  # the row, in the next size down, of the subset less that member


@cache
def _subsets(items: int, size: int) -> Subsets:
    smaller = {subset: row for row, subset in enumerate(combinations(range(items), size - 1))}
    subsets = list(combinations(range(items), size))
    without = [[smaller[each[:at] + each[at + 1 :]] for at in range(size)] for each in subsets]
    return Subsets(np.array(subsets), np.array(without))


class WeightedTable:
    """A matrix of weights, prepared for drawing from it many times."""

    def __init__(self, weights: Weights) -> None:
        self._cumulative: list[float] = weights.cumsum().tolist()
        self._columns = int(weights.shape[1])

    def draw(self, rng: Random) -> tuple[int, int]:
        """Draws a row and a column, in proportion to their weight."""
        at = bisect_left(self._cumulative, (1 - rng.random()) * self._cumulative[-1])
        return divmod(at, self._columns)


class Posterior:
    """The probability of each deal, for someone who has seen these nests."""

    def __init__(
        self, nests: Sequence[NestView], seen: Collection[str], noise: float, dark_blue: bool
    ) -> None:
        """`seen` holds the smalls known to be under covers."""
        self._tints = tints(dark_blue)
        self._smalls = smalls(dark_blue)
        self._guesses = guesses(dark_blue)
        self._larges = [nest["colours"][0] for nest in nests]
        self._likelihoods = [nest_likelihoods(nest, seen, noise, dark_blue) for nest in nests]
        self._choice_tables: dict[tuple[int, int, int], WeightedTable] = {}

        # _weights[k][m, s] is the weight of the first k nests using medium set m and small set s.
        self._weights: list[Weights] = [np.ones((1, 1))]
        for count in range(1, len(nests) + 1):
            self._weights.append(self._summed_terms(count))

        # The removed nest's medium differed from its large, so a kept nest has that tint's medium.
        (removed_tint,) = (at for at, tint in enumerate(self._tints) if tint not in self._larges)
        mediums, _ = self._sets(len(nests))
        self._is_possible = (mediums.members == removed_tint).any(axis=1)
        self._weights[-1] *= self._is_possible[:, None]
        if not self._weights[-1].any():
            raise ValueError("No deal fits these swatches.")

    def covers(self) -> dict[tuple[str, ...], float]:
        """Returns the probability that each set of four colours is the covered one."""
        weights = self._weights[-1].sum(axis=0)
        # The covered sets are what the nested ones leave out, so they come in the opposite order.
        return dict(zip(self._guesses[::-1], (weights / weights.sum()).tolist(), strict=True))

    def last_nest(self) -> Weights:
        """Returns joint probabilities, by the last nest's medium, its small and the right guess."""
        mediums, nested = self._sets(len(self._likelihoods))
        terms = self._terms(len(self._likelihoods), slice(None), slice(None))
        joint = np.zeros((len(self._tints), len(self._smalls), len(nested.members)))
        sets = np.arange(len(nested.members))[:, None]
        for members, weights in zip(
            mediums.members[self._is_possible], terms[self._is_possible], strict=True
        ):
            joint[members[:, None, None], nested.members, sets] += weights
        return joint[:, :, ::-1] / float(joint.sum())

    def draw_nests(self, rng: Random) -> list[tuple[str, str, str]]:
        """Draws each nest's large, medium and small, in proportion to their probability."""
        nests = []
        row, column = self._final_sets.draw(rng)
        for count in range(len(self._likelihoods), 0, -1):
            mediums, nested = self._sets(count)
            medium, small = self._choices_at(count, row, column).draw(rng)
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
    def _final_sets(self) -> WeightedTable:
        return WeightedTable(self._weights[-1])

    def _choices_at(self, count: int, row: int, column: int) -> WeightedTable:
        """Returns the weights of nest `count`'s medium and small, given the sets used so far.

        They are cached, since most draws pass through the same few sets.
        """
        if (key := (count, row, column)) not in self._choice_tables:
            terms = self._terms(count, slice(row, row + 1), slice(column, column + 1))
            self._choice_tables[key] = WeightedTable(terms[0, :, 0, :])
        return self._choice_tables[key]

    def _sets(self, count: int) -> tuple[Subsets, Subsets]:
        return _subsets(len(self._tints), count), _subsets(len(self._smalls), count)

    def _summed_terms(self, count: int) -> Weights:
        """Returns `_terms` summed over both members. Matrix products do that faster."""
        mediums, nested = self._sets(count)
        before = self._weights[count - 1].T[nested.without].transpose(0, 2, 1)
        by_medium = before @ self._likelihoods[count - 1].T[nested.members]
        return cast(Weights, by_medium.transpose(1, 2, 0)[mediums.without, mediums.members].sum(1))

    def _terms(self, count: int, rows: slice, columns: slice) -> Weights:
        """Returns the weights of the first `count` nests, by which pieces they and the last use.

        The axes are: the set of mediums, its member in the last nest, the set of smalls, and its
        member in the last nest.
        """
        mediums, nested = self._sets(count)
        before = self._weights[count - 1][mediums.without[rows]][..., nested.without[columns]]
        last = self._likelihoods[count - 1][mediums.members[rows]][..., nested.members[columns]]
        return before * last


def nest_likelihoods(
    nest: NestView, seen: Collection[str], noise: float, dark_blue: bool
) -> Weights:
    """Returns, by medium and small, how well that pair explains what shows of one nest."""
    swatches = tuple(map(tuple, nest["swatches"]))
    fit = _unscaled_likelihoods(tuple(nest["colours"]), swatches, noise, dark_blue)
    fit = fit * [small not in seen for small in smalls(dark_blue)]
    # Scaled, so that the product over the nests does not underflow.
    return fit / (fit.max() or 1)


# Cached, since a medium's swatch is the same whichever small is under it.
_likelihood = lru_cache(4096)(likelihood)


# Cached, since every turn looks at every nest, and changes one at most.
@lru_cache(256)
def _unscaled_likelihoods(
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


class CluesSampler:
    def __init__(self, game: Clues, perspective: Perspective) -> None:
        self._game = game
        self._view = view = cast(CluesView, perspective.view)
        self._seen = [colour for colour in view["covers"] if colour]
        self._posterior = Posterior(view["nests"], self._seen, game.noise, game.dark_blue)

    def __call__(self, rng: Random) -> CluesState:
        view, dark_blue = self._view, self._game.dark_blue
        nests = self._posterior.draw_nests(rng)
        placed = [*self._seen, *(small for _, _, small in nests)]
        unseen = [colour for colour in smalls(dark_blue) if colour not in placed]
        rng.shuffle(unseen)
        covers = [colour or unseen.pop() for colour in view["covers"]]
        guessed = [each["colours"] or rng.choice(guesses(dark_blue)) for each in view["guesses"]]
        return state_with(self._game, view, nests, covers, guessed)
