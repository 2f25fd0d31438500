"""How many questions each hunter asks alone, on the same uniformly drawn mines.

Arguments: how many mines, and `extras` to add the diamond and the blackbody.

Most of a mean's error is the luck of the answers. That luck is known, and is 0 on average, so
regressing on it gives a second, closer estimate of the mean over all mines.
"""

import sys
import time
from functools import lru_cache
from math import log2
from statistics import median, quantiles
from typing import NamedTuple

import numpy as np

import prismbox
from benchmarks.waves.games import most_bits
from prismbox.games import waves
from prismbox.games.waves.board.mine import from_data
from prismbox.games.waves.board.questions import QUESTIONS, Answer, QuizMaster
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.solver.deduction import Deduction
from prismbox.games.waves.solver.expert import expert_question
from prismbox.games.waves.view import answers_in


class Hunt(NamedTuple):
    answers: list[Answer]
    seconds: list[float]  # for each turn
    master: QuizMaster


def hunt(level: str, seed: int, extras: bool = False) -> Hunt:
    game = prismbox.load("waves", players=1, diamond=extras, blackbody=extras)
    state, bot = game.new(seed), prismbox.bot(level, game, seed=seed + 1_000_000)
    # Or the expert would remember its first two questions from earlier mines.
    expert_question.cache_clear()
    seconds = []
    while not state.is_over:
        start = time.perf_counter()
        action = bot.choose(state.perspective(0))
        seconds.append(time.perf_counter() - start)
        if action.startswith("place"):
            seconds[-2:] = [sum(seconds[-2:])]
        state.apply(0, action)
    view = state.view(0)
    if view["players"][0]["misses"]:
        raise SystemExit(f"The {level} bot handed in a wrong solution, with seed {seed}.")
    (mine,) = view["mines"]
    return Hunt(answers_in(mine["answers"]), seconds, QuizMaster(from_data(mine["pieces"])))


@lru_cache(64)
def deduction(answers: tuple[Answer, ...]) -> Deduction:
    return Deduction(pieces_in_play(False, False), answers)


def luck(answers: list[Answer]) -> tuple[float, float]:
    """The bits gained, and the times that one mine was left, each beyond its expectation."""
    bits = alone = 0.0
    for asked, answer in enumerate(answers):
        before, after = deduction(tuple(answers[:asked])), deduction(tuple(answers[: asked + 1]))
        question = QUESTIONS.index(answer.question)
        bits += log2(before.survey.count / after.survey.count) - before.bits[question]
        if before.survey.has_all:
            chance = (before.tally[question] == 1).sum() / before.survey.count
            alone += (after.survey.count == 1) - chance
    return bits, alone


def fitted(numbers: np.ndarray, lucks: np.ndarray) -> str:
    """The mean at no luck, with its 95% interval."""
    terms = np.column_stack([np.ones(len(numbers)), lucks])
    weights = np.linalg.lstsq(terms, numbers)[0]
    spread = (numbers - terms @ weights).std(ddof=terms.shape[1])
    return f"{weights[0]:.3f} ± {1.96 * spread / len(numbers) ** 0.5:.3f}"


def lengths(games: list[list[Answer]]) -> np.ndarray:
    return np.array([len(game) for game in games])


def plain(numbers: np.ndarray) -> str:
    return fitted(numbers, np.zeros((len(numbers), 0)))


def summary(games: list[list[Answer]]) -> str:
    asked = lengths(games)
    return f"{plain(asked)} questions, median {median(asked):g}, most {max(asked)}"


if __name__ == "__main__":
    mines = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    extras = "extras" in sys.argv
    prismbox.load("waves").warm_up()
    for level in ("easy", "medium", "expert"):
        hunts = [hunt(level, seed, extras) for seed in range(mines)]
        games = [each.answers for each in hunts]
        turns = [seconds for each in hunts for seconds in each.seconds]
        print(
            f"{level}: {summary(games)}; {sum(turns) / mines:.2f} s a mine, "
            f"95% of turns within {quantiles(turns, n=20)[-1]:.2f} s",
            flush=True,
        )
    analyse = lru_cache(64)(waves.analyse)
    greedy = [most_bits(each.master, extras, analyse) for each in hunts]
    saved = lengths(greedy) - lengths(games)
    print(f"most bits: {summary(greedy)}\nthe expert saves {plain(saved)}", flush=True)
    if not extras:
        own, other = (np.array([luck(game) for game in each]) for each in (games, greedy))
        print(
            f"At no luck: expert {fitted(lengths(games), own)}, most bits "
            f"{fitted(lengths(greedy), other)}, saved {fitted(saved, np.hstack([own, other]))}"
        )
