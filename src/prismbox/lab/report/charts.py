"""What each chart shows: rows of estimates, each with its own 95% interval."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from prismbox.engine.hooks.playtest import Measure
from prismbox.lab.analysis.claims import Ranking
from prismbox.lab.analysis.estimates import Estimate, estimate_mean
from prismbox.lab.analysis.results import Results
from prismbox.lab.analysis.wording import capitalised
from prismbox.lab.study.measures import SEATS, SKILL, fact_key, seat_key, seat_words
from prismbox.lab.study.model import Question, StudyTable

SURVEY_ROWS = 10


class Point(NamedTuple):
    played_by: str
    estimate: Estimate
    games: int
    spread: tuple[float, float] | None = None


class Row(NamedTuple):
    label: str
    points: Sequence[Point]
    even_share: float | None = None


class Chart(NamedTuple):
    title: str
    measure: Measure
    rows: Sequence[Row]
    # Values that the axis must include, so that charts side by side share a scale.
    axis_range: Sequence[float] = ()


def chart_of(results: Results, name: str, variants: Sequence[str] = ()) -> Chart:
    measure, key = results.measures[name], fact_key(name)
    groups = results.groups(variants, skill=name == SKILL)
    rows = (_row(results, label, tables, key, measure) for label, tables in groups.items())
    return _chart(capitalised(measure.words), measure, rows)


def seat_charts(results: Results, variants: Sequence[str] = ()) -> list[Chart]:
    measure, charts = results.measures[SEATS], []
    for label, tables in results.groups(variants).items():
        rows = (
            _row(results, seat_words(at).capitalize(), tables, seat_key(at), measure)
            for at in range(len(tables[0].game.contenders))
        )
        charts.append(_chart(label, measure, rows))
    ends = [end for each in charts for row in each.rows for at in row.points for end in at.estimate]
    return [chart._replace(axis_range=(min(ends), max(ends))) for chart in charts if ends]


def question_charts(results: Results, question: Question) -> Iterator[Chart]:
    if question.survey:
        measure = results.playtest.surveys[question.survey].measure
        samples = results.survey(question.survey)
        ranked = list(Ranking(measure, samples).ranked().items())[:SURVEY_ROWS]
        rows = (
            Row(capitalised(name), [Point("samples", estimate, len(samples))])
            for name, estimate in ranked
        )
        yield _chart(capitalised(measure.words), measure, rows)
    variants = question.variants
    if variants and question.against:
        variants = [*dict.fromkeys([question.against, *variants])]
    for name in question.measures:
        if name == SEATS:
            yield from seat_charts(results, variants)
        elif question.by:
            yield from _trait_charts(results, name, question)
        else:
            yield chart_of(results, name, variants)


def _trait_charts(results: Results, name: str, question: Question) -> Iterator[Chart]:
    measure = results.measures[name]
    for label, tables in results.groups(question.variants).items():
        rows = []
        for trait in question.by:
            for kind in results.playtest.traits[trait]:
                points = [
                    Point(table.played_by, estimate_mean(tally, not measure.unit), tally.games)
                    for table in tables
                    if (tally := results.summaries[table].by_kind.get((trait, kind, name)))
                ]
                rows.append(Row(capitalised(kind), points))
        yield _chart(f"{label}: {measure.words}", measure, rows)


def _row(
    results: Results, label: str, tables: Sequence[StudyTable], key: str, measure: Measure
) -> Row:
    points = [
        Point(
            table.played_by,
            estimate_mean(tally, not measure.unit),
            tally.games,
            results.summaries[table].spread(key),
        )
        for table in tables
        if (tally := results.tally(table, key))
    ]
    return Row(label, points, tables[0].even_share if measure.is_wins else None)


def _chart(title: str, measure: Measure, rows: Iterable[Row]) -> Chart:
    return Chart(title, measure, [row for row in rows if row.points])
