"""The results of the solver and the puzzle maker, as JSON data."""

from typing import Literal, TypedDict

from prismbox.games.waves.board.mine import MineData
from prismbox.games.waves.board.questions import AnswerData

Grade = Literal["easy", "medium", "hard"]


class NoteData(AnswerData):
    line: int


class Analysis(TypedDict):
    notes: list[NoteData]
    count: int  # 0 and not exact: the budget neither found a mine nor ruled one out
    exact: bool
    interval: list[int]  # 95%; both ends are the count when it is exact
    solved: bool  # some mine fits, and any others are its twins
    mines: list[MineData]  # up to 10: all of them, or a uniform sample
    certain: MineData  # the pieces that lie alike in every mine that fits
    odds: dict[str, dict[str, float]]  # for each cell, each answer's chance; 1 only if proved
    bits: dict[str, float]  # for each question, such as `wave 12`
    best_question: str | None  # None when none is known to tell anything
    sampled: int | None  # the worth of the sample behind the odds and bits; None if exact
    suspects: list[int]  # when no mine fits: the lines to doubt, the likeliest first
    all_suspects: bool  # false if the budget ran out before every other line was cleared
    chances: list[float]  # for each suspect, how likely it is the wrong one
    corrections: list[str]  # for each suspect, the line as it probably should be
    suspect_pairs: list[list[int]]  # when no one line will do: two whose removal lets a mine fit


class Puzzle(TypedDict):
    grade: Grade
    number: int
    answers: list[AnswerData]
    effort: int  # `Solver.effort`, which decides the grade
