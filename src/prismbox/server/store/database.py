"""Opens, locks and migrates a database.

The server caches tables in memory, so no other process may write while it holds the lock.
"""

import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, make_url, select
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from prismbox.engine.errors import BadInput, quoted
from prismbox.server.store.backends import ADVICE, Backend, Postgres, Sqlite, explain_errors
from prismbox.server.store.schema import owner

MIGRATIONS = Path(__file__).with_name("migrations")


class DatabaseTakenOver(SQLAlchemyError):
    """Another process used the database while this one was disconnected from it."""


class Database:
    def __init__(self, backend: Backend) -> None:
        """Locks the database and migrates it, or raises BadInput."""
        self.backend = backend
        self._owner_id = secrets.token_hex(16)
        with explain_errors(f"Cannot use the database {backend.name}", ADVICE):
            self._connection = self._connect_with_lock()
            if self._connection is None:
                raise BadInput(
                    f"Another prismbox is using the database {backend.name}. Stop that one first, "
                    "or name another with --db. If it has crashed, its claim lapses in seconds."
                )
            try:
                with self.begin() as connection:
                    migrate(connection, backend.name)
                    connection.execute(owner.delete())
                    connection.execute(owner.insert(), {"mark": self._owner_id})
            except BaseException:
                self.close()
                raise

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """Runs one transaction. If the connection was lost, it first reconnects and locks again."""
        connection = self._connection = self._connection or self._reconnect()
        try:
            with connection.begin():
                yield connection
        except SQLAlchemyError:
            if connection.invalidated:
                # SQLAlchemy would connect again by itself, without the lock.
                self.close()
            else:
                # A commit that fails can leave its transaction open.
                with suppress(Exception):
                    connection.connection.rollback()
            raise

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            connection.close()

    def _connect_with_lock(self) -> Connection | None:
        with ExitStack() as stack:
            connection = stack.enter_context(self.backend.connect())
            if not self.backend.acquire_lock(connection):
                return None
            connection.commit()
            stack.pop_all()
        return connection

    def _reconnect(self) -> Connection:
        connection = self._connect_with_lock()
        # If the lock is taken, our own lost connection may still hold it. The owner's id tells.
        reader = connection or self.backend.connect()
        try:
            with reader.begin():
                owner_id = reader.scalar(select(owner.c.mark))
            if owner_id != self._owner_id:
                raise DatabaseTakenOver("another prismbox has taken it over")
            if connection is None:
                raise SQLAlchemyError("its last connection has yet to lapse")
        except BaseException:
            reader.close()
            raise
        return connection


def backend_for(where: str | Path) -> Backend:
    if "://" not in str(where):
        return Sqlite(URL.create("sqlite", database=str(where)))
    try:
        url = make_url(str(where))
    except (ArgumentError, ValueError):
        raise BadInput(f"That is not a database URL. {ADVICE}") from None
    kind = url.drivername.partition("+")[0]
    if kind == "sqlite":
        return Sqlite(url.set(drivername=kind))
    if kind in ("postgres", "postgresql"):
        return Postgres(url)
    raise BadInput(f"A database is SQLite or PostgreSQL, not {quoted(kind)}. {ADVICE}")


def schema_version(connection: Connection, name: str) -> str | None:
    """Returns the latest migration applied, or None. Raises BadInput for an unknown one."""
    found = MigrationContext.configure(connection).get_current_heads()
    known = ScriptDirectory.from_config(_config(connection)).walk_revisions()
    if not set(found) <= {script.revision for script in known}:
        raise BadInput(
            f"The database {name} is from a newer prismbox, and was left as it is. "
            "Upgrade prismbox to open it."
        )
    return max(found, default=None)


def migrate(connection: Connection, name: str, to: str = "head") -> None:
    schema_version(connection, name)  # refuses a newer database
    command.upgrade(_config(connection), to)


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config
