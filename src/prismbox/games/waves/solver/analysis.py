"""Builds the `Analysis` of some notes, which `waves.analyse` returns."""

from collections.abc import Sequence
from random import Random

import numpy as np

from prismbox.games.waves.board.mine import Mine, as_data
from prismbox.games.waves.board.questions import QUESTIONS, action_for
from prismbox.games.waves.notes import Note
from prismbox.games.waves.solver.deduction import Deduction
from prismbox.games.waves.solver.kernels.tables import LABELS
from prismbox.games.waves.solver.kernels.tracing import CELL_CODES
from prismbox.games.waves.solver.reports import Analysis
from prismbox.games.waves.solver.solver import BUDGET
from prismbox.games.waves.solver.suspects import (
    Suspect,
    may_have_suspects,
    suspect_pairs,
    suspects_among,
)
from prismbox.games.waves.solver.tallies import answer_for

MAX_SHOWN = 10
# Odds in per cent need a sample of at least this worth.
MIN_WORTH_FOR_ODDS = 100
# Only an answer that is proved has the chance 1.
ALMOST_SURE = 0.9999999


def analysis_of(pieces: tuple[str, ...], notes: Sequence[Note]) -> Analysis:
    deduction = Deduction(pieces, [note.answer for note in notes])
    survey, best = deduction.survey, deduction.best_question
    certain = deduction.certain_pieces().pieces
    bits = zip(map(action_for, QUESTIONS), deduction.bits.tolist(), strict=True)
    has_odds = survey.worth >= (1 if survey.has_all else MIN_WORTH_FOR_ODDS)
    suspects: list[Suspect] = []
    is_complete, pairs = True, []
    if survey.exact and not survey.count and may_have_suspects(notes):
        budget = max(BUDGET - deduction.solver.work, BUDGET / 4)
        suspects, is_complete = suspects_among(pieces, notes, budget)
        pairs = [] if suspects else suspect_pairs(pieces, notes, budget / 4)
    return {
        "notes": [{"line": line, **answer.as_data()} for line, answer in notes],
        "count": survey.count,
        "exact": survey.exact,
        "interval": list(survey.interval),
        "solved": deduction.is_solved,
        "mines": [as_data(mine) for mine in _shown(deduction)],
        "certain": as_data(certain),
        "odds": _odds(deduction, certain) if has_odds else {},
        "bits": dict(bits) if deduction.is_open or deduction.is_solved else {},
        "best_question": best and action_for(best),
        "sampled": survey.sampled,
        "suspects": [suspect.line for suspect in suspects],
        "all_suspects": is_complete,
        "chances": [min(each.chance, 1 if is_complete else ALMOST_SURE) for each in suspects],
        "corrections": [str(suspect.correction) for suspect in suspects],
        "suspect_pairs": pairs,
    }


def _shown(deduction: Deduction) -> list[Mine]:
    """Picks a few mines at random, without the repeats that an estimate's sample may hold."""
    mines = deduction.survey.mines
    rows = Random(0).sample(range(len(mines)), min(len(mines), MAX_SHOWN))
    return list(dict.fromkeys(deduction.solver.piece_set.mine(mines[row]) for row in sorted(rows)))


def _odds(deduction: Deduction, certain: Mine) -> dict[str, dict[str, float]]:
    odds: dict[str, dict[str, float]] = {cell: {} for cell in QUESTIONS[LABELS:]}
    proved, tally = deduction.certain_cells(certain), deduction.tally[LABELS:, :CELL_CODES]
    shares = tally[tally > 0] / len(deduction.survey.mines)
    for (cell, code), share in zip(np.argwhere(tally).tolist(), shares.tolist(), strict=True):
        name, _, colour = answer_for(LABELS + cell, code)
        odds[name][colour] = 1.0 if name in proved else min(share, ALMOST_SURE)
    return odds
