"""Puzzles, daily mines and the expert's questions, beside those of the first release.

Argument: how many mines the expert solves.
"""

import sys
from statistics import fmean

from benchmarks.release import both, release_folder

PUZZLES = 100
DAYS = 1000
PARS = 30

if __name__ == "__main__":
    mines = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    with release_folder() as release, both(release) as sides:

        def alike(title: str, expressions: list[str]) -> None:
            same = sum(sides[0].timed(each)[1] == sides[1].timed(each)[1] for each in expressions)
            print(f"{title}: {same} of {len(expressions)} are the same", flush=True)

        for grade in ("easy", "medium", "hard"):
            numbers = range(1, PUZZLES + 1)
            alike(f"Puzzles, {grade}", [f"puzzles.puzzle({grade!r}, {n})" for n in numbers])
        days = [f"date.fromordinal(date(2026, 1, 1).toordinal() + {n})" for n in range(DAYS)]
        alike("Daily mines", [f"repr(daily.daily_mine({day}))" for day in days])
        alike("Pars", [f"daily.par({day})" for day in days[:PARS]])
        hunts = [
            [side.timed(f"len(hunt('expert', {seed}).answers)") for side in sides]
            for seed in range(mines)
        ]
        for name, side in zip(("release", "now"), zip(*hunts, strict=True), strict=True):
            seconds, questions = map(fmean, zip(*side, strict=True))
            print(f"The expert, {name}: {questions:.3f} questions and {seconds:.2f} s a mine")
