"""Prepares a run's output folder, and writes the report and its CSV files there."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from prismbox.engine.errors import BadInput
from prismbox.engine.options import Value
from prismbox.formats.files import cause_of, read_start, replacing
from prismbox.lab.analysis.results import Results
from prismbox.lab.report.page import GENERATOR, write_page
from prismbox.lab.run.journal import Journal
from prismbox.lab.run.people import People
from prismbox.lab.run.runner import RunAborted
from prismbox.lab.study.measures import MINUTES, SEATS, SKILL
from prismbox.lab.study.model import Study

REPORT, GAMES, FEEDBACK, FAILURES = "report.html", "games.csv", "feedback.csv", "failures"
FIRST_COLUMNS = ("row", "variant", "players", "played_by", "deal")
FEEDBACK_COLUMNS = ("variant", "game", "abandoned", "minutes", "seat", "rating", "comment")
# A file is replaced only if this text is near its start, which shows that the lab wrote it.
SIGNATURES = {
    REPORT: f'name="generator" content="{GENERATOR}"',
    GAMES: ",".join(FIRST_COLUMNS),
    FEEDBACK: ",".join(FEEDBACK_COLUMNS),
}
SIGNATURE_BYTES = 1024

# A spreadsheet takes a cell that starts with one of these for a formula. Four are full-width forms.
FORMULA_SIGNS = (*"=+-@\t\r\uff1d\uff0b\uff0d\uff20",)

Row = list[Value | float]


def prepare(folder: Path) -> None:
    try:
        if folder.exists() and not folder.is_dir():
            raise BadInput(f"{folder} is a file. --out takes a folder.")
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot make the folder {folder}: {cause_of(error)}.") from None
    for name, signature in SIGNATURES.items():
        path = folder / name
        start = read_start(path, SIGNATURE_BYTES) if path.exists() else b""
        if start and signature.encode() not in start:
            raise BadInput(f"{path} is not as the lab wrote it. Move it, or choose another --out.")


def write_results(
    folder: Path, study: Study, journal: Journal, people: People, command: str
) -> list[str]:
    """Writes the files. Returns the report's notes on idle variants and on bots that failed."""
    for table, games in people.games.items():
        for number, game in enumerate(games):
            journal.add(table.key, number, game)
    results = Results(study._replace(tables=[*study.tables, *people.games]), journal)
    try:
        # Neither is replaced until both are written, so that their rows agree.
        with replacing(folder / REPORT) as report, replacing(folder / GAMES) as games_csv:
            _write_games(games_csv, results)
            write_page(report, results, people, command)
        _write_feedback(folder / FEEDBACK, people)
    except OSError as error:
        raise RunAborted(f"Cannot write in {folder}: {cause_of(error)}. Is a file open?") from None
    journal.number_rows({table: each.first_row for table, each in results.summaries.items()})
    return [*results.same_games_notes, *filter(None, [" ".join(results.failure_notes)])]


def _write_games(path: Path, results: Results) -> None:
    tables = results.study.tables
    # Excel needs a byte-order mark for text that is not ASCII, but other programs take it for part
    # of the first header. So it is written only where it may be needed.
    is_ascii = all(table.bots and f"{table.variant}{table.played_by}".isascii() for table in tables)
    header = _header(results)
    _write_rows(path, header, _rows(results, header), "utf-8" if is_ascii else "utf-8-sig")


def _write_feedback(path: Path, people: People) -> None:
    """Writes a row for each player who gave any. An earlier run's would not match the report."""
    rows: list[Row] = [
        [variant, game.id, int(game.is_abandoned), minutes, seat, rating or "", comment]
        for variant, games in people.exported.items()
        for game in games
        for minutes in ["" if game.minutes is None else game.minutes]
        for seat, rating, comment in game.feedback
    ]
    if not rows:
        path.unlink(missing_ok=True)
        return
    with replacing(path) as new:
        _write_rows(new, FEEDBACK_COLUMNS, rows, "utf-8-sig")


def _write_rows(path: Path, header: Sequence[str], rows: Iterable[Row], encoding: str) -> None:
    with path.open("w", encoding=encoding, newline="") as file:
        csv.writer(file).writerow(header)
        # Quotes keep a name whole in a spreadsheet that splits at semicolons too.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([*map(_escape_formula, row)] for row in rows)


def _header(results: Results) -> list[str]:
    seats = range(max(table.game.players for table in results.study.tables))
    measures = [key for key in results.measures if key not in (SEATS, SKILL)]
    return [
        *FIRST_COLUMNS,
        *("starter", "winners"),
        *(f"{what}_{seat}" for what in ("seat", "score") for seat in seats),
        *measures,
        *results.playtest.traits,
        *(f"option_{name}" for name in results.study.game.declared() if name != "players"),
        *("source", "failed", MINUTES),
    ]


def _rows(results: Results, header: list[str]) -> Iterator[Row]:
    for table, summary in results.summaries.items():
        game = table.game
        options = {
            f"option_{name}": value if type(value) is int else game.option(name).describe(value)
            for name, value in game.options.items()
        }
        for row, entry in enumerate(results.journal.entries(table), summary.first_row):
            first = (row, table.variant, game.players, table.played_by, entry.deal)
            cells = {
                **entry.facts,
                **dict(zip(FIRST_COLUMNS, first, strict=True)),
                "winners": " ".join(map(str, entry.winners)),
                **{f"seat_{seat}": name for seat, name in enumerate(entry.names)},
                **{f"score_{seat}": score for seat, score in enumerate(entry.scores)},
                **options,
                "source": entry.source,
                "failed": " ".join(map(str, entry.failed)),
            }
            yield ["" if (cell := cells.get(column)) is None else cell for column in header]


def _escape_formula(cell: Value | float) -> Value | float:
    is_formula = isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_SIGNS)
    return f"'{cell}" if is_formula else cell
