"""Fills in the page. Whatever a user wrote is escaped."""

from collections.abc import Iterable, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from prismbox.engine.errors import listed
from prismbox.lab import figures
from prismbox.lab.findings import answers_to
from prismbox.lab.measures import ONE_BOT, SKILL
from prismbox.lab.report.charts import Chart, chart_of, question_charts, seat_charts
from prismbox.lab.report.drawing import svg_of
from prismbox.lab.report.tables import invitation_to
from prismbox.lab.results import Results

GENERATOR = "prismbox lab"
# Of one question. Any further findings are folded away, and any further charts left to the rest.
FINDINGS_SHOWN = 12
CHARTS_SHOWN = 12


class Section(NamedTuple):
    heading: str
    note: str
    charts: Sequence[Chart]


def write_page(path: Path, results: Results, command: str, notes: Sequence[str]) -> None:
    """`command` makes the report again."""
    study = results.study
    answers, comparisons = answers_to(results)
    series = [*dict.fromkeys(t.who for t in sorted(study.tables, key=lambda t: t.is_for_skill))]
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    bots = [table for table in study.tables if table.sitters]
    page = templates.get_template("report.html").stream(
        generator=GENERATOR,
        version=version("prismbox"),
        study=study,
        results=results,
        levels=listed(dict.fromkeys(str(each.level) for table in bots for each in table.sitters)),
        bot_games=sum(table.games for table in bots),
        people_games=sum(table.games for table in study.tables if not table.sitters),
        notes=notes,
        answers=answers,
        comparisons=comparisons,
        shown=FINDINGS_SHOWN,
        charts_for=lambda question: _with_rows(question_charts(results, question))[:CHARTS_SHOWN],
        sections=_sections(results),
        svg=lambda chart: Markup(svg_of(chart, series)),
        invitation_to=invitation_to,
        figures=figures,
        command=command,
    )
    page.dump(str(path), encoding="utf-8", errors="replace")


def _with_rows(charts: Iterable[Chart]) -> list[Chart]:
    return [chart for chart in charts if chart.rows]


def _sections(results: Results) -> list[Section]:
    def section(heading: str, note: str, *names: str) -> Section:
        return Section(heading, note, _with_rows(map(partial(chart_of, results), names)))

    seats = "Seats are in the order of turns, from whoever starts. A shared win is split."
    return [
        Section("Wins by seat", seats, _with_rows(seat_charts(results))),
        section(
            "Game length, ties, margins and comebacks",
            "A pale band holds the middle 80% of the games. A margin is over the runner-up. "
            "A comeback is a win by someone other than the leader at halfway.",
            *("length", "ties", "margin", "comebacks"),
        ),
        section(
            "How much skill counts",
            "One bot differs from the rest, in level or in tactic, and takes each seat on each "
            "deal. The further it is from an even share, the less the game is luck.",
            *(SKILL, ONE_BOT),
        ),
        section(f"Measures of {results.study.game.title}", "", *results.playtest.measures),
    ]
