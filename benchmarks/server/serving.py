"""How soon the server is ready, and its memory with no table.

The peer is a process that only imports the server's libraries. The two are run in turn.
"""

import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

from tests.serving import Server

RUNS = 9
MB = 1e6
LIBRARIES = (
    "import alembic.command, ifaddr, platformdirs, pydantic, rich.console, segno, sqlalchemy, "
    "starlette.routing, typer, uvicorn, websockets; print(flush=True); input()"
)


def memory_of(pid: int) -> float:
    process = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (process, *process.children(True))) / MB


def importing() -> tuple[float, float]:
    started, pipe = time.perf_counter(), subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", LIBRARIES], stdin=pipe, stdout=pipe) as process:
        process.stdout.readline()
        figures = time.perf_counter() - started, memory_of(process.pid)
        process.communicate(b"\n")
    return figures


def serving() -> tuple[float, float]:
    """With a new database, so that the time includes its migrations."""
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        with Server(folder, command=[sys.executable, "-m", "prismbox"]) as server:
            seconds = time.perf_counter() - started
            # The memory is that of a server whose home page has been opened.
            for path in ("/", "/page/app.js", "/api/games"):
                server.http.get(path).raise_for_status()
            # At each start, a process checks the solver's cache and then ends.
            psutil.wait_procs(psutil.Process(server.process.pid).children(), timeout=60)
            return seconds, memory_of(server.process.pid)


if __name__ == "__main__":
    runs = [(*importing(), *serving()) for _ in range(RUNS)]
    peer_seconds, peer_mb, seconds, mb = map(median, zip(*runs, strict=True))
    print(
        f"ready in {seconds:.2f} s; importing takes {peer_seconds:.2f} s "
        f"({seconds - peer_seconds:+.2f} s, {seconds / peer_seconds:.2f}×)"
    )
    print(f"{mb:.0f} MB with no table; importing takes {peer_mb:.0f} MB ({mb / peer_mb:.2f}×)")
