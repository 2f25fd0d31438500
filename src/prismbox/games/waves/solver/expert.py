"""Chooses the expert bot's question: the one after which the fewest more are needed."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.board.questions import QUESTIONS, Answer
from prismbox.games.waves.solver.kernels.playouts import (
    ADDED_COST,
    COLUMNS,
    RANKS,
    SCRATCH,
    Rows,
    encode,
    play_out,
)
from prismbox.games.waves.solver.kernels.tables import LABELS
from prismbox.games.waves.solver.search.piece_set import PieceSet
from prismbox.games.waves.solver.search.problem import in_threads
from prismbox.games.waves.solver.solver import Solver, Survey
from prismbox.games.waves.solver.tallies import bits_of, codes_of, tally_of

# The most mines to play out. Where more fit, a sample stands in for them.
MAX_PLAYED_OUT = 800_000
# Where far more fit, a larger sample than this chooses no better.
SAMPLE_SIZE = 120_000
# Cells are worth asking only near the end.
MAX_MINES_FOR_CELLS = 5_000
MIN_WORK_FOR_THREADS = 20_000


class Effort(NamedTuple):
    """How hard to look ahead, by the number of mines that are left."""

    mines: float  # applies up to this many
    tried: int  # the questions that get a greedy playout
    kept: int  # the best of those, which get a wider playout
    width: int  # the questions that the wider playout tries for each group


EFFORTS = (
    Effort(2_000, 32, 16, 16),
    Effort(20_000, 16, 8, 12),
    Effort(100_000, 12, 4, 6),
    Effort(400_000, 8, 0, 0),
    Effort(inf, 6, 0, 0),
)


@lru_cache(256)
def expert_question(pieces: tuple[str, ...], answers: tuple[Answer, ...]) -> str | None:
    """Returns the best question, or None if none tells apart the mines that were found."""
    solver = Solver(pieces, answers)
    survey = solver.survey(SAMPLE_SIZE)
    if survey.exact and not survey.has_all and survey.count <= 4 * MAX_PLAYED_OUT:
        survey = solver.survey(MAX_PLAYED_OUT)
    rows, questions = _rows_for(solver.piece_set, survey)
    if not questions:
        return None
    effort = next(each for each in EFFORTS if len(rows) <= each.mines)
    columns = _best_first(rows, range(min(effort.tried, len(questions))), 1)
    if effort.kept:
        columns = _best_first(rows, columns[: effort.kept], effort.width)
    return QUESTIONS[questions[columns[0]]]


def questions_after(rows: Rows, columns: Sequence[int], width: int = 1) -> list[float]:
    """Returns the mean number of questions that follow each column's, by `play_out`."""

    def play(column: int) -> float:
        scratch = np.zeros(1, SCRATCH)
        scratch["added_cost"] = ADDED_COST
        groups = np.empty((2, len(rows) // 2 + 1, 2), np.int32)
        copies = rows.copy(), np.empty_like(rows), np.empty_like(rows)
        return play_out(column, width, scratch, *copies, groups) / len(rows)

    if len(rows) * len(columns) * width**2 < MIN_WORK_FOR_THREADS:
        return [play(column) for column in columns]
    return in_threads(play, columns)


def _best_first(rows: Rows, columns: Sequence[int], width: int) -> list[int]:
    needed = questions_after(rows, columns, width)
    return [column for _, column in sorted(zip(needed, columns, strict=True))]


def _rows_for(piece_set: PieceSet, survey: Survey) -> tuple[Rows, list[int]]:
    """Returns the mines as rows for playouts, and each column's question, by falling bits."""
    is_near_end = len(survey.mines) <= MAX_MINES_FOR_CELLS
    codes = codes_of(piece_set, survey.mines, len(QUESTIONS) if is_near_end else LABELS)
    tally = tally_of(codes)
    bits = bits_of(tally, survey.sampled)
    useful = [each for each in np.argsort(-bits, kind="stable").tolist() if bits[each]]
    # Cells get only the columns that waves leave, since they tell less once the mines are split.
    chosen = sorted(useful, key=lambda question: question >= LABELS)[:COLUMNS]
    questions = [each for each in useful if each in chosen]
    # Answers are ranked by frequency, so that only the very rarest have to share a byte's value.
    ranks = np.argsort(np.argsort(-tally[questions], kind="stable"))
    capped = np.minimum(ranks, RANKS - 1).astype(np.uint8)
    rows = np.zeros((len(codes), COLUMNS), np.uint8)
    encode(codes, np.array(questions, np.int64), capped, rows)
    return rows, questions
