"""What some answers leave open: what to ask next, and which pieces are certain."""

from collections.abc import Sequence

from prismbox.games.waves.mine import Mine
from prismbox.games.waves.questions import QUESTIONS, Answer
from prismbox.games.waves.solver.replies import bits_of, replies_of, tally_of
from prismbox.games.waves.solver.solver import BUDGET, Solver

SAMPLE = 20_000


class Outlook:
    """It rests on all the mines that fit, or on a sample if they are more than `wanted`."""

    def __init__(
        self,
        pieces: tuple[str, ...],
        answers: Sequence[Answer],
        wanted: int = SAMPLE,
        seed: int = 0,
    ) -> None:
        self._pieces, self._answers = pieces, answers
        self.solver = Solver(pieces, answers)
        self.survey = self.solver.survey(wanted, seed)
        self.tally = tally_of(replies_of(self.solver.kit, self.survey.mines))
        self.bits = bits_of(self.tally, is_sample=not self.survey.has_all)

    @property
    def is_solved(self) -> bool:
        return self.survey.has_all and self.survey.count > 0 and not self.bits.any()

    @property
    def best_question(self) -> str | None:
        return QUESTIONS[int(self.bits.argmax())] if self.bits.any() else None

    def certain_pieces(self) -> Mine:
        """A sample can only suggest that a piece is certain, so then a search must confirm it."""
        mines, kit = self.survey.mines, self.solver.kit
        if not len(mines):
            return ()
        is_alike = (mines == mines[0]).all(axis=0)
        alike = [each for each in kit.mine(mines[0]) if is_alike[kit.slot_of(each)[0]]]
        return tuple(
            each
            for each in alike
            if self.survey.has_all
            or Solver(self._pieces, self._answers, barred=(each,)).has_mine(BUDGET / 20) is False
        )


def good_question(pieces: tuple[str, ...], answers: Sequence[Answer]) -> str | None:
    return Outlook(pieces, answers).best_question


def certain_pieces(pieces: tuple[str, ...], answers: Sequence[Answer]) -> Mine:
    return Outlook(pieces, answers, wanted=200).certain_pieces()


def can_stand(pieces: tuple[str, ...], answers: Sequence[Answer], placed: Mine) -> bool:
    """False only when it is proved that no mine with these placements fits."""
    return Solver(pieces, answers, placed).has_mine(BUDGET / 10) is not False
