"""Two workers against one, and memory at ten times the games, for the whole `lab run` command."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

from tests.lab.cluster import local_cluster

STUDY = 'game = "elements"\nbots = "medium"\nskill = false\n[sweep]\nclosing_turns = [true]\n'
GAMES = 3000  # for each of its two variants
ROUNDS = 3


class Run(NamedTuple):
    seconds: float
    own_megabytes: float
    worker_megabytes: float
    games_csv: bytes


def run(folder: Path, games: int, *flags: str) -> Run:
    out = tempfile.mkdtemp(dir=folder)
    command = [sys.executable, "-m", "prismbox", "lab", "run", "study.toml", "--out", out]
    start, own, worker = time.perf_counter(), 0, 0
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with psutil.Popen([*command, "--games", str(games), *flags], cwd=folder, **quiet) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                own = max(own, process.memory_info().rss)
                worker = max(worker, *(each.memory_info().rss for each in process.children()), 0)
            time.sleep(0.1)
    seconds = time.perf_counter() - start
    return Run(seconds, own / 1e6, worker / 1e6, Path(out, "games.csv").read_bytes())


def on_dask(folder: Path, workers: int) -> Run:
    with local_cluster(folder, workers) as (address, _):
        return run(folder, GAMES, "--scheduler", address, "--workers", str(workers))


def main() -> None:
    runs: dict[str, list[list[Run]]] = {"Local": [], "Dask": []}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "study.toml").write_text(STUDY, encoding="utf-8")
        # In turns, since a shared machine's speed drifts.
        for _ in range(ROUNDS):
            runs["Local"].append([run(folder, GAMES, "--workers", count) for count in "12"])
            runs["Dask"].append([on_dask(folder, count) for count in (1, 2)])
        small, large = run(folder, GAMES // 10, "--workers", "2"), runs["Local"][-1][1]
    for name, pairs in runs.items():
        assert {each.games_csv for pair in pairs for each in pair} == {large.games_csv}
        one, two = (median(pair[at].seconds for pair in pairs) for at in (0, 1))
        ratios = sorted(pair[0].seconds / pair[1].seconds for pair in pairs)
        print(
            f"{name}: {2 * GAMES:,} games take {one:.1f} s on one worker and {two:.1f} s on two, "
            f"{median(ratios):.2f}× as fast ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        )
    for games, each in ((GAMES // 10, small), (GAMES, large)):
        own, worker = each.own_megabytes, each.worker_megabytes
        print(f"Peak memory at {2 * games:,} games: {own:.0f} MB, and {worker:.0f} MB a worker")
    print(f"Ten times the games take {large.own_megabytes / small.own_megabytes:.2f} times as much")


if __name__ == "__main__":
    main()
