"""Explains written notes. The solver is loaded only once they have been read."""

from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.explanation.facts import from_findings
from prismbox.games.waves.explanation.reports import Explanation, Findings
from prismbox.games.waves.notes import read_notes


def explain(notes: str, diamond: bool = False, blackbody: bool = False) -> Explanation:
    """Returns every step that follows from the notes, in order."""
    pieces = pieces_in_play(diamond, blackbody)
    answers = [note.answer for note in read_notes(notes, pieces)]
    from prismbox.games.waves.explanation.steps import all_steps

    return all_steps(pieces, answers)


def explain_next(notes: str, sheet: Findings) -> Explanation:
    """Returns the step that follows a puzzle's sheet."""
    pieces = pieces_in_play(diamond=False, blackbody=False)
    answers = [note.answer for note in read_notes(notes, pieces)]
    claimed = from_findings(sheet, pieces)
    from prismbox.games.waves.explanation.steps import next_step

    return next_step(pieces, answers, claimed)
