"""Works out what follows from some answers: what to ask next, and what is certain.

A sample can only suggest that something is certain. A search for an exception must then prove it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.board.grid import CELL_NAMES
from prismbox.games.waves.board.mine import Mine
from prismbox.games.waves.board.questions import QUESTIONS, Answer
from prismbox.games.waves.solver.kernels.tables import ABSENT, LABELS
from prismbox.games.waves.solver.solver import BUDGET, Solver
from prismbox.games.waves.solver.tallies import answer_for, bits_of, tally_for

SAMPLE = 20_000
RESERVE = 2 * BUDGET
# The budget for proving cells certain, shared among all of them.
CELLS_BUDGET = 4_000_000


class Certain(NamedTuple):
    pieces: Mine
    is_complete: bool  # every other piece is known to have a second place


class Deduction:
    """Draws conclusions from all the mines that fit, or from a sample if they exceed `wanted`."""

    def __init__(
        self,
        pieces: tuple[str, ...],
        answers: Sequence[Answer],
        wanted: int = SAMPLE,
        seed: int = 0,
    ) -> None:
        self._pieces, self._answers = pieces, answers
        self.solver = Solver(pieces, answers)
        self.survey = self.solver.survey(wanted, seed, reserve=RESERVE)
        self.tally = tally_for(self.solver.piece_set, self.survey.mines)
        self.bits = bits_of(self.tally, self.survey.sampled)

    @property
    def is_solved(self) -> bool:
        """Returns whether some mine fits, and all others that do are proved to be its twins."""
        return self.survey.has_all and self.survey.count > 0 and not self.bits.any()

    @property
    def is_open(self) -> bool:
        """Returns whether two mines were found that are not twins.

        If the budget ran out, the hunt may be neither open nor solved.
        """
        return bool(self.bits.any())

    @property
    def best_question(self) -> str | None:
        return QUESTIONS[int(self.bits.argmax())] if self.is_open else None

    def certain_pieces(self) -> Certain:
        """Returns the placements that are proved to be in every mine that fits."""
        if not len(self.survey.mines):
            return Certain((), self.survey.exact)
        words = self.survey.mines.view(np.uint64)[:, 0]
        differs = np.bitwise_or.reduce(words ^ words[0], keepdims=True).view(np.uint8)
        alike = self.solver.piece_set.mine(np.where(differs, ABSENT, self.survey.mines[0]))
        if self.survey.has_all:
            return Certain(alike, True)
        can_move = {
            gem: Solver(self._pieces, self._answers, barred=(gem,)).has_mine(BUDGET / 20)
            for gem in alike
        }
        certain = tuple(gem for gem in alike if can_move[gem] is False)
        return Certain(certain, None not in can_move.values())

    def certain_cells(self, certain: Mine) -> set[str]:
        """Returns the cells whose answer is proved, given that these placements are certain."""
        unanimous = [
            answer_for(cell, int(self.tally[cell].argmax()))
            for cell in (np.flatnonzero(self.bits[LABELS:] == 0) + LABELS).tolist()
        ]
        covered = {CELL_NAMES[cell] for gem in certain for cell in gem.sides}
        share = CELLS_BUDGET / max(len(unanimous), 1)
        return {
            each.question
            for each in unanimous
            if self.survey.has_all
            or each.question in covered
            or Solver(self._pieces, self._answers, denied=each).has_mine(share) is False
        }


def can_complete(pieces: tuple[str, ...], answers: Sequence[Answer], placed: Mine) -> bool | None:
    """Returns whether a mine with these placements fits, or None if the budget runs out."""
    return Solver(pieces, answers, placed).has_mine(BUDGET / 10)
