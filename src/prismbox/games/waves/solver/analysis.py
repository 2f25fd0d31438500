"""All that the solver can say of some notes."""

from collections.abc import Sequence
from random import Random

import numpy as np

from prismbox.games.waves.mine import as_data
from prismbox.games.waves.notes import Note
from prismbox.games.waves.questions import QUESTIONS, action_for
from prismbox.games.waves.reports import Analysis
from prismbox.games.waves.solver.advice import Outlook
from prismbox.games.waves.solver.kernels.tables import LABELS
from prismbox.games.waves.solver.replies import answer_for
from prismbox.games.waves.solver.solver import BUDGET
from prismbox.games.waves.solver.suspects import can_be_mended, suspect_pairs, suspects_among

SHOWN = 10


def analysis_of(pieces: tuple[str, ...], notes: Sequence[Note]) -> Analysis:
    outlook = Outlook(pieces, [note.answer for note in notes])
    survey, best = outlook.survey, outlook.best_question
    held = len(survey.mines)
    shown = sorted(Random(0).sample(range(held), min(held, SHOWN)))
    bits = zip(map(action_for, QUESTIONS), outlook.bits.tolist(), strict=True)
    suspects, pairs = [], []
    if survey.exact and not survey.count and can_be_mended(notes):
        budget = max(BUDGET - outlook.solver.work, BUDGET / 4)
        suspects = suspects_among(pieces, notes, budget)
        pairs = [] if suspects else suspect_pairs(pieces, notes, budget / 4)
    return {
        "notes": [
            {"line": line, "question": each.question, "exit": each.exit, "colour": each.colour}
            for line, each in notes
        ],
        "count": survey.count,
        "exact": survey.exact,
        "interval": list(survey.interval),
        "solved": outlook.is_solved,
        "mines": [as_data(outlook.solver.kit.mine(survey.mines[row])) for row in shown],
        "certain": as_data(outlook.certain_pieces()),
        "odds": _odds(outlook) if held else {},
        "bits": dict(bits) if held else {},
        "best_question": best and action_for(best),
        "sampled": None if survey.has_all else survey.worth,
        "suspects": [suspect.line for suspect in suspects],
        "chances": [suspect.chance for suspect in suspects],
        "corrections": [str(suspect.correction) for suspect in suspects],
        "suspect_pairs": pairs,
    }


def _odds(outlook: Outlook) -> dict[str, dict[str, float]]:
    odds: dict[str, dict[str, float]] = {cell: {} for cell in QUESTIONS[LABELS:]}
    for cell, reply in np.argwhere(outlook.tally[LABELS:]).tolist():
        answer = answer_for(LABELS + cell, reply)
        share = int(outlook.tally[LABELS + cell, reply]) / len(outlook.survey.mines)
        odds[answer.question][answer.colour] = share
    return odds
