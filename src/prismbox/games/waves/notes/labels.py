"""Labels and cells, as people write them."""

import re
import unicodedata
from functools import lru_cache

from prismbox.engine.errors import BadInput, quoted
from prismbox.games.waves.grid import CELLS, ENTRIES

LABELS = "Labels are 1 to 18 and A to R, and cells A1 to H10."
# These take in `19`, `Z` and `K4`, which are meant as labels and cells although there are none.
LIKE_A_CELL = re.compile(r"[^\W\d_][0-9]{1,3}|[0-9]{1,3}[^\W\d_]")
LIKE_A_LABEL = re.compile(rf"[^\W\d_]|[0-9]{{1,3}}|{LIKE_A_CELL.pattern}")


@lru_cache(256)
def question_named(word: str) -> str | None:
    """The label or cell that a word names, in either case and with the column first or last."""
    question = re.sub(r"^0?([0-9]{1,2})([A-Z])$", r"\2\1", word.upper())
    question = re.sub(r"^([A-Z]?)0{1,2}(?=[1-9])", r"\1", question)
    return question if question in ENTRIES or question in CELLS else None


def is_place(word: str) -> bool:
    """Whether the word is meant as a label or a cell."""
    return bool(LIKE_A_LABEL.fullmatch(word))


def no_such_place(kind: str, word: str) -> BadInput:
    halves = re.findall(r"[0-9]+|[^0-9]", word.upper()) if len(word) <= 3 else []
    foreign = [letter for letter in word[:3] if letter.isalpha() and not letter.isascii()]
    advice = LABELS
    # Not for a word such as `no`.
    if len(halves) == 2 and (word.isupper() or is_place(word)) and set(halves) <= set(ENTRIES):
        advice += f" For a wave, write its labels apart: {' '.join(halves)}."
    elif foreign and is_place(word):
        advice = f"It has a {unicodedata.name(foreign[0], 'foreign letter').lower()}. {advice}"
    elif not is_place(word):
        advice += " If it is a remark, put # before it."
    return BadInput(f"There is no {kind} {quoted(word)}. {advice}")
