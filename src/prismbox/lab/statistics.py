"""Means and their scatter, kept deal by deal in a few sums, and the interval of a share."""

from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
ROUNDING = 1e-12


class Rate(NamedTuple):
    games: int
    mean: float | None  # None with no games
    interval: tuple[float, float]


class Tally:
    """The games of one deal tend to end alike, so it is the deals that count as independent."""

    def __init__(self) -> None:
        self.deals = self.games = 0
        self.total = 0.0
        # Over the deals: their totals squared, their totals times their games, their games squared.
        self._squares = [0.0, 0.0, 0.0]

    def add(self, deal: Sequence[float]) -> None:
        if deal:
            total, games = fsum(deal), len(deal)
            self.deals += 1
            self.games += games
            self.total += total
            for at, product in enumerate((total * total, total * games, games * games)):
                self._squares[at] += product

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def variance(self) -> float:
        """Of the mean."""
        totals, both, games = self._squares
        scatter = totals - 2 * self.mean * both + self.mean**2 * games
        if scatter <= ROUNDING * totals:
            return 0
        return scatter / self.games**2 * self.deals / max(self.deals - 1, 1)


def wilson(shares: Tally, z: float = Z) -> tuple[float, float]:
    """Where the games of a deal end alike, they count as fewer. They never count as more."""
    mean, worth = shares.mean, float(shares.games)
    if variance := shares.variance:
        worth = min(worth, mean * (1 - mean) / variance) or worth
    pull = z**2 / worth
    centre = (mean + pull / 2) / (1 + pull)
    margin = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    # Rounding must not leave a mean of 0 or 1 outside.
    return max(min(centre - margin, mean), 0.0), min(max(centre + margin, mean), 1.0)


def rate_of(deals: Iterable[Sequence[float]]) -> Rate:
    """Of shares of a win, given deal by deal."""
    shares = Tally()
    for deal in deals:
        shares.add(deal)
    if not shares.games:
        return Rate(0, None, (0.0, 1.0))
    return Rate(shares.games, shares.mean, wilson(shares))
