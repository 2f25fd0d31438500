"""Kills and outages under load, on each database. It stops at the first move lost or doubled.

Twelve tables of the four games play without pause, three of them against a bot. For a full disk,
name a small, empty file system that it may fill, as in `--disk /mnt/small`.
"""

import argparse
import shutil
import signal
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from prismbox.engine.errors import BadInput
from prismbox.server.store.database import Database, backend_for
from tests.crowd import Crowd
from tests.postgres import Postgres
from tests.serving import Server, until

TABLES = 12
RESTARTS = 10
LARGEST_DISK = 512 * 2**20


def kills(folder: str, db: str | None, rounds: int) -> str:
    rng = Random(0)
    with Server(folder, db=db) as server, Crowd(server, TABLES, with_bots=True) as crowd:
        for _ in range(rounds):
            time.sleep(rng.uniform(0.2, 1.2))
            server.kill()
            assert "Traceback" not in server.log, server.log
            server.start()
        crowd.wait_for()
    return (
        f"{rounds} kills, {crowd.moves:,} moves acknowledged; {crowd.cut_off} were cut off, "
        f"{crowd.stored_unanswered} of them after their commit; none lost or doubled"
    )


def restarts(folder: str, postgres: Postgres) -> str:
    with Server(folder, db=postgres.new_database()) as server:
        with Crowd(server, TABLES, with_bots=True) as crowd:
            for number in range(RESTARTS):
                crowd.wait_for(10)
                postgres.stop("immediate" if number % 2 else "fast")
                time.sleep(1)
                postgres.start()
            crowd.wait_for(10)
        assert "Traceback" not in server.log, server.log
    return f"{RESTARTS} restarts, {refused(crowd)}"


def frozen(folder: str, postgres: Postgres) -> str:
    """As when its machine vanishes: the connection neither speaks nor closes."""

    def is_free() -> bool:
        try:
            Database(backend_for(db)).close()
        except BadInput:
            return False
        return True

    db = postgres.new_database()
    with Server(folder, db=db) as server:
        server.process.send_signal(signal.SIGSTOP)
        began = time.monotonic()
        try:
            until(is_free)
        finally:
            seconds = time.monotonic() - began
            server.process.send_signal(signal.SIGCONT)
        status = server.process.wait(60)
    return f"a frozen server's claim lapsed in {seconds:.0f} s; woken, it exited with {status}"


def full_disk(folder: str, db: str, disk: Path, postgres: Postgres | None = None) -> str:
    with Server(folder, db=db) as server, Crowd(server, TABLES, with_bots=True) as crowd:
        crowd.wait_for(2)
        with suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
            while True:
                ballast.write(bytes(4096))
        assert shutil.disk_usage(disk).free == 0
        until(lambda: crowd.refusals.total() > 200)
        (disk / "ballast").unlink()
        if postgres:
            # With no room for its own log, PostgreSQL stops, and has to be started again.
            postgres.stop(check=False)
            postgres.start()
        crowd.wait_for(10)
    return refused(crowd)


def refused(crowd: Crowd) -> str:
    words = "".join(f"\n  {count} × {text}" for (_, text), count in crowd.refusals.items())
    return f"{crowd.moves:,} moves acknowledged, none lost or doubled; refused meanwhile:{words}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--disk", type=Path)
    asked = parser.parse_args()
    if asked.disk and shutil.disk_usage(asked.disk).total > LARGEST_DISK:
        parser.error("--disk is filled to the brim, so it may have 512 MB at most")
    with tempfile.TemporaryDirectory() as scratch, Postgres() as cluster:
        print("SQLite:", kills(scratch, None, asked.rounds), flush=True)
        print("PostgreSQL:", kills(scratch, cluster.new_database(), asked.rounds), flush=True)
        print("PostgreSQL:", restarts(scratch, cluster), flush=True)
        print("PostgreSQL:", frozen(scratch, cluster), flush=True)
        if asked.disk:
            with tempfile.TemporaryDirectory(dir=asked.disk) as small:
                file = f"sqlite:///{small}/tables.db"
                print("SQLite, disk full:", full_disk(scratch, file, asked.disk), flush=True)
            with Postgres(asked.disk) as cramped:
                db = cramped.new_database()
                print("PostgreSQL, disk full:", full_disk(scratch, db, asked.disk, cramped))
