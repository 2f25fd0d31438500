"""`count_mines` beside the C++ baseline, on the base game's reference notes, in one run.

Each time is the least of three. Both leave out building their tables; ours includes reading the
notes. Without `../shared/waves` or g++, it times `count_mines` alone on notes of its own.
"""

import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import numba

from benchmarks.waves_games import as_notes, masters, most_bits
from prismbox.games import waves
from prismbox.games.waves.components import pieces_in_play
from prismbox.games.waves.notes import read_notes

REFERENCE = Path(__file__).parents[2] / "shared" / "waves"
CORES = (1, 2)
REPEATS = 3


def ours(notes: str, cores: int) -> tuple[int, float]:
    numba.config.NUMBA_NUM_THREADS = cores
    start = time.perf_counter()
    return waves.count_mines(notes), time.perf_counter() - start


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


def report(cases: list[str], program: Path | None) -> None:
    for label, sizes in (("No answer", [0]), ("One", [1]), ("Two or more", range(2, 99))):
        group = [notes for notes in cases if len(notes.splitlines()) in sizes]
        own, peer = dict.fromkeys(CORES, 0.0), 0.0
        for notes in group:
            counts = set()
            for cores in CORES:
                count, seconds = min(ours(notes, cores) for _ in range(REPEATS))
                counts.add(count)
                own[cores] += seconds
            if program:
                count, seconds = min(theirs(program, notes) for _ in range(REPEATS))
                counts.add(count)
                peer += seconds
            if len(counts) > 1:
                raise SystemExit(f"The counts differ for:\n{notes}")
        times = "; ".join(
            f"{cores} core {seconds * 1e3:.1f} ms" + (f", {peer / seconds:.0f}x" if peer else "")
            for cores, seconds in own.items()
        )
        print(f"{label} ({len(group)} cases): {f'baseline {peer:.2f} s; ' if peer else ''}{times}")


if __name__ == "__main__":
    if REFERENCE.exists() and shutil.which("g++"):
        every = json.loads((REFERENCE / "counts.json").read_text(encoding="utf-8"))
        base = ["\n".join(c["notes"]) for c in every if not c["diamond"] and not c["blackbody"]]
        with tempfile.TemporaryDirectory() as scratch:
            report(["", *base], build(scratch))
    else:
        print("There is no baseline here to compare with.")
        games = [most_bits(master) for master in masters(5)]
        report(["", *(as_notes(game[: n + 1]) for game in games for n in range(len(game)))], None)
