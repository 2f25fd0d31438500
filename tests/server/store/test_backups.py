"""`prismbox backup` and `prismbox restore`."""

import sys
from contextlib import closing

import pytest

from prismbox.engine.errors import BadInput
from prismbox.server.store.backups import back_up, restore
from prismbox.server.store.database import Database, backend_for, migrate
from tests.crowd import Crowd
from tests.serving import Caller, mover, sql


@pytest.mark.slow
def test_a_backup_taken_in_play_restores_to_a_server_that_plays_on(serving, command, tmp_path):
    first = serving.party("spectrum", 2)
    first[1].ask("POST", "/resign")
    (again,) = {caller.ask("POST", "/rematch").json()["id"] for caller in first}
    party = [Caller(serving, again, caller.seat, caller.token) for caller in first]
    before = [caller.look() for caller in (*first, *party)]
    (folder := tmp_path / "backups").mkdir()
    with Crowd(serving, 4) as crowd:
        crowd.wait_for(3)
        acknowledged = crowd.moves
        ran = command("backup", folder, "--db", serving.db)
    (file,) = folder.iterdir()
    assert (ran.returncode, ran.stderr, crowd.refusals) == (0, "", {})
    assert ran.stdout.endswith(f" moves to {file}\n")
    assert file.stat().st_mode & 0o077 == 0
    gaps = "SELECT 1 FROM moves GROUP BY table_id HAVING max(version) != count(*)"
    assert sql(str(file), gaps) == []
    assert len(sql(str(file), "SELECT 1 FROM moves")) > acknowledged

    serving.stop()
    for part in ("moves", "seats", "seat_log", "feedback", "tables", "owner", "alembic_version"):
        serving.sql(f"DROP TABLE {part}")
    saved = file.read_bytes()
    assert command("restore", file, "--db", serving.db).stdout.startswith("Restored ")
    assert (file.read_bytes(), list(folder.iterdir())) == (saved, [file])
    serving.start()
    assert [caller.look() for caller in (*first, *party)] == before
    player = mover(party)
    assert player.play(player.look()["legal_actions"][0])["version"] == 1


@pytest.mark.slow
def test_a_restore_never_goes_over_games_or_under_a_running_server(own_server, tmp_path):
    backend = backend_for(own_server.db)
    back_up(backend, file := tmp_path / "backup.db")
    with pytest.raises(BadInput, match="Another prismbox is using"):
        restore(file, backend)
    own_server.create("clues", ["human", "human"])
    own_server.stop()
    before = own_server.database.read_bytes()
    with pytest.raises(BadInput, match="holds tables, so nothing was restored"):
        restore(file, backend)
    assert own_server.database.read_bytes() == before


def test_a_backup_leaves_an_older_database_as_it_is_and_a_restore_upgrades_it(db, tmp_path):
    with backend_for(db).connect() as connection, connection.begin():
        migrate(connection, db, "0001")
    sql(db, "INSERT INTO tables VALUES ('old', '{}', 0, '0', NULL, 0, NULL, false)")
    back_up(backend_for(db), file := tmp_path / "backup.db")
    assert sql(db, "SELECT * FROM alembic_version") == [("0001",)]
    assert restore(file, backend_for(new := tmp_path / "new.db")) == (1, 0)
    assert sql(str(new), "SELECT id, guests FROM tables") == [("old", "[]")]


@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        ("missing.db", "backup.db", "there is no such file"),
        ("notes.txt", "backup.db", "file is not a database"),
        ("empty.db", "backup.db", "it is not a database of prismbox"),
        ("tables.db", "notes.txt", "exists. Name a new file"),
        ("tables.db", "tables.db", "exists. Name a new file"),
        ("tables.db", "nowhere/backup.db", "there is no folder"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(tmp_path, source, target, cause):
    Database(backend_for(tmp_path / "tables.db")).close()
    (tmp_path / "notes.txt").write_text("1 A red\n" * 100, encoding="utf-8")
    (tmp_path / "empty.db").touch()
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(BadInput, match=cause):
        back_up(backend_for(tmp_path / source), tmp_path / target)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME is Linux's.")
def test_without_db_a_backup_says_where_it_looked(command, tmp_path, monkeypatch):
    monkeypatch.delenv("PRISMBOX_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    ran = command("backup")
    assert (ran.returncode, str(tmp_path / "prismbox" / "tables.db") in ran.stderr) == (2, True)


def test_a_backup_that_was_cut_short_restores_nothing(tmp_path):
    with closing(Database(backend_for(tmp_path / "tables.db"))) as database:
        back_up(database.backend, file := tmp_path / "backup.db")
    file.write_bytes(file.read_bytes()[:8192])
    with pytest.raises(BadInput, match="Cannot read the backup"):
        restore(file, backend_for(tmp_path / "new.db"))
    assert not (tmp_path / "new.db").exists()
