"""Explains puzzles and hunts step by step, checks every step, and times each as a hint."""

import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from benchmarks.waves.step_checks import check, needed_alone
from prismbox.games.waves.board.grid import CELLS, ENTRIES
from prismbox.games.waves.board.mine import Mine, random_mine
from prismbox.games.waves.board.questions import Answer, QuizMaster
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.explanation.facts import Fact, from_findings
from prismbox.games.waves.explanation.reports import Explanation
from prismbox.games.waves.explanation.steps import all_steps, next_step
from prismbox.games.waves.puzzles.numbered import EFFORTS, PIECES, puzzle
from prismbox.games.waves.solver.reports import Grade
from prismbox.games.waves.solver.solver import Solver

PUZZLES, HUNTS = 100, 10
QUICK = 0.3
# The waves and cells that a hunt has asked about.
ASKED = [(1, 0), (2, 0), (4, 1), (8, 0), (12, 3), (25, 15), (0, 40)]

Position = tuple[Mine, list[Answer]]


def puzzle_position(grade: Grade, number: int) -> Position:
    answers = [Answer(**each) for each in puzzle(grade, number)["answers"]]
    return (Solver(PIECES, answers).listing(100) or [])[0], answers


def hunts(extras: bool, each: int) -> Iterator[Position]:
    rng = Random(0)
    for waves, cells in ASKED * each:
        mine = random_mine(pieces_in_play(extras, extras), rng)
        questions = rng.sample(list(ENTRIES), waves) + rng.sample(list(CELLS), cells)
        answers = map(QuizMaster(mine).answer, questions)
        yield mine, list({answer.either_way: answer for answer in answers}.values())


def as_hints(pieces: tuple[str, ...], answers: Sequence[Answer]) -> tuple[Explanation, list[float]]:
    """Asks for one step at a time, as a player would, and returns each one's processor time."""
    explanation: Explanation = {"steps": [], "end": None}
    shown: list[Fact] = []
    seconds = []
    while not explanation["end"]:
        began = time.process_time()
        reply = next_step(pieces, answers, shown)
        explanation["end"] = reply["end"]
        for step in reply["steps"]:
            seconds.append(time.process_time() - began)
            explanation["steps"].append(step)
            shown += from_findings(step["found"], pieces)
            shown += from_findings({"empty": step["then_empty"], "gems": {}, "lines": {}}, pieces)
    return explanation, seconds


def shares(counts: Sequence[int]) -> str:
    tally = Counter(min(count, 3) for count in counts)
    names = ("none", "one", "two", "more")
    return ", ".join(f"{name} {tally[at] / len(counts):.1%}" for at, name in enumerate(names))


def report(name: str, positions: Sequence[Position], are_puzzles: bool) -> None:
    cited, alone, seconds, wholes = [], [], [], []
    tally: Counter[str] = Counter()
    for mine, answers in positions:
        pieces = tuple(gem.piece for gem in mine)
        explanation, times = as_hints(pieces, answers)
        check(mine, answers, explanation)
        steps, seconds = explanation["steps"], seconds + times
        end = explanation["end"]
        assert end
        tally.update([end["reason"], *("not proved fewest" for s in steps if not s["is_fewest"])])
        tally.update("twins" for step in steps if step["is_choice"])
        cited += [len(step["answers"]) for step in steps]
        began = time.process_time()
        whole = all_steps(pieces, answers)
        wholes.append(time.process_time() - began)
        if are_puzzles:
            assert end["reason"] == "solved"
            assert [step["text"] for step in whole["steps"]] == [step["text"] for step in steps]
            alone += [needed_alone(pieces, answers, step) for step in steps]
    seconds.sort()
    print(f"{name}: {len(positions)} positions, {len(cited)} steps, {dict(tally)}")
    print(f"  answers cited, with earlier steps: {shares(cited)}; at most {max(cited)}")
    if alone:
        print(f"  answers that would do by themselves: {shares(alone)}")
    print(
        f"  under {QUICK} s: {sum(each < QUICK for each in seconds) / len(seconds):.1%}; median "
        f"{seconds[len(seconds) // 2]:.3f} s, 95% within {seconds[len(seconds) * 19 // 20]:.3f} s, "
        f"slowest {seconds[-1]:.2f} s; all of a position's steps within {max(wholes):.2f} s",
        flush=True,
    )


if __name__ == "__main__":
    # Processor time on one thread is little changed by whatever else the machine is doing.
    os.environ["NUMBA_NUM_THREADS"] = "1"
    for grade in EFFORTS:
        report(grade, [puzzle_position(grade, n) for n in range(1, PUZZLES + 1)], True)
    for extras in (False, True):
        report(f"hunts of {5 + 2 * extras} pieces", list(hunts(extras, HUNTS)), False)
