"""Where a database is: a SQLite file or a PostgreSQL server, as `--db` names it."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from prismbox.engine.errors import BadInput, quoted
from prismbox.server.store.place import ADVICE, Place
from prismbox.server.store.postgres import Postgres
from prismbox.server.store.sqlite import Sqlite


def place_of(where: str | Path) -> Place:
    """`where` is a URL, or the name of a SQLite file."""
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
