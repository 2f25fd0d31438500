"""What people made of each variant: their ratings, minutes and comments, and how many gave up."""

from collections.abc import Mapping, Sequence
from math import ceil, sqrt
from statistics import median
from typing import NamedTuple

from prismbox.engine.errors import counted
from prismbox.lab.analysis.estimates import (
    Estimate,
    PairedTallies,
    estimate_difference,
    estimate_mean,
)
from prismbox.lab.analysis.statistics import Tally, Z
from prismbox.lab.run.exports import ExportedGame, Feedback
from prismbox.lab.study.model import BASELINE
from prismbox.tables.playtests import RATINGS

# How much ratings from 1 to 5 are assumed to vary between games, and a difference worth having.
RATING_DEVIATION = 1
WORTH_OF_A_RATING = 0.5


class Reception(NamedTuple):
    """One variant's games."""

    games: Sequence[ExportedGame]
    ratings: Tally  # those of one game count as one sample, since its players share their luck

    @property
    def begun(self) -> int:
        """Only a playtest's games are exported when unfinished, so only they can be counted."""
        return sum(game.is_begun for game in self.games if game.study)

    @property
    def abandoned(self) -> int:
        return sum(game.is_abandoned for game in self.games if game.study)

    @property
    def never_begun(self) -> int:
        return sum(not game.is_begun for game in self.games)

    @property
    def may_go_on(self) -> int:
        return sum(game.may_go_on for game in self.games)

    @property
    def rating(self) -> Estimate | None:
        if not self.ratings.games:
            return None
        mean, low, high = _widened(
            estimate_mean(self.ratings, False), _by_chance(self.ratings.deals)
        )
        return Estimate(mean, max(low, RATINGS[0]), min(high, RATINGS[-1]))

    @property
    def minutes(self) -> tuple[float, float, float] | None:
        """The median, the least and the most. One long break would distort a mean."""
        minutes = [round(game.minutes, 1) for game in self.games if game.minutes is not None]
        return (median(minutes), min(minutes), max(minutes)) if minutes else None

    @property
    def comments(self) -> list[Feedback]:
        return [each for game in self.games for each in game.feedback if each.comment]


def receptions(
    exported: Mapping[str, Sequence[ExportedGame]], order: Sequence[str]
) -> dict[str, Reception]:
    """Returns each variant's, in this order, and then those of any others."""
    found = {}
    for variant in (each for each in dict.fromkeys([*order, *exported]) if each in exported):
        # Games from outside the playtest were not blind, and had other players.
        games = [game for game in exported[variant] if game.study] or exported[variant]
        ratings = Tally()
        for game in games:
            ratings.add([each.rating for each in game.feedback if each.rating])
        found[variant] = Reception(games, ratings)
    return found


def rating_changes(by_variant: Mapping[str, Reception]) -> dict[str, Estimate]:
    """Compares each variant's rating with the baseline's, with intervals that all hold together."""
    rated = {variant: each.ratings for variant, each in by_variant.items() if each.ratings.games}
    if (before := rated.pop(BASELINE, None)) is None:
        return {}
    return {
        variant: _widened(
            estimate_difference(PairedTallies(before, after), False, len(rated)),
            _by_chance(before.deals, after.deals),
        )
        for variant, after in rated.items()
    }


def _by_chance(*rated_games: int) -> float:
    """Returns the margin of one variant's rating, or of the difference between two."""
    return Z * RATING_DEVIATION * sqrt(sum(1 / games for games in rated_games))


def _widened(estimate: Estimate, margin: float) -> Estimate:
    """A few ratings that happen to agree do not show that people do."""
    mean, low, high = estimate
    return Estimate(mean, min(low, mean - margin), max(high, mean + margin))


def describe_precision(by_variant: Mapping[str, Reception]) -> str:
    """Says what this many games can show."""
    rated = [each.ratings.deals for each in by_variant.values() if each.ratings.deals]
    needed = ceil((_by_chance(1, 1) / WORTH_OF_A_RATING) ** 2)
    sentences = ["So few games can show little."] if min(rated, default=0) < needed else []
    if not rated:
        sentences.append("No game was rated.")
    else:
        sentences.append(
            f"A variant has only {counted(min(rated), 'rated game')}, so chance alone can put "
            f"{_by_chance(min(rated), max(rated)):.1f} points between its rating and another's."
        )
        if min(rated) < needed:
            sentences.append(f"Bringing that to half a point takes {needed} rated games of each.")
    finished = max(sum(game.is_played_out for game in each.games) for each in by_variant.values())
    wins = Z / 2 / sqrt(finished + Z**2)  # Wilson's margin for an even chance
    sentences.append(f"A share of the wins is known at best to about ±{wins * 100:.0f} points.")
    return " ".join([*sentences, "Comments can show a problem, but not how common it is."])
