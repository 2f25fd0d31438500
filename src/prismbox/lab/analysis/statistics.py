"""Running means and variances, win rates, and Wilson's interval. None of it needs SciPy."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

from prismbox.lab.run.matches import Match, Outcome

CONFIDENCE = 0.95
Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
ROUNDING = 1e-12


class Rate(NamedTuple):
    games: int
    mean: float | None  # None with no games
    interval: tuple[float, float]


class Tally:
    """Running sums of one measure, added a deal at a time.

    The games of one deal tend to end alike, so deals, not games, are the independent samples.
    """

    def __init__(self) -> None:
        self.deals = self.games = 0
        self.total = 0.0
        # Sums over the deals of total², total × games and games².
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
        """The variance of the mean, clustered by deal."""
        totals, both, games = self._squares
        sum_of_squares = totals - 2 * self.mean * both + self.mean**2 * games
        if sum_of_squares <= ROUNDING * totals:
            return 0
        return sum_of_squares / self.games**2 * self.deals / max(self.deals - 1, 1)


def wilson(shares: Tally, z: float = Z) -> tuple[float, float]:
    """Returns Wilson's interval for a share. Correlated games reduce the effective sample size."""
    mean, effective_size = shares.mean, float(shares.games)
    if variance := shares.variance:
        effective_size = min(effective_size, mean * (1 - mean) / variance) or effective_size
    weight = z**2 / effective_size
    centre = (mean + weight / 2) / (1 + weight)
    margin = sqrt(weight * mean * (1 - mean) + weight**2 / 4) / (1 + weight)
    # Rounding must not leave a mean of 0 or 1 outside.
    return max(min(centre - margin, mean), 0.0), min(max(centre + margin, mean), 1.0)


def rate_of(deals: Iterable[Sequence[float]]) -> Rate:
    """Returns the win rate, given each game's share of the win, grouped by deal."""
    shares = Tally()
    for deal in deals:
        shares.add(deal)
    if not shares.games:
        return Rate(0, None, (0.0, 1.0))
    return Rate(shares.games, shares.mean, wilson(shares))


def win_rates(match: Match, outcomes: Iterable[Outcome]) -> list[Rate]:
    """Returns each entrant's rate. Shared wins are split; seats that cannot win are left out."""
    shares: list[dict[int, list[float]]] = [defaultdict(list) for _ in match.entrants]
    for deal, seating, result, *_ in outcomes:
        for seat in match.game.contenders:
            shares[seating[seat]][deal].append(result.share(seat))
    return [rate_of(deals.values()) for deals in shares]
