"""What a mine answers (rules 5–7). A question is a label, such as `12`, or a cell, such as `E4`."""

from collections.abc import Iterable
from typing import NamedTuple, TypedDict

from prismbox.games.waves.board.geometry import Placement
from prismbox.games.waves.board.grid import (
    CELL_NAMES,
    CELLS,
    DIRECTIONS,
    ENTRIES,
    STEPS,
    exit_label,
    opposite,
)
from prismbox.games.waves.components import (
    ABSORBED,
    ABSORBS,
    MIXES,
    NOTHING,
    PIECES,
    TRANSPARENT,
    Point,
)

QUESTIONS = (*ENTRIES, *CELLS)


class AnswerData(TypedDict):
    question: str
    exit: str | None
    colour: str


class Answer(NamedTuple):
    question: str
    exit: str | None  # None for a cell, and for a wave that is absorbed
    colour: str

    @classmethod
    def from_data(cls, data: AnswerData) -> "Answer":
        return cls(data["question"], data["exit"], data["colour"])

    def as_data(self) -> AnswerData:
        return {"question": self.question, "exit": self.exit, "colour": self.colour}

    @property
    def is_wave(self) -> bool:
        return self.question in ENTRIES

    @property
    def either_way(self) -> "Answer":
        """Returns one form that a wave and its reverse share."""
        return min(self, Answer(self.exit, self.question, self.colour)) if self.exit else self

    def __str__(self) -> str:
        """Writes the answer as one line of notes."""
        return " ".join(filter(None, self))


def kind_of(question: str) -> str:
    return "wave" if question in ENTRIES else "cell"


def action_for(question: str) -> str:
    return f"{kind_of(question)} {question}"


class QuizMaster:
    def __init__(self, mine: Iterable[Placement]) -> None:
        self._cells = {
            cell: (PIECES[placement.piece].colour, sides)
            for placement in mine
            for cell, sides in placement.sides.items()
        }

    def answer(self, question: str) -> Answer:
        if question in ENTRIES:
            return self.trace(question)[0]
        found = self._cells.get(CELLS[question])
        return Answer(question, None, MIXES[found[0]] if found else NOTHING)

    def answers(self) -> list[Answer]:
        return [self.answer(question) for question in QUESTIONS]

    def agrees_with(self, answers: Iterable[Answer]) -> bool:
        return all(self.answer(answer.question) == answer for answer in answers)

    def trace(self, label: str) -> tuple[Answer, list[Point]]:
        """Returns a wave's answer, and the cells that it reaches, in order."""
        x, y, heading = ENTRIES[label]
        mix = TRANSPARENT
        route = []
        while (x, y) in CELL_NAMES:
            route.append((x, y))
            if (x, y) in self._cells:
                colour, sides = self._cells[x, y]
                if colour == ABSORBS:
                    return Answer(label, None, ABSORBED), route
                mix |= colour
                heading = reflected(heading, sides)
            x, y = x + STEPS[heading][0], y + STEPS[heading][1]
        return Answer(label, exit_label(x, y), MIXES[mix]), route


def reflected(heading: int, solid: frozenset[int]) -> int:
    """Returns a wave's new heading: back from a solid side, or else out by the other open side."""
    came_in = opposite(heading)
    if came_in in solid:
        return came_in
    return next(side for side in DIRECTIONS if side not in solid and side != came_in)
