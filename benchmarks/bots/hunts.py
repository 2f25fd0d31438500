"""Duels of Waves, worked out from hunts that were each played alone.

Each side of a duel hunts its own mine and learns nothing from the other. So one hunt by each gives
a duel's result, and a bot's hunts serve for all of its pairings.
"""

from random import Random
from typing import Any, NamedTuple

import prismbox
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.solver.solver import Solver
from prismbox.lab.run.matches import Match

# With more mines left than this, a forced guess counts as wrong.
MAX_LISTED = 100


class Hunt(NamedTuple):
    questions: int  # asked before its solution
    # The chance that it would have guessed right with one question fewer, two fewer, and so on.
    guesses: list[float]

    def __str__(self) -> str:
        return ",".join(f"{each:.2g}" for each in (self.questions, *self.guesses))

    @classmethod
    def parse(cls, text: str) -> "Hunt":
        questions, *guesses = text.split(",")
        return cls(int(questions), [*map(float, guesses)])


def hunt(bot: Any, number: int, seed: int) -> Hunt:
    game: Any = prismbox.load("waves", players=1)
    state: Any = Match(game, [bot], number + 1, seed).played(number).state
    assert state.misses == [0], "A duel is worked out only for bots that never solve wrongly."
    answers, truth = [each.answer for each in state.asked[0]], QuizMaster(state.mines[0]).answers()
    guesses = []
    for known in reversed(range(len(answers))):
        if not (mines := Solver(game.pieces, answers[:known]).listing(MAX_LISTED)):
            break
        guesses.append(sum(QuizMaster(mine).agrees_with(truth) for mine in mines) / len(mines))
    return Hunt(len(answers), guesses)


def starters_share(starter: Hunt, other: Hunt) -> float:
    """If the starter solves first, the other has a last turn to solve in, and so to share."""
    early = other.questions - starter.questions
    if early <= 0:
        return 0.5 if early == 0 else 0
    return 1 - (other.guesses[early - 1] / 2 if early <= len(other.guesses) else 0)


def places(own: Hunt, rival: Hunt, rng: Random) -> tuple[int, int]:
    """Returns the places in a duel of these two hunts, with a random starter."""
    starts = rng.random() < 0.5
    share = starters_share(own, rival) if starts else starters_share(rival, own)
    if share and rng.random() < 2 * (1 - share):
        return 0, 0
    return (0, 1) if bool(share) == starts else (1, 0)
