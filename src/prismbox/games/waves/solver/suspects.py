"""Finds which line of notes is wrong when no mine fits, and what it should have said.

A line's chance is in proportion to the mines that fit all the other lines. Each mine is weighted by
how easily a mistake could turn its true answer into the noted one.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from prismbox.games.waves.board.grid import ENTRIES
from prismbox.games.waves.board.questions import QUESTIONS, Answer
from prismbox.games.waves.components import MIX_NAMED
from prismbox.games.waves.notes import Note
from prismbox.games.waves.solver.solver import Solver
from prismbox.games.waves.solver.tallies import Tally, answer_for, tally_for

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


def may_have_suspects(notes: Sequence[Note]) -> bool:
    """Returns False if the notes answer questions twice so often that dropping two cannot help."""
    by_answer = _by_answer(notes)
    return len(by_answer) - len({answer.question for answer in by_answer}) <= 2


def suspects_among(
    pieces: tuple[str, ...], notes: Sequence[Note], budget: float
) -> tuple[list[Suspect], bool]:
    """Returns the suspects, the likeliest first, and whether every other line was cleared.

    An answer that is noted twice makes both of its lines suspects.
    """
    by_answer, is_complete = _by_answer(notes), True
    weights: list[tuple[float, list[Note], Answer]] = []
    for answer, lines in by_answer.items():
        solver = Solver(pieces, [other for other in by_answer if other != answer])
        # Most surveys need little work, so each may take more than an even share of what is left.
        survey = solver.survey(SAMPLE, budget=budget / 4)
        budget = max(budget - solver.work, budget / 2)
        is_complete &= not survey.is_unknown
        if len(survey.mines):
            noted = lines[0].answer
            usual = _shares(_tally_of_all_mines(pieces), noted.question).get(noted, 0)
            shares = _shares(tally_for(solver.piece_set, survey.mines), noted.question)
            truths = {
                truth: share * _mistake_chance(truth, noted, usual)
                for truth, share in shares.items()
            }
            weight = survey.count * sum(truths.values())
            weights.append((weight, lines, max(truths, key=truths.__getitem__)))
    whole = sum(weight for weight, _, _ in weights)
    return [
        Suspect(note.line, weight / whole, truth)
        for weight, lines, truth in sorted(weights, key=lambda each: -each[0])
        for note in lines
    ], is_complete


def suspect_pairs(pieces: tuple[str, ...], notes: Sequence[Note], budget: float) -> list[list[int]]:
    """Returns pairs of lines whose removal lets a mine fit. Those that let in most come first."""
    by_answer = _by_answer(notes)
    each_time = budget / len(by_answer)
    # Shrink the notes to a core that is still contradictory. Any such pair has a line in it.
    core = list(by_answer)
    for answer in by_answer:
        others = [other for other in core if other != answer]
        if Solver(pieces, others).has_mine(each_time) is False:
            core = others
    pairs = [pair for pair in combinations(by_answer, 2) if not set(pair).isdisjoint(core)]
    found = []
    for pair in pairs:
        solver = Solver(pieces, [other for other in by_answer if other not in pair])
        if mines := solver.mines_up_to(SAMPLE, budget / len(pairs)):
            found.append((-mines, sorted(by_answer[answer][0].line for answer in pair)))
    return [lines for _, lines in sorted(found)[:MAX_PAIRS]]


def _by_answer(notes: Sequence[Note]) -> dict[Answer, list[Note]]:
    by_answer = defaultdict(list)
    for note in notes:
        by_answer[note.answer.either_way].append(note)
    return by_answer


@cache
def _tally_of_all_mines(pieces: tuple[str, ...]) -> Tally:
    solver = Solver(pieces, [])
    return tally_for(solver.piece_set, solver.sample(USUAL_SAMPLE))


def _shares(tally: Tally, question: str) -> dict[Answer, float]:
    column = QUESTIONS.index(question)
    times, mines = tally[column], int(tally[column].sum())
    return {
        answer_for(column, code): int(times[code]) / mines
        for code in np.flatnonzero(times).tolist()
    }


def _mistake_chance(truth: Answer, noted: Answer, usual: float) -> float:
    """Returns the chance that a mistake turns the true answer into the noted one.

    `usual` is the share of all mines that give the noted answer. It matters because a wave that is
    traced wrongly still ends as some mine's would.
    """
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
