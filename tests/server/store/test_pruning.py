"""`--keep-days`."""

from contextlib import closing

import pytest

from prismbox.server.store.database import Database, backend_for
from prismbox.server.store.tables import prune
from tests.serving import Caller, Server, refusal, sql, until


def test_a_room_goes_whole_once_its_latest_table_is_old_and_nobody_is_there(db):
    columns = "id, room, rematch_of, created_at, opening, host, bot_seed, is_due"
    with closing(Database(backend_for(db))) as database:
        for name, made_at, moved_at in [
            ("old", 0, 0),
            ("new", 9, 0),
            ("slow", 0, 9),
            ("used", 0, 0),
        ]:
            for row, at in [
                ((name, None, None, 0), 0),
                ((f"{name} 2", name, name, made_at), moved_at),
            ]:
                sql(
                    db,
                    f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, '{{}}', 0, '', false)",
                    *row,
                )
                sql(db, "INSERT INTO seats (table_id, seat, kind) VALUES (?, 0, 'easy')", row[0])
                sql(db, "INSERT INTO moves VALUES (?, 1, '[]', '[]', ?)", row[0], at)
                sql(db, "INSERT INTO seat_log VALUES (?, 0, '{}')", row[0])
        with database.begin() as connection:
            assert prune(5, {"used"}, connection) == 1
    kept = [(name + ending,) for name in ("new", "slow", "used") for ending in ("", " 2")]
    assert sorted(sql(db, "SELECT id FROM tables")) == kept
    for part in ("seats", "moves", "seat_log"):
        assert sorted(sql(db, f"SELECT table_id FROM {part}")) == kept


@pytest.mark.slow
def test_only_a_host_who_asks_has_old_rooms_deleted(own_server, tmp_path):
    old, new = (own_server.party("elements", 2)[0].id for _ in range(2))
    own_server.stop()
    own_server.sql("UPDATE tables SET created_at = 0 WHERE id = ?", old)
    assert Caller(own_server.start(), old).look()["status"] == "playing"
    own_server.stop()
    with Server(tmp_path, "--keep-days", "30") as server:
        until(lambda: "Deleted 1 room, unplayed for 30 days." in server.log)
        assert refusal(Caller(server, old).ask("GET"))[1] == "unknown_table"
        assert Caller(server, new).look()["status"] == "playing"
