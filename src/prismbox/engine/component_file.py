"""The rows of a list of components, as spreadsheets save it."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prismbox.engine.errors import BadInput, listed, quoted
from prismbox.engine.files import plain_text

MAX_BYTES = 64 * 1024
MAX_CELL = 200
SEPARATORS = ",;\t|"
HEADINGS = {
    "piece": ("piece", "card", "tile", "component", "colour", "color", "name"),
    "value": ("value", "number", "point"),
    "count": ("count", "copies", "quantity", "qty", "amount"),
}
_SPELLINGS = {
    column: [each for heading in headings for each in (heading, f"{heading}s")]
    for column, headings in HEADINGS.items()
}
TOTALS = ("total", "totals", "sum", "grand total", "")
_SIGNS = str.maketrans(dict.fromkeys("\u2212\u2013\u2014\u2010\u2011", "-") | {"×": "x"})
# Three zeros after a mark could be a thousand.
_WHOLE = re.compile(r"([-+]?) ?([0-9]{1,9})(?:[.,]0{1,2})?|\(([0-9]{1,9})(?:[.,]0{1,2})?\)")


class Row(NamedTuple):
    place: str  # for a message
    piece: str  # in lower case
    value: int | None
    copies: int


def text_in(raw: bytes) -> str:
    return plain_text(raw, MAX_BYTES, "Save it as CSV.")


def rows_in(text: str, columns: Sequence[str]) -> Iterator[Row]:
    """Whatever stands above the header is a title."""
    at, lines = _under_header(text, columns)
    total = 0
    for number, cells in lines:
        place = f"Line {number}"
        piece, value, count = (
            cells[at[name]] if at.get(name, len(cells)) < len(cells) else "" for name in HEADINGS
        )
        # With a count, it is more likely a spreadsheet's #REF! than a remark.
        is_remark = piece.startswith("#") and not count
        if is_remark or not (piece or value or count) or _header(cells):
            continue
        if piece.rstrip(":") in TOTALS:
            # A sum under the counts has no name, but nor has a row that lost its piece.
            if piece or (not value and count == str(total)):
                continue
            raise BadInput(f"{place}: It names no {columns[0]}.")
        if not count:
            raise BadInput(f"{place}: It gives no count for {quoted(piece)}.")
        copies = _whole(count, place, "count")
        if copies < 0:
            raise BadInput(f"{place}: A count cannot be negative, as {copies} is.")
        total += copies
        yield Row(place, piece, _whole(value, place, "value") if value else None, copies)


def _under_header(
    text: str, columns: Sequence[str]
) -> tuple[dict[str, int], list[tuple[int, list[str]]]]:
    if not text.strip():
        raise BadInput("It is empty.")
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            lines = [(reader.line_num, [*map(_tidied, cells)]) for cells in reader if any(cells)]
        except csv.Error:
            continue
        for index, (_, cells) in enumerate(lines):
            if at := _header(cells):
                return at, lines[index + 1 :]
    raise BadInput(f"It needs a header row that names the columns {listed(columns)}.")


def _header(cells: Sequence[str]) -> dict[str, int] | None:
    if len(cells) < 2:
        return None
    words = [re.sub(r" ?\(.*\)$|[:*]$", "", cell) for cell in cells]
    at = {}
    for column, spellings in _SPELLINGS.items():
        if heading := next((each for each in spellings if each in words), None):
            at[column] = words.index(heading)
    return at if "piece" in at and "count" in at else None


def _tidied(cell: str) -> str:
    cell = " ".join("".join(each for each in cell if unicodedata.category(each) != "Cf").split())
    # Only a remark is so long, and both normalising and finding its brackets take quadratic time.
    if len(cell) > MAX_CELL:
        cell = f"{cell[: MAX_CELL // 2]}...{cell[-MAX_CELL // 2 :]}"
    cell = unicodedata.normalize("NFKC", cell).translate(_SIGNS)
    # An apostrophe or ="…" tells a spreadsheet to keep a cell as text.
    return " ".join(re.sub(r'^="(.*)"$', r"\1", cell).lower().split()).strip("'")


def _whole(cell: str, place: str, column: str) -> int:
    if not (number := _WHOLE.fullmatch(cell)):
        raise BadInput(f"{place}: The {column} should be a whole number, not {quoted(cell)}.")
    return -int(number[3]) if number[3] else int(number[1] + number[2])
