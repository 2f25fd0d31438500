"""Answers written down, one a line: `N K sky blue`, `4 absorbed`, or `G9 yellow`.

`docs/box/solver.md` lists the other ways of writing them that are read.
"""

from prismbox.games.waves.notes.reader import Note, read_notes
from prismbox.games.waves.notes.words import LABELS_HELP, question_named

__all__ = ["LABELS_HELP", "Note", "question_named", "read_notes"]
