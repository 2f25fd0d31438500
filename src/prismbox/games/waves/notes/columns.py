"""Reads notes that are a table, whose header says which columns hold the answer."""

import csv
from itertools import zip_longest
from typing import NamedTuple

from prismbox.games.waves.notes.answer import is_answer
from prismbox.games.waves.notes.colours import is_colour
from prismbox.games.waves.notes.vocabulary import LANGUAGES, key_of, keys_for, spellings
from prismbox.games.waves.notes.words import COMMENT, looks_like_question, without_comment, words_in

DELIMITERS = "\t;|,\N{BOX DRAWINGS LIGHT VERTICAL}"
# A heading has the first role that one of its words gives it.
ROLES = {
    role: {
        key_of(word)
        for language in LANGUAGES.values()
        for word in spellings(language, language.get("headings", {}).get(role, ""))
    }
    for role in ("ignored", "colour", "exit", "entry", "cell", "row", "column", "question")
}
LETTERS_FOR_TO = keys_for("to")
READ_IN_ORDER = ("question", "entry", "cell", "row", "column", "exit", "unknown", "colour")


class Columns(NamedTuple):
    delimiter: str
    roles: list[str]

    def answer_in(self, line: str) -> str | None:
        """Returns the part of a row that is its answer, or None if the line is not a row."""
        cells = _cells(line, self.delimiter)
        # A whole answer with a comment is no row, whatever delimiters the comment has.
        if len(cells) < 2 or (COMMENT.search(cells[0]) and is_answer(without_comment(cells[0]))):
            return None
        found: dict[str, list[str]] = {role: [] for role in (*READ_IN_ORDER, "ignored")}
        # An unquoted delimiter makes extra cells, which belong to the last column.
        for cell, role in zip_longest(cells, self.roles[: len(cells)], fillvalue=self.roles[-1]):
            says_cell = key_of(cell.strip()) in ROLES["cell"]
            found["question" if says_cell else role].append(without_comment(cell))
            if role != "ignored" and COMMENT.search(cell):
                break
        if words_in(row := "".join(found["row"])):
            found["row"] = [row.strip() + "".join(found.pop("column")).strip()]
        return " ".join(cell for role in READ_IN_ORDER for cell in found.get(role, ()))


def header_in(line: str) -> Columns | None:
    if any(is_colour(word) or word.isdigit() for word in words_in(line)):
        return None
    for delimiter in (each for each in DELIMITERS if each in line):
        headings = _cells(line.rstrip(f"{delimiter} "), delimiter)
        roles = [_role(heading) for heading in headings]
        if "colour" in roles and {"question", "entry", "cell", "row"} & set(roles):
            return Columns(delimiter, _resolve_roles(roles))
    return None


def _role(heading: str) -> str:
    words = set(map(key_of, words_in(heading)))
    # `A` heads the exits in French and Spanish, unless another column does.
    if heading.strip().lower().replace("à", "a") in LETTERS_FOR_TO:
        return "unknown"
    # This covers Markdown's empty margin, and a column of numbers headed `#` or `N`.
    if all(map(looks_like_question, words)):
        return "ignored"
    return next((role for role, known in ROLES.items() if words & known), "unknown")


def _resolve_roles(roles: list[str]) -> list[str]:
    """Ignores the ambiguous columns whose job a clearer heading already does."""
    is_ignored = {
        "question": "entry" in roles,
        "row": "column" not in roles,
        "unknown": "exit" in roles,
    }
    return ["ignored" if is_ignored.get(role) else role for role in roles]


def _cells(line: str, delimiter: str) -> list[str]:
    """Splits one line alone, so that an unclosed quote cannot swallow the answers below it."""
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
