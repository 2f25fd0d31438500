"""`games.csv`: one row a game."""

import csv
from collections.abc import Iterator
from pathlib import Path

from prismbox.engine.options import Value
from prismbox.lab.measures import SEATS, SKILL
from prismbox.lab.results import Results

FIRST_COLUMNS = ("row", "variant", "players", "played_by", "deal")
# With one of these, or its full-width twin, a spreadsheet takes a cell for a formula.
FORMULA_SIGNS = (*"=+-@\t\r\uff1d\uff0b\uff0d\uff20",)


def write_csv(path: Path, results: Results) -> None:
    tables = results.study.tables
    # Without the mark, Excel misreads any letter past ASCII. With it, some programs misread `row`.
    is_ascii = all(table.sitters and f"{table.variant}{table.who}".isascii() for table in tables)
    with path.open("w", encoding="utf-8" if is_ascii else "utf-8-sig", newline="") as file:
        # Quotes keep a name whole in a spreadsheet that splits at semicolons too.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        csv.writer(file).writerow(header := _header(results))
        writer.writerows([*map(_inert, row)] for row in _rows(results, header))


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
        *("source", "failed"),
    ]


def _rows(results: Results, header: list[str]) -> Iterator[list[Value | float]]:
    for table, summary in results.summaries.items():
        game = table.game
        options = {
            f"option_{name}": value if type(value) is int else game.option(name).told(value)
            for name, value in game.options.items()
        }
        for row, entry in enumerate(results.journal.entries(table), summary.first_row):
            first = (row, table.variant, game.players, table.who, entry.deal)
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


def _inert(cell: Value | float) -> Value | float:
    return (
        f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_SIGNS) else cell
    )
