"""The verdict: what was found, largest first, and each variant beside the baseline."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, floor, log10
from statistics import median_high
from typing import Literal, NamedTuple

from prismbox.lab.analysis.claims import Change, SameAs
from prismbox.lab.analysis.findings import (
    Answer,
    Finding,
    Topic,
    claims_made,
    finding_on,
    topics_of,
)
from prismbox.lab.analysis.results import Results
from prismbox.lab.study.measures import SEATS, SKILL
from prismbox.lab.study.model import BASELINE, MAX_GAMES, Question

# With fewer deals, how much games vary is itself too uncertain to plan by.
FEWEST_DEALS = 5
GROWTH = 1.02  # of the number of games, at each step of the search

CellState = Literal["more", "less", "mixed", "same", "not settled"]


class Cell(NamedTuple):
    """How one variant differs from the baseline in one measure, over all the levels of bot."""

    state: CellState
    sentences: Sequence[str]
    change: float = 0  # the largest that was found
    size: float = 0
    # If it is not settled: the games at a table that would settle it, and how many more that is.
    games: int | None = None
    more_games: int | None = None


class Verdict(NamedTuple):
    findings: Sequence[Finding]  # of the questions, the largest first
    side_effects: Sequence[Finding]  # what else the grid found, likewise
    measures: Sequence[str]
    rows: dict[str, dict[str, Cell]]  # by label, in the order of the findings, and by measure
    own_comparisons: int  # those of the grid that no question asks for

    @property
    def open_cells(self) -> list[Cell]:
        cells = (cell for row in self.rows.values() for cell in row.values())
        return [cell for cell in cells if cell.state == "not settled"]

    @property
    def games_to_settle(self) -> tuple[int, int] | None:
        """The games a table that would settle half, and all, of the cells that give a number."""
        games = [cell.games for cell in self.open_cells if cell.games and cell.games < MAX_GAMES]
        return (median_high(games), max(games)) if games else None


def verdict_on(results: Results, answers: Sequence[Answer], comparisons: int) -> Verdict:
    """A cell that a question asks about has that question's interval, so the two always agree.

    The other cells share a risk of their own, so that they widen no answer's interval.
    """
    asked = {
        (name, label)
        for question, _ in answers
        if question.against == BASELINE and not question.by
        for name in question.measures
        for label in results.groups(question.variants, skill=name == SKILL)
    }
    topics = {(name, topic.label): topic for name, topic in _changes(results)}
    own = sum(len(topic.claims) for key, topic in topics.items() if key not in asked)
    others = []
    rows: dict[str, dict[str, Cell]] = {label: {} for label in results.groups()}
    for (name, label), topic in topics.items():
        shared_by = comparisons if (name, label) in asked else own
        finding = finding_on(topic, shared_by)
        tables = results.groups(skill=name == SKILL)[label]
        sizes = {table.played_by: table.games for table in tables}
        rows.setdefault(label, {})[name] = _cell(topic, finding, shared_by, sizes)
        if (name, label) not in asked:
            others.append(finding)
    findings, side_effects = _ranked(_headlines(results, answers)), _ranked(others)
    labels = [*(each.label for each in (*findings, *side_effects)), *rows]
    return Verdict(
        findings,
        side_effects,
        [*dict.fromkeys(name for name, _ in topics)],
        {label: rows[label] for label in labels if rows.get(label)},
        own,
    )


def _ranked(findings: Iterable[Finding]) -> list[Finding]:
    """Returns the differences, the largest first. Two questions may have found the same one."""
    found = {(each.label, each.headline): each for each in findings if each.is_difference}
    return sorted(found.values(), key=lambda finding: -finding.size)


def _changes(results: Results) -> Iterator[tuple[str, Topic]]:
    """Yields each measure and variant for which bots' games compare with the baseline's."""
    for name in (name for name in results.measures if name != SEATS):
        for topic in topics_of(results, Question("", [name], [], BASELINE)):
            claims = {
                played_by: claim
                for played_by, claim in topic.claims.items()
                if played_by in topic.levels and isinstance(claim, Change | SameAs)
            }
            if claims:
                yield name, topic._replace(claims=claims)


def _headlines(results: Results, answers: Sequence[Answer]) -> Iterator[Finding]:
    """Leaves out what the default questions find again in every variant: that the better bot wins
    more, and that the seats are uneven."""
    baseline = results.groups([BASELINE])
    for question, findings in answers:
        if question in results.study.questions or question.against:
            yield from findings
        elif SEATS in question.measures:
            yield from (finding for finding in findings if finding.label in baseline)
        elif SKILL not in question.measures:
            yield from findings


def _cell(topic: Topic, finding: Finding, comparisons: int, sizes: dict[str, int]) -> Cell:
    # Unless the game gives a reason, a few games that were alike do not prove that all would be.
    made = {
        played_by: claim.claim
        if isinstance(claim, SameAs) and not claim.same_games.reason
        else claim
        for played_by, claim in claims_made(topic, comparisons).items()
    }
    changes = {played_by: claim for played_by, claim in made.items() if isinstance(claim, Change)}
    estimates = {played_by: claim.estimate(comparisons) for played_by, claim in changes.items()}
    if found := [played_by for played_by in changes if estimates[played_by].excludes(0)]:
        largest = max(found, key=lambda at: abs(estimates[at].mean) / changes[at].worth_having)
        change = estimates[largest].mean
        is_mixed = any(estimates[played_by].mean * change < 0 for played_by in found)
        state: CellState = "mixed" if is_mixed else "more" if change > 0 else "less"
        return Cell(state, finding.sentences, change, finding.size)
    needed = {
        played_by: games_to_settle(change, comparisons, sizes[played_by])
        for played_by, change in changes.items()
        if estimates[played_by].max_distance(0) > change.worth_having
    }
    if not needed:
        return Cell("same", finding.sentences)
    known = {played_by: games for played_by, games in needed.items() if games}
    if len(known) < len(needed):
        return Cell("not settled", finding.sentences)
    more = _rounded_up(max(games - sizes[played_by] for played_by, games in known.items()))
    return Cell(
        "not settled", finding.sentences, games=_rounded_up(max(known.values())), more_games=more
    )


def games_to_settle(change: Change, comparisons: int, games: int) -> int | None:
    """Returns the games at which the margin would be half of a difference worth having.

    Whatever the result, the interval then leaves out either zero or every such difference. It
    returns None if there are too few games to tell, and stops at the most that a study can play.
    """
    if min(change.pair.before.deals, change.pair.after.deals) < FEWEST_DEALS:
        return None
    times = GROWTH
    while games * times < MAX_GAMES:
        _, low, high = change.estimate(comparisons, times)
        if high - low <= change.worth_having:
            return ceil(games * times)
        times *= GROWTH
    return MAX_GAMES


def _rounded_up(games: int) -> int:
    """Keeps two significant figures, since it is only an estimate."""
    step: int = 10 ** max(floor(log10(games)) - 1, 0)
    return ceil(games / step) * step
