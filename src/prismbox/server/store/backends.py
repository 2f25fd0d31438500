"""Connects to SQLite or PostgreSQL, takes the lock that makes one owner, and explains errors."""

import os
import sqlite3
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, create_engine, event, text
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from prismbox.engine.errors import BadInput
from prismbox.formats.files import cause_of

ADVICE = "Name another with --db, such as --db sqlite:///games.db"
# A server that was killed a moment ago may still hold the lock.
LOCK_WAIT_SECONDS = 2

# On macOS, only fullfsync gets a commit past the drive's cache.
DURABLE_PRAGMAS = (
    "fullfsync = ON",
    "journal_mode = WAL",
    "synchronous = FULL",
    "foreign_keys = ON",
)
# A database holds every hand and mine, so other users of the computer may not read it.
PRIVATE_MODE = 0o600

MIN_POSTGRES = 14
LOCK_KEY = int.from_bytes(b"prismbox")
LOCK_NOT_AVAILABLE = "55P03"
# PostgreSQL ends a session that is idle this long, which frees the lock of a server that has died.
LAPSE_SECONDS = 15
# The time-outs detect a database that has become unreachable. The URL can override any of these.
POSTGRES_DEFAULTS = {
    "application_name": "prismbox",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
NO_DRIVER = (
    "PostgreSQL needs the extra 'postgres'. Install prismbox[postgres], or run: make install"
)


class Backend(ABC):
    name: str  # for messages, so it never holds a password

    @abstractmethod
    def connect(self) -> Connection:
        """Opens a connection whose commits are durable. A missing SQLite file is created."""

    @abstractmethod
    def connect_to_read(self) -> Connection:
        """Opens a read-only connection whose transactions see a snapshot, and block no writer."""

    @abstractmethod
    def acquire_lock(self, connection: Connection) -> bool:
        """Tries to become the only writer, until the connection closes or the process dies."""


@contextmanager
def explain_errors(failure: str, advice: str = "") -> Iterator[None]:
    """Turns a database or disk error into BadInput, with `failure`, its cause and `advice`."""
    try:
        yield
    except BadInput:
        raise
    except (SQLAlchemyError, sqlite3.Error, OSError, ValueError) as error:
        raise BadInput(f"{failure}: {driver_message(error)}. {advice}".rstrip()) from None


def driver_message(error: Exception) -> str:
    """Returns the driver's own message, without the SQL that SQLAlchemy adds."""
    return cause_of(getattr(error, "orig", None) or error)


class Sqlite(Backend):
    """The owner locks a second file, which the system unlocks at any exit."""

    def __init__(self, url: URL) -> None:
        self._url = url
        self._is_file = url.database not in (None, "", ":memory:") and "uri" not in url.query
        self.name = url.database or ":memory:"

    def connect(self) -> Connection:
        if self._is_file:
            _create_private(self._file)
        return self._connect(*DURABLE_PRAGMAS)

    def connect_to_read(self) -> Connection:
        if self._is_file and not self._file.exists():
            raise ValueError("there is no such file")
        return self._connect("query_only = ON")

    def acquire_lock(self, connection: Connection) -> bool:
        # SQLite gives the path with links resolved, so one file always has one lock.
        file = connection.exec_driver_sql("PRAGMA database_list").one().file
        if not file:
            return True
        # A lock on the database itself would block backups.
        lock_file = Path(f"{file}.lock")
        _create_private(lock_file)
        lock = sqlite3.connect(lock_file, LOCK_WAIT_SECONDS, check_same_thread=False)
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
            # A shell does not expand a ~ inside a URL.
            return Path(self.name).expanduser()
        except RuntimeError:
            raise ValueError("there is no such home folder") from None

    def _connect(self, *pragmas: str) -> Connection:
        engine = create_engine(
            self._url.set(database=str(self._file)) if self._is_file else self._url,
            poolclass=NullPool,
            hide_parameters=True,
            # It is opened on one thread, and then used only on the writer's.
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
            # Straight to the driver: through SQLAlchemy, it costs as much as a move's row.
            connection.connection.cursor().execute("BEGIN")

        return engine.connect()


def _create_private(file: Path) -> None:
    """Creates the file, readable only by its owner, and its folders, unless it exists."""
    if file.exists():
        return
    file = file.resolve()
    for folder in reversed(file.parents):
        if not folder.exists():
            folder.mkdir(exist_ok=True)
            _chown_like_parent(folder)
    with suppress(FileExistsError):
        file.touch(PRIVATE_MODE, exist_ok=False)
        _chown_like_parent(file)


def _chown_like_parent(path: Path) -> None:
    """When run as root, gives the path to its folder's owner, so that a service can open it.

    systemd would not repair the ownership. SQLite does the same for its -wal and -shm files.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        # Some disks have no owners, or do not trust root.
        with suppress(PermissionError):
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


class Postgres(Backend):
    """The owner holds an advisory lock, on the one connection that writes."""

    def __init__(self, url: URL) -> None:
        if not find_spec("psycopg"):
            raise BadInput(NO_DRIVER)
        self._url = url.set(
            drivername="postgresql+psycopg", query={**POSTGRES_DEFAULTS, **url.query}
        )
        # A query may hold a password too, and an unescaped @ leaves part of one in the host.
        host = url.host and url.host.rpartition("@")[2]
        self.name = str(URL.create("postgresql", None, None, host, url.port, url.database))
        if host != url.host:
            raise BadInput("The database URL has two @ signs. In a password, write @ as %40.")

    def connect(self) -> Connection:
        return create_engine(self._url, poolclass=NullPool, hide_parameters=True).connect()

    def connect_to_read(self) -> Connection:
        return self.connect().execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )

    def acquire_lock(self, connection: Connection) -> bool:
        if (connection.dialect.server_version_info or ()) < (MIN_POSTGRES,):
            raise ValueError(f"prismbox needs PostgreSQL {MIN_POSTGRES} or later")
        if connection.scalar(text("SHOW server_encoding")) not in ("UTF8", "SQL_ASCII"):
            raise ValueError("its encoding should be UTF8, or it cannot hold every name")
        if connection.scalar(text("SHOW synchronous_commit")) == "off":
            connection.execute(text("SET synchronous_commit = on"))
        for name in ("idle_session_timeout", "idle_in_transaction_session_timeout"):
            connection.execute(text(f"SET {name} = '{LAPSE_SECONDS}s'"))
        connection.execute(text(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'"))
        try:
            connection.execute(text(f"SELECT pg_advisory_lock({LOCK_KEY})"))
        except OperationalError as error:
            if getattr(error.orig, "sqlstate", None) != LOCK_NOT_AVAILABLE:
                raise
            return False
        return True
