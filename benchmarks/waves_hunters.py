"""How many questions each hunter asks alone, on the same uniformly drawn mines.

Arguments: how many mines, and `extras` to add the diamond and the blackbody.
"""

import sys
import time
from statistics import mean, median, quantiles, stdev
from typing import NamedTuple

import prismbox
from benchmarks.waves_games import most_bits
from prismbox.games.waves.mine import from_data
from prismbox.games.waves.questions import QuizMaster


class Hunt(NamedTuple):
    questions: int
    seconds: list[float]  # for each question
    master: QuizMaster


def hunt(level: str, seed: int, extras: bool = False) -> Hunt:
    game = prismbox.load("waves", players=1, diamond=extras, blackbody=extras)
    state, bot = game.new(seed), prismbox.bot(level, game, seed=seed + 1_000_000)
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
    mine = from_data(view["mines"][0]["pieces"])
    return Hunt(view["players"][0]["questions"], seconds, QuizMaster(mine))


def with_interval(numbers: list[int]) -> str:
    return f"{mean(numbers):.3f} ± {1.96 * stdev(numbers) / len(numbers) ** 0.5:.3f}"


def summary(questions: list[int]) -> str:
    return (
        f"{with_interval(questions)} questions, median {median(questions):g}, most {max(questions)}"
    )


if __name__ == "__main__":
    mines = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    extras = "extras" in sys.argv
    prismbox.load("waves").warm_up()
    for level in ("easy", "medium", "expert"):
        hunts = [hunt(level, seed, extras) for seed in range(mines)]
        turns = [seconds for each in hunts for seconds in each.seconds]
        asked = summary([each.questions for each in hunts])
        print(
            f"{level}: {asked}; {sum(turns) / mines:.2f} s a mine, "
            f"95% of turns within {quantiles(turns, n=20)[-1]:.2f} s",
            flush=True,
        )
    greedy = [len(most_bits(each.master, extras)) for each in hunts]
    print(f"most bits: {summary(greedy)}")
    saved = [plain - each.questions for plain, each in zip(greedy, hunts, strict=True)]
    print(f"the expert saves {with_interval(saved)} on the same mines")
