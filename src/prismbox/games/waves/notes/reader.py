"""Reads whole notes. Each line is an answer, is refused, or could not be an answer."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from prismbox.engine.errors import BadInput, quoted
from prismbox.games.waves.notes.answer import is_answer, read_answer
from prismbox.games.waves.notes.columns import Columns, header_in
from prismbox.games.waves.notes.numbering import unnumbered, without_hashes
from prismbox.games.waves.notes.titles import may_be_answer
from prismbox.games.waves.notes.typed import COMMENT, numbered_lines, without_comment, words_in
from prismbox.games.waves.questions import Answer

MAX_LENGTH = 100_000
TOO_LONG = f"These notes are longer than {MAX_LENGTH:,} characters."
EXCEL_SEPARATOR = re.compile(r'"?sep=.', re.IGNORECASE)


class Note(NamedTuple):
    line: int
    answer: Answer


class Reading(NamedTuple):
    notes: list[Note]
    passed_over: list[tuple[int, str]]  # titles and the like, by line; not comments or headers


def read_notes(text: str, pieces: Collection[str]) -> list[Note]:
    return reading_of(text, pieces).notes


def reading_of(text: str, pieces: Collection[str]) -> Reading:
    if not isinstance(text, str):
        raise BadInput(f"Notes are text, one answer a line, not {quoted(text)}.")
    if len(text) > MAX_LENGTH:
        raise BadInput(TOO_LONG)
    written = [(number, line) for number, line in numbered_lines(text) if line.strip()]
    # One character may stand for as many as 18.
    if sum(len(line) for _, line in written) > MAX_LENGTH:
        raise BadInput(f"{TOO_LONG} A ligature counts as its letters.")
    contents = unnumbered(list(_contents(without_hashes([line for _, line in written]))))
    reading = Reading([], [])
    for (number, line), content in zip(written, contents, strict=True):
        if may_be_answer(content) or is_answer(content):
            try:
                reading.notes.append(Note(number, read_answer(content, pieces)))
            except BadInput as error:
                raise BadInput(f"Line {number}: {error}") from None
        elif words_in(content):
            reading.passed_over.append((number, line.strip(" \t,;")))
    return reading


def _contents(lines: Iterable[str]) -> Iterator[str]:
    """Each line without its comment, and without the columns that are not part of an answer."""
    columns: Columns | None = None
    for line in lines:
        # `#,Entry,Exit,Colour` is a header, but `# entry, exit, colour` is a comment.
        is_comment = COMMENT.match(line.lstrip(' "'))
        if (header := header_in(line)) and not (is_comment and header.roles[0] != "aside"):
            columns = header
            yield ""
        elif is_comment or EXCEL_SEPARATOR.match(line):
            yield ""
        elif columns is None or (row := columns.answer_in(line)) is None:
            yield without_comment(line)
        elif words_in(row):
            yield row
        else:
            # Something stands in the other columns only. A number alone is a row yet to fill.
            yield "" if " ".join(words_in(line)).isdigit() else without_comment(line)
