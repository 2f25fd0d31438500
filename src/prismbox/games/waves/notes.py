"""Answers written down, one a line: `N K sky blue`, `4 absorbed`, or `G9 yellow`."""

import re
from collections.abc import Collection
from typing import NamedTuple

from prismbox.engine.errors import BadInput, no_such, quoted
from prismbox.games.waves.components import ABSORBED, MIX_NAMED, MIXES, NOTHING, PIECES
from prismbox.games.waves.grid import CELLS, ENTRIES
from prismbox.games.waves.questions import Answer

MAX_LENGTH = 100_000
LABELS = "Labels are 1 to 18 and A to R, and cells A1 to H10."


class Note(NamedTuple):
    line: int
    answer: Answer


def question_named(word: str) -> str | None:
    """The label or cell that a word names, in either case and with the column first or last."""
    question = re.sub(r"^([0-9]+)([A-Z])$", r"\2\1", word.upper())
    return question if question in ENTRIES or question in CELLS else None


def read_notes(text: str, pieces: Collection[str]) -> list[Note]:
    if not isinstance(text, str):
        raise BadInput(f"Notes are text, one answer a line, not {quoted(text)}.")
    if len(text) > MAX_LENGTH:
        raise BadInput(f"These notes are longer than {MAX_LENGTH:,} characters.")
    notes = []
    for number, line in enumerate(text.removeprefix("\N{BYTE ORDER MARK}").splitlines(), 1):
        if words := re.findall(r"[^\s,;:]+", line.partition("#")[0]):
            try:
                notes.append(Note(number, _read_answer(words, pieces)))
            except BadInput as error:
                raise BadInput(f"Line {number}: {error}") from None
    return notes


def _read_answer(words: list[str], pieces: Collection[str]) -> Answer:
    question = question_named(words[0])
    if question is None:
        raise BadInput(f"There is no label or cell {quoted(words[0])}. {LABELS}")
    rest = " ".join(words[1:]).lower()
    if rest == ABSORBED and "blackbody" not in pieces:
        raise BadInput("Nothing is absorbed without the blackbody option.")
    if question in CELLS:
        colours = dict.fromkeys([NOTHING, *(MIXES[PIECES[piece].colour] for piece in pieces)])
        return Answer(question, None, _colour("cell answer", rest, colours))
    if rest == ABSORBED:
        return Answer(question, None, ABSORBED)
    if not rest or rest in MIX_NAMED:
        raise BadInput(f"Wave {question} has no exit. Write its entry, exit and colour.")
    if words[1].upper() not in ENTRIES:
        raise BadInput(f"There is no label {quoted(words[1])}. {LABELS}")
    colours = dict.fromkeys(name for name in MIX_NAMED if name != ABSORBED)
    return Answer(question, words[1].upper(), _colour("colour", " ".join(words[2:]), colours))


def _colour(kind: str, name: str, known: Collection[str]) -> str:
    if name.lower() not in known:
        raise BadInput(no_such(kind, name, known))
    return name.lower()
