"""A win rate and its interval."""

from collections.abc import Collection, Sequence
from math import fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


class Rate(NamedTuple):
    games: int
    mean: float | None  # None with no games
    interval: tuple[float, float]


def rate_of(deals: Collection[Sequence[float]]) -> Rate:
    """Wilson's interval for shares of a win, given deal by deal.

    Where the games of a deal tend to end alike, they count as fewer. They never count as more.
    """
    deals = [deal for deal in deals if deal]
    games = sum(map(len, deals))
    if not games:
        return Rate(0, None, (0.0, 1.0))
    mean = fsum(map(fsum, deals)) / games
    worth = float(games)
    if scatter := fsum((fsum(deal) - mean * len(deal)) ** 2 for deal in deals):
        variance = scatter / games**2 * len(deals) / max(len(deals) - 1, 1)
        worth = min(worth, mean * (1 - mean) / variance) or worth
    pull = Z**2 / worth
    centre = (mean + pull / 2) / (1 + pull)
    margin = sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    # Rounding must not leave a mean of 0 or 1 outside.
    low, high = min(centre - margin, mean), max(centre + margin, mean)
    return Rate(games, mean, (max(low, 0.0), min(high, 1.0)))
