from collections import defaultdict
from functools import cache

import numpy as np
import pytest

from benchmarks.waves.games import masters, most_bits
from prismbox.games import waves
from prismbox.games.waves.board.questions import QUESTIONS, QuizMaster
from prismbox.games.waves.solver.deduction import Deduction
from prismbox.games.waves.solver.expert import expert_question, questions_after
from prismbox.games.waves.solver.kernels.playouts import COLUMNS
from prismbox.games.waves.solver.solver import Solver
from tests.games.waves.enumeration import BASE


def good_question(pieces, answers):
    return Deduction(pieces, answers).best_question


def parts(mines, question):
    found = defaultdict(list)
    for mine in mines:
        found[mine[question]].append(mine)
    return [tuple(part) for part in found.values()]


def asked_after(mines, question):
    return sum(map(fewest_asked, parts(mines, question)))


@cache
def fewest_asked(mines):
    """By trying every order of questions, for all the mines together."""
    ways = {tuple(parts(mines, question)) for question in range(len(QUESTIONS))} - {(mines,)}
    return min((len(mines) + sum(map(fewest_asked, way)) for way in ways), default=0)


@pytest.mark.parametrize("width", [1, 4])
def test_a_playout_counts_the_questions_of_a_game_of_halves(width):
    rows = np.zeros((1024, COLUMNS), np.uint8)
    rows[:, :10] = np.arange(1024)[:, None] >> np.arange(10) & 1
    rows[:, 10] = np.arange(1024) % 4
    assert questions_after(rows, [5, 10, 20], width) == [8, 8, 9]


@pytest.mark.slow
def test_near_the_end_the_expert_asks_an_optimal_question_and_most_bits_does_not_always():
    lost = {expert_question: 0, good_question: 0}
    analyse = cache(waves.analyse)
    for master in masters(30):
        game = most_bits(master, analyse=analyse)
        for heard in (tuple(game[:n]) for n in range(4, len(game))):
            listed = Solver(BASE, heard).listing(16) or []
            if len(listed) < 6:
                continue
            mines = tuple(tuple(QuizMaster(mine).answers()) for mine in listed)
            for choose in lost:
                asked = asked_after(mines, QUESTIONS.index(choose(BASE, heard)))
                lost[choose] += len(mines) + asked - fewest_asked(mines)
    assert lost[expert_question] == 0 < lost[good_question]
