"""Solo games of Waves, played by the solver's best question, for the other benchmarks."""

from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from prismbox.games import waves
from prismbox.games.waves.board.mine import random_mine
from prismbox.games.waves.board.questions import Answer, QuizMaster
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.solver.reports import Analysis

REFERENCE = Path(__file__).parents[3] / "shared" / "waves"

Analyse = Callable[[str, bool, bool], Analysis]


def masters(number: int, extras: bool = False) -> Iterator[QuizMaster]:
    rng = Random(0)
    for _ in range(number):
        yield QuizMaster(random_mine(pieces_in_play(extras, extras), rng))


def as_notes(answers: list[Answer]) -> str:
    return "\n".join(map(str, answers))


def most_bits(
    master: QuizMaster, extras: bool = False, analyse: Analyse = waves.analyse
) -> list[Answer]:
    """The answers that solve the mine."""
    heard: list[Answer] = []
    while best := analyse(as_notes(heard), extras, extras)["best_question"]:
        heard.append(master.answer(best.split()[1]))
    return heard
