"""Tallies the answers that many mines give to each question, and works out its bits."""

from collections.abc import Callable
from functools import cache, reduce
from operator import iadd
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.board.questions import QUESTIONS, Answer
from prismbox.games.waves.components import ABSORBED, MIXES, NOTHING
from prismbox.games.waves.solver.kernels.tables import LABELS, RAYS
from prismbox.games.waves.solver.kernels.tracing import (
    ABSORBED_CODE,
    ANSWER_CODES,
    AnswerCodes,
    count_codes,
    trace,
)
from prismbox.games.waves.solver.search.piece_set import MineRows, PieceSet
from prismbox.games.waves.solver.search.problem import cores, in_threads

T = TypeVar("T")
Tally = NDArray[np.int64]  # [question, answer code]: how many of the mines give it

BATCH = 1_000


def codes_of(piece_set: PieceSet, mines: MineRows, questions: int = len(QUESTIONS)) -> AnswerCodes:
    """Returns each mine's answers to the first `questions` questions. The waves come first."""
    codes = np.empty((len(mines), questions), np.uint16)
    _in_parts(lambda part: _trace(piece_set, mines[part], codes[part]), len(mines))
    return codes


def tally_for(piece_set: PieceSet, mines: MineRows) -> Tally:
    """Tallies the answers to every question, in batches that fit the processor's cache."""

    def work(part: slice) -> Tally:
        tally = np.zeros((len(QUESTIONS), ANSWER_CODES), np.int64)
        codes = np.empty((BATCH, len(QUESTIONS)), np.uint16)
        for first in range(0, len(mines[part]), BATCH):
            some = mines[part][first : first + BATCH]
            _trace(piece_set, some, codes[: len(some)])
            count_codes(codes[: len(some)], tally)
        return tally

    return reduce(iadd, _in_parts(work, len(mines)))


def _trace(piece_set: PieceSet, mines: MineRows, codes: AnswerCodes) -> None:
    trace(piece_set.tables, mines, codes, np.empty(RAYS, np.uint16), np.empty(LABELS, np.uint32))


def _in_parts(work: Callable[[slice], T], mines: int) -> list[T]:
    if mines <= 2 * BATCH:
        return [work(slice(None))]
    share = mines // cores() + 1
    return in_threads(work, [slice(at, at + share) for at in range(0, mines, share)])


@cache
def answer_for(question: int, code: int) -> Answer:
    """Decodes an answer, given its question's index and its code."""
    name = QUESTIONS[question]
    if question >= LABELS:
        return Answer(name, None, MIXES[code - 1] if code else NOTHING)
    if code == ABSORBED_CODE:
        return Answer(name, None, ABSORBED)
    exit_, mix = divmod(code, 16)
    return Answer(name, name if exit_ == LABELS else QUESTIONS[exit_], MIXES[mix])


def tally_of(codes: AnswerCodes) -> Tally:
    tally = np.zeros((codes.shape[1], ANSWER_CODES), np.int64)
    count_codes(codes, tally)
    return tally


def bits_of(tally: Tally, worth: int | None) -> NDArray[np.float64]:
    """Returns each question's entropy, with the Miller-Madow correction for a sample of `worth`."""
    mines = int(tally[0].sum())
    given = np.flatnonzero(tally != 0)
    question, shares = given // ANSWER_CODES, tally.flat[given] / mines
    bits = np.bincount(question, shares * np.log2(1 / shares), len(tally)).astype(np.float64)
    if worth:
        bits += (np.bincount(question) - 1) / (2 * worth * np.log(2))
    # Equal questions must tie, in whatever order their terms were added.
    return bits.round(9)
