"""Makes puzzles: answers that only one mine and its twins fit, with no answer to spare."""

from collections.abc import Callable
from random import Random

from prismbox.engine.errors import BadInput, quoted, suggestion
from prismbox.engine.messages import Message, sentences
from prismbox.games.waves.board.mine import random_mine
from prismbox.games.waves.board.questions import QUESTIONS, Answer, QuizMaster
from prismbox.games.waves.components import NOTHING, pieces_in_play
from prismbox.games.waves.solver.reports import Grade, Puzzle

PIECES = pieces_in_play(diamond=False, blackbody=False)
MAX_NUMBER = 999_999_999
# The gaps keep the grades apart.
EFFORTS: dict[Grade, range] = {
    "easy": range(51),
    "medium": range(100, 301),
    "hard": range(800, 4001),
}
# How strongly a grade prefers waves that turn often. A negative one prefers simple waves.
TURN_PREFERENCE: dict[Grade, float] = {"easy": -1, "medium": -0.3, "hard": 0.3}


def puzzle(grade: Grade, number: int) -> Puzzle:
    """Returns a puzzle, which is always the same for the same grade and number."""
    if grade not in EFFORTS:
        unknown = Message("[of a puzzle] There is no grade {given, label}.", given=quoted(grade))
        raise BadInput(sentences(unknown, suggestion(grade, EFFORTS)))
    if not 1 <= number <= MAX_NUMBER:
        raise BadInput(
            Message(
                "Puzzles are numbered from 1 to {last, number}, not {given, label}.",
                last=MAX_NUMBER,
                given=quoted(number),
            )
        )
    from prismbox.games.waves.solver.solver import Solver

    rng = Random(f"{grade} {number}")
    while True:
        answers = _minimal_answers(
            QuizMaster(random_mine(PIECES, rng)), TURN_PREFERENCE[grade], rng.random
        )
        if (effort := Solver(PIECES, answers).effort()) in EFFORTS[grade]:
            return {
                "grade": grade,
                "number": number,
                "answers": [answer.as_data() for answer in answers],
                "effort": effort,
            }


def _minimal_answers(
    master: QuizMaster, turn_preference: float, random: Callable[[], float]
) -> list[Answer]:
    """Drops each answer in turn, lowest priority first, unless another mine would then fit."""
    from prismbox.games.waves.solver.solver import Solver

    def priority(answer: Answer) -> float:
        if not answer.is_wave:
            return random() - (200 if answer.colour == NOTHING else 100)
        return random() + turn_preference * min(_turns(master, answer.question), 4) / 2

    kept = list(dict.fromkeys(answer.either_way for answer in master.answers()))
    twins = Solver(PIECES, kept).count()
    waves = [answer for answer in kept if answer.is_wave]
    if Solver(PIECES, waves).count() == twins:
        kept = waves
    for answer in sorted(kept, key=priority):
        others = [other for other in kept if other != answer]
        if Solver(PIECES, others).mines_up_to(twins + 1) == twins:
            kept = others
    return sorted(kept, key=lambda answer: QUESTIONS.index(answer.question))


def _turns(master: QuizMaster, label: str) -> int:
    route = master.trace(label)[1]
    return sum(
        (a[0] + c[0], a[1] + c[1]) != (2 * b[0], 2 * b[1])
        for a, b, c in zip(route, route[1:], route[2:], strict=False)
    )
