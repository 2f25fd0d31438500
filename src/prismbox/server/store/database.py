"""A database that this process owns. Memory is a cache of it, so nobody else may write there."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sqlalchemy import Connection, select
from sqlalchemy.exc import SQLAlchemyError

from prismbox.engine.errors import BadInput
from prismbox.server.store.migrating import migrate
from prismbox.server.store.place import ADVICE, Place, explaining
from prismbox.server.store.schema import owner


class Supplanted(SQLAlchemyError):
    """Another process has had the database, while this one was cut off from it."""


class Database:
    def __init__(self, place: Place) -> None:
        """Claims it and brings it up to date, or raises BadInput."""
        self.place = place
        self._mark = secrets.token_hex(16)
        with explaining(f"Cannot use the database {place.name}", ADVICE):
            self._connection = self._claimed()
            if self._connection is None:
                raise BadInput(
                    f"Another prismbox is using the database {place.name}. Stop that one first, "
                    "or name another with --db. If it has crashed, its claim lapses in seconds."
                )
            try:
                with self.begin() as connection:
                    migrate(connection, place.name)
                    connection.execute(owner.delete())
                    connection.execute(owner.insert(), {"mark": self._mark})
            except BaseException:
                self.close()
                raise

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """One transaction. A connection that was lost is made again, with the claim."""
        connection = self._connection = self._connection or self._reclaimed()
        try:
            with connection.begin():
                yield connection
        except SQLAlchemyError:
            if connection.invalidated:
                # SQLAlchemy would connect again by itself, without the claim.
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

    def _claimed(self) -> Connection | None:
        connection, is_ours = self.place.connect(), False
        try:
            if self.place.claim(connection):
                connection.commit()
                is_ours = True
        finally:
            if not is_ours:
                connection.close()
        return connection if is_ours else None

    def _reclaimed(self) -> Connection:
        connection = self._claimed()
        # If the claim is held, it may be by our own lost connection, which has yet to lapse.
        looking = connection or self.place.connect()
        try:
            with looking.begin():
                mark = looking.scalar(select(owner.c.mark))
            if mark != self._mark:
                raise Supplanted("another prismbox has taken it over")
            if connection is None:
                raise SQLAlchemyError("its last connection has yet to lapse")
        except BaseException:
            looking.close()
            raise
        return connection
