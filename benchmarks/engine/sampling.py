"""The first sample of a perspective, in the longest games, beside the first release's."""

import json
import os
import subprocess
import sys
import time
from random import Random
from statistics import fmean

import prismbox
from benchmarks.release import ROOT, release_folder
from tests.games import long_games

SEATS = (1, 3, 5, 7)


def milliseconds(views) -> list[float]:
    """The mean and the slowest, in CPU time."""
    times = []
    for seed, (state, seat) in enumerate(views):
        perspective = state.perspective(seat)
        start = time.process_time()
        perspective.sample(Random(seed))
        times.append(1000 * (time.process_time() - start))
    return [fmean(times), max(times)]


def of_movers(states):
    return [(state, state.to_act[0]) for state in states]


def measured() -> dict[str, list[float]]:
    rows = {}
    for part in (8, 4, 2, 1):
        state = long_games.elements(actions := long_games.ELEMENTS_ACTIONS // part)
        rows[f"Elements, {actions:,} actions"] = milliseconds((state, seat) for seat in SEATS)
    for options in ({}, {"withdraw_penalty": True}):
        game = prismbox.load("elements", **options)
        states = [state.copy() for seed in range(8) for state in long_games.at_random(game, seed)]
        rows[f"Elements, the usual cards, {options}"] = milliseconds(of_movers(states))
    for stack in (5, 10, 15):
        rows[f"Spectrum!, stacks of {stack}"] = milliseconds(of_movers(long_games.spectrum(stack)))
    return rows


def in_a_process(root) -> dict[str, list[float]]:
    env = os.environ | {"PYTHONPATH": str(root / "src")}
    command = [sys.executable, "-m", "benchmarks.engine.sampling", "--here"]
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=env))


if __name__ == "__main__":
    if "--here" in sys.argv:
        print(json.dumps(measured()))
    else:
        with release_folder() as release:
            before, now = in_a_process(release), in_a_process(ROOT)
        for name, (mean, slowest) in now.items():
            old, old_slowest = before[name]
            print(
                f"{name}: {mean:.1f} ms, slowest {slowest:.0f}; "
                f"release {old:.1f} ms, slowest {old_slowest:.0f}; {mean / old:.3f}×"
            )
