"""What is asked of the system, so that a power cut loses nothing. None can be staged here."""

import fcntl
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

import prismbox
from prismbox.cli.play import saves
from prismbox.cli.play.seating import Participant
from prismbox.lab.run.journal import open_journal
from prismbox.server.store.backups import back_up
from prismbox.server.store.database import Database, backend_for

F_FULLFSYNC = 51


def test_the_servers_database_asks_macos_for_a_full_sync(tmp_path):
    with (
        closing(Database(backend_for(tmp_path / "t.db"))) as database,
        database.begin() as connection,
    ):
        asked = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar()
            for name in ("fullfsync", "synchronous")
        ]
    assert asked == [1, 2]


def test_the_labs_journal_asks_macos_for_a_full_sync(tmp_path, monkeypatch):
    opened, connect = [], sqlite3.connect

    def noting(*arguments, **options):
        opened.append(connect(*arguments, **options))
        return opened[-1]

    monkeypatch.setattr(sqlite3, "connect", noting)
    with open_journal(tmp_path, writing=True):
        assert [each.execute("PRAGMA fullfsync").fetchone() for each in opened] == [(1,)]


def save_a_game(path):
    state = prismbox.load("clues", players=2).new(seed=1)
    return lambda: saves.write(
        path, saves.SavedGame(state, [Participant("A"), Participant("B")], 1, [0, 0])
    )


def take_a_backup(path):
    Database(backend := backend_for(path.with_name("tables.db"))).close()
    return lambda: back_up(backend, path)


@pytest.mark.parametrize("prepare", [save_a_game, take_a_backup])
def test_on_macos_a_file_is_fully_synced_before_it_has_its_name_and_its_folder_after(
    prepare, tmp_path, monkeypatch
):
    write, synced = prepare(file := Path(tmp_path, "kept")), []

    def noting(descriptor, request):
        synced.append((request, os.fstat(descriptor).st_ino, file.exists()))

    with monkeypatch.context() as macos:
        macos.setattr(sys, "platform", "darwin")
        macos.setattr(fcntl, "F_FULLFSYNC", F_FULLFSYNC, raising=False)
        macos.setattr(fcntl, "fcntl", noting)
        write()
    assert synced == [
        (F_FULLFSYNC, file.stat().st_ino, False),
        (F_FULLFSYNC, tmp_path.stat().st_ino, True),
    ]
