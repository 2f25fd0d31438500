"""A run's folder: the journal, `games.csv` and `report.html`."""

from pathlib import Path

from prismbox.engine.errors import BadInput
from prismbox.engine.files import cause_of, read_start, replacing
from prismbox.lab.games_csv import FIRST_COLUMNS, write_csv
from prismbox.lab.journal import Journal
from prismbox.lab.people import People
from prismbox.lab.report.page import GENERATOR, write_page
from prismbox.lab.results import Results
from prismbox.lab.runner import Halted
from prismbox.lab.study import Study

REPORT, GAMES, FAILURES = "report.html", "games.csv", "failures"
# What the top of each file holds when it is ours to replace.
MARKS = {REPORT: f'name="generator" content="{GENERATOR}"', GAMES: ",".join(FIRST_COLUMNS)}
TOP = 1024


def prepare(folder: Path) -> None:
    try:
        if folder.exists() and not folder.is_dir():
            raise BadInput(f"{folder} is a file. --out takes a folder.")
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise BadInput(f"Cannot make the folder {folder}: {cause_of(error)}.") from None
    for name, mark in MARKS.items():
        path = folder / name
        if path.exists() and (top := read_start(path, TOP)) and mark.encode() not in top:
            raise BadInput(f"{path} is not as the lab wrote it. Move it, or choose another --out.")


def write_results(
    folder: Path, study: Study, journal: Journal, people: People, command: str
) -> list[str]:
    """It gives what the report says of variants that changed nothing, and of bots that failed."""
    for table, games in people.games.items():
        for number, game in enumerate(games):
            journal.add(table.key, number, game)
    results = Results(study._replace(tables=[*study.tables, *people.games]), journal)
    try:
        # Neither is replaced until both are written, so that their rows agree.
        with replacing(folder / REPORT) as report, replacing(folder / GAMES) as games_csv:
            write_csv(games_csv, results)
            write_page(report, results, command, [*people.left_out, *results.failure_notes])
    except OSError as error:
        raise Halted(f"Cannot write in {folder}: {cause_of(error)}. Is a file open?") from None
    journal.number_rows({table: each.first_row for table, each in results.summaries.items()})
    return [*results.sameness_notes, *filter(None, [" ".join(results.failure_notes)])]
