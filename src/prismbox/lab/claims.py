"""What can be said of one measure at one table, once the number of comparisons is known."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from prismbox.engine.errors import listed
from prismbox.engine.playtest import Measure
from prismbox.lab.estimates import Estimate, Pair, difference, level
from prismbox.lab.figures import amount, effect, figure, gap, interval, no_difference
from prismbox.lab.measures import seat_words
from prismbox.lab.sameness import Sameness, in_words
from prismbox.lab.statistics import Tally


class Said(NamedTuple):
    words: str
    # What was found, to hold against another level's: empty for no difference, None for no test.
    found: str | None


class Claim(Protocol):
    @property
    def comparisons(self) -> int: ...

    def said(self, subject: str, among: int) -> Said: ...


class Level(NamedTuple):
    measure: Measure
    tally: Tally
    even_share: float
    comparisons: int = 1

    def said(self, subject: str, among: int) -> Said:
        measure, even = self.measure, self.even_share
        estimate = level(self.tally, not measure.unit, among)
        words = f"{subject} is {amount(estimate.mean, measure)} ({interval(estimate, measure)})"
        if not measure.is_wins:
            return Said(words, None)
        words += f" against an even {figure(even, measure)}: "
        if not estimate.excludes(even):
            return Said(words + no_difference(estimate.reach(even), measure), "")
        way = "more" if estimate.mean > even else "less"
        return Said(f"{words}{gap(abs(estimate.mean - even), measure)} {way}", way)


class Change(NamedTuple):
    measure: Measure
    pair: Pair
    comparisons: int = 1

    def said(self, subject: str, among: int) -> Said:
        measure = self.measure
        change = difference(self.pair, not measure.unit, among)
        before, after = (figure(each.mean, measure) for each in (self.pair.before, self.pair.after))
        if not change.excludes(0):
            none = no_difference(change.reach(0), measure)
            return Said(f"{subject} is {after} against {before}: {none}", "")
        way = "rises" if change.mean > 0 else "falls"
        return Said(f"{subject} {way} by {effect(change, measure)}, from {before} to {after}", way)


class Same(NamedTuple):
    """In place of a claim about games that are another variant's over again."""

    claim: Claim
    sameness: Sameness
    variant: str

    @property
    def comparisons(self) -> int:
        """The comparison was asked for, so it counts however the games fell."""
        return self.claim.comparisons

    def said(self, subject: str, among: int) -> Said:
        found = "" if isinstance(self.claim, Change) else None
        return Said(in_words([self.sameness], self.variant), found)

    def hides_a_change(self, among: int) -> bool:
        """The few games that differ may all differ one way."""
        is_compared = self.sameness.differing and isinstance(self.claim, Change)
        return bool(is_compared and self.claim.said("", among).found)


class Seats(NamedTuple):
    measure: Measure
    tallies: Sequence[Tally]  # in the order of turns

    @property
    def comparisons(self) -> int:
        """Of two seats, one tells of the other."""
        return len(self.tallies) if len(self.tallies) > 2 else 1

    def said(self, subject: str, among: int) -> Said:
        measure, even = self.measure, 1 / len(self.tallies)
        shares = [level(tally, True, among) for tally in self.tallies]
        off = {seat_words(at): each for at, each in enumerate(shares) if each.excludes(even)}
        against = f"against an even {figure(even, measure)}"
        if not off:
            low, high = (figure(end(each.mean for each in shares), measure) for end in (min, max))
            none = no_difference(max(each.reach(even) for each in shares), measure)
            return Said(f"the seats win {low} to {high} {against}: {none}", "")
        wins = (
            f"the {seat} wins {figure(each.mean, measure)} ({interval(each, measure)})"
            for seat, each in off.items()
        )
        best = max(range(len(shares)), key=lambda at: shares[at].mean)
        return Said(f"{listed(wins)}, {against}", f"best {best}")


class Ranking(NamedTuple):
    """The best of a survey, against the next best and the worst."""

    measure: Measure
    samples: Sequence[Mapping[str, float]]

    @property
    def comparisons(self) -> int:
        """The best is picked after the fact, so every entry counts."""
        return len(self.samples[0])

    def ranked(self, among: int = 1) -> dict[str, Estimate]:
        estimates = {name: self._estimate(name, None, among) for name in self.samples[0]}
        return dict(sorted(estimates.items(), key=lambda each: -each[1].mean))

    def said(self, subject: str, among: int) -> Said:
        measure, ranked = self.measure, self.ranked(among)
        best, second, worst = ([*ranked][at] for at in (0, 1, -1))
        lead = self._estimate(best, second, among)
        ahead = (
            f"{effect(lead, measure)} behind"
            if lead.excludes(0)
            else f"with {no_difference(lead.reach(0), measure)}"
        )
        most, least = (
            f"{name}: {amount(ranked[name].mean, measure)} ({interval(ranked[name], measure)})"
            for name in (best, worst)
        )
        return Said(
            f"{subject} is greatest for {most}. Next is {second}, {ahead}. It is least for {least}",
            None,
        )

    def _estimate(self, name: str, less: str | None, among: int) -> Estimate:
        tally = Tally()
        for sample in self.samples:
            tally.add([sample[name] - (sample[less] if less else 0)])
        return level(tally, False, among)
