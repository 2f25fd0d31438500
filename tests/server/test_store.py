"""The database's shape, and what happens when it fails."""

import json
import sqlite3
from contextlib import closing

from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import create_engine

import prismbox
from prismbox.server.database import MIGRATIONS, open_database
from prismbox.server.schema import metadata
from prismbox.server.seating import hashed
from tests.serving import Caller, Server, buyer, refusal


def test_the_migrations_make_the_schema_with_durable_settings(tmp_path):
    engine = open_database(tmp_path / "new folder" / "tables.db")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        settings = [connection.exec_driver_sql(f"PRAGMA {each}").scalar() for each in pragmas]
    engine.dispose()
    assert settings == ["wal", 2, 1]


def test_a_table_from_before_rooms_opens_with_its_maker_as_host(tmp_path):
    server = Server(tmp_path)
    engine = create_engine(f"sqlite:///{server.database}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "0001")
    engine.dispose()
    table, state = "a" * 16, prismbox.load("clues", players=2).new(0)
    opening = json.dumps(state.record())
    server.sql("INSERT INTO tables VALUES (?, ?, 1, '0', NULL, 0, NULL, 0)", table, opening)
    for seat, name in enumerate(("North", "South")):
        server.sql(
            "INSERT INTO seats VALUES (?, ?, 'human', ?, ?)", table, seat, name, hashed(name)
        )
    with server:
        seen = Caller(server, table, token="North").look()
    assert seen["view"] == state.view(0)
    assert [person["is_host"] for person in seen["room"]["people"]] == [False, True]


def test_a_move_that_cannot_be_stored_is_refused_and_can_be_sent_again(own_server):
    caller = buyer(own_server)
    before = caller.look()
    with closing(sqlite3.connect(own_server.database)) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        assert refusal(caller.send("buy mixed"))[:2] == (503, "store_unavailable")
        assert caller.look() == before
    assert caller.play("buy mixed")["version"] == 1
    assert own_server.errors.strip() == "The database failed: database is locked."


def test_a_damaged_table_is_refused_and_the_others_still_open(own_server):
    damaged, sound = (own_server.party("clues", 2)[0] for _ in range(2))
    own_server.stop()
    own_server.sql(
        "UPDATE tables SET opening = json_set(opening, '$.rules', 99) WHERE id = ?", damaged.id
    )
    own_server.start()
    assert refusal(damaged.ask("GET"))[:2] == (409, "unreadable_table")
    assert sound.look()["status"] == "playing"
