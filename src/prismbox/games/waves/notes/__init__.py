"""Answers written down, one a line: `N K sky blue`, `4 absorbed`, or `G9 yellow`.

`docs/notes.md` lists the other ways of writing them that are read.
"""

from prismbox.games.waves.notes.labels import LABELS, question_named
from prismbox.games.waves.notes.reader import Note, read_notes

__all__ = ["LABELS", "Note", "question_named", "read_notes"]
