"""`count_mines` beside the first release's and the C++ baseline, on the reference notes.

Each time is the least of five, or of three for the baseline, which knows only the base game. All
leave out building their tables; ours include reading the notes. Without `../shared/waves` or g++,
it leaves the baseline out, and uses notes of its own.
"""

import json
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from benchmarks.release import Side, both, release_folder
from benchmarks.waves.games import REFERENCE, as_notes, masters, most_bits
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.notes import read_notes

CORES = (1, 2)
REPEATS = 5
PEER_REPEATS = 3

Case = tuple[str, bool, bool]


def theirs(program: Path, notes: str) -> tuple[int, float]:
    clues = [
        f"wave {each.question} {each.exit} {each.colour.replace(' ', '-')}"
        if each.is_wave
        else f"cell {each}"
        for _, each in read_notes(notes, pieces_in_play(False, False))
    ]
    said = subprocess.check_output([program, "count"], input="\n".join(clues), text=True).split()
    return int(said[0]), float(said[1])


def build(folder: str) -> Path:
    program, source = Path(folder) / "baseline", REFERENCE / "baseline" / "baseline.cpp"
    flags = ["-std=c++17", "-O3", "-march=native", "-DWORDS=4"]
    subprocess.run(["g++", *flags, source, "-o", program], check=True)
    return program


def grouped(cases: list[Case]) -> dict[str, list[Case]]:
    groups: dict[str, list[Case]] = {}
    for case in sorted(cases, key=lambda case: (any(case[1:]), len(case[0].splitlines()))):
        label = ("No answer", "One", "Two or more")[min(len(case[0].splitlines()), 2)]
        groups.setdefault("Extra pieces" if any(case[1:]) else label, []).append(case)
    return groups


def report(group: list[Case], sides: dict[int, tuple[Side, Side]], program: Path | None) -> None:
    counts: dict[Case, set[int]] = {case: set() for case in group}
    peer = 0.0
    for case in group if program and not any(group[0][1:]) else []:
        count, seconds = min(theirs(program, case[0]) for _ in range(PEER_REPEATS))
        counts[case].add(count)
        peer += seconds
    if peer:
        print(f"  C++: {peer:.2f} s")
    for cores, pair in sides.items():
        taken = [0.0, 0.0]
        for case in group:
            runs = [
                [side.timed(f"waves.count_mines{case}") for side in pair] for _ in range(REPEATS)
            ]
            for at, (seconds, count) in enumerate(map(min, zip(*runs, strict=True))):
                counts[case].add(count)
                taken[at] += seconds
        then, now = taken
        print(
            f"  {cores} core: release {then * 1e3:.0f} ms; now {now * 1e3:.0f} ms, "
            f"{then / now:.2f}x as fast" + (f", and {peer / now:.0f}x the C++" if peer else ""),
            flush=True,
        )
    if any(len(each) > 1 for each in counts.values()):
        raise SystemExit("The counts differ.")


if __name__ == "__main__":
    with ExitStack() as stack:
        release = stack.enter_context(release_folder())
        sides = {n: stack.enter_context(both(release, NUMBA_NUM_THREADS=str(n))) for n in CORES}
        if REFERENCE.exists() and shutil.which("g++"):
            every = json.loads((REFERENCE / "counts.json").read_text(encoding="utf-8"))
            cases = [("\n".join(c["notes"]), c["diamond"], c["blackbody"]) for c in every]
            program = build(stack.enter_context(tempfile.TemporaryDirectory()))
        else:
            print("There is no baseline here to compare with.")
            games, program = [most_bits(master) for master in masters(5)], None
            cases = [(as_notes(g[: n + 1]), False, False) for g in games for n in range(len(g))]
        for label, group in grouped([("", False, False), *cases]).items():
            print(f"{label}, {len(group)} cases")
            report(group, sides, program)
