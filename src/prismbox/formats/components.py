"""Reads a designer's list of components, from one line or from CSV as spreadsheets save it."""

import csv
import io
import os
import re
import unicodedata
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message
from prismbox.engine.options import Box, Components, as_line
from prismbox.formats.decoding import plain_text
from prismbox.formats.files import read_start

MAX_BYTES = 64 * 1024
MAX_COUNT = 99
MAX_CELL = 200
SAVE_AS_CSV = Message("[of a file] Save it as CSV.")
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
# 10.0 and 10,00 are whole numbers, but 10.000 could be ten thousand. (10) is negative.
_WHOLE_NUMBER = re.compile(r"([-+]?) ?([0-9]{1,9})(?:[.,]0{1,2})?|\(([0-9]{1,9})(?:[.,]0{1,2})?\)")
_ENTRY = re.compile(r"[0-9]{1,9} [a-z0-9+-][a-z0-9 _+-]*", re.IGNORECASE)


class Row(NamedTuple):
    number: int  # of its line in a file, or of its entry in a list on one line
    piece: str  # in lower case
    value: int | None
    copies: int


def rows_in(text: str, columns: Sequence[str]) -> Iterator[Row]:
    """Yields the rows below the header, and skips remarks, totals and repeated headers."""
    positions, lines = _split_at_header(text, columns)
    total = 0
    for number, cells in lines:
        piece, value, count = (
            cells[positions[name]] if positions.get(name, len(cells)) < len(cells) else ""
            for name in HEADINGS
        )
        # With a count, a leading # is more likely a spreadsheet's #REF! than a remark.
        is_remark = piece.startswith("#") and not count
        if is_remark or not (piece or value or count) or _parse_header(cells):
            continue
        if piece.rstrip(":") in TOTALS:
            # A row without a name is a total only if it equals the sum of the counts above it.
            if piece or (not value and count == str(total)):
                continue
            problem = Message("[of a row] It names no {heading, label}.", heading=columns[0])
            raise _on_line(number, problem)
        if not count:
            problem = Message(
                "[of a row] It gives no count for {piece, label}.", piece=quoted(piece)
            )
            raise _on_line(number, problem)
        copies = _whole_number(count, number, "count")
        if copies < 0:
            problem = Message("A count cannot be negative, as {copies} is.", copies=copies)
            raise _on_line(number, problem)
        total += copies
        yield Row(number, piece, _whole_number(value, number, "value") if value else None, copies)


def _on_line(number: int, problem: str) -> BadInput:
    return BadInput(Message("Line {line}: {problem}", line=number, problem=problem))


def _in_entry(number: int, problem: str) -> BadInput:
    return BadInput(
        Message("[in a list] Entry {number}: {problem}", number=number, problem=problem)
    )


def _split_at_header(
    text: str, columns: Sequence[str]
) -> tuple[dict[str, int], list[tuple[int, list[str]]]]:
    """Returns each column's position, and the numbered rows below the header."""
    if not text.strip():
        raise BadInput(Message("[of a file] It is empty."))
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        try:
            lines = [(reader.line_num, [*map(_normalise, cells)]) for cells in reader if any(cells)]
        except csv.Error:
            continue
        for index, (_, cells) in enumerate(lines):
            if positions := _parse_header(cells):
                return positions, lines[index + 1 :]
    raise BadInput(
        Message(
            "[of a file] It needs a header row that names the columns {headings, label}.",
            headings=columns,
        )
    )


def _parse_header(cells: Sequence[str]) -> dict[str, int] | None:
    """Returns each column's position, or None if the row is not a header."""
    if len(cells) < 2:
        return None
    words = [re.sub(r" ?\(.*\)$|[:*]$", "", cell) for cell in cells]
    positions = {}
    for column, spellings in _SPELLINGS.items():
        if heading := next((each for each in spellings if each in words), None):
            positions[column] = words.index(heading)
    return positions if "piece" in positions and "count" in positions else None


def _normalise(cell: str) -> str:
    cell = " ".join("".join(each for each in cell if unicodedata.category(each) != "Cf").split())
    # Normalising a cell and finding its brackets take quadratic time. Only a remark is this long.
    if len(cell) > MAX_CELL:
        cell = f"{cell[: MAX_CELL // 2]}...{cell[-MAX_CELL // 2 :]}"
    cell = unicodedata.normalize("NFKC", cell).translate(_SIGNS)
    # An apostrophe or ="…" tells a spreadsheet to keep a cell as text.
    return " ".join(re.sub(r'^="(.*)"$', r"\1", cell).lower().split()).strip("'")


def whole_number_in(cell: str) -> int | None:
    if not (number := _WHOLE_NUMBER.fullmatch(cell)):
        return None
    return -int(number[3]) if number[3] else int(number[1] + number[2])


def _whole_number(cell: str, line: int, column: str) -> int:
    if (number := whole_number_in(cell)) is None:
        problem = Message(
            "{column, select, count {The count should be a whole number, not {cell, label}.} "
            "other {The value should be a whole number, not {cell, label}.}}",
            column=column,
            cell=quoted(cell),
        )
        raise _on_line(line, problem)
    return number


class ComponentsOption(Components):
    """A game subclasses this to say which pieces its list may name."""

    @abstractmethod
    def name_of(self, row: Row) -> str:
        """Returns the piece that a row names, or raises BadInput."""

    @abstractmethod
    def rank(self, name: str) -> Any:
        """Returns the piece's sort key, so that the order of a file's rows changes no deal."""

    def check_box(self, box: Box) -> None:
        """Raises BadInput if no game could be played with these pieces."""

    def check(self, value: object) -> str:
        """Text is never taken for a file's name, since it may come from a visitor to a server."""
        if isinstance(value, os.PathLike):
            return self.from_file(read_start(Path(value), MAX_BYTES), str(value))
        if not isinstance(value, str):
            raise BadInput(f"Option {self.name} takes {self.allowed}, not {quoted(value)}.")
        if not value.strip():
            return ""
        if not (_is_line(value) or "\n" in value.strip() or "\r" in value.strip()):
            raise BadInput(
                f"Option {self.name} takes the list itself, and {quoted(value)} is not one. "
                "In Python, give a file as a pathlib.Path."
            )
        return self.from_text(value)

    def parse(self, text: str, folder: Path = Path()) -> str:
        if not text or "\n" in text or _is_line(text):
            return self.check(text)
        return self.check(Path(text) if text.startswith("~") else folder / text)

    def from_file(self, content: bytes | str, source: str) -> str:
        try:
            return self._line_in(plain_text(content, MAX_BYTES, SAVE_AS_CSV))
        except BadInput as error:
            message = Message("{file, label}: {problem}", file=source, problem=str(error))
            raise BadInput(message) from None

    def from_text(self, text: str) -> str:
        try:
            return self._line_in(plain_text(text, MAX_BYTES, SAVE_AS_CSV))
        except BadInput as error:
            message = Message(
                "Option {option, label}: {problem}", option=self.name, problem=str(error)
            )
            raise BadInput(message) from None

    # A study may name one file in each variant. Options are never freed, so nothing leaks.
    @lru_cache(8)  # noqa: B019
    def _line_in(self, text: str) -> str:
        counts: Counter[str] = Counter()
        is_line = _is_line(text)
        fault_at = _in_entry if is_line else _on_line
        for row in _entries(text) if is_line else rows_in(text, self.columns):
            try:
                name = self.name_of(row)
            except BadInput as error:
                raise fault_at(row.number, str(error)) from None
            counts[name] += row.copies
            if counts[name] > MAX_COUNT:
                problem = Message(
                    "[of a row] It makes {count} of {piece, label}, and {most} is the limit.",
                    count=counts[name],
                    piece=name,
                    most=MAX_COUNT,
                )
                raise fault_at(row.number, problem)
        box = {name: counts[name] for name in sorted(+counts, key=self.rank)}
        if not box:
            raise BadInput(Message("[of a file] It lists no pieces."))
        self.check_box(box)
        return as_line(box)


def _is_line(text: str) -> bool:
    return len(text) <= MAX_BYTES and all(map(_ENTRY.fullmatch, _parts(text) or [""]))


def _parts(line: str) -> list[str]:
    """In a study, a long list may be broken over lines."""
    return [" ".join(part.split()) for part in re.split("[,\n]", line) if part.strip()]


def _entries(line: str) -> Iterator[Row]:
    for number, entry in enumerate(_parts(line), 1):
        count, name = entry.split(maxsplit=1)
        yield Row(number, name.lower(), None, int(count))
