"""How long a full analysis takes, and how soon the command starts, beside the first release.

Both analyse the same notes, turn about: every step of whole games that follow the release's best
question, and then `../shared/waves/absorbed.json`.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from benchmarks.release import Side, both, release_folder
from benchmarks.waves.games import REFERENCE, as_notes, masters, most_bits
from prismbox.games.waves.solver.reports import Analysis

GAMES = 100
STARTS = 15
COMPILES = 3

Timed = tuple[float, Analysis]


def analysed(sides: tuple[Side, Side], *arguments: object) -> list[Timed]:
    return [side.timed(f"waves.analyse{arguments}") for side in sides]


def steps(sides: tuple[Side, Side], extras: bool) -> list[list[Timed]]:
    pairs = []

    def analyse(notes: str, diamond: bool, blackbody: bool) -> Analysis:
        pairs.append(analysed(sides, notes, diamond, blackbody))
        return pairs[-1][0][1]

    for master in masters(GAMES, extras):
        most_bits(master, extras, analyse)
    return pairs


def report(title: str, pairs: list[list[Timed]]) -> None:
    print(f"{title}, {len(pairs)} analyses")
    highs = []
    for name, side in zip(("release", "now"), zip(*pairs, strict=True), strict=True):
        taken = [1e3 * seconds for seconds, _ in side]
        samples = [each["sampled"] for _, each in side if each["sampled"] is not None]
        highs.append(quantiles(taken, n=20)[-1])
        print(
            f"  {name}: median {median(taken):.0f} ms, 95% within {highs[-1]:.0f} ms, most "
            f"{max(taken):.0f} ms; {sum(not each['exact'] for _, each in side)} estimates; "
            f"samples: least {min(samples):,}, median {median(samples):,.0f}"
        )
    results = [(then, now) for (_, then), (_, now) in pairs]
    if any(a["count"] != b["count"] for a, b in results if a["exact"] and b["exact"]):
        raise SystemExit("An exact count differs.")
    smaller = sum(
        b["sampled"] is not None and b["sampled"] < (a["sampled"] or a["count"]) for a, b in results
    )
    lost = sum(a["exact"] and not b["exact"] for a, b in results)
    print(
        f"  95th percentile {highs[0] / highs[1]:.2f}x as fast; {smaller} samples are smaller; "
        f"{lost} exact counts became estimates",
        flush=True,
    )


def solved(env: dict[str, str], notes: Path) -> tuple[float, float]:
    """The command's seconds, and its peak memory in MB."""
    command = [sys.executable, "-P", "-m", "prismbox", "waves", "solve", notes]
    start = time.perf_counter()
    process = subprocess.Popen(
        command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("The command failed.")
    return time.perf_counter() - start, used.ru_maxrss / 1024 ** (1 + (sys.platform == "darwin"))


def starts(sides: tuple[Side, Side], folder: Path) -> None:
    notes = folder / "notes.txt"
    master = next(masters(1))
    game = most_bits(master, False, lambda *given: analysed(sides, *given)[0][1])
    notes.write_text(as_notes(game[:3]), encoding="utf-8")
    warm = [[solved(side.env, notes) for side in sides] for _ in range(STARTS)]
    cold = [
        [solved(side.env | {"NUMBA_CACHE_DIR": str(folder / str(run))}, notes) for side in sides]
        for run in range(COMPILES)
    ]
    for title, runs in ("waves solve on three answers", warm), ("The same, compiling", cold):
        then, now = (
            [median(figures) for figures in zip(*side, strict=True)]
            for side in zip(*runs, strict=True)
        )
        print(
            f"{title}: release {then[0]:.2f} s in {then[1]:.0f} MB; now {now[0]:.2f} s in "
            f"{now[1]:.0f} MB; {now[0] / then[0]:.2f}x the time",
            flush=True,
        )


if __name__ == "__main__":
    with release_folder() as release, both(release) as sides:
        with tempfile.TemporaryDirectory() as scratch:
            starts(sides, Path(scratch))
        report("Five pieces", steps(sides, extras=False))
        report("Seven pieces", steps(sides, extras=True))
        if REFERENCE.exists():
            cases = json.loads((REFERENCE / "absorbed.json").read_text(encoding="utf-8"))
            given = [("\n".join(c["notes"]), c["diamond"], c["blackbody"]) for c in cases]
            report("Absorbed waves", [analysed(sides, *each) for each in given])
