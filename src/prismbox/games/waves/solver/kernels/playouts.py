"""Plays the hunt out on many mines at once, to see which question ends it soonest.

A *group* is the mines that have given the same answers so far. A greedy playout splits each group
by the question that scores best. `play_out` can also try the best few, each by a greedy playout.
"""

import numpy as np
from numpy.typing import NDArray

from prismbox.games.waves.solver.compiler.declarations import (
    Array,
    OneRecord,
    Record,
    as_int64,
    kernel,
    subroutine,
)
from prismbox.games.waves.solver.kernels.tracing import ANSWER_CODES, AnswerCodes
from prismbox.games.waves.solver.kernels.vectors import add_matches, load, store

# Each mine is a row of one vector. Each column is a question, and holds the rank of its answer.
Rows = NDArray[np.uint8]
Groups = NDArray[np.int32]  # ranges of rows, as start and end

COLUMNS = 32
RANKS = 256
# A large group is scored on a few batches of its rows, each small enough for a byte to count.
BATCH = 255
MAX_BATCHES = 8
# A mine alone in its group needs no further question, which is worth this many extra bits.
SINGLETON_BONUS = 1.0
_SIZES = np.arange(BATCH + 1)
_BITS_LEFT = _SIZES * (np.log2(np.maximum(_SIZES, 1)) + SINGLETON_BONUS * (_SIZES > 1))
# [size]: the cost of adding one mine to a group of that size, in 256ths of a bit.
ADDED_COST = (256 * np.diff(_BITS_LEFT)).astype(np.int32)

SCRATCH = np.dtype(
    [
        ("added_cost", np.int32, BATCH),  # ADDED_COST
        ("cost", np.int32, COLUMNS),
        ("alike", np.uint8, COLUMNS),
        ("sizes", np.int32, RANKS),  # all 0 between uses
        ("given", np.int32, RANKS + 1),
        ("shortlist", np.int32, COLUMNS),
        ("best_question", np.int32, (1,)),
    ]
)
_ROWS = Array(np.uint8, "mines", COLUMNS)


@kernel(
    Array(np.uint16, "mines", "questions"),
    Array(np.int64, "columns"),
    Array(np.uint8, "columns", ANSWER_CODES),
    _ROWS,
)
def encode(
    codes: AnswerCodes, columns: NDArray[np.int64], ranks: NDArray[np.uint8], rows: Rows
) -> None:
    """Writes each mine's row: for each column's question, the rank of the mine's answer."""
    for row in range(len(codes)):
        for column in range(len(columns)):
            rows[row, column] = ranks[column, codes[row, columns[column]]]


@kernel(int, int, OneRecord(SCRATCH), _ROWS, _ROWS, _ROWS, Array(np.int32, 2, "groups", 2))
def play_out(
    first: int, width: int, scratch: Record, rows: Rows, trial: Rows, spare: Rows, groups: Groups
) -> int:
    """Returns the questions that all the mines need in total, after the question `first`.

    It tries up to `width` questions for each group.
    """
    asked = 0
    top = _split_group(first, scratch, rows, spare, as_int64(0), len(rows), groups[0], as_int64(0))
    while top:
        top -= 1
        start, end = as_int64(groups[0, top, 0]), as_int64(groups[0, top, 1])
        asked += end - start
        listed = _shortlist(scratch, rows, start, end, scratch.shortlist[:width])
        best, fewest = as_int64(scratch.shortlist[0]), 1 << 62
        for at in range(listed if listed > 1 else 0):
            question = as_int64(scratch.shortlist[at])
            for row in range(start, end):
                store(trial[row - start], load(rows[row]))
            needed = _play_greedily(question, scratch, trial, spare, end - start, groups[1])
            if needed < fewest:
                best, fewest = question, needed
        if listed:
            top = _split_group(best, scratch, rows, spare, start, end, groups[0], top)
    return asked


@subroutine
def _play_greedily(
    first: int, scratch: Record, rows: Rows, spare: Rows, mines: int, groups: Groups
) -> int:
    asked = 0
    top = _split_group(first, scratch, rows, spare, as_int64(0), mines, groups, as_int64(0))
    while top:
        top -= 1
        start, end = as_int64(groups[top, 0]), as_int64(groups[top, 1])
        asked += end - start
        if _shortlist(scratch, rows, start, end, scratch.best_question[:]):
            top = _split_group(
                as_int64(scratch.best_question[0]), scratch, rows, spare, start, end, groups, top
            )
    return asked


@subroutine
def _shortlist(scratch: Record, rows: Rows, start: int, end: int, into: NDArray[np.int32]) -> int:
    """Lists the questions with the lowest cost, and returns how many it listed.

    It lists none if one question separates all the mines, or if no question separates any.
    """
    if end - start == 2:
        return 0
    useless = _score_questions(scratch, rows, start, end)
    for listed in range(len(into)):
        best = useless * COLUMNS
        for question in range(COLUMNS):
            best = min(best, as_int64(scratch.cost[question]) * COLUMNS + question)
        if best < COLUMNS or best >= useless * COLUMNS:
            return listed
        into[listed] = best % COLUMNS
        scratch.cost[best % COLUMNS] = useless
    return len(into)


@subroutine
def _score_questions(scratch: Record, rows: Rows, start: int, end: int) -> int:
    """Sets each question's cost, and returns the cost of a question that tells nothing."""
    stride, useless = (end - start + BATCH - 1) // BATCH, 0
    for question in range(COLUMNS):
        scratch.cost[question] = 0
    for first in range(start, start + min(stride, MAX_BATCHES)):
        for held in range(1, (end - first + stride - 1) // stride):
            current = load(rows[first + held * stride])
            alike = current & ~current
            for earlier in range(held):
                alike = add_matches(alike, current, load(rows[np.uint64(first + earlier * stride)]))
            store(scratch.alike, alike)
            for question in range(COLUMNS):
                scratch.cost[question] += scratch.added_cost[scratch.alike[question]]
            useless += scratch.added_cost[held]
    return useless


@subroutine
def _split_group(
    question: int,
    scratch: Record,
    rows: Rows,
    spare: Rows,
    start: int,
    end: int,
    groups: Groups,
    top: int,
) -> int:
    """Sorts a group by its answers, and pushes each part with several mines. Returns the top."""
    kinds = 0
    for row in range(start, end):
        store(spare[row - start], load(rows[row]))
        rank = scratch.given[kinds] = rows[row, question]
        kinds += scratch.sizes[rank] == 0
        scratch.sizes[rank] += 1
    filled = start
    for kind in range(kinds):
        number = scratch.sizes[scratch.given[kind]]
        scratch.sizes[scratch.given[kind]] = filled
        groups[top, 0], groups[top, 1] = filled, filled + number
        top += number > 1
        filled += number
    for row in range(end - start):
        rank = spare[row, question]
        store(rows[scratch.sizes[rank]], load(spare[row]))
        scratch.sizes[rank] += 1
    for kind in range(kinds):
        scratch.sizes[scratch.given[kind]] = 0
    return top
