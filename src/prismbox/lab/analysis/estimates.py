"""Confidence intervals for means and differences. The lab's manual page gives the method."""

from collections.abc import Sequence
from math import fsum, inf, sqrt
from typing import NamedTuple

from scipy.special import ndtri, stdtrit

from prismbox.lab.analysis.statistics import CONFIDENCE, ROUNDING, Tally, wilson


class Estimate(NamedTuple):
    mean: float
    low: float
    high: float

    def excludes(self, value: float) -> bool:
        return not self.low <= value <= self.high

    def max_distance(self, value: float) -> float:
        """Returns how far from `value` the true mean may be."""
        return max(self.high - value, value - self.low)


class PairedTallies:
    """Two finished tallies of one measure. Shared deals narrow their difference's interval."""

    def __init__(self, before: Tally, after: Tally) -> None:
        self.before, self.after = before, after
        self._shared_deals = 0
        self._cross_products = 0.0

    def add(self, before: Sequence[float], after: Sequence[float]) -> None:
        """Adds the values that one deal gave at each table."""
        if before and after:
            self._shared_deals += 1
            self._cross_products += _residual(self.before, before) * _residual(self.after, after)

    @property
    def variance(self) -> float:
        covariance = self._cross_products * self._shared_deals / max(self._shared_deals - 1, 1)
        unpaired = self.before.variance + self.after.variance
        return unpaired - 2 * covariance if unpaired - 2 * covariance > ROUNDING * unpaired else 0


def _residual(tally: Tally, deal: Sequence[float]) -> float:
    return (fsum(deal) - tally.mean * len(deal)) / tally.games


def estimate_mean(tally: Tally, is_share: bool, comparisons: int = 1) -> Estimate:
    """Returns the mean, with an interval that is widened for the number of comparisons."""
    if is_share:
        return Estimate(tally.mean, *wilson(tally, float(ndtri(_quantile(comparisons)))))
    return _t_interval(tally.mean, tally.variance, tally.deals, comparisons)


def estimate_difference(
    pair: PairedTallies, is_share: bool, comparisons: int = 1, times: float = 1
) -> Estimate:
    """With `times`, the interval is as wide as it would be after so many times the games."""
    before, after = pair.before, pair.after
    mean, deals = after.mean - before.mean, min(before.deals, after.deals) * times
    variance = pair.variance / times
    if not is_share:
        return _t_interval(mean, variance, deals, comparisons)
    # Assumes one more game that differs, as Agresti and Min advise. The floor is for tables that
    # never differed: they still might, as often as Wilson's interval allows.
    one_game = 1 / (min(before.games, after.games) * times) ** 2
    variance = max(variance + one_game, float(ndtri(_quantile(comparisons))) ** 2 * one_game)
    _, low, high = _t_interval(mean, variance, deals, comparisons)
    return Estimate(mean, max(low, -1), min(high, 1))


def _t_interval(mean: float, variance: float, deals: float, comparisons: int) -> Estimate:
    # A few equal values do not prove a constant, so assume that one game is off by one unit.
    variance = variance or 1 / deals**2
    t = float(stdtrit(deals - 1, _quantile(comparisons))) if deals > 1 else inf
    margin = t * sqrt(variance)
    return Estimate(mean, mean - margin, mean + margin)


def _quantile(comparisons: int) -> float:
    """Applies Bonferroni's correction: the comparisons share one risk of a miss."""
    return 1 - (1 - CONFIDENCE) / (2 * max(comparisons, 1))
