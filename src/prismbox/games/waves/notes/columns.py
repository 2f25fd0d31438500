"""Notes in a table. Its header says which columns hold the answer, and which hold other things."""

import csv
from itertools import zip_longest
from typing import NamedTuple

from prismbox.games.waves.notes.colours import is_colour
from prismbox.games.waves.notes.labels import is_place
from prismbox.games.waves.notes.typed import COMMENT, without_comment, words_in

DELIMITERS = "\t;|,\N{BOX DRAWINGS LIGHT VERTICAL}"
# A heading has the first role that one of its words gives it.
HEADINGS = {
    "aside": "no nr num number turn id index player who by name note notes comment comments "
    "remark remarks date time type kind",
    "colour": "colour color colours colors result answer",
    "exit": "exit exits out to end output",
    "entry": "entry enter enters entrance in from start input",
    "cell": "cell square",
    "row": "row",
    "column": "column col",
    "question": "question wave label asked",
}
ROLES = {role: set(words.split()) for role, words in HEADINGS.items()}
READ_IN_ORDER = ("question", "entry", "cell", "row", "column", "exit", "unknown", "colour")


class Columns(NamedTuple):
    delimiter: str
    roles: list[str]

    def answer_in(self, line: str) -> str | None:
        """The part of a row that is its answer, or None if the line is not a row."""
        cells = _cells(line, self.delimiter)
        if len(cells) < 2:
            return None
        found: dict[str, list[str]] = {role: [] for role in (*READ_IN_ORDER, "aside")}
        # A delimiter that was not quoted makes the last column run on.
        for cell, role in zip_longest(cells, self.roles[: len(cells)], fillvalue=self.roles[-1]):
            says_cell = cell.strip().lower() in ROLES["cell"]
            found["question" if says_cell else role].append(without_comment(cell))
            if role != "aside" and COMMENT.search(cell):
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
            return Columns(delimiter, _settled(roles))
    return None


def _role(heading: str) -> str:
    words = {word.lower() for word in words_in(heading)}
    # Markdown's margin, `#` and `N`.
    if all(map(is_place, words)):
        return "aside"
    return next((role for role, known in ROLES.items() if words & known), "unknown")


def _settled(roles: list[str]) -> list[str]:
    """Once entry, exit and colour have their columns, the doubtful ones hold something else."""
    is_aside = {
        "question": "entry" in roles,
        "row": "column" not in roles,
        "unknown": "exit" in roles,
    }
    return ["aside" if is_aside.get(role) else role for role in roles]


def _cells(line: str, delimiter: str) -> list[str]:
    """A line at a time, so that a quote left open cannot swallow the answers below it."""
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
