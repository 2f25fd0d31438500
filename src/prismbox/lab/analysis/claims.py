"""The kinds of claim that a finding makes about a measure.

A claim is put into words only once the report's total number of comparisons is known, because that
sets the width of its intervals.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple, Protocol

from prismbox.engine.hooks.playtest import Measure
from prismbox.engine.messages import listed
from prismbox.lab.analysis.estimates import (
    Estimate,
    PairedTallies,
    estimate_difference,
    estimate_mean,
)
from prismbox.lab.analysis.same_games import SameGames, describe_same_games
from prismbox.lab.analysis.statistics import Tally
from prismbox.lab.analysis.wording import amount, effect, figure, gap, interval, no_difference
from prismbox.lab.study.measures import seat_words

# A difference is worth having from this size: of a share, and as a part of any other figure.
WORTH_OF_A_SHARE = 0.05
WORTH_OF_AN_AMOUNT = 0.1


class Statement(NamedTuple):
    words: str
    # A short label of the result, to compare between bot levels. It is empty if there was no
    # difference, and None if nothing was tested.
    found: str | None
    size: float = 0  # of what was found, in differences worth having
    brief: str = ""  # what was found, without its interval


class Claim(Protocol):
    @property
    def own_comparisons(self) -> int: ...

    def statement(self, subject: str, comparisons: int) -> Statement: ...


class Mean(NamedTuple):
    """A measure's mean at one table. A share of the wins is compared with an even share."""

    measure: Measure
    tally: Tally
    even_share: float
    own_comparisons: int = 1

    def statement(self, subject: str, comparisons: int) -> Statement:
        measure, even = self.measure, self.even_share
        estimate = estimate_mean(self.tally, not measure.unit, comparisons)
        words = f"{subject} is {amount(estimate.mean, measure)} ({interval(estimate, measure)})"
        if not measure.is_wins:
            return Statement(words, None)
        words += f" against an even {figure(even, measure)}: "
        if not estimate.excludes(even):
            return Statement(words + no_difference(estimate.max_distance(even), measure), "")
        direction = "more" if estimate.mean > even else "less"
        distance = abs(estimate.mean - even)
        words += f"{gap(distance, measure)} {direction}"
        brief = (
            f"{subject} is {figure(estimate.mean, measure)} against an even {figure(even, measure)}"
        )
        return Statement(words, direction, distance / WORTH_OF_A_SHARE, brief)


class Change(NamedTuple):
    """The difference in a measure between two tables, or two kinds of game."""

    measure: Measure
    pair: PairedTallies
    own_comparisons: int = 1

    @property
    def worth_having(self) -> float:
        if not self.measure.unit:
            return WORTH_OF_A_SHARE
        # A figure near zero has no scale of its own, so it is judged by how much games vary.
        before = self.pair.before
        return WORTH_OF_AN_AMOUNT * (
            max(abs(before.mean), sqrt(before.variance * before.games)) or 1
        )

    def estimate(self, comparisons: int, times: float = 1) -> Estimate:
        return estimate_difference(self.pair, not self.measure.unit, comparisons, times)

    def statement(self, subject: str, comparisons: int) -> Statement:
        measure, change = self.measure, self.estimate(comparisons)
        before, after = (figure(each.mean, measure) for each in (self.pair.before, self.pair.after))
        if not change.excludes(0):
            none = no_difference(change.max_distance(0), measure)
            return Statement(f"{subject} is {after} against {before}: {none}", "")
        direction = "rises" if change.mean > 0 else "falls"
        return Statement(
            f"{subject} {direction} by {effect(change, measure)}, from {before} to {after}",
            direction,
            abs(change.mean) / self.worth_having,
            f"{subject} {direction} from {before} to {amount(self.pair.after.mean, measure)}",
        )


class SameAs(NamedTuple):
    """Replaces a claim about a table that played the same games as another variant."""

    claim: Claim
    same_games: SameGames
    variant: str

    @property
    def own_comparisons(self) -> int:
        """The comparison counts whatever its result, because the study asked for it."""
        return self.claim.own_comparisons

    def statement(self, subject: str, comparisons: int) -> Statement:
        found = "" if isinstance(self.claim, Change) else None
        return Statement(describe_same_games([self.same_games], self.variant), found)

    def hides_a_change(self, comparisons: int) -> bool:
        """Returns whether the few games that differ add up to a significant change."""
        is_compared = self.same_games.differing and isinstance(self.claim, Change)
        return bool(is_compared and self.claim.statement("", comparisons).found)


class Seats(NamedTuple):
    """Each seat's share of the wins, compared with an even share."""

    measure: Measure
    tallies: Sequence[Tally]  # in the order of turns

    @property
    def own_comparisons(self) -> int:
        """With two seats, one share fixes the other, so that is one comparison."""
        return len(self.tallies) if len(self.tallies) > 2 else 1

    def statement(self, subject: str, comparisons: int) -> Statement:
        measure, even = self.measure, 1 / len(self.tallies)
        shares = [estimate_mean(tally, True, comparisons) for tally in self.tallies]
        uneven = {seat_words(at): each for at, each in enumerate(shares) if each.excludes(even)}
        against = f"against an even {figure(even, measure)}"
        if not uneven:
            low, high = (figure(end(each.mean for each in shares), measure) for end in (min, max))
            none = no_difference(max(each.max_distance(even) for each in shares), measure)
            return Statement(f"the seats win {low} to {high} {against}: {none}", "")
        wins = (
            f"the {seat} wins {figure(each.mean, measure)} ({interval(each, measure)})"
            for seat, each in uneven.items()
        )
        best = max(range(len(shares)), key=lambda at: shares[at].mean)
        seat, share = max(uneven.items(), key=lambda each: abs(each[1].mean - even))
        return Statement(
            f"{listed(wins)}, {against}",
            f"best {best}",
            abs(share.mean - even) / WORTH_OF_A_SHARE,
            f"the {seat} wins {figure(share.mean, measure)} {against}",
        )


class Ranking(NamedTuple):
    """A survey's best entry, compared with the next best and the worst."""

    measure: Measure
    samples: Sequence[Mapping[str, float]]

    @property
    def own_comparisons(self) -> int:
        """Every entry counts as a comparison, because the best is picked after the fact."""
        return len(self.samples[0])

    def ranked(self, comparisons: int = 1) -> dict[str, Estimate]:
        estimates = {name: self._estimate(name, None, comparisons) for name in self.samples[0]}
        return dict(sorted(estimates.items(), key=lambda each: -each[1].mean))

    def statement(self, subject: str, comparisons: int) -> Statement:
        measure, ranked = self.measure, self.ranked(comparisons)
        best, second, worst = ([*ranked][at] for at in (0, 1, -1))
        lead = self._estimate(best, second, comparisons)
        ahead = (
            f"{effect(lead, measure)} behind"
            if lead.excludes(0)
            else f"with {no_difference(lead.max_distance(0), measure)}"
        )
        most, least = (
            f"{name}: {amount(ranked[name].mean, measure)} ({interval(ranked[name], measure)})"
            for name in (best, worst)
        )
        return Statement(
            f"{subject} is greatest for {most}. Next is {second}, {ahead}. It is least for {least}",
            None,
        )

    def _estimate(self, name: str, minus: str | None, comparisons: int) -> Estimate:
        tally = Tally()
        for sample in self.samples:
            tally.add([sample[name] - (sample[minus] if minus else 0)])
        return estimate_mean(tally, False, comparisons)
