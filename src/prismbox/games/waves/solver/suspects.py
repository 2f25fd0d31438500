"""When no mine fits: which line is wrong, and what it should have said.

A line's chance is the number of mines that fit all the others, each weighted by how easily a quiz
master could have made the noted answer out of that mine's.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.components import MIX_NAMED
from prismbox.games.waves.grid import ENTRIES
from prismbox.games.waves.notes import Note
from prismbox.games.waves.questions import QUESTIONS, Answer
from prismbox.games.waves.solver.replies import Tally, answer_for, tally_for
from prismbox.games.waves.solver.solver import Solver

SAMPLE = 2_000
# Many answers are given by one mine in a few thousand, so their shares need a large sample.
USUAL_SAMPLE = 100_000
MAX_PAIRS = 10
# How a wrong answer comes about. These shares are a guess.
WRONG_ROUTE = 0.35
ONE_INGREDIENT = 0.25
NEXT_LABEL = 0.15
OTHER_COLOUR = 0.1
OTHER_LABEL = 0.1
ANYTHING = 0.05


class Suspect(NamedTuple):
    line: int
    chance: float
    correction: Answer


def can_be_mended(notes: Sequence[Note]) -> bool:
    """False if they give so many questions two answers that dropping a pair cannot help."""
    repeats = _repeats(notes)
    return len(repeats) - len({answer.question for answer in repeats}) <= 2


def suspects_among(
    pieces: tuple[str, ...], notes: Sequence[Note], budget: float
) -> tuple[list[Suspect], bool]:
    """The likeliest first, and whether every other line was cleared.

    An answer that is noted twice makes both of its lines suspects.
    """
    repeats, is_complete = _repeats(notes), True
    weights: list[tuple[float, list[Note], Answer]] = []
    for answer, lines in repeats.items():
        solver = Solver(pieces, [other for other in repeats if other != answer])
        # Most need little, so each may take more than an even share of what is left.
        survey = solver.survey(SAMPLE, budget=budget / 4)
        budget = max(budget - solver.work, budget / 2)
        is_complete &= not survey.is_unknown
        if len(survey.mines):
            noted = lines[0].answer
            usual = _shares(_tally_of_any(pieces), noted.question).get(noted, 0)
            shares = _shares(tally_for(solver.kit, survey.mines), noted.question)
            truths = {truth: share * _slip(truth, noted, usual) for truth, share in shares.items()}
            weight = survey.count * sum(truths.values())
            weights.append((weight, lines, max(truths, key=truths.__getitem__)))
    whole = sum(weight for weight, _, _ in weights)
    return [
        Suspect(note.line, weight / whole, truth)
        for weight, lines, truth in sorted(weights, key=lambda each: -each[0])
        for note in lines
    ], is_complete


def suspect_pairs(pieces: tuple[str, ...], notes: Sequence[Note], budget: float) -> list[list[int]]:
    """Pairs of lines whose removal lets a mine fit. Those that let in the most come first."""
    repeats = _repeats(notes)
    each_time = budget / len(repeats)
    # One of any such pair is among the few answers that suffice for a contradiction.
    core = list(repeats)
    for answer in repeats:
        others = [other for other in core if other != answer]
        if Solver(pieces, others).has_mine(each_time) is False:
            core = others
    pairs = [pair for pair in combinations(repeats, 2) if not set(pair).isdisjoint(core)]
    found = []
    for pair in pairs:
        solver = Solver(pieces, [other for other in repeats if other not in pair])
        if mines := solver.mines_up_to(SAMPLE, budget / len(pairs)):
            found.append((-mines, sorted(repeats[answer][0].line for answer in pair)))
    return [lines for _, lines in sorted(found)[:MAX_PAIRS]]


def _repeats(notes: Sequence[Note]) -> dict[Answer, list[Note]]:
    repeats = defaultdict(list)
    for note in notes:
        repeats[note.answer.either_way].append(note)
    return repeats


@cache
def _tally_of_any(pieces: tuple[str, ...]) -> Tally:
    solver = Solver(pieces, [])
    return tally_for(solver.kit, solver.sample(USUAL_SAMPLE))


def _shares(tally: Tally, question: str) -> dict[Answer, float]:
    column = QUESTIONS.index(question)
    times, mines = tally[column], int(tally[column].sum())
    return {
        answer_for(column, reply): int(times[reply]) / mines
        for reply in np.flatnonzero(times).tolist()
    }


def _slip(truth: Answer, noted: Answer, usual: float) -> float:
    """The chance that a mistake turns the truth into the noted answer, which `usual` of all mines
    give. A wave that is traced wrongly still ends as some mine's would."""
    if not noted.is_wave:
        return (usual + 1 / 5) / 2
    chance = WRONG_ROUTE * usual + ANYTHING / (len(ENTRIES) * 16)
    if truth.exit is None or noted.exit is None:
        return chance
    if truth.exit == noted.exit:
        differing = (MIX_NAMED[truth.colour] ^ MIX_NAMED[noted.colour]).bit_count()
        return chance + (ONE_INGREDIENT / 4 if differing == 1 else OTHER_COLOUR / 11)
    if truth.colour == noted.colour:
        one, other = ENTRIES[truth.exit], ENTRIES[noted.exit]
        is_next = one.heading == other.heading and abs(one.x - other.x + one.y - other.y) == 1
        return chance + (NEXT_LABEL / 2 if is_next else OTHER_LABEL / 33)
    return chance
