"""Renders `report.html` from its template. All text from users is escaped."""

import shlex
from collections.abc import Iterable, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from prismbox.bots.levels import DEFAULT_BOT
from prismbox.engine.game import Game
from prismbox.engine.messages import listed
from prismbox.engine.options import format_value
from prismbox.lab.analysis.feedback import describe_precision, rating_changes, receptions
from prismbox.lab.analysis.findings import answer_questions
from prismbox.lab.analysis.pieces import figures_by_piece
from prismbox.lab.analysis.results import Results
from prismbox.lab.analysis.verdict import verdict_on
from prismbox.lab.analysis.wording import capitalised, figure, interval, signed
from prismbox.lab.report.charts import Chart, chart_of, question_charts, seat_charts
from prismbox.lab.report.grid import grid_of, short_count
from prismbox.lab.report.svg import draw_svg
from prismbox.lab.run.people import People
from prismbox.lab.study.measures import ONE_BOT, SKILL
from prismbox.lab.study.model import MAX_GAMES, StudyTable

GENERATOR = "prismbox lab"
# For each question. Further findings are collapsed, and further charts are left out.
FINDINGS_SHOWN = 12
CHARTS_SHOWN = 12
HEADLINES_SHOWN = 5
PIECES_SHOWN = 8
PEOPLE_ROWS = 4  # of the grid's, that the heading and the note of people's table take

# Where `prismbox serve` listens unless told otherwise.
SERVER = "http://127.0.0.1:7747"


class ChartSection(NamedTuple):
    heading: str
    note: str
    charts: Sequence[Chart]


def write_page(path: Path, results: Results, people: People, command: str) -> None:
    """Writes the report. It shows `command` as the way to make it again."""
    study = results.study
    answers, comparisons = answer_questions(results)
    verdict = verdict_on(results, answers, comparisons)
    by_variant = receptions(people.exported, [table.variant for table in study.tables])
    grid = grid_of(results, verdict, len(by_variant) + PEOPLE_ROWS if by_variant else 0)
    labels = [*dict.fromkeys([*grid.baseline, *grid.shown, *grid.folded, *results.groups()])]
    skill_last = sorted(study.tables, key=lambda table: table.is_for_skill)
    series = [*dict.fromkeys(table.played_by for table in skill_last)]
    templates = Environment(
        loader=PackageLoader(__package__, "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["capitalised"] = capitalised
    bots = [table for table in study.tables if table.bots]
    page = templates.get_template("report.html").stream(
        generator=GENERATOR,
        version=version("prismbox"),
        study=study,
        results=results,
        levels=listed(dict.fromkeys(str(each.level) for table in bots for each in table.bots)),
        bot_games=sum(table.games for table in bots),
        people_games=sum(table.games for table in study.tables if not table.bots),
        notes=[*people.notes, *results.failure_notes],
        verdict=verdict,
        headlines=HEADLINES_SHOWN,
        grid=grid,
        short_count=short_count,
        max_games=MAX_GAMES,
        receptions=by_variant,
        rating_changes=rating_changes(by_variant),
        describe_precision=describe_precision,
        lengths=partial(_lengths, results),
        pieces=figures_by_piece(results, labels),
        pieces_shown=PIECES_SHOWN,
        answers=answers,
        comparisons=comparisons,
        shown=FINDINGS_SHOWN,
        charts_for=lambda question: _with_rows(question_charts(results, question))[:CHARTS_SHOWN],
        sections=_sections(results),
        svg=lambda chart: Markup(draw_svg(chart, series)),
        play_links=partial(play_links, game_name=study.game_file or study.game.id),
        game_flag=f" --game {shlex.quote(study.game_file)}" if study.game_file else "",
        figure=figure,
        signed=signed,
        interval=interval,
        command=command,
    )
    page.dump(str(path), encoding="utf-8", errors="replace")


def _lengths(results: Results, variant: str, *, of_bots: bool) -> str:
    """Returns the mean length of a variant's games, for each line-up of bots or of people."""
    measure = results.measures["length"]
    return "; ".join(
        f"{figure(tally.mean, measure)} for {table.played_by}"
        + (f" ({table.game.players} players)" if label != variant else "")
        for label, tables in results.groups([variant]).items()
        for table in tables
        if bool(table.bots) == of_bots and (tally := results.tally(table, "length"))
    )


def _with_rows(charts: Iterable[Chart]) -> list[Chart]:
    return [chart for chart in charts if chart.rows]


def _sections(results: Results) -> list[ChartSection]:
    def section(heading: str, note: str, *names: str) -> ChartSection:
        return ChartSection(heading, note, _with_rows(map(partial(chart_of, results), names)))

    seats = "Seats are in the order of turns, from whoever starts. A shared win is split."
    return [
        ChartSection("Wins by seat", seats, _with_rows(seat_charts(results))),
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


class PlayLinks(NamedTuple):
    """How a reader can play or print a variant."""

    changes: Sequence[str]  # the options that differ from the rulebook
    link: str
    command: str
    print_link: str | None


def play_links(table: StudyTable, game_name: str) -> PlayLinks:
    game = table.game
    changed = {
        name: value
        for name, value in game.options.items()
        if value != game.option(name).default and name != "players"
    }
    query = urlencode({"players": game.players} | {k: format_value(v) for k, v in changed.items()})
    level = table.bots[-1].level if table.bots else DEFAULT_BOT
    return PlayLinks(
        [f"{name}: {game.option(name).describe(value)}" for name, value in changed.items()],
        f"{SERVER}/new/{game.id}?{query}&bots={level if isinstance(level, str) else DEFAULT_BOT}",
        _command(game, game_name, str(level)),
        f"{SERVER}/print/{game.id}?{query}" if game.box else None,
    )


def _command(game: Game, game_name: str, level: str) -> str:
    # `prismbox play` has defaults of its own for one person, so only changes from those are set.
    defaults = {name: option.default for name, option in game.declared().items()}
    implied = {**defaults, **game.table_options(game.players), **game.alone, "players": 0}
    words = ["prismbox", "play", game_name]
    if game.players > 1:
        words += ["--bots", ",".join([level] * (game.players - 1))]
    for name, value in game.options.items():
        if value != implied[name]:
            words += ["--set", f"{name}={format_value(value)}"]
    return shlex.join(words)
