"""Trains `examples/learner.py`, and has `prismbox match` seat it with three bots of each level."""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import prismbox
from benchmarks.release import ROOT
from prismbox.bots.levels import levels

BOT = "learner.py:Learner"
GAMES = 1200
FEWER_GAMES = {"strong": 400, "expert": 400}


def train(folder: Path, *minutes: float) -> str:
    """Runs a copy of the example as a reader would, and returns its last line."""
    shutil.copy(ROOT / "examples" / "learner.py", folder)
    return _run(folder, "learner.py", *minutes).splitlines()[-1]


def play(folder: Path, level: str, games: int) -> dict:
    bots = ",".join([BOT, level, level, level])
    flags = "--bots", bots, "--games", games, "--seed", 2, "--json"
    learner = json.loads(_run(folder, "-m", "prismbox", "match", "elements", *flags))["bots"][0]
    assert not learner["failures"], learner
    return learner


def _run(folder: Path, *words: object) -> str:
    command = [sys.executable, *map(str, words)]
    return subprocess.check_output(command, cwd=folder, encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        start = time.monotonic()
        saved = train(Path(scratch))
        print(f"{saved} It took {time.monotonic() - start:.0f} s.", flush=True)
        for level in levels(prismbox.load("elements")):
            found = play(Path(scratch), level, FEWER_GAMES.get(level, GAMES))
            low, high = found["interval"]
            wins = f"{found['win_rate']:.1%} ({low:.1%} to {high:.1%})"
            print(f"{level:<9}{wins} of {found['games']:,}", flush=True)
