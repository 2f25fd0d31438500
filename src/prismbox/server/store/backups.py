"""Backs up and restores. A backup is always a SQLite file, and restores to either backend."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Connection, MetaData, Table, bindparam, func, select

from prismbox.engine.errors import BadInput, counted
from prismbox.formats.files import replacing_durably
from prismbox.server.store import schema
from prismbox.server.store.backends import PRIVATE_MODE, Backend, explain_errors
from prismbox.server.store.database import Database, backend_for, migrate, schema_version

BATCH_ROWS = 2000
# These describe the database itself, not the games in it.
NOT_COPIED = ("alembic_version", schema.owner.name)


class Counts(NamedTuple):
    tables: int
    moves: int

    def __str__(self) -> str:
        return f"{counted(self.tables, 'table')} and {counted(self.moves, 'move')}"


def back_up(backend: Backend, file: Path) -> Counts:
    """Copies a consistent snapshot to a new file. The database is not changed or migrated."""
    if file.exists():
        raise BadInput(f"{file} exists. Name a new file, or a folder.")
    if not file.parent.is_dir():
        raise BadInput(f"Cannot write {file}: there is no folder {file.parent}.")
    with (
        explain_errors(f"Cannot back up {backend.name} to {file}"),
        replacing_durably(file) as unfinished,
    ):
        # Unlike a database, a backup belongs to whoever made it, not to its folder's owner.
        unfinished.touch(PRIVATE_MODE)
        return _snapshot(backend, unfinished)


def restore(file: Path, backend: Backend) -> Counts:
    """Copies a backup, in one transaction, into a database that holds no games."""
    with (
        migrated_copy(backend_for(file), f"Cannot read the backup {file}") as source,
        explain_errors(f"Cannot restore to {backend.name}"),
    ):
        # Checked before opening too, since opening would migrate it.
        with backend.connect() as target:
            _check_empty(target, backend)
        with closing(Database(backend)) as database, database.begin() as target:
            _check_empty(target, backend)
            return _copy(source, target)


@contextmanager
def migrated_copy(backend: Backend, failure: str) -> Iterator[Connection]:
    """Yields a consistent copy with today's schema. The original is not locked or changed."""
    with TemporaryDirectory() as folder:
        scratch = Path(folder, "copy.db")
        with explain_errors(failure):
            _snapshot(backend, scratch)
        with closing(Database(backend_for(scratch))) as copy, copy.begin() as connection:
            yield connection


def _check_empty(target: Connection, backend: Backend) -> None:
    if schema_version(target, backend.name) and _count(target, schema.tables):
        raise BadInput(
            f"The database {backend.name} holds tables, so nothing was restored. "
            "Name a new or empty one with --db."
        )


def _snapshot(backend: Backend, file: Path) -> Counts:
    with backend.connect_to_read() as source, source.begin():
        version = schema_version(source, backend.name)
        if version is None:
            raise ValueError("it is not a database of prismbox")
        with backend_for(file).connect() as target:
            with target.begin():
                migrate(target, str(file), version)
                counts = _copy(source, target)
            # Without WAL the backup is a single file, which opens on a read-only disk too.
            target.connection.cursor().execute("PRAGMA journal_mode = DELETE")
    return counts


def _copy(source: Connection, target: Connection) -> Counts:
    reflected = MetaData()
    reflected.reflect(
        target, only=lambda name, _: name in schema.metadata.tables and name not in NOT_COPIED
    )
    for table in reflected.sorted_tables:
        query = select(table).execution_options(yield_per=BATCH_ROWS)
        # A rematch may be copied before the game that it follows, so links are set afterwards.
        unlinked = {"rematch_of": None} if "rematch_of" in table.c else {}
        for rows in source.execute(query).mappings().partitions():
            target.execute(table.insert(), [{**row, **unlinked} for row in rows])
    tables = reflected.tables["tables"]
    links = select(tables.c.id, tables.c.rematch_of).where(tables.c.rematch_of.is_not(None))
    link = tables.update().where(tables.c.id == bindparam("at"))
    for batch in source.execute(links).partitions(BATCH_ROWS):
        target.execute(link, [{"at": at, "rematch_of": before} for at, before in batch])
    return Counts(_count(target, tables), _count(target, reflected.tables["moves"]))


def _count(connection: Connection, table: Table) -> int:
    return connection.execute(select(func.count()).select_from(table)).scalar_one()
