"""All that the solver can say of some notes."""

from collections.abc import Sequence
from random import Random

import numpy as np

from prismbox.games.waves.mine import Mine, as_data
from prismbox.games.waves.notes import Note
from prismbox.games.waves.questions import QUESTIONS, action_for
from prismbox.games.waves.reports import Analysis
from prismbox.games.waves.solver.advice import Outlook
from prismbox.games.waves.solver.kernels.tables import LABELS
from prismbox.games.waves.solver.kernels.tracing import CELL_REPLIES
from prismbox.games.waves.solver.replies import answer_for
from prismbox.games.waves.solver.solver import BUDGET
from prismbox.games.waves.solver.suspects import (
    Suspect,
    can_be_mended,
    suspect_pairs,
    suspects_among,
)

SHOWN = 10
# Odds in per cent need the worth of so many mines.
LEAST_FOR_ODDS = 100
# Only an answer that is proved has the chance 1.
ALMOST_SURE = 0.9999999


def analysis_of(pieces: tuple[str, ...], notes: Sequence[Note]) -> Analysis:
    outlook = Outlook(pieces, [note.answer for note in notes])
    survey, best, certain = outlook.survey, outlook.best_question, outlook.certain_pieces().pieces
    bits = zip(map(action_for, QUESTIONS), outlook.bits.tolist(), strict=True)
    has_odds = survey.worth >= (1 if survey.has_all else LEAST_FOR_ODDS)
    suspects: list[Suspect] = []
    is_complete, pairs = True, []
    if survey.exact and not survey.count and can_be_mended(notes):
        budget = max(BUDGET - outlook.solver.work, BUDGET / 4)
        suspects, is_complete = suspects_among(pieces, notes, budget)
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
        "mines": [as_data(mine) for mine in _shown(outlook)],
        "certain": as_data(certain),
        "odds": _odds(outlook, certain) if has_odds else {},
        "bits": dict(bits) if outlook.is_open or outlook.is_solved else {},
        "best_question": best and action_for(best),
        "sampled": survey.sampled,
        "suspects": [suspect.line for suspect in suspects],
        "all_suspects": is_complete,
        "chances": [min(each.chance, 1 if is_complete else ALMOST_SURE) for each in suspects],
        "corrections": [str(suspect.correction) for suspect in suspects],
        "suspect_pairs": pairs,
    }


def _shown(outlook: Outlook) -> list[Mine]:
    """An estimate's sample may hold a mine more than once."""
    mines = outlook.survey.mines
    rows = Random(0).sample(range(len(mines)), min(len(mines), SHOWN))
    return list(dict.fromkeys(outlook.solver.kit.mine(mines[row]) for row in sorted(rows)))


def _odds(outlook: Outlook, certain: Mine) -> dict[str, dict[str, float]]:
    odds: dict[str, dict[str, float]] = {cell: {} for cell in QUESTIONS[LABELS:]}
    proved, tally = outlook.certain_cells(certain), outlook.tally[LABELS:, :CELL_REPLIES]
    shares = tally[tally > 0] / len(outlook.survey.mines)
    for (cell, reply), share in zip(np.argwhere(tally).tolist(), shares.tolist(), strict=True):
        name, _, colour = answer_for(LABELS + cell, reply)
        odds[name][colour] = 1.0 if name in proved else min(share, ALMOST_SURE)
    return odds
