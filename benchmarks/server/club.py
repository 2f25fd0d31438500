"""Moves a second beside the first release and boardgame.io, the wait for a move, and memory.

The peer is `../shared/peers/boardgameio`, run as it is from a copy. Its games stay in memory.
Our server has its default limits, and commits each move before it answers.
"""

import asyncio
import gc
import os
import re
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

from benchmarks.release import release_folder
from benchmarks.server.club_load import Connection, play, seated
from benchmarks.server.serving import memory_of
from prismbox.games.waves.board.mine import random_mine
from prismbox.games.waves.board.questions import QuizMaster
from prismbox.games.waves.components import pieces_in_play
from tests.crowd import LONG_GAMES
from tests.postgres import Postgres, free_port
from tests.serving import ROOT, Server

PEER = ROOT.parent / "shared" / "peers" / "boardgameio"
WITH_NODE = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
ROUNDS, RELEASE_ROUNDS, TURNS = 3, 9, 10
GAMES = list(LONG_GAMES)
# Tables and moves at each, as in the peer's own run.sh.
WARM_UP, LOADS = (10, 100), [(1, 500), (50, 100), (200, 30)]
PACED_SECONDS = 30


@contextmanager
def ours(db: str | None = None, root: Path = ROOT) -> Iterator[Server]:
    command, env = [sys.executable, "-m", "prismbox"], {"PYTHONPATH": str(root / "src")}
    # In the project, since a temporary folder may be in memory.
    with (
        tempfile.TemporaryDirectory(dir=ROOT) as folder,
        Server(folder, db=db, command=command, env=env) as server,
    ):
        yield server
        assert not server.errors, server.errors


def peer_rates(folder: Path) -> list[float]:
    port, env = str(free_port()), WITH_NODE | {"NODE_ENV": "production"}
    with subprocess.Popen(["node", "server.js", port], cwd=folder, env=env) as server:
        time.sleep(2)
        try:
            said = [
                subprocess.check_output(
                    ["node", "load.js", port, *map(str, load), "0"], cwd=folder, env=env, text=True
                )
                for load in (WARM_UP, *LOADS)
            ]
        finally:
            server.terminate()
    return [float(re.search(r"moves/s=(\d+)", each)[1]) for each in said[1:]]


async def rate(server: Server, games: list[str], count: int, moves: int) -> float:
    """Games that end early are replaced, off the clock, until most of the moves are made."""
    made, spent, turn = 0, 0.0, 0
    while made < 0.75 * count * moves:
        async with seated(server.port, [*games[turn:], *games[:turn]], count) as tables:
            waits, seconds = await play(tables, min(moves, 125))
        made, spent, turn = made + len(waits), spent + seconds, (turn + 1) % len(games)
    return made / spent


def throughput(postgres: Postgres) -> None:
    rates = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for file in PEER.iterdir():
            shutil.copyfile(file, folder / file.name)
        install = ["npm", "install", "--silent", "--ignore-scripts"]
        subprocess.run(install, cwd=folder, env=WITH_NODE, check=True)
        for _ in range(ROUNDS):
            rates["boardgame.io"].append(peer_rates(folder))
            for name, db in {"SQLite": None, "PostgreSQL": postgres.new_database()}.items():
                with ours(db) as server:
                    got = [asyncio.run(rate(server, GAMES, *load)) for load in (WARM_UP, *LOADS)]
                    rates[name].append(got[1:])
    for name, rounds in rates.items():
        for place, (count, _) in enumerate(LOADS):
            own = [each[place] for each in rounds]
            ratios = [a / b[place] for a, b in zip(own, rates["boardgame.io"], strict=True)]
            print(
                f"{name}, {count} tables: {median(own):.0f} moves/s, {median(ratios):.2f}× "
                f"the peer ({min(ratios):.2f}–{max(ratios):.2f})",
                flush=True,
            )
    with ours() as server:
        each_game = {game: round(asyncio.run(rate(server, [game], *LOADS[1]))) for game in GAMES}
    print(f"SQLite, 50 tables of one game: {each_game}", flush=True)


def beside_release() -> None:
    with release_folder() as release, ours(root=release) as old, ours() as new:
        asyncio.run(in_turns((old, new), *WARM_UP))
        for count, moves in LOADS:
            rounds = [
                asyncio.run(in_turns((old, new), count, moves)) for _ in range(RELEASE_ROUNDS)
            ]
            for at, unit in enumerate(("moves/s", "microseconds of CPU a move")):
                before, now = (median(each[side][at] for each in rounds) for side in (0, 1))
                low, middle, high = quantiles(each[1][at] / each[0][at] for each in rounds)
                print(
                    f"{count} tables: {now:.0f} {unit}; 0.1.0 {before:.0f}; "
                    f"{middle:.2f}× (quartiles {low:.2f} and {high:.2f})",
                    flush=True,
                )


async def in_turns(servers: Sequence[Server], count: int, moves: int) -> list[tuple[float, float]]:
    """Returns each server's moves a second, and its CPU for each, over all four games.

    The servers take short turns, so that a slow spell of the machine hits both.
    """
    made, seconds, cpu = Counter[Server](), Counter[Server](), Counter[Server]()
    for games in [GAMES] if count >= len(GAMES) else [[game] for game in GAMES] * 3:
        async with AsyncExitStack() as stack:
            tables = {
                server: await stack.enter_async_context(seated(server.port, games, count))
                for server in servers
            }
            cpu.subtract({server: cpu_of(server) for server in servers})
            for turn in range(TURNS):
                for server in servers[:: -1 if turn % 2 else 1]:
                    waits, spent = await play(tables[server], min(moves, 125) // TURNS)
                    made[server] += len(waits)
                    seconds[server] += spent
            cpu.update({server: cpu_of(server) for server in servers})
    return [(made[each] / seconds[each], 1e6 * cpu[each] / made[each]) for each in servers]


def cpu_of(server: Server) -> float:
    """Includes the store's thread."""
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def hard_notes(seed: int) -> dict[str, object]:
    """A few waves with both extra pieces: these use up much of the solver's budget."""
    rng = Random(seed)
    answers = QuizMaster(random_mine(pieces_in_play(True, True), rng)).answers()
    noted = rng.sample([answer for answer in answers if answer.is_wave], 4)
    return {"notes": "\n".join(map(str, noted)), "diamond": True, "blackbody": True}


async def latency(server: Server, is_solving: bool) -> str:
    asked, statuses = cycle([hard_notes(seed) for seed in range(20)]), Counter[int]()

    async def solve(times: int) -> None:
        connection = Connection(server.port, "127.0.1.1")
        for _ in range(times):
            statuses[(await connection.post("/api/waves/analysis", next(asked)))[0]] += 1

    async with seated(server.port, GAMES, 200) as tables:
        await solve(is_solving)
        # Two at once, so that the next is always waiting.
        solving = [asyncio.create_task(solve(10_000)) for _ in range(2 * is_solving)]
        waits, seconds = await play(tables, PACED_SECONDS, pace=1)
        assert all(task.cancel() for task in solving)
    assert set(statuses) <= {200}, statuses
    middle, most, worst = (1000 * waits[int(at * (len(waits) - 1))] for at in (0.5, 0.99, 1))
    return (
        f"{len(waits)} moves in {seconds:.0f} s and {statuses.total()} analyses: median "
        f"{middle:.1f} ms, 99% within {most:.1f} ms, worst {worst:.1f} ms"
    )


async def memory(server: Server, count: int) -> float:
    async with seated(server.port, GAMES, count) as tables:
        for club in range(0, count, 200):
            await play(tables[club : club + 200], 30)
        return memory_of(server.process.pid)


def main(parts: list[str]) -> None:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (8192, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    # This process's own pauses would count against the server.
    gc.disable()
    if "release" in parts:
        beside_release()
    with Postgres() as postgres:
        if "throughput" in parts:
            throughput(postgres)
        for name in ("SQLite", "PostgreSQL") if "latency" in parts else ():
            for is_solving in (False, True):
                with ours(None if name == "SQLite" else postgres.new_database()) as server:
                    print(f"{name}: {asyncio.run(latency(server, is_solving))}", flush=True)
    for count in (200, 2000) if "memory" in parts else ():
        with ours() as server:
            empty, full = memory_of(server.process.pid), asyncio.run(memory(server, count))
        print(f"{count} tables with two sockets and 30 moves: {full:.0f} MB, from {empty:.0f} MB")


if __name__ == "__main__":
    main(sys.argv[1:] or ["release", "throughput", "latency", "memory"])
