"""Reads whole notes. Each line is read as an answer, refused, or skipped as a title."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from prismbox.engine.errors import BadInput, quoted
from prismbox.engine.messages import Message, sentences
from prismbox.games.waves.board.questions import Answer
from prismbox.games.waves.notes.answer import is_answer, read_answer
from prismbox.games.waves.notes.columns import Columns, header_in
from prismbox.games.waves.notes.titles import may_be_answer
from prismbox.games.waves.notes.vocabulary import pattern_for
from prismbox.games.waves.notes.words import (
    COMMENT,
    has_garbled_word,
    numbered_lines,
    without_comment,
    words_in,
)

MAX_LENGTH = 100_000
TOO_LONG = Message("These notes are longer than {limit, number} characters.", limit=MAX_LENGTH)
GARBLED_ACCENTS = Message("Its accents look garbled. Save the file as UTF-8.")
EXCEL_SEPARATOR = re.compile(r'"?sep=.', re.IGNORECASE)

TURN = pattern_for("turn")
CHECKBOX = re.compile(r"^[\s*+-]{0,20}\[[ xX]\]")
# `Q1.`, `Turn 1:`
NAMED = re.compile(rf"\W{{0,20}}{TURN}\.? ?[0-9]{{1,3}} ?[.):]", re.IGNORECASE)
# `1.`, `1)`, `(1)`, `a)`, `iv.`
MARKED = re.compile(r"\W{0,20}([0-9]{1,4}|[a-z]|[ivx]{2,5})(?:\.(?!0)|[)\]])", re.IGNORECASE)
# `1`, `1:`, `1 -`, `Q1`, or a column of numbers.
BARE = re.compile(rf"\W{{0,20}}(?:q|{TURN} )?([0-9]{{1,4}})(?![^\W_])", re.IGNORECASE)
# `wave 3 3 grey` is read alike in any list, so it says nothing of how the others are numbered.
WORDED = re.compile(rf"\W{{0,20}}(?:{pattern_for('wave')}|{pattern_for('cell')}) ", re.IGNORECASE)
HASHED = re.compile(r"^\s{0,20}#([0-9]{1,3})(?=[\s:,;])")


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
    # Normalising can turn one character into as many as 18, so the length is checked again.
    if sum(len(line) for _, line in written) > MAX_LENGTH:
        raise BadInput(sentences(TOO_LONG, Message("A ligature counts as its letters.")))
    contents = unnumbered(list(_contents(without_hashes([line for _, line in written]))))
    reading = Reading([], [])
    for (number, line), content in zip(written, contents, strict=True):
        if may_be_answer(content) or is_answer(content):
            try:
                reading.notes.append(Note(number, read_answer(content, pieces)))
            except BadInput as error:
                advice = GARBLED_ACCENTS if has_garbled_word(line) else None
                raise refusal_of_line(number, sentences(str(error), advice)) from None
        elif words_in(content):
            reading.passed_over.append((number, line.strip(" \t,;")))
    return reading


def refusal_of_line(number: int, problem: str) -> BadInput:
    return BadInput(Message("Line {line}: {problem}", line=number, problem=problem))


def _contents(lines: Iterable[str]) -> Iterator[str]:
    """Yields each line without its comment, and without the columns to ignore."""
    columns: Columns | None = None
    for line in lines:
        # `#,Entry,Exit,Colour` is a header, but `# entry, exit, colour` is a comment.
        is_comment = COMMENT.match(line.lstrip(' "'))
        if (header := header_in(line)) and not (is_comment and header.roles[0] != "ignored"):
            columns = header
            yield ""
        elif is_comment or EXCEL_SEPARATOR.match(line):
            yield ""
        elif columns is None or (row := columns.answer_in(line)) is None:
            yield without_comment(line)
        elif words_in(row):
            yield row
        else:
            # Only the ignored columns hold anything. A number alone is a row not yet filled in.
            yield "" if " ".join(words_in(line)).isdigit() else without_comment(line)


def without_hashes(lines: Sequence[str]) -> list[str]:
    """Rewrites `#1` as `1.`, unless other lines are numbered without `#`: then it is a comment."""
    if not any(_numbers_an_answer(HASHED, line) for line in lines) or any(
        _numbers_an_answer(style, line)
        for line in lines
        if not line.lstrip().startswith("#")
        for style in (MARKED, BARE)
    ):
        return list(lines)
    return [HASHED.sub(r"\1.", line) for line in lines]


def unnumbered(lines: Sequence[str]) -> list[str]:
    """Removes a list's numbering. Labels are numbers too, so it judges by the whole list.

    Alone, `3. 3 grey` is wave 3. Among numbered lines, it is the third answer, and has no exit.
    """
    lines = [CHECKBOX.sub("", line) for line in lines]
    lines = [_after(NAMED, line) if _numbers_an_answer(NAMED, line) else line for line in lines]
    marks = [found[1] for line in lines if (found := MARKED.match(line))]
    counts_up = any(a.isdigit() and b == str(int(a) + 1) for a, b in pairwise(marks))
    if counts_up or any(_numbers_an_answer(MARKED, line) for line in lines):
        return [_after(MARKED, line) for line in lines]
    # One such line among plain answers is more likely a slip: `1 3 K red` for `13 K red`.
    numbered = _bare_numbers(lines)
    listed = sum(may_be_answer(line) and not WORDED.match(line) for line in lines)
    if numbered > 1 and 2 * numbered > listed:
        return [_after(BARE, line) if may_be_answer(line) else line for line in lines]
    return lines


def _bare_numbers(lines: Sequence[str]) -> int:
    """Counts the lines that are a number and an answer.

    `3 a R azul` is that, but is also wave 3. Such lines count only beside as many that are sure.
    """
    numbered = [line for line in lines if _numbers_an_answer(BARE, line)]
    sure = sum(not is_answer(line) for line in numbered)
    return len(numbered) if 2 * sure >= len(numbered) else sure


def _after(style: re.Pattern[str], line: str) -> str:
    found = style.match(line)
    return line[found.end() :] if found else line


def _numbers_an_answer(style: re.Pattern[str], line: str) -> bool:
    return bool(style.match(line)) and is_answer(without_comment(_after(style, line)))
