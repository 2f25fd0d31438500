"""A SQLite file. Its owner holds a lock on a second file, which the system frees at any exit."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, create_engine, event

from prismbox.server.store.new_files import make_private
from prismbox.server.store.place import CLAIM_SECONDS, Place

# On macOS, only fullfsync gets a commit past the drive's cache.
DURABLE = ("fullfsync = ON", "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON")


class Sqlite(Place):
    def __init__(self, url: URL) -> None:
        self._url = url
        self._is_file = url.database not in (None, "", ":memory:") and "uri" not in url.query
        self.name = url.database or ":memory:"

    def connect(self) -> Connection:
        if self._is_file:
            make_private(self._file)
        return self._connect(*DURABLE)

    def connect_to_read(self) -> Connection:
        if self._is_file and not self._file.exists():
            raise ValueError("there is no such file")
        return self._connect("query_only = ON")

    def claim(self, connection: Connection) -> bool:
        # SQLite's name for it, in which links are resolved.
        file = connection.exec_driver_sql("PRAGMA database_list").one().file
        if not file:
            return True
        # A lock on the database itself would keep a backup out.
        lock_file = Path(f"{file}.lock")
        make_private(lock_file)
        lock = sqlite3.connect(lock_file, CLAIM_SECONDS, check_same_thread=False)
        event.listen(connection.engine, "close", lambda *_: lock.close())
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return False
        return True

    @property
    def _file(self) -> Path:
        try:
            # A shell leaves the ~ of a URL alone.
            return Path(self.name).expanduser()
        except RuntimeError:
            raise ValueError("there is no such home folder") from None

    def _connect(self, *pragmas: str) -> Connection:
        engine = create_engine(
            self._url.set(database=str(self._file)) if self._is_file else self._url,
            poolclass=NullPool,
            hide_parameters=True,
            # It is opened on one thread, and then used on another alone.
            connect_args={"check_same_thread": False},
        )

        @event.listens_for(engine, "connect")
        def configure(driver: Any, _: object) -> None:
            # The driver's own transactions leave DDL out, so a crash could half-apply a migration.
            driver.isolation_level = None
            for pragma in pragmas:
                driver.execute(f"PRAGMA {pragma}")

        @event.listens_for(engine, "begin")
        def begin(connection: Connection) -> None:
            connection.exec_driver_sql("BEGIN")

        return engine.connect()
