"""What SQLite and PostgreSQL each supply, and the words for what goes wrong with either."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from prismbox.engine.errors import BadInput
from prismbox.engine.files import cause_of

ADVICE = "Name another with --db, such as --db sqlite:///games.db"
# A server that was killed a moment ago may not have let go yet.
CLAIM_SECONDS = 2


class Place(ABC):
    name: str  # with no password

    @abstractmethod
    def connect(self) -> Connection:
        """A connection whose commits are durable. It makes a missing file."""

    @abstractmethod
    def connect_to_read(self) -> Connection:
        """Each of its transactions sees one moment, and keeps no server waiting."""

    @abstractmethod
    def claim(self, connection: Connection) -> bool:
        """Whether this process now has it alone, until it closes the connection or dies."""


@contextmanager
def explaining(failure: str, advice: str = "") -> Iterator[None]:
    """Whatever a database or a disk raises becomes one message."""
    try:
        yield
    except BadInput:
        raise
    except (SQLAlchemyError, sqlite3.Error, OSError, ValueError) as error:
        raise BadInput(f"{failure}: {drivers_cause(error)}. {advice}".rstrip()) from None


def drivers_cause(error: Exception) -> str:
    """Without the statement that met it."""
    return cause_of(getattr(error, "orig", None) or error)
