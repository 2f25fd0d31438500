"""Deductions as JSON data."""

from typing import Literal, TypedDict

from prismbox.games.waves.board.mine import MineData
from prismbox.games.waves.board.questions import AnswerData

Basis = Literal["cells", "gems"]
Ending = Literal["solved", "open", "contradiction", "unknown"]


class Findings(TypedDict):
    empty: list[str]  # cells
    gems: MineData
    # For a piece, or `white` for one of the two, rows (A to H) and columns (1 to 10) that it is in.
    lines: dict[str, list[str]]


class ProvedStep(TypedDict):
    text: str
    answers: list[AnswerData]  # those that it rests on
    known: Findings  # before it
    found: Findings
    builds_on: list[Basis]  # the parts of `known` that `found` needs, besides the answers
    then_empty: list[str]  # more cells, which follow from the answers, `known` and `found`
    routes: list[list[list[float]]]  # the proved stretches of its waves, as points
    is_fewest: bool  # false if the budget ran out before every smaller set of answers was tried
    is_choice: bool  # its gems are those of one twin, where another would be as right


class End(TypedDict):
    reason: Ending
    text: str
    known: Findings


class Explanation(TypedDict):
    steps: list[ProvedStep]
    end: End | None  # why no step follows these, or None if that was not asked
