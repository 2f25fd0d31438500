"""The database's shape, its settings and its version."""

import json
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import prismbox
from prismbox.engine.errors import BadInput
from prismbox.server.store import backends
from prismbox.server.store.database import Database, backend_for, migrate
from prismbox.server.store.schema import metadata
from prismbox.tables.rooms.people import hashed
from tests.serving import Caller, Server, refusal, sql


def test_the_migrations_make_the_schema(db):
    with closing(Database(backend_for(db))) as database, database.begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_sqlite_commits_to_the_disk(tmp_path):
    backend = backend_for(tmp_path / "new folder" / "tables.db")
    with closing(Database(backend)) as database, database.begin() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        settings = [connection.exec_driver_sql(f"PRAGMA {each}").scalar() for each in pragmas]
    assert settings == ["wal", 2, 1]


@pytest.mark.postgres
def test_postgres_commits_to_the_disk_whatever_its_default_and_ends_a_silent_claim(postgres):
    db = postgres.new_database()
    sql(db, f"ALTER DATABASE {db.rpartition('/')[2]} SET synchronous_commit = off")
    with closing(Database(backend_for(db))) as database, database.begin() as connection:
        names = ("synchronous_commit", "idle_session_timeout")
        settings = [connection.exec_driver_sql(f"SHOW {each}").scalar() for each in names]
    assert settings == ["on", "15s"]


@pytest.mark.postgres
def test_a_postgres_that_will_not_do_is_refused_with_its_cause_and_no_password(postgres):
    db, password = postgres.new_database("ENCODING LATIN1 TEMPLATE template0"), postgres.password
    for url, cause in [
        (db, "its encoding should be UTF8"),
        (f"{db}x", "does not exist"),
        (db.replace(password, f"{password}x"), "password authentication failed"),
        (db.replace(f":{password}", "") + f"x?password={password}", "does not exist"),
        (db.replace(password, f"x@{password}"), "write @ as %40"),
    ]:
        with pytest.raises(BadInput, match=cause) as refused:
            Database(backend_for(url))
        assert password not in str(refused.value)


def test_without_its_extra_postgres_says_what_to_install(monkeypatch):
    monkeypatch.setattr(backends, "find_spec", lambda name: None)
    with pytest.raises(BadInput, match=r"Install prismbox\[postgres\]"):
        backend_for("postgresql:///games")


def test_a_database_from_a_newer_release_is_refused_and_left_as_it_is(db):
    Database(backend_for(db)).close()
    sql(db, "UPDATE alembic_version SET version_num = '9999'")
    mark = sql(db, "SELECT * FROM owner")
    with pytest.raises(BadInput, match="is from a newer prismbox"):
        Database(backend_for(db))
    assert sql(db, "SELECT * FROM alembic_version, owner") == [("9999", *mark[0])]


def test_a_table_from_before_rooms_opens_with_its_maker_as_host(tmp_path, db):
    with backend_for(db).connect() as connection, connection.begin():
        migrate(connection, db, "0001")
    table, state = "a" * 16, prismbox.load("clues", players=2).new(0)
    opening = json.dumps(state.record())
    sql(db, "INSERT INTO tables VALUES (?, ?, 1, '0', NULL, 0, NULL, false)", table, opening)
    for seat, name in enumerate(("North", "South")):
        sql(db, "INSERT INTO seats VALUES (?, ?, 'human', ?, ?)", table, seat, name, hashed(name))
    with Server(tmp_path, db=db) as server:
        seen = Caller(server, table, token="North").look()
    assert seen["view"] == state.view(0)
    assert [person["is_host"] for person in seen["room"]["people"]] == [False, True]


@pytest.mark.slow
def test_a_damaged_table_is_refused_and_the_others_still_open(own_server):
    newer, torn, sound = (own_server.party("clues", 2)[0] for _ in range(3))
    own_server.stop()
    own_server.sql(
        "UPDATE tables SET opening = json_set(opening, '$.rules', 99) WHERE id = ?", newer.id
    )
    own_server.sql("UPDATE tables SET opening = '{', is_due = 1 WHERE id = ?", torn.id)
    own_server.start()
    for damaged in (newer, torn):
        assert refusal(damaged.ask("GET"))[:2] == (409, "unreadable_table")
    assert sound.look()["status"] == "playing"
