"""Writes a database of each kind, as a real server leaves it, and the export of one."""

import re
import secrets
import shutil
import subprocess
import time
from pathlib import Path
from random import Random
from typing import Any, get_args

from prismbox.engine.replay import turns_of
from prismbox.tables.rooms.seat_log import SeatChange
from scripts.freeze.files import BEGUN, REDESIGNED
from scripts.freeze.writing import run, write_json
from tests.crowd import any_move
from tests.postgres import Postgres
from tests.releases.seats import exported_games, seen_by
from tests.serving import Caller, Server, until

NAMES = ["Zoë", "<b>'\"</b>", "נועה", "ليلى", "🎲"]
MOVES = 6
DAY = "2025-03-14"
PLAYTEST = """\
game = "elements"
title = "Prices"
players = 2
bots = "easy"
skill = false
games = 2
baseline.components = "4 red, 4 green, 4 yellow, 4 blue, 2 black, 9 white"
variants."Cheaper whites".price = 3
"""
# A request that opened a table with a token of the caller's own, and its reply.
Opening = dict[str, Any]


def change(caller: Caller, method: str, path: str, **body: Any) -> Any:
    return caller.ask(method, path, json=body).raise_for_status().json()


def guest_of(host: Caller, name: str) -> Caller:
    token = change(host.spectator(), "POST", "/guests", name=name)["token"]
    return Caller(host.server, host.id, None, token)


def at_table(table_id: str, *callers: Caller) -> list[Caller]:
    return [Caller(each.server, table_id, None, each.token) for each in callers]


def with_a_move(caller: Caller) -> Caller:
    """Plays once against bots, and waits until they have answered."""
    caller.play(caller.turn()["legal_actions"][0])
    assert caller.turn()["legal_actions"]
    return caller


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
        guest = guest_of(host, "Guest")
        play(first, MOVES)
        for caller in first[1:]:
            caller.ask("POST", "/resign")
        host.finish(rng)
        (again,) = {caller.ask("POST", "/rematch").json()["id"] for caller in first}
        second = [Caller(server, again, caller.seat, caller.token) for caller in first]
        play(second, MOVES)
        callers += [host, first[-1], host.spectator(), *second, *at_table(again, guest)]
    for game, options in REDESIGNED.items():
        callers += (party := server.party(game, **options))
        play(party, MOVES)

    waiting = server.create("spectrum", ["human", "human", "expert"])
    waiting.ask("PUT", "/clock", json={"seconds": 90}).raise_for_status()
    with_bots = server.create("elements", ["human", "easy"], components="30 red, 9 black, 9 white")
    with_bots.play(with_bots.turn()["legal_actions"][-1])
    with_bots.turn()
    return [*callers, waiting, with_bots]


def change_every_seat(server: Server) -> tuple[list[Caller], list[Caller]]:
    """Fills one table's seat log. Returns the people who are there, and those who are not."""
    host = server.create("clues", ["human"] * 4, "Ada", games=3)
    bo, cy, di = (host.join(name) for name in ("Bo", "Cy", "Di"))
    ed, flo, gus, hal = (guest_of(host, name) for name in ("Ed", "Flo", "Gus", "Hal"))
    # The clock runs only while someone else is waiting.
    with host.live(), bo.live():
        version = host.look()["version"]
        change(host, "PUT", "/clock", seconds=2)
        until(lambda: host.look()["version"] > version)
        change(host, "PUT", "/clock", seconds=0)
    change(bo, "PUT", "/name", new_name="Bo\u00a0👩\u200d🔬")
    change(host, "POST", "/removals", name="Cy")
    change(host, "PUT", "/seats/2/person", name="Ed")
    # Nobody may leave a game that has no host at it.
    with host.live() as hear:
        hear()
        change(di, "POST", "/stand-up")
    change(host, "PUT", "/seats/3/person", name="Flo")
    change(gus, "PUT", "/claim", place="Ed")
    change(host, "POST", "/claim/answer", name="Gus", place="Ed", is_granted=True)
    (code, *_) = re.findall(r"#seat=([\w-]+)", str(change(flo, "POST", "/handover", notes={})))
    moved = Caller(server, host.id, None, secrets.token_hex(16))
    change(host.spectator(), "PUT", "/handover", code=code, token=moved.token)
    change(hal, "PUT", "/claim", place="Flo")
    change(host, "PUT", "/host", name="Di")
    # A stand-in whose turn it was would move as soon as the table was opened.
    party = [host, bo, gus, moved]
    seat = next(seat for seat in range(4) if seat not in host.look()["to_act"])
    for is_on in (True, False, True):
        change(party[seat], "PUT", f"/seats/{seat}/stand-in", on=is_on)
    assert {entry["what"] for entry in host.look()["seat_log"]} == set(get_args(SeatChange))
    return [*party, di, hal], [cy, ed, flo]


def keep_seats(server: Server) -> list[Caller]:
    """Leaves a room between games, with a seat kept, and a guest with the name of one who left."""
    host = server.create("elements", ["human"] * 3, "Ada")
    bo, cy = host.join("Bo"), host.join("Cy")
    for caller in (host, bo):
        change(caller, "POST", "/resign")
    change(cy, "POST", "/leave")
    following = change(host, "POST", "/next", game="spectrum", seats=["human"] * 3)["id"]
    moved_on = at_table(following, host, bo)
    return [host, *moved_on, guest_of(moved_on[0], "Cy")]


def opened(server: Server, path: str, **body: Any) -> tuple[Caller, Opening]:
    body |= {"name": "Zoë", "token": secrets.token_hex(16)}
    reply = server.http.post(path, json=body).raise_for_status().json()
    return Caller(server, **reply), {"path": path, "body": body, "reply": reply}


def open_with_own_tokens(server: Server) -> tuple[list[Caller], list[Opening]]:
    """Opens an ordinary table, and one of each origin."""
    host, creating = opened(server, "/api/tables", game="elements", seats=["human"] * 2)
    token = secrets.token_hex(16)
    friend = Caller(server, host.id, **change(host.spectator(), "POST", "/join", token=token))
    daily, dealing = opened(server, f"/api/games/spectrum/daily/{DAY}")

    (clues,) = (each for each in server.http.get("/api/games").json() if each["id"] == "clues")
    seats = ["human", *["easy"] * (clues["rated"]["players"] - 1)]
    order = {"game": "clues", "options": clues["rated"], "seats": seats, "is_rated": True}
    rated, _ = opened(server, "/api/rooms", **order)
    rated.finish()
    (rematch,) = at_table(change(rated, "POST", "/rematch")["id"], rated)
    rematch.turn()
    solo = [with_a_move(daily), rated, rematch]
    return [host, friend, *solo], [creating, dealing]


def try_again(finisher: Caller) -> Caller:
    """Opens a second try at the player's second move."""
    record = finisher.ask("GET", "/record").json()
    own = [turn.number for turn in turns_of(record)[1] if turn.seat == finisher.seat]
    path = f"/api/reviews/{record['game']}/{finisher.seat}/retries/{own[1]}"
    made = finisher.server.http.post(path, json=record).raise_for_status()
    return Caller(finisher.server, **made.json())


def hold_a_playtest(server: Server) -> list[Caller]:
    """Opens five tables, so that one of the two variants is due."""
    callers = [opened(server, "/api/playtest", people=1)[0] for _ in range(5)]
    first, second, resigner, *_ = callers
    for caller in callers:
        with_a_move(caller)
    # So that the games last more than 0.00 minutes.
    time.sleep(1)
    first.finish()
    change(first, "PUT", "/feedback", rating=5, comment="=1+1 Zoë a gagné, 재밌다")
    second.finish()
    change(second, "PUT", "/feedback", comment="Too long")
    change(resigner, "POST", "/resign")
    resigner.turn()
    change(resigner, "PUT", "/feedback", rating=1)
    second_try = try_again(first)
    second_try.finish()
    return [*callers, second_try, try_again(second)]


def fill(scratch: Path, db: str | None) -> dict[str, Any]:
    """Returns what is expected of the database. Its export is left in `scratch`."""
    with Server(scratch, "--playtest=study.toml", db=db) as server:
        present, gone = change_every_seat(server)
        openers, openings = open_with_own_tokens(server)
        callers = [*make_tables(server), *present, *keep_seats(server), *openers]
        callers += hold_a_playtest(server)
        seats = [{"table": each.id, "token": each.token, "sees": seen_by(each)} for each in callers]
        # Its time will have run out when it is next opened.
        timed = server.party("clues", 2, simultaneous=True, timer=120)[0]
        timed.play("lift 1 large")
    run(scratch, "export", f"--db={server.db}", "--out=games.jsonl")
    return {
        "timed": timed.id,
        "seats": seats,
        "revoked": [{"table": each.id, "token": each.token} for each in gone],
        "openings": openings,
        "exported": exported_games(scratch / "games.jsonl"),
    }


def write_databases(release: Path, scratch: Path) -> None:
    (folder := release / "databases").mkdir()
    (scratch / "study.toml").write_text(PLAYTEST, encoding="utf-8")
    with Postgres() as postgres:
        db = postgres.new_database()
        write_json(folder / "postgres.json", fill(scratch, db))
        dump = subprocess.check_output(
            [postgres.programs() / "pg_dump", "--inserts", "--no-owner", db], encoding="utf-8"
        )
    # Drop the dump's comments, and the commands that only psql knows.
    statements = [line for line in dump.split("\n") if line and not line.startswith(("--", "\\"))]
    (folder / "postgres.sql").write_text("\n".join(statements) + "\n", encoding="utf-8")
    write_json(folder / "sqlite.json", fill(scratch, None))
    shutil.copyfile(Server(scratch).database, folder / "sqlite.db")
    (release / "playtest").mkdir()
    for name in ("study.toml", "games.jsonl"):
        shutil.copy(scratch / name, release / "playtest")
