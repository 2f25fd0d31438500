"""How long a full analysis takes at every step of whole games, and how soon the command starts."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.waves_games import as_notes, masters, most_bits
from prismbox.games import waves
from prismbox.games.waves.reports import Analysis

GAMES = 100
STARTS = 15
TRIVIAL = "import numba\n\n\n@numba.njit(cache=True)\ndef f(x):\n    return x + 1\n\n\nf(1)\n"


def steps(extras: bool) -> None:
    taken, estimates = [], []

    def timed(notes: str, diamond: bool, blackbody: bool) -> Analysis:
        start = time.perf_counter()
        analysis = waves.analyse(notes, diamond, blackbody)
        taken.append(time.perf_counter() - start)
        if not analysis["exact"]:
            low, high = analysis["interval"]
            estimates.append((high - low) / 2 / max(analysis["count"], 1))
        return analysis

    for master in masters(GAMES, extras):
        most_bits(master, extras, timed)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024 ** (
        1 + (sys.platform == "darwin")
    )
    middle, high, most = (1e3 * s for s in (median(taken), quantiles(taken, n=20)[-1], max(taken)))
    print(
        f"{'Seven' if extras else 'Five'} pieces, {len(taken)} steps: median {middle:.0f} ms, "
        f"95% within {high:.0f} ms, most {most:.0f} ms, peak memory {peak:.0f} MB"
    )
    if estimates:
        spread = f"median ±{median(estimates):.1%}, widest ±{max(estimates):.1%}"
        print(f"  {len(estimates)} estimates: {spread}")


def starts(folder: Path) -> None:
    (folder / "trivial.py").write_text(TRIVIAL, encoding="utf-8")
    game = most_bits(next(masters(1)))
    commands = {"a trivial cached function": [sys.executable, "trivial.py"]}
    for answers in (0, 2, 6):
        (folder / f"{answers}.txt").write_text(as_notes(game[:answers]), encoding="utf-8")
        solve = [
            str(Path(sys.executable).with_name("prismbox")),
            "waves",
            "solve",
            f"{answers}.txt",
        ]
        commands[f"waves solve, {answers} answers"] = solve
    taken: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(1 + STARTS):
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run(command, cwd=folder, capture_output=True, check=True)
            taken[name].append(time.perf_counter() - start)
    peer = median(taken["a trivial cached function"][1:])
    for name, seconds in taken.items():
        middle = median(seconds[1:])
        print(f"{name}: {middle:.2f} s, {middle - peer:+.2f} s, {middle / peer:.2f}x")
    start = time.perf_counter()
    cold = os.environ | {"NUMBA_CACHE_DIR": str(folder / "cache")}
    subprocess.run(solve, cwd=folder, env=cold, capture_output=True, check=True)
    print(f"waves solve, compiling: {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        # First, so that the solver is compiled and this process's memory does not show that.
        subprocess.run(
            [sys.executable, "-m", "prismbox", "waves", "solve", "-"],
            input=b"",
            capture_output=True,
            check=True,
        )
        steps(extras=False)
        steps(extras=True)
        starts(Path(scratch))
