"""The server is killed or its database fails. `benchmarks/server/crashes.py` goes on longer."""

import asyncio
import sqlite3
import time
from contextlib import closing

import psutil
import pytest

import prismbox
from prismbox.engine.replay import turns_of
from prismbox.server.store.database import Database, backend_for
from prismbox.server.store.schema import owner
from prismbox.server.store.writer import DISK_FULL, UNAVAILABLE, Writer
from prismbox.tables.refusals import Refusal
from tests.crowd import Crowd
from tests.playing import finished
from tests.serving import Caller, Server, buyer, in_loop, mover, refusal, sql, until

pytestmark = pytest.mark.slow


def test_no_acknowledged_move_is_lost_or_applied_twice_across_kills(serving):
    with Crowd(serving, 8) as crowd:
        for _ in range(2):
            crowd.wait_for(5)
            serving.kill()
            serving.start()
        crowd.wait_for(2)
    assert crowd.cut_off > 0


def test_a_retry_outlasts_a_kill_and_ends_with_a_record_that_reviews(serving):
    state = finished(prismbox.load("spectrum", players=2, rounds=2).new(1))
    turn = turns_of(state.record())[1][-4]
    path = f"/api/reviews/spectrum/{turn.seat}/retries/{turn.number}"
    player = Caller(serving, **serving.http.post(path, json=state.record()).json())
    assert player.look()["view"] == turn.before.view(turn.seat)
    player.play(player.look()["legal_actions"][0])
    seen = player.turn()
    serving.kill()
    serving.start()
    assert player.look() == seen
    player.finish()
    record = player.ask("GET", "/record").json()
    assert prismbox.replay(record).view(turn.seat) == player.look()["view"]
    assert len(serving.http.post("/api/reviews", json=record).json()["positions"]) > turn.number


def test_while_no_file_can_grow_moves_are_refused_and_then_play_goes_on(own_server):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("Only Linux can limit another process's files.")
    process, watched = psutil.Process(own_server.process.pid), own_server.party("clues", 2)[0]
    roomy = process.rlimit(psutil.RLIMIT_FSIZE)
    with Crowd(own_server, 4) as crowd:
        crowd.wait_for(2)
        process.rlimit(psutil.RLIMIT_FSIZE, (4096, roomy[1]))
        until(lambda: crowd.refusals.total() > 8)
        assert watched.look()["status"] == "playing"
        process.rlimit(psutil.RLIMIT_FSIZE, roomy)
        crowd.wait_for(2)
    assert set(crowd.refusals) == {("store_unavailable", UNAVAILABLE)}
    assert own_server.errors == "The database failed: disk I/O error.\n"
    assert "INFO The database works again." in own_server.log


@pytest.mark.postgres
def test_while_postgres_restarts_moves_are_refused_and_then_play_goes_on(tmp_path, postgres):
    with Server(tmp_path, db=postgres.new_database()) as server, Crowd(server, 4) as crowd:
        for mode in ("fast", "immediate"):
            crowd.wait_for(3)
            postgres.stop(mode)
            try:
                assert refusal(server.http.get("/healthz"))[:2] == (503, "store_unavailable")
            finally:
                postgres.start()
        crowd.wait_for(3)
        assert server.http.get("/healthz").status_code == 200
    assert set(crowd.refusals) == {("store_unavailable", UNAVAILABLE)}
    assert "Traceback" not in server.log
    assert postgres.password not in server.log


def test_a_move_that_cannot_be_stored_is_refused_and_can_be_sent_again(own_server):
    caller = buyer(own_server)
    before = caller.look()
    with closing(sqlite3.connect(own_server.database)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert refusal(caller.send("buy mixed"))[:2] == (503, "store_unavailable")
        assert caller.look() == before
    assert caller.play("buy mixed")["version"] == 1
    assert own_server.errors.strip() == "The database failed: database is locked."


def test_the_clock_starts_afresh_once_moves_can_be_stored_again(own_server):
    party = own_server.party("clues", 2)
    party[0].ask("PUT", "/clock", json={"seconds": 3}).raise_for_status()
    with closing(sqlite3.connect(own_server.database)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        until(lambda: "database is locked" in own_server.errors)
    mended = time.time()
    (made_at,), *_ = until(lambda: own_server.sql("SELECT made_at FROM moves ORDER BY version"))
    assert made_at - mended > 2.5


def test_a_move_that_was_refused_but_stored_reaches_the_others_unasked(serving):
    party = serving.party("elements", 2)
    player = mover(party)
    # The row that such a commit leaves. The server's own insert then fails.
    row = (player.id, f"[{player.seat}]", f'[{{"seat": {player.seat}, "action": "end"}}]')
    serving.sql("INSERT INTO moves VALUES (?, 1, ?, ?, 0)", *row)
    with party[1 - player.seat].live() as next_message:
        assert next_message()["version"] == 0
        assert refusal(player.send("end"))[:2] == (503, "store_unavailable")
        assert next_message()["version"] == 1
    assert player.send("end", seq=0).json()["version"] == 1


def with_clerk(db, work):
    async def run():
        writer = Writer(Database(backend_for(db)), [add := owner.insert()])
        try:
            return await work(writer, lambda mark: writer.write({add: [{"mark": mark}]}))
        finally:
            await writer.close()

    return in_loop(run())


def test_one_bad_change_does_not_fail_those_that_share_its_commit(db):
    async def work(writer, write):
        await write("taken")
        marks = [*"abcdefgh", "taken", *"ijklmnop"]
        return await asyncio.gather(*map(write, marks), return_exceptions=True)

    outcomes = with_clerk(db, work)
    assert [type(each) for each in outcomes] == [type(None)] * 8 + [Refusal] + [type(None)] * 8
    assert len(sql(db, "SELECT * FROM owner")) == 18


def test_a_full_database_is_called_that(tmp_path):
    async def work(writer, write):
        await writer.run(lambda connection: connection.exec_driver_sql("PRAGMA max_page_count = 1"))
        with pytest.raises(Refusal) as refused:
            await write("x" * 100_000)
        await write("small")
        return str(refused.value)

    assert with_clerk(tmp_path / "tables.db", work) == DISK_FULL
