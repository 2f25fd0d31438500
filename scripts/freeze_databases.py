"""Writes this version's databases to `tests/releases`, for every later version to open.

Run it once for each release: `python -m scripts.freeze_databases`. A real server makes each.
"""

import json
import subprocess
import sys
import tempfile
from importlib.metadata import version
from random import Random
from typing import Any

from scripts.freeze_files import BEGUN, RELEASES
from tests.crowd import any_move
from tests.postgres import Postgres
from tests.releases.seats import seen_by
from tests.serving import Caller, Server

NAMES = ["Zoë", "<b>'\"</b>", "נועה", "ليلى", "🎲"]
MOVES = 6


def make_tables(server: Server) -> list[Caller]:
    """Makes tables of every kind, and leaves them waiting for people, with no clock running."""
    rng, callers = Random(0), []

    def play(party: list[Caller], moves: int) -> None:
        for _ in range(moves):
            if to_act := party[0].look()["to_act"]:
                party[to_act[0]].play(any_move(party[to_act[0]].look(), rng))

    for game, given in BEGUN.items():
        options = {name: value for name, value in given.items() if name != "simultaneous"}
        host = server.create(game, ["human"] * options["players"], NAMES[0], **options)
        first = [host, *(host.join(name) for name in NAMES[1 : options["players"]])]
        token = host.spectator().ask("POST", "/guests", json={"name": "Guest"}).json()["token"]
        play(first, MOVES)
        for caller in first[1:]:
            caller.ask("POST", "/resign")
        host.finish(rng)
        (again,) = {caller.ask("POST", "/rematch").json()["id"] for caller in first}
        second = [Caller(server, again, caller.seat, caller.token) for caller in first]
        play(second, MOVES)
        callers += [host, first[-1], host.spectator(), *second, Caller(server, again, None, token)]

    waiting = server.create("spectrum", ["human", "human", "expert"])
    waiting.ask("PUT", "/clock", json={"seconds": 90}).raise_for_status()
    with_bots = server.create("elements", ["human", "easy"], components="30 red, 9 black, 9 white")
    with_bots.play(with_bots.turn()["legal_actions"][-1])
    with_bots.turn()
    return [*callers, waiting, with_bots]


def freeze(db: str | None, folder: str) -> dict[str, Any]:
    with Server(folder, db=db) as server:
        seats = [
            {"table": caller.id, "token": caller.token, "sees": seen_by(caller)}
            for caller in make_tables(server)
        ]
        # Its time will have run out when it is next opened.
        timed = server.party("clues", 2, simultaneous=True, timer=120)[0]
        timed.play("lift 1 large")
    return {"seats": seats, "timed": timed.id}


def main() -> None:
    folder = RELEASES / version("prismbox") / "databases"
    if folder.exists():
        sys.exit(f"{folder} exists, and a release's fixtures never change.")
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        db = postgres.new_database()
        expected = {"sqlite": freeze(None, scratch), "postgres": freeze(db, scratch)}
        dump = subprocess.check_output(
            [postgres.programs() / "pg_dump", "--inserts", "--no-owner", db], encoding="utf-8"
        )
        folder.mkdir(parents=True)
        (folder / "sqlite.db").write_bytes(Server(scratch).database.read_bytes())
    # Drop the dump's comments, and the commands that only psql knows.
    statements = [line for line in dump.split("\n") if line and not line.startswith(("--", "\\"))]
    (folder / "postgres.sql").write_text("\n".join(statements) + "\n", encoding="utf-8")
    for kind, facts in expected.items():
        rows = ",\n".join(json.dumps(seat, ensure_ascii=False) for seat in facts["seats"])
        text = f'{{"timed": "{facts["timed"]}", "seats": [\n{rows}\n]}}\n'
        (folder / f"{kind}.json").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
