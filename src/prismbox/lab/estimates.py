"""A mean or a difference with its interval. `docs/lab.md` gives the method."""

from collections.abc import Sequence
from math import fsum, inf, sqrt
from typing import NamedTuple

from scipy.special import ndtri, stdtrit

from prismbox.lab.statistics import CONFIDENCE, ROUNDING, Tally, wilson


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high

    def reach(self, value: float) -> float:
        """How far from this value the truth may be."""
        return max(self.high - value, value - self.low)


class Pair:
    """One measure at two tables. The deals that they share make their difference surer."""

    def __init__(self, before: Tally, after: Tally) -> None:
        """The tallies are complete."""
        self.before, self.after = before, after
        self._shared = 0
        self._together = 0.0

    def add(self, before: Sequence[float], after: Sequence[float]) -> None:
        """The games of one deal."""
        if before and after:
            self._shared += 1
            self._together += _stray(self.before, before) * _stray(self.after, after)

    @property
    def variance(self) -> float:
        covariance = self._together * self._shared / max(self._shared - 1, 1)
        apart = self.before.variance + self.after.variance
        return apart - 2 * covariance if apart - 2 * covariance > ROUNDING * apart else 0


def _stray(tally: Tally, deal: Sequence[float]) -> float:
    return (fsum(deal) - tally.mean * len(deal)) / tally.games


def level(tally: Tally, is_share: bool, among: int = 1) -> Estimate:
    """`among` is the number of intervals that are to hold together."""
    if is_share:
        return Estimate(tally.mean, *wilson(tally, float(ndtri(_quantile(among)))))
    return _around(tally.mean, tally.variance, tally.deals, among)


def difference(pair: Pair, is_share: bool, among: int = 1) -> Estimate:
    before, after = pair.before, pair.after
    mean, deals = after.mean - before.mean, min(before.deals, after.deals)
    if not is_share:
        return _around(mean, pair.variance, deals, among)
    # One more game that differs is supposed, as Agresti and Min advise. Two tables that happened
    # never to differ might yet, as often as Wilson's interval allows.
    one_game = 1 / min(before.games, after.games) ** 2
    variance = max(pair.variance + one_game, float(ndtri(_quantile(among))) ** 2 * one_game)
    _, low, high = _around(mean, variance, deals, among)
    return Estimate(mean, max(low, -1), min(high, 1))


def _around(mean: float, variance: float, deals: int, among: int) -> Estimate:
    # A few games that happened to agree prove no constant, so one is supposed to be a unit off.
    variance = variance or 1 / deals**2
    margin = float(stdtrit(deals - 1, _quantile(among))) * sqrt(variance) if deals > 1 else inf
    return Estimate(mean, mean - margin, mean + margin)


def _quantile(among: int) -> float:
    """Bonferroni's rule: the intervals share the risk of a miss."""
    return 1 - (1 - CONFIDENCE) / (2 * max(among, 1))
