"""Two workers against one, and memory at ten times the games, for the whole `lab run` command."""

import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.lab.cluster import local_cluster

STUDY = 'game = "elements"\nbots = "medium"\nskill = false\n[sweep]\nclosing_turns = [true]\n'
GAMES = 4000  # for each of its two variants
FEWER = 400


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


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "study.toml").write_text(STUDY, encoding="utf-8")
        one, two = (run(folder, GAMES, "--workers", count) for count in "12")
        with local_cluster(folder) as (address, _):
            dask = run(folder, GAMES, "--scheduler", address, "--workers", "2")
        small = run(folder, FEWER, "--workers", "2")
    assert one.games_csv == two.games_csv == dask.games_csv
    print(f"{2 * GAMES:,} games on one worker: {one.seconds:.1f} s")
    for name, each in (("two workers", two), ("two Dask workers", dask)):
        print(f"On {name}: {each.seconds:.1f} s, {one.seconds / each.seconds:.2f} times as fast")
    for games, each in ((FEWER, small), (GAMES, two)):
        own, worker = each.own_megabytes, each.worker_megabytes
        print(f"Peak memory at {2 * games:,} games: {own:.0f} MB, and {worker:.0f} MB a worker")
    print(f"Ten times the games take {two.own_megabytes / small.own_megabytes:.2f} times as much")


if __name__ == "__main__":
    main()
