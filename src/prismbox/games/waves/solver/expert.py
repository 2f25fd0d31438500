"""Chooses the question after which the fewest more are needed."""

from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.questions import QUESTIONS, Answer
from prismbox.games.waves.solver.kernels.playouts import (
    BURDEN,
    CODES,
    COLUMNS,
    PAD,
    Cards,
    encode,
    play_carefully,
)
from prismbox.games.waves.solver.kernels.tables import LABELS
from prismbox.games.waves.solver.kit import Kit
from prismbox.games.waves.solver.replies import bits_of, replies_of, tally_of
from prismbox.games.waves.solver.solver import Solver, Survey
from prismbox.games.waves.solver.threads import in_threads

# The most mines that it plays out. Of more, it plays out a sample as if that were all.
HORIZON = 800_000
# Far beyond the horizon, a larger sample than this chooses no better.
GLIMPSE = 120_000
# Cells are worth asking only near the end.
CELLS_WITHIN = 5_000
WORTH_THREADS = 20_000


class Effort(NamedTuple):
    mines: float  # up to so many,
    tried: int  # so many questions get a plain playout,
    kept: int  # and the best few a careful one,
    width: int  # which tries so many questions for each heap


EFFORTS = (
    Effort(2_000, 32, 16, 16),
    Effort(20_000, 16, 8, 12),
    Effort(100_000, 12, 4, 6),
    Effort(400_000, 8, 0, 0),
    Effort(inf, 6, 0, 0),
)


@lru_cache(256)
def shrewdest_question(pieces: tuple[str, ...], answers: tuple[Answer, ...]) -> str | None:
    """None if no question tells apart the mines that were found to fit."""
    solver = Solver(pieces, answers)
    survey = solver.survey(GLIMPSE)
    if survey.exact and not survey.has_all and survey.count <= 4 * HORIZON:
        survey = solver.survey(HORIZON)
    cards, questions = _deal(solver.kit, survey)
    if not questions:
        return None
    effort = next(each for each in EFFORTS if len(cards) <= each.mines)
    firsts = _by_promise(cards, range(min(effort.tried, len(questions))), 1)
    if effort.kept:
        firsts = _by_promise(cards, firsts[: effort.kept], effort.width)
    return QUESTIONS[questions[firsts[0]]]


def questions_after(cards: Cards, firsts: Sequence[int], width: int = 1) -> list[float]:
    """For each first question, the mean number that follow it, trying `width` for each heap."""

    def play(first: int) -> float:
        pad = np.zeros(1, PAD)
        pad["burdens"] = BURDEN
        heaps = np.empty((2, len(cards) // 2 + 1, 2), np.int32)
        scratch = cards.copy(), np.empty_like(cards), np.empty_like(cards)
        return play_carefully(first, width, pad, *scratch, heaps) / len(cards)

    if len(cards) * len(firsts) * width**2 < WORTH_THREADS:
        return [play(first) for first in firsts]
    return in_threads(play, firsts)


def _by_promise(cards: Cards, firsts: Sequence[int], width: int) -> list[int]:
    needed = questions_after(cards, firsts, width)
    return [first for _, first in sorted(zip(needed, firsts, strict=True))]


def _deal(kit: Kit, survey: Survey) -> tuple[Cards, list[int]]:
    """The mines as cards, and the questions of their columns, the most telling first."""
    is_near = len(survey.mines) <= CELLS_WITHIN
    replies = replies_of(kit, survey.mines, len(QUESTIONS) if is_near else LABELS)
    tally = tally_of(replies)
    bits = bits_of(tally, survey.sampled)
    telling = [each for each in np.argsort(-bits, kind="stable").tolist() if bits[each]]
    # Cells get only the columns that waves leave: they tell less once the heap is parted.
    chosen = sorted(telling, key=lambda question: question >= LABELS)[:COLUMNS]
    questions = [each for each in telling if each in chosen]
    # A reply's code is its rank, so only the very rarest have to share one.
    ranks = np.argsort(np.argsort(-tally[questions], kind="stable"))
    codes = np.minimum(ranks, CODES - 1).astype(np.uint8)
    cards = np.zeros((len(replies), COLUMNS), np.uint8)
    encode(replies, np.array(questions, np.int64), codes, cards)
    return cards, questions
