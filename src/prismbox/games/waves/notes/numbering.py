"""Takes the numbers off a list. Labels are numbers too, so the whole list has to decide.

Alone, `3. 3 grey` is wave 3. Among numbered lines, it is the third answer, and has no exit.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from prismbox.games.waves.notes.answer import is_answer
from prismbox.games.waves.notes.titles import may_be_answer
from prismbox.games.waves.notes.typed import without_comment

CHECKBOX = re.compile(r"^[\s*+-]{0,20}\[[ xX]\]")
# `Q1.`, `Turn 1:`
NAMED = re.compile(
    r"\W{0,20}(?:q|no|nr|turn|round|question|move)\.? ?[0-9]{1,3}[.):]", re.IGNORECASE
)
# `1.`, `1)`, `(1)`, `a)`, `iv.`
MARKED = re.compile(r"\W{0,20}([0-9]{1,4}|[a-z]|[ivx]{2,5})(?:\.(?!0)|[)\]])", re.IGNORECASE)
# `1`, `1:`, `1 -`, `Q1`, or a column of numbers.
BARE = re.compile(r"\W{0,20}(?:q|turn |question |move )?([0-9]{1,4})(?![^\W_])", re.IGNORECASE)
HASHED = re.compile(r"^\s{0,20}#([0-9]{1,3})(?=[\s:,;])")


def without_hashes(lines: Sequence[str]) -> list[str]:
    """`#1 N K red` numbers an answer, unless it comments one out of a list numbered without `#`."""
    if not any(_numbers_an_answer(HASHED, line) for line in lines) or any(
        _numbers_an_answer(style, line)
        for line in lines
        if not line.lstrip().startswith("#")
        for style in (MARKED, BARE)
    ):
        return list(lines)
    return [HASHED.sub(r"\1.", line) for line in lines]


def unnumbered(lines: Sequence[str]) -> list[str]:
    lines = [CHECKBOX.sub("", line) for line in lines]
    lines = [_after(NAMED, line) if _numbers_an_answer(NAMED, line) else line for line in lines]
    marks = [found[1] for line in lines if (found := MARKED.match(line))]
    counts_up = any(a.isdigit() and b == str(int(a) + 1) for a, b in pairwise(marks))
    if counts_up or any(_numbers_an_answer(MARKED, line) for line in lines):
        return [_after(MARKED, line) for line in lines]
    # One such line among plain answers is more likely a slip: `1 3 K red` for `13 K red`.
    numbered = sum(_numbers_an_answer(BARE, line) for line in lines)
    if numbered > 1 and 2 * numbered > sum(map(may_be_answer, lines)):
        return [_after(BARE, line) if may_be_answer(line) else line for line in lines]
    return lines


def _after(style: re.Pattern[str], line: str) -> str:
    found = style.match(line)
    return line[found.end() :] if found else line


def _numbers_an_answer(style: re.Pattern[str], line: str) -> bool:
    return bool(style.match(line)) and is_answer(without_comment(_after(style, line)))
