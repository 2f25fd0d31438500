"""A backup is a SQLite file, whichever kind of database it is of, and restores to either kind."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from sqlalchemy import Connection, MetaData, Table, bindparam, func, select

from prismbox.engine.disk import replacing_durably
from prismbox.engine.errors import BadInput
from prismbox.server.store import schema
from prismbox.server.store.database import Database
from prismbox.server.store.migrating import migrate, version_of
from prismbox.server.store.new_files import PRIVATE
from prismbox.server.store.place import Place, explaining
from prismbox.server.store.places import place_of

ROWS_AT_ONCE = 2000
# These say what a database is, not what it holds.
OWN = ("alembic_version", schema.owner.name)


class Copied(NamedTuple):
    tables: int
    moves: int


def back_up(place: Place, file: Path) -> Copied:
    """Of one moment, and in the version that the database has: it is only read."""
    if file.exists():
        raise BadInput(f"{file} exists. Name a new file, or a folder.")
    if not file.parent.is_dir():
        raise BadInput(f"Cannot write {file}: there is no folder {file.parent}.")
    with (
        explaining(f"Cannot back up {place.name} to {file}"),
        replacing_durably(file) as unfinished,
    ):
        # Unlike a database, it belongs to whoever asked for it, in anyone's folder.
        unfinished.touch(PRIVATE)
        return _snapshot(place, unfinished)


def restore(file: Path, place: Place) -> Copied:
    """All or nothing, and never over anyone's games."""
    with TemporaryDirectory() as folder:
        # The backup itself stays as it is, and a copy is brought up to date.
        scratch = Path(folder, "restoring.db")
        with explaining(f"Cannot read the backup {file}"):
            _snapshot(place_of(file), scratch)
        with explaining(f"Cannot restore to {place.name}"):
            # Before it is claimed too, since that would migrate it.
            with place.connect() as target:
                _check_empty(target, place)
            with (
                closing(Database(place_of(scratch))) as backup,
                closing(Database(place)) as database,
                backup.begin() as source,
                database.begin() as target,
            ):
                _check_empty(target, place)
                return _copy(source, target)


def _check_empty(target: Connection, place: Place) -> None:
    if version_of(target, place.name) and _count(target, schema.tables):
        raise BadInput(
            f"The database {place.name} holds tables, so nothing was restored. "
            "Name a new or empty one with --db."
        )


def _snapshot(place: Place, file: Path) -> Copied:
    with place.connect_to_read() as source, source.begin():
        version = version_of(source, place.name)
        if version is None:
            raise ValueError("it is not a database of prismbox")
        with place_of(file).connect() as target:
            with target.begin():
                migrate(target, str(file), version)
                copied = _copy(source, target)
            # So that it is one file, which opens on a read-only disk too.
            target.connection.cursor().execute("PRAGMA journal_mode = DELETE")
    return copied


def _copy(source: Connection, target: Connection) -> Copied:
    shape = MetaData()
    shape.reflect(target, only=lambda name, _: name in schema.metadata.tables and name not in OWN)
    for part in shape.sorted_tables:
        query = select(part).execution_options(yield_per=ROWS_AT_ONCE)
        # A table may come before the one that it follows, so these are linked afterwards.
        unlinked = {"rematch_of": None} if "rematch_of" in part.c else {}
        for rows in source.execute(query).mappings().partitions():
            target.execute(part.insert(), [{**row, **unlinked} for row in rows])
    tables = shape.tables["tables"]
    links = select(tables.c.id, tables.c.rematch_of).where(tables.c.rematch_of.is_not(None))
    link = tables.update().where(tables.c.id == bindparam("at"))
    for some in source.execute(links).partitions(ROWS_AT_ONCE):
        target.execute(link, [{"at": at, "rematch_of": before} for at, before in some])
    return Copied(_count(target, tables), _count(target, shape.tables["moves"]))


def _count(connection: Connection, part: Table) -> int:
    return connection.execute(select(func.count()).select_from(part)).scalar_one()
